## Sound files

recording-missing = Non trovo la registrazione { $file }.
recording-empty = Nella registrazione { $file } non c'è nessun suono.
recording-unreadable = Non riesco a leggere { $file } come file audio.
recording-cut-off = La registrazione { $file } si interrompe prima della fine.
recording-too-long = La registrazione { $file } è troppo grande: accetto fino a { $minutes } minuti di normale audio stereo.
recording-cannot-write = Non riesco a scrivere la registrazione { $file }.

## Devices and engines

sound-no-device = Non trovo né un microfono né un altoparlante, quindi giochiamo con la tastiera. Se li colleghi, me ne accorgo.
sound-no-microphone = Non trovo un microfono, quindi giochiamo con la tastiera. Se ne colleghi uno, me ne accorgo.
sound-no-speaker = Non trovo un altoparlante, quindi le mie parole le scrivo soltanto. Se ne colleghi uno, me ne accorgo.
sound-no-portaudio = Per l'audio serve PortAudio, che su Linux è il pacchetto libportaudio2, quindi giochiamo con la tastiera.
sound-no-runtime = Windows non riesce a caricare una parte del gioco. Installa Microsoft Visual C++ Redistributable per x64, poi riavviami.
sound-device-lost = Il dispositivo audio ha smesso di funzionare, quindi continuiamo con la tastiera. Controlla il cavo: quando torna, me ne accorgo.
sound-microphone-lost = Il microfono ha smesso di funzionare, quindi continuiamo con la tastiera. Controlla il cavo: quando torna, me ne accorgo.
sound-speaker-lost = L'altoparlante ha smesso di funzionare, quindi le mie parole le scrivo soltanto. Controlla il cavo: quando torna, me ne accorgo.
sound-back = Adesso l'audio funziona.
sound-hearing-back = Adesso ti sento.
sound-microphone-silent = Dal microfono non sento proprio niente. Se stai parlando, controlla che non sia silenziato. Puoi anche scrivere.
sound-microphone-absent = Non trovo il microfono { $name }, quindi uso quello solito.
sound-speaker-absent = Non trovo l'altoparlante { $name }, quindi uso quello solito.
sound-model-broken = { $why } Forse è danneggiato, quindi giochiamo con la tastiera. Per ripararlo, esegui voicegame doctor.
sound-recogniser-failing = { $why } Continuo a provare, e intanto puoi usare la tastiera. Se succede ancora, esegui voicegame doctor.
sound-other-voice = La mia solita voce non funziona, quindi uso questa. Per ripararla, esegui voicegame doctor.
sound-no-voice = La mia voce non funziona, quindi le mie parole le scrivo soltanto. Per ripararla, esegui voicegame doctor.
sound-offline = Non ho un modello vocale e non riesco a collegarmi a internet per scaricarlo, quindi giochiamo con la tastiera.
sound-keyboard-instead = { $why } Giochiamo con la tastiera.
sound-take-turns = Qui non riesco ad ascoltare mentre parlo. Facciamo a turno: parla quando ho finito.
sound-push-to-talk = Premi Invio ogni volta che vuoi parlare.
sound-unknown-words = { $count ->
    [one] Questo modello vocale non sente la parola { $words }, quindi scrivila, per favore.
   *[other] Questo modello vocale non sente { $count } delle nostre parole, come { $words }, quindi scrivile, per favore.
}
sound-missed = Scusa, mi è sfuggito. Ripeti, per favore.
engine-failed = Il motore vocale ha smesso di funzionare.

## Options

usage-microphone = Una parte del nome del microfono, oppure "default". Viene ricordato.
usage-speaker = Una parte del nome dell'altoparlante, oppure "default". Viene ricordato.
