# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.
answers:
  roll: |
    tira
    tira i dadi
    tirali
    tira pure
    tira tu per me
    dai tira
    lancia
    lancia i dadi
    lanciali forte
    vai col lancio
    fai un bel lancio
    butta i dadi
    buttali
    getta i dadi
    fai rotolare i dadi
    falli girare
    rotola rotola dadino
    agita e lancia
    scuotili bene
    mescola e tira
    via
    vai vai vai
    via coi dadi
    pronti partenza via
    uno due tre via
    e via
    op là
    dadi
    dadi per favore
    a me i dadi
    fuori i dadi
    sono pronto tira
    pronta
    prontissimo vai
    siamo pronti lancia
    ci sono puoi tirare
    quando vuoi
    puoi lanciare
    procedi col tiro
    avanti col prossimo tiro
    un altro tiro
    tira ancora
    rilancia
    prossimo lancio
    voglio tirare
    tiro io
    adesso lancio
    fammi tirare
    posso tirare
    tocca a me tiro
    è ora di tirare
    che aspetti tira
    forza con quei dadi
    su dai lancia
    spara
    vediamo cosa esce
    vediamo che viene
    tentiamo la fortuna
    incrocio le dita vai
    ci soffio sopra e via
    portami fortuna
    speriamo bene tira
    tira speriamo nel {color}
    fammi uscire un {number}
    dai che esce il {color}
    lancia mi serve un {number}
    voglio un bel {number} tira
    lei è pronta
    dice di tirare
    vuole lanciare
    non sta nella pelle tira pure
    tira per lui
    ha il pastello in mano vai
    tila tila
    fai bum coi dadi
    sarebbe così gentile da lanciare
    il dado è tratto vai
    si parte
    diamoci dentro
  no@roll: |
    non sono pronto
    non sono ancora pronta
    non ancora i dadi
    non tirare
    non tirare ancora
    aspetta a lanciare
    aspetta prima di tirare
    non lanciare adesso
    fermo con i dadi
    tieni fermi i dadi
    giù le mani dai dadi
    niente dadi per ora
    tira dopo
    tra un attimo il lancio
    non subito
    non c'è fretta di tirare
    calma non siamo pronti
    solo quando dico via
    te lo dico io quando
    non ho detto via
    no sto guardando il disegno
    prima guardo il foglio
    fammi sistemare i pennarelli
    prima tempero la matita
    sto cercando il foglio
    devo ancora sedermi
    mi sto preparando
    fammi mettere comoda
    prima voglio pensare
    no un momento
    lei non è pronta
    non vuole ancora tirare
    sta ancora prendendo i colori
    dice di aspettare a tirare
    aspettiamo mio fratello per tirare
    manca ancora uno non lanciare
    no no no aspe
    rimanda il tiro
    trattieni il lancio
    non voglio tirare adesso
  pick: |
    meglio il {color} stavolta
    voglio il {color}
    prendo il {color}
    scelgo il {color}
    il {color} per favore
    {color} grazie
    dammi il {color}
    metti il {color}
    usa il {color}
    facciamo {color}
    vada per il {color}
    direi {color}
    vado di {color}
    punto sul {color}
    opto per il {color}
    preferisco il {color}
    mi piace il {color}
    meglio il {color}
    quello {color}
    quella {color}
    il dado {color}
    il pastello {color}
    col pennarello {color}
    in {color}
    di {color}
    coloro di {color}
    lo faccio {color}
    la voglio {color}
    tutto {color}
    un bel {color}
    un po' di {color}
    ancora {color}
    sempre {color}
    stavolta {color}
    ovviamente il {color}
    ehm {color} mi sa
    {color} {color} {color}
    voio il {color}
    io {color} io
    il {color} perché è il mio preferito
    il {color} come la mia maglietta
    {color} perché piace alla mamma
    il {color} che non l'ho ancora usato
    mi manca il {color} prendo quello
    il {color} ci sta bene
    posso avere il {color}
    si può fare {color}
    gradirei il {color}
    prendo la {color}
    uso la {color} come jolly
    con la {color} faccio il {color}
    lei vuole il {color}
    lui dice {color}
    ha scelto il {color}
    indica il {color}
    ha già in mano il {color}
    sventola il pennarello {color}
    per lei il {color}
    mi sussurra {color}
    non il {color}
    non {color}
    il {color} no
    niente {color}
    tutto tranne il {color}
    qualsiasi ma non {color}
    basta {color}
    il {color} non mi piace
    odio il {color}
    bleah il {color} no
    ho già troppo {color}
    non voglio il {color} l'altro
    l'altro colore non il {color}
    non vuole il {color}
    non il {color} ma il {color}
    {color} anzi no {color}
    {color} cioè volevo dire {color}
    il {color} no aspetta il {color}
    invece del {color} il {color}
    meglio {color} che {color}
    tra {color} e {color} prendo il {color}
    lascio il {color} e tengo il {color}
    il {number}
    il numero {number}
    prendo il {number}
    scelgo il {number}
    voglio l'{number}
    facciamo il {number}
    vada per il {number}
    uso il {number}
    coloro un {number}
    la casella {number}
    lo spazio col {number}
    quello con il {number}
    dove c'è scritto {number}
    quello con {number} puntini
    il {number} perché ho {number} anni
    mi serve il {number}
    mi tengo stretto il {number}
    tengo il {number}
    lei dice {number}
    mostra {number} dita
    ha scelto il numero {number}
    non il {number}
    il {number} no l'altro
    tutto tranne il {number}
    non il {number} ma il {number}
    {number} anzi {number}
    il {number} no scusa il {number}
    la {space}
    il {space} per favore
    l'{space}
    lo {space}
    voglio la {space}
    faccio il {space}
    coloro la {space}
    coloriamo l'{space}
    riempi il {space}
    dipingi la {space}
    prendo le {space}
    scelgo i {space}
    vada per il {space}
    comincio dalla {space}
    adesso il {space}
    tocca alla {space}
    mettilo sul {space}
    sulla {space}
    nel {space}
    il {space} perché è carino
    la {space} che è grande
    il {space} poverino è tutto bianco
    mi manca la {space} faccio quella
    quel {space} lì
    la {space} di sinistra
    il {space} a destra
    la {space} in alto
    il {space} di sotto
    il {space} piccolo
    l'altra {space}
    lei vuole il {space}
    indica la {space}
    ha il dito sul {space}
    non la {space}
    non il {space} l'altro
    la {space} no quell'altra
    tutto tranne il {space}
    il {space} lo lascio per dopo
    non la {space} ma il {space}
    il {space} anzi la {space}
    invece del {space} la {space}
    la {space} {color}
    il {space} in {color}
    il {space} di {color}
    {color} per la {space}
    il {color} sul {space}
    {color} alla {space}
    faccio la {space} tutta {color}
    voglio il {space} {color}
    colora l'{space} di {color}
    metti il {color} nella {space}
    una {space} {color} sarebbe bella
    il {space} lo voglio {color} come il mio
    lei vuole la {space} {color}
    il {space} ma non {color}
    la {space} non {color} ma {color}
    il {color} sul {number}
    il {number} in {color}
    {color} e {number}
    {number} {color}
    prendo {color} con il {number}
    il numero {number} lo faccio {color}
    {color} sulla casella {number}
    la {space} con il {number}
    il {space} numero {number}
    il {number} cioè la {space}
    la {space} col {number} in {color}
    {color} sul {space} numero {number}
    {number} la {space} di {color} grazie
  pick color=red: |
    come le fragole
    il colore del camion dei pompieri
    color pomodoro
    come la Ferrari
    il colore delle coccinelle
    come il vestito di Babbo Natale
  pick color=yellow: |
    come il sole
    il colore delle banane
    color limone
    come un pulcino
    come la polenta
    zallo
  pick color=green: |
    come l'erba
    il colore delle rane
    come i piselli
    come le foglie degli alberi
    color insalata
    vedde
  pick color=blue: |
    come il cielo
    il colore del mare
    color puffo
    come l'acqua della piscina
    come la maglia della nazionale
    come i jeans
  pick color=purple: |
    come l'uva
    il colore della lavanda
    color melanzana
    come le prugne
    come la Fiorentina
    color glicine
  told-dice: |
    ho fatto {color} {color} e {number}
    è uscito {color} {color} e {number}
    sono usciti {color} e {color} e un {number}
    mi è venuto {color} {color} {number}
    ho tirato {color} {color} e {number}
    ho lanciato ed è {color} {color} {number}
    ho {color} {color} e il {number}
    {color} {color} {number}
    {color} e {color} e {number}
    {color} {number} {color}
    {number} {color} {color}
    {number} e {color} e {color}
    un {color} un {color} e un {number}
    un {number} un {color} e un {color}
    il {number} con {color} e {color}
    {color} e {color} con il {number}
    {color} e {color} numero {number}
    numero {number} colori {color} e {color}
    i colori sono {color} e {color} il numero è {number}
    i dadi dicono {color} {color} {number}
    i miei dadi fanno {number} {color} e {color}
    sul tavolo c'è {color} {color} e {number}
    vedo {color} {color} e un {number}
    leggo {number} poi {color} poi {color}
    prima {color} poi {color} e poi {number}
    uno è {color} uno è {color} e l'altro fa {number}
    un dado {color} un dado {color} e {number} puntini
    {color} {color} e {number} pallini
    {number} puntini e {color} e {color}
    {number} punti con un {color} e un {color}
    {color} più {color} più {number}
    risultato {color} {color} {number}
    ecco qua {color} {color} {number}
    allora vediamo {color} {color} e {number}
    dunque ehm {number} {color} e poi {color}
    aspetta che guardo {color} {color} {number}
    evviva {color} {color} e {number}
    uffa ancora {color} {color} e {number}
    che fortuna {number} {color} e {color}
    mannaggia solo {number} con {color} e {color}
    guarda guarda {color} e {color} e {number}
    è caduto per terra ma fa {color} {color} {number}
    è finito sotto il divano {color} {color} e {number}
    l'ho ritirato ed è {number} {color} {color}
    ho tirato fortissimo e c'è {color} {color} {number}
    mi sono capitati {color} {color} e {number}
    è saltato fuori {color} {color} e un bel {number}
    ho ottenuto {color} {color} e {number}
    stavolta {color} {color} e {number}
    con le dita sento {number} punti e {color} e {color}
    mio marito mi legge {color} {color} {number}
    la mamma dice che è {color} {color} e {number}
    ha fatto {color} {color} e {number}
    le è uscito {color} {color} {number}
    gli è venuto {number} con {color} e {color}
    ha tirato lei {color} e {color} e {number}
    per il piccolo {color} {color} {number}
    abbiamo fatto {number} {color} e {color}
    una {color} un {color} e {number}
    la {color} e il {color} col {number}
    {color} {color} e credo un {number}
    mi pare {color} {color} e {number}
    {color} {color} e uno due tre {number}
    li conto {number} e poi {color} e {color}
    due {color} e un {number}
    doppio {color} e {number}
    {color} doppio con il {number}
    tutti e due {color} e {number}
    entrambi {color} numero {number}
    {color} tutte e due e {number} puntini
    {color} due volte e {number}
    una coppia di {color} e un {number}
    {number} e due volte {color}
    sono uguali {color} e il numero è {number}
    {number} {color} e un {number}
    {color} e ancora {color} e {number}
    due {color} con {number} pallini
    {color} {color} {number} anzi {number}
    {color} {color} no {color} e {number}
    {color} e {color} e {number} no scusa {number}
    ho letto male è {color} {color} e {number}
    non {color} ma {color} poi {color} e {number}
    volevo dire {color} {color} {number}
    correggo {number} {color} {color}
    era un {number} non un {number} con {color} e {color}
    no no è uscito {color} {color} e {number}
    ho contato male sono {number} con {color} e {color}
    te li ridico {color} {color} {number}
    ho detto {color} {color} e {number}
    ti leggo i dadi {color} {color} {number}
    è uscito {color}
    è uscito il {number}
    mi è uscito un {color}
    è venuto {number}
    ho fatto {number}
    ho fatto {color}
    ho tirato un {number}
    ha fatto {number}
    le è uscito il {color}
    un dado è {color}
    l'altro dado è {color}
    il secondo è {color}
    il primo dado dice {color}
    e l'altro {color}
    e poi c'è un {color}
    anche l'altro è {color}
    il dado dei numeri fa {number}
    il numero è {number}
    il dado coi puntini dice {number}
    ci sono {number} puntini
    conto {number} pallini
    {number} puntini neri
    sento {number} buchini
    e di numero {number}
    solo {number} stavolta
    un misero {number}
    wow ho fatto {number}
    i colori sono {color} e {color}
    sono usciti {color} e {color}
    ho fatto {color} e {color}
    un {color} e un {color}
    {color} e {color} il numero non lo vedo
    {color} e {color} l'altro è rotolato via
    tutti e due {color}
    entrambi {color}
    doppio {color}
    due {color} uguali
    sono venuti {number} {color}
    è uscita la {color}
    c'è la {color} su un dado
    ho un {color} e un {number}
    è uscito {number} e un {color}
    {color} e {number} l'altro è storto
    {number} e {color} aspetta che cerco l'altro
    il numero era {number} scusa
    no il dado è {color} non {color}
    è caduto sul {color}
    si è fermato sul {number}
    la faccia sopra è {color}
    {color} {color} e {number} puntini
    la {color} il {color} e {number} pallini sul dado
  done: |
    finito andiamo avanti
    fatto possiamo proseguire
    ecco a posto si continua
    adesso il {space} è tutto {color}
    ho finito
    ho finito di colorare
    finito
    finito finito
    fatto
    ecco fatto
    fatto tutto
    già fatto
    bell'e fatto
    l'ho colorato
    l'ho colorata tutta
    colorato
    è tutto colorato
    l'ho riempito
    ho riempito la casella
    è pieno
    non c'è più bianco
    ho completato lo spazio
    completato
    terminato
    ho terminato grazie
    ho concluso
    a posto
    sono a posto con questo
    ci sono ho finito
    ecco qua
    eccolo
    ta-dà
    voilà
    missione compiuta
    ce l'ho fatta
    è pronto
    è venuto benissimo
    guarda che bello l'ho finito
    finito e senza uscire dai bordi
    ho fatto presto vero
    ultimo tratto e fatto
    ho posato il pastello
    ho rimesso il tappo
    giù la matita
    ho colorato il {space}
    la {space} è finita
    il {space} è fatto
    ho fatto la {space} di {color}
    ora il {space} è tutto {color}
    ho messo il {color}
    finito col {color}
    il {number} è colorato
    possiamo andare avanti ho finito
    fatto avanti il prossimo
    finito tocca a te
    puoi ritirare ho fatto
    passa pure oltre
    ha finito
    lei ha finito di colorare
    l'ha riempito tutto
    dice che ha fatto
    ha posato il pennarello
    me lo mostra tutto fiero è finito
    hanno finito tutti
    abbiamo finito
    tutti hanno colorato
    finalmente ha terminato
    ho finito io per primo
    finitooo
    ho facito
    fatto anche questo
    segnalo come fatto
    non ancora anzi sì ho finito
  not-done: |
    non ha ancora finito un attimo
    ancora un attimino
    non ho finito
    non ho ancora finito
    non è finito
    ancora no
    no sto colorando
    sto ancora colorando
    ci sto lavorando
    sono a metà
    sono solo all'inizio
    ho appena cominciato
    non ho neanche iniziato
    ho quasi finito
    quasi fatto
    ci sono quasi
    manca poco
    manca un pezzettino
    mi manca un angolino
    c'è ancora del bianco
    ancora due tratti
    ancora un pochino
    un attimo che finisco
    fammi finire
    lasciami finire bene
    aspetta che coloro
    dammi ancora un minuto per colorare
    mi serve più tempo
    non mettermi fretta sto colorando
    calma non sono una macchina
    vado piano per stare nei bordi
    lo voglio fare bene
    sto ripassando i contorni
    sto dando la seconda mano
    faccio gli ultimi ritocchi
    è uno spazio grande ci vuole tempo
    la {space} è grande non ho finito
    sto ancora facendo il {space}
    il {space} è a metà
    sono ancora col {color}
    sto mettendo il {color}
    non andare avanti coloro ancora
    non tirare sto finendo
    lavori in corso
    io sono lento a colorare
    aspe aspe non ho fatto
    non ha finito
    sta ancora colorando
    se la prende comoda
    è concentratissima
    ha la lingua di fuori dall'impegno
    è una perfezionista dalle tempo
    gli manca poco
    aspettala che finisce
    è a buon punto ma non ha finito
    non abbiamo finito
    uno dei bimbi colora ancora
    mia sorella non ha finito
    finito anzi no manca un pezzo
    non è ancora pieno
    ne ho ancora per un po'
    eh un momento mica ho finito
    aspetta mi manca un pezzo
    aspetta che mi manca ancora un angolino
    un attimo mi manca il bordo
    aspetta manca poco
    aspetta devo finire la punta
  no-crayon: |
    si è rotto il pastello
    la matita è spezzata
    si è spezzata la punta
    la matita è spuntata
    il pennarello non scrive
    il pennarello è scarico
    il pennarello è secco
    non colora più
    è finito l'inchiostro
    il pastello è consumato
    è rimasto un mozzicone
    non ho il temperino e non scrive
    non ho quel colore
    quel pastello non ce l'ho
    non abbiamo quella matita
    mi manca quel pennarello
    non trovo il pastello
    ho perso il pennarello
    nella scatola non c'è
    ho solo tre colori e quello no
    è rotolato sotto il mobile
    il cane ha mangiato il pastello
    me l'ha preso mio fratello
    l'ho lasciato a scuola
    sono senza colori
    non ho niente per colorare
    non ho il {color}
    il {color} non ce l'ho
    mi manca il {color}
    non trovo il {color}
    dov'è finito il mio {color}
    il {color} è sparito
    ho perso il pastello {color}
    il {color} si è rotto
    il {color} è senza punta
    il {color} non scrive
    il {color} è scarico
    il pennarello {color} si è seccato
    il {color} è finito
    niente {color} nell'astuccio
    ho svuotato l'astuccio e niente {color}
    il {color} ce l'ha mia sorella e non me lo dà
    siamo sprovvisti di {color}
    non ho il {color} posso usarne un altro
    il {color} è rotto cosa uso
    le si è rotto il {color}
    non trova il suo {color}
    ha spezzato il pastello
    dice che il {color} non funziona
    si è lotto il colore
    il {color} era senza tappo e non va più
    non c'è il {color} nella scatola
    il pennarello {color} non c'è più
    la matita {color} non c'è
    manca il pastello {color}
    il {color} non ce l'abbiamo
  wrong-space: |
    ops ho colorato il {space} per sbaglio
    oh no ho fatto la {space}
    ho colorato la casella sbagliata
    ho colorato nel posto sbagliato
    ho sbagliato spazio
    ho sbagliato casella
    ho sbagliato colore
    ho usato il colore sbagliato
    ho preso il pastello sbagliato
    ho colorato un altro pezzo
    ho riempito quella accanto
    ho fatto quella di fianco per sbaglio
    ho colorato dove non dovevo
    ops non era quello lo spazio
    oh no ho colorato lì invece che qui
    ho colorato il numero sbagliato
    ne ho colorate due invece di una
    ne ho fatta una di troppo
    sono finito nell'altro spazio
    ho sconfinato nella casella vicina
    ho colorato sopra a uno già fatto
    ho fatto un pasticcio sul foglio
    ho scambiato le caselle
    ho invertito i colori
    il mio foglio non corrisponde ho sbagliato posto
    ho colorato il {space} per sbaglio
    ho fatto la {space} invece del {space}
    ho confuso il {space} con la {space}
    dovevo fare la {space} e ho fatto il {space}
    senza volere ho riempito l'{space}
    ho colorato l'altra {space}
    non era il {space} quello che ho colorato
    ho fatto tutto il {space} non apposta
    ho usato il {color} invece del {color}
    l'ho fatto {color} anziché {color}
    ho messo il {color} al posto del {color}
    doveva essere {color} ma l'ho fatta {color}
    ho scambiato il {color} per il {color}
    ho messo il {color} nel posto sbagliato
    la {space} mi è venuta {color} per errore
    accidenti ho fatto il {number} invece del {number}
    ho colorato un {number} e non il {number}
    ho letto male il numero e ho colorato un altro
    ha colorato lo spazio sbagliato
    ha sbagliato posto
    ha usato un altro colore
    ha fatto la {space} al posto del {space}
    ha preso il {color} per sbaglio e ha colorato
    ha colorato dove voleva lui
    il fratellino ha colorato un'altra casella
    ho sbaiato buco
    ormai ho colorato quello sbagliato che faccio
    col pennarello non si cancella ho sbagliato zona
  where: |
    non lo trovo
    non la trovo sul foglio
    dov'è
    dov'è che devo colorare
    dove devo colorare
    dove sta
    dove si trova
    dove lo metto
    dove dove
    da che parte è
    in che punto del foglio
    in che zona
    è in alto o in basso
    è a destra o a sinistra
    è in mezzo
    vicino a cosa
    qual è lo spazio
    quale casella sarebbe
    qual è non lo vedo
    non lo vedo
    non vedo quella casella
    non riesco a individuarlo
    dove si è nascosto
    ho guardato dappertutto non c'è
    sul mio foglio non lo trovo
    fammi vedere dove
    indicamelo
    mostrami il punto
    aiutami a trovarlo
    guidami col dito
    dammi un riferimento per trovarla
    spiegami la posizione
    non trovo il {space}
    non vedo nessuna {space}
    non riesco a trovare il {number}
    quale sarebbe il {space} non lo vedo
    non lo trova
    lo sta cercando ma non lo vede
    chiede dove deve colorare
    non sa qual è la casella
    è questo qui o quello
  shade: |
    voglio il {shade}
    prendo il {shade}
    scelgo il {shade}
    {shade} per favore
    dammi il {shade}
    lo faccio {shade}
    la voglio {shade}
    coloro di {shade}
    tutto {shade}
    un bel {shade}
    quello {shade}
    posso usare il {shade}
    si può fare {shade}
    vale il {shade}
    c'è il {shade}
    non c'è il {shade}
    perché non c'è il {shade}
    perché non esce mai il {shade}
    manca il {shade}
    aggiungi il {shade}
    io volevo il {shade}
    preferirei il {shade}
    il mio preferito è il {shade}
    mi piace solo il {shade}
    ho un pastello {shade} uso quello
    ho il pennarello {shade} nuovo
    {shade} con i brillantini
    {shade} chiaro
    {shade} scuro
    {shade} come le principesse
    voio {shade}
    {shade} {shade} {shade}
    la {space} {shade}
    il {space} lo voglio {shade}
    faccio la {space} di {shade}
    metti il {shade} sul {space}
    il {space} deve essere {shade}
    i {space} veri sono {shade}
    il {number} in {shade}
    con la stella scelgo il {shade}
    con la {color} prendo il {shade}
    non {color} voglio {shade}
    né {color} né {color} ma {shade}
    invece del {color} il {shade}
    il {color} è brutto meglio {shade}
    lei vuole il {shade}
    lui insiste col {shade}
    ha già preso il pennarello {shade}
    chiede se può usare il {shade}
    piange perché vuole il {shade}
    e se lo facessi {shade}
commands:
  join: |
    vuole giocare anche mio fratello
    può giocare anche papà con noi
    anche la nonna vuole un disegno
    c'è un giocatore in più
    si aggiunge la mamma
    voglio entrare in partita
    aggiungi mia sorella
    c'è posto per un altro
    è arrivata un'amica falla giocare
    posso unirmi anch'io
  leave: |
    mio fratello non gioca più
    papà deve andare ma noi continuiamo
    lei lascia la partita
    toglilo dal gioco
    continua senza di lei
    uno di noi se ne va
    io mi ritiro continuate voi
    la nonna esce dal gioco
  back: |
    è tornato mio fratello
    è tornata e rivuole il suo disegno
    rimettilo in gioco
    lei gioca di nuovo con noi
    papà rientra in partita
  skip-turn: |
    salta il suo turno
    lei passa stavolta
    è in bagno passa al prossimo
    salto il turno
    passo la mano
    vai al giocatore dopo
    saltalo per questo giro
  goal goal=team: |
    possiamo fare squadra
    tutti noi contro il computer
    siamo insieme contro di te
    vogliamo vincere insieme
    ci alleiamo contro di te
  goal goal=all: |
    finiamo tutti i disegni e basta
    devono finire tutti
    che non perda nessuno
    vincono tutti
    senza gara finché tutti hanno finito
  goal goal=race: |
    giochiamo uno contro l'altro
    rifacciamo la gara
    ognuno per sé
    tutti contro tutti vince chi finisce prima
  describe: |
    il {space} che numerino ha sopra
    la {space} che numero ha
    che numero ha la {space}
    che numero è il {space}
    qual è il numero dell'{space}
    che cifra c'è sul {space}
    cosa c'è scritto sulla {space}
    quanti puntini ha il {space}
    che numero serve per la {space}
    con che numero coloro il {space}
    quanto devo fare per l'{space}
    il {space} è un {number}
    la {space} ha il {number}
    che numero hanno le {space}
    di che colore è la {space}
    che colore ha il {space}
    come ho colorato l'{space}
    che colore ho messo sul {space}
    il {space} è {color}
    la {space} l'ho fatta {color}
    è {color} la mia {space}
    la {space} è già colorata
    il {space} è ancora bianco
    ho già fatto il {space}
    è libera la {space}
    l'{space} è vuoto o pieno
    dov'è la {space}
    dove si trova il {space}
    dove sta l'{space}
    in che punto è il {space}
    la {space} è in alto o in basso
    il {space} è a sinistra
    da che lato è la {space}
    cosa c'è vicino al {space}
    cosa confina con la {space}
    dove sono i {space}
    com'è il {space}
    che forma ha la {space}
    quanto è grande il {space}
    descrivi la {space}
    descrivimi il {space}
    parlami dell'{space}
    dimmi della {space}
    informazioni sul {space}
    controlla la {space}
    com'è messo il {space}
    ricordami il numero della {space}
    chiede che numero ha il {space}
    vuole sapere dov'è la {space}
    domanda di che colore è il {space}
    e la {space} che numero fa
    c'è un {space} nel disegno
  spaces-with: |
    quali spazi hanno il {number}
    quali caselle hanno un {number}
    che cosa ha il {number}
    cosa ha il numero {number}
    chi ha il {number}
    dove c'è il {number}
    dove sono i {number}
    dove trovo un {number}
    cosa c'è col {number}
    quali sono i {number}
    quali parti portano il {number}
    che pezzi sono segnati {number}
    quali zone sono numerate {number}
    su cosa è scritto {number}
    cosa corrisponde al {number}
    il {number} che cos'è nel disegno
    a cosa serve il {number}
    cosa posso colorare con il {number}
    cosa si colora con un {number}
    se esce {number} cosa coloro
    se prendo il {number} che spazi ho
    con un {number} dove vado
    mettiamo che faccio {number} cosa c'è
    che scelte ho col {number}
    quanti spazi hanno il {number}
    quante caselle col {number}
    quanti {number} ci sono
    quanti {number} ho liberi
    ci sono ancora dei {number}
    c'è un {number} libero
    ho ancora caselle con il {number}
    restano spazi da {number}
    esiste uno spazio col {number}
    c'è qualcosa con {number} puntini
    quali hanno {number} pallini
    elenca i {number}
    fammi la lista dei {number}
    dimmi tutti gli spazi col {number}
    leggimi le caselle numero {number}
    cerca i {number}
    mostrami i {number}
    evidenzia quelli col {number}
    chi altro ha il {number}
    e col {number} cosa c'è
    il {number} dov'è dov'è
    chiede cosa ha il {number}
    cerca tutto quello che ha il {number}
    vuole sapere dove sono i {number}
    dille quali sono i {number}
    ricordami cosa porta l'{number}
  board: |
    che parti abbiamo già colorato
    quali abbiamo già fatto
    cosa ho colorato
    cosa ho già colorato finora
    che cosa ho fatto fin qui
    quali spazi ho riempito
    quali caselle sono già colorate
    quante ne ho colorate
    quanti spazi ho fatto
    quanto ho colorato
    descrivi il mio disegno
    descrivimi il foglio
    com'è il mio disegno
    come sta venendo
    com'è adesso la mia immagine
    che aspetto ha il mio quadro
    raccontami il mio disegno
    parlami della mia opera
    leggimi il mio foglio
    cosa c'è sul mio foglio
    cosa si vede nel mio disegno
    fammi vedere il mio
    mostrami il mio capolavoro
    fammi immaginare com'è venuto
    non lo vedo dimmi com'è il mio
    che colori ho usato
    quali colori ci sono nel mio
    dove ho messo i colori
    cosa ho fatto di {color}
    cosa c'è di {color} nel mio
    dove ho usato il {color}
    quanto {color} ho messo
    ho già usato il {color}
    elenca le parti colorate
    passa in rassegna quello che è dipinto
    riepiloga il mio disegno
    ricordami cosa ho già fatto
    stato del mio foglio
    panoramica del disegno
    a che punto è il mio disegno
    è bello colorato il mio
    il mio com'è com'è
    voglio controllare se il foglio è uguale al tuo elenco
    confrontiamo col mio foglio cosa risulta colorato
    cosa ti risulta già fatto
    chiede com'è il suo disegno
    vuole sentire cosa ha colorato
    descrivile il suo foglio
    digli cosa ha già riempito
    cosa abbiamo colorato noi
    descrivi tutta l'immagine
    dimmi il disegno dall'alto in basso
    cosa è già pieno
  left: |
    quanto mi manca per finire
    quanto manca alla fine del mio disegno
    cosa mi manca
    cosa mi manca ancora
    che cosa mi resta da colorare
    cosa rimane da fare
    cosa devo ancora colorare
    cosa mi serve per finire
    cosa mi serve per vincere
    quanto mi manca
    mi manca tanto
    mi manca poco per finire
    quanti spazi mi mancano
    quante caselle restano
    quante ne devo fare ancora
    quanti pezzi alla fine
    quali sono ancora bianchi
    cosa è ancora vuoto
    quali spazi sono liberi
    dove è ancora bianco
    cosa non ho colorato
    quali parti sono da fare
    ci sono ancora buchi
    ho dimenticato qualche pezzo
    ho saltato qualcosa
    che numeri mi servono
    quali numeri mi mancano
    che numeri devo fare
    in che numero devo sperare
    cosa deve uscire per me
    che tiro mi serve
    quali cifre aspetto
    di cosa ho bisogno
    elenca gli spazi mancanti
    leggimi quelli vuoti
    dimmi i rimanenti
    la lista di quello che resta
    ricordami cosa manca
    ho quasi finito il disegno o no
    sono lontana dalla fine
    me ne manca uno solo
    qual è l'ultimo che mi manca
    quanto lavoro mi resta
    cosa avanza da riempire
    ancora quanti io
    chiede cosa le manca
    vuole sapere quanti gliene mancano
    digli cosa deve ancora fare
    che numeri le servono
    cosa ci manca a noi
    quanto ci resta da colorare
    per completare cosa serve
    cosa c'è ancora da dipingere
  rival-left: |
    a te cosa manca
    cosa ti resta da colorare
    tu quanti ne hai ancora
    quanti spazi ti mancano
    quanto ti manca
    ti manca tanto a te
    e a te quanto resta
    che numeri ti servono
    tu che numero aspetti
    cosa ti serve per finire
    cosa deve uscire a te
    cosa hai ancora di bianco
    da te cosa è vuoto
    quante caselle hai libere tu
    tu a che punto sei
    e tu come sei messo
    come procede il tuo
    tu vai avanti bene
    hai quasi finito tu
    stai per finire
    sei lontano dalla fine
    te ne manca uno solo
    com'è il tuo disegno
    descrivi il tuo foglio
    raccontami il tuo disegno
    fammi vedere il tuo
    mostrami la tua immagine
    posso sbirciare il tuo foglio
    tu cosa hai colorato
    quante ne hai colorate tu
    quanti spazi hai riempito
    che colori hai usato tu
    hai già fatto la {space} tu
    il tuo {space} di che colore è
    come sta venendo il tuo quadro
    il tuo è bello
    e il tuo e il tuo
    cosa manca al computer
    a che punto è il computer
    com'è il foglio del computer
    cosa serve al mio avversario
    situazione del rivale
    quanto manca all'altro
    leggi i tuoi spazi mancanti
    dalla tua parte come va
    chiede cosa manca a te
    vuole vedere il tuo disegno
    vuole sapere a che punto sei
    dille quanti te ne restano
    è curioso del tuo foglio
    quanto lavoro hai ancora tu
  ahead: |
    chi sta vincendo
    chi vince
    chi vince per ora
    chi è in testa
    chi è in vantaggio
    chi è avanti
    chi è più avanti tra noi
    chi conduce
    chi comanda la gara
    chi è primo
    chi è ultimo
    chi sta perdendo
    chi è indietro
    chi è il fanalino di coda
    chi è messo meglio
    chi ha colorato di più
    chi ha più spazi pieni
    a chi manca meno
    chi è più vicino alla fine
    chi finirà prima
    chi è il favorito
    chi ha la meglio
    sto vincendo io
    vinco io vero
    sto perdendo
    sono in testa
    sono avanti io
    sono indietro
    sono prima
    ti sto battendo
    mi stai battendo
    stai vincendo tu
    sei davanti a me
    ti ho superato
    mi hai raggiunto
    di quanto sono avanti
    quanto distacco c'è
    siamo pari
    siamo testa a testa
    è una gara tirata
    posso ancora rimontare
    ho speranze di vincere
    come va la gara
    com'è la sfida tra noi
    chiede se sta vincendo
    vuole sapere chi è in testa
    è avanti lei o il fratello
    dille chi vince
    vinco io o vinci tu
  better: |
    per vincere conviene {color} o {color}
    è meglio {number} o {number}
    qual è meglio
    cosa è meglio scegliere
    quale conviene
    cosa mi conviene
    quale mi conviene prendere
    qual è la scelta migliore
    qual è la mossa più furba
    qual è la mossa giusta
    quale è più utile
    quale mi aiuta di più
    quale mi fa vincere
    con quale finisco prima
    quale rende di più
    cosa è preferibile qui
    qual è il più vantaggioso
    cosa mi consigli
    quale mi consigli dei due
    che colore mi consigli
    che casella suggerisci
    quale spazio raccomandi
    consigliami la mossa
    tu cosa faresti
    tu quale prenderesti
    al posto mio cosa sceglieresti
    se fossi in me quale
    secondo te quale è meglio
    cosa farebbe un campione
    che strategia mi consigli
    dammi un parere sulla scelta
    meglio il {color} o il {color}
    conviene il {color} o il {color}
    è meglio il {number} o il {number}
    dici che mi conviene il {number}
    meglio la {space} o il {space}
    conviene fare prima il {space}
    faccio bene a prendere il {color}
    è una buona idea la {space}
    è furbo usare il {number}
    cambia qualcosa se prendo il {number}
    fa differenza quale scelgo
    uno dei due è migliore
    quale è peggio
    quale dovrei evitare
    quale starebbe meglio secondo te
    quale viene più bello
    pro e contro delle due
    chiede quale è meglio
    vuole un consiglio su quale prendere
    dille cosa le conviene
    qual è il più meglio
    su quale dovrei puntare
  last-dice: |
    cosa ho fatto coi dadi
    cosa è uscito
    cosa mi è uscito
    cos'era uscito
    che cosa ho tirato
    cosa avevo lanciato
    quanto ho fatto
    che numero è uscito
    che numero avevo
    qual era il numero
    quanti puntini erano
    che colori sono usciti
    quali erano i colori
    che colori avevo
    tra quali colori posso scegliere
    che colori ho a disposizione
    qual era l'altro colore
    cosa dicono i dadi
    cosa segnano i dadi
    cosa c'è sui dadi
    come sono caduti i dadi
    com'è andato il tiro
    qual è il risultato del lancio
    ridimmi i dadi
    ripeti i dadi
    rileggi il tiro
    ricordami il lancio
    ricordami i colori usciti
    l'ultimo tiro per favore
    fammi rivedere i dadi
    non ho sentito cosa è uscito
    non vedo i dadi cosa c'è
    ho dimenticato il numero uscito
    mi sono scordata i colori
    mi è sfuggito il tiro
    era un {number} o un {number}
    è uscito un {number} o sbaglio
    era uscito il {color} vero
    c'era il {color} sui dadi
    avevo la stella
    cosa mi è capitato
    cosa mi ha dato la sorte
    con cosa gioco questo turno
    cosa è venuto fuori
    cosa ha fatto lei ai dadi
    chiede cosa è uscito
    non ricorda il suo tiro
    ridigli i colori
    vuole risentire il numero
    i dadi cos'hanno detto
    e tu cosa avevi tirato
other:
  other: |
    apri tu la {space} che suonano
    le valigie sono in {space}
    ho la maglietta {color} oggi
    compra {number} peperoni {color}
    raccogli il dado da terra
    la mia maglietta è {color}
    ho le calze {color} oggi
    mettiti la felpa {color}
    dov'è il mio bicchiere {color}
    passami lo strofinaccio {color}
    la macchina del nonno è {color}
    il semaforo era {color}
    hai visto la mia borsa {color}
    la plastica va nel sacco {color}
    hai la lingua tutta {color}
    ti è venuto un livido {color}
    compra i peperoni {color}
    vuoi la mela {color} o la pera
    lo spazzolino {color} è di tua sorella
    la maestra aveva un vestito {color}
    sei diventato {color} come un peperone
    la cameretta la dipingiamo di {color} a primavera
    mi sta meglio la camicia {color}
    il conto è in {color} questo mese
    sto leggendo un {color} bellissimo
    Cappuccetto {color} andava nel bosco
    allerta {color} domani in Liguria
    cartellino {color} per il difensore
    prendi la linea {color} della metro
    stanotte ho visto una {color} cadente
    il gatto della nonna è tutto {shade}
    le scarpe {shade} sono strette
    ho comprato un cappotto {shade}
    vuoi il pane {shade} o integrale
    un bicchiere di vino {shade}
    lo zaino {shade} è in macchina
    il cielo è {shade} sta per piovere
    la mia bambola ha i capelli {shade}
    non lavare il {shade} con i colorati
    hai visto il maglione {shade}
    è una giornata {shade}
    da Sara c'è un divano {shade}
    chiudi la {space} che fa corrente
    apri la {space} per favore
    hanno bussato alla {space}
    non sbattere la {space}
    hai chiuso la {space} di casa
    chi ha lasciato aperta la {space}
    il {space} perde quando piove
    devono riparare il {space} del garage
    il {space} dei vicini miagola sempre
    hai dato la pappa al {space}
    lascia in pace il {space}
    oggi c'è un bel {space} andiamo fuori
    bisogna pulire le {space}
    non arrampicarti sull'{space}
    al parco abbiamo visto una {space}
    il nonno ha potato l'{space}
    è entrata una {space} in cucina
    non calpestare il {space} del vicino
    c'era una volta un {space} piccolo piccolo
    e la {space} volò via lontano
    la palla è finita sul {space}
    ho {number} anni io
    mio cugino ne compie {number}
    ci vediamo alle {number} davanti a scuola
    sono già le {number}
    tra {number} minuti si mangia
    compra {number} etti di prosciutto
    servono {number} uova per la torta
    te l'ho detto {number} volte
    abitano al numero {number}
    metti sul canale {number}
    il treno parte dal binario {number}
    ho preso {number} in matematica
    costa {number} euro al chilo
    mancano {number} giorni a Natale
    ne puoi mangiare solo {number}
    ho dormito {number} ore
    {number} gocce prima di dormire
    abbiamo vinto {number} a zero
    {number} elefanti si dondolavano
    ho {number} macchinine {color}
    è finita la lavatrice
    hai finito i compiti
    hai finito di mangiare
    finisci la minestra
    è finito il latte
    a che ora finisci di lavorare
    quando finisce il film
    ho finito il credito del telefono
    hai fatto il letto
    ho fatto la spesa stamattina
    hai fatto la doccia
    chi ha fatto questo macello
    è pronta la pasta
    è pronto venite a tavola
    sei pronta per uscire Martina
    pronto chi è
    la valigia è pronta
    non tirare i capelli a tua sorella
    tira su i pantaloni
    tira fuori il pollo dal congelatore
    che vento tira oggi
    non lanciare i cuscini
    lancia la pallina al cane
    è finito il rotolo di carta
    metti un dado nel brodo
    taglia le zucchine a dadini
    non per terra i dadi Nico
    non mettere il dado in bocca
    bravo che bello che è
    bravissima stai nei bordi
    che bel colore amore
    sei un vero artista tesoro
    lo attacchiamo al frigo
    lo regaliamo alla nonna
    che colore vuoi amore
    vuoi il {color} o il {color} tesoro
    digli che colore hai scelto
    conta i puntini cucciolo
    che numero è questo lo sai cucciola
    leggi tu i dadi amore
    hai finito tesoro
    diglielo quando hai finito
    cerca bene il {number} amore
    tieni bene la matita
    non premere così forte
    non colorare il tavolo
    rimetti i tappi ai pennarelli
    presta il {color} a tuo fratello
    non litigate per i pastelli
    ti sei sporcato tutta la manica
    il pennarello non va sulla faccia
    mamma guarda come sono brava
    papà mi temperi questa
    spostati che mi fai ombra
    hai visto le mie chiavi
    cosa vuoi per merenda
    dov'è il telecomando
    dove hai messo lo scontrino
    chi viene a prendere i bambini
    è tornato papà
    hai scaricato la lavastoviglie
    ti sei messo la crema
    c'è da stirare ancora
    che tempo fa domani
    quanto manca alle vacanze
    cosa manca in frigo
    meglio il pesce o la frittata stasera
    chi ha vinto il Giro d'Italia
    chi è in testa nei sondaggi
    vuoi un po' di spremuta
    mi porti gli occhiali
    hai risposto alla maestra
    viene anche tua sorella domenica
    perché il cane abbaia
    sì Davide mettilo sul tavolo
    no le caramelle dopo cena
    ti richiamo sto con i bambini
    vai a lavarti le mani
    ho sbagliato candeggio
    si è rotta la lampadina del bagno
    non trovo più il portafoglio
    la visita è alle {number}
    ci vediamo alle {number}
    la nonna arriva verso le {number}
    il negozio chiude alle {number}
    sono le {number} e un quarto
    ho la maglietta {color}
    ho le scarpe {color}
    oggi ho il pigiama {color}
    mettiti i pantaloni {color}
    la mia bici è {color}
    compra {number} mele {color}
    prendi {number} pomodori {color} dal frigo
    mi servono {number} limoni {color} e un peperone {color}
    porta {number} piatti {color} e {number} bicchieri {color}
    hai le mani tutte {color}
    il semaforo è {color}
