forms:
  space_the: space.the
  sheet_the: sheet.the
  player_object: player.object

rules:
  take: ik neem | ik kies | ik wil [graag] | ik pak | ik doe | ik kleur | doe [maar] | neem | maak | kleur | mag ik | geef [mij] [maar]
  paint: kleuren | maken | nemen | doen | hebben | graag | inkleuren
  my: de | het | die | dat | mijn
  # The recogniser expects the right article, from space_the. Any other is understood too.
  a_space: <my> {space}
  in_color: <a_space> [in [het]|met] {color} | {space} in [het] {color}
  color_first: "[<de>|een] {color} [(op|voor) <my>] {space}"
  sheet: kleurplaat | blad | bord | tekening
  of_player: (van|bij|voor) ({player_object:player}|{player})
  rolled: ik heb | we hebben | ik gooi | ik gooide | het is | dat is
  a_number: "[een|de] [nummer|getal|cijfer] {number}"
  the_number: ((een|de) [nummer|getal|cijfer]|nummer|getal|cijfer) {number}
  # "En een drie" is one die, not a one and a three.
  first_of_two: "[en een|een] {number}"
  what_color: welke kleur (heeft|hebben|is|zijn) | wat voor kleur (heeft|hebben|is|zijn)
  save: bewaren | opslaan | houden | printen | afdrukken | uitprinten
  do_save: bewaar | print | sla | druk
  artwork: kleurplaat | kleurplaten | tekening | tekeningen | plaatje
  crayons: kleurpotloden | potloden | stiften | viltstiften | krijtjes | kleurtjes | papier | wasco | waskrijtjes
  real: echte | eigen | onze eigen | mijn eigen
  field: het vakje | de vakjes
  how_many_left: wat moet ik nog | hoeveel [vakjes] (moet|heb) ik [er] nog [over]
  what_fits: wat past [er] | welke vakjes (passen|kunnen)
  describe_it: mijn kleurplaat | beschrijf (de|het) <sheet> | hoe ziet (de|het|{owner:player}) <sheet> eruit
  am_i_ahead: wie wint er | (win ik|sta ik voor) | wie heeft [er] gewonnen

answers:
  roll: |
    [<mag>] [<nog_eens>] (gooien|dobbelen|rollen|werpen|smijten)
    [ik] (gooi|dobbel|rol) [maar|de dobbelstenen]
    [ik ben] [er] klaar [voor]
  pick: |
    [<take>] [de kleur] {color} [<paint>]
    [<take>] [<de>|een] {color} [kleur|kleurtje|potlood] [<paint>]
    [<take>] [een|de] [nummer|getal|cijfer] {number} [<paint>]
    [<take>] [de|een] {color} [en|op|voor|met] [een|de] [nummer|getal|cijfer] {number} [<paint>]
    [<take>] [een|de] [nummer|getal|cijfer] {number} (en|in [het]|met) {color} [<paint>]
    [<take>] {above_one:number} {color} [<paint>]
    [<take>] <the_number> {color} [<paint>]
    [<take>] {space_the:space} [<paint>]
    [<take>] <a_space> [<paint>]
    [<take>] {space_the:space} in het {color} [<paint>]
    [<take>] <in_color> [<paint>]
    [<take>] <color_first> [<paint>]
    <a_space> (moet|wordt|mag) {color} [zijn|worden]
  lone-space: |
    {space}
  any: |
    kies jij [maar]
    jij mag kiezen
    [het|dat] maakt [me|mij] (niet|niets) uit
    [ik] weet [ik|het] niet
    geen idee
  dice: |
    [<rolled>] [een] {face:first} [en] [een] {face:second} [en] [een] {number} [gegooid]
    <rolled> <a_number> [en] [een] {face:first} [en] [een] {face:second} [gegooid]
    [<rolled>] [een|het getal is] {number} en [een] {face:first} [en] [een] {face:second} [gegooid]
    [<rolled>] (twee keer|dubbel) {face:first} [en] [een] {number} [gegooid]
  dice-pair: |
    [<rolled>] [een] {face:first} [en] [een] {face:second} <first_of_two> [en] [een] {number:other} [gegooid]
  another: |
    [<mag>] [een] (nieuwe|andere) kleurplaat [nemen|doen|beginnen]
    een (nieuwe|andere)
    nog een (kleurplaat|tekening)
  picture: |
    [<take>] [<de>] {sheet} [<paint>]
    {sheet_the:sheet}
  done: |
    [ik ben|we zijn|het is|hij is|allemaal] [al|helemaal] klaar [met kleuren]
    [het is|hij is] (af|gedaan|gelukt)
    ik heb (het|hem) (af|gedaan|gekleurd)
  name: |
    [ik ben|ik heet] [de] {name}
  skip-copying: |
    [dat] overslaan
    (sla [dat] [maar] over|dat hebben we al|dat heb ik al)

commands:
  board: |
    [lees|beschrijf|hoe is|wat staat er op] {owner:player} <sheet> [voor]
    [lees|beschrijf|hoe is|wat staat er op] mijn <sheet> [voor]
    mijn (kleurplaat|bord)
    [lees|beschrijf] (de|het) <sheet> <of_player> [voor]
    hoe ver (is|ben) [de] {player}
    <describe_it>
  left: |
    wat moet ik nog [kleuren]
    wat is [er] nog (over|wit)
    wat moet {player} nog [kleuren]
    <how_many_left>
  needs: |
    welke (getallen|cijfers|nummers) heb ik [nog] nodig
    wat heb ik [nog] nodig
    (wat|welke getallen) (heeft|heb) [de] {player} [nog] nodig
  can-color: |
    wat (kan|mag) ik (kleuren|kiezen|nemen)
    <what_fits>
  color-of: |
    <what_color> {space_the:space}
    <what_color> <a_space> [<of_player>]
    <what_color> {owner:player} {space}
  touches: |
    wat (is|ligt|zit|staat) [er] naast <a_space>
    wat raakt {space_the:space}
  describe: |
    vertel [me|mij] [iets|wat] over <a_space>
  last-dice: |
    wat (heb ik|heb je|heb jij|hebben we) gegooid
    wat (staat er op|waren) de dobbelstenen
    wat was de [laatste] worp
  ahead: |
    wie (staat|ligt) [er] voor
    wie (wint|is er aan het winnen)
    <am_i_ahead>
  auto-dice: |
    gooi [jij] [maar] voor (mij|ons|me)
    [<mag>] voor (mij|ons|me) gooien
    jij (gooit|mag gooien|moet gooien)
  ask-dice: |
    ik wil [weer] zelf gooien
    laat (mij|me) [zelf] gooien
    [gebruik|met] (jouw|je) dobbelstenen
  real-dice: |
    [we hebben|ik heb|we gebruiken|gebruik|met] <real> (dobbelstenen|dobbelsteen|teerlingen) [spelen]
  choose-spaces: |
    ik kies [zelf] <field> [zelf]
    (laat mij|laat me|ik wil) [zelf] <field> [zelf] kiezen
  auto-spaces: |
    jij kiest <field>
    kies jij <field> [maar]
  paper-on: |
    (we hebben|ik heb) [<real>] <crayons>
    [<mag>] (met|op) [<real>|echt] <crayons> [kleuren|spelen]
    papiermodus [aan]
  paper-off: |
    zonder <crayons> [verder|spelen]
    [we hebben|ik heb] geen <crayons> [meer]
    papiermodus uit
  where: |
    waar (is|zit|staat) (het|dat|die|hij)
    ik (vind|zie) (het|hem) niet
    ik kan (het|hem) niet vinden
  save-picture: |
    <do_save> (mijn|de|het|deze|onze|alle) <artwork> [op|af|uit]
    <do_save> {owner:player} <artwork> [op|af|uit]
    <do_save> (de|het) <artwork> <of_player> [op|af|uit]
    [<mag>] [mijn|de|het|deze|onze|alle] <artwork> <save>
    [<mag>] (de|het) <artwork> <of_player> <save>
    [<mag>] [hem|het|dit] (bewaren|opslaan)
    bewaar mijn {sheet:drawn}
  save-sheet: |
    [<mag>|<do_save>|maak] [een] (lege kleurplaat|leeg blad) [<save>|af]
    [<mag>|<do_save>|maak] [een] lege kleurplaat (van|met) [<de>] {sheet} [<save>]
    print een (kleurplaat|blad)
  join: |
    er wil [nog] iemand (meedoen|meespelen)
    iemand wil [ook] (meedoen|meespelen)
    mag ik [ook] (meedoen|meespelen)
    [nog] een speler erbij
  leave: |
    {person:player} (stopt [ermee]|moet weg|gaat weg|moet gaan|doet niet meer mee|speelt niet meer mee)
    (er stopt iemand|iemand stopt [ermee])
    speel [maar] zonder mij [verder]
    [we spelen] [verder] zonder {person:player} [verder]
  back: |
    {person:player} is (terug|er weer)
    er is iemand terug
  skip-turn: |
    sla {person:player} over
    {person:player} (overslaan|slaat een beurt over)
    [een|deze|mijn] beurt overslaan
    ik (pas|sla een beurt over)
  goal: |
    [we spelen|speel] {goal}
  level: |
    speel {level}

lists:
  # "Een rode" names no number.
  above_one:
    2: twee
    3: drie
    4: vier
    5: vijf
    6: zes
  goal:
    team: als team | als een team | allemaal tegen jou | samen tegen jou | in een ploeg
    all: tot iedereen klaar is | zonder winnaar | geen wedstrijd
    race: ieder voor zich | elk voor zich | een wedstrijd
  # Colors that children ask for, but that are not in the game.
  shade:
    any: roze | roos | oranje | zwart | wit | bruin | grijs | goud | gouden | zilver | zilveren | turquoise | beige | magenta | glitter
  color:
    purple: lila | violet | purper | mauve
  face:
    purple: lila | violet | purper | mauve
    star: sterretje | sterren | joker
  sheet:
    house: huisje
    balloons: ballon | ballons | luchtballonnen
    flowers: bloem | bloemetjes
  space:
    smoke: rook | rookwolk
    chimney: schouw
    kitten: poes | kat | katje
    wall: gevel
    attic: zolderraam | zolderraampje | dakraam
    windows: raam | raampjes | vensters
    footpath: pad | paadje
    door: deur
    bush: bosje | struikje
    pond: vijver
    duckling: eend | eendje | kuiken | kuikentje
    cloud: wolkje
    flag: vlaggetje
    face: gezicht | smiley
    ribbon: lint | strikje
    teddy: beer | beertje | teddy | knuffelbeer
    basket: mandje
    diamonds: ruiten | diamanten
    dots: stippen | stipjes | bollen
    piglet: varken | varkentje | big
    teacup: kopje | theekop
    sailboat: boot | bootje | schip
    lollipop: lollie | lekstok
    drum: trom
    fish: vis
    candle: kaars
    snowman: sneeuwman
    envelope: brief | enveloppe
    cupcake: cakeje | taartje | gebakje | muffin
    ladybug: kever | kevertje
    acorn: eikel
    carrot: worteltje
    raindrop: druppel
    feather: veer | pluim | pluimpje
    mushroom: paddestoel
