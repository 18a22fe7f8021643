game-what-am-i = Che cosa sono
about-game-what-am-i = Che cosa sono è un gioco di indovinelli. Ognuno sceglie un personaggio segreto, e scopre quello dell'altro con domande da sì o no.
what-am-i-seats = A Che cosa sono? giocano da una a quattro persone e al massimo un computer, quindi serve almeno una persona.
what-am-i-rules =
    { $pairing ->
        [people] Io scelgo un personaggio segreto, e tu lo scopri. Fai una domanda alla volta, e io rispondo sì o no. Oppure prova a indovinare.
        [computer] Tu scegli un personaggio segreto, e io lo scopro. Io faccio le domande, e tu rispondi sì o no.
        [pair] Ognuno di voi sceglie un personaggio segreto. Quando tocca a te, fai una domanda a cui si risponde sì o no. Oppure provi a indovinare.
       *[both] Scegliamo un personaggio segreto a testa. Quando tocca a te, fai una domanda sul mio, e io rispondo sì o no. Oppure provi a indovinare.
    }
    Ogni personaggio è affacciato a una finestra, e ogni risposta chiude le finestre di quelli che non vanno bene. Se sbagli personaggio, si chiude solo la sua.
    Vince chi indovina per primo.

# Italian leaves “it” out, so the other subjects bring their own space. .topic begins a question with another subject.
subject-it = { "" }
    .topic = { "" }
    .name = il suo nome
subject-mine = il mio{ " " }
    .topic = il mio,{ " " }
    .name = il nome del mio
subject-yours = il tuo{ " " }
    .topic = il tuo,{ " " }
    .name = il nome del tuo
own-figure = { $name }
    .a =
        { $article ->
            [il] un { LOWER($name) }
            [lo] uno { LOWER($name) }
            [la] una { LOWER($name) }
            [un] un { LOWER($name) }
            [una] un'{ LOWER($name) }
           *[none] { $name }
        }
    .the =
        { $article ->
            [il] il { LOWER($name) }
            [lo] lo { LOWER($name) }
            [la] la { LOWER($name) }
            [un] l'{ LOWER($name) }
            [una] l'{ LOWER($name) }
           *[none] { $name }
        }
    .of =
        { $article ->
            [il] del { LOWER($name) }
            [lo] dello { LOWER($name) }
            [la] della { LOWER($name) }
            [un] dell'{ LOWER($name) }
            [una] dell'{ LOWER($name) }
           *[none] di { $name }
        }
    .gender =
        { $article ->
            [la] f
            [una] f
           *[none] m
        }
    .about =
        { $described ->
            [0] Non so altro { own-figure.of }.
           *[other] { $name }: { $about }
        }
# A singular verb cannot take “le forbici”, so these say “un paio di forbici”.
one-figure =
    { FORM($figure, "gender") ->
        [fp] { FORM($figure, "a") }
       *[other] { FORM($figure, "the") }
    }
one-of-figures =
    { FORM($figures, "gender") ->
        [fp] { FORM($figures, "a") }
       *[other] { FORM($figures, "the") }
    }
own-question = { $text }
    .echo = è così
letter-question = { FORM($it, "name") } comincia con la lettera { $letter }?
    .echo = comincia così
either-question = { CLAUSE($one) }, oppure { CLAUSE($other) }?
    .verb = either
both-question = { CLAUSE($one) }, e { CLAUSE($other) }?
    .echo = tutte e due le cose
what-am-i-options =
    In questo gioco, prova a dire: «Chi è rimasto?» «Che cosa ho chiesto?» «Parlami { FORM($figure, "of") }».
    «Gioca con gli animali», «gioca con la fattoria», «gioca con le facce», «gioca con le cose di casa», «gioca con tutto» o «il gioco grande».
    «Tabellone piccolo», «indovino solo io» o «livello facile».

## Setting up

which-kind-of-game = Una partita normale, una piccola, o una con altre persone?
word-usual = una partita normale
word-little = una partita piccola
who-guesses = Chi indovina: tu, io, o tutti e due?
word-guesser-people = io
word-guesser-computer = tu
word-guesser-both = tutti e due
together-against-me = Potete sfidarvi tra di voi, o fare squadra. Fate squadra contro di me?
who-is-youngest = Comincia chi ha meno anni. Chi è?

## Picking

what-am-i-welcome = Giochiamo a Che cosa sono! Ecco i personaggi.
here-they-are = Ecco tutti i personaggi.
figure-group = { FORM($figures, "a") }.
more-figures = Ce ne sono altri. Per sentirli, di' «no».
pick-one =
    { $pairing ->
        [people] Io sono uno di loro!
        [pair] Sceglietene uno a testa, e non ditelo a nessuno.
       *[both] Scegline uno, e non dirlo a nessuno.
    }
pick-together = Sceglietene uno insieme. Parlate sottovoce, così non vi sento!
next-round = Si ricomincia!
    .first = Nuova partita, stessi personaggi! Per cambiarli, di' «gioca con gli animali».
    .v2 = Nuova partita, stessi personaggi!
got-one =
    { $pairing ->
        [people] Cominciamo?
        [pair] Avete scelto?
       *[both] Hai scelto?
    }
keep-it-secret =
    Ehi, è un segreto! { $pairing ->
        [pair] Meglio sceglierne un altro.
       *[both] Faccio finta di non aver sentito.
    }
off-we-go = Si parte!
i-have-mine = Ho scelto anch'io.
    .v2 = Bene. Il mio è difficile!
    .v3 = Anch'io ho il mio segreto.
help-pick =
    { $pairing ->
        [people] Di' «sì» per cominciare.
       *[both] Pensa a un personaggio, ma non dirlo. Poi di' «sì».
    } Per sentire i personaggi, di' «no».
hint-pick = Vanno bene tutti. Scegli il tuo preferito!

## The person asks

your-question =
        { $who ->
            [you] Tocca a te. Qual è la tua domanda?
           *[other] { $name }, qual è la tua domanda?
        }
    .first =
        { $who ->
            [you] Tocca a te.
           *[other] { $name }, tocca a te.
        } Per esempio, puoi chiedere: «{ $example }» Qual è la tua domanda?
    .v2 =
        { $who ->
            [you] Adesso tu. Che cosa vuoi sapere?
           *[other] { $name }, che cosa vuoi sapere?
        }
    .v3 =
        { $who ->
            [you] È il tuo turno. Che cosa mi chiedi?
           *[other] { $name }, che cosa vuoi chiedere?
        }
    .short = { addressed } la tua domanda?
time-to-guess =
    { addressed } è ora di indovinare. { could-be } { $pairing ->
        [pair] Chi è?
       *[both] Che cosa sono?
    }
turned-round = Facciamo la domanda al contrario.
would-close-nothing = «{ $question }» Così non scopri niente di nuovo. Vuoi chiederlo lo stesso?
help-ask = Prova a indovinare il personaggio segreto, o fai una domanda a cui si risponde sì o no. Per esempio: «{ $question }»
yes-echo =
    { FORM($question, "verb") ->
        [either] sì, una delle due
       *[other] sì, { FORM($question, "echo") }
    }
no-echo =
    { FORM($question, "verb") ->
        [either] no, nessuna delle due
       *[other] no, non { FORM($question, "echo") }
    }
short-answer =
    { $answer ->
        [sometimes] Dipende.
        [unsure] Era troppo difficile da dire.
        [yes] { yes-echo }!
       *[no] { no-echo }.
    }
my-answer = { $question } { short-answer }
nothing-closes = Restano gli stessi.
many-close = Ne escono { $closed }. Ne restano { $count }.
no-figure-fits = Che strano! Nessun personaggio va bene.
windows-close = Allora non può essere { one-of-figures }. { how-many-left }
    .short = { how-many-left }
that-leaves =
    { $count ->
        [one] Può essere solo { one-of-figures }!
       *[other] Restano { FORM($figures, "the") }.
    }
could-be =
    { $count ->
        [one] Può essere solo { one-of-figures }.
       *[other] Può essere { one-of-figures }.
    }
open-count = Restano { $count } personaggi.
confirm-guess = Pensi che sia { one-figure }?
    .v2 = La tua risposta è { one-figure }?
you-found-mine =
    { FORM($figure, "the") }? Sì, sono io! { $people ->
        [one] Hai vinto!
       *[other] Avete vinto!
    }
not-mine = { FORM($figure, "the") }? No, non sono io. Ma era una buona idea!
    .v2 = { FORM($figure, "the") }? No, questa volta no.
guessed-already = Hai già provato con { FORM($figure, "the") }. Prova ancora.
window-closed = Non può essere { one-figure }. Hai chiesto: { $question } { short-answer } Prova ancora.
asked-already = Questo lo sai già. { $question } { short-answer } Prova ancora.
cannot-tell = Bella domanda, ma non lo so. Tocca ancora a te.
    .v2 = Uhm, questo non lo so. Non perdi il turno.
    .v3 = Questa è troppo difficile per me. Provane un'altra.
offer-near-question = Questo non lo so. Ti va se invece rispondo a «{ CLAUSE($question) }»?
near-declined = Va bene, tocca ancora a te.
offer-question = Potresti chiedere: «{ $question }» Lo chiediamo?
offer-guess = Potrebbe essere { one-figure }. Vuoi provare?

## Questions about the figures

figure-fact =
    Prendiamo { FORM($figure, "a") }. { FORM($question, FORM($figure, "gender")) } { $answer ->
        [yes] Sì, proprio così!
        [no] No, non è così.
       *[sometimes] Dipende.
    }
which-figures =
    { $question } { $count ->
        [0] Tra quelli rimasti, non posso dire di { answer-word } per nessuno.
        [one] Tra quelli rimasti, la risposta è { answer-word } solo per { FORM($figures, "the") }.
       *[other] Tra quelli rimasti, la risposta è { answer-word } per { $count } personaggi: { FORM($figures, "the") }.
    }
answer-word =
    { $answer ->
        [yes] sì
       *[no] no
    }
which-figures-sometimes = Per { FORM($figures, "the") }, dipende.
still-in =
    { $state ->
        [open] Può ancora essere { one-figure }.
       *[closed] Non può più essere { one-figure }.
    }

## The computer asks

my-question = Tocca a me. { plain-question }
    .short = { plain-question }
    .v2 = Adesso io. { plain-question }
    .v3 = Fammi pensare. { plain-question }
plain-question = { addressed } { CLAUSE($question) }?
my-guess = Ho un'idea! { rivals-guess }
    .short = { rivals-guess }
    .v2 = Forse ho capito. { rivals-guess }
help-answer = Pensa al tuo personaggio segreto, e di' «sì», «no» o «non lo so». Se non te lo ricordi più, di' «l'ho dimenticato».
hint-answer = Rispondi come puoi. Va bene anche «non lo so».
rivals-answer =
    { $answer ->
        [yes] Ah { yes-echo }!
       *[no] Ah { no-echo }.
    }
your-answer =
    { rivals-answer } { $count ->
        [0] { "" }
        [one] Me ne resta solo uno.
       *[other] Me ne restano { $count }.
    }
    .short = { rivals-answer }
you-dont-know = Difficile da dire? Non fa niente, ti chiedo un'altra cosa.
    .v2 = Nessun problema. Provo con un'altra domanda.
if-you-forgot = Se non ti ricordi più il tuo, di' «l'ho dimenticato».
i-found-yours =
    Ecco chi sei: { FORM($figure, "the") }! { $pairing ->
        [computer] Ho indovinato!
       *[both] Questa volta ho vinto io. Bella partita!
    }
found-in =
    { $turns ->
        [one] Al primo colpo!
       *[other] Ci sono voluti { $turns } turni.
    }
not-yours =
    Ah, non sei { FORM($figure, "the") }. { $count ->
        [0] Che strano! Nessun personaggio va bene.
        [one] Allora me ne resta solo uno.
       *[other] Allora me ne restano { $count }.
    }

## Two people

rivals-guess = { addressed } il tuo personaggio è { one-figure }?
rival-found = Sì, { FORM($figure, "the") }! Ha vinto { $name }!
rival-missed =
    Togliamo { FORM($figure, "the") }. { $count ->
        [0] { no-figure-fits }
       *[other] Ma era una buona idea!
    }
ask-another = Questa è difficile. Provane un'altra.
use-own-question = Questa domanda non la conosco, ma puoi sentire la risposta e chiudere tu le finestre. Facciamo così?
which-windows = { $name }, senti la risposta, poi dimmi i personaggi da togliere. Alla fine di' «fatto». Quali togliamo?
which-window-next = Ce ne sono altri?
help-windows = Di' un nome per chiudere la sua finestra, oppure «apri» e un nome. Con «chi è rimasto» senti il tuo tabellone, e con «fatto» finisci il turno.
windows-moved =
    { $verb ->
        [open] Ho rimesso
       *[close] Ho tolto
    } { FORM($figures, "the") }.
window-already =
    La finestra { FORM($figure, "of") } è già { $verb ->
        [open] aperta.
       *[close] chiusa.
    }
last-window = Una finestra deve restare aperta.

## When no figure fits

which-was-it = { addressed } qual è il tuo?
help-reveal = Di' il nome del tuo personaggio segreto. Se non te lo ricordi più, di' «l'ho dimenticato».
not-on-board = Su questo tabellone non abbiamo { FORM($figure, "the") }.
offer-to-start-again = Ricominciamo?
revealed = Ah, { FORM($figure, "the") }!
answer-differed =
    Ecco dove ci siamo confusi. La domanda era: «{ $question }» Ho sentito { $heard ->
        [yes] sì, ma per { FORM($figure, "the") } io direi di no.
       *[no] no, ma per { FORM($figure, "the") } io direi di sì.
    } Capita a tutti.
guess-differed = Quella finestra si è chiusa per sbaglio. Forse ho sentito male.
more-differed = Anche su un'altra cosa non eravamo d'accordo.
go-on-or-again = Andiamo avanti, o ricominciamo?
mended = Andiamo avanti. Faccio finta di non aver sentito il tuo segreto.
forgot-is-fine = L'hai dimenticato? Capita anche a me.
nobody-loses = Questa volta non perde nessuno.
mine-was = Io ero { FORM($figure, "the") }.
secret-is-out = Ormai sai il mio segreto, quindi in questa partita non si può tornare indietro.

## Looking back

recap-question =
    { who-has } chiesto: «{ $question }» { $answer ->
        [yes] La risposta era sì.
        [no] La risposta era no.
        [sometimes] La risposta era: dipende.
       *[unsure] Era troppo difficile da dire.
    }
recap-guess =
    { who-has } provato con { FORM($figure, "the") }, { $answer ->
        [yes] ed era giusto.
       *[no] ma non era giusto.
    }

nothing-asked = Non hai ancora chiesto niente.

## Words that the player can say

about-figure = { FORM($figure, "about") }
word-go-on = andiamo avanti
word-start-again = ricominciamo

## More about the figures

no-such-figure = Quello non c'è in questo gioco.
    .v2 = Qui non abbiamo quel personaggio.
    .v3 = Peccato, quello oggi non gioca.
how-many-left =
    { $count ->
        [one] Ne resta solo uno.
       *[other] Ne restano { $count }.
    }
figures-out =
    { $count ->
        [0] Non abbiamo ancora tolto nessuno.
        [one] Abbiamo tolto solo { FORM($figures, "the") }.
       *[other] Abbiamo tolto { FORM($figures, "the") }.
    }
rivals-board =
    { $who ->
        [me] Ecco il mio tabellone.
       *[other] Ecco il tabellone di { $name }.
    }
no-rivals-board = Indovina solo uno di noi, quindi c'è un tabellone solo.
difference = «{ $question }» La risposta è sì per { FORM($one, "the") }, e no per { FORM($other, "the") }.
no-difference = Non conosco nessuna domanda per distinguere { FORM($one, "the") } e { FORM($other, "the") }.
more-descriptions = Vado avanti con gli altri?
offer-other-figure = Puoi sceglierne un altro, se ricominciamo la partita. Ricominciamo?
pick-again = Certo! Scegli quello che vuoi.
offer-give-up = Ti dico il mio segreto, e finiamo qui la partita?
meaning-unknown = Questa parola non la so spiegare. Se una domanda è troppo difficile, di' «non lo so».
meaning-secret = Un segreto è una cosa che sai solo tu. Pensa al tuo personaggio, ma non dirlo.
meaning-figure = I personaggi sono le persone, gli animali e le cose di questo gioco.
meaning-window = Ogni personaggio è affacciato a una finestra. Quando non può più essere quello segreto, la sua finestra si chiude.
meaning-guess = Indovinare vuol dire provare a dire qual è il personaggio segreto.
meaning-mammal = Un mammifero è un animale che da piccolo beve il latte, come la mucca o il cane.
meaning-reptile = Un rettile è un animale con le squame sulla pelle, come il serpente o la lucertola.
meaning-insect = Un insetto è un animaletto con sei zampe, come la formica.
meaning-vehicle = Un mezzo di trasporto è una cosa su cui sali per andare in giro, come l'automobile.
meaning-machine = Un macchinario è una cosa con dei pezzi che si muovono per fare un lavoro.
meaning-propeller = Un'elica è come una girandola che gira velocissima, per far volare o muovere qualcosa.
meaning-scales = Le squame sono tante piastrine dure sulla pelle, come quelle dei pesci.
meaning-alive = Una cosa è viva se cresce, e ha bisogno di mangiare o di bere.
meaning-metal = Il metallo è duro, freddo e lucido, come un cucchiaio.
meaning-pretend = Una cosa immaginaria esiste solo nelle storie. Non puoi incontrarla davvero.
meaning-electricity = L'elettricità è l'energia che viene dalla presa o da una pila.

## People

about-person = { $question }
    .f = { FORM($question, "f") }
    .verb = { FORM($question, "verb") }
    .echo = { FORM($question, "echo") }
subject-named = { $name }{ " " }
    .topic = { $name },{ " " }
    .name = il nome { FORM($name, "of") }
person-fact =
    { FORM($question, FORM($name, "gender")) } { $answer ->
        [yes] Sì, proprio così!
        [no] No, { $name } no.
       *[sometimes] Forse.
    }

## Large boards, whose long lists are not read out

large-board = Questo tabellone ha { $count } personaggi, troppi per leggerli tutti. Eccone qualcuno.
offer-names = Te ne dico qualcuno?
offer-more-names = Te ne dico altri?
how-many-out = Abbiamo tolto { $count } personaggi.
how-many-fit = { $question } Tra quelli rimasti, la risposta è { answer-word } per { $count } personaggi.
how-many-sometimes = Per { $count }, dipende.

## The big game, where questions are counted. A guess counts as one.

big-game = Il gioco grande! Fai meno domande che puoi.
question-number = Domanda numero { $count }.
questions-so-far =
    { $count ->
        [0] Ancora nessuna domanda in questa partita.
        [one] Una domanda in questa partita.
       *[other] { $count } domande in questa partita.
    }
questions-taken =
    { $count ->
        [one] Al primo colpo!
       *[other] Ci sono volute { $count } domande, compresi i tentativi.
    }
best-so-far = Il tuo record è { $count }.
best-first = È il tuo primo record.
best-beaten = Nuovo record! Quello vecchio era { $count }.
best-equalled = Hai eguagliato il tuo record!
sharp-question = Che domanda furba!
    .v2 = Così li hai divisi proprio bene.
    .v3 = Ottima domanda!
    .short = { "" }
