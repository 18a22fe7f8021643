# The words of a home-made deck's spreadsheet. Excel writes WAHR and FALSCH. The English file explains each table.

columns:
  name: Name | Namen | Figur | Figuren
  description: Beschreibung | Beschreibungen
  picture: Bild | Bilder | Emoji
  things: Tier | Tiere | Tiername | Tierart | Ding | Gegenstand | Obst | Fahrzeug
  sex: Geschlecht
  notes: Notiz | Notizen | Bemerkung | Bemerkungen | Anmerkung | Anmerkungen | Kommentar | Quelle
  total: Summe | Gesamt | Anzahl | Durchschnitt

facts:
  yes: ja | j | wahr | stimmt
  no: nein | n | nee | falsch
  sometimes: manchmal | m | vielleicht | jein | teils | kommt drauf an | unbekannt
  mark: x
  cross: ×
  none: kein | keine | keiner | keins | keinen | ohne

numbers: keine | eins | zwei | drei | vier | fünf | sechs | sieben | acht | neun | zehn | elf | zwölf
capital_nouns: yes

words:
  aspects: farbe | länge | form | größe | typ | struktur
  adjectives: groß | klein | alt | jung | lang | kurz | rot | blau | grün | gelb | braun | schwarz | weiß | grau | blond
    | glatt | dunkel | hell | dick | dünn | rund | schnell | langsam | wild | zahm | süß | sauer | laut | leise | schwer
    | leicht | mittel | verheiratet | erwachsen | ausgestorben | \w+(?:ig|lich|isch|bar|sam|haft|los|aktiv)
  verbs: lebt | wohnt | frisst | isst | mag | liebt | spielt | legt | gibt | macht | fährt | geht | braucht | trinkt
    | schläft | hält | arbeitet | kommt | wächst | fliegt | schwimmt | bellt | schnurrt | klettert | springt | hüpft
    | lacht | lächelt | singt | sticht | beißt | jagt | läuft | spricht
  beings: \w*(?:tier|fresser|vogel|fisch|kind|held) | Lehrer | Schüler | Junge | Mann | Mädchen | Baby | Insekt | Reptil
  masculine: \w*(?:bart|hut|schwanz|schnabel|panzer|rüssel|schal|mund|zopf|helm|hals|stachel|motor|pony|ring|rock|hund|bruder|scheitel)
  feminine: \w*(?:brille|mütze|nase|kette|krawatte|kappe|glatze|mähne|narbe|schleife|spange|krone|maske|lücke|bedeckung|katze|schwester|säule|jacke)
  neuter: \w*(?:fell|kleid|horn|geweih|band|tuch|hemd|gesicht|tattoo|piercing|auto|haus|mal|kinn|rad)

names: |
  Vorname|Tiername|Person|Wer => yes

telltale: |
  (?:ist|kann|trägt|hat|<verbs>) .+ => yes
  .*(?:haare?|augen|brille|bart|beine|farbe|geschlecht|männlich|weiblich|fell|flügel|federn|größe|schwanz|lebensraum|\bhut) => yes

sentences: |
  .*\b(?:es|er|sie|du|man|sein\w*|ihr\w*|dein\w*|das|die|der)\b.* => yes
  (?!(?:hat|ist|kann|trägt|<verbs>) )\S+(?: \S+){3,} => yes

open: |
  wie ?viele (\w+).* => Anzahl \1
  welche[snr]? (\w+) (?:hat|ist) \w+ => \1
  wo (?:lebt|wohnt) .+ => Lebensraum
  was (?:frisst|isst) .+ => Nahrung
  wie groß .+ => Größe

grouped: |
  Haare?=(<aspects>) => Haar\1
  Augen=(<aspects>) => Augen\1
  (Haare|Augen)=(<adjectives>) => \1 \2

other_sex: |
  (?:ist )?männlich => weiblich
  (?:ist )?weiblich => männlich

counted: |
  (?:Anzahl|Zahl) (?:der |an )?(.+) => \1
  Bein(?:an)?zahl => Beine
  \w*(?:beine|füße|flügel|räder|arme|augen|hörner|flossen|pfoten|türen|kinder|geschwister|zähne|ecken|saiten|höcker) => \g<0>

counts: |
  (.+)=keine => hat \1
  (Bein|Kind|Auge)[en]=eins => Hat es genau ein \1?
  (.+)=eins => Hat es \1, und zwar genau eins?
  (.+)=(.+) => Hat es \2 \1?

denied: |
  (?:kein\w*|ohne|nicht) .+|nichts|nie => yes

values: |
  (.+)=\1 => \1
  Geschlecht=m => männlich
  Geschlecht=[wf] => weiblich
  Geschlecht=(.+) => \1
  (?:Haar|Frisur).*=(Glatze|kahl|Locken|Zopf|Zöpfe) => \1
  (?:Haare?|Haar<aspects>|Frisur)=dunkel => dunkle Haare
  (?:Haare?|Haar<aspects>|Frisur)=(\w+?)e? => hat \1e Haare
  Augen(?:farbe)?=(\w+?)e? => hat \1e Augen
  (Nase|Haut)(?:n?<aspects>)?=(\w+?)e? => Hat es eine \2e \1?
  Fell(?:farbe)?=(\w+?)e? => Hat es ein \1es Fell?
  Größe=mittel => Ist es mittelgroß?
  (?:Farbe|Größe|Form|Alter|Tempo|Geschmack)=(\D+) => ist \1
  (?:\w*art|Typ|\w*klasse|Gruppe|Kategorie|Beruf|Rolle)=(.+) => ist \1
  (?:Lebensraum|Wohnort|Ort|lebt|lebt in)=(Wasser|Meer|Wald|Dschungel|Haus|Garten|Fluss|Teich|See|Zoo|Stall|Gebirge|Eis) => Lebt es im \1?
  (?:Lebensraum|Wohnort|Ort|lebt|lebt in)=(Wüste|Savanne|Luft|Arktis|Antarktis|Steppe|Stadt|Erde) => Lebt es in der \1?
  (?:Lebensraum|Wohnort|Ort|lebt)=Land => Lebt es an Land?
  (?:Lebensraum|Wohnort|Ort|lebt)=(Bauernhof|Hof|Feld|Baum) => Lebt es auf dem \1?
  (?:Kontinent|Land|Herkunft)=(.+) => Kommt es aus \1?
  (?:Nahrung|Futter|Ernährung)=(\w+fresser) => ist \1
  (?:Nahrung|Futter|Ernährung|frisst)=(.+) => Frisst es \1?
  Material=(.+) => Ist es aus \1?
  (?:Accessoires?|Kopfbedeckung|Kleidung|Schmuck|trägt)=(.+) => trägt \1
  (<verbs>(?: \w+)?)=(.+) => \1 \2
any_value: |
  (\w*(?:haare|schuhe|beine|ohren|augen|brauen|wangen|lippen|ys))=(.+) => Sind seine \1 \2?
  (\w*(?:e|ung|heit|keit|ät|ur|ion|art|stadt))=(.+) => Ist seine \1 \2?
  (.+)=(.+) => Ist sein \1 \2?

reworded: |
  Brillenträger(?:in)? => Brille
  Eier => legt Eier
  (Haare|Augen) (<adjectives>) => \2e \1

vague: |
  kann es .+ sein\?? => yes

headings: |
  (?:(?:es|er|sie) )?(?:hat|mit) (.+) => Hat es {\1}?
  (?:(?:es|er|sie) )?trägt (.+) => Trägt es {\1}?
  (?:(?:es|er|sie) )?(?:ist )?(<beings>) => Ist es ein \1?
  (?:(?:es|er|sie) )?(ist|kann|war|<verbs>)\b(.*) => \1 es\2?
  (?:nicht|sehr|eine?|aus|im|in) .+|.+ als .+|<adjectives> => Ist es \g<0>?
  .+ => Hat es {\g<0>}?

indefinite: |
  (?:k?ein\w*|viele?|zwei|drei|vier) .+ => \g<0>
  (\w+)e[rn] (<masculine>) => einen \1en \2
  <masculine> => einen \g<0>
  (?:\w+ )?<feminine> => eine \g<0>
  (?:\w+ )?<neuter> => ein \g<0>

# The last part of a compound counts too. `den` is for nouns that end in -n there, and `den-en` for -en.
nouns:
  der: Adler Aal Biber Dachs Delfin Delphin Dinosaurier Esel Fisch Flamingo Frosch Fuchs Gepard Gorilla Hahn Hai
    Hamster Hirsch Hund Igel Käfer Kater Koala Krebs Maulwurf Panda Papagei Pfau Pinguin Schmetterling Schwan Sittich
    Specht Storch Strauß Tiger Vogel Wal Wolf Wurm Apfel Kuchen Pfirsich Bagger Bus Hubschrauber Laster Roller Traktor
    Wagen Zug Ball Ballon Baum Becher Hammer Hut Löffel Roboter Schirm Schlüssel Schrank Schuh Stift Stuhl Teller Tisch
    König Ritter Zauberer Schneemann
  den: Affe Drache Falke Hase Löwe Rabe Schimpanse
  den-en: Bär Eisbär Braunbär Waschbär Teddybär Elefant Leopard Spatz Pirat Prinz Astronaut Polizist
  die: Ameise Amsel Biene Echse Ente Eule Fliege Gans Giraffe Hummel Katze Krabbe Kröte Kuh Libelle Maus Möwe Mücke
    Qualle Ratte Raupe Robbe Schlange Schnecke Spinne Taube Wespe Ziege Ananas Banane Beere Birne Gurke Karotte
    Kartoffel Kirsche Melone Möhre Orange Pflaume Tomate Traube Zitrone Pizza Bahn Feuerwehr Rakete Blume Bürste Flasche
    Gabel Gitarre Kanne Kerze Lampe Puppe Schere Tasse Trommel Uhr Fee Hexe Königin Prinzessin
  das: Eichhörnchen Huhn Kamel Känguru Kaninchen Krokodil Küken Lama Lamm Meerschweinchen Nashorn Einhorn Pferd
    Seepferdchen Pony Reh Schaf Schwein Tier Walross Zebra Brot Ei Eis Auto Boot Fahrrad Flugzeug Motorrad Schiff Bett
    Buch Haus Kissen Klavier Messer Sofa Telefon Gespenst Monster
