# How a yes/no question is read; prompts/en/heard/questions.yaml explains each list.
# Accents make no difference, so "e" is listed as "is" and as "and", and its place tells which it is.

# A question is a statement in all but its tone, and mostly has no subject: "vola?".
asks_by_tone: yes
drops_subject: yes
# Diminutives, which the stemmer leaves on: "zampette", "nasino".
endings: ett in
# Verbs that may open such a question, besides those under `roles`.
verbs: vola | voli | volano | nuota | nuoti | nuotano | cammina | cammini | camminano | corre | corri | corrono | salta
  | salti | saltano | saltella | saltelli | mangia | mangi | mangiano | beve | bevi | bevono | dorme | dormi | dormono
  | parla | parli | parlano | canta | canti | cantano | balla | balli | fa | fai | fanno | va | vai | vanno | dà | danno
  | dice | dici | usa | usi | usano | esiste | esisti | esistono | cresce | cresci | crescono | nasce | nasci | respira
  | respiri | sputa | sputi | sputano | soffia | soffi | lancia | lanci | spara | spari | spruzza | spruzzi | morde
  | mordi | mordono | punge | pungi | graffia | ruggisce | ruggisci | abbaia | abbai | miagola | miagoli | muggisce
  | grugnisce | bela | raglia | nitrisce | starnazza | galleggia | galleggi | scivola | scivoli | striscia | strisci
  | rotola | gira | giri | brilla | brilli | luccica | puzza | puzzi | profuma | pesa | pesi | costa | costi | funziona
  | funzioni | lavora | lavori | somiglia | somigli | assomiglia | assomigli | sembra | sembri | ama | ami | adora
  | piace | piacciono | entra | entri | esce | esci | sale | sali | tiene | tieni | trasporta | trasporti | cavalca
  | cavalchi | depone | deponi | caccia | cacci | taglia | tagli | sorride | sorridi | ride | piange | pensa | sente
  | senti | legge | suona | suoni | serve | servi | consuma | produce | emette | arrugginisce | appartiene | aiuta
  | aiuti | salva | salvi | spaventa | spaventi | attacca | uccide | brucia | scotta | illumina | segna | dondola
  | decolla | atterra | fluttua | richiede | cambia | diventa | dura | gioca | giochi | guida | guidi | combatte
  | protegge | custodisce | mette | prende | passa | starnutisce | russa | viaggia | viaggi | resta
  | rimane | compare | appare | deriva | sbatte | batte | sbuffa | ringhia | barrisce | grida | urla | ronza | plana
  | svolazza | sguazza | zoppica | marcia | pedala | rimbalza | affonda | fonde | evapora | invecchia | muore | marcisce
  | matura | succhia | bruca | becca | mastica | lecca | annusa | odora | sanguina | cova | allatta | partorisce | migra
  | scava | tesse | costruisce | raduna | comanda | obbedisce | capisce | ragiona | scrive | conta | ascolta | contiene
  | conserva | ripara | raffredda | scalda | pulisce | occupa | misura | arriva | supera | riguarda

leads: ma | allora | dunque | quindi | però | poi | e poi | e allora | e invece | invece | beh | be | mah | ehm | em
  | uhm | mm | mmm | mmh | hmm | eh | ehi | ah | oh | ok | va bene | vabbè | bene | ecco | dai | senti | senti un po'
  | ascolta | scusa | dimmi | dimmi un po' | adesso | ora | aspetta | vediamo | vediamo un po' | fammi pensare | cioè
  | insomma | comunque | magari | forse | per caso | per favore | tocca a me | computer | lo so | ho capito | penso che
  | credo che | io penso che | io credo che | dico che | io dico che | direi che | scommetto che | immagino che
  | mi sa che | sarà che | secondo me | secondo te | per me | domanda | la mia domanda è | ho una domanda | una domanda
  | un'altra domanda | altra domanda | prossima domanda | ultima domanda | prima domanda | ti chiedo | volevo chiedere
  | voglio sapere | vorrei sapere | volevo sapere | provo | proviamo | proviamo con | la mamma dice | mamma dice | tu
  | te | e tu | e le | e i | e gli | senti una cosa | dimmi una cosa | toglimi una curiosità | sentiamo | fammi capire
  | fammi indovinare | provo a chiedere | chiedo | io chiedo | voglio chiedere | posso chiedere | mi chiedo | chissà
  | quindi ricapitolando | ora tocca a me | va be | sì ma | ok allora | niente | guarda | per curiosità
trails: o no | oppure no | sì o no | o cosa | o che | per favore | per piacere | per caso | magari | forse | allora
  | quindi | invece | dimmi | scusa | come me | come noi | come te | come le persone | come gli umani | in genere
  | di solito | da solo | da sola | da sé | al tatto | da toccare | se lo tocchi | se lo tocco | se ti tocco
  | quando lo tocchi | quando lo tocco | il tuo | la tua | il tuo personaggio | questo personaggio | questa cosa
  | questo coso | tu | addosso | sul corpo | sulla schiena | ai piedi | al collo | intorno al collo | sulla faccia
  | in faccia | o qualcosa del genere | o una cosa così | o roba del genere | o qualcosa di simile | o simili
  | secondo te | tutto | anche lui | anche tu | anche | pure | uno dei due | una delle due | insomma | diciamo
  | praticamente | per intenderci | mi sa | credo | immagino | o roba così | o cose così | di sicuro | da qualche parte
  | in qualche modo | te | per conto suo | come gli uccelli | come un uccello | come un pesce | come i pesci | adesso
  | ora
tags: vero | giusto | no | eh | non è vero | è vero | è giusto | non è così | dico bene | o sbaglio | sì | mica vero

reasons: perché | invece che | invece di | piuttosto che | visto che
asides: come | tipo | quando | se | per | che | con | mentre

roles:
  it: lui | lei | esso | essa | il tuo | la tua | il mio | la mia | il tuo personaggio | il mio personaggio | il personaggio
    | questo personaggio | il tuo personaggio segreto | il personaggio segreto | il personaggio misterioso | tuo personaggio
    | il tuo animale | questo animale | quest'animale | il tuo oggetto | questo oggetto | quest'oggetto | l'oggetto
    | questa cosa | la tua cosa | la cosa | questo coso | la tua carta | la tua figura | la figura | il tuo segreto
    | la tua persona | questa persona | quello che hai scelto | quello che pensi | quello a cui pensi | la tua creatura
    | il personaggio che hai scelto | la cosa che hai scelto | la cosa a cui pensi
  its: questo | questa | quello | quella | il suo | la sua | i suoi | le sue | i tuoi | le tue | suo | sua
  players: tu
  anyone: si | la gente | i bambini
  me: me | mi | noi
  is: è | sono | sia | era | eri | sarà | sarai | sarebbe | essere | è stato | è stata | sei stato | sei stata
  has: ha | hanno | abbia | avrà | avere | aveva | possiede | possiedi | porta | porti | portano | indossa | indossi
    | indossano | con | col | coi | coperto | coperta | ricoperto | ricoperta | dotato | dotata | provvisto | munito
  can: può | puoi | possono | possa | potrebbe | potresti | sa | sai | sanno | sappia | riesce a | riesci a | riescono a
    | riesce ad | capace | in grado | bravo a | brava a | è bravo a | è brava a | sei bravo a | sei brava a | è capace
    | sei capace | è in grado | sei in grado | ce la fa a | ce la fai a
  does: deve | devi | devono
  lives: vive | vivi | vivono | vivere | abita | abiti | abitano | sta | stai | stanno | stare | starebbe | trova
    | trovi | trovo | trovano | trovare | trovarlo | trovarti | vede | vedi | vedo | vedono | vedere | vederlo | vederti
    | incontra | incontrare | viene | vieni | vengono | proviene | provieni | ce ne sono | incontro | incontri
    | trovarla | vederla | abitare | passa il tempo | passa la vita | originario | originaria
  at: in | nel | nello | nella | nell' | nei | negli | nelle | su | sul | sullo | sulla | sull' | sui | sugli | sulle | a | ad
    | al | allo | alla | all' | ai | agli | alle | da | dal | dallo | dalla | dall' | dai | dagli | dalle | tra | fra | dove
    | dove fa | dove c'è
  using: serve a | serve per | serve ad | servi a | servi per | servono per | servono a | si usa per | usato per | usata per
    | si può usare per | lo usi per | la usi per | lo uso per | viene usato per | permette di | utile per | si utilizza per
  a: un | uno | una | il | lo | la | l' | i | gli | le | li | del | dello | della | dell' | dei | degli | delle | tipo di
    | specie di | sorta di | genere di | qualche
  things: cosa | coso | roba | personaggio
  not: non
  no: nessun | nessuna | zero | niente
  than: rispetto
  either: o | oppure
  both: e | ma
  asking: è vero che | non è che | non è vero che | mi confermi che | può essere che | può darsi che
  introductions: sapere se | chiedo se | chiedere se | chiedi se | chiedigli se | chiederti se | chiedevo se | dire se
    | dirmi se | dimmi se | dici se | sai se | capire se | vediamo se | chissà se | chiede se
  chatter: che cosa | cosa è | cosa fa | cosa fai | cosa mangia | cosa ha | cosa hai | come mai | come si | come è
    | come fa | di che | dove è | dove vive | dove sta | dove sono | dove hai | quanto | quante | qual | ieri | domani
    | stasera | stamattina | oggi | io ero | hai visto | hai fatto | hai preso | hai messo | hai finito | hai mangiato
    | hai lavato | ha detto | hai detto | ha chiamato | vieni qui | vieni qua | tesoro mio | amore | ho | abbiamo
    | è arrivato | è arrivata | è andato | è andata | è tornato | è tornata | è venuto | è venuta | è caduto | è caduta
    | è finito | è finita | è successo | è partito | è partita | è pronto | è pronta | si è | ha telefonato | ha scritto
    | ha mangiato | ha preso | ha finito | ha lasciato | hai chiuso | hai spento | hai lasciato | hai comprato
    | hai chiamato | hai sentito | hai pagato | sono le | vai a letto | vai a lavarti | vai a prendere | vai di là
    | metti giù | metti via | metti a posto | porta fuori | vieni a | stai composto | stai composta | non toccare
    | a tavola | compiti | subito | più tardi | dopo
  small: di | che | ci | ce | ne | ti | mio | mia | miei | mie | nostro | nostra | proprio | propria | qualcosa
    | veramente | molto | molta | tanto | super | abbastanza | piuttosto | spesso | normalmente | generalmente
    | di solito | solitamente | in genere | soprattutto | principalmente | per lo più | perlopiù | facilmente | anche
    | pure | già | mai | mica | ehm | uhm | mmm | tipo | per caso | forse | magari | tutto | tutta | a volte
    | ogni tanto | colore | color | di colore | fatto di | fatta di | fatto in | fatta in | composto da | costruito in
    | almeno | considerato | considerata | praticamente | effettivamente | ancora | un paio di | invece | quindi
    | allora | bene | comunemente | tipicamente | prevalentemente | io | se | stesso | stessa | sicuramente
    | assolutamente | decisamente | particolarmente | perfino | persino | addirittura | comunque | poi | cioè | diciamo
    | insomma | per esempio | ad esempio | naturalmente | fisicamente | tecnicamente | eventualmente | un paio
  hedges: un po' | un pochino | un pochetto | sempre | completamente | interamente | in parte | solo | soltanto | quasi
    | troppo | leggermente
  whole: pelato | pelata | pelare | pela | pesca | volante | mangiato | mangiata | cacciato | cacciata | macchia
    | macchie | colla | fata | salato | pianto | lavabile | mobile | mobili | parlante | corto | corti | corta | corte
    | canino | leggero | leggera | orecchini | orecchino | pallini | puntini | finestrini | finestrino | adorabile

reworded:
  felino: specie di gatto | tipo di gatto  # no guess at the cat
  # "Porta" is also "wears", and "sei" also "you are".
  un uscio: una porta | la porta | le porte | delle porte | dalla porta | della porta
  mezza dozzina zampe: sei zampe | sei gambe | sei zampette | sei piedi
  # As it is typed or heard.
  ha le: a le | sì ha le
  ha la: a la | sì ha la
  ha il: a il | sì ha il
  ha i: a i | sì ha i
  ha gli: a gli | sì ha gli
  ha un: sì ha un
  lui ha: ce l'ha | ce l'hai | ce le ha | ce le hai | ce li ha | ce li hai
  ha: ha o | è qualcosa con | è una cosa con | è uno con
    | è quello con | è quella con | è un personaggio con | è qualcuno con
  è un: sì è un | fa parte degli | fa parte dei | appartiene agli | appartiene ai | si tratta di un | parliamo di un
    | stiamo parlando di un | stai pensando a un | hai scelto un | hai pensato a un | è uno degli | è uno dei
  è una: si tratta di una | stai pensando a una | hai scelto una | parliamo di una
  è: si tratta di | si tratta | hai scelto | stai pensando a | è qualcosa di | è una cosa di | il suo colore è
    | il tuo colore è | è o | sei o | ha l'aria di essere | risulta
  è il: stai pensando al | hai pensato al
  è la: stai pensando alla | hai pensato alla
  il tuo: e il tuo personaggio | è qualcosa che | è una cosa che | è qualcuno che | è uno che | è un personaggio che
    | sei qualcosa che | sei una cosa che | sei uno che | è quello che | è quella che | è una roba che | è un coso che
  ha nessun: è senza | sei senza | è privo di | è priva di | senza
  # These may as well be asked of someone at home.
  tu ha: hai
  tu è: sei
  tu non ha: non hai
  tu non è: non sei
  # What one does to it.
  si può: posso | potrei | possiamo | lo posso | la posso | ti posso | lo puoi | la puoi | lo si può | la si può
    | è possibile | bisogna | si deve | devo | lo devo | lo devi | è qualcosa da | è una cosa da | sei qualcosa da
    | sei una cosa da | è roba da | è da | sei da | è buono da | è buona da | sei buono da | è fatto per | ci puoi
    | una persona può | un bambino può | le persone possono | riesco a | si riesce a | uno può | lo possiamo
  si mangia: mangiarlo | mangiarla | mangiarti | lo mangi | la mangi | lo mangio | la mangio | ti mangio | lo mangiamo
    | lo mangiano | può essere mangiato | può essere mangiata | viene mangiato | le persone lo mangiano | lo pappi
    | si pappa | mangiarselo | te lo mangi | me lo mangio | ce lo mangiamo
  si beve: berlo | berla | lo bevi | lo bevo
  si guida: guidarlo | guidarla | guidarti | lo guidi | lo guido | la guidi | può essere guidato
  si cavalca: cavalcarlo | cavalcarla | cavalcarti | lo cavalchi | può essere cavalcato
  si tiene: tenerlo | tenerla | tenerti | lo tieni | lo tengo | la tieni
  si prende: prenderlo | prenderla | prenderti | lo prendi
  si mette: metterlo | metterla | metterti | lo metti | lo metto | la metti
  si compra: comprarlo | comprarla | comprarti | lo compri | lo compro | la compri
  si usa: usarlo | usarla | usarti | lo usi | la usi | lo uso | lo usiamo
  si sbuccia: sbucciarlo | sbucciarla | lo sbucci | la sbucci | va sbucciato | va sbucciata
  si accarezza: accarezzarlo | accarezzarla | accarezzarti | lo accarezzi
  si abbraccia: abbracciarlo | abbracciarla | abbracciarti
  si solleva: sollevarlo | sollevarla | sollevarti | alzarlo | alzarla | alzarti | lo alzo | lo alzi | lo sollevo
    | lo sollevi | la alzo | tirarlo su | lo tiro su | lo tiri su
  si accende: accenderlo | accenderla | lo accendi
  si apre: aprirlo | aprirla | lo apri
  si costruisce: costruirlo | costruirla | lo costruisci | lo costruiscono
  si lancia: lanciarlo | lanciarla
  si lava: lavarlo | lavarla
  si indossa abito: si indossa | indossare | indossarlo | indossarla | lo indossi
  si sale: salirci | salirgli | salirti | ci sali | ci salgo | ci monto | ci monti | montarci | montarlo | montarti
    | salirgli in groppa | ci vado sopra | ci vai sopra
  si gioca: giocarci | ci giochi | ci gioco
  si entra: entrarci | ci entro
  si siede: sedersi | sedercisi | sedermi | sedermici | sederti | mi siedo | ci siedi
  può me mangiare: può mangiarmi | puoi mangiarmi | mi può mangiare | mi puoi mangiare | ti può mangiare | può mangiarti
  # Reflexive verbs tell what it does itself.
  il tuo muove: si muove | ti muovi | si muovono | si sposta | ti sposti | si può muovere | si sa muovere | si può spostare
  il tuo arrampica: si arrampica | ti arrampichi | si arrampicano | si sa arrampicare
  il tuo scioglie: si scioglie | ti sciogli | si sciolgono | si può sciogliere | ti puoi sciogliere
  il tuo rompe: si rompe | ti rompi | si può rompere | ti puoi rompere
  il tuo nutre: si nutre | ti nutri
  il tuo illumina: si illumina | ti illumini
  il tuo dondola: si dondola | ti dondoli
  il tuo rotola: si rotola | ti rotoli
  il tuo tuffa: si tuffa | ti tuffi
  il tuo veste: si veste | ti vesti
  il tuo ama: gli piace | gli piacciono | le piace | le piacciono | ti piace | ti piacciono
  il tuo ha bisogno: gli serve | gli servono | ti serve | ti servono | ci vuole | ci vogliono | richiede | necessita
  vive in: ce l'ho in | ce l'ho a | ce l'abbiamo in | ce l'abbiamo a | ce l'hai in | ce l'hai a | ce n'è uno in
    | ce n'è uno a | si usa in | lo usi in | si usa a | tipico del | tipico dell' | lo tieni in | lo tengo in
    | lo teniamo in | ne ho uno in | ne abbiamo uno in | ne ho uno a
  serve per giocare: giocare con lui | giocare con te
  # Comparisons: "di" has too many meanings to mark one.
  grande rispetto: più grande | più grandi | più grosso | più grossa | meno piccolo | meno piccola | maggiore
  piccolo rispetto: più piccolo | più piccola | più piccoli | meno grande | meno grosso | meno grossa
  alto rispetto: più alto | più alta | meno basso
  basso rispetto: più basso | più bassa | meno alto | meno alta
  pesante rispetto: più pesante | meno leggero
  è pesante rispetto: pesa più | pesi più | pesa di più | pesi di più
  leggero rispetto: più leggero | più leggera | meno pesante
  è leggero rispetto: pesa meno | pesi meno | pesa di meno
  veloce rispetto: più veloce | più rapido
  è veloce rispetto: va più veloce | corre più veloce | vai più veloce | va più forte
  forte rispetto: più forte
  lento rispetto: più lento | più lenta
  vecchio rispetto: più vecchio | più vecchia
  un po' grande rispetto: grande come | grande quanto | grosso come | grosso quanto | grossa come | più lungo | più lunga
  un po' piccolo rispetto: piccolo come | piccola come | piccolo quanto
  un po' alto rispetto: alto come | alto quanto | alta come
  un po' pesante rispetto: pesante come | pesante quanto
  è un po' pesante rispetto: pesa come | pesa quanto
  oltre: più di
  tanto rumore forte: tanto rumore | molto rumore | un sacco di rumore | tanto chiasso
  pesa parecchio: pesa tanto | pesa molto | pesi tanto | pesi molto | pesa un sacco
  costa parecchio: costa tanto | costa molto | costi tanto | costa un sacco | costa tanti soldi
    | ci vogliono tanti soldi | ci vogliono molti soldi | servono tanti soldi | costa molti soldi
    | costa un sacco di soldi | costa caro | costa un occhio
  è reale: è vera | sei vero | sei vera | è proprio vero
  animale reale: animale vero
  persona reale: persona vera | vera persona
  cosa reale: cosa vera
  mondo reale: mondo vero
  bianconero: bianco e nero | bianco e nera | nero e bianco | nera e bianco
  non è vivo: è morto
  un po' un cappello: qualcosa in testa | qualcosa sulla testa
  è un maschio o una femmina: maschio o femmina
  è di: è fatto con | è fatta con | è fatto con la | è fatto con il | è costruito con
  è di metallo: è in metallo
  è di legno: è in legno
  è di plastica: è in plastica
  è di vetro: è in vetro
  sott'acqua: sotto l'acqua
  si porta: portarlo | portarla | portarti | lo porto | lo porti
  si parla: parlarci | parlargli | ci parlo | ci parli
  si viaggia: viaggiarci | ci viaggi | ci viaggio
  il tuo sputa: gli esce | ti esce | gli escono | fa uscire | butta | butta fuori
  ha fame: gli viene fame | ti viene fame | sente la fame
  ha sete: gli viene sete | ti viene sete
  il tuo decolla: si alza in volo | alzarsi in volo | alzarti in volo | prende il volo | spicca il volo
    | spiccare il volo | si alza da terra
  riguarda: c'entra con | c'entri con | c'entra qualcosa con | ha a che fare con | hai a che fare con | è legato a
    | è legato al | è legato alla | è legato all' | è collegato al | è collegato alla
  una mano: una mano sola | una sola mano
  il tuo trasporta persone: porta le persone | porti le persone | porta la gente | porta in giro le persone
    | porta delle persone | porta i passeggeri

after_has: sopra | dentro

kinds: animale | bestia | creatura | uccello | persona | uomo | signore | donna | maschio | femmina | macchina | veicolo
  | mezzo | oggetto | frutto | giocattolo | insetto | pesce | mammifero | cibo | mostro

opposites:
  grande: piccolo
  alto: basso
  pesante: leggero

everyday: buono | bello | brutto | bravo | carino | gentile | simpatico | cattivo | vero | forte | duro | lungo | veloce
  | piano | lento | dolce | caldo | freddo | fuori | dentro | casa | cosa | signore | signora | uomo | donna | bambino
  | bimbo | ragazzo | gente | giovane | vecchio | testa | mano | lavoro | scuola | storia | letto | strada | acqua
  | terra | notte | soldi | mamma | papà | alto | caro | paura | piedi | triste | contento | felice | merenda | colazione
  | cena | pranzo | bagno | cucina | camera | pancia | cacca | film | cartoni | tesoro | zitto | silenzio | luce | ora
  | spesa | zaino | giocare | dormire | mangiare | bere | fame | sete | sonno | faccia | vestiti | scarpe | denti | piccolo
  | sopra | uscio | latte | natale | sport | negozio | supermercato
remarks: è vero | è giusto | va bene | è bello | è pronto | è pronta | è tardi | è ora | fa niente | non fa niente
  | fa lo stesso | è uguale | ci sei | sei pronto | sei pronta | hai fame | hai sete | hai sonno | ho fame | ho sete
  | ho sonno | ho freddo | ho caldo | ho paura | fa freddo | fa caldo | hai ragione | hai capito | si gioca | si parte
  | è facile | è difficile | sei bravo | sei brava | non importa | non è giusto | non è vero | è il mio turno
  | è il tuo turno | stai zitto | stai fermo | stai ferma | stai seduto | stai seduta | stai attento | stai attenta
  | fai piano | vai avanti | dormi | corri | va tutto bene | non è niente | sei stanco | sei stanca | è bellissimo
  | sei proprio bravo | sei proprio brava | mangia tutto | mangia piano | non correre | parla piano | fa male
  | non si fa | non si può | si può | può darsi | non si sa | si vede | si sente | sì | sì sì | sì sì sì | sì certo
  | sì grazie | sì va bene | sì dai | sì lo so | sì esatto

may_go_on: o | con la | con a | per a | lettera a | mangia | mangi | vive | cresce

the: il | lo | la | l' | i | gli | le | un | uno | una
which: chi | chi è che | quali | quale | quali personaggi | quale personaggio | quali di loro | quali di questi | quanti
  | quanti personaggi | quanti di loro | quali sono quelli che | chi sono quelli che | chi di loro | chi altro
still_in: c'è ancora | è ancora in gioco | è ancora dentro | è ancora possibile | è ancora lì | è ancora aperto
  | è ancora aperta | è fuori | è già fuori | è eliminato | è eliminata | è già eliminato | è già eliminata
  | è stato eliminato | è stata eliminata | è rimasto | è rimasta | è escluso | è esclusa | è uscito | è uscita
  | ho ancora | abbiamo ancora | ce l'ho ancora | resta | resta ancora | è ancora in gara | è chiuso | è chiusa
  | sono ancora in gioco | ci sono ancora | può ancora essere | può essere ancora | è sempre dentro | è dentro
  | è sempre in gioco | c'è sempre | è sempre lì | è in gioco | è ancora in piedi | è ancora su | è ancora sul tabellone
  | è già uscito | è già uscita | l'abbiamo tolto | l'abbiamo tolta | l'abbiamo già tolto | l'abbiamo già tolta
  | l'ho eliminato | l'ho eliminata | l'ho già eliminato | l'ho già eliminata | è stato escluso | è stata esclusa
  | ce l'abbiamo ancora | è ancora in ballo | è ancora in corsa

first_letter: comincia | cominci | inizia | inizi | incomincia | prima lettera | iniziale
around_letter: è | il | la | l' | un | una | lui | lei | tu | suo | sua | tuo | tua | del | della | nome | parola
  | personaggio | con | per | lettera

letters:
  a: ah | ha
  b: bi
  c: ci
  d: di
  e: eh
  f: effe
  g: gi
  h: acca
  j: i lunga
  k: cappa | kappa
  l: elle
  m: emme
  n: enne
  o: oh | ho
  p: pi
  q: cu | qu
  r: erre
  s: esse
  t: ti
  v: vu | vi
  w: doppia vu | vu doppia
  x: ics
  y: ipsilon
  z: zeta

same:
  grande: grosso | grandissimo
  piccolo: piccolino | piccino | piccoletto
  persona: umano | essere umano | persona umana
  animale: bestia | animaletto
  bambino: bimbo | ragazzino
  uomo: uomini
  gamba: zampa | zampetta | gambetta
  ali: ala | alette | due ali | alucce
  orecchie: due orecchie
  piede: piedino
  coda: codina | codino
  dente: dentino
  cappello: cappellino | copricapo
  pelo: pelliccia
  piuma: penna | piumaggio
  squama: scaglia
  guscio: corazza | carapace | conchiglia
  pancia: pancino
  faccia: viso | volto
  braccia: braccio
  artiglio: unghione
  ruota: rotella | pneumatico
  elica: rotore
  finestrino: finestra | oblò | finestrini
  pulsante: bottone | tasto
  uscio: sportello | portiera
  schermo: display | monitor
  scarpa: stivale | calzatura
  pantaloni: calzoni
  mantello: mantella | tunica
  vestiti: abiti | indumenti | vestitini
  lazo: lasso | lazzo
  pistola: revolver | fucile
  pila: batteria
  carburante: benzina | gasolio
  elettricità: corrente | corrente elettrica | energia elettrica
  volare: volare cielo | volare aria | volano | volare via
  nuotare: nuotare acqua
  fare: fa | fai | fanno
  andare: va | vai | vanno
  dare: dà | danno
  dire: dice | dici
  bere: beve
  usare: usa | usi | usano | utilizzare | adoperare
  amare: ama | ami | amano | adorare
  tenere: tiene | tengo
  muovere: muoversi | muoverti | spostarsi | spostare | spostarti
  arrampicare: arrampicarti | arrampichi
  uscire: esce
  sedere: siede
  cuocere: cuoce
  aprire: apre
  spegnere: spengere
  deporre: depone
  sollevare: alzare | tirare
  comprare: acquistare | comperare
  costruire: fabbricare
  abbracciare: coccolare
  accarezzare: carezzare
  somigliare: assomigliare | sembrare | simile
  parlare: chiacchierare | dire parole | fare chiacchiere | fare due chiacchiere | conversare
  esistere: esistere davvero | esistere realmente | esistere sul serio
  mare: oceano | acqua salata
  bosco: foresta
  giungla: foresta tropicale | foresta pluviale | jungla
  grotta: caverna
  fattoria: ranch | cascina
  salotto: soggiorno | sala
  negozio: bottega
  autobus: bus | pullman
  macchina: auto | automobile
  zaino: zainetto | cartella
  pagnotta: pane | filone pane
  tavolo: tavolino
  gatto: gattino | micio
  cane: cagnolino
  topo: topolino
  uccello: uccellino | volatile
  pesce: pesciolino
  gruppo: branco | gregge | stormo | colonia | mandria
  fiaba: favola
  marrone: marroncino | bruno
  grigio: grigino
  giallo: giallino
  viola: violetto
  arancione: arancio
  rotondo: tondo
  morbido: soffice
  veloce: rapido | velocemente | svelto | fretta
  lento: lentamente
  aguzzo: affilato
  tanti: molti | parecchi | sacco
  suono: rumore
  bip: bip bip | beep
  fuoco: fiamme
  cacca: pupù | popò
  sentimento: emozione
  intelligente: sveglio
  freddo: posto freddo | paese freddo | luogo freddo | clima freddo | zona fredda | posto gelato | posto ghiacciato
    | posto gelido | regione fredda | ambiente freddo
  caldo: posto caldo | paese caldo | luogo caldo | clima caldo | zona calda | regione calda | ambiente caldo
  stoffa: tessuto
  rispetto persona: rispetto adulto | rispetto persona adulta | rispetto umano
  mangiare: pappare | divorare
  naso: nasino
  mano: manina
  occhi: occhioni
  salire: montare
  sopra: addosso
  cavallo: cavalluccio
  magia: magie | stregoneria
  funzionare: alimentato
  verde: verdino | verdolino
  blu: bluastro
  reale: realtà | realmente
  pericoloso: dannoso
  signore: tizio

near:
  grande: enorme | gigante | gigantesco | immenso | grandone
  piccolo: minuscolo | microscopico
  animale: creatura
  volare: volare alto | svolazzare | planare
  nuotare: nuotare mare | nuotare sotto acqua
  cappello: berretto | cuffia | cilindro
  scarpa: sandalo
  pantaloni: jeans
  vestiti: camicia | maglietta | giacca | gilet
  sciarpa: foulard | bandana | fazzoletto
  fiume: stagno | lago | palude
  autobus: camion
  topo: criceto
  casa: palazzo | edificio
  fattoria: stalla | campagna
  freddo: gelato | gelido | ghiacciato
  caldo: bollente | tiepido
  film: cartone | cartone animato | cinema
  pericoloso: feroce | aggressivo
  rispetto persona: rispetto me | rispetto uomo | rispetto donna | rispetto papà | rispetto mamma | rispetto nonno
    | rispetto nonna | rispetto maestra | rispetto babbo | rispetto pianoforte
  rispetto bambino: rispetto fratello | rispetto sorella | rispetto bicicletta | rispetto bici
  rispetto topo: rispetto uovo | rispetto formica | rispetto dito | rispetto moneta | rispetto fragola | rispetto mosca
  rispetto mano: rispetto mela | rispetto arancia | rispetto banana | rispetto tazza | rispetto telefono | rispetto pugno
    | rispetto bicchiere | rispetto cellulare | rispetto matita
  rispetto mela: rispetto arancia | rispetto banana | rispetto libro | rispetto chilo | rispetto telefono
  rispetto pagnotta: rispetto microonde | rispetto scatola scarpe | rispetto scatola | rispetto pallone | rispetto palla
    | rispetto zaino | rispetto testa | rispetto scarpa | rispetto libro | rispetto anguria | rispetto tostapane
  rispetto gatto: rispetto coniglio | rispetto gallina | rispetto cuscino | rispetto neonato
  rispetto cane: rispetto pecora | rispetto capra | rispetto maiale | rispetto valigia | rispetto lupo
  rispetto sedia: rispetto tavolo | rispetto scrivania | rispetto lavatrice | rispetto televisione
  rispetto tavolo: rispetto sedia | rispetto cane
  rispetto uscio: rispetto frigo | rispetto frigorifero | rispetto divano | rispetto letto | rispetto armadio
  rispetto cavallo: rispetto mucca | rispetto orso | rispetto pony | rispetto leone
  rispetto macchina: rispetto furgone | rispetto tonnellata
  rispetto casa: rispetto albero | rispetto scuola | rispetto castello
