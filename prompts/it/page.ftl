## Said

page-opening = Apro l'immagine.
page-no-browser = Non riesco ad aprire un browser. L'indirizzo dell'immagine è scritto nel terminale.
page-cannot-serve = Non posso mostrare l'immagine, perché questo computer non mi lascia pubblicare una pagina.
page-read-out = Su questo pulsante c'è scritto: { $words }
usage-board = Apre nel browser un'immagine del gioco, con sottotitoli e pulsanti.

## Entered for the player by a tap, so each must be a sentence in heard/. Those with no $thing also label their buttons.

page-say-repeat = ripeti
page-say-hint = suggerimento
page-say-undo = annulla
page-say-help = aiuto
page-say-new-game = nuova partita
page-say-goodbye = arrivederci
page-say-save-picture = salva il mio disegno
page-say-switch-player = cambia giocatore
page-say-quick = { $sheet } veloce
page-say-deck-default = gioca con i soliti personaggi
page-say-deck-animals = gioca con gli animali
page-say-deck-home = gioca con le cose di casa
page-say-deck-farm = gioca con la fattoria
page-say-deck-people = gioca con le facce
page-say-deck-mixed = gioca con tutto
page-say-deck-big = il gioco grande
page-say-describe = parlami { FORM($thing, "of") }
page-say-close = chiudi { FORM($thing, "the") }
page-say-open = apri { FORM($thing, "the") }
page-say-space = { FORM($thing, "the") }

## Shown

page-title = Giochiamo!
page-skip = Vai alle scelte
page-contrast = Contrasto alto
page-offline = Non riesco a raggiungere il gioco. Forse è stato chiuso.
page-activity =
    { $activity ->
        [starting] Mi preparo
        [talking] Sto parlando
        [listening] Ti ascolto
        [hearing] Ti sento
        [resting] Mi riposo
        [gone] A presto
       *[waiting] Non ascolto: tocca o scrivi
    }
page-captions = Che cosa è stato detto
page-heard = «{ $words }»
page-choices = Scelte
page-more = Altre scelte
page-well-played = Bella partita!
page-stop = Smetti di giocare
page-gallery = I miei disegni
page-back = Torna al gioco
page-print = Stampa
page-picture-by = { $sheet }, di { $name }
page-blank = { $sheet }, da colorare
page-commands = In qualsiasi momento
page-type = Oppure scrivi con parole tue
page-send = Invia
page-seat =
    { $who ->
        [me] Computer
       *[other] Tu
    }
page-turn = Tocca a te
page-acting = Sta giocando
page-skip-ahead = Vai avanti
page-winner = Ha vinto!
page-wins = Partite vinte: { $wins }
page-left = Ancora { $left }
page-tap =
    { $tap ->
        [guess] Tocca un personaggio per provare a indovinare.
        [mark] Tocca il tuo personaggio segreto, così non lo dimentichi.
        [nothing] Tieni segreto il tuo personaggio.
        [reveal] Tocca il personaggio che avevi scelto.
        [move] Tocca una finestra per chiuderla o aprirla.
        [color] Tocca uno spazio a puntini per colorarlo.
        [space] Tocca uno spazio per saperne di più.
       *[describe] Tocca un personaggio per saperne di più.
    }
page-window =
    { $open ->
        [0] { $figure }, finestra chiusa
       *[1] { $figure }
    }
page-space =
    { $fits ->
        [1] { $space }, { $number }, da colorare adesso
       *[0] { $space }, { $number }, colore { $color }
    }
page-dice = Dadi: { $dice }
page-say-contrast-high = contrasto alto
page-say-contrast-usual = contrasto normale
