game-what-am-i = What Am I
about-game-what-am-i = What Am I is a guessing game. We each pick a secret figure, and find the other's with yes or no questions.
what-am-i-seats = What Am I? is for one to four people and at most one computer, so seat at least one person.
what-am-i-rules =
    { $pairing ->
        [people] I pick a secret figure, and you find it. Ask one yes or no question at a time, or make a guess.
        [computer] You pick a secret figure, and I find it. I ask questions, and you answer yes or no.
        [pair] You each pick a secret figure, and take turns. Ask one yes or no question about the other's, or make one guess.
       *[both] We each pick a secret figure, and take turns. Ask one yes or no question about mine, or make one guess.
    }
    Each figure looks out of a window, and each answer closes the windows of those that don't fit. A wrong guess only closes one window.
    The first right guess wins the round.

subject-it = it
subject-mine = mine
subject-yours = yours
own-figure = { $name }
    .a =
        { $article ->
            [a] a { LOWER($name) }
            [an] an { LOWER($name) }
            [some] { LOWER($name) }
           *[none] { $name }
        }
    .the =
        { $article ->
            [a] the { LOWER($name) }
            [an] the { LOWER($name) }
            [some] the { LOWER($name) }
           *[none] { $name }
        }
    .about =
        { $described ->
            [0] I know nothing more about { own-figure.the }.
           *[other] { $name }: { $about }
        }
own-question = { $text }
letter-question = Does the name of { $it } start with the letter { $letter }?
    .verb = does
either-question = { CLAUSE($one) }, or { CLAUSE($other) }?
    .verb = either
both-question = { CLAUSE($one) }, and { CLAUSE($other) }?
    .verb = both
what-am-i-options =
    In this game, try: “Who is left?” “What have I asked?” “Tell me about { FORM($figure, "the") }”.
    “Play with animals”, “play with pets”, “play with faces”, “play with things at home”, “play with everything” or “the big game”.
    “Small board”, “only I guess” or “play easy”.

## Setting up. $pairing says who guesses: both, people, computer, or a pair of people with no computer.

which-kind-of-game = The usual game, a little one, or one with more people?
word-usual = the usual game
word-little = a little one
who-guesses = Who shall guess: you, me, or both of us?
word-guesser-people = me
word-guesser-computer = you
word-guesser-both = both of us
together-against-me = You can play each other, or team up. Will you team up against me?
who-is-youngest = The youngest starts. Who is that?

## Picking

what-am-i-welcome = Let's play What Am I! Here are the figures.
here-they-are = Here are all the figures.
figure-group = { FORM($figures, "a") }.
more-figures = There are more. To hear them, say “no”.
pick-one =
    { $pairing ->
        [people] I'm one of them!
        [pair] Each of you, pick one and keep it secret.
       *[both] Pick one, and keep it secret.
    }
pick-together = Agree on one together. Whisper, so I can't hear!
next-round = Here we go again!
    .first = New round, same figures! For others, say “play with animals”.
    .v2 = New round, same figures!
got-one =
    { $pairing ->
        [people] Ready to guess?
        [pair] Have you both got one?
       *[both] Have you got one?
    }
keep-it-secret =
    Shh, it's a secret! { $pairing ->
        [pair] Better pick another.
       *[both] I'll forget I heard that.
    }
off-we-go = Off we go!
i-have-mine = I've got mine too.
    .v2 = Good. Mine is a tricky one!
    .v3 = I have my secret too.
help-pick =
    { $pairing ->
        [people] Say “yes” to begin.
       *[both] Think of one figure, but don't say it. Then say “yes”.
    } To hear the figures, say “no”.
hint-pick = Any figure will do. Pick your favorite!

## The person asks

your-question =
        { $who ->
            [you] Your turn. What's your question?
           *[other] { $name }, what's your question?
        }
    .first =
        { $who ->
            [you] Your turn.
           *[other] { $name }, it's your turn.
        } Ask something like: “{ $example }” What's your question?
    .v2 =
        { $who ->
            [you] Now you. What do you want to know?
           *[other] { $name }, what do you want to know?
        }
    .v3 =
        { $who ->
            [you] Over to you. What will you ask?
           *[other] { $name }, what will you ask?
        }
    .short = { addressed } your question?
time-to-guess =
    { addressed } it's time to guess. { could-be } { $pairing ->
        [pair] Which one is it?
       *[both] What am I?
    }
turned-round = Let's ask that the other way round.
would-close-nothing = “{ $question }” That won't tell you anything new. Do you still want to ask it?
help-ask = Ask a yes or no question about the secret figure, or guess its name. For example: “{ $question }”
short-answer =
    { $answer ->
        [sometimes] Sometimes.
        [unsure] That was too hard to say.
       *[other] { FORM($question, "verb") ->
            [either] { $answer ->
                [yes] Yes, one of those!
               *[no] No, neither.
            }
            [both] { $answer ->
                [yes] Yes, both!
               *[no] No, not both.
            }
            [is] { $answer ->
                [yes] Yes, it is!
               *[no] No, it isn't.
            }
            [can] { $answer ->
                [yes] Yes, it can!
               *[no] No, it can't.
            }
            [you-can] { $answer ->
                [yes] Yes, you can!
               *[no] No, you can't.
            }
            [does] { $answer ->
                [yes] Yes, it does!
               *[no] No, it doesn't.
            }
           *[other] { $answer ->
                [yes] Yes, that's right!
               *[no] No, not at all.
            }
        }
    }
my-answer = { $question } { short-answer }
nothing-closes = That leaves the same ones.
many-close = { $closed } are out. That leaves { $count }.
no-figure-fits = How odd! No figure fits.
windows-close = So it's not { FORM($figures, "the") }. That leaves { $count }.
    .short = That leaves { $count }.
that-leaves =
    { $count ->
        [one] Only { FORM($figures, "the") } is left!
       *[other] That leaves { FORM($figures, "the") }.
    }
could-be =
    { $count ->
        [one] It can only be { FORM($figures, "the") }.
       *[other] It could be { FORM($figures, "the") }.
    }
open-count = { $count } figures are left.
confirm-guess = Is { FORM($figure, "the") } your guess?
    .v2 = Do you want to guess { FORM($figure, "the") }?
you-found-mine =
    { FORM($figure, "the") }? Yes, that's me! { $people ->
        [one] You win!
       *[other] You all win!
    }
not-mine = { FORM($figure, "the") }? No, that's not me. Good try!
    .v2 = { FORM($figure, "the") }? No, not this time.
guessed-already = You tried { FORM($figure, "the") } already, so have another go.
window-closed = It can't be { FORM($figure, "the") }. You asked: { $question } { short-answer } Have another go.
asked-already = You know that one already. { $question } { short-answer } Have another go.
cannot-tell = Good question, but I can't tell. It's still your turn.
    .v2 = Hmm, I don't know that one. You keep your turn.
    .v3 = That one is too hard for me. Have another go.
offer-near-question = I can't tell that. Shall I answer “{ CLAUSE($question) }” instead?
near-declined = All right, you keep your turn.
offer-question = You could ask: “{ $question }” Shall we ask that?
offer-guess = It might be { FORM($figure, "the") }. Do you want to guess that?

## Questions about the figures

figure-fact = About { FORM($figure, "the") }: { $question } { short-answer }
which-figures =
    { $question } Of those left, it's { $answer ->
        [yes] yes
       *[no] no
    } for { $count ->
        [0] none.
       *[other] { $count }: { FORM($figures, "the") }.
    }
which-figures-sometimes = For { FORM($figures, "the") }, it's sometimes.
still-in =
    { $state ->
        [open] It could still be { FORM($figure, "the") }.
       *[closed] It can't be { FORM($figure, "the") } any more.
    }

## The computer asks

my-question = My turn. { plain-question }
    .short = { plain-question }
    .v2 = Now me. { plain-question }
    .v3 = Let me think. { plain-question }
plain-question = { addressed } { CLAUSE($question) }?
my-guess = I have a guess! { rivals-guess }
    .short = { rivals-guess }
    .v2 = I think I know. { rivals-guess }
help-answer = Think of your secret figure, and say “yes”, “no” or “I don't know”. If you forgot it, say “I forgot mine”.
hint-answer = Just answer as well as you can. “I don't know” is fine too.
rivals-answer =
    { FORM($question, "verb") ->
        [is] { $answer ->
            [yes] Aha, it is!
           *[no] Oh, it isn't.
        }
        [can] { $answer ->
            [yes] Aha, it can!
           *[no] Oh, it can't.
        }
        [does] { $answer ->
            [yes] Aha, it does!
           *[no] Oh, it doesn't.
        }
       *[other] { $answer ->
            [yes] Aha, that's a yes!
           *[no] Oh, that's a no.
        }
    }
your-answer =
    { rivals-answer } { $count ->
        [0] { "" }
        [one] I have just one left.
       *[other] I have { $count } left.
    }
    .short = { rivals-answer }
you-dont-know = Hard to say? That's fine, I'll ask something else.
    .v2 = No problem. Let me try another.
if-you-forgot = If you forgot yours, say “I forgot mine”.
i-found-yours =
    It's { FORM($figure, "the") }! { $pairing ->
        [computer] I found it!
       *[both] I win this one. Well played!
    }
found-in =
    { $turns ->
        [one] At the very first try!
       *[other] That took { $turns } turns.
    }
not-yours =
    Not { FORM($figure, "the") }? { $count ->
        [0] Then I'm puzzled! No figure fits.
        [one] Then I have just one left.
       *[other] Then I have { $count } left.
    }

## Two people

rivals-guess = { addressed } is yours { FORM($figure, "the") }?
rival-found = It's { FORM($figure, "the") }! { $name } wins!
rival-missed =
    Not { FORM($figure, "the") }. { $count ->
        [0] { no-figure-fits }
       *[other] Good try!
    }
ask-another = That's a hard one. Try another.
use-own-question = I don't know that question, but you can get the answer and close the windows yourself. Shall we do that?
which-windows = { $name }, get your answer, then name the figures to close. Say “done” at the end. Which ones?
which-window-next = Any more?
help-windows = Say a name to close its window, or “open” and a name. “Who is left” reads your board, and “done” ends your turn.
windows-moved =
    { $verb ->
        [open] I've opened
       *[close] I've closed
    } { FORM($figures, "the") }.
window-already =
    The window for { FORM($figure, "the") } is { $verb ->
        [open] open
       *[close] closed
    } already.
last-window = One window has to stay open.

## When no figure fits

which-was-it = { addressed } which one is yours?
help-reveal = Say the name of your secret figure. If you forgot it, say “I forgot mine”.
not-on-board = { FORM($figure, "the") } isn't on this board.
offer-to-start-again = Shall we start again?
revealed = Ah, { FORM($figure, "the") }!
answer-differed =
    Here's our mix-up. The question was: “{ $question }” I heard { $heard ->
        [yes] yes, but for { FORM($figure, "the") } I'd say no.
       *[no] no, but for { FORM($figure, "the") } I'd say yes.
    } That's easily done.
guess-differed = That window was closed by mistake. Maybe I misheard.
more-differed = We saw something else differently too.
go-on-or-again = Shall we go on, or start again?
mended = On we go. I'll pretend that I never heard your secret.
forgot-is-fine = You forgot? That happens to me too.
nobody-loses = Nobody loses this one.
mine-was = Mine was { FORM($figure, "the") }.
secret-is-out = You know my secret now, so we can't go back in this round.

## Looking back

recap-question =
    { $who ->
        [me] I
        [you] You
       *[other] { $name }
    } asked: “{ $question }” { $answer ->
        [yes] The answer was yes.
        [no] The answer was no.
        [sometimes] The answer was: sometimes.
       *[unsure] That was too hard to say.
    }
recap-guess =
    { $who ->
        [me] I
        [you] You
       *[other] { $name }
    } guessed { FORM($figure, "the") }, and that was { $answer ->
        [yes] right.
       *[no] not it.
    }

nothing-asked = You haven't asked anything yet.

## Words that the player can say

about-figure = { FORM($figure, "about") }
word-go-on = go on
word-start-again = start again

## More about the figures

no-such-figure = That one isn't in this game.
    .v2 = We don't have that one here.
    .v3 = Sorry, that one isn't playing today.
how-many-left =
    { $count ->
        [one] Just one is left.
       *[other] { $count } are left.
    }
figures-out =
    { $count ->
        [0] Nobody is out yet.
        [one] Only { FORM($figures, "the") } is out.
       *[other] These are out: { FORM($figures, "the") }.
    }
rivals-board =
    { $who ->
        [me] Here's my board.
       *[other] Here's { $name }'s board.
    }
no-rivals-board = Only one of us is guessing, so there's just one board.
difference = “{ $question }” That's yes for { FORM($one, "the") }, and no for { FORM($other, "the") }.
no-difference = I know no question that tells { FORM($one, "the") } from { FORM($other, "the") }.
more-descriptions = Shall I go on with the others?
offer-other-figure = You can pick another if we start this round again. Shall we?
pick-again = Of course! Pick any one that you like.
offer-give-up = Shall I tell you my secret, and end this round?
meaning-unknown = I can't explain that word. If a question is too hard, say “I don't know”.
meaning-secret = A secret is something that only you know. Think of your figure, but don't say it.
meaning-figure = The figures are the people, animals and things in this game.
meaning-window = Each figure looks out of a window. When it can't be the secret, its window closes.
meaning-guess = To guess is to say which figure you think it is.
meaning-mammal = A mammal is an animal whose babies drink milk, like a cow or a dog.
meaning-reptile = A reptile is an animal with scaly skin, like a snake or a lizard.
meaning-insect = An insect is a tiny animal with six legs, like an ant.
meaning-vehicle = A vehicle is something that you ride in or on, like a car.
meaning-machine = A machine is a thing with moving parts that does a job.
meaning-propeller = A propeller is a set of blades that spin to make something fly or move.
meaning-scales = Scales are small hard plates on the skin, like on a fish.
meaning-alive = Something is alive if it grows, and needs food or water.
meaning-metal = Metal is hard, cold and shiny, like a spoon.
meaning-pretend = Something pretend is only in stories. You can't really meet it.
meaning-electricity = Electricity is the power that comes from a plug or a battery.

## People

# The answer has no pronoun: “it” is no word for a person, and “he” or “she” would give too much away.
about-person = { $question }
    .verb = other
subject-named = { $name }
person-fact =
    { $question } { $answer ->
        [yes] Yes, that's right!
        [no] No, not { $name }.
       *[sometimes] Maybe.
    }

## Large boards, whose long lists are not read out

large-board = This board has { $count } figures, too many to read out. Here are a few.
offer-names = Shall I name some of them?
offer-more-names = Shall I name some more?
how-many-out = { $count } figures are out.
how-many-fit =
    { $question } Of those left, it's { $answer ->
        [yes] yes
       *[no] no
    } for { $count }.
how-many-sometimes = For { $count }, it's sometimes.

## The big game, where questions are counted. A guess counts as one.

big-game = The big game! Use as few questions as you can.
question-number = Question { $count }.
questions-so-far =
    { $count ->
        [0] No questions yet this round.
        [one] One question this round.
       *[other] { $count } questions this round.
    }
questions-taken =
    { $count ->
        [one] At the very first try!
       *[other] That took { $count } questions, counting guesses.
    }
best-so-far = Your personal best is { $count }.
best-first = That's your first personal best.
best-beaten = A new personal best! The old one was { $count }.
best-equalled = That equals your personal best!
sharp-question = Sharp question!
    .v2 = That split them nicely.
    .v3 = Well asked!
    .short = { "" }
