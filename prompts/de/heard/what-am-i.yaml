forms:
  figure_the: figure.the
  absent_the: absent.the
  figure_of: figure.of

rules:
  more: "[und] [<der>] {figure:second} [[und] [<der>] {figure:third} [[und] [<der>] {figure:fourth}]]"
  a_figure: "[<der>|<ein>|einem|einer] {figure}"
  tell: erzähl mir | erzähl | erzähle [mir] | sag mir
  left: übrig | offen | da
  guesses: rate | raten | rätst
  my_figure: meine Figur | meine | meins | mein Geheimnis | sie | es | was ich bin | wer ich bin

answers:
  ready: |
    [ich bin|wir sind|bin] (bereit|fertig)
    [ich|wir] (habe|haben) [mir|uns] [schon] (eine|eins|einen) [ausgesucht]
    los [geht es]
  window: |
    {verb} [<der>] {figure} [<more>]
    [mach|klapp] [<der>] {figure} [<more>] {particle:verb}
  names: |
    [<der>] {figure} [<more>]

commands:
  board: |
    [lies|was ist auf] (mein|unser)[em] Brett [vor]
    (wer|was) ist noch übrig
    (wer|was|welche) (ist|sind|bleibt) [noch] <left>
    [lies|was ist auf] {owner:player}[em] Brett [vor]
    wer ist bei {player} noch übrig
  asked: |
    was (habe ich|haben wir) [schon|bisher] gefragt
    was (weiß ich|wissen wir) [schon|bisher]
  level: |
    spiel[e] {level}
  change: |
    [<bitte>] mit [den] {deck} spielen
    (spiel mit|nimm) [den|die] {deck}
    [<bitte>] [ein|das] {size} Brett
    nur {guesser} <guesses>
    [wir] {everyone:guesser} raten
    wir raten {everyone:guesser}
  describe: |
    <tell> [etwas|was|mehr] {figure_of:figure}
    <tell> [etwas|was|mehr] (über|von|vom) <a_figure>
    (was ist|wer ist|beschreib|beschreibe) [mir] <a_figure>
    kannst du mir [etwas|was|mehr] (über|von|vom) <a_figure> erzählen
  figures: |
    [sag mir|sag|nenn] [noch mal] [alle|die] Figuren [noch mal]
    welche Figuren gibt es
  forgot: |
    [meine] Figur vergessen
    [ich] [habe] [<my_figure>] vergessen [was ich bin|wer ich bin]
    ich weiß [<my_figure>] nicht mehr [was ich bin|wer ich bin]
  score: |
    [wie ist|sag mir] [<der>] (Spielstand|Punktestand)
    wie steht es
    wer (gewinnt|führt|liegt vorne)

# A home-made figure has no article, so „ist es ein *“ stands for „ist es der Hund“ and „ist es eine Katze“ too.
questions:
  guess:
    list: figure
    as: ist es *figure_the | ist es ein * | *figure_the | *
  ask:
    list: trait
    as: "*"
    open: figure
    near: near_trait
  absent:
    list: absent
    as: ist es *absent_the | ist es ein * | *absent_the | *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: Hund | Hündchen | Wauwau | Welpe | Katze | Kätzchen | Mieze | Kuh | Schwein | Schweinchen | Schaf | Ziege | Esel | Ente
      | Maus | Bär | Eisbär | Teddy | Tiger | Zebra | Panda | Wolf | Fuchs | Igel | Schlange | Schildkröte | Delfin | Krake
      | Biene | Einhorn | Dinosaurier | Dino | T Rex | Monster | Gespenst | Geist | Hexe | Fee | Prinzessin | Prinz | König
      | Königin | Ritter | Pirat | Ninja | Superheld | Spiderman | Batman | Superman | Elsa | Weihnachtsmann | Nikolaus
      | Sandmännchen | Alien | Astronaut | Clown | Arzt | Feuerwehrmann | Polizist | Auto | Laster | Bagger | Eisenbahn | Bus
      | Traktor | Trecker | Boot | Schiff | Flugzeug | Rakete | Motorrad | Roller | Apfel | Pizza | Kuchen | Keks | Erdbeere
      | Karotte | Ball | Puppe | Nilpferd | Känguru | Papagei | Eichhörnchen | Vampir
  # Words that the game can explain.
  word:
    secret: Geheimnis | geheim
    figure: Figur
    window: Fenster
    guess: raten | tippen
    mammal: Säugetier
    reptile: Reptil | Reptilien | Kriechtier
    insect: Insekt
    vehicle: Fahrzeug
    machine: Maschine
    propeller: Propeller
    scales: Schuppen
    alive: lebendig | Lebewesen
    metal: Metall
    pretend: ausgedacht | erfunden
    electricity: Strom | elektrisch | Elektrizität
  verb:
    close: schließe | schließ
    open: öffne
  particle:
    close: zu | zumachen | schließen | weg
    open: auf | aufmachen | öffnen | wieder auf
  deck:
    default: ersten Figuren | normalen Figuren
    animals: Tieren | Tiere
    home: Sachen von zu Hause | Sachen | Dingen
    mixed: allen Figuren | alle Figuren | allem
  size:
    small: kleines | kleine
    full: großes | große | ganzes | ganze
  guesser:
    people: ich | wir
    computer: du
  everyone:
    both: beide
  figure:
    cowboy: Kauboy | Cow Boy
    wizard: Magier | Hexer | Zaubermann | Zauberermann | Hexenmeister
    snowman: Schnee Mann
    mermaid: Nixe | Seejungfrau | Meerjungfer | Wassernixe | Meerfrau | Mehrjungfrau | Meer Jungfrau
    robot: Robo
    dragon: Drachen
    penguin: Pingu
    elephant: Elefanten
    butterfly: Falter
    bicycle: Rad | Radl | Velo | Drahtesel | Bike
    helicopter: Helikopter | Heli
    lion: Löwen | Löwin
    monkey: Affe | Affen | Schimpanse | Äffchen
    rabbit: Hase | Hasen | Häschen | Karnickel
    horse: Pony | Pferdchen
    owl: Uhu
    frog: Kröte
    shark: Hai
    crocodile: Kroko | Alligator
    chicken: Henne | Hahn | Hühnchen
    whale: Wal | Wahl | Walfisch
    pillow: Kissen | Polster
    television: TV | Glotze | Fernsehgerät
    spoon: Teelöffel
    umbrella: Schirm
    sofa: Couch
    bathtub: Wanne
    teapot: Kanne
    clock: Uhr | Wecker
  # Other ways to ask what traits.ftl asks. questions.yaml already covers grammar and synonyms.
  trait:
    # Kind
    person: ist es (menschlich | ein echter Mensch | ein menschliches Wesen)
    caterpillar: kommt es aus einer Raupe
    pet: kann man es als Haustier (haben | halten)
    wild: ist es (wild | ein Wildtier) | lebt es in der (Wildnis | Natur)
    boy: ist es (ein Junge | männlich | ein Bub | ein Er)
    girl: ist es (ein Mädchen | weiblich | eine Sie)
    grown-up: ist es ein Erwachsener
    like-person: ist es menschenähnlich | hat es eine menschliche Gestalt | ähnelt es einem Menschen
    half-fish: ist es (halb (Fisch | Mensch halb Fisch) | halb Frau halb Fisch)
    job: arbeitet es | hat es eine Arbeit | ist es ein Beruf | geht es zur Arbeit
    fruit: ist es ein Obst
    machine: ist es mechanisch | ist es eine technische Maschine
    vehicle: kann man ((damit | es) (fahren | herumfahren | rumfahren) | damit (reisen | sich fortbewegen)) | kann man damit wegfahren
      | dient es (zur Fortbewegung | zum Transport)
    toy: ist es eine Spielsache
    furniture: ist es ein Möbel
    clothing: ist es (ein Kleidungsstück | Kleidung)
    object: ist es (ein Ding | eine Sache)
    man-made: ist es (künstlich | von Menschen (gebaut | erfunden)) | wird es von Menschen (gemacht | gebaut | hergestellt)
      | haben Menschen es (gebaut | gemacht)
    natural: kommt es aus der Natur | ist es natürlich
    alive: lebt es | ist es (ein Lebewesen | lebend | am Leben)
    real: ist es (in echt | real | wirklich) | existiert es | existiert es (wirklich | in echt | in der Realität)
      | kann man es in echt (sehen | treffen)
    pretend: ist es (ausgedacht | erfunden | Fantasie | fiktiv) | kommt es aus der Fantasie
    story: ist es (ein Märchen | eine Märchenfigur | im Märchenbuch)
    magic: hat es (Zauberkräfte | Zauberkraft | magische Kräfte | Magie) | kann es (hexen | Magie | Zaubersprüche | Sachen verzaubern | etwas verzaubern)
      | kann es Hokuspokus [machen]
    # Body and parts
    long-nose: ist seine Nase lang
    carrot: hat es eine (Karotte als Nase | Karotte im Gesicht | Möhrennase | Rübennase) | ist seine Nase eine Karotte
    ears: hat es zwei Ohren
    big-ears: sind seine Ohren groß
    sharp-teeth: hat es spitze Zähne | sind seine Zähne (scharf | spitz)
    neck: ist sein Hals lang
    hair: hat es Haare auf dem Kopf
    long-hair: sind seine Haare lang
    scales: ist es schuppig
    shell: hat es einen Panzer
    trunk: hat es einen (langen | großen) Rüssel
    antennae: hat es (Fühler | Antennen)
    wings: hat es zwei Flügel | kann es mit den Flügeln schlagen
    long-tail: ist sein Schwanz lang
    arms: hat es zwei Arme
    hands: hat es zwei Hände
    two-legs: hat es zwei Füße | ist es ein Zweibeiner
    four-legs: (geht | steht) es auf (vier Beinen | allen vieren) | hat es vier Füße | ist es ein Vierbeiner
    wheels: hat es Reifen | fährt es auf Rädern
    two-wheels: fährt es auf zwei Rädern | hat es zwei Reifen | ist es ein Zweirad
    pedals: muss man [damit | darauf] (treten | strampeln) | muss man in die Pedale treten
    engine: fährt es mit Motor
    propeller: hat es Rotorblätter
    blades: hat es Klingen
    bell: hat es eine Glocke
    handle: hat es einen Stiel
    buttons: hat es Tasten | kann man Knöpfe drücken
    electric: ist es (elektrisch | ein Elektrogerät) | hat es Strom | (geht | funktioniert | fährt) es mit Strom
      | wird es (mit Strom | elektrisch) betrieben | verbraucht es Strom
    fuel: muss man es tanken | tankt es
    pilot: hat es einen Piloten
    # Clothes
    pointy-hat: ist sein Hut spitz | hat es einen Spitzhut
    clothes: ist es (angezogen | bekleidet) | hat es (Kleider | Sachen an)
    shoes: hat es Schuhe
    lasso: (schwingt | wirft) es ein Lasso
    # Color
    silver: ist es (silber | silbrig)
    gold: ist es gold
    black-and-white: ist es (schwarzweiß | schwarz und weiß)
    shiny: ist es glänzend | schimmert es
    colorful: hat es (viele | bunte | verschiedene | mehrere) Farben
    spots: hat es (Flecken | Punkte) | ist es (gefleckt | gepunktet)
    stripes: ist es gestreift
    # Material, shape and feel
    metal: ist es metallisch
    snow: ist es aus Schneekugeln
    sharp: ist es scharf
    smelly: riecht es (schlecht | eklig) | ist es stinkig
    # Size and weight
    small: passt es in die Hand
      | kann man es (in einer Hand tragen | mit einer Hand halten | mit einer Hand tragen | mit einer Hand hochheben | auf die Hand nehmen)
      | passt es auf die [flache] Hand
    pocket: kann man es in die Hosentasche stecken
    backpack: kann man es in den Rucksack stecken
    carry: kann man es (hochheben | heben | herumtragen) | ist es tragbar
    heavy: wiegt es viel
    light: wiegt es wenig
    # Where
    water: ist es ein Wassertier
    sea: ist es (ein Meerestier | ein Meeresbewohner) | lebt es unter dem Meer
    land: lebt es auf dem Boden | ist es ein Landtier
    cold: mag es kaltes Wetter
    warm-place: lebt es (in einem warmen Land | im Warmen | in einer warmen Gegend | in einer heißen Gegend)
    west: hat es [etwas] mit dem Wilden Westen zu tun
    nest: baut es ein Nest | lebt es in einem Nest
    farm: lebt es beim Bauern | ist es ein Bauernhoftier
    zoo: lebt es im Tierpark | ist es ein Zootier
    outside: ist es (im Freien | an der frischen Luft)
    home: ist es (drinnen | in der Wohnung | im Haushalt | ein (Haushaltsgegenstand | Alltagsgegenstand)) | haben wir es zu Hause
      | ist es in jedem (Haushalt | Haus)
    bathroom: ist es im Bad
    road: (fährt es | kann man damit fahren) auf der Straße | ist es im (Straßenverkehr | Verkehr)
    winter: hat es (etwas mit | mit) Winter zu tun
    christmas: hat es [etwas] mit Weihnachten zu tun
    # What it does
    fly: ist es flugfähig | fliegt es (herum | weg | in der Luft | durch die Luft | am Himmel) | kann es (abheben | herumfliegen)
      | bewegt es sich in der Luft [fort]
    swim: kann es im Wasser schwimmen
    walk: kann es (herumlaufen | rumlaufen)
    hop: hoppelt es | hopst es
    crawl: krabbelt es | kriecht es
    move: kann es sich fortbewegen
    spin: dreht es sich
    fast: kann es schnell (laufen | rennen | sich bewegen)
    slow: (läuft | bewegt) es sich langsam
    talk: kann es (etwas sagen | mit mir sprechen)
    sing: kann es Lieder singen
    sound: macht es (Töne | Laute) | gibt es (Laute | Geräusche) von sich
    loud: macht es ([viel] Krach | laute Geräusche | ein lautes Geräusch)
    quiet: ist es still
    roar: kann es laut brüllen
    beep: piepst es | macht es piep
    bark: macht es (wau | wuff)
    float: schwimmt es auf dem Wasser
    fire: kann es Feuer (speien | pusten) | kommt Feuer aus seinem Mund | kommt (da | bei ihm) Feuer [aus dem Mund] raus
    breathe: braucht es Luft
    breathe-water: bekommt es unter Wasser Luft
    eats: frisst es [etwas] | braucht es (Essen | Futter)
    eats-meat: ist es ein Fleischfresser | frisst es [andere] Tiere
    eats-fruit: frisst es Früchte
    sleeps: braucht es Schlaf | geht es schlafen
    poop: kackt es | geht es aufs Klo | muss es (aufs Klo | auf die Toilette)
      | muss es Kacka
    night: ist es (nachtaktiv | nachts wach | in der Nacht wach)
    web: (hat | baut | macht) es ein (Netz | Spinnennetz)
    bite: ist es bissig
    dangerous: kann es [einem | mir] gefährlich werden | ist es (für Menschen | für mich) gefährlich
    scary: macht es [mir] Angst | muss man davor Angst haben
    friendly: ist es nett
    mean: ist es ein Bösewicht
    cute: ist es süß
    strong: hat es [viel] Kraft
    rides-horse: kann es reiten | sitzt es auf einem Pferd
    melt: schmilzt es (bei Wärme | wenn es warm ist | wenn es warm wird | weg) | taut es | kann es wegschmelzen
    grow: kann es größer werden
    babies: kann es (Kinder | Junge) kriegen
    glow: (hat | macht) es Lichter | hat es Lampen | (spendet | gibt) es Licht
    time: kann man darauf die Zeit (ablesen | sehen)
    # What one does with it
    food: ist es (essbar | Essen | ein Essen | ein Lebensmittel) | ist es etwas Essbares
    monkey-food: ist es Affenfutter
    drink: ist es ein Getränk
    healthy: ist es gesund
    peel: muss man die Schale abmachen
    ride: kann man ([damit | darin] mitfahren | darauf fahren)
    fly-in: kann man (darin fliegen | damit mitfliegen | darin mitfliegen | mitfliegen)
    sit: kann man (sich darauf setzen | draufsitzen) | ist es (ein Sitzmöbel | zum Draufsetzen)
    get-in: kann man (da rein | darin einsteigen) | kann man darin gehen
    cuddle: kann man es (kuscheln | knuddeln | umarmen) | kann man damit schmusen
    buy: kann man es (im Geschäft kaufen | kaufen) | gibt es das im (Laden | Geschäft)
    daily: braucht man es (jeden Tag | täglich) | benutzt man es täglich
    switch: kann man es (ausschalten | an und ausschalten)
    open: kann man es (öffnen | aufklappen | aufspannen | auf und zu machen | auf und zumachen | öffnen und schließen)
    watch: kann man (damit fernsehen | fernsehen | damit Fernsehen gucken | Fernsehen gucken)
    cut: schneidet es | kann man damit etwas schneiden
    eat-with: kann man damit essen
    brush: kann man damit Zähneputzen
    wash: kann man sich damit (waschen | sauber machen) | dient es der Körperpflege
    pour: kann man (damit Tee gießen | damit Tee einschenken | damit gießen | damit einschenken | daraus Tee gießen | daraus Tee einschenken | daraus gießen | daraus einschenken)
    container: kann man ([darin] etwas (reintun | reinlegen) | darin etwas tun) | ist es ein Behälter | kann man es füllen
    rain: (braucht | benutzt) man es (bei Regen | wenn es regnet) | schützt es vor Regen | hilft es (bei | gegen) Regen | hält es den Regen ab
    blow: kann man es ausblasen
    keeps-cold: kühlt es | (hält | macht) es (Lebensmittel | Sachen) kalt | kühlt es (Essen | Lebensmittel)
    spray: kann es (mit Wasser spritzen | Wasser spucken)
    instrument: ist es ein Instrument
    rescue: rettet es (Menschen | Leben) | kann man damit Menschen retten
    herd: lebt es mit anderen zusammen in einer Gruppe | ist es ein Herdentier
    cows: (hütet | treibt) es Kühe | passt es auf Kühe auf
    slide: rutscht es auf dem Bauch [übers Eis]
    sweet: schmeckt es süßlich
  # Other questions, by the nearest that the game can answer. That one is offered, and costs a turn only if accepted.
  near_trait:
    insect: ist es ein Krabbeltier
    caterpillar: kommt es aus einem Kokon
    amphibian: quakt es | macht es quak
    cat: ist es eine (Raubkatze | Wildkatze)
    boy: ist es ein Mann
    girl: ist es eine Frau
    old: ist es ein (alter Mann | Opa)
    young: ist es (jung | ein Baby)
    half-fish: hat es (einen Fischschwanz | eine Fischflosse | einen Schwanz wie ein Fisch)
    plant: ist es (eine Blume | ein Baum)
    machine: ist es (ein Gerät | technisch | Technik) | ist es ein technisches Gerät
    vehicle: kann es fahren | transportiert es Menschen | kann man damit Menschen transportieren
    alive: ist es aus Fleisch und Blut | kann es sterben
    pretend: ist es ein Fabelwesen
    story: ist es aus (einer Geschichte | einem Buch)
    magic: ist es magisch | hat es [etwas] mit (Zauberei | Zaubern | Magie) zu tun | hat es Superkräfte | kann es Zaubertricks | macht es Zaubertricks
      | braut es Zaubertränke
    eyes: kann es (sehen | gucken) | hat es zwei Augen
    mouth: hat es Lippen
    nose: kann es riechen
    long-nose: hat es eine große Nase | ist seine Nase groß
    carrot: hat es eine (Karotte | orange Nase) | ist seine Nase orange
    ears: kann es hören
    big-ears: hat es (lange Ohren | Schlappohren) | sind seine Ohren lang
    sharp-teeth: hat es große Zähne
    hair: ist es (haarig | behaart)
    beard: hat es einen (langen | weißen | langen weißen) Bart
    fur: ist es flauschig | hat es ein weiches Fell | hat es ein (kuscheliges | flauschiges | dichtes) Fell
    brain: kann es denken
    trunk: macht es törö | trompetet es
    fins: hat es eine Schwanzflosse
    tail: kann es mit dem Schwanz wedeln
    fingers: hat es Daumen
    claws: hat es scharfe Krallen
    paws: hat es vier Pfoten
    legs: hat es (Füße | Zehen | Knie)
    two-legs: (geht | steht) es auf zwei Beinen | geht es aufrecht
    many-legs: hat es viele Beine
    wheels: rollt es
    pedals: wird es mit Muskelkraft angetrieben
    bell: kann es klingeln | kann man damit klingeln
    buttons: hat es Schalter
    seat: hat es einen Sattel
    electric: ist es elektronisch | hat es (einen Stecker | ein Kabel) | kann man es aufladen | braucht es eine Steckdose | sind da Kabel drin
    fuel: (fährt | fliegt | geht) es mit Benzin
    pilot: braucht man dafür einen Pilotenschein
    hat: hat es (etwas auf dem Kopf | eine Kopfbedeckung | etwas auf)
    pointy-hat: hat es einen (Zauberhut | Zaubererhut)
    shoes: hat es (Stiefel | Cowboystiefel)
    scarf: hat es etwas um den Hals
    cloak: hat es einen Mantel
    wand: hat es einen Stab
    lasso: hat es ein Seil
    shiny: glitzert es | funkelt es | ist es glitzerig | hat es Glitzer
    colorful: hat es mehr als eine Farbe
    metal: ist es aus Eisen | kann es rosten | hat es (Metall | Teile aus Metall)
    snow: ist es aus (Eis | Eis und Schnee)
    soft: ist es kuschelig
    sharp: ist es spitz | pikst es | kann man sich daran schneiden
    round: ist es eine Kugel
    square: ist es eckig
    long: ist es lang und dünn
    hot: ist es warm | wird es (heiß | warm) | kann man sich daran verbrennen
    wet: wird es nass | kann es nass werden
    small: kann man es halten
    pocket: passt es in die Tasche | kann man es in die Tasche stecken
    backpack: passt es in den (Ranzen | Schulranzen)
    fits-indoors: passt es (ins Haus | in mein Kinderzimmer | ins Wohnzimmer | durch die Tür) | passt es in die Wohnung
    carry: kann man es (mitnehmen | auf den Arm nehmen)
    heavy: ist es zu schwer zum (Tragen | Hochheben)
    smaller-than-bread: passt es in (eine Brotdose | einen Schuhkarton | eine Schachtel)
    smaller-than-person: passt es in den Kofferraum
    water: lebt es unter Wasser
    river: lebt es im (Teich | Fluss | See | Bach)
    cold: lebt es (im Schnee | im Eis | im Schnee und Eis | in der Kälte | in einem kalten Land | am Südpol | in der Antarktis)
      | mag es (Schnee | Eis und Schnee) | lebt es (in einer kalten Gegend | an einem kalten Ort | auf einer Eisscholle) | braucht es Kälte
    pole: lebt es in der Arktis
    warm-place: lebt es in den Tropen | mag es (die Wärme | Hitze) | ist es (tropisch | exotisch)
    west: kommt es aus dem Westen | kennt man es aus (Western | Westernfilmen)
    africa: lebt es in der Savanne
    trees: sitzt es auf Bäumen
    farm: lebt es (im Stall | auf der Weide) | ist es ein Nutztier
    castle: lebt es in einem Turm
    cave: lebt es (unter der Erde | in einem Loch | in einem Bau)
    space: ist es ein (Alien | Außerirdischer)
    winter: hat es (etwas mit | mit) Schnee zu tun | ist es im Winter draußen
    fly: ist es (in der Luft | am Himmel) | fliegt es (hoch | hoch in der Luft) | kann es schweben | fliegt es hoch oben
    swim: kann es (im Meer schwimmen | unter Wasser schwimmen | ins Wasser gehen)
    walk: kann es an Land gehen
    jump: kann es (hoch springen | weit springen)
    climb: kann es klettern
    spin: hat es etwas das sich dreht | dreht sich (da | daran) etwas [dran]
    talk: kann man (damit sprechen | sich damit unterhalten) | hat es eine Stimme
    sing: kann es schön singen
    sound: kann man es hören
    loud: hört man es von Weitem [kommen]
    roar: (faucht | knurrt) es
    fire: kann es Feuer machen | hat es Feuer
    breathe-water: hat es Kiemen
    drinks: trinkt es Wasser
    eats: muss es essen und trinken
    eats-meat: ist es ein Raubtier | jagt es | mag es Fleisch | jagt es [andere] Tiere
    eats-plants: ist es (ein Pflanzenfresser | Vegetarier) | frisst es (Gras | Blätter | Gemüse | Heu) | frisst es Karotten
      | mag es (Karotten | Gras | Blätter)
    eats-fish: (mag | fängt) es Fische
    eats-fruit: frisst es Bananen | mag es Früchte | mag es Bananen | mag es Obst
    flowers: (sitzt | fliegt) es auf Blumen | trinkt es Nektar | ist es auf Blumen
    night: (jagt | fliegt) es nachts | schläft es (tagsüber | am Tag)
    eggs: (kommt | schlüpft) es aus einem Ei
    web: lebt es in einem Netz
    bite: kann es (mich | Menschen) beißen
    dangerous: kann es ((mich | Menschen) (fressen | verletzen | töten) | [mir] wehtun | [mir] weh tun)
    friendly: ist es zahm
    rides-horse: hat es (ein Pferd | [etwas] mit Pferden zu tun)
    melt: schmilzt es (in der Sonne | im Sommer | im Frühling | wenn die Sonne scheint) | geht es in der Sonne kaputt
    grows-on-trees: wächst es an einer (Palme | Pflanze | Staude)
    glow: blinkt es | leuchtet es im Dunkeln
    time: tickt es | hat es (Zeiger | ein Zifferblatt) | macht es (ticktack | tick tack)
    food: ist es lecker | schmeckt es [gut | lecker] | kann man reinbeißen | kann man es ins Müsli (tun | schneiden)
    healthy: hat es Vitamine
    cook: kann man es (backen | braten)
    peel: hat es eine Schale
    drive: kann man es lenken
    fly-in: kann man es fliegen
    get-in: kann man (sich reinsetzen | darin sitzen | darin sich setzen) | kann man (drinsitzen | sich reinlegen | sich darin legen)
    sleep-on: kann man (darauf liegen | sich (darauf legen | drauflegen))
    build: kann man es (aus Schnee | im Winter) bauen | bauen Kinder es
    buy: kann man es im Supermarkt kaufen | gibt es das im Supermarkt | bekommt man es im Supermarkt
    watch: kann man (darauf Filme | Filme) gucken | hat es eine Fernbedienung
    cut: schneidet es Papier | kann man damit Papier schneiden
    eat-with: kann man damit (Suppe essen | umrühren) | ist es (Besteck | ein Besteck)
    brush: hat es Borsten
    wash: macht es sauber
    pour: kann man (damit etwas gießen | damit etwas einschenken | daraus etwas gießen | daraus etwas einschenken | damit Tee machen | damit Tee kochen)
    container: kann man es mit Wasser füllen
    rain: hält es trocken
    blow: kann man es anzünden | brennt es | hat es (eine Flamme | einen Docht)
    keeps-cold: ist es innen kalt
    bath: kann man sich darin waschen
    snap: hat es ein großes Maul | schnappt es zu
    instrument: kann man damit Musik machen
    computer: kann man es programmieren | ist es (ein Computer | programmiert)
    read: kann es (lesen und schreiben | schreiben)
    rescue: bringt es Verletzte ins Krankenhaus
    herd: lebt es mit anderen zusammen
    cows: fängt es Kühe
    groceries: gibt es das bei Aldi [zu kaufen]
    kitchen: liegt es in der Obstschale
    garage: steht es im (Keller | Schuppen)
