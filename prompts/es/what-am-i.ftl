game-what-am-i = Qué soy
about-game-what-am-i = Qué soy es un juego de adivinar. Cada uno elige un personaje secreto y descubre el del otro con preguntas de sí o no.
what-am-i-seats = En Qué soy juegan de una a cuatro personas y como mucho una computadora, así que hace falta al menos una persona.
what-am-i-rules =
    { $pairing ->
        [people] Yo elijo un personaje secreto, y tú lo buscas. Hazme preguntas de sí o no, de una en una, o intenta adivinarlo.
        [computer] Tú eliges un personaje secreto, y yo lo busco. Yo pregunto, y tú contestas sí o no.
        [pair] Cada uno elige un personaje secreto. En tu turno, haz una pregunta de sí o no sobre el del otro, o intenta adivinarlo.
       *[both] Cada uno elige un personaje secreto. En tu turno, hazme una pregunta de sí o no sobre el mío, o intenta adivinarlo.
    }
    Cada personaje se asoma a una ventana, y cada respuesta cierra las ventanas de los que no encajan. Si dices un personaje y no es, solo se cierra la suya.
    Quien acierte primero gana la ronda.

# Spanish leaves the subject out.
subject-it = { "" }
    .name = Su nombre
subject-mine = Mi personaje
    .name = El nombre de mi personaje
subject-yours = Tu personaje
    .name = El nombre de tu personaje
own-figure = { $name }
    .a =
        { $article ->
            [el] un { LOWER($name) }
            [la] una { LOWER($name) }
            [el-f] un { LOWER($name) }
           *[none] { $name }
        }
    .the =
        { $article ->
            [el] el { LOWER($name) }
            [la] la { LOWER($name) }
            [el-f] el { LOWER($name) }
           *[none] { $name }
        }
    .of =
        { $article ->
            [el] del { LOWER($name) }
            [la] de la { LOWER($name) }
            [el-f] del { LOWER($name) }
           *[none] de { $name }
        }
    .gender =
        { $article ->
            [la] f
            [el-f] f
           *[other] m
        }
    .about =
        { $described ->
            [0] No sé nada más { own-figure.of }.
           *[other] { $name }: { $about }
        }
# A heading may lack its opening mark.
own-question = ¿ { CLAUSE($text) }?
    .verb = other
letter-question = ¿{ FORM($it, "name") } empieza con la letra { $letter }?
    .verb = empieza así
either-question = ¿ { CLAUSE($one) }, o { CLAUSE($other) }?
    .verb = either
both-question = ¿ { CLAUSE($one) }, y { CLAUSE($other) }?
    .verb = both
what-am-i-options =
    En este juego, prueba a decir: “¿Quién queda?” “¿Qué he preguntado?” “Háblame { FORM($figure, "of") }”.
    “Juega con los animales”, “juega con la granja”, “juega con las caras”, “juega con las cosas de la casa”, “juega con todo” o “el gran juego”.
    “Tablero pequeño”, “solo adivino yo” o “nivel fácil”.

## Setting up

which-kind-of-game = ¿La partida normal, una pequeña o una con más gente?
word-usual = la partida normal
word-little = una pequeña
who-guesses = ¿Quién adivina: tú, yo o los dos?
word-guesser-people = yo
word-guesser-computer = tú
word-guesser-both = los dos
together-against-me = Pueden jugar uno contra otro o formar un equipo. ¿Forman un equipo contra mí?
who-is-youngest = Empieza quien tenga menos años. ¿Quién es?

## Picking

what-am-i-welcome = ¡Vamos a jugar a Qué soy! Estos son los personajes.
here-they-are = Estos son todos los personajes.
figure-group = { FORM($figures, "a") }.
more-figures = Hay más. Para oírlos, di “no”.
pick-one =
    { $pairing ->
        [people] ¡Yo soy uno de ellos!
        [pair] Elijan uno cada uno, y guarden el secreto.
       *[both] Elige uno, y guarda el secreto.
    }
pick-together = Elijan uno en equipo. ¡Hablen bajito, para que yo no lo oiga!
next-round = ¡Allá vamos otra vez!
    .first = ¡Otra ronda con los mismos personajes! Si quieres otros, di “juega con los animales”.
    .v2 = ¡Otra ronda con los mismos personajes!
got-one =
    { $pairing ->
        [people] ¿Empezamos?
        [pair] ¿Ya lo tienen?
       *[both] ¿Ya lo tienes?
    }
keep-it-secret =
    ¡No lo digas, que es un secreto! { $pairing ->
        [pair] Mejor elige otro.
       *[both] Haré como que no oí nada.
    }
off-we-go = ¡Allá vamos!
i-have-mine = Yo también tengo mi personaje.
    .v2 = Muy bien. ¡El mío no es nada fácil!
    .v3 = Yo también tengo mi secreto.
help-pick =
    { $pairing ->
        [people] Di “sí” para empezar.
       *[both] Piensa en un personaje, pero no lo digas. Luego di “sí”.
    } Para oír los personajes, di “no”.
hint-pick = Sirve cualquiera. ¡Elige tu favorito!

## The person asks

your-question =
        { $who ->
            [you] Te toca. ¿Cuál es tu pregunta?
           *[other] { $name }, ¿cuál es tu pregunta?
        }
    .first =
        { $who ->
            [you] Te toca.
           *[other] { $name }, te toca.
        } Pregunta algo como: “{ $example }” ¿Cuál es tu pregunta?
    .v2 =
        { $who ->
            [you] Ahora tú. ¿Qué quieres saber?
           *[other] { $name }, ¿qué quieres saber?
        }
    .v3 =
        { $who ->
            [you] Es tu turno. ¿Qué vas a preguntar?
           *[other] { $name }, ¿qué vas a preguntar?
        }
    .short = { addressed } ¿tu pregunta?
time-to-guess =
    { addressed } es hora de adivinar. { could-be } { $pairing ->
        [pair] ¿Cuál es?
       *[both] ¿Qué soy?
    }
turned-round = Vamos a preguntarlo al revés.
would-close-nothing = “{ $question }” Eso no te dirá nada nuevo. ¿Quieres preguntarlo de todos modos?
help-ask = Haz una pregunta de sí o no sobre el personaje secreto, o adivina cuál es. Por ejemplo: “{ $question }”
short-answer =
    { $answer ->
        [sometimes] A veces.
        [unsure] Era difícil saberlo.
       *[other] { FORM($question, "verb") ->
            [either] { $answer ->
                [yes] ¡Sí, una de las dos cosas!
               *[no] No, ninguna de las dos cosas.
            }
            [both] { $answer ->
                [yes] ¡Sí, las dos cosas!
               *[no] No, las dos cosas a la vez no.
            }
            [other] { $answer ->
                [yes] ¡Sí, así es!
               *[no] No, para nada.
            }
           *[echo] { $answer ->
                [yes] ¡Sí, sí { FORM($question, "verb") }!
               *[no] No, no { FORM($question, "verb") }.
            }
        }
    }
my-answer = { $question } { short-answer }
nothing-closes = Quedan los mismos.
many-close = Con eso quitamos { $closed }. Quedan { $count }.
no-figure-fits = ¡Qué raro! No encaja ningún personaje.
windows-close = Entonces no es { LIST(FORM($figures, "the"), ", ", " ni ") }. Quedan { $count }.
    .short = Quedan { $count }.
that-leaves =
    { $count ->
        [one] ¡Solo queda { FORM($figures, "the") }!
       *[other] Quedan { FORM($figures, "the") }.
    }
could-be =
    { $count ->
        [one] Solo puede ser { FORM($figures, "the") }.
       *[other] Puede ser { FORM($figures, "the") }.
    }
# A voice reads 21 as “veintiuno”, whatever follows it.
count-figures =
    { $count ->
        [21] veintiún
        [31] treinta y un
        [41] cuarenta y un
        [51] cincuenta y un
       *[other] { $count }
    } personajes
open-count = Quedan { count-figures }.
confirm-guess = ¿Crees que es { FORM($figure, "the") }?
    .v2 = ¿Tu respuesta es { FORM($figure, "the") }?
you-found-mine =
    ¿{ FORM($figure, "the") }? ¡Sí, soy yo! { $people ->
        [one] ¡Ganaste!
       *[other] ¡Ganaron!
    }
not-mine = ¿{ FORM($figure, "the") }? No, no soy yo. ¡Buen intento!
    .v2 = ¿{ FORM($figure, "the") }? No, esta vez no.
guessed-already = Ya probaste con { FORM($figure, "the") }. Inténtalo otra vez.
window-closed = No puede ser { FORM($figure, "the") }. Preguntaste: { $question } { short-answer } Inténtalo otra vez.
asked-already = Eso ya lo sabes. { $question } { short-answer } Pregunta otra cosa.
cannot-tell = Buena pregunta, pero no lo sé. Te sigue tocando a ti.
    .v2 = Vaya, eso no lo sé. No pierdes el turno.
    .v3 = Esa es muy difícil para mí. Prueba con otra.
offer-near-question = Eso no lo sé, pero sé algo parecido: “{ $question }” ¿Te contesto a eso?
near-declined = De acuerdo, no pierdes el turno.
offer-question = Podrías preguntar: “{ $question }” ¿Preguntamos eso?
offer-guess = Quizá sea { FORM($figure, "the") }. ¿Quieres probar?

## Questions about the figures

figure-fact = Pensemos en { FORM($figure, "the") }. { FORM($question, FORM($figure, "gender")) } { short-answer }
which-figures =
    { $question } De los que quedan, la respuesta es { $answer ->
        [yes] sí
       *[no] no
    } para { $count ->
        [0] ninguno.
        [one] { FORM($figures, "the") }.
       *[other] { $count }: { FORM($figures, "the") }.
    }
which-figures-sometimes = Para { FORM($figures, "the") }, depende.
still-in =
    { $state ->
        [open] Todavía puede ser { FORM($figure, "the") }.
       *[closed] Ya no puede ser { FORM($figure, "the") }.
    }

## The computer asks

my-question = Me toca. { plain-question }
    .short = { plain-question }
    .v2 = Ahora yo. { plain-question }
    .v3 = Déjame pensar. { plain-question }
plain-question = { addressed } ¿{ CLAUSE($question) }?
my-guess = ¡Tengo una idea! { rivals-guess }
    .short = { rivals-guess }
    .v2 = Creo que ya lo sé. { rivals-guess }
help-answer = Piensa en tu personaje secreto y di “sí”, “no” o “no sé”. Si no lo recuerdas, di “se me olvidó”.
hint-answer = Contesta lo mejor que puedas. También puedes decir “no sé”.
rivals-answer =
    { FORM($question, "verb") ->
        [other] { plain-answer }
        [either] { plain-answer }
        [both] { plain-answer }
       *[echo] { $answer ->
            [yes] ¡Ajá, sí { FORM($question, "verb") }!
           *[no] Ah, no { FORM($question, "verb") }.
        }
    }
plain-answer =
    { $answer ->
        [yes] ¡Ajá, entonces sí!
       *[no] Ah, entonces no.
    }
your-answer =
    { rivals-answer } { $count ->
        [0] { "" }
        [one] Solo me queda uno.
       *[other] Me quedan { $count }.
    }
    .short = { rivals-answer }
you-dont-know = ¿Es difícil saberlo? No pasa nada, pregunto otra cosa.
    .v2 = No importa. Pruebo con otra.
if-you-forgot = Si no recuerdas el tuyo, di “se me olvidó”.
i-found-yours =
    ¡Es { FORM($figure, "the") }! { $pairing ->
        [computer] ¡Lo adiviné!
       *[both] Esta vez gano yo. ¡Bien jugado!
    }
found-in =
    { $turns ->
        [one] ¡A la primera!
       *[other] Hicieron falta { $turns } turnos.
    }
not-yours =
    ¿No es { FORM($figure, "the") }? { $count ->
        [0] ¡Pues qué raro! No encaja ningún personaje.
        [one] Entonces solo me queda uno.
       *[other] Entonces me quedan { $count }.
    }

## Two people

rivals-guess = { addressed } ¿tu personaje es { FORM($figure, "the") }?
rival-found = ¡Es { FORM($figure, "the") }! ¡Gana { $name }!
rival-missed =
    No es { FORM($figure, "the") }. { $count ->
        [0] { no-figure-fits }
       *[other] ¡Buen intento!
    }
ask-another = Esa es difícil. Prueba con otra.
use-own-question = No conozco esa pregunta, pero puedes escuchar la respuesta y cerrar tú las ventanas. ¿Lo hacemos así?
which-windows = { $name }, escucha la respuesta y dime qué personajes quitamos. Al terminar, di “listo”. ¿Cuáles quitamos?
which-window-next = ¿Alguno más?
help-windows = Di un nombre para cerrar su ventana, o “abre” y un nombre. Con “quién queda” leo tu tablero, y con “listo” termina tu turno.
windows-moved =
    { $verb ->
        [open] Abro
       *[close] Cierro
    } la ventana { FORM($figures, "of") }.
window-already =
    La ventana { FORM($figure, "of") } ya está { $verb ->
        [open] abierta.
       *[close] cerrada.
    }
last-window = Tiene que quedar una ventana abierta.

## When no figure fits

which-was-it = { addressed } ¿cuál es tu personaje?
help-reveal = Di el nombre de tu personaje secreto. Si no lo recuerdas, di “se me olvidó”.
not-on-board = { FORM($figure, "the") } no está en este tablero.
offer-to-start-again = ¿Empezamos de nuevo?
revealed = ¡Ah, { FORM($figure, "the") }!
answer-differed =
    Aquí nos confundimos. La pregunta era: “{ $question }” Yo oí { $heard ->
        [yes] que sí, pero para { FORM($figure, "the") } diría que no.
       *[no] que no, pero para { FORM($figure, "the") } diría que sí.
    } Le pasa a cualquiera.
guess-differed = Esa ventana se cerró por error. A lo mejor oí mal.
more-differed = Y hay otra cosa en la que no coincidimos.
go-on-or-again = ¿Seguimos o empezamos de nuevo?
mended = Seguimos. Haré como que no oí tu secreto.
forgot-is-fine = ¿Se te olvidó? A mí también me pasa.
nobody-loses = Esta vez no pierde nadie.
mine-was = Mi personaje era { FORM($figure, "the") }.
secret-is-out = Ya sabes mi secreto, así que en esta ronda no podemos volver atrás.

## Looking back

recap-question =
    { $who ->
        [me] Yo pregunté
        [you] Preguntaste
       *[other] { $name } preguntó
    }: “{ $question }” { $answer ->
        [yes] La respuesta fue que sí.
        [no] La respuesta fue que no.
        [sometimes] La respuesta fue: a veces.
       *[unsure] Era difícil saberlo.
    }
recap-guess =
    { $who ->
        [me] Yo probé
        [you] Probaste
       *[other] { $name } probó
    } con { FORM($figure, "the") }, y { $answer ->
        [yes] sí era.
       *[no] no era.
    }

nothing-asked = Todavía no has preguntado nada.

## Words that the player can say

about-figure = { FORM($figure, "about") }
word-go-on = seguimos
word-start-again = empezar de nuevo

## More about the figures

no-such-figure = Ese no está en este juego.
    .v2 = Ese personaje no lo tenemos aquí.
    .v3 = Lo siento, ese hoy no juega.
how-many-left =
    { $count ->
        [one] Solo queda uno.
       *[other] Quedan { $count }.
    }
figures-out =
    { $count ->
        [0] Todavía están todos.
        [one] Solo está fuera { FORM($figures, "the") }.
       *[other] Están fuera { FORM($figures, "the") }.
    }
rivals-board =
    { $who ->
        [me] Este es mi tablero.
       *[other] Este es el tablero de { $name }.
    }
no-rivals-board = Solo adivina uno de nosotros, así que hay un solo tablero.
difference = “{ $question }” Para { FORM($one, "the") } es que sí, y para { FORM($other, "the") } es que no.
no-difference = No conozco ninguna pregunta que distinga entre { FORM($one, "the") } y { FORM($other, "the") }.
more-descriptions = ¿Sigo con los demás?
offer-other-figure = Puedes elegir otro si empezamos esta ronda de nuevo. ¿Lo hacemos?
pick-again = ¡Claro! Elige el que quieras.
offer-give-up = ¿Te digo mi secreto y terminamos esta ronda?
meaning-unknown = No sé explicar esa palabra. Si una pregunta es muy difícil, di “no sé”.
meaning-secret = Un secreto es algo que solo sabes tú. Piensa en tu personaje, pero no lo digas.
meaning-figure = Los personajes son las personas, los animales y las cosas de este juego.
meaning-window = Cada personaje se asoma a una ventana. Cuando ya no puede ser el secreto, su ventana se cierra.
meaning-guess = Adivinar es decir qué personaje crees que es.
meaning-mammal = Un mamífero es un animal que de bebé toma leche, como la vaca o el perro.
meaning-reptile = Un reptil es un animal con escamas en la piel, como la serpiente o la lagartija.
meaning-insect = Un insecto es un animalito de seis patas, como la hormiga.
meaning-vehicle = Un vehículo es algo a lo que te subes para ir a otro lugar, como un coche.
meaning-machine = Una máquina es una cosa con piezas que se mueven para hacer un trabajo.
meaning-propeller = Una hélice es como un molinillo que gira muy rápido para que algo vuele o avance.
meaning-scales = Las escamas son laminitas duras que cubren la piel, como las de los peces.
meaning-alive = Algo está vivo si crece y necesita comida o agua.
meaning-metal = El metal es duro, frío y brillante, como una cuchara.
meaning-pretend = Lo imaginario solo existe en los cuentos. No te lo puedes encontrar de verdad.
meaning-electricity = La electricidad es la energía que sale de un enchufe o de una pila.

## People

about-person = { $question }
    .f = { FORM($question, "f") }
    .verb = { FORM($question, "verb") }
subject-named = { $name }
    .name = El nombre { FORM($name, "of") }
person-fact =
    { FORM($question, FORM($name, "gender")) } { $answer ->
        [yes] ¡Sí, así es!
        [no] No, { $name } no.
       *[sometimes] Puede ser.
    }

## Large boards, whose long lists are not read out

large-board = Este tablero tiene { count-figures }, demasiados para leerlos todos. Aquí van algunos.
offer-names = ¿Te digo algunos?
offer-more-names = ¿Te digo algunos más?
how-many-out = Hay { count-figures } fuera.
how-many-fit =
    { $question } De los que quedan, la respuesta es { $answer ->
        [yes] sí
       *[no] no
    } para { $count }.
how-many-sometimes = Para { $count }, depende.

## The big game, where questions are counted. A guess counts as one.

big-game = ¡El gran juego! Intenta acertar con muy pocas preguntas.
question-number = Pregunta { $count }.
questions-so-far =
    { $count ->
        [0] Todavía no hay preguntas en esta ronda.
        [one] Va una pregunta en esta ronda.
       *[other] Van { $count } preguntas en esta ronda.
    }
questions-taken =
    { $count ->
        [one] ¡A la primera!
       *[other] Hicieron falta { $count } preguntas, contando los intentos.
    }
best-so-far = Tu récord es de { $count }.
best-first = Es tu primer récord.
best-beaten = ¡Nuevo récord! El anterior era de { $count }.
best-equalled = ¡Igualaste tu récord!
sharp-question = ¡Qué buena pregunta!
    .v2 = ¡Esa pregunta ayuda mucho!
    .v3 = ¡Bien preguntado!
    .short = { "" }
