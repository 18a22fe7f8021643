# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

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
    yes please
    affirmative
    it does
    it can
    correct it does
    last time I checked it did
    well done it is indeed
    course it is silly
    no oh wait it does
    no wait sorry yes it can
    she's nodding so that's a yes
    it certainly does
    yeah and I'm not telling you why
    I believe that's the case
    can't argue with that
    you're not wrong
    I wouldn't say no
    I can't deny it
    I don't see why not
    no question about that
    he's got his mouth full but it's a yes
    she whispered yes in my ear
    I'm getting an enthusiastic nod here
    he's jumping up and down so yes
    I'll take that squeal as a yes
    my client says yes
    his carer here he's signing yes
    she squeezed my hand for yes
    after much discussion we say yes
    the verdict is yes
    put us down for a yes
    as it happens yes
    funnily enough it is
    now that you mention it yeah
    come to think of it that's so
    as far as I know it is
    unless I'm mistaken yes
    if memory serves that's right
    to the best of my knowledge yes
    I'm afraid so
    sadly for me yes
    I hate to admit it but yes
    guilty as charged
    bang on
    bingo
    you hit the nail on the head
    dead right
    too right mate
    you said it
    sure is
    sure does
    indeedy
    yeppers
    yeth
    yesh pwease
    yuh huh it is so
    yeah cause my teacher said
    yes and I knew that all by myself
    um um um yeah
    yes it is everybody knows that
    mommy is it yes okay yes
    I asked my helper and she says it is
    my wife tells me that's correct
    let me think yes that's so
    hang on let me look yep
    on balance I'd go with yes
    technically speaking yes
    I'm leaning towards yes
    more than likely
    I should think so
    I expect so
    it would seem so
    looks that way to me
    apparently it is
    undoubtedly
    most assuredly
    that's a definite yes
    oh aye
    righto
    okie doke
    that would be lovely yes
    yes if you'd be so kind
    gladly
    with pleasure
    no yeah it is
    I said no but I mean yes
    not no yes
    she said no but really it's yes
    positive on that
    true enough
    that is indeed the case
    yes thank you for asking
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
    no thank you
    afraid it isn't
    nuh uh
    negative on that
    it cannot
    it ain't got one
    yeah no it can't
    I wouldn't say so no
    yes I mean no I mean no
    he's shaking his head no
    she said yes but it actually hasn't
    noooo that would look so funny
    good guess but no
    sorry you missed
    not just yet
    no way it's too heavy
    it does not
    that's not the case
    I can't say that it is
    I wouldn't have thought so
    I shouldn't think so
    not as far as I know
    not last time I looked
    not to my knowledge
    not by a long shot
    not on your life
    not on your nelly
    no such luck
    no dice
    fat chance
    dream on
    as if
    you wish
    nice try but nope
    quite the opposite
    on the contrary
    you're way off
    you're barking up the wrong tree
    you're mistaken there
    sorry to disappoint but no
    hate to break it to you it isn't
    I'm going to have to say no
    regrettably it doesn't
    alas no
    I'm getting a firm head shake
    she's wrinkling her nose so no
    he's got his mouth full but it's a no
    she whispered no to me
    he's signing no
    I'll take that frown as a no
    the boss here says nope
    we talked it over and it's no
    the verdict is no
    put us down for a no
    my helper tells me it isn't
    my husband checked and says no
    as it happens no
    oddly enough it doesn't
    come to think of it no
    let me look nope
    on balance I'd go with no
    strictly speaking no
    I'm leaning towards no
    highly unlikely
    doubtful
    doesn't look like it
    apparently not
    it would seem not
    I suppose not
    I reckon not
    most certainly not
    nope nope nopity nope
    no no silly billy
    nooo don't be silly
    no cause my teacher said so
    um um no
    no it don't
    is not
    course not everybody knows that
    mommy is it no okay no
    nah uh no way
    I said yes but I mean no
    not yes no
    oh yes hang on no it doesn't
    good heavens no
    absolutely no chance
    not remotely
    no but thanks for asking
    that's a hard no
    never has and never will
    don't think it does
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
    I honestly couldn't tell you
    we're not really sure about that one
    maybe it can maybe it can't
    kind of but kind of not
    I can't see the picture so I wouldn't know
    hard to say it might be or might not
    I don't member if it does
    I haven't the slightest
    I've no earthly idea
    not a clue sorry
    not a scooby
    I'm drawing a blank
    you've got me there
    that's anybody's guess
    heaven only knows
    I'm none the wiser
    I'm in the dark on that
    I'm in two minds
    I wouldn't swear to it
    I wouldn't like to say
    I couldn't say either way
    I can't say for certain
    I'd only be guessing
    the jury's out
    it's a grey area
    it's borderline
    it's ambiguous
    that's open to interpretation
    depends how you look at it
    depends what you count
    you could argue it both ways
    neither yes nor no
    half yes half no
    a little bit yes a little bit no
    ish
    sorta maybe
    might do might not
    could be I suppose who knows
    possibly possibly not
    she's giving me a blank look
    he looks puzzled and so am I
    I'm getting a shrug from him
    she says she dunno
    he says yes she says no so we don't know
    we can't agree on that
    even grandpa doesn't know that
    my helper can't tell either
    nobody here knows
    we're both clueless
    that's beyond me
    that's outside my knowledge
    I've never seen one so I can't say
    being blind I have no way to tell
    the card doesn't make it clear
    can't make it out from the drawing
    I've never thought about it
    nobody ever told me that
    we didn't learn that at school yet
    I dunno I'm only four
    I no know
    me not sure
    iunno
    ummm I don't really know that
    I don't know if it's yes or no
    I thought yes but now I'm not sure
    no wait I don't know actually
    yeah I have no idea
    I'm not a hundred percent on that
    I'm not entirely certain
    I'm not confident either way
    don't quote me I'm unsure
    put me down as a don't know
    mark that as unknown
    let's call it a maybe
    I'd have to look that up
    ask me an easier one I don't know that
    darned if I know
    blowed if I know
    it's a mystery to me
    can't recall one way or the other
  yes@offer: |
    why not
    oh why not
    why not then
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
    yes go with that
    good idea let's ask it
    yeah do the {asked} one
    you read my mind
    just what I was going to say
    I was thinking the same thing
    took the words out of my mouth
    I can't think of anything better so yes
    that's as good as any
    can't hurt to try
    worth a shot
    worth a go
    no harm in asking
    no objection here
    I've no problem with that
    not a bad idea
    that's not half bad
    I wouldn't mind that at all
    don't mind if I do
    if you think so go ahead
    you know best do it
    I'll go along with that
    I'll take your advice
    I'll trust you on that one
    that seems sensible
    makes sense to me
    clever let's use it
    brilliant suggestion
    smart thinking ask away
    that should narrow it down nicely
    yes that'll get rid of lots
    she's clapping so go ahead
    he approves
    she says do that one
    he couldn't think of one so yes please
    we're happy to go with yours
    you have our blessing
    green light from us
    make it so
    knock yourself out
    by all means put that question
    run with it
    sold
    I accept
    you've talked me into it
    ooh yeah ask it ask it
    yeah that's a good one do that
    okay cause I like {color}
    {color} will do nicely thanks
    go on pick it for me
  no@offer: |
    don't ask that
    no need I know that already
    don't ask about the wings
    no need thanks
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
    skip that one
    no thanks she wants to think of one herself
    no I got my own question
    I'd sooner come up with my own
    I'll manage on my own thanks
    kind of you but I've got one
    I've something better up my sleeve
    I appreciate it but no
    that wouldn't tell us much
    that won't get rid of any
    that'd be a waste of a turn
    I already know the answer to that
    no point asking that
    I wouldn't bother with that
    not worth it
    doesn't grab me
    I don't fancy that
    not sold on it
    I'm not convinced
    I'm not feeling that one
    that's not what I had in mind
    not what I'd go for
    can you come up with a better one
    got anything else
    what else could we try instead
    try another suggestion
    next idea please
    let's give that a miss
    keep that one for later
    save that question
    better not
    best not I think
    I'd prefer you didn't
    hold off on that one
    no leave the choosing to me
    he's pulling a face at that
    she's turned that down
    he insists on doing his own
    she's got her heart set on another
    he's not having it
    we'll pass thanks
    we veto that
    no that's a baby question
    no I wanna think it up
    no no not that I do it
    that one's dumb
    no I hate {color}
    I've gone off {color} so no
    rather not have {color}
    nice thought but not this time
  yes@again: |
    why not then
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
    go on then one more
    I demand a rematch
    yeah and this time I'm gonna win
    again again
    twist my arm
    I can't leave it on a loss
    I need to get even
    you're not getting away that easily
    I want my title back
    double or nothing
    best of five then
    let's settle it with a decider
    I'm just warming up
    I'm on a roll so yes
    I'm on a winning streak let's keep at it
    I've got nowhere to be so why not
    I wouldn't say no to another
    I'm not done with you yet
    we're not stopping now
    I haven't had enough yet
    I thought you'd never ask
    try and stop me
    you're on
    rack them up
    set them up again
    hit me with another
    one for the road
    we can squeeze one in
    dinner's not ready so we can do another
    there's ten minutes left so go on
    she's begging for more
    he's already shouting again
    she won't let me stop
    he'd play till midnight so yes
    I promised her one last round
    his sister wants a go now so yes
    looks like we're going again
    the kids are chanting more
    apparently we're doing another
    he wants to win one before bed
    a hundred more times
    nother one nother one
    again pwease
    do it all over it was so fun
    yeah yeah more game
    I wanna go again cause I lost
    that was good let's have another
    I'd enjoy a second round
    happy to carry on with another
    once more with feeling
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
    maybe another time
    I think that's my lot
    that's me done thanks
    I'll rest on my laurels
    I'll end on a high
    let's stop on a win
    I know when I'm beaten
    my pride can't take another
    I couldn't face another
    I haven't got another in me
    I'm all gamed out
    two in a row is plenty
    that's quite enough excitement
    better not it's getting late
    I'd love to but I can't
    tempting but no
    wish we could but supper's ready
    not just now my ride is here
    no my show is starting
    we'd best not
    we're out of time sadly
    we agreed on just the one
    I said that was the last
    she'd like to but it's bedtime
    he says yes but I say no
    she's wandered off so no
    he's had plenty for one day
    she's ready for something to eat so no
    they've lost steam so we'll leave it
    screen time is up so no
    we'll save the rematch for the weekend
    ask me again tomorrow
    perhaps after my nap
    later on maybe not now
    count me out
    deal me out
    I'll bow out here
    I'll give it a miss
    I'll pass this time
    let's not push our luck
    I don't feel like another
    I'm not up for more
    no need for another
    don't start another
    no I wanna play with my legos
    no cause you always win
    no more no more
    don't wanna again
    nuh uh I'm all played
    it was lovely but no more
  any: |
    wherever you like
    wherever you think is best
    anywhere you think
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
    any picture's fine by me
    no preference surprise me
    {color} or {color} it's all the same to me
    I'll leave that up to you
    he doesn't mind which
    toss a coin for me
    whichever you'd recommend
    I like them both you say which
    eeny meeny um you choose it
    either spot works
    any of them will do
    doesn't matter who
    you give me a name
    you pick a color for me
    I have no strong feelings
    I've no opinion on it
    I'm indifferent
    I'm not particular
    I'm not choosy
    I'm flexible
    I'm open to anything
    I'm in your hands
    the ball's in your court
    over to you to decide
    use your discretion
    do as you see fit
    suit yourself
    whatever floats your boat
    whatever takes your fancy
    whichever comes to hand
    whatever's easiest for you
    pull one out of a hat
    let fate decide
    leave it to chance
    pot luck please
    lucky dip
    wild card
    spin the wheel for me
    close your eyes and point
    one's as good as another
    they all sound nice to me
    nothing to choose between them
    it's neither here nor there
    much of a muchness
    makes no odds
    I could go with either
    I can live with any
    can't go wrong with either
    I really couldn't care which
    don't make me choose
    save me the trouble of deciding
    I'm hopeless at decisions you do it
    too many choices you pick
    I can't see them anyway so any
    she can't decide so go ahead and choose
    he's shy just pick one for him
    she'll be happy with whatever
    he'll take whatever he's given
    they're squabbling so you settle it
    we'll be here all day you choose
    she says the computer should pick
    he wants it to be a surprise
    we'll defer to you
    we'll go with whatever you say
    you tell me which
    you do it for me I like all of them
    you pick you pick
    I want a surprise one
    anyone anyone I don't care
    dunno you choose
    which do you like do that one
    pick the one you like bestest
    it's not important which
    no favorites here
    {color} or {color} I'm not fussy
    could be {color} could be {color} up to you
    she likes {color} and {color} equally
    between {color} and {color} I'll let you decide
    {color} or {color} toss for it
    happy with {color} or {color}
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
    let's have the first of those please
    the first color
    whichever you mentioned first
    the one you led with
    the one you opened with
    your initial suggestion
    I'll stick with the first
    the first sounded nicer
    you had me at the first
    no need to go on the first is fine
    she perked up at the first one
    he said the first one I think
    the former if you would
    the former of the two
    top of the list
    the one at the start
    the firstest one
    first one first one
    the front one
    the one before the second
    last no sorry the first
    I forget its name but the first
    we'll try the first for a change
    the first cause it's first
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
    second one thanks
    let's have the second of those
    the second color
    whichever you mentioned second
    your second suggestion suits me
    the second sounded nicer
    she perked up at the second one
    he's asking for the second
    I forget its name but the second
    first no sorry the second
    skip the first and take the next
    the one that came next
    second on the list
    second from the top
    the second if you would
    I lean towards the second
    we did the first yesterday so the second
    the second cause I like it
    sekkin one
    the in-between one
    the one in the center
    I'd go for the second of the two
    make it the second
    the second appeals more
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
    let's have the third of those
    whichever you mentioned third
    the third sounded nicer
    she perked up at the third one
    he's asking for the third
    I forget its name but the third
    second no sorry the third
    third on the list
    third from the top
    the one after the second
    the third if you would
    fird one
    I lean towards the third
    make it the third
    neither of the first two the third
    third one thanks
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
    let's have the last of those
    the one you ended with
    the one you finished on
    the latter if you would
    the latter of the two
    bottom of the list
    your final suggestion
    she perked up at the last one
    he always picks the last thing he hears so that
    I forget its name but the last
    first no sorry the last
    the lastest one
    the end one
    last but not least
    whichever came last
    the one right at the very end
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
    the biggest number
    the higher one
    the bigger the better
    the top number
    as high as possible
    whichever is worth more
    not the low one the high one
    he always wants the bigger one
    she says the hugest
    the ginormous number
    the one with lots of dots
    the greater of those
    the larger if you would
    I'll aim high
    big one cause I'm big
    the upper number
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
    the lower one
    the smallest number
    the smaller the better
    the bottom number
    as low as possible
    whichever is worth less
    not the high one the low one
    he always wants the smaller one
    she says the tiniest
    the baby number
    the one with hardly any dots
    the lesser of those
    the lower if you would
    I'll aim low
    the itty bitty one
    the one with fewer spots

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
    help
    we're a bit lost how do we talk to you
    what are we supposed to say here
    I need some help
    I've no idea what you're expecting from me
    I'm not sure what you're after
    what sort of answer do you want
    what kind of thing can I tell you
    is there a magic word I should use
    do I have to press something or just speak
    how should I phrase it
    what's expected of me here
    I'm new to this and a bit at sea
    it's our first time how do we operate you
    I'm all at sixes and sevens what do I do
    I can't work out how to proceed
    I can't make head or tail of this
    I'm baffled what now
    we could use some guidance
    I could do with a hand here
    a little assistance would be welcome
    point me in the right direction with the controls
    talk me through what to say
    remind me which phrases work
    what do you respond to
    what am I allowed to ask for
    how does one get you to do things
    how do I make it go
    what do we do at this bit
    are we meant to do something now
    am I supposed to answer that somehow
    she's looking at me and I don't know what to tell her
    he's asking what he has to do
    grandma doesn't know how to work you
    my client needs to know what to say
    neither of us knows the next step
    we're going round in circles help us out
    nothing I say seems to work
    I must be doing something wrong what do I say
    somebody help
    halp
    help pwease
    I dunno how to do this bit
    what I do now
    what do I gotta say
    I'm mixed up can you help
    I don't understand what to do next
    I'm not tech savvy so guide me
    run through the commands for me
    SOS we're stuck
  repeat: |
    huh
    huh what
    eh what was that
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
    what
    pardon
    I missed that come again
    huh what did you say
    one more time she wasn't listening
    sorry the dog barked what were the colors
    sorry I was miles away
    that went in one ear and out the other
    I only caught half of that
    I lost the start of that sentence
    you cut out for a second
    the kettle drowned you out
    a truck went by just then
    someone coughed over you
    he was yelling so we missed the question
    she sneezed right in the middle
    the kids talked over you
    my hearing aid slipped what was that
    I wasn't paying attention what did you ask
    would you be so kind as to say it again
    could I trouble you for that once more
    may I hear that a second time
    could we have that again
    let's hear it once more
    give me that again
    hit me with that again
    same sentence again
    back over that last line please
    what was that last word
    what was it you wanted to know
    remind me what you just asked
    what were you saying
    you were saying
    sorry you were asking
    did you say something
    was that a question I missed it
    say what now
    eh
    sorry
    how's that again
    I didn't get a word of that
    I couldn't make that out
    that didn't register
    he'd like to hear it again
    she's asking what you said
    say it again for grandpa
    whatcha say
    say it again I wasn't ready
    I didn't listen do it again
    could you restate that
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
    shush
    stop it stop it
    no more talking robot lady
    that's enough talking for a moment
    okay okay hush
    be quiet a second please
    could you not talk for a moment
    would you mind being quiet
    I can't hear myself think stop
    let me get a word in
    let me finish
    I can't think with you talking
    a bit of hush please
    some peace and quiet please
    a moment's silence would be nice
    not another word
    not a peep
    say no more I've got it
    yes yes I know stop
    all right all right I heard
    you needn't finish that
    no need to read the rest
    don't keep talking
    don't go on
    I'll stop you there
    let me cut you off
    you can quit talking now
    enough enough
    that will do be quiet
    save your breath
    shut your trap
    shut your cakehole
    can it
    belt up
    put a lid on it
    zip your lips
    lips sealed please
    stop jabbering
    stop blabbing
    shushy shush
    no talk no talk
    stop it I'm trying to think
    shhh it's my turn to talk
    she's trying to speak so hush
    he needs silence to think
    she's telling you to shush
    quiet a sec I'm listening to someone
    cease talking
    oh do be quiet
    I'd like you to fall silent now
    stop a second she's telling me something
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
    give me five minutes my nurse is here
    I gotta go potty
    I need a wee don't play without me
    hang on diaper change back in a bit
    can we put this on hold while I take a call
    dinner's on the table we'll carry on after
    my tummy's hungry I'm getting a cracker be right back
    nature calls
    I need to powder my nose
    just popping to the restroom
    I'm bursting wait for me
    he's doing the potty dance one moment
    she's had an accident give us a few
    I need to spend a penny
    I'm just going to put the kettle on
    let me top up my tea
    I'm parched back in a tick
    I'll fix myself a sandwich and come back
    the microwave just beeped hang about
    something's boiling over wait
    that's the doorbell don't go anywhere
    the delivery man's here just a tick
    my daughter's calling I won't be long
    I'd better answer that hold the game
    it's time for my pills give me a moment
    my carer's just arrived can it wait
    the guide dog needs letting out wait
    I need to find my glasses hold on
    let me plug the charger in first
    my battery's low wait a mo
    he's run off I'll fetch him
    she's gone to get her blanket wait for her
    we've got tears here give us a moment
    I need to settle the baby then we'll resume
    his brother needs me for a second
    I've got to break up a fight hold on
    we need to mop up first
    she needs a tissue one moment
    he needs his inhaler hold on
    we'll finish this after bath
    can we come back to this in ten
    could we pick this up later on
    keep our game as it is for now
    don't lose our place
    keep my seat warm
    leave everything where it is I'll return
    park it for a bit
    put it on ice
    let's shelve it for a few minutes
    suspend play please
    halftime
    pit stop
    coffee break
    time for a quick recess
    I could do with a little break
    I need a moment to myself
    let me catch my breath
    mind if I step out
    excuse me a minute
    I'll be with you shortly
    won't be a moment
    two ticks
    half a sec
    hang fire
    hold the phone
    brb
    don't do anything till I'm back
    don't carry on just yet I'm busy
    I'm not leaving just taking a break
    wait wait I gotta get something
    I have to tinkle
    I need to do a poopy stay here
    I'm thirsty I'm getting juice wait
    I gotta show daddy something don't move
    pause it pause it
    paws the game pwease
    my sock fell off wait
    you wait here okay
    can you amuse yourself for five minutes
    we're being called for lunch hold it there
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
    right where were we
    sorry to keep you waiting
    thanks for waiting we can go on
    thanks for your patience carry on
    that took longer than I thought go on
    crisis over let's play
    false alarm carry on
    all sorted now
    that's dealt with so back to it
    I'm off the phone now
    the call's over go ahead
    the nurse has gone so let's resume
    the visitor's left we can carry on
    I've got my tea now
    I'm back in my chair
    I have returned
    back again
    I'm all yours again
    you have my attention again
    I'm with you now
    we've eaten and we're back
    lunch is over let's finish the game
    she's back from the bathroom
    he's calmed down now go on
    she's got her snack so on we go
    fresh diaper and ready to resume
    the baby's down so we can get back to it
    everybody's sitting down again
    he's asking to keep playing
    she wants to finish the game we started
    recess is finished
    back to business
    let's crack on
    let's press on
    on with the show
    as you were
    take it off hold
    unfreeze
    you can stop waiting now
    no need to wait any longer
    don't stop keep playing
    you may talk again
    you can carry on now
    I did my wee I'm back
    I washed my hands now we can play
    I'm back did you miss me
    are you still there let's go on
    resume from where we paused
    the kettle's boiled so on with the game
    he's found his teddy we can resume
    interruption over where had we got to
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
    hold on my previous answer was a mistake
    I said the wrong thing before can we go back
    back up one step
    you misheard the dice can we redo that step
    no I didn't want it on the {space}
    that isn't what I meant at all
    that came out wrong
    slip of the tongue take it back
    I spoke too soon
    I jumped the gun there
    I got that backwards earlier
    I led you astray on the last one
    I steered you wrong a moment ago
    I need to correct my last answer
    may I amend what I told you
    I'd like to withdraw that
    I take that back
    can I have a do-over
    I'd like a mulligan
    takesies backsies
    wind it back one
    turn back the clock one move
    scratch that last one
    scrub that
    disregard what I just said
    pretend I didn't say that
    forget I said that
    restore it to before
    return to the previous step
    let's retrace one step
    unpick that last move
    delete my last choice
    control z
    I wish I hadn't picked that
    I shouldn't have said yes to that
    I said no earlier when it should have been yes
    on second thought I regret that move
    that wasn't meant for you take it back
    I was talking to someone else and you took it as an answer
    you picked up the TV that wasn't me
    you got the wrong end of the stick
    you took that the wrong way go back
    that's not the one I asked for
    I never said that
    you put down the wrong thing
    her brother shouted that not her
    he blurted it out by accident
    she answered wrong last time can we fix it
    he fibbed on that last question
    she mixed up yes and no just now
    he didn't understand and gave the wrong answer
    she's upset she wanted the other one can we go back
    he pressed it by mistake
    we goofed on the last one
    we made a hash of that step
    can she have that turn over
    oopsie I said it wrong
    uh oh I didn't mean to
    no no no put it back
    I was only joking take it away
    I tricked you it wasn't true go back
    that was a accident
    make it go back to before
    don't count that one
    is it too late to change my last answer
    my mouth ran ahead of me take that back
    I muddled my last reply can we fix it
    she meant the opposite go back one
    that last bit was an error on my part
    un-say that for me
    he wants his last move back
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
    mommy says I have to say bye now
    that's it for tonight we're packing up
    night night computer
    I'm finished for today exit please
    I must be off
    I'd better get going
    I've got to dash
    time I was heading out
    I'll be on my way now
    I'll love you and leave you
    I'm calling it a night
    that's a wrap
    we're wrapping up here
    I'm signing off
    over and out
    I'm turning in now
    I'm off to bed
    time to hit the hay
    my taxi's here so I'm leaving
    my lift has arrived goodbye
    visiting time's over we have to finish
    I have an appointment so that's all
    we have to leave for school
    we're off to swimming so bye for today
    grandma's here to take her home
    screen time's over say goodbye
    the timer went so we're switching off
    it's past his bedtime we're stopping
    she's fallen asleep you can shut down
    he's waving goodbye
    she's blowing you a goodbye kiss
    he says night night
    the kids have gone so you can close
    we won't be playing any more today
    we're not coming back today
    I don't want to play any more close it
    I'm putting the tablet away
    I'm going to switch you off now
    you can clock off now
    you're dismissed
    shut yourself down
    get me out of this program
    how about we finish for the day
    I'd like to leave the app
    exit exit
    it's been a pleasure farewell
    lovely playing with you take care
    thanks for the company see you next week
    same time tomorrow bye
    cheerio
    ciao
    hasta la vista
    laters
    toodles
    bye for now
    buh-bye
    see you later alligator
    in a while crocodile
    sleep tight robot
    sweet dreams computer
    bye I love you see you tomorrow
    I gotta go to bed now bye
    daddy says turn it off now
    all done bye bye game
    we're heading to the park so that's us finished
    I'll bid you good evening
    we're done here thanks switch off
    he's got his coat on so goodbye
    that concludes today's session
    bye robot I'm going to nursery
  new-game: |
    let's color instead
    no thanks let's color with the others
    I want to do coloring now
    can we play color it instead
    let's play what am I instead
    I want the guessing game now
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
    let's play the other game now
    scrap this and start a fresh game
    can we switch to a different game
    can we do a whole new game
    we've got in a muddle let's begin again from scratch
    this round's a write-off start over
    this one's beyond saving let's restart
    let's abandon this and begin anew
    ditch this round
    bin this and set up another
    let's have a clean slate
    back to the drawing board
    reboot the game
    reshuffle and deal afresh
    let's call this one void and restart
    forget this whole game and do a new one
    I've lost the thread completely let's start afresh
    can we go right back to the beginning
    could we redo the entire thing
    I fancy a change of game
    I'm in the mood for a different game now
    how about trying your other game
    I'd rather be playing the other game
    I chose the wrong game
    this isn't the game I wanted
    I don't want this game any more give me another
    enough of this one what about the other game
    let's move on to another game
    take me to the main menu
    she's gone off this and wants the other game
    he's asking to start all over
    she'd like a fresh round from the start
    his cousin just arrived so let's restart
    he knocked all the cards over we need a new game
    she peeked so we'll have to start over
    we set it up wrong start again
    the kids voted to switch games
    they want to try something different
    new one new game
    do a different game pwease
    I wanna start all over again
    make it all go away and start new
    not this game no more the other game
    I want a brand new game
    start it from the very very beginning
    can we do the nother game
    let's not finish this let's start another
    let's wipe this round and go from zero
    she's changed her mind about which game
    I'd like a complete restart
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
    wait whose turn is it
    who's supposed to be rolling now
    is it my go
    is it still me
    am I up or are you
    are you waiting on me
    am I holding things up is it me
    is it over to me now
    has it come round to me yet
    are we back to me
    should I be going or is it you
    have I had my turn already
    did I just go or did you
    which of us is next
    which one of us plays now
    who's at bat
    who's on
    who's due
    who's got the dice now
    who are we waiting for
    who should be asking now
    who's meant to be playing
    where are we in the turn order
    remind me who's next
    I've forgotten whose go it is
    I can't tell if it's me or you
    I'm not sure who's up
    we've lost track of who's next
    the kids are arguing over whose turn it is
    they both think it's their go
    settle this is it her or him
    she's asking if it's her go
    he thinks it's his turn is it
    does she go now or her brother
    which child is up
    is my son next
    is it grandpa's go
    does {name} go now
    my turn now
    is it me is it me
    do I get a turn now
    who's turn now
    isn't it my turn
    is anyone waiting for me to move
    who's it down to now
    he keeps asking when he's up
    is it you playing or us
    does it pass to her now
    which side is to move
    am I next or is nana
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
    I drifted off what was the last move
    hey what just happened
    what did you do on your go
    sorry we missed that what happened on your turn
    did I miss anything
    bring me up to date
    give me a quick update on that turn
    what's happened since my go
    I was out of the room what went on
    I nodded off what did you play
    I was on the phone what move did you make
    which move did you just make
    what did you end up doing
    what did you go for in the end
    what did you get up to
    how did that turn play out
    what was the outcome of that
    what came of that
    what was the result of your go
    walk me through what you just did
    talk me through your last turn
    explain what just went on
    I didn't follow what you did there
    I'm not sure what just happened
    something happened and I missed it
    that went by so quickly what did you do
    I heard a sound what was that about
    what was that jingle for
    why did it go ding
    what was all that cheering
    did you make a move just now
    have you played and what was it
    so what did you do then
    what was the most recent thing that happened
    what's the latest
    she looked away what did you do
    he wants to know what you did
    she's asking what happened
    we were distracted what went down
    tell grandpa what just happened
    what did her brother do on his turn
    what did the last player do
    whatcha just do
    what you did
    hey what'd you do
    what happened what happened
    I was in the potty what did you do
    I blinked and missed your move
    what did you play while I was gone
    he sneezed through your turn what was it you did
  hint: |
    give me a hint
    I need a clue
    can I have a tip
    hint please
    what should I ask
    any suggestions
    it's too hard give me a hint
    this is tricky I need a clue
    I'm stuck can I have a hint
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
    suggest a good question
    my brain's empty what's a good thing to ask
    I've run out of questions
    I'm stuck for a question
    nothing comes to mind help me think
    I could use some inspiration
    I wouldn't mind a little tip
    a pointer wouldn't go amiss
    a small clue would be nice
    I wouldn't say no to a hint
    any bright ideas
    what do you suggest I ask
    what would you ask in my shoes
    if you were me what would you try
    what would a clever player do here
    what's a smart thing to ask
    what's worth asking at this point
    which question would rule out the most
    how can I narrow these down
    where should I start
    put me on the right track
    give me something to go on
    give me a leg up
    slip me a clue
    feed me a question
    prompt me with something
    coach me a bit
    can I phone a friend
    I need a lifeline
    don't give it away but help me along
    without spoiling it give me a lead
    I'm not giving up I just want a clue
    she can't come up with a question
    he's stuck could you suggest something
    she needs a little nudge
    he's out of ideas give him one
    could you offer her a question to ask
    we're racking our brains any tips
    help him think of something to ask
    clue pwease
    hint hint
    I dunno what to ask
    you think of a question for me
    tell me a teeny bit of it
    what can I ask that's good
    I'm floundering suggest something
    lend me an idea for a question
    she could do with a clue
    what's a cunning thing to ask
    a gentle hint would be welcome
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
    how many points do we each have
    how many times did I win
    how many rounds has each side won
    what's the overall count
    how does the scoreboard look
    read me the scoreboard
    what's on the leaderboard
    what's my record against you
    what's our head to head
    what's my win count
    how many times have you beaten me
    how often have I won today
    how many have you won so far
    have I won any yet
    have I won more games than you
    am I up or down overall
    are we even on games
    are we level on points
    is it all square
    is it two to one
    what's it stand at
    how do the wins stack up
    tot up the wins for me
    tally it up
    I've lost count of the wins
    I've not been keeping score have you
    remind me of the score
    I'd be curious to know the score
    dare I ask the score
    how badly am I losing on games
    what's the damage so far in points
    who's got more wins
    who's the champion so far today
    what are the results so far
    give me my stats
    he wants to hear how many he's won
    she's asking about her points
    tell him how many wins he has
    they're arguing about who has won more
    grandma wants to know the score
    she thinks she's won three is that right
    how many I winned
    how many points I got
    do I got lots of points
    did I win the mostest times
    how many trophies do I have
    say the score say the score
    how many games apiece
    what's our lifetime tally
    he's keen to know the points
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
    run me through the rules first
    how do you win
    I've never played this how does it go
    it's been a while refresh me on the rules
    I'm rusty on how this is played
    I'm hazy on the rules
    I don't understand how the game works
    I never got the idea of this game
    what's the goal here
    what are we trying to achieve
    what's the general idea
    give me the gist of the game
    give me the basics
    give me a rundown of how to play
    lay out the ground rules
    break the game down for me
    read me the instructions
    how is this meant to be played
    what does it take to win
    how is the winner decided
    how do we know when it's over
    what do you do on a turn
    what's allowed and what isn't
    is that cheating
    is it legal to guess twice
    is there a penalty for a wrong guess
    how many questions do I get
    is there a limit on turns
    what are the dice for
    what happens if nothing fits
    what's the catch in this game
    could you explain the game to my mother
    explain it so a four-year-old gets how to play
    he's never played can you teach him
    she's forgotten how it's played
    her friend is new tell her the rules
    dad needs the rules
    he's asking how you win
    we disagree about the rules
    we threw out the instruction leaflet
    how you play this
    how do I be the winner
    I dunno how this game goes
    tell me how to play it
    what's the rules
    teach me teach me how it works
    what's the procedure in this game
    how does one come out the winner
    she wants the game explained from the top
    I'm unclear what the rules permit
  learn-voice: |
    I want you to get to know my voice
    can you learn how she talks
    let me teach you how I say things
    teach the game my voice
    train on my voice
    let's do the voice training
    get used to the way I speak
    please learn his voice
    I'd like to teach you my sounds
    start the voice lesson
    learn my voice again
    could you practise my words with me
    learn to understand my speech
    let me show you how I say the words
    we want to train you on her voice
  forget-voice: |
    remove my voice from this computer
    delete what you learned about my voice
    wipe my voice data
    I don't want you to keep my voice
    stop learning my voice
    please forget her voice
    unlearn my voice
    throw away the words I taught you
    get rid of my voice profile
    forget the sounds I taught you
    don't remember my voice any more
    erase everything about how I speak
    clear his voice training
    I want my voice deleted
    don't store my voice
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
    slow down a bit
    say it slow like a turtle
    could you speak more slowly for her
    you talk too fast
    whoa slower please
    that was a blur take it slower
    you're speaking too quickly
    you speak much too fast for me
    don't talk so fast
    don't speak so quickly
    don't rush
    no need to hurry so
    there's no rush you know
    where's the fire
    what's the hurry
    you're going nineteen to the dozen
    you sound like an auctioneer
    you sound like a chipmunk on fast forward
    you're racing through it
    you rattle it off too quickly
    your words all run together
    it's all a jumble at that speed
    I can't take it in at that pace
    my old ears can't keep pace
    my brain doesn't work that fast
    English isn't my first language so go slowly
    I'm not used to such quick speech
    leave some space between the words
    one word at a time please
    ease off the gas
    put the brakes on
    steady on not so quick
    easy does it with the speed
    take it down a gear
    nice and slow please
    a more leisurely pace would help
    I wish you'd speak slower
    it'd help if you weren't so speedy
    lower the speaking rate
    he can't keep up with you
    she needs it said more slowly
    that's too quick for a three-year-old
    grandpa's struggling with the speed
    he says you talk too fast
    too fast too fast
    go slow like a sloth
    you sped up too much
    you're talking faster than I can listen
    less haste in your speech please
    she only catches it when it's slow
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
    speed up your speech
    increase the speaking rate
    you're speaking too slowly
    hurry up you talk so slow
    you speak too slowly
    you talk too slow
    don't talk so slowly
    don't be so slow
    don't dawdle
    stop dragging your words
    no need to go so slowly for me
    you needn't speak at a crawl
    you're slow as molasses
    you talk at a snail's pace
    you sound like a sleepy turtle
    you're such a slowpoke
    what a slowcoach
    this pace is glacial
    your speech is sluggish
    it's painfully slow
    you take forever to say things
    I'll be ninety before you finish that sentence
    I haven't got all day talk quicker
    I'm used to a fast screen reader
    my screen reader goes twice that speed
    I listen to audiobooks at double rate
    I can keep up with a lot more speed
    step on the gas
    put your foot down
    shift up a gear
    get your skates on
    make it snappier
    look lively
    bump the speed up
    more words per minute
    one and a half speed
    I wish you'd talk quicker
    it'd be nice if you sped up
    could you be a touch swifter
    she gets impatient when you talk that slowly
    he wants you to go quicker
    that's too slow for her
    faster faster
    go fast like a cheetah
    quick quick talk zoomy
    you slowed down too much
    you speak so slowly I lose the thread
    you're not talking fast enough
    less of the slow motion voice
    he finds your talking too slow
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
    grandpa can barely hear you turn it up
    I can't hear you you're too quiet
    speak up a little would you
    don't be so quiet
    don't whisper
    no need to whisper nobody's asleep
    don't speak so softly
    you're speaking too quietly
    you talk too softly
    you're not loud enough
    that's too low to hear
    you're barely audible
    you're practically inaudible
    you sound far away
    you sound muffled and faint
    you're quiet as a mouse
    your voice is so tiny
    I have to put my ear to the speaker
    I can hardly make you out
    I'm a bit deaf you'll have to speak up
    my hearing isn't what it was
    I haven't got my hearing aids in
    it's noisy in here so more volume
    the dishwasher's running we need more sound
    can't hear you over the traffic
    we're across the room raise your voice
    your voice doesn't carry
    pump up the volume
    whack the sound up
    belt it out
    give it some more oomph
    nice and loud please
    a few more decibels
    max volume
    I wish you were louder
    it would help if you spoke up
    could you raise the sound a touch
    she can't hear you from the back seat
    he says you're too quiet
    my mother needs it louder
    the kids can't hear a thing
    use your outside voice
    roar it like a lion
    more loud more loud
    talk big I can't hear
    you turned it down too far
    I can only just hear you
    you're drowned out by the fan go louder
    the sound's too weak for her
    don't be shy raise your voice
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
    keep it down the baby's asleep
    don't be so loud
    don't shout
    no need to yell
    there's no call to bellow
    I'm not deaf you know
    I'm blind not deaf turn it down
    you're speaking too loudly
    you talk way too loud
    that's ear-splitting
    you're booming
    you made me jump turn it down
    you're blasting my eardrums
    it's a bit much in my headphones
    you're giving me a headache with that volume
    my ears are ringing
    the neighbors can hear you
    the whole street can hear
    we're in a waiting room so softly please
    we're on the train keep it low
    dad's on a call so lower the sound
    my wife's napping next door
    it's late so not so noisy
    mind the sleeping baby
    softly softly
    a softer voice would be nice
    gently does it with the volume
    hushed tones please
    library voice please
    could you whisper
    dial it down
    take it down a notch
    drop the volume a touch
    knock the sound down
    a few less decibels
    decrease the loudness
    I wish you weren't so loud
    it would help if you spoke more quietly
    she's sensitive to noise
    the loud voice scares him
    he says it hurts his ears
    she's got her hands over her ears
    that's too noisy for her
    too loud too loud
    owie that's loud
    talk tiny like a mouse
    use your little voice
    you turned it up too far
    must you be so loud
    the volume's too high for this room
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
    shorter sentences please he loses track
    just the essentials from now on
    cut the chatter and keep it brief
    you don't have to explain it every time
    you say too many words
    skip the little jokes and just ask
    don't be so wordy
    don't be so long-winded
    don't ramble
    don't over-explain
    don't go into so much detail
    no need to spell everything out
    you needn't narrate every step
    you do go on a bit
    you don't half waffle
    you're rather verbose
    you could talk the hind legs off a donkey
    you never use one word when ten will do
    I don't need your life story
    I don't need the running commentary
    I can do without the pleasantries
    I could live without the banter
    spare me the speeches
    drop the small talk
    ditch the preamble
    no frills please
    no fluff
    less waffle
    fewer words would do
    get down to brass tacks
    stop beating around the bush
    headlines only
    give me the short version from here on
    the condensed version will do
    keep it to one line
    be succinct
    be terse
    brevity please
    minimal announcements
    switch to brief mode
    shorten your messages
    pare it back
    cut down on the explanations
    I know the drill so skip the instructions
    I've played a hundred times no need for the prompts
    I know the choices by heart don't list them
    stop telling me what I can say each time
    that's too much information
    it's information overload
    your announcements are too long
    your spiel gets old
    half of that would be enough
    I wish you'd say less
    it'd be nicer with less talking
    I preferred the short announcements
    more playing less talking
    she tunes out during the long bits
    he can't sit through all that explaining
    that's too many words for a toddler
    keep it simple and short for her
    he's forgotten the start by the time you finish
    my mother finds all the talk tiring
    they know how it goes so keep it snappy
    you talk and talk and talk
    don't say so much stuff
    only say a little bit
    I don't need it all described to me
    you explain far too much
    don't say so much each go
    she'd cope better with fewer words
    stop talking so much
    stop saying so much
    stop explaining so much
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
    could you explain things a bit more each turn
    don't be so terse
    give me more detail as we go
    I'd like the longer announcements back
    don't be so brief
    don't be so curt
    don't be so short with me
    don't keep it so minimal
    don't cut things short
    don't hold back on the details
    don't spare the description
    no need to be so concise
    you're too abrupt
    you're a bit clipped
    you're rather tight-lipped
    you don't say much do you
    you say too little
    you're not telling me enough
    that's too bare for me
    your messages are too short
    one word isn't enough to go on
    cat got your tongue say more
    I miss the commentary
    I liked it better when you explained
    bring back the full prompts
    put the little jokes back in
    go back to the chatty way
    verbose mode please
    the long version from now on
    full sentences please
    flesh it out a bit
    paint me a fuller picture as we play
    give me a running commentary
    narrate each step
    keep me better informed
    I'd welcome more context
    the more detail the better
    feel free to chat more
    be as wordy as you like
    I rely on your words so give me plenty
    I'm new so explain as you go
    remind me of my choices each turn
    she's a beginner so talk her through everything
    he needs fuller instructions
    my father would like more explanation
    she loves it when you talk lots
    tell me more stuff
    more words more words
    you leave too much unsaid
    don't be so stingy with words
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
    play your best I can take it
    she wins every time try a bit harder
    make it harder I'm six now
    don't go easy on me
    stop letting her win
    don't pull your punches
    don't patronize me play properly
    no need to be gentle with me
    take the gloves off
    take off the training wheels
    give me a run for my money
    give it all you've got
    do your worst
    show me what you're made of
    make me work for it
    make me sweat
    up your game
    up the ante
    raise the bar
    crank up the challenge
    it's a piece of cake
    this is a walk in the park
    it's child's play
    easy peasy lemon squeezy give me hard
    I could win this in my sleep
    you're a pushover
    you're no match for me
    is that the best you can do
    are you losing on purpose
    it's not challenging enough
    it isn't hard enough
    winning's no fun when it's this simple
    I'd like a worthier opponent
    I wish you were cleverer at this
    I want to be stretched a bit
    he's outgrown this level
    she's ready for the next step up
    he's breezing through it
    she says it's for babies
    he needs to learn to lose so play well
    be more smarter
    I want the big kid level
    too easy too easy
    that's too easy for me
    I'm winning without even trying
    quit being so soft on me
    he'd like you to really try
    don't make it so easy
    give her something tougher to beat
    I'd relish a stiffer test
  easier: |
    take the difficulty down
    turn the difficulty down a bit
    go gentle on her
    be a bit gentler with the little one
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
    can you do the easy way for little kids
    you always win let me win
    this is over his head can you simplify it
    it's too hard for me
    don't be so hard on me
    don't play so well
    don't try so hard
    don't make it so difficult
    no need to be so ruthless
    stop winning all the time
    go easy on an old man
    go gentle with her
    give me a fighting chance
    give us a sporting chance
    give me a handicap
    take pity on me
    be kind I'm a beginner
    pull your punches a bit
    throw a game now and then
    make a few mistakes would you
    could you lose on purpose
    dial back the difficulty
    bring the level down
    beginner mode please
    put the training wheels on
    you're too good for me
    you're too clever by half
    you're wiping the floor with me
    I'm getting thrashed
    I don't stand a chance
    I'm out of my depth
    this is an uphill struggle
    it's not easy enough
    it's more than I can manage
    I'd like to win once in a while
    I wish it weren't so tough
    something less demanding would suit me
    she's close to tears from losing
    he could really use a win
    she's struggling at this level
    it's too advanced for a three-year-old
    he hasn't won once go softer
    there'll be a meltdown if he loses again
    my mother finds it too complicated
    no fair you're too good
    I never ever win
    too hard too hard
    make it easy peasy
    don't be such a tough opponent
    let the poor boy have a win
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
    booooring
    this is getting a bit tedious
    the kids are getting fed up with this
    this isn't much fun
    I'm not enjoying this
    I'm not really into it
    this isn't very exciting
    it's not exactly thrilling
    this isn't holding my attention
    my mind keeps wandering
    I've lost interest
    the novelty's worn off
    it's wearing thin
    this is getting old
    it's a bit samey
    how monotonous
    what a drag
    what a snoozefest
    dull as dishwater
    this is mind-numbing
    I'm bored stiff
    I'm bored out of my skull
    I've had it up to here with this game
    I'm twiddling my thumbs here
    I'd rather watch grass grow
    I've had more fun at the dentist
    will this ever end
    how much longer does this go on
    nothing ever happens
    could we liven things up
    it needs a bit more pep
    meh this game
    she's staring out the window
    he's playing with his socks instead
    you're losing your audience
    their attention's gone
    she says it's boring
    he's getting antsy
    she's not amused any more
    he's checked out
    this is no fun
    this game is poopy
    I don't like it it's too long
    borin borin borin
    I'm so so bored of it
    this has stopped being entertaining
    he's sighing and rolling his eyes
    I can't say I'm gripped
    she'd sooner do anything else
    it's all a bit humdrum
  stop-sharing: |
    stop sharing the game right now
    I don't want to share the page any more
    switch the sharing off
    cut that device off
    kick the other device out
    end the connection to the tablet
    no more sharing on the network
    quit sharing the screen
    unpair the tablet
    disconnect every device
    that device isn't ours disconnect it
    we're done sharing the page
    shut the sharing down
    cancel the screen sharing
    stop sending the game to the tablet
  tired: |
    I'm completely worn out
    to be honest I'm exhausted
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
    I wanna lie down I need a nap
    she's yawning she's worn out
    my hand's tired and my eyes are tired
    I'm bushed
    I'm spent
    I'm dead on my feet
    I'm dog-tired
    I'm flagging a bit
    I'm fading fast
    I'm nodding off
    I'm dropping off here
    I'm running on empty
    I'm out of gas
    my batteries are flat
    I've no energy left
    I haven't slept a wink
    it's been a long day and I'm weary
    I was up at five and it's catching up with me
    my eyelids are heavy
    my head's drooping
    my brain is fried
    I can't concentrate I'm so drowsy
    I can't stop yawning
    the medication makes me groggy
    I'm not very awake
    I'm not as fresh as I was
    I could do with forty winks
    I could use a snooze
    a lie-down sounds good
    my pillow is calling
    this has taken it out of me
    fatigue is setting in
    he's got his head on the table
    she's sucking her thumb and dozing
    he's about to conk out
    she's cranky and needs sleep
    he's wiped after daycare
    somebody's getting sleepy here
    the little one is drooping
    grandpa's dozing in his chair
    she says she's sleepy
    me sleepy
    I'm seepy
    my eyes wanna close
    I want my blankie I'm tired
    I'm too sleepy for this
    I'm ready to drop
    she can barely stay awake
    he's all floppy and sleepy
    I'm feeling my age and need a rest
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
    we surrender reveal yours
    I'm never gonna get it say the answer
    I'm waving the white flag
    I'm raising my hands you win
    you win what was it
    okay you've beaten me who is it
    you've stumped me so tell me
    I know when I'm licked what is it
    uncle just tell me
    I yield
    I forfeit this round
    I capitulate
    I quit guessing what is it
    I can't be bothered guessing any more tell me
    I'm done trying who was it
    it's hopeless just say it
    there's no way I'll work it out
    I won't get it in a million years
    go on then what was it
    all right out with it
    come clean who are you
    fess up
    show your hand
    lay your cards on the table
    unmask yourself
    time for the big reveal
    don't keep me in suspense
    don't make me guess any more
    the suspense is killing me tell me
    I'm dying to know just say
    no more clues just the answer
    I don't want a hint I want the solution
    spoil it for me
    I'd rather you just told me
    let me in on the secret
    she's had enough guessing and wants the answer
    he's throwing in the sponge
    she's begging you to tell her
    he can't get it so please reveal it
    we're out of guesses who was it
    we'll never crack it so tell us
    just tell him before he cries
    I gived up
    tell me tell me who you are
    I can't do it say who it is
    what's your one just say it
    me give up
    I've exhausted my guesses what's the answer
    she says she quits so what was it
    consider me defeated and tell me
  switch-player: |
    it's my sister's go on this now
    my brother wants to have a go instead of me
    let someone else play
    can we swap players
    I'm not the same person as before
    a different child is playing now
    we're swapping over
    it's somebody else now
    change who is playing
    log me out
    use a different profile
    hand over to another player
    my friend is taking over from me
    pick another player
    swap to my brother
    someone new wants a go
  progress: |
    am I getting better
    am I any good
    how have I been doing
    have I improved
    am I doing well
    did I do good
    am I doing okay
    how many games have I played
    how is she getting on
    is he making progress
    tell me how I'm getting on
    am I better than last week
    how good am I
    what are my stats
    how did I do
    am I doing a good job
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
    my name's {called} and I'm five
    just call me {called}
    I'm not a animal I'm {called}
    you may call me {called}
    I answer to {called}
    I'm known as {called}
    it's {called} actually
    allow me to introduce myself I'm {called}
    pleased to meet you I'm {called}
    by the way my name is {called}
    for the record I'm {called}
    I'd prefer to be called {called}
    I'd rather you used my own name {called}
    could you use {called} instead
    don't call me {name} my name is {called}
    I'm too old for animal names I'm {called}
    no nickname thanks just {called}
    plain {called} will do
    {called} for short
    refer to me as {called}
    enter my name as {called}
    write down {called} that's me
    you got my name wrong it's {called}
    it's not {called} it's {called}
    my first name is {called}
    I was christened {called}
    meet my daughter {called}
    this little one is {called}
    our player today is called {called}
    he goes by {called}
    we call her {called}
    she'd like you to call her {called}
    he wants his real name {called}
    she insists she's {called} not {name}
    he'd love it if you said his name {called}
    the lady I look after is called {called}
    my grandson's name is {called}
    me name {called}
    my name {called}
    I'm {called} silly
    mommy calls me {called}
    I'm {called} and I can spell it
    guess what my name is {called}
    I'm a big boy called {called}
    folks know me as {called}
    my little boy's called {called}
    she'd rather be plain {called}
    you're speaking to {called}
    I got a name it's {called}
    do call me {called} everyone does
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
    you're nice
    you're silly
    you make me laugh
    you crack me up
    you've got a lovely manner
    you're very patient with me
    you're a good sport
    you're sharper than you look
    you cheeky thing
    you sly old fox
    you're a stinky robot
    I don't like you
    you're a meanie
    I forgive you
    no hard feelings
    are you a real person
    is there a lady inside there
    when's your birthday
    do you have a tummy
    what do you eat
    do you dream
    do you ever get bored in there
    do you go to school
    have you got brothers and sisters
    what's your favorite animal
    do you like dinosaurs
    are you friends with Alexa
    can you dance
    can you do a burp
    do you know any jokes
    wanna hear a joke
    will you marry me
    do you love me
    did you miss me
    how's your day been
    how are things with you
    hiya robot
    good afternoon to you
    long time no see
    merry Christmas to you
    happy Halloween computer
    thanks a million
    that's kind of you
    ta very much
    no worries
    I appreciate the company
    you've made my afternoon
    it's nice to have someone to play with
    I haven't laughed like this in ages
    this takes me back to my childhood
    I used to play this with my late husband
    I lost my sight ten years ago you know
    I'm eighty-two you know
    my granddaughter set you up for me
    I'm having a lovely time
    what a clever invention
    isn't technology marvelous
    she thinks you're hilarious
    he adores you
    she talks about you all day
    he's giving you a hug
    she drew you a picture
    he's a bit shy with you
    she's very proud of herself
    the kids love this
    it's my birthday tomorrow you know
    guess what I got new shoes
    I can count to twenty
    I got a band-aid on my knee
    I got a sticker today
    I have a hamster do you
    I'm gonna be a astronaut
    I had pancakes
    I got a haircut do you like it
    my tooth came out
    I've got the hiccups
    I tooted
    I'm the best at this
    woohoo go me
    phew that was lucky
    ooh the tension
    oh rats
    well I never
    ha ha that's funny
    fingers crossed
    wish me luck
    may the best player win
    nicely played
    you sound cheerful today
    do you have a bedtime
    can you wiggle your ears
    I wish you could come to my house
    you remind me of my niece
    he thinks you live in the tablet
    she wants to know if you have a cat
    I went down the big slide today
    aren't you polite
    you're a worthy opponent
    do you like being a computer
    I've got sparkly wellies

other:
  other: |
    no Sammy that's my seat
    no Ben that's my cup
    no Lily that's not yours
    no that's daddy's chair
    yes nurse I took the tablets
    yes doctor I had them this morning
    yes love I fed him at noon
    oh no the dog's been sick
    oh no it's raining again
    go on darling think of one
    go on sweetheart have a think
    don't tell me keep it in your head
    keep it secret don't tell mommy
    say bye to grandma
    wave bye bye to daddy he's leaving
    get down Rex get off
    down boy off the sofa
    no no I was talking to my son
    sorry I was talking to someone else
    yes you can have a drink
    yes you can have some juice
    say done when you've finished
    what am I going to make for tea
    what am I going to wear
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
    the appointment's at three tomorrow Susan
    mommy look at me I'm upside down
    what time does your mother's flight get in
    ask your father when he gets home
    la la la meow meow meow
    whisper it in my ear
    we went on a airplane to see nana
    daddy when are we going to the zoo
    Karen is that my {color} mug over there
    take the crayon out of your mouth
    no not you Jim I'm talking to the game
    we builded a {figure} last winter
    say thank you to the computer
    daddy daddy come see I won
    can somebody shut the {space}
    oh he's spilled the milk again
    hold still while I tie your shoe
    count the dots for me darling
    which one do you want honey {color} or {color}
    well done sweetheart that's lovely
    do you want a banana or an apple
    come in it's open
    not on the table just on the paper
    roll up your sleeves
    can you grab two peppers from the fridge
    have you done your teeth
    what do you think sweetie can it {asked}
    no jumping on the sofa
    pick up your toys please
    there's a fly on my sandwich
    is the laundry done yet
    good boy Rex lie down
    oh that's just the radio next door
    yes Tom just leave it on the counter
    don't show your brother
    thanks love put the straw where I can reach it
    I can do a forward roll wanna see daddy
    it's raining outside
    Anna could you read those out for me
    no Linda I've already had my pills
    daddy the cat's on the table
    honey take a picture of them playing
    yes doctor Thursday morning suits me
    no Margaret the blue bin goes out tonight
    yeah mate I'll ring you after work
    nope we're out of bread Dave
    sure Helen take the car
    okay kids coats on
    maybe Auntie Jo can babysit
    I don't know where your slippers are Frank
    not sure the pharmacy opens on Sundays
    of course you can have a cuddle poppet
    Ben turn the television down
    Oliver slow down on the stairs
    chew slower or you'll choke
    we'll miss the bus if you don't walk faster
    the neighbors' music got louder after midnight
    use your words Sophie don't whine
    could you help grandma with her cardigan
    Peter pause the movie would you
    undo your seatbelt now we're parked
    wave goodbye to the mailman
    the prescription needs a repeat
    what happened to your knee sweetheart
    what was the score in the cricket Bill
    house rules say no shoes indoors
    the butter's easier to spread when it's warm
    push harder the drawer sticks
    the builder said he'd continue on Monday
    your uncle gave up smoking
    my sister's tired of her commute
    the meeting at work was so boring Jan
    she dropped a hint about the wedding
    first wash your hands then pudding
    that's the second glass he's broken
    they live on the third floor
    who ate the last yogurt
    the biggest pumpkin won a ribbon
    have we got any batteries
    go on darling tell the lady
    speak nice and clearly to it pet
    it's asking you a question buddy
    take your time sweet pea have a think
    let your sister answer this one
    you're doing so well Grandad
    listen carefully to what it says love
    are you comfortable there Mrs Patel
    shall I open the curtains for you Arthur
    I'll just check your blood pressure
    your cane is by the armchair
    I've put your lunch at six o'clock on the plate
    sorry I'm with the kids can I ring back
    the reference number is on the letter
    leave the parcel with next door
    Alexa set a timer for the pasta
    hey Siri text my husband
    police are appealing for witnesses
    stocks closed lower on Wall Street
    order now while supplies last
    stay tuned after the break
    and he shoots just wide of the post
    the wheels on the bus go round
    and the princess said go away monster
    dolly has to take her medicine now
    give it back it's mine
    Jayden threw sand at nursery
    mama can I have a popsicle
    get down Whiskers
    drop it Bella drop it
    the wifi bill went up again
    did you defrost the chicken
    remind me to book the dentist love
    I told her it wasn't worth the money
    so anyway they've split up
    mind the hot coffee
    your shirt's on inside out
    we're low on nappies
    the mechanic reckons it's the clutch
    ouch I stepped on a lego
    budge up and make room for nana
    I'm just playing a game on the tablet Carol
    Maureen your tea's going cold
    no biting Charlie
    yes dear I posted it
    shoes off the cushions boys
    the gas man's reading the meter
    has anyone seen the remote
    nana look I made a tower
    don't lick the window Theo
    we'll need petrol on the way
