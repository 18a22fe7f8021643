# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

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
    {game} for {number} of us
    can we get {game} with the {deck} cards
    {game} {number} people
    me and grandpa wanna {game} the {number} of us
    she's asking for {game}
    start a round of {game}
    I haven't tried {game} yet so let's give that a go
    {game} with the {sheet} picture please
    {game} {number} players {sheet} picture
    um um {game} cause I'm really good at staying in the lines
    {game} no sorry he's changed his mind {game}
    not {game} we did {game} at school
    the {game} one the {game} one
    I wanna {game} the {sheet}
    I rather fancy {game} today
    I wouldn't mind a bit of {game}
    I wouldn't say no to {game}
    a spot of {game} would be nice
    {game} would suit me down to the ground
    {game} is more my thing
    {game} is right up my street
    I was hoping for {game}
    I came here for {game}
    I've been looking forward to {game} all day
    any chance of a round of {game}
    would you be up for {game}
    do you feel like losing at {game}
    why don't we have a crack at {game}
    what do you say to {game}
    I suppose we could do {game}
    might as well go for {game}
    let's kick off with {game}
    my vote goes to {game}
    it has to be {game}
    I'm leaning towards {game}
    {game} if it's not too much trouble
    {game} as I've only got half an hour
    my friend recommended {game} so that
    I owe you a beating at {game}
    deal me in for {game}
    cue up {game} would you
    he's been on about {game} since breakfast
    she's got her heart set on {game}
    I promised him {game} after dinner
    the kids have voted for {game}
    I think that mumble was {game}
    she's pointing at {game}
    he only ever wants {game}
    my mother would enjoy {game}
    the gentleman I care for would like {game}
    it's raining so we thought {game}
    apparently it's {game} today
    {game} pwease
    me wanna do {game}
    can we can we do {game}
    {game} cause I winned last time
    mommy said I can do {game}
    I like {game} the bestest
    I'm sick of {game} so the other one
    she can't stand {game}
    we've done {game} to death
    I'd rather not do {game}
    he's too young for {game} so the other
    not in the mood for {game}
    forget {game} let's have {game}
    I said {game} but I meant {game}
    {game} rather than {game} I think
    {game} oh hang on make that {game}
    we're {number} this afternoon and they want {game}
    {number} kids here all wanting {game}
    set us up with {game} there'll be {number} playing
    {game} and we've printed the {sheet}
    she'd like {game} and the {sheet} if you have it
    {game} and can it be the {deck} this time
    {game} for {number} with the {deck} set
    {game} on the {sheet} page for {number} players
    nothing would please me more than {game}
    she woke up asking for {game}
    let's while away an hour with {game}
    no more {game} I beg you
  game game=what-am-i: |
    the guessing one
    she's pointing at the guessing one
    the secret figure one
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
    I fancy the one with the yes no questions
    let's see if you can guess what she's thinking of
    the one that's like twenty questions
    the one that's like guess who
    the one where we interrogate each other
    the quiz sort of one
    the riddle one
    the whodunit
    the one with the twelve figures
    the one with the little characters
    the one where you flip cards down
    the process of elimination one
    the one where you narrow it down
    the one where we each hide a character
    the secret identity one
    the one where I only say yes or no
    the one that's all talking
    the one that needs no paper
    something I can play without seeing a page
    we've no crayons so the other one
    I can't hold a pencil so the question game
    no dice for me I'd like the asking one
    not the crayon game the asking game
    I feel like playing sleuth
    I'd like to do some deducing
    I'm in the mood for a logic puzzle
    let me quiz you about your character
    I'll think of someone and you work out who
    bet you can't tell what I'm thinking of
    try and read my mind game
    he wants to stump you with his secret
    she loves asking questions so that one
    he's got a figure in mind already
    she wants the one with the mermaid and the robot
    we've laid out the cards so that one
    the kids want the mystery animal thing
    he calls it the who are you game
    she'd like to practice asking questions
    the one with the dragon and the penguin
    the one where you ask about hats
    the one about {deck} if you would
    we'd like the {deck} cards
    I be something and you find out
    the asky one
    the is it a animal game
    the one where I don't tell you
    I wanna do the secret one cause I'm sneaky
    the thinking one with the clues
    the one where you say is yours the something
    the one where we suss each other out
  game game=color-it: |
    anything but the guessing one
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
    the crayon game not the asking game
    we've got the crayons out so let's do that one
    the dice game if you would
    I wanna do the {sheet} with my markers
    the one where you throw dice and fill things in
    the paint by numbers one
    the one with the numbered spaces
    the one with the printout
    the one with the worksheet
    the one with felt tips
    the pencil and paper one
    the arty one
    the crafty one
    the one where we race to finish a picture
    the one where you shade things in
    the one where I end up with a picture
    something creative please
    I'm feeling artistic
    I fancy a bit of painting
    I feel like throwing some dice
    I'd like a game of luck with the dice
    no questions today I'd like the picture game
    not the secret one the painting one
    too tired for questions let's fill in a picture
    my helper has the pens ready so that one
    I've got my tactile sheet and dice here
    she's already holding her crayons
    he's got the markers lined up
    she wants to make something for the fridge
    he just wants to roll dice
    we printed the sheets this morning so that game
    she's learning her colors so that one
    he needs practice with numbers and crayons
    the kids want to do some drawing
    she'd like to decorate the {sheet}
    he's asking for the one with the {sheet} page
    she calls it the painty game
    the paper's on the table so the paper one
    the crayony one
    cwayons
    I wanna draw draw draw
    I wanna roll the dicey
    the shake shake dice one
    I wanna make it all red and blue
    the one where I stay in the lines
    I'm gonna make a picture for nana
    the one with the kitty and the roof
    I wanna use my new pens
    the one where dice tell you what to paint
    he wants the messy markers one
  about-games: |
    which of them suits a {number} year old
    which is better for a toddler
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
    tell me a bit about each before I decide
    are those the only two
    what's on offer
    what's available today
    what do you have in store
    what's in the toy box
    what's in your repertoire
    what have you got up your sleeve
    what sort of things can we play
    what is there to choose from
    what are we choosing between
    what can you entertain us with
    how can we pass the time
    is that all you've got
    is there anything besides those
    nothing else to play
    have you added any new ones
    I don't know any of your games
    I've no idea what there is to play
    I'm new here what do you offer
    I can't choose without knowing what they are
    I'd like to hear what there is first
    it would help to know what each involves
    give me a rundown of both
    describe them both briefly
    how do the two games compare
    what are they each about
    what kind of games are they
    sell them to me
    list them for me would you
    name the games once more
    remind me what the games were
    I've forgotten which games you do
    let me browse a bit
    talk me through the choice of games
    which games work without sight
    what have you got for a blind player
    anything suitable for a three-year-old
    what do you have for the whole family
    which games are good for little ones
    have you any card games
    do you do chess or anything
    do you have puzzles
    he's asking what you can play
    she wants to hear all of them first
    tell the children what games you have
    my father would like to know the selection
    it's our first time what's there to do
    could you read out the games for her
    we're wondering what there is
    what can we play what can we play
    you got other games
    what games is there
    do you got lots of games
    say all the games
    what's the games called
    what do you know how to play
    is there more games in there
    what amusements do you provide
    she'd like to hear her choice of games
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
    what happens in the {game} one
    I'm not familiar with {game}
    I don't know {game} what's it like
    what does {game} involve
    what exactly is {game} when it's at home
    what would I be letting myself in for with {game}
    give me the gist of {game}
    give me a rundown on {game}
    fill me in on {game}
    I'm curious about {game}
    I'd like to know more about {game} before committing
    don't start it yet just explain {game}
    say a few words about {game}
    how is {game} played
    how does {game} go again
    what's the goal in {game}
    what age is {game} for
    would {game} suit a toddler
    is {game} doable without sight
    do we need a printer for {game}
    what equipment does {game} take
    is {game} luck or skill
    is {game} anything like bingo
    is {game} the one with dice
    is {game} any good
    which one is {game} again
    she's asking what {game} is
    he's never played {game} can you describe it
    explain {game} to my mother
    we've forgotten how {game} works
    what's a {game}
    how you do {game}
    is {game} scary
    what do I gotta do in {game}
    {game} means nothing to me what is it
    what sort of game is {game}
    would I enjoy {game}
    he wonders what you do in {game}
    sum up {game} for a newcomer
    is there much to learn for {game}
  usual@deck: |
    the {deck} one
    {deck} I think
    I'd like the {deck} today
    we want {deck}
    can we have the {deck}
    the one with the {deck}
    let's take our {deck}
    use the {deck} cards
    I pick {deck}
    how about {deck} this time
    {deck} would be nice
    give me the {deck} ones
    I choose the {deck} set
    we'll go with {deck}
    not {deck} but {deck}
    my {deck} again
  usual: |
    the usual
    the usual please
    the full game
    the normal one
    regular please
    the standard game
    same as always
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
    not the little one I'm a big girl
    the standard one will do
    the normal one please
    my regular
    same as ever
    same old same old
    the way we played last time
    what we normally have
    the customary one
    the traditional game
    the default is fine
    stick with the usual
    no need to change anything the usual
    the whole shebang
    the full monty
    the works
    the unabridged one
    the full-size set
    the entire dozen
    don't shorten it
    don't leave any out
    no need to make it small
    nothing cut down thanks
    I don't want the baby one
    we've plenty of time so the long one
    I've all afternoon give me the full game
    she can manage the full one now
    he's outgrown the little one
    he insists on the big one
    she wants it like always
    they're old enough for the normal game
    big one cause I'm big
    the one with all all of them
    the yoozhal
    little no sorry the usual
    our everyday version
    she'd like it full size
    the regular kind as we've time
    nothing special just the normal
  little: |
    a quick one will do
    a teeny tiny one
    just a teeny weeny one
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
    little cause I'm little
    better make it the short one it's nearly bedtime
    a quickie please
    just a quick round
    something short and sweet
    the cut-down version
    the abridged one
    the compact game
    the bite-size one
    the pocket version
    the junior one
    the kiddie version
    the preschool one
    the express game
    the simpler smaller one
    half the figures is enough
    fewer cards please
    twelve is too many for her
    not too many to remember
    nothing too long
    not the big one today
    don't make it a long one
    I can't face the full game
    we haven't got long
    we're pressed for time so the small one
    dinner's in ten minutes so keep it short
    my bus comes soon so the brief one
    I'm new so I'll start small
    ease me in with the little one
    his attention span is tiny so the short one
    she's only two so the small game
    it's his first time so the little one
    she says the tiny one
    he'd do better with fewer
    the ickle one
    widdle one
    small small small
    usual no sorry the little one
    a shortened game suits us
    he only has patience for the small one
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
    with lots and lots of people
    my cousins wanna play too
    the one with more people
    I'm not the only one here
    it's not just me today
    I'm not on my own
    I've got company
    we have visitors who'd like a go
    I've some friends round
    the grandchildren are over and want in
    there's a crowd of us
    we've got a full house
    the whole gang's here
    there are several of us
    quite a few of us actually
    it's a playdate so several kids
    we're having a party and everyone wants in
    half the class wants to play
    the residents would like to play together
    her brother feels left out
    don't leave out my sister
    don't forget daddy he's playing
    nobody wants to sit out
    the others are asking to join
    his friend just turned up can she play
    grandpa fancies a go as well
    my carer would like to take part
    the neighbors' kids are joining us
    can you fit another person in
    could we squeeze in a few more
    is there space for the rest of the family
    pull up a chair for another player
    count my wife in too
    sign up some extra players
    we need more seats
    we'll need additional players
    can the siblings take turns in it
    we'd rather play each other than you
    humans against humans please
    party mode
    the family version with everybody
    pass and play please
    is there a way for all of us to join
    can mommy play too
    my friends too my friends too
    more peoples
    I want all my family in it
    not just me them too
    another two have just walked in wanting to play
    her playmates would like turns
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
    there'll be {number} of us at the table
    me and mommy and daddy and Ben that's {number}
    there are {number} of us here
    {number} people my wife and me
    two kids and me so {number}
    {number} no wait dad's in too {number} of us
    let me count that's {number}
    by my count we're {number}
    I make it {number}
    that comes to {number}
    we number {number}
    we're {number} strong
    {number} all told
    {number} all in
    a grand total of {number}
    {number} if you include the baby
    {number} if grandma's playing and she is
    {number} now that her brother's joined
    we're down to {number} since Tom left
    we're up to {number} now
    it was {number} but now it's {number}
    I said {number} but I meant {number}
    sorry miscounted it's {number}
    looks like {number} today
    should be {number} I think
    {number} at the last count
    {number} as usual
    {number} myself included
    {number} with my carer
    {number} apart from you
    {number} real people plus you
    {number} heads
    {number} bodies on the sofa
    {number} contestants
    {number} participants
    {number} eager little players
    {number} residents this afternoon
    {number} cousins on a rainy day
    I've got {number} children here
    I have {number} wanting a go
    there's {number} round the kitchen table
    {number} of us are taking part
    {number} hands went up
    deal for {number}
    deal {number} of us in
    lay places for {number}
    we'll need room for {number}
    better make that {number}
    could you do it for {number}
    put us down as {number}
    she's holding up {number} fingers
    he tells me there are {number}
    my helper counts {number}
    the kids and I make {number}
    me and my friends is {number}
    we gots {number} people
    I counted all by myself it's {number}
    um um {number} of us
    {number} cause daddy's playing too
    this many {number}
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
    just me and my sister
    it's only my husband and me
    myself and my carer
    my neighbor and I
    my granddaughter's playing with me
    I've got one friend here
    me plus one
    one other besides me
    there's a couple of us
    just the pair of us tonight
    him and his brother
    she and her best friend
    mother and daughter
    father against son
    it's a boy and his grandpa
    my two boys against each other
    both my girls
    the siblings one against one
    she's playing and so am I
    he wants me to play with him
    it'll be the little one and myself
    my partner's joining me
    the missus and me
    me and my better half
    we're a twosome
    me and nana
    me and my dada
    just mummy and me nobody else
    me and my bestest friend
    me and Ben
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
    me and mummy and nana
    my husband our daughter and myself
    both kids and me
    the two boys and their dad
    mum dad and the little one
    him his sister and me
    my two grandchildren and I
    myself plus a couple of friends
    a couple and their child
    the triplets are playing
    two besides me
    she's playing with both her parents
    my carer my son and me
    me and Ben and Lily
    me and my two cousins
    a pair of kids and one grandma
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
    me against the computer
    he'd like to play against you
    not alone that's no fun you join in
    I could use an opponent
    I'd like some competition
    it's more fun with a rival
    I'd enjoy your company in the game
    it's dull on my own so you play
    I don't want to play by myself
    don't leave me on my own
    don't just watch join in
    don't sit this out
    there's nobody else here so it's you
    you'll have to be my opponent
    I was hoping you'd play
    care to join me
    fancy taking me on
    are you up for a match
    think you can beat me
    I'll give you a run for your money
    prepare to lose
    I'm throwing down the gauntlet
    let's have a duel
    let's make it a contest
    man against machine
    human versus AI
    you versus me
    it's between you and me
    I'll take you on
    pull up a chair and play
    grab a crayon you're in
    deal yourself in
    you take the other side
    keep me company and play
    alone no actually with you
    she wants to race you
    he's determined to beat the computer
    she'd love you to play along
    he needs someone to compete with
    I'm cooking so you play with her
    you'll be his playmate
    my father will take you on
    she says with the robot lady
    wif you
    you you play with me
    you do one too
    I want you to play cause you're my friend
    I'm gonna beat you robot
    me and the puter
    you can be on the other team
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
    just her on her own please
    solo this time
    I'd rather not have an opponent
    I don't need a rival
    I'm not feeling competitive
    no contest I just want to relax
    no racing today
    I don't want anyone to beat me
    no offense but I'll play without you
    nothing personal but stay out of it
    you needn't join in
    don't play just help me
    you can take the day off
    you be the referee only
    you just call the dice
    you can cheer from the sidelines
    keep out of this one
    I prefer my own company
    I'll keep myself company
    I'm a lone wolf
    a one-man show
    a party of one
    it's yours truly and no one else
    I'll do it single-handed
    unaccompanied please
    I'll go at my own pace without a rival
    I want the game all to myself
    let me have it to myself
    I'd like to practice first without anyone
    I'll play against nobody
    just for fun no opponent
    with you no actually alone
    he gets upset losing so no opponent
    she doesn't like competing
    he's happier playing by himself
    she wants every turn for herself
    let him potter on his own
    she'll do it all herself
    my mother would prefer to play solo
    he says no robot playing
    only my son is playing not you
    all by myself like a big girl
    me do it myself
    no you can't play only me
    just me just me
    mine all mine no sharing
    by my self self
    not you only me
    I don't want you to have a turn
    nobody just me
  guesser guesser=people: |
    I'll ask and you answer
    I ask the questions you just answer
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
    I'll do the guessing
    let her guess and you just answer
    you hide one and I find out what it is
    I'd like to be the one asking
    I prefer asking to answering
    I'm better at guessing than hiding
    I fancy playing detective
    let me be the sleuth
    leave the questions to me
    leave the guessing to us
    I'll do the legwork
    I'll take the asking role
    I'll be quizmaster and grill you
    let me interrogate you
    I want to crack your secret
    let's see if I can work you out
    I bet I can get yours
    try and stump me
    give me one to solve
    think of one and I'll track it down
    you choose someone and keep it quiet
    you sit tight and answer my questions
    you're in the hot seat
    all you do is say yes or no
    don't you guess let me
    I don't want to be asked anything
    I can't keep a secret so I'll guess
    I'd rather not pick one I'll just ask
    that would be me
    yours truly
    myself please
    you no sorry me
    he wants to be the one who guesses
    she's full of questions so let her
    he needs practice asking
    she always blurts hers out so she'd better guess
    the children will do the asking
    my daughter's the detective today
    we'll put our heads together and find yours
    our team will guess
    grandpa would like to do the guessing
    she's got her hand up to guess
    he says me
    me do guessing
    I wanna I wanna guess
    me cause I'm a good guesser
    you hide I seek
    I find you
    I get to ask
    my go to find it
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
    you do the asking he's not good at questions yet
    I'll think of one and you work it out
    you
    I'd like to be the one answering
    I prefer answering to asking
    I'm no good at thinking up questions so you
    I can't be bothered asking you do it
    I'll leave the guessing to you
    the questions are your job
    you do the legwork
    you play the sleuth
    you take the asking role
    go ahead and grill me
    interrogate me
    quiz me about mine
    put me in the hot seat
    try to crack my secret
    let's see how clever you are
    show me your mind reading
    I bet I can stump you
    you'll never work out mine
    I've got one in mind already so ask away
    I'll choose someone and keep quiet
    I'll sit back and answer
    all I'll do is nod or say no
    don't make me guess
    I'd rather not do the asking
    I don't feel like guessing today
    that would be you
    yourself please
    be my guest you guess
    me no sorry you
    she wants to hide one from you
    he loves it when you guess his
    she's too little to ask so you ask
    he can only do yes and no
    she's too shy for questions you go
    he wants to trick you
    the kids will pick and you find it
    we'll keep the secret and you dig
    my mother would rather answer
    she's pointing at you
    he says the computer
    you do guessing
    you you cause you're smart
    I hide you seek
    you find me
    you gotta guess what I am
    robot guesses
    I got a secret you can't know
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
    me and you and me and you
    let's each have a go at the other's
    we'll both hide one and both ask
    you try for mine while I try for yours
    I'll work on yours as you work on mine
    a question each in turn
    one for you one for me
    question for question
    tit for tat
    turn and turn about
    let's go alternately
    let's trade questions
    let's share the guessing
    let's split it evenly
    we can switch off
    ping pong style
    in both directions
    make it mutual
    make it a proper duel
    let's make a race of it
    first to find the other's wins
    may the best guesser win
    it's only fair if we both do
    fair's fair we each guess
    why not both
    can't we both
    I want to ask and answer
    I like guessing and being guessed
    I don't want to only answer I want to ask too
    not only you me as well
    neither of us should sit out
    nobody gets left out both
    you and I alike
    each side has a secret
    me no wait both of us
    both if that's allowed
    both it's more exciting
    she wants to guess and have you guess too
    he'd like a turn at each
    they want to take turns with you
    she's learning to take turns so both
    he says you and him
    the kids and you alternately
    my father would like it both ways
    boff
    both both both
    you do me and I do you
    my turn your turn my turn
    everybody gets to guess
    we'll each try to unmask the other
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
    can I be the {name} pwease
    not {name} she said {name}
    he wants to be the {name} of course
    I rather fancy being {name}
    I suppose I'll be {name}
    I wouldn't mind being {name}
    I've always seen myself as a {name}
    I feel like a {name} today
    {name} suits me
    {name} has a nice ring to it
    {name} will do nicely
    I'll answer to {name}
    I'll go by {name}
    you can know me as {name}
    sign me up as {name}
    stick me down for {name}
    bagsy {name}
    is {name} still free
    if nobody's taken {name} I'll have it
    it has to be {name}
    {name} if you don't mind
    {name} since I saw one on holiday
    I'm partial to {name}
    I've a soft spot for the {name}
    I'll stick with {name}
    {name} as always
    {name} oh hang on make it {name}
    {name} rather than {name}
    she's obsessed with the {name} so that
    he's wearing his {name} shirt so {name}
    she's hugging her toy so {name}
    I think he said {name}
    she's pointing to the {name}
    he'll only answer to {name}
    my daughter would like {name}
    the little one's going to be {name}
    his sister picks {name}
    grandpa will be {name}
    let her be {name}
    we've agreed on {name}
    it's {name} for him
    {name} {name} {name}
    me be {name}
    I'm a baby {name}
    I'm a big scary {name}
    {name} cause I got one on my bed
    ooh ooh the {name}
    I wanna be {name} like my brother
    {name} is the bestest
    I get to be {name}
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
    can I do a {sheet}
    she's holding the {sheet} page can we use that
    {sheet} actually no make it the {sheet}
    we printed out the {sheet} so that one
    not {sheet} they pop I want {sheet}
    I'd like the {sheet} sheet I had last time
    {sheet} for my grandma
    I rather fancy the {sheet}
    I'm in the mood for the {sheet}
    I wouldn't mind the {sheet}
    I wouldn't say no to the {sheet}
    the {sheet} appeals to me
    the {sheet} sounds cheerful
    the {sheet} takes my fancy
    I like the sound of the {sheet}
    I've a soft spot for {sheet}
    I'm drawn to the {sheet}
    I'll plump for the {sheet}
    I'll have a bash at the {sheet}
    let's tackle the {sheet}
    I'll settle for the {sheet}
    I was hoping for the {sheet}
    any chance of the {sheet}
    is the {sheet} available
    might I have the {sheet}
    the {sheet} if it's no trouble
    the {sheet} would brighten my day
    the {sheet} since it's spring
    the {sheet} as it reminds me of my childhood
    the {sheet} for a change
    we'll stick with the {sheet}
    it's got to be the {sheet}
    my vote is the {sheet}
    the {sheet} rather than the {sheet}
    I did the {sheet} yesterday so the {sheet} today
    I said {sheet} but I meant {sheet}
    forget the {sheet} give me the {sheet}
    my helper has put the {sheet} in front of me
    the one on my table is the {sheet}
    my raised-line sheet is the {sheet}
    the printer only did the {sheet}
    we've only got the {sheet} left
    she's grabbed the {sheet}
    he's already started on the {sheet}
    she's got her heart set on the {sheet}
    he keeps tapping the {sheet}
    I think that was {sheet} she said
    he's mad about {sheet} at the moment
    she'd love to do the {sheet} for her teacher
    my son's asking for the {sheet}
    the kids agreed on the {sheet}
    they both want the {sheet}
    my mother would enjoy the {sheet}
    let him have the {sheet}
    give her the {sheet} please
    apparently it's the {sheet} today
    she only ever does the {sheet}
    {sheet} pwease
    {sheet} {sheet} {sheet}
    I wanna make the {sheet} pretty
    the {sheet} cause it's my birthday
    {sheet} cause we got one too
    that one that one the {sheet}
    me do {sheet}
    the big big {sheet}
    I like the {sheet} bestest
    can I can I have {sheet}
    I'm gonna give daddy the {sheet}
    the easy {sheet} is fine
    just the plain {sheet}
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
    give me something challenging
    a super duper tricky one
    something to get my teeth into
    something that'll stretch me
    something with a bit more to it
    one that'll keep me busy
    one that takes some thought
    a real brain teaser
    a demanding one please
    an intricate one
    an elaborate design
    a fiendish one
    the toughest you've got
    a grown-up picture
    nothing too simple
    not a baby picture
    don't give me an easy one
    the easy ones bore me
    I've done all the simple ones
    I'm ready to move up a level
    I fancy a challenge
    I wouldn't mind a harder sheet
    one with loads of little bits
    a busier picture
    she finds the plain ones too easy
    he's outgrown the simple pictures
    she's asking for a difficult page
    he's seven so a harder one
    my daughter wants to be challenged
    we printed the tricky version
    a twicky one
    hard one cause I'm big
    the hardest hardest one
    the {sheet} but make it difficult
    the {sheet} in the advanced version
    not the easy {sheet} the hard one
    she wants the complicated {sheet}
    is there a tougher {sheet}
    the {sheet} with more spaces
    I'll brave the tricky {sheet}
  name name=Tiger: |
    the stripy one
    the big cat that roars
    the orange one with stripes
    the one that goes rawr
    the striped jungle cat
    the one with stripes and claws
    the fierce one that growls
    like Tigger
    he wants the roaring one
    the big stripey kitty
    the one that's like a lion
  name name=Panda: |
    the black and white bear
    the one that eats bamboo
    the cuddly bear from China
    the bear with black eyes
    the fluffy bear
    the bamboo muncher
    the chubby black and white one
    like the kung fu bear
    she wants the bear
    the one with patches round its eyes
    the roly-poly teddy one
  name name=Dolphin: |
    the one that swims
    the fishy one that jumps
    the sea animal
    the one with flippers
    the one in the ocean that clicks
    like Flipper
    the one with a blowhole
    the splashy one that leaps
    she wants the swimmy one
    the one that's like a little whale
    the clever one with a fin
  picture sheet=house: |
    the one with the roof and door
    the building
    the home where people live
    the cottage with a chimney
    the one with windows
    the one with the kitty and the chimney
    the one with the attic
    the place you live in
    she wants the little home
    the one with the front door and the path
    the housey one
  picture sheet=balloons: |
    the floaty things on strings
    the party ones that pop
    the ones you blow up
    the round birthday things
    the ones that fly up with helium
    bloons
    the ones that go bang
    the bunch on strings
    he wants the birthday party one
    the ones the clown holds
    the blow-up floaty ones
  picture sheet=rainbow: |
    the arch in the sky
    the one that comes after rain
    the stripy bow with clouds
    the one with the pot of gold
    the big colorful arc
    wainbow
    the one you get with sun and rain
    the curved bands in the sky
    she wants the one unicorns slide on
    the one with all the colors in an arch
    the one over the clouds
  picture sheet=flowers: |
    the ones with petals
    the garden picture
    the tulips and daisies
    the bouquet
    the plants that smell nice
    fwowers
    the ones the bees like
    the blossoms
    she wants the roses
    the ones you put in a vase
    the blooms with stems and leaves

other:
  other: |
    my {sheet} popped yesterday
    daddy my {sheet} burst at the party
    I might {game} my hair
    {game} going to cook for dinner
    {game} going to do with you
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
    which one do you two feel like
    this {sheet} is such a mess
    Paul how many people are coming on Sunday
    Noah popped my {sheet} at the party
    guess who I ran into at the store
    just my usual tea thanks Maria
    I played with Sam at recess
    we should {game} your hair for Halloween
    both of you wash your hands
    scoot over a little so your sister can sit
    who left the {name} pajamas on the floor
    the appointment's at {number} tomorrow Susan
    I ate {number} cookies at Ava's
    shall we ask it for {game} poppet
    which animal are you going to be buddy
    would you like the {sheet} or the {sheet} darling
    do you want to guess or should it sweetheart
    go and ask daddy if he's playing
    Carol's kids never liked {game}
    he got a {game} set from Santa and lost it
    your {name} costume needs mending
    Ava's {name} slippers are in the hall
    the zookeeper fed the {name} a fish
    could you water the {sheet} while I'm away Joan
    the {sheet} next door has been repainted
    auntie sent {sheet} to the hospital
    the vet says {deck} get lonely
    take {number} tablets with food Arthur
    {number} people called in sick at the office
    the plumber's due between {number} and {number}
    a little less sugar next time Brenda
    the usual nurse is on holiday
    both lifts are out of order
    I guess the post is late again
    leave that scab alone
    people drive too fast down this road
    I'll be with you in the kitchen Mary
    she walked to school by herself on Monday
    the tax form is a tricky one Bob
    me and my brother saw a fire truck
