## The family's decks folder

which-figures-to-play = Which figures: { $decks }?
word-usual-figures = the usual figures
family-deck = { $name }
family-deck-in-full = { $name } deck
doctor-decks = Your own decks for What Am I? go in { $folder }.

## Photos. Each reason ends the first sentence.

photo-unused = The photo “{ $file }” for { $name } is not used: { $why }
photo-missing = there is no such file in the deck's folder.
photo-outside = it is outside the deck's folder.
photo-forbidden = I'm not allowed to read it.
photo-too-big = it is larger than { $most } MB.
photo-too-many-pixels = it has over { $most } megapixels.
photo-other-format = it is not a JPEG, HEIC or PNG image.
photo-damaged = the file is damaged.

## voicegame deck print

usage-deck-print = Make cards to cut out. DECK is a built-in deck, one in your decks folder, or a file.
usage-deck-print-out = The PDF to write.
usage-deck-print-lang = The language of the names.
cards-bad-ending = The file's name must end in .pdf, and “{ $file }” does not.
