## voicegame deck check

usage-deck-group = Work with home-made decks for What Am I?
usage-deck-check = Check a deck that was saved as CSV, and print its figures and facts.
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

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = I can't use the deck { $file }: { $problem }

csv-missing = there is no such file.
csv-folder = it is a folder, not a CSV file.
csv-unreadable = it can't be read ({ $why }).
csv-too-big = it is larger than 1 MB.
csv-too-full = it has over { $most } filled cells, far more figures or questions than a deck can hold.
csv-workbook = it is a workbook, so save it as CSV first.
csv-not-text = it isn't text that I can read, so save it as CSV in UTF-8.

deck-no-header = no row has a column headed “name”.
deck-figure-count = a deck needs { $fewest } to { $most } figures, one in each row, and this one has { $count }.
deck-question-count = a deck needs 1 to { $most } columns headed by a question, and row { $row } has { $count }.

deck-place = row { $row }, column { $column }
deck-fault = in { $place }, { $cause }
deck-no-heading = “{ $text }” stands in a column that has no heading.
deck-no-name = the name is missing.
deck-no-answer = the answer to “{ $question }” is missing; write yes, no or sometimes.
deck-bad-answer = “{ $text }” is no answer to “{ $question }”; write yes, no or sometimes.
deck-too-long = “{ $text }” is longer than { $most } characters.
deck-repeated = “{ $text }” is repeated from { $other }.
deck-twins = no question tells “{ $text }” from “{ $twin }” in { $other }; add one with yes for one of them and no for the other.
deck-reserved = “{ $text }” is already a command or an answer in the game, so use other words.
deck-alike = I would take “{ $text }” for “{ $twin }” in { $other }, so use other words for one of them.
deck-not-understood = I wouldn't understand “{ $text }” when it is spoken, so write it in plain words.
