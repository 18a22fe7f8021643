## Screen readers

reader-on = Modalità lettore di schermo: la mia voce è spenta.
reader-headphones = Se hai le cuffie, avviami con --listen always, e potrai parlare in qualsiasi momento.

## One switch. The three commands are also typed for the player, so each must be a sentence in heard/common.yaml.

switch-keys = Ti leggo le scelte. Premi un tasto qualsiasi quando senti quella che vuoi.
switch-keys-or-sound = Ti leggo le scelte. Premi un tasto qualsiasi, o fai un suono, quando senti quella che vuoi.
switch-choice = { $words }
switch-repeat = ripeti
switch-undo = annulla
switch-goodbye = arrivederci
switch-resting = Adesso mi riposo. Usa il tuo pulsante quando vuoi continuare.

## The command line

usage-screen-reader = Manda le parole a un lettore di schermo, con la voce del gioco spenta. È la scelta predefinita se ce n'è uno attivo. Vale anche per le prossime volte.
usage-switch = Legge le scelte una alla volta. Un tasto o un suono qualsiasi ne sceglie una. Vale anche per le prossime volte.
usage-find-screen-reader = Usa un lettore di schermo solo se ce n'è uno attivo, come all'inizio.
reader-kept = Per sentire di nuovo la mia voce, avviami con --no-screen-reader.
switch-kept = Il pulsante singolo è ancora attivo. Per toglierlo, avviami con --no-switch.
