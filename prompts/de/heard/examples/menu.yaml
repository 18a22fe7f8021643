# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  game: |
    ich will {game} spielen
    lass uns {game} machen
    {game} bitte
    wir nehmen {game}
    ich hab Lust auf {game}
    heute mal {game}
    am liebsten {game}
    wie wär's mit {game}
    starte {game}
    mach {game} an
    können wir {game} spielen
    darf ich {game}
    sie möchte {game}
    er sagt {game}
    die Kleine wünscht sich {game}
    {game} weil das mein Lieblingsspiel ist
    ich hätte gern eine Runde {game}
    das mit dem {game}
    wieder {game} wie gestern
    {game} {game} {game}
    au ja {game}
    ich bin für {game}
    wir haben uns für {game} entschieden
    probieren wir {game} aus
    nicht {game} sondern {game}
    nicht {game} das andere
    bloß nicht {game}
    {game} ach nee lieber {game}
    {game} hatten wir schon jetzt {game}
    {game} mit {number} Leuten
    wir sind {number} und wollen {game}
    {game} für {number} Spieler
    {game} mit dem {sheet}
    ich will {game} und zwar den {sheet}
    {game} mit {deck}
    {game} aber mit den {deck} bitte
    {game} gegen dich
    {game} ganz alleine
    ein kleines {game}
    ich mag {game} so gern
    natürlich {game}
    öffne das Spiel {game}
  game game=what-am-i: |
    das mit den Fragen
    das Fragespiel
    wo man Fragen stellt
    das mit ja und nein
    das mit den Figuren
    wo man sich was ausdenkt
    das mit dem Geheimnis
    wo du rausfinden musst wer ich bin
    ich will deine Figur herausfinden
    das mit den Fenstern die zugehen
    das Rätselspiel
    ich will rätseln
    das Quiz
    das Detektivspiel
    das wie Wer ist es
    das mit dem Zauberer und dem Drachen
    das mit dem Pinguin
    sie will das wo man fragt
    er möchte das mit den geheimen Figuren
    ich denk mir eine Figur aus
    du sollst mich ausfragen
    wo man draufkommen muss
    das mit den {deck}
    ich will Sachen erraten
    lass uns Fragen stellen
  game game=color-it: |
    das mit den Stiften
    das mit den Buntstiften
    das mit den Würfeln
    das Würfelspiel
    ich will würfeln
    das bunte Spiel
    das mit den Farben
    wo man was bunt macht
    das mit dem Bild
    ich will ein Bild machen
    ich will das {sheet} machen
    ich möchte den {sheet} bunt machen
    das mit dem {sheet}
    sie will die {sheet}
    er möchte das mit den Wachsmalern
    das Ausmalbild
    wo man Felder anmalt
    ich will zeichnen
    das Kritzelspiel
    was mit Pinsel und Farbe
    wo die Farben weg sind
    das mit dem Riesen der niest
    das mit dem Papier
    Kunst machen
    das mit den Farbwürfeln
  about-games: |
    welche Spiele gibt es
    was kann man hier spielen
    was hast du für Spiele
    was hast du im Angebot
    was steht zur Auswahl
    zähl mal die Spiele auf
    was gibt's denn so
    welche Spiele kennst du
    was können wir spielen
    wie viele Spiele hast du
    gibt es noch andere Spiele
    sind das alle Spiele
    erzähl mir von den Spielen
    stell die Spiele vor
    was sind das für Spiele
    ich kenne die Spiele nicht
    was ist der Unterschied zwischen den Spielen
    wie heißen die Spiele
    sie will wissen was es gibt
    er fragt welche Spiele du hast
    was hab ich für Möglichkeiten
    lies die Spieleliste vor
    was kannst du alles spielen
    hast du was für Vierjährige
    welches Spiel ist für Kinder
    erklär mir beide Spiele
    gib mir einen Überblick
    was gibt es sonst noch
    hast du auch Memory
    kannst du Schach
  about-game: |
    was ist denn {game}
    wie geht {game} eigentlich
    wie funktioniert {game}
    erklär mal {game}
    worum geht es bei {game}
    was macht man bei {game}
    erzähl mir was über {game}
    {game} kenne ich nicht
    {game} was ist das
    wie sind die Regeln von {game}
    ist {game} schwer
    wie lange dauert {game}
    was braucht man für {game}
    sie fragt was {game} ist
    beschreib mir {game}
    was bedeutet {game}
    wie gewinnt man bei {game}
    ab welchem Alter ist {game}
    was muss ich bei {game} tun
    von {game} hab ich noch nie gehört
  usual: |
    ganz normal
    das normale bitte
    so wie immer
    das übliche
    wie sonst auch
    das Standardspiel
    das große Spiel
    das ganze Spiel
    die volle Version
    das richtige Spiel
    klassisch
    mit allen zwölf
    das für Große
    das lange
    das gewohnte
    sie will das normale
    er möchte das große
    nicht das kleine das normale
    die reguläre Runde
    das komplette
  little: |
    das kleine bitte
    ein kleines Spiel
    ein kurzes
    nur eine schnelle Runde
    das Minispiel
    das für Kleine
    das Babyspiel
    mit weniger Figuren
    die Kurzversion
    was Kurzes wir haben wenig Zeit
    das einfache
    ein ganz klitzekleines
    sie will das kleine
    er ist erst drei also das kleine
    nicht das große das kleine
    die abgespeckte Variante
    das kürzere
    eins für Anfänger
    lieber klein
    das winzige
  more-people: |
    mit mehr Leuten bitte
    wir sind mehrere
    wir sind ein paar mehr
    die ganze Familie spielt mit
    meine Freunde wollen mitmachen
    es spielen noch andere mit
    wir wollen alle mitspielen
    Mehrspieler
    in der Gruppe
    ich bin nicht allein hier
    wir haben Besuch der mitspielt
    da kommt noch jemand dazu
    mit meinen Geschwistern
    die Kinder wollen zusammen spielen
    wir spielen gegeneinander
    kann noch wer mitmachen
    mit ganz vielen
    das für mehrere Personen
    füg noch Spieler hinzu
    wir sind eine ganze Runde
    mit allen hier
    sie will mit den anderen spielen
    eins mit mehr Mitspielern
    wir spielen zu mehreren
    dürfen die anderen auch
  people: |
    wir sind {number}
    wir sind {number} Leute
    {number} Spieler
    {number} Personen bitte
    es spielen {number} mit
    insgesamt {number}
    mit mir sind wir {number}
    {number} Kinder
    wir sind heute {number} Mitspieler
    für {number} bitte
    ein Spiel für {number}
    {number} von uns
    hier sitzen {number}
    wir wären {number}
    zusammen {number} Menschen
    {number} wollen spielen
    alle {number}
    wir {number}
    ich zähle {number}
    {number} mit Oma zusammen
    stell auf {number} Spieler
    wir sind {number} nein {number}
    nur {number} Leute
    {number} Teilnehmer
    sie sagt wir sind {number}
    am Tisch sind {number}
    ich glaub wir sind {number} Stück
    {number} machen mit
    mich eingerechnet {number}
    unsere Familie hat {number} Leute
  people number=2: |
    ich und meine Schwester
    mein Bruder und ich
    ich und Mama
    Papa spielt mit mir
    wir sind zu zweit
    nur wir zwei
    meine Frau und ich
    mein Mann spielt mit
    ich mit meiner Tochter
    mein Sohn und ich
    ich gegen Opa
    Oma und ich
    mit meiner Freundin
    die Zwillinge
    ich und mein Kumpel
  people number=3: |
    wir sind zu dritt
    Mama Papa und ich
    ich und meine zwei Brüder
    ich mit Oma und Opa
    meine beiden Kinder und ich
    ich und zwei Freunde
    meine Eltern und ich
    ich meine Schwester und Papa
  with-you: |
    ich will mit dir spielen
    gegen dich natürlich
    du sollst mitspielen
    spiel du mit
    nur du und ich
    ich gegen den Computer
    ich gegen dich
    mit dem Roboter
    gegen die Maschine
    sie will mit dir
    er möchte gegen dich antreten
    ich fordere dich heraus
    du bist mein Gegner
    ich will dich besiegen
    mach du mit
    du darfst mitmachen
    wir zwei du und ich
    mit dir zusammen
    spielst du mit mir
    nicht allein mit dir
    mit dir weil du lustig bist
    sei mein Mitspieler
    ein Duell mit dir
    na mit dir doch
    ich hätte dich gern dabei
  alone: |
    ganz alleine
    ich spiel allein
    ich will alleine
    nur ich selbst
    ohne dich
    du sollst nicht mitspielen
    ohne Gegner
    solo
    Einzelspieler
    für mich allein
    ich mach das selber
    ich kann das schon alleine
    sie spielt allein
    er will es alleine machen
    keiner sonst
    niemand spielt mit
    du guckst nur zu
    nicht mit dir allein
    ohne Computer
    ich bin die Einzige
    bloß ich
    lieber für mich
    im Alleingang
    nur mein Bild
    ich brauch keinen Mitspieler
  guesser guesser=people: |
    ich will raten
    ich rate
    lass mich raten
    ich ich ich
    ich bitte
    ich möchte die Fragen stellen
    ich frage und du antwortest
    du denkst dir was aus
    du suchst aus und ich rate
    ich finde deine Figur
    sie will raten
    er möchte fragen
    meine Tochter rät
    das Kind soll raten
    wir raten und du versteckst
    nur ich rate
    ich bin der Detektiv
    nicht du ich
    das mach ich
    ich übernehme das Raten
    ich will's rausfinden
    du hast das Geheimnis
    ich kann gut raten
    darf ich raten
    ich selber
  guesser guesser=computer: |
    du sollst raten
    du rätst
    rate du
    du du du
    du bitte
    du stellst die Fragen
    du fragst und ich antworte
    ich denk mir was aus
    ich such aus und du rätst
    finde meine Figur
    der Computer soll raten
    sie will dass du rätst
    er sagt du sollst fragen
    errate meins
    nur du rätst
    du bist der Detektiv
    nicht ich du
    das machst du
    übernimm du das Raten
    du musst es rausfinden
    ich hab das Geheimnis
    frag mich aus
    mal sehen ob du draufkommst
    ich will nur antworten
    der Roboter rät
  guesser guesser=both: |
    wir beide raten
    alle beide
    beide bitte
    du und ich
    ich und du
    immer abwechselnd
    wir wechseln uns ab
    jeder rät
    jeder mal
    erst ich dann du
    mal du mal ich
    wir raten um die Wette
    gegenseitig
    wir zwei
    zusammen
    jeder sucht sich eine aus
    sie will dass beide raten
    er sagt alle zwei
    ich rate deins und du meins
    im Wechsel
    hin und her
    wir alle
    du auch und ich auch
    beide Seiten
    gemeinsam raten
  name: |
    ich bin der {name}
    ich will {name} sein
    ich möchte der {name} sein
    nenn mich {name}
    {name} bitte
    ich nehm den {name}
    sie ist der {name}
    er will {name} heißen
    sie möchte {name}
    darf ich {name} sein
    {name} weil der so süß ist
    der {name} ist mein Lieblingstier
    ich heiße {name}
    für mich {name}
    gib mir den {name}
    heute bin ich {name}
    {name} nein lieber {name}
    nicht {name} sondern {name}
    das war der {name}
    {name} fängt an
    der {name} ist am jüngsten
    ich wähle {name}
    trag mich als {name} ein
    ich bleib beim {name}
    {name} wie letztes Mal
  picture: |
    ich will das {sheet}
    den {sheet} bitte
    die {sheet}
    ich möchte die {sheet} anmalen
    lass uns das {sheet} machen
    das Bild mit dem {sheet}
    das mit den {sheet}
    wir nehmen den {sheet}
    sie will den {sheet}
    er hätte gern das {sheet}
    sie zeigt auf die {sheet}
    {sheet} weil das so schön ist
    ich liebe {sheet}
    heute mal {sheet}
    wieder das {sheet}
    wie wär's mit dem {sheet}
    darf ich die {sheet}
    gib mir das Blatt mit {sheet}
    {sheet} nein lieber {sheet}
    nicht das {sheet} sondern die {sheet}
    nicht den {sheet}
    {sheet} hatten wir schon jetzt {sheet}
    das leichte {sheet}
    ein kurzes {sheet}
    das schwere {sheet}
    ich entscheide mich für {sheet}
    {sheet} ausmalen
    wir haben das {sheet} ausgedruckt
    am liebsten {sheet}
    {sheet} für Mama
    au ja {sheet}
    die Vorlage {sheet}
    ich mag den {sheet} bunt machen
    das Motiv {sheet}
    {sheet} klingt gut
  picture variant=2: |
    ein kniffliges bitte
    das knifflige
    ein schweres Bild
    was Schwieriges
    eins für Große
    das für Profis
    ich will ein ganz schweres
    eine Herausforderung
    nicht so ein leichtes
    kein Babybild
    das schwerste
    was Anspruchsvolles
    ein kompliziertes
    sie will ein kniffliges
    er traut sich ein schweres zu
    für Fortgeschrittene
    die schwierige Variante
    was zum Knobeln
    eins mit mehr Regeln
    ruhig was Härteres
  name name=Tiger: |
    der mit den Streifen
    die große gestreifte Katze
    die Raubkatze die brüllt
  name name=Panda: |
    der schwarz-weiße Bär
    der Bambus frisst
    der Bär aus China
  name name=Dolphin: |
    der im Meer schwimmt
    der aus dem Wasser springt
    der wie Flipper
  picture sheet=house: |
    das wo man drin wohnt
    das mit Dach und Tür
    das mit dem Schornstein
  picture sheet=balloons: |
    die in den Himmel fliegen
    die man aufpustet
    die runden mit dem Korb dran
  picture sheet=rainbow: |
    der bunte Bogen am Himmel
    was nach dem Regen kommt
    das mit Sonne und Regen
  picture sheet=flowers: |
    die im Garten wachsen
    das mit den Blüten
    die so gut duften

other:
  other: |
    im Zoo haben wir einen {name} gesehen
    mein {name} liegt im Bett
    wo ist dein Kuschel {name}
    der {name} ist vom Aussterben bedroht
    Oma hat mir einen {name} geschenkt
    auf deinem Pulli ist ein {name}
    im Fernsehen kam was über {name}
    der {name} frisst den ganzen Tag
    heb den {name} vom Boden auf
    Lea geht als {name} zum Fasching
    die {sheet} brauchen Wasser
    wir müssen das {sheet} putzen
    guck mal draußen ist ein {sheet}
    die Nachbarn verkaufen ihr {sheet}
    kauf noch {sheet} für die Party
    gestern sind die {sheet} geplatzt
    Papa hat Mama {sheet} mitgebracht
    im Kindergarten hängt ein {sheet}
    komm ins {sheet} es regnet
    die {sheet} sind verwelkt
    gestern haben wir bei Oma {game} gespielt
    Tim kann nicht gut {game}
    räum die Sachen vom {game} weg
    in der Schule mussten wir {game}
    nach dem {game} gehst du baden
    willst du {game} Schatz
    sag {game} wenn du das möchtest
    magst du lieber {game} oder {game} Süße
    hör auf an der Wand zu {game}
    möchtest du das {sheet} Mäuschen
    willst du der {name} sein Spatz
    welches Spiel willst du denn Liebling
    sag ihm welches Bild du magst
    wer soll raten was meinst du Schatz
    willst du alleine spielen Maus
    die {deck} müssen gefüttert werden
    auf dem Bauernhof gibt es viele {deck}
    räum deine {deck} in die Kiste
    es ist schon {number} Uhr
    ich brauche {number} Eier
    noch {number} Minuten dann essen wir
    sie wird im Mai {number}
    zum Essen kommen {number} Gäste
    einen Tisch im Restaurant für {number} reservieren
    das kostet {number} Euro
    vor mir standen {number} Leute an der Kasse
    noch {number} Mal schlafen
    die Kleine schläft schon
    dein kleiner Bruder weint
    nur ein kleines Stück Kuchen
    ich nehm einen kleinen Kaffee
    du bist noch zu klein dafür
    der übliche Stau auf der Autobahn
    das ist doch nicht normal
    er kommt wie immer zu spät
    normalerweise essen wir um sechs
    ihr geht jetzt beide ins Bett
    halt es mit beiden Händen fest
    beide Autos sind kaputt
    wir beide müssen noch einkaufen
    rate mal wen ich getroffen habe
    dreimal darfst du raten wer angerufen hat
    ich würde dir raten zum Arzt zu gehen
    wir zahlen das in Raten
    lass deine Schwester mal allein
    du gehst nicht allein über die Straße
    Opa wohnt ganz allein
    sie kann sich schon alleine anziehen
    die Tür geht von alleine zu
    da waren so viele Leute
    was sollen die Leute denken
    immer mehr Menschen ziehen in die Stadt
    mit dir hab ich noch ein Hühnchen zu rupfen
    ich fahr morgen mit dir zum Zahnarzt
    das ist eine knifflige Lage bei der Arbeit
    häng das Bild gerade
    das Spiel endete unentschieden
    meine Schwester hat angerufen
    Mama und Papa gehen heute aus
    die große Pfanne ist im Schrank
