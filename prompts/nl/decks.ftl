## voicegame deck check

usage-deck-group = Werk met zelfgemaakte kaartensets voor Wat ben ik?
usage-deck-check = Controleer een set (xlsx, ods, xls of CSV), en toon de figuren, de vragen en wat is overgeslagen.
usage-deck-new = Schrijf een xlsx-werkmap met een voorbeeldset, om zelf in te vullen.
usage-deck-lang = De taal waarin de set is geschreven.

deck-fine = Deze set is klaar om mee te spelen, met { $figures } figuren en { $questions ->
        [one] één vraag
       *[other] { $questions } vragen
    }.
deck-text = { $text }
deck-figure = { $name }: { $about }
deck-facts = { "  " }{ $fact ->
        [yes] Ja
        [no] Nee
       *[sometimes] Soms
    }: { $names }.

## What deck check notes about a deck that can be played

deck-skipped-sheet = Werkblad “{ $name }” overgeslagen: een set is één werkblad, en ik heb “{ $read }” gelezen.
deck-skipped-row =
    Rij { $row } (“{ $text }”) overgeslagen: { $why ->
        [above] die staat boven de koprij
        [header] die herhaalt de koprij
        [total] die telt de andere op
       *[alone] er staan geen antwoorden in
    }.
deck-skipped-column =
    Kolom { $column } (“{ $text }”) overgeslagen: { $why ->
        [empty] die is leeg
        [serial] die nummert de rijen
        [numbers] de getallen zijn geen kleine aantallen van iets
        [different] er staan te veel verschillende woorden in
        [same] die is voor elke figuur hetzelfde
        [unclear] de woorden zijn geen ja of nee
        [unheaded] die heeft geen kop
       *[text] er staan notities in
    }.
deck-skipped-question = Een vraag overgeslagen, in { $place }: { $cause }
deck-language-note = Deze set lijkt in het { LANGUAGE($language) } te zijn. Voeg --lang { $language } toe om in die taal te spelen.
deck-twins = Geen enkele vraag onderscheidt “{ $text }” van “{ $twin }”, dus daartussen moeten de spelers gokken.

## voicegame deck new

deck-written = Ik heb { $file } geschreven. Vervang de huisdieren door je eigen figuren en vragen, en controleer de set dan met “voicegame deck check”.
deck-new-ending = Ik kan { $file } niet schrijven: de naam van een werkmap eindigt op .xlsx.
deck-new-exists = { $file } bestaat al, dus kies een andere naam.
deck-new-unwritable = Ik kan { $file } niet schrijven ({ $why }).

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = Ik kan de set { $file } niet gebruiken: { $problem }

csv-missing = dat bestand bestaat niet.
csv-folder = het is een map, geen spreadsheet.
csv-unreadable = het bestand is niet te lezen. Sluit het in andere programma's, en kijk of je het mag openen.
csv-too-big = het bestand is groter dan { $megabytes } MB.
csv-too-full = er zijn meer dan { $most } cellen ingevuld, veel meer figuren of vragen dan in een set passen.
csv-not-text = het is geen werkmap en ook geen tekst die ik kan lezen, dus sla het op als xlsx.
csv-open-quote = in rij { $row } (“{ $text }”) begint een cel met een aanhalingsteken (") dat niet wordt gesloten; haal het weg, of zet er een aan het eind van de cel.
csv-endless-cell = een cel in rij { $row } houdt nergens op; zoek naar een aanhalingsteken (") dat niet wordt gesloten.
workbook-unreadable = het bestand is beschadigd, heeft een wachtwoord of is geen spreadsheet; sla het opnieuw op als xlsx.
workbook-too-big = uitgepakt is het meer dan { $megabytes } MB tekst.
workbook-too-wide = de cellen liggen verspreid over meer dan { $most } plaatsen; kopieer de set naar een nieuwe werkmap.

deck-no-header = ik vind geen koprij; zet een rij met koppen boven de figuren, zoals “naam” en “Kan het vliegen?”.
deck-no-names = geen enkele kolom heeft in elke rij een andere naam; zet “naam” boven de namen.
deck-second-header = rij { $row } is een tweede koprij, anders dan die in rij { $first }; maak van de twee één tabel.
deck-sideways = de vragen staan onder elkaar; zet in elke rij een figuur en boven elke kolom een vraag.
deck-other-language = de set lijkt in het { LANGUAGE($language) } te zijn, dus voeg --lang { $language } toe.
deck-figure-count = een set heeft { $fewest } tot { $most } figuren nodig, één per rij, en deze heeft er { $count }.
deck-question-count = een set heeft 1 tot { $most } vragen nodig, en rij { $row } heeft er { $count }.

deck-place = rij { $row }, kolom { $column }
deck-fault = { $place }: { $cause }
deck-no-heading = “{ $text }” staat in een kolom zonder kop.
deck-no-name = de naam ontbreekt.
deck-no-answer = het antwoord op “{ $question }” ontbreekt; schrijf ja, nee of soms.
deck-bad-answer = “{ $text }” is geen antwoord op “{ $question }”; schrijf ja, nee of soms.
deck-too-long = “{ $text }” is langer dan { $most } tekens.
deck-repeated = “{ $text }” staat ook al in { $other }.
deck-reserved = “{ $text }” is in het spel al een opdracht of een antwoord, dus gebruik andere woorden.
deck-alike = ik zou “{ $text }” verwarren met “{ $twin }” in { $other }, dus gebruik voor een van de twee andere woorden.
deck-not-understood = ik zou “{ $text }” niet begrijpen als iemand het zegt, dus schrijf het in gewone woorden.
