game-color-it = Color It
about-game-color-it = In Color It, we roll dice to color a picture. Whoever finishes theirs first wins.
color-it-seats = Color It! has room for four players at most.
color-it-rules =
    Everyone colors their own picture, and each space has a number.
    { $variant ->
        [1] On your turn, roll the dice. Pick one of the two colors, and color a space with the number that you rolled.
       *[2] Each roll counts for everyone. Pick one of its two colors and one of its two numbers, and color that space.
    }
    A star is any color. The first full picture wins.
rule-touching = Spaces that touch need different colors.
rule-groups =
    { $sheet ->
        [rainbow] Each row gets one color of its own.
       *[other] Each flower gets one color of its own.
    }
head-start = Half of it is colored already.
color-it-options =
    In this game, ask: “What is left?” “Which numbers do I need?” “What can I color?” “Who is ahead?”
    Or say “roll for me”, “we have real dice” or “let me choose the space”.
    There's also “save my picture”, and “we have crayons”.
    With more people, say “someone wants to join” or “play as a team”.

color-red = red
color-yellow = yellow
color-green = green
color-blue = blue
color-purple = purple
color-white = white
color-star = star
any-color = any color
any-space = any white space

coloring-sheet = We are coloring { FORM($sheet, "the") }.

## Setting up

who-plays = Do you want to play with me, alone, or with more people?
word-with-you = with you
word-alone = alone
may-i-join = May I play too?
which-picture = Which picture: { FORM($sheets, "the") }?
word-tricky = a tricky one
who-painted-last = Let's see who starts. Who painted something last?
who-is-colorful = Let's see who starts. Who is wearing the most colorful clothes?

## Rolling

ready-to-roll =
    { $who ->
        [you] Your roll. Ready?
       *[other] { $name }, ready to roll?
    }
    .short = { addressed } roll?
    .first =
        { $who ->
            [you] Say “roll” to throw the dice. Ready?
           *[other] { $name }, say “roll” to throw the dice. Ready?
        }
    .v2 =
        { $who ->
            [you] Ready to roll?
           *[other] { $name }, your turn. Ready?
        }
    .v3 =
        { $who ->
            [you] Your turn. Roll?
           *[other] { $name }, will you roll?
        }
word-roll = roll
no-hurry = No hurry. Say “pause” if you'd like a break.
help-roll = Say “roll” to throw the dice. Or say “roll for me”, and I'll do it every time.
roll-first = It all depends on the dice.
dice-colors = { $colors }, and { FORM($numbers, "a") }
dice-star = a star, so any color, and { FORM($numbers, "a") }
dice-show = You have { $dice }.
rolled =
    { $who ->
        [you] { $dice }.
        [me] I roll { $dice }.
       *[other] { $name } rolls { $dice }.
    }
rolled-number =
    { $who ->
        [me] I roll
       *[other] { $name } rolls
    } { FORM($numbers, "a") }.
    .v2 =
        { $who ->
            [me] I get
           *[other] { $name } gets
        } { FORM($numbers, "a") }.
rolled-nothing =
    { $who ->
        [you] { FORM($numbers, "a") }, and you have none left.
        [me] I roll { FORM($numbers, "a") }, and have none left.
       *[other] { $name } rolls { FORM($numbers, "a") }, but has none left.
    }
    .v2 =
        { $who ->
            [you] { FORM($numbers, "a") }. Not this time!
            [me] { FORM($numbers, "a") } for me. No luck!
           *[other] { FORM($numbers, "a") } for { $name }. Not this time!
        }
    .v3 =
        { $who ->
            [you] { FORM($numbers, "a") }. You've done those!
            [me] I get { FORM($numbers, "a") }. Oh, bother!
           *[other] { $name } gets { FORM($numbers, "a") }. No luck!
        }
rolled-for-nobody = { rolled } Nothing fits.
passed =
    { $who ->
        [you] Nothing fits for you.
        [me] Nothing for me.
       *[other] Nothing for { $name }.
    }

## Real dice

what-did-you-roll =
    { $who ->
        [you] What did you roll?
       *[other] { $name }, what did you roll?
    }
    .first =
        { $who ->
            [you] Roll
           *[other] { $name }, roll
        } two color dice and { $variant ->
            [1] one number die,
           *[2] two number dice,
        } and tell me, like: “{ $example }”. What did you roll?
word-dice = { $first }, { $second }, { $numbers }
you-rolled = { $dice }.
    .first = { $dice }. If I ever get that wrong, say “no”, and the dice again.
nothing-fits = Nothing fits this time.
help-real-dice = Tell me the colors, then the numbers, like: “{ $example }”. Or say “roll”, and I'll use my dice.

## Choosing

which-color = { addressed } which color?
which-color-number = { addressed } which color and number?
dice-again =
    { addressed } you have { $dice }. { $expect ->
        [color] Which color?
       *[color-number] Which color and number?
    }
which-of-these-colors = { addressed } { $colors } will fit. Which color?
which-first-color = { addressed } pick a color to begin with, like { $colors }. Which color?
which-number = { addressed } { $color } can go on { FORM($numbers, "a") }. Which number?
which-space = { addressed } where shall { $color } go: { $places }?
place = { FORM($space, "the") }
place-in-group = { FORM($space, "the") } in { FORM($group, "the") }
word-space-color = { FORM($space, "the") } in { $color }
word-color-number = { $color } { $number }
help-color = Tell me what to color, like “{ $example }”. To hear all that fits, ask “what can I color”.

refuse-color-taken = Someone else began with { $color }, so you need another color.
refuse-color-not-rolled = The dice show { $rolled }, but no { $color }.
refuse-colored-already = { FORM($space, "the") } { FORM($space, "is") } { $color } already.
refuse-space-number = For { FORM($space, "the") } you need { FORM($number, "a") }, and you have { FORM($rolled, "a") }.
refuse-number = You have { FORM($rolled, "a") }, but no { $number }.
refuse-number-done = Every { $number } is colored already.
refuse-touching = { FORM($space, "the") } { FORM($space, "is") } next to the { $color } { $other }, so that needs another color.
refuse-group-color = { FORM($group, "the") } is { $color }, so it needs { $color }.
refuse-other-group = { FORM($group, "the") } is { $color } already, so the others need other colors.

## Coloring

whose-space =
    { $who ->
        [you] your
        [me] my
       *[other] { $name }'s
    } { $space }
space-is = { whose-space } { FORM($space, "is") } { $color }.
colored = { space-is } { FORM($space, "alive") }
    .short = { space-is }
    .v2 = { $color } for { whose-space }. { FORM($space, "alive") }
    .v3 = Now { whose-space } { FORM($space, "is") } { $color }. { FORM($space, "alive") }
halfway =
    { $who ->
        [you] You're
        [me] I'm
       *[other] { $name } is
    } halfway there!
    .short = { "" }
last-space =
    { $who ->
        [you] You only need
        [me] I only need
       *[other] { $name } only needs
    } { FORM($number, "a") } now, for { FORM($space, "the") }!
picture-finished =
    { $who ->
        [you] Your
        [me] My
       *[other] { $name }'s
    } picture is finished!
finished-first =
    { $who ->
        [you] You win! Hooray!
        [me] I win this time. Well played!
       *[other] { $name } wins! Hooray!
    }
finished-alone = You brought all the colors back in { $rolls } rolls. Hooray!
all-win = It's a tie, so everybody wins!
shared-win = { $names } share the win!
play-on-or-another =
    { $people ->
        [one] Shall we play on until yours is finished, or start another picture?
       *[other] Shall we play on until everyone is finished, or start another picture?
    }
word-play-on = play on
word-another-picture = another picture
playing-on = On we go!
another-picture = Shall we color another picture?

prefer-dice-auto = I'll roll for you. To change back, say “let me roll”.
prefer-dice-ask = I'll wait until you say “roll”.
prefer-dice-real = Real dice it is! To use mine again, say “your dice”.
prefer-spaces-choose = You choose the spaces from now on. To change back, say “you choose the space”.
prefer-spaces-auto = I'll choose the space when it makes no difference.
prefer-paper-on = Crayons it is! To stop, say “no more crayons”.
prefer-paper-off = I'll do the coloring. To change back, say “we have crayons”.

# Said only once.
offer-to-save = { "" }
    .first = To keep it, say “save my picture”.
    .short = { "" }

## On paper

paper-needs =
    { $people ->
        [one] You need
       *[other] You each need
    } a printed sheet with { FORM($sheet, "the") }.
    .first =
        { $people ->
            [one] You need
           *[other] You each need
        } crayons, and a printed sheet with { FORM($sheet, "the") }. If you have none, say “blank sheet”.
# On the rainbow and the flowers, a space is named after the little picture on it.
crayon-space =
    { $sheet ->
        [rainbow] the piece with { FORM($space, "the") }
        [flowers] the petal with { FORM($space, "the") }
       *[other] { FORM($space, "the") }
    }
crayon-dots =
    { $number } { $count ->
        [one] dot
       *[other] dots
    }
crayon = { addressed } take { $color }, and color { crayon-space }. Look for { crayon-dots }.
    .short = { addressed } { $color } for { FORM($space, "the") }, { crayon-dots }.
    .v2 = { addressed } { $color } goes on { crayon-space }. Look for { crayon-dots }.
    .v3 = { addressed } look for { crayon-dots }, and color { crayon-space } in { $color }.
say-done = Tell me when you're done.
    .short = Say “done”.
    .v2 = Say “done” when you're ready.
    .first = There's no hurry. Say “done” when you're ready.
word-skip = skip
crayon-no-hurry = I'll wait.
help-crayon = I'm waiting while you color. If you can't find the space, ask “where is it”. To play on without paper, say “no more crayons”.
crayon-praise = Well done!
    .v2 = Lovely!
    .v3 = There we go!
    .v4 = Good work!
crayon-done = { FORM($space, "alive") }
    .short = { crayon-praise }
copy-first = First, let's catch up on paper, or you can say “skip”.
copy =
    { $together ->
        [one] { addressed }
        [all] Everyone,
       *[some] { $names },
    } take { $color }, and color { $sheet ->
        [rainbow]
            { $count ->
                [one] the piece with
               *[other] the pieces with
            }
        [flowers]
            { $count ->
                [one] the petal with
               *[other] the petals with
            }
       *[other] { "" }
    } { FORM($spaces, "the") }.
look-for-dots = For { FORM($space, "the") }, look for { crayon-dots }.
caught-up = All caught up!

## Questions about the sheets

sheet-progress =
    { $who ->
        [you] You have
        [me] I have
       *[other] { $name } has
    } colored { $done ->
        [0] nothing yet.
       *[other] { $done } of { $all } spaces.
    }
spaces-in-color = In { $color }: { FORM($spaces, "the") }.
still-white =
    { $who ->
        [you] You have
        [me] I have
       *[other] { $name } has
    } { $count } left to color.
space-group = { FORM($spaces, "the") }.
needs =
    { $who ->
        [you] You need
        [me] I need
       *[other] { $name } needs
    } { $numbers }.
can-color = You can color { FORM($spaces, "the") } in { $colors }.
space-white = { whose-space } { FORM($space, "is") } still white, and waiting for { FORM($number, "a") }.
colored-space = the { $color } { $space }
touches =
    { $count ->
        [0] Nothing touches { FORM($space, "the") }.
       *[other] Next to { FORM($space, "the") }: { $others }.
    }
belongs-to = { FORM($space, "the") } { FORM($space, "is") } part of { FORM($group, "the") }.
dice-were = The dice were { $dice }.
no-dice-yet = Nobody has rolled yet.
ahead =
    { $who ->
        [you] You're
        [me] I'm
       *[other] { $name } is
    } ahead.
level = It's neck and neck.
to-go =
    { $who ->
        [you] you have
        [me] I have
       *[other] { $name } has
    } { $count } to go
standings = { $each }.

## Everyday talk

no-such-color = We don't have that color in this game.
    .v2 = That's a lovely color, but it's not on the dice.
    .v3 = Sorry, that color isn't in our box.
space-number = { FORM($space, "the") } { FORM($space, "is") } number { $number }.
spaces-with-number = With { FORM($number, "a") }: { FORM($spaces, "the") }.
no-spaces-with-number = No space has { FORM($number, "a") }.
offer-move = I would take { $move }. Shall we do that?
no-better-choice = They are equally good, so take the one that you like.
dice-so-far = So far I have { $dice }.
which-dice-missing =
    { $colors ->
        [0] { $numbers ->
            [one] And the number?
           *[other] And the two numbers?
        }
        [one] And the other color?
       *[other] And the two colors?
    }
too-many-dice = That's more dice than we need, so let's start again.
offer-other-crayon = Never mind! { $color } fits there too. Shall we take that?
any-crayon = Never mind! Take any crayon that you like, and we'll call it { $color }.
wrong-space-is-fine = That's all right, it's your picture! Leave it as it is, and color this one too.

## Joining, leaving and playing together

who-joins = Who is joining us? Tell me your name, or be { $names }.
joined = Welcome, { $name }! Here is a picture for you.
who-leaves = Who is leaving: { $names }?
confirm-leave = Shall we play on without { $name }?
regrouped-leave = Bye for now, { $name }! I'll keep your picture, in case you come back.
last-person = Then nobody would be left. To stop, say “goodbye”.
who-is-back = Who is back: { $names }?
nobody-is-away = Good! Your picture is still here.
regrouped-return = Welcome back, { $name }! Your picture is just as you left it.
confirm-skip =
    { $people ->
        [1] Do you want to miss this turn?
       *[other] Shall we skip { $name } this time?
    }
regrouped-skip =
    { $people ->
        [1] You sit this one out.
       *[other] { $name } sits this one out.
    }
skip-later = It isn't their turn yet. Tell me again when it is.
prefer-goal-race = Whoever finishes their picture first wins.
prefer-goal-team = You're a team! If any of you finishes before me, you all win.
prefer-goal-all = It's not a race. We play until every picture is finished.
team-wins = Your team wins! Hooray!
all-finished = All your pictures are finished, after { $rolls } rolls. Hooray!
usage-goal = Color It!: each for themselves, the people as a team against the computer, or until all pictures are finished.
dice-decide = All right. But the dice decide most of this game, so you'll hardly notice.
