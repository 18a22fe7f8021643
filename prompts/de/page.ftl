## Said

page-opening = Ich öffne das Bild.
page-no-browser = Ich konnte keinen Browser öffnen. Die Adresse des Bildes steht im Terminal.
page-cannot-serve = Ich kann das Bild nicht zeigen, weil ich auf diesem Computer keine Seite bereitstellen darf.
page-read-out = Auf diesem Knopf steht: { $words }
usage-board = Öffnet ein Bild des Spiels im Browser, mit Untertiteln und Knöpfen.

## Entered for the player by a tap, so each must be a sentence in heard/.

page-say-repeat = wiederholen
page-say-hint = Tipp
page-say-undo = zurück
page-say-help = Hilfe
page-say-new-game = neues Spiel
page-say-goodbye = tschüss
page-say-save-picture = Bild speichern
page-say-switch-player = Spieler wechseln
page-say-quick = { $sheet }, kurz
page-say-deck-default = mit den normalen Figuren spielen
page-say-deck-animals = mit den Tieren spielen
page-say-deck-home = mit Sachen von zu Hause spielen
page-say-deck-farm = mit den Bauernhoftieren spielen
page-say-deck-people = mit den Gesichtern spielen
page-say-deck-mixed = mit allen Figuren spielen
page-say-deck-big = das große Spiel
page-say-describe = erzähl mir etwas über { FORM($thing, "accusative") }
page-say-close = schließe { FORM($thing, "accusative") }
page-say-open = öffne { FORM($thing, "accusative") }
page-say-space = { FORM($thing, "the") }

## Shown

page-title = Lass uns spielen!
page-skip = Zur Auswahl springen
page-contrast = Hoher Kontrast
page-offline = Ich erreiche das Spiel nicht. Vielleicht wurde es beendet.
page-activity =
    { $activity ->
        [starting] Gleich geht's los
        [talking] Ich spreche
        [listening] Ich höre zu
        [hearing] Ich höre dich
        [resting] Pause
        [gone] Bis bald
       *[waiting] Ich höre nicht zu: bitte tippen
    }
page-captions = Was gesagt wurde
page-heard = „{ $words }“
page-choices = Auswahl
page-more = Mehr Auswahl
page-well-played = Gut gespielt!
page-stop = Aufhören
page-gallery = Meine Bilder
page-back = Zurück zum Spiel
page-print = Drucken
page-picture-by = { $sheet }, von { $name }
page-blank = { $sheet }, leer
page-commands = Jederzeit
page-type = Oder schreib selbst etwas
page-send = Senden
page-seat =
    { $who ->
        [me] Computer
       *[other] Du
    }
page-turn = Jetzt dran
page-acting = Spielt
page-skip-ahead = Vorspulen
page-winner = Gewonnen!
page-wins = Siege: { $wins }
page-left = noch { $left }
page-tap =
    { $tap ->
        [guess] Tippe eine Figur an, um zu raten.
        [mark] Tippe auf deine geheime Figur, damit du sie nicht vergisst.
        [nothing] Halte deine Figur geheim.
        [reveal] Tippe die Figur an, die du hattest.
        [move] Tippe ein Fenster an, um es zu schließen oder zu öffnen.
        [color] Tippe ein gepunktetes Feld an, um es anzumalen.
        [space] Tippe ein Feld an, um mehr darüber zu erfahren.
       *[describe] Tippe eine Figur an, um mehr über sie zu erfahren.
    }
page-window =
    { $open ->
        [0] { $figure }, geschlossen
       *[1] { $figure }
    }
page-space =
    { $fits ->
        [1] { $space }, { $number }, kann jetzt angemalt werden
       *[0] { $space }, { $number }, { $color }
    }
page-dice = Würfel: { $dice }
page-say-contrast-high = hoher Kontrast
page-say-contrast-usual = normaler Kontrast
