## The family's decks folder

which-figures-to-play = Welche Figuren: { $decks }?
word-usual-figures = die normalen Figuren
family-deck = { $name }
family-deck-in-full = Figurensatz { $name }
doctor-decks = Eigene Figurensätze für „Was bin ich?“ gehören in { $folder }.

## Photos. Each reason ends the first sentence.

photo-unused = Das Foto „{ $file }“ für { $name } wird nicht verwendet: { $why }
photo-missing = Im Ordner des Figurensatzes gibt es diese Datei nicht.
photo-outside = Es liegt außerhalb des Ordners, in dem der Figurensatz liegt.
photo-forbidden = Ich darf es nicht lesen.
photo-too-big = Es ist größer als { $most } MB.
photo-too-many-pixels = Es hat mehr als { $most } Megapixel.
photo-other-format = Es ist kein JPEG-, HEIC- oder PNG-Bild.
photo-damaged = Die Datei ist beschädigt.

## voicegame deck print

usage-deck-print = Erstellt Karten zum Ausschneiden. DECK ist ein eingebauter Figurensatz, einer aus deinem Ordner oder eine Datei.
usage-deck-print-out = Die PDF-Datei, die geschrieben wird.
usage-deck-print-lang = Die Sprache der Namen.
cards-bad-ending = Der Dateiname muss auf .pdf enden, und „{ $file }“ tut das nicht.
