## voicegame deck check

usage-deck-group = Work with home-made decks for What Am I?
usage-deck-check = Check a deck (xlsx, ods, xls or CSV), and print its figures, its questions and what was skipped.
usage-deck-new = Write an xlsx workbook with an example deck, to fill in with your own.
usage-deck-lang = The language that the deck is written in.

deck-fine = This deck is ready to play, with { $figures } figures and { $questions ->
        [one] one question
       *[other] { $questions } questions
    }.
deck-text = { $text }
deck-figure = { $name }: { $about }
deck-facts = { "  " }{ $fact ->
        [yes] Yes
        [no] No
       *[sometimes] Sometimes
    }: { $names }.

## What deck check notes about a deck that can be played

deck-skipped-sheet = Skipped the sheet “{ $name }”: a deck is one sheet, and I read “{ $read }”.
deck-skipped-row =
    Skipped row { $row } (“{ $text }”): { $why ->
        [above] it stands above the header
        [header] it repeats the header
        [total] it sums up the others
       *[alone] it has no answers
    }.
deck-skipped-column =
    Skipped column { $column } (“{ $text }”): { $why ->
        [empty] it is empty
        [serial] it numbers the rows
        [numbers] its numbers are no small counts of a thing
        [different] it has too many different words
        [same] it is the same for every figure
        [unclear] its words are not yes or no
        [unheaded] it has no heading
       *[text] it holds notes
    }.
deck-skipped-question = Skipped a question: in { $place }, { $cause }
deck-language-note = This deck seems to be in { LANGUAGE($language) }. To play it in that language, add --lang { $language }.
deck-twins = No question tells “{ $text }” from “{ $twin }”, so players will have to guess between them.

## voicegame deck new

deck-written = I wrote { $file }. Put your own figures and questions in place of the pets, then check it with “voicegame deck check”.
deck-new-ending = I can't write { $file }: the name of a workbook ends in .xlsx.
deck-new-exists = { $file } is there already, so choose another name.
deck-new-unwritable = I can't write { $file } ({ $why }).

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = I can't use the deck { $file }: { $problem }

csv-missing = there is no such file.
csv-folder = it is a folder, not a spreadsheet.
csv-unreadable = it can't be read. Close it in other programs, and check that you may open it.
csv-too-big = it is larger than { $megabytes } MB.
csv-too-full = it has over { $most } filled cells, far more figures or questions than a deck can hold.
csv-not-text = it is neither a workbook nor text that I can read, so save it as xlsx.
csv-open-quote = in row { $row } (“{ $text }”), a quote (") opens a cell and is not closed; remove it, or add one at the cell's end.
csv-endless-cell = a cell in row { $row } never ends; look for a quote (") that is not closed.
workbook-unreadable = it is damaged, locked with a password or no spreadsheet; save it again as xlsx.
workbook-too-big = it unpacks to more than { $megabytes } MB of text.
workbook-too-wide = its cells are spread over more than { $most } places; copy the deck into a new workbook.

deck-no-header = I find no header; put a row of headings above the figures, such as “name” and “Can it fly?”.
deck-no-names = no column holds a different name in each row; head the names with “name”.
deck-second-header = row { $row } is a second header, unlike the one in row { $first }; make one table of the two.
deck-sideways = the questions run down the side; put a figure in each row and a question over each column.
deck-other-language = it seems to be in { LANGUAGE($language) }, so add --lang { $language }.
deck-figure-count = a deck needs { $fewest } to { $most } figures, one in each row, and this one has { $count }.
deck-question-count = a deck needs 1 to { $most } questions, and row { $row } has { $count }.

deck-place = row { $row }, column { $column }
deck-fault = in { $place }, { $cause }
deck-no-heading = “{ $text }” stands in a column that has no heading.
deck-no-name = the name is missing.
deck-no-answer = the answer to “{ $question }” is missing; write yes, no or sometimes.
deck-bad-answer = “{ $text }” is no answer to “{ $question }”; write yes, no or sometimes.
deck-too-long = “{ $text }” is longer than { $most } characters.
deck-repeated = “{ $text }” is repeated from { $other }.
deck-reserved = “{ $text }” is already a command or an answer in the game, so use other words.
deck-alike = I would take “{ $text }” for “{ $twin }” in { $other }, so use other words for one of them.
deck-not-understood = I wouldn't understand “{ $text }” when it is spoken, so write it in plain words.
