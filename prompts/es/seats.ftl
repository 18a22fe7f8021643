## A player's gender is unknown, so nothing agrees with $name or with “tú”. Several players are “ustedes”.

seat-named = { $name }
seat-unnamed = Número Uno
seat-computer =
    { $computers ->
        [1] la computadora
       *[other]
            { $number ->
                [1] Tornillo
                [2] Chispa
                [3] Píxel
               *[other] Resorte
            }
    }
seat-subject =
    { $who ->
        [you] tú
        [me] yo
       *[other] { $name }
    }
who-has =
    { $who ->
        [you] tú tienes
        [me] yo tengo
       *[other] { $name } tiene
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
            [you] yo
            [me] tú
           *[other] { $name }
        }
    .indirect =
        { $who ->
            [you] me
            [me] te
           *[other] a { $name } le
        }
word-owner =
        { $who ->
            [you] mi
            [me] tu
           *[other] de { $name }
        }
    .plural =
        { $who ->
            [you] mis
            [me] tus
           *[other] de { $name }
        }
    .board =
        { $who ->
            [you] mi tablero
            [me] tu tablero
           *[other] el tablero de { $name }
        }
    .picture =
        { $who ->
            [you] mi dibujo
            [me] tu dibujo
           *[other] el dibujo de { $name }
        }

## Setting up by voice

name-tiger = Tigre
name-panda = Panda
name-dolphin = Delfín
name-kangaroo = Canguro
name-zebra = Cebra
name-squirrel = Ardilla
word-more-people = con más gente
how-many-people = ¿Cuántas personas son: dos, tres o cuatro?
pick-a-name =
    { $place ->
        [1] Cada uno dice su nombre o elige uno de juego. Número uno,
        [2] Número dos,
        [3] Número tres,
       *[4] Número cuatro,
    } ¿quieres ser { $names }?
hello-name = ¡Hola, { $name }!

prefer-level-easy = Te lo pondré fácil.
prefer-level-normal = Jugaré como siempre.
prefer-level-best = Jugaré lo mejor que sé. ¡Prepárate!

## Numbers

number-1 = uno
    .a = un uno
number-2 = dos
    .a = un dos
number-3 = tres
    .a = un tres
number-4 = cuatro
    .a = un cuatro
number-5 = cinco
    .a = un cinco
number-6 = seis
    .a = un seis
