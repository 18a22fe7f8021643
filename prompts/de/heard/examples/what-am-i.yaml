# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes@own-figure: |
    das kann ich nicht abstreiten
    ich kann es nicht leugnen
    wie sollte er nicht
    ohne {asked} wäre er nicht er
    ja meins kann {asked}
    ja es kann {asked}
    ja der hat einen {asked}
    ja sie hat {asked}
    es hat {asked}
    meins ist {asked}
    meine Figur kann {asked}
    {asked} kann es
    {asked} hat er ja
    ja {asked}
    klar kann der {asked}
    natürlich hat sie {asked}
    und wie der {asked} kann
    der kann super {asked}
    sie kann ganz toll {asked}
    ganz viele {asked}
    einen riesigen {asked}
    ja sogar zwei
    ja einen ganz großen
    ja ganz hoch
    ja ganz schnell
    ja die ganze Zeit
    ja jeden Tag
    das kann er
    das tut sie
    hat er
    ist es wirklich
    kann es wohl
    das macht er gern
    ja es ist ja ein {figure}
    ja weil es ein {figure} ist
    ja weil {figure} {asked} können
    {figure} haben doch {asked}
    alle {figure} können das
    ein {figure} hat immer {asked}
    ja so wie ein Vogel
    ja weil er Flügel hat
    ja auf dem Kopf
    ja hinten dran
    ja aber nur kleine
    ja aber nicht so gut
    ja aber ich verrat nicht was es ist
    ja sonst würde es ja runterfallen
    ja das sieht man auf dem Bild
    ja ich kann {asked}
    ich hab {asked}
    ich bin {asked}
    sie sagt ihres kann {asked}
    er sagt seiner hat {asked}
    ihre Figur ist {asked}
    sie nickt es hat {asked}
    das trifft zu
    trifft auf meine Figur zu
    bei meinem schon
    meins schon
    soweit ich weiß ja
    im Prinzip ja
    meistens schon
    nein warte es kann doch {asked}
    doch es hat {asked}
    dafür ist es bekannt
    das ist seine Spezialität
    total {asked}
    sehr {asked} sogar
    ziemlich {asked}
    jede Menge davon
    ja woher weißt du das
    oh oh ja hat es
    leider ja jetzt hast du's gleich
    logisch ist der {asked}
    er trägt einen {asked}
    ja es lebt im {asked}
    ja so einen spitzen
    ja einen Zylinder hat er auf
    mhm hat er
    nicht besonders elegant aber ja
    sonst käme es ja nicht vom Fleck
    dafür ist es doch berühmt
    ohne {asked} wäre es kein {figure}
    das weiß doch jedes Kind dass der {asked} kann
    und zwar ganz hoch bis zu den Wolken
    sogar ziemlich gut
    sogar mehrere
    vier Stück sogar
    einen riesengroßen
    den ganzen Tag macht es nichts anderes
    er zeigt auf den {asked} und nickt
    laut meiner Tochter hat es {asked}
    wir haben nachgeguckt {asked} ist dran
    auf dem Bild sieht man {asked}
    {asked} gehört bei dem dazu
    {asked} ist seine Spezialität
    mit {asked}
    ja weil der hat doch Flügel
    klar ist ja ein {figure}
    ein {figure} kann das natürlich
    hat doch jeder {figure}
    wenn es will schon
    im Märchen jedenfalls schon
    zwar nur kleine aber ja
    nicht lange aber es kann
    besser als ich
    schneller als Papa
    und was für einen
    jede Menge {asked}
    das hab ich im Zoo gesehen dass der das kann
    gute Frage ja tut es
    jetzt wird's eng für mich ja
    Mist ja hat sie
    da bist du auf der richtigen Spur
    leider ja das verrät viel
    soweit ich weiß hat es {asked}
    ich geh davon aus dass es {asked} kann
    das kann man wohl {asked} nennen
    {asked} trifft zu
    was {asked} angeht ja
    nein warte doch es hat {asked}
    tann es
    hat se
    is es
    kanner
    trägt er immer
    den setzt er nie ab
    sitzt oben auf dem Kopf
    es hebt ab
    mit dem Propeller geht das
    so ganz weiche
    ja und Feuer spucken auch
    ja aber mehr sag ich nich
    sie flattert mit den Armen also ja
    er macht es gerade vor ja
    unserer hat {asked}
    unsere Figur ist durchaus {asked}
    dazu ist es gebaut
    von Natur aus
    {asked} ist vorhanden
    kaum zu übersehen
    ganz doll {asked}
    wie soll es denn sonst gehen klar
    so ein bunten hat der
    das zählt als {asked}
  no@own-figure: |
    weder das eine noch das andere
    weder {asked} noch sonst was
    nein meins kann nicht {asked}
    nein es kann nicht {asked}
    nein der hat keinen {asked}
    nein sie hat keine {asked}
    es hat kein {asked}
    meins ist nicht {asked}
    meine Figur kann gar nicht {asked}
    {asked} kann es nicht
    {asked} hat er nicht
    nein kein {asked}
    der kann doch nicht {asked}
    natürlich hat sie keine {asked}
    wie soll der denn {asked}
    überhaupt keine {asked}
    ohne {asked}
    nix {asked}
    keinen einzigen
    nein gar keine
    das kann er nicht
    das tut sie nie
    hat er nicht
    ist es nicht
    kann es leider nicht
    so was macht der nicht
    so was hat meins nicht
    nein es ist ja ein {figure}
    nein weil es ein {figure} ist
    nein weil {figure} nicht {asked} können
    {figure} haben doch keine {asked}
    kein {figure} kann das
    ein {figure} hat nie {asked}
    nein dafür ist er zu schwer
    nein weil es keine Flügel hat
    nein aber es kann schwimmen
    nein aber er hat einen Schwanz
    nein es kann nur laufen
    nein der würde ja runterfallen
    nein das ist doch kein Tier
    nein ganz im Gegenteil
    haha nein das wäre ja lustig
    nein ich kann nicht {asked}
    ich hab keine {asked}
    ich bin nicht {asked}
    sie sagt ihres kann nicht {asked}
    er sagt seiner hat keinen {asked}
    ihre Figur ist nicht {asked}
    er schüttelt den Kopf keine {asked}
    das trifft nicht zu
    trifft auf meine Figur nicht zu
    bei meinem nicht
    meins nicht
    nicht dass ich wüsste
    soweit ich weiß nein
    normalerweise nicht
    ja warte es kann doch nicht {asked}
    ach nee es hat keine {asked}
    kein bisschen {asked}
    alles andere als {asked}
    weit und breit kein {asked}
    das geht doch gar nicht
    das braucht es nicht
    das hat er noch nie gemacht
    da liegst du falsch
    auf dem Bild sehe ich keinen {asked}
    {asked} nein
    von wegen {asked}
    er trägt keinen {asked}
    nein es lebt nicht im {asked}
    nee du bist auf dem Holzweg
    dem fehlen die {asked}
    nö ätsch
    nein ganz kalt
    nee das hat doch gar keine Flügel
    ohne Hut
    bleibt am Boden
    leider nein
    dafür ist es viel zu schwer
    das würde doch runterplumpsen
    womit denn bitte
    wie soll das denn gehen
    höchstens im Traum
    nur wenn man es wirft
    hast du schon mal einen {figure} mit {asked} gesehen
    ein {figure} kann doch nicht {asked}
    das sähe lustig aus aber nein
    hihi nein das wär ja komisch
    von {asked} keine Spur
    mit {asked} hat es nichts zu tun
    {asked} fehlt ihm
    {asked} wäre zu viel verlangt
    {asked} hat es nie gelernt
    braucht es nicht
    wozu sollte es {asked} haben
    er sucht den {asked} und findet keinen
    laut meinem Sohn kein {asked}
    wir haben nachgeguckt da ist nichts
    auf dem Bild sieht man keinen
    nix auf dem Kopf
    nur Haare
    der ist oben ohne
    es steht bloß rum
    das liegt einfach nur da
    es läuft lieber
    der geht zu Fuß
    nein das schwimmt nur
    es hat Räder stattdessen
    nee is doch ein {figure}
    ist ja nur ein Gegenstand
    das lebt doch gar nicht
    kein einziges
    null Stück
    da bist du auf dem Holzweg
    falsche Fährte
    die mit {asked} kannst du streichen
    {asked} scheidet aus
    was {asked} angeht nein
    soweit ich weiß ohne {asked}
    {asked} würde ich das nicht nennen
    ja äh nein doch kein {asked}
    tann es nich
    hat se nich
    isses nich
    kanner nich
    trägt er nie
    hätte er wohl gern
    das wünscht es sich vielleicht
    eher das Gegenteil von {asked}
    unserer hat keinen
    unsere Figur ist keineswegs {asked}
    dazu ist es nicht gebaut
    sie lacht sich kaputt also nein
    nein aber was anderes Tolles
    nein und mehr verrat ich nich
    noch nie gehabt
    nicht mal ein bisschen {asked}
    das zählt nicht als {asked}
    es kommt nicht vom Boden weg
    damit kann ich nicht dienen
  unsure@own-figure: |
    ich weiß nicht ob es {asked} kann
    keine Ahnung ob der {asked} hat
    bin nicht sicher ob meins {asked} ist
    vielleicht kann es {asked}
    vielleicht hat sie {asked}
    manchmal ist es {asked}
    manche können {asked} manche nicht
    nur so ein bisschen {asked}
    so was Ähnliches wie {asked}
    zählt das als {asked}
    kommt drauf an was du mit {asked} meinst
    das sieht man auf dem Bild nicht
    das kann ich nicht erkennen
    das weiß ich bei meinem nicht
    sie weiß nicht ob ihres {asked} kann
    er ist unsicher wegen {asked}
    halb und halb
    ab und zu
    das ist ein Grenzfall
    darüber kann man streiten
    hat es {asked} hm schwer zu sagen
    frag lieber was anderes
    nächste Frage bitte
    die Frage passt nicht richtig
    ich hab noch nie eins in echt gesehen
    zählt eine Krone als {asked}
    gilt Hüpfen auch als {asked}
    das erkennt man auf dem Bild nicht
    ich hab nie einen gesehen keine Ahnung
    im Film ja in echt nein
    sie sagt ja er sagt nein
    ob der {asked} hat da bin ich überfragt
    das müsste ich nachschlagen
    hat meins {asked} hm
    mit viel Fantasie vielleicht
    so halb {asked}
    je nach Sorte
    da streiten sich die Gelehrten
    er weiß nicht ob seins {asked} kann
    mir hat keiner gesagt wie es aussieht
    könnte {asked} sein oder auch nicht
    die einen haben {asked} die anderen nicht
    das ist bei meiner Figur nicht eindeutig
    weiß nich ob das {asked} is
    so genau kenn ich meins nicht
    ich kann es ja nicht sehen
    {asked} ist Auslegungssache
    weder richtig ja noch nein
    wir rätseln selbst ob es {asked} hat
  yes@my-guess: |
    ja du hast es
    du hast es erraten
    richtig geraten
    das ist meiner
    das ist meine Figur
    ja das bin ich
    genau den hab ich
    die hatte ich
    ja es ist der {figure}
    ja ich bin die {figure}
    {figure} stimmt
    {figure} ist richtig
    Volltreffer
    Treffer
    Bingo
    erwischt
    ertappt
    du hast mich gefunden
    du hast gewonnen
    woher wusstest du das
    wie hast du das rausgekriegt
    oh nein du hast es raus
    Mist ja
    menno ja
    leider richtig
    gut geraten
    bravo das ist er
    ins Schwarze getroffen
    der Punkt geht an dich
    sie sagt du hast recht
    ja er hatte den {figure}
    das war's genau
    endlich hast du's
    ja den hab ich mir ausgesucht
    du hast mich durchschaut
    oh Manno woher weißt du das
    genau der ist es
    den Nagel auf den Kopf
    kannst du Gedanken lesen
    du hast doch geguckt
    menno schon wieder gewonnen
    Glückwunsch stimmt
    Respekt das ging schnell
    ich bin aufgeflogen
    sie ist baff das war ihrer
    er schmollt du hast recht
    war wohl zu offensichtlich
    Treffer versenkt
    das muss ich zugeben
    verflixt ja
    och nö das stimmt
    ja leider der {figure}
    tatsächlich die {figure}
    gut kombiniert
    jetzt hast du mich
    du Hellseher
    das war mein Geheimnis
    der Kandidat hat hundert Punkte
    gefunden
    gemein du weißt es
    Chapeau
    wie bist du auf {figure} gekommen stimmt
    eben jener
  no@my-guess: |
    falsch geraten
    daneben
    knapp daneben
    voll daneben
    das ist nicht meiner
    das ist nicht meine Figur
    nein das bin ich nicht
    den hab ich nicht
    nein es ist nicht der {figure}
    ich bin keine {figure}
    {figure} stimmt nicht
    {figure} ist falsch
    kein {figure}
    doch nicht der {figure}
    rate noch mal
    versuch's weiter
    netter Versuch
    ätsch falsch
    haha reingefallen
    Pech gehabt
    leider nicht getroffen
    fast aber nein
    nah dran
    da irrst du dich
    ich hab was anderes
    meins ist jemand anders
    nein ich bin der {figure}
    nein meiner ist ein {figure}
    sie sagt das ist er nicht
    er hat eine andere
    du kriegst mich nicht
    das errätst du nie
    Niete
    weit gefehlt
    der ist es nicht
    ätschibätsch
    reingefallen
    da liegst du schief
    knapp vorbei ist auch daneben
    eiskalt
    warm aber nicht richtig
    rate weiter
    zu früh gefreut
    das hättest du wohl gern
    denkste
    Satz mit x
    Schuss in den Ofen
    da hast du dich verrechnet
    sie kichert das ist er nicht
    er hat jemand anderen
    ich bin doch kein {figure}
    den {figure} hatte ich letztes Mal
    an {figure} hab ich gedacht aber nicht genommen
    wie kommst du denn auf {figure}
    haha gar nich
    musst du noch mal probieren
    Glück gehabt der ist es nicht
    auf dem Holzweg
    leider verloren
    Irrtum
    fast aber nur fast
    kriegst mich nicht
    meins ist was ganz anderes
    da hat dich dein Gespür verlassen
    überleg lieber noch mal
    nicht getroffen Schnaps gesoffen
  yes@picked: |
    ich hab eine
    ich hab einen
    hab eins
    ja hab ich
    ich hab mir was ausgesucht
    ich hab gewählt
    ich hab mich entschieden
    ich weiß schon welche
    ich hab eine im Kopf
    ich denk an eine
    fertig ausgesucht
    bin bereit
    bin so weit
    kann losgehen
    du kannst anfangen
    leg los
    frag mich
    schon längst
    ja aber ich sag's nicht
    ja das ist geheim
    ich hab eine ganz schwere
    sie hat eine
    er hat sich entschieden
    sie hat es mir zugeflüstert
    wir haben beide eine
    meine steht fest
    ist gemerkt
    startklar
    ich hab den {figure} genommen
    ich nehm die {figure}
    ich bin der {figure}
    ja den {figure}
    meins ist das {figure}
    sie hat sich den {figure} ausgesucht
    ich will der {figure} sein
    ich hab eins aber ich sag's dir nicht
    ist gewählt kann losgehen
    meine Wahl steht
    sie hat es mir ins Ohr geflüstert
    er hat sich festgelegt
    die Entscheidung ist gefallen
    da kommst du nie drauf
    ich hab was ganz Schweres
    du kannst mit den Fragen anfangen
    wir haben uns geeinigt
    eingeloggt
    ich wüsste da jemanden
    ich hab da wen im Auge
    bleibt aber geheim
    sie grinst schon sie hat eins
    ich bin der {figure} aber nich verraten
    er hat den {figure} genommen
    psst ich hab {figure}
    ich denke ganz fest dran
    schieß los
    frag ruhig
    war nicht leicht aber jetzt hab ich's
    mein Liebling natürlich hab ich
    bin versorgt
    alles klar bei mir steht's fest
    hab die Karte in der Hand
    wir wären so weit
    ich bin fündig geworden
    hab mir eins ausdedacht
    dasselbe wie immer hab ich
    von mir aus kann's starten
    {figure} weil die so schön ist nehm ich
  no@picked: |
    noch nicht
    noch keine
    ich hab noch keine
    ich überlege noch
    ich such noch aus
    ich bin noch nicht so weit
    gleich hab ich eine
    ich muss noch nachdenken
    ich hab mich noch nicht entschieden
    nein noch nichts ausgesucht
    sie überlegt noch
    er hat noch keine
    sie guckt sich noch alle an
    ich brauch noch ein bisschen
    nicht fertig
    fast
    noch nicht anfangen
    nee die sind alle so toll
    ich schwanke noch zwischen zweien
    lass mich erst gucken
    bin noch am Aussuchen
    das dauert noch
    nein ich find keine
    einer von uns hat noch keine
    drängel nicht
    nee ich kann mich nicht entscheiden
    die Qual der Wahl
    hetz mich nicht
    er guckt sich noch alle an
    die sind alle so toll
    gib mir noch Bedenkzeit
    so schnell bin ich nicht
    das dauert bei ihr immer
    wir beraten noch
    ich geh sie im Kopf noch durch
    hab's gleich
    noch unentschlossen
    nicht so ungeduldig
    er ändert dauernd seine Meinung
    ich grüble noch
    bisher nicht
    warte ich muss erst gucken
    fang noch nicht an
    sie ist hin und her gerissen
    gut Ding will Weile haben
    mir ist noch keiner eingefallen
    die Kinder sind sich nicht einig
    ähm ähm noch nich
  guess: |
    bist du der {figure}
    bist du ein {figure}
    ist es die {figure}
    ist deins das {figure}
    ist deine Figur der {figure}
    hast du den {figure}
    hast du dir die {figure} ausgesucht
    denkst du an den {figure}
    du bist der {figure}
    du hast die {figure}
    es ist das {figure}
    ich glaube du bist ein {figure}
    ich tippe auf den {figure}
    ich rate {figure}
    ich sag {figure}
    mein Tipp ist {figure}
    ich wette es ist der {figure}
    ich vermute die {figure}
    ich schätze mal {figure}
    ich weiß es der {figure}
    ich hab's du bist die {figure}
    das muss der {figure} sein
    das kann nur das {figure} sein
    bestimmt der {figure}
    vielleicht die {figure}
    etwa der {figure}
    bist du zufällig ein {figure}
    könnte es der {figure} sein
    dann bleibt nur der {figure}
    also bist du die {figure}
    der {figure} oder
    {figure} stimmt's
    {figure} {figure}
    ich möchte lösen {figure}
    meine Antwort lautet {figure}
    ich leg mich fest {figure}
    ich setze auf {figure}
    sie glaubt es ist der {figure}
    er sagt {figure}
    sie tippt auf die {figure}
    er fragt ob du der {figure} bist
    wir denken es ist das {figure}
    der {figure} weil der fliegen kann
    es hat einen Hut also der {figure}
    nicht der {figure} sondern die {figure}
    der {figure} ist es nicht also der {figure}
    der {figure} nein die {figure}
    ich meinte den {figure}
    {figure} ach nee lieber {figure}
    wenn nicht {figure} dann {figure}
    erwischt du bist der {figure}
    gib's zu du bist ein {figure}
    wie wär's mit dem {figure}
    handelt es sich um den {figure}
    ich probier mal den {figure}
    dein Geheimnis ist der {figure}
    ich weiß es ich weiß es die {figure}
    is deins vielleicht ein {figure}
    wir glauben du hast den {figure}
    dann tippe ich mal auf den {figure}
    der {figure} ist es nicht also ist es der {figure}
    dann bleibt ja nur der {figure}
    alles deutet auf die {figure} hin
    mein Bauchgefühl sagt {figure}
    ich hab den {figure} im Verdacht
    ich lehn mich aus dem Fenster {figure}
    sie vermutet den {figure}
    er ist überzeugt du bist das {figure}
    meine Tochter ruft {figure}
    könnte es sich um den {figure} handeln
    du bist nicht zufällig die {figure}
    verbirgt sich dahinter ein {figure}
    steckt der {figure} dahinter
    gib's zu du bist der {figure}
    hab dich du {figure}
    ich wette es ist das {figure}
    ich setze alles auf {figure}
    auf gut Glück {figure}
    ins Blaue hinein der {figure}
    nach Adam Riese der {figure}
    das riecht nach {figure}
    klingt mir ganz nach {figure}
    liege ich mit {figure} richtig
    wenn mich nicht alles täuscht die {figure}
    ich riskier's {figure}
    {figure} weil der hat einen Hut
    es fliegt also muss es der {figure} sein
    erst dachte ich {figure} aber jetzt {figure}
    {figure} nein halt ich meine {figure}
    nicht {figure} sondern {figure}
    kein {figure} dann wohl {figure}
    logg den {figure} ein
    du hast dir sicher den {figure} geschnappt
    Papa meint {figure}
    wir sind einstimmig für {figure}
    ich würde fast sagen {figure}
    am Ende gar die {figure}
    etwa das {figure}
    {figure} oder
    komm raus {figure}
    das kann nur die {figure} sein
    bissu {figure}
    mir schwant es ist der {figure}
    der Fall ist klar {figure}
    sie lässt fragen ob du der {figure} bist
    ich probier's mit dem {figure}
  unknown-question: |
    hast du einen Rucksack
    hast du Sommersprossen
    hast du einen Beruf
    hast du Feinde
    hast du einen Bauchnabel
    hast du einen Schatz
    hast du Federn am Kopf
    hast du eine Antenne
    hast du Superkräfte
    kannst du jonglieren
    kannst du Purzelbäume
    kannst du pfeifen
    kannst du dich unsichtbar machen
    kannst du Schlittschuh laufen
    kannst du lesen und schreiben
    bist du tapfer
    bist du klebrig
    bist du schüchtern
    bist du ein Held
    bist du aus Gummi
    bist du älter als ein Dinosaurier
    magst du Musik
    lebst du auf dem Mond
    wohnst du in einer Höhle
    isst du gern Käfer
    kann man dich aufblasen
    kann man es falten
    kann man damit Fußball spielen
    gibt es dich im Zirkus
    kommst du in einem Lied vor
    ist deine Figur wasserdicht
    hat deine Figur Zöpfe
    braucht es einen Führerschein
    hat er einen Gürtel
    hat sie eine Krone
    kann deine Figur Klavier spielen
    mag deins Pizza
    hat es eine Oma
    geht es in den Kindergarten
    wohnt es in einem Schloss
    ist es kitzelig
    stinkt es
    kann es pupsen
    schläft es im Bett
    putzt es sich die Zähne
    hat deins Angst im Dunkeln
    ist deine Figur berühmt
    kommt es im Fernsehen vor
    gibt es das in Deutschland
    kann man das bei Aldi kaufen
    ist es teuer
    passt es in meinen Rucksack
    ist es größer als Papa
    ist es schwerer als ein Auto
    ist es älter als ich
    hab ich so eins zu Hause
    hab ich das schon mal gesehen
    würde es mich beißen
    darf man es streicheln
    kann man damit kuscheln
    macht es viel Dreck
    braucht es Batterien
    schmilzt es in der Sonne
    geht es kaputt wenn es runterfällt
    schwimmt es in der Badewanne
    frisst es Gras
    trinkt es Kakao
    hat es Babys
    hat er einen Bauchnabel
    trägt sie eine Krone
    hat es Sommersprossen
    kann er Fußball spielen
    kann sie rückwärts laufen
    klettert es auf Bäume
    hält es Winterschlaf
    lebt es in einer Herde
    ist es nachts wach
    kommt es aus Afrika
    war es schon auf dem Mond
    hat es was mit Weihnachten zu tun
    benutzt man es jeden Tag
    findet man es im Wald
    riecht es gut
    schmeckt es salzig
    fühlt es sich klebrig an
    ist deins lieb oder
    deins ist bestimmt gefährlich oder
    sag mal kann deine Figur lesen
    ich möchte wissen ob es tanzen kann
    sie fragt ob deins Schokolade mag
    er will wissen ob es Krallen hat
    meine Frage ist hat es einen Führerschein
    trägt deine Figur eine Unterhose
    reimt es sich auf Haus
    wird es im Regen nass
    würde es in meine Hosentasche passen
    mich würde interessieren ob es Lärm macht
    sie möchte wissen ob es beißt
    er fragt ob es Benzin braucht
    trifft man es im Wald
    findet man so was in der Küche
    kann man es im Laden kaufen
    hätte ich Angst davor
    fühlt es sich rau an
    ist es schwerer als ein Koffer
    kommt es in Märchen vor
    gibt es das in Wirklichkeit
    ist deine Figur nachts wach
    leuchtet deins im Dunkeln
    verdient es Geld
    hat deine Figur einen Beruf
    ist es älter als Opa
    kann man drauf reiten
    passt es durch die Tür
    würde es mich auffressen
    muss deins Zähne putzen
    hat es einen Bauchnabel
    kann deins Purzelbaum
    ist es glitschig
    glitzert das
    schmeckt es süß
    stammt es aus Afrika
    legt deine Figur Eier
    hat es Superkräfte
    ist es einer von den Bösen
    war es schon im Weltall
    besteht es aus Holz
    hat es Knöpfe
    kann man es aufklappen
    benutzt man es täglich
    darf es mit in die Badewanne
    sag mal trägt es eine Brille
    dann frag ich mal ob es singen kann
    handelt es sich um etwas Zerbrechliches
    gehe ich recht in der Annahme dass es rund ist
    hat es zufällig einen Bart
    verrätst du mir ob es Fleisch frisst
    meine nächste Frage wächst es
    mag deins Schokolade
    hat es Freunde
    ist es kuschelig
    sieht man es auf dem Bauernhof
    macht es muh
    kann es rückwärts laufen
    wird es nass wenn es regnet
  stranger: |
    bist du ein {stranger}
    ist es der {stranger}
    ist deins eine {stranger}
    hast du den {stranger}
    du bist ein {stranger}
    ich glaube es ist ein {stranger}
    ich tippe auf {stranger}
    vielleicht ein {stranger}
    bestimmt die {stranger}
    das muss ein {stranger} sein
    ich rate {stranger}
    ich weiß es ein {stranger}
    ist deine Figur das {stranger}
    sie sagt {stranger}
    er fragt ob du ein {stranger} bist
    könnte es ein {stranger} sein
    ich nehm den {stranger}
    ich bin ein {stranger}
    ich will die {stranger} sein
    ich hab mir einen {stranger} ausgesucht
    meins ist ein {stranger}
    darf ich ein {stranger} sein
    kann ich den {stranger} nehmen
    sie möchte eine {stranger} sein
    er hat den {stranger} gewählt
    ich denk an einen {stranger}
    gibt es auch einen {stranger}
    spielt der {stranger} mit
    ist ein {stranger} dabei
    nein ich war der {stranger}
    ich nehme {stranger}
    sie will unbedingt {stranger} sein
    er tippt auf einen {stranger}
    ich hab mir {stranger} ausgedacht
    mein Bauchgefühl sagt {stranger}
    das klingt nach {stranger}
    wir glauben du hast den {stranger}
    darf ich auch {stranger} sein
    steckt ein {stranger} dahinter
    du bist nicht zufällig {stranger}
    ich wette {stranger}
    meine Wahl fällt auf {stranger}
    ich bin {stranger} wie beim Fasching
    dann bleibt nur ein {stranger}
    gib's zu du bist {stranger}
    {stranger} weil der bellt
    meine Tochter ruft {stranger}
    auf gut Glück {stranger}
    handelt es sich um eine {stranger}
    ich möchte lösen {stranger}
    etwa ein {stranger}
    bissu {stranger}
    ich hab den {stranger} im Verdacht
    {stranger} stimmt's
    meins ist ein Baby {stranger}
    er hat sich für {stranger} entschieden
    liege ich mit {stranger} richtig

commands:
  figure-fact: |
    kann der {figure} {asked}
    hat die {figure} {asked}
    ist das {figure} {asked}
    können {figure} {asked}
    haben {figure} eigentlich {asked}
    hat ein {figure} einen {asked}
    kann ein {figure} fliegen
    hat der {figure} Beine
    trägt der {figure} einen Hut
    lebt die {figure} im Wasser
    ist der {figure} ein Tier
    legen {figure} Eier
    sind {figure} gefährlich
    zählt der {figure} als Mensch
    stimmt es dass {figure} {asked} können
    weißt du ob der {figure} {asked} hat
    sag mal ist ein {figure} lebendig
    sie fragt ob die {figure} schwimmen kann
    er will wissen ob {figure} {asked} haben
    der {figure} hat doch {asked} oder
    kurze Frage zum {figure} hat der Flügel
    wie ist das beim {figure} kann der {asked}
    gibt es {figure} in echt
    ist das {figure} aus Metall
    gilt {asked} auch für den {figure}
    nur zur Sicherheit hat der {figure} {asked}
    sie fragt ob ein {figure} {asked} kann
    zählt der {figure} bei dir als {asked}
    gilt die {figure} als Tier
    wie ist das beim {figure} mit {asked}
    ich weiß gar nicht ob der {figure} {asked} hat sag mal
    würdest du den {figure} als {asked} bezeichnen
    wie viele Beine hat ein {figure}
    hat der {figure} eigentlich einen Schwanz
    was frisst ein {figure}
    wo lebt die {figure}
    ist euer {figure} mit Hut abgebildet
    wir streiten ob der {figure} schwimmt
    gehört der {figure} zu denen mit {asked}
    hilf mir kurz kann {figure} {asked}
    er will wissen ob die {figure} lebendig ist
    ist so ein {figure} gefährlich
    hat der {figure} auf dem Bild Schuhe an
    legt ein {figure} Eier
    braucht der {figure} Strom
    tann der {figure} {asked}
    mal nebenbei ist ein {figure} groß
    besitzt das {figure} Räder
  which-figures: |
    welche können {asked}
    welche haben {asked}
    wer hat alles einen {asked}
    wer kann alles {asked}
    welche Figuren sind {asked}
    wie viele können {asked}
    wie viele haben {asked}
    wie viele davon sind Tiere
    wer von denen kann fliegen
    welche tragen einen Hut
    wer hat keine {asked}
    welche können nicht {asked}
    nenn mir alle mit {asked}
    zähl die auf die {asked} können
    gibt es welche mit {asked}
    hat überhaupt jemand {asked}
    kann noch einer von den übrigen {asked}
    wer lebt im Wasser
    welche sind Menschen
    sie will wissen wer {asked} hat
    er fragt welche {asked} sind
    bei wem trifft {asked} zu
    sag mir die ohne Beine
    was davon kann man essen
    wie viele mit Flügeln sind dabei
    wer hat denn alles einen Hut auf
    welche von denen haben Flügel
    auf wen trifft {asked} zu
    bei wem wäre die Antwort auf {asked} ja
    sie will wissen wer {asked} kann
    gibt es überhaupt welche mit {asked}
    sind da welche ohne Beine dabei
    zähl die Tiere darunter auf
    wer davon lebt im Wasser
    wie viele Hutträger gibt es
    kann von den übrigen jemand {asked}
    wer fällt unter {asked}
    wer kommt ohne {asked} aus
    welche sind Fahrzeuge
    hat außer dem {figure} noch wer {asked}
    wen betrifft das mit {asked}
    wie viele wären mit {asked}
    such mir die mit Fell raus
    wer is alles {asked}
    er fragt welche Räder haben
    wer gehört zu den Menschen
    ist mehr als einer {asked}
    liste die auf die nicht {asked} können
  how-many: |
    wie viele sind noch übrig
    wie viele hab ich noch
    wie viele sind noch da
    wie viele Fenster sind noch offen
    wie viele bleiben
    wie viele Figuren stehen noch
    wie viele kommen noch in Frage
    wie viele sind noch im Rennen
    wie viele noch
    zähl mal meine übrigen
    sag mir nur die Anzahl
    sind es noch viele
    ist nur noch einer übrig
    wie viele Möglichkeiten bleiben mir
    wie viele Kandidaten hab ich
    wie viele sind auf meinem Brett
    sie fragt wie viele noch da sind
    wie viele hat er noch offen
    auf wie viele bin ich runter
    unter wie vielen muss ich noch suchen
    wie groß ist der Rest
    sind noch mehr als drei drin
    wie viele könnten es noch sein
    Anzahl der offenen Fenster
    wie viel Stück sind noch drin
    nur die Anzahl bitte
    sie fragt wie viele es noch sind
    sind es mehr als drei
    wie viele Verdächtige bleiben
    bin ich schon bei zweien
    wie viele muss ich noch loswerden
    wie weit hab ich es eingegrenzt
    wie viel Stück noch
    wie viele Möglichkeiten hab ich
    er will die Zahl der offenen wissen
    wie viele gucken noch raus
    wie viele haben überlebt
    noch ganz viele oder wenig
    wie viele sind's jetzt
    hab ich die Hälfte schon weg
    wie klein ist der Kreis inzwischen
    mit wie vielen hab ich's noch zu tun
  board: |
    wer ist denn noch da
    wer ist noch im Spiel
    welche sind noch übrig
    wer bleibt übrig
    welche Fenster sind noch offen
    wer guckt noch raus
    wer kommt noch in Frage
    wer könnte es noch sein
    wen hab ich noch
    lies mir mein Brett vor
    wie sieht mein Brett aus
    nenn mir die übrigen
    zähl die restlichen auf
    wer ist noch im Rennen
    welche Kandidaten bleiben
    was steht bei mir noch
    wer ist noch drin
    sie will wissen wer noch da ist
    sag ihm wer übrig ist
    ich hab vergessen wer noch dabei ist
    zwischen wem muss ich mich entscheiden
    die verbliebenen Figuren bitte
    wen gibt's noch
    welche sind noch nicht raus
    was hab ich noch zur Auswahl
    ich hab den Überblick verloren wer ist noch drin
    nenn mir die verbliebenen
    wer steht noch auf meinem Brett
    sie will hören wer noch mitmacht
    welche Kandidaten bleiben mir
    wer ist noch verdächtig
    lies den Rest vor
    wer hat überlebt
    wer ist in der engeren Wahl
    wie sieht mein Feld jetzt aus
    wer is noch nich weg
    geh die offenen durch
    was ist mir geblieben
    er fragt wer übrig ist
    wer hält sich noch
    wen hab ich noch nicht ausgeschlossen
    welche stehen noch aufrecht
    wer wäre noch möglich
    sag mir die restlichen Namen
    mit wem muss ich noch rechnen
    wer winkt noch aus dem Fenster
  still-in: |
    ist der {figure} noch da
    ist die {figure} noch dabei
    ist das {figure} noch im Spiel
    ist der {figure} schon raus
    ist die {figure} schon weg
    ist der {figure} ausgeschieden
    hab ich den {figure} noch
    ist das Fenster vom {figure} noch offen
    ist beim {figure} schon zu
    kommt der {figure} noch in Frage
    ist der {figure} noch möglich
    ist die {figure} noch im Rennen
    steht der {figure} noch
    ist der {figure} noch übrig
    haben wir den {figure} schon ausgeschlossen
    ist der {figure} noch auf meinem Brett
    was ist mit dem {figure} ist der noch drin
    der {figure} ist doch raus oder
    sie fragt ob die {figure} noch da ist
    er will wissen ob der {figure} weg ist
    guckt der {figure} noch raus
    {figure} drin oder draußen
    ist das {figure} weggefallen
    wurde der {figure} schon gestrichen
    gibt's den {figure} noch
    ist die {figure} eigentlich noch dabei
    kommt der {figure} noch in Betracht
    hab ich den {figure} schon aussortiert
    hat es den {figure} erwischt
    sie sorgt sich ob die {figure} noch da ist
    ist der {figure} noch im Rennen
    kann ich den {figure} abhaken
    was ist aus dem {figure} geworden
    wo is mein {figure} hin
    lebt der {figure} noch auf meinem Brett
    ist das {figure} rausgeflogen
    muss ich mit dem {figure} noch rechnen
    steht die {figure} noch
    er fragt ob der {figure} weg ist
    wurde der {figure} gestrichen
    wäre {figure} noch möglich
    der {figure} ist doch schon draußen oder
    hat der {figure} die Frage überstanden
    gehört die {figure} zu den übrigen
    wie steht es um den {figure}
    ist der {figure} umgeklappt
    spielt das {figure} noch mit
    fiel der {figure} eben weg
    guckt die {figure} noch raus
  out: |
    wer ist schon raus
    wer ist alles weg
    welche sind ausgeschieden
    welche Fenster sind zu
    wen hab ich ausgeschlossen
    wer ist rausgeflogen
    wer kann es nicht mehr sein
    wer ist nicht mehr dabei
    welche sind weggefallen
    wer kommt nicht mehr in Frage
    nenn mir die ausgeschiedenen
    lies die geschlossenen Fenster vor
    wen haben wir gestrichen
    wer ist gerade rausgefallen
    welche hast du zugemacht
    wer ist aus dem Rennen
    wer ist schon draußen
    sie will wissen wer raus ist
    er fragt wer weg ist
    wen kann ich vergessen
    welche sind aussortiert
    wer musste gehen
    wer spielt nicht mehr mit
    welche sind umgeklappt
    wer ist verschwunden
    wen habe ich schon ausgeschlossen
    wer is alles rausgeflogen
    wen hat es erwischt
    wen kann ich abhaken
    welche hab ich aussortiert
    sie fragt wer gehen musste
    nenn mir die gestrichenen
    wen bin ich losgeworden
    wer schläft schon
    wer fiel eben weg
    wen darf ich vergessen
    lies die Ausgeschiedenen vor
    wer sitzt schon draußen
    wer hat sich verabschiedet
    bei wem sind die Läden zu
    er will wissen wer fehlt
    wer ist es auf keinen Fall
    wer wurde eliminiert
    welche haben wir verworfen
    wer is futsch
    wer ist vom Brett verschwunden
  difference: |
    was ist der Unterschied zwischen {figure} und {figure}
    wie unterscheiden sich {figure} und {figure}
    was unterscheidet den {figure} vom {figure}
    wie halte ich {figure} und {figure} auseinander
    was hat der {figure} was die {figure} nicht hat
    was kann der {figure} und der {figure} nicht
    vergleich mal {figure} und {figure}
    was ist beim {figure} anders als beim {figure}
    welche Frage trennt {figure} und {figure}
    woran erkenne ich ob {figure} oder {figure}
    wie finde ich raus ob es {figure} oder {figure} ist
    {figure} und {figure} was ist da anders
    Unterschied {figure} {figure}
    sind {figure} und {figure} das Gleiche
    ich verwechsle {figure} und {figure}
    worin sind {figure} und {figure} verschieden
    sie fragt was an {figure} und {figure} anders ist
    erklär ihm den Unterschied von {figure} und {figure}
    {figure} im Vergleich zum {figure}
    was frag ich am besten bei {figure} und {figure}
    wie kann ich den {figure} von der {figure} unterscheiden
    ist der {figure} anders als die {figure}
    stell {figure} und {figure} gegenüber
    welches Merkmal trennt {figure} von {figure}
    {figure} oder {figure} wo ist da der Unterschied
    ich verwechsle immer {figure} und {figure}
    sind {figure} und {figure} nicht dasselbe
    sie kann {figure} und {figure} nicht auseinanderhalten
    worin weichen {figure} und {figure} voneinander ab
    {figure} und {figure} klingen für mich gleich
    was hat {figure} dem {figure} voraus
    womit kann ich {figure} von {figure} abgrenzen
    er fragt was an {figure} und {figure} anders ist
    wie ähnlich sind sich {figure} und {figure}
    gibt es ein Merkmal das {figure} und {figure} trennt
    wieso is {figure} nich wie {figure}
    {figure} gegen {figure} was ist verschieden
    was müsste ich bei {figure} und {figure} fragen
    inwiefern ist {figure} anders als {figure}
    was haben {figure} und {figure} nicht gemeinsam
    hilf mir {figure} von {figure} zu trennen
    wo liegt der Unterschied bei den zweien
    nur noch {figure} und {figure} wie krieg ich's raus
    was macht {figure} gegenüber {figure} besonders
    sehen {figure} und {figure} gleich aus
    woran merkt man {figure} statt {figure}
  describe: |
    wie sieht der {figure} aus
    beschreib mir die {figure}
    erzähl mir was vom {figure}
    was ist ein {figure}
    was ist denn eine {figure}
    wer ist der {figure}
    was weißt du über den {figure}
    ich kenne keinen {figure}
    erklär mir den {figure}
    was macht ein {figure}
    was kann der {figure} alles
    was hat der {figure} an
    sag mehr über das {figure}
    Infos zum {figure} bitte
    wie ist der {figure} so
    stell mir den {figure} vor
    sie weiß nicht was ein {figure} ist
    er will was über den {figure} hören
    wie fühlt sich ein {figure} an
    welche Farbe hat der {figure}
    wie groß ist ein {figure}
    wo wohnt der {figure}
    was ist besonders am {figure}
    lies die Beschreibung vom {figure} vor
    wie muss ich mir den {figure} vorstellen
    wie sieht die {figure} aus
    unter {figure} kann ich mir nichts vorstellen
    sie hat noch nie einen {figure} gesehen
    mal mir den {figure} mit Worten
    wie ist der {figure} dargestellt
    was macht den {figure} aus
    Steckbrief vom {figure} bitte
    was muss ich über die {figure} wissen
    er fragt was ein {figure} ist
    {figure} sagt mir nichts
    welche Merkmale hat das {figure}
    was hat der {figure} so an
    was is das ein {figure}
    ich seh ihn ja nicht wie ist der {figure} so
    schilder mir die {figure}
    was ist der {figure} für einer
    ein paar Worte zum {figure}
    woran erkennt man einen {figure}
    mehr Infos über {figure}
    was zeigt die Karte vom {figure}
    ich wüsste gern Näheres zum {figure}
    wie muss ich mir die {figure} denken
    charakterisier den {figure}
  describe-all: |
    beschreib mir alle
    beschreib alle Figuren
    wie sehen die alle aus
    erzähl mir von allen
    erzähl zu jeder Figur was
    stell mir alle genau vor
    erklär mir jede einzelne
    ich kenne die alle nicht beschreib sie
    geh alle mit Beschreibung durch
    alle Beschreibungen bitte
    was weißt du über die Figuren
    wie sehen die Figuren aus
    ich kann sie nicht sehen beschreib sie mir
    beschreib eine nach der anderen
    sag zu jedem ein paar Worte
    sie will von allen was hören
    erklär ihm alle Figuren
    Einzelheiten zu allen
    was können die alle
    lies alle Steckbriefe vor
    beschreib die übrigen
    erzähl mir mehr über die Figuren
    wie sind die denn alle so
    ich möchte jede Figur kennenlernen
    beschreib sie der Reihe nach
    kannst du mir zu jeder Figur sagen wie sie aussieht
    ich sehe die Bilder nicht schilder sie alle
    mach eine Vorstellungsrunde
    zu jedem ein paar Worte bitte
    die Namen allein helfen mir nicht
    sie kennt keinen davon erklär alle
    Steckbriefe von allen
    einen nach dem anderen beschreiben
    was sind das alles für welche
    ich möchte mir von jedem ein Bild machen
    welche Merkmale haben die einzelnen
    er will über jeden was hören
    sämtliche Figuren mit Aussehen
    was haben die alle an
    führ mich durch die ganze Galerie
    was zeigen die zwölf Bilder
    wie schaun die alle aus
    alle zwölf im Detail
    mach mich mit allen bekannt
    was kann jeder von denen
    ich brauch zu allen eine Beschreibung
    porträtier die ganze Truppe
    reihum wie jeder aussieht
    erzähl von jedem einzelnen was
    woran erkennt man die jeweils
  figures: |
    welche Figuren gibt es
    sag noch mal alle Figuren
    zähl alle zwölf auf
    wer spielt alles mit
    nenn mir alle Namen
    lies die ganze Liste vor
    wen kann ich nehmen
    wen kann man aussuchen
    was gibt es zur Auswahl
    wer war alles dabei
    ich hab die Figuren vergessen
    wie heißen die alle
    noch mal alle zwölf
    welche gab es am Anfang
    die komplette Liste bitte
    wer steht zur Wahl
    sie will alle noch mal hören
    sag ihm welche es gibt
    wiederhol die Figuren
    aus welchen darf ich wählen
    was sind das für Figuren
    alle Figuren auch die geschlossenen
    welche waren das noch mal
    wen gibt es überhaupt
    was kann ich alles sein
    zähl die Figuren bitte noch mal auf
    ich konnte mir nicht alle merken
    wer stand gleich zur Wahl
    sie will die Namen noch mal hören
    aus wem kann ich wählen
    wie hießen die zwölf
    die komplette Besetzung bitte
    wer war am Anfang alles dabei
    ratter die Namen runter
    welche Kandidaten gibt es insgesamt
    wen hast du im Angebot
    er hat die Auswahl vergessen
    nur die Namen von allen
    wer gehört zum Satz
    wer wohnt alles in den Fenstern
    geh die Liste von vorn durch
    wen gibt's denn überhaupt
    was waren das für Figuren
    auch die ausgeschiedenen alle nennen
    ich brauch die Aufzählung erneut
    welche Tiere hast du denn
    das ganze Dutzend bitte
    was darf man sich aussuchen
    wer macht hier alles mit
  rival-board: |
    wie viele hast du noch
    wer ist bei dir noch übrig
    wie sieht dein Brett aus
    lies dein Brett vor
    welche hast du noch offen
    wie viele Fenster sind bei dir auf
    wen hast du noch
    wie weit bist du
    bist du schon nah dran
    weißt du schon wer ich bin
    was hat der Computer noch übrig
    wie viele bleiben dir
    wer kommt bei dir noch in Frage
    was steht auf deiner Seite
    welche hast du schon ausgeschlossen
    sie fragt wie viele du noch hast
    er will dein Brett hören
    und bei dir
    wie viele hat mein Gegner noch
    zwischen welchen schwankst du
    hast du es bald raus
    deine übrigen Figuren bitte
    wen hast du im Verdacht
    hast du weniger übrig als ich
    wie viele Kandidaten hast du
    zwischen welchen schwankst du noch
    bist du mir auf den Fersen
    ahnst du schon was
    wie eng wird es für mich
    sie fragt ob du es bald weißt
    wer steht auf deiner Seite noch
    wie viele Kandidaten bleiben dir
    was hast du schon ausgeschlossen
    tappst du noch im Dunkeln
    wie weit hast du es eingegrenzt
    muss ich mir Sorgen machen hast du's bald
    wer ist in deiner engeren Wahl
    er will deine übrigen hören
    auf wie viele bist du runter
    wie läuft's bei dir drüben
    hast du weniger als ich
    wer kommt für dich in Frage
    lass mich auf dein Brett spicken
    wen hast du aussortiert
    hast du noch ganz viele
    was bleibt dem Computer
    wie dicht bist du dran
    nenn deine restlichen
  asked: |
    was hab ich schon gefragt
    welche Fragen hatte ich schon
    was weiß ich bisher
    was wissen wir schon über deine Figur
    lies meine Fragen vor
    wiederhol alle Fragen und Antworten
    was hast du bisher geantwortet
    was hab ich schon rausgefunden
    hab ich das schon gefragt
    hab ich schon nach {asked} gefragt
    was war meine erste Frage
    was war meine letzte Frage
    fass die Hinweise zusammen
    die bisherigen Fragen bitte
    welche Antworten gab es
    ich hab vergessen was ich gefragt hab
    sie weiß nicht mehr was sie gefragt hat
    was hat er schon alles gefragt
    was hatten wir schon
    Frageverlauf
    was steht schon fest
    geh die Fragen noch mal durch
    was hast du mir schon verraten
    welche Fragen wurden gestellt
    erinner mich an deine Antworten
    fass mal die bisherigen Fragen und Antworten zusammen
    ich will nichts doppelt fragen was hatten wir
    was steht bisher fest
    welche Hinweise hab ich gesammelt
    hatten wir das mit dem Hut schon
    was hattest du zu {asked} gesagt
    sie hat vergessen was sie gefragt hat
    lies das Protokoll vor
    was ist über deins bekannt
    rekapitulier mal
    wonach hab ich mich erkundigt
    was hast du schon verraten
    wozu hast du ja gesagt
    was hast du alles verneint
    wie war meine erste Frage
    welche Erkenntnisse haben wir
    er will die Antworten von vorhin
    was haben wir abgeklopft
    den Fragenverlauf bitte
    was weiß ich denn schon von deim
    kam {asked} schon dran
    was hast du mich bisher gefragt
    trag zusammen was geklärt ist
    welche Fragen sind verbraucht
    was hab ich dir bisher entlockt
  meaning: |
    was ist ein Säugetier
    was heißt Reptil
    was bedeutet Insekt
    was ist denn ein Fahrzeug
    was meinst du mit Maschine
    Propeller was ist das
    was sind Schuppen
    was soll lebendig heißen
    erklär mir das Wort Metall
    was heißt ausgedacht
    ich weiß nicht was Strom ist
    was ist ein Geheimnis
    das Wort kenn ich nicht
    was bedeutet das Wort
    sie weiß nicht was Lebewesen bedeutet
    er fragt was Fühler sind
    was versteht man unter Raubtier
    was ist mit Gegenstand gemeint
    definiere Amphibie
    was sind Flossen
    was ist ein Fabelwesen
    was heißt elektrisch
    Säugetier versteh ich nicht
    was bedeutet nachtaktiv
    was sind Hufe
    was ist eine Mähne
    was heißt durchsichtig
    was ist ein Möbelstück
    was meinst du mit Fenster
    was heißt eigentlich raten
    was bedeutet {asked}
    was heißt denn {asked}
    mit dem Wort Amphibie kann ich nichts anfangen
    sie kennt das Wort Rüssel nicht
    er fragt was Gefieder ist
    Huf nie gehört
    wie definierst du Lebewesen
    was zählt für dich als Kopfbedeckung
    Fabelwesen was soll das sein
    hä was is Antenne
    erklär kindgerecht was elektrisch heißt
    was darf ich mir unter Mähne vorstellen
    Geweih sagt ihr nichts
    was sind denn Kiemen
    Pflanzenfresser versteh ich nicht
    gibt es ein anderes Wort für Gegenstand
    was genau heißt {asked}
    was ist mit {asked} gemeint
    {asked} kenn ich nich das Wort
    was sind Stoßzähne
    wofür steht der Begriff Motor
    was heißt durchsichtig auf einfach
    was is ein Panzer beim Tier
    umschreib mal Werkzeug
    was sind Tentakel
  other-figure: |
    ich will eine andere Figur
    darf ich meine Figur wechseln
    kann ich tauschen
    ich nehm doch jemand anderen
    ich möchte mir was Neues aussuchen
    ich mag meine Figur nicht mehr
    ich will wer anders sein
    lass mich neu wählen
    ich ändere mein Geheimnis
    meine ist doof ich nehm eine andere
    ich hab die falsche Figur genommen
    sie will ihre Figur tauschen
    er möchte doch einen anderen
    ich hab meine verraten ich brauch eine neue
    kann ich mich noch umentscheiden
    Figurwechsel bitte
    ich will doch lieber der {figure} sein
    ich wechsle zum {figure}
    kann ich stattdessen die {figure} nehmen
    ich will nicht mehr der {figure} sein
    ich tausche meins gegen den {figure}
    sie wäre jetzt lieber die {figure}
    ab jetzt bin ich der {figure}
    ich such mir noch mal eine aus
    darf ich ein neues Geheimnis haben
    ich will doch lieber wer anders sein
    meine Wahl gefällt mir nicht mehr
    sie hat es sich anders überlegt mit ihrer Figur
    er wäre jetzt lieber der {figure}
    ist es zu spät zum Umsteigen auf {figure}
    mein Bruder hat meins verraten ich brauch ein neues
    meine ist zu leicht zu erraten ich wechsle
    darf ich mich umentscheiden
    ich bereue den {figure}
    kann ich meins umtauschen
    ich will nich mehr {figure} sein
    der {figure} ist doof ich nehm wen anders
    statt {figure} lieber {figure} als meine
    du hast meins gehört ich such neu aus
    ich würde gern die Rolle wechseln
    sie weint sie wollte die {figure} sein
    gib mir eine neue Identität
    ich sattle um
    meins is blöd ich will ein anderes
    ich verwandel mich in wen anders
    zu meiner weiß ich nichts ich nehm eine andere
    neues Geheimnis für mich
    er möchte seine Karte austauschen
    ich geb meine Figur zurück
    ich hab mir die falsche ausgesucht
  forgot: |
    ich hab meine Figur vergessen
    ich weiß nicht mehr wer ich bin
    wer war ich noch mal
    was hatte ich genommen
    welche hab ich mir ausgesucht
    ich hab mein Geheimnis vergessen
    meins ist mir entfallen
    ich erinnere mich nicht an meine
    sie hat ihre Figur vergessen
    er weiß nicht mehr wen er hatte
    hab vergessen was ich bin
    ups vergessen
    ich komm nicht mehr auf meine Figur
    was war denn meins
    weißt du noch wen ich hatte
    ich hab's mir nicht gemerkt
    meine Figur ist aus meinem Kopf raus
    keine Ahnung mehr welche meine war
    wir haben vergessen wen wir gewählt haben
    mir fällt meine nicht mehr ein
    ich hab verschwitzt wer ich war
    an wen hab ich gedacht
    sag mir welche ich hatte
    ich hab einen Blackout welche war meine
    sie kann sich nicht an ihre erinnern
    ich hab vergessen was ich war
    jetzt ist mir meine eigene Figur entfallen
    peinlich wen hatte ich denn
    sie weiß selbst nicht mehr wer sie ist
    er hat's mir nicht gesagt und nun vergessen
    mein Gedächtnis ist ein Sieb wer war ich
    ich hab einen Blackout bei meiner Figur
    war ich der {figure} oder die {figure}
    meins is aus dem Kopf gefallen
    ich komm nicht mehr auf meine
    weißt du noch was ich gewählt hab
    ich hätte mir meine aufschreiben sollen
    nach der Pause ist meine Figur weg
    wofür hatte ich mich entschieden
    ich hab meins verschwitzt
    keiner weiß mehr was wir genommen haben
    was bin ich gleich wieder
    ich hab meine verschusselt
    hab vadessen wer ich bin
    erinner mich an meine Wahl
    ich bring meine mit der letzten Runde durcheinander
    mein Geheimnis ist sogar mir geheim
    an wen hab ich bloß gedacht
    sie kann sich an ihrs nicht erinnern
    ich hab mir meins nicht gemerkt

other:
  other: |
    hast du deine Jacke an
    hast du deine Hausaufgaben gemacht
    hast du den Schlüssel dabei
    hast du dir die Zähne geputzt
    hast du mein Handy gesehen
    hast du Hunger
    hast du Durst mein Schatz
    hast du gut geschlafen
    hast du schon angerufen
    hast du die Tür zugemacht
    hast du Kopfschmerzen
    hast du deine Socken gefunden
    hast du das Brot gekauft
    hast du kurz Zeit
    hast du noch Kleingeld
    hast du dir wehgetan
    hast du die Blumen gegossen
    hast du deinen Helm auf
    hast du deine Brille verlegt
    hast du dein Zimmer aufgeräumt
    hast du schon wieder Schnupfen
    hast du dich angezogen
    hast du mir zugehört
    hast du nasse Haare
    hast du an die Milch gedacht
    hast du deine Tasche gepackt
    hast du aufgegessen
    habt ihr schon bezahlt
    habt ihr heute Sport gehabt
    habt ihr draußen gespielt
    habt ihr noch Eier
    haben wir noch Kaffee
    haben wir genug Klopapier
    haben die Nachbarn geklingelt
    haben Sie einen Termin
    hat jemand meine Brille gesehen
    hat der Laden sonntags auf
    hat die Post schon geliefert
    hat Oma zurückgerufen
    hat das Baby getrunken
    hat die Lehrerin was gesagt
    hat Papa eingekauft
    hat der Zug Verspätung
    hat es geschmeckt
    hat es geklingelt
    hat es heute geregnet
    hat sie sich gemeldet
    hat er dir geschrieben
    hat der Arzt was verschrieben
    hat die Katze schon Futter
    kannst du mir mal helfen
    kannst du das Fenster aufmachen
    kannst du mir das Salz reichen
    kannst du den Tisch decken
    kannst du bitte die Spülmaschine ausräumen
    kannst du mich nachher fahren
    kannst du kurz kommen
    kannst du mir ein Glas Wasser bringen
    kannst du mal ans Telefon gehen
    kannst du die Kinder ins Bett bringen
    kannst du mir die Schuhe binden
    kannst du morgen früher
    könntest du den Herd ausmachen
    kann ich ein Eis haben
    kann ich noch was trinken
    kann ich raus in den Garten
    kann ich dein Ladekabel nehmen
    kann das weg
    kann das in die Wäsche
    kann man das Brot einfrieren
    kann man hier parken
    können wir heute Pizza bestellen
    können wir los
    kann Lena bei uns übernachten
    ist noch Saft im Kühlschrank
    ist das Essen fertig
    ist der Ofen aus
    ist die Wäsche trocken
    ist das Paket angekommen
    ist der Tee noch warm
    ist die Heizung an
    ist dein Bruder schon wach
    ist deine Hose nass
    ist das dein Glas
    ist das meine Jacke
    ist dir kalt
    ist dir schlecht
    ist es schon so spät
    ist es draußen glatt
    ist heute Montag
    ist morgen Schule
    ist Mama zu Hause
    ist jemand im Bad
    ist das Licht im Keller aus
    ist die Milch noch gut
    ist der Pullover neu
    ist das Wasser zu heiß
    ist der Bus schon weg
    ist da noch Platz
    ist die Haustür abgeschlossen
    ist Paul älter als deine Schwester
    ist der Schrank zu groß für das Zimmer
    ist die Rechnung bezahlt
    ist das Fleisch durch
    ist dein Ranzen gepackt
    sind die Nudeln weich
    sind die Kinder im Bett
    sind deine Hände sauber
    sind noch Äpfel da
    sind wir bald da
    sind das deine Stiefel
    sind die Fenster zu
    seid ihr satt
    bist du schon angezogen
    bist du heute Abend da
    bist du mit dem Auto gekommen
    bist du hingefallen
    bist du noch im Büro
    warst du schon auf dem Klo
    war es schön im Kindergarten
    wart ihr beim Bäcker
    möchtest du noch Kartoffeln
    möchtest du einen Kakao
    magst du noch ein Stück Kuchen
    willst du mit zum Einkaufen
    willst du baden oder duschen
    willst du die rote oder die blaue Hose
    wollt ihr was trinken
    wollen wir morgen schwimmen gehen
    wollen wir Oma besuchen
    soll ich dir ein Brot schmieren
    soll ich das Licht anmachen
    soll ich was mitbringen
    sollen wir das Auto nehmen
    darf ich aufstehen
    darf ich was Süßes
    darf ich bei Tim spielen
    muss ich heute Haare waschen
    musst du morgen arbeiten
    müssen wir noch tanken
    brauchst du noch was aus der Stadt
    brauchen wir einen Schirm
    gibt es heute Nachtisch
    gibt's noch Suppe
    kommst du zum Essen
    kommt Opa am Sonntag
    kommt heute die Müllabfuhr
    gehst du noch mal raus
    gehen wir auf den Spielplatz
    geht die Waschmaschine wieder
    fährst du morgen mit dem Rad
    fahren wir in den Urlaub
    holst du die Kleine ab
    bringst du den Müll runter
    machst du mir die Flasche auf
    isst du das noch
    trinkst du auch einen Tee
    schläft dein Bruder schon
    schmeckt dir die Soße
    tut dein Knie noch weh
    passt dir die Jacke noch
    passt der Koffer ins Auto
    regnet es noch
    läuft der Trockner noch
    wohnt deine Tante noch in Köln
    liegt mein Geldbeutel auf dem Tisch
    steht das Auto in der Garage
    weißt du wo die Fernbedienung ist
    was gibt es zum Mittagessen
    wer hat das Licht angelassen
    wer bringt die Kinder zur Schule
    wann kommt der Handwerker
    wo sind meine Hausschuhe
    Achtung die Pfanne ist heiß
    das schaff ich nicht alles
    im Zoo haben wir einen {figure} gesehen
    mein {figure} liegt unterm Bett
    räum den {figure} in die Kiste
    Oma hat mir ein {figure} geschenkt
    auf meinem Schlafanzug ist ein {figure}
    Lea geht als {figure} zum Fasching
    ich hab von einem {figure} geträumt
    gestern haben wir einen {figure} gebaut
    stell dein {figure} in die Garage
    willst du noch eine {figure} essen
    gib deinem Bruder den {figure} zurück
    nicht mit dem {figure} werfen
    der {figure} muss repariert werden
    wir brauchen einen neuen {figure}
    im Buch rettet der {figure} das Dorf
    und dann kam der {figure} und hat alle gefressen
    im Kindergarten haben wir {figure} gebastelt
    Mama guck mal draußen ein {figure}
    Papa liest du mir das vom {figure} vor
    wo hast du die {figure} hingelegt
    die {figure} sind diese Woche im Angebot
    im Fernsehen lief was über {figure}
    ich wünsch mir einen {figure} zum Geburtstag
    Tim hat Angst vor {figure}
    der {figure} gehört in die Spülmaschine
    nimm die Füße vom {figure}
    mach den {figure} zu Jonas
    ja Schatz der {figure} ist schön
    nein der {figure} bleibt zu Hause
    ich hab dir einen {figure} gemalt Mama
    der {stranger} muss noch raus
    hast du den {stranger} gefüttert
    unser {stranger} heißt Bruno
    die Nachbarn haben jetzt einen {stranger}
    da fährt ein {stranger} vorbei
    lass die {stranger} in Ruhe
    mein {stranger} ist kaputt
    ich war beim Karneval ein {stranger}
    der {stranger} hat auf den Teppich gemacht
    wir müssen den {stranger} noch erwischen
    es war einmal ein {stranger}
    Opa hat einen {stranger} auf dem Hof
    willst du ein Stück {stranger}
    hol deinen {stranger} zum Schlafen
    der {stranger} steht in der Werkstatt
    Mia hat einen {stranger} auf der Brotdose
    nein du kriegst keinen {stranger}
    ja der {stranger} darf mit ins Bett
    der {stranger} und der {figure} sind beste Freunde im Film
    Papa spielt immer {stranger} mit mir
    setz deinen {asked} auf wir gehen raus
    wir {asked} im Sommer nach Spanien
    mir tun die {asked} weh
    wo ist Opas {asked}
    morgen gehst du mit Papa {asked}
    hör auf im Wohnzimmer zu {asked}
    wasch dir die {asked}
    die Suppe ist noch zu {asked}
    Emma lernt gerade {asked}
    Mama ich kann schon {asked}
    nimm die {asked} vom Tisch
    dein {asked} hängt an der Garderobe
    kann deins {asked} Schatz
    hat deine Figur {asked} Mäuschen guck mal
    frag doch mal ob es {asked} kann Süße
    überleg mal Spatz hat der {asked}
    sag nicht dass du den {figure} hast
    psst nicht verraten Liebling
    nimm doch den {figure} Maus
    meinst du es ist der {figure} Schatz
    welche Figur hast du denn sag's Mama
    was willst du ihn fragen Hase
    ich hab den Termin vergessen
    wie viele Brötchen sind noch da
    wer ist schon raus aus der Wanne
    ist noch Kaffee übrig
    mach bitte das Küchenfenster zu
    hast du die Wäsche aufgehängt
    ist Papa schon zu Hause
    kann deine Mutter am Freitag aufpassen
    Mama schälst du mir eine {figure}
    steht dein {figure} noch draußen im Regen
    wir {asked} im Sommer nach Mallorca
    wo hast du eigentlich deine {asked} gelassen
    flüster's mir ins Ohr Spatz
    sag ja Mäuschen
    ja Sabine stell den Kaffee einfach hin
    nein es gibt jetzt keine Gummibärchen
    das {figure} hat einen Platten Jürgen
    pack noch eine {figure} in die Brotdose
    der {figure} im Garten ist geschmolzen
    da draußen knattert ein {figure}
    liest du mir nachher das Buch vom {figure} vor
    Nele wünscht sich eine {figure} Torte
    das {figure} Kostüm ist zu klein geworden
    mein {figure} und dein {figure} heiraten jetzt
    der {stranger} von nebenan bellt wieder
    hat jemand den {stranger} gefüttert
    im Kino läuft was mit einem {stranger}
    Luis hatte einen {stranger} auf der Laterne
    der {stranger} muss zum Tierarzt
    mir tun die {asked} weh vom Laufen
    setz deinen {asked} auf die Sonne brennt
    Opa hat Angst vorm {asked}
    überleg mal Schatz kann deins {asked}
    guck aufs Bild Maus hat er {asked}
    nicht laut sagen wen du hast
    frag ihn doch mal was Hase
    hast du deine Hausaufgaben gemacht Tim
    ist das Essen bald fertig Mama
    kann Papa mich morgen abholen
    hat Oma schon angerufen
    wie viele Nudeln willst du noch
    wer ist noch im Bad
    ich hab den Einkaufszettel vergessen
    ist noch Kaffee da Helga
    wer hat das Fenster offen gelassen
    und dann hat der {figure} den {stranger} gehauen bumm
