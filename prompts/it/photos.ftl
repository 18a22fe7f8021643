## The family's decks folder

which-figures-to-play = Quali personaggi: { $decks }?
word-usual-figures = i soliti personaggi
family-deck = { $name }
family-deck-in-full = mazzo { $name }
doctor-decks = I tuoi mazzi per Che cosa sono? vanno in { $folder }.

## Photos. Each reason ends the first sentence.

photo-unused = Non uso la foto «{ $file }» per { $name }: { $why }
photo-missing = il file non c'è nella cartella del mazzo.
photo-outside = è fuori dalla cartella del mazzo.
photo-forbidden = non ho il permesso di leggerla.
photo-too-big = supera i { $most } MB.
photo-too-many-pixels = ha più di { $most } megapixel.
photo-other-format = non è un'immagine JPEG, HEIC o PNG.
photo-damaged = il file è danneggiato.

## voicegame deck print

usage-deck-print = Crea le carte da ritagliare. DECK è un mazzo del gioco, uno della tua cartella dei mazzi, o un file.
usage-deck-print-out = Il PDF da creare.
usage-deck-print-lang = La lingua dei nomi.
cards-bad-ending = Il nome del file deve finire in .pdf, e «{ $file }» non finisce così.
