usage-doctor = Revisa los dispositivos, los modelos, las voces y las partidas guardadas, y dice cómo arreglar cada problema.

doctor-microphones = Micrófonos: { $names }.
doctor-speakers = Altavoces: { $names }.
doctor-devices-frozen = El sistema de sonido no responde. Desconecta el dispositivo y vuelve a conectarlo, o reinicia el equipo.
doctor-no-portaudio = El sonido necesita PortAudio. En Linux, instala el paquete libportaudio2.
doctor-no-microphone = No funciona ningún micrófono. Conecta uno y dale permiso a este programa en los ajustes de privacidad del sistema.
doctor-no-speaker = No funciona ningún altavoz. Conecta uno y elígelo en los ajustes de sonido del sistema.
doctor-microphone-absent = No encuentro el micrófono { $name }. Conéctalo, o inicia con la opción --microphone default.
doctor-speaker-absent = No encuentro el altavoz { $name }. Conéctalo, o inicia con la opción --speaker default.

doctor-model-whole = El modelo { $name } está intacto.
doctor-model-unchecked = No tengo los hashes del modelo { $name }, así que no puedo revisar sus archivos.
doctor-model-damaged = El modelo { $name } está dañado, en { $files }. Ejecuta voicegame models remove { $name } y luego voicegame models install { $name }.
doctor-own-model-damaged = El modelo { $name } está dañado, en { $files }. Sustitúyelo por una copia nueva.
doctor-no-model = No hay ningún modelo de reconocimiento instalado. Conéctate a internet y ejecuta voicegame models install.
doctor-recogniser-works = El reconocimiento de voz funciona, con { $name }.
doctor-better-model = Hay un modelo de reconocimiento mejor, con una descarga de { models-gigabytes }. Para conseguirlo, ejecuta voicegame models install.
doctor-recogniser-broken = { $why } Elimina el modelo e instálalo otra vez, con voicegame models.

doctor-voice-works = { $kind ->
    [natural] La voz natural funciona.
   *[system] La voz de este equipo funciona.
}
doctor-voice-broken = { $kind ->
    [natural] La voz natural no funciona. Elimínala e instálala otra vez, con voicegame models.
   *[system] La voz de este equipo no funciona. En Linux, instala el paquete espeak-ng. En otros sistemas, añade una voz en los ajustes de voz.
}

doctor-saves-work = Puedo guardar partidas en { $folder }.
doctor-saves-full = El disco está lleno, así que no puedo guardar partidas. Libera algo de espacio.
doctor-saves-busy = Otro programa está usando las partidas guardadas. Cierra las otras copias del juego.
doctor-saves-damaged = Las partidas guardadas en { $folder } están dañadas. Saca saves.db de esa carpeta para empezar de cero.
doctor-saves-newer = Las partidas guardadas son de una versión más nueva de voicegame. Actualiza esta.
doctor-saves-unwritable = No puedo guardar partidas en { $folder }. Dale permiso de escritura, o indica otra carpeta en VOICEGAME_HOME.

doctor-log = Anoto los errores en { $file }. Ahí no entra nada de lo que se dice.

doctor-say-something = Ahora, el micrófono. Di algo, por favor.
doctor-heard = El micrófono funciona. Oí: { $words }
doctor-heard-speech = El micrófono funciona. Oí hablar a alguien.
doctor-only-zeros = El micrófono no dio ningún sonido. Revisa su botón de silencio y los ajustes de sonido y de privacidad del sistema.
doctor-no-speech = Oí sonido, pero ninguna voz. Acércate, sube el volumen del micrófono o elige otro con la opción --microphone.

doctor-verdict = { $faults ->
    [0] Todo funciona.
    [one] Encontré un problema.
   *[other] Encontré { $faults } problemas.
}
