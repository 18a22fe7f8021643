game-color-it = Coloriamo
about-game-color-it = In Coloriamo si tirano i dadi per colorare un disegno. Vince chi finisce prima il suo.
color-it-seats = A Coloriamo! si gioca al massimo in quattro.
color-it-rules =
    Ognuno colora il suo disegno, e ogni spazio ha un numero.
    { $variant ->
        [1] Quando tocca a te, tira i dadi. Scegli uno dei due colori, e colora uno spazio con il numero che è uscito.
       *[2] Ogni tiro vale per tutti. Scegli uno dei due colori e uno dei due numeri, e colora quello spazio.
    }
    La stella vale per qualsiasi colore. Vince chi finisce prima il disegno.
rule-touching = Due spazi che si toccano devono avere colori diversi.
rule-groups =
    { $sheet ->
        [rainbow] Ogni striscia ha un colore tutto suo.
       *[other] Ogni fiore ha un colore tutto suo.
    }
head-start = Metà del disegno è già colorata.
color-it-options =
    In questo gioco puoi chiedere: «Che cosa manca?» «Quali numeri mi servono?» «Che cosa posso colorare?» «Chi sta vincendo?»
    Oppure di' «tira per me», «abbiamo i dadi veri» o «scelgo io lo spazio».
    Ci sono anche «salva il mio disegno» e «abbiamo i pastelli».
    Se siete in tanti, di' «qualcuno vuole giocare» o «giochiamo in squadra».

# The masculine singular is the message itself.
color-red = rosso
    .f = rossa
    .mp = rossi
    .fp = rosse
color-yellow = giallo
    .f = gialla
    .mp = gialli
    .fp = gialle
color-green = verde
    .f = verde
    .mp = verdi
    .fp = verdi
color-blue = blu
    .f = blu
    .mp = blu
    .fp = blu
color-purple = viola
    .f = viola
    .mp = viola
    .fp = viola
color-white = bianco
    .f = bianca
    .mp = bianchi
    .fp = bianche
color-star = stella
any-color = qualsiasi colore
any-space = qualsiasi spazio bianco
color-of-space = { FORM($color, FORM($space, "gender")) }
color-of-group = { FORM($color, FORM($group, "gender")) }

coloring-sheet = Coloriamo { FORM($sheet, "the") }.

## Setting up

who-plays = Vuoi giocare con me, per conto tuo, o con altre persone?
word-with-you = con te
word-alone = per conto mio
may-i-join = Posso giocare anch'io?
which-picture = Quale disegno: { FORM($sheets, "the") }?
word-tricky = uno difficile
who-painted-last = Vediamo chi comincia. Chi ha dipinto qualcosa per ultimo?
who-is-colorful = Vediamo chi comincia. Chi ha i vestiti più colorati?

## Rolling

ready-to-roll =
    { $who ->
        [you] Tocca a te. Tiri?
       *[other] { $name }, tiri i dadi?
    }
    .short = { addressed } tiri?
    .first = { addressed } di' «tira» per tirare i dadi. Cominciamo?
    .v2 =
        { $who ->
            [you] Tiri i dadi?
           *[other] { $name }, tocca a te. Tiri?
        }
    .v3 =
        { $who ->
            [you] È il tuo turno. Vuoi tirare?
           *[other] { $name }, vuoi tirare?
        }
word-roll = tira
no-hurry = Non c'è fretta. Di' «pausa» se vuoi riposarti.
help-roll = Di' «tira» per tirare i dadi. Oppure di' «tira per me», e li tiro sempre io.
roll-first = Dipende tutto dai dadi.
dice-colors = { $colors }, e { FORM($numbers, "the") }
dice-star = la stella, quindi qualsiasi colore, e { FORM($numbers, "the") }
dice-show = Hai { $dice }.
rolled =
    { $who ->
        [you] { $dice }.
        [me] Io ho { $dice }.
       *[other] { $name } ha { $dice }.
    }
rolled-number =
    { $who ->
        [me] Io ho fatto
       *[other] { $name } ha fatto
    } { $numbers }.
    .v2 =
        { $who ->
            [me] Io ho
           *[other] { $name } ha
        } { FORM($numbers, "the") }.
rolled-nothing =
    { $who ->
        [you] { FORM($numbers, "the") }, ma quegli spazi li hai già colorati.
        [me] Io ho fatto { $numbers }, ma quegli spazi li ho già colorati.
       *[other] { $name } ha fatto { $numbers }, ma quegli spazi li ha già colorati.
    }
    .v2 =
        { $who ->
            [you] { FORM($numbers, "the") }. Questa volta niente!
            [me] { FORM($numbers, "the") } per me. Che sfortuna!
           *[other] { FORM($numbers, "the") } per { $name }. Questa volta niente!
        }
    .v3 =
        { $who ->
            [you] { FORM($numbers, "the") }. Quelli li hai già colorati!
            [me] Io ho { FORM($numbers, "the") }. Oh, uffa!
           *[other] { $name } ha { FORM($numbers, "the") }. Che sfortuna!
        }
rolled-for-nobody = { rolled } Niente da colorare.
passed = Niente per { seat-subject }.

## Real dice

what-did-you-roll = { addressed } che cosa è uscito?
    .first =
        { addressed } tira due dadi dei colori e { $variant ->
            [1] un dado dei numeri,
           *[2] due dadi dei numeri,
        } e dimmi per esempio: «{ $example }». Che cosa è uscito?
word-dice = { $first }, { $second }, { $numbers }
you-rolled = { $dice }.
    .first = { $dice }. Se capisco male, di' «no», e dimmi di nuovo che cosa è uscito.
nothing-fits = Questa volta non c'è niente da colorare.
help-real-dice = Dimmi prima i colori e poi i numeri, così: «{ $example }». Oppure di' «tira», e uso i miei dadi.

## Choosing

which-color = { addressed } quale colore?
which-color-number = { addressed } quale colore e quale numero?
dice-again =
    { addressed } hai { $dice }. { $expect ->
        [color] Quale colore?
       *[color-number] Quale colore e quale numero?
    }
which-of-these-colors = { addressed } puoi usare { $colors }. Quale colore?
which-first-color = { addressed } scegli un colore per cominciare, come { $colors }. Quale colore?
which-number = { addressed } con il { $color } puoi usare { FORM($numbers, "the") }. Quale numero?
which-space = { addressed } che cosa colori di { $color }: { $places }?
place = { FORM($space, "the") }
place-in-group = { FORM($space, "the") } { FORM($group, "of") }
word-space-color = { FORM($space, "the") } di { $color }
word-color-number = { $color } { $number }
help-color = Dimmi che cosa colorare, per esempio «{ $example }». Per sentire tutto, chiedi «che cosa posso colorare».

refuse-color-taken = Qualcuno ha già cominciato con il { $color }, quindi ti serve un altro colore.
refuse-color-not-rolled = Sui dadi c'è { $rolled }, ma non { $color }.
refuse-colored-already = { FORM($space, "the") } { FORM($space, "is") } già { color-of-space }.
refuse-space-number = Per { FORM($space, "the") } ci vuole { FORM($number, "the") }, e tu hai { FORM($rolled, "the") }.
refuse-number = Hai { FORM($rolled, "the") }, ma non { FORM($number, "the") }.
refuse-number-done = Gli spazi con { FORM($number, "the") } sono già tutti colorati.
refuse-touching =
    { FORM($space, "the") } { FORM($space, "is") ->
        [sono] toccano
       *[other] tocca
    } { FORM($other, "the") } { FORM($color, FORM($other, "gender")) }, quindi ci vuole un altro colore.
refuse-group-color = { FORM($group, "the") } è { color-of-group }, quindi ci vuole il { $color }.
refuse-other-group = { FORM($group, "the") } è già { color-of-group }, quindi per il resto ci vogliono altri colori.

## Coloring

your-space =
    { FORM($space, "gender") ->
        [f] la tua
        [mp] i tuoi
        [fp] le tue
       *[m] il tuo
    } { $space }
my-space =
    { FORM($space, "gender") ->
        [f] la mia
        [mp] i miei
        [fp] le mie
       *[m] il mio
    } { $space }
whose-space =
    { $who ->
        [you] { your-space }
        [me] { my-space }
       *[other] { FORM($space, "the") } di { $name }
    }
space-is = { whose-space } { FORM($space, "is") } { color-of-space }.
colored = { space-is } { FORM($space, "alive") }
    .short = { space-is }
    .v2 = Un po' di { $color } per { whose-space }. { FORM($space, "alive") }
    .v3 = Adesso { whose-space } { FORM($space, "is") } { color-of-space }. { FORM($space, "alive") }
halfway =
    { $who ->
        [you] Sei
        [me] Sono
       *[other] { $name } è
    } già a metà!
    .short = { "" }
last-space =
    { $who ->
        [you] Ti
        [me] Mi
       *[other] { to-name }
    } manca solo { FORM($number, "the") }, per { FORM($space, "the") }!
picture-finished =
    { $who ->
        [you] Il tuo disegno
        [me] Il mio disegno
       *[other] Il disegno di { $name }
    } è finito!
finished-first =
    { $who ->
        [you] Hai vinto! Evviva!
        [me] Questa volta ho vinto io. Bella partita!
       *[other] Ha vinto { $name }! Evviva!
    }
finished-alone = Hai riportato tutti i colori in { $rolls } tiri. Evviva!
all-win = Pareggio, quindi vincono tutti!
shared-win = Vittoria per { $names }, insieme!
play-on-or-another =
    { $people ->
        [one] Continuiamo per finire il tuo, o cominciamo un altro disegno?
       *[other] Continuiamo per finirli tutti, o cominciamo un altro disegno?
    }
word-play-on = continuiamo
word-another-picture = un altro disegno
playing-on = Andiamo avanti!
another-picture = Coloriamo un altro disegno?

prefer-dice-auto = Tiro io per te. Per cambiare, di' «fammi tirare».
prefer-dice-ask = Aspetterò che tu dica «tira».
prefer-dice-real = Vada per i dadi veri! Per tornare ai miei, di' «usa i tuoi dadi».
prefer-spaces-choose = Da adesso gli spazi li scegli tu. Per cambiare, di' «scegli tu lo spazio».
prefer-spaces-auto = Scelgo io lo spazio, quando non cambia niente.
prefer-paper-on = Fuori i pastelli! Per smettere, di' «senza pastelli».
prefer-paper-off = Coloro io. Per cambiare, di' «abbiamo i pastelli».

# Said only once.
offer-to-save = { "" }
    .first = Per tenerlo, di' «salva il mio disegno».
    .short = { "" }

## On paper

paper-needs =
    { $people ->
        [one] Ti serve
       *[other] A ognuno serve
    } un foglio stampato con { FORM($sheet, "the") }.
    .first =
        { $people ->
            [one] Ti servono
           *[other] A ognuno servono
        } i pastelli, e un foglio stampato con { FORM($sheet, "the") }. Se manca, di' «foglio da stampare».
# On the rainbow and the flowers, a space is named after the little picture on it.
crayon-space =
    { $sheet ->
        [rainbow] il pezzetto con { FORM($space, "the") }
        [flowers] il petalo con { FORM($space, "the") }
       *[other] { FORM($space, "the") }
    }
crayon-dots =
    { $count ->
        [one] il dado con un puntino
       *[other] il dado con { $number } puntini
    }
crayon = { addressed } prendi il { $color }, e colora { crayon-space }. Cerca { crayon-dots }.
    .short = { addressed } { $color } per { FORM($space, "the") }, { crayon-dots }.
    .v2 = { addressed } ci vuole il { $color } per { crayon-space }. Cerca { crayon-dots }.
    .v3 = { addressed } cerca { crayon-dots }, e colora di { $color } { crayon-space }.
say-done = Dimmi quando hai finito.
    .short = Di' «fatto».
    .v2 = Quando hai finito, di' «fatto».
    .first = Non c'è fretta. Quando hai finito, di' «fatto».
word-skip = salta
crayon-no-hurry = Ti aspetto.
help-crayon = Aspetto mentre colori. Se non trovi lo spazio, chiedi «dov'è». Per continuare senza foglio, di' «senza pastelli».
crayon-praise = Benissimo!
    .v2 = Che bello!
    .v3 = Ecco fatto!
    .v4 = Ottimo lavoro!
crayon-done = { FORM($space, "alive") }
    .short = { crayon-praise }
copy-first = Prima ricopiamo i colori sul foglio. Se non vuoi, di' «salta».
copy =
    { $together ->
        [one] { addressed } prendi il { $color }, e colora
        [all] Prendete tutti il { $color }, e colorate
       *[some] { $names }, prendete il { $color }, e colorate
    } { $sheet ->
        [rainbow]
            { $count ->
                [one] il pezzetto con
               *[other] i pezzetti con
            }
        [flowers]
            { $count ->
                [one] il petalo con
               *[other] i petali con
            }
       *[other] { "" }
    } { FORM($spaces, "the") }.
look-for-dots = Per { FORM($space, "the") }, cerca { crayon-dots }.
caught-up = Ecco, abbiamo ricopiato tutto!

## Questions about the sheets

sheet-progress =
    { $done ->
        [0]
            { $who ->
                [you] Non hai
                [me] Non ho
               *[other] { $name } non ha
            } ancora colorato niente.
        [one] { who-has } colorato uno spazio su { $all }.
       *[other] { who-has } colorato { $done } spazi su { $all }.
    }
spaces-in-color = Di { $color }: { FORM($spaces, "the") }.
count-spaces =
    { $count ->
        [one] uno spazio
       *[other] { $count } spazi
    }
still-white = { who-has } ancora { count-spaces } da colorare.
space-group = { FORM($spaces, "the") }.
needs =
    { $who ->
        [you] Devi
        [me] Devo
       *[other] { $name } deve
    } ancora fare { FORM($numbers, "the") }.
can-color = Puoi colorare { FORM($spaces, "the") } di { $colors }.
space-white = { whose-space } { FORM($space, "is") } ancora da colorare. Ci vuole { FORM($number, "the") }.
colored-space = { FORM($space, "the") } { color-of-space }
touches =
    { $count ->
        [0] Niente tocca { FORM($space, "the") }.
       *[other] { FORM($space, "the") } { FORM($space, "is") ->
            [sono] toccano
           *[other] tocca
        } { $others }.
    }
belongs-to = { FORM($space, "the") } { FORM($space, "is") } parte { FORM($group, "of") }.
dice-were = Ecco che cosa è uscito: { $dice }.
no-dice-yet = Nessuno ha ancora tirato i dadi.
ahead =
    { $who ->
        [you] Sei
        [me] Sono
       *[other] { $name } è
    } in testa.
level = Per ora è un pareggio.
to-go =
    { $who ->
        [you] tu hai
        [me] io ho
       *[other] { $name } ha
    } { $count ->
        [0] finito
       *[other] ancora { count-spaces }
    }
standings = { $each }.

## Everyday talk

no-such-color = In questo gioco non abbiamo quel colore.
    .v2 = È un bel colore, ma sui dadi non c'è.
    .v3 = Peccato, quel colore non c'è nella nostra scatola.
space-number = Per { FORM($space, "the") } ci vuole il numero { $number }.
spaces-with-number = Con { FORM($number, "the") }: { FORM($spaces, "the") }.
no-spaces-with-number = Nessuno spazio ha { FORM($number, "the") }.
offer-move = Io farei così: { $move }. Ti va?
no-better-choice = Non cambia niente, quindi scegli quello che ti piace di più.
dice-so-far = Per ora ho { $dice }.
which-dice-missing =
    { $colors ->
        [0] { $numbers ->
            [one] E il numero?
           *[other] E i due numeri?
        }
        [one] E l'altro colore?
       *[other] E i due colori?
    }
too-many-dice = Sono troppi dadi, quindi ricominciamo.
offer-other-crayon = Non fa niente! Lì va bene anche il { $color }. Prendiamo quello?
any-crayon = Non fa niente! Prendi il pastello che vuoi, e facciamo finta che sia { $color }.
wrong-space-is-fine = Va bene lo stesso, il disegno è tuo! Lascialo così, e colora anche questo spazio.

## Joining, leaving and playing together

who-joins = Chi viene a giocare? Dimmi come ti chiami, o scegli { $names }.
joined = Che bello averti qui, { $name }! Ecco il tuo disegno.
who-leaves = Chi va via: { $names }?
confirm-leave = Continuiamo senza { $name }?
regrouped-leave = A presto, { $name }! Tengo da parte il tuo disegno, se per caso torni.
last-person = Così non resterebbe nessuno. Per smettere, di' «arrivederci».
who-is-back = Chi è di nuovo qui: { $names }?
nobody-is-away = Bene! Il tuo disegno è ancora qui.
regrouped-return = Rieccoti, { $name }! Il tuo disegno è come l'avevi lasciato.
confirm-skip =
    { $people ->
        [1] Vuoi saltare questo turno?
       *[other] { $name } salta questo turno?
    }
regrouped-skip =
    { $people ->
        [1] Salti questo turno.
       *[other] { $name } salta questo turno.
    }
skip-later = Non è ancora il suo turno. Dimmelo di nuovo quando arriva.
prefer-goal-race = Vince chi finisce prima il suo disegno.
prefer-goal-team = Siete una squadra! Se qualcuno di voi finisce prima di me, vincete tutti.
prefer-goal-all = Non è una gara. Giochiamo finché tutti i disegni sono finiti.
team-wins = Ha vinto la vostra squadra! Evviva!
all-finished = Avete finito tutti i disegni, in { $rolls } tiri. Evviva!
usage-goal = Coloriamo!: ognuno per sé, in squadra contro il computer, o finché tutti i disegni sono finiti.
dice-decide = Va bene. Ma qui decidono quasi tutto i dadi, quindi cambierà poco.
