# One hassil template a line: (one|other), [optional], <rule>, {list}.
# The recogniser expects each line without its optional parts, and with the first wording of each rule.

rules:
  il: il | lo | la | l' | i | gli | le
  un: un | uno | una
  del: del | dello | della | dell' | dei | degli | delle | di
  al: al | allo | alla | all' | ai | agli | alle | a
  cosa: che cosa | cosa | che
  eco: ce l'ha | ce (l'|li|le) (ha|ho) | ne (ha|ho) | lo (è|sono|fa|faccio) | [lo] può [farlo|fare] | si può | posso
    | lo sa fare | sa farlo | lo so fare
  voglio: voglio | [io] (voglio|vorrei) | [mi|me lo|me la|ci] (puoi|potresti) | possiamo | posso | si può
  dimmi: dimmi | leggi | leggimi | dammi | ricordami | qual è | quali sono | com'è
  parla: parla | parlare | vai | andare
  suoni: suoni | i suoni | [gli] effetti [sonori] | i rumori
  parla_in: parla | (parla|parlare|parliamo|parlami) [in] | (gioca|giocare|giochiamo|continua|continuiamo) in
    | (passa|passiamo) (a|al|all') | [in]
  modalita: modalità | [metti la|passa alla|in] modalità [per] | modo | impostazioni [per]
  mostra: mostra | mostrami | mostraci | mostrare | apri | aprire | vedere | (fammi|facci) vedere
  immagine: l'immagine | le immagini | la pagina | il [mio|nostro] (disegno|tabellone) | i disegni | le figure
  si_anche: certo | sì sì | certamente | sicuro | sicuramente | esatto | esattamente | giusto | ovvio | ovviamente | eccome
    | [è] vero | è giusto | [è] [proprio] così | come no | senz'altro | volentieri | assolutamente sì | yes
    | (certo|ovvio) che sì | (credo|penso|direi|mi sa|mi pare|mi sembra) (di|che) sì | hai (ragione|indovinato|vinto)
    | indovinato | sono io | è (lui|lei) | ci sto | confermo
  no_anche: per niente | no no | niente affatto | non proprio | non ancora | mai | [è] (falso|sbagliato) | macché | nah | nope
    | assolutamente no | proprio no | (certo|ovvio) che no | (credo|penso|direi|mi sa|mi pare|mi sembra) (di|che) no
    | non (credo|penso|voglio|mi pare|mi sembra|mi va|va bene) | non è (vero|giusto|così|lui|lei) | non sono io | meglio di no
    | neanche per sogno
  non_so: non ne ho idea | non ho idea | [io] non [lo] so [proprio|bene] | non saprei | chissà | chi lo sa | può darsi
    | non [ne] sono (sicuro|sicura) | un po' | un pochino | qualche volta | ogni tanto | più o meno | così così | sì e no
    | né sì né no | passo
  ripeti: ripeti | ripetere | ripetilo | ripetimi | ridillo | ripetimelo | (dillo|dimmelo|dirlo) (ancora|di nuovo)
  continua: continua | continuare | continuiamo | riprendi | riprendiamo | riprendere | (vai|andiamo|andare) avanti
  annulla: annulla | annullare | annulliamo
  aiuto: aiuto | aiutami | aiutarmi | aiutare | aiutaci | (ho bisogno di|mi serve) [un] aiuto
  non_sentito: come hai detto | (qual|com') era la domanda | non ti ho (sentito|capito)
  perso: dove eravamo | dove (eravamo|siamo) rimasti | mi sono (perso|persa) | <cosa> [mi] hai chiesto
  tornato: sono qui | sono (tornato|tornata) | siamo (qui|tornati|tornate) | rieccomi | rieccoci
  suggerimento_anche: un aiutino | non so <cosa> (chiedere|dire|scegliere) | <cosa> (chiedo|scelgo|mi consigli)
  annulla_anche: annulla | ho sbagliato | mi sono (sbagliato|sbagliata) | ho cambiato idea
  pausa_anche: pausa | salva (la partita|il gioco) | devo (fare [la] pipì|andare in bagno) | mi scappa la (pipì|cacca)
  arrivederci_anche: arrivederci | (devo|dobbiamo) andare [via] | (voglio|vogliamo) (smettere|uscire)

# Understood only when the question asks for them.
answers:
  yes: |
    sì [va bene|certo]
    (va bene|d'accordo|ok|certo|esatto)
    <si_anche>
    [il mio|io] <eco>
    (il mio|io) sì
  no: |
    no [grazie]
    <no_anche>
    [il mio|io] non <eco>
    (il mio|io) no
  again: |
    giochiamo ancora
    [<voglio>] [giocare|giochiamo] (ancora|di nuovo) [una volta|una partita]
    (rigiochiamo|un'altra)
    [<voglio>] lo stesso [disegno]
  word-skip: |
    salta [questa]
    (passa|avanti|la prossima)
  word-again: |
    di nuovo
    (ancora|rifacciamo|riprova)
  word-back: |
    indietro
    [la] [parola] precedente
  new-player: |
    [è|sono] qualcun altro
    [un] nuovo giocatore
    [una] nuova giocatrice
    [sono] un'altra persona
  no-name: |
    [gioco|giocare] senza nome
    (nessun nome|niente nome|ospite)
  unsure: |
    non lo so
    (non so|boh)
    (forse|dipende|a volte)
    <non_so>

# Always understood.
commands:
  help: |
    [<voglio>] <aiuto>
    <cosa> (faccio|devo fare)
  options: |
    <cosa> posso (dire|fare|chiedere)
    [<dimmi>] [le] [mie] (scelte|opzioni)
  repeat: |
    [<voglio>] <ripeti> [la domanda]
    (come|cosa)
    <cosa> hai detto
    non ho (sentito|capito) [bene]
    <non_sentito>
  stop: |
    (stop|basta)
    (fermati|silenzio|smettila)
    [stai] (zitto|zitta)
    (basta|smetti di|smettila di) parlare
  pause: |
    [<voglio>] [fare|facciamo|fai|metti|mettere] [una|in] pausa
    aspetta [un attimo|un momento|un minuto|un secondo|un po']
    un (attimo|momento)
    <pausa_anche>
  continue: |
    [<voglio>] <continua> [la partita|il gioco|a giocare]
    continuiamo
    <tornato>
  whose-turn: |
    a chi tocca
    di chi è il turno
    (tocca a me|è il mio turno)
  what-happened: |
    <cosa> è [appena] successo
    <perso>
  board: |
    [<dimmi>] il mio tabellone
    <cosa> (resta|rimane)
  learn-voice: |
    impara (la mia voce|le mie parole)
    [<voglio>] (imparare|insegnarti) la mia voce
    impara come parlo
  forget-voice: |
    (dimentica|cancella|elimina) la mia voce
    [<voglio>] (dimenticare|cancellare|eliminare) la mia voce
  better-model: |
    (scarica|installa|usa) il modello [vocale] migliore
    [<voglio>] (scaricare|installare) il modello [vocale] migliore
  download-progress: |
    (a che punto è|come va) il download
    (è finito il download|il download è finito)
    (a che punto è|come va) lo scaricamento
  stop-sharing: |
    (ferma|interrompi|chiudi|basta) [la] condivisione
    ferma la condivisione
    smetti di condividere
    (scollega|disconnetti) il tablet
  show-page: |
    [<voglio>] <mostra> <immagine>
  hint: |
    [dammi|<voglio> [avere|dare|darmi]|mi dai|mi serve] [un] (suggerimento|indizio|consiglio)
    <suggerimento_anche>
  score: |
    [<dimmi>] [il] punteggio
    (quanto stiamo|a quanto siamo)
  rules: |
    [<dimmi>|spiega|spiegami] [le] regole [del gioco]
    le regole
    come si gioca
  harder: |
    (rendilo|fallo) più difficile
  easier: |
    (rendilo|fallo) più facile
  give-up: |
    mi arrendo
  new-game: |
    [<voglio>] [fare|facciamo|cominciare|iniziare] [una] nuova partita
    [<voglio>] [fare|facciamo] (un'altra partita|una partita nuova)
    [<voglio>] [giocare a|giochiamo a|fare|facciamo] [un] (nuovo|altro) gioco
    [<voglio>] (cambia|cambiamo|cambiare) gioco
    [<voglio>] (ricominciamo|ricomincia|ricominciare) [da capo|daccapo]
  undo: |
    [<voglio>] <annulla> [la mossa|l'ultima mossa]
    [<voglio>] (torna|torniamo|tornare) indietro
    <annulla_anche>
  goodbye: |
    (arrivederci|ciao ciao|a presto|buonanotte|buona notte)
    (esci|chiudi il gioco)
    [<voglio>] (smettere|smettiamo) di giocare
    basta giocare
    non voglio più giocare
    non (voglio giocare|gioco) più
    <arrivederci_anche>
  settings: |
    [cambia|cambiare] [le] [mie] impostazioni
    (che|quali) impostazioni ci sono
  slower: |
    [<voglio>] [<parla>] [un po'] (più lento|più lentamente|meno veloce)
    [parli|vai|sei] troppo (veloce|in fretta)
    rallenta
  faster: |
    [<voglio>] [<parla>] [un po'] più (veloce|in fretta|velocemente)
    (accelera|troppo lento)
  much-faster: |
    [<voglio>] [<parla>] molto più (veloce|in fretta)
  louder: |
    [<voglio>] [<parla>] [un po'] più forte
    alza [un po'] (la voce|il volume)
  quieter: |
    [<voglio>] [<parla>] [un po'] (meno forte|sottovoce)
    [<voglio>] [parla|parlare] [un po'] più piano
    [parli] troppo forte
    abbassa [un po'] (la voce|il volume)
  say-more: |
    (spiega|parla|dimmi) di più
  say-less: |
    (parla|spiega) [di] meno
  other-voice: |
    [usa] un'altra voce
    (altra|cambia|cambia la) voce
  sounds-on: |
    (con i suoni|accendi i suoni)
    (accendi|rimetti|metti|attiva) <suoni>
  sounds-off: |
    (senza|niente) <suoni>
    (spegni|togli|disattiva) <suoni>
    spegni i suoni
  wait-longer: |
    aspetta di più
    (dammi|lasciami) più tempo
  wait-less: |
    aspetta [di] meno
    rispondi prima
  confirm-on: |
    conferma (ogni mossa|sempre)
    chiedi sempre conferma
  confirm-off: |
    (basta|niente) conferme
    non (confermare|chiedere conferma) [più]
  listen-always: |
    ascolta sempre
  listen-turns: |
    parliamo a turno
  listen-push: |
    premi per parlare
  switch-player: |
    (cambia|cambiamo|cambiare) giocatore
    [un] altro giocatore
  wrong-name: |
    nome sbagliato
    non è il mio nome
    non mi chiamo così
  progress: |
    come (sto andando|vado)
    come me la cavo
    [<dimmi>] i miei progressi
  contrast-high: |
    (contrasto alto|alto contrasto)
  contrast-usual: |
    contrasto normale
  child-settings: |
    <modalita> (bambini|bambino|bimbi)
  expert-settings: |
    <modalita> (esperti|esperto)
  usual-settings: |
    <modalita> (normale|normali)
  language: |
    [<voglio>] <parla_in> {language}
    {language_request:language}

lists:
  language:
    zh: mandarino
  number:
    1: uno
    2: due
    3: tre
    4: quattro
    5: cinque
    6: sei
  level:
    easy: facile | più facile
    normal: normale
    best: difficile | più difficile | al massimo
