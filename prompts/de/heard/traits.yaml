# Ways to ask about each trait; prompts/en/heard/traits.yaml explains them. The sentences are model-written.

same:
  person: ist es (menschlich | ein echter Mensch | ein menschliches Wesen)
  pet: kann man es als Haustier (haben | halten)
  wild: ist es (wild | ein Wildtier) | lebt es in der (Wildnis | Natur)
  boy: ist es ein Junge | ist es männlich | ist es ein Bub
  girl: ist es ein Mädchen | ist es weiblich
  man: ist es ein Herr
  woman: ist es eine Dame
  grown-up: ist es ein Erwachsener | ist es ausgewachsen
  caterpillar: kommt es aus einer Raupe | war es mal eine Raupe | war es früher eine Raupe
    | schlüpft es aus einem Kokon
  like-person: ist es menschenähnlich | hat es eine menschliche Gestalt | ähnelt es einem Menschen
    | sieht es menschlich aus
  half-fish: ist es (halb (Fisch | Mensch halb Fisch) | halb Frau halb Fisch)
    | hat es (einen Fischschwanz | eine Fischflosse) | ist es halb Mensch [und] halb (Tier | Fisch)
  job: arbeitet es | hat es eine Arbeit | ist es ein Beruf | geht es zur Arbeit
  fruit: ist es ein Obst
  machine: ist es mechanisch | ist es eine technische Maschine | ist es ein technischer Apparat
  device: ist es (ein technisches Gerät | technisch | Technik) | hat es mit Technik zu tun
  vehicle: kann man ((damit | es) (fahren | herumfahren | rumfahren) | damit (reisen | sich fortbewegen))
    | kann man damit wegfahren | dient es (zur Fortbewegung | zum Transport) | kann es fahren
    | kann man damit (irgendwohin fahren | verreisen | von A nach B kommen)
  toy: ist es eine Spielsache | ist es zum Spielen da
  instrument: ist es ein Instrument
  furniture: ist es ein Möbel
  clothing: ist es (ein Kleidungsstück | Kleidung)
  object: ist es (ein Ding | eine Sache) | ist es (eine Sache | ein Ding)
  man-made: ist es (künstlich | von Menschen (gebaut | erfunden))
    | wird es von Menschen (gemacht | gebaut | hergestellt) | haben Menschen es (gebaut | gemacht)
    | wurde es von Menschen (gebaut | gemacht | erfunden | erschaffen) | hat es jemand gebaut
    | haben Menschen es gebaut
  natural: ist es natürlich
  alive: lebt es | ist es (ein Lebewesen | lebend | am Leben) | ist es (lebendig | ein Lebewesen | am Leben)
  real: ist es (in echt | real | wirklich) | existiert es | existiert es (wirklich | in echt | in der Realität)
    | kann man es in echt (sehen | treffen) | gibt es das (wirklich | in echt)
  pretend: ist es (ausgedacht | erfunden | Fantasie | fiktiv) | kommt es aus der Fantasie
    | ist es (ein Fabelwesen | erfunden | Fantasie | fiktiv)
  story: ist es (ein Märchen | eine Märchenfigur | im Märchenbuch) | kommt es (im | in) Märchen vor
    | kommt es (in Geschichten vor | aus einem Märchen) | kennt man es aus Märchen | ist es aus einem Märchen
  magic: hat es (Zauberkräfte | Zauberkraft | magische Kräfte | Magie)
    | kann es (hexen | Magie | Zaubersprüche | Sachen verzaubern | etwas verzaubern) | kann es Hokuspokus [machen]
    | hat es (Zauberkräfte | magische Kräfte) | ist es magisch | hat es mit (Magie | Zauberei) zu tun
    | kann es (hexen | Zaubersprüche)
  powers: hat es (Superkräfte | Kräfte)
  long-nose: ist seine Nase lang
  carrot: hat es eine (Karotte als Nase | Karotte im Gesicht | Möhrennase | Rübennase) | ist seine Nase eine Karotte
  ears: hat es zwei Ohren
  big-ears: sind seine Ohren groß
  sharp-teeth: hat es spitze Zähne | sind seine Zähne (scharf | spitz)
  neck: ist sein Hals lang
  hair: hat es Haare auf dem Kopf | ist es behaart
  long-hair: sind (seine | ihre | die) Haare lang | ist es langhaarig
  beard: hat es einen (langen | weißen | langen weißen) Bart
  fur: ist es flauschig
  scales: ist es schuppig
  warm-blood: hat es warmes Blut | ist es ein Warmblüter
  cold-blood: ist es (kaltblütig | ein Kaltblüter)
  shell: hat es einen Panzer
  trunk: hat es einen (langen | großen) Rüssel | hat es einen langen Rüssel
  antennae: hat es (Fühler | Antennen)
  wings: hat es zwei Flügel | kann es mit den Flügeln schlagen | hat es Flügel zum Fliegen
  fins: hat es eine Schwanzflosse
  long-tail: ist sein Schwanz lang
  arms: hat es zwei Arme
  hands: hat es zwei Hände
  claws: hat es scharfe Krallen
  legs: hat es Beine zum Laufen
  feet: hat es Zehen | hat es Füße zum Laufen
  two-legs: hat es zwei Füße | ist es ein Zweibeiner | läuft es auf zwei Beinen | geht es aufrecht
  four-legs: (geht | steht) es auf (vier Beinen | allen vieren) | hat es vier Füße | ist es ein Vierbeiner
    | läuft es auf vier Beinen
  wheels: hat es Reifen | fährt es auf Rädern
  two-wheels: fährt es auf zwei Rädern | hat es zwei Reifen | ist es ein Zweirad
  pedals: muss man [damit | darauf] (treten | strampeln) | muss man in die Pedale treten
    | muss man [in die Pedale] treten | muss man strampeln
  engine: fährt es mit Motor
  propeller: hat es Rotorblätter
  blades: hat es Klingen
  bell: hat es eine Glocke
  handle: hat es einen Stiel
  buttons: hat es Tasten | kann man Knöpfe drücken
  electric: ist es (elektrisch | ein Elektrogerät) | hat es Strom | (geht | funktioniert | fährt) es mit Strom
    | wird es (mit Strom | elektrisch) betrieben | verbraucht es Strom | läuft es mit Strom | funktioniert es mit Strom
    | ist es elektronisch
  plug: muss man es (einstecken | in die Steckdose stecken) | braucht es eine Steckdose | hat es ein Kabel
  batteries: braucht es Batterien | läuft es mit Batterien
  fuel: muss man es tanken | tankt es
  pilot: hat es einen Piloten | braucht man dafür einen Piloten | braucht es einen Piloten
  hat: hat es einen Hut auf dem Kopf | hat es eine Kopfbedeckung
  pointy-hat: ist sein Hut spitz | hat es einen Spitzhut
  clothes: ist es (angezogen | bekleidet) | hat es (Kleider | Sachen an) | ist es bekleidet | zieht es Kleidung an
    | ist es angezogen
  shoes: hat es Schuhe
  scarf: hat es ein Halstuch
  wand: hat es einen Zauberstab in der Hand | hat er einen Zauberstab dabei
  lasso: (schwingt | wirft) es ein Lasso
  silver: ist es (silber | silbrig)
  gold: ist es gold
  black-and-white: ist es (schwarzweiß | schwarz und weiß)
  shiny: ist es glänzend | schimmert es | glitzert es
  colorful: hat es (viele | bunte | verschiedene | mehrere) Farben | hat es (viele | bunte | verschiedene) Farben
  spots: hat es (Flecken | Punkte) | ist es (gefleckt | gepunktet)
  stripes: ist es gestreift
  metal: ist es metallisch | ist es aus Eisen
  snow: ist es aus Schneekugeln | ist es aus Schnee gebaut
  sharp: ist es scharf
  icy: ist es (eiskalt | gefroren) | fühlt es sich kalt an
  rough: ist es (runzlig | faltig)
  smelly: riecht es (schlecht | eklig) | ist es stinkig
  small: passt es in die Hand
    | kann man es (in einer Hand tragen | mit einer Hand halten | mit einer Hand tragen | mit einer Hand hochheben | auf die Hand nehmen)
    | passt es auf die [flache] Hand | kann man es in die Hand nehmen | passt es in eine Hand
  pocket: kann man es in die Hosentasche stecken | passt es in die (Tasche | Hosentasche)
  backpack: kann man es in den Rucksack stecken
  fits-indoors: passt es (ins Wohnzimmer | ins Haus | in mein Zimmer | in die Wohnung)
  carry: kann man es (hochheben | heben | herumtragen) | ist es tragbar | kann man es (hochheben | tragen)
  heavy: wiegt es viel
  light: wiegt es wenig
  water: ist es ein Wassertier | lebt es unter Wasser | ist es im Wasser zu Hause
  sea: ist es (ein Meerestier | ein Meeresbewohner) | lebt es unter dem Meer | ist es im Meer zu Hause
    | ist es ein (Meerestier | Meeresbewohner) | schwimmt es im Meer
  land: lebt es auf dem Boden | ist es ein Landtier | lebt es (an Land | auf dem Land | auf dem Boden)
  cold: mag es kaltes Wetter | mag es (Kälte | Schnee | es kalt | Eis)
  icy-home: lebt es (im Schnee | im Eis | in der Kälte | in einem kalten Land | in kalten Gegenden | wo es kalt ist)
    | lebt es (am Südpol | in der Antarktis)
  warm-place: lebt es (in einem warmen Land | im Warmen | in einer warmen Gegend | in einer heißen Gegend)
    | lebt es (in einem warmen Land | wo es warm ist | wo es heiß ist | in den Tropen)
  west: hat es [etwas] mit dem Wilden Westen zu tun | kennt man es aus (dem Wilden Westen | Western)
  africa: lebt es in der Savanne
  nest: baut es ein Nest | lebt es in einem Nest
  herd: lebt es mit anderen zusammen in einer Gruppe | ist es ein Herdentier
  farm: lebt es beim Bauern | ist es ein Bauernhoftier
  zoo: lebt es im Tierpark | ist es ein Zootier
  cave: lebt es in einer Höhle
  sky: ist es in der Luft
  garden: findet man es (im Garten | auf der Wiese)
  outside: ist es (im Freien | an der frischen Luft)
  home: ist es (drinnen | in der Wohnung | im Haushalt | ein (Haushaltsgegenstand | Alltagsgegenstand))
    | haben wir es zu Hause | ist es in jedem (Haushalt | Haus) | hat man es zu Hause | ist es zu Hause
    | ist es im Haus | findet man es in der Wohnung
  bathroom: ist es im Bad
  road: (fährt es | kann man damit fahren) auf der Straße | ist es im (Straßenverkehr | Verkehr)
  winter: hat es (etwas mit | mit) Winter zu tun | gibt es das im Winter | hat es mit dem Winter zu tun
  christmas: hat es [etwas] mit Weihnachten zu tun | hat es mit Weihnachten zu tun
  fly: ist es flugfähig | fliegt es (herum | weg | in der Luft | durch die Luft | am Himmel)
    | kann es (abheben | herumfliegen) | bewegt es sich in der Luft [fort]
    | kann es (in der Luft | durch die Luft | hoch | am Himmel) fliegen | kann es abheben
  swim: kann es im Wasser schwimmen
  dive: kann es unter Wasser schwimmen
  walk: kann es (herumlaufen | rumlaufen)
  hop: hoppelt es | hopst es
  climbs: ist es ein guter Kletterer
  crawl: krabbelt es | kriecht es
  move: kann es sich fortbewegen | kann es sich (fortbewegen | bewegen)
  spin: dreht es sich | dreht sich da was
  fast: kann es schnell (laufen | rennen | sich bewegen) | kann es schnell (laufen | fahren | rennen)
  slow: (läuft | bewegt) es sich langsam
  talk: kann es (etwas sagen | mit mir sprechen) | kann man damit sprechen | kann man sich mit ihm unterhalten
    | kann es [wie ein Mensch] sprechen
  sing: kann es Lieder singen
  rescue: rettet es (Menschen | Leben) | kann man damit Menschen retten | kann man damit (Menschen | Leute) retten
  sound: macht es (Töne | Laute) | gibt es (Laute | Geräusche) von sich | macht es Geräusche
  loud: macht es ([viel] Krach | laute Geräusche | ein lautes Geräusch) | macht es (viel | laute) (Krach | Geräusche)
  quiet: ist es still
  roar: kann es laut brüllen
  beep: piepst es | macht es piep
  bark: macht es (wau | wuff)
  slide: rutscht es auf dem Bauch [übers Eis]
  fire: kann es Feuer (speien | pusten) | kommt Feuer aus seinem Mund | kommt da Feuer aus dem Mund raus
    | kommt da Feuer raus | speit es Feuer
  breathe: braucht es Luft | muss es atmen | braucht es Luft [zum Atmen]
  breathe-water: bekommt es unter Wasser Luft
  drinks: muss es trinken | trinkt es Wasser
  eats: frisst es [etwas] | braucht es (Essen | Futter) | hat es Hunger | braucht es (Futter | Nahrung | Essen)
    | muss es (essen | gefüttert werden)
  eats-meat: ist es ein Fleischfresser | frisst es [andere] Tiere | ist es Fleisch
  hunts: jagt es | ist es ein (Raubtier | Jäger)
  eats-plants: ist es ein (Pflanzenfresser | Vegetarier) | frisst es (Gras | Blätter | Gras und Blätter)
  eats-fish: fängt es Fische
  eats-fruit: frisst es Früchte
  flowers: sitzt es auf Blumen | fliegt es zu Blumen | mag es Blüten
  sleeps: braucht es Schlaf | geht es schlafen | muss es schlafen | schläft es nachts
  poop: kackt es | geht es aufs Klo | muss es (aufs Klo | auf die Toilette) | muss es Kacka | muss es aufs Klo
  night: ist es (nachtaktiv | nachts wach | in der Nacht wach)
  eggs: (schlüpft | kommt) es aus einem Ei
  web: (hat | baut | macht) es ein (Netz | Spinnennetz)
  bite: ist es bissig
  dangerous: kann es [einem | mir] gefährlich werden | ist es (für Menschen | für mich) gefährlich
    | ist es für Menschen gefährlich
  scary: macht es [mir] Angst | muss man davor Angst haben | muss man Angst davor haben | ist es zum Fürchten
  friendly: ist es nett | ist es lieb
  mean: ist es ein Bösewicht
  feelings: kann es (fühlen | traurig sein | sich freuen | weinen | glücklich sein | lachen) | hat es Emotionen
  think: kann es nachdenken
  cute: ist es süß
  strong: hat es viel Kraft
  rides-horse: kann es reiten | sitzt es auf einem Pferd | reitet es
  cows: (hütet | treibt) es Kühe | passt es auf Kühe auf
  melt: schmilzt es (bei Wärme | wenn es warm ist | wenn es warm wird | weg) | taut es | kann es wegschmelzen
    | schmilzt es in der Sonne | kann es in der Sonne schmelzen | schmilzt es wenn es warm wird
    | schmilzt es wenn die Sonne scheint | schmilzt es im (Sommer | Frühling | Warmen)
  rust: kann es (verrosten | rostig werden)
  grow: kann es größer werden
  babies: kann es (Kinder | Junge) kriegen
  grows-on-trees: wächst es (am Baum | an einer Pflanze)
  glow: (hat | macht) es Lichter | hat es Lampen | (spendet | gibt) es Licht
  time: kann man darauf die Zeit (ablesen | sehen)
  food: ist es (essbar | Essen | ein Essen | ein Lebensmittel) | ist es etwas Essbares
    | ist es (essbar | ein Lebensmittel | Essen)
  monkey-food: ist es Affenfutter
  drink: ist es ein Getränk
  sweet: schmeckt es süßlich | schmeckt es süß
  tasty: ist es lecker | schmeckt es
  meal: isst man es (als Snack | zum Nachtisch)
  healthy: ist es gesund
  peel: muss man die Schale abmachen
  ride: kann man ([damit | darin] mitfahren | darauf fahren) | kann man darauf fahren
  exercise: ist es ein Sportgerät | hat es mit Sport zu tun
  passengers: kann es (Leute | Passagiere) (transportieren | mitnehmen)
  drive: kann man es (lenken | steuern)
  fly-in: kann man (darin fliegen | damit mitfliegen | darin mitfliegen | mitfliegen)
    | kann man (damit fliegen | mitfliegen)
  sit: kann man (sich darauf setzen | draufsitzen) | ist es (ein Sitzmöbel | zum Draufsetzen) | kann man darauf sitzen
    | kann man sich (darauf | auf ihn) setzen
  get-in: kann man (da rein | darin einsteigen) | kann man darin gehen | kann man darin sitzen
    | kann man sich (reinsetzen | hineinsetzen) | kann man (einsteigen | reinklettern)
  cuddle: kann man es (kuscheln | knuddeln | umarmen) | kann man damit schmusen
  squeeze: kann man es (zerquetschen | zusammendrücken | quetschen)
  build: kann man es bauen | baut man es im Winter | kann man es (im Winter | aus Schnee) bauen
  buy: kann man es (im Geschäft kaufen | kaufen) | gibt es das im (Laden | Geschäft)
    | kann man es im (Laden | Geschäft) kaufen
  costs-money: muss man dafür bezahlen | kostet es
  expensive: kostet es viel [Geld]
  daily: braucht man es (jeden Tag | täglich) | benutzt man es täglich
  switch: kann man es (ausschalten | an und ausschalten)
  open: kann man es (öffnen | aufklappen | aufspannen | auf und zu machen | auf und zumachen | öffnen und schließen)
  watch: kann man (damit fernsehen | fernsehen | damit Fernsehen gucken | Fernsehen gucken)
  cut: schneidet es | kann man damit etwas schneiden
  eat-with: kann man damit essen
  brush: kann man damit Zähneputzen
  wash: kann man sich damit (waschen | sauber machen) | dient es der Körperpflege
  washable: ist es waschbar | kann man es (putzen | abwaschen)
  pour: kann man (damit Tee gießen | damit Tee einschenken | damit gießen | damit einschenken | daraus Tee gießen | daraus Tee einschenken | daraus gießen | daraus einschenken)
  container: kann man ([darin] etwas (reintun | reinlegen) | darin etwas tun) | ist es ein Behälter
    | kann man es füllen
  rain: (braucht | benutzt) man es (bei Regen | wenn es regnet) | schützt es vor Regen | hilft es (bei | gegen) Regen
    | hält es den Regen ab
  blow: kann man es ausblasen
  keeps-cold: kühlt es | (hält | macht) es (Lebensmittel | Sachen) kalt | kühlt es (Essen | Lebensmittel)
  spray: kann es (mit Wasser spritzen | Wasser spucken)
  animal&ride: kann man (auf ihm | ihn) reiten
  bald: ist es (kahl | glatzköpfig | ein Glatzkopf)
  short-hair: sind (seine | ihre | die) Haare kurz | ist es kurzhaarig | hat es kurzes Haar
  curly-hair: hat es (lockige | krause) Haare | sind (seine | ihre | die) Haare lockig | ist es lockig
  straight-hair: sind (seine | ihre | die) Haare glatt
  black-hair: sind (seine | ihre | die) Haare schwarz | ist es schwarzhaarig
  brown-hair: sind (seine | ihre | die) Haare braun | ist es (braunhaarig | brünett)
  dark-hair: sind (seine | ihre | die) Haare dunkel | ist es dunkelhaarig
  blond-hair: ist es (blond | eine Blondine) | sind (seine | ihre | die) Haare (blond | gelb) | hat es gelbe Haare
  red-hair: sind (seine | ihre | die) Haare (rot | orange) | ist es rothaarig | hat es orange Haare
  gray-hair: sind (seine | ihre | die) Haare (grau | weiß) | ist es (grauhaarig | weißhaarig) | hat es weiße Haare
  moustache: hat es einen (Schnauzbart | Schnauzer | Oberlippenbart)
  earrings: hat es (einen Ohrring | Ohrstecker)
  blue-eyes: sind (seine | ihre | die) Augen blau | ist es blauäugig
  brown-eyes: sind (seine | ihre | die) Augen braun | hat es dunkle Augen
  green-eyes: sind (seine | ihre | die) Augen grün
  smile: kann es lächeln
  meow: (macht | sagt) es miau | schnurrt es | kann es (miauen | schnurren)
  moo: muht es | sagt es muh
  oink: (macht | sagt) es oink | kann es grunzen
  quack: kann es schnattern | macht es nak nak
  bleat: (blökt | meckert) es | sagt es mäh
  bray: (sagt | ruft) es iah
  wool: hat es Wolle | ist es wollig | kann man es scheren
  milk: gibt es Milch | kann man es melken
  mud: (spielt | liegt | suhlt) es im (Matsch | Schlamm) | mag es (Matsch | Schlamm) | wälzt es sich im Schlamm
  cage: lebt es im Käfig
  curly-tail: hat es (ein Ringelschwänzchen | einen Kringelschwanz)

near:
  insect: ist es ein Krabbeltier
  amphibian: quakt es | macht es quak
  cat: ist es eine (Raubkatze | Wildkatze)
  old: ist es ein (alter Mann | Opa)
  young: ist es (jung | ein Baby)
  caterpillar: kommt es aus einem Kokon
  half-fish: hat es einen Schwanz wie ein Fisch
  plant: ist es (eine Blume | ein Baum)
  vehicle: transportiert es Menschen | kann man damit Menschen transportieren
  instrument: kann man damit Musik machen
  alive: ist es aus Fleisch und Blut | kann es sterben
  story: ist es aus (einer Geschichte | einem Buch)
  magic: hat es etwas mit Zaubern zu tun | hat es mit Zaubern zu tun | kann es Zaubertricks | macht es Zaubertricks
    | braut es Zaubertränke
  eyes: kann es gucken | hat es zwei Augen
  mouth: hat es Lippen
  nose: kann es riechen
  long-nose: hat es eine große Nase | ist seine Nase groß
  carrot: hat es eine (Karotte | orange Nase) | ist seine Nase orange
  big-ears: hat es (lange Ohren | Schlappohren) | sind seine Ohren lang
  sharp-teeth: hat es große Zähne
  hair: ist es haarig
  beard: hat es Haare im Gesicht
  fur: hat es ein weiches Fell | hat es ein (kuscheliges | flauschiges | dichtes) Fell
  trunk: macht es törö | trompetet es
  tail: kann es mit dem Schwanz wedeln
  fingers: hat es Daumen
  paws: hat es vier Pfoten
  legs: hat es Knie
  two-legs: steht es auf zwei Beinen
  many-legs: hat es viele Beine
  pedals: wird es mit Muskelkraft angetrieben
  bell: kann es klingeln | kann man damit klingeln
  computer: kann man es programmieren | ist es (ein Computer | programmiert)
  seat: hat es einen Sattel
  electric: kann man es aufladen
  fuel: (fährt | fliegt | geht) es mit Benzin
  pilot: braucht man dafür einen Pilotenschein
  hat: hat es etwas auf
  pointy-hat: hat es einen (Zauberhut | Zaubererhut)
  shoes: hat es Cowboystiefel
  scarf: hat es etwas um den Hals
  cloak: hat es einen Mantel
  wand: hat es einen Stab
  lasso: hat es ein Seil
  shiny: ist es glitzerig | hat es Glitzer
  colorful: hat es mehr als eine Farbe
  metal: hat es (Metall | Teile aus Metall)
  snow: ist es aus Eis
  soft: ist es kuschelig
  sharp: ist es spitz | pikst es | kann man sich daran schneiden
  round: ist es eine Kugel
  square: ist es eckig
  long: ist es lang und dünn
  hot: ist es warm | wird es warm | kann man sich daran verbrennen
  wet: kann es nass werden
  small: kann man es halten
  pocket: kann man es in die Tasche stecken
  fits-indoors: passt es in mein Kinderzimmer | passt es durch die Tür
  carry: kann man es auf den Arm nehmen
  heavy: ist es zu schwer zum (Tragen | Hochheben)
  smaller-than-bread: passt es in eine Brotdose | passt es in eine Schachtel
  bigger-than-child: ist es über eins Meter groß
  smaller-than-person: passt es in den Kofferraum
  river: lebt es im (Teich | Fluss | See | Bach)
  cold: lebt es an einem kalten Ort | lebt es auf einer Eisscholle | braucht es Kälte
  pole: lebt es in der Arktis
  warm-place: mag es (die Wärme | Hitze) | ist es (tropisch | exotisch)
  west: kommt es aus dem Westen | kennt man es aus Westernfilmen
  trees: sitzt es auf Bäumen
  herd: lebt es mit anderen zusammen
  farm: lebt es (im Stall | auf der Weide) | ist es ein Nutztier
  castle: lebt es in einem Turm
  cave: lebt es unter der Erde | lebt es in einem Loch
  space: ist es ein (Alien | Außerirdischer)
  kitchen: liegt es in der Obstschale
  garage: steht es im (Keller | Schuppen)
  winter: hat es (etwas mit | mit) Schnee zu tun | ist es im Winter draußen
  fly: fliegt es hoch in der Luft | kann es schweben
  swim: kann es ins Wasser gehen
  walk: kann es an Land gehen
  jump: kann es (hoch springen | weit springen)
  spin: hat es etwas das sich dreht
  talk: hat es eine Stimme
  read: kann es (lesen und schreiben | schreiben)
  rescue: bringt es Verletzte ins Krankenhaus
  sound: kann man es hören
  loud: hört man es von Weitem [kommen]
  roar: (faucht | knurrt) es
  fire: kann es Feuer machen | hat es Feuer
  breathe-water: hat es Kiemen
  eats: muss es essen und trinken
  eats-meat: mag es Fleisch | jagt es Tiere
  eats-plants: ist es Vegetarier | frisst es Gemüse | frisst es Heu | frisst es Karotten
    | mag es (Karotten | Gras | Blätter)
  eats-fish: mag es Fische
  eats-fruit: frisst es Bananen | mag es Früchte | mag es Bananen | mag es Obst
  flowers: fliegt es auf Blumen | trinkt es Nektar | ist es auf Blumen
  night: (jagt | fliegt) es nachts | schläft es (tagsüber | am Tag)
  web: lebt es in einem Netz
  bite: kann es (mich | Menschen) beißen
  dangerous: kann es ((mich | Menschen) (fressen | verletzen | töten) | [mir] wehtun | [mir] weh tun)
  friendly: ist es zahm
  rides-horse: hat es (ein Pferd | [etwas] mit Pferden zu tun)
  cows: fängt es Kühe
  melt: geht es in der Sonne kaputt
  grows-on-trees: wächst es an einer Palme | wächst es an einer Staude
  glow: blinkt es | leuchtet es im Dunkeln
  time: tickt es | hat es (Zeiger | ein Zifferblatt) | macht es (ticktack | tick tack)
  food: kann man reinbeißen | kann man es ins Müsli (tun | schneiden)
  monkey-food: mögen Affen es
  healthy: hat es Vitamine
  cook: kann man es (backen | braten)
  peel: hat es eine Schale
  fly-in: kann man es fliegen
  get-in: kann man drinsitzen | kann man sich darin legen
  sleep-on: kann man (darauf liegen | sich (darauf legen | drauflegen))
  buy: kann man es im Supermarkt kaufen | gibt es das im Supermarkt | bekommt man es im Supermarkt
  groceries: gibt es das bei Aldi [zu kaufen]
  watch: kann man (darauf Filme | Filme) gucken | hat es eine Fernbedienung
  cut: schneidet es Papier | kann man damit Papier schneiden
  eat-with: kann man damit (Suppe essen | umrühren) | ist es (Besteck | ein Besteck)
  brush: hat es Borsten
  wash: macht es sauber
  pour: kann man damit Tee machen | kann man damit Tee kochen
  container: kann man es mit Wasser füllen
  rain: hält es trocken
  blow: kann man es anzünden | brennt es | hat es (eine Flamme | einen Docht)
  keeps-cold: ist es innen kalt
  bath: kann man sich darin waschen
  snap: hat es ein großes Maul | schnappt es zu
  wings&colorful: hat es bunte Flügel
  man-made&object: wird es in einer Fabrik (hergestellt | gebaut)
