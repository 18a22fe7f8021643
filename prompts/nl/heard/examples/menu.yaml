# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  game: |
    ik wil {game} spelen
    laten we {game} doen
    {game} alsjeblieft
    {game} graag
    doe maar {game}
    we nemen {game}
    ik kies {game}
    ik heb zin in {game}
    ik heb goesting in {game}
    vandaag eens {game}
    het liefst {game}
    wat dacht je van {game}
    zullen we {game} spelen
    mag ik {game}
    mogen we {game} doen
    kunnen we {game} spelen
    start {game}
    zet {game} maar aan
    open {game}
    begin met {game}
    ikke {game}
    ikke wil {game} doen
    {game} {game} {game}
    ik wil gaan {game}
    we gaan {game}
    dat spelletje van {game}
    het spel {game}
    die van {game}
    hij zegt {game}
    ze wil {game}
    mijn zoon wil graag {game} spelen
    de kinderen roepen {game}
    ze wijst naar {game}
    hij heeft {game} gekozen
    ik vind {game} zo leuk
    {game} is mijn lievelings
    {game} want dan win ik altijd
    {game} want dat deed ik bij oma ook
    weer {game} net als gisteren
    nog een keer {game}
    een potje {game}
    een rondje {game} lijkt me leuk
    ik ben wel in voor {game}
    mijn voorkeur gaat uit naar {game}
    het wordt {game}
    ik ga voor {game}
    eh ik denk {game}
    nou vooruit {game} dan
    allee {game} dan maar
    we zouden graag {game} proberen
    eerst {game} en straks het andere
    tijd voor {game}
    niet {game}
    geen {game} alsjeblieft
    alles behalve {game}
    vooral niet {game}
    ik heb geen zin in {game}
    {game} is stom doe het andere
    niet weer {game}
    niet {game} maar {game}
    {game} nee wacht {game}
    ik bedoel {game}
    toch liever {game}
    nee ik zei {game}
    {game} hadden we al dus nu {game}
    {game} met {number} spelers
    we zijn met {number} en willen {game}
    {game} voor {number} personen
    {number} kinderen voor {game}
    met z'n {number} {game}
    {game} met het {sheet}
    ik wil {game} en dan de {sheet}
    ze wil {game} het liefst de {sheet}
    {game} de {sheet} met {number} mensen
    de {sheet} van {game} graag
    {game} met de {deck}
    {game} met {deck} alsjeblieft
    doe {game} en neem de {deck}
    we willen met {number} man {game} met {deck}
    hij wil de {deck} bij {game}
    ik wil {game} tegen jou
  game game=what-am-i: |
    dat met de vragen
    het vragenspel
    het vraagspelletje
    ik wil vragen stellen
    laten we vraagjes doen
    dat met ja en nee
    het ja-neespel
    dat met het geheim
    waar je een geheim figuurtje kiest
    ik wil jouw figuur ontdekken
    waar ik moet uitzoeken wie jij bent
    waar jij moet zeggen wie ik ben
    dat met de figuren
    dat met de poppetjes
    dat met de twaalf plaatjes
    dat met de kaartjes
    waar je kaartjes omklapt
    dat met de pinguïn
    dat met de olifant
    dat met de beestjes
    dat van heeft hij een hoed
    dat van kan het vliegen
    dat van ben jij een leeuw
    hij wil de quiz
    het quizje
    het detectivespel
    ik wil speurneus spelen
    dat raadseltjesspel
    ik wil raadsels
    ra ra wie ben ik
    zoiets als wie is het
    dat op wie is het lijkt
    waar je iets in gedachten neemt
    waar je aan iets denkt
    ze wil dat met de geheimpjes
    het denkspel
    waar er steeds meer afvallen
    dat met wegstrepen
    geen potloden liever vragen
    dat zonder dobbelstenen
    dat waar je alleen hoeft te praten
    ik wil iets verstoppen in mijn hoofd
    waar je elkaar uithoort
    dat met die mannekes
    dat gokspelletje met figuurtjes
    ik wil een dier zijn en jij weet niet welk
    twintig vragen
    het spel met de geheime kaart
    waar je moet ontdekken wat de ander is
    ik wil jou ontmaskeren
  game game=color-it: |
    dat met de potloden
    dat met de krijtjes
    dat met de stiften
    dat met de wasco
    het spel met de kleurpotloden
    dat met de dobbelstenen
    het dobbelspel
    ik wil dobbelen
    dat met de teerlingen
    waar je moet gooien
    dat met de kleurplaat
    ik wil een kleurplaat
    ik wil een kleurprent
    dat met de tekening
    ik wil tekenen
    ik wil verven
    ik heb zin om te schilderen
    dat met het plaatje
    waar je vakjes invult
    waar je vakjes moet inkleuren
    dat met de nummertjes in de vakjes
    dat op een kleurboek lijkt
    iets creatiefs
    het knutselspel
    ik wil iets moois maken
    ik wil krassen
    ze wil met haar stiften
    hij heeft zijn potloden al klaar
    we hebben de plaat al geprint
    dat op papier
    geen vragen liever potloden
    dat met rood en blauw en geel
    dat met de gekleurde dobbelsteen
    dat met de ster op de dobbelsteen
    schilderen op nummer
    waar je een plaat vol moet maken
    het tekenspelletje
    ikke tekenen
    ik wil de {sheet} doen
    ik wil het {sheet} maken
    laten we de {sheet} inkleuren
    dat met het {sheet}
    dat spel met de {sheet}
    ze wil de {sheet} verven
    hij wil het {sheet} tekenen
    mag ik de {sheet} weer
    dat van de {sheet} van gisteren
    we gaan een {sheet} mooi maken
    ik wil kunstenaar zijn
    dat kliederspel
  about-games: |
    vertel eerst wat over die twee
    wat houden ze allebei in
    leg ze allebei even uit
    welke spellen zijn er
    welke spelletjes heb je
    wat voor spelletjes ken je
    wat kunnen we spelen
    wat kan ik hier doen
    wat kun je allemaal
    wat is er te spelen
    wat valt er te kiezen
    waar kan ik uit kiezen
    wat is de keuze
    wat heb je in de aanbieding
    wat heb je in huis
    wat staat er op het menu
    noem de spellen eens
    noem ze nog eens op
    som de spelletjes op
    lees de lijst met spellen voor
    geef een overzicht van de spellen
    hoeveel spellen heb je
    zijn er nog meer spelletjes
    heb je nog andere spellen
    wat is er nog meer
    is dat alles wat je hebt
    zijn er maar twee
    welke twee waren het
    hoe heten de spellen
    hoe heette dat andere spel
    vertel over de spelletjes
    beschrijf ze allebei kort
    leg beide spellen even uit
    wat is het verschil tussen de spellen
    wat zijn dat voor spellen
    ik ken die spellen niet
    ik ben nieuw hier wat is er
    ze wil weten wat er is
    hij vraagt welke spelletjes je hebt
    vertel haar wat ze kan kiezen
    wat heb jij voor spelletjes
    welke spellekes hebde gij
    wa kunnen we doen
    laat eens horen wat je hebt
    laat de spellen zien
    wat is het aanbod
    wat zit er in je spellenkast
    heb je iets voor kleuters
    welk spel past bij een kind van vier
    welke spellen kan ik blind spelen
    wat voor games heb je
    heb je ook memory
    heb je ganzenbord
    kun je ook kwartetten
    is er ook verstoppertje
    wat kan jij spelen dan
    wat zou ik kunnen spelen
    welke bordspellen bied je aan
    ik ben vergeten welke er zijn
    wat waren de spelletjes ook alweer
  about-game: |
    wat is {game}
    wat is dat {game}
    wat is {game} voor spel
    hoe gaat {game}
    hoe werkt {game}
    hoe speel je {game}
    hoe moet {game}
    vertel eens over {game}
    vertel meer over {game}
    leg {game} eens uit
    kun je {game} uitleggen
    wat moet je doen bij {game}
    wat zijn de regels van {game}
    waar gaat {game} over
    wat houdt {game} in
    wat is de bedoeling van {game}
    hoe win je bij {game}
    wat heb je nodig voor {game}
    hoe lang duurt {game}
    is {game} moeilijk
    is {game} leuk
    is {game} iets voor een kleuter
    vanaf welke leeftijd is {game}
    met hoeveel kun je {game} spelen
    kan {game} ook zonder scherm
    ik ken {game} niet
    {game} wat is dat
    {game} nooit van gehoord
    huh wat betekent {game}
    ze vraagt wat {game} is
    hij kent {game} nog niet leg het uit
    eerst uitleg over {game}
    beschrijf {game} even
    wat moet ik me bij {game} voorstellen
    wa is da {game}
    informatie over {game} graag
    hoe ging {game} ook alweer
  usual@deck: |
    dat met de {deck}
    de {deck} denk ik
    vandaag de {deck} graag
    we willen {deck}
    mogen we de {deck}
    neem onze {deck}
    de kaartjes met {deck}
    ik kies {deck}
    wat dacht je van {deck} deze keer
    {deck} zou leuk zijn
    doe maar de {deck}
    ze wil het setje met {deck}
    liever {deck}
    niet {deck} maar {deck}
    weer mijn {deck}
  usual: |
    het gewone
    gewoon normaal
    het normale spel
    doe maar gewoon
    de gewone versie
    zoals altijd
    zoals gewoonlijk
    zoals we gewend zijn
    net als anders
    gelijk altijd
    het gebruikelijke
    standaard
    de standaardversie graag
    het hele spel
    het volledige spel
    het complete
    het grote spel
    de grote
    het lange
    een lang potje
    we hebben tijd dus het lange
    het echte spel
    het klassieke
    het originele
    met alles erop en eraan
    met alle figuren
    met alle twaalf
    niet het kleine
    niet dat korte
    geen babyspel
    ik ben al groot dus het grote
    dat voor grote kinderen
    ze wil het gewone
    hij kan het hele spel wel aan
    het vaste recept
    de reguliere variant
    doodgewoon
    niks inkorten
  little: |
    het kleine graag
    het kleine spel
    het kleintje
    een klein spelletje
    doe maar klein
    liever klein
    het korte
    een kort potje
    de korte versie
    de verkorte variant
    een snel spelletje
    een vluggertje
    iets wat gauw klaar is
    eventjes maar
    niet zo lang
    niet het grote
    we hebben weinig tijd
    we gaan zo eten dus kort
    het is bijna bedtijd dus een kleintje
    het minispel
    de mini
    piepklein
    een kleintje voor tussendoor
    het babyspel
    dat voor de kleintjes
    dat voor peuters
    de kleuterversie
    het beginnersspel
    het eenvoudige
    het simpele spel
    ze wil het kleine
    hij is pas drie dus het kleine
    ze houdt het niet lang vol
    met minder figuren
    met maar een paar kaartjes
    met weinig vakjes
    een klein spelleke
    't kleinste spel
    om te oefenen het kleine
    ikke kleine
  more-people: |
    papa speelt ook mee
    mijn zus wil ook meedoen
    opa en oma spelen mee
    mama doet mee
    mijn broertje doet er ook bij mee
    met meer mensen
    met meer spelers graag
    we zijn met meer
    we zijn met meerdere
    we zijn met een groepje
    met een heleboel
    met heel veel
    met z'n allen
    met ons allemaal
    met het hele gezin
    de hele familie doet mee
    iedereen wil meedoen
    mogen de anderen ook
    mogen mijn vriendjes meedoen
    er doen nog mensen mee
    er zijn nog meer kinderen
    ik ben niet alleen
    ik ben hier niet de enige
    ik heb bezoek dat meespeelt
    we hebben visite die mee wil doen
    er zijn vriendinnetjes over de vloer
    de neefjes en nichtjes doen mee
    de hele klas speelt mee
    het is een kinderfeestje we doen allemaal mee
    multiplayer
    meerdere spelers
    groepsspel
    spelers toevoegen
    kan er nog iemand bij
    er moeten spelers bij
    kun je dit met meer spelen
    kan het ook met een groep
    we willen tegen elkaar
    wij spelen onder elkaar
    met echte mensen
    met andere mensen
    ik wil met mijn familie
    om de beurt met de hele tafel
    we zitten met een hoop aan tafel
    met de hele bende
    we zijn met een paar
    we zijn met nogal wat volk
    de kinderen willen samen
    ze wil met haar vriendjes
    hij wil dat wij ook meedoen
    de rest speelt ook
    stel meer deelnemers in
    een gezelschap van spelers
    hoe meer zielen hoe meer vreugd
    allemaal meedoen
  people: |
    we zijn met {number}
    we zijn met z'n {number}
    wij zijn met ons {number}
    met {number}
    met {number} man
    {number} spelers
    {number} personen
    {number} mensen
    {number} kinderen
    {number} kindjes
    {number} deelnemers
    voor {number} graag
    voor {number} spelers alsjeblieft
    doe maar {number}
    zet maar op {number}
    maak er {number} van
    er doen er {number} mee
    er spelen er {number}
    {number} doen er mee
    het zijn er {number}
    we zijn er {number}
    ik tel er {number}
    even tellen {number}
    in totaal {number}
    bij elkaar {number}
    alles samen {number}
    {number} met mij erbij
    met mezelf meegeteld {number}
    {number} inclusief ikzelf
    {number} zonder jou
    groot en klein samen {number}
    we zitten met {number} aan tafel
    we spelen met {number} vandaag
    een groepje van {number}
    een gezin van {number}
    {number} stuks
    {number} van ons
    ik denk {number}
    volgens mij zijn we met {number}
    maar {number}
    slechts {number} vandaag
    wel {number}
    er is er een afgehaakt dus {number}
    oma doet ook mee dus {number}
    niet {number} maar {number}
    {number} nee wacht {number}
    sorry we zijn toch met {number}
    ze zegt {number}
    hij steekt {number} vingers op
    het aantal is {number}
    we hebben {number} spelers hier
    {number} willen er spelen
    kan het met {number}
    wij {number}
    we zijn met {number} volwassenen
    {number} vriendjes in totaal
    we zijn met {number} hè
  people number=2: |
    ik en mijn zus
    mijn broer en ik
    ikke en mama
    papa en ik
    ik met oma
    ik tegen opa
    met z'n tweeën
    we zijn met z'n tweetjes
    wij tweeën
    met ons twee
    wij getweeën
    wij met z'n beidjes
    alleen mijn kleindochter en ik
    mijn man en ik
    mijn vrouw speelt mee
    ik en mijn vriendje
    samen met mijn vriendin
    mijn begeleider doet mee
    een duel met de buurvrouw
    we zijn een duo
    moeder en dochter
    vader en zoon
    de tweeling
    één kind en één volwassene
    ik en nog iemand
    behalve ik nog eentje
    hij en zijn zusje
    ik en Sanne
    één tegen één met mijn neef
    mijn meter en ik
  people number=3: |
    met z'n drieën
    we zijn met z'n drietjes
    wij gedrieën
    met ons drie
    mama papa en ik
    ik en mijn twee broers
    ik met opa en oma
    mijn twee kinderen en ik
    ik en twee vriendjes
    mijn ouders en ik
    ik mijn zus en papa
    twee kinderen en een volwassene
    behalve ik nog twee
    we zijn een trio
    de tweeling en ik
    vader moeder en kind
  with-you: |
    met jou want dat is gezellig
    tegen jou omdat ik wil winnen
    met jou want alleen is saai
    ik wil met jou spelen
    met jou
    met jou natuurlijk
    tegen jou
    ik tegen jou
    jij en ik
    jij en ik samen
    wij tweetjes jij en ik
    met u graag
    tegen u
    gij moet meedoen
    jij moet meespelen
    doe jij mee
    speel je met mij
    wil jij meedoen
    jij mag ook meedoen
    jij doet ook mee hoor
    tegen de computer
    met de computer
    met de robot
    tegen de machine
    tegen de AI
    tegen de laptop
    met de stem
    met de mevrouw die praat
    mens tegen computer
    wees mijn tegenstander
    jij bent mijn maatje
    ik wil een tegenspeler
    ik daag je uit
    ik neem het tegen je op
    ik ga jou verslaan
    ik wil van jou winnen
    een wedstrijdje tegen jou
    ze wil met jou
    hij wil tegen de computer
    ze wil je inmaken
    hij vraagt of jij meedoet
    niet alleen maar met jou
    liever met jou erbij
    alleen is saai doe jij mee
    er is niemand anders dus met jou
    jij krijgt ook een plaat
    pak jij ook een blad
    ikke met jou
    gezellig samen met jou
    laat maar zien wat je kan tegen mij
  alone: |
    helemaal alleen
    alleen graag
    ik speel alleen
    ik wil alleen spelen
    in mijn eentje
    in m'n uppie
    op mijn eentje
    op mezelf
    alleen ik
    enkel ik
    ikke alleen
    ikke zelf
    ik doe het zelf
    ik kan het alleen
    solo
    een solospel
    één speler
    singleplayer
    voor mij alleen
    alleen voor mezelf
    zonder jou
    zonder de computer
    zonder tegenstander
    zonder anderen
    ik hoef geen medespeler
    ik heb niemand nodig
    niemand anders
    er doet verder niemand mee
    jij doet niet mee
    jij mag niet meedoen
    gij moogt niet meespelen
    jij kijkt alleen maar
    jij mag toekijken
    jij slaat deze keer over
    jij leest alleen voor
    jij bent alleen spelleider
    niet tegen jou
    geen wedstrijd gewoon ik
    ze wil alleen
    hij wil het in zijn eentje doen
    ze speelt in haar eentje
    hij wil geen tegenstander
    alleen mijn dochter
    lekker rustig alleen
    ik oefen liever alleen
    moederziel alleen
    ik ben de enige speler
    zelfstandig graag
  guesser guesser=people: |
    ik wil raden
    ik raad
    ik ga raden
    laat mij raden
    mag ik raden
    ikke raden
    ikke
    ik ik ik
    ik natuurlijk
    ikzelf
    ik graag
    ik wil eerst
    wij raden
    wij willen raden
    laat ons maar raden
    jij kiest en ik raad
    jij denkt aan iets en ik raad het
    neem jij maar iets in gedachten
    jij hebt het geheim
    verstop jij er maar een
    kies jij een figuur dan zoek ik het uit
    ik stel de vragen
    ik wil vragen
    ik vraag en jij antwoordt
    jij geeft alleen antwoord
    ik ben de detective
    ik speel de speurneus
    ik wil ontdekken wie jij bent
    ik ga jouw geheim vinden
    niet jij maar ik
    jij niet ik
    alleen ik raad
    ik doe het raden wel
    het raden is voor mij
    dat doe ik
    ik zal raden
    ik zal 't wel raden
    ze wil zelf raden
    hij wil raden
    mijn dochter raadt
    de kinderen willen raden
    laat hem maar vragen stellen
    zij gaat het uitzoeken
    wij mensen raden
    onze kant raadt
    ik want ik kan heel goed raden
    ik wil gokken wat jij bent
    jij hoeft niet te raden
  guesser guesser=computer: |
    jij moet raden
    jij raadt
    jij mag raden
    raad jij maar
    ga jij maar raden
    jij
    jij jij jij
    jij natuurlijk
    jij graag
    jij eerst
    gij moet raden
    raadt gij maar
    u mag raden
    doe jij het maar
    de computer raadt
    laat de computer raden
    de robot moet raden
    ik kies en jij raadt
    ik denk aan iets en jij raadt het
    ik neem iets in gedachten
    ik heb het geheim
    ik wil er een verstoppen
    ik kies een figuur en jij zoekt het uit
    jij stelt de vragen
    vraag jij maar
    jij vraagt en ik antwoord
    ik geef alleen antwoord
    ik zeg alleen ja of nee
    jij bent de detective
    speel jij de speurneus
    raad eens wat ik ben
    probeer mijn geheim maar te vinden
    jij moet ontdekken wie ik ben
    niet ik maar jij
    ik niet jij
    alleen jij raadt
    het raden is voor jou
    ik wil niet raden
    ze wil dat jij raadt
    hij zegt dat jij moet raden
    hij kan nog geen vragen stellen dus jij
    zij bedenkt iets
    hij wil iets uitkiezen en jij vraagt
    wij kiezen er een en jij raadt
    wedden dat je de mijne niet raadt
    laat maar zien of je het kunt raden
    hoor mij maar uit
    jij want jij bent slim
  guesser guesser=both: |
    om de beurt is het leukst
    om en om lijkt me leuk
    allebei
    wij allebei
    we raden allebei
    allebei raden
    alle twee
    alletwee raden
    beiden
    wij beiden graag
    beide kanten
    jij en ik om beurten
    ik en jij allebei
    jij én ik raden
    gij en ik
    samen
    samen raden
    we doen het samen
    wij raden met ons tweeën
    met z'n tweetjes raden
    wij allemaal
    iedereen raadt
    om de beurt
    om en om
    ieder om beurten
    elk op zijn toer
    afwisselend
    eerst ik dan jij
    eerst jij en dan ik
    ik raad die van jou en jij die van mij
    we raden elkaars figuur
    we vragen elkaar uit
    over en weer
    ieder een geheim
    we kiezen er allebei een
    tegen elkaar
    wie het eerst raadt
    een wedstrijdje wie het snelst raadt
    ik wil raden en jij ook
    jij ook en ik ook
    zowel jij als ik
    niet alleen ik jij ook
    hij wil allebei
    ze wil het om de beurt
    ze wil raden en ook kiezen
    doe maar beide
    twee richtingen
    allebei dat is eerlijk
  name: |
    {name} want die is lief
    de {name} die vind ik leuk
    {name} die is het mooist
    ik ben {name}
    ik ben de {name}
    ik wil {name} zijn
    ik wil de {name}
    ik wil {name} heten
    noem me {name}
    noem mij maar {name}
    zeg maar {name} tegen mij
    doe maar {name}
    {name} graag
    {name} alsjeblieft
    ik kies {name}
    ik neem de {name}
    ik pak {name}
    geef mij de {name}
    mag ik {name} zijn
    mag ik de {name}
    ikke {name}
    ik ben een {name}
    ik speel als {name}
    ik ga voor {name}
    voor mij {name}
    mijn naam wordt {name}
    vandaag ben ik {name}
    ik was vorige keer ook {name}
    ik ben altijd {name}
    het is weer {name} hier
    {name} want die is lief
    {name} is mijn lievelingsdier
    de {name} vind ik het stoerst
    {name} klinkt goed
    {name} past wel bij mij
    hij wil {name} heten
    ze kiest {name}
    zij is de {name}
    hij staat op {name}
    mijn dochter wordt {name}
    ze heeft een {name} op haar trui dus die
    zet hem maar op {name}
    niet {name} maar {name}
    {name} nee toch {name}
    liever {name}
    geen {name} ik wil {name}
    eh dan maar {name}
    is {name} nog vrij
    het {name} dat ben ik
    awel {name} dan
  picture: |
    de {sheet} want ik ben jarig
    {sheet} omdat ik die mooi vind
    ik wil het {sheet}
    ik wil de {sheet}
    doe maar het {sheet}
    doe de {sheet} maar
    de {sheet} graag
    het {sheet} alsjeblieft
    ik kies de {sheet}
    ik neem het {sheet}
    ik pak de {sheet}
    geef mij de {sheet}
    mag ik het {sheet}
    mogen we de {sheet} doen
    ikke {sheet}
    die met de {sheet}
    die met het {sheet} erop
    die van de {sheet}
    de plaat met de {sheet}
    het plaatje van het {sheet}
    de kleurplaat met {sheet}
    de tekening van de {sheet}
    de prent met het {sheet}
    het blad met de {sheet}
    ik wil de {sheet} inkleuren
    ik ga het {sheet} maken
    laten we de {sheet} doen
    we gaan voor het {sheet}
    vandaag de {sheet}
    weer het {sheet}
    nog een keer de {sheet}
    {sheet} want dat is zo mooi
    de {sheet} want die is voor mama
    ik hou van {sheet}
    {sheet} vind ik het leukst
    ik heb zin in de {sheet}
    het {sheet} lijkt me wel wat
    de {sheet} spreekt me aan
    ik waag me aan het {sheet}
    wat dacht je van de {sheet}
    heb je die met {sheet} nog
    een {sheet} graag
    zo'n mooie {sheet}
    ze wil de {sheet}
    hij zegt {sheet}
    ze wijst het {sheet} aan
    hij heeft de {sheet} gekozen
    mijn kleinzoon wil graag het {sheet}
    we hebben de {sheet} uitgeprint
    het {sheet} ligt hier voor ons
    ik heb de {sheet} op papier
    het makkelijke {sheet}
    de gewone {sheet}
    de simpele {sheet} graag
    de eerste {sheet}
    niet het {sheet}
    geen {sheet} alsjeblieft
    alles behalve de {sheet}
    niet weer de {sheet}
    niet de {sheet} maar het {sheet}
    {sheet} nee wacht {sheet}
    toch liever de {sheet}
    ik bedoel het {sheet}
    de {sheet} hadden we al nu het {sheet}
    eh ik denk de {sheet}
    dan maar het {sheet}
    het wordt de {sheet}
    allee de {sheet} dan
    zet de {sheet} klaar
    voor mij het {sheet}
    begin maar met de {sheet}
  picture variant=2: |
    een lastige graag
    een moeilijke
    ik wil een hele moeilijke
    doe maar een moeilijke plaat
    een moeilijker plaatje
    een ingewikkelde
    een pittige
    iets uitdagends
    een echte uitdaging
    een breinbreker
    een puzzelplaat
    eentje met meer regels
    eentje met meer vakjes
    eentje waar je bij moet nadenken
    de versie voor gevorderden
    de expertversie
    de moeilijke variant
    een tricky plaat
    niet zo'n makkelijke
    geen babyplaat
    eentje voor grote kinderen
    ik ben al zes ik kan de moeilijke
    ze wil een lastige
    hij is toe aan een moeilijkere
    de allermoeilijkste
    een keimoeilijke
    het moeilijke {sheet}
    de moeilijke {sheet}
    de lastige {sheet} graag
    het lastige {sheet}
    {sheet} maar dan moeilijk
    {sheet} in de moeilijke versie
    de pittige {sheet}
    ik wil het ingewikkelde {sheet}
    de {sheet} voor gevorderden
    ze wil de moeilijkere {sheet}
    niet de makkelijke {sheet} maar de moeilijke
    de {sheet} met extra regels
    de tweede versie van het {sheet}
  name name=Tiger: |
    die met de strepen
    de grote gestreepte kat
    het roofdier dat brult
    die oranje met de klauwen
    net als Shere Khan
    die zo gevaarlijk gromt
  name name=Panda: |
    de zwart-witte beer
    die bamboe eet
    de beer uit China
    die met de zwarte vlekken om zijn ogen
    de dikke knuffelbeer
    die kungfu kan
  name name=Dolphin: |
    die in de zee zwemt
    die uit het water springt
    net als Flipper
    die met de vin
    dat slimme zeezoogdier
    die van het Dolfinarium
  picture sheet=house: |
    waar je in woont
    die met het dak en de deur
    die met de schoorsteen
    het gebouw met de ramen
    waar de mensen thuis zijn
    die woning met de voordeur
  picture sheet=balloons: |
    die de lucht in vliegen
    die je opblaast
    die ronde met een mandje eronder
    die aan een touwtje zweven
    die knappen als je prikt
    die van het verjaardagsfeestje
  picture sheet=rainbow: |
    die gekleurde boog in de lucht
    wat na de regen komt
    die met zon en regen
    waar de pot met goud staat
    de strepen tussen de wolken
    waar de eenhoorn overheen glijdt
  picture sheet=flowers: |
    die in de tuin groeien
    die met de blaadjes
    die zo lekker ruiken
    het boeket voor in de vaas
    waar de bijtjes op zitten
    de tulpen en de rozen

other:
  other: |
    wat is het koud in {sheet}
    wat een troep hier in {sheet}
    het is zo stil in {sheet}
    op het feest vloog een {sheet} weg
    geef de {sheet} even water
    we gaan straks naar {sheet}
    {game} toch moe vandaag
    {game} blij dat het weekend is
    onze hond heet Max
    in de dierentuin hebben we een {name} gezien
    je {name} ligt nog in bed
    de {name} moet in de wasmachine
    op tv was een film over een {name}
    mijn knuffel {name} heeft honger
    ze gaat met carnaval als {name}
    de {name} in Artis heeft een jong
    waar is je pyjama met de {name}
    hij is geschminkt als {name}
    en toen zei de {name} tegen de aap
    er staat een {name} op je beker
    heb jij het boek van de {name} gezien
    gisteren hebben we bij oma {game} gespeeld
    op school deden ze vandaag {game}
    ze zit de hele middag al te {game}
    na het {game} ga je in bad
    de doos van {game} ligt op zolder
    zijn neefje kreeg {game} van de Sint
    vroeger deden wij {game} in de auto
    de juf zegt dat hij goed kan {game}
    ik bel je terug ze zijn bezig met {game}
    ruim eerst de spullen van {game} op
    heeft Emma thuis ook {game}
    nog {number} minuten en dan eten we
    ik heb {number} broden gehaald
    we moeten om {number} uur weg
    ze wordt in mei {number}
    dek de tafel voor {number} Sophie
    er stonden {number} mensen voor me bij de kassa
    ik wil graag reserveren voor {number} personen vrijdag
    nog {number} nachtjes slapen
    dat kost {number} euro
    er zijn {number} kinderen ziek in de klas
    neem bus {number} naar het station
    hoeveel eieren moeten erin {number}
    hij heeft {number} boterhammen op
    ze wonen op nummer {number}
    de buren verkopen hun {sheet}
    kijk buiten een {sheet}
    de {sheet} moeten water hebben
    we moeten nog {sheet} kopen voor het feestje
    het {sheet} van opa is heel oud
    zet de {sheet} maar op de vensterbank
    wat een mooie {sheet} heb je op school gemaakt
    de {sheet} hangt op de koelkast
    ik moet het hele {sheet} nog poetsen
    heb je de {sheet} voor oma meegenomen
    blijf van de {sheet} af
    er zit een {sheet} op haar rugzak
    van wie heb je die {sheet} gekregen
    op de kinderboerderij waren veel {deck}
    ruim je {deck} op
    op school werken ze over {deck}
    dat boek over {deck} moet terug
    niet met de {deck} gooien
    hij kijkt graag filmpjes over {deck}
    raad eens wie ik tegenkwam
    drie keer raden wat dat kostte
    je raadt nooit wat de baas zei
    ik raad je die film echt aan
    ik weet me geen raad met die was
    dat laat zich raden
    je schoenen kun je al alleen aantrekken
    laat je zusje niet alleen op de trap
    oma woont nu alleen
    je mag niet alleen oversteken
    ik wil alleen even de krant lezen
    laat me even alleen Joris
    hij fietst al alleen naar school
    de bus was zoals gewoonlijk te laat
    doe eens normaal tegen je broer
    ik neem gewoon de trein
    wil je gewone melk of chocomelk
    dat is niet normaal zo duur
    we spreken af op de gebruikelijke plek
    de kleine slaapt eindelijk
    je kleine broertje wil drinken
    een klein stukje taart voor mij
    die broek is te klein geworden
    pak een klein lepeltje
    doe je korte broek aan
    toen ik klein was hadden we geen tablet
    de grote tas staat in de gang
    jullie gaan allebei in bad
    hou je beker met beide handen vast
    ze zijn allebei verkouden
    allebei je schoenen aan
    ik heb ze alle twee naar school gebracht
    we gaan samen naar de supermarkt
    wat waren er veel mensen op de markt
    er komen zaterdag mensen eten
    wat zullen de mensen wel denken
    er was veel volk in de Colruyt
    die mensen van hiernaast zijn verhuisd
    ik ga straks met jou naar de tandarts
    ik heb het tegen jou Milan
    hij zit de hele dag achter de computer
    ga je mee naar de bakker
    wie wil er een appeltje
    wie gaat er eerst douchen
    jij moet nog je kamer opruimen
    ik ga wel naar de winkel
    kom je zo aan tafel
    heb je je brooddoos uit je tas gehaald
    wat wil je vanavond eten
    is je vriendje al opgehaald
    welk spelletje wil jij doen schat
    kies maar iets lieverd
    welke plaat vind jij mooi moppie
    wil je alleen of met mama
    zeg maar hoe je wilt heten
    wil jij raden of moet hij raden schatje
    vertel maar wat je wilt spelen
    met hoeveel komen ze zondag
    dat was een lastig gesprek op het werk
    de wedstrijd van zaterdag is afgelast
    waar zijn de potloden gebleven
    ga maar buiten spelen met de rest
