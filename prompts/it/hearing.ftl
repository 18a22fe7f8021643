## Recognisers

recogniser-not-installed = Il riconoscimento vocale { $engine } non è installato su questo computer.
recogniser-bad-folder = Non riesco a caricare un modello { $engine } dalla cartella { $folder }.
recogniser-lacks-language = Questo modello vocale non funziona in { LANGUAGE($language) }.

## voicegame hear

usage-hear = Mostra come un turno capirebbe ogni registrazione, con una riga di JSON per ciascuna.
usage-hear-expect = Il tipo di turno.
usage-hear-typed = Legge righe di testo dallo standard input, al posto delle registrazioni.
usage-hear-engine = Il motore di riconoscimento vocale.
usage-hear-model = Una cartella con un tuo modello Parakeet, Whisper o Vosk.
usage-hear-lang = La lingua, con un codice come it.
hear-files-or-typed = Indica almeno una registrazione, oppure usa --typed, ma non le due cose insieme.
hear-no-model = Non è installato nessun modello { $engine } per questa lingua; "voicegame models" elenca quelli che puoi installare.
