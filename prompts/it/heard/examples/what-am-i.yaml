# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.
answers:
  yes@own-figure: |
    non posso negarlo
    come farebbe senza
    vuoi che non sappia {asked}
    sì {asked}
    sì che {asked}
    sì sa {asked}
    sì può {asked}
    certo che sa {asked}
    sa {asked} benissimo
    può {asked} eccome
    {asked} eccome
    {asked} sempre
    {asked} tutto il giorno
    gli piace tanto {asked}
    è fatto apposta per {asked}
    è bravissimo a {asked}
    riesce a {asked} sì
    per {asked} sa {asked}
    il mio {asked}
    il mio sa {asked}
    la mia può {asked}
    sì ha il {asked}
    sì ha la {asked}
    sì ha le {asked}
    ha i {asked} sì
    ce l'ha il {asked}
    le {asked} ce le ha
    ha un bel {asked}
    ha una {asked} lunga lunga
    ha delle {asked} enormi
    porta il {asked}
    indossa proprio un {asked}
    è pieno di {asked}
    si vede il {asked} nel disegno
    il mio ha le {asked}
    la mia ha la {asked}
    sì con il {asked}
    sì è {asked}
    è proprio {asked}
    è molto {asked}
    il mio è {asked} sì
    è un {asked} certo
    altroché se è {asked}
    {asked} lo è di sicuro
    sì è fatto di {asked}
    sì vive nell'{asked}
    sì ce l'ha
    ce l'ha ce l'ha
    ce le ha tutte e due
    ce li ha sì
    certo che ce l'ha
    ne ha uno
    ne ha una grande
    ne ha due
    ne ha quattro le ho contate
    ne ha tante
    ne ha un sacco
    ne ha da vendere
    ce l'ha in testa
    ce l'ha dietro
    lo porta sempre
    non se lo toglie mai
    ne è provvisto
    ne è dotata
    sì lo fa
    lo sa fare
    lo fa benissimo
    lo fa di continuo
    sì che può
    può eccome
    ne è capace
    ci riesce senza problemi
    è la sua specialità
    è famoso per quello
    non fa altro
    è nato per quello
    sì lo è
    lo è eccome
    è proprio così il mio
    gli corrisponde
    è il suo caso
    vale per il mio
    il mio sì
    la mia sì
    il mio personaggio sì
    quello che ho scelto sì
    sì è un {figure}
    sì perché è una {figure}
    sì il mio {figure} ce l'ha
    sì la mia {figure} lo fa
    certo è il {figure}
    ovvio i {figure} ce l'hanno
    tutti i {figure} sanno {asked}
    le {figure} hanno le {asked} quindi sì
    un {figure} {asked} per forza
    hai mai visto un {figure} senza {asked}
    sì l'{figure} ha il {asked}
    be' essendo un {figure} sì
    sì ma non ti dico chi è
    sì ma solo un pochino
    sì uno piccolino
    sì anche se si vede poco
    sì e anche tanto
    sì in alto in alto
    sì con le ali
    sì nell'acqua
    sì sennò come fa
    altrimenti come camminerebbe
    sì come me
    sì come il mio gatto
    sì l'ho visto nei cartoni
    sì l'ho letto nel libro
    ho guardato la carta e sì
    fammi controllare sì ce l'ha
    dal disegno direi che ce l'ha
    no aspetta sì che ce l'ha
    non {asked} anzi sì {asked}
    credevo di no invece lo fa
    in effetti sa {asked}
    tecnicamente può {asked}
    di solito sì lo fa
    quando vuole sì
    uffa sì ce l'ha
    accidenti sì ti stai avvicinando
    bella domanda sì ce l'ha
    sì sa {asked} fortissimo
    dice che ce l'ha
    dice che il suo {asked}
    lei dice che sa {asked}
    il suo ha il {asked} sì
    annuisce ha le {asked}
    mi indica il {asked} quindi sì
    fa il gesto di {asked} quindi sì
    confermo che il nostro è {asked}
    il nostro ce l'ha
    per il suo la risposta è sì
    sì io so {asked}
    sì io ho le {asked}
    sono {asked} sì
    ce l'ho sì
    ce l'ha sì sì glande glande
    sì e anche bello grande
    sì a righe
    sì con i brillantini
    sì tutto nero e lungo
    sì di quelli a tesa larga
    sì due piccole piccole
    sì con la punta
    sì ho le ali
    sì ho la coda
    sì ho quattro gambe
    sì ho anche le piume
    sì sono peloso
  no@own-figure: |
    se ci prova cade
    se prova a {asked} si fa male
    no non {asked}
    non {asked} mica
    non {asked} per niente
    non {asked} mai
    no non sa {asked}
    non può {asked}
    non riesce a {asked}
    non è capace di {asked}
    {asked} proprio no
    {asked} lui figurati
    {asked} non se ne parla
    non ha mai imparato a {asked}
    non gli piace {asked}
    non è fatto per {asked}
    è troppo pesante per {asked}
    come fa a {asked}
    il mio non {asked}
    la mia non sa {asked}
    no non ha il {asked}
    non ha la {asked}
    non ha le {asked}
    non ha mica i {asked}
    il {asked} non ce l'ha
    le {asked} non le ha
    niente {asked}
    nessun {asked}
    senza {asked}
    è senza {asked} il mio
    zero {asked}
    neanche l'ombra di un {asked}
    non porta il {asked}
    non indossa nessun {asked}
    di {asked} non ne ha
    non vedo nessuna {asked} sul mio
    gli manca il {asked}
    macché {asked}
    ma quale {asked}
    no non è {asked}
    non è affatto {asked}
    il mio non è {asked}
    non è un {asked}
    è tutto fuorché {asked}
    {asked} non lo è di certo
    non è fatto di {asked}
    non vive nell'{asked}
    no non ce l'ha
    non ce l'ha mica
    non ce le ha
    non ce li ha proprio
    certo che non ce l'ha
    non ne ha
    non ne ha neanche uno
    nemmeno una
    non l'ha mai avuto
    ne è sprovvisto
    ne è priva
    non gli serve
    che se ne farebbe
    non lo porta
    no non lo fa
    non lo sa fare
    non lo fa mai
    non può proprio
    non ne è capace
    non ci riesce
    non è in grado
    gli piacerebbe poverino
    magari potesse
    nemmeno se si impegna
    non è roba per lui
    non è da lei
    no non lo è
    non lo è per niente
    è tutto il contrario
    non gli corrisponde
    non è il suo caso
    non vale per il mio
    il mio no
    la mia no
    il mio personaggio no
    quello che ho scelto no
    no è un {figure}
    no perché è una {figure}
    no il mio {figure} non ce l'ha
    la mia {figure} non lo fa
    ma no è il {figure}
    i {figure} non ce l'hanno
    i {figure} non sanno {asked}
    le {figure} non hanno le {asked} sciocco
    un {figure} che {asked} ma dai
    hai mai visto un {figure} con il {asked}
    no l'{figure} non ha la {asked}
    essendo un {figure} direi di no
    no ma non ti dico chi è
    no però sa fare altro
    no ha un'altra cosa
    no cammina e basta
    no sta sempre fermo
    no cadrebbe giù
    no andrebbe a fondo
    no non ha mica le ali
    non più di me
    no sarebbe buffissimo
    ah ah no che ridere
    ho guardato la carta e no
    fammi controllare no non ce l'ha
    nel disegno non c'è
    sì anzi no non ce l'ha
    {asked} cioè no non {asked}
    credevo di sì invece non lo fa
    in realtà non sa {asked}
    tecnicamente non può
    di solito non lo fa
    no sei fuori strada non {asked}
    domanda sprecata non ce l'ha
    dice che non ce l'ha
    dice che il suo non {asked}
    lei dice che non sa {asked}
    il suo non ha il {asked}
    scuote la testa niente {asked}
    ride perché il suo non {asked}
    il nostro non è {asked}
    il nostro non ce l'ha
    per il suo la risposta è no
    no io non so {asked}
    io non ho le {asked}
    non sono {asked}
    non ce l'ho
    no no no ce l'ha no
    no nuota soltanto
    no nuota nel mare
    no salta
    no corre
    no striscia
    no galleggia
  unsure@own-figure: |
    non so se {asked}
    non so se sa {asked}
    chissà se può {asked}
    non sono sicura che abbia il {asked}
    boh forse ha le {asked}
    non ricordo se ha la {asked}
    non saprei se è {asked}
    ho un dubbio sul {asked}
    non giurerei che è {asked}
    forse {asked} forse no
    magari {asked} un pochino chi lo sa
    dipende cosa intendi per {asked}
    dipende se quello conta come {asked}
    ha una cosa ma non so se è un {asked}
    è una specie di {asked} ma non proprio
    {asked} a volte sì a volte no
    è mezzo {asked}
    dal disegno non si capisce
    nell'immagine non si vede
    non vedo bene se ce l'ha
    è girato non si vede
    potrebbe averlo sotto
    non so se ce l'ha
    forse ce l'ha
    non so se lo sa fare
    può darsi che lo faccia
    non l'ho mai visto farlo chissà
    alcuni sì e altri no
    dipende da quale tipo
    nelle favole sì ma davvero non so
    non lo conosco abbastanza
    non so com'è fatto il mio
    non so se un {figure} {asked}
    chissà se la {figure} ha le {asked}
    per un {figure} non saprei
    sui {figure} non sono preparato
    nel mio caso è discutibile
    è un caso limite
    per il mio è difficile dire
    sul mio non ne ho idea
    non sa se il suo {asked}
    mi chiede se ce l'ha ma non lo so
    è indecisa sul {asked}
    non siamo d'accordo se è {asked}
    ci stiamo chiedendo se conta
    bisognerebbe chiederlo a lui
    non me l'hai detto nella descrizione
    non posso vederlo quindi non so
    più o meno ce l'ha
    in un certo senso {asked} ma boh
  yes@my-guess: |
    sì hai indovinato
    indovinato
    hai indovinato bravo
    l'hai trovato
    mi hai trovata
    mi hai scoperto
    mi hai beccato
    beccata
    mi hai smascherato
    mi hai sgamato
    ci hai preso
    ci hai azzeccato
    azzeccato in pieno
    hai fatto centro
    centro
    bingo
    tombola
    colpito e affondato
    risposta esatta
    è lui
    è proprio lei
    sì è quello
    era proprio quello
    sì era lui il mio
    sono io sì
    sì è il {figure}
    sì è la {figure}
    esatto l'{figure}
    proprio il {figure}
    ebbene sì ero la {figure}
    il {figure} in persona
    avevo il {figure} sì
    bravo era la {figure}
    sì avevo scelto l'{figure}
    hai vinto
    hai vinto tu uffa
    vittoria tua
    punto per te
    te lo concedo
    complimenti è giusto
    bravissimo ci sei arrivato
    ce l'hai fatta
    come hai fatto
    come facevi a saperlo
    ma come l'hai capito
    mi leggi nel pensiero
    sei un genio è lui
    hai sbirciato è giusto
    uffa indovini sempre
    oh no mi hai scoperto
    accidenti sì
    mannaggia è lei
    lo ammetto è quello
    confesso sono io
    hai scoperto il mio segreto
    dice che hai indovinato
    annuisce è proprio quello
    ride perché l'hai trovato
    sì era il suo
    era il nostro bravo
    no anzi sì è lui
    finalmente ci sei
    al primo colpo
    hai dovinato
  no@my-guess: |
    no non è lui
    non è lei
    non è quello
    no non è il mio
    non sono io
    sbagliato
    hai sbagliato
    sbagliatissimo
    risposta errata
    non hai indovinato
    non ci hai preso
    non l'hai azzeccato
    mancato
    cilecca
    hai toppato
    buco nell'acqua
    acqua acqua
    acquazzone
    fuochino ma no
    quasi ma no
    ci sei andato vicino
    per un pelo ma no
    sei lontanissimo
    sei fuori strada
    fuori pista
    hai preso un granchio
    riprova
    ritenta sarai più fortunato
    prova ancora
    continua a cercare
    devi pensarci meglio
    no è un altro
    ne ho un'altra
    ho scelto qualcun altro
    no non è il {figure}
    non è la {figure}
    macché {figure}
    niente {figure}
    non sono mica un {figure}
    l'{figure} proprio no
    non ho scelto il {figure}
    no era il {figure}
    no il mio è la {figure}
    sbagliato avevo l'{figure}
    non il {figure} ma la {figure}
    gli somiglia ma non è il {figure}
    ah ah ti ho fregato
    ci sei cascato
    te l'ho fatta
    marameo non è lui
    cicca cicca non mi trovi
    non mi hai scoperto
    ti piacerebbe
    peccato non è quello
    mi spiace hai perso il colpo
    bel tentativo ma no
    stavolta ti è andata male
    dice che non è quello
    scuote la testa non è lui
    ride perché hai sbagliato
    non è il suo
    non è il nostro mi dispiace
    sì anzi no non è lui
    nooo sbaiato
    il mio segreto è salvo
    persona sbagliata
    neanche ci somiglia
  yes@picked: |
    sì ce l'ho
    ce l'ho in mente
    ne ho uno
    ne ho una
    ho scelto
    ho già scelto
    scelto
    l'ho scelta
    scelta fatta
    ho deciso
    deciso
    fatto
    ecco fatto
    ci sono
    ci siamo
    sono pronto
    prontissima
    siamo pronti
    pronti via
    l'ho trovato uno bello
    ne ho uno difficilissimo
    ne ho pensato uno
    ci ho pensato e ce l'ho
    ce l'ho in testa
    lo tengo a mente
    me lo sono segnato
    ho la mia carta
    ho pescato la figura
    ho il mio personaggio
    so chi essere
    so già chi prendo
    sì ma è un segreto
    sì e non te lo dico
    non lo indovinerai mai
    tanto non lo scopri
    l'ho detto all'orecchio alla mamma
    ci ho messo il dito sopra
    puoi cominciare
    parti con le domande
    chiedi pure
    inizia quando vuoi
    vai che ce l'ho
    da un pezzo
    sì finalmente ho deciso
    ha scelto
    lei ne ha uno
    ha deciso ed è pronto
    me l'ha sussurrato
    dice che ce l'ha in mente
    ci siamo messi d'accordo
    abbiamo il nostro
    ho scelto il {figure}
    ho scelto la {figure}
    ho preso l'{figure}
    io prendo il {figure}
    il mio è il {figure}
    la mia è la {figure}
    io sono il {figure}
    faccio io la {figure}
    sto pensando al {figure}
    sì il {figure} ma non dirlo a nessuno
    ha scelto la {figure}
    lui ha preso il {figure}
    scelgo l'{figure} perché è bello
    ho sceglito
    non ancora anzi sì ce l'ho
    tutto a posto ho il mio
    affermativo figura scelta
  no@picked: |
    non ancora
    non ancora aspetta
    no non ho scelto
    non ho ancora deciso
    non ce l'ho ancora
    non ne ho uno
    ci sto pensando
    sto ancora scegliendo
    fammi pensare
    lasciami riflettere
    fammici pensare un altro po'
    un attimo che scelgo
    dammi tempo per decidere
    non mettermi fretta
    calma sto guardando
    li sto guardando tutti
    sto passando in rassegna le carte
    non so quale prendere
    non so chi scegliere
    sono indeciso
    sono indecisa tra due
    non riesco a decidermi
    mi piacciono tutti non so
    è una scelta difficile
    sono combattuto
    ci sto ragionando
    quasi ci sono
    quasi quasi ma aspetta
    manca poco e scelgo
    ancora un secondino
    non sono pronto
    non siamo pronti
    non cominciare ancora
    niente domande per ora
    ancora niente
    non mi è venuto nessuno
    ne cerco uno difficile aspetta
    sto facendo la conta
    mmh vediamo un po'
    ci sta pensando
    non ha ancora scelto
    è indecisa
    li guarda uno per uno
    cambia idea di continuo
    gli serve ancora un momento
    ne stiamo discutendo
    non ci siamo ancora accordati
    sì anzi no non ancora
    aspe non ho sceglito
    tra il {figure} e la {figure} non so ancora
  guess: |
    non sarà mica il {figure}
    non è che è la {figure}
    hai scelto la {figure} di sicuro
    è il {figure}
    è la {figure}
    è l'{figure}
    è lo {figure}
    è un {figure}
    è una {figure}
    sei il {figure}
    sei la {figure}
    sei un {figure}
    sei un'{figure}
    tu sei l'{figure}
    il tuo è il {figure}
    la tua è la {figure}
    hai il {figure}
    hai scelto la {figure}
    hai preso l'{figure}
    stai pensando al {figure}
    pensi alla {figure} vero
    è forse il {figure}
    sei per caso una {figure}
    non sarai mica il {figure}
    non è che sei la {figure}
    sarà mica l'{figure}
    sarà il {figure}
    sarebbe la {figure}
    potrebbe essere il {figure}
    può essere la {figure}
    deve essere l'{figure}
    dev'essere per forza il {figure}
    non può che essere la {figure}
    secondo me è il {figure}
    per me sei la {figure}
    mi sa che è l'{figure}
    credo che sia il {figure}
    penso che tu sia la {figure}
    ho l'impressione che sia il {figure}
    qualcosa mi dice {figure}
    sospetto la {figure}
    ho il sospetto che sia l'{figure}
    direi il {figure}
    dico la {figure}
    io dico {figure}
    provo con il {figure}
    tento la {figure}
    azzardo l'{figure}
    butto lì il {figure}
    tiro a indovinare la {figure}
    voglio indovinare è il {figure}
    provo a indovinare sei la {figure}
    punto sul {figure}
    punto tutto sulla {figure}
    scommetto che è l'{figure}
    mi gioco il {figure}
    vado con la {figure}
    propendo per il {figure}
    a naso la {figure}
    a occhio e croce l'{figure}
    la mia risposta è il {figure}
    risposta definitiva la {figure}
    il {figure} la accendiamo
    la soluzione è il {figure}
    si tratta della {figure}
    il tuo segreto è l'{figure}
    il personaggio misterioso è il {figure}
    il colpevole è il {figure}
    lo so è la {figure}
    lo so lo so il {figure}
    ho capito sei l'{figure}
    ci sono è il {figure}
    ti ho scoperto sei la {figure}
    ti ho beccato {figure}
    trovato è il {figure}
    vieni fuori {figure}
    ammettilo sei il {figure}
    confessa sei la {figure}
    sono sicuro che è l'{figure}
    è chiaramente il {figure}
    facile è la {figure}
    è rimasto solo il {figure} quindi è lui
    per esclusione la {figure}
    allora è il {figure}
    quindi sei la {figure}
    se vola è l'{figure}
    ha le {asked} quindi è il {figure}
    è la {figure} perché {asked}
    il {figure} giusto
    la {figure} ho indovinato
    {figure} {figure} {figure}
    è il {figure} sì o no
    dimmi se sei la {figure}
    lei dice il {figure}
    lui pensa che sia la {figure}
    secondo mia figlia è l'{figure}
    indica il {figure}
    vuole provare con la {figure}
    grida {figure}
    noi diciamo il {figure}
    la nostra ipotesi è la {figure}
    non è il {figure} è la {figure}
    non la {figure} ma il {figure}
    il {figure} anzi no la {figure}
    la {figure} cioè volevo dire l'{figure}
    il {figure} no aspetta il {figure}
    se non è il {figure} allora è la {figure}
    pensavo al {figure} ma dico la {figure}
    altro che {figure} sei il {figure}
    ehm il {figure} forse
    sei tu il {figure} birbone
    è quel {figure} lì
  unknown-question: |
    gli piacciono gli spinaci
    mangia la pizza
    mangia la carne
    mangia l'erba
    beve il latte
    va matto per i dolci
    gli piace il formaggio
    sa cucinare
    porta i calzini
    ha le scarpe
    ha i pantaloni
    porta la gonna
    ha la cravatta
    ha i guanti
    porta gli orecchini
    ha lo zaino
    ha un orologio
    ha l'ombrello
    ha il telefonino
    ha dei bottoni
    ha le tasche
    ha i baffi
    ha le lentiggini
    ha i capelli ricci
    ha i denti aguzzi
    ha il naso lungo
    ha le orecchie a punta
    ha la pancia grossa
    ha l'ombelico
    ha la lingua lunga
    ha le unghie
    ha le corna
    ha il guscio
    ha le macchie
    il tuo ha la mamma
    ha dei fratellini
    ha tanti amici
    è sposato
    ha dei cuccioli
    ha un lavoro
    va a scuola
    sa leggere
    sa contare
    sa ballare
    sa cantare bene
    suona uno strumento
    gioca a calcio
    va in bicicletta
    guida la macchina
    sa sciare
    si arrampica sugli alberi
    scava le buche
    striscia per terra
    corre veloce
    salta in alto
    rotola
    galleggia
    rimbalza
    morde
    graffia
    punge
    fa le uova
    fa la cacca
    fa le puzzette
    russa quando dorme
    dorme di giorno
    va in letargo
    esce di notte
    si lava i denti
    fa il bagno
    piange spesso
    ride tanto
    fa paura
    è cattivo
    è buono con i bambini
    è pericoloso
    è timido
    è intelligente
    è vecchio
    è famoso
    è ricco
    è felice il tuo
    è morbido da toccare
    è viscido
    è bagnato
    è caldo
    è appiccicoso
    è trasparente
    è rotondo
    è fragile
    è velenoso
    puzza
    profuma
    brilla al buio
    fa tanto rumore
    è più pesante di papà
    è più alto di una casa
    è più piccolo di una mela
    sta in una tasca
    entra in una scatola
    costa tanto
    si compra al supermercato
    si trova in cucina
    funziona a pile
    si attacca alla corrente
    si può cavalcare
    lo posso accarezzare
    lo posso tenere in casa
    vive in Africa
    abita in un castello
    vive nel bosco
    si vede allo zoo
    c'è nei cartoni animati
    l'ho mai visto dal vero
    gli piace la neve
    ha paura del buio
    dimmi se il tuo ha la valigia
    vorrei sapere se soffre il solletico
    lei chiede se va all'asilo
    vuole sapere se ha il ciuccio
    per caso il tuo parla inglese
    la tua figura comincia con la esse
    il tuo personaggio festeggia il Natale
    ci posso fare un discorso
    ci posso fare una foto
    sta in un posto lontano
    si mette nella minestra
    ha un amico che lo aiuta
    gli piace la musica
    lo conosco già
    si usa d'estate al mare
    riesce a fare le capriole
    ce l'ha una casa sua
    ci si può fare qualcosa di utile
    ha un {stranger}
    ha una {stranger} con sé
    gli piace la {stranger}
    mangia il {stranger}
    ha paura del {stranger}
    è amico del {stranger}
    va in {stranger}
    hai le ali per volare
    hai delle ali grandi
    hai la coda lunga
    hai le ruote sotto
    hai le zampe corte
    hai le gambe lunghe
    hai le piume colorate
    hai il becco giallo
    hai le squame verdi
    hai il cappello a cilindro
    hai la barba grigia
    hai gli occhi grandi
    hai le orecchie a punta
    hai i denti da vampiro
    hai le braccia forti
    hai il pelo lungo
    hai le pinne dietro
    hai il motore dentro
    hai le corna storte
    hai il naso rosso
    hai la bocca larga
    hai i baffi neri
    hai gli occhiali tondi
    hai i capelli lunghi e ricci
    hai la faccia buffa
    hai quattro zampe pelose
    sei un animale feroce
    sei una persona famosa
    sei vivo e vegeto
    sei fatto di gomma
    sei grande come una montagna
    sei piccolo come una pulce
    sei un oggetto utile
    sei verde scuro
    sei un uccello raro
    sei pesante da spostare
    sei un maschio giovane
    sei veloce come il vento
    sei pericoloso per i gatti
    tu hai le mani con le dita
    hai le mani o le zampe
    hai i piedi palmati
    hai i piedi grandi
    hai la sciarpa a righe
    tu hai il cappello rosso
    non hai le gambe corte
    non hai mica la coda
    e hai la barba a punta
    sei più grande di un pallone
    sei più piccolo di un gatto grasso
    sei più alto di un albero
    sei più pesante di un sasso
    hai i guanti bianchi
    hai i vestiti colorati
    tu sei un animale strano
  stranger: |
    è un {stranger}
    è una {stranger}
    è il {stranger}
    è l'{stranger}
    sei un {stranger}
    sei una {stranger}
    sei per caso lo {stranger}
    il tuo è un {stranger}
    hai scelto la {stranger}
    stai pensando a un {stranger}
    secondo me è un {stranger}
    mi sa che sei una {stranger}
    scommetto che è il {stranger}
    punto sul {stranger}
    provo con la {stranger}
    sarà mica un {stranger}
    potrebbe essere un'{stranger}
    deve essere un {stranger}
    lo so è il {stranger}
    ho capito sei la {stranger}
    dico {stranger}
    un {stranger} giusto
    forse un {stranger}
    è un {stranger} come quello della nonna
    è un {stranger} grande grande
    {stranger} {stranger} è il {stranger}
    non è il {figure} è un {stranger}
    un {stranger} anzi una {stranger}
    lei dice un {stranger}
    lui pensa che sia il {stranger}
    grida che è una {stranger}
    chiede se sei un {stranger}
    io scelgo il {stranger}
    ho scelto la {stranger}
    ho preso un {stranger}
    il mio è un {stranger}
    la mia è una {stranger}
    io sono un {stranger}
    voglio essere una {stranger}
    voglio fare il {stranger}
    posso scegliere un {stranger}
    posso essere la {stranger}
    vale anche il {stranger}
    sto pensando a un {stranger}
    prendo l'{stranger}
    io faccio il {stranger} cattivo
    vuole essere per forza una {stranger}
    ha scelto un {stranger}
    il suo è il {stranger}
    c'è il {stranger}
    non c'è una {stranger}
    perché non c'è il {stranger}
    dov'è la {stranger} la voglio
    io volevo il {stranger}
    no il mio era un {stranger}
    era una {stranger}
    sono un {stranger} io grrr
    ce l'hai un {stranger}
commands:
  figure-fact: |
    il {figure} sa {asked}
    la {figure} può {asked}
    l'{figure} {asked}
    un {figure} {asked} secondo te
    ma i {figure} sanno {asked}
    le {figure} possono {asked}
    il {figure} ha il {asked}
    la {figure} ha le {asked}
    l'{figure} ce l'ha la {asked}
    i {figure} hanno le {asked}
    il {figure} è {asked}
    una {figure} è {asked} o no
    il {figure} conta come {asked}
    è vero che la {figure} {asked}
    dimmi se il {figure} ha la {asked}
    mi chiedo se la {figure} ha le zampe
    non ricordo se i {figure} hanno il pelo
    sai se l'{figure} vola
    prima di rispondere un {figure} nuota
    una curiosità la {figure} fa le uova
    toglimi un dubbio il {figure} ha la coda
    per sapere il {figure} porta il cappello
    in generale le {figure} sono vive
    un {figure} è un animale
    la {figure} si mangia
    i {figure} esistono davvero
    il {figure} è pericoloso
    quante zampe ha il {figure}
    quante gambe ha la {figure}
    di che colore è l'{figure}
    cosa mangia il {figure}
    dove vive la {figure}
    che verso fa il {figure}
    quanto è grande un {figure}
    di cosa è fatto il {figure}
    come si muove la {figure}
    a cosa serve un {figure}
    il {figure} della carta ha le ali
    nel disegno la {figure} ha le scarpe
    per te il {figure} ha le mani
    chiede se il {figure} sa {asked}
    vuole sapere se la {figure} ha i denti
    domanda se i {figure} parlano
    il {figure} non {asked} vero
    la {figure} mica ha il {asked}
    controlla se l'{figure} è {asked}
    mi confermi che il {figure} {asked}
    ma il {figure} ce le ha le orecchie
    e la {figure} invece {asked}
    ti risulta che un {figure} abbia le ruote
  which-figures: |
    quali sanno {asked}
    quali possono {asked}
    chi sa {asked}
    chi {asked}
    chi è che {asked}
    chi di loro può {asked}
    quali hanno il {asked}
    chi ha la {asked}
    chi ha le {asked}
    chi porta il {asked}
    quali sono {asked}
    chi è {asked} tra questi
    chi non ha il {asked}
    quali non sanno {asked}
    chi è senza {asked}
    quali non sono {asked}
    quanti sanno {asked}
    quanti hanno le {asked}
    quante figure sono {asked}
    quanti sono senza {asked}
    in quanti portano il {asked}
    conta quelli con la {asked}
    dimmi quelli che hanno i {asked}
    elenca quelli che sanno {asked}
    nominami quelli con il {asked}
    fammi la lista di chi è {asked}
    raggruppa quelli con le {asked}
    c'è qualcuno che sa {asked}
    qualcuno ha il {asked}
    ce n'è uno con la {asked}
    ce ne sono di {asked}
    tra i rimasti chi {asked}
    dei miei quanti hanno il {asked}
    chi altro ha le {asked}
    hanno tutti le {asked}
    quali sono gli animali
    quali sono vivi
    ci sono persone tra loro
    chi vola
    quali nuotano
    chi ha la coda
    quanti hanno il cappello
    chi è senza gambe
    quali hanno le ruote
    quali si mangiano
    chi sta nell'acqua
    vuole sapere chi sa {asked}
    chiede quali hanno le ali
    dille chi ha il {asked}
    chi sono quelli col {asked}
    a quali si applica {asked}
  how-many: |
    quanti me ne restano
    quanti me ne rimangono
    quante me ne restano
    quanti ne ho ancora
    quanti sono rimasti
    quante figure restano
    quante carte ho ancora su
    quanti personaggi ho in gioco
    quanti ce ne sono ancora
    quanti ne mancano da eliminare
    a quanti sono
    a quanti sono scesa
    in quanti sono rimasti
    quanti sono ancora in piedi
    quanti in gara
    quanti candidati ho
    quanti sospettati restano
    quante possibilità mi rimangono
    tra quanti devo scegliere
    quanti ne avanzano
    conta quelli rimasti
    contami i superstiti
    conta le mie carte
    fammi il conto dei restanti
    dimmi solo il numero dei rimasti
    solo quanti non i nomi
    numero di figure rimaste
    che numero mi resta
    ne restano tanti
    ne restano pochi
    ne ho ancora molti
    me ne resta uno solo
    sono rimasti in due
    ne ho ancora più di tre
    sono ancora tanti tanti
    quanti quanti ancora
    dopo questa domanda quanti sono
    adesso quanti ne ho
    tolti quelli quanti restano
    quanti sul mio tabellone
    quante caselle ho aperte
    quanto si è ristretto il campo
    vuole sapere quanti gliene restano
    chiede quanti ne ha ancora
    dille quante ne rimangono
    digli quanti sono adesso
    quanti ce ne restano a noi
    quanti ne abbiamo ancora
    ho perso il conto dei rimasti
    ricordami quanti ne ho
    quanti possono ancora essere
  board: |
    chi è rimasto
    chi mi resta
    chi mi rimane
    chi c'è ancora
    chi è ancora in gioco
    chi è ancora in gara
    chi è ancora in piedi
    chi ho ancora
    quali restano
    quali sono rimaste
    quali carte ho ancora su
    che figure mi rimangono
    quali personaggi sono ancora dentro
    dimmi i rimasti
    elenca i restanti
    leggimi quelli che restano
    ridimmi chi resta
    ricordami i superstiti
    nomina quelli ancora possibili
    i nomi di chi è rimasto
    leggi il mio tabellone
    com'è il mio tabellone
    cosa c'è sulla mia plancia
    fammi il giro del tabellone
    mostrami le mie carte
    situazione delle mie figure
    chi sono i miei candidati
    quali sospettati ho
    la rosa dei possibili
    chi può essere ancora
    chi potresti essere ormai
    tra chi devo scegliere adesso
    che possibilità mi restano
    chi non è stato eliminato
    chi non ho ancora scartato
    chi si è salvato
    chi è sopravvissuto
    chi resiste
    chi avanza
    tolti quelli chi c'è
    e adesso chi ho
    chi è ancora acceso
    chi c'è ancola
    vuole sapere chi è rimasto
    chiede chi c'è ancora
    rileggile quelli in gioco
    digli chi gli resta
    chi ci rimane a noi
    non ricordo più chi resta
    chi sono gli ultimi rimasti
    chi sono i finalisti
  still-in: |
    il {figure} c'è ancora
    la {figure} è ancora in gioco
    l'{figure} è ancora dentro
    il {figure} è ancora in gara
    la {figure} è ancora in piedi
    ho ancora il {figure}
    ce l'ho ancora la {figure}
    mi resta l'{figure}
    è rimasto il {figure}
    la {figure} è tra i rimasti
    il {figure} è sempre lì
    la {figure} è ancora sul tabellone
    il {figure} è ancora nella lista
    l'{figure} è ancora possibile
    il {figure} è ancora un candidato
    la {figure} si è salvata
    il {figure} è sopravvissuto
    resiste la {figure}
    abbiamo tenuto il {figure}
    il {figure} è fuori
    la {figure} è già uscita
    l'{figure} è stato eliminato
    ho già scartato il {figure}
    ho tolto la {figure}
    abbiamo escluso l'{figure}
    il {figure} è andato via
    la {figure} è sparita
    il {figure} è caduto
    hai abbassato la {figure}
    il {figure} è dentro o fuori
    la {figure} c'è o non c'è più
    non c'è più il {figure}
    il {figure} non era uscito
    che fine ha fatto la {figure}
    dov'è finito il {figure}
    controlla se ho ancora l'{figure}
    guarda se resta il {figure}
    verifica se la {figure} è eliminata
    dimmi se il {figure} è in gioco
    non ricordo se ho escluso la {figure}
    mi confermi che l'{figure} è fuori
    devo ancora considerare il {figure}
    posso scordarmi della {figure}
    e il {figure} è ancora dei nostri
    chiede se c'è ancora la {figure}
    vuole sapere se il {figure} è uscito
    ha paura che la {figure} sia eliminata
    il mio amico {figure} c'è ancora
    i {figure} sono ancora in ballo
  out: |
    chi è uscito
    chi è fuori
    chi è stato eliminato
    chi ho eliminato
    chi ho scartato
    chi abbiamo escluso
    chi ho già tolto
    quali sono usciti
    quali sono fuori gioco
    quali carte sono giù
    quali figure hai abbassato
    quali hai girato
    chi è appena uscito
    chi è caduto adesso
    chi è andato via
    chi se n'è andato
    chi è sparito
    chi non c'è più
    chi manca dal tabellone
    chi è andato a casa
    chi è andato a nanna
    chi è in panchina
    chi è fuori gara
    chi abbiamo perso per strada
    chi ho fatto fuori
    chi è stato buttato fuori
    chi ho depennato
    chi hai cancellato
    chi è saltato con questa domanda
    chi ha eliminato la mia domanda
    elenca gli eliminati
    dimmi gli esclusi
    leggimi gli scartati
    ricordami chi è fuori
    la lista degli usciti
    i nomi di quelli tolti
    cosa c'è negli scarti
    chi non può più essere
    chi di sicuro non sei
    chi posso escludere ormai
    chi è inutile proporre
    quali non contano più
    chi è spento
    quanti ne ho eliminati e chi
    vuole sapere chi è uscito
    chiede chi è andato via
    dille chi abbiamo tolto
    ridigli gli eliminati
    non ho sentito chi è uscito
    chi ha fatto ciao ciao
    chi sono quelli coperti
  difference: |
    che differenza c'è tra il {figure} e la {figure}
    qual è la differenza fra {figure} e {figure}
    differenze tra l'{figure} e il {figure}
    in cosa sono diversi il {figure} e la {figure}
    cos'hanno di diverso la {figure} e l'{figure}
    cosa cambia tra {figure} e {figure}
    cosa distingue il {figure} dalla {figure}
    come distinguo la {figure} dal {figure}
    come riconosco il {figure} dall'{figure}
    come faccio a capire se è il {figure} o la {figure}
    cosa separa il {figure} dal {figure}
    in che cosa differiscono {figure} e {figure}
    confronta il {figure} con la {figure}
    mettimi a confronto {figure} e {figure}
    fai un paragone tra la {figure} e il {figure}
    paragona l'{figure} al {figure}
    {figure} contro {figure} cosa cambia
    il {figure} rispetto alla {figure} com'è
    cos'ha il {figure} che la {figure} non ha
    cosa sa fare la {figure} e il {figure} no
    cosa manca al {figure} rispetto all'{figure}
    il {figure} e la {figure} sono uguali
    la {figure} è come il {figure}
    si somigliano il {figure} e l'{figure}
    {figure} e {figure} non sono la stessa cosa
    perché il {figure} non è come la {figure}
    confondo il {figure} con la {figure}
    scambio sempre {figure} e {figure}
    non so distinguere l'{figure} dal {figure}
    aiutami a distinguere {figure} e {figure}
    aiutami a decidere tra il {figure} e la {figure} cosa cambia
    che domanda separa il {figure} e la {figure}
    cosa chiedo per distinguere {figure} da {figure}
    mi restano {figure} e {figure} in cosa sono diversi
    dimmi una cosa diversa tra {figure} e {figure}
    trova le differenze tra la {figure} e il {figure}
    un dettaglio che divide {figure} e {figure}
    spiegami la diversità tra {figure} e {figure}
    cos'hanno in comune e cosa no {figure} e {figure}
    il {figure} e la {figure} che cambia
    tra un {figure} e una {figure} che differenza passa
    dove sta la differenza tra i {figure} e le {figure}
    lei confonde il {figure} e la {figure}
    chiede cosa cambia tra {figure} e {figure}
    vuole sapere la differenza tra l'{figure} e la {figure}
    spiegagli come distinguere il {figure} dal {figure}
    per lui {figure} e {figure} sono uguali spiegaglielo
    in cosa sono diversi questi due
    che differenza c'è tra gli ultimi due
    come li distinguo quei due
    il {figure} è diverso dalla {figure} perché
  describe: |
    che cos'è un {figure}
    cos'è una {figure}
    chi è il {figure}
    com'è il {figure}
    com'è fatta la {figure}
    com'è fatto l'{figure}
    descrivi il {figure}
    descrivimi la {figure}
    mi descrivi l'{figure}
    fammi la descrizione del {figure}
    parlami del {figure}
    raccontami della {figure}
    dimmi qualcosa sull'{figure}
    dimmi tutto sul {figure}
    spiegami la {figure}
    presentami il {figure}
    che aspetto ha la {figure}
    che faccia ha il {figure}
    a cosa somiglia un {figure}
    come si presenta l'{figure}
    com'è vestito il {figure}
    com'è disegnata la {figure}
    cosa si vede sulla carta del {figure}
    leggimi la scheda della {figure}
    quali sono le caratteristiche del {figure}
    che particolarità ha la {figure}
    dettagli sul {figure}
    informazioni sull'{figure}
    fammi il ritratto del {figure}
    l'identikit della {figure}
    che tipo è il {figure}
    che roba è un {figure}
    cosa sarebbe una {figure}
    non conosco il {figure}
    non so cos'è la {figure}
    non ho mai visto un {figure} com'è
    non ho presente l'{figure}
    ricordami com'è il {figure}
    ridescrivi la {figure}
    non vedo l'immagine com'è il {figure}
    aiutami a immaginare la {figure}
    e il {figure} com'è
    cosa sai del {figure}
    voglio conoscere la {figure}
    chiede com'è il {figure}
    non conosce la {figure} gliela racconti
    è incuriosita dall'{figure} cos'è
    spiegagli cos'è un {figure}
    mi dici del {figure}
    come sono i {figure}
    cos'è quel {figure} lì
  describe-all: |
    descrivili tutti
    descrivimele tutte
    descrivi tutte le figure
    descrivi ogni personaggio
    descrivili uno per uno
    descrivi tutti e dodici
    fammi la descrizione di tutti
    tutte le descrizioni per favore
    leggi tutte le schede
    come sono fatti tutti quanti
    come sono i personaggi
    che aspetto hanno
    che aspetto ha ciascuno
    come sono disegnati
    come sono vestiti tutti
    cosa si vede su ogni carta
    cosa c'è nelle immagini
    parlami di ognuno
    raccontami di tutti
    raccontameli uno alla volta
    dimmi qualcosa su ciascuno
    due parole su ogni figura
    presentameli tutti per bene
    fai le presentazioni con i dettagli
    spiegami tutte le figure
    spiegali tutti
    un ritratto di ciascuno
    le caratteristiche di tutti
    i dettagli di ogni carta
    passali in rassegna descrivendoli
    fammi un giro completo con le descrizioni
    non solo i nomi dimmi come sono
    non li conosco descrivimeli
    non ne conosco nessuno come sono
    non vedo le carte descrivile
    sono non vedente descrivimi le figure
    aiutami a immaginarli tutti
    vorrei conoscerli meglio tutti
    prima di scegliere dimmi come sono
    audiodescrizione di tutte le carte
    descrivi anche tutti gli altri
    e gli altri come sono fatti
    descrivi quelli rimasti
    ridescrivili da capo
    vuole sentire come sono tutti
    bisogna descriverglieli uno a uno
    raccontale ogni personaggio
    non li conosce spiegaglieli
    dimmi come sono tutti tutti
    cosa sa fare ognuno
    illustrami l'intero mazzo
  figures: |
    ridimmi tutti i personaggi
    quali sono i personaggi
    quali sono le figure
    che figure ci sono
    chi c'è in questo gioco
    chi sono i dodici
    elenca tutti e dodici
    elencali di nuovo
    rileggi la lista
    ripeti l'elenco completo
    ripeti i nomi
    dimmi tutti i nomi
    solo i nomi di tutti
    come si chiamano tutti
    nominali ancora una volta
    fai l'appello
    rifai l'appello delle figure
    la lista intera per favore
    tutte le carte del mazzo
    cosa c'è nel mazzo
    chi c'era all'inizio
    quali erano in partenza
    tutti anche gli eliminati
    l'elenco dal primo all'ultimo
    tra chi posso scegliere
    chi posso essere
    chi si può prendere
    quali posso scegliere come segreto
    che scelta di personaggi c'è
    ridimmi quelli che valgono
    non mi ricordo i personaggi
    ho dimenticato chi c'è
    me ne ricordo solo tre ridilli
    erano troppi ridimmeli
    mi sono perso qualche nome
    chi erano gli altri
    chi altro c'era
    fammi risentire i nomi
    ripassiamo le figure
    rinfrescami la lista
    presenta il cast
    chi partecipa tra le figure
    che animali ci sono
    che oggetti ci sono
    non ha memorizzato i personaggi
    vuole risentire i nomi prima di scegliere
    ridille chi c'è
    chiede quali figure ci sono
    dimmeli tutti ancola
    mostrami tutte le figure
    con quali personaggi giochiamo
  rival-board: |
    tu tra quanti sei indeciso
    fra quanti devi ancora scegliere
    a te quanti ne restano
    quanti te ne rimangono
    tu quanti ne hai ancora
    e tu a quanti sei
    quante carte hai ancora tu
    quante figure ti restano
    quanti ne hai eliminati tu
    ne hai scartati tanti
    te ne restano pochi
    te ne manca uno solo
    a te chi resta
    chi ti è rimasto
    tu chi hai ancora
    chi c'è sul tuo tabellone
    leggi il tuo tabellone
    com'è la tua plancia
    fammi vedere le tue carte rimaste
    quali sono i tuoi candidati
    chi sono i tuoi sospettati
    di chi sospetti
    tra chi sei indeciso
    chi pensi che io possa essere
    chi hai escluso tu
    dalla tua parte chi c'è
    e da te com'è la situazione
    tu a che punto sei
    come sei messo tu
    come va la tua indagine
    la tua ricerca procede
    sei vicino a indovinare
    stai per scoprirmi
    ci sei quasi tu
    hai già capito chi sono
    sei ancora in alto mare
    ti manca tanto
    quanto ti manca per trovarmi
    hai ristretto il campo
    devo preoccuparmi sei vicino
    quante possibilità hai ancora
    cosa resta al computer
    quanti ne ha il computer
    il tabellone dell'avversario
    come sta messo il mio rivale
    vuole sapere quanti ne hai tu
    chiede chi ti resta
    ha paura che tu sia vicino
    dille a che punto sei
    e tu e tu quanti
    conta i tuoi
    elenca i tuoi rimasti
  asked: |
    che domande ho fatto
    cosa ho già chiesto
    cosa ti ho chiesto finora
    quali domande abbiamo fatto
    cosa avevo domandato
    qual era la mia ultima domanda
    qual è stata la prima domanda
    rileggi le domande
    rileggi domande e risposte
    ripeti le risposte che mi hai dato
    cosa mi hai risposto prima
    cosa avevi risposto sul {asked}
    ricordami le tue risposte
    riepiloga le domande
    fammi il riepilogo
    ricapitoliamo
    ricapitola gli indizi
    riassumi quello che so
    cosa so finora
    cosa sappiamo del tuo
    cosa ho scoperto fin qui
    che indizi ho raccolto
    che informazioni ho
    facciamo il punto delle risposte
    la cronologia delle domande
    lo storico per favore
    leggi il registro
    l'elenco dei sì e dei no
    a cosa hai detto sì
    a cosa hai risposto no
    l'ho già chiesto questo
    te l'ho già fatta questa domanda
    ho già chiesto se {asked}
    avevo già domandato del {asked}
    ti ho già chiesto se vola
    non voglio ripetere una domanda quali ho fatto
    non ricordo cosa ho chiesto
    ho perso il conto delle domande
    mi sono scordata le risposte
    quante domande ho fatto
    tu cosa mi hai chiesto finora
    cosa ti ho risposto io
    le domande fatte da tutti e due
    cosa ci siamo detti fin qui
    cosa ha già chiesto lei
    non ricorda le sue domande
    ridigli cosa ha domandato
    vuole risentire le risposte
    rileggi gli appunti
    ripassiamo quello che è emerso
    cosa ho chiesto io io prima
  meaning: |
    cosa vuol dire mammifero
    che significa rettile
    cosa significa anfibio
    che vuol dire carnivoro
    cosa vuol dire erbivoro
    cosa si intende per domestico
    che vuol dire selvatico
    cos'è un predatore
    cosa sono le squame
    cosa sono le pinne
    cosa sono le branchie
    cosa sono gli zoccoli
    che cosa sono gli artigli
    cos'è un becco
    che cos'è la proboscide
    cos'è la criniera
    cosa sono le antenne
    cosa sono i tentacoli
    cos'è il piumaggio
    perché dici pelliccia cos'è
    che parola è veicolo
    cos'è un elettrodomestico
    cosa vuol dire elettrico
    che significa essere di metallo
    cosa intendi con essere vivente
    in che senso immaginario
    cosa vuol dire fantastico
    che significa commestibile
    spiegami la parola creatura
    definisci umano
    dammi la definizione di oggetto
    qual è il significato di notturno
    che vuol dire acquatico
    cos'è un copricapo
    cos'è un mantello
    cosa sarebbe un'armatura
    che cos'è un manico
    non conosco la parola utensile
    non so cosa vuol dire eliminare
    mai sentito bipede che significa
    quadrupede cioè
    indizio che vuol dire
    cosa vuol dire {asked}
    che significa {asked}
    cosa intendi per {asked}
    {asked} in che senso
    non capisco la parola {asked}
    cos'è il {asked}
    non sa cosa sono le {asked}
    non capisce la parola personaggio
    chiede cosa significa magico
    spiegale cosa vuol dire galleggiare
    che vuol dire quella parola
    è una parola difficile cosa significa
    come si dice in parole semplici
  other-figure: |
    voglio cambiare personaggio
    posso cambiare figura
    cambio il mio
    cambio segreto
    fammi cambiare carta
    ne voglio un altro
    ne prendo un'altra
    scelgo un altro personaggio
    posso sceglierne uno diverso
    fammi riscegliere
    rifaccio la scelta
    vorrei sostituire la mia figura
    si può cambiare in corsa
    è tardi per cambiare il mio
    ho cambiato idea sul personaggio
    ci ho ripensato voglio essere un altro
    il mio non mi piace più
    il mio è brutto lo cambio
    il mio è troppo facile ne prendo un altro
    mi sono pentita della scelta
    ho scelto quello sbagliato
    non volevo questo personaggio
    ti ho svelato il mio devo cambiarlo
    hai sentito il mio ne scelgo un altro
    mio fratello l'ha detto ad alta voce cambio
    il mio non lo conosco bene lo cambio
    pesco un'altra carta
    scambio la mia carta
    nuovo segreto per me
    adesso sono un altro
    non voglio più essere il {figure}
    non voglio più la {figure}
    basta {figure} ne voglio un altro
    posso essere il {figure} invece
    preferisco essere la {figure} adesso
    cambio e prendo l'{figure}
    passo dal {figure} alla {figure}
    al posto del {figure} prendo la {figure}
    lascio il {figure} per un altro
    era meglio il {figure} posso cambiare
    ora voglio fare io la {figure}
    mi sono stufato del mio {figure}
    vuole cambiare personaggio
    ne vuole scegliere un'altra
    non vuole più essere il {figure}
    ha cambiato idea ora vuole la {figure}
    possiamo cambiare il nostro
    lasciagli prendere un'altra figura
    io cambio cambio
    mi concedi un cambio di figura
  forgot: |
    non ricordo chi ho scelto
    non mi ricordo più il mio
    ho dimenticato il mio personaggio
    mi sono scordato chi sono
    mi sono dimenticata la mia figura
    ho scordato il segreto
    chi avevo scelto
    chi ero io
    qual era il mio
    cosa avevo preso
    che carta avevo
    io chi sono che non lo so più
    non so più chi ho
    non so più a chi pensavo
    a chi stavo pensando
    mi è uscito di mente
    mi è passato di mente il mio
    mi sfugge chi ho scelto
    ho un vuoto di memoria
    vuoto totale sul mio
    il mio non mi torna in mente
    ce l'avevo sulla punta della lingua il mio
    non ce l'ho più in testa
    è volato via dalla testa
    l'ho perso il mio segreto
    ho rimosso chi ero
    che smemorato non so più il mio
    ho la memoria di un pesce rosso chi ero
    ops dimenticato
    oddio chi avevo
    mi ricordi il mio
    tu lo sai chi avevo scelto
    dimmi chi ero
    a forza di cercare il tuo ho dimenticato il mio
    dopo la pausa non ricordo il mio
    non posso rispondere ho dimenticato chi sono
    ero il {figure} o la {figure} non ricordo
    non ricordo se avevo il {figure}
    forse avevo la {figure} ma l'ho scordato
    ho confuso il mio non so più qual è
    non si ricorda chi ha scelto
    ha dimenticato il suo
    si è scordata il personaggio
    non sa più chi è
    mi chiede chi aveva scelto
    non me l'ha detto e ora non lo ricorda
    abbiamo dimenticato il nostro
    nessuno ricorda la nostra figura
    non mi licordo il mio
    dovevo segnarmelo l'ho dimenticato
other:
  other: |
    metti il tuo {figure} nella cesta
    raccogli la {figure} da terra
    dov'è il mio {figure} di peluche
    mamma voglio un {figure} per Natale
    mi compri la {figure} papà
    hai visto il pigiama con l'{figure}
    a carnevale mi vesto da {figure}
    mia cugina ha lo zaino con la {figure}
    ieri al parco c'era un {figure} finto
    allo zoo il {figure} dormiva
    ho sognato una {figure} gigante
    all'asilo abbiamo disegnato un {figure}
    stasera leggiamo il libro del {figure}
    c'era una volta un {figure} che viveva nel bosco
    e poi la {figure} ha mangiato tutta la torta
    il {figure} e la {figure} andarono a spasso
    in tivù danno il film dell'{figure}
    la torta la facciamo a forma di {figure}
    il {figure} di Leo ha le pile scariche
    non lanciare il {figure} a tua sorella
    ridammi la mia {figure}
    chi ha rotto il {figure}
    hai lavato la tazza con la {figure}
    il {figure} lascialo in macchina
    mangi come un {figure}
    ho la figurina doppia del {figure}
    porta fuori il {stranger}
    hai dato da mangiare al {stranger}
    il {stranger} dei vicini abbaia sempre
    non dimenticare il tuo {stranger} dalla nonna
    la {stranger} ha graffiato il divano
    il {stranger} ha di nuovo sporcato in cucina
    domani portiamo il {stranger} dal veterinario
    alla festa c'era un {stranger} che faceva i palloncini
    Giorgio si è travestito da {stranger}
    la maestra ci ha letto la storia della {stranger}
    papà fai il {stranger}
    mamma possiamo prendere un {stranger}
    ho visto un {stranger} dal finestrino
    il {stranger} cattivo scappò nella foresta
    sul giornale parlano di un {stranger}
    mettiti il {asked} che fa freddo
    togliti il {asked} a tavola
    dove hai lasciato il {asked}
    mi fanno male le {asked}
    giù le {asked} dal divano
    lavati bene le {asked}
    ti ho comprato un {asked} nuovo
    sabato andiamo a {asked} in piscina
    lo zio ha paura di {asked}
    tuo cugino ha imparato a {asked}
    smettila di {asked} per casa
    mi piacerebbe saper {asked}
    la nonna ha perso il {asked}
    hai preso il {asked} per uscire
    dimmelo all'orecchio
    non dirlo forte amore
    non dire chi hai scelto
    guarda bene la figura tesoro
    guarda il disegno del {figure} cucciola
    secondo te il tuo {asked} amore
    dai chiedigli qualcosa
    fagli una domanda stellina
    prova a chiedergli se {asked}
    che domanda vuoi fare tesoro
    pensa a uno e tienilo per te
    ne hai scelto uno amore
    rispondi tu che lo sai
    non sbirciare Pietro
    non suggerire nonno
    brava bella domanda
    devi dire la verità eh
    lascia pensare tua sorella
    papà hai visto i miei stivali
    hai messo la canottiera
    hai le mani pulite
    hai il moccio vieni qui
    hai ancora fame
    hai i piedi freddi
    ha chiamato l'idraulico
    ha già cenato tuo padre
    ha dormito oggi pomeriggio
    ha bevuto il latte il piccolo
    la nonna ha preso le pastiglie
    la zia viene in treno
    Marco ha la macchina oggi
    tuo fratello è ancora in doccia
    il nonno è sveglio
    è pronta la cena
    è calda la minestra
    è tuo questo calzino
    è chiuso il cancello
    è finito il detersivo
    è acceso il forno
    è domani la recita
    è lontano il ristorante
    sei stato tu a rovesciare l'acqua
    sei andata in farmacia
    sai dov'è il metro
    sai se passa l'autobus
    puoi rispondere al citofono
    puoi abbassare la tapparella
    vuoi una banana
    ti piace il sugo della nonna
    vi fermate a mangiare
    c'è posta per me
    ci sono ancora uova
    chi è alla porta
    chi è rimasto a scuola oggi
    quanti biscotti sono rimasti
    che differenza c'è tra questi due detersivi
    ho dimenticato la lista della spesa
    indovina cosa ho cucinato
    sì Elena è in frigo
    no amore niente cioccolata
    siediti bene sulla sedia
    scusa ero al telefono dicevi Carlo
    attenzione code sull'autostrada
    il coccodrillo come fa
    mamma mi prude la schiena
    dopo ti faccio il bagnetto
    ha la febbre la bambina
    ha fatto i compiti Luca
    ha messo il casco tuo figlio
    ha le chiavi la nonna
    ha già pagato tua sorella
    ha chiuso il negozio sotto casa
    ha suonato il forno
    mangia da noi Giulia stasera
    dorme già il nonno
    viene anche lo zio domenica
    lavora domani papà
    va a nuoto oggi Sara
    torna tardi la mamma
    sa che veniamo tua madre
    può passare Franco a prenderti
    gli hai dato lo sciroppo
    le hai cambiato il pannolino
    è ancora in ufficio papà
    è arrivata la bolletta
    è asciutta la tuta
    è pulito il biberon
    è libero il bagno
    è carico il mio telefono
    è in frigo il burro
    è abbastanza salata la pasta
    è nuova quella camicia
    è grave dottore
    è vero che traslocano
    sei pronta per la piscina Emma
    sei passato dal panettiere
    hai portato giù l'umido
    hai trovato parcheggio
    hai preso tu il mio caricatore
    hai voglia di un caffè
    fa ancora male il dente
    fa caldo qui apro un po'
    costa molto il dentista
    funziona di nuovo l'ascensore
    si è addormentata la piccola
    ci vuole il cappotto oggi
    ti sei pettinata
    dove hai messo le forbici
    quando passa il corriere
    cosa ti ha detto il meccanico
    mangia la pasta che si fredda
    mangia la frutta su
    metti le ciabatte
    prendi la giacca che usciamo
    hai la faccia sporca
    è caldo il piatto attento
    non correre in casa
    non saltare sul letto
    parla piano che il piccolo dorme
    è pericoloso non salire lì
    scendi da quella sedia
    porta i piatti in cucina
    ha la febbre poverino
    è in bagno adesso
    sta in ufficio fino a tardi
    si mangia tra dieci minuti
    hai le scarpe ai piedi
    hai i guanti nello zaino
    hai la sciarpa per uscire
    hai il cappotto addosso
    hai i capelli ancora bagnati
    hai le chiavi della macchina
    hai mal di pancia
    hai freddo ai piedi
    hai la merenda per domani
    sei già vestito
    sei a casa stasera
    sei in bagno
    sei ancora in pigiama
    sei tutto sudato
    è spento il forno
    è asciutto il bucato
    è ancora buono il latte
    è troppo calda l'acqua
    è sveglio tuo fratello
    è tuo questo bicchiere
    è aperta la farmacia
    è già ora di dormire
    c'è ancora del succo
    c'è qualcuno in bagno
    ci sta in macchina la valigia
    ti sta ancora quella giacca
    ti fa male il ginocchio
    ti sei lavato i denti
    vuoi ancora patate
    puoi aprire la finestra della cucina
    puoi apparecchiare
    mi passi la pentola grande
    si può lavare in lavatrice questa maglia
    si mangia ancora questo avanzo
    ha già mangiato il gatto
    ha richiamato la zia
    abbiamo le uova
    serve la benzina alla nostra macchina
    dormono i bambini
    sai dov'è il telecomando
    va bene la pasta per cena
