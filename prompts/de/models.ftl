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
models-voice-failed = Ich kann die schönere Stimme nicht laden, also spreche ich mit der Stimme dieses Computers.
models-waiting = Das Spiel läuft noch ein zweites Mal und lädt gerade dasselbe Modell. Ich warte darauf.

## The better speech model

models-gigabytes =
    { $gigabytes } Gigabyte
models-better-offer = Es gibt ein besseres Sprachmodell, mit dem ich dich leichter verstehe. Der Download ist { models-gigabytes } groß, und wir können dabei weiterspielen.
models-better-question = Soll ich es holen?
models-better-confirm = Das ist ein großer Download. Soll ich das bessere Sprachmodell holen?
models-better-declined = In Ordnung. Wenn du es später willst, sag „hol das bessere Modell“.
models-better-fetching = Ich hole das bessere Sprachmodell: { models-gigabytes }. Du kannst fragen: „wie weit ist der Download“.
models-better-progress = Der Download ist bei { $percent } Prozent.
models-better-preparing = Der Download ist fertig, und ich bereite das Modell vor.
models-better-stalled = { $why } Ich versuche es weiter.
models-better-ready = Das bessere Sprachmodell ist bereit, und ich höre jetzt damit zu.
models-better-failed = Ich kann das bessere Sprachmodell nicht holen. { $why } Ich bleibe beim kleinen.
models-better-broken = Das bessere Sprachmodell lässt sich nicht laden, darum nehme ich das kleine. Starte voicegame doctor, um das zu beheben.
models-better-in-use = Ich höre schon mit dem besseren Sprachmodell zu.
models-better-not-fetching = Ich lade gerade nichts herunter. Du kannst sagen: „hol das bessere Modell“.
models-better-none = Für diese Sprache habe ich kein besseres Sprachmodell.
models-better-overruled = Beim Start wurde eine Spracherkennung oder ein Modell gewählt, also bleibe ich dabei.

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
models-no-memory = Es braucht einen Computer mit mindestens { $megabytes } Megabyte Arbeitsspeicher.
models-disk-full = Die Festplatte ist voll, deshalb kann ich das Modell nicht speichern.
models-cannot-write = In { $folder } kann ich keine Modelle speichern. Bitte setze VOICEGAME_MODELS auf einen Ordner, in den ich schreiben darf.
models-unusable = Das Modell { $name } ist beschädigt, oder ich kann diese Art nicht verwenden.
models-unknown = Es gibt kein Modell namens { $name }. Zur Wahl stehen { $known }.
models-none-for-language = Für diese Sprache habe ich kein Modell für { $engine }.
models-not-a-recogniser = In { $folder } liegt kein vollständiges Parakeet-, Whisper- oder Vosk-Modell.
models-other-engine = Das Modell in { $folder } ist für { $found }, nicht für { $wanted }.
models-vosk-missing = Ich habe kein Vosk-Modell für { LANGUAGE($language) } und könnte dich nicht verstehen. Mit voicegame models findest du eins.
voices-none-for-language = Dieser Computer hat keine Stimme für { LANGUAGE($language) }. Bitte füge in seinen Spracheinstellungen eine hinzu, oder gib mit der Option voice eine Piper-Stimme an.
voices-not-a-voice = { $file } ist keine Piper-Stimme. Dazu gehören eine .onnx-Datei und daneben ihre .onnx.json.
voices-other-language = Die Stimme { $file } spricht { LANGUAGE($speaks) }, nicht { LANGUAGE($language) }.
voices-no-system-voice = Ich kann die Stimme dieses Computers nicht starten. Unter Linux braucht sie das Paket espeak-ng.

## voicegame models

usage-models = Sprachmodelle und Stimmen installieren, auflisten oder entfernen.
usage-models-install = Lädt die genannten Modelle, ohne Namen alles für das beste Spiel.
usage-models-small = Holt nur das Nötigste, ohne das bessere Sprachmodell.
usage-models-list = Listet die Modelle auf und zeigt, welche installiert sind.
usage-models-remove = Löscht die genannten Modelle.

models-kind =
    { $kind ->
        [parakeet] Parakeet-Sprachmodell
        [whisper] Whisper-Sprachmodell
        [vosk] Vosk-Sprachmodell
       *[piper] Piper-Stimme
    }
models-entry =
    { $name }: { $state ->
        [installed] installiert
       *[absent] nicht installiert
    }. { models-kind }, { $megabytes } MB Download, Lizenz { $licence }.
models-credit = Urheber: { $credit }.
models-own-entry = { $name }: { models-kind }, selbst hinzugefügt, in { $folder }.
models-home = Geladene Modelle liegen in { $folder }.
models-already-installed = { $name } ist schon installiert.
models-nothing-missing = Die Standardmodelle sind schon installiert.
models-needs-natural = Für diese Stimme installiere voicegame mit dem Extra natural.
models-removed = { $name } wurde entfernt.
models-not-installed = { $name } gibt es in { $folder } nicht.
