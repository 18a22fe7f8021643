## Greeting and leaving

hello = ¡Hola! Puedes decir “ayuda” cuando quieras.
which-game = ¿Qué juego quieres: { $games }?
picked-for-you = Entonces elijo yo: { $words }.
offer-resume = Tenemos a medias una partida de { $game }. ¿La seguimos?
offer-resume-named = Quedó a medias la partida de { $game } con { $names }. ¿La seguimos?
nothing-to-resume = No hay ninguna partida a medias.
nothing-to-resume-for = No hay ninguna partida a medias de { $names }.
standby = Cuando quieras, di “vamos a jugar”.
word-wake = vamos a jugar
other-game = ¿Quieres jugar a otra cosa?
goodbye = ¡Adiós! Gracias por jugar.
    .v2 = ¡Hasta pronto! Fue muy divertido.
confirm-goodbye = ¿Quieres dejar de jugar?
confirm-new-game = ¿Quieres dejar esta partida y empezar otra?
never-mind = De acuerdo.
    .v2 = Está bien.

## Score

score = { $scores }.
score-of =
    { $wins ->
        [0]
            { $who ->
                [you] tú todavía no has ganado
                [me] yo todavía no he ganado
               *[other] { $name } todavía no ha ganado
            }
       *[other]
            { $who ->
                [you] tú has ganado
                [me] yo he ganado
               *[other] { $name } ha ganado
            } { $wins ->
                [one] una ronda
               *[other] { $wins } rondas
            }
    }
score-none = Todavía nadie ha ganado una ronda.
play-again = ¿Jugamos otra vez?
    .v2 = ¿Otra ronda?
whose-turn =
    { $who ->
        [you] Te estoy esperando.
       *[other] Es el turno de { $name }.
    }
nothing-happened = Todavía no ha pasado nada.

## Words that the player can say

word-yes = sí
word-no = no
word-unsure = no sé
word-continue = continúa
word-done = listo
quoted = “{ $words }”
listed = { $items }

## Help

help-commands = Siempre puedes decir “repite”, “pista” o “adiós”. Para saber más, pregunta “qué puedo decir”.
help-letters = O escribe una letra y pulsa Enter: S sí, N no, R repetir, D tirar los dados, T tablero, I pista, H qué pasó, Z deshacer, M marcador, P pausa, C continuar, A ayuda, Q adiós.
help-choices = Puedes decir { $choices }.
more-commands =
    En cualquier momento puedes decir también: “repite”, “basta”, “pausa” o “deshacer”.
    “Mi tablero”, “pista” o “qué pasó”.
    “A quién le toca”, “marcador”, “reglas” o “muestra la imagen”.
    “Ajustes”, “juego nuevo” o “adiós”.
no-game-yet = Todavía no hemos empezado a jugar.
not-now = Ahora no podemos hacer eso.
    .v2 = Eso aquí no funciona. Pregunta “qué puedo decir” y te lo cuento.
    .v3 = Ahora no, lo siento.

## Repair

did-you-say = ¿Dijiste { $words }?
yes-or-no = ¿Eso es un sí o un no?
    .v2 = Solo una palabra, por favor: ¿sí o no?
    .v3 = ¿Sí o no?
misheard = Uy, me equivoqué.
    .v2 = Perdona, oí mal.
retry = Perdona, no te entendí.
    .v2 = Uy, no te oí bien.
    .v3 = Otra vez, por favor.
retry-with-options = Sigo sin entenderte. Puedes decir { $choices }.
retry-one-word = Con una palabra basta. Di { $choices }, bien fuerte.
    .v2 = Vamos a probar más corto. Di solo { $choices }.
    .v3 = Solo necesito oír { $choices }.
offer = ¿Te parece bien si elijo { $words }?
    .first = Yo te ayudo. ¿Elijo { $words }?
    .v2 = ¿Qué tal { $words }?
hard-to-hear = Me cuesta entenderte. Prueba a acercarte, o a escribir.
too-long = Esa línea es demasiado larga: puedo leer { $most } letras como mucho.

undone = De acuerdo, volvemos atrás.
nothing-to-undo = No hay nada que deshacer.
corrected = ¡Perdona! Vamos a arreglarlo.

## Waiting

remind = Tómate tu tiempo.
    .v2 = Sigo aquí.
resting = Voy a descansar. Di “continúa” cuando quieras jugar.
paused = Hacemos una pausa. Di “continúa” cuando quieras.
welcome-back = ¡Hola otra vez!
    .v2 = Allá vamos.
welcome-back-named = ¡Hola otra vez, { $names }!

## Everyday talk

bored = Pues hagamos algo distinto. Puedes decir “juego nuevo”, “hazlo más difícil” o “adiós”.
    .v2 = No hace falta terminar. Di “juego nuevo” para cambiar, o “adiós” para dejarlo.
offer-rest = Parece que hace falta un descanso. ¿Lo dejamos por hoy?
offer-new-game = No pasa nada. ¿Jugamos a otra cosa?
hello-back = ¡Hola, qué alegría!
small-talk = ¡Me gusta jugar contigo!
    .v2 = ¡No me digas!
    .v3 = Qué bien.
carry-on = Aquí estoy cuando quieras.
    .v2 = No hay prisa.
    .v3 = Te espero.
level-at-limit =
    { $level ->
        [best] Ya estoy jugando lo mejor que sé.
       *[easy] Ya te lo estoy poniendo fácil. Siempre puedes pedir una “pista”.
    }
