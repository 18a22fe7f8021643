## Fetching. These are spoken on a first run.

models-fetching =
    { $kind ->
        [piper] Sto scaricando una voce più bella.
       *[other] Sto scaricando il modello vocale, così potrò capirti.
    } { $megabytes ->
        [one] È un megabyte
       *[other] Sono { $megabytes } megabyte
    }, e basta farlo una volta sola.
models-progress = { $percent } per cento.
models-ready =
    { $kind ->
        [piper] La voce è pronta.
       *[other] Il modello vocale è pronto.
    }
models-voice-failed = Non riesco a scaricare la voce più bella, quindi parlerò con quella di questo computer.
models-waiting = Un'altra copia del gioco sta scaricando lo stesso modello, quindi la aspetto.

## The better speech model

models-gigabytes = { $gigabytes } gigabyte
models-better-offer = C'è un modello vocale migliore, con cui ti capirei più facilmente. Bisogna scaricare { models-gigabytes }, e intanto possiamo continuare a giocare.
models-better-question = Lo scarico?
models-better-confirm = È un file molto grande. Scarico il modello vocale migliore?
models-better-declined = Va bene. Se lo vuoi più avanti, di' «scarica il modello migliore».
models-better-fetching = Sto scaricando il modello vocale migliore: { models-gigabytes }. Puoi chiedere «a che punto è il download».
models-better-progress = Il download è arrivato a { $percent } su cento.
models-better-preparing = Il download è finito, e sto preparando il modello.
models-better-stalled = { $why } Continuo a provare.
models-better-ready = Il modello vocale migliore è pronto, e adesso ti ascolto con quello.
models-better-failed = Non riesco a scaricare il modello vocale migliore. { $why } Resto con quello piccolo.
models-better-broken = Il modello vocale migliore non si carica, quindi uso quello piccolo. Per ripararlo, esegui voicegame doctor.
models-better-in-use = Ti sto già ascoltando con il modello vocale migliore.
models-better-not-fetching = Non sto scaricando niente. Puoi dire «scarica il modello migliore».
models-better-none = Non ho un modello vocale migliore per questa lingua.
models-better-overruled = All'avvio è stato scelto un motore o un modello, quindi tengo quello.

## Problems

models-no-network = Non riesco a raggiungere { $host } per scaricare il modello, quindi controlla la connessione a internet.
models-cut-off = Il download continua a interrompersi, ma la prossima volta riprenderà dallo stesso punto.
models-refused = Non posso scaricare il modello, perché { $host } ha risposto con l'errore { $status }.
models-bad-timeout = Non posso scaricare il modello, perché HF_HUB_DOWNLOAD_TIMEOUT o HF_HUB_ETAG_TIMEOUT non è un numero intero.
models-bad-hash = Il file { $file } che ho scaricato non era quello che mi aspettavo, quindi l'ho buttato.
models-no-room =
    Per il modello { $megabytes ->
        [one] serve ancora un megabyte
       *[other] servono ancora { $megabytes } megabyte
    } di spazio libero sul disco.
models-no-memory = Serve un computer con almeno { $megabytes } megabyte di memoria.
models-disk-full = Il disco è pieno, quindi non posso salvare il modello.
models-cannot-write = Non posso salvare i modelli in { $folder }, quindi indica in VOICEGAME_MODELS una cartella in cui posso scrivere.
models-unusable = Il modello { $name } è danneggiato, o è di un tipo che non so usare.
models-unknown = Non c'è nessun modello chiamato { $name }; i modelli sono { $known }.
models-none-for-language = Non ho un modello { $engine } per questa lingua.
models-not-a-recogniser = In { $folder } non c'è un modello Parakeet, Whisper o Vosk completo.
models-other-engine = Il modello in { $folder } è per { $found }, non per { $wanted }.
models-vosk-missing = Non ho un modello Vosk in { LANGUAGE($language) }, quindi non potrei capirti. Per trovarne uno, esegui voicegame models.
voices-none-for-language = Questo computer non ha una voce in { LANGUAGE($language) }. Aggiungine una nelle sue impostazioni vocali, o indica una voce Piper con l'opzione voice.
voices-not-a-voice = { $file } non è una voce Piper: serve un file .onnx con accanto il suo .onnx.json.
voices-other-language = La voce { $file } parla { LANGUAGE($speaks) }, non { LANGUAGE($language) }.
voices-no-system-voice = Non riesco ad avviare la voce di questo computer; su Linux serve il pacchetto espeak-ng.

## voicegame models

usage-models = Installa, elenca o rimuove modelli vocali e voci.
usage-models-install = Scarica i modelli indicati o, senza nomi, tutto ciò che serve per giocare al meglio.
usage-models-small = Senza nomi, tralascia il modello vocale migliore.
usage-models-list = Elenca i modelli e dice quali sono installati.
usage-models-remove = Elimina i modelli indicati.

models-kind =
    { $kind ->
        [parakeet] modello vocale Parakeet
        [whisper] modello vocale Whisper
        [vosk] modello vocale Vosk
       *[piper] voce Piper
    }
models-entry =
    { $name }: { $state ->
        [installed] installato
       *[absent] non installato
    }. { models-kind }, { $megabytes } MB da scaricare, licenza { $licence }.
models-credit = Crediti: { $credit }.
models-own-entry = { $name }: { models-kind } personale, in { $folder }.
models-home = I modelli scaricati stanno in { $folder }.
models-already-installed = { $name } è già installato.
models-nothing-missing = I modelli predefiniti sono già installati.
models-needs-natural = Per usare questa voce, installa voicegame con l'extra chiamato natural.
models-removed = Ho rimosso { $name }.
models-not-installed = { $name } non c'è in { $folder }.
