## Greeting and leaving

hello = Ciao! Puoi dire «aiuto» quando vuoi.
which-game = A che gioco giochiamo: { $games }?
picked-for-you = Allora scelgo io: { $words }.
offer-resume = Non abbiamo finito la partita a { $game }. La continuiamo?
offer-resume-named = Non abbiamo finito la partita a { $game } con { $names }. La continuiamo?
nothing-to-resume = Non c'è nessuna partita da finire.
nothing-to-resume-for = Non c'è nessuna partita da finire per { $names }.
standby = Di' «giochiamo» quando hai voglia di giocare.
word-wake = giochiamo
other-game = Vuoi fare un altro gioco?
goodbye = Arrivederci! Grazie di aver giocato con me.
    .v2 = A presto! È stato divertente.
confirm-goodbye = Vuoi smettere di giocare?
confirm-new-game = Vuoi lasciare questa partita e cominciarne una nuova?
never-mind = Va bene.
    .v2 = D'accordo.

## Score

score = { $scores }.
score-of =
    { $wins ->
        [0]
            { $who ->
                [you] tu non hai
                [me] io non ho
               *[other] { $name } non ha
            } ancora vinto
       *[other]
            { $who ->
                [you] tu hai
                [me] io ho
               *[other] { $name } ha
            } vinto { $wins ->
                [one] una partita
               *[other] { $wins } partite
            }
    }
score-none = Nessuno ha ancora vinto una partita.
play-again = Giochiamo ancora?
    .v2 = Un'altra partita?
whose-turn =
    { $who ->
        [you] Tocca a te.
       *[other] Tocca { to-name }.
    }
nothing-happened = Non è ancora successo niente.

## Words that the player can say

word-yes = sì
word-no = no
word-unsure = non lo so
word-continue = continua
word-done = fatto
quoted = «{ $words }»
listed = { $items }

## Help

help-commands = Puoi sempre dire «ripeti», «suggerimento» o «arrivederci». Per saperne di più, chiedi «che cosa posso dire».
help-letters = Oppure scrivi una lettera e premi Invio: S sì, N no, R ripeti, D tira i dadi, T tabellone, I suggerimento, U che cosa è successo, Z annulla, V punteggio, P pausa, C continua, A aiuto, Q arrivederci.
help-choices = Puoi dire { $choices }.
more-commands =
    In qualsiasi momento puoi anche dire: «ripeti», «stop», «pausa» o «annulla».
    «Il mio tabellone», «suggerimento» o «che cosa è successo».
    «A chi tocca», «punteggio», «le regole» o «mostra l'immagine».
    «Impostazioni», «nuova partita» o «arrivederci».
no-game-yet = Non abbiamo ancora cominciato a giocare.
not-now = Adesso non si può.
    .v2 = Qui non funziona. Chiedi «che cosa posso dire», e te lo spiego.
    .v3 = Adesso no, mi dispiace.

## Repair

did-you-say = Hai detto { $words }?
yes-or-no = Era un sì, o un no?
    .v2 = Una parola sola, per favore: sì, o no?
    .v3 = Sì, o no?
misheard = Ops, ho sbagliato io.
    .v2 = Scusa, ho sentito male.
retry = Scusa, non ho capito.
    .v2 = Ops, mi è sfuggito.
    .v3 = Ancora una volta, per favore.
retry-with-options = Non ho ancora capito. Puoi dire { $choices }.
retry-one-word = Basta una parola. Di' { $choices }, bello forte.
    .v2 = Proviamo con poche parole. Di' solo { $choices }.
    .v3 = Mi basta sentire { $choices }.
offer = Va bene se scelgo { $words }?
    .first = Ti aiuto io. Scelgo { $words }?
    .v2 = Ti va bene { $words }?
hard-to-hear = Faccio fatica a capire. Prova ad avvicinarti, o a scrivere.
too-long = Questa riga è troppo lunga: posso leggere al massimo { $most } lettere.

undone = Va bene, torniamo indietro.
nothing-to-undo = Non c'è niente da annullare.
corrected = Scusa! Rimediamo subito.

## Waiting

remind = Fai con calma.
    .v2 = Sono ancora qui.
resting = Adesso mi riposo. Di' «continua» quando vuoi giocare.
paused = Siamo in pausa. Di' «continua» quando vuoi.
welcome-back = Rieccoci qui!
    .v2 = Si riparte.
welcome-back-named = Rieccoci qui, { $names }!

## Everyday talk

bored = Allora facciamo qualcosa di nuovo. Puoi dire «nuova partita», «rendilo più difficile» o «arrivederci».
    .v2 = Non dobbiamo finire per forza. Di' «nuova partita» per cambiare, o «arrivederci» per smettere.
offer-rest = Forse ci vuole un po' di riposo. Per oggi smettiamo?
offer-new-game = Non fa niente. Giochiamo a qualcos'altro?
hello-back = Ciao a te!
small-talk = Mi piace giocare con te!
    .v2 = Ah, davvero?
    .v3 = Mi fa piacere.
carry-on = Quando vuoi, io sono qui.
    .v2 = Non c'è fretta.
    .v3 = Ti aspetto.
level-at-limit =
    { $level ->
        [best] Ce la sto già mettendo tutta.
       *[easy] Ci sto già andando piano. Puoi sempre chiedere un «suggerimento».
    }
