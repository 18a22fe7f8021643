game-color-it = A colorear
about-game-color-it = En A colorear, tiramos los dados para pintar un dibujo. Gana quien termine el suyo primero.
color-it-seats = En A colorear caben cuatro jugadores como mucho.
color-it-rules =
    Cada uno colorea su dibujo, y cada parte tiene un número.
    { $variant ->
        [1] En tu turno, tira los dados. Elige uno de los dos colores y colorea una parte con el número que salió.
       *[2] Cada tirada cuenta para todos. Elige uno de los dos colores y uno de los dos números, y colorea esa parte.
    }
    La estrella es el color que tú quieras. Gana quien termine su dibujo primero.
rule-touching = Las partes que se tocan no pueden ser del mismo color.
rule-groups =
    { $sheet ->
        [rainbow] Cada franja lleva su propio color.
       *[other] Cada flor lleva su propio color.
    }
head-start = La mitad ya está coloreada.
color-it-options =
    En este juego, pregunta: “¿Qué falta?” “¿Qué números necesito?” “¿Qué puedo colorear?” “¿Quién va ganando?”
    O di “tira por mí”, “tenemos dados de verdad” o “yo elijo la parte”.
    También puedes decir “guarda mi dibujo” y “tenemos lápices”.
    Con más gente, di “alguien quiere jugar” o “jugamos en equipo”.

# The masculine singular is the message itself.
color-red = rojo
    .f = roja
    .mp = rojos
    .fp = rojas
color-yellow = amarillo
    .f = amarilla
    .mp = amarillos
    .fp = amarillas
color-green = verde
    .f = verde
    .mp = verdes
    .fp = verdes
color-blue = azul
    .f = azul
    .mp = azules
    .fp = azules
color-purple = morado
    .f = morada
    .mp = morados
    .fp = moradas
color-white = blanco
    .f = blanca
    .mp = blancos
    .fp = blancas
color-star = estrella
any-color = cualquier color
any-space = cualquier parte en blanco
color-of-space = { FORM($color, FORM($space, "gender")) }
color-of-group = { FORM($color, FORM($group, "gender")) }

coloring-sheet = Vamos a colorear { FORM($sheet, "the") }.

## Setting up

who-plays = ¿Quieres jugar conmigo, por tu cuenta o con más gente?
word-with-you = contigo
word-alone = por mi cuenta
may-i-join = ¿Puedo jugar yo también?
which-picture = ¿Qué dibujo quieres: { FORM($sheets, "the") }?
word-tricky = uno difícil
who-painted-last = A ver quién empieza. ¿Quién fue la última persona que pintó algo?
who-is-colorful = A ver quién empieza. ¿Quién lleva la ropa con más colores?

## Rolling

# A bare “¿tiramos?” is lewd in much of South America, so the dice are always named.
ready-to-roll =
    { $who ->
        [you] Te toca. ¿Tiramos los dados?
       *[other] { $name }, ¿tiramos los dados?
    }
    .short = { addressed } ¿tiramos los dados?
    .first = { addressed } di “tira” para lanzar los dados. ¿Vamos?
    .v2 =
        { $who ->
            [you] ¿Lanzamos los dados?
           *[other] { $name }, te toca. ¿Vamos?
        }
    .v3 =
        { $who ->
            [you] Es tu turno. ¿Vamos?
           *[other] { $name }, es tu turno. ¿Lanzamos los dados?
        }
word-roll = tira
no-hurry = No hay prisa. Di “pausa” si quieres descansar.
help-roll = Di “tira” para lanzar los dados. O di “tira por mí”, y lo haré yo siempre.
roll-first = Todo depende de los dados.
dice-colors = { $colors }, y { FORM($numbers, "a") }
dice-star = una estrella, o sea, cualquier color, y { FORM($numbers, "a") }
dice-show = Tienes { $dice }.
who-rolls =
    { $who ->
        [you] Sacas
        [me] Yo saco
       *[other] { $name } saca
    }
rolled =
    { $who ->
        [you] { $dice }.
       *[other] { who-rolls } { $dice }.
    }
rolled-number = { who-rolls } { FORM($numbers, "a") }.
    .v2 =
        { $who ->
            [me] A mí me sale
           *[other] Para { $name } sale
        } { FORM($numbers, "a") }.
rolled-nothing =
    { $who ->
        [you] { FORM($numbers, "a") }, pero ya no te queda ninguno.
        [me] Saco { FORM($numbers, "a") }, pero ya no me queda ninguno.
       *[other] { $name } saca { FORM($numbers, "a") }, pero ya no le queda ninguno.
    }
    .v2 =
        { $who ->
            [you] { FORM($numbers, "a") }. ¡Otra vez será!
            [me] { FORM($numbers, "a") } para mí. ¡Mala suerte!
           *[other] { FORM($numbers, "a") } para { $name }. ¡Otra vez será!
        }
    .v3 =
        { $who ->
            [you] { FORM($numbers, "a") }. ¡Esos ya los tienes!
            [me] Me sale { FORM($numbers, "a") }. ¡Vaya!
           *[other] { $name } saca { FORM($numbers, "a") }. ¡Mala suerte!
        }
rolled-for-nobody = { rolled } No hay nada que colorear.
passed =
    { $who ->
        [you] No hay nada para ti.
        [me] Nada para mí.
       *[other] Nada para { $name }.
    }

## Real dice

what-did-you-roll = { addressed } ¿qué te salió?
    .first =
        { addressed } tira dos dados de colores y { $variant ->
            [1] uno de números,
           *[2] dos de números,
        } y dímelo así: “{ $example }”. ¿Qué te salió?
word-dice = { $first }, { $second }, { $numbers }
you-rolled = { $dice }.
    .first = { $dice }. Si alguna vez me equivoco, di “no” y repite los dados.
nothing-fits = Esta vez no hay nada que colorear.
help-real-dice = Dime los colores y luego los números, así: “{ $example }”. O di “tira”, y uso mis dados.

## Choosing

which-color = { addressed } ¿qué color quieres?
which-color-number = { addressed } ¿qué color y qué número?
dice-again =
    { addressed } tienes { $dice }. { $expect ->
        [color] ¿Qué color quieres?
       *[color-number] ¿Qué color y qué número?
    }
which-of-these-colors = { addressed } puedes usar { $colors }. ¿Qué color quieres?
which-first-color = { addressed } elige un color para empezar, como { $colors }. ¿Qué color quieres?
which-number = { addressed } el { $color } puede ir en { FORM($numbers, "a") }. ¿Qué número quieres?
which-space = { addressed } ¿qué pintamos de { $color }: { $places }?
place = { FORM($space, "the") }
place-in-group = { FORM($space, "the") } { FORM($group, "of") }
word-space-color = { FORM($space, "the") } de { $color }
word-color-number = { $color } { $number }
help-color = Dime qué colorear, por ejemplo “{ $example }”. Para oírlo todo, pregunta “qué puedo colorear”.

refuse-color-taken = Alguien ya empezó con el { $color }, así que necesitas otro color.
refuse-color-not-rolled = En los dados hay { $rolled }, pero no { $color }.
refuse-colored-already = { FORM($space, "the") } ya { FORM($space, "is") } { color-of-space }.
refuse-space-number = Para { FORM($space, "the") } necesitas { FORM($number, "a") }, y tienes { FORM($rolled, "a") }.
refuse-number = Tienes { FORM($rolled, "a") }, pero no { FORM($number, "a") }.
refuse-number-done = Todas las partes con el { $number } ya están coloreadas.
refuse-touching = { FORM($space, "the") } { FORM($space, "stands") } al lado { FORM($other, "of") } { FORM($color, FORM($other, "gender")) }, así que hace falta otro color.
refuse-group-color = { FORM($group, "the") } es { color-of-group }, así que ahí va el { $color }.
refuse-other-group = { FORM($group, "the") } ya es { color-of-group }, así que las demás llevan otros colores.

## Coloring

whose-space =
    { $who ->
        [you] { FORM($space, "your") }
        [me] { FORM($space, "my") }
       *[other] { FORM($space, "the") } de { $name }
    }
space-is = { whose-space } { FORM($space, "is") } { color-of-space }.
colored = { space-is } { FORM($space, "alive") }
    .short = { space-is }
    .v2 = { $color } para { whose-space }. { FORM($space, "alive") }
    .v3 = Ahora { whose-space } { FORM($space, "is") } { color-of-space }. { FORM($space, "alive") }
halfway =
    { $who ->
        [you] ¡Ya vas
        [me] ¡Ya voy
       *[other] ¡{ $name } ya va
    } por la mitad!
    .short = { "" }
last-space =
    { $who ->
        [you] ¡Solo te falta
        [me] ¡Solo me falta
       *[other] ¡{ $name } solo necesita
    } { FORM($number, "a") }, para { FORM($space, "the") }!
picture-finished =
    { $who ->
        [you] ¡Tu dibujo
        [me] ¡Mi dibujo
       *[other] ¡El dibujo de { $name }
    } está terminado!
finished-first =
    { $who ->
        [you] ¡Ganaste! ¡Bravo!
        [me] Esta vez gano yo. ¡Bien jugado!
       *[other] ¡Gana { $name }! ¡Bravo!
    }
# A voice reads 21 as “veintiuno”, whatever follows it.
count-rolls =
    { $rolls ->
        [21] veintiuna
        [31] treinta y una
        [41] cuarenta y una
        [51] cincuenta y una
        [61] sesenta y una
       *[other] { $rolls }
    } tiradas
finished-alone = Devolviste todos los colores en { count-rolls }. ¡Bravo!
all-win = ¡Empate, así que todo el mundo gana!
shared-win = ¡{ $names } comparten la victoria!
play-on-or-another =
    { $people ->
        [one] ¿Seguimos hasta terminar el tuyo, o empezamos otro dibujo?
       *[other] ¿Seguimos hasta que todos terminen, o empezamos otro dibujo?
    }
word-play-on = seguimos
word-another-picture = otro dibujo
playing-on = ¡Seguimos!
another-picture = ¿Coloreamos otro dibujo?

prefer-dice-auto = Yo tiro los dados por ti. Para cambiarlo, di “déjame tirar”.
prefer-dice-ask = Esperaré a que digas “tira”.
prefer-dice-real = ¡Con dados de verdad! Para volver a los míos, di “con tus dados”.
prefer-spaces-choose = Desde ahora eliges tú las partes. Para cambiarlo, di “elige tú la parte”.
prefer-spaces-auto = Elegiré yo la parte cuando dé lo mismo.
prefer-paper-on = ¡A sacar los lápices de colores! Para dejarlo, di “sin lápices”.
prefer-paper-off = Ahora coloreo yo. Para cambiarlo, di “tenemos lápices”.

# Said only once.
offer-to-save = { "" }
    .first = Si quieres conservarlo, di “guarda mi dibujo”.
    .short = { "" }

## On paper

paper-needs =
    { $people ->
        [one] Necesitas
       *[other] Cada uno necesita
    } una hoja impresa con { FORM($sheet, "the") }.
    .first =
        { $people ->
            [one] Necesitas
           *[other] Cada uno necesita
        } lápices de colores y una hoja impresa con { FORM($sheet, "the") }. Si no la tienes, di “hoja para imprimir”.
# On the rainbow and the flowers, a space is named after the little picture on it.
crayon-space =
    { $sheet ->
        [rainbow] el trozo { FORM($space, "of") }
        [flowers] el pétalo { FORM($space, "of") }
       *[other] { FORM($space, "the") }
    }
crayon-dots =
    el dado con { $count ->
        [one] un punto
       *[other] { $number } puntos
    }
crayon = { addressed } toma el { $color } y colorea { crayon-space }. Busca { crayon-dots }.
    .short = { addressed } { $color } para { FORM($space, "the") }, { crayon-dots }.
    .v2 = { addressed } el { $color } va en { crayon-space }. Busca { crayon-dots }.
    .v3 = { addressed } busca { crayon-dots } y pinta de { $color } { crayon-space }.
say-done = Avísame cuando termines.
    .short = Di “listo”.
    .v2 = Cuando termines, di “listo”.
    .first = No hay prisa. Cuando termines, di “listo”.
word-skip = saltar
crayon-no-hurry = Te espero.
help-crayon = Espero mientras coloreas. Si no encuentras la parte, pregunta “dónde está”. Para seguir sin papel, di “sin lápices”.
crayon-praise = ¡Muy bien!
    .v2 = ¡Qué bonito!
    .v3 = ¡Eso es!
    .v4 = ¡Buen trabajo!
crayon-done = { FORM($space, "alive") }
    .short = { crayon-praise }
copy-first = Primero vamos a copiar los colores en el papel. Si no quieres, di “saltar”.
copy =
    { $together ->
        [one] { addressed } toma el { $color } y colorea
        [all] Tomen todos el { $color } y coloreen
       *[some] { $names }, tomen el { $color } y coloreen
    } { $sheet ->
        [rainbow]
            { $count ->
                [one] el trozo
               *[other] los trozos
            } { FORM($spaces, "of") }.
        [flowers]
            { $count ->
                [one] el pétalo
               *[other] los pétalos
            } { FORM($spaces, "of") }.
       *[other] { FORM($spaces, "the") }.
    }
look-for-dots = Para { FORM($space, "the") }, busca { crayon-dots }.
caught-up = ¡Ya está todo copiado!

## Questions about the sheets

sheet-progress =
    { $done ->
        [0]
            { $who ->
                [you] Todavía no has
                [me] Todavía no he
               *[other] { $name } todavía no ha
            } coloreado nada.
       *[other]
            { $who ->
                [you] Llevas
                [me] Llevo
               *[other] { $name } lleva
            } { $done ->
                [one] una parte
               *[other] { $done } partes
            } de { $all }.
    }
spaces-in-color = De { $color }: { FORM($spaces, "the") }.
count-spaces =
    { $count ->
        [one] una parte
       *[other] { $count } partes
    }
still-white = { who-has } { count-spaces } por colorear.
space-group = { FORM($spaces, "the") }.
needs =
    { $who ->
        [you] Necesitas
        [me] Necesito
       *[other] { $name } necesita
    } { FORM($numbers, "a") }.
can-color = Puedes colorear { FORM($spaces, "the") } de { $colors }.
space-white = { whose-space } todavía { FORM($space, "stands") } en blanco. Hace falta { FORM($number, "a") }.
colored-space = { FORM($space, "the") } { color-of-space }
touches =
    { $count ->
        [0] No hay nada al lado { FORM($space, "of") }.
       *[other] Al lado { FORM($space, "of") }: { $others }.
    }
belongs-to = { FORM($space, "the") } { FORM($space, "stands") } en { FORM($group, "the") }.
dice-were = En los dados salió { $dice }.
no-dice-yet = Todavía nadie ha tirado los dados.
ahead =
    { $who ->
        [you] Vas ganando tú.
        [me] Voy ganando yo.
       *[other] Va ganando { $name }.
    }
level = Hay empate.
to-go =
    { $who ->
        [you] a ti te
        [me] a mí me
       *[other] a { $name } le
    } { $count ->
        [one] falta
       *[other] faltan
    } { count-spaces }
standings = { $each }.

## Everyday talk

no-such-color = Ese color no está en este juego.
    .v2 = Es un color muy bonito, pero no está en los dados.
    .v3 = Lo siento, ese color no está en nuestra caja.
space-number = Para { FORM($space, "the") }, el número es el { $number }.
spaces-with-number = Con { FORM($number, "a") }: { FORM($spaces, "the") }.
no-spaces-with-number = Ninguna parte tiene { FORM($number, "a") }.
offer-move = Yo elegiría { $move }. ¿Lo hacemos?
no-better-choice = Da lo mismo, así que elige lo que más te guste.
dice-so-far = Por ahora tengo { $dice }.
which-dice-missing =
    { $colors ->
        [0] { $numbers ->
            [one] ¿Y el número?
           *[other] ¿Y los dos números?
        }
        [one] ¿Y el otro color?
       *[other] ¿Y los dos colores?
    }
too-many-dice = Son demasiados dados, así que empezamos de nuevo.
offer-other-crayon = ¡No pasa nada! Ahí también puede ir el { $color }. ¿Lo usamos?
any-crayon = ¡No pasa nada! Usa el lápiz que quieras, y haremos como que es { $color }.
wrong-space-is-fine = No importa, ¡es tu dibujo! Déjalo así y colorea también esta parte.

## Joining, leaving and playing together

who-joins = ¿Quién viene a jugar? Dime tu nombre, o elige { $names }.
joined = ¡Hola, { $name }! Aquí tienes tu dibujo.
who-leaves = ¿Quién se va: { $names }?
confirm-leave = ¿Seguimos sin { $name }?
regrouped-leave = ¡Hasta luego, { $name }! Te guardo el dibujo, por si vuelves.
last-person = Entonces no quedaría nadie. Para terminar, di “adiós”.
who-is-back = ¿Quién volvió: { $names }?
nobody-is-away = ¡Qué bien! Tu dibujo sigue aquí.
regrouped-return = ¡Hola otra vez, { $name }! Tu dibujo está como lo dejaste.
confirm-skip =
    { $people ->
        [1] ¿Quieres saltarte este turno?
       *[other] ¿Saltamos el turno de { $name }?
    }
regrouped-skip =
    { $people ->
        [1] Este turno descansas.
       *[other] Este turno { $name } descansa.
    }
skip-later = Todavía no le toca. Dímelo otra vez cuando le toque.
prefer-goal-race = Gana quien termine su dibujo primero.
prefer-goal-team = ¡Son un equipo! Si alguien termina antes que yo, gana todo el equipo.
prefer-goal-all = No es una carrera. Jugamos hasta terminar todos los dibujos.
team-wins = ¡Gana el equipo! ¡Bravo!
all-finished = Todos los dibujos están terminados, en { count-rolls }. ¡Bravo!
usage-goal = ¡A colorear!: cada uno por su cuenta, en equipo contra la computadora, o hasta terminar todos los dibujos.
dice-decide = De acuerdo. Pero aquí casi todo lo deciden los dados, así que apenas lo notarás.
