answers:
  game: |
    let's play {game}
    I want {game}
    {game} please
    can we do {game}
    I wanna play the {game} game
    the {game} one
    she wants {game}
    he says {game}
    we'll go with {game}
    how about {game}
    start {game}
    open up {game}
    I pick {game}
    I'd like a round of {game}
    put on {game}
    {game} {game} {game}
    {game} because it's my favorite
    I'm in the mood for {game}
    {game} sounds fun
    let's give {game} a try
    launch {game}
    we vote for {game}
    time for some {game}
    me do {game}
    um I think {game}
    gimme {game}
    {game} again like yesterday
    my son is asking for {game}
    set up {game} for us
    I fancy {game}
    not {game}
    anything but {game}
    I don't want {game}
    not {game} the other one
    no {game} today
    she doesn't like {game}
    not {game} I said {game}
    {game} no wait {game}
    actually make it {game}
    sorry I meant {game}
    {game} instead of {game}
    I'd rather do {game}
    {game} for {number} people
    {game} with {number} players
    there are {number} of us for {game}
    {number} kids want to play {game}
    {game} with the {sheet}
    {game} and I want the {sheet} picture
    let's do {game} the {sheet} one
    {game} with {deck}
    {game} using the {deck} cards
    the {deck} version of {game}
    {game} {number} people {sheet}
    {game} with {deck} for {number} of us
    we're {number} and we'd like {game} with the {sheet}
    could you load {game}
    {game} it is
    we've settled on {game}
    I love {game} let's do that
    yes {game} first
    fire up {game}
    {game} is what she chose
  game game=what-am-i: |
    the questions one
    the one where you ask questions
    the yes or no game
    the secret one
    where I pick a secret animal
    the one with the figures
    I wanna find out who you are
    like twenty questions
    the mystery game
    the one like guess who
    she wants the asking game
    he likes the one with secrets
    the one where you figure out mine
    let's do the riddle one
    the detective game
    the one with twelve cards
    I wanna ask you stuff
    where we flip the cards down
    the one with the {deck}
    let's play with the {deck}
    {deck} please
    I think of something and you find it
    the who is it game
    the quiz one
    the one without crayons
    not the dice one the questions
    where you ask can it fly
    I wanna be a secret thing
    the hiding one with clues
    the one where we rule things out
    the deduction game
    the talking one with the characters
    I want to work out your secret
    the one where each of us picks a card
    the does it have legs game
    question time please
    the which one am I thing
    the animal game
    where you read my mind
  game game=color-it: |
    the crayon one
    I wanna do the {sheet}
    the dice game
    the one where you roll
    the picture one
    I want to paint
    let's do the drawing game
    the one with markers
    where you fill in the spaces
    the one with numbers and dice
    she wants to use her crayons
    he wants to throw the dice
    the art one
    paint by numbers
    the one with the {sheet}
    let's fill in the {sheet}
    I wanna make a pretty picture
    the one with the printed sheet
    we have paper and pencils ready
    the rolling one
    not the questions the dice
    the one with red and blue and yellow
    I want to scribble
    the painting game please
    where you finish your picture first
    the one with three dice
    let's do arts and crafts
    the felt tip one
    I got my crayons out
    the shading in game
    can I draw
    the one with the star on the die
    roll and fill
    the worksheet one
    make the {sheet} pretty
    the one without questions
    the dicey one
    I wanna play the {sheet} game
    the colorful one
  about-games: |
    what games are there
    what can we play
    which games do you have
    list the games
    what have you got
    tell me the games
    what else is there
    what are the choices
    any other games
    how many games do you know
    what's on the menu
    what's available
    show me all the games
    read me the list
    she wants to know what games there are
    he asks what you can play
    what kind of games do you do
    what's there to play
    do you have more games
    name the games please
    which ones can I pick from
    what do you offer
    run through the selection
    what were the two games
    got anything fun
    is that all the games
    what are they called
    remind me which games exist
    what games you got
    anything for a four-year-old
    what's in your collection
    give me an overview of the games
    what could we do together
    tell me about both games
    what's the difference between the games
    I don't know what games you have
    what are my game options
    what's on offer today
    do you know any good games
    which games work without seeing
    what's the lineup
    say the games again
    is there something new to play
    what sort of things can be played
    let me hear the catalog
    what toys and games are in there
  about-game: |
    what is {game}
    how does {game} go
    tell me about {game}
    how do you play {game}
    explain {game}
    what's {game} like
    what do you do in {game}
    what are the rules of {game}
    is {game} hard
    how long does {game} take
    describe {game} first
    I've never heard of {game}
    what does {game} mean
    she asks what {game} is
    he doesn't know how {game} works
    what's {game} all about
    do I need anything for {game}
    is {game} good for little kids
    how do you win {game}
    more info on {game}
    what happens in {game}
    which one is {game}
    can a blind person play {game}
    how many can play {game}
    remind me what {game} is
    is {game} fun
    {game} what's that
    give me a summary of {game}
    teach me about {game} before I choose
    what's the idea behind {game}
    does {game} use dice
  usual: |
    the usual
    the usual please
    the full game
    the normal one
    regular please
    the standard game
    same as always
    the big game
    the long one
    the whole thing
    like we always do
    the proper game
    the classic version
    default is fine
    all twelve
    the complete version
    she wants the big one
    he can manage the full size
    not the little one
    the big kid game
    the ordinary way
    the grown-up version
    full length
    we've got lots of time do the long game
    the real one
    just like normal
    with all of them
    no shortcuts the entire game
    the large one
    business as usual
    not the short one the regular
  little: |
    the little one
    the small game
    the short one
    a quick game
    the mini version
    just a little game
    the baby one
    the tiny one
    the easy little game
    something short
    we only have five minutes
    the shorter version
    the one with fewer
    she wants the small one
    he's only three so the little game
    not the big one
    the beginner version
    a quickie before bed
    the teeny weeny one
    the junior game
    keep it small
    the simple one
    the starter game
    half size
    the toddler version
    little please
    a brief round
    the itty bitty game
    not the usual the short
    the lite version
    a wee one
  more-people: |
    more people are playing
    we have more players
    someone else wants to play
    can my friend play too
    add a player
    my sister wants to join
    there's more of us
    it's not just me
    we want to play together
    can daddy play
    multiplayer please
    we're a group
    the whole family is playing
    another person is joining
    let grandma in too
    I'm not alone
    a few of us are here
    several players
    my brother wants a turn too
    count mommy in
    can we add somebody
    I have friends over
    she wants her cousin to join
    he wants me to play as well
    room for one more
    we've got company
    lots of people
    everybody wants to play
    change the number of players
    extra player please
    deal my husband in
    the other kids want in
    can more than one play
    we want to play against each other
    wait there are others
    a bunch of us
    include my buddy
    set it up for a group
    we have a newcomer
  people: |
    {number} people
    {number} players
    there are {number} of us
    we are {number}
    {number} of us are playing
    just {number}
    {number} please
    it's {number} today
    {number} kids
    {number} in total
    {number} altogether
    {number} including me
    {number} counting mommy
    we have {number} players here
    make it {number}
    set it up for {number}
    a game for {number}
    party of {number}
    I count {number}
    um I think {number} people
    she says {number}
    he counted {number} of us
    {number} humans
    {number} persons
    only {number} this time
    {number} no wait {number}
    not {number} we're {number}
    actually there's {number} now
    all {number} of us
    the {number} of us
    we're a family of {number}
    {number} children are playing
    {number} grown-ups
    that makes {number}
    there'll be {number}
    {number} not counting you
    {number} at the table
    {number} friends all together
    put down {number} players
    a group of {number}
    {number} peoples
    we need {number} places
    {number}-player game
    it's gonna be {number}
    {number} with me
    headcount is {number}
  people number=2: |
    me and my sister
    me and mommy
    just me and daddy
    my brother and I
    my wife and me
    the pair of us
    both of us are playing
    me and my friend
    my daughter and I
    him and me
    just us a couple
    me plus grandma
    I'm playing with my son
    mom and me together
    me and one other person
    my husband and myself
    the twins are playing
    her and her dad
    one grown-up and one kid
    me against my cousin
    we're a duo
    grandpa's playing with me
    myself and a partner
  people number=3: |
    me and mommy and daddy
    me my brother and my sister
    mom dad and me
    me and my two friends
    my wife my son and I
    two kids and one adult
    the twins and me
    we're a trio
    me plus two more
    grandma grandpa and me
    both my parents and me
    her and her brother and me
    me and two others
  with-you: |
    with you
    against you
    I want to play with you
    against the computer
    me and you
    you and me
    just us two you and I
    you play too
    I wanna beat you
    versus the computer
    you be my opponent
    play with me
    will you play with me
    she wants to play against you
    he wants to take you on
    me versus the machine
    with the robot
    I challenge you
    you can join in
    I'd like you as my rival
    one on one with you
    let's play together you and me
    you be the other player
    against the tablet
    I need someone to play with so you
    computer opponent please
    yes you play
    you're playing too silly
    not alone with you
    I'll race you
    head to head with you
    you get a picture too
    count yourself in
    be my partner
    against the bot
    me against the app
    you should have turns too
    I want you in the game
    let's see if you can beat me
  alone: |
    by myself
    all alone
    just me
    on my own
    solo please
    only me
    I play alone
    single player
    without you
    nobody else
    no opponent
    all by my own self
    me me only me
    she wants to play by herself
    he'll do it on his own
    you don't play
    you just watch
    I don't want to play against you
    no computer player
    myself thanks
    I'll go it alone
    solitaire style
    flying solo
    just her
    only him
    I can do it myself
    no one but me
    you sit this one out
    not with you alone
    me myself and I
    I want all the turns
    leave the computer out
    no competition just me
    a game for myself
    you only roll for me
    practice on my own
    I'm the only player
    independently please
    by my lonesome
  guesser guesser=people: |
    I'll guess
    me me me
    I want to guess
    let me do the guessing
    we'll guess
    I guess yours
    I ask the questions
    you pick and I guess
    you hide one and I find it
    she wants to guess
    he'll do the asking
    us please
    my turn to guess
    I'm the guesser
    I wanna find yours
    you think of something
    you have the secret
    only I guess
    just me guessing
    not you me
    the kids will guess
    let her ask
    I'll be the detective
    we ask you answer
    I'd like to work yours out
    me please
    I do it
    you choose a figure and we'll ask
    our side guesses
    I should
    let us try to find it
    my son is guessing
    I don't want you to guess I will
    you keep a secret and I figure it out
    I'll do the questions
    the humans guess
    it should be me
    I call dibs on guessing
    you just answer
  guesser guesser=computer: |
    you guess
    you do it
    you please
    you ask the questions
    I pick and you guess
    guess mine
    try to find mine
    the computer guesses
    let the robot guess
    I'll think of something
    I have the secret
    I'll hide one and you find it
    she wants you to guess
    he says you do the asking
    you're the guesser
    only you guess
    not me you
    you be the detective
    you ask I answer
    I'll just answer
    see if you can get mine
    bet you can't guess mine
    read my mind
    your turn to guess
    you should
    you you you
    I don't want to guess you do
    work out what I am
    we'll choose and you ask
    figure out her secret
    I'd rather you did the guessing
    you find out who I am
    ask me questions
    it should be you
    the machine can guess
    I wanna keep the secret
    we'll say yes or no
    you try
    have a go at ours
  guesser guesser=both: |
    both of us
    both please
    we both guess
    you and me both
    let's take turns
    each of us guesses
    I guess yours and you guess mine
    both ways
    me and you together
    everybody guesses
    all of us
    we each pick one
    the two of us
    back and forth
    alternate please
    first me then you
    first you then me
    she wants both
    he says both of you
    let's race to guess
    we both have a secret
    you guess and I guess too
    turn about
    both sides
    we guess each other's
    let's both do it
    I ask then you ask
    see who finds it first
    two-way game
    not just me both
    bofe of us
    you too and me too
    take it in turns
    we swap every question
    each gets a go
    let's do it together
    head to head guessing
    me as well as you
    one secret each
  name: |
    {name} please
    I'm {name}
    I want to be {name}
    call me {name}
    I'll be {name}
    can I be {name}
    I pick {name}
    the {name}
    she wants to be {name}
    he's {name}
    make me {name}
    I choose {name}
    {name} is my favorite
    {name} because they're cute
    me {name}
    I'll take {name}
    put me down as {name}
    my name is {name}
    let's go with {name}
    {name} for me
    team {name}
    we'll be {name}
    not {name} I want {name}
    {name} no wait {name}
    actually {name}
    I wanna be a {name}
    she says {name}
    give him {name}
    I'm always {name}
    dibs on {name}
    I'll play as {name}
    um the {name} one
    {name} sounds good
    I like {name} best
    my player is {name}
    {name} like last time
    how about {name}
    I'd like the name {name}
    mommy can be {name}
  picture: |
    the {sheet}
    {sheet} please
    I want the {sheet}
    the {sheet} picture
    let's color the {sheet}
    can I have the {sheet}
    I pick the {sheet}
    she wants the {sheet}
    he's pointing at the {sheet}
    we'll take the {sheet}
    the one with the {sheet} on it
    {sheet} because it's pretty
    I love {sheet}
    give me the {sheet} sheet
    how about the {sheet}
    let's go with {sheet}
    I choose {sheet}
    the {sheet} page
    we printed the {sheet}
    I have the {sheet} in front of me
    {sheet} again
    not the {sheet} the {sheet}
    {sheet} no wait {sheet}
    actually the {sheet}
    switch to the {sheet}
    I'd rather have the {sheet}
    um {sheet} I think
    the {sheet} is my favorite
    me want {sheet}
    do the {sheet} one
    load the {sheet}
    the {sheet} drawing
    I'll paint the {sheet}
    {sheet} for grandma
    the pretty {sheet}
    she says {sheet}
    {sheet} this time
    let's try the {sheet} today
    bring up the {sheet}
    I feel like {sheet}
    the {sheet} looks nice
    may I color in the {sheet}
    we've got the {sheet} printout
    ooh {sheet} {sheet}
    yes the {sheet}
    it's the {sheet} for me
    open the {sheet}
    he chose the {sheet}
    that {sheet} there
    {sheet} like yesterday
    I haven't done the {sheet} yet so that
    change my picture to the {sheet}
    {sheet} would be lovely
    the regular {sheet}
  picture variant=2: |
    a tricky one
    the tricky picture
    a harder picture
    give me a difficult one
    the hard version
    the tricky {sheet}
    the harder {sheet} please
    {sheet} but the tricky one
    the difficult {sheet}
    a challenging picture
    the advanced sheet
    she wants a tricky one
    he's ready for a hard picture
    not the easy picture
    a big kid picture
    something more complicated
    the tough one
    one with more spaces
    the expert page
    the second version of the {sheet}
    level two {sheet}
    tricky please
    a really really hard one
    the fiddly one
    a more detailed picture
    make it a trickier sheet
    I can do the tricky kind
    the complex drawing
    a picture that's a challenge
    the hardest picture you have
    {sheet} on hard
  name name=Tiger: |
    the stripy one
    the big cat that roars
    the orange one with stripes
    the one that goes rawr
    the striped jungle cat
  name name=Panda: |
    the black and white bear
    the one that eats bamboo
    the cuddly bear from China
    the bear with black eyes
    the fluffy bear
  name name=Dolphin: |
    the one that swims
    the fishy one that jumps
    the sea animal
    the one with flippers
    the one in the ocean that clicks
  picture sheet=house: |
    the one with the roof and door
    the building
    the home where people live
    the cottage with a chimney
    the one with windows
  picture sheet=balloons: |
    the floaty things on strings
    the party ones that pop
    the ones you blow up
    the round birthday things
    the ones that fly up with helium
  picture sheet=rainbow: |
    the arch in the sky
    the one that comes after rain
    the stripy bow with clouds
    the one with the pot of gold
    the big colorful arc
  picture sheet=flowers: |
    the ones with petals
    the garden picture
    the tulips and daisies
    the bouquet
    the plants that smell nice
other:
  other: |
    we played {game} at grandma's yesterday
    my teacher has {game} at school
    put the {game} box back on the shelf
    Tom was {game} all afternoon
    do you want {game} honey
    tell it you want {game} sweetie
    I bought {game} for her birthday
    your cousin is good at {game}
    the {game} book is under the sofa
    which game do you want darling
    we saw a {name} at the zoo
    my {name} toy is in the wash
    the {name} on TV had a baby
    where's your {name} pajamas
    a {name} bit the man in the story
    do you want to be {name} sweetheart
    get your {name} off the table
    Leo has a {name} lunchbox
    that documentary about the {name} was sad
    look outside there's a {sheet}
    we need to buy {sheet} for the party
    grandma has lovely {sheet}
    they sold their {sheet} last year
    I saw {sheet} on the way to school
    hang your {sheet} picture on the fridge
    don't touch the neighbor's {sheet}
    who's cleaning the {sheet}
    do you like the {sheet} pumpkin
    the {sheet} cost a fortune
    my dress has {sheet} on it
    we learned about {deck} in class
    pick up your {deck} from the floor
    don't feed the {deck}
    he keeps dropping {deck} everywhere
    there were {number} people in line
    dinner is at {number}
    she turns {number} in May
    I need {number} eggs
    table for {number} on Friday
    {number} more minutes then bath
    we have {number} guests coming for lunch
    take bus number {number}
    I ate {number} cookies
    it's {number} dollars each
    he woke up {number} times last night
    just a little milk in mine
    your little brother is crying
    Mary had a little lamb
    I'm a little teapot
    move over a little
    this little piggy went to market
    it's a little chilly in here
    the little spoon is in the drawer
    he's late as usual
    I parked in the usual spot
    traffic is worse than usual
    she had her usual tantrum
    meet me at the usual cafe
    use both hands
    both of you go wash up
    both kids have colds
    put both shoes on
    we both need haircuts
    you're both grounded
    I guess it's going to rain
    guess who I ran into
    guess what daddy I found a snail
    I guess we'll have leftovers
    guess how much the repair was
    you'll never guess what Sarah said
    leave the cat alone
    leave your brother alone
    she lives alone now
    we watched Home Alone
    don't go outside alone
    I never get a minute alone
    some people are so rude
    the mall was full of people
    people keep calling about the car
    how many people are coming to the wedding
    we don't hit people
    those people moved in next door
    me and my sister had a fight
    mommy and daddy went to a restaurant
    I'll come with you to the store
    take your coat with you
    is the baby with you
    I tied my shoes by myself mom
    the computer at work crashed
    lean it against the wall
    that stain is a tricky one
    parking there is tricky
    take a picture of the cake
    the picture in the hall is crooked
    what's the name of that actor
    write your name on your homework
    the game went to overtime
    dad's watching the game
    the dishwasher is full
    these pants are too short
    that sweater is too small
    quick grab a towel
    my crayons melted in the car
    stop asking so many questions Ella
    dice the onions finely
    it's a secret don't tell mom
    who do you want to play with honey
    say both sweetie
    tell the computer how many we are
    you choose love it's your game
    go play outside
    can Mia come over to play
    no you can't have a lollipop
    yes put it by the stairs
    did you call the landlord
    the soup is getting cold
    time to feed the rabbit
    more rain is forecast for the weekend
    sit still while I braid your hair
    hello yes speaking
    and then the unicorn ate a cupcake
    where are the car keys
