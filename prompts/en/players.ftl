## Names

confirm-name = Is your name { $name }?
name-not-free = “{ $name }” is taken, so you need another name.
ask-name = You can have a play name: { $names }. Or your own. What shall I call you?
who-is-playing = Who's playing: { $names }?
word-someone-else = someone else
word-no-name = no name
still-you = Good to have you back, { $name }. If you're someone else, say “switch player”.
game-kept = I'll keep the game we were playing for later.
confirm-switch = Shall I keep this game for later, and let someone else play?
confirm-joining = { $name }, do you want to join this game?
confirm-own-game = { $name } isn't in this game. Shall I keep it for later, and play with { $name }?

## Ages

age-little = You're { $years }, how lovely! I'll go slowly, explain things, and keep our games small and easy.
age-grown = { $years } already! Then I'll talk as usual, and new games will be the usual ones.
age-noted = { $years } is a fine age for a game.
small-board-next = The small board comes with the next new game.

## How am I doing?

progress-beginning = We're just getting started, and I'm glad you're here.
progress-games = { $games ->
        [one] one game
       *[other] { $games } games
    }
progress = You're doing fine! You've played { progress-games } with me.
progress-asked = You're doing well! You've played { progress-games } and asked { $questions ->
        [one] one question
       *[other] { $questions } questions
    }.
progress-won = You're doing really well! You've played { progress-games } and won { $won ->
        [one] one
       *[other] { $won }
    }.

## The command line

usage-players-command = List the players on this machine, show their progress, or forget them.
usage-players-show = Show a player's progress, by week and by word.
usage-players-csv = Write it to a file for a spreadsheet.
usage-players-forget = Delete all that is kept about a player.
usage-players-voice = Only what was learned of their voice.
players-none = Nobody has given a name yet. In the game, say “my name is”, and then your name.
players-entry = { $name }: { progress-games }
players-entry-taught = { players-entry }, { $words ->
        [one] one word
       *[other] { $words } words
    } taught
players-unnamed = { $name } (anyone who gave no name)
players-unknown = There is no player called “{ $name }”; voicegame players lists them.
players-unavailable = I can't use { $file }: { $why ->
        [busy] another program has locked it
        [newer] it is from a newer voicegame
        [damaged] it is damaged
        [full] the disk is full
       *[other] it can't be read or written
    }.
players-game-running = A game is running and would store { $name } again, so close it first.
players-forgotten = I have forgotten { $name }.
players-voice-forgotten = I keep nothing of { $name }'s voice now.
players-shared-games = Games with other people stay theirs, with { $name } in that seat.
players-damaged-copy = { $file } is a damaged copy that I can't change. It may still hold the name, so delete it.
players-csv-written = Written to { $file }.
players-csv-failed = I can't write { $file }: check that its folder exists and that no other program has it open.

## The report on a player

report-figures = { progress-games } ({ $finished } finished, { $won } won), { $minutes ->
        [one] one minute
       *[other] { $minutes } minutes
    }, { $questions ->
        [one] one question
       *[other] { $questions } questions
    } asked, { $hints ->
        [one] one hint
       *[other] { $hints } hints
    }
report-understood = { $figures }; understood at once: { $shares }
report-spoken = { $understood } of { $tries } spoken ({ $percent }%)
report-typed = { $understood } of { $tries } typed ({ $percent }%)
report-line = { $what }: { $figures }
report-by-week = By week
report-by-word = Understood at once, by word, the hardest first
report-week = Week of { $monday }
report-earlier = Earlier
column-player = player
column-week = week
column-word = word
column-games = games
column-finished = finished
column-won = won
column-minutes = minutes
column-questions = questions
column-hints = hints
column-spoken = spoken
column-spoken-at-once = spoken and understood at once
column-typed = typed
column-typed-at-once = typed and understood at once
