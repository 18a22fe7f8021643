## Said

page-opening = I'm opening the picture.
page-no-browser = I couldn't open a browser. The picture's address is printed in the terminal.
page-cannot-serve = I can't show the picture, because this computer won't let me serve a page.
page-read-out = This button says: { $words }
usage-board = Open a picture of the game in your browser, with captions and buttons.

## Entered for the player by a tap, so each must be a sentence in heard/. Those with no $thing also label their buttons.

page-say-repeat = repeat
page-say-hint = hint
page-say-undo = undo
page-say-help = help
page-say-new-game = new game
page-say-goodbye = goodbye
page-say-save-picture = save my picture
page-say-switch-player = switch player
page-say-quick = quick { $sheet }
page-say-deck-default = play with the usual figures
page-say-deck-animals = play with the animals
page-say-deck-home = play with things at home
page-say-deck-farm = play with the farm animals
page-say-deck-people = play with faces
page-say-deck-mixed = play with everything
page-say-deck-big = the big game
page-say-describe = tell me about { FORM($thing, "the") }
page-say-close = close { FORM($thing, "the") }
page-say-open = open { FORM($thing, "the") }
page-say-space = { FORM($thing, "the") }

## Shown

page-title = Let's play!
page-skip = Skip to the choices
page-contrast = High contrast
page-offline = I can't reach the game. It may have been closed.
page-activity =
    { $activity ->
        [starting] Getting ready
        [talking] I'm talking
        [listening] I'm listening
        [hearing] I hear you
        [resting] Resting
        [gone] See you soon
       *[waiting] Not listening: tap or type
    }
page-captions = What was said
page-heard = “{ $words }”
page-choices = Choices
page-more = More choices
page-well-played = Well played!
page-stop = Stop playing
page-gallery = My pictures
page-back = Back to the game
page-print = Print
page-picture-by = { $sheet }, by { $name }
page-blank = { $sheet }, blank
page-commands = At any time
page-type = Or type your own words
page-send = Send
page-seat =
    { $who ->
        [me] Computer
       *[other] You
    }
page-turn = Your turn
page-acting = Playing
page-skip-ahead = Skip ahead
page-winner = Winner!
page-wins = Rounds won: { $wins }
page-left = { $left } left
page-tap =
    { $tap ->
        [guess] Tap a figure to guess it.
        [mark] Tap your secret figure, so you won't forget it.
        [nothing] Keep your figure secret.
        [reveal] Tap the figure that was yours.
        [move] Tap a window to close or open it.
        [color] Tap a dotted space to color it.
        [space] Tap a space to find out about it.
       *[describe] Tap a figure to find out about it.
    }
page-window =
    { $open ->
        [0] { $figure }, closed
       *[1] { $figure }
    }
page-space =
    { $fits ->
        [1] { $space }, { $number }, can be colored now
       *[0] { $space }, { $number }, { $color }
    }
page-dice = Dice: { $dice }
page-say-contrast-high = high contrast
page-say-contrast-usual = normal contrast
