# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  yes@own-figure: |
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

other:
  other: |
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
