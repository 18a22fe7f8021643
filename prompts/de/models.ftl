## Fetching. These are spoken on a first run.

models-fetching =
    { $kind ->
        [piper] Ich lade eine schönere Stimme herunter.
       *[other] Ich lade das Sprachmodell herunter, damit ich dich verstehen kann.
    } Das { $megabytes ->
        [one] ist ein Megabyte
       *[other] sind { $megabytes } Megabyte
    }, und ich muss das nur einmal machen.
models-progress = { $percent } Prozent.
models-ready =
    { $kind ->
        [piper] Die Stimme ist bereit.
       *[other] Das Sprachmodell ist bereit.
    }
models-waiting = Das Spiel läuft noch ein zweites Mal und lädt gerade dasselbe Modell. Ich warte darauf.

## Problems

models-no-network = Ich erreiche { $host } nicht, um das Modell zu laden. Bitte prüf die Internetverbindung.
models-cut-off = Der Download bricht immer wieder ab. Beim nächsten Mal geht er an derselben Stelle weiter.
models-refused = Ich kann das Modell nicht laden, weil { $host } mit dem Fehler { $status } geantwortet hat.
models-bad-timeout = Ich kann das Modell nicht holen, weil HF_HUB_DOWNLOAD_TIMEOUT oder HF_HUB_ETAG_TIMEOUT keine ganze Zahl ist.
models-bad-hash = Der Download von { $file } war nicht die erwartete Datei, also habe ich ihn gelöscht.
models-no-room =
    Für das Modell { $megabytes ->
        [one] fehlt noch ein Megabyte
       *[other] fehlen noch { $megabytes } Megabyte
    } freier Speicherplatz.
models-disk-full = Die Festplatte ist voll, deshalb kann ich das Modell nicht speichern.
models-cannot-write = In { $folder } kann ich keine Modelle speichern. Bitte setze VOICEGAME_MODELS auf einen Ordner, in den ich schreiben darf.
models-unusable = Das Modell { $name } ist beschädigt, oder ich kann diese Art nicht verwenden.
models-unknown = Es gibt kein Modell namens { $name }. Zur Wahl stehen { $known }.
models-none-for-language = Für diese Sprache habe ich kein Modell für { $engine }.
models-not-a-recogniser = In { $folder } liegt kein vollständiges Whisper- oder Vosk-Modell.
models-other-engine = Das Modell in { $folder } ist für { $found }, nicht für { $wanted }.
models-vosk-missing = Ich habe kein Vosk-Modell für { LANGUAGE($language) } und könnte dich nicht verstehen. Mit voicegame models findest du eins.
voices-none-for-language = Dieser Computer hat keine Stimme für { LANGUAGE($language) }. Bitte füge in seinen Spracheinstellungen eine hinzu, oder gib mit der Option voice eine Piper-Stimme an.
voices-not-a-voice = { $file } ist keine Piper-Stimme. Dazu gehören eine .onnx-Datei und daneben ihre .onnx.json.
voices-other-language = Die Stimme { $file } spricht { LANGUAGE($speaks) }, nicht { LANGUAGE($language) }.
voices-no-system-voice = Ich kann die Stimme dieses Computers nicht starten. Unter Linux braucht sie das Paket espeak-ng.

## voicegame models

usage-models = Sprachmodelle und Stimmen installieren, auflisten oder entfernen.
usage-models-install = Lädt die genannten Modelle, ohne Namen die Standardmodelle.
usage-models-list = Listet die Modelle auf und zeigt, welche installiert sind.
usage-models-remove = Löscht die genannten Modelle.

models-kind =
    { $kind ->
        [whisper] Whisper-Sprachmodell
        [vosk] Vosk-Sprachmodell
       *[piper] Piper-Stimme
    }
models-entry =
    { $name }: { $state ->
        [installed] installiert
       *[absent] nicht installiert
    }. { models-kind }, { $megabytes } MB Download, Lizenz { $licence }.
models-own-entry = { $name }: { models-kind }, selbst hinzugefügt, in { $folder }.
models-home = Geladene Modelle liegen in { $folder }.
models-already-installed = { $name } ist schon installiert.
models-nothing-missing = Die Standardmodelle sind schon installiert.
models-needs-natural = Für diese Stimme installiere voicegame mit dem Extra natural.
models-removed = { $name } wurde entfernt.
models-not-installed = { $name } gibt es in { $folder } nicht.
