## voicegame script

usage-script = Spielt ein Gespräch nach Skript, ohne Audiogerät. Der Dateiname demo führt eine Runde vor.
usage-script-record = Speichert das ganze Gespräch als eine WAV-Datei.
usage-script-json = Gibt statt Text ein JSON-Objekt pro Zeile aus.

script-at-line = { $file }, Zeile { $line }: { $what }

## The game did not do what the script says

script-mismatch = Die Prüfung "{ $check }" ist fehlgeschlagen: Das Spiel hat { $heard } gehört und { $said } gesagt.
script-quoted = "{ $text }"
script-nothing = nichts
script-round-never-ends =
    Die Runde war nach { $turns ->
        [one] einem Zug
       *[other] { $turns } Zügen
    } nicht zu Ende.
script-no-choices = Das Spiel bietet hier keine Auswahl an, und keine Regel passt zu seiner Frage.
script-game-over = Das Spiel hat sich schon verabschiedet.

## The script cannot be played

script-missing = Ich finde das Skript { $file } nicht.
script-unreadable = Ich kann { $file } nicht als Text lesen.
script-too-large = Das Skript { $file } ist größer als { $kilobytes } Kilobyte.
script-empty = Das Skript { $file } hat keine Schritte.
script-other-version = Ich kenne nur Version { $version } des Skriptformats.
script-options-late = Die Optionen stehen nur einmal da, vor dem ersten Schritt.
script-open-quote = In den Optionen fehlt ein schließendes Anführungszeichen.
script-unknown-step = Den Schritt "{ $step }" kenne ich nicht.
script-unknown-verb = Eine Prüfung braucht eins dieser Wörter: { $verbs }.
script-no-words = Hier fehlen Wörter.
script-line-too-long = Eine gesprochene Zeile darf höchstens { $characters } Zeichen haben.
script-bad-pause = Eine Pause ist eine Zahl und dauert höchstens { $seconds } Sekunden.
script-bad-echo = Ein Echo darf höchstens { $seconds } Sekunden verzögert sein.
script-bad-level = Ein Pegel ist eine ganze Zahl von { $least } bis { $most } Dezibel.
script-bad-turns = Nach "play on" stehen 1 bis 999 Züge oder gar nichts.
script-bad-rule = Eine Regel sieht so aus: "when asked: Hut -> ja".
script-unknown-voice-engine = Eine Stimme beginnt mit { $engines }.
script-no-such-voice = Ich finde die Stimme { $voice } für { $engine } nicht.
script-no-program = Diese Stimme braucht das Programm { $program }, und das ist nicht installiert.
script-no-model = Ein Skript, das spricht, braucht ein Sprachmodell. Bitte starte zuerst "voicegame models install".
