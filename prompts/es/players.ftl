## Names

confirm-name = ¿Te llamas { $name }?
name-not-free = El nombre “{ $name }” ya está ocupado, así que necesitas otro.
ask-name = Puedes usar un nombre de juego: { $names }. O el tuyo. ¿Cómo te llamo?
who-is-playing = ¿Quién juega: { $names }?
word-someone-else = otra persona
word-no-name = sin nombre
still-you = Qué alegría que vuelvas, { $name }. Si eres otra persona, di “cambiar de jugador”.
game-kept = Guardo para luego la partida que estábamos jugando.
confirm-switch = ¿Guardo esta partida para luego y dejo jugar a otra persona?
confirm-joining = { $name }, ¿quieres unirte a esta partida?
confirm-own-game = { $name } no está en esta partida. ¿La guardo para luego y juego con { $name }?

## Ages

age-years =
    { $years ->
        [one] un año
       *[other] { $years } años
    }
age-little = ¡Tienes { age-years }, qué bien! Iré despacio, te explicaré las cosas y haremos partidas pequeñas y fáciles.
age-grown = ¡Ya tienes { age-years }! Entonces hablaré como siempre, y las partidas nuevas serán las normales.
age-noted = { age-years } es una edad estupenda para jugar.
small-board-next = El tablero pequeño llegará con la próxima partida nueva.

## How am I doing?

progress-beginning = Acabamos de empezar, y me alegra que estés aquí.
progress-games = { $games ->
        [one] una partida
       *[other] { $games } partidas
    }
progress-questions = { $questions ->
        [one] una pregunta
       *[other] { $questions } preguntas
    }
progress = ¡Vas bien! Has jugado { progress-games } conmigo.
progress-asked = ¡Vas muy bien! Has jugado { progress-games } y has hecho { progress-questions }.
progress-won = ¡Vas de maravilla! Has jugado { progress-games } y has ganado { $won ->
        [one] una
       *[other] { $won }
    }.

## The command line

usage-players-command = Lista los jugadores de este equipo, muestra su progreso o los olvida.
usage-players-show = Muestra el progreso de un jugador, por semana y por palabra.
usage-players-csv = Lo escribe en un archivo para una hoja de cálculo.
usage-players-forget = Borra todo lo que se guarda de un jugador.
usage-players-voice = Solo lo aprendido de su voz.
players-none = Nadie ha dicho su nombre todavía. En el juego, di “me llamo” y luego tu nombre.
players-entry = { $name }: { progress-games }
players-entry-taught = { players-entry }, { $words ->
        [one] una palabra aprendida
       *[other] { $words } palabras aprendidas
    }
players-unnamed = { $name } (quien no dijo su nombre)
players-unknown = No hay nadie que se llame “{ $name }”; voicegame players muestra la lista.
players-unavailable = No puedo usar { $file }: { $why ->
        [busy] otro programa lo tiene bloqueado
        [newer] es de una versión más nueva de voicegame
        [damaged] está dañado
        [full] el disco está lleno
       *[other] no se puede leer o escribir
    }.
players-game-running = Hay un juego abierto que volvería a guardar a { $name }, así que ciérralo primero.
players-forgotten = He olvidado a { $name }.
players-voice-forgotten = Ya no guardo nada de la voz de { $name }.
players-shared-games = Las partidas con otras personas siguen siendo de ellas, con { $name } en ese puesto.
players-damaged-copy = { $file } es una copia dañada que no puedo cambiar. Puede que aún contenga el nombre, así que bórrala.
players-csv-written = Guardado en { $file }.
players-csv-failed = No puedo escribir { $file }: comprueba que su carpeta existe y que ningún otro programa lo tiene abierto.

## The report on a player

report-figures = { progress-games } (terminadas: { $finished }, ganadas: { $won }), { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }, { progress-questions }, { $hints ->
        [one] una pista
       *[other] { $hints } pistas
    }
report-understood = { $figures }; entendido a la primera: { $shares }
report-spoken = { $understood } de { $tries } por voz ({ $percent } %)
report-typed = { $understood } de { $tries } por escrito ({ $percent } %)
report-line = { $what }: { $figures }
report-by-week = Por semana
report-by-word = Entendido a la primera, por palabra, empezando por la más difícil
report-week = Semana del { $monday }
report-earlier = Antes
column-player = jugador
column-week = semana
column-word = palabra
column-games = partidas
column-finished = terminadas
column-won = ganadas
column-minutes = minutos
column-questions = preguntas
column-hints = pistas
column-spoken = por voz
column-spoken-at-once = por voz y entendido a la primera
column-typed = por escrito
column-typed-at-once = por escrito y entendido a la primera
