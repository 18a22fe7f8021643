## The family's decks folder

which-figures-to-play = Quels personnages : { $decks } ?
word-usual-figures = les personnages habituels
family-deck = { $name }
family-deck-in-full = paquet { $name }
doctor-decks = Tes propres paquets pour Que suis-je vont dans { $folder }.

## Photos. Each reason ends the first sentence.

photo-unused = La photo « { $file } » pour { $name } n'est pas utilisée : { $why }
photo-missing = ce fichier n'existe pas dans le dossier du paquet.
photo-outside = elle est en dehors du dossier du paquet.
photo-forbidden = je n'ai pas le droit de la lire.
photo-too-big = elle dépasse { $most } Mo.
photo-too-many-pixels = elle dépasse { $most } mégapixels.
photo-other-format = ce n'est pas une image JPEG, HEIC ou PNG.
photo-damaged = le fichier est abîmé.

## voicegame deck print

usage-deck-print = Crée des cartes à découper. DECK est un paquet fourni, un paquet de ton dossier, ou un fichier.
usage-deck-print-out = Le fichier PDF à écrire.
usage-deck-print-lang = La langue des noms.
cards-bad-ending = Le nom du fichier doit finir par .pdf, et ce n'est pas le cas de « { $file } ».
