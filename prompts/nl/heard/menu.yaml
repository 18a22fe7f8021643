rules:
  want: ik wil [graag] | speel | we willen | laten we | we spelen | we gaan | zullen we | mag ik | ik kies | ik neem | doe [maar]
  play: spelen | doen | kleuren
  people: mensen | spelers | kinderen | personen | kindjes
  article: de | het | een | die | dat
  named: ik ben | ik heet | ik wil | ik kies | ik neem | dat is | dat was
  you_pick: kies jij [maar] | jij mag kiezen | [het|dat] maakt [me|mij] (niet|niets) uit | [het] is [me|mij] (gelijk|eender)
    | [ik] weet [ik|het] niet | geen idee | verras me
  with_family: meer mensen | [<want>] (met|ik en) <relative> [en <relative>] [<play>]
  relative: mama | [mijn|ons|onze] (mama|papa|moeder|vader|oma|opa|broer|broertje|zus|zusje|vriend|vriendin|vriendje|vriendinnetje)

answers:
  game: |
    [<want>] [het spel|het] {game} [<play>]
  about-game: |
    (wat is|vertel over|hoe gaat|hoe speel je) [het spel] {game}
  any: |
    <you_pick>
  hello: |
    (hallo|hoi|goedemorgen|goedemiddag|goeiedag) [daar|computer]
  wake: |
    we gaan [een spelletje] spelen
    (laten we|zullen we|ik wil) [een spelletje] spelen
  with-you: |
    [<want>] [samen] (met|tegen) jou [<play>]
    [<want>] ((met|tegen) (mij|je|u|de computer)|samen) [<play>]
    (jij en ik|wij samen|computer)
  alone: |
    [<want>] [helemaal] (alleen|in mijn eentje) [<play>]
    (alleen ik|ik alleen)
  usual: |
    het gewone spel
    [<want>] [<article>] ((gewone|gewoon|normale|normaal) [spel]|grote) [<play>]
    [<want>] [met] [<article>] {deck} [<play>]
  little: |
    een kleintje
    [<want>] [<article>] (klein|kleine|kleintje) [spel|spelletje] [<play>]
  guesser: |
    [alleen] {guesser} [raad|raadt|raden|mag raden|moet raden|wil raden|ga raden|gaat raden]
  more-people: |
    [<want>] [een spel] [met] meer <people> [<play>]
    [<want>] met (meer|meerdere|vrienden|vriendjes|mijn familie|het gezin) [<play>]
    <with_family>
  people: |
    [<want>|we zijn|wij zijn] [met] {number} <people> [<play>]
    [<want>|we zijn|wij zijn] met [z'n|ons] {group:number} [<play>]
  computers: |
    [<want>] [ja] [met|tegen] {number} computer[s] [<play>]
  count: |
    [we zijn|wij zijn] [met] {number} [<people>]
    [we zijn|wij zijn] met [z'n|ons] {group:number}
  name: |
    [<named>] [<article>] {name} [zijn|heten]
  picture: |
    [<want>] [<article>] {sheet} [<play>]
    [<want>] [<article>] {variant} [kleurplaat] [<play>]
    [<want>] [<article>] {variant} {sheet} [<play>]
    [<want>] [<article>] {length} [{variant}] {sheet} [<play>]
    {sheet} {length}

lists:
  deck:
    default: gewone figuren | normale figuren
    animals: dieren | beesten | diertjes
    home: dingen in huis | spullen in huis | spullen
    mixed: alle figuren | alles
    farm: boerderijdieren | huisdieren | boerderij
    people: gezichten | gezichtjes
    big: grote spel | groot spel | zestig figuren
  company:
    with-you: met jou | tegen jou | met de computer | tegen de computer
    alone: alleen | in mijn eentje
  guesser:
    people: ik | ikke | mij
    computer: jij | de computer
    both: allebei | wij allebei | alle twee | wij tweeën | om de beurt | om beurten | beide
  group:
    2: tweeën | tweetjes
    3: drieën | drietjes
    4: vieren | viertjes
  game:
    what-am-i: wie ben ik | raden | raadspel | raadspelletje | eerste | de eerste
    color-it: kleuren | inkleuren | kleurspel | kleurspelletje | kleurenspel | tweede | de tweede
  name:
    Squirrel: eekhoorntje
    Panda: pandabeer
    Tiger: tijgertje
  sheet:
    house: huis | huisje
    balloons: ballonnen | ballon | ballons | luchtballonnen | luchtballon
    rainbow: regenboog
    flowers: bloemen | bloem | bloemetjes
  variant:
    1: makkelijke | makkelijk | gemakkelijk[e]
    2: moeilijke | moeilijk | lastig[e]
  length:
    quick: korte | kort | snelle
    full: hele | lange | lang
