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
    bereit
    los schmeiß die Würfel
    würfel bitte für mich
    dann lass mal klappern
    mal sehen was das Glück bringt
    ich bin gespannt hau raus
    sie wartet schon auf die Würfel
    er pustet schon für Glück los
    wärst du so gut und wirfst
    her mit den Farben
    schüttel den Becher
    Feuer frei
    ich wäre dann so weit
    meinetwegen kann's losgehen
    nächster Wurf bitte
    lass krachen
    gib mir was Gutes
    hoffentlich kommt {color} los
    bitte bitte eine {number} wirf
    Daumen sind gedrückt
    ich brauch einen Stern mach
    lass sie purzeln
    rappel rappel
    wüffeln
    du darfst für sie werfen
    Stift ist gezückt
    wir sind startklar
    worauf wartest du wirf
    auf geht's
    ran an die Würfel
    fordern wir das Schicksal heraus
    einmal kräftig schütteln
    Abrakadabra Würfel los
    dann wollen wir mal
    zeig was du für mich hast
    hopp rollen lassen
    er ruft ganz laut würfeln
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
    halt die Würfel noch fest
    sie sortiert noch ihre Stifte
    er sitzt noch nicht
    nicht so eilig
    ich muss mich erst sammeln
    lass die noch liegen
    wir sind noch nicht startklar
    warte mit dem Wurf
    ich hab die Hände noch voll
    bloß noch nicht schmeißen
    ich sag Bescheid wann
    sie krempelt noch die Ärmel hoch
    nee erst Glück pusten
    einen Tick noch
    der Wurf kann warten
    noch nich losmachen
    ich such noch mein Blatt
    erst wenn ich los sage
    das ist mir zu früh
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
    {color} nein halt {color}
    aufs {space} bitte die {space} später
    ich will aber {color} das is meine Lieblingsfarbe
    die {space} soll {color} werden
    bloß nicht {color} hat sie gesagt
    {number} weil ich bin auch {number}
    eine {color} {space} fände ich hübsch
    mir wäre nach {color}
    ich tendiere zu {color}
    {color} würde gut passen
    {color} macht sich da bestimmt gut
    ein bisschen {color} könnte nicht schaden
    wie wäre es mit {color}
    spricht was gegen {color}
    könnte ich wohl {color} bekommen
    {color} hatten wir noch gar nicht
    {color} wie mein Pulli das nehm ich
    {color} weil Oma das mag
    sie hat schon den {color} Stift in der Hand
    er greift zu {color}
    mein Enkel wünscht sich {color}
    die Kleine ruft {color}
    {color} wenn ich sie richtig verstehe
    wenn's sein muss {color}
    das kleinere Übel ist {color}
    na gut dann in Gottes Namen {color}
    aus taktischen Gründen {color}
    {color} ist doch keine Frage
    ich bleib bei {color}
    mein Herz schlägt für {color}
    {color} mag ich nich
    igitt kein {color}
    {color} kommt mir nicht aufs Blatt
    {color} hab ich schon genug
    von {color} hat er die Nase voll
    Hauptsache nicht {color}
    alles nur nicht {color}
    statt {color} lieber {color}
    erst wollte sie {color} jetzt {color}
    {color} ist schön aber ich nehm {color}
    den Stern mach zu {color}
    der Joker soll {color} sein
    die {number} käme mir gelegen
    ich setz auf die {number}
    mit der {number} kann ich mehr anfangen
    die {number} fehlt mir noch also die
    sie hält {number} Finger hoch
    er besteht auf der {number}
    gib mir die {number}
    die {number} ist meine Glückszahl
    nicht die {number} die andere
    {number} ach Quatsch {number}
    dann wird's wohl die {number}
    die {number} heb ich mir auf ich nehm die {number}
    das {space} ist jetzt mal dran
    der {space} sieht noch so nackt aus
    die {space} hätte es nötig
    das {space} soll auch Farbe kriegen
    fangen wir beim {space} an
    ich nehme mir den {space} vor
    sie tippt aufs {space}
    er hat es auf die {space} abgesehen
    der arme {space} ist noch weiß den
    ab damit auf den {space}
    das kommt ins {space}
    die {space} kann warten erst das {space}
    nicht das {space} das daneben
    den {space} lassen wir noch frei
    Finger weg vom {space} nimm das andere
    {space} nee doch {space}
    am ehesten die {space}
    ich würde das {space} vorziehen
    ich stell mir das {space} in {color} vor
    verpass dem {space} ein {color}
    streich die {space} {color}
    {color} gehört aufs {space}
    sie möchte ein {color} {space}
    ein {color} {space} ist lustig
    unser {space} daheim ist auch {color} also so
    darf die {space} {color} sein
    die {number} in {color} wenn's geht
    für das {space} mit der {number} bitte {color}
    er sagt {color} und zwar beim {space}
    tu {color} da aufs {space}
  pick color=red: |
    wie die Feuerwehr
    die Erdbeerfarbe
    so wie eine Tomate
    wie ein Marienkäfer
    die wie Ketchup
    Kirschfarbe bitte
  pick color=yellow: |
    wie die Sonne
    die Bananenfarbe
    so wie eine Zitrone
    die wie die Sonne
    delb
    wie ein Küken
  pick color=green: |
    wie das Gras
    die Froschfarbe
    so wie eine Gurke
    wie die Wiese
    die vom Krokodil
    drün
  pick color=blue: |
    wie der Himmel
    die Meerfarbe
    so wie ein Schlumpf
    wie das Wasser im Schwimmbad
    die wie Elsas Kleid
    wie meine Jeans
  pick color=purple: |
    wie eine Pflaume
    die Fliederfarbe
    so wie Lavendel
    wie die Milkakuh
    die Veilchenfarbe
    wie eine Aubergine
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
    meine Tochter sagt {color} {number} {color}
    eine {number} dazu {color} und {color}
    boah zwei {color} und eine {number}
    zweimal {color} und die {number}
    {color} {color} {number} nein das ist eine {number}
    {color} und {color} der dritte liegt unterm Sofa
    da is {color} und eine {number}
    ich hab einen {color} und {color} und {number} Punkte
    {color} und {color} und {number}
    vor mir liegen {color} {color} und eine {number}
    wenn ich richtig fühle {number} dazu {color} und {color}
    ich ertaste {number} Augen und {color} und {color}
    mein Mann liest vor {color} {color} {number}
    er hat {color} erwischt und {color} und die {number}
    sie verkündet {number} {color} {color}
    gefallen sind {color} und {color} bei einer {number}
    oben liegt {color} daneben {color} und {number}
    das Ergebnis lautet {color} {color} {number}
    notier mal {number} mit {color} und {color}
    na toll schon wieder {color} {color} und {number}
    juhu endlich {color} und {color} und eine {number}
    so ein Pech nur {number} mit {color} und {color}
    ein Pasch in {color} und eine {number}
    doppelt {color} plus {number}
    alle beide {color} und {number} Pünktchen
    {color} und noch mal {color} dazu die {number}
    eins zwei drei also {number} und {color} und {color}
    lass mich gucken {color} dann {color} und {number}
    ohne Brille würde ich sagen {color} {color} {number}
    der eine zeigt {color} der andere {color} der weiße {number}
    die Farbwürfel sagen {color} und {color} die Zahl ist {number}
    {color} nee das ist {color} und {color} und {number}
    {number} Entschuldigung {number} mit {color} und {color}
    einer fiel runter jetzt {color} {color} {number}
    der stand auf Kippe also {color} {number} {color}
    guck mal guck mal {color} {color} {number}
    ich hab ganz alleine gewürfelt {color} und {number} und {color}
    im Becher waren {color} {color} {number}
    diesmal hätten wir {color} sowie {color} und {number}
    im Angebot {color} {color} und eine {number}
    bei ihm kam {number} raus mit {color} und {color}
    Oma hat {color} {color} und die {number} geworfen
    {number} Tupfen und {color} und {color}
    sieht aus wie {color} und {color} und eine {number}
    zum dritten Mal {number} und {color} {color}
    zwei gleiche {color} und {number}
    sie hat gezählt {number} und die Farben sind {color} und {color}
    ich melde {color} {color} {number}
    also pass auf {number} {color} und {color}
    was für ein Wurf {color} {color} {number}
    erst mal die Farben {color} und {color}
    die Zahl kommt gleich {color} und {color}
    bisher seh ich nur {color}
    einer ist {color} der andere rollt noch
    {number} Augen den Rest such ich noch
    ach so die Zahl war {number}
    und der zweite ist {color}
    der fehlende zeigt {color}
    hab ihn gefunden eine {number}
    beide zeigen {color}
    sie hat erst {color} vorgelesen
    {color} und {number} mehr erkenn ich nicht
    da sind {number} Punkte drauf
    ich fühle eine {number}
    zweimal {color} gewürfelt
    der unterm Tisch ist {color}
    {number} und {color} den dritten hat das Baby
    er hat eine {number} geworfen
    nachtragen muss ich noch {color}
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
    so die {space} ist jetzt {color}
    das hätten wir
    das Werk ist vollbracht
    sie legt den Stift weg
    er hält stolz das Blatt hoch
    kein weißer Fleck mehr drin
    Haken dran
    Deckel ist wieder auf dem Stift
    sieht toll aus kann weitergehen
    ich hab sogar nicht übergemalt
    guck wie schön das geworden ist
    feddich
    fetig
    habe fertig
    ist eingetragen
    die Farbe ist drauf
    das {space} strahlt jetzt in {color}
    der letzte Strich ist getan
    hat gedauert aber jetzt
    wir sind durch
    du kannst weitermachen ich hab's
    meine Tochter meldet Vollzug
    mehr schlecht als recht aber ausgemalt
    das war schnell gell
    längst passiert
    Auftrag ausgeführt
    alles schön bunt jetzt
    so das reicht an Farbe
    ich hab ihm geholfen nun ist es voll
    bereit für den nächsten
    voilà
    abgeschlossen
    das {space} wäre erledigt
    sie ist zufrieden mit ihrem {space}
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
    bin noch nicht fertig der Schwanz fehlt noch
    sie nimmt es sehr genau das dauert
    er ist noch ganz vertieft
    da ist noch eine weiße Ecke
    das Feld ist so riesig
    Kunst braucht Zeit
    drängel nicht
    erst die Hälfte
    nur noch der Rand
    ich will das ordentlich machen warte
    so schnell malt kein Kind
    in den letzten Zügen
    ein paar Striche noch
    sie kritzelt noch eifrig
    mittendrin
    ich bin doch keine Maschine
    lass ihn zu Ende malen
    das {space} ist erst halb {color}
    ich muss noch mal drüber
    wir brauchen noch ein Minütchen
    nich fetig
    ich arbeite dran
    die Zunge ist noch draußen sie malt
    da fehlt noch ein Stückchen
    ich taste mich noch an der Linie lang
    hab Geduld mit mir
    von fertig kann keine Rede sein
    er hat den Stift eben erst genommen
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
    mein {color} is abgebrochen
    wir haben gar keinen {color} Stift
    {color} ist unters Sofa gerollt
    der Hund hat den {color} zerkaut
    {color} fehlt in der Packung
    die Mine ist hin
    der gibt nichts mehr her
    der {color} ist ganz stumpf
    wir hatten die Kappe nicht drauf jetzt ist er trocken
    mein Bruder rückt den {color} nicht raus
    vom {color} ist nur ein Stummel übrig
    {color} ist uns ausgegangen
    womit denn ohne {color}
    der {color} hat den Geist aufgegeben
    sie findet ihr {color} nicht im Mäppchen
    {color} liegt im Kindergarten
    der kratzt nur noch
    knack jetzt ist er durch
    da kommt keine Farbe raus
    mit {color} können wir nicht dienen
    der Wachsmaler ist zerbröselt
    {color} is alle
    Stift putt
    der {color} ist spurlos verschwunden
    wir bräuchten einen Ersatz für {color}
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
    oh oh ich hab die {space} angemalt
    sie war schneller und hat das {space} erwischt
    er hat {color} statt {color} genommen
    ich bin im Feld verrutscht
    das ist im Nachbarfeld gelandet
    jetzt ist das falsche {color}
    ich hab die Stifte verwechselt
    da hab ich mich vergriffen
    das sollte da gar nicht hin
    Mist das war nicht das {space}
    sie hat einfach irgendwo gemalt
    er hat gleich zwei Felder ausgemalt
    kann man das radieren ist falsch
    kleines Malheur falsche Ecke
    ich hab {space} und {space} vertauscht
    die Farbe stimmt nicht die ich genommen hab
    das Blatt lag verkehrt herum jetzt ist's falsch
    hoppla das {space} ist nun auch bunt
    ich hab bei der falschen Zahl gemalt
    das wollt ich da nich hinmalen
    versehentlich wurde das {space} {color}
    auf unserem Blatt ist es jetzt anders
    ich hab's vermasselt falsches Feld
    im Eifer daneben geraten
    sie hat nicht zugehört und {color} gemalt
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
    ich find das {space} nicht
    sie sucht und sucht
    er irrt mit dem Stift übers Blatt
    wo soll das denn sein
    oben oder unten
    eher links oder rechts
    lots mich mal hin
    ich taste vergeblich danach
    bei uns ist kein {space} zu sehen
    das hat sich versteckt
    welches davon ist gemeint
    in welcher Ecke such ich
    ich seh den Wald vor Bäumen nicht
    zeig mir die Stelle
    neben was liegt das
    wo isn das
    wir entdecken es nirgends
    wo setz ich den Stift an
    ist das das kleine da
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
    sie hätte so gern {shade}
    er besteht auf {shade}
    {shade} wäre mir lieber
    ginge ausnahmsweise {shade}
    {shade} ist aber meine Lieblingsfarbe
    das {space} muss doch {shade} sein
    in echt ist das {shade}
    ich hab hier so ein schönes {shade}
    mir fehlt {shade} in der Auswahl
    schade dass es kein {shade} gibt
    mach das {space} {shade}
    kann der Stern auch {shade} sein
    statt {color} lieber {shade}
    sie hat schon {shade} in der Hand
    wie wäre es mit {shade}
    {shade} würde besser passen
    ich mag nur {shade}
    {shade} wie mein Kleid
    ich entscheide mich für {shade}
    spricht was gegen {shade}
    ein Hauch {shade} vielleicht
    {shade} {shade} {shade}
    er weint weil er {shade} will
    alles soll {shade} werden

commands:
  join: |
    mein Bruder will auch mitspielen
    darf Papa mitmachen
    Oma will auch ein Bild
    wir haben noch einen Mitspieler
    Mama spielt jetzt mit
    ich will auch mitmachen
    nimm meine Schwester dazu
    ist noch Platz für einen
  leave: |
    mein Bruder will nicht mehr mitspielen
    Papa muss weg aber wir spielen weiter
    sie steigt aus
    nimm ihn aus dem Spiel
    mach ohne sie weiter
    einer von uns geht
    ich bin raus macht ihr weiter
  back: |
    er ist wieder da
    sie ist zurück und will ihr Bild
    nimm ihn wieder rein
    sie spielt wieder mit
  skip-turn: |
    überspring ihn diesmal
    sie setzt eine Runde aus
    er ist auf dem Klo lass ihn aus
    ich passe
    der Nächste ist dran
    mach beim Nächsten weiter
  goal goal=team: |
    können wir ein Team sein
    wir alle gegen den Computer
    wir halten zusammen gegen dich
    wir wollen zusammen gewinnen
  goal goal=all: |
    wir malen einfach alle Bilder fertig
    alle sollen fertig werden
    keiner soll verlieren
    alle sollen gewinnen
  goal goal=race: |
    wir spielen gegeneinander
    wieder ein Wettrennen
    jeder spielt allein gegen die anderen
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
    welche Zahl hat der {space}
    was bräuchte ich um das {space} zu kriegen
    sie fragt welche Nummer die {space} trägt
    zu welcher Zahl gehört der {space}
    hab ich das {space} schon angemalt
    ist die {space} noch frei
    wie hatte ich den {space} gefärbt
    war das {space} nicht {color}
    wo sitzt der {space} im Bild
    was liegt neben dem {space}
    erzähl mir was zum {space}
    wie steht es um die {space}
    mit welchem Wurf komm ich ans {space}
    welche Ziffer steht im {space}
    er will wissen ob der {space} schon Farbe hat
    wie groß ist die {space}
    was is mit dem {space}
    passt die {number} zum {space}
    wann darf ich endlich das {space}
    in welchem Ton ist der {space}
    ich hab vergessen was das {space} für eine Zahl war
    wie sieht die {space} aus
    die wievielte Nummer ist das {space}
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
    was kann man mit der {number} anmalen
    was würde mir eine {number} bringen
    wofür ist die {number} gut
    wo dürfte ich mit {number} hin
    sie fragt was zur {number} passt
    was verbirgt sich hinter der {number}
    ist bei der {number} noch was frei
    gibt es überhaupt eine {number} im Bild
    wie viele Felder tragen die {number}
    was käme bei {number} in Frage
    angenommen ich nehm die {number} was geht dann
    was läuft unter {number}
    wer hat alles die {number}
    zähl die mit {number} auf
    was is alles {number}
    hab ich noch Verwendung für eine {number}
    er sucht alle Stellen mit {number}
    was ist mit {number} beschriftet
    wo kommt die {number} vor
    welche Teile sind der {number} zugeordnet
    was krieg ich für {number} Punkte
    was steht bei {number} zur Wahl
    wohin führt die {number}
    was wäre mit einer {number} möglich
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
    was müsste bei uns schon alles ausgemalt sein
    ich möchte mein Blatt abgleichen
    wie weit ist mein Kunstwerk gediehen
    schilder mir was ich bisher habe
    sie will hören wie ihr Bild aussieht
    was hab ich schon geschafft
    welche Stellen sind erledigt
    mal mir mein Bild mit Worten
    ich seh es ja nicht wie ist es geworden
    geh meine fertigen Felder durch
    is mein Bild schon schön
    was hab ich wo hingemalt
    Bestandsaufnahme von meinem Blatt
    er fragt was er schon hat
    wo hab ich überall {color}
    wie bunt ist meins inzwischen
    was hast du für mich eingetragen
    ich hab den Überblick über mein Bild verloren
    wie wirkt mein Gemälde
    was ist bei mir abgehakt
    wie viele hab ich schon voll
    zähl mein Angemaltes auf
    stimmt unser Papier noch was ist bunt
    was zeigt mein Bild im Moment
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
    wie viel muss ich noch anmalen
    was fehlt mir noch
    worauf muss ich hoffen
    welche Würfe brauch ich noch
    wo hab ich noch Lücken
    sie fragt ob sie bald fertig ist
    was steht bei mir noch aus
    ist es noch weit bis zum Ende
    was trennt mich vom Ziel
    welche Stellen warten noch auf Farbe
    was bleibt zu tun
    er will wissen was noch offen ist
    hab ich's bald
    nenn mir die unbemalten
    wie viel Arbeit liegt vor mir
    was is noch nackig
    welche Zahlen nützen mir noch
    wo muss noch Farbe hin
    was hab ich noch vor mir
    der Rest von meinem Blatt bitte
    noch viele Felder
    was müsste fallen damit ich fertig werde
    wie viele weiße hab ich
    was ist bei uns unerledigt
    fehlt nur noch eins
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
    wie kommst du voran
    was macht dein Kunstwerk
    sie fragt wie viel du noch musst
    worauf hoffst du noch
    wo hast du noch Lücken
    lass mich auf dein Blatt spicken
    stehst du kurz vorm Ziel
    was steht bei dir noch aus
    welche Würfe brauchst du
    wie läuft's bei dir drüben
    er will dein Bild beschrieben haben
    is deins schon ganz bunt
    was hat der Computer noch offen
    hast du's bald
    welche Farbe hat dein {space}
    hast du das {space} schon
    was bleibt dir zu tun
    zeig mal deins
    wie steht es bei der Konkurrenz
    fehlt dir nur noch eins
    wie viele weiße hast du
    schilder mir dein Gemälde
    was hat mein Gegner ausgemalt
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
    gewinn ich gerade
    hab ich noch Chancen
    sie will wissen ob sie führt
    hast du mich überholt
    kann ich dich noch einholen
    ist es ein Kopf-an-Kopf-Rennen
    wie weit hänge ich zurück
    sieht es gut für mich aus
    wer hat mehr ausgemalt
    er hat Angst dass er verliert stimmt das
    wer wird wohl zuerst fertig
    bin ich Letzter
    wer macht das Rennen
    hab ich dich abgehängt
    wer liegt an der Spitze
    wird es knapp
    wer steht besser da
    hab ich die Oberhand
    wer ist das Schlusslicht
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
    was tätest du an meiner Stelle
    wozu würdest du mir raten
    was wäre taktisch klüger
    sie fragt was sie nehmen soll
    macht es einen Unterschied welche ich nehme
    lohnt sich {color} mehr
    wäre die {number} günstiger
    {space} oder {space} was empfiehlst du
    womit komm ich schneller ans Ziel
    was is gutter
    verbau ich mir damit was
    welche Wahl ist geschickter
    berat mich mal
    was spricht für {color}
    er braucht eine Empfehlung
    was würde ein Profi wählen
    welcher Zug ist stärker
    womit gewinn ich eher
    ist das {space} eine gute Idee
    was hat mehr Sinn
    wovon hab ich mehr
    welche Zahl ist schwerer zu kriegen
    was wäre vernünftiger
    soll ich eher {color} oder {color} was meinst du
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
    was lag noch mal auf den Würfeln
    was hatte ich gleich gewürfelt
    mir ist der Wurf entfallen
    sie hat die Farben schon wieder vergessen
    was war da eben gefallen
    war {color} dabei
    zwischen welchen Farben darf ich wählen
    lies den Wurf erneut vor
    er fragt was er geworfen hat
    was war die zweite Farbe
    hatte ich einen Stern
    was hast du für mich geworfen
    was kam bei mir raus
    ich hab beim Würfeln nicht hingehört
    wie lautete das Würfelergebnis
    was hab ich dewürfelt
    welche Augenzahl hatte ich
    was ist oben gelandet
    erinner mich an meine Würfel
    wie sind die gefallen
    was sagt der Zahlenwürfel
    was hast du als Wurf verstanden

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
    nicht die Würfel in den Mund nehmen
    Thomas ist die Wäsche schon fertig
    mein Bruder wird bald {number}
    um {number} kommt die Oma
    im Korb liegen noch {number} {color} Socken
    bringst du nachher den {color} Sack raus
    Schwester könnten Sie das {space} kippen
    Jonas mach die {space} zu es zieht
    aus Bello ab ins Körbchen
    guck mal mein Zahn wackelt
    die Bananen sind noch ganz {color}
    nimm das {color} Handtuch fürs Baby
    bei {color} bleiben wir stehen an der Straße
    Frau Kunz hat jetzt {shade} Haare
    meine Gummistiefel sind {shade}
    der Toast ist ja ganz {shade}
    die {shade} Hose ist in der Wäsche
    deine Zunge ist {color} vom Eis
    die {color} Tabletten sind für abends
    wir nehmen die Linie {number} zum Bahnhof
    noch {number} mal schlafen bis Nikolaus
    das macht {number} Euro
    ich zähl bis {number} dann sind die Schuhe an
    schalt mal auf Programm {number}
    um halb {number} ist Turnen
    ich will {number} Fischstäbchen Mama
    Lotta wohnt in Nummer {number}
    das {space} ist undicht wir brauchen einen Handwerker
    morgen kommt einer wegen dem {space}
    hat die {space} schon Futter
    klopf an bevor du die {space} aufmachst
    wir haben am Teich eine {space} gesehen
    da sitzt eine Taube auf dem {space}
    roll den Teig schön dünn
    wir brauchen eine Rolle Klopapier
    der Kuchen ist in zehn Minuten fertig
    die Arbeit macht mich fertig Anke
    seid ihr bereit für den Spielplatz
    die Steuer hab ich erledigt
    mal nicht auf den Tisch
    das hast du wunderschön gemacht Süße
    sag ihm welche Farbe du willst
    halt den Stift nicht so verkrampft
    gib deinem Bruder auch den {color}
    schön in den Linien bleiben Mausi
    Papa wo ist mein Kuschelhase
    du hast Farbe an der Nase
    wir streichen das Bad vielleicht {shade} Martin
    das Bild schenken wir Opa gell
