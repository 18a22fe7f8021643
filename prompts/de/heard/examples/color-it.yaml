# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  roll: |
    würfel mal
    jetzt würfeln
    ich will würfeln
    lass die Würfel rollen
    wirf die Würfel
    wirf
    schmeiß die Würfel
    roll sie
    kullern
    schütteln und werfen
    los geht's
    leg los
    na dann los
    auf die Plätze fertig los
    eins zwei drei los
    ab geht die Post
    hau rein
    her mit den Würfeln
    gib mir die Würfel
    ich bin startklar
    ja bin bereit
    bereit wenn du es bist
    kann losgehen
    von mir aus kann's losgehen
    sie ist bereit
    er will würfeln
    sie sagt würfeln
    mein Wurf
    nächster Wurf
    noch ein Wurf
    einmal würfeln bitte
    würfeln würfeln würfeln
    mach schon
    und hopp
    ich bin dran ich würfle
    würfel mir eine {number}
    los ich brauch eine {number}
    würfeln hoffentlich kommt {color}
    mal sehen was kommt
    toi toi toi und los
    ich werfe jetzt
  no@roll: |
    noch nicht
    noch nicht würfeln
    ich bin noch nicht bereit
    nicht werfen
    bin noch nicht so weit
    nein gleich erst
    sie ist noch nicht bereit
    er braucht noch kurz
    ich will noch nicht
    erst will ich mein Bild angucken
    lass die Würfel noch liegen
    warte mit dem Würfeln
    nee noch nicht loslegen
    jetzt gerade nicht
    ich sag dir wann
    nicht bereit
    ich muss mich erst hinsetzen
    erst später würfeln
    nein ich will nicht würfeln
    noch nicht startklar
  pick: |
    ich nehm {color}
    {color} bitte
    ich will {color} haben
    ich hätte gern {color}
    dann eben {color}
    lieber {color}
    am liebsten {color}
    mach es {color}
    mal das {color} an
    gib mir {color}
    ich entscheide mich für {color}
    ich bin für {color}
    wie wär's mit {color}
    darf ich {color}
    diesmal {color}
    wieder {color}
    natürlich {color}
    {color} {color} {color}
    den {color} Stift
    das {color} da
    {color} weil das meine Lieblingsfarbe ist
    {color} wie mein Pulli
    {color} ist so schön
    ich liebe {color}
    {color} passt am besten
    {color} hab ich noch nicht
    sie will {color}
    er sagt {color}
    sie zeigt auf {color}
    er hat sich {color} ausgesucht
    wir nehmen {color}
    für den Stern nehm ich {color}
    nicht {color}
    bloß kein {color}
    alles außer {color}
    {color} mag ich nicht
    nicht schon wieder {color}
    ich hab schon genug {color}
    nicht {color} die andere Farbe
    nicht {color} sondern {color}
    {color} statt {color}
    lieber {color} als {color}
    {color} nein {color}
    {color} ach nee doch {color}
    {color} äh ich meine {color}
    {color} ist doof ich nehm {color}
    ich nehm die {number}
    die {number} bitte
    Nummer {number}
    das Feld mit der {number}
    das mit {number} Punkten
    sie möchte die {number}
    nicht die {number}
    die {number} nein die {number}
    die {number} weil ich {number} bin
    {color} und die {number}
    {color} auf die {number}
    die {number} in {color}
    ich mach die {number} {color}
    eine {color} {number}
    als Farbe {color} als Zahl {number}
    er will {color} mit der {number}
    ich nehm das {space}
    die {space} bitte
    mal den {space} an
    ich möchte das {space} ausmalen
    jetzt kommt die {space} dran
    zuerst den {space}
    das {space} weil das so süß ist
    sie will die {space}
    er tippt auf das {space}
    nicht das {space} das andere
    alles nur nicht die {space}
    nicht den {space} sondern das {space}
    das {space} nein die {space}
    das {space} soll {color} werden
    mach die {space} {color}
    {color} für den {space}
    ich will ein {color} {space}
    die {space} in {color} bitte
    der {space} kriegt {color}
    {color} kommt aufs {space}
    sie möchte das {space} {color} haben
    können wir den {space} {color} anmalen
    färb die {space} {color}
    das {space} {color} weil unseres auch so ist
    das {space} nicht {color} sondern {color}
    die {space} mit der {number} in {color}
    {color} auf die {number} also das {space}
    ich glaub ich mal das {space} mit {color}
  pick color=red: |
    wie die Feuerwehr
    die Erdbeerfarbe
    so wie eine Tomate
  pick color=yellow: |
    wie die Sonne
    die Bananenfarbe
    so wie eine Zitrone
  pick color=green: |
    wie das Gras
    die Froschfarbe
    so wie eine Gurke
  pick color=blue: |
    wie der Himmel
    die Meerfarbe
    so wie ein Schlumpf
  pick color=purple: |
    wie eine Pflaume
    die Fliederfarbe
    so wie Lavendel
  told-dice: |
    {color} {color} {number}
    {color} und {color} und eine {number}
    {number} {color} {color}
    {color} {number} {color}
    eine {number} und {color} und {color}
    ich hab {color} {color} und {number}
    ich hab {color} und {color} gewürfelt und eine {number}
    ich hab eine {number} mit {color} und {color}
    es ist {color} und {color} mit einer {number}
    da liegt {color} {color} und die {number}
    die Würfel zeigen {color} {color} {number}
    oben ist {color} und {color} und {number}
    einer ist {color} einer ist {color} und die Zahl ist {number}
    der eine {color} der andere {color} dazu {number}
    die Farben sind {color} und {color} die Zahl {number}
    {color} {color} und {number} Punkte
    {number} Augen und {color} und {color}
    {number} Pünktchen {color} und {color}
    sie hat {color} {color} und eine {number}
    er hat eine {number} geworfen und {color} und {color}
    wir haben {color} und {color} plus {number}
    bei mir kam {color} {color} {number}
    rausgekommen ist {number} {color} und {color}
    zweimal {color} und eine {number}
    beide {color} und {number}
    doppelt {color} mit {number}
    {number} {color} und eine {number}
    {color} und noch mal {color} und {number}
    alle beide sind {color} und die Zahl ist {number}
    ein Pasch in {color} und {number}
    {color} und der andere auch und {number}
    {color} {color} {number} nein {number}
    {color} nein {color} und {color} und {number}
    {color} und {color} und {number} äh ich meine {number}
    nicht {color} sondern {color} und {color} {number}
    oh guck mal {color} {color} und eine {number}
    juhu eine {number} und {color} und {color}
    mal sehen das ist {color} dann {color} und dann {number}
    der ist runtergefallen also {color} {color} {number}
    schon wieder {color} und {color} und {number}
    {color} {color} {number} und {number}
    {color} und {color} dazu eine {number} und eine {number}
    {number} und {number} mit {color} und {color}
    {color} {color} und zweimal die {number}
    ein {color} ein {color} und ein {number}
    ich lese vor {color} {color} {number}
    mein Wurf ist {color} {color} {number}
    ich hab {color} und {color}
    {color} und {color}
    gewürfelt hab ich {color}
    ich hab eine {number} gewürfelt
    eine {number} ist es geworden
    der Zahlenwürfel zeigt {number}
    die Zahl ist {number}
    {number} Punkte sind drauf
    ich zähle {number} Augen
    einer ist {color}
    der andere ist {color}
    der zweite Würfel zeigt {color}
    und noch {color}
    und eine {number}
    beide sind {color}
    zweimal {color}
    die Farben sind {color} und {color}
    ich hab {color} und eine {number} geworfen
    sie hat eine {number}
    er hat {color} gewürfelt
    da ist {color} oben
    auf dem Farbwürfel ist {color}
    {color} und {color} die Zahl seh ich nicht
    eine {number} und der andere ist unterm Tisch
  done: |
    bin fertig
    fertig gemalt
    ich hab's ausgemalt
    ich hab es angemalt
    hab ich gemacht
    schon erledigt
    geschafft guck mal
    tada
    fertig fertig fertig
    ferti
    alles ausgemalt
    das Feld ist voll
    es ist jetzt {color}
    das {space} ist fertig
    ich hab die {space} {color} gemalt
    der {space} ist angemalt
    sie ist fertig
    er hat es geschafft
    sie hat den Stift hingelegt
    wir sind alle so weit
    so das hätten wir
    das wär's
    bin durch
    abgehakt
    kann weitergehen
    nächstes Feld bitte
    was kommt als Nächstes
    ich bin längst fertig
    endlich fertig
    fertig und gar nicht übergemalt
    jetzt ist es schön bunt
    nichts mehr weiß
    ich hab zu Ende gemalt
    okay hab's
    ist vollbracht
  not-done: |
    noch nicht fertig
    ich bin noch nicht fertig
    ich male noch
    bin noch dabei
    bin noch am Ausmalen
    gleich fertig
    fast fertig
    hab's gleich
    nur noch ein bisschen
    nur noch die Ecke
    da ist noch was weiß
    ich hab erst die Hälfte
    ich hab gerade erst angefangen
    ich hab noch gar nicht angefangen
    sie malt noch
    er ist noch nicht so weit
    sie braucht noch ein Weilchen
    das dauert noch
    hetz mich nicht
    drängel nicht so
    ich mach das ganz ordentlich
    lass mich zu Ende malen
    das {space} ist so groß das dauert
    ich bin noch beim {space}
    ich muss erst anspitzen
    noch ein paar Striche
    noch lange nicht
    nee noch nicht ganz
    bin mittendrin
    wir sind noch beschäftigt
  no-crayon: |
    mein Stift ist abgebrochen
    der Stift ist kaputt
    die Spitze ist ab
    der Filzstift ist leer
    der ist ausgetrocknet
    der malt nicht mehr
    ich hab die Farbe nicht
    so einen Stift haben wir nicht
    ich find den Stift nicht
    der Stift ist weg
    der Wachsmaler ist zerbrochen
    mein Bruder hat mir den Stift geklaut
    der ist unters Sofa gerollt
    ihr fehlt der Buntstift
    ich hab kein {color}
    wir haben keinen {color} Stift
    {color} ist abgebrochen
    mein {color} ist alle
    {color} fehlt in der Schachtel
    ich finde mein {color} nicht
    wo ist mein {color} Stift
    der {color} geht nicht
    sie hat kein {color} im Mäppchen
    {color} ist verloren gegangen
    der Hund hat {color} zerkaut
  wrong-space: |
    ich hab das falsche Feld angemalt
    ich hab die falsche Farbe genommen
    ich hab mich vermalt
    ups falsche Stelle
    oh nein ich hab woanders gemalt
    ich hab danebengemalt
    ich hab über den Rand gemalt
    das war der falsche Stift
    ich hab aus Versehen das {space} angemalt
    ich hab das {space} statt der {space} gemalt
    ich hab es aus Versehen {color} gemacht
    ich hab {color} statt {color} erwischt
    sie hat das falsche ausgemalt
    er hat mit der falschen Farbe gemalt
    sie hat versehentlich die {space} bemalt
    ich hab die Felder verwechselt
    ich hab die Stifte vertauscht
    jetzt ist das Falsche bunt
    ich hab zu viel angemalt
    ich bin verrutscht
    mein Bild ist versaut ich hab falsch gemalt
    er hat alles vollgekritzelt
    das ist das verkehrte Feld geworden
    ich hab das daneben erwischt
    Mist an der falschen Stelle gemalt
  where: |
    wo ist das denn
    ich find's nicht
    ich seh das nicht
    wo soll ich malen
    wo muss ich hin
    welches Feld meinst du
    wo genau
    wo auf dem Blatt
    ich kann das Feld nicht finden
    sie findet es nicht
    er sucht und sieht es nicht
    zeig mir wo
    ist das oben oder unten
    wo sind die Punkte
    welches ist das
    das ist nicht auf meinem Blatt
    hilf mir suchen
    wo kommt die Farbe hin
    an welcher Stelle
    ich finde das {space} nicht
  shade: |
    ich will {shade}
    ich nehm {shade}
    {shade} bitte
    darf ich {shade}
    kann ich auch {shade} nehmen
    gibt es {shade}
    hast du kein {shade}
    warum gibt es kein {shade}
    lieber {shade}
    ich will aber {shade}
    meine Lieblingsfarbe ist {shade} die will ich
    mach es {shade}
    das {space} soll {shade} sein
    mal die {space} {shade}
    ein {shade} {space}
    sie möchte {shade}
    er will unbedingt {shade}
    nicht {color} sondern {shade}
    {shade} statt {color}
    wie wär's mit {shade}
    {shade} mit Glitzer
    ich hätte gern den {shade} Stift
    {shade} auf die {number}
    für den Stern nehm ich {shade}
    geht auch {shade}

commands:
  describe: |
    welche Zahl hat das {space}
    welche Nummer hat die {space}
    was steht auf dem {space}
    wie viele Punkte hat der {space}
    was muss ich für das {space} würfeln
    welche Zahl brauch ich für die {space}
    ist das {space} eine {number}
    hat der {space} die {number}
    welche Farbe hat mein {space}
    ist das {space} {color}
    ist die {space} schon angemalt
    ist der {space} noch weiß
    hab ich das {space} schon
    wie hab ich die {space} angemalt
    wo ist das {space}
    wo liegt die {space}
    wo befindet sich der {space} auf dem Bild
    ist das {space} oben oder unten
    erzähl mir was über das {space}
    beschreib die {space}
    wie sieht der {space} aus
    was ist mit dem {space}
    sie fragt welche Zahl das {space} hat
    er will wissen wo die {space} ist
    ist das {space} noch frei
  spaces-with: |
    welche Felder haben eine {number}
    was hat die {number}
    wo ist eine {number}
    wo steht überall die {number}
    was gehört zur {number}
    was kann ich mit einer {number} anmalen
    was gibt es für die {number}
    welche sind Nummer {number}
    nenn mir die Felder mit {number}
    zähl alles mit der {number} auf
    was hat {number} Punkte
    gibt es noch eine {number}
    hab ich noch ein Feld mit {number}
    wie viele Felder haben die {number}
    wofür brauch ich die {number}
    was ist die {number} auf dem Bild
    wo passt die {number}
    ist noch eine {number} frei
    sie fragt was die {number} hat
    er will wissen wo die {number} ist
    welche Sachen tragen die {number}
    was wäre bei einer {number}
    alle {number} Felder bitte
    auf welchen Feldern steht {number}
    welche Teile sind mit {number} markiert
  board: |
    was hab ich schon angemalt
    wie sieht mein Bild aus
    beschreib mein Bild
    lies mir mein Blatt vor
    was ist schon bunt
    welche Felder hab ich schon
    welche Farben hab ich benutzt
    erzähl mir von meinem Bild
    was ist auf meinem Bild
    wie weit bin ich
    wie viel hab ich schon geschafft
    wie viele Felder hab ich ausgemalt
    was ist bei mir schon fertig
    mein Fortschritt bitte
    wie steht's um mein Bild
    sie will hören was sie gemalt hat
    sag ihm wie sein Bild aussieht
    was hab ich bisher gemalt
    was ist alles {color}
    was hab ich {color} gemalt
    gib mir einen Überblick über mein Blatt
    ich kann mein Bild nicht sehen beschreib es
    zähl meine bunten Felder auf
    wie schaut mein Kunstwerk aus
    was hat bei mir schon Farbe
  left: |
    was fehlt mir denn noch
    was brauch ich noch alles
    was muss ich noch anmalen
    was ist bei mir noch weiß
    welche Felder sind noch frei
    was ist noch leer
    wie viele fehlen mir noch
    wie viel muss ich noch
    welche Zahlen fehlen mir
    was muss ich noch würfeln
    bin ich bald fertig
    ist es noch viel
    was bleibt noch zu tun
    nenn mir die offenen Felder
    was hat noch keine Farbe
    was hab ich noch nicht gemalt
    sie fragt was ihr noch fehlt
    wie viele braucht er noch
    was steht noch aus
    der Rest von meinem Bild
    wie viele Felder bis ich fertig bin
    auf welche Zahl warte ich
    was ist noch übrig zum Ausmalen
    welche Lücken hab ich noch
    was fehlt mir zum Gewinnen
  rival-left: |
    was fehlt dir noch
    was brauchst du noch
    wie viele Felder hast du noch
    wie sieht dein Bild aus
    wie weit bist du denn
    was hast du schon angemalt
    bist du bald fertig
    welche Zahlen fehlen dir
    was ist bei dir noch weiß
    beschreib dein Bild
    lies dein Blatt vor
    wie weit ist der Computer
    was braucht der Computer noch
    wie viel hast du geschafft
    wie läuft's bei dir
    und dein Bild
    was musst du noch würfeln
    sie fragt wie weit du bist
    er will wissen was dir fehlt
    wie viele fehlen meinem Gegner
    hast du noch viel
    welche Farben hast du genommen
    auf welche Zahl wartest du
    was musst du noch ausmalen
    wie steht es auf deinem Blatt
  ahead: |
    wer gewinnt gerade
    wer liegt in Führung
    wer ist weiter
    bin ich vorne
    führe ich
    liege ich hinten
    gewinnst du gerade
    bin ich am Gewinnen
    verliere ich
    wer hat mehr angemalt
    wer hat die Nase vorn
    wer ist Erster
    wer ist Letzter
    hab ich mehr Felder als du
    bist du weiter als ich
    bin ich besser als du
    wer ist näher am Ziel
    wer wird zuerst fertig
    sind wir gleichauf
    ist es knapp
    hab ich dich überholt
    wie groß ist mein Vorsprung
    sie fragt ob sie gewinnt
    er will wissen wer führt
    kann ich noch aufholen
  better: |
    was ist besser
    welche Farbe ist besser
    welche soll ich nehmen
    was würdest du nehmen
    was ist die beste Wahl
    was ist schlauer
    welches Feld lohnt sich mehr
    was bringt mir mehr
    ist {color} oder {color} besser
    soll ich {color} oder {color} nehmen
    wäre {color} klüger
    ist die {number} besser als die {number}
    lieber das {space} oder die {space} was meinst du
    was rätst du mir
    welche Zahl ist günstiger
    was ist der beste Zug
    womit gewinne ich eher
    macht das einen Unterschied
    ist es egal was ich nehme
    was würdest du an meiner Stelle tun
    sie fragt was besser ist
    welche empfiehlst du ihm
    was ist taktisch sinnvoller
    ist {color} eine gute Idee
    womit fahre ich besser
  last-dice: |
    was hab ich noch mal gewürfelt
    was war mein Wurf
    was zeigen die Würfel gerade
    sag die Würfel noch mal
    welche Farben waren das
    welche Zahl war das
    welche Zahl hab ich gewürfelt
    welche Farben hab ich gewürfelt
    was ist rausgekommen
    was kam bei mir
    was liegt auf dem Tisch
    ich hab den Wurf vergessen
    lies die Würfel vor
    wiederhol den Wurf
    was hatte ich geworfen
    war das eine {number}
    hatte ich {color}
    was war die andere Farbe
    wie viele Augen waren es
    sie fragt was sie gewürfelt hat
    was hat er geworfen
    was hast du eben gewürfelt
    wie sind die Würfel gefallen
    das Würfelergebnis bitte
    war ein Stern dabei

other:
  other: |
    mein Pulli ist {color}
    zieh die {color} Jacke an
    wo ist deine {color} Mütze
    die Ampel ist {color}
    Papas Auto ist {color}
    ich will den {color} Becher Mama
    gib mir mal die {color} Schüssel
    die {color} Tonne muss raus
    du hast ja ganz {color} Lippen
    ich hab einen {color} Fleck am Knie
    die Bananen sind noch {color}
    Oma hat {color} Gardinen
    Lenas Lieblingsfarbe ist {color}
    wir streichen die Küche {color}
    iss das {color} Gemüse auch
    der Schiedsrichter zeigt {color}
    drück auf den {color} Knopf an der Waschmaschine
    deine Zunge ist ganz {color}
    {color} {color} {color} sind alle meine Kleider
    nein nicht die {color} Socken Paul
    meine Schuhe sind {shade}
    ich trink den Kaffee {shade}
    Opas Haare sind {shade}
    unsere Katze ist {shade}
    das {shade} Kleid ist in der Wäsche
    draußen ist alles {shade}
    sie hat einen {shade} Ranzen bekommen
    hol die {shade} Tasche aus dem Auto
    der Toast ist schon ganz {shade}
    Mia hat {shade} Nagellack
    ich bin schon {number} Jahre alt
    es ist gleich {number} Uhr
    in {number} Minuten gibt es Essen
    wir brauchen {number} Teller
    kauf {number} Liter Milch
    er hat eine {number} in Mathe
    der Bus Nummer {number} fällt aus
    noch {number} Tage bis zum Urlaub
    ich hab {number} Kekse gegessen
    sie wohnen in Hausnummer {number}
    schalt mal auf Kanal {number}
    der Termin ist um halb {number}
    du darfst {number} Gummibärchen haben
    ich zähl bis {number} dann bist du im Bad
    der Zug fährt von Gleis {number}
    mach die {space} zu es zieht
    da ist jemand an der {space}
    das {space} ist undicht
    die {space} müssen geputzt werden
    hast du das {space} gefüttert
    der Ball liegt auf dem {space}
    wir waren gestern am {space}
    nicht an die {space} lehnen
    Opa repariert den {space}
    stell die {space} in die Spülmaschine
    nimm deinen {space} mit
    mein {space} schläft bei mir im Bett
    im Park haben wir eine {space} gesehen
    iss deine {space} auf
    der {space} muss geschnitten werden
    Omas {space} ist {color}
    die Nachbarn haben ein {color} {space}
    komm weg von der {space} Ben
    hol die Kiste vom {space}
    ich hab im Kindergarten einen {space} gebastelt
    ist die Wäsche fertig
    das Essen ist fertig kommt
    bist du fertig mit den Hausaufgaben
    mach dich fertig wir müssen los
    der Kaffee ist fertig Klaus
    die Arbeit macht mich fertig
    Mama ich bin fertig abputzen
    die Steuer ist endlich erledigt
    hast du den Teller geschafft
    seid ihr bereit für den Ausflug
    die Koffer stehen bereit
    roll den Teppich ein
    roll mir den Ball zu
    hol eine Rolle Klopapier
    schneid den Käse in Würfel
    wirf das in den Müll
    nicht mit Essen werfen
    was ist denn mit dir los
    los zieh dich an
    gut gemacht das ist wunderschön
    das hast du toll gemalt Schatz
    oh wie hübsch Mäuschen
    schön in den Linien bleiben
    welche Farbe willst du denn Süße
    magst du {color} oder {color} Schatz
    sag {color} wenn du das willst
    nimm doch {color} Spatz
    willst du das {space} anmalen Liebling
    sag würfeln Maus
    bist du fertig mein Schatz
    sag ihm dass du fertig bist
    zähl mal die Punkte Hase
    was hast du gewürfelt Süßer
    guck mal da ist das {space} Schatz
    nicht auf den Tisch malen
    nimm den Stift aus dem Mund
    mach die Kappe auf den Filzstift
    heb den Würfel auf Leon
    gib deiner Schwester auch einen Stift
    das hängen wir an den Kühlschrank
    das Bild schenken wir Oma
    du hast Farbe an den Fingern
    wer führt in der Bundesliga
    was fehlt noch auf dem Einkaufszettel
    wo ist denn mein Schlüssel
