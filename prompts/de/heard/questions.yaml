# How a yes/no question is read; prompts/en/heard/questions.yaml explains each list.

# A question may begin with any verb: „fliegt es?“.
verb_first: yes
# Endings of verbs that the stemmer leaves on.
endings: t

leads: ach | wie sagt man | sag doch mal | ich hab eine Frage | und | aber | also | okay | na | ja | gut | hey | äh
  | ähm | öh | hm | hmm | oh | ach | jetzt | dann | so | warte | vielleicht | bestimmt | Computer | sag mal | sag mir
  | sag | ich glaube | ich glaub | ich denke | ich wette | ich rate | ich rate mal | ich tippe auf | ich tippe
  | ich tippe mal auf | ich sage | ich sag mal | ich frage | ich habe eine Frage | Frage | meine Frage
  | meine Frage ist | nächste Frage | meine nächste Frage ist | noch eine Frage | neue Frage | andere Frage
  | eine Frage | kannst du mir sagen | weißt du | mal sehen | ich weiß es | ich weiß | ich bin dran | alles klar | nun
  | Moment | hör mal | pass auf | mal überlegen | lass mich raten | ich vermute | lass mich überlegen | ich nehme an
  | ich schätze | ich möchte lösen | ich löse | mein Tipp | mein Tipp ist | meine Antwort ist | wahrscheinlich
  | eventuell | mein Schatz
trails: irgendwas in der Richtung | also eins von beiden | oder so etwas | oder nicht | oder so | oder was | oder wie
  | ja oder nein | bitte | so wie ich | so wie wir | oder sowas | oder so was | und so | oder etwas Ähnliches
  | oder so was Ähnliches | oder eher nicht | oder beides | im weitesten Sinne | wenn man es anfasst | beim Anfassen
  | am Kopf | im Mund | im Maul | um den Hals | am Körper | auf dem Rücken | an den Füßen | bei sich
tags: oder | ne | nicht wahr | gell | gelle | stimmt's | stimmt | richtig | oder etwa nicht | ja | gel | wa | woll
  | korrekt | oder doch

reasons: weil | im Gegensatz | und nicht nur
asides: wie | so wie | also | wenn | zum | mit dem | mit denen | um

roles:
  it: es | er | sie | ihn | ihm | deins | meins | deines | deiner | deine Figur | meine Figur | die Figur | deine Karte
    | dein Tier | das Tier | dein Ding | das Ding | das Teil | deine Person | die Person | dein Geheimnis
    | das Gesuchte | die gesuchte Figur | deine geheime Figur | sowas | so was | so etwas | dein Wesen | das Wesen
    | der Gegenstand | dein Gegenstand
  its: der | die | das | den | des | dies | dein | deine | sein | seine | ihr | ihre | meine | meiner
  players: du | ich | wir | du dich
  anyone: man | Kinder | Leute | jeder
  me: mich | dich | uns | dir | mir
  is: ist | bist | bin | sind | war | wäre | besteht | bestehst | wurde | wird
  has: hat | hast | habe | haben | besitzt | trägt | trägst | trage | mit | verfügt
  can: kann | kannst | können | könnte | könntest | darf | darfst | in der Lage
  does: tut | muss | musst | müsste | würde | würdest
  lives: liegt | haust | angucken | anschauen | kommt vor | lebt | lebst | lebe | leben | wohnt | wohnst | wohne
    | wohnen | findet | finde | finden | sieht | sehe | sehen | trifft | treffen | begegnen | antreffen | anzutreffen
    | beobachten | besuchen | steht | vorkommen | stammt | befindet | heimisch | zu tun
  at: in | im | ins | an | am | auf | aufm | aufs | bei | beim | vom | aus dem | aus der | aus einem | aus einer | wo
    | wo es
  using: damit | dafür
  a: ein | eine | einen | einem | einer | ne | n | eine Art | ne Art | eine Sorte | ein Stück | irgendein | irgendeine
    | so ein | so eine
  things: Ding | Figur | Wesen
  not: nicht
  no: nie | keins
  than: als
  either: oder
  both: und
  asking: kann es sein dass | stimmt es dass
  introductions: ob
  chatter: was kann ich | was soll ich | warum | wer | gestern | wo ist | was ist
  small: lustig | eben | nun | wieder | von oben bis unten | eigentlich auch | überall | gerade | einigermaßen | dem
    | zu | zum | zur | von | aus | sich | da | dort | seinen | seinem | seiner | ihren | ihrem | mein | meinen | meinem
    | deinen | deinem | unser | unsere | unserem | eigene | eigenen | richtige | richtigen | richtiges | solche
    | irgendwelche | etwas | was | irgendwas | irgendetwas | denn | vielleicht | eigentlich | etwa | auch | mal | sehr
    | ganz | total | richtig | ziemlich | eher | besonders | super | doch | wohl | bestimmt | zufällig | überhaupt
    | manchmal | oft | meistens | normalerweise | gern | gerne | gut | noch | hauptsächlich | irgendwie | irgendwo | äh
    | ähm | öh | hm | doll | gar | mega | voll | arg | recht | relativ | genau | ungefähr | aber | überwiegend
    | größtenteils | vor allem | meist | häufig | sogar | erst | vorher | eventuell | möglicherweise | tatsächlich
    | halt | typischerweise | üblicherweise | grundsätzlich | in der Regel | zum Beispiel | einfach | also | jetzt
    | dann | sicher | außen | so | selbst | selber | allein | alleine | dran | daran | Farbe | oben | unten | vorne
    | hinten | normaler | normales | normale | bei uns | nicht vielleicht | nicht zufällig | nicht auch | ein Paar
    | herum | rum | vor | werden | über
  hedges: ein bisschen | bisschen | komplett | ausschließlich | immer | nur | extrem | deutlich | teilweise
  whole: gefährlich | Zauberer | Schale | Kleider | Eisen | Wachs | Kuchen | Flieger | Fischer | Bauer | Schüler
    | Fahrer | Reiter | Fliege | Räder | wach | gejagt | Mücke

reworded:
  eine Katzenart: eine Art Katze | eine Art von Katze  # no guess at the cat
  ist es: handelt es sich um | handelt es sich dabei um | geht es um | suchen wir | gibt es das | gibt es dich
    | gibt es ihn | gibt es sie | gibt es den | gibt es die | gibt es sowas | gibt es so was | gibt es deine Figur
    | fühlt es sich | fühlt er sich | fühlt sich das | sieht es aus | sieht er aus | sieht das aus | biste
    | ist es jemand der
  ist es ein: gehört es zu den | gehört er zu den | gehört das zu den | gehörst du zu den | zählt es zu den
    | gehört es zum | isst es ein | gehört deine Figur zu den | gehört es zur Gruppe der | zählt es zum
    | bin ich irgendeine Art von | ist es eine Art von
  es ist: das gibt es | der ist | die ist
  es ist ausgedacht: das gibt es gar nicht wirklich | das gibt es nicht wirklich
  es hat: der hat | die hat | meine hat | meiner hat
  es kann: der kann | die kann | meine kann | meiner kann
  hat es: sind da | ist da | gibt es da | ist es etwas mit | ist es was mit | wie sieht es mit | wie ist es mit
    | wie steht es mit
  hat es nie: ist es ohne
  hat nie: ohne
  hast du: haste
  kannst du: kannste
  tut es: ist es etwas das | ist es was das | ist das etwas das
  kann man es: ist es etwas das man | ist es etwas was man | ist es was das man | ist es zum | ist das zum
    | ist es etwas zum | ist es was zum | ist das was zum | ist das etwas zum | ist das was zu | ist es etwas zu
    | ist es was zu | kann ich das | kann ich den | kann ich die | könnte ich das | kann man sich das
    | kann man sich den
  kann man es einschalten: macht man es an | schaltet man es ein | kann man es an und ausschalten
  kann man damit: dient es zum | dient es zur | dient es dazu | ist es etwas womit man | benutzt man es zum
    | braucht man es zum | benutzt man es um | benutzt man das zum | braucht man das zum | benutzt man es zur
    | verwendet man es zum | nimmt man es zum | kann ich damit
  damit: mit ihm | mit ihr | mit dir | mit dem | da mit
  darauf es: auf ihm | auf ihr | auf dir | auf ihn | auf dich | auf dem Rücken
  darin es: in ihm | in ihr | in dir | da rein | da hinein
  davor: vor ihm | vor ihr | vor dir
  es darauf: darauf
  mich fressen: einen fressen
  mich beißen: einen beißen
  frisst es: ernährt es sich
  größer als: größer wie
  kleiner als: kleiner wie
  schwerer als: schwerer wie
  ist es schwerer als: wiegt es mehr als | wiegt er mehr als | wiegt es über
  ist es leichter als: wiegt es weniger als
  bisschen größer als: so groß wie | viel größer als | viel größer wie
  bisschen schwerer als: so schwer wie
  bisschen kleiner als: so klein wie
  nicht gefährlich: harmlos | ungefährlich
  Räder: Rädern
  hat es Räder: hat es ein Rad
  acht: 8
  alt: schon alt
  bisschen einen Hut: was aufm Kopf | was auf dem Kopf | etwas auf dem Kopf
  tut Affen mögen es: mögen Affen das | mögen Affen es | fressen Affen das | essen Affen das
  nie ein: kein | keine | keinen
  gefährlich: gefährliches | gefährlicher | gefährliche
  Metall: Metall gemacht
  Holz: Holz gemacht
  Schnee: Schnee gemacht
  Plastik: Plastik gemacht
  künstlich: von Menschen gemacht | von Menschen hergestellt | von Menschen gebaut | von Menschen erfunden
    | menschengemacht
  bunt: schön bunt
  weich: schön weich
  singen: schön singen
  hat es ein: hat es nicht einen | hat es nicht eine
  lebt es in: kommt es aus | kommt er aus | kommt sie aus | kommt das aus | kommt das Tier aus | kommst du aus
    | lebt es wild in
  hat es Kleidung: hat es was an | hat er was an | hat sie was an | hat es etwas an | hat die Figur was an
    | hast du was an
  kann es nie fliegen: ist es flugunfähig

after_has: darauf | darin | dabei | um | angezogen | umgebunden

kinds: Tier | Lebewesen | Vogel | Mensch | Mann | Frau | Maschine | Fahrzeug | Gegenstand | Frucht | Obst | Spielzeug
  | Insekt | Fisch | Säugetier | Person | Gerät | Mädchen | Junge

opposites:
  größer: kleiner
  schwerer: leichter
  höher: niedriger

everyday: lauter | leiser | schneller | langsamer | laut | leise | still | schnell | langsam | schön | süss | lieb
  | nett | böse | gemein | lecker | echt | wirklich | schwer | schwerer | leicht | leichter | weiss | alt | lang
  | lange | länger | hoch | hart | kalt | warm | heiss | nass | stark | wild | spielen | essen | trinken | schlafen
  | gehen | laufen | sehen | gucken | hören | reden | sprechen | denken | fahren | arbeiten | arbeit | leben | kind
  | kinder | junge | mann | frau | mensch | baby | opa | hand | kopf | tür | haus | hause | bett | bad | schule
  | strasse | wasser | land | licht | hunger | draussen | drinnen | ding | sache | sachen | etwas | kuchen | all | mehr
  | hör | Geld | traurig | Angst | waschen | werfen | Füße | Schuhe
remarks: geht das | geht es | geht's | kommst du | kommst du mal | passt das | passt es | stimmt das | machst du das
  | kommt es | ein Moment

may_go_on: frisst es | frisst er | isst es | isst er | isst du | macht es | macht er | wächst es | lebt es | lebt er
  | lebt sie | lebst du | lebt deine Figur | spricht es | spricht er

the: der | die | das | den | dem | ein | eine | einen | einem | alle
which: welche | welcher | welches | wer | wie viele | wieviele | welche Figuren | welche Figur | welche davon
  | welche von denen | wer davon | wie viele davon | wie viele Figuren | wer von denen
still_in: ist noch dabei | ist dabei | ist noch da | ist noch drin | ist noch im Spiel | ist noch im Rennen
  | ist noch übrig | ist noch offen | ist raus | ist schon raus | ist weg | ist schon weg | ist zu | ist schon zu
  | ist noch möglich | ist ausgeschieden | ist schon ausgeschieden | ist noch auf dem Brett | ist immer noch dabei
  | ist denn noch dabei | habe ich noch | haben wir noch

first_letter: fängt | fängst | fange | beginnt | beginnst | startet | erste Buchstabe | Anfangsbuchstabe | am Anfang
around_letter: es | er | sie | du | ich | das | der | sein | ihr | dein | deine | deins | Figur | Name | Wort | mit
  | an | einem | ein | dem | Buchstabe | Buchstaben | ist | hat | vielleicht

letters:
  a: ah
  b: be | beh
  c: ce | zeh
  d: de | deh
  e: eh
  f: ef | eff
  g: ge | geh
  h: ha | hah
  i: ih
  j: jot | jott
  k: ka | kah
  l: el | ell
  m: em | emm
  n: en | enn
  o: oh
  p: pe | peh
  q: ku | kuh
  r: er | err
  s: es | ess
  t: te | tee
  u: uh
  v: vau | fau
  w: we | weh
  x: ix
  y: ypsilon
  z: zet | zett

same:
  Mensch: Leute | Person | Personen
  gehen: laufen | geht | läuft | läufst | gehst
  essen: gegessen | verzehren | auffressen | aufessen | fressen | frisst | isst
  schälen: geschält
  fahren: gefahren | fährt | fährst
  sprechen: reden | quatschen | spricht | sprichst | redet | redest
  benutzen: verwenden | nutzen
  brauchen: benötigen
  Gruppe: Herde | Rudel | Kolonie | Schwarm
  gucken: schauen | anschauen | angucken
  bekommen: kriegen
  Kleidung: Klamotten | Anziehsachen | Gewand
  Karotte: Möhre | Mohrrübe | Rübe | Rüebli
  Strom: Elektrizität
  Treibstoff: Sprit | Kraftstoff | Benzin
  Meer: Ozean
  Hause: zuhause | daheim | Zuhause | Haushalt
  Ei: Eier
  Kacka: Kaka | Kacke | Häufchen
  Geräusch: Ton
  Tier: Viech | Vieh | Tierchen | Viecherl
  Beine: Haxen
  Schwanz: Schweif | Schwänzchen
  Tür: Haustür | Zimmertür | Wohnungstür
  Zimmer: Raum
  Hosentasche: Jackentasche
  Märchen: Märchenland
  Fantasie: Phantasie
  gebaut: hergestellt | produziert | zusammengebaut
  hochheben: anheben | aufheben | hochnehmen
  kuscheln: schmusen
  herum: rum
  Filme: Videos | Film
  Zeit: Uhrzeit
  erfunden: frei erfunden
  Eis: ewigen Eis
  Mund: Maul
  Krallen: Klauen
  Pfoten: Tatzen
  Fell: Pelz
  Federn: Gefieder
  Knochen: Skelett
  Bildschirm: Display | Monitor
  Propeller: Rotor | Rotoren
  Griff: Henkel
  Umhang: Cape | Robe
  Flecken: Tupfen
  Dinosaurier: Dino | Saurier
  Monster: Ungeheuer
  Fahrzeug: Verkehrsmittel | Transportmittel | Fortbewegungsmittel
  Gegenstand: Objekt
  Maschine: Apparat
  Fabelwesen: Fabeltier | Fantasiewesen | Fantasiefigur | Fantasietier
  Märchenfigur: Märchenwesen | Märchengestalt
  Lebensmittel: Nahrungsmittel
  Behälter: Gefäß
  lila: violett
  rosa: pink
  grün: grünlich
  gelb: gelblich
  rot: knallrot
  weiß: schneeweiß
  bunt: farbig | mehrfarbig | kunterbunt
  Plastik: Kunststoff
  rund: kugelig | kugelrund | rundlich
  eckig: viereckig | rechteckig | quadratisch | kantig
  lang: länglich
  glitschig: schleimig
  flauschig: pelzig | wuschelig | plüschig
  weich: kuschelweich
  schnell: flink
  gruselig: unheimlich | furchterregend
  nett: freundlich | friedlich
  böse: gemein | fies | bösartig
  schön: hübsch | wunderschön
  schlau: klug | intelligent
  niedlich: putzig | knuffig | goldig | herzig
  stark: kräftig
  Dschungel: Urwald | Regenwald
  Zoo: Tierpark | Tiergarten
  Schloss: Burg | Palast
  Weltall: Weltraum | All
  Bauernhof: Farm | Ranch
  Teich: Tümpel
  Krach: Lärm | Heidenlärm | Radau
  glitzern: funkeln | schimmern
  hüpfen: hoppeln | hopsen
  schmelzen: tauen | auftauen | wegschmelzen | schmilzt | taut
  einschalten: anschalten | anmachen
  ausschalten: ausmachen | abschalten
  einsteigen: reinsteigen | hineinsteigen | reingehen | hineingehen | reinklettern
  reintun: hineintun | reinstellen
  törö: töröö | törööö | tröröö
  als Katze: als Hauskatze
  als Kind: als Schulkind
  als Auto: als PKW
  als Bus: als Schulbus
  mögen: mag | magst | liebt | liebst
  legen: legt | legst
  geben: gibt
  halten: hält
  tauchen: untertauchen
  Batterie: Akku
  Schuhe: Stiefel
  Räder: Reifen
  als Mensch: als Erwachsener
  echt: wirklich | real | Wirklichkeit | Realität | echten Leben | wirklichen Leben | echten Welt
  sitzen: setzen
  darauf sitzen: draufsetzen | draufsitzen | daraufsetzen
  Schnee: Eis und Schnee | Schnee und Eis
  Pistole: Revolver
  Rucksack: Schulranzen | Ranzen | Schultasche

near:
  groß: riesig | riesengroß | gigantisch
  klein: winzig | klitzeklein | mini
  Bart: Rauschebart | Vollbart
  Hut: Mütze | Kappe | Zylinder | Haube
  kalt: eiskalt | eisig | kühl | gefroren
  Bus: Laster | Lastwagen | LKW
  Maus: Hamster
  Kacka: Pipi
  Filme: Serien
  grau: hellgrau | dunkelgrau
  grün: hellgrün | dunkelgrün
  blau: hellblau | dunkelblau
  braun: hellbraun | dunkelbraun
  Metall: Stahl | Blech
  Stoff: Wolle | Baumwolle
  Papier: Pappe
  glitschig: rutschig
  nass: feucht
  weich: gepolstert
  leise: lautlos
  nett: brav
  Savanne: Steppe
  Supermarkt: Aldi | Lidl | Edeka | Rewe | Obstabteilung
  als Katze: als Hase | als Kaninchen | als Huhn | als Ente | als Baby | als Rucksack | als Schulranzen | als Kissen
  als Hund: als Schäferhund | als Schaf | als Ziege | als Koffer
  als Kind: als Kleinkind | als Fahrrad | als Meter | als eins Meter
  als Pferd: als Kuh | als Pony | als Bär
  als Auto: als Traktor | als drei Meter
  als Bus: als Feuerwehrauto
  als Haus: als Baum
  als Mensch: als ich | als Mann | als Frau | als Mama | als Papa | als Oma | als Opa | als Kühlschrank
    | als hundert Kilo | als mich
  als Maus: als Ei | als Daumen | als Finger
  als Hand: als Apfel | als Banane | als Tasse | als Handy | als Faust | als Tennisball
  als Apfel: als Banane | als Buch | als Kilo | als Brot
  als Brot: als Brotkasten | als Mikrowelle | als Schuhkarton | als Toaster | als Fußball | als Ball | als Kopf
    | als Schuh | als Buch | als Teddy
  als Stuhl: als Tisch | als Sessel | als Waschmaschine | als Fernseher
  als Tür: als Kühlschrank | als Schrank | als Sofa | als Bett | als zwei Meter
