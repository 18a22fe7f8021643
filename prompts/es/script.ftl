## voicegame script

usage-script = Reproduce una conversación a partir de un guion, sin dispositivo de sonido. Con el nombre demo juega una ronda de muestra.
usage-script-record = Guarda toda la conversación en un archivo WAV.
usage-script-json = Escribe un objeto JSON por línea en lugar de texto.

script-at-line = { $file }, línea { $line }: { $what }

## The game did not do what the script says

script-mismatch = Falló la comprobación "{ $check }": el juego oyó { $heard } y dijo { $said }.
script-quoted = "{ $text }"
script-nothing = (nada)
script-round-never-ends = La ronda no había terminado después de { $turns } turnos.
script-no-choices = El juego no ofrece opciones aquí, y ninguna regla encaja con su pregunta.
script-game-over = El juego ya se despidió.

## The script cannot be played

script-missing = No encuentro el guion { $file }.
script-unreadable = No puedo leer { $file } como texto.
script-too-large = El guion { $file } ocupa más de { $kilobytes } kilobytes.
script-empty = El guion { $file } no tiene pasos.
script-other-version = Solo conozco la versión { $version } del formato de guion.
script-options-late = Las opciones van una sola vez, antes del primer paso.
script-open-quote = En las opciones hay unas comillas sin cerrar.
script-unknown-step = No conozco el paso "{ $step }".
script-unknown-verb = Una comprobación lleva una de estas palabras: { $verbs }.
script-no-words = Aquí faltan palabras.
script-line-too-long = Una línea hablada puede tener { $characters } caracteres como mucho.
script-bad-pause = Una pausa es un número de segundos, { $seconds } como mucho.
script-bad-echo = El retardo de un eco es de { $seconds } segundos como mucho.
script-bad-level = Un nivel es un número entero de decibelios, de { $least } a { $most }.
script-bad-turns = "play on" lleva un número de turnos de 1 a 999, o nada.
script-bad-rule = Una regla se escribe así: "when asked: sombrero -> sí".
script-unknown-voice-engine = Una voz empieza por { $engines }.
script-no-such-voice = No encuentro la voz { $voice } de { $engine }.
script-no-program = Esta voz necesita el programa { $program }, que no está instalado.
script-no-model = Un guion hablado necesita un modelo de reconocimiento, así que ejecuta antes "voicegame models install".
