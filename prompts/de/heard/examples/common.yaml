# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes: |
    ja klar doch
    ja natürlich was denn sonst
    aber sicher
    na logo
    jawoll
    jep passt
    ja ja ja
    das stimmt genau
    ganz genau so ist es
    auf alle Fälle
    selbstverständlich
    absolut richtig
    definitiv ja
    korrekt
    freilich
    ja sicher du Dummi
    ich sag mal ja
    ich würde sagen ja
    ich denke schon
    ich glaub ja
    nein äh doch ja
    nee warte ja
    ach so ja stimmt
    sie nickt
    er nickt ganz doll
    sie sagt ja
    er hat ja gesagt
    das war ein Ja
    das heißt wohl ja
    Daumen hoch
    hundertprozentig
    na und ob
    klaro
    sowieso
    in der Tat
    das kann ich bestätigen
    da hast du recht
    die Antwort ist ja
    ja hab ich doch gesagt
    doch doch
    ja eigentlich schon
    jo kommt hin
    aber hallo
    ohne Zweifel
    okidoki
    ja das ist so
    Mama sagt auch ja
  no: |
    nein nein nein
    nee du
    nö gar nicht
    auf gar keinen Fall
    ganz bestimmt nicht
    niemals nie
    nein natürlich nicht du Dummi
    das stimmt überhaupt nicht
    leider nein
    ich fürchte nein
    ich sag mal nein
    ich würde sagen nein
    ich denke nicht
    ich glaub eher nicht
    ja äh nein
    ja warte doch nicht
    ach so nee
    sie schüttelt den Kopf
    er schüttelt nur mit dem Kopf
    sie sagt nein
    er hat nein gesagt
    das war ein Nein
    das heißt wohl nein
    Daumen runter
    negativ
    keineswegs
    absolut nicht
    definitiv nein
    so ein Quatsch
    von wegen
    Fehlanzeige
    nix da
    nicht wirklich
    eigentlich nicht
    kein bisschen
    nicht im Geringsten
    die Antwort ist nein
    nein hab ich doch gesagt
    das ist falsch
    ach was nein
    nie im Leben
    ausgeschlossen
    nope
    sicher nicht
    das muss ich verneinen
    Papa sagt auch nein
  unsure: |
    das weiß ich doch nicht
    keine Ahnung ehrlich gesagt
    keinen Schimmer
    kein Plan
    woher soll ich das wissen
    ich bin mir nicht so sicher
    da bin ich überfragt
    schwer zu sagen
    kann ich nicht sagen
    vielleicht ja vielleicht nein
    ja und nein
    mal so mal so
    kommt ganz drauf an
    könnte sein
    möglicherweise
    eventuell
    so halb
    so mittel
    irgendwie beides
    weiß nich so genau
    sie zuckt mit den Schultern
    er weiß es nicht
    sie ist sich unsicher
    wir wissen es beide nicht
    gute Frage
    da muss ich passen
    das kann ich nicht beurteilen
    ich schwanke
    wer weiß
    frag mich was Leichteres
    das hab ich noch nie gehört
    puh schwierig
    weder noch
    wie man's nimmt
    fifty-fifty
    ich hab nicht die leiseste Idee
    Mama weiß es auch nicht
    das ist mir nicht ganz klar
    unter Umständen
    ich kenn mich da nicht aus
    tja wenn ich das wüsste
  yes@offer: |
    ja mach das
    ja das nehmen wir
    gute Idee
    das klingt gut
    von mir aus
    meinetwegen
    warum nicht
    ja frag das
    dann frag das mal
    nur zu
    mach ruhig
    so machen wir's
    das passt mir
    ja nimm das
    oh ja bitte
    gerne doch
    abgemacht
    na schön
    spricht nichts dagegen
    ich hab nichts dagegen
    probieren wir's
    sie findet das gut
    er ist einverstanden
    genau das wollte ich
    prima Vorschlag
    geht klar
  no@offer: |
    nein das nicht
    lieber was anderes
    nee lass mal
    das will ich nicht
    nein danke lieber nicht
    blöde Idee
    ich will selber aussuchen
    ich hab eine bessere Idee
    ich frag lieber selbst
    nimm das nicht
    frag das bloß nicht
    das mag ich nicht
    muss nicht sein
    nicht nötig
    das gefällt mir nicht
    sie möchte das nicht
    er will selber
    nee ich überleg noch
    das bringt nichts
    kommt nicht in Frage
    bitte nicht
    lass das bleiben
    da bin ich dagegen
    nein ich mach das alleine
    besser nicht
    den Vorschlag nehme ich nicht
  yes@again: |
    noch mal noch mal
    ja noch eine Runde
    gleich noch eins
    ich will Revanche
    eine geht noch
    ja aber diesmal gewinne ich
    noch ganz oft
    auf ein Neues
    ja das hat Spaß gemacht
    sie will noch mal spielen
    er möchte unbedingt noch eine
    eine letzte Runde
    einmal noch und dann ins Bett
    klar ich bin dabei
    weiter spielen bitte
    nächste Runde
    Zugabe
    au ja noch hundertmal
    wir haben noch Zeit für eine
    ich hab noch nicht genug
    das Ganze noch einmal
    ja wieder spielen
    mehr mehr
    immer doch
    ich hab noch Lust
  no@again: |
    nein das reicht
    genug für heute
    nicht noch mal
    nee keine Runde mehr
    vielleicht morgen wieder
    ein andermal
    später vielleicht
    nein ich bin fertig
    einmal hat gereicht
    heute nicht mehr
    sie hat genug
    er mag nicht mehr
    nein wir müssen essen
    das war die letzte
    lassen wir es dabei
    nein danke war schön
    jetzt nicht
    ich passe
    nö keine Lust
    dafür ist es zu spät
    wir haben keine Zeit mehr
    nein ich will raus
    mir langt's
    keine Revanche
    nee ich geh jetzt Lego bauen
  any: |
    ist mir ganz egal
    mir wurscht
    schnuppe
    such du für mich aus
    du darfst aussuchen
    du darfst bestimmen
    entscheide du das
    das überlasse ich dir
    überrasch mich
    nimm irgendwas
    irgendeins
    egal welches
    was du willst
    wie du magst
    was dir am besten gefällt
    ich kann mich nicht entscheiden
    sie kann sich nicht entscheiden
    ihm ist es egal
    er sagt du sollst wählen
    mir ist alles recht
    beides ist gut
    ich mag alle
    spielt keine Rolle
    macht keinen Unterschied
    nimm einfach eins davon
    wähl zufällig
    ene mene muh
    du hast die Wahl
    sag du
    mach du mal
    ich hab keine Vorliebe
    Jacke wie Hose
    ganz wie du meinst
    {color} oder {color} egal
    {color} oder {color} such du aus
    entweder {color} oder {color}
    ob {color} oder {color} ist mir gleich
    {color} oder {color} beides okay
    eins von beiden
    lass den Zufall entscheiden
    nimm was am besten passt
  first: |
    das erste
    die erste bitte
    den ersten
    ich nehm das erste
    ersteres
    was du zuerst gesagt hast
    das am Anfang
    die erste Möglichkeit
    das vordere
    sie will das erste davon
    gleich das allererste
    die erste Farbe
  second: |
    das zweite
    die zweite bitte
    den zweiten
    ich nehm das zweite
    zweiteres
    was du als zweites gesagt hast
    die zweite Möglichkeit
    er will das zweite davon
    nicht das erste das zweite
    die zweite Farbe
    lieber die zweite Variante
    das nach dem ersten
  third: |
    das dritte
    die dritte bitte
    den dritten
    ich nehm das dritte
    was du als drittes gesagt hast
    die dritte Möglichkeit
    sie will das dritte davon
    lieber die dritte Variante
  last: |
    das letzte
    die letzte bitte
    den letzten
    letzteres
    was du zuletzt gesagt hast
    das ganz am Ende
    das am Schluss
    ich nehm das hintere
  biggest: |
    die größere Zahl
    die höhere
    die größte
    ich nehm die höchste
    die große Zahl
    die mit mehr Punkten
    den höheren Würfel
    wo am meisten drauf ist
  smallest: |
    die kleinere Zahl
    die niedrigere
    die kleinste
    ich nehm die niedrigste
    die kleine Zahl
    die mit weniger Punkten
    den niedrigeren Würfel
    wo am wenigsten drauf ist

commands:
  help: |
    hilf mir mal bitte
    ich weiß nicht was ich machen soll
    was muss ich jetzt sagen
    ich komm nicht klar
    ich versteh das nicht
    was willst du von mir
    wie geht es jetzt weiter
    ich bin total verwirrt
    ich brauch mal Unterstützung
    sie weiß nicht was sie tun soll
    er braucht Hilfe
    wir kommen nicht zurecht
    was erwartest du jetzt
    was soll ich antworten
    ich blick nicht durch
    ich kapier's nicht
    ich kann das nicht
    wie bediene ich dich
    und was nun
    ich steh auf dem Schlauch
    kann mir jemand helfen
    was wird hier von mir verlangt
    ich bin aufgeschmissen
    was mach ich denn jetzt
    Hilfe wie geht das
  repeat: |
    sag das noch mal
    kannst du das wiederholen
    was hast du gerade gesagt
    hä
    was bitte
    wie war das
    ich hab nicht zugehört
    das hab ich nicht mitbekommen
    noch einmal bitte
    ich hab dich akustisch nicht verstanden
    sie hat es nicht gehört
    er hat nicht aufgepasst
    wie lautete die Frage
    stell die Frage noch mal
    den letzten Satz noch mal
    das ist untergegangen
    hier war es gerade laut was war das
    entschuldige was meintest du
    ich hab die Frage vergessen
    lies das erneut vor
    das hab ich verpasst
    wiederhol das für sie
    was war das Letzte
    nochmal sagen
    könntest du das ein zweites Mal sagen
  stop: |
    sei mal still
    psst
    pscht leise jetzt
    halt den Mund
    halt die Klappe
    hör auf zu reden
    Ruhe jetzt
    nicht mehr sprechen
    stopp stopp stopp
    genug geredet
    schweig
    du sollst still sein
    gib mal Ruhe
    lass mich ausreden
    red nicht weiter
    Schluss mit dem Gequatsche
    aufhören zu quasseln
    Mund zu
    ist ja gut sei ruhig
    brich die Ansage ab
    nicht weiter vorlesen
    sei kurz ruhig bitte
    sie will dass du still bist
    stumm
    hör auf zu labern
  pause: |
    ich muss Pipi
    ich muss mal ganz dringend
    ich muss Kacka
    ich geh kurz aufs Klo
    sie muss zur Toilette
    wir müssen schnell Windel wechseln
    ich hol mir was zu trinken
    ich hab Hunger ich hol mir einen Keks
    wir essen kurz was
    das Telefon klingelt warte
    ich muss kurz telefonieren
    es hat geklingelt Moment
    ich muss mal an die Tür
    bin gleich wieder da
    wir sind gleich zurück
    warte auf mich
    gib mir eine Minute
    einen Augenblick bitte
    Sekunde mal
    kurze Unterbrechung
    können wir kurz pausieren
    halt das Spiel mal an
    ich brauch eine Auszeit
    Spielstopp
    wir machen fünf Minuten Pause
    lass uns kurz verschnaufen
    er braucht eine Trinkpause
    nicht ohne mich weitermachen
    ich muss Nase putzen warte
    ich hol nur mein Kuscheltier
    wir machen gleich weiter
    ich muss nach dem Baby sehen
    Kaffeepause
    bleib dran ich komm gleich
    Momentchen
    ich muss eben Hände waschen
    unterbrich mal kurz
    nicht weggehen ich komm wieder
    ich muss kurz weg
    stell auf Pause
    wart mal eben ich hab Durst
  continue: |
    da bin ich wieder
    wir sind zurück
    es kann weitergehen
    weiter im Text
    lass uns weitermachen
    ich will weiterspielen
    Pause ist vorbei
    Pause zu Ende
    fertig mit Pipi
    so jetzt können wir
    bin wieder bereit
    sie ist wieder da
    er ist zurück vom Klo
    mach da weiter wo wir waren
    fahr fort
    setz das Spiel fort
    wach auf
    aufwachen wir spielen weiter
    und weiter
    wir haben fertig gegessen weiter
    genug gewartet
    du kannst jetzt weitermachen
    zurück zum Spiel
    wir wären wieder so weit
    auf geht's weiter
  undo: |
    nimm das bitte zurück
    das wollte ich nicht
    das war ein Versehen
    ich hab mich versprochen
    ups das war falsch von mir
    das hab ich nicht so gemeint
    du hast mich falsch verstanden
    das hab ich gar nicht gesagt
    du hast dich verhört
    einen Zug zurück
    mach den letzten Zug rückgängig
    kann ich meine Antwort ändern
    ich hab's mir anders überlegt
    sie hat sich vertan
    er meinte was anderes
    das zählt nicht
    das gilt nicht
    streich das
    vergiss was ich gesagt hab
    lösch die letzte Antwort
    spul zurück
    ich hab aus Versehen ja gesagt
    ich hab vorhin falsch geantwortet
    darf ich den Zug noch mal machen
    mach das wieder weg
    zurück zur vorigen Frage
    ich möchte das korrigieren
    Kommando zurück
    das war nicht für dich bestimmt nimm es zurück
    hoppla Fehler
    ich widerrufe das
    so wie es vorher war
    das war mein Bruder das zählt nicht
    ich hab Quatsch gesagt
    ich hab geflunkert geh zurück
  goodbye: |
    tschüssi bis morgen
    bis bald
    bis zum nächsten Mal
    ciao
    mach's gut
    servus und baba
    ade
    auf Wiederhören
    wir hören jetzt auf
    ich will aufhören
    Schluss für heute
    Feierabend
    das war's für heute
    wir müssen jetzt los
    ich muss ins Bett
    sie muss jetzt schlafen gehen tschüss
    er will nicht mehr spielen
    schalt dich aus
    beende das Programm
    Spiel ausmachen
    ich bin raus
    ich geh jetzt
    wir machen Schluss
    danke fürs Spielen bis dann
    schlaf gut Computer
    winke winke
    ich verabschiede mich
    schönen Abend noch
    wir spielen morgen weiter
    Zeit zum Aufhören
    ich mag nicht mehr spielen
    lass uns hier abbrechen
    geh aus
    man sieht sich
    fahr dich runter
  new-game: |
    ich will was anderes spielen
    können wir ein anderes Spiel machen
    fangen wir von vorne an
    alles auf Anfang
    starte neu
    Neustart
    neue Partie bitte
    wechsel das Spiel
    zurück zum Menü
    ins Hauptmenü
    nicht dieses Spiel ein anderes
    sie möchte das andere Spiel
    er will ganz neu anfangen
    lass uns noch mal neu beginnen
    mach ein frisches Spiel auf
    ich will ein neues
    setz das Spiel zurück
    hast du auch was anderes zum Spielen
    wir probieren mal das andere Spiel
    diese Runde abbrechen und neu
    ganz von vorn bitte
    Spielwechsel
    zur Spielauswahl
    ich möchte ein anderes Spiel aussuchen
    alles löschen und neu anfangen
  whose-turn: |
    wer ist denn dran
    bin ich schon dran
    bist du dran
    bin ich an der Reihe
    wer kommt jetzt
    wer kommt als Nächstes
    wessen Zug ist das
    wer ist am Zug
    darf ich jetzt
    du oder ich wer ist dran
    ist sie jetzt dran
    ist Papa an der Reihe
    wann bin ich endlich dran
    wartest du auf mich
    auf wen warten wir
    wer muss jetzt
    wer darf jetzt
    ist das mein Zug
    wer war dran
    komm ich jetzt
    wer ist der Nächste
    bin ich wieder
    er fragt ob er dran ist
    ich weiß nicht mehr wer dran ist
    wer spielt gerade
  what-happened: |
    was hast du gerade gemacht
    was ist da passiert
    was war dein letzter Zug
    was hab ich verpasst
    was war eben los
    wo waren wir stehen geblieben
    bring mich auf den Stand
    fass den letzten Zug zusammen
    was hast du da gespielt
    was ist zuletzt geschehen
    was hab ich gerade gemacht
    was hat sich geändert
    ich hab den Faden verloren
    was war das für ein Zug
    huch was war denn das
    sie will wissen was passiert ist
    was lief als ich weg war
    erzähl was eben war
    wie kam das jetzt
    was hast du getan
    kurzer Rückblick bitte
    was hat er zuletzt gemacht
    was ging da gerade ab
    was war vorhin
    was ist inzwischen passiert
  hint: |
    gib mir mal einen Tipp
    hast du einen Hinweis für mich
    nur ein kleiner Tipp
    mir fällt keine Frage ein
    was könnte ich fragen
    schlag mir was vor
    hast du eine Idee
    was würdest du fragen
    ich komm nicht drauf
    ich stecke fest
    hilf mir auf die Sprünge
    sag mir eine gute Frage
    sie braucht einen Tipp
    ihm fällt nichts ein
    gib mir einen Denkanstoß
    was empfiehlst du
    ich brauch einen Rat
    kannst du ein bisschen vorsagen
    mach mal einen Vorschlag
    was wäre jetzt schlau
    verrat mir ein kleines bisschen
    ich hab keine Ideen mehr
    gib mir ein Beispiel für eine Frage
    ein Wink wäre nett
    was soll ich bloß fragen
  score: |
    wie ist der Spielstand
    wie viele Punkte hab ich
    wie oft hab ich gewonnen
    wie oft hast du gewonnen
    wer hat öfter gewonnen
    wie steht's denn
    sag mal den Zwischenstand
    wie viele Runden hab ich geschafft
    wer hat mehr Punkte
    wie viele Siege hab ich
    wie ist das Ergebnis bisher
    lies die Punkte vor
    sie will den Punktestand wissen
    wie oft hat er schon gewonnen
    hab ich schon mal gewonnen
    wie viel zu wie viel
    wie ist die Bilanz
    zähl mal die Siege
    wie viele Punkte hast du
    was sagt die Tabelle
    wie oft hab ich verloren
    Gesamtstand bitte
    wer hat die meisten Runden
    wie viel steht es
    wie viele Spiele hat jeder gewonnen
  rules: |
    wie gehen die Regeln
    erklär mir das Spiel noch mal
    wie funktioniert das Spiel
    wie wird das gespielt
    wie gewinnt man
    was ist das Ziel
    worum geht's hier
    ich kenn die Regeln nicht
    ich hab das noch nie gespielt
    lies die Anleitung vor
    Spielanleitung bitte
    erklär ihr die Regeln
    er weiß nicht wie man das spielt
    was darf man und was nicht
    was muss man tun um zu gewinnen
    wie läuft eine Runde ab
    wann ist das Spiel zu Ende
    ich hab die Regeln vergessen
    welche Regeln gelten
    kurze Spielerklärung
    bring mir das Spiel bei
    wie ist der Ablauf
    was ist der Sinn des Spiels
    ist das erlaubt
    erklär es Oma mal von Anfang an
  slower: |
    sprich bitte langsamer
    du redest viel zu schnell
    nicht so hastig
    ich komm nicht mit
    mach mal langsam
    immer mit der Ruhe beim Reden
    Tempo runter
    das geht mir zu flott
    sie kann so schnell nicht folgen
    er kommt nicht hinterher
    schön langsam und deutlich
    kannst du gemächlicher sprechen
    du rast ja
    weniger Tempo
    verringere die Geschwindigkeit
    rede wie eine Schnecke
    hetz nicht so
    das war zu fix
    brems dich mal
    ganz langsam bitte
    du rasselst das so runter
    Sprechtempo senken
    lass dir beim Sprechen Zeit
    einen Gang runter
    warum redest du so schnell
  faster: |
    sprich mal schneller
    du redest viel zu langsam
    mehr Tempo
    Tempo hoch
    geht das auch flotter
    beeil dich beim Reden
    leg mal einen Zahn zu
    gib Gas
    ein bisschen zügiger
    erhöhe die Geschwindigkeit
    du bist so lahm
    du sprichst wie eine Schnecke
    nicht so schleppend
    schneller vorlesen bitte
    ihr ist das zu langsam
    er will dass du schneller redest
    doppelte Geschwindigkeit
    Sprechtempo erhöhen
    zack zack
    mach hinne
    trödel nicht so beim Sprechen
    du kannst ruhig schneller
    etwas rascher
    einen Gang höher
    warum redest du so langsam
  louder: |
    mach mal lauter
    ich hör dich kaum
    du bist viel zu leise
    ich kann dich nicht hören
    sprich lauter bitte
    Lautstärke hoch
    dreh mal auf
    mehr Lautstärke
    nicht so flüstern
    Oma hört dich nicht
    sie hört dich schlecht
    stell den Ton lauter
    kräftiger bitte
    man hört dich fast gar nicht
    volle Lautstärke
    ganz laut
    erhöhe die Lautstärke
    das ist so leise
    geht das ein bisschen lauter
    ich bin schwerhörig
    du musst lauter sein
    schrei mal
    Ton höher drehen
    eine Stufe lauter
    warum flüsterst du
  quieter: |
    mach mal leiser
    du bist viel zu laut
    schrei nicht so
    brüll mich nicht an
    Lautstärke runter
    dreh mal runter
    meine Ohren tun weh
    das Baby schläft sprich leise
    kannst du flüstern
    weniger Lautstärke
    stell den Ton leiser
    ihr ist das zu laut
    er hält sich die Ohren zu
    aua so laut
    das dröhnt
    ein bisschen sanfter
    verringere die Lautstärke
    Zimmerlautstärke bitte
    du weckst noch alle auf
    etwas gedämpfter
    nicht so einen Krach
    ganz leise bitte
    eine Stufe leiser
    du musst leiser sein
    warum schreist du so
  say-less: |
    du redest zu viel
    fass dich kurz
    nicht so viel quatschen
    kürzere Ansagen bitte
    nur das Nötigste
    komm zum Punkt
    weniger Text
    spar dir die Erklärungen
    lass das Drumherum weg
    nicht so ausführlich
    mach's kürzer
    kurz und knapp
    ohne viel Gerede
    du musst nicht alles erklären
    ich kenn das schon du brauchst das nicht immer sagen
    weniger Blabla
    nicht so lange Sätze
    das ist ihr zu viel Gerede
    er mag die langen Ansagen nicht
    du bist eine Quasselstrippe
    halt keine Vorträge
    nur die Fakten
    lass die Kommentare
    Kurzfassung reicht
    knappere Antworten
    erzähl nicht jedes Mal so viel
    weniger Einzelheiten
    red nicht um den heißen Brei
    sei nicht so geschwätzig
    überspring die Einleitungen
    nur Stichworte bitte
    du wiederholst dich ständig
    keine Romane
    das ist mir zu langatmig
    laber nicht so viel
    beschränk dich aufs Wesentliche
  say-more: |
    erklär das ausführlicher
    sag ruhig mehr dazu
    mehr Einzelheiten bitte
    ich will mehr Details
    das ist mir zu knapp
    nicht so kurz angebunden
    du darfst mehr erzählen
    sprich in ganzen Sätzen
    längere Ansagen bitte
    sie braucht mehr Erklärungen
    erklär ihm immer alles
    sei gesprächiger
    du sagst so wenig
    beschreib alles genauer
    die lange Fassung bitte
    gib mir mehr Informationen
    wieder mit allen Erklärungen
    rede wieder mehr
    lass nichts weg
    nicht so wortkarg
    hol ruhig weiter aus
    ausführlicher Modus
    führ mich Schritt für Schritt
    ich mag wenn du viel erzählst
    kommentier mehr
  harder: |
    das ist zu leicht
    mach es schwerer
    das ist ja babyleicht
    pipieinfach
    streng dich mehr an
    lass mich nicht gewinnen
    spiel mal richtig
    gib dein Bestes
    ich will eine Herausforderung
    höhere Schwierigkeit
    nächstes Level
    du spielst zu schlecht
    ich gewinne ja immer
    sie ist unterfordert
    für ihn ist das zu einfach
    keine Gnade
    schon mich nicht
    spiel wie ein Profi
    mach's kniffliger
    etwas anspruchsvoller bitte
    zeig was du kannst
    du verlierst doch mit Absicht
    stell auf schwierig
    ich brauch einen stärkeren Gegner
    spiel schlauer
  easier: |
    das ist zu schwer
    mach es leichter
    du bist zu gut
    du gewinnst immer
    lass mich auch mal gewinnen
    ich verliere dauernd
    spiel nicht so gut
    sei nicht so schlau
    niedrigere Schwierigkeit
    stell auf einfach
    sie ist überfordert
    für ihn ist das zu schwierig
    lass sie mal gewinnen
    er ist erst vier mach's einfacher
    sei gnädig
    gib mir eine Chance
    Anfängerstufe bitte
    ein Level runter
    nicht so knifflig
    das ist mir zu kompliziert
    spiel ein bisschen schlechter
    drück mal ein Auge zu
    gegen dich hab ich keine Chance
    nimm Rücksicht auf die Kleine
    unfair immer gewinnst du
  bored: |
    mir ist langweilig
    das ist so öde
    laaangweilig
    das macht keinen Spaß
    das Spiel ist doof
    so ein blödes Spiel
    immer das Gleiche
    das dauert ja ewig
    ich langweile mich
    sie langweilt sich
    er verliert die Lust
    das ist fad
    stinklangweilig
    das zieht sich
    nicht gerade spannend
    das nervt langsam
    ich hab keinen Bock auf das hier
    das ist nicht lustig
    wie lange dauert das denn noch
    total eintönig
    ich mag das Spiel nicht
    das hängt mir zum Hals raus
    ihr wird es langweilig
    ödes Spiel
    da passiert ja gar nichts
  tired: |
    ich bin müde
    ich bin so müde
    ich bin hundemüde
    ich kann nicht mehr
    mir fallen die Augen zu
    ich bin ganz schlapp
    ich bin kaputt
    ich bin erschöpft
    sie wird müde
    er gähnt schon
    sie reibt sich die Augen
    er schläft gleich ein
    ich will schlafen
    ich will heia machen
    ich bin schläfrig
    ich bin platt
    fix und fertig bin ich
    ich kann mich nicht mehr konzentrieren
    mein Kopf ist müde
    ich möchte mich hinlegen
    mein Akku ist leer
    das strengt mich an
    ich brauch ein Nickerchen
    die Kleine ist bettreif
    ich bin groggy
  give-up: |
    ich geb auf
    sag mir die Lösung
    verrat es mir
    sag einfach was du bist
    löse auf
    Auflösung bitte
    ich krieg's nicht raus sag's mir
    verrat dein Geheimnis
    was war es denn nun
    ich kapituliere
    du hast gewonnen sag schon
    ich werf das Handtuch
    sie gibt auf
    er will die Antwort wissen
    ich will nicht mehr raten sag es
    rück raus damit
    nun sag schon wer du bist
    zeig mir deine Figur
    welche hattest du denn
    ich geb mich geschlagen
    das errate ich nie
    deck deine Karte auf
    sag die richtige Antwort
    spann mich nicht auf die Folter
    wir geben auf
  own-name: |
    ich heiße {called}
    mein Name ist {called}
    ich bin {called}
    ich bin die {called}
    ich bin der {called}
    nenn mich {called}
    du kannst {called} zu mir sagen
    sag {called} zu mir
    sie heißt {called}
    er heißt {called}
    das ist {called}
    hier ist {called}
    hallo ich bin {called} und ich bin vier
    ich heiße aber {called}
    so heiße ich nicht ich heiße {called}
    in echt heiß ich {called}
    meine Tochter heißt {called}
    mein Sohn heißt {called}
    nenn sie bitte {called}
    nenn ihn {called}
    {called} ist mein Name
    {called} heiß ich
    alle nennen mich {called}
    mein richtiger Name ist {called}
    sprich mich mit {called} an
  small-talk: |
    ich hab dich lieb
    bist du ein echter Roboter
    ich hab einen Wackelzahn
    du bist lustig
    vielen Dank
    danke dir das ist nett
    wie geht es dir
    wie heißt du eigentlich
    wie alt bist du
    wo wohnst du
    hast du eine Mama
    bist du mein Freund
    ich bin schon vier
    ich hab bald Geburtstag
    weißt du was ich war heute im Kindergarten
    ich hab neue Schuhe
    guck mal mein Pflaster
    du hast eine schöne Stimme
    du klingst komisch
    das macht Spaß
    das Spiel ist toll
    juhu
    hurra ich bin die Beste
    haha das ist witzig
    du bist schlau
    du bist doof
    du Pupskopf
    kannst du mich sehen
    was ist dein Lieblingsessen
    magst du Eis
    erzähl mal einen Witz
    kannst du singen
    schläfst du auch mal
    ich mag dich
    gut gespielt
    Glückwunsch
    so ein Pech
    oh Mann
    tut mir leid
    guten Morgen Computer
    hallo du
    ich hab ein Haustier
    ich kann schon Fahrrad fahren
    bist du da drin
    wer hat dich gebaut
    du bist ein netter Mitspieler
    ich fahr morgen zu Oma weißt du
    hast du Gefühle
    das war knapp
    cool
    schummelst du etwa

other:
  other: |
    nein du kriegst jetzt keinen Keks
    ja Tom leg es da hin
    hör auf deine Schwester zu treten
    beeil dich und zieh dich an
    hilf mir mal beim Abwasch
    nein Emma nicht in den Mund
    ja Schatz ich komme gleich
    nein es gibt kein Fernsehen mehr
    ja du darfst einen Apfel haben
    nein Bello runter vom Sofa
    ja Mama ich ruf dich zurück
    nein die Rechnung ist schon bezahlt
    ja das Paket ist angekommen
    nein wir gehen heute nicht schwimmen
    ja die Milch steht im Kühlschrank
    nein Paul das gehört deinem Bruder
    ja hallo hier ist Schneider
    nein danke wir kaufen nichts
    ja Dienstag passt mir gut
    nein nicht die gute Schere
    ja Mäuschen nach dem Essen
    nein hab ich gesagt keine Gummibärchen
    ja stell die Tüten in die Küche
    nein der Schlüssel liegt im Flur
    ja ich nehm auch einen Kaffee
    nein ohne Zucker für mich
    doch du ziehst die Jacke an
    doch du musst Zähne putzen
    okay Liebling bis heute Abend
    genau das hab ich dem Chef auch gesagt
    stimmt wir brauchen noch Butter
    vielleicht regnet es morgen
    keine Ahnung wo deine Socken sind
    ich weiß nicht wann der Bus kommt
    mir egal wer angefangen hat
    klar kannst du das Auto nehmen
    natürlich kommt Oma zu Weihnachten
    nee der Film läuft erst um acht
    stopp an der Straße bleiben wir stehen
    hör auf zu kippeln
    hör auf in der Nase zu bohren
    Leon sei still ich telefoniere
    Kinder seid mal leiser
    mach den Fernseher leiser Jonas
    dreh mal das Radio lauter Schatz
    iss langsamer sonst verschluckst du dich
    lauf nicht so schnell auf der Treppe
    schneller wir verpassen den Zug
    fahr langsamer da ist ein Blitzer
    leg das zurück ins Regal
    gib ihr die Puppe zurück
    komm sofort zurück Mia
    wann kommst du von der Arbeit zurück
    warte bis Papa nach Hause kommt
    in der großen Pause haben wir Fangen gespielt
    ich hab um zwölf Mittagspause
    iss weiter dein Brot
    schlaf weiter mein Kleiner
    rutsch mal ein Stück weiter
    sag tschüss zu Opa
    tschüss Schatz fahr vorsichtig
    gute Nacht sagt der Fuchs zum Hasen
    wer ist mit Müll rausbringen dran
    du bist dran mit Tisch decken
    bei uns gilt die Regel erst Hände waschen
    wie steht es beim Fußball
    Bayern führt zwei zu null
    danke für den Tipp mit dem Zahnarzt
    kannst du Oma mit den Taschen helfen
    Mama hilf mir mit dem Reißverschluss
    der Koffer ist zu schwer für dich
    die Mathearbeit war ganz leicht
    Papa ist müde von der Nachtschicht
    die Sitzung war so langweilig
    ich muss noch mal zum Supermarkt
    wie oft soll ich das noch wiederholen räum auf
    was ist denn mit deiner Hose passiert
    er hat ein neues Spiel für die Konsole gekauft
    ich geb das Paket morgen auf
    die Waschmaschine muss neu gestartet werden
    sag ja Schatz
    sag doch mal nein
    du musst ja oder nein sagen
    sag es dem Computer
    gut gemacht Spatz
    welches willst du denn Süße
    was meinst du Mäuschen
    was glaubst du denn
    du bist dran mein Schatz
    na los trau dich
    sprich schön deutlich Lina
    du musst lauter sprechen Schatz
    hör gut zu was er fragt
    überleg mal in Ruhe
    toll machst du das
    super ich bin stolz auf dich
    willst du noch mal spielen Hase
    soll Mama dir helfen
    musst du mal aufs Klo
    bist du müde mein Kleiner
    sag ihm was du möchtest
    frag ihn doch mal was
    nicht verraten Süßer
    flüster es mir ins Ohr
    lass deine Schwester auch mal
    er hat dich was gefragt
    antworte mal Ben
    such dir was aus Liebling
    weißt du das noch Maus
    sag einfach Hilfe wenn du nicht weiterweißt
    möchtest du aufhören Schätzchen
    hast du das verstanden Finn
    komm näher ans Mikrofon
    nicht auf die Tasten drücken
    Finger weg vom Laptop
    setz dich ordentlich hin
    nimm die Füße vom Tisch
    räum dein Zimmer auf
    zieh die Schuhe aus
    wasch dir die Hände
    häng deine Jacke auf
    nicht hauen
    entschuldige dich bei ihm
    ich zähle bis drei
    jetzt reicht es aber ihr zwei
    streitet euch nicht
    wer hat das verschüttet
    pass auf das Glas auf
    Vorsicht das ist heiß
    putz dir die Nase
    ab in die Badewanne
    hol deinen Schlafanzug
    wo ist deine Brotdose
    hast du Hausaufgaben auf
    man spricht nicht mit vollem Mund
    wie heißt das Zauberwort
    das Essen ist gleich fertig
    was wollen wir heute kochen
    es gibt Nudeln mit Tomatensoße
    reich mir mal das Salz
    möchte noch jemand Tee
    der Kuchen muss aus dem Ofen
    wir haben keine Eier mehr
    iss wenigstens den Brokkoli
    die Kartoffeln kochen über
    sollen wir Pizza bestellen
    wer hat den Joghurt aufgegessen
    schreib Klopapier auf den Einkaufszettel
    die Spülmaschine ist noch nicht ausgeräumt
    kannst du die Wäsche aufhängen
    morgen kommt die Müllabfuhr
    ich muss noch staubsaugen
    mach mal das Fenster zu es zieht
    hast du mein Handy gesehen
    wo ist die Fernbedienung
    mein Ladekabel ist weg
    hast du die Haustür abgeschlossen
    die Heizung ist schon wieder kalt
    der Handwerker kommt zwischen acht und zwölf
    das Auto muss zum TÜV
    wer holt morgen die Kinder ab
    am Donnerstag ist Elternabend
    wir sind am Samstag eingeladen
    hast du die Miete überwiesen
    die Nachbarn sind im Urlaub
    wie war dein Tag Liebling
    ich stand eine Stunde im Stau
    meine Kollegin ist krank
    ich hab solche Rückenschmerzen
    der Strom wird auch immer teurer
    guten Tag ich hätte gern einen Termin
    hallo Sabine schön dass du anrufst
    ich kann gerade schlecht die Kinder spielen
    die Verbindung ist ganz schlecht
    ich schick dir nachher die Mail
    grüß deine Eltern von mir
    können Sie mir die Kundennummer nennen
    bleiben Sie bitte in der Leitung
    wir spielen gerade so ein Spiel am Computer
    die Kleine redet mit dem Laptop
    sitz Bello
    aus pfui lass das
    braver Hund
    wer hat die Katze rausgelassen
    Minka komm Fressen
    der Hund muss noch Gassi
    der Hamsterkäfig stinkt
    hast du die Fische gefüttert
    nicht am Schwanz ziehen
    bei Fuß
    und nun zum Wetter
    im Norden bleibt es stark bewölkt
    die Bundesregierung hat ein neues Gesetz beschlossen
    auf der Autobahn fünf Kilometer Stau
    guten Abend meine Damen und Herren
    Tor Tor Tor für Dortmund
    nach der Werbung geht es weiter
    jetzt nur für kurze Zeit im Angebot
    die Polizei bittet um Hinweise
    die Aktienkurse sind gefallen
    zu Risiken und Nebenwirkungen fragen Sie Ihren Arzt
    abonniert meinen Kanal
    in der nächsten Folge sehen Sie
    Alexa stell einen Wecker
    hey Siri wie spät ist es
    alle meine Entchen schwimmen auf dem See
    backe backe Kuchen
    hoppe hoppe Reiter
    la la la la la
    Laterne Laterne Sonne Mond und Sterne
    zum Geburtstag viel Glück
    brumm brumm tatütata
    es war einmal eine Prinzessin
    und dann ist der Dino in den Vulkan gefallen
    meine Puppe muss jetzt schlafen
    du bist die Mutter und ich das Baby
    im Kindergarten hat Luis mich geschubst
    ich hab von einem Monster geträumt
    der Turm ist umgefallen
    peng du bist gefangen
    Mama darf ich was Süßes
    Papa guck mal was ich kann
    Mama er ärgert mich
    das ist meins gib her
    Mama wo bist du
    Papa kommst du mal
    Oma liest du mir was vor
    wann kommt der Weihnachtsmann
    aua ich hab mich gestoßen
    geh weg das ist mein Platz
    Mami ich will auf den Arm
    da draußen fährt ein Bagger
    meine Strumpfhose kratzt
    ich sag das der Mama
    du bist nicht mehr meine Freundin Lea
    es schneit schau mal raus
    wer klingelt denn da
    komm rein die Tür ist offen
    Gesundheit
    guten Appetit zusammen
    das hat sie von dir
    er war heute ganz schön anstrengend
    sie hat mittags nicht geschlafen
    und dann sagt der doch glatt zu mir
    das müssen wir nachher besprechen
    wie viel hat das gekostet
    hast du das in der Zeitung gelesen
    ich geh schnell zum Briefkasten Thomas
    machst du das Licht im Keller aus
    der Rasen müsste gemäht werden
    wo hab ich meine Brille hingelegt
    das Internet spinnt wieder
    sie wächst so schnell aus den Sachen raus
    nimm den Schirm mit
    hast du deine Tabletten genommen
    welchen Film gucken wir heute
    Frau Weber hat nach dir gefragt
    die Windeln sind alle
    wir sollten den Urlaub buchen
    Klaus dein Telefon klingelt
    das Baby ist aufgewacht
    stell die Blumen ins Wasser
