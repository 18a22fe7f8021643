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
    ich will {game} weil {game} hatten wir gestern schon
    wir nehmen {game} wir sind zu dritt
    mir wäre heute nach {game}
    sie redet seit dem Frühstück von {game}
    er hat sich {game} gewünscht
    könnten wir vielleicht {game} ausprobieren
    {game} würde mich reizen
    ich hätte nichts gegen eine Runde {game}
    die Mehrheit ist für {game}
    wir haben uns auf {game} geeinigt
    {game} weil da gewinn ich immer
    ich hab ihr {game} versprochen
    dann versuchen wir unser Glück mit {game}
    {game} klingt doch nett
    nicht das {game} das andere
    bloß nicht schon wieder {game}
    {game} hatten wir gerade erst lieber {game}
    {game} ach nein warte doch {game}
    alles außer {game}
    {game} mag er nicht so
    {game} für {number} Leute wenn's geht
    wir sind {number} und hätten gern {game}
    {game} und zwar mit den {deck}
    sie möchte {game} am liebsten die {sheet}
    einmal {game} mit {deck} für {number}
    zum Aufwärmen erst mal {game}
    ich tendiere zu {game}
    darf ich bitte bitte {game}
    {game} das kenn ich von Oma
    es läuft wohl auf {game} hinaus
    bau schon mal {game} auf
    wie gestern {game}
    meine Enkelin ruft {game}
    was hältst du von {game}
    bei dem Regen passt {game}
    {game} natürlich was sonst
    ich wär für {game} zu haben
    tann ich {game} pielen
    Zeit für eine Partie {game}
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
    das wo man um die Ecke denken muss
    ich will Detektiv sein
    sie möchte dich ausfragen
    das wo die Fensterchen zugehen
    wo einer nach dem anderen rausfliegt
    das mit dem Ausschlussverfahren
    mir ist nach Rätseln
    er will das Quiz
    wo du fragst ob ich fliegen kann
    das wo ich was Geheimes bin
    so wie Wer ist es
    das mit dem Zettel auf der Stirn
    ich will dir Löcher in den Bauch fragen
    was zum Kombinieren
    wo man nix verraten darf
    das mit den zwölf Gestalten
    lieber knobeln als kritzeln
    wo man den anderen enttarnt
    das wo ich gestern der Drache war
    ich versteck mich und du kriegst mich raus
    das ohne Stifte nur mit Reden
    Frage und Antwort wäre schön
    wo man drauf kommen muss
    das mit hat er einen Hut
    sie will wieder dein Geheimnis knacken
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
    die Wachsmaler liegen schon bereit
    sie hat ihre Filzer schon geholt
    ich will ein Bild für Oma machen
    was Kreatives bitte
    das wo es so klappert
    er will kritzeln
    wo die Felder voll werden
    mir ist nach Pinseln
    das mit dem ausgedruckten Blatt
    wir haben die Vorlage hier liegen
    wo alles schön bunt wird
    das mit Zahlen und Farbwürfeln
    ich will Künstler sein
    lieber was mit Würfelglück
    wo der Stern kommen kann
    das wie ein Malbuch
    ich hab neue Stifte die will ich nehmen
    sie will wieder die {sheet} bunt machen
    das wo das {sheet} vorkommt
    ich will das {sheet} vollmachen
    was zum Zeichnen
    wo man Kästchen füllt
    das mit Papier
    keine Fragen lieber Farben
    er möchte knobeln mit den Würfeln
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
    was hast du denn so im Angebot
    worin unterscheiden sich die zwei Spiele
    womit kann man sich hier die Zeit vertreiben
    was hast du auf Lager
    wir sind zum ersten Mal hier was gibt's
    sie will wissen was du alles hast
    stell mir dein Sortiment vor
    was steht auf dem Programm
    zwischen was kann ich wählen
    welches eignet sich für Vierjährige
    was ist in deiner Spielekiste
    ich kenne keins von beiden
    was hast du zu bieten
    was käme denn in Betracht
    wie heißen die Spiele gleich
    was kannsu alles spielen
    hast du was für Blinde
    was umfasst dein Repertoire
    erzähl erst mal was es gibt
    bevor ich wähle was sind das für welche
    er fragt nach den Spielen
    gibt's auch Memory oder nur die
    was hast du Schönes dabei
    die Namen sagen mir alle nichts
    beschreib beide kurz
    was wäre die Alternative
    was haben wir denn da zur Wahl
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
    {game} sagt mir nichts was macht man da
    was verbirgt sich hinter {game}
    was muss ich mir unter {game} vorstellen
    von {game} hab ich nie gehört
    sie fragt was {game} sein soll
    ist {game} schon was für Dreijährige
    braucht man für {game} Material
    kann man {game} ohne Sehen spielen
    was hat es mit {game} auf sich
    bevor ich wähle wie läuft {game} ab
    hä was is {game}
    {game} klingt lustig was passiert da
    umreiß mal kurz {game}
    war {game} das mit den Würfeln
    ich wüsste gern mehr zu {game}
    hilf mir was war {game} gleich
    er kennt {game} noch nicht erklär's ihm
  usual@deck: |
    das mit den {deck}
    {deck} glaube ich
    heute bitte die {deck}
    wir wollen {deck}
    können wir die {deck} haben
    nimm unsere {deck}
    die Karten mit {deck}
    ich nehme {deck}
    wie wäre es diesmal mit {deck}
    {deck} wäre schön
    gib mir die {deck}
    ich wähle {deck}
    lieber {deck}
    nicht {deck} sondern {deck}
    wieder meine {deck}
  usual: |
    ganz normal
    das normale bitte
    so wie immer
    das übliche
    wie sonst auch
    das Standardspiel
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
    ganz normal wie sonst auch
    wie gehabt
    keine Extrawurst
    die klassische Fassung
    das volle Programm
    wir haben Zeit also das lange
    sie ist schon groß das richtige
    alles beim Alten lassen
    mit allem Drum und Dran
    die reguläre Ausgabe
    nicht das für Babys
    so wie wir es gewohnt sind
    ungekürzt bitte
    er schafft schon das große
    wenn schon denn schon das komplette
    das Original
    das altbewährte
    stinknormal
    keine halben Sachen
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
    wir haben nur zehn Minuten
    sie ist erst drei also das einfache
    die abgespeckte Fassung
    zum Reinschnuppern was Kurzes
    gleich gibt's Essen also nicht so lang
    das klitzekleine
    für den Anfang lieber wenige
    seine Geduld reicht nur fürs kurze
    was für zwischendurch
    die Einsteigerrunde
    das für Zwerge
    halbe Portion
    lieber überschaubar
    das große ist ihr noch zu viel
    nur ein Ründchen vorm Schlafen
    die Kinderausgabe
    was schnell vorbei ist
    das kompakte
    die Sparversion
    das Kleinkindspiel reicht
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
    da kommen noch ein paar dazu
    wir haben Besuch der mitmachen will
    hier sitzt eine ganze Bande
    die Geschwister wollen auch
    ist noch Platz für weitere
    kann noch jemand einsteigen
    wir haben Kindergeburtstag
    ich bin nicht der Einzige hier
    die Enkel sind alle da
    wir sind eine größere Runde
    die anderen sollen nicht nur zugucken
    volles Haus heute
    geht das auch zu mehreren
    meine Cousins sind da die wollen auch
    wir spielen untereinander
    reihum mit allen am Tisch
    trag noch Mitspieler ein
    die halbe Kita ist hier
    es haben sich noch welche angemeldet
    wir sind ein ganzer Haufen
    alle meine Freunde dürfen mit
    mit echten Menschen
    da drängeln noch welche
    die Verwandtschaft macht mit
    sie will dass wir alle mitmachen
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
    wenn ich richtig zähle {number}
    alles in allem {number} Köpfe
    hier sitzen {number} am Tisch
    mit Oma wären wir {number}
    {number} Mann hoch
    deck für {number}
    einer ist abgesprungen also {number}
    wir kommen auf {number}
    {number} Nasen
    rechne mal mit {number}
    {number} das Baby zählt nicht
    sie hat {number} gezählt
    erst waren wir {number} jetzt {number}
    {number} wenn Papa auch mitmacht
    eine Runde von {number}
    groß und klein zusammen {number}
    stell es auf {number} ein
    wir wären dann {number} Stück
    heute ausnahmsweise {number}
    {number} ohne dich gerechnet
    lass mich zählen {number}
    wir brauchen {number} Plätze
    {number} Erwachsene
    summa summarum {number}
    ich glaub {number} sind wir
    {number} nein Quatsch {number} Leute
    es haben sich {number} gemeldet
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
    nur meine Enkelin und ich
    ich tret gegen meinen Mann an
    die Zwillinge gegeneinander
    Vater gegen Sohn
    ein Kind und ein Erwachsener
    meine Betreuerin macht mit
    ich und Opa weil Mama kocht
    wir sind ein Pärchen
    mein Kumpel ist da wir beide
    sie will gegen mich spielen
    ein Duell mit meiner Nachbarin
    bloß Mami und ich
    außer mir noch einer
    wir sitzen zu zweit hier
    er und seine Patentante
  people number=3: |
    wir sind zu dritt
    Mama Papa und ich
    ich und meine zwei Brüder
    ich mit Oma und Opa
    meine beiden Kinder und ich
    ich und zwei Freunde
    meine Eltern und ich
    ich meine Schwester und Papa
    Mama und Papa und ich
    wir sitzen hier zu dritt
    zwei Kinder und ein Erwachsener
    außer mir noch zwei
    wir sind ein Trio
    die Zwillinge und ich
    Vater Mutter Kind
    ich und Lena und Tante Ute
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
    mit dir weil du mein Freund bist
    sonst ist keiner da also du
    leistest du mir Gesellschaft
    sie möchte dich besiegen
    er will gegen dich antreten
    mal sehen ob ich dich schlage
    hättest du Lust mitzumachen
    Mensch gegen Technik
    ich nehm's mit dir auf
    Mama hat keine Zeit mach du mit
    wir zwei beide du und ich
    ich brauch dich als Mitspieler
    trau dich gegen mich
    mit dir macht's mehr Spaß
    übernimm du den Gegenpart
    ich würde mich gern mit dir messen
    na mit dir du Dummi
    gegen die KI
    ich guck nur zu sie spielt mit dir
    sei mein Spielpartner
    dich mach ich platt
    allein ist doof spiel mit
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
    diesmal ohne Gegner nur für mich
    du darfst zugucken
    ich möchte in Ruhe für mich üben
    sie mag keinen Wettkampf
    er macht das ganz für sich
    halt du dich raus
    leine machen
    du setzt diesmal aus
    auf eigene Faust
    keiner darf mitmachen
    nimm's nicht persönlich aber ohne dich
    ohne Konkurrenz
    nur meine Wenigkeit
    ich bin mir selbst genug
    dann kann keiner gegen mich gewinnen nur ich
    du sagst nur an
    sie soll ungestört malen
    als Solist
    bloß ich sonst niemand
    gegen niemanden
    ein Blatt reicht nur meins
    du hast heute frei
    ich will das selber ohne wen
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
    ich ich ich darf raten
    denk du dir was aus und der Kleine rät
    das Raten übernehme ich
    sie möchte dich ausfragen und raten
    ich will deins rauskriegen
    versteck du dich ich such
    überlass mir die Fragerei
    ich spiel den Detektiv
    wir knobeln du schweigst
    mein Sohn wäre gern der Ratende
    gib mir ein Rätsel auf
    ich komm dir schon auf die Schliche
    sie kann nichts geheim halten also rät sie
    mir liegt das Fragen mehr
    du brauchst nur zu antworten
    die Kinder wollen raten
    ich bin dran mit Rausfinden
    na ich natürlich
    ich würde gern mein Glück versuchen
    wähl du eine Figur ich finde sie
    ich will dich enttarnen
    lass uns die Fragen stellen
    selber raten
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
    du musst meins rauskriegen
    mal sehen ob du drauf kommst
    das Raten überlasse ich dir
    sie will sich verstecken und du suchst
    ich hab ein Geheimnis finde es
    frag du mich aus
    zeig mal deinen Spürsinn
    er kann noch nicht fragen mach du
    ich sag nur ja und nein
    ich geb dir ein Rätsel auf
    meins errätst du nie
    ich lehn mich zurück und antworte
    zerbrich du dir den Kopf
    der Computer soll knobeln
    lies meine Gedanken
    sie denkt sich was aus
    versuch mich zu enttarnen
    übernimm du die Fragerei
    na du natürlich
    mir liegt das Antworten mehr
    find raus wer ich bin
    du darfst mich löchern
    wir wählen und du tippst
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
    immer abwechselnd würde ich sagen
    gegenseitig wäre fair
    um die Wette
    jeder hat ein Geheimnis
    im Wechsel bitte
    sie will raten und du sollst auch
    wer zuerst drauf kommt
    Zug um Zug
    gleiches Recht für beide
    ich deins und du meins
    wir fragen uns gegenseitig aus
    sowohl als auch
    keiner soll nur zugucken
    machen wir ein Duell draus
    reihum
    alle zwei
    zusammen sonst is unfair
    er möchte beides
    wie beim richtigen Spiel jeder
    eine Frage du eine ich
    wir raten gleichzeitig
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
    ich bin der {name} roaaar
    {name} passt zu mir
    heute hört sie auf {name}
    er besteht auf {name}
    mein Kuscheltier ist ein {name} also der
    dann bin ich eben {name}
    ist {name} noch frei
    ich wäre gern mal ein {name}
    mit {name} kann ich mich anfreunden
    nicht {name} lieber {name}
    sie hat einen {name} auf dem Pulli also den
    ich geh als {name} ins Rennen
    darf ich bitte {name}
    {name} ist mein Lieblingstier
    für den Kleinen {name}
    {name} klingt sympathisch
    ich fühl mich heute wie ein {name}
    sag einfach {name} zu mir
    {name} ach nein doch {name}
    die Wahl fällt auf {name}
    er ruft ganz laut {name}
    ich Baby {name}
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
    ich will {sheet} für die Oma malen
    keine {sheet} heute wir machen das {sheet}
    gibt's auch den {sheet} dann den
    sie hat sich in den {sheet} verguckt
    er zeigt auf die {sheet}
    vor uns liegt das Blatt mit dem {sheet}
    wir haben die {sheet} ausgedruckt
    {sheet} weil das so schön bunt wird
    das {sheet} hatten wir noch nie
    mich würde der {sheet} reizen
    wie wäre es mit den {sheet}
    {sheet} passt zum Wetter
    die {sheet} wenn's recht ist
    als Motiv bitte {sheet}
    ich hätte eine Schwäche für {sheet}
    {sheet} nee doch lieber {sheet}
    nicht schon wieder {sheet} nimm {sheet}
    das {sheet} kommt an den Kühlschrank
    Papa kriegt die {sheet} zum Geburtstag
    darf ich wieder den {sheet}
    ich versuch mich am {sheet}
    sie wünscht sich {sheet}
    {sheet} ist sein Liebling
    leg mal die {sheet} auf
    wir sind uns einig {sheet}
    {sheet} klingt hübsch
    dann halt das {sheet}
    {sheet} {sheet} {sheet}
    zur Abwechslung die {sheet}
    ich liebäugle mit dem {sheet}
    das {sheet} so wie unseres
    hast du noch das mit {sheet}
    Mama mag {sheet} darum das
    fangen wir mit dem {sheet} an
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
    gern was Anspruchsvolleres
    die leichten kann sie schon alle
    eins mit ganz vielen Feldern
    darf ruhig verzwickt sein
    ich bin schon Vorschulkind ich kann das schwere
    was für Fortgeschrittene
    eine harte Nuss bitte
    er traut sich ans schwierige
    die kompliziertere Vorlage
    wo man tüfteln muss
    was Vertracktes
    das für Könner
    eins das länger dauert
    mit mehr Einzelheiten
    ich will gefordert werden
    hast du ein kniffligeres
    die Expertenfassung
    das superschwere
    das einfache ist mir zu simpel
  name name=Tiger: |
    der mit den Streifen
    die große gestreifte Katze
    die Raubkatze die brüllt
    der orange mit den Krallen
    wie Shir Khan
    der so gefährlich faucht
  name name=Panda: |
    der schwarz-weiße Bär
    der Bambus frisst
    der Bär aus China
    der mit den schwarzen Augenringen
    der dicke Kuschelbär
    der Kung Fu kann
  name name=Dolphin: |
    der im Meer schwimmt
    der aus dem Wasser springt
    der wie Flipper
    der mit der Flosse
    der schlaue Meeressäuger
    der so schnattert und taucht
  picture sheet=house: |
    das wo man drin wohnt
    das mit Dach und Tür
    das mit dem Schornstein
    das Gebäude mit den Fenstern
    wo die Familie daheim ist
    die Hütte mit der Klingel
  picture sheet=balloons: |
    die in den Himmel fliegen
    die man aufpustet
    die runden mit dem Korb dran
    die an der Schnur schweben
    die peng machen
    die vom Kindergeburtstag
  picture sheet=rainbow: |
    der bunte Bogen am Himmel
    was nach dem Regen kommt
    das mit Sonne und Regen
    wo der Goldtopf am Ende steht
    die Streifen zwischen den Wolken
    wo das Einhorn drüberrutscht
  picture sheet=flowers: |
    die im Garten wachsen
    das mit den Blüten
    die so gut duften
    den Strauß für die Vase
    wo die Bienen hinfliegen
    die Tulpen und Rosen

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
    die Schuhe kannst du schon alleine anziehen
    der Kleine braucht eine frische Windel
    Papa wann gehen wir wieder in den Zoo
    mein Bruder wird bald {number}
    um {number} kommt die Oma
    hast du die {sheet} gegossen
    das {sheet} nebenan wird verkauft
    beim Fest sind alle {sheet} geplatzt
    gestern war ein {sheet} überm Spielplatz
    Jule hat ihren {name} in der Kita vergessen
    der {name} muss in die Waschmaschine
    im Tierpark gibt es ein {name} Baby
    rate mal wen ich beim Bäcker getroffen hab
    ihr geht jetzt beide Zähne putzen
    nimm beide Hände für den Becher
    lass den Hund nicht allein im Garten
    Opa lebt jetzt allein
    da waren so viele Leute im Supermarkt
    einen Tisch für {number} Personen um sieben
    zur Hochzeit kommen mehr Leute als gedacht
    der Bus war wie üblich zu spät
    ist das normal dass die Heizung gluckert
    nur ein kleines Stück Kuchen Erika
    mein kleiner Zeh tut weh
    ich geh kurz in den Keller Schatz
    willst du {game} oder {game} Mäuschen
    sag ihm welches Spiel du magst
    welches Bild gefällt dir denn Spatz
    magst du der {name} sein Liebling
    Tante Anne hat uns {game} empfohlen weißt du noch
    räum erst die {deck} weg
    mit dir hab ich noch ein Hühnchen zu rupfen Max
    wir brauchen {number} Eier
    Bayern spielt heute gegen Bremen
    der Arzt hat mir zu Sport geraten
    wer von euch hat gekrümelt
    das ist eine knifflige Steuerfrage
    Mama kommst du mit mir aufs Klo
    häng das Bild gerade Dieter
    komm rein ins {sheet} es regnet
