# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.
answers:
  game: |
    voglio giocare a {game}
    giochiamo a {game}
    facciamo {game}
    {game} per favore
    metti {game}
    avvia {game}
    apri {game}
    fai partire {game}
    inizia con {game}
    scelgo {game}
    prendo {game}
    vada per {game}
    direi {game}
    mi va {game}
    ho voglia di {game}
    oggi {game}
    vorrei provare {game}
    mi piacerebbe fare {game}
    possiamo fare {game}
    si può giocare a {game}
    che ne dici di {game}
    una partita a {game}
    una partitina a {game} dai
    facciamoci un giro a {game}
    il gioco {game}
    quello di {game}
    quello che si chiama {game}
    quello per {game}
    voglio {game}
    voio {game}
    io io {game}
    {game} {game} {game}
    {game} perché è il mio preferito
    {game} come ieri
    di nuovo {game}
    {game} che sono bravissima
    {game} e vinco io
    ovviamente {game}
    {game} senza dubbio
    se non ti dispiace {game}
    gradirei {game} grazie
    opterei per {game}
    partiamo da {game}
    lei vuole {game}
    lui dice {game}
    ha scelto {game}
    mio figlio chiede {game}
    è da stamattina che parla di {game}
    le piace tanto {game}
    indica {game}
    i bambini votano {game}
    abbiamo deciso per {game}
    non {game} ma {game}
    {game} no facciamo {game}
    {game} anzi no {game}
    non voglio {game} voglio {game}
    {game} cioè scusa {game}
    invece di {game} metti {game}
    meglio {game} che {game}
    basta {game} adesso {game}
    {game} l'abbiamo già fatto facciamo {game}
    non {game} l'altro
    tutto tranne {game}
    {game} per {number} persone
    {game} in {number}
    siamo in {number} e vogliamo {game}
    {game} con {number} giocatori
    giochiamo a {game} siamo {number}
    {game} con la {sheet}
    {game} i {sheet}
    voglio {game} il disegno dell'{sheet}
    {game} e prendo i {sheet}
    facciamo {game} in {number} con la {sheet}
    {game} con gli {deck}
    {game} con le {deck}
    {game} quello degli {deck}
    a {game} con le carte delle {deck}
    {game} in {number} con gli {deck}
    {game} contro di te
    {game} da sola
    {game} con la mamma
    ehm allora mi sa {game}
  game game=what-am-i: |
    quello con le domande
    il gioco delle domande
    quello dove si fanno le domande
    quello del sì e no
    quello dove rispondi sì o no
    quello del segreto
    quello dove scopro il tuo segreto
    quello dove pensi a qualcosa
    tu pensi a uno e io lo scopro
    quello dei personaggi
    quello con le dodici figure
    quello con le carte dei personaggi
    quello con il drago e il robot
    quello dove c'è il pinguino
    quello col mago
    quello dove si scopre chi sei
    quello del personaggio misterioso
    il gioco del mistero
    voglio fare il detective
    facciamo gli investigatori
    ho voglia di indagare
    quello degli indizi
    il quiz
    quello tipo quiz
    quello degli enigmi
    quello tipo venti domande
    quello con le facce da abbassare
    quello dove si eliminano le figure
    quello dove si va per esclusione
    quello di deduzione
    quello dove si ragiona
    quello dove ti chiedo se vola
    quello dove chiedi se ha il cappello
    quello dove ognuno sceglie di nascosto
    quello dove mi nascondo e tu mi trovi
    voglio farti le domande
    voglio scoprire chi hai scelto
    lei vuole quello delle domande
    lui chiede quello dei segreti
    vuole quello con le figurine
    quello senza dadi
    quello senza pennarelli
    quello dove si parla e basta
    quello dove si chiede chi è
    quello delle domandine
    il gioco della figura nascosta
    quello dove devo capire cosa sei
    quello a domande e risposte
    quello dell'identikit
    quello dove si tira a azzeccare
    facciamo quello che mi interroghi
  game game=color-it: |
    quello con i pastelli
    quello dei pennarelli
    il gioco delle matite
    quello con i pastelli a cera
    quello con i dadi
    quello dove si tirano i dadi
    il gioco dei dadi colorati
    voglio lanciare i dadi
    quello del disegno
    voglio disegnare
    voglio fare un disegno
    voglio dipingere
    voglio pitturare
    voglio scarabocchiare
    facciamo i pittori
    quello della pittura
    quello con i pennelli
    quello dove si riempiono gli spazi
    quello con le caselle numerate
    quello con i numeri e le tinte
    quello con il foglio
    abbiamo stampato il foglio quindi quello
    ho già l'astuccio pronto
    ho qui i pennarelli facciamo quello
    quello dove il disegno è tutto bianco
    quello dove si completa l'immagine
    quello dove vince chi finisce il disegno
    quello artistico
    qualcosa di creativo
    un po' di arte
    voglio fare la {sheet}
    voglio fare i {sheet}
    quello dove si fa l'{sheet}
    quello con la {sheet} da riempire
    il gioco dei {sheet}
    facciamo quello dell'{sheet}
    voglio dipingere la {sheet}
    lei vuole fare i {sheet}
    lui vuole quello dei dadi
    ha già in mano i pastelli
    vuole usare le matite nuove
    chiede quello dei disegnini
    quello senza domande
    quello dove esce la stella sul dado
    quello con la scheda da stampare
    quello dell'album
    quello dove faccio tutto bello variopinto
    quello coi dadini
    voio i pennalelli
    quello su carta
    quello dove si tira e si riempie
  about-games: |
    prima spiegami tutti e due
    raccontami un po' come sono entrambi
    che giochi ci sono
    che giochi hai
    quali giochi conosci
    a cosa si può giocare
    a che cosa possiamo giocare
    cosa c'è da fare
    cosa mi proponi
    cosa offri
    cosa c'è in programma
    cosa passa il convento
    elencami i giochi
    fammi la lista dei giochi
    leggimi il catalogo
    dimmi i nomi dei giochi
    ridimmi quali giochi ci sono
    quanti giochi hai
    quali sono le scelte
    tra cosa posso scegliere
    che alternative ci sono
    cosa c'è nel menu
    quali sono disponibili
    presentami i giochi
    descrivimi i giochi
    spiegami i due giochi
    parlami un po' dei giochi
    raccontami cosa sono questi giochi
    che differenza c'è tra i due
    in cosa sono diversi
    non conosco nessuno dei due
    questi nomi non mi dicono niente
    non li ho mai sentiti cosa sono
    che roba sono
    di che giochi si tratta
    che tipo di giochi sono
    quale va bene per un bimbo piccolo
    quale è adatto a quattro anni
    quale si può fare senza vedere
    qual è il più semplice dei due
    quale dura meno
    con quale conviene iniziare
    ci sono altri giochi
    hai solo questi
    tutto qui quello che hai
    c'è altro
    hai qualcosa di divertente
    che giochini hai tu
    a cosa sai giocare
    cosa sai fare di bello
    vuole sapere a cosa si può giocare
    chiede che giochi ci sono
    dille quali giochi hai
    fagli sentire le possibilità
    siamo nuovi cosa c'è
    prima di scegliere vorrei sapere cosa c'è
    fammi una panoramica
    mostrami i giochi
    vediamo un po' cosa hai
    hai giochi di carte o cosa
    che si gioca qui
    ci sono giochi nuovi
  about-game: |
    che cos'è {game}
    cos'è questo {game}
    che gioco è {game}
    che roba è {game}
    come si gioca a {game}
    come funziona {game}
    com'è {game}
    in cosa consiste {game}
    di cosa parla {game}
    spiegami {game}
    parlami di {game}
    descrivimi {game}
    dimmi qualcosa su {game}
    quali sono le regole di {game}
    qual è lo scopo di {game}
    come si vince a {game}
    cosa si fa in {game}
    cosa vuol dire {game}
    cosa serve per {game}
    quanto dura {game}
    è difficile {game}
    è divertente {game}
    {game} va bene per i piccoli
    per che età è {game}
    in quanti si gioca a {game}
    {game} si può fare senza vedere
    non conosco {game}
    mai sentito {game} cos'è
    non ho mai giocato a {game} com'è
    non ricordo come si fa {game}
    {game} sarebbe
    e {game} invece com'è
    {game} è quello con i dadi
    sono curioso di sapere cos'è {game}
    prima spiegami {game} poi scelgo
    chiede cos'è {game}
    non ha mai fatto {game} glielo spieghi
    vuole sapere come va {game}
    due parole su {game}
    informazioni su {game}
  usual@deck: |
    quello con gli {deck}
    vogliamo gli {deck}
    le carte degli {deck}
    con le {deck}
    le {deck} per favore
    meglio gli {deck}
    il mazzo delle {deck}
    facciamo con gli {deck}
    lei vuole gli {deck}
    oggi le {deck}
    ancora i miei {deck}
    mi piacciono gli {deck}
    usiamo le figure delle {deck}
    {deck} andrebbe bene
    metti il gruppo {deck}
  usual: |
    quella normale
    il gioco normale
    la solita
    il solito grazie
    come al solito
    come sempre
    come le altre volte
    quella di sempre
    una partita intera
    la partita completa
    il gioco completo
    la versione classica
    quello classico
    quella standard
    il gioco base
    la versione tradizionale
    quella regolare
    le impostazioni predefinite
    quella grande
    il gioco grande
    quella lunga
    la versione estesa
    quella da grandi
    sono grande voglio quella vera
    il gioco vero e proprio
    con tutte le figure
    con tutti e dodici
    tutto quanto
    tutto intero
    abbiamo tempo metti la completa
    non la piccola la normale
    non quella corta
    niente versione ridotta
    lei vuole quella solita
    lui è abituato a quella normale
    normale va benissimo
    senza accorciare
    quella abituale
    a grandezza naturale
    la consueta
    facciamola tutta
  little: |
    quella piccola
    il gioco piccolo
    quella piccolina
    quella corta
    una partita breve
    una partitina veloce
    una cosa rapida
    la versione ridotta
    la versione mini
    quella per i piccoli
    quella per i più piccini
    il giochino piccino picciò
    quella da bimbi
    quella semplice per cominciare
    abbiamo poco tempo
    abbiamo solo cinque minuti
    tra poco si cena quindi corta
    una breve prima della nanna
    non troppo lunga
    non quella lunga
    non la normale la piccola
    con poche figure
    con meno carte
    con pochi spazi
    qualcosa che finisce presto
    una partita lampo
    una al volo
    giusto un assaggio
    partiamo in piccolo
    ha tre anni meglio la piccola
    lei vuole quella piccola
    si stanca presto fai la corta
    quella accorciata
    la più breve che hai
    formato ridotto
    quella baby
    piccola come me
    quella leggera
    versione abbreviata
    cortissima per favore
    una sbrigativa
  more-people: |
    siamo in tanti
    siamo più di uno
    siamo in parecchi
    siamo un bel gruppo
    siamo un po' di gente
    ci sono altri giocatori
    ci sono altre persone con me
    non sono solo
    non gioco da sola ci sono altri
    giochiamo in più persone
    più giocatori
    modalità multigiocatore
    partita di gruppo
    giochiamo tutti
    giochiamo tutti insieme
    gioca tutta la famiglia
    partita in famiglia
    gioca tutta la classe
    ci sono anche i miei amici
    ho degli amichetti qui
    ci sono i cuginetti
    vogliono giocare anche gli altri
    anche loro vogliono giocare
    si uniscono anche i nonni
    abbiamo ospiti che giocano
    i bambini vogliono giocare tutti
    possiamo giocare in tanti
    si può giocare in più di uno
    c'è posto per altri
    aggiungi dei giocatori
    aggiungi altre persone
    vorrei far giocare anche altri
    siamo una squadra
    siamo una banda
    siamo una bella compagnia
    siamo una tavolata
    è una festa giocano tutti
    tra di noi in tanti
    giochiamo a turno tra amici
    siamo tanti tanti
    siamo numerosi
    siamo diversi qui
    c'è altra gente
    con i miei fratelli
    con le mie amiche
    con tutti i compagni
    conta anche gli altri
    prepara per più persone
    non solo io anche loro
    un torneo tra noi
    siamo una marea
  people: |
    siamo in {number}
    siamo {number}
    giochiamo in {number}
    {number} giocatori
    {number} persone
    {number} in tutto
    in tutto siamo {number}
    in totale {number}
    {number} bambini
    siamo {number} bimbe
    {number} partecipanti
    saremo in {number}
    oggi siamo in {number}
    stasera giochiamo in {number}
    per {number} per favore
    prepara per {number}
    fai per {number} persone
    metti {number} giocatori
    imposta {number} giocatori
    segna {number}
    una partita a {number}
    un tavolo da {number}
    {number} compreso me
    {number} me compresa
    {number} contando anche me
    con me fa {number}
    con la nonna siamo {number}
    si aggiunge il papà quindi {number}
    {number} senza contare te
    {number} umani
    {number} più te
    siamo {number} amici
    siamo {number} fratelli
    una famiglia di {number}
    un gruppo di {number}
    siamo {number} intorno al tavolo
    ci siamo noi {number}
    tutti e {number}
    giochiamo tutte e {number}
    solo {number}
    siamo soltanto in {number}
    fammi contare siamo {number}
    li ho contati sono {number}
    mi pare che siamo {number}
    direi {number}
    ehm in {number}
    {number} anzi no {number}
    non {number} siamo {number}
    eravamo {number} ora siamo {number}
    scusa siamo in {number} non in {number}
    dice che sono in {number}
    giocano in {number}
    i bambini sono {number}
    vogliono giocare in {number}
    possiamo giocare in {number}
    si può in {number}
    servono {number} posti
    servono {number} fogli uno a testa
    il numero di giocatori è {number}
    siamo {number} tra grandi e piccoli
  people number=2: |
    io e mia sorella
    io e mio fratello
    io e la mamma
    io e papà
    io e la nonna
    il nonno e io
    io e mia moglie
    mio marito e io
    io e il mio amico
    io e la mia amichetta
    io e mio figlio
    io con mia figlia
    gioco con la mia nipotina
    gioco con mio cugino
    gioca anche la mamma con me
    con il mio papà
    i gemelli
    i due fratellini
    lui e sua sorella
    lei e il suo babbo
    io e lei
    io e lui
    siamo una coppia
    giochiamo in coppia
    noi due
    madre e figlia
    un adulto e un bambino
    io e un'altra persona
    io contro mio fratello
    io e la tata
    io più la zia
  people number=3: |
    io mamma e papà
    io il nonno e la nonna
    io mio fratello e mia sorella
    lei e i suoi genitori
    io e i miei due figli
    io e due amici
    noi due più la nonna
    una coppia e un bambino
    siamo un trio
    un terzetto
    io con mamma e babbo
    io e le mie due nipoti
    due bambini e un adulto
    i gemelli e io
    papà mia sorella e io
    io e altri due
    io e i gemelli
    io e le gemelle
  with-you: |
    voglio giocare con te
    con te
    insieme a te
    contro di te
    io contro te
    io e te
    tu e io
    noi due io e te
    gioca anche tu
    giochi con me
    vieni a giocare con me
    devi giocare pure tu
    certo che giochi anche tu
    spero proprio che giochi
    contro il computer
    con il computer
    contro la macchina
    contro il robot
    con la voce che parla
    sfido te
    ti sfido
    ti voglio battere
    vediamo se mi batti
    un duello tra noi
    testa a testa con te
    uno contro uno con te
    fammi da avversario
    sii tu il mio rivale
    mi serve un avversario fai tu
    fammi compagnia gioca
    partecipa anche tu
    sei dei nostri
    unisciti a me
    ti voglio in partita
    prendi un foglio anche tu
    lei vuole giocare con te
    lui vuole sfidarti
    vuole battere il computer
    dice con te
    preferisce averti come avversario
    non da solo con te
    da sola mi annoio gioca tu
    con te è più divertente
    con te perché sei mio amico
    co te co te
    uomo contro macchina
    contro l'intelligenza artificiale
    me la vedo con te
    fatti sotto
    ci sei solo tu quindi con te
    gioco volentieri contro di lei
  alone: |
    stavolta per conto mio
    da solo
    da sola
    gioco da solo
    faccio da sola
    tutto da solo
    io da solo solo
    solo io
    soltanto io
    io e basta
    io e nessun altro
    solo soletto
    da sola soletta
    per conto mio
    per i fatti miei
    in solitaria
    un solitario
    partita individuale
    giocatore singolo
    modalità singola
    in autonomia
    senza di te
    senza il computer
    senza avversario
    senza nessuno
    niente rivali
    non voglio sfidare nessuno
    tu non giochi
    tu guardi e basta
    tu stai a guardare
    tu tira solo i dadi
    tu fai solo l'arbitro
    non con te da solo
    non contro di te
    niente gara solo io
    non voglio perdere quindi da sola
    mi alleno da solo
    voglio esercitarmi in pace
    con calma per conto mio
    faccio tutto io
    io io da sola sono grande
    lei vuole giocare da sola
    lui fa da solo
    gioca solo la bambina
    preferisce senza avversari
    dice da solo
    un foglio solo per me
    solo il mio disegno
    gioco per me stesso
    chi fa da sé fa per tre
    me la cavo da me
    stavolta resta fuori tu
  guesser guesser=people: |
    indovino io
    voglio indovinare io
    io indovino
    sono io che indovino
    indoviniamo noi
    siamo noi a indovinare
    tocca a me indovinare
    lascia indovinare me
    fammi indovinare
    facci indovinare
    io io io
    io per favore
    solo io indovino
    noi grazie
    le domande le faccio io
    chiedo io
    domando io e tu rispondi
    io chiedo tu dici sì o no
    ti interrogo io
    tu rispondi e basta
    tu scegli e io indovino
    tu pensa a uno io lo trovo
    pensa tu a qualcosa
    nascondi tu e cerco io
    tieni tu il segreto
    voglio scoprire il tuo
    cerco io
    preferisco cercare
    faccio io il detective
    l'investigatrice sono io
    conduco io l'indagine
    fammi un indovinello
    preparaci un mistero
    provo io a trovarlo
    ci provo io
    indovina lei la bambina
    vuole indovinare lui
    mia figlia vuole fare le domande
    indovinano i bambini
    lascia che indovini il piccolo
    dice che indovina lei
    non tu io
    tu no indovino io
    io perché sono bravissimo
    dovino io
    a me piace indovinare
    a noi il compito di scoprire
    voglio capire chi sei
    scopro io chi hai scelto
    il sottoscritto
    vorrei essere io a chiedere
  guesser guesser=computer: |
    indovina tu
    indovini tu
    tu indovini
    sei tu che indovini
    devi indovinare tu
    tocca a te indovinare
    voglio che indovini tu
    prova a indovinare
    prova tu a scoprirlo
    tu tu tu
    tu per favore
    solo tu indovini
    il computer indovina
    che indovini la macchina
    le domande falle tu
    chiedi tu
    domanda tu e io rispondo
    tu chiedi io dico sì o no
    interrogami
    fammi le domande
    io rispondo e basta
    preferisco rispondere
    io scelgo e tu indovini
    io penso a uno tu lo trovi
    penso io a qualcosa
    mi nascondo io e cerchi tu
    il segreto lo tengo io
    scopri il mio
    cerca tu
    trovami se ci riesci
    fai tu il detective
    lascio a te l'indagine
    leggimi nel pensiero
    vediamo se indovini
    scommetto che non indovini il mio
    indovina a chi penso
    ti faccio io l'indovinello
    lei vuole che indovini tu
    lui vuole solo rispondere
    dice che devi cercare tu
    non sa ancora fare domande falle tu
    noi scegliamo e tu scopri
    non io tu
    io no indovina tu
    tu perché sei bravo
    dovina tu
    a te il compito di scoprire
    devi capire chi sono
    scopri chi ho scelto
    indovini pure lei signor computer
    mettiamo alla prova te
  guesser guesser=both: |
    tutti e due
    tutte e due
    entrambi
    indoviniamo entrambi
    indoviniamo tutti e due
    sia io che te
    sia tu sia io
    io e anche tu
    tu e pure io
    io e te insieme
    noi due tutti e due
    ambedue
    l'uno e l'altro
    a turno
    facciamo a turno
    un po' per uno
    un po' io e un po' tu
    una volta io una volta tu
    prima io poi tu
    prima tu e dopo io
    una domanda a testa
    una domanda per uno
    ci alterniamo
    alternati
    a vicenda
    ci facciamo domande a vicenda
    reciprocamente
    io cerco il tuo e tu il mio
    tu indovini il mio io il tuo
    ognuno indovina quello dell'altro
    ciascuno ha il suo segreto
    un segreto a testa
    scegliamo tutti e due
    facciamo a gara
    a chi indovina prima
    vediamo chi ci arriva per primo
    una sfida doppia
    nei due sensi
    botta e risposta
    voglio chiedere e anche rispondere
    lei vuole che indoviniate entrambi
    dice tutti e due
    vuole fare a turno con te
    non solo io anche tu
    non solo tu pure io
    insieme insieme
    io e poi tu e poi io
    tutti quanti indovinano
    così è pari tutti e due
    noi e anche te
    un turno ciascuno
  name: |
    voglio essere la {name}
    voglio essere il {name}
    io sono la {name}
    io faccio il {name}
    sarò la {name}
    prendo il {name}
    scelgo la {name}
    {name} per favore
    il {name} grazie
    chiamami {name}
    mi chiamo {name} oggi
    dammi il {name}
    per me la {name}
    a me il {name}
    mettimi {name}
    segnami come {name}
    gioco come {name}
    gioco con la {name}
    vada per il {name}
    direi {name}
    mi piace il {name}
    il mio preferito è il {name}
    la {name} perché è forte
    il {name} perché è morbido
    {name} come l'altra volta
    sempre {name} io
    resto fedele al {name}
    oggi mi sento {name}
    mi ci vedo come {name}
    posso essere il {name}
    posso fare io la {name}
    è libero il {name}
    vorrei il nome {name}
    io io {name}
    voio {name}
    sono un {name} piccolino
    sono una {name} feroce
    lei vuole essere la {name}
    lui fa il {name}
    ha scelto {name}
    indica il {name}
    per mia figlia la {name}
    dice {name}
    non {name} ma {name}
    {name} anzi no {name}
    non voglio il {name} voglio la {name}
    meglio {name} che {name}
    ehm facciamo {name}
    la {name} è mia
    mi prenoto per il {name}
    ovviamente il {name}
  picture: |
    voglio la {sheet}
    voglio i {sheet}
    voglio l'{sheet}
    la {sheet} per favore
    i {sheet} grazie
    facciamo l'{sheet}
    prendo la {sheet}
    scelgo i {sheet}
    dammi l'{sheet}
    metti la {sheet}
    apri i {sheet}
    vada per l'{sheet}
    direi la {sheet}
    il disegno della {sheet}
    il foglio dei {sheet}
    la scheda dell'{sheet}
    l'immagine con la {sheet}
    quello con i {sheet}
    quello dell'{sheet}
    coloro la {sheet}
    voglio colorare i {sheet}
    coloriamo l'{sheet}
    mi piace la {sheet}
    mi piacciono i {sheet}
    adoro l'{sheet}
    la {sheet} perché è bella
    i {sheet} per la mamma
    l'{sheet} così lo regalo alla nonna
    la {sheet} come la mia
    i {sheet} come ieri
    di nuovo l'{sheet}
    rifacciamo la {sheet}
    oggi i {sheet}
    stavolta l'{sheet}
    non ho mai fatto la {sheet} proviamola
    posso avere i {sheet}
    si può fare l'{sheet}
    c'è ancora quello della {sheet}
    vorrei provare i {sheet}
    mi ispira l'{sheet}
    ho stampato la {sheet}
    abbiamo davanti il foglio dei {sheet}
    sul mio foglio c'è l'{sheet}
    ho in mano la {sheet}
    lei vuole la {sheet}
    lui ha scelto i {sheet}
    indica l'{sheet}
    batte il dito sulla {sheet}
    dice i {sheet}
    per il piccolo l'{sheet}
    tutti vogliono la {sheet}
    non la {sheet} i {sheet}
    i {sheet} no l'{sheet}
    la {sheet} anzi no i {sheet}
    invece dell'{sheet} la {sheet}
    meglio i {sheet} della {sheet}
    basta {sheet} voglio l'{sheet}
    la {sheet} l'ho già fatta dammi i {sheet}
    ehm la {sheet} mi sa
    {sheet} {sheet} {sheet}
    voio la {sheet}
    io faccio i {sheet}
    quella bella {sheet}
    i {sheet} tutti colorati
    un {sheet} grande grande
    una {sheet}
    dei {sheet}
    partiamo dall'{sheet}
    opterei per la {sheet}
    la {sheet} normale
  picture variant=2: |
    uno difficile
    un disegno difficile
    quello più difficile
    uno complicato
    un disegno più complesso
    uno tosto
    uno bello tosto
    uno impegnativo
    quello con i trabocchetti
    quello con i tranelli
    uno insidioso
    quello furbetto
    uno da grandi
    un disegno per esperti
    livello avanzato
    la variante difficile
    la versione complicata
    quello con tanti spazi
    quello con tanti pezzettini
    uno pieno di dettagli
    uno elaborato
    uno che fa pensare
    uno che richiede concentrazione
    un rompicapo
    un disegno che mi sfidi
    uno che mi dia filo da torcere
    non uno facile
    quelli facili li ho già fatti
    basta disegni da piccoli
    lei ne vuole uno difficile
    lui chiede quello tosto
    è bravo dagliene uno complicato
    difficile difficilissimo
    il più arduo che hai
    la {sheet} difficile
    i {sheet} quelli difficili
    l'{sheet} nella versione complicata
    la {sheet} ma quella tosta
    i {sheet} per esperti
    uno un po' più intricato
  name name=Tiger: |
    il gattone a strisce
    quella che fa grrr
    la belva arancione e nera
    quella che ruggisce con gli artigli
    come Tigro
    il felino della giungla
  name name=Panda: |
    l'orso bianco e nero
    quello che mangia il bambù
    l'orsacchiotto della Cina
    quello che fa kung fu
    quello con le macchie sugli occhi
    l'orsetto cicciotto cinese
  name name=Dolphin: |
    quello che nuota nel mare
    il pesce che salta
    quello come Flipper
    quello che fa i tuffi tra le onde
    l'amico della balena
    quello con la pinna che fischia
  picture sheet=house: |
    quello con la porta e il tetto
    dove si abita
    quello con il camino
    quello con le finestre e i muri
    la villetta
    quello dove vive la famiglia
  picture sheet=balloons: |
    quelli che volano in cielo
    quelli che si gonfiano
    quelli che scoppiano alle feste
    quelli tondi con il filo
    le mongolfiere
    quelli del compleanno
  picture sheet=rainbow: |
    quello con tante strisce colorate
    quello che viene dopo la pioggia
    il ponte di tutti i colori
    l'arco tra le nuvole
    lo scivolo degli unicorni
    quello che esce col sole quando piove
  picture sheet=flowers: |
    quello con i petali
    quelli che crescono in giardino
    il mazzo profumato
    le margherite e i tulipani
    quelli dove vanno le api
    quelli che si mettono nel vaso
other:
  other: |
    che disordine in questa {sheet}
    alla festa è scoppiato un {sheet}
    annaffia i {sheet} sul balcone
    domani andiamo a {sheet} della nonna
    {game} queste macchie sul tavolo
    {game} tutti questi vestiti per terra
    dopo la scuola torniamo a {sheet}
    la {sheet} della nonna è in campagna
    devo pulire tutta la {sheet}
    hai chiuso a chiave la {sheet}
    a che ora arrivi a {sheet}
    hanno venduto la {sheet} al mare
    hai annaffiato i {sheet}
    i {sheet} sul balcone sono secchi
    compra i {sheet} per la festa
    ieri è scoppiato uno dei {sheet}
    portiamo dei {sheet} alla zia
    quanto costano quei {sheet}
    ieri abbiamo visto l'{sheet} dalla macchina
    guarda fuori c'è l'{sheet}
    la maestra ha appeso un {sheet} in classe
    la maglietta con l'{sheet} è a lavare
    ho comprato un libro da {game}
    all'asilo ci hanno fatto {game} tutto il giorno
    non {game} sul muro
    mia cugina ha la scatola di {game}
    prova a {game} chi ho incontrato al mercato
    da piccola passavo ore a {game}
    prima i compiti e poi {game}
    a che gioco vuoi giocare amore
    vuoi {game} o {game} tesoro
    digli quale disegno vuoi
    preferisci la {sheet} o i {sheet} cucciola
    vuoi essere la {name} o il {name} amore
    diglielo tu come ti chiami
    chi vuole giocare bambini
    Marta vuoi giocare anche tu
    allo zoo abbiamo visto una {name}
    il {name} di peluche è in lavatrice
    c'è un documentario sul {name}
    dov'è il tuo pigiama con la {name}
    all'acquario di Genova c'era il {name}
    ho parcheggiato la {name} sotto casa
    il {name} è in via di estinzione
    mio cugino si è vestito da {name}
    non dare da mangiare agli {deck}
    gli {deck} della fattoria puzzavano
    metti via il libro degli {deck}
    dobbiamo sistemare le {deck}
    in albergo accettano gli {deck}
    vieni qui piccolo mio
    il piccolo sta dormendo
    questa felpa ti è piccola
    ne voglio una fetta piccola
    quando ero piccola abitavo a Bari
    la strada più corta è quella del ponte
    hai i pantaloni corti con questo freddo
    sei il solito disordinato
    ci vediamo al solito bar
    il treno è in ritardo come al solito
    è normale che tossisca così
    vuoi il latte normale o scremato
    ho fatto il pieno completo
    lavatevi le mani tutti e due
    siete in castigo entrambi
    prendi tutte e due le borse
    fate a turno con l'altalena
    indovina chi viene a cena
    indovina quanto ho pagato
    non indovino mai la taglia
    non lasciarlo da solo in bagno
    ormai si veste da sola
    la nonna vive da sola
    ci vai da solo dal medico
    la porta si è chiusa da sola
    quanta gente c'era in posta
    certe persone sono maleducate
    c'erano tante persone al mercato
    quanti siamo a cena domenica
    ho prenotato la pizzeria per {number}
    apparecchia per {number}
    in ascensore si sale in {number}
    compra {number} panini
    ci vediamo alle {number}
    ha compiuto {number} anni a marzo
    mancano {number} giorni alle vacanze
    stiamo in {number} in una macchina
    vengo con te al supermercato
    ce l'ho con te per ieri
    posso dormire con te mamma
    il computer dell'ufficio è rotto
    hai spento il computer di papà
    io e tua madre usciamo sabato
    mia sorella ha cambiato lavoro
    oggi gioca l'Inter contro la Roma
    i giocatori sono scesi in campo
    raccogli i pennarelli da terra
    non fare tante domande e mangia
    è un periodo difficile al lavoro
    chi ha preso il mio telefono
    hai fatto merenda
    cosa preparo per cena
    dove sono le tue pantofole
    è già arrivato il nonno
    hai ritirato la giacca in tintoria
    ti va un tè
    quando scade l'assicurazione
    c'è ancora pane
    mi presti la macchina domani
    vai tu alla riunione
    hai sentito tuo fratello
    perché non risponde la zia
    siediti qui vicino a me
    aspetta che la mamma accende
    avvicina la sedia al tavolo
    lascia scegliere tua sorella
    non toccare la tastiera
    sì Laura arrivo subito
    no il succo l'hai già bevuto
    pronto ciao ti richiamo io
    porto giù il vetro
    il cane vuole uscire
    domani sole su tutta la penisola
    la principessa viveva in una {sheet} di zucchero
    e il {name} disse alla {name} andiamo via
    ho le mani appiccicose mamma
    che buon profumino
