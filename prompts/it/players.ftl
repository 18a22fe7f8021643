## Names

confirm-name = Ti chiami { $name }?
name-not-free = «{ $name }» è già preso, quindi ti serve un altro nome.
ask-name = Puoi avere un nome per giocare: { $names }. Oppure il tuo. Come ti chiamo?
who-is-playing = Chi gioca: { $names }?
word-someone-else = qualcun altro
word-no-name = senza nome
still-you = Che bello ritrovarti, { $name }. Se non sei tu, di' «cambia giocatore».
game-kept = Tengo da parte per dopo la partita che stavamo facendo.
confirm-switch = Tengo da parte questa partita, e faccio giocare qualcun altro?
confirm-joining = { $name }, vuoi entrare in questa partita?
confirm-own-game = { $name } non è in questa partita. La tengo da parte, e gioco con { $name }?

## Ages

age-little = Hai { $years ->
        [one] un anno
       *[other] { $years } anni
    }, che bello! Andrò piano, ti spiegherò tutto, e faremo partite piccole e facili.
age-grown = Già { $years } anni! Allora parlerò come al solito, e le prossime partite saranno quelle normali.
age-noted = { $years } anni sono un'ottima età per giocare.
small-board-next = Il tabellone piccolo arriva con la prossima partita.

## How am I doing?

progress-beginning = Abbiamo appena cominciato, ed è bello averti qui.
progress-games = { $games ->
        [one] una partita
       *[other] { $games } partite
    }
progress = Stai andando bene! Hai fatto { progress-games } con me.
progress-asked = Stai andando bene! Hai giocato { progress-games } e hai fatto { $questions ->
        [one] una domanda
       *[other] { $questions } domande
    }.
progress-won = Stai andando benissimo! Hai fatto { progress-games } e { $won ->
        [one] ne hai vinta una
       *[other] ne hai vinte { $won }
    }.

## The command line

usage-players-command = Elenca i giocatori di questo computer, mostra i loro progressi, o li dimentica.
usage-players-show = Mostra i progressi di un giocatore, per settimana e per parola.
usage-players-csv = Li scrive in un file per un foglio di calcolo.
usage-players-forget = Cancella tutto ciò che è conservato su un giocatore.
usage-players-voice = Solo ciò che è stato imparato della sua voce.
players-none = Nessuno ha ancora detto il suo nome. Nel gioco, di' «mi chiamo», e poi il tuo nome.
players-entry = { $name }: { progress-games }
players-entry-taught = { players-entry }, { $words ->
        [one] una parola insegnata
       *[other] { $words } parole insegnate
    }
players-unnamed = { $name } (chiunque non abbia detto un nome)
players-unknown = Non c'è nessuno che si chiama «{ $name }»; voicegame players elenca i giocatori.
players-unavailable = Non posso usare { $file }: { $why ->
        [busy] un altro programma lo ha bloccato
        [newer] viene da un voicegame più recente
        [damaged] è danneggiato
        [full] il disco è pieno
       *[other] non si riesce a leggerlo o a scriverlo
    }.
players-game-running = C'è una partita in corso che salverebbe di nuovo { $name }, quindi prima chiudila.
players-forgotten = Ho dimenticato { $name }.
players-voice-forgotten = Non conservo più niente della voce di { $name }.
players-shared-games = Le partite con altre persone restano a loro, con { $name } in quel posto.
players-damaged-copy = { $file } è una copia danneggiata che non posso modificare. Potrebbe contenere ancora il nome, quindi cancellala.
players-csv-written = Ho scritto { $file }.
players-csv-failed = Non riesco a scrivere { $file }: controlla che la sua cartella esista e che non sia aperto in un altro programma.

## The report on a player

report-figures = { progress-games } (finite: { $finished }, vinte: { $won }), { $minutes ->
        [one] un minuto
       *[other] { $minutes } minuti
    }, { $questions ->
        [one] una domanda
       *[other] { $questions } domande
    }, { $hints ->
        [one] un suggerimento
       *[other] { $hints } suggerimenti
    }
report-understood = { $figures }; capite subito: { $shares }
report-spoken = { $understood } su { $tries } a voce ({ $percent }%)
report-typed = { $understood } su { $tries } da tastiera ({ $percent }%)
report-line = { $what }: { $figures }
report-by-week = Per settimana
report-by-word = Parole capite subito, a partire dalle più difficili
report-week = Settimana dal giorno { $monday }
report-earlier = Prima
column-player = giocatore
column-week = settimana
column-word = parola
column-games = partite
column-finished = finite
column-won = vinte
column-minutes = minuti
column-questions = domande
column-hints = suggerimenti
column-spoken = a voce
column-spoken-at-once = a voce e capite subito
column-typed = da tastiera
column-typed-at-once = da tastiera e capite subito
