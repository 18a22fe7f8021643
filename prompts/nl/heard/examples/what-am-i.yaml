# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes@own-figure: |
    dat kan ik niet ontkennen
    hoe zou hij dat niet kunnen
    ontkennen kan ik het niet
    ja de mijne kan {asked}
    ja hij kan {asked}
    ja het kan {asked}
    ja ze kan {asked}
    ja die van mij heeft {asked}
    ja hij heeft een {asked}
    ja ze heeft {asked}
    het heeft {asked}
    de mijne is {asked}
    mijn figuur kan {asked}
    mijn figuurtje heeft een {asked}
    mijn dier is {asked}
    die van mij kan wel {asked}
    die van mij is wel {asked}
    hij heeft wel een {asked}
    {asked} kan hij
    {asked} heeft ze ja
    {asked} dat klopt
    {asked} jazeker
    {asked} en hoe
    een {asked} heeft hij inderdaad
    ik kan {asked}
    ik heb {asked}
    ik ben {asked}
    ja ik heb een {asked}
    ja ik ben een {asked}
    ikke kan {asked}
    ikke wel {asked}
    wel {asked}
    met {asked}
    met een {asked} ja
    tuurlijk kan die {asked}
    natuurlijk heeft hij {asked}
    logisch dat hij {asked} is
    hij kan heel goed {asked}
    hij kan supersnel {asked}
    ze kan keigoed {asked}
    hij is heel erg {asked}
    ze is hartstikke {asked}
    hij heeft een hele grote {asked}
    hij heeft heel veel {asked}
    ja twee {asked} zelfs
    hij heeft zelfs vier {asked}
    een mooie {asked} heeft ze
    ja een klein {asked}
    hij draagt een {asked}
    ze heeft een {asked} op
    hij heeft {asked} aan
    er zit een {asked} aan
    er zitten {asked} op
    ik zie een {asked} op het plaatje
    op mijn kaartje staat een {asked}
    hij woont in het {asked}
    ja die leeft in de {asked}
    hij eet graag {asked}
    ja hij houdt van {asked}
    ja het is van {asked}
    ja je kunt ermee {asked}
    ja hij staat in de {asked}
    hij doet niks anders dan {asked}
    {asked} doet hij de hele dag
    hij staat bekend om zijn {asked}
    wat {asked} betreft ja
    {asked} is van toepassing
    volgens mij kan hij wel {asked}
    ik denk dat ze wel {asked} heeft
    ze zegt dat hij kan {asked}
    hij knikt het heeft {asked}
    die van haar heeft een {asked}
    die van hem is {asked}
    de onze kan {asked}
    de mijne kan da {asked}
    ja de mijnen heeft ne {asked}
    nee wacht hij kan wel {asked}
    o jawel hij heeft toch een {asked}
    dat kan hij
    dat kan ze zeker
    dat kan die wel
    dat heeft hij
    die heeft ze ja
    die heeft hij wel
    dat is hij
    dat is ze inderdaad
    dat doet hij
    dat doet ie zeker
    dat kan ik
    dat heb ik
    dat ben ik wel
    kan ie
    heeft ie
    is ie
    de mijne wel
    die van mij wel hoor
    de mijne ook
    bij de mijne klopt dat
    dat geldt voor mijn figuur
    dat past bij de mijne
    ja het is een {figure}
    ja want ik ben de {figure}
    ja want een {figure} kan dat
    tuurlijk het is toch het {figure}
    een {figure} heeft dat ja
    alle {figure} kunnen {asked}
    een {figure} kan toch {asked}
    ja mijn {figure} heeft {asked}
    ja het {figure} is {asked}
    ja want ze heeft de {figure}
    ja heel hoog
    ja heel hard
    ja een hele lange
    ja twee
    ja vier stuks
    een heleboel zelfs
    ja een rode
    ja op zijn hoofd
    ja aan de achterkant
    ja met zijn vleugels
    ja in de zee
    ja de hele tijd
    ja altijd
    meestal wel
    ja een beetje
    een kleintje maar wel ja
    als de beste
    daar is hij kampioen in
    daar is hij voor gemaakt
    anders zou hij toch vallen
    hoe moet hij anders lopen natuurlijk
    ja dat heb ik in de dierentuin gezien
    ja dat zie je op het plaatje
    ja net als ik
    ja maar meer zeg ik niet
    oei ja nu weet je het bijna
    helaas wel ja
    goeie vraag ja dat heeft hij
    ik moet toegeven van wel
    even kijken ja hoor die heeft het
  no@own-figure: |
    nee de mijne kan niet {asked}
    nee hij kan niet {asked}
    nee het kan niet {asked}
    nee ze kan helemaal niet {asked}
    nee die van mij heeft geen {asked}
    nee hij heeft geen {asked}
    ze heeft geen {asked}
    het heeft helemaal geen {asked}
    de mijne is niet {asked}
    mijn figuur kan niet {asked}
    mijn figuurtje heeft geen {asked}
    mijn dier is niet {asked}
    die van mij is geen {asked}
    {asked} kan hij niet
    {asked} heeft ze niet
    {asked} nee hoor
    {asked} echt niet
    {asked} zit er niet in
    een {asked} heeft hij niet
    ik kan niet {asked}
    ik heb geen {asked}
    ik ben niet {asked}
    nee ik ben geen {asked}
    ikke niet {asked}
    niet {asked}
    geen {asked}
    zonder {asked}
    niks {asked}
    nergens een {asked}
    geen spoor van {asked}
    geen enkele {asked}
    nul {asked}
    tuurlijk kan die niet {asked}
    natuurlijk heeft hij geen {asked}
    hij kan toch niet {asked} gekkie
    hij kan voor geen meter {asked}
    hij is totaal niet {asked}
    ze is allesbehalve {asked}
    hij heeft nog nooit {asked} gehad
    hij gaat nooit {asked}
    hij draagt geen {asked}
    ze heeft geen {asked} op
    hij heeft geen {asked} aan
    er zit geen {asked} aan
    er zitten geen {asked} op
    ik zie geen {asked} op het plaatje
    op mijn kaartje staat geen {asked}
    hij woont niet in het {asked}
    nee die leeft niet in de {asked}
    hij eet geen {asked}
    nee hij houdt niet van {asked}
    nee het is niet van {asked}
    nee je kunt er niet mee {asked}
    nee hij staat niet in de {asked}
    de {asked} ontbreekt
    hij mist de {asked}
    wat moet hij nou met een {asked}
    waarom zou hij {asked} hebben
    hoe zou die nou moeten {asked}
    hij is te zwaar om te {asked}
    wat {asked} betreft nee
    {asked} is niet van toepassing
    volgens mij kan hij niet {asked}
    ik denk niet dat ze {asked} heeft
    ze zegt dat hij niet kan {asked}
    hij schudt nee geen {asked}
    die van haar heeft geen {asked}
    die van hem is niet {asked}
    de onze kan niet {asked}
    de mijne kan nie {asked}
    nee de mijnen heeft gene {asked}
    ja wacht hij kan toch niet {asked}
    o nee hij heeft toch geen {asked}
    dat kan hij niet
    dat kan ze echt niet
    dat kan die helemaal niet
    dat heeft hij niet
    die heeft ze niet
    dat is hij niet
    dat is ze zeker niet
    dat doet hij niet
    zoiets doet ie nooit
    dat kan ik niet
    dat heb ik niet
    kan ie niet
    heeft ie niet
    is ie niet
    de mijne niet
    die van mij niet hoor
    de mijne ook niet
    bij de mijne klopt dat niet
    dat geldt niet voor mijn figuur
    dat past niet bij de mijne
    nee het is een {figure}
    nee want ik ben de {figure}
    nee want een {figure} kan dat niet
    tuurlijk niet het is toch het {figure}
    een {figure} heeft dat niet
    {figure} kunnen niet {asked}
    een {figure} kan toch niet {asked}
    nee mijn {figure} heeft geen {asked}
    nee het {figure} is niet {asked}
    nee want ze heeft de {figure}
    heb jij ooit een {figure} zien {asked}
    nee hij loopt alleen maar
    nee die zwemt juist
    nee hij heeft vinnen
    nee hij is kaal
    nee hij is juist klein
    nee het is een ding
    nee hij blijft op de grond
    nee daar is hij te dik voor
    nee hij heeft toch geen vleugels
    nee dan zou hij verdrinken
    nee dan valt hij naar beneden
    niet eentje
    geen een
    nog geen beetje
    in de verste verte niet
    juist het tegenovergestelde
    was het maar waar
    dat zou hij wel willen
    dat zou er gek uitzien
    haha stel je voor nee
    hoe kan dat nou natuurlijk niet
    dat heeft hij niet nodig
    niet dat ik kan zien
    op het plaatje niet
    nee maar meer zeg ik niet
    lekker niet
    goeie vraag maar nee
    even kijken nee die heeft het niet
    nee daar heb je niks aan hè
    alleen in sprookjes dus nee
  unsure@own-figure: |
    ik weet niet of hij kan {asked}
    ik weet niet of ze {asked} heeft
    geen idee of het {asked} is
    ik weet niet zeker of dat een {asked} is
    misschien kan hij {asked}
    misschien heeft ze wel een {asked}
    zou die kunnen {asked}
    kan de mijne {asked} dat weet ik niet
    telt dat als {asked}
    is dat nou een {asked} of niet
    iets wat op een {asked} lijkt
    een soort van {asked}
    zoiets als {asked} maar niet echt
    half {asked}
    soms {asked} en soms niet
    kan {asked} zijn of niet
    {asked} tja dat is de vraag
    {asked} daar twijfel ik over
    ligt eraan wat je {asked} noemt
    we vragen ons af of hij {asked} heeft
    ze weet niet of hij kan {asked}
    hij twijfelt over de {asked}
    ik zie niet of er een {asked} op zit
    ik weet niet of een {figure} dat kan
    geen idee of een {figure} {asked} heeft
    bij het {figure} weet ik dat niet
    dat zie je niet op het plaatje
    dat kan ik niet goed zien
    dat staat er niet bij
    ik heb er nog nooit een in het echt gezien
    zo goed ken ik hem niet
    ik weet niet veel van dit dier
    dat weet ik niet van de mijne
    bij de mijne is dat lastig te zeggen
    de mijne is een twijfelgeval
    sommige wel en sommige niet
    de ene wel de andere niet
    alleen als hij klein is misschien
    in tekenfilms wel maar in het echt weet ik niet
    hangt af van de soort
    het is maar hoe je het bekijkt
    niet helemaal ja en niet helemaal nee
    ik ben geen bioloog
    dat moet ik even googelen
    dat moet ik aan papa vragen
    mama denkt van wel en ik van niet
    kan die dat eigenlijk
    heeft die dat eigenlijk geen idee
    daar heb ik bij de mijne nooit over nagedacht
  yes@my-guess: |
    ja je hebt het
    je hebt het geraden
    goed geraden
    geraden
    juist geraden
    ge hebt het
    ja dat ben ik
    ja die is het
    dat is hem
    dat is 'm ja
    die had ik
    ja die had ik gekozen
    dat was mijn geheim
    dat is de mijne
    je hebt me
    je hebt me gevonden
    je hebt me door
    betrapt
    ontmaskerd
    raak
    in de roos
    bingo
    de spijker op z'n kop
    helemaal goed
    goed gegokt
    dat heb je goed
    knap hoor het klopt
    petje af
    chapeau
    bravo dat is hem
    gefeliciteerd je hebt gewonnen
    jij wint
    proficiat ge zijt gewonnen
    hoe wist je dat
    hoe weet jij dat nou
    hoe heb je dat zo snel geraden
    heb je gespiekt het klopt
    kun jij gedachten lezen
    o nee je hebt het
    ah nee dat klopt
    verdorie ja
    potverdikkie het is juist
    balen je hebt gelijk
    hè alweer gewonnen
    helaas klopt dat
    eindelijk je hebt hem
    ja de {figure}
    ja het is de {figure}
    ja ik ben het {figure}
    {figure} klopt
    {figure} is goed
    inderdaad een {figure}
    ik was de {figure} ja
    ik had inderdaad het {figure}
    het was echt de {figure}
    ja hij had de {figure}
    ze zegt dat je het goed hebt
    hij baalt want het klopt
    ze knikt het was het {figure}
    ja die had ze
    ik geef het toe die is het
    schuldig
    amai goed gevonden
  no@my-guess: |
    fout geraden
    verkeerd geraden
    mis
    mis poes
    lekker mis
    misgegokt
    fout
    helemaal fout
    haha fout
    ernaast
    je zit ernaast
    ge zijt mis
    je zit er mijlenver naast
    bijna
    bijna goed maar nee
    net niet
    dichtbij maar nee
    warm maar niet goed
    koud
    ijskoud
    nee dat ben ik niet
    nee die is het niet
    dat is hem niet
    die heb ik niet
    die had ik niet gekozen
    dat is niet de mijne
    dat is mijn geheim niet
    nee een andere
    ik ben iets anders
    ik heb iemand anders
    probeer het nog eens
    raad nog maar een keer
    nog eens proberen
    blijf maar raden
    zoek maar verder
    volgende keer beter
    jammer joh
    helaas pindakaas
    pech gehad
    leuk geprobeerd
    goeie poging maar nee
    dat had je gedacht
    mooi niet geraden
    je raadt het nooit
    lekker puh
    na na na na na fout
    je vergist je
    je hebt het niet goed
    nee niet de {figure}
    nee het is niet het {figure}
    ik ben geen {figure}
    ik ben toch geen {figure} gekkie
    {figure} is fout
    {figure} klopt niet
    de {figure} is het niet
    geen {figure}
    nee ik had de {figure}
    nee ik ben het {figure}
    fout het was de {figure}
    niet de {figure} maar het {figure}
    ze zegt dat het fout is
    hij lacht want het is mis
    nee die had ze niet
    hij heeft geen {figure}
    nee die lijkt er alleen op
    verkeerde figuur
  yes@picked: |
    ik heb gekozen je mag beginnen
    ga je gang ik heb er een
    uitgekozen vraag maar
    ik ben klaar kom maar op
    ik heb er een
    ik heb er eentje
    ja ik heb er één
    ik heb iets
    ik heb hem
    hebbes
    ik heb gekozen
    gekozen
    ik heb al gekozen hoor
    ik heb er een uitgezocht
    ik weet er een
    ik weet het al
    ik weet wie ik ben
    ik heb er een in mijn hoofd
    ik heb iets in gedachten
    ik denk aan iets
    ik heb een geheim
    mijn keuze is gemaakt
    ik ben eruit
    we zijn eruit
    we zijn het eens geworden
    ik heb beslist
    ik ben klaar
    klaar voor
    ik ben zover
    ik ben gereed
    ja allang
    al lang gekozen
    begin maar
    we kunnen beginnen
    vraag maar raak
    stel je vraag maar
    kom maar op met je vragen
    raad maar
    je mag raden
    ja maar ik zeg niet welke
    ik verklap het niet hoor
    je raadt hem nooit ik heb een goeie
    ik heb een hele moeilijke
    ik heb het tegen mama gefluisterd
    ik heb mijn kaartje gepakt
    ik heb hem onthouden
    ikke heb een
    ja ik heb er ene
    'k heb er een
    hij heeft gekozen
    ze heeft er een
    ze weet er eentje
    hij heeft er een aangewezen
    ze heeft het in mijn oor gezegd
    ik heb de {figure} gekozen
    ik heb het {figure} genomen
    ik kies de {figure}
    ik neem het {figure}
    ik pak de {figure}
    ik ben de {figure}
    ik ben een {figure}
    ik wil de {figure} zijn
    de mijne is de {figure}
    mijn geheim is het {figure}
    ik denk aan de {figure}
    ikke {figure}
    ze heeft de {figure} uitgekozen
    hij neemt het {figure}
    ik neem de {figure} want die is lief
    ja de {figure} maar niet verklappen
    ik ga voor de {figure}
  no@picked: |
    nog niet
    nee nog niet
    nog even niet
    ik heb er nog geen
    ik heb nog niks
    ik heb nog niet gekozen
    ik weet er nog geen
    ik weet nog niet welke
    ik ben er nog niet uit
    ik ben nog niet klaar
    ik ben nog niet zover
    ik denk nog na
    ik moet nog nadenken
    even denken
    laat me even nadenken
    ik ben nog aan het kiezen
    ik ben nog aan het kijken
    ik zoek nog
    ik twijfel nog tussen twee
    ik kan niet kiezen
    ze zijn allemaal zo leuk
    kiezen is moeilijk
    wacht ik kies nog
    nog niet beginnen
    nog niet vragen
    niet zo haasten
    jaag me niet op
    geef me nog even
    ik heb meer tijd nodig
    bijna nog eventjes
    zo meteen
    nog efkes
    nog nie
    ik ben nog aan 't peinzen
    ze is nog aan het kiezen
    hij denkt nog
    ze heeft er nog geen
    hij kan niet beslissen
    dat duurt bij haar altijd even
    we overleggen nog
    we zijn het nog niet eens
    tot nu toe niet
    nog geen keuze gemaakt
    ik bekijk ze eerst allemaal
    hm welke zal ik nemen
    ik zeg het wel als ik er een heb
    geduld ik ben bezig
    ikke nog niet
  guess: |
    de {figure} niet dus de {figure}
    het is niet de {figure} dan is het de {figure}
    ben jij de {figure}
    ben je het {figure}
    ben jij een {figure}
    ben je soms de {figure}
    ben jij misschien het {figure}
    ben je toevallig een {figure}
    bent u de {figure}
    zijde gij de {figure}
    zijt ge een {figure}
    is het de {figure}
    is het het {figure}
    is het een {figure}
    is 't de {figure}
    is die van jou de {figure}
    is de jouwe het {figure}
    is jouw figuur een {figure}
    is je geheim de {figure}
    is de uwe de {figure}
    heb jij de {figure}
    heb je het {figure} gekozen
    had je de {figure}
    denk je aan de {figure}
    staat er een {figure} op je kaartje
    gaat het om het {figure}
    zou het de {figure} zijn
    kan het de {figure} zijn
    jij bent de {figure}
    jij bent een {figure}
    jij hebt het {figure}
    gij zijt de {figure}
    het is de {figure}
    het is vast het {figure}
    het moet de {figure} zijn
    dan is het de {figure}
    dan ben je dus het {figure}
    dan blijft alleen de {figure} over
    het kan alleen nog de {figure} zijn
    ik denk de {figure}
    ik denk dat jij het {figure} bent
    ik denk dat je de {figure} hebt
    volgens mij ben je een {figure}
    volgens mij is het het {figure}
    ik geloof dat het de {figure} is
    ik vermoed de {figure}
    ik peins de {figure}
    ik gok op de {figure}
    ik gok {figure}
    ik raad de {figure}
    ik wil raden de {figure}
    mag ik raden het {figure}
    ik zeg {figure}
    ik hou het op de {figure}
    ik zet in op het {figure}
    ik waag een gokje de {figure}
    wedden dat je de {figure} bent
    mijn gok is {figure}
    mijn antwoord is de {figure}
    mijn definitieve antwoord is het {figure}
    de oplossing is {figure}
    mijn gevoel zegt {figure}
    alles wijst op de {figure}
    ik verdenk de {figure}
    ik weet het de {figure}
    ik weet het al jij bent het {figure}
    ik heb het het is een {figure}
    ik heb je door je bent de {figure}
    geef maar toe jij bent een {figure}
    betrapt jij bent het {figure}
    aha de {figure}
    de {figure} natuurlijk
    de {figure} misschien
    het {figure} toch
    {figure} of niet
    de {figure} hè
    een {figure} zeker
    {figure} klopt dat
    zeker weten de {figure}
    jij {figure}
    jij is {figure}
    {figure} ben jij
    ikke denk {figure}
    de {figure} want die heeft een hoed
    het {figure} want dat kan vliegen
    je hebt geen poten dus je bent de {figure}
    ze denkt dat het de {figure} is
    hij zegt de {figure}
    mijn dochter roept {figure}
    hij vraagt of jij het {figure} bent
    ze wijst de {figure} aan
    hij wil de {figure} raden
    wij denken het {figure}
    we gokken samen op de {figure}
    papa denkt dat je een {figure} bent
    niet de {figure} maar de {figure}
    geen {figure} dus het {figure}
    je bent niet de {figure} je bent het {figure}
    de {figure} nee wacht de {figure}
    ik bedoel de {figure}
    nee toch het {figure}
    eerst dacht ik {figure} maar het is de {figure}
    als het de {figure} niet is dan het {figure}
    de {figure} kan niet dus de {figure}
    ben je dan de {figure}
    laat ik het {figure} proberen
    ik kies voor de {figure} als antwoord
    jij bent stiekem de {figure}
  unknown-question: |
    kan jouw figuur piano spelen
    kan hij voetballen
    kan het achteruit lopen
    kan ze zingen
    kun jij dansen als figuur
    kan die van jou fietsen
    kan hij in bomen klimmen
    kan het toveren
    kan hij hoog springen
    kan het praten
    kan je erop zitten
    kun je erop rijden
    kun je het opeten
    kun je ermee knuffelen
    kun je het optillen
    kun je het in de winkel kopen
    kan het kapotgaan
    kan hij onder water ademen
    kan de jouwe gaten graven
    kan hij vuur spuwen
    is het zwaarder dan een auto
    is het groter dan een huis
    is hij kleiner dan mijn hand
    is hij sneller dan een fiets
    is jouw figuur 's nachts wakker
    is het gevaarlijk
    is hij lief
    is ze eng
    is het zacht
    is het glibberig
    is het rond
    is het van hout
    is het van plastic gemaakt
    is het duur
    is hij oud
    is het een meisje
    is het een jongetje
    is hij beroemd
    is het giftig
    is hij slim
    is het warm als je eraan voelt
    is die van jou dik
    is het doorzichtig
    is de jouwe bang in het donker
    is het met uitsterven bedreigd
    is het een huisdier
    is het iets uit de keuken
    is je geheim iets lekkers
    ben jij harig
    ben je stout
    ben jij heel sterk
    ben je nat
    ben jij iets om mee te spelen
    zijde gij groot
    heeft hij een snor
    heeft het scherpe tanden
    heeft ze lang haar
    heeft jouw figuur een rugzak
    heeft het stekels
    heeft hij schoenen aan
    heeft het een stekker
    heeft die van jou knopjes
    heeft hij een baan
    heeft het baby's
    heeft de uwe een lange nek
    heb jij stippen
    heb je grote oren
    heb jij een buidel
    heb je batterijen nodig
    draagt hij een bril
    draagt ze een kroon
    woont hij in Afrika
    woont het in een hol
    woon jij op de boerderij
    leeft het in de sneeuw
    leeft hij in een groep
    komt het in Nederland voor
    komt hij in een sprookje voor
    komt het uit een ei
    zie je hem in de dierentuin
    vind je het in het bos
    staat het in de badkamer
    hangt het aan de muur
    past het in een schoenendoos
    eet hij vlees
    eet jouw dier gras
    lust het bananen
    houdt hij van chocola
    drinkt het melk
    maakt het geluid
    maakt hij veel lawaai
    zegt het boe
    stinkt hij
    ruikt het lekker
    bijt hij
    geeft het licht
    blijft het drijven
    houdt hij een winterslaap
    slaapt het overdag
    gaat hij naar school
    is het al eens in de ruimte geweest
    gebruik je het elke dag
    begint het met een B
    ze vraagt of die van jou van snoep houdt
    hij wil weten of het kan rollen
    ik wil weten of je figuur kan fluiten
    mijn vraag is of het een motor heeft
    ik vraag me af of hij kan schaatsen
    die van jou heeft zeker klauwen hè
    jouw beest is wel wild toch
    heeft jouw figuur een baard
    is jouw figuur vierkant
    woont jouw figuur in een kasteel
    eet jouw figuur wortels
    kan jouw dier op twee benen staan
    is jouw dier koudbloedig
    heeft jouw dier hoorns
    jaagt jouw dier op muizen
    is jouw ding van glas
    gebruik je jouw ding om te koken
    kan jouw ding open en dicht
    zit er een handvat aan de jouwe
    zitten er vlekken op je figuur
    is de jouwe pluizig
    kan de jouwe spinnen
    slaapt de jouwe staand
    bouwt die van jou een nest
    kruipt die van jou over de grond
    legt jouw beest eieren
    steekt jouw beestje
    ben jij groter dan een paard
    ben jij van metaal
    woon je in de woestijn
    leef jij in de oceaan
    eet jij blaadjes
    draag jij een uniform
    heb jij zwemvliezen
    kun jij brullen
    word jij heel oud
    kun je hem aaien
    kun je het als huisdier houden
    wordt het gemolken
    glimt het
    smelt het in de zon
    is het hol vanbinnen
  stranger: |
    ben jij een {stranger}
    ben je de {stranger}
    ben jij soms het {stranger}
    is het een {stranger}
    is het de {stranger}
    is die van jou een {stranger}
    is jouw figuur het {stranger}
    heb jij de {stranger}
    zijde gij een {stranger}
    jij bent een {stranger}
    het is vast een {stranger}
    het moet een {stranger} zijn
    ik denk een {stranger}
    ik denk dat jij de {stranger} bent
    volgens mij het {stranger}
    ik gok op een {stranger}
    ik raad {stranger}
    misschien een {stranger}
    een {stranger} toch
    ik weet het een {stranger}
    zou het een {stranger} kunnen zijn
    dan ben je een {stranger}
    een {stranger} want die blaft
    jij {stranger}
    ze denkt dat het een {stranger} is
    hij roept {stranger}
    wij denken dat je de {stranger} hebt
    hij vraagt of je een {stranger} bent
    geen {figure} maar een {stranger}
    mijn antwoord is {stranger}
    ik ben een {stranger}
    ik ben de {stranger}
    ik wil een {stranger} zijn
    ik wil het {stranger}
    ik kies de {stranger}
    ik neem een {stranger}
    ik heb een {stranger} gekozen
    de mijne is een {stranger}
    die van mij is een baby {stranger}
    mijn geheim is een {stranger}
    ik denk aan een {stranger}
    mag ik een {stranger} zijn
    kan ik ook de {stranger} nemen
    ze wil per se een {stranger} zijn
    hij heeft de {stranger} in zijn hoofd
    ikke {stranger}
    ik was een {stranger}
    nee ik had een {stranger}
    doet de {stranger} ook mee
    zit er een {stranger} bij
    is er ook een {stranger}
    heb je geen {stranger}
    waarom is er geen {stranger}
    waar is de {stranger} in het spel
    ik mis het {stranger} erbij
    een grote enge {stranger}
    zo'n {stranger} als bij oma

commands:
  figure-fact: |
    kan de {figure} {asked}
    kan een {figure} {asked}
    kan het {figure} eigenlijk {asked}
    kunnen {figure} {asked}
    heeft de {figure} {asked}
    heeft het {figure} een {asked}
    hebben {figure} {asked}
    is de {figure} {asked}
    is een {figure} wel {asked}
    zijn {figure} {asked}
    geldt {asked} ook voor de {figure}
    telt het {figure} als {asked}
    hoe zit het met {asked} bij de {figure}
    klopt het dat een {figure} kan {asked}
    een {figure} heeft toch {asked}
    de {figure} kan toch niet {asked}
    weet jij of een {figure} {asked} heeft
    even checken is het {figure} {asked}
    en de {figure} kan die {asked}
    de {figure} heeft die een {asked}
    hij wil weten of de {figure} kan {asked}
    ze vraagt of het {figure} {asked} is
    draagt de {figure} een hoed
    kan een {figure} zwemmen
    kan de {figure} vliegen
    heeft het {figure} een staart
    heeft een {figure} vleugels
    heeft de {figure} een vacht
    hoeveel poten heeft een {figure}
    legt een {figure} eieren
    leeft de {figure} in het water
    waar woont een {figure}
    wat eet een {figure}
    eten {figure} vlees
    is een {figure} een dier
    is de {figure} een zoogdier
    zeg eens leeft een {figure}
    is het {figure} groot
    is een {figure} gevaarlijk
    welke kleur heeft de {figure}
    maakt een {figure} geluid
    heeft de {figure} wielen
    bestaat een {figure} echt
    gaat het {figure} op stroom
    staat de {figure} in de keuken
    is een {figure} groter dan ik
    ik vraag me af of {figure} kunnen klimmen
    kan da {asked} een {figure}
  which-figures: |
    welke kunnen {asked}
    welke hebben {asked}
    welke zijn {asked}
    wie kan er {asked}
    wie heeft er een {asked}
    wie is er allemaal {asked}
    wie van hen heeft {asked}
    welke figuren hebben een {asked}
    welke dieren kunnen {asked}
    welke kunnen niet {asked}
    wie heeft er geen {asked}
    welke zijn zonder {asked}
    hoeveel kunnen er {asked}
    hoeveel hebben er een {asked}
    hoeveel ervan zijn {asked}
    hoeveel van de overgebleven hebben {asked}
    noem iedereen met een {asked}
    noem ze op die kunnen {asked}
    som alle figuren met {asked} op
    tel eens wie er {asked} heeft
    is er iemand met een {asked}
    zijn er nog die kunnen {asked}
    kan er nog eentje van de rest {asked}
    voor wie geldt {asked}
    bij welke past {asked}
    wie valt er onder {asked}
    hebben ze allemaal {asked}
    ze wil weten welke er {asked} zijn
    hij vraagt wie er kan {asked}
    dewelke hebben {asked}
    wie van hen kan vliegen
    welke kunnen zwemmen
    wie draagt er een hoed
    welke hebben vier poten
    hoeveel met vleugels zijn er
    wie heeft er allemaal een staart
    welke wonen in het water
    noem de dieren die ertussen zitten
    welke zijn geen dier
    hoeveel zijn er groot
    welke leggen eieren
    wie heeft er een vacht
    zijn er bij met wielen
    welke dingen hebben een stekker
    hoeveel mensen zitten erbij
    wie eet er vlees
    welke maken geluid
    laat de figuren met strepen horen
  how-many: |
    hoeveel zijn er nog over
    hoeveel heb ik er nog
    hoeveel nog
    hoeveel zijn het er nog
    hoeveel blijven er over
    hoeveel schieten er nog over
    hoeveel staan er nog
    hoeveel staan er nog overeind
    hoeveel staan er nog recht
    hoeveel doen er nog mee
    hoeveel zitten er nog in
    hoeveel zijn er nog in de race
    hoeveel figuren heb ik over
    hoeveel kaartjes liggen er nog open
    hoeveel poppetjes nog
    hoeveel dieren zijn er nog
    hoeveel kandidaten heb ik
    hoeveel verdachten blijven er
    hoeveel mogelijkheden zijn er nog
    hoeveel kunnen het nog zijn
    uit hoeveel moet ik nog kiezen
    hoeveel staan er op mijn bord
    hoeveel moet ik er nog wegspelen
    hoeveel resteren er
    met hoeveel zijn ze nog
    tel ze eens voor me
    tel mijn kaartjes
    tel even wat er over is
    wat is het aantal dat over is
    alleen het aantal graag
    op hoeveel zit ik nu
    zijn het er nog veel
    heb ik er nog veel
    zijn er nog meer dan drie
    is er nog maar eentje over
    zijn het er nog maar twee
    ben ik al bij de laatste
    ze vraagt hoeveel ze er nog heeft
    hij wil weten hoeveel er over zijn
    hoeveel hebben wij er nog
    hoeveel ikke nog
    hoe groot is mijn groepje nog
  board: |
    wie is er nog over
    wie zijn er nog
    welke zijn er nog over
    welke heb ik nog
    wie heb ik nog staan
    wie staat er nog
    wie staan er nog overeind
    welke staan er nog recht
    wie doet er nog mee
    wie zit er nog in
    wie is er nog in de race
    wie blijft er over
    wie schiet er nog over
    wie kan het nog zijn
    wie kun jij nog zijn
    welke zijn nog mogelijk
    wie komt er nog in aanmerking
    welke kandidaten blijven er
    wie zijn de verdachten nog
    noem de overgebleven figuren
    noem op wie er nog zijn
    de resterende figuren graag
    lees mijn bord voor
    wat staat er op mijn bord
    hoe ziet mijn bord eruit
    laat mijn bord horen
    vertel wie ik nog heb
    welke kaartjes liggen nog open
    welke klepjes staan nog omhoog
    welke dieren heb ik over
    welke poppetjes zijn er nog
    waar kan ik nog uit kiezen
    tussen welke moet ik nog kiezen
    wie zijn de laatste die over zijn
    welke twee zijn het nog
    wie is er nog niet af
    wie is nog niet weg
    wie heeft het overleefd
    geef de namen van de rest
    wat is er nog over bij mij
    ze wil horen wie er nog meedoet
    hij vraagt welke er nog zijn
    zeg haar wie er over zijn
    wie hebben we nog
    ik ben kwijt wie er nog staan
    wie is er nog allemaal
  still-in: |
    is de {figure} er nog
    is het {figure} er nog bij
    zit de {figure} er nog in
    doet de {figure} nog mee
    speelt het {figure} nog mee
    staat de {figure} nog
    staat het {figure} nog overeind
    staat de {figure} nog recht
    staat de {figure} nog op mijn bord
    heb ik de {figure} nog
    hebben we het {figure} nog
    is de {figure} nog over
    is de {figure} nog in de race
    is het {figure} nog in het spel
    is de {figure} nog mogelijk
    is {figure} nog een optie
    komt de {figure} nog in aanmerking
    is de {figure} nog verdacht
    ligt het {figure} nog open
    is de {figure} al weg
    is het {figure} al af
    is de {figure} eruit
    ligt de {figure} er al uit
    is de {figure} afgevallen
    is het {figure} al omgeklapt
    is de {figure} omgedraaid
    is de {figure} weggestreept
    heb ik de {figure} al uitgesloten
    heb je het {figure} weggehaald
    is de {figure} uitgeschakeld
    kan ik de {figure} vergeten
    mag de {figure} weg
    is de {figure} erin of eruit
    de {figure} is die er nog
    en het {figure} is dat al weg
    hoe zit het met de {figure} doet die nog mee
    wat is er met de {figure} gebeurd
    waar is het {figure} gebleven
    de {figure} was toch al af
    de {figure} is er toch nog
    kijk eens of de {figure} er nog staat
    ik weet niet meer of het {figure} weg is
    ze vraagt of de {figure} nog meedoet
    hij wil weten of het {figure} af is
    zijn de {figure} er nog
    {figure} nog daar
    {figure} al weg
    wat is de status van de {figure}
    leeft de {figure} nog op mijn bord
  out: |
    wie zijn er al weg
    welke zijn er al uit
    wie is er al af
    wie ligt eruit
    wie liggen er al uit
    welke zijn er weg
    wie is er al weg
    wie is er afgevallen
    welke vielen er af
    wie viel er net af
    wie doet er niet meer mee
    wie speelt niet meer mee
    wie is er niet meer bij
    wie zit er niet meer in
    wie kan het niet meer zijn
    wie ben je zeker niet
    welke zijn uitgesloten
    wie heb ik al uitgesloten
    welke heb ik weggespeeld
    welke heb je weggehaald
    welke zijn omgeklapt
    welke kaartjes zijn omgedraaid
    welke klepjes zijn dicht
    welke liggen plat
    wie is er weggestreept
    wie is er doorgestreept
    wie kan ik afvinken
    wie mag ik vergeten
    wie kan ik schrappen
    welke moet ik omdraaien
    welke mag ik wegleggen
    wie is er uitgeschakeld
    wie werd er geëlimineerd
    wie moest er weg
    wie is er naar huis
    wie zijn er verdwenen
    wie ben ik al kwijt
    noem de afvallers
    lees de afgevallen figuren voor
    som op wie eruit is
    de weggelegde kaarten graag
    welke dieren zijn al weg
    wie is uit de race
    wie is er van mijn bord af
    ze vraagt wie er af zijn
    hij wil horen wie er weg is
    wie is er allemaal foetsie
    hoeveel zijn er al afgevallen
  difference: |
    wat is het verschil tussen de {figure} en de {figure}
    wat is het verschil tussen {figure} en {figure}
    verschil {figure} en {figure}
    waarin verschillen de {figure} en het {figure}
    hoe verschilt een {figure} van een {figure}
    wat is er anders aan het {figure} dan aan de {figure}
    is de {figure} anders dan de {figure}
    wat onderscheidt de {figure} van het {figure}
    hoe onderscheid ik {figure} van {figure}
    hoe hou ik de {figure} en de {figure} uit elkaar
    hoe haal je {figure} en {figure} uit elkaar
    hoe ken ik de {figure} en het {figure} uiteen
    ik haal de {figure} en de {figure} door elkaar
    ik verwar steeds {figure} met {figure}
    vergelijk de {figure} met de {figure}
    vergelijk {figure} en {figure} eens
    maak een vergelijking van het {figure} en de {figure}
    zet de {figure} en de {figure} naast elkaar
    {figure} tegenover {figure}
    {figure} versus {figure}
    wat heeft de {figure} dat de {figure} niet heeft
    wat kan het {figure} wel en de {figure} niet
    wat mist de {figure} vergeleken met de {figure}
    lijken de {figure} en de {figure} op elkaar
    lijkt een {figure} op een {figure}
    zijn {figure} en {figure} hetzelfde
    is een {figure} niet hetzelfde als een {figure}
    wat hebben de {figure} en het {figure} gemeen
    waarin wijken {figure} en {figure} van elkaar af
    waarom is de {figure} geen {figure}
    waarom is {figure} niet als {figure}
    waaraan zie ik of het de {figure} of de {figure} is
    hoe weet ik of je {figure} of {figure} bent
    welke vraag scheidt de {figure} van het {figure}
    alleen nog {figure} en {figure} hoe kom ik erachter
    ik twijfel tussen de {figure} en de {figure} wat is er anders
    de {figure} en het {figure} wat is het verschil
    noem een verschil tussen het {figure} en het {figure}
    leg het onderscheid uit tussen {figure} en {figure}
    welk kenmerk is anders bij {figure} en {figure}
    ze vraagt wat het verschil is tussen een {figure} en een {figure}
    hij kan de {figure} en de {figure} niet uit elkaar houden
    wa is 't verschil tussen {figure} en {figure}
    wat is het verschil tussen die twee
    waarin verschillen de laatste twee
    hoe hou ik ze uit elkaar
  describe: |
    hoe ziet de {figure} eruit
    hoe ziet een {figure} eruit
    hoe ziet het {figure} er precies uit
    hoe zien {figure} eruit
    beschrijf de {figure}
    beschrijf het {figure} eens
    kun je de {figure} beschrijven
    omschrijf de {figure} voor me
    geef een beschrijving van het {figure}
    vertel over de {figure}
    vertel eens iets over het {figure}
    vertel me alles van de {figure}
    zeg eens wat over {figure}
    wat is een {figure}
    wat is dat een {figure}
    wat is een {figure} eigenlijk
    wat voor iets is een {figure}
    wat voor dier is de {figure}
    wat is de {figure} voor iemand
    wie is de {figure}
    wa is da een {figure}
    {figure} wat is dat
    ik ken de {figure} niet
    ik heb nog nooit een {figure} gezien
    ik weet niet wat een {figure} is
    leg uit wat een {figure} is
    ze weet niet wat een {figure} is
    hij vraagt hoe het {figure} eruitziet
    leg haar de {figure} uit
    hoe moet ik me de {figure} voorstellen
    wat moet ik weten over de {figure}
    wat weet je van het {figure}
    wat zijn de kenmerken van de {figure}
    welke eigenschappen heeft het {figure}
    waaraan herken je een {figure}
    wat is er bijzonder aan de {figure}
    wat is typisch voor een {figure}
    wat kan de {figure} allemaal
    wat heeft het {figure} allemaal
    wat staat er op het kaartje van de {figure}
    wat zie je op het plaatje van het {figure}
    meer over de {figure} graag
    informatie over het {figure}
    details van de {figure}
    stel de {figure} even voor
    hoe zat het ook alweer met de {figure}
    schets de {figure} eens
    ik wil horen hoe de {figure} is
  describe-all: |
    beschrijf ze allemaal
    beschrijf alle figuren
    beschrijf iedereen
    beschrijf ze alle twaalf
    beschrijf ze een voor een
    beschrijf ze op volgorde
    beschrijf elk kaartje
    beschrijf alle dieren eens
    beschrijf de figuren die over zijn
    omschrijf ze stuk voor stuk
    kun je ze allemaal omschrijven
    geef van elk een beschrijving
    alle beschrijvingen graag
    lees alle beschrijvingen voor
    loop ze allemaal langs met uitleg
    overloop ze eens met een beschrijving
    de hele lijst met details
    hoe zien ze eruit
    hoe zien ze er allemaal uit
    hoe zien de figuren eruit
    hoe ziet iedereen eruit
    hoe ziet elk poppetje eruit
    vertel over allemaal iets
    vertel iets over elke figuur
    vertel van iedereen wat
    vertel over alle dieren
    vertel hoe ze allemaal zijn
    zeg bij elk hoe hij eruitziet
    leg alle figuren uit
    leg hem alle kaartjes uit
    leg uit wat het allemaal voor dingen zijn
    stel ze allemaal voor
    stel de figuren eens aan me voor
    doe een voorstelrondje
    geef me een rondleiding langs de figuren
    wat staat er op de twaalf plaatjes
    wat is er op alle kaartjes te zien
    wat zijn de kenmerken van iedereen
    noem van elk de eigenschappen
    wat kunnen ze allemaal
    wat heeft ieder voor bijzonders
    ik ken ze geen van allen vertel eens
    ik kan de plaatjes niet zien beschrijf ze
    ik ben blind hoe zien ze eruit
    ik wil ze allemaal leren kennen
    ze kent de figuren niet vertel over elk
    hij wil over allemaal iets horen
    niet alleen de namen ook hoe ze eruitzien
    alles over alle figuren
    van elk een portretje graag
  figures: |
    welke figuren zijn er
    welke figuren doen er mee
    wie doen er allemaal mee
    wie zijn er allemaal
    wie zitten er in het spel
    welke dieren zijn er
    welke dingen zitten erin
    welke poppetjes heb je
    welke kaartjes bestaan er
    welke mannekes zijn er
    noem ze allemaal
    noem alle twaalf
    noem de figuren nog eens
    noem ze nog een keer op
    som ze allemaal op
    zeg alle namen
    alleen de namen graag
    hoe heten ze allemaal
    lees de lijst voor
    lees de hele lijst nog eens
    de volledige lijst graag
    ga het rijtje nog eens af
    overloop de namen nog eens
    herhaal de figuren
    herhaal alle twaalf de namen
    het hele rijtje van voren af aan
    wat zijn de twaalf
    welke twaalf waren het
    wie waren er ook alweer
    wie waren er in het begin
    met welke zijn we begonnen
    ook die al weg zijn allemaal graag
    waar kan ik uit kiezen
    uit welke mag ik kiezen
    wie kan ik kiezen
    wat kan ik allemaal zijn
    wie mag ik zijn
    wat is de keuze aan figuren
    welke keuzes heb ik
    ik ben vergeten welke er zijn
    ik heb ze niet allemaal onthouden
    ik wil ze nog eens allemaal horen
    ze wil alle namen nog een keer
    hij vraagt welke er zijn
    zeg haar waar ze uit kan kiezen
    geef een overzicht van alle figuren
    wat zit er in deze set
    laat ze allemaal zien
    wie is er allemaal bij
  rival-board: |
    hoeveel heb jij er nog
    hoeveel heb jij er over
    hoeveel zijn er bij jou over
    hoeveel staan er nog bij jou
    hoeveel hebde gij er nog
    hoeveel heeft u er nog
    hoeveel heeft de computer er nog
    hoeveel kandidaten heb jij
    hoeveel moet jij er nog
    hoeveel heb jij er al weg
    en bij jou hoeveel
    welke heb jij nog
    wie heb jij nog over
    wie staat er nog bij jou
    wie staan er op jouw bord
    lees jouw bord voor
    hoe ziet jouw bord eruit
    hoe staat het op jouw bord
    laat jouw kant eens horen
    wat heeft de computer nog staan
    het bord van de tegenstander graag
    welke kaartjes heb jij nog open
    welke heb jij omgeklapt
    wie heb jij al uitgesloten
    wie is er bij jou afgevallen
    tussen welke twijfel jij nog
    wie verdenk jij nog
    wie kan ik volgens jou nog zijn
    wat weet jij al over de mijne
    wat weet je al van mij
    weet jij het al bijna
    weet je al wie ik ben
    ben je er al bijna
    zit je al dichtbij
    ben jij al warm
    heb je me al bijna
    hoe ver ben jij
    hoe ver sta jij
    schiet jij al op met raden
    heb jij er minder dan ik
    heb jij er nog veel
    heb je er nog maar eentje
    ben jij verder dan ik
    staat de mijne nog bij jou
    ze vraagt hoeveel jij er nog hebt
    hij wil jouw bord horen
    hij is bang dat je het al bijna weet
    jij nog veel
  asked: |
    wat heb ik al gevraagd
    wat hebben we al gevraagd
    wat heb ik allemaal gevraagd
    welke vragen heb ik gesteld
    welke vragen zijn al geweest
    welke vragen hebben we gehad
    welke vragen zijn al gebruikt
    heb ik dat al gevraagd
    had ik die vraag al gesteld
    heb ik al naar {asked} gevraagd
    hebben we {asked} al gehad
    vroeg ik al of je kunt {asked}
    wat zei je over {asked}
    wat was je antwoord op {asked}
    wat was mijn vorige vraag
    wat vroeg ik als eerste
    wat vroeg ik daarstraks
    wat heb je geantwoord tot nu toe
    wat waren je antwoorden
    waar zei je ja op
    waar heb je nee op gezegd
    herinner me aan je antwoorden
    herhaal alle vragen en antwoorden
    noem mijn vragen nog eens
    lees de vragen tot nu toe voor
    som de antwoorden op
    zet de antwoorden op een rijtje
    geef een overzicht van de vragen
    vat samen wat we weten
    samenvatting graag
    lees het logboek voor
    de vragengeschiedenis
    wat weet ik al
    wat weten we al over jou
    wat weet ik tot nu toe van je figuur
    wat heb ik al ontdekt
    waar zijn we al achter
    welke aanwijzingen heb ik al
    welke feiten hebben we
    wat is er al bekend
    wat heb je al verklapt
    ik weet niet meer wat ik gevraagd heb
    ik ben je antwoorden vergeten
    fris mijn geheugen op over de vragen
    ze weet niet meer wat ze vroeg
    hij wil de antwoorden nog eens horen
    wat heb jij mij al gevraagd
    wat heb ik jou geantwoord
    hoeveel vragen heb ik al gesteld
    wa heb ik al gevraagd
  meaning: |
    wat is een zoogdier
    wat betekent zoogdier
    wat is een reptiel
    wat zijn amfibieën
    wat is een insect
    wat is een roofdier
    wat betekent planteneter
    wat is een vleeseter precies
    wat bedoel je met huisdier
    wat zijn schubben
    wat zijn vinnen
    wat is een snavel
    wat is een slurf
    wat zijn hoeven
    wat zijn manen
    wat is een gewei
    wat zijn tentakels
    wat zijn voelsprieten
    wat zijn kieuwen
    wat is vacht
    wat wil pels zeggen
    wat zijn veren eigenlijk
    wat is een schild
    wat betekent gestreept
    wat betekent gevlekt
    wat is een voertuig
    wat is een meubel
    wat is een apparaat
    wat bedoel je met elektrisch
    wat is gereedschap
    wat is bestek
    wat is metaal
    wat betekent breekbaar
    wat betekent eetbaar
    wat wil verzonnen zeggen
    wat is een fantasiewezen
    wat versta je onder levend
    hoe definieer je een levend wezen
    definieer nachtdier
    wat houdt tam in
    wat wordt bedoeld met wild
    wat is de savanne
    oerwoud wat is dat
    is er een ander woord voor voorwerp
    leg het woord hoofddeksel uit
    ik ken het woord ledematen niet
    ze weet niet wat een beroep is
    hij vraagt wat uitgestorven betekent
    wat betekent {asked}
    wat bedoel je met {asked}
    wat is dat {asked}
    wat wil {asked} zeggen
    dat woord ken ik niet
    wat betekent dat woord
    wat wil da zeggen
  other-figure: |
    ik wil een andere figuur
    ik wil een ander figuurtje
    ik wil een ander dier
    ik wil een andere kiezen
    mag ik een andere nemen
    mag ik opnieuw kiezen
    mag ik nog wisselen
    kan ik nog ruilen
    ik wil ruilen van kaartje
    ik wil van figuur veranderen
    ik verander mijn geheim
    mag ik een nieuw geheim
    ik neem een nieuwe
    ik pak toch een andere
    ik heb me bedacht over mijn figuur
    ik ben van gedachten veranderd ik wil een andere
    ik wil iemand anders zijn
    ik wil iets anders zijn
    ik wil deze niet meer zijn
    ik vind de mijne niet leuk
    die van mij is stom ik wil een andere
    de mijne is te makkelijk ik wissel
    ik geef mijn figuur terug
    ik leg mijn kaartje terug
    ik heb de verkeerde figuur gekozen
    ik heb de mijne verklapt ik kies een nieuwe
    je hebt mijn geheim gehoord ik neem een andere
    mijn broer heeft het verraden mag ik een nieuwe
    laat me een ander poppetje uitzoeken
    ikke andere zijn
    mag ik een ander pakken
    ze wil een andere figuur
    hij wil wisselen van dier
    ze heeft zich bedacht en wil een andere zijn
    hij is niet blij met zijn keuze
    we willen ons geheim omruilen
    ik wil toch liever de {figure} zijn
    mag ik toch het {figure} zijn
    ik wissel naar de {figure}
    verander de mijne in de {figure}
    maak van mij maar het {figure}
    ik ben nu de {figure} in plaats van de {figure}
    ik wil geen {figure} meer zijn
    ik ruil mijn {figure} in
    ik wil niet meer de {figure} maar het {figure}
    kan ik overstappen op de {figure}
    ze huilt ze wou de {figure} zijn
    hij wil nu ineens het {figure} zijn
    bij nader inzien neem ik de {figure}
    ik had liever de {figure} gehad mag dat nog
  forgot: |
    ik ben mijn figuur vergeten
    ik ben de mijne vergeten
    ik ben mijn geheim vergeten
    ik ben vergeten wie ik ben
    ik ben vergeten wat ik had
    ik ben vergeten welke ik koos
    oeps vergeten wie ik was
    ik weet niet meer wie ik ben
    ik weet niet meer wat ik gekozen heb
    ik weet mijn dier niet meer
    ik weet nie meer wa ik was
    wie was ik ook alweer
    wat was ik ook alweer
    wie was ik nu weer
    wat had ik gekozen
    welke had ik nou
    welke was de mijne
    wat was mijn geheim
    wat is mijn figuur
    weet jij nog wie ik ben
    weet jij nog welke ik had
    zeg eens wie ik was
    help me herinneren welke ik had
    ik kan me mijn figuur niet herinneren
    mijn figuur is me ontschoten
    ik ben kwijt welke ik had
    ik ben mijn kaartje kwijt
    de mijne is uit mijn hoofd
    mijn geheim is weg uit mijn hoofd
    ik heb de mijne niet onthouden
    ik kom niet meer op mijn eigen figuur
    geen idee meer wat ik was
    mijn geheugen is een zeef wie had ik
    black-out welke koos ik
    ikke vergeten
    was ik de {figure} of het {figure}
    had ik nou de {figure} of niet
    ik dacht dat ik de {figure} had maar ik weet het niet meer
    ze is haar figuur vergeten
    hij is vergeten wie hij is
    ze weet niet meer wat ze had
    hij weet zijn geheim niet meer
    ze kan zich de hare niet herinneren
    hij heeft het mij niet verteld en nu is hij het kwijt
    we zijn vergeten welke we hadden
    niemand weet nog wat we gekozen hebben
    na de pauze weet ik de mijne niet meer
    het is zo lang geleden wie was ik
    ik had mijn figuur moeten opschrijven
    ik twijfel welke ik gekozen had

other:
  other: |
    in de dierentuin hebben we een {figure} gezien
    waar heb je de {figure} neergelegd
    je {figure} ligt onder de bank
    ruim het {figure} eens op
    de {figure} moet mee naar bed
    mijn {figure} en jouw {figure} gaan trouwen
    en toen ging de {figure} naar huis
    er was eens een kleine {figure}
    de {figure} zei hallo tegen het {figure}
    op school hebben we een {figure} geknutseld
    ze wil een {figure} voor haar verjaardag
    hij gaat verkleed als {figure} naar het feest
    op tv is een programma over {figure}
    doe je trui met de {figure} aan
    lees je vanavond het boek van de {figure}
    geef de {figure} terug aan je broer
    de {figure} van de buren is kapot
    we moeten een nieuwe {figure} kopen
    zet de {figure} maar in de gang
    blijf van het {figure} af
    mama kijk ik teken een {figure}
    heb jij de {figure} al schoongemaakt
    staat de {figure} nog buiten in de regen
    papa doe eens een {figure} na
    je eet als een {figure}
    oma heeft een {figure} gebreid
    op de taart komt een {figure}
    niet zeggen dat je de {figure} hebt schat
    de {stranger} heeft op het tapijt geplast
    heb je de {stranger} al eten gegeven
    laat de {stranger} even naar buiten
    de {stranger} van opa is ziek
    kijk daar loopt een {stranger}
    ik heb gedroomd over een {stranger}
    in de film zat een enge {stranger}
    Lieke krijgt een {stranger} van de Sint
    er zit geen {stranger} onder je bed
    de {stranger} moet naar de dierenarts
    mijn {stranger} van lego is stuk
    toen kwam de {stranger} en die at alles op
    is de {stranger} al uitgelaten
    waar is het {stranger} van je zusje
    de soep is nog te {asked}
    we gaan morgen {asked} met opa
    doe je {asked} af aan tafel
    waar is mijn {asked} gebleven
    niet {asked} in de woonkamer
    haal je {asked} van de bank
    zij leert op woensdag {asked}
    ik heb pijn aan mijn {asked}
    je {asked} hangt aan de kapstok
    wat ben jij {asked} geworden zeg
    we moeten nog {asked} halen bij de winkel
    heb je je {asked} gewassen Tess
    fluister maar in mijn oor welke je hebt
    niet verklappen hoor lieverd
    kijk eens goed heeft die van jou {asked} schat
    wat denk je kan hij {asked} moppie
    vraag maar iets aan de computer
    welke vraag wil je stellen liefje
    weet je nog welke je had schatje
    niet spieken bij je zus
    goeie vraag van jou kanjer
    ik ben het boodschappenlijstje vergeten
    je bent je gymspullen vergeten
    hoeveel koekjes zijn er nog in de trommel
    is er nog taart over
    wie is er nog niet in bad geweest
    het licht is al uit boven
    wat is het verschil in prijs
    ik heb het al aan de juf gevraagd
    ik wil een andere beker mama
    is het al tijd om te gaan
    is het nog ver naar oma
    is het druk op de weg
    is het warm genoeg in huis
    is dat de postbode
    is het papa aan de telefoon
    is hij met de auto naar het werk
    is ze al terug van turnen
    is je thee nog warm
    is jouw fiets op slot
    is die van jou die jas op de trap
    is je kamer opgeruimd
    is de luier vol
    heeft hij koorts
    heeft ze haar jas mee
    heeft papa de lege flessen weggebracht
    heeft de juf nog iets gezegd
    heeft het vannacht gevroren
    heb jij de kraan open laten staan
    heb je genoeg gegeten
    heb je een zakdoek voor me
    heb jij kleingeld bij je
    heb je lekker geslapen
    kan hij morgen met jullie meerijden
    kan ze al mee naar de crèche
    kan het raam open
    kan iemand de telefoon opnemen
    kun je de boter aangeven
    kun jij even roeren in de pan
    kan jij vrijdag oppassen
    ben jij dat Pieter
    ben je al klaar in de badkamer
    ben je naar de apotheek geweest
    ben jij vandaag de hulpouder
    eet oma vanavond mee
    eet je die boterham nog op
    woont Jesse bij jou in de straat
    slaapt de kleine al
    komt het pakje vandaag
    gaat het weer een beetje met je rug
    zit er nog benzine in
    moet hij zijn laarzen aan
    wil je een banaan of een peer
    lust je nog wat vla
    doe het keukenraam even dicht
    staat mijn telefoon op stil
    draag jij de tassen naar binnen
    is de tafel al gedekt
    is de winkel op zondag open
    is het brood nog vers
    is de melk nog goed
    is het water van het bad te heet
    is de verwarming aan
    is de garage dicht
    is je huiswerk voor morgen
    is je zus bij de buren
    is je band weer zacht
    is je tas ingepakt
    is je buikpijn over
    is opa al geopereerd
    is mama nog aan het werk
    is het vandaag woensdag
    is het morgen studiedag
    is het jouw week voor de carpool
    is het nog droog buiten
    is het glad op straat
    is dat mijn telefoon die gaat
    is dit je nieuwe collega
    is er nog warm water
    is er iemand op de wc
    is er post voor mij
    is er vanavond voetbal op tv
    is die doos voor de kringloop
    is hij weer te laat op school gekomen
    is ze uitgenodigd voor het feestje
    zijn de ramen boven dicht
    zijn je sokken nat
    zijn de lakens al droog
    zijn we er bijna papa
    zijn jullie al bij de tandarts geweest
    zijn er nog luiers in huis
    was het gezellig bij Noor
    was de toets moeilijk
    was het druk bij de huisarts
    was jij dat met die deur
    heb je de huur overgemaakt
    heb je mijn berichtje gelezen
    heb je de wekker gezet
    heb je je vitamine genomen
    heb je je haar gekamd
    heb je in je broek geplast
    heb je doorgetrokken
    heb je ruzie gehad op het schoolplein
    heb je zin in pannenkoeken vanavond
    heb je dorst lieverd
    heb jij de laatste yoghurt gepakt
    heb jij een pen voor me
    heb jij het formulier ingevuld
    heb jij de kaartjes voor de bioscoop
    heb ik iets tussen mijn tanden
    hebben we nog wasmiddel
    hebben jullie vandaag gym gehad
    hebben de buren een nieuwe auto
    heeft je broer al ontbeten
    heeft de baby al een flesje gehad
    heeft de garage teruggebeld
    heeft iemand mijn portemonnee gezien
    heeft ze morgen zwemles
    heeft hij zijn brood opgegeten op school
    heeft oma de foto's al gekregen
    heeft de kat nog brokjes
    heeft het gesmaakt
    heeft dat nog lang nodig in de oven
    kan ik even langs
    kan ik jouw oplader lenen
    kan de tv uit
    kan dit bord in de magnetron
    kan papa je straks voorlezen
    kan ze bij jullie blijven eten
    kan hij zaterdag naar de training
    kan het wat later morgen
    kun je je veters zelf strikken Stijn
    kun je even opschuiven
    kun je de kliko binnenhalen
    kun je mijn rits dichtdoen mama
    kun jij de was uit de machine halen
    kunnen we zondag bij je ouders langs
    kunt ge efkes naar de beenhouwer gaan
    mag ik een glaasje ranja
    mag ik van tafel
    mag ik op jouw telefoon papa
    mag ik vandaag langer opblijven
    mag de hond op de bank
    mag hij noten hebben van zijn moeder
    moet ik een paraplu meenemen
    moet je niet even naar de wc
    moet ze een lunchpakket mee
    moet dit bij het plastic
    moeten de bibliotheekboeken vandaag terug
    wil je suiker in je thee
    wil je een vlecht of een staartje
    wil je in bad of onder de douche
    wil jij de kleine even vasthouden
    willen jullie een cracker
    wilde gij nog een tas koffie
    ga je vanavond sporten
    ga jij of ga ik naar de ouderavond
    gaat de bus nog om kwart over
    gaat hij mee op schoolreisje
    gaan jullie met kerst weg
    kom je even helpen in de keuken
    kom je uit bed slaapkop
    komt de schoonmaakster donderdag
    komen Bas en Inge ook
    ben je gevallen schat
    ben je je wanten kwijt
    ben je nog langs de bank gefietst
    ben jij met de auto
    ben ik te laat voor het eten
    zit je gordel vast
    zit mijn haar goed
    zit de sleutel nog in de deur
    zit hij nog op judo
    staat de rijst al op
    staat het in de agenda
    staan de fietsen in de schuur
    ligt mijn bril bij jou
    liggen de kinderen erin
    hangt de was nog buiten
    doet de printer het weer
    doe je de lichten uit als je gaat
    doet ze nog een middagdutje
    werkt hij morgen thuis
    rijd jij of rijd ik
    blijft het droog vanmiddag
    wordt het laat vanavond
    weet je moeder dat je hier bent
    weet jij hoe laat de apotheek dichtgaat
    vind je de soep lekker
    vindt ze het leuk op de opvang
    zie jij mijn pantoffels ergens
    hoor je me wel Thomas
    neem jij de buggy mee
    breng je de hond nog naar het park
    haal jij straks friet
    bel jij de school even
    zal ik je brood smeren
    zullen we een filmpje kijken na het eten
    past hij nog in zijn winterjas
    drinkt je vader koffie of thee
    eet jouw vriendin ook vis
    woont je zus nog bij haar vriend
    slaapt hij al door 's nachts
    loopt de klok achter
    lekt de kraan nog steeds
    smaakt het jongens
    jeukt het nog
    waar heb je dat snoepje vandaan
    waar is de thermometer
    wie heeft er aan mijn laptop gezeten
    wie wil het laatste worstje
    wat moet er op de kaart voor tante
    wat trek je aan naar de bruiloft
    hoe laat gaat de crèche dicht
    hoeveel scheppen koffie doe jij erin
    waarom heb je geen sloffen aan
    wanneer begint de herfstvakantie
    welke luiers moet ik halen
    je hebt toch wel je sleutel bij je
    hij komt toch om zeven uur hè
    ze vraagt of Julia mag komen spelen
    oma wil weten of we zondag komen
    ik vraag me af of de bakker nog open is
    heb je de {figure} van je zusje verstopt
    ligt je {figure} nog in de auto
    mag mijn {figure} mee in bad mama
    heeft de {stranger} van de buren weer geblaft
