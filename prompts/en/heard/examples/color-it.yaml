# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  roll: |
    roll the dice
    roll for me
    throw them
    go go go
    I'm ready
    ready steady go
    let's roll
    shake them up
    toss the dice
    give them a spin
    let 'em fly
    hit it
    go for it
    dice please
    my roll
    I wanna roll
    me roll now
    rolly rolly
    shake shake shake
    do the dice
    make the dice go
    you can throw now
    roll away
    chuck them
    cast the dice
    fire away
    all set to throw
    she's ready to roll
    he says go
    she wants you to throw
    we're ready for the dice
    next roll please
    another throw
    roll 'em
    give it a whirl
    let's see what I get
    come on lucky dice
    roll me a good one
    throw me a {number}
    come on {color} roll
    I hope I get {color} go
    big money roll it
    bring it on
    here goes nothing
    let her rip
    ready when you are
    okay hit me
    tumble them
    rattle those dice
    spin it
    on your marks get set roll
    blast off
    do my turn
    take my throw for me
    go ahead and toss
    time to roll
    can I roll now
    would you roll please
    wait no okay roll
    fingers crossed throw
  no@roll: |
    don't roll yet
    I'm not ready
    wait before you throw
    hold the dice
    no rolling
    not yet hang on
    she isn't ready to roll
    he says don't throw
    give me a second first
    let me get my crayons first
    hold your horses
    wait for me
    I don't wanna roll
    no dice yet
    not so fast
    we aren't set up
    let me sit down first
    hold off on the throw
    just a moment before rolling
    me not ready
    I need my paper first
    wait till daddy's here
    don't go yet
    nearly ready not quite
    keep them in your hand
    no no don't shake
    in a minute not now
    stand by
    I'm still getting comfy
    not until I say go
  pick: |
    I want {color}
    {color} please
    the {color} one
    I'll take {color}
    I pick {color}
    I choose {color}
    let's do {color}
    go with {color}
    make it {color}
    use {color}
    gimme {color}
    {color} {color} {color}
    me want {color}
    {color} is my favorite
    {color} because it's pretty
    {color} like my shirt
    I'd prefer {color}
    I'd rather have {color}
    {color} sounds good
    {color} it is
    {color} for me thanks
    how about {color}
    can I have {color}
    I fancy {color}
    I'm feeling {color} today
    definitely {color}
    um maybe {color}
    I guess {color} then
    I love {color} so that one
    the {color} die
    I'll use the {color} crayon
    {color} again
    put {color} on it
    {color} all the way
    my vote is {color}
    she wants {color}
    he says {color}
    she's pointing at {color}
    he picked the {color} one
    we'll go for {color}
    my daughter would like {color}
    he's grabbing the {color} crayon
    not {color}
    anything but {color}
    I don't want {color}
    no {color} the other one
    {color} is yucky
    I hate {color}
    not {color} again
    she doesn't want {color}
    skip the {color}
    {color} not {color}
    not {color} but {color}
    {color} no wait {color}
    actually make that {color}
    sorry I meant {color}
    {color} instead of {color}
    I said {color}
    forget {color} take {color}
    {color} rather than {color}
    the {space}
    I want the {space}
    color the {space}
    do the {space}
    let's fill in the {space}
    I'll take the {space}
    {space} please
    I choose the {space}
    paint the {space}
    the {space} because it's cute
    the little {space}
    the big {space}
    can I do the {space}
    I wanna do {space}
    put it on the {space}
    go for the {space}
    the {space} needs some color
    the {space} is next
    {space} first
    that {space} there
    she wants the {space}
    he says do the {space}
    she's tapping the {space}
    we pick the {space}
    not the {space}
    not the {space} the other one
    anything except the {space}
    leave the {space} for later
    I don't like the {space}
    the {space} no the {space}
    I meant the {space}
    the {space} instead
    {space} not {space}
    save the {space} and do the {space}
    number {number}
    the {number}
    I'll take the {number}
    {number} please
    space {number}
    do number {number}
    the one with the {number}
    I pick {number}
    go with the {number}
    {number} because I'm {number}
    he wants number {number}
    she says {number}
    not the {number}
    {number} no sorry {number}
    any but number {number}
    fill the {number}
    make the {space} {color}
    a {color} {space}
    {color} for the {space}
    the {space} in {color}
    color the {space} {color}
    I want the {space} to be {color}
    {color} on the {space} please
    {space} {color}
    paint my {space} {color} like ours
    the {space} should be {color}
    give the {space} some {color}
    she wants a {color} {space}
    he'd like the {space} done in {color}
    the {space} but not in {color}
    {color} but not the {space}
    make the {space} {color} no {color}
    {number} in {color}
    {color} on number {number}
    the {color} {number}
    I'll do the {number} with {color}
    use {color} for space {number}
    the {space} with the {number}
    number {number} the {space} in {color}
    {color} {space} number {number}
    I'm gonna make it all {color} and pretty
  pick color=red: |
    the one like a strawberry
    fire truck color
    same as a tomato
    like a ladybug
    the cherry one
  pick color=yellow: |
    the one like the sun
    banana color
    same as a lemon
    like a baby chick
    the golden one
  pick color=green: |
    the one like grass
    frog color
    same as broccoli
    like the leaves
    the cucumber one
  pick color=blue: |
    the one like the sky
    ocean color
    same as my jeans
    like a Smurf
    the water one
  pick color=purple: |
    the one like grapes
    plum color
    same as an eggplant
    like lavender
    the violet one
  told-dice: |
    {color} {color} {number}
    {number} {color} {color}
    {color} {number} {color}
    {color} and {color} and a {number}
    I got {color} {color} and {number}
    I rolled a {number} with {color} and {color}
    it's {color} and {color} with a {number}
    a {number} a {color} and a {color}
    {color} a {number} and {color}
    one is {color} one is {color} and the number is {number}
    the dice say {color} {color} {number}
    they show {color} and {color} plus {number}
    it landed on {color} {color} and {number}
    came up {number} {color} and {color}
    I threw {color} {color} {number}
    we have {color} {color} and a {number}
    she rolled {color} and {color} and {number}
    he got a {number} and {color} and {color}
    she says {color} {color} {number}
    his dice are {color} {number} {color}
    {color} and {color} and {number} dots
    {number} spots and {color} and {color}
    {number} pips {color} {color}
    there's {number} dots and a {color} and a {color}
    I counted {number} and there's {color} and {color}
    colors are {color} and {color} number {number}
    number {number} colors {color} {color}
    first die {color} second {color} third {number}
    both {color} and a {number}
    double {color} with {number}
    two {color} and a {number}
    {number} and both are {color}
    {color} twice and {number}
    a pair of {color} plus a {number}
    they're both {color} and it's {number}
    {color} and another {color} and {number}
    same color {color} and {number} dots
    {number} {color} and that's a double
    all {color} with a {number}
    {color} again and {color} and {number}
    {color} {color} {number} no wait {number}
    {color} no {color} and {color} and {number}
    sorry it's {color} {color} and {number}
    I misread it's {number} {color} {color}
    not {color} it's {color} with {color} and {number}
    actually {number} not {number} and {color} {color}
    oops that's {color} so {color} {color} {number}
    make that {color} {color} and {number}
    yay I got {color} and {color} and {number}
    oh no {color} {color} {number} again
    look look {color} and {color} and a {number}
    wow a {number} and double {color}
    okay let's see {color} {color} and um {number}
    hmm looks like {color} {number} and {color}
    ugh just {color} {color} and a lousy {number}
    one fell on the floor it's {color} {color} {number}
    mommy says it's {color} {color} {number}
    I gots {color} and {color} and {number}
    me rolled {color} {color} {number}
    I throwed {number} and {color} and {color}
    this one's {color} that one's {color} and that's {number}
    my roll is {number} {color} {color}
    result {color} {color} {number}
    reading them out {color} {color} {number}
    I can feel {number} dots and {color} and {color}
    on top there's {color} {color} and {number}
    here we go {color} and {color} number {number}
    lucky me {color} {color} with {number}
    this time {number} with {color} and {color}
    for you I rolled {color} {color} {number}
    I rolled a {number}
    I got a {number}
    the number die says {number}
    {number} dots
    it shows {number} spots
    the number is {number}
    it landed on {number}
    she threw a {number}
    and a {number} on the white die
    I count {number} little dots
    the dotty one has {number}
    it was a {number} sorry
    I got {color} and {color}
    {color} and {color} came up
    the colors are {color} and {color}
    both {color}
    double {color}
    two {color} ones
    they both landed on {color}
    he rolled {color} and {color}
    {color} on one and {color} on the other
    I rolled {color}
    one die is {color}
    the other one came up {color}
    the second die shows {color}
    and the last is {color}
    I got a {color} and a {number}
    {color} with {number} dots
    a {number} and one {color} so far
    rolled {number} and {color} the other fell off
    she has {color} and {number}
    I see a {color} and can't read the rest
    the first landed {color}
    {color} twice
    there's a {color} and a {color} on top
  done: |
    I'm done
    finished
    all done
    I finished coloring
    I colored it
    it's colored in
    that's filled in
    I did it
    done with the {space}
    the {space} is finished
    I made it all {color}
    ta-da
    there we go all colored
    okay that's complete
    got it colored
    I'm through
    all finished next
    she's done
    he finished his
    she has colored it in
    we're done with that space
    he says finished
    me done
    I doned it
    I'm all finish
    look I did the whole thing
    I stayed in the lines
    it's all full now
    no white left
    crayon's down
    that's that
    job done
    done and dusted
    wrapped up
    just finished it
    I already colored that
    ready for the next one
    you can go on I'm finished
    marked it
    space completed
    that one's taken care of
    it looks beautiful now I'm done
    phew finally finished
    I scribbled it all
    painted it
    I've shaded it in
    last bit and done
    yep it's {color} now
    good enough moving on
    I put the cap back on
    that was quick I'm done
    finito
    he's put his crayon down
  not-done: |
    not done yet
    I'm still coloring
    not finished
    wait I'm coloring
    almost done
    nearly finished
    just a little more
    one more bit
    hang on still going
    I'm halfway
    I only just started
    she's still coloring
    he isn't finished
    she needs more time
    he's taking his time
    we're still at it
    don't go on yet
    don't rush me
    me not done
    I'm doing it carefully
    there's still white bits
    it's a big space
    the {space} takes ages
    still working on the {space}
    I haven't colored it yet
    give me another minute
    two more seconds
    let me finish
    I have to do the edges
    just the corner to go
    I'm in the middle of it
    hold on I missed a spot
    not quite there
    still scribbling
    I'm busy with the {color}
    wait up I'm slow
    I want to make it neat first
    in progress
    I haven't even begun
    no I'm not through
    almost almost
    I'll tell you when I'm finished
    finishing touches
    she's nearly there
    it isn't full yet
  no-crayon: |
    my crayon broke
    I don't have {color}
    the {color} is broken
    I can't find my {color} crayon
    there's no {color} in the box
    {color} is missing
    we lost the {color}
    my marker dried out
    the {color} pen doesn't work
    the tip snapped
    my pencil needs sharpening
    it rolled under the couch
    the dog ate the {color}
    my sister has the {color} and won't share
    we're out of {color}
    the {color} ran out
    I have no crayons
    we don't own a {color} one
    she can't find the {color}
    his crayon snapped in half
    crayon broked
    {color} all gone
    where's my {color} crayon
    no ink left
    the {color} is just a stub
    I dropped my crayon somewhere
    the baby took my {color}
    what if I haven't got {color}
    our set has no {color}
    the felt-tip is empty
    it won't draw
    the lead fell out
    I've nothing to color with
    somebody stole my crayon
    the {color} is used up
    my {color} melted
    I left the crayons at school
    we're short a {color} pencil
  wrong-space: |
    I colored the wrong one
    oops wrong space
    I used the wrong color
    I did the {space} by mistake
    I colored the {space} instead
    I made it {color} by accident
    uh-oh I did the wrong bit
    she colored the wrong place
    he used {color} instead of {color}
    I messed up my picture
    I filled in the wrong number
    I did the {number} not the {number}
    that was the wrong crayon
    I put {color} in the wrong spot
    I mixed up the spaces
    I accidentally did two
    I went into the next space
    me did it wrong
    I colored-ed the other one
    he scribbled on the {space} instead
    she did a different part
    I grabbed the wrong marker and used it
    it was meant to be {color} but it's {color}
    I goofed and painted the {space}
    whoops not the one you said
    I shaded the wrong area
    I got the colors muddled
    my {space} is the wrong color now
    I colored one I wasn't supposed to
    we marked the wrong field
    I thought that was the {space} and colored it
    oh no it's {color} and it shouldn't be
    I colored too many
    I did the neighbor by accident
    the color went on the wrong part
    he's gone and done the {space}
    I ruined it wrong place
    my hand slipped onto the {space}
  where: |
    where is it
    I can't find it
    which one is it
    where do I color
    I don't see it
    show me where
    where's that space
    which bit do you mean
    I can't see the {space} anywhere
    I can't find the number
    where does it go
    point to it
    help me find it
    she can't find it
    he doesn't see where
    we're looking and can't spot it
    is it at the top or bottom
    whereabouts on the page
    where where
    me no see it
    it's hiding
    it's not on my paper
    I'm lost on the sheet
    which part should I fill
    guide me to it
    where should my crayon go
    is it this one here
    left or right side
    can't locate that
    I looked everywhere for the {space}
  shade: |
    I want {shade}
    can I have {shade}
    {shade} please
    make it {shade}
    I want the {space} {shade}
    why is there no {shade}
    {shade} is my favorite
    I wanna use {shade}
    where's the {shade}
    can't I do {shade} instead
    she wants {shade}
    he's asking for {shade}
    I pick {shade}
    the {shade} one
    let's do it in {shade}
    not {color} I want {shade}
    me want {shade}
    {shade} {shade} {shade}
    sparkly {shade}
    a {shade} {space} please
    the {space} should be {shade}
    I'd prefer {shade}
    is {shade} allowed
    I have a {shade} crayon can I use it
    how about {shade}
    gimme {shade}
    I only like {shade}
    do you have {shade}
    I wish there was {shade}
    could we swap {color} for {shade}
    color it {shade}
    light {shade} would be nice
    she insists on {shade}
    {shade} like my dress
    real ones are {shade} so {shade}
    I'll go with dark {shade}
    number {number} in {shade}
    add {shade} to the dice

commands:
  describe: |
    what number is the {space}
    is the {space} {color}
    where is the {space}
    what color is the {space}
    describe the {space}
    tell me about the {space}
    which number does the {space} have
    what's on the {space}
    is the {space} colored yet
    did I do the {space} already
    is the {space} still blank
    what did I color the {space}
    what do I need for the {space}
    what must I roll for the {space}
    is the {space} a {number}
    does the {space} have a {number}
    where's the {space} in the picture
    is the {space} at the top
    what's next to the {space}
    which side is the {space} on
    how big is the {space}
    what does the {space} look like
    she asks what number the {space} is
    he wants to know the {space} color
    what number {space} gots
    {space} number please
    status of the {space}
    remind me what color my {space} is
    has the {space} been filled
    is my {space} still empty
    whereabouts does the {space} sit
    the {space} is {color} right
    what's written in the {space}
    which color went on the {space}
    how many dots for the {space}
    check the {space} for me
    locate the {space}
    is the {space} free
  spaces-with: |
    which spaces have a {number}
    what has a {number}
    where are the {number}
    what's number {number}
    which ones are {number}
    what can I color with a {number}
    list the spaces with {number}
    who has a {number} on it
    is there a {number} anywhere
    any spaces with {number}
    how many spaces have {number}
    what goes with {number}
    what does a {number} get me
    which parts are marked {number}
    show me all the {number}
    find the {number} for me
    what belongs to number {number}
    which bits say {number}
    tell me everything numbered {number}
    are there any {number} left
    which {number} are still open
    she asks what has a {number}
    he wants to know where {number} is
    what gots a {number}
    what would a {number} color
    if I roll {number} what can I do
    name the {number} spaces
    what's under number {number}
    which fields carry a {number}
    what else has {number}
    do I have a free {number}
    what matches {number}
    which areas are labeled {number}
    what is {number} for
    read out the {number} ones
    where can a {number} go
    what things need a {number}
    {number} is which space
  board: |
    what have I colored
    describe my picture
    how does my picture look
    what's on my sheet
    read my board
    tell me what I've done
    which spaces are filled
    what's colored so far
    show me my picture
    what colors have I used
    how's my drawing coming along
    go over my page
    what did I color already
    list my finished spaces
    how many have I colored
    what does mine look like now
    what I did so far
    tell me my picture
    is my picture pretty
    what has she colored
    describe his sheet
    what have we filled in
    my progress please
    give me an overview of my sheet
    recap my coloring
    which bits have color
    what's done on mine
    walk me through my picture
    I can't see it what's it look like
    say all the parts I painted
    state of my board
    what have I got so far
    which ones are {color} on mine
    how much have I done
    summarize my artwork
    read out the colored ones
    what's completed
    describe the whole scene
  left: |
    what do I still need
    what's left
    how many spaces are left
    what's still blank
    which ones are empty
    what's missing
    what numbers do I need
    how many more to go
    what remains to color
    what's still white
    which bits aren't done
    am I nearly finished
    how much more
    what do I have to roll to finish
    list my open spaces
    what haven't I colored
    what's not colored yet
    how far from finishing am I
    what else I gotta do
    how many more till I win
    what does she still need
    how many has he got to go
    what are we missing
    remaining spaces please
    which numbers am I waiting for
    what should I hope to roll
    is there much left
    is it just one more
    what's outstanding on my sheet
    tell me the unfinished parts
    which colors do I still need
    anything still open
    what's the last one I need
    count my empty spaces
    what's to do yet
    any gaps in my picture
    what's uncolored
    am I close to the end
  rival-left: |
    what do you still need
    how's your picture
    how many do you have left
    what have you colored
    describe your picture
    what's the computer missing
    how far along are you
    are you nearly finished
    what numbers do you need
    what's blank on yours
    read your sheet
    how many more for you
    what does yours look like
    show me your drawing
    how's the computer doing
    what's my opponent need
    is your picture almost full
    how much have you done
    which spaces are open for you
    what are you waiting for to finish
    what you got left
    she asks how yours looks
    he wants to know what you need
    tell me about your page
    your progress please
    what about your side
    did you color your {space}
    what color is your {space}
    how many till you win
    are you close to done
    what must you roll
    count your empty ones
    what's the other player's sheet like
    rival's picture please
    what colors did you use
    is yours still mostly white
    how's yours coming along
    have you got many to go
  ahead: |
    who is winning
    who's ahead
    am I winning
    are you winning
    who's in the lead
    am I behind
    who has more colored
    who's closer to finishing
    are we tied
    is it even
    who's losing
    am I beating you
    are you beating me
    who's in front
    who's first right now
    who's doing better
    how far ahead am I
    by how much are you leading
    is she winning
    is he ahead of you
    who's gonna win
    me winning
    do I have more than you
    who has fewer left
    is it neck and neck
    is it a close race
    what are the standings
    who's on top
    am I catching up
    have I overtaken you
    who's the leader
    how do we compare
    who's got the edge
    am I trailing
    who's furthest along
    can I still win
    who's the fastest so far
    am I in last place
  better: |
    which is better
    which should I pick
    what's the best choice
    is {color} or {color} better
    which color is smarter
    what would you choose
    what do you recommend
    which one helps me more
    what's the best move
    should I take {color} or {color}
    should I do the {space} or the {space}
    is the {space} a good idea
    does it matter which
    which gets me further
    what's the smart play
    advise me on this choice
    which is the goodest
    which one's more better
    what would you do in my place
    which helps me win
    she asks which is best
    he wants to know the better one
    what's wiser here
    any advantage to {color}
    is one better than the other
    which space is best
    what's the optimal pick
    help me choose between them
    which is the safer bet
    would {color} be a mistake
    pros and cons of each
    which is worth more
    what makes more sense
    is it better to take the {space}
    strategically which one
    which do you suggest
    what's my strongest option
    am I better off with {color}
  last-dice: |
    what did I roll
    what were the dice
    say the dice again
    what did I get
    what number was it
    what colors did I get
    what came up
    what was my roll
    repeat the roll
    I missed the dice
    what do the dice show
    read the dice
    what did it land on
    which colors were they
    how many dots was it
    was it a {number}
    did I roll {color}
    I forgot what I rolled
    remind me of my throw
    what I rolled
    what did I throwed
    what did she roll
    he didn't hear his dice
    what did we get again
    last roll please
    what was the last throw
    what's on the number die
    what's on the color dice
    what was the other color
    tell me the result again
    what are my dice
    was that {color} or {color} on the die
    didn't catch the number
    what did you roll for me
    what just got rolled
    what was tossed
    current dice
    which number came out

other:
  other: |
    my shirt is {color}
    shut the {space}
    is the laundry done
    well done that's lovely
    put on your {color} socks
    the {color} car is parked outside
    I have a {color} bike at home
    your tongue is all {color}
    the light turned {color}
    grandma's hair is {shade}
    I bought a {shade} sofa
    her new shoes are {shade}
    the {shade} cat came back
    do you want {shade} bread or toast
    wear the {shade} jacket it's cold
    my tutu is {shade} and twirly
    we're painting the bathroom {shade} next week
    the sky looks {shade} it might rain
    take out the {shade} bin
    he's got a {shade} eye from football
    I'm {number} years old
    my brother is {number}
    dinner is at {number}
    we need {number} eggs
    {number} more minutes then bath
    I have {number} cousins
    bus number {number} is late
    it costs {number} dollars
    you've had {number} cookies already
    table for {number} please
    I slept {number} hours
    turn to channel {number}
    {number} little monkeys jumping on the bed
    I'm counting to {number} young man
    the meeting moved to {number}
    we're leaving in {number} days
    take {number} bites of your peas
    she lives at number {number}
    I found {number} snails
    buy {number} {color} peppers
    somebody's at the {space}
    the {space} is leaking again
    we need to fix the {space}
    get away from the {space}
    don't touch the {space} it's dirty
    I saw a {space} on the way to school
    grandpa's {space} is really old
    the neighbor has a new {space}
    who left the {space} open
    my ball went over the {space}
    the man is coming about the {space}
    I dreamed about a giant {space}
    there's a spider on the {space}
    wipe the {space} please Tom
    the {space} in my storybook can talk
    Lily has a {color} {space} at her house
    I bumped my head on the {space}
    did you check the {space} honey
    a bird sat on the {space}
    the {space} got wet in the storm
    do you want a bread roll
    we're out of toilet roll
    roll up your sleeves
    the dog can roll over
    I did a forward roll in gym
    stop rolling on the floor
    let's roll out the dough later
    he loves rock and roll
    don't roll your eyes at me
    the sushi roll was great
    are you done with your plate
    I'm done with this weather
    is your homework done
    the pasta's nearly done
    what have you done to your hair
    the dishwasher has finished
    finish your milk
    have you finished in the bathroom
    dad finished work early
    the movie finished late
    I finished that report yesterday
    dinner's ready everyone
    get ready for bed
    is the taxi ready
    ready or not here I come
    your prescription is ready
    are you ready for school tomorrow
    the cake isn't ready until tonight
    which color do you want sweetie
    tell it what you rolled honey
    do you want {color} or {color} darling
    say {color} if you want {color} love
    are you finished pumpkin
    can you find the {space} buddy
    count the dots for mommy
    try to stay inside the lines dear
    what beautiful coloring Emma
    good job you're such an artist
    hold the crayon properly
    don't draw on the table
    crayons are not for eating
    share the markers with your brother
    get the dice out of your mouth
    let your sister have a go
    we'll hang it on the fridge
    show daddy when he comes home
    wash the ink off your hands
    sit up straight sweetheart
    go on tell the computer
    you choose baby it's your picture
    throw that in the trash
    don't throw your food
    pick up your toys
    I'll pick you up at {number}
    go and brush your teeth
    where are my glasses
    I can't find my phone
    where did you park
    sorry wrong number
    your shoes are on the wrong feet
    the washing machine broke
    what's left in the fridge
    turn left at the church
    who's winning the football Dave
    go ahead and eat without me
    are you feeling better Sam
    there's no space in the closet
    dice the onions for me
    I took a picture of the kids
    change the sheets on the bed
    roses are {color} violets are {color}
    twinkle twinkle little {color}
    baa baa {shade} sheep
    I got a {color} sticker from my teacher
    the {color} team won on sports day
    I want the {color} cup for my juice
    Max took my {color} truck
    eat your {color} beans
    my knee went {color} when I fell
    the {color} folder is on my desk
    that {color} dress suits you
    the {color} wire goes in the back
    I had a {color} popsicle at the park
    he's feeling a bit {color} today
    my friend's room is {shade} and {color}
    the {shade} towels go in the wash
    our bunny is {shade} with floppy ears
    hi Karen can I ring you back
    no you can't have candy
    yes leave it by the stairs
    I need to pay the electric bill
    the baby just woke up
    somebody let the dog in
    what shall we have for supper
    it's supposed to snow on Friday
    and then the princess flew away
    my tower fell down crash
    mom he's looking at me
    the kettle's boiling
    did the mail come
    traffic was awful this morning
    I spy something {color} in the kitchen
    we saw {number} ducks and a {shade} swan
    the plumber charged {number} hundred
    my {shade} mitten has a hole
    nana knitted me a {color} scarf
