## Printed on a sheet

paper-title = Mal { FORM($sheet, "accusative") } an!
paper-name = Name:
paper-key = { $spaces }
paper-by = { $sheet } von { $name }
paper-mine = { FORM($sheet, "mine") }
paper-footer = Aus dem Spiel Buntikus

## In the file, for a screen reader

paper-blank-description = Ein Bild zum Ausmalen. Jedes Feld zeigt einen Würfel. Die Felder sind { FORM($spaces, "the") }.
paper-picture-description = Ein ausgemaltes Bild, mit { $parts }.
paper-in-color = { FORM($color, "noun") } für { FORM($spaces, "accusative") }

## Saving by voice

# A folder's name.
saved-folder = Buntikus
saved =
    Ich habe { $what ->
        [blank] ein Blatt zum Ausdrucken gespeichert. Es heißt { $names }.
        [last] { $names } vom letzten Mal gespeichert.
       *[this] { $names } gespeichert.
    } Du findest { $count ->
        [one] es
       *[other] sie
    } { $home ->
        [moved] im Ordner Pictures neben deinen gespeicherten Spielen,
       *[usual] in deinem Bilderordner,
    } unter { saved-folder }.
saved-nothing = Es gibt noch nichts zu speichern. Lass uns erst etwas anmalen!
saved-failed = Ich konnte das nicht in deinem Bilderordner speichern, weil { $why }.

## The command

usage-paper = Buntikus: mit echten Stiften auf ausgedruckten Blättern spielen. Das Spiel nennt jedes Feld und wartet auf „fertig“.
usage-sheet = Schreibt ein Buntikus-Blatt zum Ausdrucken.
usage-sheet-out = Eine Datei, deren Name auf .pdf oder .svg endet.
usage-sheet-page = Das Papierformat. Standard ist das übliche in der Region dieses Computers.
usage-sheet-large = Dicke Linien, große Würfel und große Schrift.
usage-sheet-player = Statt eines leeren Blatts das letzte gespeicherte Bild dieser Person.
usage-sheet-lang = Die Sprache der Wörter auf dem Blatt.

paper-bad-ending = Der Dateiname muss auf .pdf oder .svg enden, und „{ $file }“ tut das nicht.
paper-not-written = Ich konnte „{ $file }“ nicht schreiben, weil { $why }.
# Follows „weil“.
paper-why-not =
    { $reason ->
        [full] die Festplatte voll ist
        [forbidden] ich dort nicht schreiben darf
        [no-folder] es den Ordner nicht gibt
        [folder] schon ein Ordner so heißt
        [long] der Name zu lang ist
       *[other] das System es abgelehnt hat
    }
paper-no-picture =
    Von „{ $player }“ ist kein Bild mit { FORM($sheet, "dative") } gespeichert{ $count ->
        [0] .
       *[other] , nur von { $others }.
    }
paper-saves-unreadable = Ich konnte die gespeicherten Spiele nicht lesen, um das Bild zu suchen.
paper-no-font = Keine Schrift auf diesem Computer hat die Buchstaben für dieses Blatt. Installiere eine, zum Beispiel Noto Sans.
paper-no-pdf = Ich konnte das PDF nicht erstellen: { $why }.
paper-name-left-off = Keine Schrift auf diesem Computer hat die Buchstaben dieses Namens, deshalb steht er nicht auf dem Bild.
