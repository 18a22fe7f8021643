## Fetching. These are spoken on a first run.

models-megabytes =
    { $megabytes ->
        [one] un megabyte
       *[other] { $megabytes } megabytes
    }
models-fetching =
    { $kind ->
        [piper] Estoy descargando una voz más bonita.
       *[other] Estoy descargando el modelo de reconocimiento, para poder entenderte.
    } Ocupa { models-megabytes }, y solo hay que hacerlo una vez.
models-progress = { $percent } por ciento.
models-ready =
    { $kind ->
        [piper] La voz está lista.
       *[other] El modelo de reconocimiento está listo.
    }
models-voice-failed = No puedo descargar la voz más bonita, así que hablaré con la de este ordenador.
models-waiting = Otra copia del juego está descargando el mismo modelo, así que la espero.

## The better speech model

models-gigabytes =
    { $gigabytes } { $gigabytes ->
        [one] gigabyte
       *[other] gigabytes
    }
models-better-offer = Hay un modelo de reconocimiento mejor, con el que me costaría menos entenderte. Es una descarga de { models-gigabytes }, y mientras tanto podemos seguir jugando.
models-better-question = ¿Lo descargo?
models-better-confirm = Es una descarga grande. ¿Descargo el mejor modelo de reconocimiento?
models-better-declined = De acuerdo. Si lo quieres más adelante, di “descarga el mejor modelo”.
models-better-fetching = Estoy descargando el mejor modelo de reconocimiento: { models-gigabytes }. Puedes preguntar “cómo va la descarga”.
models-better-progress = La descarga va por el { $percent } por ciento.
models-better-preparing = La descarga terminó, y estoy preparando el modelo.
models-better-stalled = { $why } Seguiré intentándolo.
models-better-ready = El mejor modelo de reconocimiento está listo, y ya te escucho con él.
models-better-failed = No consigo el mejor modelo de reconocimiento. { $why } Sigo con el pequeño.
models-better-broken = El mejor modelo de reconocimiento no carga, así que uso el pequeño. Para arreglarlo, ejecuta voicegame doctor.
models-better-in-use = Ya te escucho con el mejor modelo de reconocimiento.
models-better-not-fetching = No estoy descargando nada. Puedes decir “descarga el mejor modelo”.
models-better-none = No tengo un modelo de reconocimiento mejor para este idioma.
models-better-overruled = Al empezar elegiste un motor o un modelo concreto, así que sigo con ese.

## Problems

models-no-network = No puedo conectar con { $host } para descargar el modelo, así que revisa la conexión a internet.
models-cut-off = La descarga se corta una y otra vez, pero la próxima vez seguirá desde el mismo punto.
models-refused = No puedo descargar el modelo, porque { $host } respondió con el error { $status }.
models-bad-timeout = No puedo descargar el modelo, porque HF_HUB_DOWNLOAD_TIMEOUT o HF_HUB_ETAG_TIMEOUT no es un número entero.
models-bad-hash = La descarga de { $file } no era el archivo que esperaba, así que la descarté.
models-no-room = El disco necesita { models-megabytes } más de espacio libre para el modelo.
models-no-memory = Necesita un equipo con al menos { $megabytes } megabytes de memoria.
models-disk-full = El disco está lleno, así que no puedo guardar el modelo.
models-cannot-write = No puedo guardar modelos en { $folder }, así que indica en VOICEGAME_MODELS una carpeta en la que pueda escribir.
models-unusable = El modelo { $name } está dañado, o es de un tipo que no puedo usar.
models-unknown = No hay ningún modelo llamado { $name }; los modelos son { $known }.
models-none-for-language = No tengo ningún modelo de { $engine } para este idioma.
models-not-a-recogniser = No hay ningún modelo completo de Parakeet, Whisper o Vosk en { $folder }.
models-other-engine = El modelo de { $folder } es para { $found }, no para { $wanted }.
models-vosk-missing = No tengo ningún modelo de Vosk en { LANGUAGE($language) }, así que no podría entenderte. Para buscar uno, ejecuta voicegame models.
voices-none-for-language = Este equipo no tiene ninguna voz en { LANGUAGE($language) }. Añade una en sus ajustes de voz, o indica una voz de Piper con la opción voice.
voices-not-a-voice = { $file } no es una voz de Piper: tiene que ser un archivo .onnx con su .onnx.json al lado.
voices-other-language = La voz { $file } habla { LANGUAGE($speaks) }, no { LANGUAGE($language) }.
voices-no-system-voice = No puedo iniciar la voz de este equipo; en Linux necesita el paquete espeak-ng.

## voicegame models

usage-models = Instala, lista o elimina modelos de reconocimiento y voces.
usage-models-install = Descarga los modelos indicados o, sin nombre, todo lo necesario para jugar lo mejor posible.
usage-models-small = Sin nombre, omite el mejor modelo de reconocimiento.
usage-models-list = Lista los modelos y dice cuáles están instalados.
usage-models-remove = Elimina los modelos indicados.

models-kind =
    { $kind ->
        [parakeet] modelo de reconocimiento Parakeet
        [whisper] modelo de reconocimiento Whisper
        [vosk] modelo de reconocimiento Vosk
       *[piper] voz de Piper
    }
models-entry =
    { $name }: { $state ->
        [installed] instalado
       *[absent] sin instalar
    }. { models-kind }, descarga de { $megabytes } MB, licencia { $licence }.
models-credit = Créditos: { $credit }.
models-own-entry = { $name }: tu { models-kind }, en { $folder }.
models-home = Los modelos descargados se guardan en { $folder }.
models-already-installed = { $name } ya está instalado.
models-nothing-missing = Los modelos predeterminados ya están instalados.
models-needs-natural = Para usar esta voz, instala voicegame con su extra llamado natural.
models-removed = Eliminé { $name }.
models-not-installed = No hay ningún { $name } en { $folder }.
