## voicegame players teach, and hear --player

usage-teach = Impara da alcune registrazioni come NAME dice PHRASE, cioè qualsiasi cosa si possa scrivere giocando. Conserva su questo computer le caratteristiche della sua voce, mai l'audio. Eseguirlo vale come consenso.
usage-hear-player = Ascolta come nel turno di questo giocatore, con ciò che è stato imparato della sua voce.
not-a-player-name = Il nome di un giocatore deve avere da 1 a { $most } caratteri stampabili, senza virgole, e non può essere «computer».
takes-learned =
    { $count ->
        [one] Ho imparato come { $name } dice «{ $phrase }», da una registrazione.
       *[other] Ho imparato come { $name } dice «{ $phrase }», da { $count } registrazioni.
    }
takes-disagree = Queste registrazioni non si somigliano, quindi controlla che in tutte ci sia la stessa parola.
takes-too-alike = «{ $phrase }» e «{ $other }» si somigliano troppo, quindi insegnami di nuovo una delle due con un altro suono.
takes-no-meaning = «{ $phrase }» non vuol dire niente nel gioco, quindi indica una parola come sì, rosso o 3.
takes-phrase-too-long = Una frase da insegnare può avere al massimo { $most } caratteri.
takes-silent = Non sento nessuna voce nella registrazione { $file }.
takes-too-long = La registrazione { $file } è troppo lunga: mi serve una sola parola o frase, di { $seconds } secondi al massimo.
takes-clipped = La registrazione { $file } è così forte da essere distorta.
takes-several-sounds = Nella registrazione { $file } ci sono più suoni diversi, e a me serve una sola parola o frase.
takes-not-available = Con Vosk non posso imparare una voce; serve Parakeet o Whisper.
takes-not-stored = Non riesco a scrivere in { $file }, quindi non ho imparato niente.
takes-unreadable = Non riesco a leggere le voci imparate in { $file }.
takes-newer = Il file { $file } viene da un voicegame più recente, quindi non posso usarlo finché non mi aggiorni.
takes-none = Non ho imparato la voce di { $name } in questa lingua.
takes-other-model = Ho imparato la voce di { $name } con un altro modello vocale, quindi non posso usarla finché non me la insegni di nuovo con questo.
