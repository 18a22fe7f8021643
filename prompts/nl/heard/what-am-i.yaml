forms:
  figure_the: figure.the
  absent_the: absent.the

rules:
  more: "[en] [<de>] {figure:second} [[en] [<de>] {figure:third} [[en] [<de>] {figure:fourth}]]"
  a_figure: "[<de>|een] {figure}"
  left: over | open | mogelijk
  my_figure: het | mijn figuur | mijn geheim | hem | die van mij | de mijne

answers:
  ready: |
    [ik ben|we zijn] [er] klaar [voor]
    (ik heb|we hebben) er [al] (één|eentje) [gekozen]
    (ik heb|we hebben) gekozen
  window: |
    {verb} [<de>] {figure} [<more>]
    [doe|klap] [<de>] {figure} [<more>] [mag|mogen|moet|moeten|kan|kunnen] {particle:verb}
  names: |
    [<de>] {figure} [<more>]

commands:
  board: |
    [lees|wat staat er op] (mijn|ons) bord [voor]
    wie zijn er nog over
    (wie|wat|welke) (is|zijn|blijft|blijven) [er] [nog] <left>
    [lees|wat staat er op] {owner:player} bord [voor]
    [lees] het bord van {player} [voor]
    wie (heeft|heb) {player} nog [over]
  asked: |
    wat (heb ik|hebben we) [al] gevraagd
    wat (weet ik|weten we) [al|tot nu toe]
  level: |
    speel {level}
  change: |
    [<mag>|speel] [het|een] {big:deck} [spelen|doen]
    (speel met|neem|gebruik) [de] {deck}
    [<mag>] met [de] {deck} spelen
    [<mag>] [een|het] {size} bord
    alleen {guesser} (raad|raadt|raden)
    [wij|we] {everyone:guesser} raden
    (wij|we) raden {everyone:guesser}
  describe: |
    vertel [me|mij] [iets|wat|meer] over {figure_the:figure}
    vertel [me|mij] [iets|wat|meer] over <a_figure>
    (wat is|wie is|beschrijf) <a_figure>
    <mag> [me|mij] [iets|wat|meer] over <a_figure> vertellen
  figures: |
    [noem|zeg] [alle|de] figuren [nog eens|nog een keer] [op]
    welke figuren zijn er
  forgot: |
    ik ben het vergeten
    [ik (ben|heb)] [<my_figure>] vergeten [wat ik ben|wie ik ben]
    ik weet [<my_figure>] niet meer [wat ik ben|wie ik ben]
  score: |
    [wat is|zeg] de (stand|score)
    (stand|score|hoeveel staat het)
    [wat is] mijn record
    hoeveel vragen (heb ik [al] gesteld|waren dat)
    wie (wint [er]|staat [er] voor)

# A home-made figure may have no article, so "is het een *" stands for "is het de hond" too.
questions:
  guess:
    list: figure
    as: is het *figure_the | is het een * | *figure_the | *
  ask:
    list: trait
    as: "*"
    open: figure
    examples: traits
  absent:
    list: absent
    as: is het *absent_the | is het een * | *absent_the | *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: muis | beer | ijsbeer | teddybeer | tijger | zebra | panda | wolf | vos | egel | slang | dolfijn | octopus | inktvis | eenhoorn
      | dinosaurus | dino | t rex | monster | spook | heks | fee | elfje | kabouter | prinses | prins | koning | koningin | ridder
      | piraat | ninja | superheld | spiderman | batman | superman | Elsa | Sinterklaas | kerstman | Nijntje | alien | astronaut
      | clown | dokter | brandweerman | politieman | politieagent | auto | vrachtwagen | trein | bus | tractor | trekker | boot
      | schip | vliegtuig | raket | motorfiets | step | appel | pizza | taart | koekje | ijsje | aardbei | wortel | bal | pop
      | nijlpaard | kangoeroe | eekhoorn | vampier
  # Words that the game can explain.
  word:
    secret: geheim
    figure: figuur
    window: raampje | raam
    guess: raden
    mammal: zoogdier
    reptile: reptiel
    insect: insect
    vehicle: voertuig
    machine: machine
    propeller: propeller
    scales: schubben
    alive: levend
    metal: metaal
    pretend: verzonnen
    electricity: stroom | elektriciteit | elektrisch
  verb:
    close: sluit
    open: open
  particle:
    close: dicht | dichtdoen | sluiten | weg | toe
    open: open | opendoen | openen | weer open
  deck:
    default: gewone figuren | eerste figuren | normale figuren
    animals: dieren | beesten
    home: dingen in huis | spullen in huis | spullen
    mixed: alle figuren | alles
    farm: boerderijdieren | huisdieren | boerderij
    people: gezichten | mensen
    big: zestig figuren
  big:
    big: grote spel | groot spel
  size:
    small: klein | kleine
    full: groot | hele
  guesser:
    people: ik | wij
    computer: jij
  everyone:
    both: allebei
  figure: &figures
    cowboy: koiboi | cow boy
    wizard: magiër | goochelaar
    snowman: sneeuwman | sneeuw pop
    mermaid: meermin | zeemeerminnetje
    dragon: draakje
    penguin: pinguïns | pinquin
    elephant: olifantje
    butterfly: vlindertje
    bicycle: velo | fietsje
    helicopter: heli | helicopter
    lion: leeuwin
    giraffe: giraffe
    monkey: aapje | chimpansee
    rabbit: konijntje | haas
    horse: paardje | pony
    owl: uiltje
    frog: kikkertje | kikvors
    crocodile: alligator
    spider: spinnetje | spinnenkop
    chicken: kippetje | haan | kieken
    whale: blauwe vinvis
    pillow: hoofdkussen | kussentje
    fridge: ijskast | frigo
    television: tv | teevee
    spoon: lepeltje | theelepel
    sofa: zetel | sofa | bankstel
    bathtub: bad | ligbad
    candle: kaarsje
    teapot: theekan
    clock: wekker
    dog: hondje | puppy
    cat: poes | poesje | katje | kater
    goldfish: goud vis
    cow: koetje | kalfje | koeien
    pig: varkentje | biggetje | big
    sheep: schaapje | lammetje
    goat: geitje | bok
    duck: eendje
    donkey: ezeltje
    nicholas: Nicolas
    sebastian: Sebastian
  absent: *figures
