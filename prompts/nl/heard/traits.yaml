# Ways to ask about each trait; prompts/en/heard/traits.yaml explains them. The sentences are model-written.

same:
  person: is het (menselijk | een echt mens | een menselijk wezen)
  cat: is het een katachtige
  pet: is het een huisdier | kun je het als huisdier (hebben | houden | nemen) | houden mensen het als huisdier
  wild: is het wild | leeft het in (het wild | de natuur | de wildernis | de vrije natuur)
  boy: is het (een jongen | mannelijk | een mannetje)
  girl: is het (een meisje | vrouwelijk | een vrouwtje | een meid)
  grown-up: is het (een volwassene | een volwassen mens | volgroeid)
  old: is het (bejaard | een oude man | op leeftijd)
  mother: heeft het (familie | een papa en een mama)
  caterpillar: (was het | komt het uit | komt het van | begint het als) een rups | is het een rups geweest | komt het uit een cocon
  like-person: ziet het eruit als een mens | is het mensachtig | heeft het de vorm van een mens
    | heeft het een (mensenlichaam | menselijk lichaam | menselijke vorm)
  half-fish: is het half (mens | vrouw | meisje) [en] half (vis | dier) | is het half vis [en] half (mens | vrouw | meisje)
    | heeft het een (vissenstaart | visstaart) | is het half mens | is het een halve vis | is het voor de helft [een] vis
  job: werkt het | heeft het (werk | een baan | een job) | is het een (beroep | baan | job) | gaat het werken
  fruit: is het een (vrucht | fruit | fruitsoort)
    | hoort het bij het fruit
  vegetable: is het een groente
  machine: is het mechanisch
  device: is het (een elektrisch apparaat | een elektronisch apparaat | technisch | techniek | technologie | een huishoudelijk apparaat)
  vehicle: is het [voor] (vervoer | transport) | kun je ermee (reizen | rijden | ergens naartoe | ergens naartoe gaan | ergens heen gaan | op reis)
    | kun je je ermee verplaatsen | kun je ermee van a naar b [gaan] | kan het rijden | brengt het je ergens naartoe
    | hoort het bij de voertuigen
  toy: is het een (speeltje | speelgoedje)
  tool: is het een (werktuig | hulpmiddel)
  instrument: is het een instrument
  clothing: is het (een kledingstuk | kleding) | trek je het aan
  object: is het (een ding | levenloos | een levenloos ding | een levenloos voorwerp | een gebruiksvoorwerp)
  man-made: is het (kunstmatig | gemaakt | gebouwd | uitgevonden) | hebben mensen het uitgevonden
    | heeft iemand het uitgevonden
  natural: is het natuurlijk | is het (deel | onderdeel) van de natuur
  alive: is het (levend | een levend wezen | een levend ding | een organisme | iets levends) | kan het (doodgaan | sterven | dood gaan)
  creature: is het een schepsel
  real: is het echt | bestaat het | kun je het echt (zien | tegenkomen | ontmoeten) | bestaat het op aarde | is het een bestaand (dier | wezen)
    | is het er echt | kom je het echt tegen
  pretend: is het (fantasie | een verzinsel | een fabeldier | een fantasiedier | een fantasiefiguur | een fantasiewezen | een fabelwezen | mythisch)
    | is het een (verzonnen | mythisch) (wezen | dier | figuur | personage) | komt het uit de fantasie
    | bestaat het in de fantasie
  story: is het een (sprookje | sprookjesfiguur | sprookjeswezen | sprookjesdier) | komt het in (sprookjes | verhalen) voor
    | ken je het (uit | van) een sprookje | is het van een sprookje
  movies: komt het (in een film voor | op tv | op televisie) | speelt het in een film | is het een (filmfiguur | tekenfilmfiguur) | is het van een film
  magic: heeft het (toverkracht | magische krachten | magie) | is het magisch | tovert het | kan het (toverspreuken | spreuken) [doen | zeggen | uitspreken]
    | kent het (toverspreuken | spreuken) | heeft het met (magie | toveren | toverij) te maken | kan het (magie | dingen toveren | dingen betoveren | goochelen)
    | gebruikt het magie | kan het hocus pocus [doen]
  powers: heeft het (superkrachten | krachten | speciale krachten)
  long-nose: is zijn neus lang
  carrot: heeft het een (wortelneus | wortel neus) | is zijn neus een wortel
  big-ears: heeft het (lange oren | flaporen) | zijn zijn oren (groot | lang)
  sharp-teeth: heeft het puntige tanden | zijn zijn tanden scherp
  neck: is zijn nek lang
  hair: is het (behaard | harig) | heeft het haartjes
  long-hair: is zijn haar lang | is het langharig
  beard: heeft het een (lange | witte | grote | volle) baard | heeft het een (sik | sikje | baardje) | heeft het gezichtsbeharing
  fur: is het pluizig | heeft het een harige vacht
  scales: is het (schubbig | geschubd)
  skin: heeft het (vel | een vel)
  bones: heeft het een (ruggengraat | wervelkolom) | is het gewerveld
  heart: heeft het een hartslag
  blood: kan het bloeden
  warm-blood: heeft het warm bloed
  cold-blood: heeft het koud bloed
  shell: heeft het een (schelp | pantser)
  beak: heeft het een snaveltje
  trunk: heeft het een (lange | grote) slurf
  spikes: is het stekelig | heeft het prikkels | prikt het
  wings: heeft het vleugels om [mee] te vliegen | kan het met zijn vleugels (slaan | klapperen | flapperen) | is het gevleugeld | heeft het vleugeltjes
  fins: heeft het (flippers | een staartvin | zwemvliezen)
  long-tail: is zijn staart lang
  claws: heeft het scherpe (klauwen | nagels)
  paws: heeft het (kussentjes | voetkussentjes)
  legs: heeft het (poten | benen) | heeft het poten om [mee] te lopen
  feet: heeft het tenen
  two-legs: heeft het twee (poten | voeten) | (loopt | staat) het op twee (poten | voeten) | (loopt | staat) het rechtop | is het (tweebenig | een tweevoeter)
  four-legs: (loopt | staat) het op vier (poten | voeten) | heeft het vier voeten | is het een viervoeter
  wheels: (rijdt | gaat | rolt | staat) het op wielen
    | heeft het ronde wielen
  pedals: moet je (trappen | erop trappen | ermee trappen) | kun je (erop | ermee) fietsen | moet je erop trappen om vooruit te komen
  engine: is het gemotoriseerd | (rijdt | werkt | loopt) het (op | met) een motor
    | heeft het een motor nodig
  propeller: heeft het (draaiende wieken | wieken die ronddraaien | wieken die draaien | een propeller die ronddraait)
  blades: heeft het (wieken | mesjes | bladen | messen)
  bell: heeft het een (belletje | fietsbel) | kan het (bellen | rinkelen)
  handle: heeft het een (steel | handvatje)
  buttons: heeft het knoppen (om op te drukken | waar je op kunt drukken) | kun je op zijn knoppen drukken
  seat: heeft het een (zitje | zitting | stoel | stoeltje)
  electric: is het (elektrisch | elektronisch | electrisch) | heeft het stroom [nodig] | (gebruikt | verbruikt) het stroom | (gaat | loopt | draait) het op stroom
    | werkt het (met stroom | elektrisch) | heeft het stroom nodig om te werken
  plug: heeft het een (snoer | kabel) | moet het in het stopcontact | moet je het (in het stopcontact (steken | doen | stoppen) | inpluggen)
  batteries: (werkt | gaat | loopt) het op batterijen | heeft het batterijen nodig | (moeten | gaan) er batterijen in | gebruikt het batterijen
  fuel: (rijdt | werkt | loopt | vliegt | gaat) het op brandstof | (gebruikt | verbruikt) het brandstof | moet (het | je het) tanken
    | moet je ermee tanken
    | kan er brandstof in | gaat er brandstof in
    | moet er brandstof in
  pilot: heeft het een piloot | wordt het door een piloot bestuurd
  hat: heeft het een hoedje
    | draagt het een hoofddeksel
  pointy-hat: heeft het een (puntige hoed | puntmuts | spitse hoed | pinnemuts) | is zijn hoed puntig
  clothes: is het (aangekleed | gekleed)
  shoes: draagt het (schoenen | cowboylaarzen)
  scarf: heeft het een sjaaltje
  gloves: draagt het wanten
  glasses: heeft het een brilletje | is het een brildrager
  crown: heeft het een kroontje
  wand: (gebruikt | zwaait) het [met] een toverstaf | heeft het een magische (stok | staf)
  lasso: (gebruikt | gooit | zwaait) het [met] een lasso | heeft het een touw
  weapon: is het gewapend | gebruikt het een wapen
  gun: heeft het een geweer | kan het schieten
  black-and-white: is het zwart wit
  shiny: is het (glimmend | glanzend | blinkend)
  colorful: is het (kleurrijk | bont gekleurd) | heeft het (mooie | felle | vrolijke | allerlei | veel verschillende) kleuren | heeft het meer dan een kleur
  spots: is het (gevlekt | gestippeld) | heeft het bolletjes
  stripes: is het gestreept
  metal: heeft het metalen onderdelen
  snow: is het van sneeuwballen
  soft: is het zacht (om aan te raken | om te aaien | en pluizig | en knuffelig)
  hard: is het (stevig | hard om aan te raken)
  round: is het (cirkelvormig | bolvormig | bol) | heeft het een ronde vorm | heeft het de vorm van een (bal | cirkel)
  square: heeft het de vorm van een (doos | blok) | heeft het hoeken
  long: is het langwerpig
  curved: heeft het een kromme vorm
  hot: wordt het heet
  icy: is het (koud | ijskoud | bevroren) | is het koud om aan te raken
  rough: is het (ruw | rimpelig | bobbelig) | heeft het een (ruwe | rimpelige) huid
  smelly: ruikt het (vies | slecht)
  fragile: is het (breekbaar | kwetsbaar | fragiel) | kun je het (breken | kapotmaken | kapot maken) | gaat het [snel] kapot
    | kan het (kapot | stuk)
  small: kun je het in (je | een) hand (houden | vasthouden | nemen) | past het in (een hand | je handpalm) | kun je het met een hand (optillen | vasthouden | pakken)
  pocket: kun je het in je broekzak (stoppen | steken | doen | meenemen)
    | kan het [mee] in je broekzak
  shoebox: kun je het in een schoenendoos (stoppen | doen | steken)
    | kan het in een schoenendoos
  backpack: kun je het in een rugzak (stoppen | doen | steken | meenemen) | past het in een tas
    | kan het [mee] in een rugzak
  fits-car: kan het [mee] in de auto | kun je het in de auto meenemen
  fits-indoors: past het in (een huis | de woonkamer | mijn slaapkamer | deze kamer) | past het binnen
  carry: kun je het meenemen | is het draagbaar | til je het op | kan een kind het optillen | is het licht genoeg om op te tillen
  heavy: weegt het veel | is het moeilijk op te tillen
  light: weegt het weinig | is het licht van gewicht
  taller-than-person: is het hoger dan een mens
  shorter-than-person: is het lager dan een mens
  taller-than-child: is het hoger dan een kind
  shorter-than-child: is het lager dan een kind
  water: is het een waterdier | leeft het (onder water | onderwater)
    | kan het in het water leven
  sea: is het een (zeedier | zeewezen) | zwemt het in de zee | leeft het in zout water
  river: leeft het in een (vijver | rivier) | leeft het in zoet water
  land: is het een landdier | leeft het op (de grond | het droge | het vasteland)
  cold: houdt het van (koud | koud weer | koude | sneeuw | ijs | de winter) | vindt het de kou (fijn | lekker | leuk) | heeft het het graag koud
  icy-home: leeft het (in de kou | in de koude | in de sneeuw | op het ijs | op de zuidpool | op Antarctica | waar sneeuw ligt | waar het sneeuwt)
    | leeft het in een koud (land | gebied | klimaat) | leeft het op een koude (plek | plaats)
    | leeft het waar het vriest
  warm-place: leeft het in een (warm | heet | tropisch) (land | gebied | klimaat) | leeft het (in de tropen | waar het heet is | op een warme plek | in de warmte)
    | is het tropisch
  west: komt het (uit een western | uit het westen | uit de Far West)
  africa: is het (Afrikaans | een Afrikaans dier)
  jungle: is het een jungledier
  forest: is het een bosdier
  nest: (bouwt | maakt) het een nest | leeft het in een nest
  herd: leeft het (samen met anderen | met anderen samen | met zijn familie) | is het een (kuddedier | groepsdier | sociaal dier)
  farm: is het een boerderijdier | woont het bij de boer
  zoo: is het een dierentuindier
    | kun je het in de dierentuin bezoeken
  cave: woont het in een (grot | hol)
  space: komt het uit het heelal
  sky: is het in de hemel
  outside: (is | leeft | staat | hoort) het buiten | gebruik je het buiten | is het iets voor buiten
  home: (is | leeft | staat | hoort) het (binnen | thuis) | (vind | gebruik | heb) je het (binnen | thuis) | hebben (mensen | we) het thuis
    | is het een huishoudelijk voorwerp | is het iets voor binnen | is het in en om het huis
    | hebben we dat thuis
  school: is het in de klas
  garage: (staat het | parkeer je het) in de garage
  road: (gaat | komt | is) het op de weg | kun je ermee op de weg [rijden] | zie je het in het verkeer
  winter: is het (winters | iets van de winter | er in de winter) | heeft het met de winter te maken | zie je het als het sneeuwt
    | is het er in de winter
  christmas: heeft het met Kerstmis te maken | is het iets van Kerstmis
  fly: gaat het (de lucht in | door de lucht | omhoog de lucht in) | kan het (opstijgen | de lucht in | hoog vliegen | van de grond komen)
   
  hover: kan het (stilhangen | stil hangen in de lucht | in de lucht blijven hangen | stilstaan in de lucht | stil in de lucht blijven hangen)
  swim: is het een [goede] zwemmer | houdt het van zwemmen | gaat het in het water
  dive: kan het onder water (duiken | zwemmen | gaan)
  run: kan het hard (lopen | rennen)
  jump: kan het (hoog | ver) springen
  climb: klimt het in een boom
  climbs: kan het klauteren | is het een [goede] klimmer
  spin: kan het (draaien | ronddraaien | rondjes draaien | tollen) | heeft het draaiende (delen | onderdelen)
  fast: kan het snel (gaan | lopen | rennen | rijden | bewegen) | gaat het hard | kan het hard rijden
  faster-than-person: kan het sneller (gaan | lopen | rennen) dan een mens
  faster-than-car: kan het sneller (gaan | rijden) dan een auto
  slow: (gaat | loopt | beweegt) het langzaam
  talk: kan het (iets zeggen | woorden zeggen | Nederlands praten | praten als een mens) | kun je ermee praten
  hear: kan het luisteren
  sing: kan het liedjes zingen | houdt het van zingen
  read: kan het een boek lezen
  rescue: kan het (redden | iemand redden) | wordt het gebruikt om mensen te redden
  sound: kun je het horen | maakt het geluidjes
    | kan het geluid maken
  loud: is het (luid | lawaaierig | luidruchtig) | maakt het (lawaai | een hard geluid | veel geluid | een luid geluid)
  roar: kan het hard brullen
  beep: (zegt | doet) het (piep | biep | bliep) | maakt het piepjes | bliept het
  bark: (zegt | doet) het (woef | waf)
  slide: glijdt het op zijn buik over het ijs
  float: drijft het | blijft het drijven
  fire: kan het (vuur (blazen | spuiten | maken | ademen) | vuurspuwen | vuurspugen | vlammen spuwen) | komt er vuur uit [zijn (mond | bek | neus)] | is het vuurspuwend
  breathe: heeft het (lucht | zuurstof) nodig | kan het ademhalen | haalt het adem | ademt het lucht
  breathe-water: heeft het kieuwen | kan het onder water ademhalen | kan het onderwater ademen
  drinks: drinkt het water | (heeft | krijgt) het dorst
  eats: heeft het (eten | voedsel) nodig | (heeft | krijgt) het honger | eet het (dingen | voedsel)
  eats-meat: is het een (vleeseter | carnivoor) | eet het [andere] dieren
  hunts: is het een (roofdier | jager) | jaagt het op ([andere] dieren | prooien) | vangt het [andere] dieren
  eats-plants: is het een (planteneter | herbivoor | vegetariër) | eet het (gras | bladeren | blaadjes | groente)
  eats-fish: vangt het vis | is het een viseter
  eats-fruit: eet het vruchten
  eats-bugs: (eet | vangt) het (vliegen | muggen | insecten | vliegjes)
  flowers: (zit | landt) het op bloemen | drinkt het nectar | vindt het bloemen (leuk | mooi | lekker)
  sleeps: gaat het slapen | slaapt het 's nachts | heeft het slaap nodig | wordt het moe
  poop: gaat het naar (de wc | het toilet)
  night: is het een nachtdier | is het 's nachts (actief | op) | (leeft | komt) het 's nachts [tevoorschijn]
  eggs: heeft het eieren | komt het uit een ei
  web: (heeft | bouwt | spint | weeft) het een web | kan het een web spinnen
  dangerous: is het gevaarlijk voor (mensen | mij)
  poisonous: heeft het (gif | vergif) | is het vergiftig
  scary: ben (je | ik) er bang voor | moet ik er bang voor zijn | zijn (mensen | kinderen) er bang voor | maakt het (mij | mensen | kinderen) bang | word je er bang van
  friendly: is het lief voor (mensen | kinderen) | is het (zachtaardig | een goeie)
  mean: is het een (slechterik | boef | schurk)
  feelings: heeft het (emoties | gevoel) | kan het (voelen | huilen | pijn voelen | verdrietig zijn | blij zijn | boos worden)
  think: kan het nadenken | heeft het (gedachten | verstand | bewustzijn)
  rides-horse: kan het (paardrijden | paard rijden) | zit het op een paard
  cows: (zorgt het voor | hoedt het | drijft het | past het op) (koeien | vee) | werkt het met vee
  treasure: (beschermt | verzamelt) het een schat
  melt: smelt het (in de zon | in de zomer | in de lente | als het warm wordt | als het warm is | als de zon schijnt) | wordt het water
  rust: wordt het roestig
  grow: wordt het groter | groeit het op
  babies: kan het (kinderen | jongen) krijgen | plant het zich voort | kan het zich voortplanten
  grows-on-trees: groeit het aan een (plant | struik) | hangt het aan een boom | kun je het [van een boom] plukken
  glow: heeft het (lampjes | lichtjes | lampen | licht) | kan het (licht maken | gloeien | schijnen) | licht het op
  time: kun je erop zien hoe laat het is | (zegt | weet) het hoe laat het is | geeft het de tijd aan | kun je er de tijd op (zien | aflezen)
  food: is het (eten | eetbaar | voedsel | etenswaar | een voedingsmiddel | iets eetbaars) | eet je het op | kun je ervan eten
  monkey-food: is het (apenvoer | apeneten)
  drink: is het (drinken | een drankje | drinkbaar | een drank)
  sweet: is het zoet | heeft het een zoete smaak | zit er suiker in
  tasty: smaakt het [lekker] | is het (smakelijk | heerlijk | lekker om te eten)
  meal: kun je het (als | bij het | voor het) (ontbijt | tussendoortje | toetje | lunch | snack | dessert | vieruurtje) eten | is het een (tussendoortje | snack)
  healthy: is het gezond | zitten er vitamines in
  peel: heeft het een (schil | pel) | kun je de schil eraf (halen | doen) | moet je het schillen (voor | voordat) je het eet
  ride: kun je erop (paardrijden | een ritje maken | zitten en rijden) | kun je het berijden
    | kun je erop gaan rijden
  exercise: is het voor (sport | de sport) | kun je ermee trainen
  passengers: kan het (passagiers (vervoeren | meenemen) | mensen transporteren | mij vervoeren) | zitten er passagiers in
    | kunnen er passagiers in
  drive: kun je ermee sturen
  helmet: (moet | heb) je er een helm (bij | voor | op) [op | nodig | dragen] | moet je een helm (op | dragen | opzetten) | heb je een helm nodig | moet je erop een helm dragen
  fly-in: kun je ermee vliegen | kun je erin meevliegen
  sit: kun je erop gaan zitten | is het om op te zitten | is het iets waar je op kunt zitten
  climb-on: kun je erop klauteren
  get-in: kun je erin (zitten | gaan | klimmen | kruipen | gaan zitten | staan) | kun je instappen | kun je er naar binnen [gaan] | pas ik erin | is het om in te zitten
  sleep-on: kun je erop (liggen | gaan liggen | een dutje doen) | is het om op te (slapen | liggen)
  cuddle: kun je ermee knuffelen | is het (knuffelbaar | knuffelig) | kun je het een knuffel geven
  squeeze: kun je het (indrukken | fijnknijpen | platdrukken | knijpen | induwen) | is het (kneedbaar | sponzig)
  stroke: is het aaibaar
  play: spelen kinderen ermee | is het om te spelen
  throw: kun je het (gooien | weggooien | ver gooien)
  build: kun je het (maken | in elkaar zetten) | (maak | bouw) je het (van sneeuw | in de winter)
  buy: kun je het kopen | is het te koop | ligt het in de winkel | wordt het in de winkel verkocht
  costs-money: moet je ervoor betalen
  groceries: (ligt | is) het in de supermarkt [te koop] | (haal | vind) je het in de supermarkt
  expensive: kost het veel [geld] | is het prijzig
  daily: is het (alledaags | een alledaags voorwerp) | heb je het elke dag nodig
  switch: kun je het uitzetten | zet je het aan | heeft het een (schakelaar | aanknop | aan uit knop) | kan het aan en uit
  open: kan het (open | open en dicht | opengaan) | kun je het (dichtdoen | sluiten | open en dicht doen | openklappen)
  watch: kun je erop tekenfilms kijken
  cut: kun je ermee (snijden | dingen knippen) | (knipt | snijdt) het
  brush: kun je ermee je tanden poetsen | kun je ermee (tandenpoetsen | poetsen)
  wash: kun je je ermee wassen | kun je ermee (schoonmaken | schoon worden)
  washable: is het wasbaar | kun je het (afwassen | schoonmaken) | kan het in de (wasmachine | vaatwasser)
  pour: kun je ermee thee schenken
  container: kun je er (iets | dingen) in (doen | stoppen | bewaren | leggen | steken) | kun je erin dingen (doen | stoppen | bewaren) | kun je het vullen
  rain: (gebruik je het | heb je het nodig) als het regent | (beschermt | helpt) het tegen de regen | is het voor de regen
  blow: blaas je het uit
  keeps-cold: houdt het (dingen | voedsel) (koud | koel) | koelt het [eten]
  bed: ligt het (op | in) bed
  bath: kun je erin (baden | een bad nemen | in bad [gaan])
  spout: heeft het een (spuitgat | blaasgat)
  spray: spuit het water (met | uit) zijn (slurf | neus) | kan het [water] sproeien
  swing: (slingert | zwaait | zwiert) het (aan takken | van boom naar boom | van tak naar tak | in de bomen)
  bald: heeft het een kaal hoofd | is het (kaalhoofdig | een kletskop)
  short-hair: is zijn haar kort | is het kortharig
  curly-hair: heeft het (krullend haar | gekruld haar | krulhaar | krulletjes | kroeshaar | een krullenbol) | is zijn haar (gekruld | krullend)
  straight-hair: is zijn haar (steil | glad) | heeft het (stijl | glad | sluik | recht) haar
  black-hair: is zijn haar zwart | is het zwartharig
  brown-hair: is zijn haar bruin | is het (bruinharig | een brunette)
  dark-hair: is zijn haar donker | is het donkerharig
  blond-hair: is het (blond | een blondine) | is zijn haar (blond | geel) | heeft het (geel | licht) haar
  red-hair: is het (roodharig | ros | rossig) | is zijn haar (rood | oranje) | heeft het (oranje | ros | rossig) haar
  gray-hair: is zijn haar (grijs | wit) | heeft het wit haar | is het grijsharig
  moustache: heeft het een (snorretje | moustache)
  earrings: heeft het (oorringen | oorbelletjes)
  blue-eyes: zijn zijn ogen blauw
  brown-eyes: zijn zijn ogen (bruin | donker) | heeft het donkere ogen
  green-eyes: zijn zijn ogen groen
  smile: glimlacht het | heeft het een (glimlach | lach) | kijkt het (blij | vrolijk)
  meow: kan het miauwen | doet het miauw | spint het
  moo: kan het loeien | (zegt | doet) het (boe | moe | meuh)
  oink: kan het knorren | (zegt | doet) het (knor | oink)
  quack: kan het kwaken | (zegt | doet) het (kwak | kwek)
  bleat: kan het (blaten | mekkeren) | (zegt | doet) het (bè | bèh | mèh | bèè)
  bray: kan het balken | (zegt | doet) het ia
  wool: heeft het wol | is het wollig | krijg je er wol van | komt er wol van
  milk: kun je het melken | krijg je er melk van | komt er melk uit | maakt het melk
  mud: (houdt het van | speelt het in de | ligt het in de) modder | is het modderig
  cage: houd je het in een kooi | woont het in een kooitje
  curly-tail: heeft het een (gekrulde staart | krul in zijn staart)
  yellow: heeft het een gele kleur
  red: heeft het een rode kleur
  blue: heeft het een blauwe kleur
  green: heeft het een groene kleur
  orange: heeft het een oranje kleur
  purple: heeft het een paarse kleur
  pink: heeft het een roze kleur
  brown: heeft het een bruine kleur
  black: heeft het een zwarte kleur
  white: heeft het een witte kleur
  gray: heeft het een grijze kleur
  animal: hoort het bij de dieren | hoort het bij het dierenrijk
  bird: hoort het bij de vogels
  fish: hoort het bij de vissen
  insect: hoort het bij de insecten
  mammal: hoort het bij de zoogdieren
  reptile: hoort het bij de reptielen
  kitchen: gebruik je het bij het koken

near:
  insect: is het een kever
  cat: is het een grote kat
  pet: is het (tam | gedomesticeerd)
  princess: is het (een koningin | koninklijk)
  young: is het (een baby | jong)
  caterpillar: maakt het een cocon | verpopt het zich
  like-person: heeft het een menselijk gezicht
  half-fish: heeft het een staart (als | zoals | van) een vis | heeft het een staart in plaats van benen
  plant: is het een (bloem | boom)
  tool: is het keukengerei
  instrument: kun je ermee muziek maken
  man-made: wordt het in een fabriek gemaakt | komt het uit een fabriek
  pretend: is het een (legende | mythe) | komt het uit (de mythologie | een legende | een mythe)
  magic: (maakt | brouwt) het toverdrankjes | zegt het (abracadabra | simsalabim) | heeft het een toverboek | kan het dingen laten verdwijnen
  mouth: heeft het lippen
    | kan het kusjes geven
  nose: heeft het (een snuit | neusgaten) | kan het ruiken
  long-nose: heeft het een (grote neus | lange snuit)
  carrot: heeft het een (wortel | oranje neus)
  sharp-teeth: heeft het (grote | grote scherpe | veel) tanden
  beard: heeft het een (lange witte | grijze | lange grijze) baard
  fur: heeft het een (zachte | dikke) vacht
  shell: heeft het een huisje
  trunk: kan het trompetteren
  horns: heeft het een gewei
  spikes: heeft het doornen
  fingers: heeft het duimen
  claws: heeft het nagels
  legs: heeft het (knieën | lange poten | korte poten)
    | kan het (schoppen | trappelen)
  many-legs: heeft het veel poten
  engine: zegt het (broem | vroem)
  propeller: heeft het iets dat (draait | ronddraait)
  computer: is het (een computer | geprogrammeerd) | kun je het programmeren | heeft het een chip
  seat: heeft het een zadel
  electric: (moet | kun) je het opladen | heeft het draden | is het oplaadbaar
  pointy-hat: draagt het een (tovenaarshoed | toverhoed | hoge hoed)
  glasses: draagt het een zonnebril
  earrings: draagt het (sieraden | juwelen)
  wand: heeft het een (staf | stok)
  weapon: heeft het een zwaard
  shiny: heeft het glitters
  cloth: is het van wol
  snow: is het van (ijs | bevroren water)
  sharp: is het puntig
  round: is het een (bal | cirkel)
  square: is het een (kubus | doos | blok | rechthoek)
  curved: heeft het de vorm van een (maan | boog)
  hot: is het warm
  rough: heeft het rimpels
  smelly: ruikt het | heeft het een geur
  small: kun je het (vasthouden | pakken) | kan het op je hand zitten
  backpack: past het in een (handtas | koffer | boodschappentas)
  fits-car: past het in de (kofferbak | achterbak)
  fits-indoors: (past | kan) het door de deur
  heavy: is het te zwaar om (te tillen | op te tillen) | kan het mij pletten
  sea: leeft het (diep in de zee | op de bodem van de zee | op het strand)
  pole: leeft het (op de pool | in het poolgebied)
  warm-place: houdt het van (warmte | de zon | warm weer)
  west: komt het uit (Texas | Amerika) | zegt het (jiehaa | yeehaw)
  africa: leeft het op de (savanne | steppe) | zie je het op safari
  trees: zit het op een tak
  cave: leeft het onder de grond
  space: is het (een alien | buitenaards | een ruimtewezen) | kan het naar de (ruimte | maan) | komt het van een andere planeet
  garden: zie je het in (het park | de speeltuin)
  outside: kun je ermee buiten spelen
  kitchen: ligt het (in | op) de fruitschaal
  garage: staat het in de schuur
  road: rijdt het op (de stoep | het fietspad | het voetpad)
  fly: is het een vliegend voertuig
  hop: stuitert het
  talk: heeft het een stem
  sing: heeft het een mooie stem | kan het fluiten
  read: kan het (schrijven | lezen en schrijven)
  quiet: is het (geluidloos | rustig)
  roar: gromt het
  waddle: loopt het (grappig | gek | raar)
  slide: glijdt het [over het ijs]
  fire: heeft het vuur | kan het dingen in brand steken
  breathe: heeft het longen
  drinks: heeft het water nodig
  eats: moet je het (voeren | eten geven | voederen)
  eats-meat: (houdt het van | lust het) vlees
  eats-plants: (eet | lust) het (hooi | wortels | worteltjes | sla) | houdt het van (gras | wortels | blaadjes) | graast het
  eats-fish: (houdt het van | lust het) vis
  eats-fruit: (eet | lust) het (bananen | appels) | houdt het van (bananen | fruit)
  eats-bugs: eet het wormen
  flowers: (vliegt | gaat) het naar bloemen | vliegt het van bloem naar bloem
  night: (jaagt | vliegt) het 's nachts | slaapt het overdag
  eggs: wordt het uit een ei geboren
  web: woont het in een web
  bite: kan het (mij | mensen) bijten | kan het steken
  dangerous: kan het (mij | mensen | iemand) (pijn doen | opeten | doden | aanvallen | doodmaken) | kan het (pijn doen | aanvallen)
  strong: heeft het [grote] spieren | kan het zware dingen optillen
  rides-horse: heeft het een paard
  cows: (heeft | vangt) het koeien
  treasure: heeft het een schat | bewaakt het goud
  grows-on-trees: groeit het in (een tros | trossen)
  glow: geeft het licht in het donker | knippert het
  time: (tikt het | heeft het wijzers | doet het tiktak | zegt het tik tak)
  food: kun je het (rauw eten | proeven) | is het een toetje | kun je erin bijten
    | (mag | kan) het [mee] in de (broodtrommel | brooddoos | lunchbox) [om op te eten]
  cook: kun je het bakken
  ride: kun je erin rijden
  drive: heeft het een (bestuurder | chauffeur) [nodig]
  sleep-on: kun je erop (rusten | uitrusten) | kun je ermee slapen
  buy: kun je het (online kopen | bestellen)
  watch: kun je (ernaar | erop) kijken | kun je er (films | tv) op kijken | kun je ermee (films | tv) kijken
  cut: kun je ermee (papier | haar) knippen
  eat-with: kun je ermee (soep eten | roeren | yoghurt eten | pap eten) | is het bestek
  brush: doe je er tandpasta op | is het voor je tanden
  pour: kun je (eruit | ermee) schenken | heeft het een tuit | zit er thee in | kun je er thee (in doen | mee zetten | in zetten)
  container: is het hol | kan er water in | kun je er (water | eten) in (doen | bewaren) | kun je het met water vullen
  rain: houdt het je droog | blijf je ermee droog
  blow: kun je het aansteken | (brandt het | heeft het een (vlam | vlammetje | lont)) | staat het op een (taart | verjaardagstaart)
  keeps-cold: maakt het dingen koud | is het (vanbinnen | van binnen) koud
  bed: (leg | kun) je er je hoofd op [leggen]
  bath: kun je je erin wassen | heeft het een kraan
  snap: kan het happen | heeft het (grote kaken | een grote bek)
  spray: spuugt het water
  swing: slingert het [aan lianen]
  wings&colorful: heeft het (kleurrijke | gekleurde | mooie | bonte) vleugels
  swim&fast: kan het snel zwemmen
  fly&fast: kan het snel vliegen
  bigger-than-child&smaller-than-horse: heeft het de grootte van een mens
  hands: kan het (in zijn handen klappen | klappen | zwaaien | dingen vastpakken | iets vasthouden)
  story: komt het uit een (boek | verhaal)
  eyes: kan het (knipperen | knipogen)
  tail: kan het kwispelen
  vehicle: kun je ermee naar (school | het werk | de winkel) [gaan | rijden]
