## Sound files

recording-missing = No encuentro la grabación { $file }.
recording-empty = La grabación { $file } no tiene sonido.
recording-unreadable = No puedo leer { $file } como archivo de sonido.
recording-cut-off = La grabación { $file } se corta antes del final.
recording-too-long = La grabación { $file } es demasiado grande: admito hasta { $minutes } minutos de sonido estéreo normal.
recording-cannot-write = No puedo escribir la grabación { $file }.

## Devices and engines

sound-no-device = No encuentro micrófono ni altavoz, así que jugaremos con el teclado. Si los conectas, me daré cuenta.
sound-no-microphone = No encuentro ningún micrófono, así que jugaremos con el teclado. Si conectas uno, me daré cuenta.
sound-no-speaker = No encuentro ningún altavoz, así que solo escribiré mis palabras. Si conectas uno, me daré cuenta.
sound-no-portaudio = El sonido necesita PortAudio, que en Linux es el paquete libportaudio2, así que jugaremos con el teclado.
sound-no-runtime = Windows no puede cargar una parte del juego. Instala Microsoft Visual C++ Redistributable para x64 y vuelve a abrirme.
sound-device-lost = El dispositivo de sonido dejó de funcionar, así que seguimos con el teclado. Revisa el cable, y me daré cuenta cuando vuelva.
sound-microphone-lost = El micrófono dejó de funcionar, así que seguimos con el teclado. Revisa el cable, y me daré cuenta cuando vuelva.
sound-speaker-lost = El altavoz dejó de funcionar, así que solo escribiré mis palabras. Revisa el cable, y me daré cuenta cuando vuelva.
sound-back = El sonido ya funciona.
sound-hearing-back = Ya te oigo.
sound-microphone-silent = No oigo nada por el micrófono. Si estás hablando, comprueba que no esté silenciado. También puedes escribir.
sound-microphone-absent = No encuentro el micrófono { $name }, así que uso el de siempre.
sound-speaker-absent = No encuentro el altavoz { $name }, así que uso el de siempre.
sound-model-broken = { $why } Puede que esté dañado, así que jugaremos con el teclado. Para arreglarlo, ejecuta voicegame doctor.
sound-recogniser-failing = { $why } Seguiré intentándolo, y puedes usar el teclado. Si sigue pasando, ejecuta voicegame doctor.
sound-other-voice = Mi voz de siempre no funciona, así que uso esta. Para arreglarla, ejecuta voicegame doctor.
sound-no-voice = Mi voz no funciona, así que solo escribiré mis palabras. Para arreglarla, ejecuta voicegame doctor.
sound-offline = No tengo modelo de reconocimiento ni internet para descargarlo, así que jugaremos con el teclado.
sound-keyboard-instead = { $why } Jugaremos con el teclado.
sound-take-turns = Aquí no puedo escuchar mientras hablo. Vamos por turnos: habla cuando yo termine.
sound-push-to-talk = Pulsa Enter cada vez que quieras hablar.
sound-unknown-words = { $count ->
    [one] Este modelo de reconocimiento no oye la palabra { $words }, así que escríbela, por favor.
   *[other] Este modelo de reconocimiento no oye { $count } de nuestras palabras, como { $words }, así que escríbelas, por favor.
}
sound-missed = Perdona, no te oí bien. Dilo otra vez, por favor.
engine-failed = El motor de reconocimiento dejó de funcionar.

## Options

usage-microphone = Parte del nombre del micrófono, o "default". Se recuerda.
usage-speaker = Parte del nombre del altavoz, o "default". Se recuerda.
