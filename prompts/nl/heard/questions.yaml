# How a yes/no question is read; prompts/en/heard/questions.yaml explains each list.

# A question may begin with any verb: "vliegt het?".
verb_first: yes
# Endings of verbs that the stemmer leaves on.
endings: t

leads: en | maar | dus | of | oké | nou | nu | dan | ja | goed | zo | hé | hey | eh | ehm | uh | uhm | euh | euhm | um | hm | hmm | o | oh
  | ah | allez | allee | awel | amai | wacht | wacht even | misschien | computer | zeg | zeg eens | zeg het eens | vertel | vertel eens
  | vertel me | luister | kijk | hoe heet dat | hoe zeg je dat | ik denk | ik denk dat | ik wed | ik wed dat | wedden dat | ik gok
  | ik gok dat | ik gok op | ik raad | ik zeg | ik ga voor | ik ga raden | ik wil raden | mag ik raden | laat me raden | ik vraag
  | ik geloof dat | ik vermoed dat | ik neem aan dat | volgens mij | ik heb een vraag | ik heb een vraagje | vraag | vraagje
  | mijn vraag | mijn vraag is | volgende vraag | mijn volgende vraag is | mijn eerste vraag is | eerste vraag | laatste vraag
  | nog een vraag | nog een vraagje | nieuwe vraag | andere vraag | een vraag | nog eentje | ik wil weten | ik wil graag weten
  | ik zou graag weten | ik wil vragen | mag ik vragen | ik vraag me af | kun je me vertellen | kun je zeggen | weet je
  | even denken | even kijken | eens kijken | eens denken | eens zien | laat me denken | ik weet het | ik weet het al | mijn beurt
  | ik ben aan de beurt | mijn antwoord is | waarschijnlijk | trouwens | alsjeblieft | schat | lieverd
trails: of niet | of zo | ofzo | of zoiets | of iets dergelijks | of wat | of wel | en zo | enzo | ja of nee | wel of niet | of allebei
  | of beide | een van de twee | een van beide | alsjeblieft | dan | denk je | denk ik | volgens jou | hoor | joh | zeg | zeg maar
  | net als ik | net als wij | zoals ik | zoals wij | net zoals ik | net zoals wij | als je het aanraakt | als je hem aanraakt
  | als je eraan voelt | als je eraan komt | als ik het aanraak | op zijn hoofd | op haar hoofd | op je hoofd | op het hoofd
  | op zijn kop | op je kop | in zijn mond | in zijn bek | in je mond | om zijn nek | om zijn hals | om je nek | rond zijn nek
  | op zijn lijf | op zijn lichaam | op je lijf | op zijn gezicht | aan zijn kin | aan zijn voeten | aan je voeten | in zijn hand
  | bij zich | bij je | uit zichzelf | van zichzelf | in je eentje | in het algemeen | over het algemeen | vanbuiten | van buiten
  | aan de buitenkant | van kleur | van vorm | van formaat | van aard
tags: hè | toch | niet waar | nietwaar | klopt dat | klopt | is het niet | of heb ik het mis | ja | juist | zeker | hè toch | toch hè | ja toch
  | toch wel | eh

reasons: want | omdat | in tegenstelling tot | en niet alleen | ik bedoel
asides: zoals | net als | net zoals | als | dus | wanneer | om | waarmee | waar | die | dat | met | voor | bijvoorbeeld

roles:
  # "Dan" right after the subject means "then", and elsewhere "than".
  it: het | 't | hij | ze | zij | hem | het dan | hij dan | ze dan | zij dan | hem dan | jouw figuur | je figuur | mijn figuur | de figuur
    | het figuur | jouw figuur dan | je figuur dan | jouw figuurtje | je figuurtje | het figuurtje | jouw geheime figuur
    | je geheime figuur | die van jou | die van mij | de jouwe | het jouwe | den uwe | de mijne | jouw dier | je dier | het dier | dit dier
    | dat dier | het beest | jouw beest | dat beest | het beestje | jouw ding | je ding | het ding | dat ding | dit ding | jouw kaart
    | jouw kaartje | je kaartje | jouw persoon | je persoon | de persoon | die persoon | deze persoon | jouw personage | je personage
    | het personage | jouw geheim | je geheim | het voorwerp | jouw voorwerp | het wezen | zoiets | jouw poppetje | jouw mannetje
    | wat jij hebt | wat je hebt gekozen | wat jij hebt gekozen | wat je in gedachten hebt | waar je aan denkt | waar jij aan denkt
  its: die | dat | dit | deze | de | jouw | hun | dat dan | die dan
  players: je | jij | ik | we | wij | u | je jij | je dan | jij dan | ik dan
  anyone: mensen | men | kinderen | iedereen | iemand | kindjes | de meeste mensen | veel mensen
  me: mij | me | ons | jou
  is: is | ben | bent | zijn | was | waren | wordt | word | werd | worden
  has: heeft | heb | hebt | hebben | heef | had | bezit | draagt | draag | met | met het | met je | beschikt | beschik | bevat | bedekt
  can: kan | kun | kunt | kunnen | ken | kon | mag | in staat
  does: doet | doe | moet | moeten | zou | zal | zul | zult | zouden
  lives: leeft | leef | leven | woont | woon | wonen | vind | vindt | vinden | zie | zien | ziet | kom | komt | komen | tegenkomen
    | voorkomen | staat | sta | staan | ligt | lig | liggen | hoort | horen | hoor | thuishoren | bewaar | bewaren | aantreffen
    | bekijken | bezoeken | afkomstig | te maken | verblijft
  # "Het" and "je" after one of these are "the" and "your".
  at: in | op | aan | bij | uit | waar | waar het | ergens | ergens waar het | in het | in 't | op 't | op het | aan het | bij het | uit het | in je | op je
    | aan je | bij je | uit je | in de | op de | aan de | bij de | uit de
  using: mee
  a: een | n | ne | nen | een soort | een soort van | soort | soort van | een of ander | een of andere | een stuk | een type | een vorm van
  things: ding | figuur | figuurtje | eentje
  not: niet
  no: nooit | nul
  than: dan | dan het | dan je
  either: of
  both: en
  asking: kan het zijn dat | klopt het dat | is het zo dat | is het waar dat | zou het kunnen dat | denk je dat | zou je zeggen dat
  introductions: weten of | vragen of | vraag of | vraagt of | af of | zeggen of | vertellen of | benieuwd of | weet je of | eens of
    | vraag is of
  chatter: hier | vandaag | morgen | straks | doe de | doe eens | wat kan ik | wat moet ik | wat zal ik | waarom | wie | gisteren | waar is | waar zijn | wat is | mag ik een | mag ik nog
    | hoeveel | wil je | wil jij
  small: te | om | van | van het | van de | door | door de | door het | naar | naar de | naar het | voor | voor het | over | er | daar
    | zich | zichzelf | zelf | mijn | onze | eigen | iets | wat | enig | ook | wel | weleens | eens | toch | nog | al | nou | nu | dus | maar
    | even | dan ook | dan wel | dan misschien | dan toch | misschien | soms | eigenlijk | toevallig | ooit | vaak | meestal | normaal
    | normaal gesproken | normaal gezien | gewoonlijk | doorgaans | gewoon | gewone | normale | gemiddelde | vooral | voornamelijk
    | grotendeels | overwegend | hoofdzakelijk | heel | hele | erg | zeer | best | best wel | nogal | vrij | redelijk | tamelijk
    | behoorlijk | eerder | super | kei | hartstikke | ontzettend | enorm veel | zo | goed | graag | makkelijk | gemakkelijk
    | precies | ongeveer | eventueel | mogelijk | zeker | vast | werkelijk | in principe | bijvoorbeeld | überhaupt | typisch
    | eh | ehm | uh | uhm | euh | euhm | um | hm | hmm | allez | zeg maar | kleur | gekleurd | een paar | van die | zulke | overal
    | gemaakt van | gemaakt uit | eerst | vroeger | weer | heen | tegen | vandaan | niet toevallig | niet misschien | niet ook | niet soms
    | bij ons | bij jou | bij mij | eraan | er aan
  hedges: een beetje | beetje | een klein beetje | helemaal | volledig | altijd | alleen | alleen maar | extreem | gedeeltelijk | deels
  # The stemmer would cut these down to another word: "schattig" to "schat".
  whole: gevaarlijk | gemeen | gezicht | gezond | geluid | gewei | geweer | geld | gevoel | gevoelens | manen | tovenaar | kleren | kleed
    | kleding | kleedje | vrouwtje | mannetje | kleintjes | hollen | pels | jong | oorringen | geraamte | schattig | krachtig | katachtige
    | mensachtig | rustig | zitje | zitting | woning | draagbaar | eetbaar | drinkbaar | wasbaar | speeltje | bestuurder | stuur | hoekig
    | kopje | busje | meerdere | bladen | gebogen | bolletjes | geluidjes | wilde | groente | groenten | huisje | plant | planten | plantje | plantjes | kerst
    | schild | schildpad | hard | gebouw | gebouwd | gebak | zwaarder | lichter | glas | trappers | vlieger | spinnen

reworded:
  een katachtige: een soort kat | een soort van kat | een soort poes  # no guess at the cat
  is het: gaat het om | gaat het over | hebben we het over | zoeken we | denk je aan | denk jij aan | zijn het | zijn ze | voelt het
    | voelt hij | voel je | voelt ze | ziet het er | ziet hij er | ziet ze er | zie je er | zie jij er | is het iemand die | ben je iemand die
    | is het echt heel | is het echt zo | bestaat het uit
  is het een: hoort het bij de groep | hoort het tot de | behoort ze tot de | behoort het tot de | behoort hij tot de | behoor je tot de | valt het onder de
    | is het echt een | is hij echt een | ben je echt een
  # "Zijn" is "are" and "his", and "haar" is "hair" and "her".
  is jouw: is zijn | zijn zijn
  is jouw ogen: zijn haar ogen
  is jouw oren: zijn haar oren
  is jouw haar: zijn haar haren | is haar haar
  het is: die is
  het heeft: die heeft
  het kan: die kan
  kan het: kan het echt | kan hij echt
  heeft het: zit er | zitten er | zit daar | zitten daar | moet er | moeten er | is het iets met | is het er een met | is het eentje met | is het iemand met
    | is het die met | hoe zit het met | heeft het echte | heeft hij echte | is het voorzien van
  heeft het met: heeft het iets met | heeft hij iets met | heb je iets met
  heeft het nooit: is het zonder
  heeft nooit: zonder
  nooit een: geen | geen enkele
  doet het: is het iets dat | is het iets wat | is het een ding dat | ben je iets dat | ben je iets wat
  kun je het: is het iets dat je | is het iets wat je | is het iets om | is het om | is het bedoeld om | is het mogelijk om
    | ben je iets om | ben je om | is dat om | kun je dat | kun je die | kan je dat | kan je die | kan ik dat | kan ik die | is het iets waar je
    | ben je iets wat je | ben je iets dat je | kun je er een | kan je er een
  kun je het mee: is het iets waarmee je | gebruik je het om | gebruik je hem om | gebruik je dat om | dient het om | dient het voor
    | dient hij om | wordt het gebruikt om | wordt het gebruikt voor | gebruik je het voor | gebruik je het bij het
    | heb je het nodig om | kun je het gebruiken om | kan je het gebruiken om | gebruiken mensen het om
  kun je het bovenop: is het iets waarop je
  kun je het binnenin: is het iets waarin je
  is het in: heb je het in | hebben mensen het in | gebruik je het in | gebruik je hem in | wordt het gebruikt in | zit het in | zit hij in
    | hebben wij dat in | hebben we dat in | zit je in | hangt het in | hebben we het in | hebben wij het in | heb ik het in
  # A preposition and the word for the figure become one word, in either order.
  het mee: ermee | er mee | daarmee | daar mee | met hem | met jou | met jouw figuur | met je figuur | met mijn figuur
  het bovenop: erop | er op | daarop | daar op | op hem | op jou | op jouw figuur | op je figuur | op mijn figuur | op zijn rug | op je rug
    | op jouw rug | op haar rug | er bovenop | erbovenop | er ook op | er wel op | er echt op | er goed op | er misschien op | er dan op
  het binnenin: erin | er in | daarin | daar in | in hem | in jou | in jouw figuur | in je figuur | in mijn figuur | er binnenin | er ook in | er wel in | er echt in
    | er misschien in | er dan in
  het bovenop zitten: op zitten | op te zitten | op kunt zitten | op kan zitten | lekker op zitten
  het bovenop slapen: op slapen | op te slapen | op kunt slapen | op kan slapen | lekker op slapen
  het bovenop liggen: op liggen | op te liggen | op kunt liggen | op kan liggen | lekker op liggen
  het bovenop rijden: op rijden | op te rijden | op kunt rijden | op kan rijden | lekker op rijden
  het bovenop klimmen: op klimmen | op te klimmen | op kunt klimmen | op kan klimmen | lekker op klimmen
  het binnenin stappen: in stappen | in te stappen | in kunt stappen | in kan stappen | lekker in stappen
  kan het passagiers vervoeren: kan het mensen meenemen | kan het mensen dragen | kan hij mensen meenemen | kan hij mensen dragen
  het bang: er bang voor | er bang van | bang voor hem | bang voor jou | bang van hem | bang van jou | bang ervoor
  groter dan: groter als | groter is dan | groter bent dan | meer groot dan
  kleiner dan: kleiner als | kleiner is dan | kleiner bent dan
  zwaarder dan: zwaarder als | zwaarder is dan
  lichter dan: lichter als | lichter is dan
  hoger dan: hoger als | hoger is dan
  langer dan: langer als | langer is dan
  sneller dan: sneller als | sneller is dan | rapper dan | rapper als | vlugger dan | harder dan
  is het zwaarder dan: weegt het meer dan | weegt hij meer dan | weeg je meer dan | weegt het meer als | weegt ze meer dan
  is het lichter dan: weegt het minder dan | weegt hij minder dan | weeg je minder dan
  beetje groter dan: zo groot als | even groot als | net zo groot als | veel groter dan | veel groter als | een stuk groter dan
  beetje kleiner dan: zo klein als | even klein als | net zo klein als | veel kleiner dan | veel kleiner als
  beetje zwaarder dan: zo zwaar als | even zwaar als | net zo zwaar als | veel zwaarder dan
  beetje hoger dan: zo hoog als | even hoog als | net zo hoog als
  beetje sneller dan: zo snel als | even snel als | net zo snel als
  nooit gevaarlijk: ongevaarlijk | onschadelijk
  acht: 8
  enkele poot: maar een poot | maar een been
  kaarsvet: van was | uit was
  fantasie: alleen in verhalen | alleen in verhaaltjes | alleen in sprookjes | alleen in boeken | alleen in films
  metaal: uit metaal | metalen
  hout: uit hout | houten
  plastic: uit plastic
  sneeuw: uit sneeuw
  glas: uit glas | glazen
  stof: uit stof | stoffen
  papier: uit papier | papieren
  is het kunstmatig: hebben mensen het gemaakt | hebben mensen het gebouwd | hebben mensen hem gemaakt | hebben mensen jou gemaakt
    | heeft iemand het gemaakt | heeft iemand het gebouwd | maken mensen het
  kunstmatig: door mensen gemaakt | gemaakt door mensen | door de mens gemaakt | door mensen gebouwd | gebouwd door mensen
    | door mensen uitgevonden | door een mens gemaakt | door iemand gemaakt
  zacht: lekker zacht
  warm: lekker warm
  zoet: lekker zoet
  zitten: lekker zitten
  slapen: lekker slapen
  knuffelen: lekker knuffelen
  zingen: mooi zingen
  groot: echt groot
  klein: echt klein | een kleintje | een kleine
  snel: echt snel
  vliegen: echt vliegen | vliegen in de lucht | in de lucht vliegen | door de lucht vliegen
  zwemmen: zwemmen in het water | in het water zwemmen
  echt: in het echt | er in het echt | in het echte leven | in de echte wereld | in werkelijkheid | in de werkelijkheid
  vuur: vuur uit zijn mond | vuur uit zijn bek | vuur uit je mond
  nacht: s nachts | in de nacht | snachts
  winter: s winters
  aanzetten: aan en uit zetten | aan en uitzetten | aan zetten | aan en uit doen | aan en uit
  opeten: op eten | op te eten
  optillen: op tillen | op te tillen | op pakken
  aantrekken: aan trekken | aan te trekken
  uitblazen: uit blazen
  zwart wit: zwart met wit | zwart en wit | wit met zwart | wit en zwart | zwartwit
  heeft het kleren: heeft het iets aan | heeft hij iets aan | heeft ze iets aan | heb je iets aan | heeft hij wat aan
  heeft het beetje een hoed: heeft het iets op | heeft hij iets op | heeft ze iets op | heb je iets op | heeft het iets | heeft hij iets
    | draagt hij iets | draagt het iets
  is het een jongen of een meisje: jongen of meisje
  is het een mens: is het iemand | ben je iemand
  doet apen lusten het: eten apen het | eten apen dat | eten apen die | lusten apen het | lusten apen dat | eet een aap het | eet een aap dat
    | eten aapjes het | eten aapjes dat | vinden apen het lekker | houden apen ervan | eten apen jou | eten apen je

after_has: bovenop | binnenin | vanbinnen | zitten | omheen

kinds: dier | beest | diertje | beestje | wezen | vogel | mens | man | vrouw | machine | voertuig | voorwerp | vrucht | fruit | speelgoed
  | insect | vis | zoogdier | reptiel | persoon | apparaat | meisje | jongen | monster | meneer | mevrouw

opposites:
  groter: kleiner
  zwaarder: lichter
  hoger: lager
  langer: korter

everyday: harder | zachter | sneller | langzamer | hard | zacht | stil | snel | langzaam | mooi | lief | leuk | aardig | stout | gemeen
  | lekker | echt | zwaar | licht | oud | lang | hoog | koud | warm | heet | nat | sterk | wild | slim | knap | schattig | duur | kapot
  | spelen | eten | drinken | slapen | gaan | lopen | rennen | zien | kijken | horen | praten | denken | rijden | werken | werk | leven
  | zitten | kind | kinderen | jongen | meisje | man | vrouw | mens | baby | mama | papa | moeder | opa | oma | schat | hand | hoofd
  | buik | deur | huis | thuis | bed | bad | school | straat | weg | water | land | honger | buiten | binnen | ding | dingen | taart
  | meer | geld | bang | wassen | gooien | voeten | schoenen | jas | open | rond | pas | kom | lachen | lezen | koken | kopen | poepen
  | plassen | nacht | tijd | film | ontbijt | winkel | haar | bel | stuur | hou | zeg | maak | geef | geluid | blijf
remarks: gaat het | gaat dat | lukt het | kom je | kom je mee | past het | past dat | klopt dat | klopt het | kan dat | mag dat | doe je dat
  | hoor je mij | hoor je me | zie je | zie je het | zie je dat | zie je wel | is het mijn beurt | is het jouw beurt | is het aan mij
  | een moment | doet het het | doet hij het | werkt het | ben je er nog | ben je klaar | ben je moe

may_go_on: eet het | eet hij | eet ze | eet je | maakt het | maakt hij | groeit het | leeft het | leeft hij | leeft ze | leef je
  | leeft jouw figuur | met een | letter a

the: de | het | een | die | dat | alle
which: welke | welk | wie | hoeveel | welke figuren | welke figuur | welke daarvan | welke ervan | wie daarvan | wie van hen | wie allemaal
  | hoeveel daarvan | hoeveel ervan | hoeveel figuren | welke van de figuren | welke van die | wie nog meer
still_in: is er nog | is er nog bij | is er nog steeds | is nog over | is nog open | is open | is dicht | is al dicht | is al weg | is weg
  | is af | is al af | is afgevallen | is al afgevallen | is eruit | is er al uit | ligt eruit | ligt er al uit | doet nog mee | doet mee
  | doet nog steeds mee | zit er nog in | zit er nog bij | zit erbij | zit er nog tussen | is nog in het spel | zit nog in het spel
  | staat er nog | staat nog open | staat nog op het bord | staat er nog op | is nog mogelijk | kan nog | kan het nog zijn | heb ik nog
  | hebben we nog

first_letter: begint | begin | start | eerste letter | beginletter
around_letter: het | hij | ze | zij | je | jij | ik | de | die | zijn | haar | jouw | figuur | naam | woord | met | een | letter | van | is
  | heeft | misschien | soms | dan | hoofdletter | ervan | jou

# A lone k or m is read as 'k or 'm.
letters:
  a: aa | ah
  b: bee | be | buh
  c: cee | see
  d: dee | duh
  e: ee
  f: ef | eff
  g: gee
  h: haa | ha
  j: jee
  k: k | kaa | ka | kuh
  l: el
  m: m | em
  n: en
  o: oo | oh
  p: pee | puh
  q: kuu | ku
  r: er
  s: es | ess
  t: tee | thee
  u: uu
  v: vee
  w: wee
  x: iks
  y: ypsilon
  z: zet

same:
  mens: mensen | persoon | mensje
  wild: wilde
  groente: groenten
  plant: planten | plantje | plantjes
  geld: centjes | centen | euro | euro's
  geluid: geluidjes
  dier: beest | beestje | diertje
  vogel: vogeltje
  insect: insekt | kriebelbeestje
  man: meneer | mijnheer | kerel | vent
  vrouw: mevrouw | dame | madam
  jongen: jongetje
  mama: moeder | mamma
  kind: kindje | kinderen | kleuter
  dinosaurus: dino
  voertuig: vervoermiddel | vervoersmiddel | transportmiddel
  voorwerp: object
  apparaat: toestel
  meubel: meubelstuk | meubilair
  poten: benen | beentjes | been
  hoofd: kop
  mond: bek | muil
  nek: hals
  buik: buikje
  vacht: pels | bont
  veren: pluimen | veertjes | verenkleed
  botten: skelet | geraamte | beenderen
  hersenen: hersens | brein
  hoorns: horens
  voelsprieten: sprieten | antennes | sprietjes | voelhoorns
  klauwen: klauwtjes
  wielen: banden | wieltjes
  trappers: pedalen
  propeller: rotor | schroef | propellor
  wieken: rotorbladen | schroefbladen
  handvat: handgreep | hengsel | greep
  scherm: beeldscherm | display
  ramen: raampjes | vensters | ruiten
  knoppen: knopjes | toetsen
  stroom: elektriciteit | electriciteit | elektriek | elektra
  brandstof: benzine | diesel | kerosine
  batterij: accu
  kleren: kleding | kleertjes | kledij
  schoenen: laarzen | schoeisel
  jurk: kleedje
  mantel: cape | gewaad
  toverstaf: toverstok | toverstokje | toverstafje
  pistool: revolver
  vlekken: stippen | stipjes | vlekjes | spikkels
  paars: lila | violet
  roze: roos
  groen: groenig | groenachtig
  grijs: grijzig | grijsachtig
  bruin: bruinig | bruinachtig
  blauw: blauwig | blauwachtig
  geel: gelig | geelachtig | knalgeel
  rood: knalrood
  goud: gouden | goudkleurig
  zilver: zilveren | zilverkleurig
  kleurrijk: kleurig | veelkleurig | bontgekleurd | kleuren
  metaal: metaal gemaakt
  hout: hout gemaakt
  glas: glas gemaakt
  papier: papier gemaakt
  plastic: kunststof | plastiek | plastic gemaakt
  stof: textiel | stof gemaakt
  vierkant: rechthoekig | hoekig
  krom: gebogen
  dun: smal | mager | slank
  dik: mollig
  glibberig: slijmerig
  pluizig: donzig | wollig zacht
  groot: supergroot | megagroot | keigroot
  klein: superklein | keiklein
  zwaar: superzwaar | keizwaar
  snel: vlug | rap | supersnel | keisnel
  langzaam: traag | sloom
  eng: griezelig | akelig | angstaanjagend
  lief: aardig | vriendelijk
  gemeen: slecht | kwaadaardig | boosaardig
  mooi: knap | prachtig
  slim: intelligent | verstandig
  schattig: snoezig
  sterk: krachtig | supersterk | keisterk | oersterk
  verzonnen: bedacht | fictief | denkbeeldig | nep
  zee: oceaan
  oerwoud: jungle | regenwoud
  bos: woud | bossen
  dierentuin: zoo | dierenpark | Artis | Blijdorp | Planckendael | Pairi Daiza | Burgers Zoo | safaripark
  kasteel: burcht
  boerderij: hoeve | ranch
  huis: thuis | woning | binnenshuis | huishouden
  woonkamer: huiskamer | living | salon | zitkamer
  buiten: buitenshuis
  winkel: speelgoedwinkel
  supermarkt: groenteboer | warenhuis
  groep: kudde | kolonie | zwerm | troep | roedel | groepje
  weg: straat
  kerstmis: kerst | kerstfeest | kersttijd
  sprookje: sprookjesboek | sprookjesland
  film: filmpje
  rugzak: rugzakje | rugtas | schooltas | boekentas
  broekzak: zak | jaszak
  lawaai: herrie | kabaal
  ei: eieren | eitjes | eitje
  web: spinnenweb | webben
  baby's: jonkies | kleintjes | baby | babytjes
  eten: opeten | gegeten | opgegeten | vreten | vreet
  praten: spreken | spreekt | spreek | babbelen | kletsen
  lopen: wandelen | rondlopen | stappen
  rennen: rent | hardlopen | hollen
  vliegen: rondvliegen | wegvliegen
  rijden: rij | ritje maken | ritje | rondje rijden | rondrijden | berijden | meerijden
  bewegen: voortbewegen | verplaatsen
  spuwen: spugen | spuugt | spuug | spuwt
  leggen: legt
  dansen: danst
  zeggen: zegt | roept | roep | roepen
  passen: past
  rollen: rolt
  zitten: zit
  zetten: zet
  gaan: gaat | ga
  houden: hou
  bestaan: bestaat | besta
  zien: ziet | zie | kijken
  optillen: tillen | opheffen | heffen | oppakken | dragen | oprapen
  vasthouden: vastpakken | vastnemen
  knuffelen: kroelen | omhelzen
  aaien: strelen
  schillen: pellen | afpellen
  huppelen: hupsen | hoppen | huppen | hupt
  glimmen: glanzen | blinken | glimt | glinsteren | glitteren | schitteren
  aanzetten: inschakelen | aandoen | opzetten
  uitzetten: uitschakelen | uitdoen | afzetten
  opendoen: openen | openmaken | open doen | open maken | open
  kapotgaan: kapot gaan | breken | stukgaan | stuk gaan | breekt
  smelten: wegsmelten | ontdooien
  poepen: kakken | kaka
  gooien: werpen | smijten
  besturen: sturen
  schenken: gieten | inschenken
  veel: heleboel | hoop | allemaal | meerdere | verschillende
  dingen: spullen
  elke dag: iedere dag | dagelijks | alle dagen
  dan mens: dan volwassene | dan volwassen mens | dan groot mens | dan volwassen man
  dan kat: dan poes | dan huiskat
  dan brood: dan broodtrommel | dan brooddoos
  dan auto: dan wagen
  vleugels: twee vleugels
  oren: twee oren
  ogen: twee ogen
  armen: twee armen
  handen: twee handen
  sneeuw: sneeuw gemaakt | sneeuw en ijs | ijs en sneeuw

near:
  groot: reusachtig | gigantisch | enorm | reuzegroot | kolossaal
  klein: piepklein | minuscuul | mini | ieniemienie
  snel: razendsnel | pijlsnel
  zwaar: loodzwaar
  vliegen: fladderen | zweven | hoog vliegen
  hoed: pet | muts | helm
  schoenen: sokken | sandalen | klompen
  kleren: jas | trui | hemd | shirt | vest
  broek: spijkerbroek | jeans
  jurk: rok
  koud: ijskoud | koel | bevroren | fris
  heet: warm
  nat: vochtig
  rivier: meer | sloot | moeras | beek
  boerderij: stal | wei | weiland | weide
  huis: gebouw
  grijs: lichtgrijs | donkergrijs
  groen: lichtgroen | donkergroen
  blauw: lichtblauw | donkerblauw
  bruin: lichtbruin | donkerbruin
  metaal: ijzer | staal | blik | aluminium | ijzeren | ijzer gemaakt | staal gemaakt
  stof: katoen
  papier: karton
  lief: braaf
  gemeen: stout | boos | ondeugend
  gevaarlijk: dodelijk | agressief
  slim: wijs
  mama: ouders | papa | vader
  film: tekenfilm | serie | disneyfilm
  sprookje: boek | verhaaltje | prentenboek
  supermarkt: Albert Heijn | Jumbo | Aldi | Lidl | Colruyt | Delhaize | markt
  poepen: plassen
  kasteel: paleis | toren
  dan mens: dan ik | dan mij | dan man | dan vrouw | dan mama | dan papa | dan oma | dan opa | dan juf | dan meester | dan honderd kilo
  dan kind: dan broer | dan zus | dan broertje | dan zusje | dan peuter | dan fiets | dan meter | dan jongen | dan meisje
  dan muis: dan ei | dan duim | dan vinger | dan mier | dan munt | dan aardbei | dan knikker | dan hamster
  dan hand: dan appel | dan banaan | dan kopje | dan beker | dan telefoon | dan gsm | dan vuist | dan tennisbal | dan potlood | dan lepel
  dan appel: dan banaan | dan boek | dan kilo | dan brood | dan pak melk | dan pak suiker | dan sinaasappel
  dan brood: dan magnetron | dan microgolf | dan schoenendoos | dan voetbal | dan bal | dan hoofd | dan schoen | dan boek | dan knuffel
    | dan rugzak | dan laptop | dan broodrooster
  dan kat: dan konijn | dan kip | dan eend | dan baby | dan kussen | dan cavia
  dan hond: dan schaap | dan geit | dan varken | dan koffer | dan wolf | dan vos
  dan stoel: dan tafel | dan wasmachine | dan televisie | dan tv | dan bureau
  dan tafel: dan stoel | dan bureau | dan hond
  dan deur: dan koelkast | dan frigo | dan kast | dan bank | dan zetel | dan bed | dan twee meter
  dan paard: dan koe | dan pony | dan beer | dan zebra
  dan auto: dan tractor | dan busje | dan ton | dan duizend kilo | dan drie meter
  dan bus: dan vrachtwagen | dan camion | dan trein
  dan huis: dan boom | dan school | dan kerk | dan flat
