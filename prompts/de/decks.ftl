## voicegame deck check

usage-deck-group = Eigene Figurensätze für „Was bin ich?“
usage-deck-check = Prüft einen als CSV gespeicherten Figurensatz und zeigt seine Figuren und Antworten.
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

## Why a file cannot be played. Each of the messages below follows this sentence.

deck-problem = Ich kann den Figurensatz { $file } nicht verwenden. { $problem }

csv-missing = Diese Datei gibt es nicht.
csv-folder = Das ist ein Ordner und keine CSV-Datei.
csv-unreadable = Die Datei lässt sich nicht lesen ({ $why }).
csv-too-big = Die Datei ist größer als 1 MB.
csv-too-full = Die Datei hat über { $most } gefüllte Zellen, also viel zu viele Figuren oder Fragen.
csv-workbook = Das ist eine Arbeitsmappe. Speichere sie zuerst als CSV.
csv-not-text = Das ist kein Text, den ich lesen kann. Speichere die Datei als CSV in UTF-8.

deck-no-header = Keine Zeile hat eine Spalte mit der Überschrift „Name“.
deck-figure-count = Er braucht { $fewest } bis { $most } Figuren, eine pro Zeile, hat aber { $count }.
deck-question-count = Er braucht 1 bis { $most } Spalten mit einer Frage als Überschrift, und Zeile { $row } hat { $count }.

deck-place = Zeile { $row }, Spalte { $column }
deck-fault = { $place }: { $cause }
deck-no-heading = „{ $text }“ steht in einer Spalte ohne Überschrift.
deck-no-name = Der Name fehlt.
deck-no-answer = Die Antwort auf „{ $question }“ fehlt. Schreib ja, nein oder manchmal.
deck-bad-answer = „{ $text }“ ist keine Antwort auf „{ $question }“; schreib ja, nein oder manchmal.
deck-too-long = „{ $text }“ ist länger als { $most } Zeichen.
deck-repeated = „{ $text }“ steht schon in { $other }.
deck-twins = Keine Frage unterscheidet „{ $text }“ von „{ $twin }“ in { $other }. Ergänze eine, bei der einmal ja und einmal nein steht.
deck-reserved = „{ $text }“ ist im Spiel schon ein Befehl oder eine Antwort. Nimm andere Wörter.
deck-alike = Ich würde „{ $text }“ mit „{ $twin }“ in { $other } verwechseln. Nimm für eins davon andere Wörter.
deck-not-understood = „{ $text }“ würde ich gesprochen nicht verstehen. Schreib es in einfachen Wörtern.
