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
    [<bitte>] [spiel] [das|ein] {big:deck} [spielen]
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
    [was ist|wie ist] mein Rekord
    wie viele Fragen (habe ich [schon] gestellt|waren das)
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
    examples: traits
  absent:
    list: absent
    as: ist es *absent_the | ist es ein * | *absent_the | *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: Maus | Bär | Eisbär | Teddy | Tiger | Zebra | Panda | Wolf | Fuchs | Igel | Schlange | Delfin | Krake | Biene
      | Einhorn | Dinosaurier | Dino | T Rex | Monster | Gespenst | Geist | Hexe | Fee | Prinzessin | Prinz | König
      | Königin | Ritter | Pirat | Ninja | Superheld | Spiderman | Batman | Superman | Elsa | Weihnachtsmann | Nikolaus
      | Sandmännchen | Alien | Astronaut | Clown | Arzt | Feuerwehrmann | Polizist | Auto | Laster | Bagger | Eisenbahn
      | Bus | Traktor | Trecker | Boot | Schiff | Flugzeug | Rakete | Motorrad | Roller | Apfel | Pizza | Kuchen | Keks
      | Erdbeere | Karotte | Ball | Puppe | Nilpferd | Känguru | Eichhörnchen | Vampir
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
    farm: Bauernhoftieren | Bauernhoftiere | Haustieren | Haustiere | Bauernhof
    people: Gesichtern | Gesichter | Menschen | Personen
    big: sechzig Figuren
  big:
    big: große Spiel | großes Spiel
  size:
    small: kleines | kleine
    full: großes | große | ganzes | ganze
  guesser:
    people: ich | wir
    computer: du
  everyone:
    both: beide
  figure: &figures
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
    dog: Hündchen | Wauwau | Welpe | Hundi
    cat: Kätzchen | Mieze | Kater | Miezekatze
    goldfish: Gold Fisch
    parrot: Papageien
    cow: Kalb | Muhkuh | Kühe
    pig: Schweinchen | Ferkel | Sau
    sheep: Lamm | Schäfchen
    goat: Ziegenbock | Geiß
    duck: Entchen | Erpel
    donkey: Eselchen
    jessica: Jessika
    victoria: Victoria
    nicholas: Constantin
  absent: *figures
