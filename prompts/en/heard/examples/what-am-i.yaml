# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes@own-figure: |
    how could it not
    it wouldn't be the same without
    yes it can {asked}
    yes it has a {asked}
    mine does
    it sure can
    yep mine's got one
    yes it's a {figure}
    of course a {figure} can {asked}
    it does have a {asked}
    yeah he does
    she can {asked} really well
    uh-huh a big {asked}
    it's got a {asked}
    yes it has wings for that
    yeah it's got big strong legs
    yes he has huge feet
    mine can {asked} super fast
    that's what it does all day
    yes because it's a {figure}
    all {figure} can {asked} silly
    it is indeed
    he has two of them
    lots and lots of {asked}
    yes a teeny tiny one
    I can see its {asked}
    there's a {asked} in the picture
    she says hers can
    he says it's got one
    she's nodding it does
    we think it does
    ours has that
    ours definitely can
    that applies to mine
    true for my figure
    affirmative it has {asked}
    it most certainly does
    you bet it can
    it loves to {asked}
    it's really good at that
    it's famous for it
    yeah most of the time
    usually it does
    a little bit yes
    sort of yes it can
    technically it does
    no wait it does have a {asked}
    oops I mean it can
    actually yes mine is {asked}
    hang on yes there's a {asked}
    it's very {asked}
    mine is so so {asked}
    yes and it's fluffy too
    yeah like a birdie
    it gots a {asked}
    him can {asked}
    her has a {asked}
    mine do that
    yes it do
    yup a great big long one
    right on its head
    yes it lives there
    it eats that every day
    yes we have one in our kitchen
    I saw one {asked} at the zoo
    it has to or it would fall
    how else would it get around
    obviously it's a {figure}
    well it's a {figure} so yes
    mine's a {figure} and they do
    it can {asked} higher than a house
    it does and so do I
    yes just like daddy
    mine too
    so does mine
    mine has one as well
    good question it does
    aw man yes it has
    unfortunately it can
    I'm afraid it does
    you're getting warm it has
    he's wearing one
    she's got it on
    it's covered in them
    it has four
    plenty of those
    that's a yes on the {asked}
    {asked} yes
    {asked} for sure
    check it has that
    last time I looked it did
    I'd say it can
    pretty sure it does
    I believe mine has
    it's able to {asked}
    that describes mine
    that fits my card
    it counts as {asked}
    it's one of those
    it's made of that
    yes you can {asked} with it
    it always does that
    they do don't they
    mommy says it can
    we checked and it has
    my daughter says it does {asked}
    yes when it's grown up
    it sure is {asked}
    no doubt it can {asked}
    yeah and it goes roar
    course it can silly
    higher than the clouds even
    it certainly does {asked}
    it's got a spinny thing on top so yeah
    no wait sorry yes it can
    she's nodding so that's a yes
    yep ours is a flyer
    a top {asked} I believe yes
    aw how did you know yes
    correct it wears a {asked}
    he wouldn't be seen without one
    he's got a {asked} on his head
    last time I checked it did
    no oh wait he does
    yes so his head don't get cold
    yes there's a {asked} in the picture
    never leaves home without it
    like a champion
    all the way up to the moon
    faster than a rocket even
    that's its whole job
    it was born to {asked}
    it's practically its trademark
    wouldn't be much of a {figure} otherwise
    what {figure} doesn't
    is the sky blue
    do fish swim
    I can't deny it
    guilty on that count
    I have to admit it does
    much as I hate to say so yes
    you've hit on something there
    thumbs up from the little one
    big nod from over here
    he's flapping his arms so yes
    she's pointing right at the {asked}
    he whispered yes in my ear
    she said no but it actually has one
    he's fibbing it really can
    she's gone shy but the answer's yes
    speaking for my grandson it does
    my helper tells me there is one
    according to the card it can
    from what I remember of them yes
    unless I'm mistaken it has
    as far as I know they all do
    to the best of my knowledge yes
    I'd imagine so given its size
    I reckon it could manage that
    I suppose you could call it a {asked}
    we'll give you that one
    let's count that as a yes
    on balance I'd go with yes
    strictly speaking it qualifies
    in the stories it always does
    in my book it can {asked}
    I seen it do that on telly
    my teacher said they can
    yeah cause it gots to get home
    yes so it can reach its dinner
    uh-huh that's how it gets away from baddies
    yeah to keep the sun off
    yup or else it'd be chilly
    yes and mine's bigger than yours
    a ginormous one
    a really fancy one with a ribbon
    a pointy one with stars on
    an enormous pair in fact
    one on each side
    front and back
    about a hundred of them
    more than I can count
    loads of them all over
    you can't miss it
    it's the first thing you notice
    plain as day there's a {asked}
    sticking right out the back
    it goes zoom up in the air
    whoosh it does
    flap flap flap yes
    splish splash all day long
    it spends half its life doing that
    morning noon and night
    whenever it feels like it
    with the greatest of ease
    better than I can
    like nobody's business
    no problem at all for mine
    easy peasy it can
    nothing it likes better
    you can't stop it doing that
    that's rather the point of it
    it's built for exactly that
    it comes with a {asked}
    fully equipped with those
    {asked} present and correct
    positive on the {asked}
    tick that box
    put me down for a yes
    mark that one true
    roger that it does
    aye it has
    oh heck yeah it can
    totally does dude
    one hundred percent {asked}
    very much so
    does it ever
    boy can it {asked}
    and how
    I should hope so
    well duh everybody knows they do
    yessy yes it gots that
    mhm him does
    it do it do it do
    course he has look
    yeah but don't guess me yet
    yes but that's all I'm telling you
    yes uh oh you're gonna win
    rats that gives it away yes
    ooh sneaky question it does
    let me feel the card yes it has
    let me have a peek yep there it is
    hmm thinking about it yes
    I was going to say no but it can
    no sorry wrong card it does
    scratch that it has got one
    nope I mean yep
    not well but it can
    only a small one but it's there
    not often but it does
    slowly but yes
    it's hidden but he has one
    funnily enough it does
    as it happens mine is {asked}
    believe it or not it can
    it sports a rather fine {asked}
    mine takes to the air quite happily
    ours is a keen swimmer
    we both agree it has
    the kids are all shouting yes
  no@own-figure: |
    no it can't {asked}
    no it hasn't got a {asked}
    mine doesn't
    it sure can't
    nope mine's got none
    no it's a {figure}
    of course a {figure} can't {asked}
    it does not have a {asked}
    nah he doesn't
    she can't {asked} at all
    uh-uh no {asked}
    it's got no {asked}
    mine cannot {asked}
    it never does that
    no because it's a {figure}
    {figure} don't {asked} silly
    it isn't
    he hasn't any
    not a single {asked}
    not even a tiny one
    I don't see any {asked}
    there's no {asked} in the picture
    she says hers can't
    he says it hasn't got one
    she's shaking her head it doesn't
    we don't think it does
    I don't think mine can {asked}
    I don't think it has a {asked}
    I don't believe she's got one
    I don't reckon he can
    I wouldn't say it is
    I doubt it can
    ours lacks that
    ours definitely can't
    that doesn't apply to mine
    false for my figure
    negative it has no {asked}
    it most certainly does not
    no way could it {asked}
    it hates to {asked}
    it's too heavy for that
    it's much too little to {asked}
    hardly ever
    usually it doesn't
    not one bit
    not really it can't
    technically it doesn't
    yes wait no it has no {asked}
    oops I mean it can't
    actually no mine isn't {asked}
    hang on no there isn't a {asked}
    it's not very {asked}
    mine is not {asked}
    no but it's fluffy
    no it's not a birdie
    it don't gots a {asked}
    him no can {asked}
    her no have {asked}
    mine don't do that
    no it don't
    it ain't got one
    nothing on its head
    no it lives somewhere else
    it wouldn't eat that
    no it doesn't go in the kitchen
    I never saw one {asked}
    it would fall down if it tried
    how could it without wings
    obviously not it's a {figure}
    well it's a {figure} so no
    mine's a {figure} and they don't
    it only walks
    it doesn't and neither do I
    no that would be so funny
    mine neither
    nor does mine
    mine hasn't either
    good question but it doesn't
    ha ha no it hasn't
    luckily it can't
    I'm afraid it doesn't
    you're getting cold it hasn't
    he isn't wearing one
    she hasn't got it on
    it's without a {asked}
    it has zero
    none of those
    that's a no on the {asked}
    {asked} no
    {asked} definitely not
    wrong track it has none
    not last time I looked
    I'd say it can't
    pretty sure it doesn't
    I don't believe mine has
    it's unable to {asked}
    that doesn't describe mine
    that doesn't fit my card
    it doesn't count as {asked}
    it's not one of those
    it's made of something else
    no you can't {asked} with it
    quite the opposite
    they don't do they
    mommy says it can't
    we checked and it hasn't
    my son says it doesn't {asked}
    only in cartoons
    whoever heard of a {figure} with a {asked}
    it doesn't know how to {asked}
    no it swims instead
    it couldn't if its life depended on it
    not with those stubby little arms
    I wouldn't say so no
    afraid not
    {figure} can't {asked} silly
    he says it doesn't {asked}
    it cannot
    it gots {asked} but it can't {asked}
    mine stays firmly on the ground
    no it would fall on its bum
    no way it's too heavy
    nope no {asked}
    nuh uh
    yeah no it can't
    yes I mean no I mean no
    he's shaking his head no
    it doesn't even have a head
    negative on the {asked}
    no nothing on its head
    noooo that would look so funny
    she said yes but it actually hasn't got one
    sorry no that's just an antenna
    not in a million years
    when pigs fly
    only in its dreams
    it wishes
    it would love to but alas
    only if you threw it
    only if you put it on a plane
    not unless somebody carries it
    not without a lot of help
    it would sink like a stone
    it'd go splat
    it would just crash
    where would it even put one
    what would it need that for
    why would a {figure} have that
    have you ever seen one try
    I'd like to see it try
    fat chance
    not a hope
    far from it
    nothing of the sort
    nothing like that on mine
    no sign of any {asked}
    not a trace of one
    not a {asked} in sight
    completely bare I'm afraid
    he's bareheaded
    it's bald on top
    smooth all over so no
    it just sits there
    it just waddles about
    all it does is roll
    strictly a land dweller
    it keeps both feet on the floor
    ours is grounded
    mine is flightless
    mine goes without
    it manages fine without them
    it has fins instead
    those are flippers so no
    that's only hair
    it looks like one but it isn't
    people think so but they can't
    common mistake but no
    you'd think so wouldn't you but no
    thumbs down from the little one
    big head shake over here
    she's giggling so that's a no
    he's wrinkling his nose no
    he whispered no in my ear
    he's fibbing it really can't
    she's gone shy but the answer's no
    speaking for my grandson it doesn't
    my helper tells me there isn't one
    according to the card it can't
    not from what I remember of them
    unless I'm mistaken it has none
    not as far as I know
    not to my knowledge
    not that I'm aware of
    I very much doubt it
    I shouldn't think so
    I can't imagine it could
    I wouldn't call that a {asked}
    we can't give you that one
    let's count that as a no
    on balance I'd go with no
    strictly speaking it doesn't qualify
    not in any story I've read
    my teacher said they can't
    no cause it's too fat
    no cause it's just a food
    nah it would melt
    no it would get all rusty
    no it's scared of that
    nobody gave him one
    it gots none of them
    him not got {asked}
    no no no that's silly billy
    eww no that'd be weird
    don't be daft
    don't be ridiculous it's a {figure}
    are you kidding a {figure}
    as if
    hardly
    good heavens no
    heck no it can't
    nah mate not mine
    no siree
    zilch
    zero {asked} on this one
    {asked} absent
    cross that off
    put me down for a no
    mark that one false
    you can rule that out
    you're barking up the wrong tree
    way off it hasn't
    you wasted a question there
    sorry to disappoint it doesn't
    hate to break it to you but no
    nice try but mine can't
    no and I'm not giving any clues
    phew no it doesn't
    let me feel the card no it hasn't
    let me have a peek nope nothing there
    hmm thinking about it no
    I was going to say yes but it can't
    yes sorry wrong card it doesn't
    scratch that it hasn't got one
    yep I mean nope
    it can jump but not {asked}
    it has a tail but no {asked}
    lots of things but not that
    never has and never will
    it isn't built for that
    that's not its thing
    we both agree it hasn't
    the kids are all shouting no
  unsure@own-figure: |
    I don't know if it can {asked}
    does a {figure} have a {asked}
    can a {figure} {asked}
    I'm not sure mine does
    maybe it has a {asked}
    I can't tell from the picture
    hard to say with mine
    sometimes it does and sometimes not
    some do and some don't
    it depends on the kind
    mommy can mine {asked}
    does that count as a {asked}
    I never saw one up close
    she doesn't know if hers can
    he's shrugging about the {asked}
    we can't agree on that one
    kind of yes kind of no
    it might or it might not
    no idea whether it's {asked}
    I dunno if it gots one
    that's debatable
    it's a borderline case
    I can't see if there's a {asked}
    I haven't learned that yet
    I'd have to look that up
    beats me if they {asked}
    possibly but don't count on it
    half and half
    I'm no expert on {figure}
    could go either way
    tricky one I really couldn't say
    do they even {asked}
    I wonder if mine has that
    skip that one I'm unsure
    not a clue about its {asked}
    who knows what a {figure} does
    perhaps it can perhaps not
    I can't remember if they have {asked}
    I dunno
    I honestly couldn't tell you
    maybe it can maybe it can't
    we're not really sure about that one
    I can't see the picture so I wouldn't know
    I can't tell
    I don't member if he has a {asked}
    hard to say it might be a {asked} might be hair
    kind of but kind of not
    your guess is as good as mine
    you've stumped me there
    search me
    I haven't the foggiest
    goodness knows
    the jury's out on that
    I'm on the fence about the {asked}
    that's a bit of a gray area
    depends what you count as {asked}
    depends who you ask
    you could argue it both ways
    I wouldn't swear to it either way
    I'd only be guessing
    I don't want to tell you wrong
    nobody ever described that bit to me
    I've never touched one so who knows
    the drawing's too small to make out
    it's blurry I can't work it out
    there's something there but is it a {asked}
    she's looking at me blankly
    he just shrugged
    one says yes and one says no
    she keeps switching between yes and no
    neither of us has a clue
    even grandpa doesn't know
    he's scratching his head over it
    I'm only four I don't know that
    nobody telled me
    ummm that's too tricky to know
    me not know
    maybe a bit maybe not
    yes and no really
    it's fifty-fifty
    I'm drawing a blank on the {asked}
    biology was never my strong point
    never thought about it to be honest
    it's unclear from the card
    I'm in two minds whether it does
    pass on that I've no idea
    good question wish I knew
    can I answer maybe
  yes@my-guess: |
    you got it
    yes it's the {figure}
    that's mine
    you guessed it
    how did you know
    aw you found me
    bingo that's the one
    spot on
    you nailed it
    yes I'm the {figure}
    that's who I picked
    right you win
    darn you got me
    you figured it out
    correct it was the {figure}
    yeah it was all along
    good guess that's it
    you read my mind
    did you peek that's right
    she says you got hers
    he did have the {figure}
    that's our secret
    bullseye
    ding ding ding
    busted that's me
    you caught me
    yes clever computer
    no fair you guessed mine
    oh no you're right
    lucky guess it is
    that's exactly who it is
    yay you finded it
    you guessed-ed it
    it is it is
    hit the nail on the head
    guilty as charged
    the very same
    well played that's my card
    yep you beat me
    you cracked it
    right first time
    finally you got there
    no wait it is the {figure}
    indeed I chose the {figure}
    that's him
    that's her all right
    you solved it
    my secret's out
    wow you're good at this
    point to you
    I admit it's the {figure}
    we have a winner
    yes my little {figure}
    you've unmasked me
    well I never that's right
    blast you've sussed it
    you clever old thing it is
    he's groaning so you've got it
    yeah yeah don't rub it in
    I can't believe you worked it out
    aw man how'd you know
    oh no you got us
    well done it is indeed
    yes you got it
    busted
    I've been rumbled
    caught red-handed
    the game's up that's me
    you've seen right through me
    hats off to you
    fair and square that's it
    credit where it's due that's right
    nail on the head
    right on the money
    got it in one
    none other
    my cover's blown
    so much for my secret
    there's no fooling you
    are you a mind reader
    did you peek
    hey you cheated you looked
    no fair you found it
    no way how did you do that
    oh nooo it is
    not again you always get it
    I hate to admit it but yes
    sadly that's correct
    I was hoping you wouldn't say that
    I thought I'd hidden it better
    was it that obvious
    what gave it away
    took you long enough
    third time lucky that's it
    lucky guess
    clever clogs
    smarty pants that's mine
    you finded me
    you gotted it
    you winned it's the {figure}
    yeah I was {figure} all along
    yep cause {figure} is my favorite
    it was the {figure} the whole time
    that's exactly what's on my card
    she's holding up the {figure} so yes
    he's pouting because you're right
    she's squealing you got hers
    he says no but it really is
    he doesn't want to admit it but yes
    that's the one she chose
    you've guessed his
    ours was indeed the {figure}
    we've been found out
    she's nodding and hiding her face
    nicely deduced
    excellent detective work
    I concede that's the one
    this round goes to you
    point to you well played
    confirmed {figure} it is
    no oh wait yes it is
    drat that's who I had
    yup you beat me to it
    congratulations that's my figure
  no@my-guess: |
    no it's not the {figure}
    that's not mine
    wrong guess
    guess again
    you missed
    nice try but no
    not even close
    close but no cigar
    ha ha you're wrong
    I'm not the {figure}
    I didn't pick that
    nope try another
    it's somebody else
    I have a different one
    you didn't get it
    fooled you
    tricked you it isn't
    way off
    so close but not quite
    she says that's not hers
    he doesn't have the {figure}
    that's not our secret
    better luck next time
    keep guessing
    incorrect sorry
    no silly computer
    you'll never get it
    not him
    not her either
    almost but it's another one
    no mine's the {figure} actually
    you got it wrong
    swing and a miss
    barking up the wrong tree
    cold very cold
    no no no not {figure}
    it's not it's not
    that isn't who I chose
    afraid you missed it
    think again buddy
    yes I mean no it isn't the {figure}
    you haven't found me
    nuh-uh me not {figure}
    bad guess
    good guess but wrong
    that was mine last time not now
    I'd never choose the {figure}
    no point for you
    back to the drawing board
    you're mistaken
    not the right card
    you wish
    my secret is still safe
    you've backed the wrong horse
    your detective skills need work
    she's cackling because it isn't
    wrongo bongo
    nope I'm way cuter than that
    that one never crossed my mind
    you've slipped up somewhere
    not this time buster
    he's wagging his finger no
    close but I had the {figure}
    good guess but no
    ha ha no it's the {figure}
    sorry you missed
    miles off
    wide of the mark
    think again my friend
    you'll have to keep looking
    keep digging
    nice try though
    so near and yet so far
    almost but not quite
    warm but wrong
    ice cold
    you're way off base
    tricked you it's somebody else
    ha ha you didn't get me
    nah nah you can't catch me
    you getted it wrong
    not {figure} silly billy
    I'm not a yucky {figure}
    no cause I don't like {figure}
    I'd never pick that one
    I nearly picked that but didn't
    I can see why you'd think so but no
    reasonable deduction wrong answer
    sorry to disappoint you
    hate to tell you it isn't
    I'm happy to say you're mistaken
    my secret is safe
    I live to fight another day
    phew I'm still hidden
    you jumped the gun there
    you've got the wrong fellow
    mistaken identity
    that's someone else entirely
    mine's something quite different
    actually I was the {figure}
    it was the {figure} all along not that
    nope I went with the {figure} instead
    you should have said {figure}
    the other one you were thinking of
    right family wrong figure
    she's shaking her head and grinning
    he's delighted you got it wrong
    that isn't what she's holding
    his card says otherwise
    he says yes but it really isn't
    ours is a different one
    you haven't found us yet
    she says try again
    we had something else in mind
    no luck with hers
    incorrect I'm afraid
    that's a miss
    bzzzt wrong
    no dice
    dream on
    yes oh wait no it isn't
    unlucky
    no points for that one
    did I mislead you because it's not
  yes@picked: |
    I've got one
    I picked one
    I picked the {figure}
    got mine
    I have my secret
    yes I chose
    I'm thinking of one
    it's in my head
    all picked
    I'm gonna be the {figure}
    mine is the {figure}
    I know who I am
    I've made up my mind
    decided
    locked in
    my choice is made
    she's picked hers
    he has one now
    we've agreed on one
    she whispered it to me
    he chose the {figure}
    yes and I'm not telling
    it's a secret
    you'll never guess mine
    I got a really good one
    I picked a hard one
    ready ask away
    go ahead and start asking
    I have one in mind
    I choosed one
    me got one
    I taked the {figure}
    yep my favorite
    I'm holding the card
    I wrote it down
    I did that already
    ages ago
    we're all set
    sorted I have somebody
    I've settled on one
    okay found one I like
    I'll go with the {figure}
    shh it's the {figure}
    don't tell but I have the {figure}
    done choosing
    figure selected
    wait no okay now I have one
    I pointed at it for mommy
    fire away I've chosen
    yes the cutest one
    both of us have picked
    I've got my guy
    sure have
    I've nabbed a good one
    she's tucked hers up her sleeve
    the deed is done
    it's the {figure} shh
    yeah and I'm not telling you
    yep locked in
    my mind's made up
    decision made
    I have somebody in mind
    it's safely in my head
    my lips are sealed but yes
    I know exactly who I'm being
    I knew straight away
    I chose ages ago
    way ahead of you
    all sorted this end
    good to go
    fire away
    ask away
    bring on the questions
    do your worst
    you may begin guessing
    you'll never get this one
    bet you can't guess it
    I got a really really good one
    it's a sneaky one
    I gots one in my brain
    I choosed already
    me picked
    I'm thinking of it right now
    I'm hiding it behind my back
    it's under my bottom so you can't see
    I'm gonna be the {figure} cause it's cute
    don't tell but I'm the {figure}
    mine's the {figure} but it's a secret
    I'll be the {figure} today
    I went for the {figure}
    I'm having the same as last time
    I took my favorite
    I telled mommy which one
    I whispered it to daddy
    yes no peeking
    she's made her choice
    he's got his card in his hand
    she's clutching one
    he whispered it to me so we're set
    she's finally decided
    he knows who he wants
    we conferred and we have it
    she's nodding she has one
    he's keeping it close to his chest
    she's gone with the {figure}
    he's grinning so I think he has
    took a while but we got there
    that was hard but I've chosen
    I was torn but now I'm sure
    no wait yes I have one
    hang on okay got it
    eeny meeny okay that one
    card's face down on the table
    I've drawn one from the pile
    selection complete
    I've made a mental note of it
    I've committed to one
    I have my candidate
    chosen and memorized
    my helper handed me one
    sure have let's get cracking
    ready when you are
    that's taken care of
    I plumped for a tricky one
  no@picked: |
    not yet
    I haven't picked
    still thinking
    I'm still choosing
    give me a second to pick
    I can't decide
    hold on I don't have one
    she's still deciding
    he hasn't chosen yet
    we need a bit longer
    let me look at them first
    wait wait I'm not ready
    almost got one
    nearly decided
    I'm torn between two
    there's too many to choose
    I like them all I can't pick
    hmm let me think
    no I didn't choose
    don't start yet
    don't ask yet I'm looking
    me no got one
    haven't made up my mind
    still browsing
    working on it
    one moment still picking
    nothing so far
    nobody yet
    don't rush me
    eeny meeny miny moe
    we're still discussing it
    he keeps changing his mind
    undecided
    I need more time
    bear with me while I choose
    maybe the {figure} or no hang on
    oh was I supposed to pick
    just a tick she's looking
    he's humming and hawing
    I'm no nearer choosing
    she's still shopping around
    he can't make up his mind
    no I'm torn between two
    I'm spoilt for choice
    they're all so good I can't choose
    I want all of them so wait
    hold your horses
    bear with me I'm deciding
    give us a tick
    two seconds nearly there
    I'm mulling it over
    still weighing my options
    I'm dithering sorry
    I keep going back and forth
    it's between the {figure} and the {figure}
    maybe {figure} or maybe hmm wait
    I've narrowed it to three
    nothing's jumped out at me
    I haven't settled on anyone
    undecided so far
    she's still looking through the cards
    she's taking this very seriously
    he needs a bit longer
    she hasn't landed on one
    we're still debating
    the kids are arguing over which
    he's picking them all up one by one
    we haven't even laid the cards out
    this could take a while
    I not picked
    I didn't choosed yet
    wait wait I'm doing eeny meeny
    my brain's still thinking
    ummmm I'm looking
    no you're going too quick
    don't start asking yet
    I got nobody so far
    let me have one more look
    I need to see them all first
    yes no wait I haven't
    almost but hang on
    I had one but I'm rethinking
    I'm still feeling through the pile
    my helper's still reading them to me
    decisions decisions
    I'll tell you when I have
    in a moment
    chance would be a fine thing still choosing
  guess: |
    is it the {figure}
    are you the {figure}
    is yours a {figure}
    I think it's the {figure}
    you're the {figure}
    you have the {figure}
    it must be the {figure}
    I guess {figure}
    my guess is the {figure}
    I bet you're a {figure}
    {figure} is my final answer
    could it be the {figure}
    might yours be the {figure}
    did you pick the {figure}
    have you got the {figure}
    did you choose {figure}
    I know it's the {figure}
    I know I know {figure}
    it's gotta be {figure}
    it has to be the {figure} then
    that leaves the {figure}
    so you're hiding the {figure}
    is your secret the {figure}
    I reckon it's the {figure}
    I'm going with {figure} for yours
    let me guess the {figure}
    I want to guess {figure}
    can I guess is it {figure}
    I'd like to solve it's the {figure}
    she thinks it's the {figure}
    he says you're the {figure}
    she wants to guess the {figure}
    he's pointing at the {figure} for yours
    we guess the {figure}
    our answer is {figure}
    you a {figure}
    you is {figure}
    is you the {figure}
    {figure} {figure} it's the {figure}
    it's a {figure} isn't it
    you're a {figure} aren't you
    the {figure} right
    maybe the {figure}
    probably the {figure}
    how about the {figure}
    what about {figure} is that you
    not the {figure} I mean the {figure}
    is it the {figure} no wait the {figure}
    it's not the {figure} so it's the {figure}
    scratch that I say {figure}
    sorry I meant to guess {figure}
    it can't be {figure} it must be {figure}
    {figure} not {figure}
    I don't think {figure} I think {figure}
    if it isn't the {figure} it's the {figure}
    my money's on the {figure}
    I have a hunch it's the {figure}
    wild guess {figure}
    I'll take a shot {figure}
    stab in the dark the {figure}
    by elimination the {figure}
    would it happen to be the {figure}
    is it by any chance a {figure}
    I suspect the {figure}
    gotcha you're the {figure}
    I found you {figure}
    come out {figure} I know it's you
    are you thinking of the {figure}
    your card is the {figure}
    it can {asked} so it's the {figure}
    {figure} because it has a {asked}
    it's the {figure} like at the zoo
    I'm pretty sure you picked {figure}
    definitely the {figure}
    lock in {figure} as my guess
    admit it you're the {figure}
    aha the {figure}
    is the answer {figure}
    tell me if it's the {figure}
    I figured it out {figure}
    mommy thinks you have the {figure}
    am I right that it's the {figure}
    surely yours is the {figure}
    I'd wager it's the {figure}
    he's adamant you're the {figure}
    the penny's dropped it's the {figure}
    off with the mask {figure}
    I bet you picked {figure} cause you talk like one
    I know I know it's the {figure}
    is it the {figure} no I mean the {figure}
    is your secret one the {figure}
    it can't be the {figure} so it must be the {figure}
    she thinks you've got the {figure}
    we're going to take a chance on {figure}
    would it by any chance be the {figure}
    I'll stick my neck out and say {figure}
    I'll go out on a limb with the {figure}
    shot in the dark {figure}
    I'll take a stab at {figure}
    let me hazard a guess the {figure}
    I'll have a punt on the {figure}
    I'm putting all my chips on {figure}
    my gut says {figure}
    something tells me you're the {figure}
    I've a sneaking suspicion it's the {figure}
    I strongly suspect the {figure}
    all signs point to the {figure}
    by process of elimination the {figure}
    that only leaves the {figure}
    it stands to reason it's the {figure}
    logically you have to be the {figure}
    the evidence suggests {figure}
    I deduce you're the {figure}
    I accuse the {figure}
    I put it to you that you're the {figure}
    am I right in thinking it's the {figure}
    would I be wrong to say {figure}
    might you be hiding the {figure}
    you wouldn't happen to be the {figure}
    I wonder whether you chose the {figure}
    I don't suppose it's the {figure}
    could I be talking to the {figure}
    are we dealing with the {figure}
    is that the {figure} you're holding
    tell me you're the {figure}
    don't tell me it's the {figure}
    it isn't the {figure} is it
    you're the {figure} aren't you
    you went for the {figure} didn't you
    own up {figure}
    come on out {figure}
    gotcha {figure}
    peekaboo I see you {figure}
    found you mister {figure}
    you is the {figure}
    I fink it's {figure}
    it's {figure} it's {figure} it's {figure}
    ooh ooh the {figure} I knew it
    um um are you being the {figure}
    {figure} cause it gots {asked}
    you said {asked} so {figure}
    it has a {asked} so it's gotta be the {figure}
    {figure} because that's my favorite
    you picked {figure} same as last time
    I hope it's the {figure}
    please be the {figure}
    mommy thinks {figure} and me too
    my teddy says you're the {figure}
    easy peasy it's the {figure}
    he reckons it's the {figure}
    she's convinced you're the {figure}
    he's shouting {figure}
    she's pointing at the {figure} card
    he'd like to try the {figure}
    her guess is the {figure}
    his answer is {figure}
    she whispered {figure}
    my son wants to know if you're the {figure}
    she's asking whether it's the {figure}
    we've talked it over and say {figure}
    the family vote goes to the {figure}
    our final answer is the {figure}
    the kids both think {figure}
    that was {figure} in case you didn't catch her
    he's only got the {figure} standing so that
    lock in {figure}
    put me down for the {figure}
    I'd like to solve it {figure}
    I'm ready to name it the {figure}
    time to guess and I say {figure}
    enough questions it's the {figure}
    let's cut to the chase {figure}
    I'll risk it with the {figure}
    here goes nothing {figure}
    fingers crossed for the {figure}
    I may be wrong but {figure}
    probably wrong but let's try {figure}
    toss-up but I'll say {figure}
    I'm leaning towards the {figure} so that
    {figure} or {figure} I'll go {figure}
    not the {figure} the {figure}
    I nearly said {figure} but it's the {figure}
    {figure} no scratch that {figure}
    forget the {figure} you're the {figure}
    if it's not the {figure} then it's the {figure}
    what else but the {figure}
    surely the {figure}
    can only be the {figure} now
    sounds like the {figure} to me
    smells like a {figure}
    I'm ninety percent sure it's the {figure}
    dollars to doughnuts it's the {figure}
    the {figure} unless I've miscounted
  unknown-question: |
    does it like pizza
    is it friendly
    can it sing
    does yours sleep at night
    is it scary
    does it smell bad
    can you ride it
    does it live in Africa
    is it older than me
    does it have babies
    can it dance
    is yours a good jumper
    does it bite
    would it fit in my pocket
    is it expensive
    can I cuddle it
    does it go to school
    is it ticklish
    does it poop
    do you have a mommy
    are you slimy
    are you dangerous
    do you eat bananas
    can you climb trees
    is yours shiny
    does it need batteries
    is it made of glass
    would it break if I dropped it
    does it float
    can you buy it at the store
    is it in the Bible
    has it been on television
    does its name start with B
    is it endangered
    is it nocturnal
    does it hibernate
    is it venomous
    does it migrate
    does it hunt in packs
    is it heavier than a car
    is it faster than daddy
    does it have a belly button
    has it got eyelashes
    does it wear pajamas
    is yours happy
    does it look grumpy
    is it smiling
    can it talk
    does it like the snow
    does it dig holes
    is it sticky
    does it get hot
    do you use it every day
    would I find it in a garage
    can you wash it
    does it have buttons
    is it sharp
    does it spin around
    can it do tricks
    is it real
    is yours magic
    does it play football
    can it drive
    does it have a job
    is it married
    she wants to know if it snores
    he's asking if yours is stinky
    ask if it likes carrots
    my question is does it glow
    I wonder if yours is rare
    tell me whether it's clever
    yours is cute right
    it lives in a cave doesn't it
    it got sharp teeth
    you like ice cream
    do people keep it indoors
    would it eat me
    could I lift it
    is it found in Australia
    does it come out in winter
    is there one at grandma's
    does it roll in mud
    can it see in the dark
    is it bumpy
    does it take a bath
    will it scratch
    is it good to eat
    does it change its skin
    was it invented recently
    does yours have a pouch
    would it survive in a desert
    she's dying to know if it purrs
    does it come in a packet
    I was wondering whether yours is dangerous
    would you say it's cuddly
    could you tell me if it makes a noise
    I'd like to know if it's expensive
    I'm curious whether it hibernates
    any chance yours is waterproof
    does yours happen to be striped
    might it be found on a farm
    would I find it in a supermarket
    could I lift it with one hand
    is it heavier than a fridge
    is it taller than my daddy
    would it squeeze through a doorway
    could I keep it as a pet
    would it bite me if I stroked it
    is it something you'd give as a present
    is it the sort of thing that rusts
    am I right that it's man-made
    yours isn't poisonous is it
    she wants to know if it's sparkly
    he's asking whether it poops
    she wonders if it has a mommy
    he'd like to ask if it's a baddie
    her question is does it dance
    his question is whether it growls
    my daughter asks if it wears pajamas
    we'd like to know if it lays eggs
    we were thinking of asking if it's slimy
    ask for him is it stinky
    he said does it go fast
    she means is it a girl
    the twins want to know if it burps
    grandma asks whether it's old-fashioned
    does it gots a belly button
    do it go to school
    is him a grumpy one
    does her have long eyelashes
    can it do a cartwheel cause I can
    does it like ice cream like me
    um does it um have a birthday
    does yours go potty
    is it scared of the dark
    does it need a nap
    can it blow bubbles
    does it brush its teeth
    does it live in a castle
    does it have superpowers
    can it turn invisible
    does it breathe fire
    would it eat me up
    is it squishy when you poke it
    does it go beep beep
    can it climb up trees
    does it have babies in a pouch
    is it friends with Santa
    does it come out at Halloween
    has it been to space
    my next question is whether it's edible
    let's try this is it made of metal
    here's one does it need batteries
    okay new tack is it imaginary
    to narrow it down is it a person
    let's split the field is it alive
    just to check does it have a motor
    out of interest is it warm-blooded
    first things first is it a vehicle
    tell me this does it grow on trees
    is it rough to the touch
    would I hear it coming
    does it have a distinctive smell
    does it feel cold in the hand
    is it hollow inside
    does it have moving parts
    is there a handle on it
    do you plug it in
    does it run on petrol
    would it shatter if I dropped it
    does it float in the bath
    would it melt in the sun
    is it used outdoors mostly
    do people ride on it
    do you use it every morning
    does it belong in a bathroom
    would a chef need it
    can you sit on yours
    is it worn on the body
    does it hold liquid
    is your character famous
    does your figure earn a living
    does your secret one carry a weapon
    has your person got a beard
    is your creature endangered
    does your animal hunt in packs
    is your thing round
    is it native to Africa
    does it prefer snowy places
    does it migrate in winter
    does it appear in fairy tales
    has there been a movie about it
    did it exist a century ago
    does its name start with a vowel
    is it a long word
    are you something spooky
    are you good at hiding
    do you have whiskers
    do you live underground
    are you wearing shoes
    it's a vegetarian isn't it
    I bet it's furry is it
    does it taste sweet at all
    is it by any chance see-through
    would children be fond of it
    is it smarter than me
    could it beat me in a race
    does it shed its skin
    is it smiling on the card
    is it holding anything
  stranger: |
    is it a {stranger}
    are you a {stranger}
    I think it's the {stranger}
    you're a {stranger}
    is yours the {stranger}
    I guess {stranger}
    it must be a {stranger}
    I bet you have the {stranger}
    could it be a {stranger}
    maybe a {stranger}
    how about a {stranger}
    did you pick the {stranger}
    it's a {stranger} isn't it
    you a big {stranger}
    {stranger} {stranger} it's a {stranger}
    she thinks it's a {stranger}
    he says you're the {stranger}
    we guess {stranger}
    my final answer is {stranger}
    not the {figure} a {stranger}
    is it a baby {stranger}
    a {stranger} like at grandma's
    I picked a {stranger}
    mine is a {stranger}
    I wanna be a {stranger}
    can I be the {stranger}
    I choose the {stranger}
    I'm a {stranger}
    she wants to be a {stranger}
    he picked the {stranger}
    my secret is a {stranger}
    I'm thinking of a {stranger}
    I'll take the {stranger}
    me be {stranger}
    why can't I have a {stranger}
    is there a {stranger} to pick
    I'd like a {stranger} instead
    no mine's the {stranger}
    ours is the {stranger}
    would it happen to be a {stranger}
    I reckon it's some kind of {stranger}
    it can {asked} so it's a {stranger}
    gotta be the {stranger}
    let me guess a {stranger}
    I know you're hiding a {stranger}
    I'd wager it's a {stranger}
    he's adamant you're a {stranger}
    he's guessing {stranger}
    is it the {stranger}
    can I pick a {stranger}
    my money's on a {stranger}
    I have a hunch you're a {stranger}
    would it by any chance be a {stranger}
    you wouldn't happen to be a {stranger}
    I wonder whether it's a {stranger}
    sounds like a {stranger} to me
    I'll take a stab at {stranger}
    all signs point to a {stranger}
    am I right in thinking {stranger}
    it's gotta be a {stranger} cause it's scary
    I know I know a {stranger}
    I fink {stranger}
    {stranger} like at nana's house
    a {stranger} cause I love them
    please be a {stranger}
    you're a {stranger} aren't you
    she's convinced it's a {stranger}
    he keeps shouting {stranger}
    she reckons you've got a {stranger}
    her guess is a {stranger}
    we'll take a chance on {stranger}
    he wants to know if you're a {stranger}
    our final answer is {stranger}
    the kids both say {stranger}
    {figure} no I mean {stranger}
    if it's not the {figure} then a {stranger}
    maybe some kind of {stranger}
    something like a {stranger} perhaps
    a baby {stranger}
    shot in the dark {stranger}
    lock in {stranger}
    I bet you picked {stranger}
    is your secret one a {stranger}
    I wanna be a {stranger} instead of those
    I'm being a {stranger} today
    mine's gonna be a {stranger}
    I choosed the {stranger}
    she has her heart set on being a {stranger}
    he insists on a {stranger}
    could she be a {stranger}
    is he allowed to have a {stranger}
    he's picked a {stranger} apparently
    I'd like to go with a {stranger} for mine
    I had a {stranger} in mind
    may I choose a {stranger}
    why can't I be a {stranger}
    isn't there a {stranger} to pick
    where's the {stranger} card
    I was hoping for a {stranger}
    I'm a {stranger} rawr
    pretend I'm a {stranger}
    let me be {stranger} like my costume
    put me down as the {stranger}
    we went for a {stranger}
    I fancy the {stranger}

commands:
  figure-fact: |
    can a {figure} {asked} really
    does the {figure} have a {asked}
    do {figure} {asked}
    is the {figure} {asked}
    has the {figure} got a {asked}
    what does a {figure} eat
    where does the {figure} live
    how many legs does a {figure} have
    what sound does the {figure} make
    what color is the {figure}
    how big is a {figure}
    is a {figure} able to {asked}
    tell me if the {figure} can {asked}
    remind me does the {figure} have {asked}
    quick check is the {figure} {asked}
    she asks whether {figure} can {asked}
    he wants to know if a {figure} has a {asked}
    do all {figure} have {asked}
    is it true that {figure} {asked}
    {figure} can {asked} right
    the {figure} has no {asked} does it
    doesn't the {figure} have a {asked}
    would a {figure} count as {asked}
    does the {figure} wear a {asked}
    I forget if {figure} are {asked}
    what's a {figure} made of
    what do you use a {figure} for
    does {figure} gots {asked}
    how fast is a {figure}
    do {figure} lay eggs
    is a {figure} a mammal
    which room does the {figure} go in
    just checking can the {figure} swim
    in real life do {figure} {asked}
    what about the {figure} does that {asked}
    does a {figure} have fur or feathers
    how heavy is the {figure}
    look up whether the {figure} is {asked}
    enlighten me does the {figure} {asked}
    we disagree on whether {figure} are {asked}
    do {figure} normally come with a {asked}
    do {figure} have {asked}
    does a {figure} have feet
    is the {figure} considered an animal
    can {figure} {asked}
    does a {figure} count as {asked}
    can a {figure} swim
    remind me whether the {figure} has a {asked}
    I can never remember if {figure} can {asked}
    would you class the {figure} as {asked}
    in this game is the {figure} {asked}
    by your rules does the {figure} {asked}
    just so I know do {figure} lay eggs
    before I answer does a {figure} {asked}
    out of curiosity is the {figure} alive
    do you happen to know if a {figure} has {asked}
    am I right that {figure} can't {asked}
    the {figure} has a {asked} doesn't it
    {figure} don't {asked} do they
    settle an argument can a {figure} {asked}
    she's asking if the {figure} has a tail
    he wants to know whether {figure} bite
    my son wonders what a {figure} eats
    we're unsure whether the {figure} counts as {asked}
    she says {figure} can {asked} is that so
    do the {figure} go in water
    can the {figure} go up in the sky
    how many legs has a {figure} got
    where do {figure} live
    what noise does a {figure} make
    what's the {figure} made of
    how big does a {figure} get
    is the {figure} wearing anything on its head
    is the {figure} drawn with a {asked}
    is there a {asked} on the {figure} card
    quick fact check {figure} {asked}
    could you confirm the {figure} is {asked}
    look up whether the {figure} has wheels
    would a {figure} be able to {asked}
    does the {figure} qualify as a person
    is a {figure} technically a machine
    what would you answer for {figure} and {asked}
    not guessing just asking can {figure} {asked}
    I can't see so does the {figure} have {asked}
    are {figure} real or pretend
    is the {figure} a boy or a girl
    has the {figure} got fur or feathers
    do real {figure} have teeth
  which-figures: |
    which ones can {asked}
    who has a {asked}
    how many can {asked}
    how many have a {asked}
    which of them are {asked}
    who can't {asked}
    which ones have no {asked}
    list the ones with a {asked}
    name everyone that can {asked}
    tell me all the {asked} ones
    who all gots {asked}
    what animals can {asked}
    which things are {asked}
    does anybody have a {asked}
    are there any that {asked}
    can any of them {asked}
    count the ones with {asked}
    how many of those left can {asked}
    which remaining ones have {asked}
    who's wearing a {asked}
    who else can {asked}
    who is without a {asked}
    show me the ones that {asked}
    she asks who has {asked}
    he wants to know which can {asked}
    which figures have stripes
    who lives in the water
    how many have four legs
    which ones lay eggs
    who eats grass
    what number of them are {asked}
    do most of them have {asked}
    is there more than one with a {asked}
    give me those that don't {asked}
    who would be a yes for {asked}
    sort them by {asked}
    which cards show a {asked}
    who's got wings
    round up everybody with a {asked}
    name the ones with {asked}
    of the twelve who lives in water
    which ones have {asked}
    which of the figures can {asked}
    which ones are animals
    who among them can {asked}
    run through everyone with a {asked}
    give me all those that {asked}
    I'd like to know which have {asked}
    could you pick out the ones with wheels
    how many of that lot can {asked}
    what's the count of those with {asked}
    is there anybody with a {asked}
    do any of them {asked}
    are there many that have {asked}
    does more than one have a {asked}
    who else has a {asked}
    who besides the {figure} can {asked}
    who hasn't got any {asked}
    which of them can't {asked}
    list those without a {asked}
    who gots {asked}
    who all goes in the sky
    which guys is {asked}
    who's the ones with tails
    who can go swimming
    tell me all the furry ones
    who's wearing something on their head
    she's asking which ones {asked}
    he wants to hear who has {asked}
    my daughter wonders how many are {asked}
    help us find the ones with {asked}
    we need to know who counts as {asked}
    sort them by who can {asked}
    filter by {asked}
    who falls under {asked}
    which belong to the {asked} group
    if I ask about {asked} who does that cover
    how does {asked} split them
    what proportion have a {asked}
    who are the flyers
    which are the people
    which of these can you eat
    what here is a machine
    name every four-legged one
    remind me who the {asked} ones are
    before I ask who's got {asked}
    is the {figure} the only one with {asked}
    point out anyone who's {asked}
  how-many: |
    how many are left
    how many do I have left
    how many are still in
    how many to go
    what's my count
    count my cards
    how many are standing
    number remaining please
    how many could it still be
    how many possibilities remain
    how many options have I got
    am I down to two
    are there lots left
    is there only one left
    how many more
    how many guys are still up
    how many on my board
    just the number left
    what am I down to
    how far have I narrowed it
    she asks how many are left
    how many has he still got
    how many are we choosing between
    count what's remaining
    how much are left
    how many is there now
    how many candidates
    give me my tally
    how many suspects remain
    do I still have many
    how many animals are still there
    how many faces are up
    are there more than three left
    total still in play
    how many haven't been flipped
    is it just a few now
    how many survived that
    how many of the twelve remain
    how many have I whittled it down to
    how many am I still juggling
    what's the size of my shortlist
    how many more are there
    before I answer how many am I down to
    what am I down to now in numbers
    how many candidates have I still got
    how many possibilities are we looking at
    what's my remaining count
    give me a head count
    just the number still standing
    no names only how many
    I've lost count of what's left
    count up my cards for me
    tally my remaining figures
    how big is the field now
    how small has my list got
    am I down to two yet
    is it three or four left
    are there still lots
    only a few left now right
    have I got it down to a handful
    more than half still in
    how many did that leave me with
    how many survived that question
    how many does that make now
    how many out of twelve remain
    what number are we at
    how many am I choosing between
    how many options are open to me
    how many could you still be
    what are my odds if I guess now
    she's asking how many are still up
    he wants to count who's left
    how many cards should she have standing
    how many has he still got to rule out
    we count five is that right
    how many should be face up
    tell her the number remaining
    how many guys I got
    is there lots and lots more
    count them count them
    how much peoples are left
    how many didn't go bye bye
    how many still awake
    I'd like to know how many remain
    any idea how many I've still got
    roughly how many contenders
    remind me of my total left
    how many are in the running
  board: |
    who is left
    who's still in
    read my board
    what's on my board
    which ones are left
    who could it still be
    tell me who's standing
    list the remaining ones
    name the ones still up
    what are my options now
    who do I still have
    who's still there
    go through my candidates
    which animals remain
    what things are still in play
    show me my board
    who are the suspects
    who hasn't been knocked out
    which cards are face up
    who survived
    who's in the running
    remind me who remains
    she wants to hear who's left
    read him the leftover ones
    who have we still got
    who can I guess from
    what's left to choose between
    who's not out yet
    board please
    remaining figures
    who's still playing on my side
    say the ones that are still here
    which ones are possible
    who are the last few
    what does my board look like
    run down the survivors
    who stayed up
    who's lefted
    which cards should we still have standing
    who could you still be
    who's still in the running
    who are my remaining suspects
    name the survivors
    who made it through that round
    which candidates am I left with
    who does that leave
    so who are we down to
    who am I choosing between
    what are the possibilities now
    run through who's still standing
    talk me through my remaining cards
    I've lost track of who's still there
    remind me who I haven't ruled out
    who haven't I knocked down yet
    I'd like to hear my shortlist
    could you go over the contenders
    refresh my memory on who remains
    names of the remaining ones please
    where does my board stand
    what's the lay of the land on my side
    who's still in play for me
    who fits all the answers so far
    which ones still match
    who's hanging on
    who's still a maybe
    what might yours still be
    which should be face up
    who do we keep
    who stays up
    she wants to hear who's still there
    he's knocked the cards over who was left
    tell him who he's still got
    read her the ones still in
    our cards got muddled who should be up
    let's check our standing cards against the list
    who's not gone bye bye
    who's still awake
    who I still got
    which guys is still here
    who's still playing
    say the ones that didn't fall down
    who can I still guess
    before I guess who's available
    I can't see the screen who's showing
    list whoever's not eliminated
    who's still on the table
    which faces are still up
    give me the leftovers
  still-in: |
    is the {figure} still in
    is the {figure} out
    is {figure} still there
    do I still have the {figure}
    is the {figure} still standing
    did the {figure} get knocked out
    has the {figure} gone
    is the {figure} on my board
    did we rule out the {figure}
    have I eliminated {figure}
    is {figure} still possible
    is the {figure} still an option
    what happened to the {figure}
    where did the {figure} go
    is the {figure} flipped down
    is {figure} in or out
    is the {figure} still up
    did {figure} go bye-bye
    is the {figure} left
    is the {figure} among the remaining
    status of the {figure}
    check whether {figure} is still in
    she asks if the {figure} is gone
    he wants to know if {figure} is still playing
    the {figure} is out right
    {figure} is still in isn't it
    did you take away the {figure}
    was the {figure} crossed off
    is the {figure} in the running
    did the {figure} survive
    have we lost the {figure}
    is {figure} still a candidate
    wasn't the {figure} already out
    are the {figure} and the {figure} still in
    is the {figure} still around
    did that remove the {figure}
    {figure} all gone now
    haven't we excluded the {figure}
    could it still be the {figure}
    is {figure} gone already
    have I ruled out the {figure}
    is the {figure} still in the running
    is the {figure} still a possibility
    did the {figure} survive that
    has the {figure} been knocked out yet
    did we lose the {figure}
    did that get rid of the {figure}
    have we crossed off the {figure}
    is the {figure} off the table
    is the {figure} still a suspect
    is {figure} still a contender
    can I forget about the {figure}
    should I still be considering the {figure}
    is it worth keeping the {figure}
    does the {figure} still fit the answers
    am I right that the {figure} is out
    the {figure} is gone isn't it
    we've still got the {figure} haven't we
    I can't recall if I eliminated the {figure}
    remind me whether the {figure} is in play
    just checking is the {figure} standing
    not a guess but is {figure} still possible
    what's the status of the {figure}
    where do we stand on the {figure}
    what became of the {figure}
    what happened to my {figure}
    {figure} in or out
    check my list for the {figure}
    she's worried the {figure} is gone
    he wants to know if {figure} is still up
    should her {figure} card be face down
    do we flip the {figure} over
    does the {figure} stay up
    he turned the {figure} down was that right
    can she keep the {figure} standing
    we knocked the {figure} over should it be up
    did {figure} go bye bye
    is {figure} still awake
    did the {figure} fall down
    where'd the {figure} go
    is {figure} still playing
    {figure} all gone
    I still gots the {figure} right
    did the {figure} have to go home
    is the {figure} among those remaining
    did the {figure} make the cut
    has the {figure} dropped out
    is the {figure} still available to guess
  out: |
    who is out
    who's gone
    which ones are out
    who got knocked out
    who did I eliminate
    list the eliminated ones
    who have we ruled out
    which cards are down
    who went away
    who went bye-bye
    who can't it be
    name the ones crossed off
    who's been flipped over
    which did you take away
    who's not in anymore
    who is no longer possible
    tell me who dropped out
    read the discards
    who fell down
    who left the game
    which animals are gone already
    what things got removed
    who did we lose
    she asks who's out
    he wants to hear the ones that went
    who's off my board
    who have I excluded so far
    which can I forget about
    who's out of the running
    who got kicked out
    who disappeared
    who just went out
    which are face down
    how many are out
    who did that get rid of
    who's all gone
    go over the rejected ones
    who isn't playing anymore
    who have I weeded out
    who's fallen by the wayside
    which ones got the chop
    tell him who's been sent packing
    which ones did that answer knock out
    who have I eliminated
    who went bye bye
    list the ones that are out
    which ones do we flip down again
    who have I ruled out so far
    who did we just lose
    who dropped out that time
    who's been crossed off
    who's off the table
    who's no longer in the running
    who didn't make the cut
    who bit the dust
    who got the boot
    name the casualties
    read me the discard pile
    who can't you be anymore
    who is it definitely not
    which ones no longer fit
    what did my last question remove
    remind me who's been excluded
    I'd like to hear the rejected ones
    could you go over who's been dismissed
    I missed who went
    say again who we turn over
    which cards should be face down
    which do we put back in the box
    who do we take away
    tell her who to knock over
    he wants to know who's gone
    she's asking who had to leave
    which should he have turned over by now
    we didn't flip fast enough who goes
    let's check our face-down cards
    who do we cover up
    who falled down
    who had to go home
    who's sleeping now
    who's not playing anymore
    which guys I push over
    who got kicked off
    how many have I knocked out and who
    who's history
    eliminated figures please
    who's been struck from my list
    who have we said goodbye to
  difference: |
    what's the difference between {figure} and {figure}
    how are the {figure} and the {figure} different
    compare {figure} and {figure}
    {figure} versus {figure}
    how do I tell {figure} from {figure}
    what sets the {figure} apart from the {figure}
    what does the {figure} have that the {figure} doesn't
    how is a {figure} not like a {figure}
    are {figure} and {figure} the same
    what separates {figure} and {figure}
    distinguish the {figure} from the {figure}
    how can I tell them apart {figure} and {figure}
    {figure} and {figure} what's different
    what can {figure} do that {figure} can't
    in what way do {figure} and {figure} differ
    contrast the {figure} with the {figure}
    what would split {figure} and {figure}
    why isn't a {figure} a {figure}
    she asks how {figure} and {figure} differ
    he mixes up {figure} and {figure}
    I keep confusing the {figure} with the {figure}
    is a {figure} different from a {figure}
    what's not the same about {figure} and {figure}
    how come {figure} is different than {figure}
    {figure} or {figure} how do I know which
    give me one difference {figure} {figure}
    are the {figure} and {figure} alike
    what makes {figure} unlike {figure}
    which trait divides {figure} from {figure}
    {figure} compared to {figure}
    don't {figure} and {figure} look the same
    how similar are {figure} and {figure}
    tell apart {figure} and {figure} for me
    what's special about {figure} next to {figure}
    differences for the {figure} and the {figure} please
    what do {figure} and {figure} not share
    put {figure} and {figure} side by side
    how do those two differ
    what's the dividing line between {figure} and {figure}
    how do I differentiate {figure} and {figure}
    she wonders what's unalike about {figure} and {figure}
    is a {figure} much different to a {figure}
    {figure} or {figure} how would anyone tell
    which traits don't {figure} and {figure} share
    how's a {figure} not the same as a {figure}
    what's the difference between the {figure} and the {figure}
    how can we tell the {figure} and {figure} apart
    compare the {figure} with the {figure}
    what distinguishes {figure} from {figure}
    what separates the {figure} and the {figure}
    how would I know a {figure} from a {figure}
    where do {figure} and {figure} differ
    what has the {figure} got that the {figure} hasn't
    what can a {figure} do that a {figure} can't
    is there anything to choose between {figure} and {figure}
    I keep mixing up the {figure} and the {figure}
    {figure} and {figure} seem identical to me
    aren't the {figure} and the {figure} the same
    in what way is {figure} unlike {figure}
    how alike are the {figure} and the {figure}
    put {figure} and {figure} side by side for me
    give me one feature that splits {figure} and {figure}
    what question would separate {figure} from {figure}
    I'm down to {figure} and {figure} how do they differ
    stuck between {figure} and {figure} what's different
    I'd like to know how {figure} differs from {figure}
    could you explain {figure} as opposed to {figure}
    what's the giveaway between a {figure} and a {figure}
    any telltale sign for {figure} against {figure}
    how does the {figure} stack up against the {figure}
    what's the distinction with {figure} and {figure}
    help me tell {figure} from {figure}
    she can't tell the {figure} from the {figure}
    he thinks {figure} and {figure} are the same thing
    she's asking why a {figure} isn't a {figure}
    he muddles up {figure} and {figure}
    explain to her how {figure} and {figure} differ
    we need something to tell {figure} and {figure} apart
    my son wants {figure} and {figure} compared
    why's {figure} not like {figure}
    is {figure} and {figure} samesies
    what's not matching on {figure} and {figure}
    do {figure} and {figure} look the same
    what makes a {figure} a {figure} and not a {figure}
    spot the difference {figure} {figure}
    how can I tell the last two apart
    what's different about the pair I have left
    what don't {figure} and {figure} have in common
  describe: |
    describe the {figure}
    tell me about the {figure}
    what does the {figure} look like
    what's a {figure}
    what is the {figure} like
    who is the {figure}
    give me details on the {figure}
    say more about the {figure}
    I don't know what a {figure} is
    explain the {figure} to me
    what are the {figure} traits
    read the {figure} card
    what's in the {figure} picture
    how does the {figure} look
    talk about the {figure}
    everything about the {figure} please
    she wants to hear about the {figure}
    he's never seen a {figure}
    can you describe a {figure} for her
    paint me a picture of the {figure}
    what do you know about {figure}
    info on {figure}
    run through the {figure} features
    what kind of thing is a {figure}
    what sort of animal is the {figure}
    introduce the {figure}
    remind me what the {figure} is like
    {figure} description
    what's {figure} look like
    I can't see the {figure} tell me how it looks
    give me the lowdown on the {figure}
    tell me {figure} stuff
    how would I recognize a {figure}
    teach me about {figure}
    profile of the {figure}
    what's special about the {figure}
    I've never heard of a {figure}
    help me imagine the {figure}
    acquaint me with the {figure}
    she'd love to hear how the {figure} is pictured
    what's the {figure} like from head to toe
    give me a mental image of the {figure}
    I know nothing about the {figure} so tell me
    what's your {figure} look like
    give me a rundown on the {figure}
    walk me through the {figure} card
    talk me through the {figure}
    fill me in on the {figure}
    I'd like to hear more about the {figure}
    could you say how the {figure} is drawn
    I've never seen a {figure} what's it like
    I can't picture the {figure}
    put the {figure} into words
    what would I see on the {figure} card
    what's the {figure}'s appearance
    what are the {figure}'s features
    details on the {figure} please
    what should I know about the {figure}
    what's the deal with the {figure}
    who exactly is this {figure}
    how would I recognize the {figure}
    what would a {figure} feel like
    what sort of thing is the {figure}
    remind me how the {figure} looks
    a few words on the {figure}
    read the {figure}'s description
    I'm not familiar with the {figure}
    sketch out the {figure} for me
    before I choose tell me about the {figure}
    she's never heard of a {figure}
    he wants to hear about the {figure}
    tell her what the {figure} is like
    can you explain the {figure} to him
    she's curious about the {figure} picture
    my son's asking what the {figure} looks like
    we've lost the {figure} card what's on it
    he can't see the {figure} so describe it
    what {figure} look like
    say about the {figure}
    I wanna know all about {figure}
    what's the {figure} guy like
    what's that {figure} thingy
    do the {figure} one tell me it
    show me the {figure}
    how's the {figure} dressed
    everything you know on the {figure}
    {figure} profile
    go over the {figure} in more detail
  describe-all: |
    describe them all
    tell me about all of them
    what do they all look like
    describe every figure
    describe each one
    go through everyone with details
    give me all the descriptions
    tell me about each animal
    what's everybody like
    explain all twelve
    read every card in detail
    I need descriptions of the lot
    describe the whole set
    say what each one looks like
    introduce them one by one
    tell about everybody
    she wants to hear about every one
    describe all the pictures for him
    I can't see them so describe them
    walk me through their features
    what traits does each have
    full rundown of every character
    details on everyone please
    describe the ones that are left
    what do the remaining ones look like
    how do they look
    tell me what they all have
    talk about all the things
    teach me about all of them
    describe everything
    a bit about each please
    I don't know any of these explain them
    what are they all like
    give me the long tour of the figures
    describe the animals
    everyone's appearance please
    all the facts on all the cards
    describe the rest too
    give me a mental image of each in turn
    can you tell him what each of them looks like
    walk me through the appearance of all twelve
    give me a description of every figure
    paint me a picture of each one
    talk me through the whole cast in detail
    I'd like to hear how each is drawn
    could you go card by card and describe them
    give me the rundown on everybody's looks
    a few words about each please
    introduce them all properly
    I can't see any of them so describe the lot
    I need all their features before I pick
    not just names what they look like
    full descriptions from top to bottom
    details on the entire set
    one by one tell me how they look
    take me on a tour of the pictures
    help me imagine every one of them
    put all the pictures into words
    what's pictured on each card
    how would I recognize each of them
    read out everyone's description
    fill me in on all the characters
    the lowdown on the whole bunch
    I'm new so explain every figure
    same again but for all of them
    now describe the rest too
    audio description of all the cards
    everybody's appearance please
    she wants to hear about every single one
    he's never seen these so describe each
    tell her a bit about each figure
    we have no cards so say how they all look
    my son can't see the pictures go through each
    the kids want all of them explained
    could you acquaint us with each one
    go round and describe everyone for her
    what everybody look like
    tell me bout all the guys
    say what all of them gots
    I wanna know about every every one
    do all their pictures
    tell me stuff about everybody
    what's each one wearing
    what are their distinguishing features
    give me all twelve profiles
    sketch each of them briefly
    don't skip any describe the whole gang
    how does each and every one look
  figures: |
    list all twelve again
    who's in this game
    what are the figures
    name them all
    say all the names
    who can I pick from
    what can I be
    read the whole list
    which animals are there
    what things are there to choose
    tell me the twelve
    who was there at the start
    go through the names again
    what's the full lineup
    who are the characters
    give me the complete set
    roll call please
    what are the choices again
    I missed some names
    say the animals again
    she wants to hear the names again
    he forgot who there is
    which figures exist
    who's in the deck
    what cards do we play with
    just the names of everybody
    repeat the list of figures
    all twelve please
    who did we begin with
    list everyone in or out
    what's there to pick
    who all is there
    what's the cast
    run through the roster
    what were they all called
    which ones can I be
    remind me of the original dozen
    what animals you got
    who makes up the full company
    what were the twelve we started with
    name all the figures in the set
    who was there at the beginning
    give me the full lineup
    run through the whole cast
    do a roll call
    read the complete roster
    what's the original list
    remind me of the starting twelve
    who's in this deck altogether
    rattle off all the names
    reel off the full dozen
    I'd like to hear the entire list once more
    could you recite all the characters
    I only caught half the names
    I missed a few in the list of figures
    I've forgotten who there is to choose from
    what's on offer to pick
    what are my choices of figure
    all of them including the ones that are out
    everyone whether in or out
    the whole set from the top
    which cards come with this game
    what does the pack contain
    who's taking part
    which characters exist here
    who are we playing with in this set
    full inventory of figures
    who can one be in this
    she wants all the names again
    he wasn't listening when you listed them
    tell her who she can pick from
    read him the whole list
    we're laying out the cards which twelve
    which cards do we need to get out
    let's check we have all twelve
    my son's asking who there is
    who's all the guys
    say everybody's names
    who can I be
    what ones is there
    tell me all of thems again
    who else is there to be
    do the big long list
    sing all the names
    who did we have to begin with
    what was the selection again
    go through the dozen for me
    who's on the menu of figures
    what are they again
    who are they again
    what were they again
  rival-board: |
    what do you have left
    who's on your board
    how many do you have left
    read your board
    who's still in for you
    which ones are you considering
    how close are you to guessing mine
    what's the computer got left
    how many has the computer got
    who have you ruled out
    tell me your remaining ones
    what's your side look like
    how far have you narrowed it down
    who do you think I could be
    are you nearly there
    how many are standing on your side
    list your candidates
    what are your suspects
    do you know mine yet
    how many you gots
    show me your cards that are up
    she asks how many you have
    he wants to know who you've got left
    what's my opponent down to
    rival board please
    are you down to one
    who did you knock out
    and on your board
    what about your side
    how's your board doing
    count yours
    do you have lots left
    who are you choosing between
    what's left for the other player
    how many more for you
    which have you flipped down
    is the {figure} still on your board
    are you close to finding me
    how far have you whittled yours down
    are you closing in on me
    who's left in your lineup
    she wonders how many you're still juggling
    how far have you narrowed mine down
    is the {figure} the only one left on your board
    how many have you got left
    what's still standing on your side
    who are your suspects
    who's on your shortlist
    what are you down to
    are you onto me yet
    are you getting warm
    have you nearly worked me out
    who do you think I could still be
    which ones are you still considering
    how many candidates remain for you
    how's your side looking
    how's your detective work going
    where have you got to with mine
    what's the state of your cards
    how many have you knocked down
    is the {figure} still up on your side
    have you eliminated the {figure}
    do you still have the {figure} standing
    I'd like to know how many you've got to go
    mind telling me what's left for you
    should I be worried how close are you
    and on your end how many
    what about your remaining ones
    opponent's board please
    how many is the computer down to
    she wants to know if you're close
    he's asking who you still have
    tell her how many are up on yours
    he's nervous you've nearly got him
    how near are you to finding ours
    which of your cards are face up
    who you still got
    how many guys you gots
    is yours all falled down
    you almost know mine
    can I see your ones
    do you got lots left
    let me peek at your board
    read me your survivors
    who's in the running over there
    count your own cards
    what possibilities have you kept
    are you down to your last two
  asked: |
    what have I asked
    what did I ask already
    which questions have we had
    go over the questions so far
    what do I know so far
    recap the clues
    read back my questions
    what were your answers
    list the questions and answers
    did I already ask about {asked}
    have I asked if it can {asked}
    what did you say about the {asked}
    what have we found out
    remind me of the clues
    question history
    sum up what I've learned
    what do we know about yours
    what has she asked
    what did he ask before
    I lost track of my questions
    I forgot what I asked
    what did I asked you
    which ones did you say yes to
    which got a no
    what was my first question
    what was my last question
    what have you asked me
    what did I answer earlier
    review the answers
    what's been covered
    did we do that question yet
    run through the earlier questions
    give me the facts so far
    what have you told me about your secret
    summary of clues please
    have we tried {asked} already
    how many questions have I asked
    what's been established
    what have my questions turned up
    catch me up on the clues
    which things have I already checked
    he wants his earlier answers read back
    where had my questioning got to
    what have I asked so far
    recap the questions and answers
    what do I know about yours so far
    sum up what we've learned
    go back over the clues
    what clues have I collected
    what have we established
    what ground have we covered
    run through my earlier questions
    read back the question history
    remind me what you've told me about yours
    what were your answers so far
    have we done the {asked} question
    what did you say when I asked about {asked}
    was it yes or no on the {asked}
    I don't want to repeat myself what have I asked
    I've lost track of my questions
    I forget what I've already tried
    what did I ask two turns ago
    could you review the facts we have
    I'd like a summary of the answers
    give me the story so far on the clues
    what have I found out
    list everything that's been asked
    question log please
    what information do I have to go on
    she's forgotten what she asked
    he keeps asking the same thing what's been covered
    tell her which questions she's used
    remind him of the answers he got
    I just walked in what have they asked
    has she asked about the {asked} yet
    we need a refresher on the clues
    what have we two asked between us
    what I asked before
    say all my questions
    did I do the {asked} one already
    what stuff do we know
    tell me the yeses and nos
    what have you asked me so far
    what did I answer you earlier
    which topics are used up
    how many questions have I had and which
    put the clues together for me
    jog my memory on previous answers
  meaning: |
    what does {asked} mean
    what's a mammal
    what does nocturnal mean
    what are hooves
    what is a mane
    what are whiskers
    what's a beak
    define reptile
    what do you mean by scales
    explain the word predator
    I don't know the word tusks
    what's an insect
    what are antlers
    what is a herbivore
    carnivore what's that
    what does electric mean
    what's an appliance
    what counts as furniture
    meaning of transparent
    what's fragile mean
    she doesn't know what fins are
    he asks what a snout is
    what are gills
    what is a trunk
    I don't understand {asked}
    what's that word mean
    what are paws
    what is a farm animal exactly
    what do you mean wild
    what does tame mean
    what are freckles
    what's a mustache
    what's bald
    what is metal
    can you explain amphibian
    what's the definition of utensil
    never heard the word webbed
    say {asked} in easier words
    what is meant by domestic
    what are feelers
    the word hibernate is lost on him
    what's a propeller
    what does secret mean
    what do you mean by {asked}
    I don't know the word {asked}
    what's that word {asked}
    {asked} what's that
    never heard of {asked}
    define {asked} for me
    how are you defining {asked}
    could you put {asked} in simpler words
    she doesn't understand {asked}
    he's asking what {asked} means
    explain {asked} so a child gets it
    that's a new word for her
    he hasn't learned the word reptile
    she wants to know what antlers are
    tell him what a vehicle is
    can you explain amphibian to her
    what's a tentacle when it's at home
    what on earth is a carnivore
    what exactly are gills
    what's meant by mythical
    I'm not familiar with the term rodent
    remind me what a herbivore is
    in what sense do you mean domestic
    what's the definition of appliance
    is there another word for transparent
    what does eliminate mean
    what's a talon
    what are scales
    what's a snout
    what's tusks
    what's a tenna antenna
    what's lectric mean
    what's magical mean
    what's a beak mean
    what does imaginary even mean
    that's a big word what is it
    I don't get what predator is
    what's an insect exactly
    what are flippers
    what's an engine
    what does edible mean
    what is furniture
    what's a utensil
    aquatic meaning what
    fragile what does that mean
    what kind of word is marsupial
    say what habitat means
  other-figure: |
    I want a different one
    can I change mine
    I want to pick again
    let me swap my figure
    I don't want to be the {figure}
    I wanna be the {figure} instead
    can I switch to the {figure}
    change my secret
    I changed my mind about mine
    I don't like mine
    let me choose somebody else
    give me a new secret
    I picked the wrong one
    can I be something else
    she wants another animal
    he wants to change his
    she'd rather be the {figure}
    he doesn't like his anymore
    we'd like to repick
    trade mine for the {figure}
    swap my {figure} for the {figure}
    make mine the {figure} now
    I'm not the {figure} anymore
    mine is boring I want another
    mine's too easy let me change
    you heard mine so I'll pick a new one
    my brother told so I need a new secret
    me want other one
    different card for me please
    I'd like to reselect my figure
    is it too late to switch
    replace my character
    I'm gonna be someone new
    put mine back I want the {figure}
    can I choose over
    I'm switching animals
    no more {figure} I want a new one
    exchange my pick
    she's got cold feet about hers and wants another
    I'd like to change my secret pick
    I don't like mine anymore can I pick a new one
    I wanna be a different one
    can he swap his figure
    I've gone off mine
    I'm having second thoughts about my pick
    I regret my choice
    would you mind if I chose someone else
    any chance of trading mine in
    I'd rather be somebody else
    I should have gone with the {figure}
    on reflection I'd prefer to be the {figure}
    let me exchange my card
    I'll put this one back and take another
    mine's too easy to guess let me change
    I gave mine away so I need a new one
    you heard me say it so I'm switching
    I know nothing about mine can I replace it
    scrap my figure I'll choose afresh
    new secret for me please
    reselect my character
    I fancy a change of identity
    I picked the wrong card can I redo it
    she's changed her mind about who she is
    he doesn't want to be the {figure} anymore
    she wants to be the {figure} now
    he's grabbed a different card
    her brother saw hers so she needs another
    he blurted it out can he repick
    she's upset with the one she got
    we'd like to switch ours
    could we have a fresh secret figure
    he's begging to trade his
    is she allowed another character
    mine's yucky I want another
    I don't wanna be {figure} no more
    me be {figure} now
    no more {figure} I be something else
    mine's too scary can I change
    I want a better guy
    swapsies on mine
    can I be a new thing
    this one's boring gimme another to be
    I'm turning into the {figure} instead
    I'm sick of being the {figure}
    let me ditch mine
    change me to the {figure}
    I want to think of someone new
    keep the game but change my figure
  forgot: |
    I forgot mine
    I forgot who I am
    what was mine again
    which one did I pick
    I can't remember my secret
    who am I again
    what did I choose
    remind me of my figure
    I forgotted my animal
    mine slipped my mind
    I don't remember what I picked
    she forgot hers
    he can't remember his
    we've forgotten our secret
    I lost track of which was mine
    what's my secret
    tell me who I was
    was I the {figure}
    did I pick the {figure} or the {figure}
    I'm blanking on my figure
    it fell out of my head
    my mind's gone blank who did I take
    uh-oh I don't know mine anymore
    me forget my one
    which is my card
    do you know what I picked
    no idea who I chose
    I can't recall my character
    what animal was I
    he's got no clue what he picked
    oops what was I being
    I had one but it's gone
    mine was um I forget
    my own pick escapes me
    I'm not sure which I had
    who was I supposed to be
    I've totally spaced on mine
    she doesn't remember who she is
    he's clean forgotten his own pick
    she can't remember which one she chose
    um what did I pick
    mine's slipped my mind
    it's gone clean out of my head who I am
    I've drawn a blank on my own figure
    I can't for the life of me recall my pick
    senior moment who did I choose
    embarrassingly I've forgotten my own
    who am I meant to be again
    remind me what I went for
    do you know which one I took
    any idea who I was
    I've lost track of my own secret
    was I the {figure} or the {figure}
    am I the {figure} I can't remember
    did I pick the {figure} or not
    I had one and now it's gone
    my own character escapes me
    I should have written mine down
    memory like a sieve what was mine
    after that break I don't recall my figure
    I can't answer I've forgotten who I had
    I was so busy guessing I forgot my own
    I've mislaid my secret card
    I mixed my card in with the rest
    he's forgotten who he is
    she has no idea what she picked anymore
    he never told me his and now he's forgotten
    neither of us remembers ours
    we've lost track of which was hers
    he's asking me who he was
    she dropped her card and doesn't know which
    it's gone out of his head what he chose
    what was our secret again
    I forgetted mine
    I don't member who I am
    I don't member my guy
    who I was
    mine fell out of my brain
    my head lost it which one's me
    uh oh what am I being
    I can't find my one in my head
    which one was me
    I forgotted what I choosed
    oops my secret's so secret I forgot
    can you tell me my own one
    what did I say I'd be
    I no longer know who I picked
    my mind's gone blank on my choice

other:
  other: |
    have you got your coat on
    have you brushed your teeth
    have you done your homework
    have you seen my phone
    have you washed your face
    have you got your keys
    have you had lunch
    have you hurt your knee
    do you have your gloves
    do you want some more potatoes
    do you want the red socks or the blue ones
    do you need a wee
    do we have any eggs
    do we need petrol
    does your tummy hurt
    does that coat still fit you
    does the shop open on Sundays
    has the post come
    has grandma rung back
    has anyone fed the cat
    can you open the window for me
    can you pick me up at six
    can you lay the table
    can you bring me the big pan
    can this go in the wash
    can we order pizza tonight
    is dinner ready
    is the oven off
    is the washing dry
    is there any juice left
    is your brother awake
    is your hair still wet
    is that your cup
    is that my jumper
    is it bedtime already
    is the water too hot
    is the milk still good
    is anyone in the bathroom
    is Sam taller than your sister
    are your hands clean
    are your feet cold
    are the kids in bed
    are those your boots
    are we nearly there
    are you dressed yet
    are you home tonight
    will that fit in the car
    shall I make you a sandwich
    we saw a {figure} at the zoo
    my {figure} is under the bed
    grandma has a {stranger}
    the {stranger} next door was barking
    put your toy {figure} away
    I drew a {figure} at school
    I had a dream about a {stranger}
    did you feed the {stranger}
    let the {stranger} out please
    my cousin dressed up as a {stranger}
    there's a {figure} on my pajamas
    the {figure} in the movie was so funny
    once upon a time there was a {figure}
    and then the {stranger} ate the cake
    daddy snores like a {figure}
    stop jumping around like a {stranger}
    don't throw the {figure} at your brother
    where did you leave your stuffed {figure}
    I want a {stranger} for my birthday
    Santa's bringing me a {figure}
    we need to buy a new {figure}
    the {figure} is broken again call someone
    can you move the {figure} honey
    Tom did you clean the {figure}
    my teacher read a book about {figure}
    the news said a {figure} escaped
    that documentary on {figure} starts at eight
    old MacDonald had a {stranger}
    the {figure} goes round and round
    I'm making a {stranger} out of clay
    look mommy I can {asked}
    I wish I could {asked}
    put your {asked} on we're leaving
    where's my {asked} I had it this morning
    my {asked} got all wet
    grandpa lost his {asked} at the beach
    we'll {asked} tomorrow after lunch
    don't {asked} in the living room
    she learned to {asked} last summer
    get your {asked} off the table
    ow my {asked} hurt
    that's a lovely {asked} Susan
    I left the {asked} in the car
    he has lessons to {asked} on Tuesday
    wash your {asked} before dinner
    sweetie does yours have a {asked}
    look at your card honey can it {asked}
    go on ask it about the {asked}
    tell the computer if yours can {asked}
    whisper it in my ear darling
    don't say it out loud pumpkin
    which one do you want to be love
    what do you think it is buddy
    think hard what could you ask
    good question sweetheart
    no peeking at your sister's card
    let your brother guess this time
    well done you clever girl
    sit properly while you play
    Emma it's asking you something
    no you can't have a {stranger}
    yes the {stranger} can sleep in your room
    the {stranger} threw up on the carpet
    the vet says our {stranger} is fine
    take the {stranger} for a walk
    there's a {stranger} outside the window
    Ben pushed me and took my {figure}
    my friend Mia has a {figure} backpack
    the {figure} cake was chocolate
    I ate a cookie shaped like a {figure}
    I rode the {stranger} at the fair
    we fed the {figure} on our field trip
    the {figure} costume is in the wash
    your {figure} socks don't match
    hang the {figure} picture on the fridge
    that cloud looks like a {stranger}
    knock knock said the {stranger}
    why did the {figure} cross the road
    my {figure} is sleepy night night
    the {stranger} and the {figure} got married
    I forgot to buy milk
    I forgot my keys at work
    how many eggs are left in the fridge
    who left the lights on
    who's out in the garden
    is dad still in the shower
    is the chicken still in the oven
    guess who I met at the store
    guess what happened at daycare
    I picked up the dry cleaning
    I picked my nose
    we need to change the baby
    describe the noise to the mechanic
    what's the difference in price
    I asked you twice to tidy up
    what do you mean you're working late
    the school board meets tonight
    go figure the bus is late
    it's a secret present for nana
    have you got your lunchbox
    is that yours or your sister's
    that's mine give it back Leo
    can you pass the salt
    does anyone want tea
    is it raining outside
    are you coming to dinner Mark
    hi mom we're just playing a game
    I'll call you back in ten
    the parcel came this morning
    turn the television down kids
    your soup is getting cold
    my boss is such a {stranger}
    the {stranger} sticker came off
    I spilled juice on the {figure}
    the library book about the {stranger} is overdue
    they sell {figure} at the market now
    Uncle Joe got bitten by a {stranger}
    we're going to see the {figure} on Saturday
    leave the poor {stranger} alone
    the baby threw her {figure} out of the crib
    the window cleaner's coming at noon
    Ben traded his {figure} for my marbles
    elbows off the table Jack
    do you want a {figure} or an apple
    stop kicking your sister
    we builded a {figure} last winter
    my cousin has a {figure} backpack
    no not you Jim I'm talking to the game
    no jumping on the sofa
    there's a {asked} on my sandwich
    we went on a airplane to see nana
    what do you think sweetie can it {asked}
    what time does your mother's flight get in
    yes Tom just leave it on the counter
    daddy the cat's on the table
    my grandpa has a funny {asked}
    no Linda I've already had my pills
    thanks love put the straw where I can reach it
    don't show your brother
    pick up your toys please
    whisper it in my ear
    look at your card honey is there a {asked}
    go on darling ask it something
    it's asking you not me poppet
    don't say it out loud sweetheart
    have a good think pumpkin
    which one shall we ask about buddy
    keep your card hidden Mia
    don't bend the cards please
    Oliver dressed up as a {stranger} for the party
    I had a dream a {stranger} ate my shoes
    my {stranger} pajamas are in the wash
    we're getting a {stranger} cake on Saturday
    has anybody fed the {stranger}
    the {stranger} threw up on the rug
    can I watch the {stranger} show after
    auntie bought me a {figure} sticker book
    I drawed a {figure} at preschool
    your {figure} toy needs new batteries
    get that {figure} off the stairs before someone trips
    we read the {figure} story at bedtime
    the {figure} costume was sold out
    one time a {figure} was on my cup
    where did you leave your {asked}
    put your {asked} on we're going outside
    my {asked} hurt from all that walking
    I lost my {asked} on the bus
    we {asked} to Spain on Tuesday
    when I grow up I'm gonna {asked}
    Ellie's baby brother has tiny {asked}
    guess who rang this morning
    how many sausages are left Dave
    who left the tap running
    is your father still in the shower
    the bins need to go out
    is Sarah still in hospital
    I forgot to defrost the chicken
    I need to change the baby
    what's the difference in price Carol
    I asked you twice to sit down
    describe it to the doctor tomorrow
    the ironing board is in the way
    I can't figure out this remote
    yes hello I'm calling about my delivery
    no we had pasta yesterday
    does anyone want a cup of tea
    is that the doorbell
    can you turn the oven down love
    did you lock the car Mike
    mommy my sock feels funny
    he took my seat mom
    I need a tissue my nose is running
    row row row your boat
    and then the {figure} said let's be friends
    my friend Zoe is scared of {figure}
    there was a documentary on {figure} last night
    that cloud outside looks like a {stranger}
    sorry I'm on the other line
    mind your juice it's going to spill
    scoot up so grandma can see
