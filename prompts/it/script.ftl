## voicegame script

usage-script = Esegue una conversazione da un copione, senza dispositivi audio. Con il nome demo gioca una partita di esempio.
usage-script-record = Salva tutta la conversazione in un file WAV.
usage-script-json = Stampa un oggetto JSON per riga, al posto del testo semplice.

script-at-line = { $file }, riga { $line }: { $what }

## The game did not do what the script says

script-mismatch = Il controllo "{ $check }" è fallito: il gioco ha sentito { $heard } e ha detto { $said }.
script-quoted = "{ $text }"
script-nothing = niente
script-round-never-ends = La partita non era finita dopo { $turns } turni.
script-no-choices = Qui il gioco non offre scelte, e nessuna regola corrisponde alla sua domanda.
script-game-over = Il gioco ha già salutato.

## The script cannot be played

script-missing = Non trovo il copione { $file }.
script-unreadable = Non riesco a leggere { $file } come testo.
script-too-large = Il copione { $file } supera i { $kilobytes } kilobyte.
script-empty = Il copione { $file } non ha nessun passo.
script-other-version = Conosco solo la versione { $version } del formato dei copioni.
script-options-late = Le opzioni vanno scritte una volta sola, prima del primo passo.
script-open-quote = Nelle opzioni ci sono delle virgolette non chiuse.
script-unknown-step = Non conosco il passo "{ $step }".
script-unknown-verb = Un controllo vuole una di queste parole: { $verbs }.
script-no-words = Qui mancano delle parole.
script-line-too-long = Una battuta può avere al massimo { $characters } caratteri.
script-bad-pause = Una pausa è un numero di secondi, al massimo { $seconds }.
script-bad-echo = Il ritardo di un'eco è al massimo di { $seconds } secondi.
script-bad-level = Un livello è un numero intero di decibel, da { $least } a { $most }.
script-bad-turns = "play on" vuole un numero di turni da 1 a 999, oppure niente.
script-bad-rule = Una regola si scrive così: "when asked: cappello -> sì".
script-unknown-voice-engine = Una voce comincia con { $engines }.
script-no-such-voice = Non trovo la voce { $voice } di { $engine }.
script-no-program = Per questa voce serve il programma { $program }, che non è installato.
script-no-model = Per un copione parlato serve un modello vocale, quindi prima esegui "voicegame models install".
