answers:
  yes: |
    yes of course silly
    yeah that's right
    yep you bet
    yup sure thing
    uh-huh it is
    mm-hmm yes
    absolutely it is
    oh definitely
    that is correct
    exactly so
    certainly my friend
    yes indeed
    sure why not
    okey dokey
    alrighty then
    okay fine by me
    she's nodding
    he nodded his head
    that's a yes from her
    he says yes
    big thumbs up here
    no wait I mean yes
    um no actually yes
    sorry I meant yeah
    I think so
    I believe so yes
    pretty sure it is
    without a doubt
    a hundred percent
    totally dude
    for sure
    you betcha
    affirmative captain
    roger that
    aye aye
    that's true
    I agree with you
    spot on
    quite right
    heck yeah
    well duh obviously
    yes yes yes
    yessy yes
    yah I guess so
    I suppose so
    I'd say so
    no doubt about it
    right you are
    that's what I said yes
    the answer is yes
    we both say yeah
    mommy says yes too
    yes sir
    yes ma'am
    naturally it is
    by all means
    sounds about right
    precisely that
    confirmed thanks
    all right okay
    yeah because I said so
    I already told you yes
    most likely yes
    you heard me right
    that's the one yep
    yay yes
    I reckon so
    very much so
    ya huh
    she's grinning so that means yes
  no: |
    no of course not
    nope not at all
    nah I don't think so
    no way jose
    uh-uh no
    nuh-uh silly
    absolutely not
    definitely not
    certainly not
    that's not right
    that is incorrect
    wrong I'm afraid
    negative captain
    not a chance
    never ever
    no no no
    she's shaking her head
    he shook his head
    that's a no from him
    she says no
    thumbs down here
    yes wait I mean no
    yeah actually no
    sorry I meant nope
    afraid not
    not really no
    not quite
    not exactly
    I doubt it
    probably not
    I'd say not
    no sir
    no ma'am
    heck no
    not in a million years
    by no means
    that's false
    that isn't true
    I disagree
    the answer is no
    we both say nope
    daddy says no too
    I already told you no
    nopey nope
    naw it ain't
    no it isn't
    no it doesn't
    sadly not
    unfortunately no
    not even close
    not in the slightest
    far from it
    nothing of the sort
    no because that's silly
    I don't believe so
    pretty sure it's not
    that's not what I said
    oh goodness no
    hardly at all
    no siree
    big fat no
    ew no
    nay my friend
    I guess not
    not that I know of
    that would be a no
    out of the question
    hmm no sorry
    nah mate
    not one bit
  unsure: |
    I don't know
    I dunno
    no idea at all
    not sure really
    maybe maybe not
    perhaps who knows
    I can't tell
    hard to say
    beats me
    haven't got a clue
    I have no clue
    could be either
    it depends
    sort of kind of
    yes and no
    sometimes but not always
    she's shrugging
    he doesn't know
    she isn't sure
    we're not certain
    possibly I can't say
    your guess is as good as mine
    search me
    I haven't the foggiest
    I'm stumped on that
    fifty-fifty I'd say
    it might be
    um I'm not positive
    good question no idea
    I couldn't tell you
    how should I know
    me don't know
    I never learned that
    mommy doesn't know either
    it's unclear to me
    I'm on the fence
    could go either way
    kinda but not really
    a bit of both maybe
    difficult to tell from here
    I can't remember if it is
    who can say
    goodness knows
    don't ask me
    I wouldn't know
    I'm uncertain about that
    he just shrugged his shoulders
    neither of us knows
    I can't see well enough to tell
    hmm tough to answer
    somewhere in between
    not the faintest idea
    I wish I knew
    that's debatable
    maybe I guess I dunno
    I'm torn honestly
    it's a toss-up
    can't be sure
    no way of knowing
    I really don't know sorry
    only partly perhaps
    she has no idea
  yes@offer: |
    yes let's ask that
    go ahead and ask
    sure pick that
    do it please
    good idea
    sounds good to me
    go for it
    that works for me
    yes take that one
    okay ask it
    let's do that
    please do
    great plan
    that'll do nicely
    I like that question
    she likes that idea
    he wants that one yes
    fine go with it
    be my guest
    works for us
    yeah try that
    perfect use that
    I'll take it
    it's a deal
    why not give it a shot
    that's what I wanted
    might as well
    I'm happy with that
    ooh yes that one
    good thinking let's
    fire away
    lock it in
    yes {color} is good
    sure pick {color}
    I'm down with that
    suits me fine
    go on then
    I'll follow your suggestion
    yes we shall
  no@offer: |
    no don't ask that
    not that one
    no thanks something else
    bad idea
    I'd rather not
    let's not do that
    don't pick that
    I don't like that question
    ask something different
    no I'll choose myself
    she doesn't want that one
    he wants a different question
    I have a better idea
    nah skip that
    I'll pass on that
    no I wanna do my own
    please don't
    leave that one
    that's no good
    anything but that
    no another one
    not that question
    suggest something else
    I'm not keen on it
    that won't work
    no let me pick
    yuck not that
    no not {color}
    don't take {color}
    we had that already no
    thanks but no thanks
    I had something else in mind
    that's a silly question no
    I'd prefer a different one
    forget that idea
    no don't do it
    doesn't suit me
    no deal
    I decline the offer
  yes@again: |
    yes again again
    one more time
    let's play again
    another round please
    yeah one more
    I want a rematch
    again please that was fun
    she wants another go
    he's up for another
    best of three
    do it again
    more more more
    sure we have time for one more
    same again please
    okay but last one
    bring it on
    I'm gonna win this time
    yes I want revenge
    let's go again
    round two
    count me in
    I'm game
    I could play all day
    yes play some more
    we'd love another
    mommy says one more is okay
    run it back
    encore encore
    go on just a quick one
    yes I'm not tired yet
    can't stop now
    deal me in
    I'll beat you next round
    once more for luck
    again and again forever
    yay another game
    of course I wanna play more
    keep them coming
    definitely one more before bed
  no@again: |
    no that's enough
    not again
    no more thanks
    maybe later
    maybe tomorrow
    not right now
    I've had enough for now
    no we're all done
    once was plenty
    another time perhaps
    she doesn't want another
    he's had his fill
    no I don't wanna play again
    no more rounds
    I'll quit while I'm ahead
    let's leave it there
    not today thanks
    that was the last one
    no it's dinner time
    we'll stop here
    I'm good thanks
    no rematch
    some other day
    I'll take a rain check
    nah I'm finished
    mommy says no more
    no time for another
    that'll do for today
    no I wanna go outside
    one game is enough
    we're played out
    I'll sit this one out
    no thank you it was fun though
    not another one
    nope all done playing
    save it for next time
    no we need to get going
    I think we'll skip the next round
    not tonight
  any: |
    you choose
    you pick for me
    I don't mind
    I don't care which
    whichever you like
    either one is fine
    any of them
    surprise me
    up to you
    your call
    whatever you want
    doesn't matter
    it's all the same to me
    no preference
    dealer's choice
    pick at random
    just pick something
    you decide
    anything is okay
    she doesn't mind which
    he says you choose
    I can't decide you do it
    eeny meeny miny moe
    flip a coin
    I'm easy
    not fussed
    I'm not bothered
    makes no difference
    I'll leave it to you
    choose for us please
    whatever you think is best
    any old one
    {color} or {color} I don't mind
    either {color} or {color}
    {color} or {color} you pick
    {color} or {color} whichever
    maybe {color} or {color} doesn't matter
    I like {color} and {color} so you decide
    {color} or {color} both are fine
    one or the other
    I like them all
    take your pick
    you do the choosing
    computer picks
    whatever works
    anything goes
    I trust your judgment
    go with your favorite
    I'm not picky
    six of one half a dozen of the other
    we're happy with anything
    either way is good
    luck of the draw
    a random one please
    you can have the choice
    any will do
    whichever is quickest
    couldn't care less
    meh whatever
    you be the boss
    decide on my behalf
    as you wish
  first: |
    the first one
    first please
    I'll take the first
    the one you said first
    the former
    option one
    the first thing you said
    she wants the first
    number one on your list
    the one at the beginning
    first choice
    go with the first option
    not the second the first
    the top one
    the very first
    what you started with
    um that first one I think
    option A
    the earlier one
  second: |
    the second one
    second please
    I'll take the second
    the one you said second
    option two
    the second thing you said
    he wants the second
    number two on your list
    second choice
    go with the second option
    not the first the second
    the one after the first
    the middle one
    option B
    um that second one I think
    second sounds good
    gimme the second
    let's try your second idea
    the one in the middle
  third: |
    the third one
    third please
    I'll take the third
    option three
    the third thing you said
    she wants the third
    number three on your list
    third choice
    not the second the third
    option C
    go with your third idea
    the one you said third
  last: |
    the last one
    last please
    the final one
    the one at the end
    the latter
    the last thing you said
    he wants the last
    I'll take the final option
    not the first the last
    the very last choice
    the bottom one
    what you mentioned last
  biggest: |
    the biggest one
    the higher number
    the bigger number please
    take the highest
    the larger of the two
    the one with the most
    largest please
    she wants the big number
    the most dots
    whichever is greater
    the maximum
    go high
  smallest: |
    the smallest one
    the lower number
    the smaller number please
    take the lowest
    the lesser of the two
    the one with the least
    littlest please
    he wants the little number
    the fewest dots
    the teeny tiny number
    the minimum
    go low
commands:
  help: |
    help me please
    I need help
    what can I say
    what do I do now
    I'm lost
    I'm confused
    what are my options
    how do I use this
    what am I supposed to say
    which commands are there
    can you help us
    she doesn't know what to do
    he needs some help here
    I don't get what you want
    what should I be doing
    list the voice commands
    how do I talk to you
    what words do you understand
    I need assistance
    give me a hand
    what happens next
    what are you waiting for from me
    help help I can't do it
    walk me through this step
    we're a bit stuck what now
    how do I answer
    what can you do
    show me the options
    guide me please
    I don't know what to do
    what do you need me to say
    is there a help menu
    how does this thing work
    can I get some support
    where do we go from here
    what are the choices here
    now what
    I'm all muddled up
    what can I ask you for
  repeat: |
    say that again
    what did you say
    pardon me
    come again
    repeat that please
    I didn't hear you
    I didn't catch that
    sorry what
    huh what was that
    one more time I missed it
    could you repeat the question
    what was the question
    she didn't hear it
    he wasn't listening say it again
    run that by me again
    I beg your pardon
    tell me again
    you said what
    repeat the last bit
    I missed the end
    the dog barked what was it
    ask me that again
    can you say it once more
    what'd you just ask
    read that back
    go over that again
    I zoned out sorry
    didn't quite get that
    excuse me what
    say again please
    replay that sentence
    I forgot what you asked
    would you mind repeating
    we were talking and missed it
    wait what
    what were those choices again
    let me hear it again
    can you re-say it
    that went right past me
  stop: |
    stop talking
    be quiet
    shush now
    hush please
    shut up
    quiet please
    shh shh
    stop stop stop
    zip it
    silence please
    that's enough talking
    okay okay I got it stop
    cut it out
    stop speaking now
    no more talking
    put a sock in it
    pipe down
    mute yourself
    hold your tongue
    let me talk
    stop I heard you
    skip this part
    enough already
    knock it off
    give it a rest
    quit yapping
    she wants you to be quiet
    he says stop talking
    close your mouth
    button it
    can you just stop
    stop reading
    you can stop there
    cut the speech
    don't say anything
    hush up computer
    shut it
    skip skip I know this
    stop the voice
  pause: |
    pause the game
    hold on a second
    wait a minute
    hang on
    I need a break
    I have to go potty
    I need to pee
    I gotta go poo
    bathroom break
    she needs the toilet
    he has to go wee wee
    I need the loo
    we're getting a snack
    I want a drink first
    let me get some water
    my phone is ringing hold on
    I have to take this call
    someone's at the door wait
    be right back
    give us five minutes
    time out
    just a moment please
    one sec
    bear with me
    put it on hold
    let's take a breather
    wait for me
    don't go on without me
    we'll be back after lunch
    freeze the game
    I have to change a diaper
    hold that thought
    stay there I'm coming back
    I gotta get my teddy wait
    let me blow my nose first
    the baby's crying give me a minute
    need to check the oven hang tight
    can we pause for a bit
    stand by
    hold your horses
    back in a jiffy
    take five
    we spilled something hold on
    I need to wash my hands
    let me grab my coffee
    snack time then we'll continue
    wait till daddy comes back
    save our place for a moment
    short intermission please
    I need to stretch my legs
    sit tight
    gimme a minute to think
    we have to step away briefly
    pause pause I'm thirsty
    wait I'm hungry I need a cracker
    he ran off for a second
    stop for a little while
    suspend the game
    let me find my glasses
    not so fast I need the restroom
    can you wait while I eat
    hold up
  continue: |
    let's continue
    carry on
    keep going
    I'm back
    we're back now
    resume the game
    unpause please
    go on with it
    ready to play again after the break
    okay where were we
    pick up where we left off
    break's over
    I'm done with the potty
    she's back from the toilet
    he's here again let's go on
    back to the game
    let's get on with it
    you can go on now
    proceed please
    keep playing
    all set again
    I finished my snack let's play
    sorry about that go on
    off the phone now
    wake up we're here
    thanks for waiting
    onward we go
    move along
    next please
    let's get back to it
    here I am again
    you can talk again
    start where we stopped
    press on
    shall we go on
    no more waiting
    everyone's returned
    I came back did you miss me
    play on
  undo: |
    undo that
    take that back
    go back one step
    oops I made a mistake
    I didn't mean that
    that was an accident
    wait I said it wrong
    can I change my answer
    I changed my mind
    scratch that
    cancel that last move
    rewind a bit
    back up
    reverse that
    you misheard me
    you got me wrong take it back
    she didn't mean to say that
    he answered wrong can we fix it
    let me redo my turn
    I want a do-over
    whoopsie wrong one
    put it back how it was
    erase that
    delete my last answer
    strike that
    forget what I just said
    I messed up
    I goofed
    my bad go back
    can I have that move back
    revert the last thing
    that wasn't meant for you undo it
    I gave the wrong answer before
    let me correct that
    previous question please
    uh-oh I did it wrong
    no no go back
    I take it back
    I misspoke
    ignore my last answer
    that doesn't count
    his brother shouted that take it off
    roll back the last step
    I tapped it by accident
    can we go backwards
    unpick that
    I told you the wrong thing
    return to the step before
    I did a boo-boo fix it
    mulligan please
    retract that
    you misunderstood go back
    make it un-happen
    I wanna pick over
  goodbye: |
    bye bye
    goodbye computer
    see you later
    see you tomorrow
    good night
    night night game
    I have to go now
    we're leaving now
    quit the game
    exit please
    turn it off
    shut down
    close the app
    I'm done playing
    we're finished for today
    I don't want to play anymore
    that's all for today
    let's call it a day
    time for bed so bye
    she's done playing now
    he wants to quit
    catch you later
    so long
    farewell my friend
    toodle-oo
    cheerio then
    ta-ta for now
    gotta run
    I'm outta here
    signing off
    thanks for playing bye
    until next time
    end the game
    switch yourself off
    go to sleep now computer
    later alligator
    peace out
    we have to go to school bye
    let's pack it up
    let's wrap it up
    I'm going home now
    take care
    have a nice day bye
    talk to you soon
    log me out
    stop the game for good
    game over we're going
    no more playing today
    bath time we have to end
    I'm off
    see ya
    nice playing with you goodbye
    power off
    adios amigo
  new-game: |
    new game please
    start over
    let's start again
    restart the game
    from the beginning
    I want a different game
    can we play something else
    switch games
    back to the menu
    reset everything
    begin a fresh one
    let's do the other game
    change the game
    she wants to start over
    he wants another game instead
    scrap this and restart
    start from scratch
    clean slate please
    wipe the board and begin again
    main menu
    take it from the top
    I wanna do a new one
    not this game the other one
    abandon this round and start anew
    can we swap to another game
    set up a new match
    fresh start
    do it all over
    back to square one
    let me choose a game again
    throw this one away and start new
    go to the home screen
    begin again
    reboot the round
    show me the game list again
    let's try a whole new round
    clear it all
    this one's messed up start fresh
    back to the very start
  whose-turn: |
    whose turn is it
    is it my turn
    is it me now
    who's next
    who goes now
    am I up
    is it your go
    whose go is it
    who's up
    do I go now
    is it her turn yet
    is he next
    when is it my turn
    are you waiting for me
    me or you now
    who plays next
    I lost track of turns
    who goes first
    whose move
    is it my move
    are we up or you
    can I go yet
    is it mommy's turn
    did I have my turn
    who's playing right now
    she asks if it's her go
    he wants to know who's next
    is it still your turn
    my turn or yours
    who comes after me
    when do I get to go
    which player is up
    who's supposed to go
    remind me whose turn
    are you going or am I
    is the ball in my court
    did you skip my turn
    is it {name}'s turn
    who has the turn
  what-happened: |
    what did you just do
    what happened
    what just happened there
    what was your move
    what did you do on your turn
    I missed your turn
    tell me your last move
    what did you play
    catch me up
    what did I miss
    recap the last turn
    what's going on
    what changed
    did you do something
    did you already go
    what was that sound for
    why did it beep
    she wants to know what you did
    he missed what happened
    what did the computer do
    fill me in
    bring me up to speed
    what went on while I was away
    what was the last thing that happened
    how did your turn go
    what'd you do
    hey what did you do that for
    explain what you just did
    did anything happen
    which move did you make
    what took place just now
    describe the last move
    I wasn't looking what did you do
    what did you pick just now
    sum up that turn
    what was that ding
    what have you been up to this turn
    what did my move do
    did that go through
  hint: |
    give me a hint
    I need a clue
    can I have a tip
    hint please
    what should I ask
    any suggestions
    what would you do
    suggest a question
    give us a little clue
    she needs a hint
    he'd like a clue
    help me think of a question
    I can't think of anything to ask
    point me in the right direction
    give me a nudge
    what's a good move
    any advice
    what do you recommend
    throw me a bone
    just a tiny hint
    tell me a good question
    I'm out of ideas
    got any pointers
    what's the smart thing to ask
    clue me in
    another clue please
    can you give me an idea
    whisper me a clue
    am I getting warm
    steer me a little
    don't tell me just hint
    I could use a suggestion
    what should I try next
    help me guess
    what's the best strategy here
    drop a hint
    gimme a cluey
    can I use a lifeline
    narrow it down for me
  score: |
    what's the score
    how many points do I have
    how many games have I won
    tell me the score
    score please
    how many wins do you have
    what's the tally
    who has won more games
    what are the standings
    read the scoreboard
    how many did I win
    how many times did you beat me
    she wants to know her points
    he asks how many he's won
    are we tied on wins
    what's my record
    give me the totals
    keep me posted on the score
    how many rounds have we played
    what's it at now points-wise
    do I have more points than you
    how many points you got
    score check
    what's the overall result
    count up my wins
    how many have I lost
    where do we stand on points
    what's the running total
    did I get a point
    is the score even
    who won the most today
    current score
    wins and losses please
    what's my high score
    how are we doing on games
    add up the points
    are you keeping score
    what's the leaderboard
    how many victories for me
  rules: |
    what are the rules
    how do you play
    explain the rules
    tell me how to play
    how does this game work
    read the instructions
    how do I win
    what's the goal
    what's the point of this game
    I forgot the rules
    teach me the game
    we've never played this before
    she doesn't know how to play
    explain it to him please
    go over the rules again
    what's the object of the game
    remind me how it goes
    am I allowed to do that
    is that against the rules
    what's allowed
    how does a turn work
    when does the game end
    how does somebody win
    give me the rundown
    quick tutorial please
    what are we trying to do
    directions please
    I don't understand this game
    what's the aim
    run through the basics
    how's it played
    show me the ropes
    what happens if I guess wrong
    is there a rule for that
    rule book please
    grandma needs the rules explained
    how do we take turns
    can you teach us how
    what do you have to do to win
  slower: |
    slow down
    talk slower
    speak more slowly please
    you're too fast
    not so fast
    you talk too quick
    I can't keep up
    take it slow
    slower please
    go a bit slower
    she can't follow that fast
    he needs you to slow down
    reduce the speed
    lower the speech rate
    you're rushing
    don't rush your words
    take your time speaking
    ease up on the pace
    whoa too speedy
    say it slowly
    talk like a snail
    nice and slow
    you're gabbling
    it's all going by too quickly
    turn the speed down
    half speed please
    a gentler pace
    slow your voice
    why do you talk so fast
    you're going a mile a minute
    less fast
    leave gaps between words
    way too rapid
    drop the tempo
    slowly slowly
    could you pace yourself
    even slower than that
    your words are too zoomy
    decrease your talking speed
  faster: |
    speed up
    talk faster
    speak more quickly please
    you're too slow
    hurry up
    faster please
    go a bit quicker
    pick up the pace
    increase the speed
    raise the speech rate
    double speed
    you talk so slowly
    chop chop
    step on it
    get a move on
    she wants you to go faster
    he says you're slow
    quicker quicker
    don't drag it out so slowly
    turn the speed up
    talk like a race car
    make it snappy
    I can handle much faster
    you sound sluggish
    why do you talk so slow
    up the tempo
    less slow
    even faster than that
    full speed ahead
    come on slowpoke
    accelerate your voice
    say it quick
    a brisker pace please
    you're slow as a snail
    maximum speech speed
    stop dawdling computer
    super duper fast
    bump the rate up
    zoom zoom talk quick
  louder: |
    louder please
    speak up
    turn it up
    volume up
    I can't hear you
    you're too quiet
    talk louder
    raise your voice
    increase the volume
    a bit more volume
    I can barely hear
    she can't hear you well
    he wants it louder
    crank it up
    use your big voice
    stop whispering
    don't mumble so softly
    you're very faint
    it's too soft
    make the sound bigger
    full volume
    pump it up
    grandpa is hard of hearing speak up
    it's noisy here be louder
    shout it
    more sound please
    boost the audio
    even louder than that
    turn the sound higher
    why are you so quiet
    the volume is too low
    say it loud
    up a notch
    not loud enough
    I'm straining to hear
    can you yell
    project a little more
    blast it
    you're hard to hear
  quieter: |
    quieter please
    turn it down
    volume down
    you're too loud
    not so loud
    talk softer
    lower your voice
    decrease the volume
    a bit less volume
    that hurts my ears
    stop shouting
    don't yell at me
    use your inside voice
    whisper please
    the baby is sleeping keep it down
    she says it's too loud
    he's covering his ears turn down
    speak softly
    make the sound smaller
    too noisy
    tone it down
    down a notch
    reduce the sound
    even quieter than that
    why are you so loud
    the volume is too high
    you're blaring
    that's deafening
    you'll wake everyone up
    gentle voice please
    less loud
    talk quiet like a mouse
    bring the audio down
    more quietly
    ow my ears
    no need to scream
    half volume
    soften it a little
    keep your voice low
  say-less: |
    say less
    you talk too much
    keep it short
    shorter please
    be brief
    less talking more playing
    get to the point
    cut to the chase
    just the essentials
    skip the explanations
    no need to explain everything
    fewer words
    too wordy
    stop rambling
    less chatter
    cut the small talk
    spare me the details
    just the facts
    be more concise
    brief mode
    lower the verbosity
    short answers only
    don't tell me all that every time
    I know the drill skip the instructions
    you're such a chatterbox
    too much blah blah
    she loses interest when you go on so long
    he doesn't need the long version
    trim it down
    drop the commentary
    leave out the extras
    no more jokes just play
    don't be so chatty
    you go on and on
    bare minimum please
    too much information
    quit repeating the options
    keep it terse
    short and sweet
    you're long-winded
    less detail
    don't describe everything
    only tell me what matters
    your sentences are too long
    expert mode no prompts
    cut the fluff
    talk less please
    not so many words
    lose the chit-chat
    give me the condensed version
    I don't need reminders each turn
    you say too many things
    skip the padding
    stop over-explaining
  say-more: |
    say more
    tell me more each time
    more detail please
    explain more
    be more talkative
    give me the long version
    describe everything as we go
    I need fuller explanations
    you're too brief
    don't be so short
    use more words
    verbose mode
    raise the verbosity
    talk more please
    I like it when you chat
    bring back the commentary
    she needs more explaining
    he likes the longer talk
    elaborate a bit
    spell things out for me
    don't skip the details
    keep me fully informed
    I can't see so tell me everything
    longer answers please
    read the options every time
    be chatty again
    more description
    that's not enough information
    go into depth
    narrate what's happening
    give full instructions each turn
    you don't say enough
    expand on things
    talk me through every step
    don't leave anything out
    more context would help
    be more thorough
    turn the prompts back on
    say lots of things
  harder: |
    make it harder
    this is too easy
    harder please
    I want a challenge
    raise the difficulty
    level up
    hard mode
    don't let me win
    play for real
    stop going easy on me
    try your best
    be smarter
    she needs more of a challenge
    he finds it too simple
    that's baby stuff
    easy peasy make it tough
    give me a tougher one
    more difficult please
    expert level
    bring your A game
    no mercy
    gloves off
    I always win play better
    step up your game
    a stronger opponent please
    crank up the difficulty
    I'm a big kid I can do hard
    piece of cake give me more
    make it trickier
    don't hold back
    you're too easy to beat
    next level please
    play like a pro
    not challenging enough
    advanced setting
    are you losing on purpose try harder
    super duper hard
    put up a fight
    toughen up
  easier: |
    make it easier
    this is too hard
    easier please
    go easy on me
    lower the difficulty
    easy mode
    let me win
    let her win sometimes
    he's only four make it simple
    it's too difficult
    you always win it's not fair
    you're too good
    don't be so smart
    beginner level
    simpler please
    give me a chance
    I keep losing
    she's struggling with this level
    he's getting frustrated ease off
    take it down a level
    too tricky for me
    be gentle with us
    play worse
    cut me some slack
    have mercy
    I can never beat you
    not so tough
    dumb it down
    this is over her head
    make some mistakes
    I want to win too
    kiddie level please
    less challenging
    it's impossible to win
    give the little one a head start
    a weaker opponent please
    I can't do it it's so hard
    simplify it
    go down to the easiest
  bored: |
    I'm bored
    this is boring
    so boring
    this isn't fun
    I don't like this game
    what a snooze
    this is dull
    she's getting bored
    he's losing interest
    this is taking forever
    are we done yet
    how much longer
    same thing over and over
    this is lame
    this game stinks
    I'm sick of this
    I'm fed up
    boring boring boring
    not fun anymore
    it's getting old
    this is tedious
    bored out of my mind
    like watching paint dry
    can we do something fun
    I'm over it
    this is dumb
    ugh this drags
    it's so repetitive
    the kids are restless
    she's not into it
    he's fidgeting and wandering off
    I'm tired of this game
    make it more exciting
    nothing fun happens
    bored to tears
    this sucks
    not my cup of tea
    when will it be over
    spice it up a bit
  tired: |
    I'm tired
    I'm sleepy
    so so sleepy
    I need a nap
    I'm exhausted
    she's getting tired
    he's yawning
    my eyes are closing
    I'm worn out
    I'm pooped
    I'm beat
    I'm knackered
    I want to lie down
    I can't stay awake
    she's rubbing her eyes
    he's falling asleep
    running out of steam
    no energy left
    I'm wiped out
    feeling drowsy
    my brain is tired
    it's been a long day
    I wanna go night-night
    me tired
    yawn I'm dozy
    I need to rest
    we're all tuckered out
    she's nodding off
    he missed his nap and he's fading
    I'm shattered
    too tired to think
    I want my blankie and my bed
    I'm half asleep
    my head feels heavy
    I'm drained
    getting a bit weary
    ready for bed here
    I can hardly keep my eyes open
    she's overtired
  give-up: |
    I give up
    tell me the answer
    just tell me
    what was it
    I surrender
    you win I give in
    reveal your secret
    show me the answer
    I'll never get it tell me
    who was it then
    she gives up
    he wants to know the answer
    I can't guess it
    put me out of my misery
    spill the beans
    I throw in the towel
    I concede
    I forfeit
    I resign
    white flag
    what's the solution
    okay what did you have
    tell me your secret
    just say who you are
    no more guessing tell us
    you got me what is it
    I admit defeat
    show your card
    let the cat out of the bag
    out with it
    we're beaten what was yours
    I quit guessing
    give away the answer
    which one did you have all along
    pretty please tell me what it is
    I can't figure it out just say it
    skip to the answer
    uncover it
    I fold
  own-name: |
    my name is {called}
    I'm {called}
    call me {called}
    I am {called}
    my name's {called}
    you can call me {called}
    hi I'm {called}
    this is {called} speaking
    her name is {called}
    his name is {called}
    she's called {called}
    he's called {called}
    I'm called {called}
    the name's {called}
    I go by {called}
    everyone calls me {called}
    please call her {called}
    call him {called}
    my real name is {called}
    actually I'm {called}
    I'm {called} and I'm four
    it's me {called}
    {called} is my name
    {called} here
    I'm not {name} I'm {called}
    don't call me {name} call me {called}
    change my name to {called}
    my daughter's name is {called}
    this is my son {called}
    you're playing with {called}
    say my name it's {called}
    use the name {called}
    address me as {called}
    my friends call me {called}
    I'm named {called}
    hello my name is {called} what's yours
    me {called}
    she wants to be called {called}
    put me down as {called}
  small-talk: |
    I love you
    are you a robot
    I have a wobbly tooth
    you're funny
    thank you
    thanks a lot
    what's your name
    how old are you
    where do you live
    are you real
    do you have a mommy
    you're my best friend
    how are you today
    hello there
    good morning computer
    hi hi
    do you like ice cream
    what's your favorite food
    can you see me
    are you inside the tablet
    do you sleep
    are you a boy or a girl
    I like your voice
    you sound silly
    you're so smart
    you're a cheater
    you're a poopy head
    ha ha that's hilarious
    this is fun
    I love this game
    I'm good at this
    I'm gonna beat you
    good game
    nice move
    lucky you
    guess what it's my birthday
    I'm four and a half
    I got new shoes
    I have a baby brother
    I went to the zoo today
    look at my dress
    I have a band-aid on my knee
    do you have any pets
    do you know Santa
    can you sing
    know any jokes
    knock knock
    who made you
    are you an AI
    do you have feelings
    are you happy
    do you get lonely
    will you come to my party
    I missed you
    sorry I was mean
    you're welcome
    bless you
    that's very kind of you
    cheers mate
    she thinks you're great
    he's laughing at you
    nice to meet you
    wow cool
    yippee hooray
    oh man so close
    I can hop on one foot
    my teddy is watching us
    do you eat batteries
    what's the weather like where you are
    you make me giggle
    I'm wearing pajamas
    did you know I can whistle
    you're good company
    have you got a tummy
    high five
    big hug for you
    much appreciated
other:
  other: |
    no you can't have a cookie
    yes Tom leave it there
    stop kicking your sister
    hurry up and get dressed
    help me with the dishes
    no jumping on the couch
    yes dear I paid the bill
    no shoes in the house
    yeah I'll call you back Linda
    no we're out of milk
    yes you have to wear a coat
    no honey that's hot
    okay I'll pick him up at five
    sure you can borrow the car
    nope the mail hasn't come
    yes grandma is coming on Sunday
    no Max get down
    yeah the meeting ran late
    no more candy before dinner
    yes you may have a banana
    no biting
    yes I locked the back door
    maybe we'll go to the park on Saturday
    I don't know where your socks are
    not sure if the store is open
    stop picking your nose
    stop pulling the cat's tail
    stop splashing in the tub
    the bus stop is around the corner
    it won't stop raining
    wait until your father gets home
    wait for the green man before crossing
    hold on to the railing
    hang on to my hand
    hang up your jacket
    pause the movie Ben
    continue straight for two miles
    keep going with your homework
    carry on to the next exit
    go back to bed Lily
    undo your shoelaces first
    take that back to the kitchen
    put it back in the fridge
    say goodbye to auntie
    wave bye bye to the truck
    okay love you mom talk Thursday
    kiss daddy good night
    there's a new game on his console
    start the dishwasher please
    restart the router Dave
    it's your turn to take out the trash
    whose turn is it to walk the dog
    whose socks are these
    what happened to your knee
    what did you do at school today
    what happened to the remote
    she dropped a hint about her birthday
    the police have no clue who did it
    did the Lakers score
    the final score was three nil at Wembley
    house rules no phones at the table
    slow down you'll choke
    chew your food slower
    drive slower there's a camera
    run faster Jake
    the train is faster than driving
    turn the TV down Sam
    turn up the heating
    turn the radio up I love this song
    kids be quiet I'm on the phone
    shush the baby is napping Emma
    the neighbors are so loud
    you should eat less sugar
    do you want more peas
    tell me more about your trip Karen
    push harder it's jammed
    it's easier to take the subway
    my boss looked bored in the meeting
    the baby was tired after swimming
    I'm giving up coffee for Lent
    never give up on your dreams
    answer the phone somebody
    repeat prescription is at the pharmacy
    don't make me repeat myself young man
    don't you ever do that again
    help your brother with his zipper
    can somebody help carry the groceries
    first wash your hands
    the second drawer on the left
    she's in third grade
    last night was freezing
    who ate the last muffin
    that's the biggest pumpkin I ever saw
    the smallest screwdriver is missing
    any news from the doctor
    whatever you do don't wake him
    choose a book for bedtime
    pick up your toys
    turn off the bathroom light
    quit teasing him
    that's enough ketchup
    sorry wrong number
    right I'll put the kettle on
    of course the printer is jammed
    absolutely I'll send the invoice
    no thanks we don't need insurance
    yes hello I'm calling about my order
    take a break from your screen Josh
    say yes sweetie
    well done
    which one do you want honey
    what do you think
    tell it your answer darling
    go on say it nice and loud
    you have to say yes or no pumpkin
    good job buddy
    clever girl
    that's my boy
    talk to the computer sweetheart
    don't be shy
    it's asking you a question love
    listen to the lady
    use your words
    do you want mommy to help you
    think hard munchkin
    you can do it champ
    I'm so proud of you
    say no if it isn't
    tell it to repeat if you missed it baby
    did you hear what it said Mia
    it's your turn sweetpea
    let your sister have a go
    look at the screen Oliver
    are you sure honey
    do you need the potty sweetie
    are you getting sleepy little one
    do you want to play again or have a bath
    say thank you to the game
    what do we say
    speak into the microphone poppet
    don't touch the tablet with sticky fingers
    take your time angel
    you tell it not me
    great listening kiddo
    have a think Noah
    sit on my lap
    scoot over a bit
    sit up properly
    get your feet off the table
    share with your cousin
    say sorry to him
    I'm counting to three
    go to your room
    we don't throw things
    hands to yourself
    who made this mess
    leave her alone
    don't put that in your mouth
    get down from there this minute
    brush your teeth
    put your pajamas on
    where's your other mitten
    tie your sneakers
    your shirt is inside out
    let me comb your hair
    wipe your chin
    did you flush
    pack your backpack
    we're late for daycare
    buckle your seatbelt
    dinner's ready
    what's for supper
    pass the salt
    eat your broccoli
    finish your sandwich
    the pasta is boiling over
    preheat the oven to four hundred
    shall we order pizza
    this soup needs pepper
    who wants pancakes
    mom can I have juice
    I don't like the crusts mommy
    is there any yogurt left
    careful the tea is scalding
    add eggs to the shopping list
    something smells burnt
    two sugars in mine
    the leftovers are in the freezer
    fold the towels
    the laundry is still damp
    empty the recycling
    vacuum under the sofa
    the sink is leaking
    did you water the plants
    the lawn needs mowing
    change the light bulb in the hall
    the plumber comes on Tuesday
    have you seen my keys
    where did I leave my wallet
    my charger is upstairs
    what's the wifi password
    the battery in the smoke alarm died
    close the window it's drafty
    there's a package on the porch
    we need gas
    the rent is due Friday
    I have a dentist appointment
    can you hear me Susan you're breaking up
    I'll email the spreadsheet tonight
    let's reschedule for next week
    he's not home can I take a message
    you're on mute Brian
    please hold for the next representative
    she said what to her husband
    anyway they moved to Denver
    traffic was a nightmare
    how was work babe
    text me when you land
    my back is killing me
    did you take your pills
    good boy Rex
    sit stay roll over
    drop it Bella
    here kitty kitty
    who fed the goldfish
    the dog wants out
    the cat threw up on the rug
    walkies come on
    stop barking Buster
    the hamster escaped
    don't feed him from the table
    breaking news from the capital
    scattered showers expected tomorrow
    the president spoke to reporters
    stocks fell sharply today
    we'll be right back after these messages
    call now for free shipping
    he shoots and it's wide
    previously on our show
    like and subscribe
    side effects may include nausea
    the jury reached a verdict
    and the winner of best actress is
    temperatures in the low sixties
    what channel is the football on
    Alexa set a timer for ten minutes
    hey Siri call mom
    okay Google play some jazz
    twinkle twinkle little star
    the wheels on the bus go round and round
    old MacDonald had a farm
    happy birthday to you
    baby shark doo doo doo
    row row row your boat
    la la la dee da
    A B C D E F G
    head shoulders knees and toes
    itsy bitsy spider climbed up
    once upon a time there was a dragon
    and then the princess flew away
    they lived happily ever after
    vroom vroom beep beep
    choo choo all aboard
    pew pew I got you
    my dolly is sick and needs medicine
    pretend you're the baby and I'm the doctor
    the floor is lava
    ready or not here I come
    tag you're it
    Ethan pushed me at recess
    my teacher has a guinea pig
    we made playdough snakes
    I dreamed about a monster mommy
    daddy look what I built
    mom he's poking me
    she started it
    that's mine give it back
    I'm telling on you
    daddy can you pick me up
    mama where are you going
    can we watch cartoons dad
    why is the sky so high grandpa
    nana can I sleep over
    there's a bug on the ceiling
    it's snowing outside
    the garbage truck is here
    ouch I stubbed my toe
    oh shoot I forgot the dry cleaning
    what time does the library close
    is it garbage day
    the car needs new tires
    swimming lessons got cancelled
    sign the permission slip
    put sunscreen on her
    grab an umbrella
    come in and take your boots off
    make yourself at home
    would you like some coffee Margaret
    thanks for dropping by Joe
    hi honey how was practice
    see you at the office Pete
    tell your mother I said hello
    we should book the flights
    that sweater was on sale
    the wedding is in June
    he's teething again
    she has a bit of a fever
    where's the pacifier
    can you burp the baby
    move the stroller out of the way
    I stepped on a lego
    these batteries don't fit
    the elevator is broken again
    it costs about twenty dollars
    just put it on the counter
    it's behind the curtain
    I thought you had it
    as I was telling Janet yesterday
    so then he goes and buys a boat
    I can't believe they fired her
    we ought to repaint the fence
    the election is in November
    I'm going to hop in the shower
    are the kids' lunches packed
    mind the step
    watch out for the cord
    don't slam the door
    who left the tap running
    lights out in ten minutes
    blow on it first
    use a napkin
    one more bite and you get dessert
    no dessert until you tidy up
    yes yes I'm coming Harold
    no Sophie the scissors are sharp
    yeah he's asleep upstairs
    uh-huh and what did the vet say
    nah the blue bin goes out Monday
    okay everybody shoes on
    all right who spilled the cereal
    fine wear the dinosaur boots
    not now sweetheart mommy's busy
    maybe Santa will bring one
    I give you five minutes to clean up
    stop the car I feel sick
    help yourself to cake
    speak up Daniel I'm in the kitchen
    start your reading log
    the score on her spelling test was great
    my name is on the waiting list
    call me when you get there
    I'm making spaghetti
    I'm in the garage
    go ahead and eat without me
    come back here with that marker
    try again with the other foot
    again with the muddy boots
    he's slower than his twin at eating
    is the washing machine finished
    the instructions for the bookshelf are useless
    cancel the newspaper subscription
    change your wet pants
    we lost the receipt
    who's at the door Mike
    why is the fridge open
    how many sausages do you want
    can you reach the top shelf
    which tie goes with this suit
    does this milk smell off
    is that your phone buzzing
    when does your shift end
    did anyone see the hairbrush
    let's get you into the bath
    give grandma a cuddle
    aw did you bump your head
    there there don't cry
    take a deep breath buddy
    cover your mouth when you cough
    peekaboo I see you
    tickle tickle
    who's a cute little baby
    up you come
    the batter swings and misses
    your call is important to us
    in other news schools will close early
    stir gently and simmer for an hour
    chapter seven the secret garden
    turn left at the roundabout
    the bees were all over the lavender
    we parked by the supermarket
    my cousin got a trampoline
    the tooth fairy left Ava a dollar
    then the wolf huffed and puffed
    to infinity and beyond
    let it go let it go
    abracadabra you're a frog
    the mortgage rate went up
    I need to renew my passport
    yoga starts at seven
    the screen door squeaks
    those tomatoes are ripe
    rinse your bowl
    put the lid on the glue
