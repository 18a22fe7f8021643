## A player's gender is unknown, so nothing agrees with $name or with “tu”: no “pronto”, “bravo” or “benvenuto”.

seat-named = { $name }
seat-unnamed = Numero uno
seat-computer =
    { $computers ->
        [1] il computer
       *[other]
            { $number ->
                [1] Bullone
                [2] Rotella
                [3] Pixel
               *[other] Scintilla
            }
    }
seat-subject =
    { $who ->
        [you] te
        [me] me
       *[other] { $name }
    }
who-has =
    { $who ->
        [you] hai
        [me] ho
       *[other] { $name } ha
    }
to-name =
    { OPENING($name, "A") ->
        [1] ad { $name }
       *[0] a { $name }
    }

# Begins a question.
addressed =
    { $who ->
        [you] { "" }
       *[other] { $name },
    }

# As a player says it.
word-player =
        { $who ->
            [you] me
            [me] te
           *[other] { $name }
        }
    .indirect =
        { $who ->
            [you] mi
            [me] ti
           *[other] { to-name }
        }
word-owner =
        { $who ->
            [you] mio
            [me] tuo
           *[other] di { $name }
        }
    .f =
        { $who ->
            [you] mia
            [me] tua
           *[other] di { $name }
        }
    .mp =
        { $who ->
            [you] miei
            [me] tuoi
           *[other] di { $name }
        }
    .fp =
        { $who ->
            [you] mie
            [me] tue
           *[other] di { $name }
        }
    .board =
        { $who ->
            [you] il mio tabellone
            [me] il tuo tabellone
           *[other] il tabellone di { $name }
        }
    .picture =
        { $who ->
            [you] il mio disegno
            [me] il tuo disegno
           *[other] il disegno di { $name }
        }

## Setting up by voice

name-tiger = Tigre
name-panda = Panda
name-dolphin = Delfino
name-kangaroo = Canguro
name-zebra = Zebra
name-squirrel = Scoiattolo
word-more-people = con altre persone
how-many-people = In quanti siete: due, tre o quattro?
pick-a-name =
    { $place ->
        [1] Ognuno dice il suo nome, o ne sceglie uno per giocare. Numero uno,
        [2] Numero due,
        [3] Numero tre,
       *[4] Numero quattro,
    } vuoi essere { $names }?
hello-name = Ciao, { $name }!

prefer-level-easy = Ci andrò piano.
prefer-level-normal = Giocherò come al solito.
prefer-level-best = Ce la metterò tutta. Fai attenzione!

## Numbers

number-1 = uno
    .the = l'uno
number-2 = due
    .the = il due
number-3 = tre
    .the = il tre
number-4 = quattro
    .the = il quattro
number-5 = cinque
    .the = il cinque
number-6 = sei
    .the = il sei
