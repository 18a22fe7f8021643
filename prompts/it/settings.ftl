settings-help =
    Puoi dire: «più lento» o «più veloce». «Alza la voce» o «abbassa la voce». «Un'altra voce».
    «Spiega di più» o «parla di meno». «Senza suoni». «Aspetta di più». «Conferma ogni mossa». «Parla italiano», o un'altra lingua.
    Oppure tutto insieme: «modalità bambini», «modalità esperti» o «modalità normale».
    Puoi anche dirmi come ti chiami o quanti anni hai, oppure dire «cambia giocatore» o «come sto andando».
setting-at-limit = Più di così non si può.
set-slower = Va bene, più lentamente.
set-faster = Va bene, più veloce.
set-much-faster = Va bene, molto più veloce.
set-quieter = Abbasso un po' la voce.
set-louder = Alzo un po' la voce.
set-say-less = Parlerò di meno.
set-say-more = Spiegherò di più.
set-wait-less = Risponderò prima.
set-wait-longer = Ti lascerò più tempo per finire.
set-sounds-on = I suoni sono accesi.
set-sounds-off = I suoni sono spenti.
set-confirm-on = Ti chiederò conferma di ogni mossa. Per smettere, di' «basta conferme».
set-confirm-off = Ti chiederò conferma solo quando ho un dubbio.
set-listen-always = Adesso puoi parlare anche mentre parlo io.
set-listen-turns = Ti ascolterò solo quando avrò finito di parlare. Per cambiare, di' «ascolta sempre».
set-listen-push = Premi Invio, poi parla. Per cambiare, di' «ascolta sempre».
confirm-push = Dovrai premere Invio ogni volta che parli. È quello che vuoi?
set-other-voice = Ciao, questa è un'altra delle mie voci.
set-child-settings = Modalità bambini: andrò piano e spiegherò tutto.
set-expert-settings = Modalità esperti: veloce e di poche parole.
set-usual-settings = È tornato tutto normale.
confirm-move = Ho sentito { $words }. È giusto?

own-words-unreadable = Non riesco a leggere { $file }, quindi gioco senza le tue parole.
own-words-too-big = { $file } supera i { $kilobytes } kB, quindi gioco senza le tue parole.
own-words-bad-line = La riga { $line } di { $file } non è scritta come «losso = rosso», quindi gioco senza le tue parole.
own-words-no-meaning = La riga { $line } di { $file } non fa niente, perché non conosco «{ $text }».
own-words-repeated = La riga { $line } di { $file } non fa niente, perché la riga { $other } dà a «{ $text }» un altro significato.
own-words-newer = { $file } è per un voicegame più recente, quindi gioco senza le tue parole.

confirm-language = Continuiamo in { LANGUAGE($language) }?
# Said in the new language.
language-changed = Adesso parliamo italiano.
set-contrast-high = La pagina adesso ha il contrasto alto.
set-contrast-usual = La pagina ha i suoi soliti colori.
