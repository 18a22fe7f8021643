## The family's decks folder

which-figures-to-play = ¿Qué personajes quieres: { $decks }?
word-usual-figures = los personajes de siempre
family-deck = { $name }
family-deck-in-full = baraja { $name }
doctor-decks = Tus propias barajas de Qué soy van en { $folder }.

## Photos. Each reason ends the first sentence.

photo-unused = No uso la foto “{ $file }” de { $name }: { $why }
photo-missing = ese archivo no está en la carpeta de la baraja.
photo-outside = está fuera de la carpeta de la baraja.
photo-forbidden = no tengo permiso para leerla.
photo-too-big = ocupa más de { $most } MB.
photo-too-many-pixels = tiene más de { $most } megapíxeles.
photo-other-format = no es una imagen JPEG, HEIC ni PNG.
photo-damaged = el archivo está dañado.

## voicegame deck print

usage-deck-print = Crea cartas para recortar. DECK es una baraja incluida, una de tu carpeta de barajas o un archivo.
usage-deck-print-out = El archivo PDF que se va a crear.
usage-deck-print-lang = El idioma de los nombres.
cards-bad-ending = El nombre del archivo debe terminar en .pdf, y “{ $file }” no termina así.
