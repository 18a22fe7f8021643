# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.
answers:
  yes: |
    sì certo sciocchino
    ma sì che domande
    eh sì proprio così
    certamente
    sicuro al cento per cento
    assolutamente sì
    direi di sì
    esatto
    esattamente come dici
    ovvio che sì
    ovviamente
    naturalmente
    senz'altro
    senza ombra di dubbio
    altroché
    eccome
    come no
    hai voglia
    avoja
    ci puoi scommettere
    puoi dirlo forte
    ci puoi giurare
    è vero
    verissimo
    è proprio vero sai
    giusto
    giustissimo
    corretto
    confermo
    te lo confermo volentieri
    affermativo
    risposta affermativa
    la mia risposta è sì
    ti rispondo di sì
    sì sì sì
    sissignore
    sissì
    sì te l'ho già detto
    ho detto di sì
    no anzi sì
    no aspetta volevo dire sì
    no no scusa è sì
    ehm vediamo sì
    mmh mi sa di sì
    credo proprio di sì
    penso di sì
    mi pare di sì
    secondo me sì
    a quanto pare sì
    in effetti è così
    effettivamente sì
    già già
    eh già
    infatti
    appunto
    hai ragione
    dici bene
    non fa una piega
    poco ma sicuro
    chiaro
    chiaro che sì
    certo che sì
    ma certo tesoro
    sì sono sicurissima
    sì lo giuro
    sì davvero davvero
    fa sì con la testa
    sta annuendo
    la bimba annuisce
    ha detto sì piano piano
    lui dice di sì
    per lei è un sì
    alza il pollice
    da come sorride è un sì
    lo prenderei per un sì
    diciamo di sì tutti e due
    anche la mamma dice sì
    sì perché me l'ha detto il papà
    sì e lo sapevo da solo
    ebbene sì
    purtroppo sì
    per fortuna sì
    decisamente
    direi proprio
    tutto sommato sì
    pensandoci bene sì
    okay sì
    va bene sì
    d'accordissimo
    yes yes
    ci mancherebbe certo
    perbacco se è così
  no: |
    no per niente
    ma no dai
    no no no
    assolutamente no
    certo che no
    ovvio che no
    direi di no
    proprio no
    niente affatto
    nient'affatto caro
    per nulla
    macché
    ma va
    ma va là
    ma quando mai
    neanche per sogno
    nemmeno per idea
    manco per niente
    manco morto
    neanche un po'
    neppure lontanamente
    ma figurati
    figuriamoci
    stai scherzando
    ma che dici
    ma sei matto
    non ci siamo
    negativo
    risposta negativa
    la mia risposta è no
    ti rispondo di no
    nossignore
    nooo sciocchino
    no e poi no
    no te l'ho già detto
    ho detto di no
    sì anzi no
    sì cioè no scusa
    sì aspetta volevo dire no
    ehm vediamo no
    mmh mi sa di no
    credo proprio di no
    penso di no
    mi pare di no
    secondo me no
    non credo proprio
    non mi risulta
    non mi sembra
    non direi
    non è vero
    non è così
    non è mica vero
    è falso
    falsissimo
    ti sbagli
    ti sbagli di grosso
    lo escludo
    è fuori discussione
    impossibile
    mai e poi mai
    al contrario
    tutt'altro
    purtroppo no
    eh no mi dispiace
    temo di no
    per fortuna no
    decisamente no
    sicuramente no
    no sono sicurissimo
    no lo giuro
    fa no con la testa
    scuote la testa
    fa segno di no col dito
    ha detto no sottovoce
    lei dice di no
    per lui è un no
    pollice verso
    dalla smorfia è un no
    lo prenderei per un no
    anche il papà dice no
    no perché lo so io
    pensandoci bene no
    a dire il vero no
    veramente no
    no davvero
    in nessun modo
    col cavolo
  unsure: |
    non lo so proprio
    boh
    boh chi lo sa
    e che ne so io
    non ne ho idea
    non ne ho la più pallida idea
    nessuna idea
    mah
    mah chissà
    forse
    forse sì forse no
    può darsi
    può essere
    potrebbe anche essere
    magari sì magari no
    dipende
    dipende dai casi
    non saprei
    non saprei dirti
    non sono sicuro
    non sono tanto sicura
    non ne sono certo
    ho qualche dubbio
    sono in dubbio
    sono incerta
    bella domanda
    domanda difficile questa
    mi cogli impreparato
    mi prendi alla sprovvista
    vai a saperlo
    vattelapesca
    chi può dirlo
    difficile a dirsi
    è difficile stabilirlo
    né sì né no
    sì e no
    ni
    più o meno
    così così
    metà e metà
    una via di mezzo
    cinquanta e cinquanta
    non ci giurerei
    non ci metterei la mano sul fuoco
    non so rispondere
    a questa non so che rispondere
    lo ignoro
    non mi pronuncio
    mi astengo
    non lo so io sono piccolo
    non me l'hanno insegnato
    non lo so e nemmeno la mamma
    io non lo sapo
    non so mica
    e io come faccio a saperlo
    alza le spalle
    fa spallucce
    dice che non lo sa
    lei non ne è sicura
    mi guarda perplesso
    ha la faccia dubbiosa
    non lo sappiamo neanche noi
    uno dice sì e l'altro no
    non ci ho mai pensato
    buio totale
    per me è un mistero
    dovrei tirare a caso
    non si capisce bene
    non mi è chiaro se sì o no
    ehm non so
    sinceramente non ti so dire
    non vorrei dire una bugia
    in un certo senso forse
    a volte sì a volte no
    sì no boh
    è possibile ma non garantisco
    mi hai messo in crisi
    non lo posso sapere
    non ho elementi per dirlo
  yes@offer: |
    ma sì perché no
    sì fai così
    sì per favore
    sì grazie volentieri
    buona idea
    ottima idea facciamolo
    mi sta bene
    per me va bene
    va benissimo così
    ci sto
    affare fatto
    aggiudicato
    approvato
    accetto la proposta
    vada per quello
    vada per questa
    fai pure
    procedi pure
    prego accomodati
    perché no
    ma sì proviamo
    dai proviamoci
    tentar non nuoce
    è quello che volevo
    stavo per dirlo io
    mi hai letto nel pensiero
    mi hai tolto le parole di bocca
    sì chiediamolo
    chiedi pure quello
    sì quella domanda lì
    sì prendi quello
    prendilo pure
    mi piace facciamo così
    mi hai convinto
    seguo il tuo consiglio
    se lo dici tu va bene
    visto che lo proponi
    mi sembra sensato
    niente in contrario
    non ho obiezioni
    hai il mio permesso
    via libera
    perfetto direi
    con piacere
    lei è d'accordo
    gli va bene la tua domanda
    dice che le piace l'idea
    okay quello lì
    andata
    sì sì proprio quello voglio
    non è male come idea
  no@offer: |
    no quello no
    no grazie lascia
    meglio di no
    preferisco di no
    preferirei un'altra cosa
    non mi va quello
    non mi piace questa idea
    pessima idea
    non mi convince
    non sono d'accordo
    lui non è d'accordo
    gentile ma no
    grazie ma faccio da me
    voglio decidere io
    vuole scegliere da sola
    ho un'idea migliore
    ne ho un'altra in mente
    no un'altra domanda
    quella domanda non mi piace
    non chiederlo
    non prenderlo
    no non farlo
    lascia perdere quello
    lascia stare non serve
    non servirebbe a niente
    sarebbe una domanda sprecata
    proposta bocciata
    rifiuto l'offerta
    declino l'invito
    anche no
    ne faccio a meno
    non è quello che volevo
    non intendevo quello
    tutto ma non quello
    proponi qualcos'altro
    trovane una diversa
    no ci penso io
    no lo dico io quale
    no quello è brutto
    bleah quello no
    non fa per me
    non è il caso
    eviterei
    storce il naso
    dice che quello non lo vuole
    no fermo non quello
    non mi ispira
    scartiamola
    non mi pare una buona mossa
    no no scelgo io
  yes@again: |
    sì ancora ancora
    ancora una
    un'altra un'altra
    sì rigiochiamo
    giochiamo di nuovo
    dai rifacciamolo
    lo voglio rifare
    voglio la rivincita
    rivincita subito
    facciamo la bella
    bis bis
    concedimi il bis
    un altro giro
    ancora una manche
    l'ultima e poi basta
    solo un'altra poi a nanna
    l'ultimissima promesso
    sì è stato divertente
    sì mi è piaciuto tantissimo
    sì stavolta vinco io
    stavolta ti batto
    non posso chiudere con una sconfitta
    mi devo rifare
    ci ho preso gusto
    mi sto appena scaldando
    già che ci siamo facciamone un'altra
    non c'è due senza tre
    abbiamo tempo per un'altra
    la mamma dice che possiamo farne ancora una
    ne vuole fare un'altra
    non vede l'ora di rigiocare
    batte le mani vuole ancora
    non ne ha mai abbastanza
    altre cento volte
    ancora tante volte
    io voglio giocare sempre
    sì uguale a prima
    sì da capo
    sotto con la prossima
    pronti per il secondo round
    certo che rigioco
    e me lo chiedi
    volentieri un'altra partitina
    ancola ancola
    di nuovo di nuovo
    sì non ho mica sonno
    ma sì una veloce
    chi si ferma è perduto
  no@again: |
    no basta così
    per oggi basta
    può bastare
    va bene così grazie ci fermiamo
    fermiamoci qui
    finiamola qui
    niente rivincita
    no ho giocato abbastanza
    ne ho avuto abbastanza
    una è sufficiente
    questa era l'ultima
    avevamo detto l'ultima
    magari domani
    magari più tardi
    un'altra volta forse
    sarà per la prossima
    non adesso grazie
    per ora no
    no non ne ho più voglia
    non mi va più
    no sono a posto
    siamo a posto così
    il gioco è bello quando dura poco
    meglio smettere da vincitori
    mi ritiro imbattuto
    no tanto vinci sempre tu
    no è ora di cena
    no dobbiamo fare il bagnetto
    no si è fatto tardi
    non c'è tempo per un'altra
    la mamma dice basta
    non ne vuole fare un'altra
    dice che le basta
    no è già scappato via
    ne riparliamo dopo il riposino
    no voglio andare fuori
    no adesso guardo i cartoni
    più no
    basta basta più
    non voglio rigiocare
    non un'altra per carità
    no ancora no eh
    abbiamo già dato
    passo grazie
    sono soddisfatta così
    no è stato bello ma basta
    direi che per stasera è tutto
    niente bis
    no tre partite sono tante
  any: |
    mettilo dove vuoi
    dove ti pare
    uno a caso
    fai a caso tu
    dimmelo tu
    scegli tu
    scegli tu per me
    scegli al posto mio
    decidi tu
    decidi pure tu che è meglio
    fai tu
    fai un po' tu
    vedi tu
    veda lei
    faccia lei
    come vuoi
    come preferisci
    come ti pare
    quello che vuoi tu
    quello che piace a te
    a te la scelta
    lascio a te la decisione
    ti lascio scegliere
    hai carta bianca
    mi fido di te
    mi affido a te
    mi rimetto al tuo giudizio
    pensaci tu
    è uguale
    per me è lo stesso
    fa lo stesso
    è indifferente
    mi è del tutto indifferente
    non importa quale
    non mi interessa quale
    non cambia niente
    non fa differenza
    uno vale l'altro
    l'uno o l'altro è uguale
    uno qualsiasi
    una qualunque
    qualsiasi cosa va bene
    mi va bene tutto
    vanno bene entrambi
    mi piacciono tutti scegli tu
    non ho preferenze
    nessuna preferenza
    non sono schizzinoso
    mi adatto
    a caso
    prendine uno a caso
    tira a sorte
    pesca tu
    fai testa o croce
    fai la conta
    ambarabà ciccì coccò
    quello che capita
    il primo che capita
    come viene viene
    sorprendimi
    fammi una sorpresa
    a sorpresa
    a tuo piacere
    a tua discrezione
    chi se ne frega quale
    se non è zuppa è pan bagnato
    non so scegliere fallo tu
    dice che puoi scegliere tu
    per lei è uguale
    a lui non importa
    vuole che decida tu
    {color} o {color} è uguale
    {color} o {color} scegli tu
    o {color} o {color} come vuoi
    tra {color} e {color} fai tu
    il {color} o il {color} non importa
    sia {color} che {color} mi vanno bene
    {color} oppure {color} per me pari sono
    un colore qualsiasi
    qualunque numero va bene
    dove vuoi tu
  first: |
    il primo
    la prima
    quello all'inizio
    quello che hai detto prima degli altri
    quello che hai detto per primo
    la prima che hai detto
    la tua prima proposta
    la prima opzione
    prendo il primo
    vada per la prima
    il primissimo
    voglio il primo perché è buffo
    la prima va benissimo
    quello in cima alla lista
    lei vuole il primo
    indica la prima
    la prima delle due
    il primo dei tre
    non il secondo il primo
    il primo non ricordo come si chiama
    buona la prima
    quello iniziale
    mi ispira la prima scelta
  second: |
    il secondo
    la seconda
    quello che hai detto per secondo
    la seconda che hai detto
    la tua seconda proposta
    la seconda opzione
    prendo il secondo
    vada per la seconda
    quello dopo il primo
    non il primo il secondo
    lui preferisce il secondo
    indica la seconda
    la seconda delle due
    il secondo della lista
    il secondo mi piace di più
    proviamo la seconda possibilità
    direi la seconda grazie
    voglio il secondo io
    il primo anzi no il secondo
    quello al secondo posto
    la seconda cosa
    il secondo non so dirlo
    meglio la seconda scelta
  third: |
    il terzo
    la terza
    la terza opzione
    quello che hai detto per terzo
    la terza che hai detto
    prendo il terzo
    vada per la terza
    quello dopo il secondo
    il terzo della lista
    lei vuole il terzo
    la tua terza proposta
    non il secondo il terzo
    quello al terzo posto
    il terzo non ricordo il nome
    mi piace la terza
    direi il terzo grazie
  last: |
    l'ultimo
    l'ultima
    l'ultimissimo
    quello che hai detto per ultimo
    l'ultima che hai detto
    quello alla fine
    quello in fondo
    vada per l'ultimo
    prendo l'ultima opzione
    lui vuole l'ultimo
    l'ultimo della lista
    quest'ultimo
    quello finale
    non il primo l'ultimo
    l'ultimo non so come si chiama
    la tua ultima proposta
  biggest: |
    il più grande
    il più alto dei due
    il numero più grosso
    il massimo
    il maggiore
    quello con più puntini
    quello grande perché io sono grande
    quello che ne ha tanti
    la cifra più alta
    quello che vale di più
    prendo il numero alto
    lei vuole il più grande
    il numerone
    quello superiore
    non il piccolo il grande
    il più elevato
  smallest: |
    il più piccolo
    il più basso dei due
    il minimo
    il minore
    quello con meno puntini
    quello piccolino come me
    quello che ne ha pochi
    la cifra più bassa
    quello che vale di meno
    prendo il numero basso
    lui vuole il più piccolo
    il numerino piccino
    quello inferiore
    non il grande il piccolo
    il meno alto
    il meno grande
commands:
  help: |
    non so cosa fare
    che devo fare adesso
    cosa devo dire
    e adesso che si fa
    aiuto mi sono perso
    aiutami per favore
    mi serve aiuto
    ho bisogno di assistenza
    mi dai una mano non capisco che fare
    cosa posso dire
    quali sono i comandi
    che comandi capisci
    elencami le opzioni
    che possibilità ho ora
    cosa ti aspetti da me
    cosa vuoi che dica
    cosa dovrei rispondere
    come ti rispondo
    come si va avanti
    come procedo
    qual è il prossimo passo
    e ora
    e quindi io che faccio
    sono bloccata
    siamo fermi e non sappiamo come proseguire
    non sa cosa deve fare
    chiede cosa deve dire
    la bimba è un po' spaesata
    guidami tu
    dimmi che fare
    dicci come muoverci
    non so come si usa
    come ti si parla
    che parole devo usare
    devo premere qualcosa
    devo parlare o toccare
    cosa ti posso chiedere
    non mi raccapezzo
    non so da che parte cominciare
    soccorso
    aiutooo non sono capace
    io non lo so fare mi aiuti
    apri la guida
    serve una mano qui
    che cosa stai aspettando da noi
    tocca dire qualcosa
    sono in alto mare
    sono confuso che si deve fare
    mi orienti un attimo
    cosa si può fare a questo punto
    aiuto non so come si usa
    aiuto non ci capisco niente
    come si usa questo affare
  repeat: |
    ripetilo che c'era rumore
    ridillo che abbaiava il cane
    puoi ripetere
    ripeti per favore
    me lo ridici
    dillo di nuovo
    dillo un'altra volta
    ridillo
    come hai detto
    che hai detto scusa
    cos'è che dicevi
    come scusa
    eh cosa
    prego come dice
    non ho sentito
    non ho capito cosa hai detto
    non ho afferrato
    mi è sfuggito
    mi sono perso la fine della frase
    ho perso l'inizio
    ripeti l'ultima frase
    rifammi la domanda
    qual era la domanda
    cosa mi hai chiesto
    ti dispiace ripetere la domanda
    potrebbe ripetere cortesemente
    ripeti che abbaiava il cane
    c'era rumore ridimmelo
    mio fratello urlava non ho sentito
    ero distratta che dicevi
    avevo la testa fra le nuvole ripeti
    non stavo ascoltando
    non ha sentito puoi ridirglielo
    vuole risentirlo
    chiede cosa hai detto
    ripetiglielo
    fammelo riascoltare
    ancora una volta la frase
    si è interrotto a metà frase
    ricomincia la frase
    cos'hai dicito
    me lo dici ancora
    che cosa che cosa
    scusa dicevi
    com'era l'ultima parola
    rileggi quello che hai detto
    ti ho parlato sopra ripeti
    me lo ripeteresti
    non ti ho seguito puoi ridirlo
  stop: |
    stai zitto
    zitta un po'
    zitto zitto
    fai silenzio
    silenzio per favore
    taci
    taci un attimo
    smetti di parlare
    smettila di parlare adesso
    basta parlare
    non parlare più
    shh
    sst buono
    chiudi la bocca
    chiudi il becco
    acqua in bocca adesso
    bocca cucita
    muto
    mettiti in muto
    spegni la voce
    stop stop
    alt fermo lì
    ti interrompo
    scusa se ti interrompo basta
    piantala
    finiscila
    dacci un taglio
    okay okay ho capito basta
    va bene lo so già fermati
    non serve che finisci la frase
    interrompi la lettura
    ferma l'audio
    basta con questo elenco
    salta questa spiegazione
    lasciami parlare
    fai parlare me
    vuoi stare zitto
    ti puoi zittire
    non ti voglio sentire
    dice di stare zitto
    vuole che smetti di parlare
    un po' di silenzio grazie
    statti zitto
    fai il gioco del silenzio
    non dire altro
    non una parola di più
    frena frena
    stai buono un secondo con quella voce
  pause: |
    andiamo a mangiare e poi riprendiamo
    riprendiamo più tardi
    aspetta che mi sistemo
    devo fare la pipì
    mi scappa la pipì
    mi scappa la cacca
    vado in bagno aspettami
    deve andare sul vasino
    lo porto un attimo in bagno
    le cambio il pannolino e torniamo
    torno subito
    arrivo tra un attimo
    aspettami qui
    aspettami non andare via
    facciamo una pausa
    metti in pausa
    pausa per favore
    pausa merenda
    pausa caffè
    piccola sosta
    time out
    fermi tutti un minuto
    ferma il gioco un momento
    sospendi la partita
    sospendiamo per dieci minuti
    intervallo
    ci prendiamo cinque minuti
    dammi due minuti
    concedimi un istante
    un attimo solo
    un momentino
    un secondo che arrivo
    abbi pazienza un attimo
    resta in attesa
    rimani lì buono che torno
    tienimi il posto
    tieni la partita così com'è
    non giocare senza di me
    non andare avanti finché non torno
    congela tutto
    ho sete vado a bere
    vado a prendere un bicchiere d'acqua
    ho fame faccio merenda e torno
    mangio un biscotto e arrivo
    ho un languorino mi fermo un attimo
    vado a farmi un caffè
    metto su la moka e torno
    devo scolare la pasta aspetta
    tolgo la torta dal forno e arrivo
    mi squilla il telefono un attimo
    devo rispondere a una chiamata
    faccio una telefonata e riprendiamo
    suonano alla porta aspetta
    vado a rispondere al citofono
    c'è il corriere scendo un secondo
    piange il piccolo torno subito
    la mamma mi chiama aspetta
    vado a dire una cosa al papà
    mi soffio il naso aspetta
    vado a lavarmi le mani
    prendo gli occhiali e torno
    vado a prendere il mio peluche
    ho rovesciato il succo fermati un attimo
    faccio uscire il cane e torno
    mi sgranchisco le gambe
    devo assentarmi un momento
    mi allontano un minuto
    ha bisogno di una pausa
    vuole fermarsi un pochino
    è corsa in bagno aspettiamola
    riprendiamo tra poco
    continuiamo dopo pranzo
    ceniamo e poi la finiamo
    stacchiamo un attimo
    fammi riprendere fiato
    mettiti in standby
    possiamo interrompere un momento
    aspe un attimo
    pipì pipì aspetta
    arimo
    fermo gioco
    prendo la medicina e sono da te
    lascia tutto in sospeso
    fermiamoci un attimo che devo bere
    ci fermiamo cinque minuti
    facciamo merenda e poi continuiamo
    stacchiamo un po' e riprendiamo dopo
    fermiamoci un po'
  continue: |
    eccomi sono tornato
    sono tornata
    rieccomi
    rieccoci qua
    siamo tornati
    ci sono di nuovo
    sono di nuovo qui
    eccoci possiamo continuare
    continua pure
    continuiamo
    vai avanti
    andiamo avanti con la partita
    prosegui
    proseguiamo pure
    riprendi
    riprendiamo il gioco
    riprendi da dove eravamo
    dove eravamo rimasti
    ripartiamo
    si riparte
    togli la pausa
    fine della pausa
    pausa finita
    l'intervallo è finito
    ho fatto la pipì possiamo giocare
    sono uscito dal bagno
    ho finito la merenda giochiamo
    telefonata finita andiamo
    scusa l'attesa ci siamo
    grazie di aver aspettato
    è tornata dal bagno vai pure
    vuole continuare
    è di nuovo seduto riprendiamo
    adesso ti ascolto
    ora puoi parlare
    puoi riprendere a parlare
    svegliati si gioca
    sveglia sono qui
    torniamo a noi
    torniamo alla partita
    rimettiamoci a giocare
    finiamo quella che avevamo iniziato
    vorrei finire la partita di prima
    bando alle ciance avanti
    tutto risolto si continua
    sblocca il gioco
    cucù sono tornato
    avanti pure
    sono di ritorno
  undo: |
    ops ho sbagliato
    mi sono sbagliata
    ho sbagliato a dire
    ho sbagliato a rispondere
    non vale
    quella non conta
    annulla
    annulla l'ultima mossa
    annulla la mia risposta
    torna indietro
    torniamo indietro di un passo
    fai marcia indietro
    un passo indietro per favore
    cancella quello che ho detto
    cancella l'ultima cosa
    dimentica quello che ho appena detto
    fai finta che non ho detto niente
    come non detto
    ritiro quello che ho detto
    me lo rimangio
    ritiro la mossa
    ho risposto troppo in fretta
    ho parlato senza pensare
    mi è scappato
    non l'ho fatto apposta
    non volevo dire quello
    non era quello che intendevo
    hai capito male
    hai frainteso
    hai sentito male non ho detto così
    io non ho detto quello
    c'è stato un malinteso
    c'è un errore correggi
    devo correggere la risposta di prima
    vorrei rettificare
    posso cambiare risposta
    posso rifare la mossa
    fammi rifare l'ultimo turno
    rifacciamo quest'ultima
    ci ho ripensato torna a prima
    ho cambiato idea annulla
    prima ho detto sì ma era no
    ho detto no invece era sì
    ti ho dato la risposta sbagliata
    prima ti ho detto una bugia
    stavo scherzando toglilo
    era per finta
    non parlavo con te annulla
    stavo parlando a mio figlio non conta
    ha risposto il fratellino non vale
    si è sbagliato puoi tornare indietro
    si è confusa voleva dire l'altro
    ha premuto per sbaglio
    ho toccato il tasto sbagliato
    rimetti com'era prima
    ripristina la situazione di prima
    riavvolgi
    indietro indietro
    disfa l'ultima
    errore mio
    colpa mia rifacciamo
    è stato un lapsus
    ho fatto confusione torna su
    ho preso un granchio
    ho toppato
    uffa non volevo quello levalo
    ho sbaiato
    revoca l'ultima scelta
  goodbye: |
    ciao io vado a giocare fuori
    grazie di tutto adesso vado
    io vado ciao ciao
    ciao ciao a domani
    arrivederci
    arrivederci e grazie
    a presto
    alla prossima
    ci vediamo
    ci vediamo domani
    ci sentiamo un altro giorno
    buonanotte gioco
    notte notte
    buona serata a te
    buona giornata ti saluto
    buon fine settimana
    addio
    ti saluto
    ti devo lasciare
    devo andare
    devo proprio scappare
    me ne vado ciao
    io vado via
    tolgo il disturbo
    non gioco più
    non voglio più giocare
    smetto di giocare
    smettiamo per oggi
    basta giocare
    abbiamo finito per oggi
    chiudiamo qui
    chiudi il gioco
    chiudi tutto
    chiudi il programma
    esci dal gioco
    voglio uscire
    fammi uscire dall'applicazione
    spegniti
    ti puoi spegnere
    adesso ti spengo
    spegni tutto grazie
    termina la sessione
    fine dei giochi
    chiudiamo baracca e burattini
    leviamo le tende
    è ora di andare a nanna ciao
    dobbiamo andare a scuola ciao
    andiamo a cena ti salutiamo
    usciamo a fare la spesa ciao
    il tempo dello schermo è finito
    la mamma dice che devo spegnere
    è arrivato il papà devo andare
    ti fa ciao con la manina
    ti saluta
    dice ciao ciao
    vuole smettere
    non vuole più giocare
    lo metto a letto arrivederci
    grazie di tutto a presto
    grazie della partita ciao
    è stato un piacere alla prossima
    stammi bene
    bye bye
    ciaone me ne vado
    vai a dormire computer
    sogni d'oro amico
    torno domani promesso
    per stasera chiudo
    passo e chiudo
    si è fatta una certa io vado
    mi congedo
    stacco qui buonanotte
  new-game: |
    facciamo un altro gioco
    cambiamo gioco
    voglio un gioco diverso
    voglio l'altro gioco
    passiamo all'altro gioco
    possiamo fare l'altro invece
    giochiamo a qualcos'altro
    facciamo qualcosa di diverso
    proponici un'altra attività
    nuova partita
    inizia una partita nuova
    ricominciamo da capo
    ricomincia tutto dall'inizio
    ripartiamo da zero
    azzera tutto e ricomincia
    resetta la partita
    riavvia il gioco
    butta via questa partita e rifacciamo
    lasciamo questa e ne facciamo un'altra
    abbandona questa e aprine una nuova
    torna al menu
    portami al menu principale
    torniamo alla scelta dei giochi
    fammi scegliere un altro gioco
    vai alla schermata iniziale
    preferisco colorare adesso
    adesso voglio fare quello dei colori
    passiamo agli indovinelli
    ora facciamo quello delle domande
    basta indovinare voglio colorare
    basta colorare facciamo l'altro
    lei vuole l'altro gioco
    vuole cambiare gioco
    chiede di ricominciare da capo
    si è stufato di questo vuole l'altro
    non questo gioco quell'altro
    ho sbagliato gioco volevo l'altro
    altro gioco altro gioco
    voio un gioco nuovo
    tutto da rifare
    tabula rasa
    si ricomincia
    cambiamo aria proviamo l'altro
    e se passassimo ad altro
    mi piacerebbe provare l'altro
    rimescola tutto e ripartiamo
    possiamo iniziarne una nuova
    metti un altro gioco
    cambia partita
    mandiamo a monte
    a monte si rifà
    voglio ricominciare con un altro disegno
    riparti con una partita tutta nuova
    facciamo cambio di gioco
  whose-turn: |
    a chi tocca
    a chi tocca adesso
    tocca a me
    tocca a me o a te
    tocca a te vero
    di chi è il turno
    è il mio turno
    è il tuo turno o il mio
    chi deve giocare
    chi gioca ora
    chi è di turno
    chi è di mano
    a chi sta
    sta a me
    sta a te o a noi
    quando tocca a me
    quando viene il mio turno
    manca tanto al mio turno
    tocca già a me
    tocca ancora a te
    tocca di nuovo a lei
    devo giocare io
    sono io adesso
    vado io
    posso andare io ora
    chi è il prossimo
    chi viene dopo
    dopo di me chi c'è
    chi deve tirare
    a chi tocca lanciare
    chi deve fare la domanda
    chi muove
    a chi spetta la mossa
    chiede se tocca a lei
    vuole sapere di chi è il turno
    litigano su a chi tocca
    tocca a mio fratello o a me
    è il turno della mamma
    stai aspettando me
    chi stiamo aspettando
    non so più a chi tocca
    ho perso il giro a chi toccava
    ricordami chi gioca
    dimmi di chi è la mano
    chi ha la palla adesso
    chi comincia
    chi va per primo
    mi sa che tocca a me giusto
    a chi toccherebbe
  what-happened: |
    cosa hai appena fatto
    che hai fatto
    cos'è successo
    che è successo adesso
    che cosa è capitato
    cosa mi sono perso
    ero via che mi sono persa
    che mossa hai fatto
    qual è stata la tua ultima mossa
    spiegami l'ultima mossa
    raccontami l'ultimo turno
    riassumi cos'è appena successo
    ho perso il filo
    non ho seguito cosa è successo
    mi sono distratto che hai combinato
    che hai combinato
    cosa hai giocato
    come hai giocato tu
    cos'hai fatto al tuo turno
    hai già giocato e cosa
    cos'è cambiato
    perché è cambiato tutto
    cos'era quel suono
    che cos'è stato
    perché ha fatto din
    ehi che succede
    che sta succedendo
    ma cosa è accaduto
    aggiornami
    mettimi al corrente
    fammi il punto dell'ultima azione
    com'è andato l'ultimo giro
    com'è finito quel turno
    chiede cosa hai fatto
    non ha visto cosa è successo
    vuole sapere che mossa era
    guardava altrove cos'è successo
    è andato tutto troppo in fretta che è stato
    non ho capito la tua mossa
    descrivi quello che hai appena fatto
    cos'hai facito
    che hai fatto tu birbante
    cosa è stato giocato per ultimo
    ripercorri l'ultima giocata
    è successo qualcosa
    hai fatto qualcosa mentre non c'ero
    cosa ha fatto l'altro giocatore
    qual è l'ultima cosa accaduta
    come siamo arrivati qui
  hint: |
    dammi un indizio
    un indizio piccolo piccolo
    mi dai un aiutino
    aiutino per favore
    un suggerimento grazie
    suggeriscimi qualcosa
    hai un suggerimento
    dammi una dritta
    dammi un'imbeccata
    mi serve una spintarella
    mettimi sulla strada giusta
    mettimi sulla buona strada
    dammi una traccia
    indicami una pista
    un consiglio me lo dai
    consigliami una domanda
    suggerisci tu una domanda
    che domanda potrei fare
    cosa potrei chiedere
    fammi un esempio di domanda
    qual è una buona domanda
    non so cosa chiedere
    non mi viene in mente niente
    sono a corto di idee
    ho finito le idee
    dammi un'idea
    mi serve uno spunto
    mi manca l'ispirazione
    non sa che domanda fare
    vorrebbe un indizio
    dalle un aiutino
    suggeriscigli qualcosa
    è rimasto senza idee
    dimmi solo un pezzettino
    dimmi con che lettera comincia
    aiutami a indovinare
    aiutami senza dirmi la risposta
    chiedo l'aiuto da casa
    uso il jolly
    posso avere un altro indizio
    ancora un aiutino
    una soffiata
    suggerisci dai
    dammi un indissio
    brancolo nel buio dammi qualcosa
    un piccolo spunto non guasterebbe
    illuminami
  score: |
    quanto stiamo
    a quanto stiamo
    quanto a quanto
    com'è il punteggio
    qual è il punteggio
    dimmi il punteggio
    ricordami il risultato
    quanti punti ho
    quanti punti hai tu
    quanti punti abbiamo fatto
    a quanti punti sono
    quante partite ho vinto
    quante ne hai vinte tu
    quante volte ho vinto io
    quante volte ho perso
    chi ha vinto più partite
    chi ha più vittorie
    conta le vittorie
    fai i conti dei punti
    tira le somme
    leggi il tabellone dei punti
    cosa dice il segnapunti
    com'è la classifica
    dammi la classifica generale
    il totale dei punti
    qual è il parziale
    risultato finora
    siamo pari con le partite
    siamo uno a uno
    stiamo due a uno vero
    vuole sapere quanti punti ha
    chiede quante volte ha vinto
    ci tiene a sapere il punteggio
    digli quante ne ha vinte
    quanti punti ho io io
    ho tanti punti
    ho fatto punto
    quanto ho totalizzato
    il bilancio delle partite
    vittorie e sconfitte per favore
    stai tenendo il punteggio
    aggiornami sul punteggio
    ho perso il conto dei punti
    quante manche a testa
    quanti round ho portato a casa
    situazione punti
    punteggio prego
    quante vittorie ho oggi
    com'è il conteggio tra me e te
    quante coppe ho vinto
    quanti punti ha mia sorella
  rules: |
    a cosa serve questo dado
    come si gioca
    come si gioca a questo
    spiegami le regole
    quali sono le regole
    ridimmi le regole
    ripassiamo le regole
    leggi il regolamento
    leggimi le istruzioni
    mi servono le istruzioni del gioco
    come funziona questo gioco
    in cosa consiste
    non capisco questo gioco
    non ho capito come funziona
    non ci ho mai giocato
    è la prima volta spiegami
    insegnami a giocare
    mi impari come si gioca
    io non so giocare
    qual è lo scopo
    qual è l'obiettivo del gioco
    come si vince
    cosa bisogna fare per vincere
    come si fa a perdere
    quando finisce la partita secondo le regole
    come si decide chi vince
    come si svolge un turno
    cosa è permesso e cosa no
    cosa dice il regolamento
    è consentito dalle regole
    rinfrescami la memoria sulle regole
    ho dimenticato come si gioca
    non mi ricordo le regole
    spiega il gioco alla nonna
    spiegaglielo che è nuovo
    lei non conosce le regole
    chiede come si gioca
    puoi spiegare il gioco a un bambino
    le regole in due parole
    riassunto delle regole
    qual è il meccanismo
    com'è che funziona
    spiegami il principio
    che senso ha il gioco
    a cosa servono i dadi
    che tipo di domande valgono
    si può passare il turno secondo le regole
    fammi un tutorial
    regole per favore
    rispiega tutto il gioco
    come si fa questo gioco qui
  learn-voice: |
    impara la mia voce
    voglio che riconosci la mia voce
    allenati sulla mia voce
    impara come parlo
    impara la sua voce per favore
    memorizza il mio modo di parlare
    ti insegno come dico le parole
    vogliamo insegnarti le sue parole
    abituati alla mia pronuncia
    facciamo l'addestramento della voce
    reimpara la mia voce
    registra la mia voce così mi capisci
    puoi imparare come parla mio figlio
    calibra il riconoscimento vocale
    ti faccio sentire come dico sì e no
  forget-voice: |
    dimentica la mia voce
    cancella la mia voce
    togli la mia voce da questo computer
    non voglio che tieni la mia voce
    elimina le mie registrazioni
    scordati come parlo
    cancella il suo addestramento vocale
    dimentica i suoni che ti ho insegnato
    non conservare la mia voce
    rimuovi i dati della voce
    disimpara la mia voce
    butta via i campioni vocali
    elimina la voce di mia figlia
    azzera quello che hai imparato della mia pronuncia
    cancella l'impronta vocale
  slower: |
    parli troppo veloce
    parla più lentamente
    più lento per favore
    rallenta
    rallenta un pochino
    vai troppo in fretta
    vai più adagio
    adagio adagio
    con calma non correre
    non correre così
    corri troppo quando parli
    abbassa la velocità
    riduci la velocità della voce
    diminuisci il ritmo
    meno veloce
    meno in fretta grazie
    non ti sto dietro
    non riesco a starti dietro
    faccio fatica a seguirti così veloce
    scandisci bene le parole
    scandisci meglio
    una parola alla volta
    ti mangi le parole
    parli come una mitraglia
    sembri un treno
    vai a razzo
    parli a macchinetta
    che fretta hai
    chi ti corre dietro
    prenditi il tuo tempo quando parli
    respira tra una frase e l'altra
    non fa in tempo a capire
    per lei sei troppo rapido
    è piccolo parla più lento
    la nonna non riesce a seguire rallenta
    dice che vai troppo svelto
    lento lento come una lumaca per favore
    troppo veloce non capisco niente
    potresti rallentare l'eloquio
    una tacca più lento
    ancora più lento
    vai più piano che corri
    scala una marcia
    metti la voce lenta
    tloppo veloce
    parla con più calma
    leggi più lentamente
  faster: |
    parli troppo lento
    parla più veloce
    più in fretta per favore
    più rapido
    accelera
    accelera un po' la voce
    aumenta la velocità
    alza la velocità di lettura
    velocizza
    sbrigati a parlare
    spicciati
    datti una mossa
    muoviti un po'
    più svelto
    un po' più di ritmo
    sei lentissimo
    sei una lumaca
    parli come una tartaruga
    sembri al rallentatore
    quanto ci metti a dire una frase
    ci metti una vita
    non serve andare così lento
    meno lento grazie
    non strascicare le parole
    vai pure spedito
    puoi correre capisco lo stesso
    sono abituato alla sintesi veloce
    metti a velocità doppia
    velocità massima
    metti il turbo
    ingrana la quinta
    dai gas
    una tacca più veloce
    ancora più veloce
    lei ti trova lento
    dice che parli troppo adagio
    si spazientisce vai più rapido
    veloce veloce come un razzo
    fai presto a parlare
    su con quel ritmo
    leggi più rapidamente
    potresti parlare più speditamente
    così facciamo notte accelera
    che lentezza
    che flemma mamma mia
    non ho tutto il giorno più svelto
    metti la voce veloce
    stringi i tempi quando parli
  louder: |
    non ti sento
    ti sento poco
    ti sento a malapena
    non si sente niente
    si sente pochissimo
    parla più forte
    più forte per favore
    alza la voce
    alza il volume
    alza un po'
    aumenta il volume
    tira su l'audio
    su il volume
    volume più alto
    metti al massimo
    metti a palla
    a tutto volume
    il volume è troppo basso
    hai la voce troppo bassa
    parli troppo sottovoce
    perché sussurri
    non bisbigliare
    hai un filo di voce
    tira fuori la voce
    voce voce
    fatti sentire
    parla ad alta voce
    grida un po'
    urla che non sento
    la nonna è un po' sorda alza
    il nonno è duro d'orecchi
    non ho l'apparecchio acustico alza
    lei non ti sente bene
    dice che non ti sente
    c'è baccano qui alza
    con la lavatrice accesa non ti sento
    da qui non si sente
    sono lontano parla forte
    una tacca più alto
    ancora più forte
    forte forte come un leone
    più folte
    potresti alzare il tono
    pompa il volume
    l'audio è debole
    rinforza il suono
    un po' più di volume
  quieter: |
    che volume alto abbassa
    abbassalo un po'
    parli troppo forte
    abbassa la voce
    abbassa il volume
    abbassa un po'
    abbassa abbassa
    diminuisci il volume
    riduci l'audio
    giù il volume
    volume più basso
    metti al minimo
    meno forte
    meno volume grazie
    parla sottovoce
    parla a bassa voce
    parla piano che dormono
    fai piano il bimbo dorme
    sussurra
    puoi bisbigliare
    non urlare
    non gridare così
    perché strilli
    non c'è bisogno di urlare
    non sono mica sordo
    mi fai male alle orecchie
    mi spacchi i timpani
    mi stai assordando
    sei assordante
    che baccano che fai
    fai troppo rumore
    fai meno chiasso
    il volume è altissimo
    è troppo alto
    rimbomba tutto
    ti sente tutto il palazzo
    disturbi i vicini
    così svegli il papà
    la sorellina fa la nanna abbassa
    si tappa le orecchie
    si spaventa se parli così forte
    dice che gridi troppo
    ho mal di testa abbassa
    una tacca più basso
    ancora più basso
    voce piccola piccola
    modera il tono
    attenua il suono
    cala un po' la voce
    è tardi tieni basso
    potresti fare più sommesso
  say-less: |
    parli troppo
    parla di meno
    quanto parli
    ma quanto chiacchieri
    sei un chiacchierone
    sei logorroico
    sei prolisso
    che parlantina
    non la finisci più
    dici troppe parole
    troppe parole per me
    usa meno parole
    meno chiacchiere
    meno chiacchiere e più gioco
    poche ciance
    meno bla bla
    falla breve
    falla corta
    taglia corto
    sii breve
    sii più conciso
    più sintetico per favore
    sintetizza
    stringi
    vai al sodo
    vieni al dunque
    vai dritto al punto
    solo l'essenziale
    dimmi solo il necessario
    il minimo indispensabile
    frasi più corte
    risposte brevi grazie
    accorcia i messaggi
    versione breve
    modalità concisa
    stile telegrafico
    riduci la verbosità
    meno dettagli
    risparmiami i particolari
    niente fronzoli
    senza giri di parole
    evita i commenti
    tieniti i commenti per te
    basta con le battutine
    non serve la telecronaca
    non spiegare tutto ogni volta
    non ripetere sempre le stesse cose
    smetti di ridire tutto a ogni turno
    non c'è bisogno di descrivere tutto
    conosco il gioco salta le spiegazioni
    lo so già non dirmelo ogni volta
    non farla tanto lunga
    la tiri troppo per le lunghe
    non dilungarti
    non farmi un poema
    non raccontarmi la storia della tua vita
    ogni volta un papiro
    mi fai una testa così
    si perde con tutte queste parole
    per lui le frasi sono troppo lunghe
    dice che parli tanto tanto
    lei vuole meno spiegazioni
    parla poco poco
    tu parli parli parli
    meno preamboli
    togli i convenevoli
    troppe informazioni
    asciuga un po' il discorso
  say-more: |
    dimmi di più
    parla di più
    racconta di più
    dammi più dettagli
    voglio più particolari
    entra nei dettagli
    sii più dettagliato
    spiega di più
    spiega meglio ogni passaggio
    più spiegazioni per favore
    più informazioni grazie
    versione lunga
    modalità dettagliata
    aumenta la verbosità
    frasi più complete
    parli troppo poco
    sei troppo sintetico
    sei troppo stringato
    sei di poche parole
    come sei laconico
    non essere così sbrigativo
    dici troppo poco
    non basta quello che dici
    ti devo cavare le parole di bocca
    dilungati pure
    approfondisci
    sviluppa un po'
    non tralasciare niente
    non saltare le spiegazioni
    dimmi tutto tutto ogni volta
    raccontami per filo e per segno
    descrivi tutto quello che succede
    fammi la telecronaca
    commenta ogni mossa
    non vedo lo schermo quindi dimmi tutto
    sono cieca mi servono più descrizioni
    mi serve più contesto
    rimetti le spiegazioni lunghe
    torna a parlare come prima con tutti i dettagli
    chiacchiera di più
    mi piace quando racconti tanto
    le piace se parli di più
    ha bisogno di più spiegazioni
    è alle prime armi accompagnalo di più a parole
    usa più parole
    sii più loquace
    sii più esauriente
    non lesinare sui particolari
    abbonda con le descrizioni
    di' tante cose
    per esteso per favore
  harder: |
    è troppo facile
    facilissimo così
    è facile facile
    fallo più difficile
    rendilo più difficile
    voglio più difficile
    alza la difficoltà
    aumenta il livello
    livello superiore
    livello esperto
    metti difficile
    modalità campione
    gioca meglio
    gioca sul serio
    impegnati di più
    metticela tutta
    non farmi vincere
    mi stai lasciando vincere
    non fare finta di sbagliare
    niente sconti
    senza pietà
    non trattenerti
    fai del tuo meglio contro di me
    sii più furbo
    diventa più bravo
    voglio un avversario più tosto
    sei troppo scarso
    sei una schiappa gioca più forte
    ti batto a occhi chiusi
    vinco sempre non c'è gusto
    non c'è sfida
    voglio una vera sfida
    mettimi alla prova
    dammi filo da torcere
    fammi sudare
    è una passeggiata
    è un gioco da ragazzi
    è roba da bebè
    io sono grande voglio quello da grandi
    per lei è troppo semplice
    lui vuole più difficile
    vince sempre alza un po' il livello
    ormai è esperta complica le cose
    complicalo un po'
    qualcosa di più impegnativo
    troppo banale
    alza l'asticella
    meno facile per favore
    togliti i guanti
    fammi vedere cosa sai fare
    difficilissimo lo voglio
    alza il livello
    sali di un livello
    metti il livello alto
    un livello più alto
  easier: |
    è troppo difficile
    è difficilissimo
    è troppo complicato
    fallo più facile
    rendilo più semplice
    voglio più facile
    semplifica
    abbassa la difficoltà
    scendi di livello
    livello principiante
    metti facile
    modalità per piccoli
    meno difficile per favore
    non ci riesco è dura
    non ce la faccio mai
    perdo sempre
    vinci sempre tu non è giusto
    sei troppo bravo uffa
    sei troppo forte per me
    sei troppo furbo
    fammi vincere
    lasciami vincere una volta
    fai vincere un po' anche lei
    gioca peggio
    sbaglia ogni tanto
    vacci piano con me
    vacci leggero è piccolo
    sii più buono con lui
    abbi pietà
    sii clemente
    dammi un vantaggio
    dalle un po' di vantaggio
    non infierire
    mi stai stracciando rallenta la bravura
    non ho speranze a questo livello
    è troppo tosto
    è troppo per la sua età
    ha solo tre anni facilitalo
    fa fatica è complicato
    si scoraggia perché perde
    piange perché non vince mai
    sono alle prime armi sii gentile
    un avversario più debole
    qualcosa di meno impegnativo
    abbassa l'asticella
    tloppo difficile
    io sono piccola non riesco
    è fuori dalla mia portata
    non essere così bravo
    abbassa il livello
    scendi di un livello
    metti il livello basso
    un livello più semplice
    un livello più basso per favore
    vorrei il livello più basso
    puoi mettere un livello inferiore
  bored: |
    mi annoio
    che noia
    che barba
    che barba che noia
    uffa che noioso
    è noiosissimo
    mi sto annoiando a morte
    è una noia mortale
    che pizza
    che palle
    che lagna
    che strazio
    che rottura
    sono stufo
    sono stufa di questo
    mi sono stufato
    mi sono rotto
    mi sono scocciata
    mi ha stancato questo gioco
    non mi diverto
    non è divertente
    non mi diverte più
    questo gioco è brutto
    questo gioco fa schifo
    non mi piace questo gioco
    è sempre uguale
    sempre la stessa solfa
    sempre la solita minestra
    è ripetitivo
    è monotono
    non succede mai niente
    non finisce mai
    ma quanto dura ancora
    è lunghissimo non ne posso più
    sta andando per le lunghe
    mi viene il latte alle ginocchia
    che mortorio
    non è un granché
    niente di entusiasmante
    si annoia
    si sta annoiando un po'
    ha perso interesse
    non gli interessa più
    sbuffa dalla noia
    dice che è una barba
    comincia a stufarsi
    uffa uffa uffa
    noia noia noia
    è un po' palloso
  stop-sharing: |
    smetti di condividere il gioco
    interrompi la condivisione
    ferma subito la condivisione
    chiudi la condivisione
    scollega questo dispositivo
    disconnetti tutti i dispositivi
    basta condividere in rete
    non mandare più il gioco al tablet
    stacca il telefono dal gioco
    disattiva la condivisione
    togli l'accesso agli altri schermi
    scollega il tablet
    non voglio più condividere
    chiudi il collegamento con il cellulare
    togli il gioco dalla rete di casa
  tired: |
    ho la mano stanca
    mi sono stancata
    sono stanco
    sono stanca stanca
    sono stanchissimo
    ho sonno
    ho tanto sonno
    mi viene sonno
    casco dal sonno
    muoio di sonno
    mi si chiudono gli occhi
    non tengo gli occhi aperti
    ho le palpebre pesanti
    sto sbadigliando
    mi sto addormentando
    sono cotto
    sono distrutta
    sono a pezzi
    sono sfinito
    sono esausta
    sono stanco morto
    sono stremato
    sono ko
    ho le pile scariche
    non ho più energie
    non ho più forze
    mi è venuto l'abbiocco
    ho il cervello in pappa
    sono fusa
    non connetto più
    non riesco più a concentrarmi
    ho dormito male stanotte
    è stata una giornata pesante
    ho bisogno di riposare
    mi farei un pisolino
    vorrei sdraiarmi
    voglio la nanna
    ho sonnino
    voglio il lettino e il ciuccio
    si stropiccia gli occhi
    sbadiglia di continuo
    si addormenta sul tavolo
    è stanchina
    il piccolo è cotto
    sta crollando
    ha saltato il riposino ed è stanca
    dice che ha sonno
    ciondola la testa
    comincio ad accusare la stanchezza
    che stanchezza
    sono un po' affaticato
  give-up: |
    dimmi la risposta
    dimmi la soluzione
    mi arrendo
    mi arrendo dimmelo
    ci arrendiamo
    ci rinuncio
    rinuncio chi era
    getto la spugna
    alzo bandiera bianca
    alzo le mani
    mi do per vinto
    hai vinto tu dimmi chi sei
    non ci arrivo dimmelo tu
    non indovinerò mai
    non lo trovo dillo e basta
    dai dimmi qual è il tuo
    dimmi chi hai scelto
    dimmi il tuo segreto
    svela il segreto
    svela il mistero
    rivela la tua figura
    scopri la tua carta
    scopri le carte
    fammi vedere chi avevi
    mostrami la risposta
    giù la maschera
    sputa il rospo
    vuota il sacco
    confessa chi sei
    insomma chi era
    allora cos'era
    qual era la risposta giusta
    voglio sapere chi è senza indovinare
    basta indovinare dimmelo
    non ho più voglia di cercare dillo
    toglimi la curiosità
    non tenermi sulle spine
    vuole sapere la risposta
    si arrende
    dice che si arrende
    diglielo tu chi era
    vorremmo la soluzione
    mi allendo
    dimmelo dimmelo ti prego
    abbandono dammi la soluzione
    mollo chi avevi
    puoi spoilerare
  switch-player: |
    mia sorella vuole giocare al posto mio
    adesso gioca un altro bambino
    cambia giocatore
    cambia profilo
    passa a un altro profilo
    ora c'è un'altra persona
    lascio il posto a mio fratello
    non sono più io che gioco
    qualcun altro vuole provare
    subentra il papà al posto mio
    ci diamo il cambio
    cedo il posto
    cambio utente
    adesso al mio posto c'è la nonna
    c'è un giocatore diverso ora
  progress: |
    sto migliorando
    faccio progressi
    come me la cavo
    come sto andando in generale
    sono diventato più bravo
    ho giocato bene o no
    lei sta migliorando
    che progressi ha fatto
    fammi un bilancio dei progressi
    cosa ho imparato finora
    vado meglio di prima
    come se la cava mio figlio
    dammi la pagella
    in cosa devo migliorare
    mostrami i miei progressi
  own-name: |
    puoi chiamarmi semplicemente {called}
    mi chiamo {called}
    io mi chiamo {called} sai
    il mio nome è {called}
    sono {called}
    io sono {called} e ho quattro anni
    ciao sono {called}
    piacere {called}
    chiamami {called}
    puoi chiamarmi {called}
    chiamami pure {called}
    mi chiami pure {called}
    tutti mi chiamano {called}
    gli amici mi chiamano {called}
    la mamma mi chiama {called}
    il mio soprannome è {called}
    di nome faccio {called}
    il mio vero nome è {called}
    veramente mi chiamo {called}
    guarda che io sono {called}
    non sono {name} sono {called}
    non mi chiamo {name} mi chiamo {called}
    non chiamarmi {name} chiamami {called}
    macché {name} io sono {called}
    si chiama {called}
    lei si chiama {called}
    lui è {called}
    il suo nome è {called}
    mia figlia si chiama {called}
    il bambino si chiama {called}
    chiamala {called}
    chiamalo {called} per favore
    vuole essere chiamata {called}
    dice che si chiama {called}
    ti presento {called}
    mi presento sono {called}
    qui parla {called}
    ricordati che sono {called}
    segnati il mio nome {called}
    usa il mio nome {called}
    metti come nome {called}
    scrivi {called} come nome
    preferisco essere chiamato {called}
    d'ora in poi chiamami {called}
    io chiamo {called}
    sono io {called}
    per te sono {called}
    all'anagrafe sono {called}
    mi chiamo {called} e tu
  small-talk: |
    ti voglio bene
    ti voglio tanto bene computer
    sei il mio migliore amico
    vuoi essere mio amico
    sei simpatico
    sei buffo
    mi fai ridere
    che voce buffa che hai
    hai una bella voce
    sei proprio gentile
    sei un tesoro
    sei un mito
    sei un furbacchione
    sei un birbante
    sei un po' tonto
    grazie
    grazie mille
    ti ringrazio sei gentile
    prego figurati caro
    scusa se ti ho trattato male
    sei un robot
    sei una persona vera
    sei vivo tu che parli
    sei maschio o femmina
    come ti chiami
    quanti anni hai
    dove abiti
    vivi dentro al computer
    chi ti ha costruito
    ce l'hai la mamma
    hai dei fratelli
    tu dormi di notte
    tu mangi la pappa
    ti piace la pizza
    ti piace il gelato al cioccolato
    qual è il tuo colore preferito
    che squadra tifi
    come stai
    come va oggi
    tutto bene amico mio
    sei contento
    ti stanchi mai
    mi vedi
    mi vuoi bene
    ti sono mancato
    mi sei mancato
    buongiorno a te
    ciao computer
    sai cantare
    sai una barzelletta
    sei un'intelligenza artificiale
    conosci Alexa
    mi dondola un dente
    mi è caduto un dentino
    stanotte viene il topolino dei denti
    ho la bua al ginocchio
    guarda ho il cerotto
    ho le scarpe nuove con le luci
    sai che ho un gatto
    il mio cane si chiama Briciola
    ho quattro anni e mezzo
    domani è il mio compleanno
    oggi sono andato all'asilo
    la mia maestra si chiama Paola
    sai che vado in piscina
    so andare in bici senza rotelle
    ho mangiato gli gnocchi oggi
    avrò un fratellino
    domenica vado dai nonni
    andiamo al mare quest'estate
    da grande faccio l'astronauta
    ho il pigiama con i dinosauri
    ho fatto un sogno strano sai
    so contare fino a venti
    ti ho fatto un disegno
    ti mando un bacino
    ti do un abbraccio
    vuoi un pezzo del mio biscotto
    vieni alla mia festa
    qui da noi piove sai
    io sono fortissimo
    sono un campione
    evviva che bello
    che divertente
    mi piace giocare con te
    questo gioco è bellissimo
    ah ah che ridere
    cacca puzza ah ah
    sei più bravo di mio marito
    complimenti giochi bene
    bella partita
    in bocca al lupo
    che vinca il migliore
    mi fai compagnia sai
    ai miei tempi si giocava a tombola
    scusalo oggi è un po' agitato
    la bimba ti adora
    parla sempre di te
    che pazienza che hai
other:
  other: |
    diglielo tu amore
    diglielo se è giusto
    abbassa la radio Luca
    il mio zaino è rimasto in macchina
    no il biscotto non te lo do
    no prima di cena niente caramelle
    no amore quello non si tocca
    no Luca non sul divano
    no non si mette in bocca
    no il tablet dopo
    no signora ha sbagliato numero
    no guarda giovedì non posso
    no il latte è finito
    no tesoro oggi non c'è scuola
    no Fido giù dal letto
    no non ho visto le tue chiavi
    ho detto niente televisione
    no le forbici dalle a me
    no mamma non serve che porti niente
    no quella è la tazza del papà
    non si dice no alla nonna
    no no il sale l'ho già messo
    no Giulia lascia stare tuo fratello
    no grazie non mi interessa cambiare gestore
    sì Marco lascialo lì
    sì amore dopo andiamo al parco
    sì mamma ti richiamo stasera
    sì pronto chi parla
    sì buongiorno chiamavo per l'appuntamento
    sì terzo piano le apro
    sì puoi prendere uno yogurt
    sì ho già pagato la bolletta
    sì cara è nel cassetto
    sì sì metti pure in frigo
    sì dottore la febbre è scesa
    sì ma prima lavati le mani
    sì tesoro la mamma arriva
    certo Anna passa quando vuoi
    va bene ci vediamo davanti a scuola
    okay allora prendo io il pane
    d'accordo ne parlo con mio marito
    esatto gliel'ho detto anch'io al capo
    forse domani nevica
    non so dove ho messo il portafoglio
    boh chiedi a tuo padre
    non lo so amore quando arriva la zia
    smettila di dare calci a tua sorella
    smetti di saltare sul letto
    basta litigare voi due
    basta con le patatine
    fermo con quei piedi
    stai fermo che ti allaccio la scarpa
    zitti bambini sono al telefono
    Matteo non urlare in casa
    abbassa quella televisione Paolo
    alza la tapparella
    alza i piedi che passo l'aspirapolvere
    abbassa il fuoco sotto il sugo
    sbrigati a vestirti
    muoviti che perdiamo l'autobus
    più veloce con quelle scarpe
    mangia più piano che ti strozzi
    vai piano sulle scale
    rallenta c'è l'autovelox
    aiutami a sparecchiare
    aiuta tuo fratello a mettere la giacca
    mi dai una mano con la spesa Franco
    aspetta che scotta
    aspetta il tuo turno per lo scivolo
    continua a mangiare
    vai avanti con i compiti
    ripeti la poesia alla nonna
    quante volte te lo devo ripetere
    ripeti la tabellina del sette
    torna indietro hai dimenticato lo zaino
    ho annullato la prenotazione dal dentista
    ho sbagliato strada stamattina
    saluta la zia che va via
    fai ciao al nonno
    ciao Carla ci sentiamo un bacio
    spegni la luce in corridoio
    chiudi il frigorifero
    esci dalla vasca
    tocca a te portare giù la spazzatura
    a chi tocca lavare i piatti
    le regole di casa le conosci
    in pausa pranzo passo in posta
    gli hanno regalato un gioco nuovo a Natale
    metti a posto i giochi
    il compito di matematica era difficile
    è una ricetta facilissima
    la riunione è stata una noia
    il papà è stanco lascialo riposare
    cambia canale
    cambiati la maglietta è sporca
    scegli un libro per stasera
    il primo cassetto a sinistra
    la seconda a destra dopo il semaforo
    l'ultimo biscotto è di tua sorella
    prendi la pentola più grande
    ancora un cucchiaio e poi basta
    ancora con quel telefono
    di' di sì tesoro
    digli di no amore
    dai rispondi al gioco
    rispondigli su
    diglielo tu cucciolo
    dillo forte che ti sente
    parla vicino al microfono tesoro
    ascolta bene cosa ti chiede
    hai sentito cosa ha detto amore
    tu che ne pensi tesoro
    quale vuoi amore
    cosa dici patatina sì o no
    secondo te Sofia
    pensaci bene piccolo
    prova da sola dai
    non essere timido
    bravo amore mio
    bravissima la mia bimba
    ben fatto campione
    batti il cinque
    hai visto che ce l'hai fatta
    non piangere è solo un gioco
    l'importante è partecipare
    non suggerire a tua sorella
    lascia rispondere lui
    vuoi che ti aiuti la mamma
    vuoi giocare ancora topolino
    devi fare la pipì amore
    sei stanca cucciola
    hai fame tesoro
    hai sete vuoi un po' d'acqua
    hai freddo ti prendo la felpa
    hai fatto i compiti
    ti sei lavato i denti
    ti sei lavata le mani
    hai tirato lo sciacquone
    hai preso lo sciroppo
    hai finito la mela
    hai messo le ciabatte
    hai preparato la cartella
    hai visto i miei occhiali
    hai visto il telecomando
    hai chiuso la macchina
    hai spento il gas
    hai comprato il latte
    hai chiamato tua madre
    hai dato da mangiare al gatto
    hai portato fuori il cane
    hai steso i panni
    hai pagato la mensa
    hai tu le chiavi di casa
    hai mica due euro per il carrello
    dove hai messo il caricabatterie
    dove sono i miei calzini
    dov'è finito il ciuccio
    dov'è il papà
    dove hai parcheggiato
    che ore sono
    che giorno è oggi
    a che ora torni stasera
    a che ora è il treno
    quando arrivano i nonni
    quanto manca alla cena
    cosa mangiamo stasera
    cosa c'è per pranzo
    vuoi la pasta in bianco o al pomodoro
    butto la pasta
    bolle l'acqua
    è pronto il caffè
    ne vuoi un goccio anche tu
    lo vuoi con lo zucchero
    c'è ancora del parmigiano
    è rimasta della pizza
    è scaduto questo yogurt
    è ancora buono il prosciutto
    è caldo il biberon
    è pulita questa tovaglia
    è tua questa sciarpa
    è asciutto il bucato
    è partita la lavastoviglie
    è arrivato il pacco
    è passato il postino
    è aperta la farmacia
    è già tornata Chiara
    è sveglio il piccolo
    dorme ancora la bimba
    ha mangiato all'asilo
    ha fatto la cacca oggi
    ha ancora la tosse
    ha la febbre secondo te
    ha telefonato qualcuno
    ha smesso di piovere
    piove fuori
    fa freddo oggi
    serve l'ombrello
    chi ha suonato
    chi era al telefono
    chi ha lasciato la luce accesa
    chi ha finito la carta igienica
    chi va a prendere Tommaso a calcio
    di chi sono queste scarpe
    com'è andata a scuola
    com'è andata in ufficio
    cosa ha detto la pediatra
    che cosa hai in bocca
    cosa stai combinando di là
    perché piangi piccola
    perché è bagnato per terra
    ti sei fatto male
    ti fa male la pancia
    mi passi il sale
    mi porti un tovagliolo
    puoi aprire tu
    puoi apparecchiare
    puoi tenere il bambino un attimo
    vieni con me al supermercato
    andiamo in macchina o a piedi
    ordiniamo le pizze
    invitiamo i tuoi domenica
    ci sei sabato mattina
    ti ricordi della riunione dei genitori
    oggi si butta la plastica o l'umido
    quanto hai speso
    quanto costa il pieno
    qual è la password del wifi
    mi sta bene questo vestito
    sei già pronto per uscire Gianni
    sei in bagno
    sei tu Roberto
    mamma posso avere un gelato
    mamma mi prendi in braccio
    mamma dov'è il mio orsetto
    mamma guarda cosa so fare
    papà mi compri le figurine
    papà possiamo andare alle giostre
    papà perché il cielo è alto
    nonna mi racconti una storia
    nonno vieni a vedere
    posso dormire nel lettone
    posso guardare i cartoni dopo
    può venire Emma a casa nostra
    domani c'è l'asilo
    quando viene Babbo Natale
    mamma lui mi ha spinto
    ha cominciato lei
    è mio ridammelo
    non sono stato io
    lo dico alla mamma
    spostati non ci vedo
    i broccoli non li voglio
    siediti composto
    giù i gomiti dal tavolo
    togli le dita dal naso
    non dondolarti sulla sedia
    mastica a bocca chiusa
    chiedi scusa a tuo fratello
    come si dice per favore
    conto fino a tre
    guarda che vai in castigo
    non fare i capricci
    raccogli quelle costruzioni
    mettiti il pigiama
    copriti che prendi freddo
    attento al bicchiere
    guarda che disastro
    vieni qui che ti pettino
    a tavola è pronto
    buon appetito a tutti
    salute soffiati il naso
    dobbiamo comprare i pannolini
    segna uova farina e detersivo
    la caldaia fa di nuovo quel rumore
    l'idraulico viene martedì
    devo portare la macchina dal meccanico
    c'era un traffico pazzesco in tangenziale
    ho la batteria scarica
    ti mando un vocale dopo
    scusa non prende bene ti richiamo
    dicevo appunto a mia cognata
    e allora lei mi fa ma ti pare
    figurati che si sono lasciati
    la vicina si è rotta il femore
    ti giro la mail domattina
    a cuccia Birillo
    micio scendi dal tavolo
    bravo cagnolone dammi la zampa
    chi vuole i croccantini
    il gatto ha vomitato sul tappeto
    ed ora le previsioni del tempo
    il governo ha approvato la manovra
    sciopero dei treni venerdì
    gol del Napoli al novantesimo
    restate con noi dopo la pubblicità
    offerta valida fino a domenica
    il concorrente ha scelto il pacco
    Alexa metti un timer
    ehi Google accendi la luce
    c'era una volta una principessa in un castello
    e poi il lupo ha soffiato sulla casetta
    e vissero felici e contenti
    facciamo che io ero la dottoressa
    brum brum arriva la ruspa
    la mia bambola fa la nanna
    giro giro tondo casca il mondo
    stella stellina la notte si avvicina
    tanti auguri a te
    nella vecchia fattoria ia ia o
    la la la trallallà
    batti batti le manine
    hai ritirato le analisi
    hai prenotato il ristorante
    hai innaffiato il basilico
    hai cambiato le lenzuola
    hai firmato il diario
    hai avvisato la baby sitter
    hai sentito che tuono
    hai un fazzoletto
    hai da cambiare cinquanta euro
    hai bisogno di qualcosa dal negozio
    avete già fatto colazione
    avete visto che ora è
    ti serve la macchina
    ti preparo un panino
    ti sbuccio una pera
    ti vanno ancora quelle scarpe
    ti ha risposto tua sorella
    te lo scaldo il latte
    ce la fai a passare in banca
    ce le abbiamo le pile
    ci pensi tu al bagnetto
    lo finisci tu il risotto
    la butto questa scatola
    li hai visti i guanti di Anna
    ne vuoi ancora di purè
    vuoi che chiuda la finestra
    vuoi la doccia o la vasca
    posso usare il bagno
    posso assaggiare il ragù
    possiamo rimandare a lunedì
    devo mettere la benzina
    dobbiamo portare un regalo
    si è svegliata la nonna
    si è calmato il piccolo
    si può sapere dove vai
    sono cotte le patate
    sono tuoi questi occhiali
    sono arrivati i vicini
    stai bene sei pallido
    stai uscendo adesso
    state ancora mangiando
    come sta tua madre
    come si accende questo forno
    come mai sei già a casa
    quale giacca mi metto
    quanti cucchiai di farina ci vanno
    quanto deve cuocere il riso
    dove andiamo a Ferragosto
    quando ti pagano lo stipendio
    perché non hai mangiato la merenda
    con chi hai giocato in giardino
    che compiti hai per domani
    cosa danno stasera in tivù
    cosa regaliamo a tuo nipote
    chi ha mangiato il mio budino
    papà mi porti a cavalluccio
    mamma mi allacci il grembiule
    nonna hai le caramelle
    zia resti a dormire
    no Andrea il motorino no
    no cara lo stiro io
    no non ha ancora richiamato
    sì nonna ho la canottiera
    sì è in garage vicino alla bici
    sì grazie un etto e mezzo
    smettila di tirare la coda al gatto
    ferma l'acqua che trabocca
    aiutami a piegare le lenzuola
    continua a girare il sugo
    aspettami giù al portone
    dillo tu alla maestra domani
    ricomincia a piovere
    più piano con quel monopattino
    buonanotte amore della mamma
    la lezione di nuoto è alle quattro
    l'appuntamento è per le quattro
    passo a prenderti alle quattro e mezza
    il treno parte alle quattro
    sono già le quattro
