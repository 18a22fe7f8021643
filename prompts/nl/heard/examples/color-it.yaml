# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  roll: |
    gooi maar
    gooien
    ik wil gooien
    nu gooien
    gooi de dobbelstenen
    gooi ze maar
    gooi eens voor mij
    wil jij voor me gooien
    je mag gooien
    mag ik gooien
    ik ga gooien
    laat mij gooien
    ikke gooien
    gooien gooien gooien
    nog een keer gooien
    dobbel maar
    dobbelen
    ik wil dobbelen
    we gaan dobbelen
    rol maar
    rollen maar
    rol de dobbelstenen
    laat ze rollen
    laat de stenen maar rollen
    werp maar
    werp de teerlingen
    smijt maar
    smijt ze maar
    schud maar
    schudden en gooien
    hussel ze maar
    rammelen met die dobbelstenen
    doe een worp
    mijn worp graag
    volgende worp
    kom maar met die stenen
    ik ben er klaar voor
    klaar om te gooien
    ik zit klaar
    we zijn zover
    ik sta paraat
    ik ben gereed gooi
    klaar voor de start af
    op uw plaatsen klaar af
    één twee drie gooi
    drie twee één go
    go
    start maar
    hup
    hoppa
    hopsakee
    huppakee gooien
    daar gaat ie
    daar gaan we
    ga je gang gooi
    vooruit gooi
    allee gooi maar
    kom op dan
    toe dan gooi
    laat maar gaan
    vuur maar af
    actie
    duimen en gooien
    op hoop van zegen
    even blazen en gooien
    eens kijken wat ik krijg
    gooi iets goeds
    gooi alsjeblieft een {number}
    ik hoop op {color} gooi maar
    kom op {color} rollen
    ze zegt gooien
    hij wil dobbelen
    gooi maar voor haar
    hij is er klaar voor
    ze zit te popelen gooi maar
    ja gooi
    oké rol ze
    mijn beurt gooien maar
  no@roll: |
    nog niet
    nog niet gooien
    niet gooien
    nee niet dobbelen
    wacht met gooien
    wacht nog even met rollen
    ik ben er nog niet klaar voor
    ik ben nog niet zover
    ik zit nog niet klaar
    nee ik wil niet gooien
    ik wil nog niet
    nog even niet hoor
    nog efkes niet
    zo meteen pas
    straks pas gooien
    ho nog niet beginnen
    hou de dobbelstenen nog even vast
    laat de stenen nog liggen
    rustig ik ben nog niet gereed
    niet zo haastig met die worp
    ik zeg wel wanneer
    pas als ik het zeg
    ik moet eerst goed gaan zitten
    ik zoek mijn blad nog
    eerst mijn potloden pakken
    ik leg mijn stiften nog klaar
    ik wil eerst mijn plaat bekijken
    ik moet me nog even voorbereiden
    ik moet eerst nadenken
    ze is nog niet zover
    hij zit nog niet
    ze wil nog niet gooien
    hij is er nog niet klaar voor
    we zijn nog niet gereed
    nee eerst nog wat anders
    nee niet rollen
    ikke niet gooien
    nog geen worp graag
    bijna maar nog niet gooien
  pick: |
    ik neem {color}
    ik kies {color}
    ik wil {color}
    ik pak {color}
    doe maar {color}
    {color} graag
    {color} alsjeblieft
    geef mij maar {color}
    ik ga voor {color}
    het wordt {color}
    dan maar {color}
    liever {color}
    het liefst {color}
    mag ik {color}
    ik gebruik {color}
    met {color}
    in het {color}
    de {color}
    die {color} daar
    de {color} dobbelsteen
    het {color} potlood
    de {color} stift
    ikke {color}
    {color} {color} {color}
    eh {color} denk ik
    {color} natuurlijk
    alweer {color}
    deze keer {color}
    laten we {color} doen
    {color} lijkt me mooi
    {color} want dat is mijn lievelingskleur
    {color} want die heb ik nog niet
    {color} net als mijn trui
    ik hou van {color}
    {color} is het mooist
    om tactische redenen {color}
    mijn keuze valt op {color}
    awel {color} dan
    pakt maar {color}
    ik zou {color} nemen
    maak het {color}
    kleur het {color}
    van de ster maak ik {color}
    de joker wordt {color}
    ze wil {color}
    hij zegt {color}
    ze heeft {color} gekozen
    hij wijst {color} aan
    ze heeft {color} al in haar hand
    mijn zoon gaat voor {color}
    voor haar {color}
    wij nemen {color}
    niet {color}
    geen {color}
    alles behalve {color}
    als het maar geen {color} is
    ik wil geen {color}
    {color} vind ik lelijk
    bah niet {color}
    niet {color} die andere
    niet weer {color}
    hij wil absoluut geen {color}
    {color} hoef ik niet
    niet {color} maar {color}
    {color} en niet {color}
    liever {color} dan {color}
    {color} in plaats van {color}
    {color} nee wacht {color}
    {color} of nee toch {color}
    ik bedoel {color}
    sorry ik bedoelde {color}
    nee ik zei {color}
    {color} had ik al dus {color}
    ik neem de {number}
    ik kies {number}
    doe maar {number}
    de {number} graag
    nummer {number}
    het getal {number}
    cijfer {number}
    vakje {number}
    het vakje met de {number}
    die met een {number}
    waar {number} in staat
    ik wil een {number}
    ik ga voor de {number}
    {number} want zo oud ben ik
    maak er een {number} van
    ze kiest de {number}
    hij zegt nummer {number}
    niet de {number}
    niet {number} maar {number}
    {number} nee toch {number}
    de andere {number}
    ik neem de {space}
    ik kies het {space}
    ik wil de {space}
    doe het {space} maar
    de {space} graag
    het {space} alsjeblieft
    ik ga de {space} kleuren
    ik wil het {space} inkleuren
    kleur de {space}
    mag ik de {space} doen
    nu de {space}
    eerst het {space}
    dan maar de {space}
    ik begin met het {space}
    ikke {space}
    die van de {space}
    het vakje van het {space}
    de {space} want die is zo lief
    het {space} is nog zo kaal dus die
    de {space} moet nog dus die
    de {space} is aan de beurt
    de linker {space}
    het rechter {space}
    de bovenste {space}
    het onderste {space}
    de grote {space}
    het kleine {space}
    de middelste {space}
    de andere {space}
    ze wil de {space}
    hij wijst naar het {space}
    ze heeft de {space} uitgekozen
    hij gaat voor het {space}
    niet de {space}
    niet het {space} die andere
    alles behalve de {space}
    de {space} wil ik niet
    de {space} bewaar ik voor later
    niet de {space} maar het {space}
    de {space} nee wacht de {space}
    toch liever het {space}
    ik bedoel de {space}
    de {space} {color}
    het {space} in het {color}
    {color} voor de {space}
    {color} op het {space}
    een {color} {space}
    ik maak de {space} {color}
    ik kleur het {space} {color}
    de {space} wordt {color}
    het {space} moet {color}
    ik wil de {space} {color} hebben
    doe de {space} maar met {color}
    verf het {space} {color}
    mag de {space} {color}
    geef de {space} de kleur {color}
    met {color} doe ik de {space}
    ze wil een {color} {space}
    hij maakt het {space} {color}
    de {space} {color} want dat is grappig
    de {space} niet {color} maar {color}
    {color} maar niet op de {space}
    {color} {number}
    {number} in het {color}
    {color} op de {number}
    ik maak de {number} {color}
    {color} voor nummer {number}
    ik neem {color} en de {number}
    de {number} met {color} graag
    ze wil {color} op vakje {number}
    de {space} met de {number}
    nummer {number} het {space}
    de {space} met de {number} in het {color}
    {color} {number} de {space}
    ik gebruik de {number} voor een {color} {space}
  pick color=red: |
    zoals de brandweer
    de aardbeienkleur
    net als een tomaat
    zoals een lieveheersbeestje
    die van ketchup
    de kleur van de mantel van Sinterklaas
  pick color=yellow: |
    zoals de zon
    de bananenkleur
    net als een citroen
    zoals een kuikentje
    die van de kaas
    de kleur van een boterbloem
  pick color=green: |
    zoals het gras
    de kikkerkleur
    net als een komkommer
    zoals spinazie
    die van de krokodil
    de kleur van broccoli
  pick color=blue: |
    zoals de lucht
    de zeekleur
    net als een smurf
    zoals het water in het zwembad
    die van de jurk van Elsa
    de kleur van mijn spijkerbroek
  pick color=purple: |
    zoals een pruim
    de druivenkleur
    net als lavendel
    zoals de Milkakoe
    die van de viooltjes
    de kleur van een aubergine
  told-dice: |
    een {color} hoera
    jippie {color}
    {color} en de rest zie ik niet
    ik heb al een {color}
    o een {number}
    {color} {color} {number}
    {number} {color} {color}
    {color} {number} {color}
    {color} en {color} en {number}
    {color} {color} en een {number}
    een {number} en {color} en {color}
    {number} met {color} en {color}
    {color} en {color} met een {number}
    {color} een {number} en {color}
    ik heb {color} {color} en {number}
    ik heb {number} {color} en {color} gegooid
    ik gooide {color} en {color} en een {number}
    ik gooi {color} {color} {number}
    ik heb {color} en {color} gedobbeld en een {number}
    ik rolde een {number} met {color} en {color}
    ik heb {color} {color} {number} gesmeten
    mijn worp is {color} {color} {number}
    het is {color} en {color} en {number} geworden
    het zijn {color} {color} en de {number}
    er ligt {color} {color} en {number}
    hier liggen een {color} een {color} en een {number}
    ik zie {color} en {color} en {number} stippen
    bovenop staat {color} {color} {number}
    de dobbelstenen zeggen {color} {color} {number}
    de teerlingen tonen {number} {color} en {color}
    de kleuren zijn {color} en {color} het getal is {number}
    het cijfer is {number} en de kleuren {color} en {color}
    de ene is {color} de andere {color} en dan {number}
    de eerste {color} de tweede {color} de derde {number}
    eentje {color} eentje {color} en {number} puntjes
    {number} ogen {color} en {color}
    {number} stipjes en {color} en {color}
    {number} bolletjes met {color} en {color}
    {color} {color} en {number} rondjes
    {color} en dan {color} en dan nog {number}
    {color} plus {color} plus {number}
    kleur {color} kleur {color} nummer {number}
    ik kreeg {color} en {color} bij een {number}
    uitkomst {number} {color} {color}
    ikke {color} en {color} en {number}
    twee keer {color} en een {number}
    tweemaal {color} met {number}
    dubbel {color} en {number}
    allebei {color} en een {number}
    alle twee {color} en {number} stippen
    {number} en twee keer {color}
    {number} en allebei {color}
    een {number} met dubbel {color}
    {number} {color} en een {number}
    {color} en nog eens {color} en {number}
    beide zijn {color} het getal is {number}
    twee dezelfde {color} en een {number}
    {color} en ook {color} en ook {number}
    ze heeft {color} {color} en {number}
    hij gooide {number} en {color} en {color}
    ze heeft {color} en {color} gegooid met een {number}
    mijn dochter heeft {number} {color} {color}
    voor hem {color} {color} {number}
    hij heeft twee keer {color} en een {number}
    wij hebben {color} {color} en {number}
    papa gooit {color} en {color} en {number}
    ik lees het even voor {color} {color} {number}
    even kijken {color} {color} en een {number}
    eens zien dat is {number} en {color} en {color}
    eh {color} en eh {color} en {number}
    oké ik heb gegooid {color} {color} {number}
    joepie {color} {color} en een {number}
    yes een {number} met {color} en {color}
    o nee alweer {color} {color} {number}
    wat een pech maar {number} met {color} en {color}
    amai {color} {color} en ne {number}
    kijk eens {color} en {color} en {number}
    hij viel van tafel maar het is {color} {color} {number}
    hij lag scheef nu is het {number} {color} {color}
    voor de derde keer {number} en {color} {color}
    ik voel {number} stippen en {color} en {color}
    mama zegt dat het {color} {color} {number} is
    volgens mij {color} {color} en {number}
    {color} {color} {number} heb ik
    {color} {color} {number} is dat goed
    {color} {color} en ik tel er {number}
    {color} {color} {number} nee {number}
    {color} nee {color} en {color} en {number}
    {color} en {color} en {number} sorry ik bedoel {number}
    {number} {color} en {color} o nee {color}
    niet {color} maar {color} en {color} met {number}
    wacht het is {color} {color} en {number}
    ik zei het fout het is {number} {color} {color}
    nog eens {color} {color} {number}
    hetzelfde als net {color} {color} {number}
    links {color} rechts {color} in het midden {number}
    op de kleurstenen {color} en {color} op de cijfersteen {number}
    een {color} vlak een {color} vlak en {number} ogen
    {color} en {color}
    ik heb {color} en {color}
    ik gooide {color} en {color}
    de kleuren zijn {color} en {color}
    een {color} en een {color}
    er ligt {color} en {color}
    ze heeft {color} en {color} gegooid
    {color} en {color} het getal zie ik niet
    {color} en {color} de andere is weggerold
    eerst de kleuren {color} {color}
    twee keer {color}
    allebei {color}
    dubbel {color}
    ze zijn alle twee {color}
    {number} keer {color}
    ik heb {number} {color}
    beide dobbelstenen {color}
    {color} en nog een keer {color}
    ik heb {color} gegooid
    ik gooide {color}
    eentje is {color}
    de andere is {color}
    de tweede kleur is {color}
    en ook nog {color}
    er ligt een {color} bij
    hij heeft {color} gedobbeld
    op de ene staat {color}
    ik heb een {number} gegooid
    ik gooide {number}
    ik dobbelde een {number}
    het is een {number} geworden
    het getal is {number}
    de cijfersteen zegt {number}
    {number} stippen
    {number} ogen
    er staan {number} puntjes op
    ik tel {number} bolletjes
    en nog een {number}
    hij heeft een {number} gerold
    ze gooit {number}
    {color} en een {number} gegooid
    ik heb een {number} en {color}
    {number} stippen en {color}
    {color} en {number} de laatste ligt onder de tafel
    het was geen {number} maar een {number} op de dobbelsteen
    de ene steen is niet {color} maar {color}
    de kleuren weet je al en een {number}
  done: |
    hij is klaar ga maar verder
    klaar we kunnen door
    het {space} is nu {color} hoor
    ik ben klaar
    klaar hoor
    klaar is Kees
    helemaal klaar
    ik ben al klaar
    ik ben klaar met kleuren
    ikke klaar
    klaar klaar klaar
    af
    het is af
    hij is af
    ik heb het af
    gedaan
    't is gedaan
    ik heb gedaan
    ik heb gedaan met kleuren
    dat is gebeurd
    gelukt
    het is gelukt
    voor elkaar
    voor mekaar
    gefikst
    gepiept
    voltooid
    afgerond
    gereed
    ziezo
    zo dat was het
    zo die zit
    voilà
    tadaa
    ingekleurd
    ik heb het ingekleurd
    ik heb hem gekleurd
    het vakje is vol
    alles is opgevuld
    er is geen wit meer
    het staat erop
    de kleur zit erop
    ik heb de {space} gekleurd
    het {space} is af
    de {space} is nu {color}
    ik heb hem {color} gemaakt
    klaar met het {space}
    {color} zit erop
    kijk eens hoe mooi het is af
    ik ben binnen de lijntjes gebleven
    netjes gekleurd en klaar
    mijn potlood ligt al neer
    de dop zit weer op de stift
    laatste streepje en klaar
    eindelijk klaar
    allang klaar
    dat ging snel ik ben er
    je mag verder ik heb het
    de volgende mag
    volgende maar
    ga maar door het is af
    jij mag nu
    oké ik heb het
    ja hoor is gedaan
    ze is klaar
    hij heeft het af
    ze heeft het ingekleurd
    hij legt zijn krijtje neer
    ze zegt dat het af is
    we zijn allemaal klaar
    mijn dochter is zover
    goed genoeg zo
  not-done: |
    wacht ik moet nog een stukje
    wacht ik moet de rand nog
    nog niet klaar
    ik ben nog niet klaar
    het is nog niet af
    nog niet gedaan
    nee nog niet helemaal
    nog lang niet
    ik ben nog bezig
    ik ben nog aan het kleuren
    ik kleur nog
    ik zit nog te kleuren
    ik ben nog volop bezig
    ikke nog kleuren
    bijna
    bijna klaar
    bijna af
    ik ben er bijna
    nog heel even
    nog eventjes
    nog efkes geduld
    nog een klein stukje
    nog een beetje
    alleen het hoekje nog
    alleen de randjes nog
    nog een paar streepjes
    er is nog wit
    ik ben op de helft
    halverwege pas
    ik ben net begonnen
    ik moet nog beginnen
    wacht ik kleur nog
    wacht tot ik klaar ben
    nog niet verdergaan
    niet zo haasten
    jaag me niet op
    rustig aan ik ben geen machine
    zo snel kan ik niet kleuren
    geef me nog wat tijd
    ik heb meer tijd nodig
    het duurt nog even
    het is een groot vak
    ik wil het netjes doen
    ik moet binnen de lijntjes blijven
    het moet mooi worden
    laat me het afmaken
    ik zeg het wel als ik klaar ben
    ik voel nog langs de rand
    ik ben nog met de {space} bezig
    het {space} is nog niet vol
    ik ben nog bezig met {color}
    ze is nog bezig
    hij kleurt nog
    ze is nog niet klaar
    hij is er bijna
    ze doet het heel precies
    hij neemt er de tijd voor
    we zijn nog niet allemaal klaar
    mijn broertje moet nog
    ik ga er nog een keer overheen
  no-crayon: |
    mijn potlood is gebroken
    mijn krijtje is kapot
    de punt is afgebroken
    de punt is eraf
    mijn wasco is doormidden
    mijn stift is leeg
    mijn stift doet het niet
    de stift is uitgedroogd
    er komt niks meer uit
    mijn potlood is bot
    ik moet mijn potlood slijpen
    ik heb een puntenslijper nodig
    ik kan mijn potlood niet vinden
    mijn krijtje is kwijt
    ik heb geen potloden
    ik heb die kleur niet
    die kleur zit niet in mijn doos
    mijn stift is op de grond gevallen
    het krijtje is onder de bank gerold
    mijn kleurtje is weg
    mijn zus heeft mijn stift afgepakt
    krijtje stuk
    haar potlood is gebroken
    hij vindt zijn stift niet
    we hebben die kleur niet in huis
    ik heb geen {color}
    ik heb geen {color} potlood
    we hebben geen {color} stift
    {color} is op
    {color} is kapot
    {color} is afgebroken
    {color} is kwijt
    {color} is weg
    {color} doet het niet meer
    mijn {color} is leeg
    de {color} is uitgedroogd
    het {color} krijtje is stuk
    de {color} is helemaal stomp
    ik kan {color} niet vinden
    ik vind mijn {color} niet terug
    waar is mijn {color} potlood
    {color} ontbreekt in de doos
    er zit geen {color} in mijn etui
    {color} zit niet in mijn pennenzak
    de hond heeft {color} opgegeten
    {color} ligt nog op school
    mijn broer heeft de {color} en geeft hem niet
    ze heeft geen {color}
    de {color} is spoorloos
    wat moet ik als ik geen {color} heb
  wrong-space: |
    ik heb het verkeerde vakje gekleurd
    ik heb het foute vak gedaan
    verkeerde vakje
    oeps verkeerd gekleurd
    oei ik heb fout gekleurd
    ik heb op de verkeerde plek gekleurd
    ik zat in het verkeerde vak
    ik heb het vakje ernaast gedaan
    ik heb ernaast gekleurd
    ik heb per ongeluk een ander vakje gekleurd
    ik heb er eentje te veel gekleurd
    ik heb twee vakjes gedaan in plaats van één
    ik ben uitgeschoten in een ander vak
    ik heb de vakjes verwisseld
    ik heb het verkeerde nummer gekleurd
    ik heb mis gekleurd
    ik heb me vergist van vakje
    ik heb de verkeerde kleur gebruikt
    verkeerde kleur gepakt
    ik had het foute potlood
    ik heb de stiften verwisseld
    ik pakte het verkeerde krijtje
    het is de verkeerde kleur geworden
    de kleur op mijn blad klopt niet
    mijn papier klopt niet met wat jij zegt
    ik heb een kleurfoutje gemaakt
    ikke fout kleurd
    o nee dat was het niet ik heb het al gekleurd
    ik heb iets anders ingekleurd dan moest
    kan ik het uitgummen het zit verkeerd
    ik heb per ongeluk de {space} gekleurd
    ik heb het {space} gedaan in plaats van de {space}
    oeps ik kleurde het {space}
    ik heb de verkeerde {space} gekleurd
    de {space} moest niet maar die is nu gekleurd
    ik dacht dat dit de {space} was en heb hem gekleurd
    ik heb per ongeluk {color} gebruikt
    ik heb {color} gedaan in plaats van {color}
    het is {color} geworden maar het moest {color}
    de {space} is per ongeluk {color}
    ik heb {color} op de verkeerde plek gezet
    ik heb de {number} gekleurd maar het moest de {number}
    ze heeft het verkeerde vakje gedaan
    hij heeft de verkeerde kleur genomen
    ze heeft per ongeluk het {space} gekleurd
    hij zat op de foute plaats te kleuren
    hij heeft gewoon iets anders gekleurd
    mijn zusje heeft in een ander vak gekrast
    we hebben het verkeerd ingevuld
    verdorie fout vakje ingekleurd
  where: |
    waar is dat
    waar is dat dan
    waar zit dat
    waar dan
    waar precies
    waar ergens
    waar staat die
    waar vind ik dat
    waar moet ik kleuren
    waar moet ik zijn
    waar moet ik zoeken
    waar op het blad
    op welke plek
    aan welke kant
    is dat boven of onder
    links of rechts
    zit het in het midden
    welk vakje is dat
    welke bedoel je
    welke van de twee is het
    ik zie het niet
    ik zie hem nergens
    ik kan het niet vinden
    ik vind het vakje niet
    ik vind da nie
    ik zoek me suf
    ik voel het niet op mijn blad
    het staat niet op mijn plaat
    wijs het eens aan
    laat zien waar
    help me zoeken
    leid me ernaartoe
    waar zit het naast
    waar is ie nou
    ze kan het niet vinden
    hij ziet niet waar het is
    we zien het nergens
    ik kan de {space} niet vinden
    ik zie het {space} nergens
  shade: |
    ik wil {shade}
    ik neem {shade}
    ik kies {shade}
    doe maar {shade}
    {shade} graag
    liever {shade}
    mag ik {shade}
    mag het ook {shade}
    kan {shade} ook
    is er ook {shade}
    heb je {shade}
    waarom is er geen {shade}
    waar is {shade} gebleven
    ik mis {shade}
    ikke {shade}
    ik wil alleen maar {shade}
    alles moet {shade}
    maak het {shade}
    ik kleur het {shade}
    in het {shade} alsjeblieft
    met {shade}
    {shade} is mijn lievelingskleur
    {shade} is veel mooier
    {shade} zou beter passen
    {shade} met glitters
    licht {shade}
    donker {shade} graag
    ik heb hier een mooi {shade} potlood
    mag ik mijn {shade} stift gebruiken
    ik pak gewoon {shade}
    ik zou liefst {shade} hebben
    ze wil {shade}
    hij wil per se {shade}
    ze vraagt of {shade} mag
    hij heeft {shade} gepakt
    ze huilt want ze wil {shade}
    niet {color} maar {shade}
    geen {color} ik wil {shade}
    mag {shade} in plaats van {color}
    {color} is stom doe {shade}
    de {space} moet {shade}
    ik wil het {space} {shade} maken
    een {shade} {space}
    {shade} voor de {space}
    een {space} hoort {shade} te zijn
    de {number} in het {shade}
    mag de ster {shade} zijn
    kun je {shade} toevoegen
    deze keer eens {shade}

commands:
  join: |
    mijn broer wil ook meedoen
    mag papa meespelen
    oma wil ook een kleurplaat
    we hebben er nog een speler bij
    mama doet nu ook mee
    ik wil ook meedoen
    zet mijn zus erbij
    is er nog plek voor eentje
    er schuift nog iemand aan
    voeg een speler toe
  leave: |
    mijn broer wil niet meer meedoen
    papa moet weg maar wij spelen door
    zij stapt eruit
    haal hem uit het spel
    ga zonder haar verder
    een van ons haakt af
    ik stop maar spelen jullie door
    we gaan met eentje minder door
  back: |
    hij is er weer
    ze is terug en wil haar plaat
    zet hem er weer in
    ze doet weer mee
    opa wil toch weer meespelen
  skip-turn: |
    sla hem deze keer over
    ze slaat een beurt over
    hij zit op de wc sla hem maar over
    ik pas
    geef de beurt aan de volgende
    ga door met de volgende speler
    ik laat mijn beurt voorbijgaan
  goal goal=team: |
    kunnen we een team zijn
    wij allemaal tegen de computer
    we werken samen tegen jou
    we willen samen winnen
    wij vormen één ploeg
  goal goal=all: |
    we kleuren gewoon alle platen af
    iedereen moet zijn plaat afkrijgen
    niemand mag verliezen
    iedereen mag winnen
    doorspelen tot iedereen het af heeft
  goal goal=race: |
    we spelen tegen elkaar
    weer een wedstrijdje
    ieder voor zich
    wie het eerst klaar is wint
  describe: |
    welk nummer heeft de {space}
    welk getal staat er in het {space}
    welk cijfer hoort bij de {space}
    wat is het nummer van het {space}
    wat staat er op de {space}
    hoeveel is de {space}
    wat moet ik gooien voor de {space}
    wat heb ik nodig voor het {space}
    is de {space} een {number}
    heeft het {space} nummer {number}
    de {space} welk getal is dat
    welke kleur heeft de {space}
    welke kleur heeft mijn {space}
    wat voor kleur is het {space}
    hoe heb ik de {space} gekleurd
    welke kleur gaf ik het {space}
    is de {space} {color}
    is mijn {space} al {color}
    was het {space} niet {color}
    heb ik de {space} {color} gemaakt
    is de {space} al gekleurd
    is het {space} nog leeg
    is de {space} nog vrij
    is het {space} nog wit
    heb ik de {space} al gedaan
    moet ik het {space} nog
    waar is de {space}
    waar zit het {space}
    waar staat de {space} op de plaat
    waar ligt het {space} op mijn blad
    zit de {space} boven of onder
    is het {space} links of rechts
    wat zit er naast de {space}
    waar grenst het {space} aan
    wat staat er boven de {space}
    hoe groot is de {space}
    welke vorm heeft het {space}
    hoe ziet de {space} eruit
    beschrijf het {space}
    vertel over de {space}
    hoe zit het met het {space}
    informatie over de {space}
    welke kleuren mogen op de {space}
    ze vraagt welk nummer de {space} heeft
    hij wil weten waar het {space} zit
    ze wil weten of de {space} al af is
    wa nummer heeft de {space}
    welke kleur had het {space} ook alweer
  spaces-with: |
    welke vakjes hebben een {number}
    welke vakken hebben nummer {number}
    welke hebben een {number}
    wat heeft een {number}
    wat heeft er allemaal nummer {number}
    wat is nummer {number}
    wat is de {number} op de plaat
    wat hoort bij {number}
    wat hoort er bij het cijfer {number}
    waar staat een {number}
    waar staat overal {number}
    waar zit de {number}
    waar zitten de vakjes met {number}
    waar past een {number}
    waar kan ik een {number} kwijt
    in welke vakjes staat {number}
    op welke plekken staat een {number}
    welke delen zijn {number}
    welke stukjes zijn gemerkt met {number}
    welke dingen hebben het getal {number}
    noem de vakjes met {number}
    noem alles met een {number}
    som de vakken met {number} op
    lees de vakjes met nummer {number} voor
    laat alle {number} zien
    zoek de {number} voor me
    vakjes met {number} graag
    hoeveel vakjes hebben een {number}
    hoe vaak komt de {number} voor
    hoeveel met {number} heb ik nog
    is er een vakje met {number}
    is er nog een {number} vrij
    zijn er nog lege met een {number}
    staat er ergens een {number}
    zit er eigenlijk een {number} in de plaat
    heb ik nog een {number} open
    welke {number} zijn nog wit
    heb ik nog iets aan een {number}
    kan ik een {number} nog gebruiken
    wat kan ik met een {number}
    wat mag ik kleuren met een {number}
    wat kan er als ik {number} gooi
    waar is de {number} goed voor
    welke keuzes heb ik bij {number}
    ze vraagt waar de {number} staat
    hij zoekt de vakjes met een {number}
    zeg haar wat een {number} heeft
    wa heeft er een {number}
    en de {number} welke zijn dat
  board: |
    wat heb ik al gekleurd
    wat heb ik allemaal ingekleurd
    wat heb ik al gedaan
    wat heb ik al af
    wat is er al gekleurd
    wat heeft al een kleur
    welke vakjes heb ik al
    welke vakjes zijn al vol
    welke zijn al klaar bij mij
    hoeveel heb ik al gekleurd
    hoeveel vakjes heb ik af
    welke kleuren heb ik gebruikt
    welke kleur zit waar
    wat is er {color} op mijn plaat
    wat heb ik {color} gemaakt
    beschrijf mijn plaat
    beschrijf mijn tekening
    beschrijf mijn kleurplaat eens
    omschrijf het hele plaatje
    vertel over mijn tekening
    vertel hoe mijn prent eruitziet
    hoe ziet mijn plaat eruit
    hoe ziet de mijne er nu uit
    hoe ziet het eruit tot nu toe
    hoe is mijn tekening geworden
    wat staat er op mijn blad
    wat staat er op mijn plaatje
    wat is er op mijn kleurplaat te zien
    lees mijn blad voor
    lees mijn bord voor
    laat mijn plaat zien
    laat mijn kunstwerk horen
    ik wil mijn tekening horen
    geef een overzicht van mijn plaat
    loop mijn vakjes eens langs
    overloop wat ik gekleurd heb
    noem de gekleurde vakjes
    schilder mijn plaat met woorden
    hoe bont is de mijne al
    is mijn tekening al kleurig
    hoe staat mijn plaat ervoor
    hoe ver ben ik met mijn plaat
    ik zie het niet wat heb ik gekleurd
    ik weet niet meer wat ik al had
    vertel hem hoe zijn plaat eruitziet
    ze wil horen wat ze al gekleurd heeft
    wat heeft mijn dochter al ingekleurd
    wat hebben we tot nu toe gekleurd
    wa heb ik al
  left: |
    wat moet ik nog
    wat moet ik nog kleuren
    wat moet er nog
    wat heb ik nog nodig
    wat mis ik nog
    wat ontbreekt er nog bij mij
    wat is er nog over
    wat schiet er nog over
    wat blijft er over op mijn plaat
    wat is er nog wit
    wat is er nog leeg
    wat is nog niet gekleurd
    wat is er nog kaal
    wat staat er nog open
    wat heb ik nog niet gedaan
    wat heb ik nog te doen
    wat rest mij nog
    welke vakjes moet ik nog
    welke vakjes zijn nog vrij
    welke zijn nog blanco
    welke nummers heb ik nog nodig
    welke getallen mis ik
    welke cijfers zijn nog open
    welke kleuren heb ik nog nodig
    wat moet ik nog gooien
    op welk getal moet ik hopen
    hoeveel moet ik er nog
    hoeveel vakjes nog
    hoeveel nog te gaan
    hoeveel lege heb ik
    hoeveel nog tot ik klaar ben
    hoeveel heb ik nodig om te winnen
    moet ik nog veel
    ben ik bijna klaar
    is mijn plaat al bijna vol
    is het nog ver tot het einde
    moet ik er nog maar eentje
    wat is mijn laatste vakje
    noem de lege vakjes
    som op wat nog moet
    de resterende vakjes graag
    lees voor wat ik nog mis
    heb ik nog iets overgeslagen
    ze vraagt wat ze nog moet
    hij wil weten hoeveel hij nog moet
    wat mist zij nog
    wat moeten wij nog inkleuren
    wa moet ik nog doen op mijn blad
    ikke nog veel
    waar moet nog kleur op
  rival-left: |
    wat heb jij al ingekleurd
    wat is er bij jou allemaal al gekleurd
    wat moet jij nog
    wat moet jij nog kleuren
    wat heb jij nog nodig
    wat mis jij nog
    wat ontbreekt er bij jou
    wat is er bij jou nog wit
    wat staat er bij jou nog open
    welke vakjes moet jij nog
    welke nummers heb jij nog nodig
    wat moet jij nog gooien
    op welk getal wacht jij
    hoeveel moet jij er nog
    hoeveel vakjes heb jij nog
    hoeveel lege heb jij
    hoeveel moet de computer nog
    hoeveel moete gij nog
    moet jij nog veel
    ben jij bijna klaar
    is die van jou al bijna af
    is jouw plaat al vol
    hoe ver ben jij
    hoe ver staat u
    hoe ver is de computer
    schiet jij al op
    hoe gaat het met jouw tekening
    hoe staat het op jouw blad
    hoe staat jouw plaat ervoor
    hoe ziet jouw plaat eruit
    hoe ziet de jouwe eruit
    beschrijf jouw kleurplaat
    vertel over jouw tekening
    lees jouw blad voor
    laat die van jou eens zien
    mag ik jouw plaatje horen
    wat heb jij al gekleurd
    wat heb jij al af
    hoeveel heb jij er al
    welke kleuren heb jij gebruikt
    heb jij de {space} al
    moet jij het {space} nog
    welke kleur heeft jouw {space}
    heb jij nog een {number} nodig
    en bij jou wat is er over
    wat heeft mijn tegenstander nog nodig
    de plaat van de robot graag
    ze vraagt wat jij nog moet
    hij wil weten hoe ver jij bent
    jij nog veel kleuren
  ahead: |
    wie wint er
    wie is er aan het winnen
    wie gaat er winnen
    wie staat er voor
    wie ligt er voor
    wie ligt op kop
    wie staat aan kop
    wie heeft de leiding
    wie leidt er
    wie is de koploper
    wie staat eerste
    wie is het verst
    wie is verder jij of ik
    wie heeft het meest gekleurd
    wie heeft de meeste vakjes
    wie hoeft het minst nog
    wie is het eerst klaar denk je
    wie doet het het best
    wie staat er achter
    wie is er aan het verliezen
    wie staat laatste
    win ik
    ben ik aan het winnen
    ga ik winnen
    sta ik voor
    lig ik achter
    ben ik aan 't verliezen
    ben ik verder dan jij
    heb ik meer dan jij
    ben jij verder dan ik
    sta jij voor
    ben jij aan het winnen
    heb je me ingehaald
    haal ik je al in
    kan ik nog winnen
    maak ik nog kans
    hoe groot is mijn voorsprong
    hoeveel lig ik achter
    hoeveel scheelt het
    gaan we gelijk op
    is het nek aan nek
    ze vraagt of ze wint
    hij wil weten wie er voorstaat
    ikke winnen
  better: |
    wat is beter
    welke is beter
    wat is het beste
    wat is de beste keuze
    wat is de beste zet
    wat is slimmer
    wat is het slimst nu
    wat is verstandiger
    wat is handiger
    welke is gunstiger
    wat is tactisch het best
    welke kan ik het best nemen
    welke kan ik beter kiezen
    welke moet ik nemen
    welke zal ik kiezen
    welke kleur is het slimst
    welk vakje is het beste
    wat raad je aan
    wat raadt ge mij aan
    wat adviseer je
    wat is jouw advies
    wat zou jij kiezen
    wat zou jij doen
    welke zou jij nemen in mijn plaats
    wat zou een prof doen
    waarmee win ik eerder
    waar heb ik meer aan
    wat levert het meest op
    met welke heb ik meer kans
    welke helpt me het meest
    maakt het uit welke ik neem
    is er een betere keuze
    help me kiezen
    is {color} of {color} beter
    {color} of {color} wat is slimmer
    zal ik {color} of {color} nemen wat denk jij
    kan ik beter {color} nemen
    is {color} een goede keuze
    is {color} beter dan {color}
    de {space} of het {space} wat raad je aan
    is de {space} slimmer dan de {space}
    kan ik beter eerst het {space} doen
    is het verstandig om de {space} te nemen
    {number} of {number} wat is beter
    heb ik meer aan de {number}
    ze vraagt welke beter is
    hij wil weten wat het slimst is
    wat kan zij het best kiezen
    welke is de goeie
  last-dice: |
    wat heb ik gegooid
    wat had ik gegooid
    wat gooide ik ook alweer
    wat heb ik gedobbeld
    wat heb ik gerold
    wat heb ik gesmeten
    wat was mijn worp
    wat was de laatste worp
    wat is er gegooid
    wat is er gevallen
    wat kwam eruit bij het gooien
    wat is het geworden met de dobbelstenen
    wat ligt er
    wat ligt er bovenop
    wat staat er op de dobbelstenen
    wat zeggen de dobbelstenen
    wat tonen de teerlingen
    hoe liggen de stenen
    lees de dobbelstenen voor
    noem de dobbelstenen nog eens
    herhaal mijn worp
    de worp nog een keer zeggen
    welke kleuren heb ik gegooid
    welke kleuren waren het
    welke twee kleuren had ik
    wat was de andere kleur
    uit welke kleuren mag ik kiezen
    welk getal heb ik gegooid
    welk cijfer was het
    welk nummer had ik
    hoeveel heb ik gegooid
    hoeveel stippen waren het
    hoeveel ogen had ik
    had ik een ster
    zat er {color} bij
    had ik {color} gegooid
    was het een {number}
    gooide ik nou {number} of {number}
    ik ben vergeten wat ik gooide
    ik heb de worp niet gehoord
    ik kan de dobbelstenen niet zien
    wat heb jij net gegooid
    wat gooide de computer
    wat had zij gegooid
    ze is de kleuren alweer vergeten
    hij vraagt wat hij gedobbeld heeft
    wat ikke gegooid

other:
  other: |
    de dozen staan op {space}
    raap de dobbelsteen even op
    pak die dobbelsteen eens van de grond
    ik heb {number} {color} sokken
    koop {number} {color} paprika's
    het eten staat klaar
    de soep is klaar kom je
    de was is klaar
    papa is bijna klaar met koken
    de buren hebben {number} katten
    mijn nichtje heeft {number} konijnen
    hij heeft thuis {number} vissen
    mijn trui is {color}
    doe je {color} jas aan
    waar zijn je {color} laarzen
    het stoplicht staat op {color}
    de buren hebben een {color} auto gekocht
    wil je de {color} beker of de {color} bij het eten
    je tong is helemaal {color} van dat ijsje
    de {color} container moet aan de straat
    pak de {color} handdoek uit de kast
    ik heb een {color} plek op mijn been
    de juf had een {color} jurk aan
    we verven de slaapkamer {color}
    die bananen zijn nog {color}
    haal {color} paprika bij de supermarkt
    mijn fiets is {color} met een bel
    ze spelen zaterdag in het {color}
    het KNMI geeft code {color} af
    ik zie ik zie wat jij niet ziet en het is {color}
    is die {color} sok van jou
    het lampje van de router knippert {color}
    de {color} map ligt op mijn bureau
    oma breit een {color} sjaal
    ik erger me {color} en {color} aan die man
    heb jij mijn {color} tas gezien
    geef je zus het {color} blokje terug
    ze heeft een {shade} rugzak gekregen
    de kat van de buren is {shade}
    opa's haar wordt {shade}
    doe je {shade} schoenen aan
    de {shade} was kan in de machine
    ik drink mijn koffie {shade}
    wil je {shade} of {shade} brood
    met Koningsdag draagt iedereen {shade}
    die {shade} bank staat mooi bij jullie
    mijn pop heeft een {shade} jurk
    de lucht is zo {shade} het gaat regenen
    ik zoek een {shade} broek voor het werk
    waar is je {shade} muts
    nog {number} nachtjes tot pakjesavond
    over {number} minuten gaan we eten
    ze wordt volgende week {number}
    om {number} uur komt de oppas
    ik heb {number} appels gekocht
    nog {number} hapjes en dan mag je van tafel
    hij zit in groep {number}
    de trein vertrekt van spoor {number}
    zet de oven op stand {number}
    dat is dan {number} euro
    ik heb het al {number} keer gevraagd Niels
    je mag {number} snoepjes pakken
    we blijven {number} dagen aan zee
    zet eens op Nederland {number}
    er zitten {number} eendjes in de sloot
    heb je {number} of {number} boterhammen gegeten
    ik tel tot {number} en dan zit je
    hij had een {number} voor wiskunde
    doe de {space} dicht het tocht
    zet het {space} even open
    niet tegen de {space} leunen
    er staat iemand bij de {space}
    het {space} lekt weer
    de {space} moet nodig schoongemaakt worden
    de {space} van de buren is nieuw
    kijk buiten een {space}
    heb je de {space} op slot gedaan
    er zit een vogel op het {space}
    de {space} heeft nog geen eten gehad
    blijf met je vingers van het {space}
    de monteur komt voor de {space}
    de bal ligt achter de {space}
    in het verhaal woonde een muis onder de {space}
    opa heeft de {space} gerepareerd
    hang je jas bij de {space}
    ik heb gedroomd van een {space}
    wat staat de {space} er mooi bij in de tuin
    haal een rol wc-papier
    de keukenrol is op
    rol je mouwen op
    niet van de bank rollen
    ze heeft een rol in de schoolmusical
    ik kan een koprol papa
    rol het deeg maar uit
    niet met eten gooien
    gooi dat maar in de prullenbak
    gooi de bal naar de hond
    gooi je vuile kleren in de wasmand
    wie heeft die beker omgegooid
    snij de kaas in dobbelsteentjes
    is de was al klaar
    het eten is klaar aan tafel
    ben je klaar met je huiswerk
    ben je klaar op de wc
    de koffie staat klaar in de keuken
    maak je klaar voor school
    ik ben om vijf uur klaar met werken
    de vaatwasser is klaar met draaien
    leg je kleren klaar voor morgen
    en nu is het klaar met dat gezeur
    de verbouwing is eindelijk af
    heb je de afwas gedaan
    de school is om half vier gedaan
    is de film al afgelopen
    de aardappels zijn nog niet gaar
    goed gedaan wat mooi schat
    wat kleur jij netjes lieverd
    prachtig hoor meisje
    die hangen we op de koelkast
    die geven we straks aan oma
    welke kleur wil jij schatje
    kies er maar eentje moppie
    wil je {color} of {color} lieverd
    tel de stipjes maar schat
    zoek maar de {number} liefje
    zeg maar klaar als je klaar bent
    blijf binnen de lijntjes hè
    hou je potlood goed vast
    niet zo hard drukken
    niet op de tafel kleuren
    niet op de muur tekenen
    doe de dop op de stift
    krijtjes zijn niet om op te eten
    je hebt stift op je neus
    deel de potloden met je broer
    laat je zusje ook eens gooien
    schuif je stoel eens aan
    je hebt een kleur van het rennen
    ik laat mijn haar kleuren bij de kapper
    wat eten we straks
    waar ligt mijn leesbril
    waar is de schaar gebleven
    wie heeft er gewonnen met voetbal gisteren
    wat moeten we nog halen voor het weekend
    wat is beter de trein of de auto naar Brussel
    hoe ver is het rijden naar de camping
    heb je je fruit op
    wil je nog limonade
    is je broer al thuis van de training
    hoe laat moet je op de scouts zijn
    heb jij de planten water gegeven
    kun je de tafel straks afvegen
    moet jij nog douchen
    komt Femke vanmiddag spelen
    zullen we zo de eendjes gaan voeren
    waarom staat de koelkast open
    mijn telefoon is leeg
    de lamp in de gang is kapot
    ik heb de verkeerde afslag genomen
    je hebt je schoenen verkeerd om aan
    mama mag ik straks een ijsje
    de zon schijnt we gaan zo naar buiten
    twinkel twinkel kleine ster
    een twee drie vier hoedje van papier
    en de winnaar van vanavond is
