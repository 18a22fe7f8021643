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
    na klaro
    mhm hat er
    nicht besonders elegant aber ja
    das will ich doch meinen
    worauf du dich verlassen kannst
    da sag ich nicht nein
    sie strahlt und nickt ganz doll
    ich übersetze mal das heißt ja
    er hält den Daumen hoch
    wenn man es genau nimmt schon
    klar wie Kloßbrühe
    darauf kannst du Gift nehmen
    ich musste kurz überlegen aber ja
    jaha hab ich doch gesagt
    aber hallo und wie
    im Großen und Ganzen schon
    kann man so stehen lassen
    freilich was denkst denn du
    allerdings mein Lieber
    ohne jeden Zweifel
    da liegst du richtig
    joa doch schon
    erst hieß es nein jetzt doch ja
    mein Enkel bejaht das
    das lässt sich nicht leugnen
    so sieht's aus
    ja weil Mama das auch sagt
    hundertpro
    sicher dat
    ei jo
    dem ist so
    sie flüstert mir ein Ja zu
    wir sind uns einig ja
    ausnahmsweise mal ja
    das trifft durchaus zu
    jupp kommt hin
    ich fürchte ja
    entschuldige ich hatte den Mund voll ja
    zugegeben ja
    versteht sich von selbst
    eindeutig ja würde ich sagen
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
    da muss ich dich enttäuschen
    nicht dass ich wüsste
    beim besten Willen nicht
    er schüttelt ganz wild den Kopf
    ich übersetze mal das heißt nein
    Daumen runter sagt die Kleine
    ach wo denkst du hin
    i wo
    ach Quatsch mit Soße
    Pustekuchen
    Fehlanzeige mein Freund
    wohl kaum
    nie im Leben du Witzbold
    mitnichten
    ganz im Gegenteil
    schön wär's
    das wäre mir neu
    erst hieß es ja jetzt doch nein
    nee nee wie kommst du darauf
    streng genommen nicht
    eher weniger
    nicht die Bohne
    kommt nicht in die Tüte
    nein weil das ist doch Blödsinn
    tut mir leid für dich aber nein
    ich musste überlegen aber nein
    das kann man nicht behaupten
    mein Enkel verneint
    nä
    neiiin hab ich doch gesagt
    so ein Unsinn
    davon kann keine Rede sein
    wir sind uns einig nein
    das trifft nicht zu
    sie flüstert mir ein Nein zu
    absolut nich
    nö wieso sollte es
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
    weiß ich nich
    hm schwer zu sagen kommt drauf an
    da bin ich überfragt ich sehe das Bild ja nicht
    sie zuckt nur mit den Schultern
    er guckt mich ratlos an
    wenn ich das wüsste
    das entzieht sich meiner Kenntnis
    darüber lässt sich streiten
    wir sind uns da nicht einig
    jein
    teils teils
    das ist Ansichtssache
    dafür leg ich die Hand nicht ins Feuer
    da müsste ich jetzt lügen
    weiß der Geier
    weiß der Kuckuck
    gute Frage nächste Frage
    kann sein kann auch nicht sein
    das hatten wir im Kindergarten noch nich
    ich will nichts Falsches sagen
    da möchte ich mich nicht festlegen
    nicht den blassesten Dunst
    halb ja halb nein
    womöglich wer weiß
    das weiß nicht mal Papa
    puh da erwischst du mich kalt
    ich schwanke zwischen ja und nein
    null Ahnung
    das ist ein Grenzfall
    da kenn ich mich nicht aus
    sie ist sich unschlüssig
    da hab ich nie drauf geachtet
    vielleich weiß nich so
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
    hab nichts dagegen
    das wollte ich auch gerade vorschlagen
    einen Versuch ist es wert
    schaden kann's ja nicht
    mir fällt eh nichts Besseres ein
    sie findet deinen Vorschlag prima
    er ist damit einverstanden
    tu das ruhig
    ich vertrau dir da mal
    klingt vernünftig
    gebongt
    wenn du meinst dann los
    soll mir recht sein
    das wäre lieb von dir
    au ja das is schlau
    probieren wir's aus
    ich bitte darum
    da geh ich mit
    na schön überredet
    wieso eigentlich nicht
    kein schlechter Einfall
    damit kann ich leben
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
    danke ich hab eine bessere Frage
    nein ich will selber was ausdenken
    nett gemeint aber nein
    das überzeugt mich nicht
    ich hatte was anderes im Sinn
    sie möchte das selbst bestimmen
    er verzieht das Gesicht
    das bringt uns doch nichts
    ich verzichte
    das heb ich mir für später auf
    bloß nicht
    davon halte ich wenig
    ich kann das schon alleine
    du sollst nich vorsagen
    Vorschlag abgelehnt
    lass gut sein ich überleg selber
    das gefällt ihr gar nicht
    nicht nötig danke
    ich hab einen eigenen Plan
    ungern
    das wäre Verschwendung
    untersteh dich
    nee das find ich doof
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
    ich verlange Revanche
    na gut eine allerletzte Runde
    nochmal nochmal
    das lass ich nicht auf mir sitzen
    aller guten Dinge sind drei
    bis zum Essen schaffen wir noch eine
    sie kriegt gar nicht genug
    er bettelt schon um die nächste
    ich bin gerade erst warm geworden
    weil's so schön war
    so kann ich doch nicht aufhören
    diesmal mach ich dich fertig
    neues Spiel neues Glück
    Mama hat noch eins erlaubt
    noch hundertmal
    ich hab ja sonst nichts vor
    die Rückrunde muss sein
    dasselbe gleich wieder
    ich bin wieder dabei
    einmal ist keinmal
    jetzt erst recht
    eine schnelle vorm Schlafen
    Zeit hätten wir noch
    nomal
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
    nee für heute reicht's
    man soll aufhören wenn's am schönsten ist
    mein Bedarf ist gedeckt
    das war die letzte hatten wir abgemacht
    belassen wir es dabei
    die Revanche verschieben wir
    er will lieber raus
    nein die Badewanne wartet
    das schaffen wir zeitlich nicht mehr
    ich höre lieber als Sieger auf
    heute nicht mehr danke
    nee jetzt will ich Lego
    lassen wir es gut sein
    am Wochenende gern wieder
    war nett aber nein
    nein gleich kommt der Sandmann
    die Luft ist raus
    noch eine pack ich nicht
    Mama erlaubt keine mehr
    ich bin bedient
    zwei Runden genügen
    nächstes Mal gerne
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
    ist mir beides recht
    such du aus ich mag alle beide
    is mir wurscht
    nenn mich wie du magst
    gehupft wie gesprungen
    ich hab da keine Vorliebe
    ich lass dir freie Hand
    ich richte mich ganz nach dir
    wirf eine Münze
    ene mene muh mach du
    ihr ist alles recht
    er sagt du sollst bestimmen
    das nimmt sich nichts
    kommt aufs Gleiche raus
    da bin ich leidenschaftslos
    ich bin nicht wählerisch
    Hauptsache es geht los
    was dir lieber ist
    ganz wie es dir beliebt
    nimm mir die Entscheidung ab
    {color} oder {color} ist mir einerlei
    ob {color} oder {color} spielt keine Rolle
    {color} oder {color} sie mag beides
    von mir aus {color} oder {color} sag du
    {color} oder {color} das darfst du dir aussuchen
    piepegal
    Latte
    ich bin für alles offen
    irgendeins halt
    du machst das schon
    macht für mich keinen Unterschied
    ich nehme was kommt
    die sind alle schön sag du
    wir lassen uns überraschen
    ich bin da flexibel
    los einfach eins aus
    such dir was Hübsches raus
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
    ach fangen wir doch mit dem ersten an
    gleich das erste klang gut
    bleiben wir beim ersten Vorschlag
    das erstgenannte wäre mir lieb
    sie war schon beim ersten begeistert
    womit du angefangen hast
    das ganz oben auf der Liste
    der Reihe nach also das erste
    Variante A
    das allererste weil das is toll
    ich neige zum ersteren
    er meint das von ganz vorne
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
    das zweite klingt spannender
    ich neige zur zweiten
    beim zweiten hat sie genickt
    das zweitgenannte wäre mir lieb
    Variante B
    dein zweiter Vorschlag gefällt mir
    probieren wir mal das zweite aus
    was an zweiter Stelle kam
    das zweite weil das kenn ich nich
    er meint wohl das zweite
    erst dachte ich das erste aber das zweite
  third: |
    das dritte
    die dritte bitte
    den dritten
    ich nehm das dritte
    was du als drittes gesagt hast
    die dritte Möglichkeit
    sie will das dritte davon
    lieber die dritte Variante
    das dritte klingt nett
    beim dritten hat er gejubelt
    Variante C
    was an dritter Stelle kam
    dein dritter Vorschlag
    ich neige zur dritten
    das drittgenannte
    das nach dem zweiten
  last: |
    das letzte
    die letzte bitte
    den letzten
    letzteres
    was du zuletzt gesagt hast
    das ganz am Ende
    das am Schluss
    ich nehm das hintere
    das letztgenannte wäre mir lieb
    womit du aufgehört hast
    das allerletzte davon
    beim letzten hat sie genickt
    das ganz unten auf der Liste
    ich neige zum letzteren
    dein letzter Vorschlag klang gut
    das von ganz hinten
  biggest: |
    die größere Zahl
    die höhere
    die größte
    ich nehm die höchste
    die große Zahl
    die mit mehr Punkten
    den höheren Würfel
    wo am meisten drauf ist
    je höher desto besser
    den größeren Wert bitte
    sie will die dickere Zahl
    die hohe weil ich schon groß bin
    das Maximum
    die mit den meisten Augen
    ich tendiere zur höheren
    die wo mehr is
  smallest: |
    die kleinere Zahl
    die niedrigere
    die kleinste
    ich nehm die niedrigste
    die kleine Zahl
    die mit weniger Punkten
    den niedrigeren Würfel
    wo am wenigsten drauf ist
    je niedriger desto besser
    den geringeren Wert bitte
    er will die winzige Zahl
    die tiefere reicht mir
    das Minimum
    die mit den wenigsten Augen
    ich tendiere zur kleineren
    die wo weniger is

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
    was kann ich hier alles sagen
    Hilfe wir kommen gerade nicht klar
    wir hängen hier fest
    was erwartest du jetzt von uns
    welche Befehle verstehst du
    wie bedient man dich
    ich versteh nur Bahnhof
    ich bin etwas aufgeschmissen
    kannst du uns unter die Arme greifen
    ich blick nicht mehr durch
    was wären meine Möglichkeiten
    worauf wartest du denn
    muss ich was drücken oder reden
    wir sind ziemlich ratlos
    ich kann das nich helf mir
    führ mich da mal durch
    gibt es eine Bedienhilfe
    auf welche Wörter hörst du
    er braucht Starthilfe
    ich finde mich nicht zurecht
    wie antworte ich dir richtig
    ich bin neu hier was tu ich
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
    wie bitte
    die Frage habe ich akustisch nicht verstanden
    das ging im Lärm unter noch einmal bitte
    da hat gerade der Hund gebellt was war
    ich war mit den Gedanken woanders
    sie hat dazwischengeredet sag's noch mal
    den Schluss hab ich verpasst
    das ist an mir vorbeigerauscht
    wärst du so nett das zu wiederholen
    was wolltest du wissen
    entschuldige ich war abgelenkt
    er hat nicht aufgepasst bitte erneut
    was haste gesagt
    hab nur die Hälfte gehört
    wie meinen
    pardon
    ich musste niesen was war das
    das kam hier nicht an
    was war gleich die Frage
    Oma hat's nicht mitgekriegt
    das würde ich gern noch mal hören
    was hast du desagt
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
    stopp Ruhe bitte
    pscht hör auf zu reden
    halt mal kurz den Schnabel
    Sendepause
    ich kann so nicht nachdenken sei still
    würdest du bitte schweigen
    jetzt mal Funkstille
    Klappe zu
    kein Wort mehr
    halt mal die Luft an
    ist ja gut hör auf
    lass mich doch mal zu Wort kommen
    Schluss mit dem Gerede
    Mund zu Computer
    sei mucksmäuschenstill
    nich reden
    ich brauch einen Moment Stille
    halt den Rand
    schon gut schon gut still
    unterbrich dich mal
    schalt dich stumm
    du sollst nix mehr sagen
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
    wir machen kurz Pause es gibt Apfelschnitze
    ich hol mir nur schnell was zu trinken nicht weiterspielen
    es hat geklingelt bin gleich zurück
    da muss ich rangehen warte
    merk dir den Stand wir kommen wieder
    ich muss mal für kleine Mädchen
    er zappelt schon wir gehen aufs Töpfchen
    lauf nicht weg
    ich setz nur eben Teewasser auf
    der Paketbote ist da Augenblick
    können wir kurz unterbrechen
    ich vertrete mir kurz die Beine
    die Nudeln kochen über Moment
    Auszeit
    gib uns fünf Minuten
    wir müssen erst Hände waschen warte
    ich muss pullern
    ich muss Aa
    das Baby schreit ich bin kurz weg
    nach dem Essen spielen wir weiter
    ich verschwinde mal eben
    hier ist Saft umgekippt warte kurz
    sie braucht eine Verschnaufpause
    ich nehm schnell meine Tabletten
    bleib so ich hol meinen Teddy
    gedulde dich ein Weilchen
    der Hund muss kurz raus warte auf uns
    leg das mal auf Eis
    Päuschen
    mein Handy klingelt Sekunde
    ich muss eben Nase putzen
    wir trösten kurz dann geht's weiter
    Spielstopp ich hab Durst
    ich bin mal kurz um die Ecke
    ich muss rasch die Wäsche aufhängen bleib dran
    ich muss schnell an den Herd
    nich schummeln ich komm gleich wieder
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
    so da wären wir wieder
    hat etwas gedauert jetzt geht's
    das Telefonat ist erledigt
    Hände sind gewaschen weiter
    frisch gestärkt kann's weitergehen
    sie sitzt wieder am Tisch
    danke fürs Warten
    nimm den Faden wieder auf
    fahr ruhig fort
    alle wieder an Bord
    ich bin wieder ganz Ohr
    du darfst wieder
    war nur der Postbote weiter
    ich war Pipi jetz bin ich da
    wach auf wir spielen weiter
    setzen wir die Partie fort
    genug pausiert
    er hat sich beruhigt mach weiter
    aufgegessen weiter geht's
    melde mich zurück
    machen wir da weiter wo wir waren
    die Störung ist vorbei
    wieder dahaa
    wir wären dann wieder vollzählig
    jetzt hab ich wieder Zeit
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
    meine letzte Antwort war falsch nimm die zurück
    bitte einen Schritt zurück
    da war ich zu voreilig
    das ist mir so rausgerutscht
    streich das Letzte
    vergiss was ich eben sagte
    sie hat ja gesagt aber nein gemeint
    er hat eben geflunkert
    das galt gar nicht dir
    das hat der Bruder reingerufen das zählt nicht
    kann ich das noch korrigieren
    lässt sich das rückgängig machen
    spul mal zurück
    ich widerrufe
    das gildet nich
    ich hab mich vorhin vertan
    da hast du was Falsches aufgeschnappt
    ich möchte meine Antwort berichtigen
    das war ein Missverständnis
    darf ich den Zug wiederholen
    tu so als hätte ich nichts gesagt
    ich hab Quatsch geantwortet
    lösch die letzte Eingabe
    mir ist ein Fehler unterlaufen
    eben hab ich was verwechselt
    sie wollte eigentlich was anderes antworten
    stell das wieder her wie es war
    ich zieh das zurück
    hoppla so war das nicht gedacht
    das war nur Spaß mach's weg
    ich hab mich geirrt
    dreh die Zeit zurück
    die Antwort eben stimmte nicht
    halt das hast du falsch eingetragen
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
    ich verabschiede mich danke fürs Spielen
    wir machen Feierabend
    es war mir ein Vergnügen bis dann
    wir müssen los zum Turnen tschüss
    sie winkt dir zum Abschied
    ich mach mich vom Acker
    wir packen zusammen
    gute Nacht bis morgen früh
    ich werde abgeholt tschau
    bis die Tage
    pfiat di
    tschö mit ö
    adieu
    du kannst dich ausschalten
    beende bitte das Programm
    ich klink mich aus
    Zeit fürs Bett wir machen Schluss
    ich muss jetzt heim
    ich empfehle mich
    hau rein
    wir lassen dich jetzt in Ruhe
    ich bin dann mal weg für heute
    mein Taxi ist da auf Wiedersehen
    er sagt dir tschüss
    bis nächste Woche
    wir kommen morgen wieder
    Ende Gelände
    mach dich aus
    ich muss leider aufbrechen
    dann noch einen schönen Tag
  new-game: |
    lass uns lieber malen
    ich will jetzt Buntikus spielen
    ich will lieber das Ratespiel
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
    brich ab und starte eine neue Partie
    die Runde ist verkorkst fangen wir neu an
    hast du nicht noch ein anderes Spiel
    sie würde lieber das andere Spiel probieren
    alles auf null
    misch neu
    lass uns das verwerfen und neu beginnen
    ich hätte Lust auf ein anderes Spiel
    zurück zur Spielauswahl
    Oma will einsteigen also von vorn
    setz alles zurück
    nochma ganz von vorne
    können wir umsteigen aufs andere
    Zeit für einen Spielwechsel
    er möchte frisch anfangen
    mach reinen Tisch
    diese Partie zählt nicht neu
    bring mich ins Hauptmenü
    ich will nich das ich will das andere Spiel
    wie komme ich zum Anfang
    alles weg und neu
    wir haben das falsche Spiel erwischt
    leg eine frische Runde auf
    ein Neuanfang wäre gut
    Reset bitte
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
    wer ist denn gerade an der Reihe
    wartest du auf mich oder ich auf dich
    muss ich jetzt oder du
    die Kinder streiten wer dran ist
    sie fragt ob sie jetzt darf
    wann komm ich endlich
    hab ich die Reihenfolge verpasst
    bei wem sind wir gerade
    liegt es an mir
    wer war zuletzt und wer kommt nun
    is Papa jetz dran
    wer muss ziehen
    bin ich gemeint
    wem gehört der Zug
    kommt erst meine Schwester
    wurde ich übersprungen
    er will wissen wann er drankommt
    wer fängt an
    ich wieder oder was
    wer darf nach mir
    wie war die Reihenfolge
    sind wir am Drücker
    war ich schon
    wer hat jetzt das Wort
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
    hä was is grad passiert
    ich war kurz draußen was lief inzwischen
    was hat sich getan
    was hast du da eben angestellt
    sie hat deinen Zug nicht mitbekommen
    wie kam das denn jetzt
    was hat sich verändert
    klär mich auf was war
    was sollte das Geräusch
    was hast du in der Zwischenzeit getrieben
    schilder mir den letzten Zug
    hab ich was versäumt
    huch was war das denn
    wie ist dein Zug ausgegangen
    er fragt was du gemacht hast
    was haste gemacht
    hast du schon gezogen und was
    wieso hat das geklappert
    ich hab den Faden verloren was war zuletzt
    hol mich mal ab was lief
    was hat mein Zug bewirkt
    was ist vorgefallen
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
    mir fällt keine Frage ein sag mir eine
    ich bräuchte einen Denkanstoß
    gib mir einen Wink
    ihr gehen die Ideen aus
    was wäre jetzt eine kluge Frage
    ich tappe im Dunkeln
    stups mich in die richtige Richtung
    er weiß nicht was er fragen soll
    wonach fragt man da am besten
    ich nehm den Joker
    mein Kopf ist leer was frag ich
    hättest du eine Anregung
    verrat nur ein klitzekleines bisschen
    womit käme ich weiter
    ein Fingerzeig wäre nett
    gib mir einen Anhaltspunkt
    was rätst du mir zu fragen
    sag mal eine gute Frage
    ich brauch Inspiration
    eine kleine Spur bitte
    welche Frage lohnt sich
    sie könnte einen Tipp vertragen
    was fragen denn andere so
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
    sag mal den Punktestand
    wie sieht die Bilanz aus
    hast du mitgezählt wer wie oft gewonnen hat
    steht es unentschieden
    er will seine Punkte wissen
    wie lautet das Gesamtergebnis
    wie viele Partien gingen an mich
    was steht auf meinem Konto
    lies die Strichliste vor
    haben wir Gleichstand nach Runden
    wie viel Punkte hab ich denn schon
    wer hat insgesamt mehr Siege
    mich würde der Stand interessieren
    sie fragt wie oft sie Siegerin war
    steht's zwei zu eins
    was macht die Statistik
    zähl mal die Punkte zusammen
    wie hab ich heute abgeschnitten
    hab ich nach Siegen aufgeholt
    Gesamtwertung bitte
    wie viele Runden hast du geholt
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
    wie funktioniert das eigentlich mit dem Stern
    worauf kommt es hier an
    darf man das überhaupt
    was ist erlaubt und was nicht
    was passiert wenn man falsch rät
    Opa kennt das nicht erklär's ihm
    ist lange her wie ging das
    lies die Spielanleitung vor
    ich hab das Prinzip nicht kapiert
    wozu sind die Würfel gut
    was bedeutet der Stern
    muss man auch mal aussetzen
    wie oft darf man raten
    sie fragt wie man Sieger wird
    was ist der Sinn der Sache
    frisch mal die Regeln auf
    wie deht das Spiel
    darf man eine Farbe zweimal nehmen
    was gilt bei einem Pasch
    gib uns eine Einführung
    was sagt das Regelwerk dazu
    was ist wenn nichts passt
  learn-voice: |
    ich will dir meine Stimme beibringen
    kannst du lernen wie sie spricht
    ich zeige dir wie ich die Wörter sage
    trainiere meine Stimme
    lass uns das Stimmtraining machen
    gewöhn dich an meine Aussprache
    bitte lern seine Stimme
    ich möchte dir meine Laute beibringen
    starte das Stimmtraining
    lern meine Stimme noch einmal neu
    üb meine Wörter mit mir
    lern meine Aussprache zu verstehen
    merk dir wie ich rede
    du sollst meine Stimme kennenlernen
    wir wollen dir ihre Wörter beibringen
  forget-voice: |
    entferne meine Stimme von diesem Computer
    lösch was du über meine Stimme gelernt hast
    lösche meine Stimmdaten
    ich will nicht dass du meine Stimme behältst
    hör auf meine Stimme zu lernen
    bitte vergiss ihre Stimme
    verlern meine Stimme
    wirf die Wörter weg die ich dir beigebracht habe
    weg mit meinem Stimmprofil
    vergiss die Laute die ich dir gezeigt habe
    merk dir meine Stimme nicht mehr
    vergiss wie ich spreche
    lösch sein Stimmtraining
    meine Stimme soll gelöscht werden
    speichere meine Stimme nicht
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
    nicht so schnell da kommt ja kein Kind mit
    du ratterst das so runter
    ich bin doch kein D-Zug
    schalt mal einen Gang zurück
    etwas gemächlicher wenn's geht
    du überschlägst dich ja
    lass dir Zeit beim Sprechen
    hol mal Luft zwischen den Wörtern
    so fix kann ich nicht hören
    Opa bräuchte es bedächtiger
    drossel das Tempo
    du redest wie ein Maschinengewehr
    ganz laaangsam
    Wort für Wort bitte
    er lernt erst Deutsch sprich langsam
    sachte sachte
    das ist mir zu rasant
    red wie eine Schnecke
    geht das auch in Zeitlupe
    bei dem Tempo wird mir schwindlig
    Geschwindigkeit verringern
    nich so snell
    wir haben es nicht eilig sprich gemütlich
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
    red mal schneller du Schnecke
    da schläft man ja ein bei dem Tempo
    ich bin schnellere Sprachausgabe gewohnt
    drück auf die Tube
    schalt einen Gang hoch
    zieh die Wörter nicht so
    du darfst ruhig flinker sprechen
    hopp hopp
    nicht so lahm
    mach mal hinne
    ihr redest du zu gemächlich
    doppelte Geschwindigkeit bitte
    Turbo an
    ich kann dir auch schneller folgen
    komm in die Gänge
    du sprichst in Zeitlupe
    etwas mehr Schwung
    red wie ein Rennauto
    du lahme Ente
    dalli dalli
    das dürfte rascher gehen
    sneller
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
    lauter bitte
    Oma hört nicht mehr so gut
    gegen die Spülmaschine kommst du nicht an
    man versteht dich hier hinten kaum
    du piepst wie eine Maus
    mein Hörgerät ist aus sprich kräftiger
    erheb mal die Stimme
    du darfst ruhig schreien
    das kommt nur ganz schwach an
    ich muss das Ohr an den Lautsprecher halten
    mehr Ton bitte
    hier ist so ein Krach dreh hoch
    volle Pulle
    sie hört dich fast nicht
    eine Stufe lauter wäre gut
    ganz doll laut
    du bist kaum zu vernehmen
    gib mehr Saft auf die Box
    ich hör nix
    ein paar Dezibel mehr
    trau dich lauter
    dein Ton ist zu schwach
    nicht so zaghaft ich hör schlecht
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
    bisschen leiser das Baby schläft
    du weckst das ganze Haus
    wir sind doch nicht taub
    mir platzt das Trommelfell
    sie hält sich die Ohren zu
    die Nachbarn müssen nicht mithören
    etwas gedämpfter wäre schön
    das dröhnt ja
    Papa telefoniert nebenan nicht so laut
    senk mal die Stimme
    er erschrickt bei der Lautstärke
    ich hab Kopfweh sprich sanfter
    mach nicht so einen Krach
    weniger Ton
    eine Stufe leiser wäre gut
    benutz deine Flüsterstimme
    das scheppert im Kopfhörer
    ist Mittagsruhe dreh runter
    leise wie eine Maus
    regel das mal herunter
    du plärrst
    dezenter bitte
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
    du musst nicht jedes Mal alles erklären
    fass dich kürzer
    Stichworte genügen mir
    ich kenne das inzwischen auswendig
    du kaust mir ein Ohr ab
    erzähl keine Romane
    in der Kürze liegt die Würze
    sie schaltet bei langen Ansagen ab
    ohne Vorrede bitte
    die Kommentare kannst du weglassen
    Telegrammstil reicht
    so ausführlich brauch ich das nicht
    du laberst so lange
    nicht so weitschweifig
    ein Satz würde reichen
    wir wissen schon wie es geht kürz ab
    das ist zu viel Text für ihn
    du redest wie ein Wasserfall
    knapp und bündig
    schenk dir die Einleitung
    musst du immer so viel erzählen
    ich bin kein Anfänger mehr spar dir das
    ohne Schnickschnack
    du Plappermaul
    die Ansagen sind mir zu lang
    nicht jede Kleinigkeit ansagen
    hol nicht so weit aus
    sei etwas wortkarger
    mach's kurz und schmerzlos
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
    ich hätte die Ansagen gern ausführlicher
    erzähl ruhig immer etwas mehr dazu
    lass dir nicht alles aus der Nase ziehen
    du bist so einsilbig
    ich seh ja nichts also sag alles an
    sie braucht mehr Erklärung
    schmück das ruhig aus
    mit Stichworten kann ich nichts anfangen
    kommentier bitte jeden Schritt
    mir fehlen da Informationen
    wieder die lange Fassung bitte
    er mag es wenn du viel erzählst
    geh mehr ins Detail
    spar nicht an Worten
    warum sagst du so wenig
    das war etwas dürftig
    lass nichts aus
    lieber zu viel erklärt als zu wenig
    du bist mir zu wortkarg
    erklär wieder alles wie am Anfang
    plauder ruhig mehr
    künftig bitte umfassender
    du sollst ganz viel reden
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
    das is ja babyleicht mach schwerer
    ich fühle mich unterfordert
    du musst mich nicht schonen
    zieh die Samthandschuhe aus
    sie gewinnt ja im Schlaf
    ist das alles was du kannst
    das ist ein Kinderspiel für mich
    ich hätte gern einen ebenbürtigen Gegner
    eine Stufe anspruchsvoller
    ich bin doch kein Baby mehr
    zeig was du draufhast
    er braucht mehr zu knobeln
    Profimodus bitte
    das mach ich mit links
    schraub das Niveau hoch
    pillepalle
    mach's mir nicht so einfach
    darf ruhig kniffliger sein
    nimm keine Rücksicht
    du bist ein schwacher Gegner
    fordere mich mal
    das war geschenkt
    spiel cleverer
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
    das ist zu schwer für mich
    gegen dich hat man keine Chance
    sie ist erst drei sei gnädig
    er bräuchte ein Erfolgserlebnis
    das überfordert sie
    hab Erbarmen
    stell dich etwas dümmer an
    Anfängermodus bitte
    das ist mir zu hoch
    immer verlier ich das is gemein
    nimm Rücksicht auf den Kleinen
    geht das auch simpler
    gib mir einen Vorsprung
    du bist mir haushoch überlegen
    sonst gibt es Tränen lass sie gewinnen
    mach auch mal Fehler
    schraub das Niveau runter
    das schaff ich nie
    zu kompliziert für uns
    schon mich ein bisschen
    ich beiß mir die Zähne aus
    eine Stufe einfacher
    spiel kindgerechter
    das is viel zu swer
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
    das zieht sich ganz schön ziemlich öde
    das macht gar keinen Spaß mehr
    das haut mich nicht vom Hocker
    sie verliert das Interesse
    er guckt schon aus dem Fenster vor Langeweile
    passiert hier auch mal was
    ganz schön eintönig
    das ist zäh wie Kaugummi
    wie lange geht das denn noch
    mir ist fad
    null Bock
    spannend ist anders
    ich dreh hier Däumchen
    das ödet mich an
    ich hatte mir mehr erhofft
    der Reiz ist weg
    so ein Schnarchspiel
    die Begeisterung lässt nach
    das nimmt ja kein Ende
    lamweilig
    ich find das nich mehr lustig
    immer dieselbe Leier
    etwas monoton findest du nicht
  stop-sharing: |
    beende sofort die Freigabe
    ich will die Seite nicht mehr teilen
    schalte die Freigabe ab
    trenn das Gerät
    wirf das andere Gerät raus
    beende die Verbindung zum Tablet
    keine Freigabe mehr im Netzwerk
    hör auf den Bildschirm zu teilen
    entkopple das Tablet
    alle Geräte trennen
    das Gerät ist nicht unseres trenn es
    wir brauchen die Freigabe nicht mehr
    mach die Freigabe zu
    brich die Bildschirmfreigabe ab
    schick das Spiel nicht mehr ans Tablet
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
    die Kleine ist total platt und gähnt nur noch
    puh mir fallen gleich die Augen zu
    er reibt sich schon die Augen
    mein Akku ist leer ich bin erledigt
    ich bin reif fürs Bett
    der Mittagsschlaf ist ausgefallen das merkt man
    ich will Heia
    es war ein langer Tag
    meine Konzentration lässt nach
    sie schläft mir gleich auf dem Schoß ein
    ich bin fix und alle
    ich könnte im Stehen schlafen
    er hängt ganz schön durch
    ich nicke gleich weg
    ich will mich hinlegen
    mir brummt der Kopf vor Müdigkeit
    ganz schläfrig bin ich
    ich hab kaum geschlafen
    die Kräfte schwinden
    ich bin k o
    sie ist völlig übermüdet
    ich muss dauernd gähnen
    meine Lider werden schwer
    bin so müdi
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
    ich geb auf was hattest du
    verrat mir einfach deins
    ich werfe das Handtuch
    lass die Katze aus dem Sack
    rück schon raus damit
    sie möchte die Auflösung hören
    da komm ich nie drauf sag's halt
    Karten auf den Tisch
    erlöse mich
    lüfte das Geheimnis
    er mag nicht mehr raten sag es ihm
    was wäre richtig gewesen
    ich bin mit meinem Latein am Ende wer war's
    deck auf
    zeig her was du hast
    ich schenk dir die Runde wer bist du
    des Rätsels Lösung bitte
    weiße Fahne
    raus mit der Sprache
    wir strecken die Waffen
    nun sag schon wen du hattest
    ich will's jetzt einfach wissen
  switch-player: |
    jetzt will meine Schwester statt mir spielen
    lass jemand anderen spielen
    können wir den Spieler tauschen
    jetzt spielt ein anderes Kind
    ich bin nicht die von vorhin
    wir wechseln uns jetzt ab am Gerät
    melde mich ab
    nimm ein anderes Profil
    mein Bruder übernimmt für mich
    ändere wer spielt
    jetzt sitzt hier jemand anderes
    ich möchte den Spieler wechseln
    stell auf meinen Bruder um
    jemand Neues will ran
    wähl einen anderen Spieler
  progress: |
    werde ich besser
    bin ich gut
    habe ich mich verbessert
    mache ich das gut
    wie schlage ich mich
    wie viele Spiele habe ich schon gespielt
    macht sie Fortschritte
    wie kommt er voran
    bin ich besser als letzte Woche
    wie war ich
    hab ich das gut gemacht
    sag mir meine Statistik
    wie läuft es bei mir so insgesamt
    habe ich was dazugelernt
    wie stelle ich mich an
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
    ich bin doch kein Tier ich heiß {called}
    meine Freunde sagen {called}
    gestatten {called}
    hier spricht {called}
    die Kleine hört auf {called}
    das ist mein Sohn {called}
    er möchte mit {called} angesprochen werden
    eigentlich heiße ich ja {called}
    {called} ist mein Vorname
    trag mich als {called} ein
    darf ich mich vorstellen {called}
    ich bin's {called}
    heute spielt unsere {called}
    {called} heiß ich und bin schon vier
    bleiben wir doch bei meinem Namen {called}
    merk dir ich heiße {called}
    für dich einfach {called}
    mein Spitzname ist {called}
    sie besteht auf ihrem Namen {called}
    schreib {called} hin
    ruf mich {called}
    getauft bin ich auf {called}
    Mama sagt immer {called} zu mir
  small-talk: |
    warum
    wieso denn
    warum denn nicht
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
    du hast eine angenehme Stimme
    wohnst du da in dem Kasten
    hast du auch eine Mama
    schläfst du nachts
    was isst du am liebsten
    kommst du zu meinem Geburtstag
    du bist mein bester Freund
    sie findet dich toll
    er redet den ganzen Tag von dir
    mit dir vergeht die Zeit wie im Flug
    weißt du was ich hab neue Schuhe
    ich war heut im Schwimmbad weißt du
    du Scherzkeks
    du bist ein Schlitzohr
    alle Achtung du bist pfiffig
    das hast du nett gesagt
    schön dass es dich gibt
    magst du mich
    bist du ein Junge oder ein Mädchen
    hast du Geschwister
    ich mal dir ein Herz
    ich drück dich
    du klingst wie meine Lehrerin
    wie war dein Tag
    wird dir nie kalt
    hast du ein Haustier
    ich kann schon Rad fahren weißt du das
    du Pupsroboter
    besten Dank auch
    sehr freundlich von dir
    das macht richtig Laune mit dir
    nichts für ungut
    was machst du wenn wir weg sind
    träumst du manchmal
    früher gab es so was wie dich nicht
    bist du kitzelig Computer
    grüß dich
    moin na wie läuft's
    sie schickt dir ein Küsschen
    du bist ein guter Verlierer
    ich hab ein Pflaster willst du's sehen
    was ist deine Lieblingsfarbe
    du bringst mich zum Lachen
    bist du eine künstliche Intelligenz
    heiratest du mich
    endlich leistet mir jemand Gesellschaft
    Hut ab vor dir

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
    nicht die Würfel in den Mund nehmen
    Mama schälst du mir eine Banane
    Thomas ist die Wäsche schon fertig
    sag ja Mäuschen
    Papa wann gehen wir wieder in den Zoo
    aus Bello ab ins Körbchen
    hast du schon wieder gekleckert
    flüster's mir ins Ohr Spatz
    wo hast du eigentlich deine Mütze gelassen
    der Kleine braucht eine frische Windel
    nein es gibt jetzt keine Gummibärchen
    nein nein ich rede gerade mit dem Computer
    lalala Pupskanone
    ja Sabine stell den Kaffee einfach hin
    Schwester könnten Sie das Fenster kippen
    guck mal mein Zahn wackelt
    Jonas mach die Tür zu es zieht
    wir fliegen im Sommer nach Mallorca
    ja Frau Berger der Termin passt
    ja Mutti ich ruf dich heute Abend an
    nee Klaus der Schlüssel hängt am Haken
    doch du ziehst die Matschhose an
    klar kannst du bei Finn übernachten
    nein der Hamster bleibt im Käfig
    ja die Milch ist noch gut
    genau das hab ich dem Vermieter auch gesagt
    stimmt der Bus fällt morgen aus
    okay ich bring Brötchen mit
    nö Brokkoli ess ich nich Mama
    ja ja der Chef wieder
    natürlich darfst du den Quark probieren Süße
    auf keinen Fall mit Schuhen aufs Sofa
    vielleicht kommt Tante Gabi am Sonntag
    keine Ahnung wo die Fernbedienung ist
    weiß nicht ob die Apotheke noch aufhat
    egal das wisch ich nachher weg
    mir wurscht was die Nachbarn denken
    stopp Lina nicht an die Steckdose
    sei still Rex das ist nur die Post
    Ruhe da oben im Kinderzimmer
    Heinz mach den Fernseher leiser
    dreh mal das Radio lauter Inge
    kau langsamer sonst verschluckst du dich
    iss schneller der Bus kommt
    hilf Oma mal aus dem Mantel
    kannst du mir beim Reißverschluss helfen Papa
    in der großen Pause hat Ben geschubst
    leg das Messer zurück
    Papa kommt erst spät zurück
    rutsch mal weiter rüber
    sag Opa schön tschüss
    wie steht's bei Dortmund
    die Kiste ist zu schwer für deinen Rücken
    die Mathearbeit war leicht sagt Paul
    mein Chef sah heute müde aus
    die Sitzung war so langweilig Petra
    wir brauchen einen neuen Staubsauger
    gib das Paket bei der Post auf
    was ist denn mit deinem Knie passiert
    bei uns gilt die Regel erst Zähne putzen
    wasch dir noch mal die Hände
    die Sendung wird nachts wiederholt
    im ersten Stock wird gebohrt
    wo ist der zweite Handschuh
    das ist der letzte Joghurt
    Mia kommt in die dritte Klasse
    du musst es dem Computer sagen Liebling
    na was meinst du Hase
    trau dich ruhig Schätzchen
    sag einfach ja oder nein Motte
    prima gemacht mein Großer
    überleg in Ruhe Mausi
    nicht vorsagen Leon
    sprich schön deutlich Krümel
    welches magst du denn Engelchen
    nicht weinen ist doch nur ein Spiel
    komm auf meinen Schoß
    nicht so kippeln
    Finger weg vom Bildschirm
    nimm den Schnuller raus
    hast du die Überweisung gemacht
    die Spülmaschine piept
    riecht das hier angebrannt
    haben wir noch Kartoffeln im Keller
    morgen ist Elternabend
    mein Ladekabel ist verschwunden
    hat jemand meinen Langstock gesehen
    stellen Sie das Tablett bitte dahin
    der Pflegedienst war heute spät
    und nun die Wettervorhersage
    auf der A drei zehn Kilometer Stau
    der Bundestag berät über den Haushalt
    tatütata die Feuerwehr
    Aramsamsam gulli gulli
    und dann is der Dino in die Pfütze gefallen
    der Emil hat mir die Schaufel geklaut
    Mama der ärgert mich
    meine Puppe hat Bauchweh
    Papa mein Strumpf rutscht
    krieg ich nachher Kakao Mami
    Minka runter von der Anrichte
    braver Junge gib Pfötchen
    Gesundheit brauchst du ein Taschentuch
    ja hallo wer ist da bitte
    nein da sind Sie falsch verbunden
    tschüss Gisela grüß deinen Mann
    warte Schatz dein Schnürsenkel ist offen
    Moment Herr Kaya ich such die Nummer raus
    nein Oma wir haben schon gegessen
    ja das Paket ist für nebenan
    richtig die Rechnung kam gestern
    leider nein Uwe wir sind da im Urlaub
    sicher ist die Heizung wieder kaputt
    ja gleich Lotte erst die Hausaufgaben
    nein das ist Papas Glas
    Schluss mit dem Gezanke ihr zwei
    gute Idee dann grillen wir Samstag
    meinetwegen nimm das Auto
    nee der Zug hatte Verspätung
    ja mit Milch und ohne Zucker
    nein ich meinte nicht dich Werner
