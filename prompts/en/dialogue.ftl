## Greeting and leaving

hello = Hello! You can say “help” at any time.
which-game = Which game shall we play: { $games }?
picked-for-you = I'll pick, then: { $words }.
offer-resume = We didn't finish our game of { $game }. Shall we go on with it?
offer-resume-named = We didn't finish the game of { $game } with { $names }. Shall we go on with it?
nothing-to-resume = There's no unfinished game.
nothing-to-resume-for = There's no unfinished game for { $names }.
standby = Say “let's play” when you want me.
word-wake = let's play
other-game = Would you like a different game?
goodbye = Goodbye! Thanks for playing.
    .v2 = Bye for now! That was fun.
confirm-goodbye = Do you want to stop playing?
confirm-new-game = Do you want to leave this game and start a new one?
never-mind = All right.
    .v2 = Okay.

## Score

score = { $scores }.
score-of =
    { $who ->
        [you] you have won { $wins ->
            [0] none yet
            [one] one round
           *[other] { $wins } rounds
        }
        [me] I have won { $wins ->
            [0] none yet
           *[other] { $wins }
        }
       *[other] { $name } has won { $wins ->
            [0] none yet
           *[other] { $wins }
        }
    }
score-none = Nobody has won a round yet.
play-again = Shall we play again?
    .v2 = Another round?
whose-turn =
    { $who ->
        [you] I'm waiting for you.
       *[other] It's { $name }'s turn.
    }
nothing-happened = Nothing has happened yet.

## Words that the player can say

word-yes = yes
word-no = no
word-unsure = I don't know
word-continue = continue
word-done = done
quoted = “{ $words }”
listed = { $items }

## Help

help-commands = You can always say “repeat”, “hint” or “goodbye”. For more, ask “what can I say”.
help-letters = Or type a letter and Enter: Y yes, N no, R repeat, D roll the dice, B board, I hint, W what happened, U undo, S score, P pause, C continue, H help, Q goodbye.
help-choices = You can say { $choices }.
more-commands =
    At any time, you can also say: “repeat”, “stop”, “pause” or “undo”.
    “My board”, “hint” or “what happened”.
    “Whose turn”, “score”, “rules” or “show the picture”.
    “Settings”, “new game” or “goodbye”.
no-game-yet = We haven't started a game yet.
not-now = We can't do that just now.
    .v2 = That doesn't work here. Ask “what can I say” to hear what does.
    .v3 = Not just now, sorry.

## Repair

did-you-say = Did you say { $words }?
yes-or-no = Was that a yes, or a no?
    .v2 = Just one word, please: yes, or no?
    .v3 = Yes, or no?
misheard = Oops, my mistake.
    .v2 = Sorry, I misheard.
retry = Sorry, I didn't get that.
    .v2 = Oops, I missed that.
    .v3 = Once more, please.
retry-with-options = I still didn't get it. You can say { $choices }.
retry-one-word = One word is enough. Say { $choices }, nice and loud.
    .v2 = Let's try it short. Just say { $choices }.
    .v3 = All I need is { $choices }.
offer = Is it all right if I pick { $words }?
    .first = Let me help. Shall I pick { $words }?
    .v2 = How about { $words }?
hard-to-hear = I'm finding it hard to understand. It may help to come closer, or to type.
too-long = That line is too long: I can read { $most } letters at most.

undone = All right, let's go back.
nothing-to-undo = There's nothing to take back.
corrected = Sorry! Let's put that right.

## Waiting

remind = Take your time.
    .v2 = I'm still here.
resting = I'll rest now. Say “continue” when you want to play.
paused = Paused. Say “continue” when you're ready.
welcome-back = Welcome back!
    .v2 = Here we go.
welcome-back-named = Welcome back, { $names }!

## Everyday talk

bored = Let's do something fresh, then. You can say “new game”, “make it harder” or “goodbye”.
    .v2 = We don't have to finish. Say “new game” for something else, or “goodbye” to stop.
offer-rest = That sounds tiring. Shall we stop for today?
offer-new-game = That's all right. Shall we play something else?
hello-back = Hello to you too!
small-talk = I like playing with you!
    .v2 = Oh, really?
    .v3 = That's nice to hear.
carry-on = I'm here when you're ready.
    .v2 = No hurry.
    .v3 = I'll wait.
level-at-limit =
    { $level ->
        [best] I'm playing my very best already.
       *[easy] I'm taking it easy already. You can always ask for a “hint”.
    }
