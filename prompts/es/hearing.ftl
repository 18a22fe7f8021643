## Recognisers

recogniser-not-installed = El motor de reconocimiento { $engine } no está instalado en este equipo.
recogniser-bad-folder = No puedo cargar un modelo de { $engine } desde la carpeta { $folder }.
recogniser-lacks-language = Este modelo de reconocimiento no sabe { LANGUAGE($language) }.

## voicegame hear

usage-hear = Dice cómo entendería un turno cada grabación, con una línea de JSON por cada una.
usage-hear-expect = El tipo de turno.
usage-hear-typed = Lee líneas de texto de la entrada estándar, en lugar de grabaciones.
usage-hear-engine = El motor de reconocimiento de voz.
usage-hear-model = Una carpeta con un modelo tuyo de Parakeet, Whisper o Vosk.
usage-hear-lang = El idioma, con un código como es.
hear-files-or-typed = Indica al menos una grabación o usa --typed, pero no las dos cosas.
hear-no-model = No hay ningún modelo de { $engine } instalado para este idioma; "voicegame models" muestra los que puedes instalar.
