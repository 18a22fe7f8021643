## The family's decks folder

which-figures-to-play = Met welke figuren: { $decks }?
word-usual-figures = de gewone figuren
family-deck = { $name }
family-deck-in-full = kaartenset { $name }
doctor-decks = Je eigen kaartensets voor “Wat ben ik?” horen in { $folder }.

## Photos. Each reason ends the first sentence.

photo-unused = De foto “{ $file }” voor { $name } wordt niet gebruikt: { $why }
photo-missing = dat bestand staat niet in de map van de set.
photo-outside = hij staat buiten de map van de set.
photo-forbidden = ik mag hem niet lezen.
photo-too-big = hij is groter dan { $most } MB.
photo-too-many-pixels = hij heeft meer dan { $most } megapixels.
photo-other-format = het is geen JPEG-, HEIC- of PNG-afbeelding.
photo-damaged = het bestand is beschadigd.

## voicegame deck print

usage-deck-print = Maak kaartjes om uit te knippen. DECK is een ingebouwde set, een set in je map met sets, of een bestand.
usage-deck-print-out = De pdf die wordt geschreven.
usage-deck-print-lang = De taal van de namen.
cards-bad-ending = De bestandsnaam moet op .pdf eindigen, en dat doet “{ $file }” niet.
