forms:
  figure_the: figure.the
  absent_the: absent.the
  figure_a: figure.a
  figure_of: figure.of
  owner_board: owner.board
  player_indirect: player.indirect

rules:
  gioca_con: gioca con | (giocare|giochiamo) con | usa | usiamo | usare | (passa|passiamo) <al>
  parlami: parlami | parlarmi | parlare | parlaci | raccontami | dimmi (qualcosa|di più)
  descrivi: descrivi | descrivimi | descrivere | descrivermi | (<cosa>|chi|come) (è|sono) | com'è (fatto|fatta)
  il_personaggio: "{figure_the:figure} | [<il>|<un>] {figure}"
  del_personaggio: "{figure_of:figure} | (<del>|di <un>|su|sul|sulla|sullo|sull'|sulle) {figure}"
  il_mio: il mio | il mio (personaggio|segreto) | chi (sono|ero|avevo scelto) | <cosa> (sono|avevo scelto|ho scelto)

answers:
  ready: |
    [sono|siamo] (pronto|pronta|pronti|pronte|prontissimo|prontissima)
    (ho|abbiamo) (scelto|finito|fatto)
    (l'ho scelto|ne ho scelto uno|scelto)
    (fatto|finito|ecco fatto)
  window: |
    {verb} [la finestra] [<il>|<del>] {figure} [[e] [<il>] {figure:second} [[e] [<il>] {figure:third} [[e] [<il>] {figure:fourth}]]]
  names: |
    [<il>] {figure} [[e] [<il>] {figure:second} [[e] [<il>] {figure:third} [[e] [<il>] {figure:fourth}]]]

commands:
  board: |
    [<dimmi>] il (mio|nostro) tabellone
    chi (è rimasto|resta|rimane)
    <cosa> (è rimasto|resta|rimane)
    quali (sono rimasti|restano|rimangono)
    [<dimmi>] {owner_board:player}
    chi {player_indirect:player} (resta|rimane|è rimasto)
    chi (resta|rimane|è rimasto) {player_indirect:player}
  asked: |
    <cosa> (ho|abbiamo) [già] chiesto [finora]
    che domande ho [già] fatto
    <cosa> (so|sappiamo) [già|finora]
  level: |
    [gioca] [a|al] livello {level}
    gioca {level}
  change: |
    [<voglio>] [gioca|giocare|giochiamo|facciamo|fare] [al|il] {big:deck}
    [<voglio>] <gioca_con> [<il>] {deck}
    [<voglio>] [<gioca_con>] [un|il] tabellone {size}
    (indovino|indovini|indoviniamo) solo {guesser}
    indoviniamo {everyone:guesser}
  describe: |
    [<voglio>] <parlami> <del_personaggio>
    [<voglio>] <descrivi> <il_personaggio>
  figures: |
    [<dimmi>|ripeti|ripetimi|elenca] [tutti] i personaggi
    chi c'è
  forgot: |
    l'ho dimenticato
    [me lo sono|mi sono|ho] (dimenticato|dimenticata|scordato|scordata) [<il_mio>]
    non [mi|me lo|lo] ricordo [più] [<il_mio>]
  score: |
    [<dimmi>] [il] punteggio
    chi (sta vincendo|vince|è in testa)
    [qual è] il mio record
    quante domande ho fatto

# Intents that are matched by their gist. In `as`, * stands for an entry of the list.
# "È il *" is there for the other names below and for home-made figures, which have no article of their own.
questions:
  guess:
    list: figure
    as: è *figure_the | * | è *figure_a | è il *
  ask:
    list: trait
    as: "*"
    open: figure
    examples: traits
  absent:
    list: absent
    as: è *absent_the | * | è il *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: topo | topolino | orso | orsetto | tigre | zebra | panda | lupo | volpe | serpente | delfino | polpo | ape
      | coccinella | lumaca | unicorno | dinosauro | tirannosauro | mostro | fantasma | strega | orco | fata | principessa
      | principe | regina | cavaliere | pirata | ninja | supereroe | spiderman | uomo ragno | batman | superman | elsa
      | Babbo Natale | Peppa Pig | Masha | Bing | Pikachu | Barbie | Minnie | Paperino | Cenerentola | Biancaneve | Befana | Pinocchio | alieno | astronauta | pagliaccio | dottore | pompiere | poliziotto
      | automobile | camion | treno | autobus | trattore | barca | nave | aereo | aeroplano | razzo | moto | monopattino
      | mela | pizza | torta | biscotto | fragola | carota | palla | bambola | ippopotamo | canguro | scoiattolo
      | vampiro
  # Words that the game can explain.
  word:
    secret: segreto
    figure: personaggio
    window: finestra
    guess: indovinare
    mammal: mammifero
    reptile: rettile
    insect: insetto
    vehicle: mezzo di trasporto | veicolo
    machine: macchinario
    propeller: elica
    scales: squame
    alive: vivo | vivente
    metal: metallo
    pretend: immaginario | per finta
    electricity: elettricità | elettrico
  verb:
    close: chiudi | togli | chiudere | togliere | elimina | chiudo | tolgo
    open: apri | rimetti | aprire | riapri | rimettere
  deck:
    default: soliti personaggi | primi personaggi | personaggi di prima
    animals: gli animali | animali
    home: le cose di casa | cose di casa | oggetti di casa | oggetti
    mixed: tutto | tutti i personaggi
    farm: la fattoria | fattoria | animali della fattoria | animali domestici
    people: le facce | facce | volti | persone
    big: sessanta personaggi
  big:
    big: gioco grande
  size:
    small: piccolo
    full: grande
  guesser:
    people: io | noi
    computer: tu
  everyone:
    both: tutti e due | entrambi
  figure: &figures
    cowboy: cow boy | caubòi
    wizard: stregone | maghetto
    snowman: pupazzo | omino di neve | uomo di neve
    mermaid: sirenetta
    robot: robottino | robò
    dragon: draghetto | dragone
    penguin: pinguinetto
    elephant: elefantino
    butterfly: farfallina
    bicycle: bici
    lion: leonessa | leoncino
    monkey: scimmietta | scimpanzé
    rabbit: coniglietto
    horse: cavallino | pony
    owl: civetta | gufetto
    frog: ranocchia | ranocchio | rospo
    shark: pescecane
    crocodile: alligatore
    spider: ragnetto
    chicken: pollo | gallo | gallinella
    whale: balena azzurra | balenottera
    toothbrush: spazzolino da denti
    pillow: guanciale
    fridge: frigo
    television: televisore | tv | tivù | tele
    spoon: cucchiaino
    sofa: sofà
    bathtub: vasca
    scissors: forbice | paio di forbici
    candle: candelina
    teapot: bollitore
    clock: sveglia
    dog: cagnolino | cagnetto
    cat: gattino | micio
    goldfish: pesciolino rosso
    cow: vacca | vitello
    pig: maialino | porcellino | porco
    sheep: pecorella | agnello | agnellino
    goat: capretta | caprone
    duck: papera | paperella | anatroccolo
    donkey: asinello | somaro | ciuco
    jessica: Gessica
  absent: *figures
