## Said

page-opening = Voy a abrir la imagen.
page-no-browser = No pude abrir un navegador. La dirección de la imagen está escrita en la terminal.
page-cannot-serve = No puedo mostrar la imagen, porque este equipo no me deja servir una página.
page-read-out = Este botón dice: { $words }
usage-board = Abre una imagen del juego en el navegador, con subtítulos y botones.

## Entered for the player by a tap, so each must be a sentence in heard/. Those with no $thing also label their buttons.

page-say-repeat = repite
page-say-hint = pista
page-say-undo = deshacer
page-say-help = ayuda
page-say-new-game = juego nuevo
page-say-goodbye = adiós
page-say-save-picture = guarda mi dibujo
page-say-switch-player = cambiar de jugador
page-say-quick = { $sheet } en versión rápida
page-say-deck-default = juega con los personajes de siempre
page-say-deck-animals = juega con los animales
page-say-deck-home = juega con las cosas de la casa
page-say-deck-farm = juega con la granja
page-say-deck-people = juega con las caras
page-say-deck-mixed = juega con todo
page-say-deck-big = el gran juego
page-say-describe = háblame { FORM($thing, "of") }
page-say-close = cierra la ventana { FORM($thing, "of") }
page-say-open = abre la ventana { FORM($thing, "of") }
page-say-space = { FORM($thing, "the") }

## Shown

page-title = ¡A jugar!
page-skip = Saltar a las opciones
page-contrast = Alto contraste
page-offline = No encuentro el juego. Puede que se haya cerrado.
page-activity =
    { $activity ->
        [starting] Preparándome
        [talking] Estoy hablando
        [listening] Te escucho
        [hearing] Te oigo
        [resting] Descansando
        [gone] Hasta pronto
       *[waiting] No escucho: toca o escribe
    }
page-captions = Lo que se dijo
page-heard = “{ $words }”
page-choices = Opciones
page-more = Más opciones
page-well-played = ¡Bien jugado!
page-stop = Dejar de jugar
page-gallery = Mis dibujos
page-back = Volver al juego
page-print = Imprimir
page-picture-by = { $sheet }, de { $name }
page-blank = { $sheet }, en blanco
page-commands = En cualquier momento
page-type = O escribe con tus palabras
page-send = Enviar
page-seat =
    { $who ->
        [me] Computadora
       *[other] Tú
    }
page-turn = Te toca
page-acting = Jugando
page-skip-ahead = Adelantar
page-winner = ¡Ganó!
page-wins = Rondas ganadas: { $wins }
page-left =
    { $left ->
        [one] Queda 1
       *[other] Quedan { $left }
    }
page-tap =
    { $tap ->
        [guess] Toca un personaje para adivinar.
        [mark] Toca tu personaje secreto, para que no se te olvide.
        [nothing] Guarda el secreto de tu personaje.
        [reveal] Toca el personaje que era el tuyo.
        [move] Toca una ventana para cerrarla o abrirla.
        [color] Toca una parte punteada para colorearla.
        [space] Toca una parte para saber más.
       *[describe] Toca un personaje para saber más.
    }
page-window =
    { $open ->
        [0] { $figure }, ventana cerrada
       *[1] { $figure }
    }
page-space =
    { $fits ->
        [1] { $space }, { $number }, se puede colorear ahora
       *[0] { $space }, { $number }, { $color }
    }
page-dice = Dados: { $dice }
page-say-contrast-high = alto contraste
page-say-contrast-usual = contraste normal
