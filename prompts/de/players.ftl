## Names

confirm-name = Heißt du { $name }?
name-not-free = „{ $name }“ ist schon vergeben. Du brauchst einen anderen Namen.
ask-name = Du kannst einen Spielnamen haben: { $names }. Oder deinen eigenen. Wie soll ich dich nennen?
who-is-playing = Wer spielt: { $names }?
word-someone-else = jemand anderes
word-no-name = ohne Namen
still-you = Schön, dass du wieder da bist, { $name }. Wenn du jemand anderes bist, sag „Spieler wechseln“.
game-kept = Das angefangene Spiel hebe ich für später auf.
confirm-switch = Soll ich dieses Spiel aufheben und jemand anderen spielen lassen?
confirm-joining = { $name }, willst du mitspielen?
confirm-own-game = { $name } spielt hier nicht mit. Soll ich das Spiel aufheben und mit { $name } spielen?

## Ages

age-little = Du bist { $years }, wie schön! Ich spreche langsam, erkläre alles, und unsere Spiele bleiben klein und leicht.
age-grown = Schon { $years }! Dann spreche ich wie gewohnt, und neue Spiele sind wieder die normalen.
age-noted = { $years } ist ein prima Alter zum Spielen.
small-board-next = Das kleine Brett gibt es beim nächsten neuen Spiel.

## How am I doing?

progress-beginning = Wir fangen gerade erst an, und ich freue mich, dass du da bist.
progress-games = { $games ->
        [one] ein Spiel
       *[other] { $games } Spiele
    }
progress = Du machst das gut! Du hast schon { progress-games } mit mir gespielt.
progress-asked = Du machst das prima! Du hast { progress-games } gespielt und { $questions ->
        [one] eine Frage
       *[other] { $questions } Fragen
    } gestellt.
progress-won = Du machst das richtig gut! Du hast { progress-games } gespielt und { $won ->
        [one] einmal
       *[other] { $won }-mal
    } gewonnen.

## The command line

usage-players-command = Die Spieler auf diesem Rechner auflisten, ihre Fortschritte zeigen oder sie vergessen.
usage-players-show = Die Fortschritte eines Spielers zeigen, nach Woche und nach Wort.
usage-players-csv = In eine Datei für die Tabellenkalkulation schreiben.
usage-players-forget = Alles löschen, was über einen Spieler gespeichert ist.
usage-players-voice = Nur das, was über die Stimme gelernt wurde.
players-none = Noch hat niemand einen Namen genannt. Sag im Spiel „ich heiße“ und dann deinen Namen.
players-entry = { $name }: { progress-games }
players-entry-taught = { players-entry }, { $words ->
        [one] ein Wort
       *[other] { $words } Wörter
    } beigebracht
players-unnamed = { $name } (alle ohne Namen)
players-unknown = Es gibt keinen Spieler namens „{ $name }“; voicegame players zeigt alle.
players-unavailable = Ich kann { $file } nicht benutzen: { $why ->
        [busy] Ein anderes Programm sperrt die Datei
        [newer] Die Datei stammt von einem neueren voicegame
        [damaged] Die Datei ist beschädigt
        [full] Der Datenträger ist voll
       *[other] Die Datei lässt sich nicht lesen oder schreiben
    }.
players-game-running = Ein Spiel läuft und würde { $name } wieder speichern; beende es zuerst.
players-forgotten = Ich habe { $name } vergessen.
players-voice-forgotten = Von der Stimme von { $name } ist nichts mehr gespeichert.
players-shared-games = Gemeinsame Spiele bleiben für die anderen erhalten. Statt des Namens steht dort { $name }.
players-damaged-copy = { $file } ist eine beschädigte Kopie, die ich nicht ändern kann. Der Name kann noch darin stehen, also lösche sie.
players-csv-written = In { $file } geschrieben.
players-csv-failed = Ich kann { $file } nicht schreiben: Prüfe, ob es den Ordner gibt und kein anderes Programm die Datei geöffnet hat.

## The report on a player

report-figures = { progress-games } ({ $finished } beendet, { $won } gewonnen), { $minutes ->
        [one] eine Minute
       *[other] { $minutes } Minuten
    }, { $questions ->
        [one] eine Frage
       *[other] { $questions } Fragen
    } gestellt, { $hints ->
        [one] ein Tipp
       *[other] { $hints } Tipps
    }
report-understood = { $figures }; sofort verstanden: { $shares }
report-spoken = { $understood } von { $tries } gesprochen ({ $percent } %)
report-typed = { $understood } von { $tries } getippt ({ $percent } %)
report-line = { $what }: { $figures }
report-by-week = Nach Woche
report-by-word = Sofort verstanden, nach Wort, das schwierigste zuerst
report-week = Woche vom { $monday }
report-earlier = Früher
column-player = Spieler
column-week = Woche
column-word = Wort
column-games = Spiele
column-finished = beendet
column-won = gewonnen
column-minutes = Minuten
column-questions = Fragen
column-hints = Tipps
column-spoken = gesprochen
column-spoken-at-once = gesprochen und sofort verstanden
column-typed = getippt
column-typed-at-once = getippt und sofort verstanden
