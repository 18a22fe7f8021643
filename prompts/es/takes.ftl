## voicegame players teach, and hear --player

usage-teach = Aprende de unas grabaciones cómo dice NAME la frase PHRASE, que es cualquier cosa que se pueda escribir al jugar. Guarda en este equipo rasgos de su voz, nunca el audio. Ejecutarlo es dar el consentimiento.
usage-hear-player = Escucha como en el turno de este jugador, con lo aprendido de su voz.
not-a-player-name = El nombre de un jugador necesita de 1 a { $most } caracteres imprimibles sin comas, y no puede ser “computer”.
takes-learned =
    { $count ->
        [one] Aprendí cómo dice { $name } “{ $phrase }”, con una grabación.
       *[other] Aprendí cómo dice { $name } “{ $phrase }”, con { $count } grabaciones.
    }
takes-disagree = Estas grabaciones no suenan parecido, así que comprueba que todas tienen la misma palabra.
takes-too-alike = “{ $phrase }” y “{ $other }” suenan demasiado parecido, así que enséñame otra vez una de las dos con otro sonido.
takes-no-meaning = “{ $phrase }” no significa nada en el juego, así que indica una frase como sí, rojo o 3.
takes-phrase-too-long = Una frase para enseñar tiene { $most } caracteres como mucho.
takes-silent = No oigo ninguna voz en la grabación { $file }.
takes-too-long = La grabación { $file } es demasiado larga: necesito una palabra o frase de hasta { $seconds } segundos.
takes-clipped = La grabación { $file } suena tan fuerte que está distorsionada.
takes-several-sounds = La grabación { $file } tiene varios sonidos distintos, y necesito una sola palabra o frase.
takes-not-available = Con Vosk no se puede aprender una voz; hace falta Parakeet o Whisper.
takes-not-stored = No puedo escribir en { $file }, así que no aprendí nada.
takes-unreadable = No puedo leer las voces aprendidas de { $file }.
takes-newer = El archivo { $file } es de una versión más nueva de voicegame, así que no puedo usarlo hasta que me actualices.
takes-none = No he aprendido la voz de { $name } en este idioma.
takes-other-model = Aprendí la voz de { $name } con otro modelo de reconocimiento, así que no puedo usarla hasta que me la enseñes con este.
