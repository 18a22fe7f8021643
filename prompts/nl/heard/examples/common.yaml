# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes: |
    ja hoor
    ja natuurlijk gekkie
    jazeker
    jawel
    tuurlijk
    ja ja ja
    jep klopt
    yes dat is zo
    dat klopt helemaal
    zeker weten
    absoluut
    inderdaad
    uiteraard
    vanzelfsprekend
    precies ja
    dat is waar
    zo is het
    jawel hoor echt waar
    ja dat denk ik wel
    volgens mij wel
    ik geloof van wel
    ik dacht het wel
    echt wel
    wel hoor
    welles
    reken maar
    nou en of
    en of
    wis en waarachtig
    zeker en vast
    vast en zeker
    ja hè
    ja da's juist
    amai ja
    ah ja natuurlijk
    awel ja
    bah ja
    ja zenne
    jaja da klopt
    hij knikt
    ze knikt van ja
    ze zegt ja
    hij roept heel hard ja
    mijn dochter zegt van wel
    dat was een ja
    dat betekent ja bij hem
    ze steekt haar duim op
    nee wacht toch wel
    nee ik bedoel ja
    eh nee ja toch
    o nee sorry het is ja
    eigenlijk wel ja
    bij nader inzien wel
    strikt genomen wel
    in principe wel
    het antwoord is ja
    bevestigend
    correct
    honderd procent
    zonder twijfel
    dat spreekt voor zich
    wat dacht jij dan natuurlijk
    ja duh
    logisch toch
    ja joh
    ja man
    jaaa
    joep
    uh-huh
    oké ja
    is goed
    ja prima
    ja graag
    ja alsjeblieft
    ja dank je wel
    mama zegt ook ja
    we zijn het eens het is ja
    ik zei toch ja
    ik zeg volmondig ja
    ja want dat weet ik van school
    je hebt gelijk
    dat kun je wel zeggen
    daar kan ik ja op zeggen
    sorry ik had mijn mond vol ja
    waarschijnlijk wel
    tuuk wel
    ja toch
    helemaal waar
  no: |
    nee hoor
    nee nee nee
    neen
    nee joh
    nee natuurlijk niet gekkie
    tuurlijk niet
    zeker niet
    absoluut niet
    echt niet
    helemaal niet
    nietes
    niet waar
    dat klopt niet
    dat is niet zo
    ik denk het niet
    volgens mij niet
    ik geloof van niet
    ik dacht het niet
    mooi niet
    nooit
    nooit van z'n leven
    geen sprake van
    in geen geval
    totaal niet
    welnee
    ach nee
    nou nee
    nee hè
    neuh
    nope
    noppes
    no way
    nee man
    nee zenne
    bah nee
    maar nee gij
    awel nee
    nee da's nie waar
    nie waar
    ben je gek nee
    hoe kom je erbij
    doe niet zo mal nee
    hij schudt zijn hoofd
    ze schudt van nee
    ze zegt nee
    hij roept van niet
    mijn zoontje zegt van niet
    dat was een nee
    duim omlaag zegt ze
    dat betekent nee bij haar
    ja wacht toch niet
    ja ik bedoel nee
    eh ja nee toch niet
    o sorry het is nee
    eigenlijk niet nee
    bij nader inzien niet
    strikt genomen niet
    in principe niet
    het antwoord is nee
    negatief
    onjuist
    beslist niet
    uitgesloten
    helaas niet
    jammer genoeg niet
    spijtig genoeg niet
    nee sorry
    nee dank je
    nee bedankt hoor
    papa zegt ook nee
    we zijn het eens het is nee
    ik zei toch nee
    dat moet ik ontkennen
    niet echt
    niet bepaald
    verre van
    integendeel
    vergeet het maar
    nee want dat kan helemaal niet
    waarschijnlijk niet
    dat lijkt me niet
    niks daarvan
    voor geen meter
  unsure: |
    dat weet ik niet
    ik weet het echt niet hoor
    weet ik veel
    weet nie
    kweenie
    ik weet da nie
    geen idee
    geen flauw idee
    geen flauw benul
    ik heb geen enkel idee
    misschien
    misschien wel misschien niet
    zou kunnen
    het kan best maar zeker ben ik niet
    mogelijk
    wellicht
    wie weet
    wie zal het zeggen
    dat hangt ervan af
    ligt eraan
    goeie vraag
    dat is een lastige
    moeilijk te zeggen
    ik twijfel
    ik twijfel nog heel erg
    ik ben er niet zeker van
    ik weet het niet zeker
    ik zou het niet weten
    ik zou het begot niet weten
    al sla je me dood
    Joost mag het weten
    daar vraag je me wat
    dat durf ik niet te zeggen
    ik kan het je niet vertellen
    ze weet het niet
    hij haalt zijn schouders op
    ze kijkt me vragend aan
    hij twijfelt
    mama weet het ook niet
    we weten het geen van beiden
    we komen er niet uit
    we zijn het er niet over eens
    ja en nee
    een beetje wel een beetje niet
    soms wel soms niet
    half om half
    fiftyfifty
    iets ertussenin
    min of meer
    zoiets misschien
    tja
    hm lastig
    pff weet ik dat
    hoe moet ik dat nou weten
    dat heb ik nooit geleerd
    daar heb ik nooit op gelet
    daar heb ik geen verstand van
    dat zou ik moeten opzoeken
    daar valt over te twisten
    het kan allebei
    ik wil niks verkeerds zeggen
    ik zou moeten gokken
    onduidelijk
    onbekend
    het is mij een raadsel
    ik tast in het duister
    daar heb ik geen antwoord op
    pin me er niet op vast
    ik ben onzeker
    ikke weet niet
    twijfelgeval
    ja of nee ik weet het niet
    't zou kunnen hè
    ik heb er geen gedacht van
  yes@offer: |
    ja doe maar
    doe dat maar
    ja vraag dat maar
    vraag maar
    ja die vraag
    stel die maar
    goed idee
    goed plan
    prima voorstel
    dat is goed hoor
    oké doen we
    afgesproken
    akkoord
    deal
    ga je gang
    vooruit dan maar
    toe maar
    allee vooruit
    doe maar op
    da's goed
    dat mag
    van mij mag het
    ja neem die maar
    die is goed
    kies die maar ja
    dat bedoelde ik
    ja dat wou ik zeggen
    dat wilde ik net vragen
    klinkt goed
    lijkt me prima
    waarom niet
    waarom ook niet
    mij best doe die
    laten we dat proberen
    o ja slim
    top doen
    hij vindt het goed
    ze is het ermee eens
    ze wil dat wel
    daar kan ik mee leven
    ik volg je advies
    dat komt in de buurt doe maar
    graag zelfs
    oké dan
    ja die wil ik
    perfect voor mij
    ik heb geen bezwaar
    goed gedacht doe dat
  no@offer: |
    nee die niet
    nee doe maar niet
    liever niet
    beter van niet
    laat maar zitten
    niet doen
    nee vraag dat niet
    dat wil ik niet vragen
    ik vraag liever zelf iets
    ik wil zelf kiezen
    nee zelf doen
    hij wil het zelf bedenken
    nee iets anders
    liever een andere
    heb je een andere vraag
    dat bedoelde ik niet
    dat is niet wat ik vroeg
    nee dat is stom
    slecht idee
    geen goed plan
    voorstel afgewezen
    daar heb ik niks aan
    die vind ik niet leuk
    die hoef ik niet
    nee die moet ik niet hebben
    nee merci
    nee laat mij maar
    ik heb een beter idee
    ik weet iets beters
    ze trekt een vies gezicht
    hij wil dat niet
    ze is het er niet mee eens
    die slaan we over
    niet die alsjeblieft
    nee dat weet ik al
    daar voel ik niks voor
    dat zie ik niet zitten
    ik bedenk wel wat anders
    bedankt maar nee
    toch maar niet
    niet akkoord
    nee jij mag niet kiezen
    nah doe een ander voorstel
    dat lijkt me niet handig
    hoeft niet
    nee ik had iets anders in gedachten
    bah niet die
    liefst niet
  yes@again: |
    heel graag zelfs
    nou graag
    nog een keer
    nog een keer nog een keer
    ja nog eens
    nog een potje
    nog een rondje graag
    ja nog eentje
    nog een spelletje
    nog keer
    nog es
    ja opnieuw
    ja dat was leuk
    ja want dat was plezant
    ik wil revanche
    ik wil nog een kans
    deze keer win ik
    nu ga ik je inmaken
    ik heb nog zin
    ik heb nog goesting
    ik kan er geen genoeg van krijgen
    meer meer meer
    kom maar op
    laat maar komen
    daar gaan we weer
    hetzelfde nog eens
    eentje dan nog
    nog één en dan naar bed
    vooruit de laatste dan
    eentje om het af te leren
    we hebben nog wel tijd
    ze wil nog een keertje
    hij smeekt om nog een potje
    ze springt al op en neer
    ja we blijven spelen
    natuurlijk spelen we nog eens
    nog honderd keer
    ik ben nog lang niet moe
    ik wil niet stoppen
    ik heb toch niks anders te doen
    graag nog een partijtje
    driemaal is scheepsrecht
    derde keer goede keer
    toegift
    ja meteen
    ik ben er weer klaar voor
    ik doe weer mee
    op naar de volgende
    ja ik heb de smaak te pakken
    allee nog eentje
  no@again: |
    nee het is genoeg
    nee zo is het goed
    genoeg voor vandaag
    nee ik ben klaar
    nee niet nog een keer
    niet meer
    nee ik hoef niet meer
    vandaag niet meer dank je
    een andere keer
    morgen misschien weer
    straks misschien
    later weer
    nu even niet
    we laten het hierbij
    het is mooi geweest
    het is welletjes
    dit was de laatste
    we hadden afgesproken één potje
    nee we gaan eten
    nee het is bedtijd
    nee ik wil naar buiten
    nee ik ga tv kijken
    nee ik heb geen zin meer
    geen goesting meer
    ik heb er genoeg van nee
    ik ben uitgespeeld
    hij wil niet nog eens
    ze heeft genoeg gehad
    ze is al weggelopen
    nee we hebben geen tijd meer
    nog een trek ik niet
    nee ik ben te moe
    één keer was genoeg
    ik stop op mijn hoogtepunt
    ik hoef geen revanche
    geen potje meer
    nee bedankt het was leuk
    nee 't is goed geweest
    voor mij niet meer
    ik sla deze over
    nee klaar nu
    nee gedaan
    volgende week weer
    nee ik verlies toch steeds
    liever niet opnieuw
    nee we ruimen op
    dat was het wel voor ons
  any: |
    dat mag jij zeggen
    bepaal jij het maar
    maakt niet uit
    het maakt mij niks uit
    maakt me echt geen bal uit
    kies jij maar
    jij mag kiezen
    zeg jij het maar
    beslis jij maar
    kiest gij maar
    doe maar wat
    doe maar iets
    pak er maar een
    neem er gewoon eentje
    gelijk welke
    eender welke
    om het even
    het is mij om het even
    dat is mij gelijk
    't is mij eender
    mij maakt het niet uit welke
    kan me niet schelen
    boeit me niet
    boeien
    het zal me worst wezen
    lood om oud ijzer
    het is één pot nat
    wat jij wil
    wat jij het leukst vindt
    zoals je wilt
    zie maar
    kijk maar wat je doet
    ik laat het aan jou over
    de keuze is aan jou
    jij bent de baas
    ik vertrouw op jou
    verras me
    maak er een verrassing van
    iene miene mutte
    ie wie waai weg
    kop of munt
    gooi maar een muntje op
    laat het lot beslissen
    willekeurig
    random
    op goed geluk
    ik heb geen voorkeur
    geen voorkeur hoor
    alles is goed
    allebei goed
    ik vind ze allemaal leuk
    ik vind alles best
    alles mag van mij
    ik kan niet kiezen doe jij het
    kies maar voor mij
    wil jij voor mij kiezen
    jij moet kiezen
    hij zegt dat jij mag kiezen
    het maakt haar niet uit
    ze vindt alles prima
    hij kan niet kiezen dus doe maar wat
    hak jij de knoop maar door
    de een of de ander mij best
    welke dan ook
    whatever
    het doet er niet toe
    dat steekt niet zo nauw
    doe uw goesting
    doe maar wat het handigst is
    ik ben niet kieskeurig
    {color} of {color} maakt niet uit
    {color} of {color} kies jij maar
    {color} of {color} allebei prima
    of het nou {color} of {color} is mij best
    {color} of {color} dat is mij gelijk
    doe maar {color} of {color} wat jij wil
    {color} mag en {color} mag ook
    {color} of {color} het boeit hem niet
    {color} of {color} verras me maar
    eender {color} of {color}
  first: |
    de eerste
    het eerste graag
    doe de eerste maar
    ik neem die eerste
    wat je als eerste zei
    wat je eerst zei
    de eerstgenoemde
    de voorste
    de bovenste
    die van het begin
    waar je mee begon
    de allereerste
    optie A
    de eerste mogelijkheid
    je eerste voorstel
    ze wil de eerste
    bij de eerste knikte hij
    die vooraan
    den eerste
    de eerste klinkt leuk
    ik ga voor de eerste keuze
    de eerste kleur
    bovenaan het lijstje
    niet de tweede maar de eerste
  second: |
    de tweede
    het tweede graag
    doe de tweede maar
    ik neem die tweede
    wat je als tweede zei
    die na de eerste
    optie B
    de tweede mogelijkheid
    je tweede voorstel
    hij wil de tweede
    bij de tweede lachte ze
    den tweede
    de tweede klinkt spannender
    ik ga voor de tweede keuze
    de tweede kleur
    niet de eerste maar de tweede
    die daarna kwam
    de tweede uit het rijtje
    laten we het tweede proberen
    de als tweede genoemde
    op de tweede plaats
    ik denk dat ze de tweede bedoelt
    de tweede lijkt me wel wat
  third: |
    de derde
    het derde graag
    doe de derde maar
    ik neem die derde
    wat je als derde zei
    die na de tweede
    optie C
    de derde mogelijkheid
    je derde voorstel
    ze wil de derde
    bij de derde juichte hij
    den derde
    de derde klinkt goed
    op de derde plaats
    ik neig naar de derde
    de derde uit het rijtje
  last: |
    de laatste
    het laatste graag
    doe de laatste maar
    ik neem die laatste
    wat je als laatste zei
    wat je het laatst noemde
    de laatstgenoemde
    de achterste
    de onderste
    die aan het eind
    waar je mee eindigde
    de allerlaatste
    je laatste voorstel
    bij de laatste knikte ze
    die helemaal achteraan
    de leste
  biggest: |
    het grootste getal
    de hoogste
    de grootste
    het hogere cijfer
    doe het hoge nummer
    die met de meeste stippen
    die met meer ogen
    waar het meeste op staat
    hoe hoger hoe beter
    het maximum
    ze wil het grote getal
    de grote want ik ben al groot
    de hoogste waarde graag
    de grotere van de twee
    die met de meeste bolletjes
    ik ga voor hoog
  smallest: |
    het kleinste getal
    de laagste
    de kleinste
    het lagere cijfer
    doe het lage nummer
    die met de minste stippen
    die met minder ogen
    waar het minste op staat
    hoe lager hoe beter
    het minimum
    hij wil het kleine getalletje
    de kleine is genoeg
    de laagste waarde graag
    de kleinere van de twee
    die met de minste bolletjes
    ik ga voor laag

commands:
  help: |
    help me even
    kun je me helpen
    ik heb hulp nodig
    help ik snap het niet
    ik snap er niks van
    ik begrijp het niet
    ik versta er niks van wat moet ik doen
    wat moet ik nu doen
    wat moet ik zeggen
    wat kan ik zeggen
    wat mag ik allemaal zeggen
    welke woorden ken je
    welke opdrachten zijn er
    naar welke commando's luister je
    wat zijn mijn opties
    wat zijn de mogelijkheden nu
    wat is de bedoeling nu
    wat wil je van mij
    wat verwacht je van ons
    waar wacht je op
    en nu
    wat nu
    hoe moet dit
    hoe ga ik nu verder
    ik ben de draad kwijt
    ik ben in de war
    ik zit vast
    ik loop vast
    ik ben niet mee
    ik kan er geen touw aan vastknopen
    ik weet niet wat ik moet doen
    ze weet niet wat ze moet zeggen
    hij snapt niet wat er moet
    we hebben wat hulp nodig
    help ons op weg
    ikke snap niet
    jij moet helpen
    hoe bedien ik jou
    hoe werk jij eigenlijk
    hoe geef ik antwoord
    moet ik nu iets zeggen
    moet ik ergens op drukken
    kunt u mij helpen
    kunde gij mij helpen
    hulp graag
    open de hulp
    wat voor antwoord wil je horen
  repeat: |
    zeg dat nog eens
    wat zei je
    wat zeg je
    wablief
    wablieft
    wat zegt u
    pardon
    sorry wat
    hè wat
    watte
    wa zegde
    kun je dat herhalen
    herhaal dat even
    herhaal de vraag
    wat was de vraag ook alweer
    wat vroeg je
    stel de vraag nog eens
    de laatste zin nog een keer
    nog een keer zeggen
    zeg het opnieuw
    ik heb het niet verstaan
    dat verstond ik niet
    ik heb het niet gehoord
    dat heb ik gemist
    ik lette even niet op
    sorry ik was afgeleid
    ik luisterde niet wat zei je
    de hond blafte erdoorheen wat was dat
    er werd doorheen gepraat nog eens graag
    ze heeft het niet gehoord
    zeg het nog eens voor hem
    hij vraagt wat je zei
    dat ging langs me heen
    dat kwam niet over
    wat was dat laatste
    hoe zei je
    zou u dat willen herhalen
    lees dat nog eens voor
    mag ik dat nog eens horen
    ik wil het nog een keer horen
    wat zei je daarnet
    nogmaals alsjeblieft
    zeg nog keer
    speel dat nog eens af
    excuseer ik had u niet verstaan
    kun je dat nog eens vragen
    in de herhaling graag
  stop: |
    wees eens stil
    stil nou
    stil maar
    even stil alsjeblieft
    sst
    ssst stil zijn
    hou je mond
    mond dicht
    hou je kop
    kop dicht
    hou je snavel
    snaveltje toe
    hou je klep
    hou je waffel
    zwijg
    zwijg eens even
    zwijgt nu eens
    stop met praten
    hou op met praten
    niet meer praten
    niks meer zeggen
    jij moet stil zijn
    praat niet verder
    hou maar op
    ho maar
    ho stop
    stop maar ik weet het al
    ja ja ik weet het hou maar op
    genoeg gepraat
    kappen met dat gepraat
    schei uit met kletsen
    stilte graag
    mag het even stil zijn
    wilt u even zwijgen
    laat mij even praten
    laat me uitpraten
    je hoeft niet verder te vertellen
    breek maar af
    sla dit praatje over
    ze wil dat je stil bent
    hij zegt dat je je mond moet houden
    mondje op slot
    rits je mond dicht
    klaar met dat gebabbel
    even niet praten nu
    koppen dicht
    stop met voorlezen
  pause: |
    ik moet plassen
    ik moet naar de wc
    ik moet pipi doen
    ik moet poepen
    ik moet kaka doen
    ik moet heel nodig
    ik ga even naar het toilet
    ze moet op het potje
    hij moet naar de wc wacht even
    plaspauze
    even pauze
    we nemen een pauze
    zet op pauze
    pauzeer het spel
    kun je even pauzeren
    mag ik even pauze
    time-out
    wacht even op mij
    wacht eventjes
    wacht efkes
    wacht effe ik kom zo
    momentje
    een ogenblikje alstublieft
    secondje hoor
    geef me een minuutje
    vijf minuutjes rust
    ik ben zo terug
    ben zo weer bij je
    we komen zo terug
    ik ben direct terug
    ik kom subiet terug
    niet weggaan ik kom zo
    blijf daar ik haal mijn knuffel
    ik ga even wat drinken
    ik heb dorst ik haal water
    hij wil eerst een slokje
    ik ga een koekje pakken
    we eten eerst even fruit
    tijd voor een tussendoortje
    eerst ons vieruurtje dan verder
    ik zet even koffie
    koffiepauze
    even thee inschenken
    we gaan eerst eten en daarna verder
    de telefoon gaat wacht even
    ik moet even opnemen
    ik word gebeld momentje
    er wordt aangebeld even wachten
    er staat iemand voor de deur momentje
    ik doe even de deur open
    de baby huilt ik ben zo terug
    even een luier verschonen
    ik moet mijn neus snuiten
    ze moet even handen wassen
    ik strek even de benen
    ik laat even de hond uit
    ik pak even mijn bril
    ik moet even iets halen
    ik moet even weg
    leg het spel even stil
    hou het even vast
    zet het even in de wacht
    we onderbreken even
    even een korte onderbreking
    we gaan straks verder
    kunnen we zo meteen doorgaan
    onthoud waar we waren
    even bijkomen
    ik wil even uitrusten
    we lassen een pauze in
    niet verder spelen zonder mij
    mama roept me wacht
    de oven piept ik moet even kijken
    er is iets omgevallen even opruimen
    bevries het spel
    ze heeft even een rustmomentje nodig
    eventjes stoppen en dan weer door
    heb even geduld ik loop naar de keuken
  continue: |
    daar ben ik weer
    ik ben terug
    we zijn er weer
    ik ben er weer hoor
    hier ben ik terug
    klaar met plassen
    ik ben naar de wc geweest
    ze is terug van het toilet
    we hebben gegeten we kunnen weer
    ga maar verder
    ga door
    doe maar voort
    we doen verder
    verder spelen
    doorgaan graag
    speel maar door
    we kunnen weer
    we gaan weer verder
    ik wil verder
    hij wil weer doorspelen
    laten we doorgaan
    hervat het spel
    hervatten
    de pauze is voorbij
    pauze is gedaan
    einde pauze
    haal de pauze eraf
    genoeg gerust
    word wakker
    wakker worden we gaan door
    ben je er nog we gaan verder
    waar waren we gebleven
    waar waren we
    verder waar we gestopt zijn
    pak de draad weer op
    hup we gaan weer
    vooruit met de geit
    allee we zijn terug
    sorry voor het wachten
    bedankt voor het wachten ga maar door
    het telefoontje is afgelopen
    iedereen zit weer
    we zijn weer compleet
    ik heb mijn drinken we kunnen
    je mag weer praten
    vertel maar verder
    zet maar weer aan
    we maken het potje af
    ik luister weer
    zullen we weer
  undo: |
    neem dat terug
    ik neem het terug
    draai dat terug
    kun je dat terugdraaien
    maak dat ongedaan
    ongedaan maken
    een stap terug
    ga eentje terug
    terug naar de vorige vraag
    een beurt terug graag
    spoel even terug
    draai de tijd terug
    zet het terug zoals het was
    ik heb me vergist
    ik vergiste me
    oeps vergissing
    oei foutje
    ik was mis
    ik heb mij gemist
    ik versprak me
    dat was een verspreking
    ik zei het verkeerd
    ik heb het fout gezegd
    ik gaf het verkeerde antwoord
    mijn vorige antwoord klopte niet
    ik heb daarnet fout geantwoord
    mag ik mijn antwoord veranderen
    ik wil mijn antwoord verbeteren
    ik wil dat corrigeren
    kan ik dat nog herstellen
    ik zei ja maar het moest nee zijn
    ik zei nee maar ik bedoelde ja
    dat had ja moeten zijn
    dat had nee moeten zijn
    dat heb ik niet gezegd
    dat zei ik helemaal niet
    je hebt me verkeerd verstaan
    je hebt het fout begrepen
    je hoorde het verkeerd
    dat wou ik niet
    dat ging per ongeluk
    dat was per ongeluk gezegd
    dat was niet de bedoeling
    dat telt niet
    die telt niet hoor
    zijn broer riep dat dat telt niet
    dat was niet tegen jou haal dat weg
    ze zei maar wat draai het terug
    hij heeft zich vergist
    ze bedoelde iets anders
    hij drukte op de verkeerde
    ik heb gejokt net
    ik maakte een grapje het was niet waar
    vergeet wat ik net zei
    doe alsof ik niks gezegd heb
    schrap dat laatste
    wis mijn laatste zet
    annuleer dat
    streep dat maar door
    mag die beurt over
    mag ik die zet overdoen
    ik wil die keuze terugnemen
    ik heb spijt van mijn keuze
    ik had een andere moeten kiezen mag dat nog
    ho terug
    herstel
    ik trek mijn antwoord in
    ik kom terug op mijn antwoord
    control z
  goodbye: |
    doei
    doei doei tot morgen
    doeg
    dag hoor
    daag
    dag dag computer
    dada
    houdoe
    salut
    saluutjes
    ciao
    bye bye
    de groetjes
    de mazzel
    toedeloe
    ajuus
    tot ziens
    tot de volgende keer
    tot later
    tot gauw
    tot kijk
    tot in den draai
    welterusten
    slaapwel
    slaap lekker spelletje
    fijne avond nog
    nog een prettige dag
    ik ga ervandoor
    ik ben weg
    ik ben ermee weg
    ik smeer hem
    ik ga nu naar huis
    we moeten gaan
    we moeten nu echt weg
    we stoppen ermee
    ik stop voor vandaag
    ik wil stoppen met spelen
    ik wil niet meer spelen
    ik speel niet meer mee
    ik kap ermee
    ik hou ermee op
    ik schei ermee uit
    we zijn klaar voor vandaag
    we houden het voor gezien
    we breien er een eind aan
    gedaan met spelen
    sluit maar af
    sluit het spel
    programma afsluiten
    zet jezelf maar uit
    ga maar uit
    schakel uit
    beëindig het spel
    einde spel
    ze wil ophouden
    hij wil niet meer spelen dus we stoppen
    ze zwaait naar je dag
    het is bedtijd we sluiten af
    ik moet naar bed doei
    ik moet naar school dag
    bedankt voor het spelen tot ziens
    het was gezellig dag
    morgen komen we terug
    bewaar het maar we stoppen
    ik neem afscheid
  new-game: |
    ik wil een ander spel
    een ander spelletje graag
    nieuw spel
    start een nieuw spel
    we beginnen opnieuw
    opnieuw beginnen
    begin maar van voren af aan
    van voor af aan
    helemaal overnieuw
    overnieuw doen
    herbeginnen
    kunnen we herbeginnen
    herstart
    herstart het potje
    reset het spel
    alles op nul
    alles weg en opnieuw
    met een schone lei beginnen
    gooi dit potje weg en begin opnieuw
    dit potje telt niet we starten opnieuw
    ik wil een vers potje
    terug naar het begin
    terug naar het menu
    naar het hoofdmenu
    breng me naar het beginscherm
    laten we iets anders spelen
    zullen we wat anders doen
    mag ik het andere spel
    doe dat andere spelletje maar
    kunnen we van spel wisselen
    van spel veranderen
    overstappen naar het andere spel
    ik wil een ander spel kiezen
    niet dit spel maar het andere
    ik wil liever gaan kleuren
    kunnen we nu het raadspel doen
    ik wil nu liever raden
    laten we liever het kleurspel doen
    ze wil iets anders spelen
    hij wil opnieuw starten
    ze wil naar het andere spelletje
    dit is het verkeerde spel
    we zitten in het foute spel
    ikke ander spelletje
    heb je niet iets anders om te spelen
    tijd voor een ander spel
    breek dit af en start een nieuwe
    zet een nieuwe ronde klaar
    ik wil een nieuwe partij
    mogen we helemaal opnieuw
    stop dit spel en doe een ander
    ik wil een nieuwe kleurplaat beginnen
  whose-turn: |
    wie is er aan de beurt
    wie is aan de beurt nu
    wiens beurt is het
    van wie is de beurt
    aan wie is het
    aan wie is 't nu
    is het aan mij
    is het aan u of aan mij
    ben ik
    ben ik al
    ben ik aan de beurt
    ben ik nu weer
    mag ik nu
    mag ik al
    moet ik nu
    is het mijn beurt
    is het jouw beurt
    ben jij aan de beurt
    ben jij of ben ik
    wie mag nu
    wie moet er nu
    wie is er
    wie is de volgende
    wie komt hierna
    wie komt er na mij
    wie is aan zet
    wie speelt er nu
    bij wie zijn we
    op wie wachten we
    wacht je op mij
    wanneer ben ik
    wanneer mag ik weer
    wanneer is het mijn toer
    wiens toer is het
    ben ik overgeslagen
    heb je mij overgeslagen
    was ik al geweest
    is mijn beurt voorbij
    is papa aan de beurt
    is mijn zus nu
    ze vraagt of zij mag
    hij wil weten wie er aan de beurt is
    wie mag er beginnen
    wie moet er gooien
    wie mag er vragen
    ik weet niet meer wie er moet
    ikke nu
    wie z'n beurt is het eigenlijk
    hoe is de volgorde van de beurten
  what-happened: |
    wat deed je net
    wat heb je net gedaan
    wat heb je daarnet gedaan
    wat hebde gij juist gedaan
    wat gebeurde er
    wat is er gebeurd
    wat is er zonet gebeurd
    wat gebeurde er in jouw beurt
    wat was je laatste zet
    wat was de vorige zet
    vat de laatste beurt samen
    vertel wat je zojuist deed
    beschrijf de vorige beurt
    huh wat was dat nou
    hé wat deed jij nou
    wat doe je nou
    wat heb jij uitgespookt
    wat heb je uitgestoken
    wat heb ik gemist
    heb ik iets gemist
    ik was even weg wat is er gebeurd
    praat me even bij
    wat is er veranderd
    is er iets veranderd
    is er iets gebeurd
    wat was dat geluid
    waarom piepte het
    waarom hoorde ik een belletje
    waarom rammelde dat
    wat deed ik als laatste
    wat heb ik net gedaan
    wat deed zij net
    wat heeft papa in zijn beurt gedaan
    ze vraagt wat er gebeurde
    hij zag niet wat je deed
    dat ging snel wat deed je
    wat heb jij net gekozen
    wat heb je gespeeld
    hoe liep die beurt af
    wat kwam daaruit
    wat ging er vooraf
    heb je al iets gedaan
    wat was de laatste actie
    hoe kwam dat nou
    leg uit wat er net gebeurd is
    wat is er intussen voorgevallen
    wat jij doet nou
  hint: |
    ik weet niets meer te vragen
    ik heb geen idee wat ik kan vragen
    ik weet geen goede vraag
    ik heb niks meer om te vragen
    geef me een hint
    mag ik een tip
    heb je een tip voor me
    een klein hintje graag
    tipje alsjeblieft
    geef eens een aanwijzing
    ik heb een aanwijzing nodig
    licht een tipje van de sluier op
    verklap een klein beetje
    zeg eens iets voor
    kun je een beetje voorzeggen
    fluister me iets in
    geef me een zetje
    een duwtje in de goede richting
    zet me op het juiste spoor
    ik kom er niet op
    er schiet me niks te binnen
    ik kan niks bedenken
    ik weet geen vraag meer
    ik weet niet wat ik moet vragen
    wat zal ik vragen
    wat moet ik nou vragen
    wat kan ik nog vragen
    wat is een goede vraag
    welke vraag is slim
    stel eens een vraag voor
    bedenk een vraag voor mij
    help me met een vraag
    noem een voorbeeldvraag
    heb jij een idee
    heb je een suggestie
    doe eens een voorstel
    ik heb raad nodig
    geef me advies
    wat zou jij vragen
    ze wil een hint
    hij weet niet wat hij moet vragen
    geef haar een tipje
    hij kan wel een hint gebruiken
    mijn inspiratie is op
    mijn vragen zijn op
    mag ik spieken
    ik wil een hulplijn
    nog een hint
    waar moet ik op letten
    geef me een aanknopingspunt
    denk eens met me mee
    ben ik warm of koud
  score: |
    wat is de stand
    hoeveel staat het
    hoe staat het
    wat is de score
    zeg de score eens
    tussenstand graag
    wat is de totaalstand
    lees het scorebord voor
    hoeveel punten heb ik
    hoeveel punten heb jij
    hoeveel puntjes hebben we
    tel de punten eens
    wat is de puntentelling
    hoe vaak heb ik gewonnen
    hoe vaak heb jij gewonnen
    hoeveel keer ben ik gewonnen
    hoeveel potjes heb ik gewonnen
    heb ik al eens gewonnen
    hoe vaak heb ik verloren
    wie heeft het vaakst gewonnen
    wie heeft de meeste punten
    wie heeft er meer overwinningen
    staat het gelijk
    is het gelijkspel
    is het nog gelijkstand
    staat het twee één
    hoeveel tegen hoeveel
    hoeveel is het voor mij
    hoeveel rondes heb ik gehaald
    wat is mijn score vandaag
    wat is onze uitslag tot nu toe
    wat zijn de resultaten van vandaag
    hoe is het klassement
    geef de ranglijst
    ze wil weten hoeveel punten ze heeft
    hij vraagt hoeveel het staat
    hoe vaak won mijn dochter
    hou jij de stand bij
    ik ben de stand vergeten
    maak de balans eens op
    hoeveel heb ik er al gewonnen
    hoeveel keer heb ik jou verslagen
    heb ik al een punt
    de stand alstublieft
    ikke hoeveel punten
    hoeveel winst en hoeveel verlies
  rules: |
    wat is eigenlijk de bedoeling
    hoe zit het als er niks past
    wat gebeurt er als je hetzelfde gooit
    wat zijn de regels
    leg de regels uit
    vertel de spelregels
    lees de spelregels voor
    ik ken de regels niet
    ik ben de regels vergeten
    hoe gaat dit spel
    hoe werkt dit spelletje
    hoe speel je dit
    hoe moet je dit spelen
    hoe gaat da spel juist
    leg het spel eens uit
    speluitleg graag
    mag ik de handleiding
    lees de gebruiksaanwijzing
    geef de instructies
    hoe kun je winnen
    hoe win ik
    wanneer heb je gewonnen
    wat moet je doen om te winnen
    wat is het doel van het spel
    waar gaat het om in dit spel
    wanneer is het spel afgelopen
    hoe verloopt een beurt
    wat mag wel en wat mag niet
    is dat toegestaan
    mag dat volgens de regels
    wat betekent de ster
    waar is de joker voor
    waar zijn de dobbelstenen voor
    mag je een kleur twee keer gebruiken
    hoeveel vragen mag je stellen
    hoe vaak mag je raden
    wat gebeurt er als je fout raadt
    wat als er niks past
    ik heb dit nog nooit gespeeld
    dit is mijn eerste keer hoe gaat het
    oma kent het spel niet leg het uit
    leg hem de regels even uit
    ze snapt het spel nog niet
    fris de regels even op
    hoe zat het ook alweer met de regels
    hoe zit het spel in elkaar
    wat is het principe
    wat staat er in het reglement
    de regels in het kort
    wat zijn de afspraken bij dit spel
  learn-voice: |
    ik wil je mijn stem leren
    leer mijn stem kennen
    kun je leren hoe zij praat
    train mijn stem
    start de stemtraining
    laten we de stemoefening doen
    wen aan mijn uitspraak
    leer zijn stem alsjeblieft
    ik doe voor hoe ik de woorden zeg
    ik wil je mijn klanken aanleren
    oefen mijn woorden met mij
    onthoud hoe ik praat
    leer mijn stem opnieuw
    we willen je haar woordjes leren
    leer mijn manier van spreken verstaan
  forget-voice: |
    vergeet mijn stem
    verwijder mijn stem van deze computer
    wis wat je over mijn stem geleerd hebt
    wis mijn stemgegevens
    ik wil niet dat je mijn stem bewaart
    stop met mijn stem leren
    vergeet haar stem alsjeblieft
    gooi de woorden weg die ik je geleerd heb
    weg met mijn stemprofiel
    vergeet de klanken die ik voordeed
    onthoud mijn stem niet meer
    vergeet hoe ik praat
    verwijder zijn stemtraining
    mijn stem moet gewist worden
    sla mijn stem niet op
  slower: |
    praat wat langzamer
    langzamer alsjeblieft
    kan het wat trager
    spreek eens trager
    traagjes praten
    niet zo snel
    niet zo vlug
    niet zo rap
    je praat te snel
    je gaat veel te vlug
    gij praat veel te rap
    waarom praat je zo snel
    rustig aan met praten
    kalm aan
    kalmpjes aan hoor
    doe eens rustig aan
    ho ho niet zo haastig
    ik kan je niet bijhouden
    ik kan niet volgen zo snel
    dat gaat me te snel
    ze kan het tempo niet aan
    het gaat te vlug voor hem
    voor oma mag het langzamer
    tempo omlaag
    verlaag de snelheid
    zet de spreeksnelheid lager
    vertraag een beetje
    een tandje terug
    neem wat gas terug
    rem eens af
    neem de tijd als je praat
    haal eens adem tussen de woorden
    woord voor woord graag
    je ratelt
    ratel niet zo
    je lijkt wel een sneltrein
    praat als een slak
    heel langzaam praten
    nog langzamer
    nog iets trager
    minder snel graag
    zou u wat langzamer willen spreken
    jij praat te gauw
    we hebben geen haast praat rustig
    je struikelt over je woorden
    op je gemak praten
    in slow motion graag
    iets bedaarder spreken
  faster: |
    praat wat sneller
    sneller alsjeblieft
    kan het wat vlugger
    spreek eens rapper
    vlugger praten
    niet zo langzaam
    niet zo traag
    niet zo sloom
    je praat te langzaam
    gij praat veel te traag
    waarom praat je zo sloom
    schiet eens op met praten
    een beetje tempo
    tempo omhoog
    verhoog de snelheid
    zet de spreeksnelheid hoger
    versnel een beetje
    een tandje erbij
    geef eens gas
    zet er vaart achter
    maak eens voort
    vaart maken graag
    je mag best sneller
    ik kan veel sneller luisteren
    ik ben een snelle schermlezer gewend
    dubbele snelheid
    zet de turbo aan
    praat als een raceauto
    supersnel praten
    nog sneller
    nog iets vlugger
    minder traag graag
    je lijkt wel een slak
    wat een slakkengang
    je praat als een schildpad
    het gaat haar te langzaam
    hij vindt dat je te traag praat
    mag het wat vlotter
    spreek wat vlotter door
    zou u wat sneller willen spreken
    treuzel niet zo met je woorden
    rek je woorden niet zo
    hup hup sneller
    dit tempo is me te laag
    praat eens door
    we hebben haast praat snel
    jij moet gauwer praten
  louder: |
    praat wat harder
    harder alsjeblieft
    kan het wat luider
    spreek eens luider
    zet het geluid harder
    zet u wat luider
    volume omhoog
    verhoog het volume
    meer volume graag
    meer geluid
    draai het geluid open
    zet maar op z'n hardst
    maximaal volume
    nog harder
    nog iets luider
    een streepje harder
    ik hoor je niet goed
    ik hoor je bijna niet
    ik kan je amper horen
    je bent nauwelijks te horen
    je praat te zacht
    je staat te zacht
    gij praat te stil
    het staat veel te stillekes
    niet zo zachtjes
    niet zo fluisteren
    waarom fluister je
    je klinkt heel ver weg
    opa hoort je niet
    oma is slechthorend dus wat harder
    ik ben een beetje doof
    ze kan je niet horen
    hij zegt dat het te zacht is
    het is hier rumoerig praat harder
    je komt niet boven de stofzuiger uit
    je mag best roepen
    schreeuw maar
    heel hard praten
    keihard graag
    zet een grotere stem op
    verhef je stem
    spreek wat krachtiger
    zou u wat luider willen spreken
    het geluid is te laag
    pomp het volume op
    minder zacht graag
    jij moet harder
    ik moet mijn oren spitsen zo zacht
  quieter: |
    praat wat zachter
    zachter alsjeblieft
    kan het wat stiller
    spreek eens stiller
    zet het geluid zachter
    zet u wat stiller
    volume omlaag
    verlaag het volume
    minder volume graag
    minder geluid
    draai het geluid terug
    nog zachter
    nog iets stiller
    een streepje zachter
    niet zo hard
    niet zo luid
    je praat te hard
    je staat veel te hard
    gij praat veel te luid
    schreeuw niet zo
    roep niet zo
    waarom schreeuw je
    je hoeft niet te gillen
    ik ben niet doof hoor
    au mijn oren
    het doet pijn aan mijn oren
    mijn trommelvliezen springen
    wat een herrie maak je
    minder lawaai graag
    je tettert in mijn oor
    het dreunt
    de baby slaapt dus zachtjes
    papa slaapt praat zacht
    straks maak je mijn zusje wakker
    de buren horen je
    hij schrikt van het volume
    ze houdt haar handen op haar oren
    ze vindt het te hard
    fluister maar
    heel zachtjes praten
    stillekes praten
    gebruik je binnenstem
    demp het een beetje
    zou u wat zachter willen spreken
    het geluid staat te hoog
    minder hard graag
    zo zacht als een muisje
  say-less: |
    je hoeft niet steeds alles te zeggen
    niet elke keer alles vertellen
    je praat te veel
    praat wat minder
    zeg minder
    minder praten graag
    niet zoveel praten
    niet zoveel kletsen
    je kletst te veel
    gij babbelt te veel
    wat ben jij een kletskous praat minder
    je kletst me de oren van het hoofd
    hou het kort
    maak het korter
    korter alsjeblieft
    kort en krachtig
    kort en bondig graag
    wees wat beknopter
    alleen het belangrijkste
    alleen het hoognodige
    alleen de hoofdzaken
    enkel de essentie
    alleen steekwoorden
    in telegramstijl
    kom ter zake
    kom to the point
    draai er niet omheen
    geen lange verhalen
    geen heel verhaal elke keer
    geen preek alsjeblieft
    hou geen toespraak
    bespaar me de details
    laat de uitleg maar weg
    sla de uitleg voortaan over
    je hoeft niet alles uit te leggen
    je hoeft dat niet steeds te zeggen
    ik ken het spel al dus minder uitleg
    we weten hoe het gaat hou het kort
    minder woorden
    minder tekst
    minder commentaar
    zonder al dat geklets
    zonder poespas
    zonder blabla
    niet zo uitgebreid
    niet zo langdradig
    je bent erg breedsprakig
    je zinnen zijn te lang
    de meldingen zijn me te lang
    kortere zinnen graag
    één zin is genoeg
    korte antwoorden volstaan
    zet de korte stand aan
    beknopte modus
    je herhaalt jezelf steeds
    dat gepraat duurt te lang
    ze haakt af bij zoveel tekst
    hij vindt dat je te veel praat
    voor haar zijn het te veel woorden
    niet zoveel zeggen jij
    minder praten meer spelen
    geen woorden maar daden
    laat de grapjes achterwege
    je mag best wat zuiniger zijn met woorden
    niet zo uitweiden
    zaag niet zo lang
    kort het wat in
  say-more: |
    vertel wat meer
    zeg meer
    praat wat meer
    je mag meer praten
    meer uitleg graag
    leg het uitgebreider uit
    wat uitvoeriger alsjeblieft
    geef meer details
    meer informatie graag
    ik wil alles horen
    vertel alles erbij
    langere zinnen graag
    praat in hele zinnen
    weer met alle uitleg
    zet de uitleg weer aan
    zet de uitgebreide stand aan
    de lange versie van je teksten
    praat weer zoveel als eerst
    niet zo kort
    niet zo kortaf
    je bent zo kort van stof
    je zegt zo weinig
    je praat te weinig
    waarom zeg je bijna niks
    dat is me te beknopt
    dat was wat summier
    dat is wel erg karig
    aan steekwoorden heb ik niks
    ik mis de uitleg
    ik mis je verhaaltjes
    geef meer commentaar
    vertel erbij wat er gebeurt
    beschrijf voortaan meer
    ik zie niks dus vertel wat meer
    ze heeft meer uitleg nodig
    hij wil dat je meer vertelt
    voor een beginner mag het uitgebreider
    klets maar lekker
    babbel gerust wat meer
    wees wat spraakzamer
    gebruik meer woorden
    laat niks weg
    met alles erop en eraan vertellen
    in geuren en kleuren graag
    meer toelichting alstublieft
    je mag best uitweiden
    jij moet meer zeggen
    stap voor stap uitleggen voortaan
  harder: |
    dit is te makkelijk
    veel te gemakkelijk
    het is te simpel
    maak het moeilijker
    moeilijker alsjeblieft
    mag het wat lastiger
    kan het wat pittiger
    ik wil een uitdaging
    daag me eens uit
    een hoger niveau
    niveau omhoog
    volgende level
    zet op moeilijk
    de moeilijkste stand
    expertniveau graag
    voor gevorderden
    verhoog de moeilijkheid
    speel eens slimmer
    speel beter
    doe eens je best
    doe wat beter uw best
    je laat me winnen
    laat me niet expres winnen
    je hoeft me niet te sparen
    geen genade
    speel op je allerbest
    speel eens serieus
    ik win altijd zo
    ik win veel te makkelijk
    je bent te slecht
    je bent geen partij voor mij
    ik wil een sterkere tegenstander
    een waardige tegenstander graag
    makkie dit
    eitje
    dit is een fluitje van een cent
    appeltje eitje
    kinderspel
    poepsimpel
    dit is voor baby's
    ik ben al groot ik kan moeilijker
    ze vindt het te makkelijk
    hij kan wel meer aan
    maak het hem wat lastiger
    leg de lat hoger
    nog moeilijker
    minder makkelijk graag
    dit kan ik met mijn ogen dicht
  easier: |
    speel wat minder fel
    doe eens wat rustiger aan tegen hem
    dit is te moeilijk
    veel te lastig
    het is te ingewikkeld
    maak het makkelijker
    gemakkelijker alsjeblieft
    mag het wat simpeler
    kan het wat eenvoudiger
    een lager niveau
    niveau omlaag
    een level terug
    zet op makkelijk
    de makkelijkste stand
    beginnersniveau graag
    zet de beginnersstand aan
    verlaag de moeilijkheid
    je bent te goed
    je bent te slim voor mij
    jij bent te sterk
    jij wint altijd
    niet eerlijk jij wint steeds
    ik verlies de hele tijd
    ik win nooit
    ik wil ook eens winnen
    laat mij eens winnen
    laat haar een keertje winnen
    geef me een kans
    geef hem ook een kansje
    speel wat slechter
    speel niet zo goed
    maak ook eens een foutje
    doe eens wat dommer
    spaar me een beetje
    wees een beetje lief voor me met spelen
    heb genade
    hou je een beetje in
    ik kan dit niet het is te zwaar
    ik maak geen schijn van kans
    het gaat boven mijn pet
    te hoog gegrepen voor ons
    ze vindt het te moeilijk
    hij is pas vier maak het makkelijk
    hij raakt gefrustreerd van het verliezen
    leg de lat lager
    nog makkelijker
    minder moeilijk graag
    is te moeilijk voor mij
    ik wil een zwakkere tegenstander
    keimoeilijk is dit
    niet zo pittig alsjeblieft
  bored: |
    ik verveel me
    ik verveel me dood
    ik verveel me rot
    ik verveel mij kapot
    dit is saai
    saai
    wat een saai spel
    supersaai dit
    oersaai
    keisaai
    dit is zo saai zeg
    ik vind er niks aan
    er is niks aan
    hier is geen bal aan
    dit is niet leuk
    ik vind het niet meer leuk
    het is niet plezant
    dit is niet tof
    stom spel
    dit is stom
    wat een suf spelletje
    dit is duf
    boring
    het duurt zo lang
    dit duurt eeuwen
    duurt het nog lang
    er komt geen eind aan
    het schiet niet op
    er gebeurt helemaal niks
    steeds hetzelfde
    het is altijd hetzelfde liedje
    het wordt eentonig
    het begint te vervelen
    de lol is eraf
    ik ben het zat
    ik ben het beu
    ik ben het spuugzat
    het hangt me de keel uit
    ik heb hier geen zin in
    ik heb hier geen goesting in
    dit is slaapverwekkend
    weinig spannend dit
    ze verveelt zich
    hij vindt het saai
    hij is zijn interesse kwijt
    haar aandacht is weg
    het boeit hem niet meer
    ik ben erop uitgekeken
  stop-sharing: |
    stop met delen
    beëindig het delen meteen
    ik wil de pagina niet meer delen
    zet delen uit
    koppel het apparaat los
    gooi dat andere apparaat eruit
    verbreek de verbinding met de tablet
    niet meer delen op het netwerk
    stop met het scherm delen
    ontkoppel de tablet
    alle apparaten loskoppelen
    dat toestel is niet van ons koppel het los
    we hoeven niet meer te delen
    sluit het gedeelde scherm
    stuur het spel niet meer naar de tablet
  tired: |
    ik ben moe
    ik ben zo moe
    ik word moe
    ik ben doodmoe
    ik ben bekaf
    ik ben doodop
    ik ben kapot
    ik ben uitgeput
    ik ben gesloopt
    ik ben pompaf
    ik ben hondsmoe
    ik ben helemaal op
    ik ben afgepeigerd
    ik ben gaar
    ik heb slaap
    ik krijg slaap
    ik heb vaak ik ben moe
    ik ben slaperig
    ik val bijna in slaap
    ik val om van de slaap
    mijn ogen vallen dicht
    ik kan mijn ogen niet openhouden
    ik moet steeds gapen
    ik zit te geeuwen
    ik wil slapen
    ik wil naar mijn bedje
    ik wil een dutje doen
    ik wil dodo doen
    ik wil even liggen
    ikke moe
    ik heb geen energie meer
    mijn batterij is leeg
    ik heb geen puf meer
    ik kan niet meer van de moeheid
    mijn hoofd is moe
    ik kan me niet meer concentreren
    het was een lange dag
    ik heb slecht geslapen
    ze wordt moe
    hij is bekaf
    ze wrijft in haar oogjes
    hij zit te gapen
    ze zit te knikkebollen
    hij is aan zijn middagslaapje toe
    de kleine is oververmoeid
    we zijn allebei moe
    dit is vermoeiend
    het zandmannetje komt eraan
    ik ben aan mijn bed toe
  give-up: |
    we komen er niet uit zeg het maar
    ik geef het op
    ik geef op
    we geven het op
    ik geef me over
    ik geef me gewonnen
    ik gooi de handdoek in de ring
    witte vlag
    ik capituleer
    zeg het antwoord maar
    vertel het antwoord
    wat is het antwoord
    geef de oplossing
    wat is de oplossing
    verklap het maar
    verklap je geheim
    vertel je geheim nou maar
    onthul je figuur
    laat je kaart zien
    draai je kaartje maar om
    leg je kaarten op tafel
    zeg maar wie je bent
    zeg gewoon wat je bent
    wie was je nou
    wat was het nou
    wat had je dan
    zeg nou maar welke je hebt
    ik raad het nooit
    ik kom er toch niet achter zeg het maar
    ik ga het nooit vinden
    ik wil niet meer raden zeg het
    ik stop met raden
    ik wil het nu gewoon weten
    voor de draad ermee
    kom op vertel wie het is
    hou me niet langer in spanning
    verlos me uit mijn lijden
    jij wint zeg het maar
    oké jij hebt gewonnen wie was het
    ze geeft het op
    hij wil het antwoord weten
    ze wil niet meer raden vertel het haar
    verklap het hem maar
    jij moet het zeggen wie je bent
    ik geef er de brui aan wat was het
    allee zeg het dan maar wie ge zijt
    laat de aap maar uit de mouw komen
    ik leg me erbij neer vertel
  switch-player: |
    nu wil mijn zus in mijn plaats spelen
    laat iemand anders spelen
    kunnen we van speler wisselen
    er speelt nu een ander kind
    ik ben niet dezelfde als daarnet
    meld mij af
    neem een ander profiel
    mijn broer neemt het van me over
    verander wie er speelt
    er zit nu iemand anders
    ik wil van gebruiker wisselen
    schakel over naar mijn broertje
    er wil een nieuw iemand achter de computer
    kies een andere speler
    log mij uit en mijn zusje in
  progress: |
    word ik al beter
    ben ik goed
    ben ik vooruitgegaan
    doe ik het goed
    hoe doe ik het
    hoeveel spelletjes heb ik al gespeeld
    gaat ze vooruit
    maakt hij vorderingen
    ben ik beter dan vorige week
    hoe was ik
    heb ik dat goed gedaan
    vertel mijn statistieken
    hoe is mijn voortgang
    heb ik iets bijgeleerd
    hoe breng ik het ervan af
  own-name: |
    noem haar maar gewoon {called}
    noem me maar gewoon {called}
    ik heet {called}
    mijn naam is {called}
    ik ben {called}
    noem me {called}
    noem mij maar {called}
    zeg maar {called}
    je mag {called} zeggen
    hoi ik ben {called}
    hallo ik heet {called}
    ik noem {called}
    ikke {called}
    {called} is mijn naam
    {called} heet ik
    de naam is {called}
    mijn voornaam is {called}
    mijn roepnaam is {called}
    mijn echte naam is {called}
    eigenlijk heet ik {called}
    ik heet geen {called} ik heet {called}
    nee ik heet {called}
    iedereen noemt me {called}
    mijn vrienden zeggen {called}
    mama noemt mij altijd {called}
    spreek me aan met {called}
    wil je me {called} noemen
    onthoud dat ik {called} heet
    verander mijn naam in {called}
    je spreekt met {called}
    met {called} spreek je
    hier is {called}
    ze heet {called}
    hij heet {called}
    haar naam is {called}
    zijn naam is {called}
    mijn dochter heet {called}
    dit is mijn zoon {called}
    dit is {called}
    noem haar maar {called}
    zeg maar {called} tegen hem
    hij wil {called} genoemd worden
    ik heet {called} en ik ben vier
    ik ben {called} en ik ben al vijf jaar
    weet je hoe ik heet {called}
    mag ik me voorstellen {called}
    aangenaam ik ben {called}
    ik ben het {called}
    zet mij erin als {called}
    u mag mij {called} noemen
  small-talk: |
    ik hou van jou
    ik vind jou lief
    ik zie u graag
    jij bent mijn beste vriend
    wil je mijn vriendje zijn
    ben jij een robot
    ben jij echt
    ben je een mens
    ben jij een jongen of een meisje
    hoe heet jij
    hoe oud ben jij
    waar woon jij
    zit jij in de computer
    wie heeft jou gemaakt
    heb jij een mama
    heb jij broertjes of zusjes
    slaap jij ook wel eens
    eet jij ook
    wat is jouw lievelingskleur
    wat is je lievelingseten
    hou jij van pannenkoeken
    kun jij mij zien
    heb jij gevoelens
    hoe gaat het met jou
    alles goed met je
    hoe is 't ermee
    hallo computer
    hoi hoi
    goedemorgen
    goeiemiddag spelletje
    ik heb een wiebeltand
    mijn tand zit los
    kijk mijn pleister
    ik ben gevallen op mijn knie
    ik ben bijna jarig
    ik ben vier jaar
    ik word al vijf
    ik heb nieuwe schoenen
    ik heb een prinsessenjurk aan
    ik heb een konijn thuis
    ik zit in groep twee
    ik zit in de derde kleuterklas
    ik heb mijn zwemdiploma
    ik kan al fietsen zonder zijwieltjes
    ik ga morgen bij oma logeren
    ik heb mijn schoen gezet
    wij gaan op vakantie
    weet je wat ik heb een ijsje gehad
    mijn juf is heel lief
    je bent grappig
    jij bent gek
    haha wat een grapjas ben jij
    gekke computer
    jij bent slim zeg
    je hebt een mooie stem
    je praat een beetje raar
    jij bent een boef
    wat ben jij een slimmerik
    poepie jij
    jij bent een scheetje
    dank je wel
    dankjewel hoor
    merci hè
    hartelijk bedankt
    dat is lief van je
    heel vriendelijk van u
    graag gedaan
    geen probleem
    sorry hoor computer
    geeft niks
    goed gedaan computer
    knap van jou
    goed gespeeld
    gefeliciteerd
    proficiat
    succes hè
    dit is leuk
    wat een tof spel
    ik vind dit keileuk
    wat is dit gezellig
    dat was op het nippertje
    oeh spannend
    joepie
    hoera voor mij
    wat een pech zeg
    wat heb jij een mazzel
    amai da's straf
    ik ga jou lekker verslaan
    vertel eens een mop
    kun jij zingen
    wil je een knuffel
    kusje voor jou
    ik heb je gemist
    fijn dat je me gezelschap houdt
    ze vindt jou heel leuk
    hij moet om je lachen
    het regent hier bij ons
    vind jij mij lief

other:
  other: |
    fluister het maar in papa's oor
    er zit een wesp op je glas
    nee je krijgt nu geen koekje
    nee geen snoep voor het eten
    nee lieverd dat is van je broer
    nee Daan niet op de bank springen
    nee je mag niet op de tablet
    nee dat hoort in de vaatwasser
    nee schat die is nog heet
    nee we gaan niet naar de speeltuin
    nee Bobbie af
    nee ik heb de post nog niet gehaald
    nee mam we komen zondag pas
    nee heb je ja kun je krijgen
    nee is nee en daarmee uit
    nee niet in je mond stoppen
    nee dat zei de dokter niet
    nee joh die woont allang in Utrecht
    nee de andere la
    nee manneke dat is niet om mee te spelen
    ja Tom leg daar maar neer
    ja schat ik kom eraan
    ja je mag een appel pakken
    ja hoor je mag bij Noor spelen
    ja ik heb de vuilnis buitengezet
    ja doe mij ook maar een kopje thee
    ja hallo met Marieke
    ja dat zei ik ook al tegen haar
    ja mam ik bel je straks terug
    ja de sleutels liggen op de kast
    ja zet maar in de koelkast
    ja ja straks krijg je een verhaaltje
    ja maar eerst je bord leeg
    ja buurman ik neem het pakje wel aan
    oké dan haal ik de kinderen op
    oké ik zie je om zes uur op het station
    is goed ik neem melk mee
    prima dan eten we vanavond pasta
    goed idee dan barbecueën we zaterdag
    klopt de vergadering is verzet
    natuurlijk mag oma blijven eten
    precies dat zei de loodgieter ook
    misschien gaan we morgen zwemmen
    misschien ligt hij nog in de auto
    ik weet niet waar je gymtas is
    geen idee hoe laat de winkel sluit
    ik weet niet of tante Els komt
    maakt niet uit welke sokken je aandoet
    kies maar een toetje uit de koelkast
    stop met je zus schoppen
    stop met neuspeuteren
    stop je hemd in je broek
    stop dat maar in je rugzak
    de bus stopt hier niet meer
    hou op met zeuren
    hou op met dat geruzie jullie twee
    stil jongens ik ben aan het bellen
    wees eens stil Sem de baby slaapt
    mond dicht als je kauwt
    schiet op en kleed je aan
    schiet op we komen te laat op school
    haast u de bus komt
    sneller eten anders wordt het koud
    niet zo snel rennen op de trap
    eet eens wat langzamer
    rij wat langzamer hier staat een flitser
    help me even met de afwas
    help je broertje met zijn jas
    kun je papa helpen met de boodschappen
    wie helpt er met tafel dekken
    zet de tv eens zachter
    zet de radio wat harder Jan
    niet zo gillen in huis
    zet de verwarming wat hoger
    zet het vuur lager onder de aardappels
    je moet harder trappen tegen de wind
    wacht bij de stoeprand
    wacht maar tot papa thuiskomt
    we wachten nog op het pakketje
    in de pauze heeft ze met Fleur gespeeld
    zet die film even op pauze Bram
    ga verder met je huiswerk
    loop eens door jongens
    leg dat terug waar het lag
    geef die pop terug aan je zusje
    ik moet die boeken terugbrengen naar de bieb
    hij komt dinsdag terug uit Antwerpen
    zeg maar dag tegen opa
    zwaai maar naar de buurvrouw
    doei schat werk ze
    dag mevrouw en bedankt voor het bellen
    welterusten Teddy zegt de pop
    jij bent aan de beurt om de tafel af te ruimen
    het is jouw beurt om de hond uit te laten
    de auto moet een grote beurt hebben
    om de beurt op de schommel
    de regel is schoenen uit in de gang
    op school hebben ze nieuwe regels
    Ajax staat met twee nul voor
    de Rode Duivels hebben gewonnen
    hij had negen punten voor zijn dictee
    de rekentoets was makkelijk zegt Thijs
    het is moeilijk parkeren in het centrum
    die vergadering was zo saai vandaag
    mijn collega is altijd moe op maandag
    ik heb de ober een fooi gegeven
    bedankt voor de tip over die camping
    ik heb haar opgegeven voor ballet
    die was moet opnieuw
    ze herhalen dat programma vanavond
    ik zeg het niet nog een keer Lucas
    hoe vaak moet ik het nog zeggen
    de eerste schooldag is maandag
    de tweede straat links
    we wonen op de derde verdieping
    wie heeft het laatste koekje opgegeten
    pak de grootste pan maar
    de kleinste maat was uitverkocht
    we hebben een nieuwe wasmachine nodig
    zeg maar ja schatje
    zeg dan nee tegen de computer
    je moet ja of nee zeggen lieverd
    goed zo meisje
    goed gedaan kanjer
    flink zo jongen
    knap hoor van jou Mila
    welke wil jij liefje
    wat denk jij schat
    wat denk je zelf
    toe maar zeg het maar tegen hem
    luister goed naar wat hij vraagt
    praat maar in de microfoon
    je moet wat harder praten anders hoort hij je niet
    denk maar rustig na moppie
    niet voorzeggen Finn
    laat je zusje zelf antwoorden
    jij bent lieverd zeg maar iets
    zal mama het voor je zeggen
    wil je dat papa helpt
    snap je het schatje
    vind je het leuk lieverd
    wil je nog verder spelen of ben je moe
    moet je plassen schat
    kom maar op schoot
    niet op de knopjes drukken
    ga eens recht zitten
    kijk eens goed naar het scherm
    niet huilen het is maar een spelletje
    je hoeft niet verlegen te zijn
    wat eten we vanavond
    wat wil je op je boterham
    wil je kaas of hagelslag
    wil je nog wat drinken
    wil er iemand koffie
    heb je honger
    is er nog melk
    is het eten al klaar
    zijn de frietjes al gebakken
    hebben we nog pindakaas
    lust jij spruitjes
    is de soep niet te zout
    mag ik de appelmoes
    mama mag ik een snoepje
    papa mag ik tv kijken
    mag ik buiten spelen
    mag Saar blijven slapen
    mama waar is mijn knuffel
    papa wanneer gaan we naar de dierentuin
    mama kom je kijken
    mama wil je mijn billen afvegen
    oma heb jij een pepermuntje
    heb je je tanden gepoetst
    heb je je handen gewassen
    heb je je huiswerk af
    heb jij mijn sleutels gezien
    heb je de deur op slot gedaan
    heb jij de kat eten gegeven
    heb je oma al gebeld
    heb je het koud
    heb je een schone onderbroek aan
    hebde gij mijn gsm gezien
    waar is de afstandsbediening
    waar zijn je schoenen
    waar heb je je jas gelaten
    waar ligt de oplader
    waar staat de auto
    waar ga je naartoe
    hoe laat is het
    hoe laat kom je thuis
    hoe laat begint de zwemles
    hoe was het op school
    hoe was je dag schat
    hoe heet die nieuwe juf ook alweer
    hoe duur was dat
    hoeveel aardappels moet ik schillen
    hoeveel nachtjes nog tot Sinterklaas
    wanneer komt de monteur
    wanneer is opa jarig
    wanneer heb je vrij
    wie heeft dit gemorst
    wie was dat aan de telefoon
    wie staat er voor de deur
    wie brengt Lotte naar hockey
    wie heeft het licht aan gelaten
    van wie is deze sok
    waarom huilt je broertje
    waarom ligt je jas op de grond
    waarom is de vloer nat
    wat heb je op school gedaan
    wat zei de tandarts
    wat is er met je knie gebeurd
    wat zit je daar te doen Ruben
    wat voor weer wordt het morgen
    wat zoek je in die kast
    welke dag is het vandaag
    welke broek wil je aan
    is papa al thuis
    is de vaatwasser schoon
    is het koud buiten
    is dat jouw beker
    is de post al geweest
    is je broer nog boven
    is de bakker vandaag open
    is het al acht uur
    is ze nog ziek
    is hij al wakker
    is dit jouw jas of die van Lars
    is het morgen papierdag
    regent het nog
    staat de oven nog aan
    zit de hond in de tuin
    ligt de baby al in bed
    slaapt opa nog
    komt je moeder ook zondag
    komt hij met de trein
    gaat ze mee naar de markt
    ga jij nog boodschappen doen
    ga je met de fiets
    gaan we nog naar het strand
    kun jij de kinderen ophalen
    kun je het raam dichtdoen
    kan ik de auto morgen meenemen
    kan hij woensdag komen spelen
    kan dit in de droger
    heeft zij al gegeten
    heeft hij zijn medicijnen gehad
    heeft de buurvrouw nog een sleutel
    ben je al aangekleed
    ben jij al onder de douche geweest
    ben je boos op mij Anne
    ben je vanavond thuis
    zijn de kinderen al op
    zijde gij al naar de winkel geweest
    moet ik nog iets meenemen van de Albert Heijn
    moet jij morgen werken
    moeten we nog tanken
    zullen we pizza bestellen
    zal ik het bad vol laten lopen
    doet het nog pijn
    doet de wifi het bij jou
    past die broek nog
    weet jij het wachtwoord
    vind je deze jurk mooi
    hoor jij dat ook op zolder
    ruik jij ook iets branden
    woont zij nog in Gent
    blijf je eten
    ruim je kamer op
    trek je pyjama aan
    doe je jas aan we gaan
    voeten van tafel
    handen wassen en aan tafel
    eet je korstjes op
    nog drie hapjes
    drink je melk op
    niet met volle mond praten
    blijf van de stekker af
    kom daar onmiddellijk vanaf
    ik tel tot drie
    ga maar even op de gang staan
    zeg sorry tegen je zus
    samen spelen samen delen
    pas op dat glas valt om
    voorzichtig met die schaar
    snuit je neus eens
    hang je handdoek op
    gooi dat in de vuilbak
    pak je boekentas
    over tien minuten naar bed
    doe het licht uit op de overloop
    de aardappelen koken over
    het brood is op
    ik zet de container aan de straat
    de was moet nog opgehangen worden
    ik ga zo stofzuigen
    de rekening van het gas is weer hoger
    mijn band is lek
    de trein had weer vertraging
    er stond file op de ring
    ik heb morgen een afspraak bij de kapper
    ze groeit zo snel uit haar kleren
    hij heeft vannacht weer gehoest
    het oudergesprek is donderdag
    we moeten nog een cadeautje kopen
    met Peter goedemiddag
    ik bel over mijn bestelling
    ik versta je slecht je valt steeds weg
    de kinderen zitten een spelletje te doen
    ze speelt met zo'n pratend ding
    nee geen interesse ik heb al een abonnement
    doe de groeten aan je moeder
    ik stuur je zo een appje
    kunt u mij doorverbinden
    zit Max brave hond
    in je mand
    hier komen Luna
    poes van het aanrecht af
    wie is er een brave hond
    de kat heeft weer overgegeven
    het konijn moet vers hooi
    en dan nu het weer
    morgen wisselend bewolkt met kans op buien
    het kabinet komt vrijdag bijeen
    dit was het journaal
    nu twee halen één betalen
    en hij schiet op de paal
    na de reclame zijn we terug
    vergeet niet te liken en te abonneren
    hé Google zet een timer
    Siri bel mama
    er was eens een prinses in een kasteel
    en ze leefden nog lang en gelukkig
    en toen kwam de draak en die zei boe
    jij was de vader en ik was de baby
    broem broem uit de weg
    tatu tatu de brandweer komt
    mijn pop moet naar de dokter
    ik bouw een hele hoge toren
    in de maneschijn in de maneschijn
    altijd is Kortjakje ziek
    Sinterklaas kapoentje gooi wat in mijn schoentje
    hoofd schouders knie en teen
    lang zal ze leven in de gloria
    slaap kindje slaap
    la la la la la
    mama hij pakt mijn auto af
    dat is van mij geef hier
    au je staat op mijn voet
    zij begon
    ik ga het tegen mama zeggen
    papa kijk eens wat ik kan
    hatsjoe gezondheid
    smakelijk eten allemaal
    amai wat een weer vandaag
    allee kom we zijn door naar de bomma
    dus ik zeg tegen hem dat kan toch niet
    nou ja dat zien we dan wel weer
    afijn om een lang verhaal kort te maken
    ik hou van je mama
    dank je wel voor de koffie Henk
