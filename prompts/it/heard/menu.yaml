rules:
  giocare: giochiamo | gioco | gioca | giocare | <voglio> [giocare|fare|colorare] | facciamo | [io] (scelgo|prendo)
  giocatori: giocatori | persone | bambini | bambine | giocatrici
  siamo: siamo | [noi] siamo [in] | [giochiamo] in
  scegli_tu: scegli tu | (scegli|decidi|fai) (tu|te) | come vuoi [tu] | [per me] è (uguale|lo stesso) | fa lo stesso
    | uno qualsiasi | uno a caso | non [lo] so | boh
  in_famiglia: in tanti | [<giocare>] (con|io e) <parente> [e <parente>]
  parente: la mamma | [<il>] [mio|mia] (mamma|papà|babbo|nonna|nonno|fratello|sorella|fratellino|sorellina|amico|amica)

answers:
  game: |
    [<giocare>] [<al>|<il>] {game}
  about-game: |
    (<cosa> è|spiegami|come si gioca a|come funziona) {game}
    {game} <cosa> è
  any: |
    <scegli_tu>
  hello: |
    (ciao|salve|buongiorno|buonasera) [a te|computer]
  wake: |
    giochiamo
    voglio giocare
  with-you: |
    [<giocare>] (con|contro|contro di) (te|me|il computer)
    (io e te|insieme|noi due)
    [<giocare>] col computer
  alone: |
    [<giocare>] per conto mio
    [<giocare>] [io] da (solo|sola)
    [<giocare>] solo io
  usual: |
    [<giocare>] una partita normale
    [<giocare>] [una|la|il|quella|quello] [partita|gioco] (normale|solita|solito)
    [facciamo|<voglio>] [una|la|quella] [partita] grande
    come (al solito|sempre)
    [<giocare>] [con] [<il>|<al>] {deck}
  little: |
    [<giocare>] una partita piccola
    [<giocare>] [una|la|un|il|quella|quello] [partita|gioco] (piccola|piccolo)
    [<giocare>] una (partitina|piccola partita)
  guesser: |
    [indovino|indovini|indoviniamo] [solo] {guesser}
    [solo] {guesser} (indovino|indovini)
  more-people: |
    [<giocare>] [una [partita]|quella] con (altre|più) persone
    [<giocare>] [con] (più|altri) <giocatori>
    [<giocare>] con (gli amici|i miei amici|la mia famiglia|altri)
    <in_famiglia>
  people: |
    [<giocare>] [con|<siamo>] {number} <giocatori>
  computers: |
    [<giocare>] [sì] [con|contro] {number} computer
  count: |
    [<siamo>] {number} [<giocatori>]
  name: |
    [io] [sono|voglio essere|voglio|scelgo|faccio|è] [<il>|<un>] {name}
  picture: |
    [<giocare>] [<il>|<un>] {sheet}
    {sheet_the:sheet}
    [<giocare>] [<il>|<un>|quello] [disegno] {variant}
    [<giocare>] [<il>|<un>] {sheet} {variant}
    [<giocare>] [<il>|<un>] {sheet} [{variant}] {length}

lists:
  deck:
    default: soliti personaggi | soliti | personaggi normali
    animals: animali | animale
    home: cose di casa | oggetti di casa | oggetti
    mixed: tutti i personaggi | tutto
    farm: fattoria | animali della fattoria | animali domestici
    people: facce | volti
    big: gioco grande | sessanta personaggi
  company:
    with-you: con te | contro di te | contro te | con il computer | contro il computer | col computer
    alone: per conto mio | da solo | da sola | solo io
  guesser:
    people: io | me
    computer: tu | te | il computer
    both: tutti e due | tutte e due | entrambi | tutti due | a turno | uno alla volta
  game:
    what-am-i: cosa sono | chi sono | indovinelli | indovinare | indovina chi | primo
    color-it: colorare | colori | disegni | secondo
  sheet:
    house: casa | casetta
    balloons: mongolfiere | mongolfiera | palloncini | palloni
    rainbow: arcobaleno
    flowers: fiori | fiore | fiorellini
  sheet_the:
    house: la casa
    balloons: le mongolfiere
    rainbow: l'arcobaleno
    flowers: i fiori
  variant:
    1: facile | facili
    2: difficile | difficili
  length:
    quick: veloce | veloci
    full: intero | intera | interi | intere
