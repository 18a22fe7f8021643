## Recognisers

recogniser-not-installed = Die Spracherkennung { $engine } ist auf diesem Computer nicht installiert.
recogniser-bad-folder = Aus dem Ordner { $folder } kann ich kein Modell für { $engine } laden.
recogniser-lacks-language = Dieses Sprachmodell kann kein { LANGUAGE($language) }.

## voicegame hear

usage-hear = Zeigt für jede Aufnahme in einer JSON-Zeile, wie das Spiel sie verstehen würde.
usage-hear-expect = Die Art der erwarteten Antwort.
usage-hear-typed = Liest statt Aufnahmen Textzeilen von der Standardeingabe.
usage-hear-engine = Die Spracherkennung.
usage-hear-model = Ein Ordner mit einem eigenen Parakeet-, Whisper- oder Vosk-Modell.
usage-hear-lang = Die Sprache, als Kürzel wie de.
hear-files-or-typed = Gib mindestens eine Aufnahme an oder nimm --typed, aber nicht beides.
hear-no-model = Für diese Sprache ist kein Modell für { $engine } installiert. "voicegame models" zeigt, welche du installieren kannst.
