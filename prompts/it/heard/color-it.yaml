forms:
  space_the: space.the
  space_of: space.of
  sheet_the: sheet.the
  owner_f: owner.f
  owner_mp: owner.mp
  owner_fp: owner.fp
  owner_picture: owner.picture
  player_indirect: player.indirect

rules:
  scelgo: voglio | [io] (voglio|vorrei|scelgo|prendo|coloro|faccio|metto|uso) | (voglio|vorrei) (colorare|fare|usare)
    | colora | coloralo | colorala | metti | fai | fallo | falla | usa | facciamo | coloriamo | mettiamo | prendiamo
  mio: la | <il> [mio|mia|miei|mie]
  di: di | il | in | col | con il | [il|di] colore | quello
  numero: il | l' | [il] numero | un
  su: e | con | per | su | sul | sull' | sulla | sullo | sui | sugli | sulle | <al>
  spazio: "{space_the:space} | <mio> {space}"
  dello_spazio: "{space_of:space} | <del> [mio|mia|miei|mie] {space}"
  suo_spazio: "il {owner:player} {space} | <il> ({owner:player}|{owner_f:player}|{owner_mp:player}|{owner_fp:player}) {space} | <il> {space} {owner:player}"
  uscito: ho | (ho|abbiamo) [fatto|tirato] | [mi] (è uscito|è uscita|sono usciti|è venuto) | c'è
  un_dado: un | una | il | la | l'
  tira: tira | tirare | tiro | tiri | tiriamo | tirali | lancia | lanciare | lancio | lanciamo | lanciali
  che_colore: di che colore è | [di] (che|quale) colore (è|sono)
  numeri: quali numeri | (che|quale|quali) (numero|numeri) | <cosa>
  servono: servono | serve | mancano
  salva: salva | salvare | tieni | tenere | conserva | stampa | stampare
  disegno: disegno | disegni
  pastelli: pastelli | [i|le|la|il] (pastelli|matite|pennarelli|carta|matite colorate|colori veri|foglio di carta)
  da_stampare: da stampare | bianco | vuoto | da colorare
  finito: ho finito | (ho|abbiamo|è) (finito|fatto) [di colorare|tutto] | l'ho (fatto|fatta|colorato|colorata|finito) | pronto
    | pronta | ecco fatto | finita | prossimo
  quanti: quanto mi manca | quanto manca | quanti [spazi] [mi|me ne|ne] (mancano|restano)
  quali_spazi: che cosa si può colorare | quali spazi [posso colorare] | dove posso (colorare|metterlo)
  descrivi: il mio disegno | (descrivi|descrivimi|com'è) il disegno | mio disegno
  chi_vince: chi vince | sto vincendo [io] | chi ha vinto | chi è (in vantaggio|avanti|primo)

answers:
  roll: |
    [<voglio>] <tira> [i dadi|il dado|ancora|di nuovo]
    (vai|via|lancia)
    [sono|siamo] (pronto|pronta|pronti|prontissimo|prontissima|prontissimi)
  pick: |
    [<scelgo>] [<di>] {color}
    [<scelgo>] [<numero>] {number}
    [<scelgo>] [<di>] {color} [<su>] [<numero>] {number}
    [<scelgo>] [<numero>] {number} [e] [<di>] {color}
    [<scelgo>] <spazio>
    [<scelgo>] <spazio> di {color}
    [<scelgo>] [<mio>] {space} [<di>] {color}
    [<scelgo>] [<di>] {color} [<su>] [<mio>] {space}
  lone-space: |
    {space}
  any: |
    scegli tu [per me]
    (decidi|fai) tu
    (come vuoi|è uguale|fa lo stesso)
    [uno] (qualsiasi|qualunque) [colore|spazio|numero]
    non [lo] so
  dice: |
    [<uscito>] [<un_dado>] {face:first} [e] [<un_dado>] {face:second} [e] [<numero>] {number}
    <uscito> [<numero>] {number} [e] [<un_dado>] {face:first} [e] [<un_dado>] {face:second}
    [<uscito>] (doppio|doppia|due|due volte) {face:first} [e] [<numero>] {number}
  dice-pair: |
    [<uscito>] [<un_dado>] {face:first} [e] [<un_dado>] {face:second} [e] [<numero>] {number} [e] [<numero>] {number:other}
  another: |
    [<voglio>] [fare|colorare|facciamo|coloriamo|cominciamo] un (altro|nuovo) disegno
    (altro disegno|un altro)
  picture: |
    [<scelgo>] [<il>|<un>] {sheet}
    {sheet_the:sheet}
  done: |
    (fatto|finito)
    <finito>
  name: |
    [io] [sono|è] [<il>|<un>] {name}
  skip-copying: |
    (salta|saltiamo)
    (abbiamo|ho) già ricopiato [tutto]

commands:
  board: |
    [<dimmi>|descrivi|descrivimi] {owner_picture:player}
    [<dimmi>|descrivi|descrivimi] il mio (disegno|tabellone|foglio)
    (a che punto è|come va) {player}
    a che punto sono
    <descrivi>
  left: |
    <cosa> (manca|resta|rimane) [ancora] [da colorare]
    <cosa> {player_indirect:player} (manca|resta|rimane) [ancora] [da colorare]
    <cosa> (manca|resta|rimane) {player_indirect:player}
    <quanti>
  needs: |
    <numeri> mi <servono> [ancora]
    <numeri> {player_indirect:player} <servono> [ancora]
    <numeri> <servono> [ancora] {player_indirect:player}
  can-color: |
    <cosa> posso colorare
    <quali_spazi>
  color-of: |
    <che_colore> <spazio>
    <che_colore> <suo_spazio>
    <spazio> <che_colore>
  touches: |
    <cosa> tocca <spazio>
    <cosa> (c'è|è|sta) (vicino|accanto) <al> {space}
  describe: |
    parlami <dello_spazio>
    (descrivi|descrivimi) <spazio>
  last-dice: |
    <cosa> (è|era) uscito
    <cosa> (dicono|dicevano) i dadi
    <cosa> (ho|hai) tirato
  ahead: |
    chi (sta vincendo|è in testa)
    <chi_vince>
  auto-dice: |
    [<voglio>] <tira> [tu] [i dadi] per (me|noi)
    tira sempre tu
    (tira|tirali|lancia) tu [i dadi]
  ask-dice: |
    (fammi|lasciami) tirare [i dadi]
    voglio tirare io
    (usa|usiamo|con) i tuoi dadi
  real-dice: |
    [abbiamo|ho|usiamo|uso|con|giochiamo con] [i|dei] dadi veri
    abbiamo i dadi veri
    (usiamo|uso|giochiamo con|abbiamo|ho) i (nostri|miei) dadi
  choose-spaces: |
    (scelgo io|fammi scegliere|voglio scegliere) [io] (lo spazio|gli spazi)
  auto-spaces: |
    scegli tu (lo spazio|gli spazi)
  paper-on: |
    (abbiamo|ho|usiamo|uso) [dei|delle] <pastelli> [veri]
    abbiamo i pastelli
    [giochiamo|coloriamo|<voglio> (giocare|colorare)] (con|su|sulla) <pastelli> [veri]
    modalità carta
  paper-off: |
    [giochiamo|continuiamo] senza <pastelli>
    (basta|niente) [più|con] <pastelli>
    non (abbiamo|ho) [più] <pastelli>
  where: |
    dov'è
    dove (sta|si trova|sono)
    non (lo|la|li|le) trovo
  save-picture: |
    [<voglio>] <salva> il mio <disegno>
    [<voglio>] <salva> (il|questo|il nostro|i nostri|i|tutti i) <disegno>
    [<voglio>] <salva> {owner_picture:player}
    (salva|salvalo|stampalo|tienilo)
    [<voglio>] <salva> <mio> {sheet:drawn}
  save-sheet: |
    [<voglio>|mi serve|ci serve] [<salva>] [un|il] foglio <da_stampare>
    [<voglio>] [<salva>] [<il>] {sheet} da stampare
    [<voglio>] (stampa|stampare) (un|il) foglio
  join: |
    qualcuno vuole giocare
    [anche] qualcun altro vuole giocare
    (posso|voglio) giocare anch'io
    aggiungi un giocatore
  leave: |
    {person:player} (va via|se ne va|deve andare|non gioca più)
    qualcuno (va via|se ne va)
    continuate senza di me
    continuiamo senza {person:player}
  back: |
    {person:player} è (di nuovo qui|tornato|tornata)
    è (tornato|tornata) {person:player}
    è tornato qualcuno
  skip-turn: |
    {person:player} salta (il|questo) turno
    salta {person:player}
    (salto|passo) [il|il mio|questo] turno
    [io] passo
  goal: |
    [giochiamo|facciamo] {goal}
  level: |
    [gioca] [a|al] livello {level}
    gioca {level}

lists:
  goal:
    team: in squadra | a squadre | tutti contro di te
    all: senza vincitore | finché tutti hanno finito | senza gara
    race: ognuno per sé | a gara | tutti contro tutti
  # Colors that children ask for, but that are not in the game.
  shade:
    any: rosa | arancione | arancio | nero | bianco | marrone | grigio | oro | dorato | argento | argentato | turchese
      | beige | fucsia | magenta | bordeaux
  color:
    red: losso
    yellow: giallino
    green: velde
    blue: azzurro | azzurra
    purple: violetto | lilla
  face:
    blue: azzurro
    purple: violetto | lilla
    star: stelle | stellina | stelletta | jolly
  sheet:
    house: casetta
    balloons: mongolfiera | palloncini | palloni
    flowers: fiore
  space:
    chimney: comignolo
    wall: muro | facciata
    attic: solaio | mansarda | abbaino | sottotetto
    windows: finestra
    duckling: papera | anatroccolo | anatra | paperotto
    kitten: gatto | micio | micino
    footpath: vialetto | stradina | strada
    pond: stagno | lago
    bush: siepe
    flag: bandierina
    cloud: nuvoletta
    zigzag: zig zag
    face: faccia | sorriso | smile
    ribbon: fiocco
    dots: pois | puntini | palline
    diamonds: rombo | diamanti
    piglet: maiale | porcellino
    teddy: orsacchiotto | orso
    basket: cesto | cesta
    teacup: tazzina
    sailboat: barca | barca a vela
    envelope: lettera
    cupcake: tortina | cupcake | muffin
    fish: pesciolino
    candle: candelina
    snowman: pupazzo
    raindrop: gocciolina | goccia di pioggia | goccia d'acqua
    snail: chiocciola | lumachina
    cherries: ciliegia | ciliege
    mushroom: funghetto
    spider: ragnetto
