## voicegame deck check

usage-deck-group = Eigene Figurensätze für „Was bin ich?“
usage-deck-check = Prüft einen Figurensatz (xlsx, ods, xls oder CSV) und zeigt seine Figuren, seine Fragen und alles Übersprungene.
usage-deck-new = Schreibt eine xlsx-Arbeitsmappe mit einem Beispiel zum Ausfüllen.
usage-deck-lang = Die Sprache, in der der Figurensatz geschrieben ist.

deck-fine = Dieser Figurensatz ist spielbereit, mit { $figures } Figuren und { $questions ->
        [one] einer Frage
       *[other] { $questions } Fragen
    }.
deck-text = { $text }
deck-figure = { $name }: { $about }
deck-facts = { "  " }{ $fact ->
        [yes] Ja
        [no] Nein
       *[sometimes] Manchmal
    }: { $names }.

## What deck check notes about a deck that can be played

deck-skipped-sheet = Blatt „{ $name }“ übersprungen: Ein Figurensatz ist ein Blatt, und ich habe „{ $read }“ gelesen.
deck-skipped-row =
    Zeile { $row } („{ $text }“) übersprungen: { $why ->
        [above] Sie steht über den Überschriften
        [header] Sie wiederholt die Überschriften
        [total] Sie fasst die anderen zusammen
       *[alone] Sie enthält keine Antworten
    }.
deck-skipped-column =
    Spalte { $column } („{ $text }“) übersprungen: { $why ->
        [empty] Sie ist leer
        [serial] Sie nummeriert die Zeilen
        [numbers] Ihre Zahlen sind keine kleinen Anzahlen
        [different] Sie hat zu viele verschiedene Wörter
        [same] Sie ist für alle Figuren gleich
        [unclear] Ihre Wörter sind nicht ja oder nein
        [unheaded] Sie hat keine Überschrift
       *[text] Sie enthält Notizen
    }.
deck-skipped-question = Eine Frage übersprungen, { $place }: { $cause }
deck-language-note = Dieser Figurensatz ist wohl auf { LANGUAGE($language) }. Mit --lang { $language } spielst du in dieser Sprache.
deck-twins = Keine Frage unterscheidet „{ $text }“ von „{ $twin }“. Zwischen den beiden muss man raten.

## voicegame deck new

deck-written = Ich habe { $file } geschrieben. Ersetze die Haustiere durch eigene Figuren und Fragen, und prüfe die Datei mit „voicegame deck check“.
deck-new-ending = Ich kann { $file } nicht schreiben. Der Name einer Arbeitsmappe endet auf .xlsx.
deck-new-exists = { $file } gibt es schon. Nimm einen anderen Namen.
deck-new-unwritable = Ich kann { $file } nicht schreiben ({ $why }).

## Why a file cannot be played. Each of the messages below follows this sentence.

deck-problem = Ich kann den Figurensatz { $file } nicht verwenden. { $problem }

csv-missing = Diese Datei gibt es nicht.
csv-folder = Das ist ein Ordner und keine Tabelle.
csv-unreadable = Die Datei lässt sich nicht lesen. Schließ sie in anderen Programmen und prüfe, ob du sie öffnen darfst.
csv-too-big = Die Datei ist größer als { $megabytes } MB.
csv-too-full = Die Datei hat über { $most } gefüllte Zellen, also viel zu viele Figuren oder Fragen.
csv-not-text = Das ist weder eine Arbeitsmappe noch Text, den ich lesen kann. Speichere die Datei als xlsx.
csv-open-quote = In Zeile { $row } („{ $text }“) wird ein Anführungszeichen (") nicht geschlossen. Entferne es, oder setz eins ans Ende der Zelle.
csv-endless-cell = Eine Zelle in Zeile { $row } hört nicht auf. Such nach einem Anführungszeichen ("), das nicht geschlossen wird.
workbook-unreadable = Die Datei ist beschädigt, mit einem Passwort geschützt oder keine Tabelle. Speichere sie noch einmal als xlsx.
workbook-too-big = Entpackt enthält die Datei mehr als { $megabytes } MB Text.
workbook-too-wide = Die Zellen sind über mehr als { $most } Plätze verstreut. Kopiere den Figurensatz in eine neue Arbeitsmappe.

deck-no-header = Ich finde keine Überschriften. Schreib über die Figuren eine Zeile wie „Name“ und „Kann es fliegen?“.
deck-no-names = Keine Spalte hat in jeder Zeile einen anderen Namen. Schreib „Name“ über die Namen.
deck-second-header = Zeile { $row } hat noch einmal Überschriften, und andere als Zeile { $first }. Mach aus beiden Tabellen eine.
deck-sideways = Die Fragen stehen untereinander. Schreib in jede Zeile eine Figur und über jede Spalte eine Frage.
deck-other-language = Er ist wohl auf { LANGUAGE($language) }. Gib dazu --lang { $language } an.
deck-figure-count = Er braucht { $fewest } bis { $most } Figuren, eine pro Zeile, hat aber { $count }.
deck-question-count = Er braucht 1 bis { $most } Fragen, und Zeile { $row } hat { $count }.

deck-place = Zeile { $row }, Spalte { $column }
deck-fault = { $place }: { $cause }
deck-no-heading = „{ $text }“ steht in einer Spalte ohne Überschrift.
deck-no-name = Der Name fehlt.
deck-no-answer = Die Antwort auf „{ $question }“ fehlt. Schreib ja, nein oder manchmal.
deck-bad-answer = „{ $text }“ ist keine Antwort auf „{ $question }“; schreib ja, nein oder manchmal.
deck-too-long = „{ $text }“ ist länger als { $most } Zeichen.
deck-repeated = „{ $text }“ steht schon in { $other }.
deck-reserved = „{ $text }“ ist im Spiel schon ein Befehl oder eine Antwort. Nimm andere Wörter.
deck-alike = Ich würde „{ $text }“ mit „{ $twin }“ in { $other } verwechseln. Nimm für eins davon andere Wörter.
deck-not-understood = „{ $text }“ würde ich gesprochen nicht verstehen. Schreib es in einfachen Wörtern.
