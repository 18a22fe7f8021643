# Example sentences, model-written. docs/development/extending.md explains the labels and the placeholders.

answers:
  roll: |
    gimme the dice
    gimme my go
    give me my dice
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
    set them rolling
    give those cubes a tumble
    let's try our luck
    she's chanting roll roll
    he's blown on his hands so throw
    time for another toss
    rustle me up a {number}
    go on then surprise me with a throw
    jiggle them and drop them
    let the dice decide
    I'm itching to throw
    do your thing dice
    do it I want a {color}
    shake shake shake throw
    let them fly
    let 'er rip
    give them a good shake
    toss away
    send them tumbling
    rattle those bones
    spin them for me
    take it away
    off we go then
    let's see what we get
    let's see what luck brings
    show me what I've got coming
    do the honors
    if you'd be so kind as to roll
    would you mind throwing for me
    I'd like my roll now
    whenever you like I'm set
    no time like the present
    what are we waiting for
    get on with it then
    come on lucky {number}
    come on {color} come on
    big money big money
    fingers crossed go
    I'm feeling lucky throw them
    make it a good one
    be kind to me dice
    I need a {number} so roll
    baby needs a {color} go
    I blew on them now go
    wish me luck here we go
    third time's the charm throw
    one two three wheee
    three two one blast off
    rolly rolly rolly
    woll it
    frow the dice
    shakey shakey
    dicey dicey go
    my go my go do it
    do the clicky clacky noise
    make them go bump bump
    abracadabra roll
    do a really big throw
    again again throw them
    I wanna see what I get
    she's ready for her throw
    she's bouncing up and down so roll
    he'd like you to throw for him
    she's making the shaking motion
    he's got his crayons ready go ahead
    we're all settled now carry on and roll
    roll on her behalf please
    he can't wait any longer throw
    she's back in her seat let's have the dice
    okay we're listening roll them
    give the boy his dice
    next throw for us
    proceed with the throw
    you may roll
    all set this end
    green light from me
    crayon in hand let's go
    I was born ready
    wait no okay now go
    right then let's have them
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
    put the dice down a sec
    she wants a cuddle before you throw
    don't roll yet he's getting settled
    not just yet
    hold fire a second
    hang on to those dice
    keep the dice still a moment
    don't throw till I say
    easy there I'm not set
    give me a tick before you throw
    bear with me before rolling
    let me get comfy first
    let me find my sheet first
    I'm still sorting my crayons
    I need to sharpen this first
    I'd rather you waited
    could you hold off a moment
    not so fast with the dice
    whoa whoa not now
    in a little bit
    steady on I'm thinking
    she's not at the table yet
    he's still climbing on his chair
    she wants to line up her crayons first
    he says wait for him
    we aren't quite organized
    she's shaking her head don't throw
    let him catch up first
    wait until her sister sits down
    we're still handing out the paper
    he isn't paying attention yet
    no rolling I'm not weady
    wait I gotta get teddy first
    no no I didn't say go
    I have to make a wish first
    don't do it yet I'm wiggling
    not till I count to three
    go no wait don't
    almost set but not quite
    stand by I'll say when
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
    I'm sold on {color}
    he's adamant about {color}
    {color} is calling my name
    she's hugging the {color} so that one
    the {space} deserves a turn
    I'll settle for the {number}
    steer clear of {color} this time
    I already got lots of {color} so the other one
    I'll go for {color}
    I'll take the {color}
    but {color} is my favorite do {color}
    {color} no no no {color}
    {color} on the {space}
    he'd like the {color} one please
    let's go with {color} since I used {color} last time
    let's make the {space} {color}
    ummm {color} is my best color
    {color} I think yes {color}
    {color} cause it's like the sun
    {color} no sorry {color}
    {color} {number}
    {number} cause I'm {number}
    {number} I want {number}
    not {number} the other one
    put {color} on a {number}
    {number} oh hang on {number}
    we'll use the {number} please
    a {color} front {space} sounds lovely
    {space} cause our {space} is {color}
    not the {space} I'm saving that
    she wants it on the {space}
    {space} no make that the {space}
    I'm in a {color} mood today
    {color} takes my fancy
    I'm rather partial to {color}
    I've a soft spot for {color}
    {color} would do nicely
    {color} suits me fine
    {color} gets my vote
    {color} wins hands down
    it has to be {color}
    can't go wrong with {color}
    you can't beat a bit of {color}
    I'll plump for {color}
    I'm leaning toward {color} so that
    put me down for {color}
    sign me up for {color}
    lock in {color}
    {color} it is then
    might as well have {color}
    I suppose {color} will have to do
    neither's great but {color}
    if I must then {color}
    of those two I'd sooner have {color}
    given the choice {color}
    all things considered {color}
    for variety's sake {color}
    {color} for a change
    let's stick with {color}
    more {color} please
    {color} again why not
    I haven't used {color} yet so that
    my picture could use some {color}
    a splash of {color} would cheer it up
    {color} would go well with the rest
    I wonder if I might have {color}
    would it be all right to take {color}
    I wouldn't say no to {color}
    I wouldn't mind the {color}
    why don't we try {color}
    how does {color} sound
    my wife says {color} so {color}
    {color} reminds me of my garden
    I remember {color} from when I could see so that
    {color} like my team
    {color} to match my jumper
    {color} cause mommy likes it
    {color} cause my blankie is {color}
    I love love love {color}
    gimme the {color} one pwease
    me do {color}
    I choosed {color}
    {color} is the bestest
    {color} is the prettiest so {color}
    eeny meeny miny {color}
    um um um the {color} one
    {color} and {color} is yucky
    no {color} I hate {color}
    ew not {color}
    {color} is for babies I want {color}
    I'm sick of {color}
    no more {color} thanks
    anything except the {color}
    I've had enough {color} for one day
    keep the {color} away from me
    the one that isn't {color}
    {color} over {color} any day
    {color} instead of the {color}
    forget {color} go {color}
    I said {color} but I meant {color}
    {color} wait changed my mind {color}
    she's already grabbed the {color} crayon
    he's waving the {color} at me
    she's reaching for {color}
    he's got his heart set on {color}
    she whispered {color}
    that was {color} in toddler speak
    he's going with {color} apparently
    it's always {color} with her
    no surprise he wants {color}
    she'll have {color}
    he won't touch {color} so the other
    he said {color} but now it's {color}
    my grandson votes {color}
    we've agreed on {color}
    the verdict is {color}
    her choice is the {space}
    he's tapping the {space}
    she has her finger on the {space}
    he's keen to do the {space}
    she'd love a {color} {space}
    he's holding up {number} fingers
    she says number {number}
    he picks the {number} because it's his age
    we'll tackle the {space} next
    let's get the {space} out of the way
    the {space} could do with some color
    the {space} has waited long enough
    I'd like to fill in the {space}
    use it on the {space}
    spend it on the {space}
    stick it on the {space}
    pop it on the {space}
    slap some {color} on the {space}
    that can go on the {space}
    {space} first the rest later
    leave the {space} and do the {space}
    anywhere but the {space}
    the {space} can wait do the other
    {space} rather than {space}
    I'll save the {space} for later
    the {space} cause it's big
    the little {space} cause it's cute
    the poor {space} has no color do that
    {space} wants to be {color}
    I wanna do {space} all {color}
    make {space} pretty {color}
    do the {space} the {space}
    a {color} {space} would be so silly do it
    who says a {space} can't be {color}
    I picture the {space} in {color}
    the {space} would look smart in {color}
    give the {space} a coat of {color}
    paint my {space} {color} please
    {color} for the {space} if you would
    {space} in {color} thanks
    {color} goes on number {number}
    the {number} in {color}
    I'll have {color} with the {number}
    {color} and make it the {number} {space}
    {number} is my lucky number
    let's call it a {number}
    I'll use the star as a {number}
    turn the star into {color}
    make my star {color}
    count the wild one as {color}
    {number} since that's hard to roll
    {number} gets me closer so {number}
    I've more of those so {number}
    I'd be silly not to take {number}
    go with the {number} this time
    {number} would suit me
    anything but the {number}
    I don't need {number} so the other
    {number} rather than {number}
    the one with {number} dots
    {number} like my birthday
    let's knock off a {number}
    tactically the {number}
    the {space} with the {number} on it
  pick color=red: |
    the one like a strawberry
    fire truck color
    same as a tomato
    like a ladybug
    the cherry one
    same as a fire engine
    the strawberry looking one
    like ketchup
    crimson if you please
    she wants the ladybug color
    the one like Santa's coat
  pick color=yellow: |
    the one like the sun
    banana color
    same as a lemon
    like a baby chick
    the golden one
    lellow
    the sunshine one cause it's happy
    like a rubber ducky
    he wants the lemon color
    same as a school bus
    the buttercup shade
  pick color=green: |
    the one like grass
    frog color
    same as broccoli
    like the leaves
    the cucumber one
    the grass color
    gween
    like broccoli
    she wants the froggy one
    the shade of leaves in spring
    same as the Hulk
  pick color=blue: |
    the one like the sky
    ocean color
    same as my jeans
    like a Smurf
    the water one
    the Smurf looking one
    bwue
    like the ocean where we swam
    he wants the Cookie Monster color
    the one like a clear sky
    navy if you please
  pick color=purple: |
    the one like grapes
    plum color
    same as an eggplant
    like lavender
    the violet one
    she wants the one like blackcurrants
    purpo
    like grape juice
    she wants the lavender one
    the plum shade
    violet if you please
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
    I got {color} and {color} and a {number}
    I got two {color} and a {number}
    a {color} a {color} and {color} and {number}
    {color} {color} {number} no sorry that's a {number}
    {color} and a {number} the other one's under the couch
    it came up {color} {color} {number}
    it fell on the floor but it's {color} and {color} and {number}
    it's {number} dots and {color} and {color}
    looks like {color} {color} and {number}
    my helper says {color} {color} {number}
    number die {number} colors {color} and {color}
    one of them's {color}
    ooh a {color}
    {color} and {color}
    {color} no that's {color} and {color} with a {number}
    she rolled {color} {color} and a {number}
    that's one {color} one {color} and a {number}
    the number one says {number}
    they're both {color} and I got a {number}
    um this one's {color} and this one's {color} and this one's {number}
    yay {number} and {color} and {color}
    they've landed on {color} {color} and {number}
    the dice say {color} and {color} with {number}
    we're looking at {color} {color} and a {number}
    what we have here is {color} {color} {number}
    showing {color} and {color} plus {number}
    face up I have {color} {color} {number}
    the result is a {number} with {color} and {color}
    this time it's {color} {color} and {number}
    I ended up with {color} and {color} and {number}
    I seem to have thrown {color} {color} {number}
    I appear to have a {number} and two {color}
    lady luck gave me {color} {color} {number}
    just my luck {color} {color} and a {number}
    typical another {number} with {color} and {color}
    would you believe it {color} {color} {number} again
    not what I wanted {color} {color} {number}
    at last a {number} and {color} and {color}
    oh brilliant double {color} and {number}
    ugh {color} and {color} and only a {number}
    jackpot {color} {color} {number}
    a pair of {color} and a {number}
    matching {color} with a {number}
    {color} twice over and a {number}
    {color} on both and {number} on the other
    same color both times {color} and {number}
    snap two {color} and {number} spots
    {color} doubled plus {number}
    I can feel {number} pips and {color} and {color}
    by touch it's a {number} with {color} and {color}
    my phone reads {color} {color} {number}
    my wife tells me it's {color} {color} and {number}
    I'm told it's {color} and {color} and a {number}
    according to Anna {color} {color} {number}
    the carer says {number} {color} {color}
    if I'm feeling this right {color} {color} {number}
    he threw {color} and {color} and a {number}
    she's got a {color} a {color} and {number}
    he's counted {number} and the colors are {color} and {color}
    reading for her {color} {color} {number}
    on his behalf {color} {color} and {number}
    she says {color} {color} and she counted {number}
    he says {number} but it's really {number} with {color} and {color}
    her throw was {number} {color} and {color}
    his dice came out {color} {color} {number}
    we rolled together and got {color} {color} {number}
    after much shaking {color} {color} {number}
    once they stopped spinning {color} {color} {number}
    one went off the table but {color} {color} {number}
    rescued from the dog {color} {color} {number}
    it was cocked so I rethrew {color} {color} {number}
    found it it's {color} so {color} {color} {number}
    let me get my glasses {color} {color} {number}
    hard to see in this light {color} {color} and {number}
    let's see now a {color} a {color} and a {number}
    okay so we've got {color} then {color} then {number}
    first is {color} second is {color} and the number's {number}
    left one {color} right one {color} middle one {number}
    colors are {color} and {color} number is {number}
    {number} for the number {color} and {color} for colors
    a {number} alongside {color} and {color}
    {color} with {color} and {number} on top
    {color} plus {color} plus {number}
    {color} or {color} and it's a {number}
    a choice of {color} or {color} on a {number}
    I rolled and I rolled and it's {color} {color} {number}
    look look {color} and {color} and {number}
    I gotted {color} and {color} and {number} dots
    I throwed a {color} and a {color} and {number}
    me got {color} {color} {number}
    it did {color} and {color} and {number}
    one two three it's {number} and {color} and {color}
    {color} like my shirt and {color} and {number}
    {number} like me and {color} and {color}
    a {color} one and a {color} one and {number} spotties
    guess what I got {color} {color} {number}
    the dotty one's {number} and they're {color} and {color}
    two the same {color} {color} and {number}
    a sparkly {color} and a {color} and {number}
    {color} {color} {number} I mean {color} {color} {number}
    {number} sorry {number} and {color} and {color}
    {color} and {color} wait that's {color} and {number}
    I misread it's {color} {color} {number}
    correction the number was {number}
    the dots make {number}
    I count {number} spots
    there's a {number} on the white one
    number's {number} colors coming
    {number} so far hang on
    I can feel a {number}
    only found the number die it's {number}
    and the number is {number}
    the dotty one gots {number}
    he counted up to {number}
    the last one shows {number}
    oh and a {number}
    both came up {color}
    double {color} haven't checked the number
    two {color} so far
    the colors came out {color} and {color}
    {color} and {color} and I can't read the dots
    she's got {color} and {color} still counting
    a {color} and a {color} the number rolled away
    the other one's {color}
    the second die is {color}
    and the last color's {color}
    found it it's {color}
    there's a {color} for starters
    I see a {color}
    this one landed {color}
    he got a {color} on one
    one's showing {color} the rest fell off
    a {number} and a {color} so far
    {color} with {number} dots and one's missing
    I got {number} and one {color}
    she has a {color} and {number} still looking for the third
    one's {color} and the number's {number}
    {number} and {color} can't make out the other
    {color} here and {number} there
    I gots a {color}
    it stopped on {color}
    the first one says {color}
  done: |
    that's been colored carry on
    okay it's {color} now carry on
    all colored in carry on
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
    she's dusting off her hands all finished
    that patch is wrapped up
    I've given it a good coat
    I did it I did it
    I'm all finished look
    ta da
    that's that one taken care of
    mission accomplished
    that's a wrap
    there we are all filled in
    voila
    that should do it
    that'll do
    good enough for me
    I've put the crayon down
    crayon's back in the box
    lid's back on the pen
    the last stroke is in
    not a speck of white left
    it's as colored as it'll ever be
    my masterpiece is ready
    I've done my bit
    over to you
    you can carry on now
    on to the next
    we can move along
    ready for the next throw
    thanks for waiting I'm through
    sorry that took a while all good now
    took some doing but it's filled
    I believe I've covered it all
    my helper says it's all filled
    I've shaded inside the raised lines
    the {space} is {color} now
    one {color} {space} as ordered
    the {space} is all filled in
    that's the {space} sorted
    {space} complete
    she's put her crayon down
    he's holding it up proudly
    she's showing you her picture
    he says he's through
    she's just finished the last corner
    he's scribbled enough we can go on
    it's more or less colored so carry on
    she's happy with it
    we've got that one covered
    he's sitting back so I guess that's it
    both kids have finished
    I helped with the edges and we're done
    she got there in the end
    I colored it all up
    I finisheded
    all dood
    me all done
    I maked it {color}
    look how pretty I made it
    I stayed in the lines see
    I did the whole whole thing
    no more white bits
    I was super fast I did it
    see it's beautiful now
    I already did that
    beat you I'm finished
    one more bit there finished
    not yet oh wait now I am
    phew that was a big one
    and done
    it's in
    consider it colored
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
    he's nowhere near through
    I'm only halfway
    barely started
    I've only just picked up the crayon
    still scribbling away
    still beavering away
    work in progress
    getting there slowly
    nearly there but not quite
    one last corner to go
    just the edges left
    just putting the finishing touches
    a few more strokes
    give me another half minute
    bear with me it's a big space
    you can't rush art
    Rome wasn't built in a day
    hold your horses I'm coloring
    don't move on without me
    I'm a slow colorer sorry
    I'm taking my time over this
    I'm still tracing the outline
    it takes longer by touch
    I could use a little more time
    would you mind waiting while I finish
    far from finished
    not by a long shot
    there's still some white showing
    I missed a bit hang on
    done oh wait no there's more
    she's still hard at work
    he's being very thorough
    she's a perfectionist give her a minute
    he's got his tongue out concentrating
    she's only done half the {space}
    he hasn't even started
    she's going over it a second time
    he says don't go yet
    we need a bit longer here
    her little hands are slow
    one's finished but the other isn't
    he's still on the {space}
    she won't hand over the crayon yet
    we'll tell you when she's through
    I not done
    me still doing it
    wait I'm making it pretty
    I gotta do the tail part
    it's so big it takes forever
    I'm doing it carefully so wait
    no no I didn't finish
    stop rushing me I'm coloring
    scribble scribble still going
    just a teeny bit more
    I'm trying to stay in the lines wait
    almost almost almost
    it needs more {color} still
    the {space} isn't full yet
    I'm going as fast as I can
    still at it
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
    apparently the {color} is missing from the box
    my {color} broke
    the {color} has gone walkabout
    our {color} has vanished
    the {color} is nowhere to be found
    we seem to be short of a {color}
    this set didn't come with {color}
    we're fresh out of {color}
    the {color} has given up the ghost
    my {color} is worn to a stub
    the {color} marker's dried up
    the {color} pen has run dry
    the tip just snapped off
    the lead keeps breaking
    it needs sharpening and we've no sharpener
    nothing comes out of this one
    it barely makes a mark
    the {color} rolled under the fridge
    it fell down the back of the couch
    the dog chewed up the {color}
    the baby ran off with the {color}
    her brother's hogging the {color}
    she's snapped the {color} in two
    he pressed too hard and it crumbled
    she can't find her {color} anywhere
    he says there isn't a {color} one
    we left the {color} at grandma's
    somebody left the cap off the {color}
    the {color} melted in the car
    we only own three crayons and no {color}
    what do we do without a {color}
    can she use another since {color} is lost
    is it okay to substitute we lack {color}
    I'd love to but I have no {color}
    my helper can't find a {color} pencil
    I can't tell which crayon is {color} the label's gone
    I've dropped the crayon and can't find it
    I haven't anything to color with
    we forgot to bring crayons
    the box is empty
    my crayon's all broked
    I don't gots {color}
    {color} is all gone
    it went snap
    uh oh crayon's in two pieces
    my {color} doesn't work no more
    where my {color} go
    Max took my {color} crayon and won't give it
    the {color} is too tiny to hold
    I losted the {color}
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
    I've put my foot in it and shaded the {space}
    she got muddled and filled its neighbor
    she's done the {space} in {color} by mistake
    uh oh I colored the {space}
    I've gone and filled the wrong bit
    I've made a hash of it
    I botched that one
    I goofed and did the {space}
    silly me that was the {space}
    I mixed up the {space} and the {space}
    I mistook the {space} for the {space}
    I did the one next to it
    I strayed into the neighboring space
    turns out I was coloring the {space}
    my helper says I did the wrong part
    I had the sheet upside down and did another
    I grabbed {color} thinking it was {color}
    I've used the wrong crayon
    it came out {color} instead of {color}
    that was meant to be {color} wasn't it
    I misheard and colored the {space}
    I thought you said {space}
    I filled a {number} instead of a {number}
    does it matter that I did the {space} instead
    what if I've colored the wrong thing
    is it a problem that it's {color} now
    he got carried away and did the {space} too
    she's scribbled over the {space} instead
    he went for the {space} rather than what you said
    she ignored you and used {color}
    he's colored a completely different part
    she jumped ahead and did the {space}
    he's done two spaces by accident
    we've had a mishap wrong area
    we put the color in the wrong spot
    she's upset she did the wrong one
    his sister colored the {space} on his page
    he picked up the wrong color and used it
    the {color} ended up on the {space}
    oopsie I did the other one
    I colored the wrong thingy
    I did it on the {space} on accident
    I maked a mistake with the {space}
    I didn't mean to do the {space}
    oh no it's the not right color
    I goed in the wrong place
    my crayon went on the {space} by itself
    whoops that's not the {space} I colored
    I did {color} but you said {color}
    I accidentally did all of them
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
    where on the page is the {space}
    I can't seem to locate it
    I'm lost on this page
    point me in the right direction
    guide my hand to it
    which way do I move my finger
    is it up or down from here
    which corner should I look in
    give me a landmark
    how do I get to it from the middle
    I'm feeling around and not finding it
    my finger's on the {space} where from here
    am I in the right place
    am I anywhere near it
    I can't make out which shape it is
    they all look alike which is it
    I don't see any {space} on my sheet
    it's not jumping out at me
    I must be blind where is it
    could you tell me where to look
    I'm not sure which bit you mean
    where exactly does the color go
    she's hunting all over for the {space}
    he can't spot it
    she's asking where to put the crayon
    he's searching the wrong end help him
    tell her where to look
    we're both stumped where is that
    neither of us can see a {space}
    he doesn't know which part that is
    where it is
    I no see it
    it's hiding from me
    where's it hiding
    which bit do I do
    is it this thingy
    I looked and looked and it's not there
    {space} where are you
    my paper doesn't gots that
    show me where I color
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
    he's adamant about {shade}
    I'd settle for {shade}
    {shade} for the {space} please
    can I do sparkly {shade}
    but I wanna make the {space} {shade}
    I was rather hoping for {shade}
    I don't suppose {shade} is an option
    any chance of {shade}
    would {shade} be out of the question
    I fancy a bit of {shade}
    the {space} is crying out for {shade}
    a nice {shade} would suit the {space}
    surely a {space} ought to be {shade}
    I'd have gone for {shade} myself
    neither thanks I'd like {shade}
    forget those give me {shade}
    can we bend the rules and use {shade}
    what a shame there's no {shade}
    how come {shade} never comes up
    put me down for {shade}
    I'll plump for {shade}
    pale {shade} if you have it
    something more like {shade}
    could I mix them to get {shade}
    she has her heart set on {shade}
    he's already holding the {shade} crayon
    she'll only color in {shade}
    he's crying because he wants {shade}
    it's {shade} or nothing with her
    she's pointing at the {shade} pencil
    he wonders why he can't have {shade}
    is she allowed {shade} instead
    my daughter's in a {shade} phase
    we'd like {shade} if possible
    he says the {space} has to be {shade}
    {shade} cause it's for princesses
    {shade} like my kitty
    no {color} I like {shade} better
    I need {shade} pwease
    me do {shade}
    {shade} is the bestest
    but but I love {shade}
    glittery shiny {shade}
    I choosed {shade}
    I'm gonna use my new {shade} marker
    make everything {shade}
    {color} is yucky do {shade}
    {color} no actually {shade}
    can the star be {shade}
    {shade} on the {number}

commands:
  join: |
    can grandma play
    can my cousin play
    grandpa wants to play
    my brother wants to play too
    can daddy join in
    grandma wants a go as well
    we have another player
    can my sister play with us
    one more person is joining
    let mommy play too
    I want to join the game
    add my friend to the game
    can someone else join us
    he wants to join in
    she wants her own picture too
    deal me in
    is there room for one more
    dad's going to play as well
  leave: |
    my brother doesn't want to play anymore
    daddy has to go but we want to carry on
    she's dropping out
    take him out of the game
    carry on without her
    one of us is leaving
    he's gone off to play outside so go on without him
    grandma is going home we'll keep playing
    I'm out you two carry on
    remove a player
    she quit the game
    we're one player down now
  back: |
    he's back now
    she came back and wants her picture
    daddy's back in the game
    put her back in the game
    he wants to come back in
    she's playing again
    let him back in
  skip-turn: |
    skip him this time
    skip her go
    he's in the bathroom so skip him
    miss my turn
    I'll sit this one out
    pass this turn
    go to the next player
    she's not here just skip her
    move on to the next person
    I want to skip my go
    jump over his turn
    next player please
  goal goal=team: |
    can we be a team
    let's all play against you
    we want to team up against the computer
    the family against the robot
    we're on the same side
    let's beat the computer together
    us versus you
    we want to win together
  goal goal=all: |
    let's just finish all the pictures
    we want everyone to finish
    can we play so nobody loses
    let everybody win
    let's color until we're all done
    turn off the competition
    just for fun with everyone finishing
    play cooperatively
  goal goal=race: |
    let's race each other
    every player on their own
    back to racing
    first one to finish wins again
    split up the team
  describe: |
    what color did I do the {space}
    what color did I make the {space}
    what number's the {space}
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
    what number is the {space} on my sheet
    where's the {space}
    whereabouts in the picture is the {space}
    remind me which number the {space} carries
    I'd like to know what the {space} needs
    could you tell me how the {space} is numbered
    I can't read the digit on the {space}
    what's the little number inside the {space}
    what would it take to get the {space}
    which roll unlocks the {space}
    would a {number} do for the {space}
    am I right that the {space} is a {number}
    the {space} was a {number} wasn't it
    have I dealt with the {space}
    did I ever get round to the {space}
    is the {space} taken care of or not
    I forget whether the {space} is colored
    is the {space} still up for grabs
    what shade did the {space} end up
    which crayon did we use on the {space}
    did I make the {space} {color} or {color}
    what's the story with the {space}
    how do things stand with the {space}
    fill me in on the {space}
    give me the details of the {space}
    help me picture the {space}
    what shape is the {space}
    is the {space} above or below the {space}
    how far down the page is the {space}
    is the {space} on the left
    what's the {space} close to
    position of the {space} please
    she's curious what number the {space} has
    he's asking if his {space} is done
    tell her where the {space} sits
    she wants to know what to roll for the {space}
    what color should her {space} be by now
    he keeps asking about the {space}
    we can't read the {space}'s number
    has he colored the {space} yet
    what's the {space} gots on it
    {space} is what number
    did I did the {space}
    is my {space} all {color}
    when can I do the {space}
    what dots for {space}
    is {space} still naked
    where the {space} lives
    say about my {space}
    just checking the {space} is blank right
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
    where's all the number {number}
    what could I fill with a {number}
    what's got a {number} on it
    what goes with {number} on here
    what would a {number} open up
    what's a {number} good for
    is a {number} any use to me
    what are my options with a {number}
    supposing I took the {number} what's there
    if a {number} comes up where could it go
    which parts answer to {number}
    which sections are down as {number}
    what falls under {number}
    what's assigned to {number}
    what corresponds to a {number}
    run through the {number} for me
    give me everything bearing a {number}
    pick out the {number} spaces
    I'd like to know which carry a {number}
    could you list what's numbered {number}
    remind me what the {number} were
    I forget which ones have {number}
    does anything still need a {number}
    have I any {number} spaces open
    are all my {number} used up
    is there more than one {number}
    how many {number} does the picture have
    what else besides the {space} has a {number}
    which shapes show a {number}
    where might I find a {number}
    before I choose what's on {number}
    {number} covers what exactly
    spaces for {number} please
    she's looking for all the {number}
    he wants to know what a {number} colors
    tell her which bits have {number}
    help him find the {number}
    my son asks what {number} is for
    we're hunting for number {number}
    which things could she do with a {number}
    who gots {number}
    what ones is {number}
    where the {number} hiding
    what stuff has {number} dots
    I'm {number} so what has {number}
    find me {number} things
    is there {number} on my paper
    what can {number} do
    say all the {number} ones
    which pictures got a {number} in them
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
    what did I color already then
    what's my {sheet} look like now
    can you read back what should be colored by now
    describe my picture so far
    which spaces have I filled in
    what's my picture look like now
    how is my masterpiece shaping up
    paint me a word picture of my sheet
    help me imagine my page as it stands
    what would someone see on my paper
    bring me up to date on my picture
    where have I got to with my coloring
    take stock of what I've filled
    give me a tour of my artwork
    talk me through what's got color
    remind me what I've covered
    I've lost track of what I colored
    I'd like to hear how mine looks
    could you run down the completed parts
    what have I got to show for it
    which colors went where
    what have I managed so far
    what's been ticked off
    what's in the bag already
    is mine looking colorful
    is my sheet mostly {color}
    how much {color} have I put down
    let me check my paper against your list
    what do you have recorded for me
    my sheet so far please
    she wants to hear about her picture
    tell him what he's colored
    what should her page look like by now
    he's asking how his drawing looks
    read out what she's finished
    I stepped away what has he filled in
    we want to compare our paper with the screen
    describe her work for grandma
    which parts have we done between us
    remind her which colors she used
    what I colored
    what did I maked
    say my picture to me
    is mine all rainbowy now
    tell me all my pretty colors
    what ones I did
    look at mine what's it like
    how many I did already
    I wanna hear my painting
    what's on my paper now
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
    how many more till I'm finished
    which of my spaces are still blank
    which numbers would finish my picture
    what's still white on here
    what do I still need then
    what stands between me and the finish
    how far off am I
    am I on the home stretch
    is the end in sight for mine
    how much work is ahead of me
    what have I yet to fill
    what's still waiting for color
    which bits are bare
    where are the holes in my picture
    what's on my to-do list
    what have I not got round to
    have I missed any spots
    what am I short of
    what am I still lacking
    what would complete it
    which rolls would be useful now
    what numbers am I after
    what should I cross my fingers for
    what am I holding out for
    remind me what's unfinished
    I'd like to know what remains
    could you list the untouched parts
    I've lost track of what's still to do
    only a couple to go right
    is the {space} all I have left
    she's asking how many more
    he wants to know what's still empty
    tell her what she has to get
    how much longer till his is full
    which numbers does she need to come up
    what's he still got to color
    is she close to completing it
    what have we still to do
    how many blanks on her page
    what should he be wishing for
    how many more I gotta do
    what ones I didn't do
    is I almost done
    what's got no color
    is there lots more
    what I need now
    who still needs coloring
    when's mine gonna be all full
    which ones are still nakey
    any more white bits
  rival-left: |
    how many spaces does the computer need
    how many more does the computer need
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
    which numbers are you still missing
    is your {sheet} nearly done
    what do you still have to color on yours
    how's your masterpiece coming
    how are you getting on over there
    where have you got to with yours
    how far off are you
    are you on the home stretch
    what stands between you and winning
    what are you holding out for
    which rolls are you hoping for
    what are you short of
    what have you yet to fill
    how many blanks on your page
    which of your spaces are bare
    what's on your to-do list
    how much white have you got
    should I be worried how near are you
    mind telling me what you still lack
    I'd like to hear about your sheet
    could you describe your own picture
    talk me through your side
    enough about mine how's yours
    and you what's remaining
    what have you managed so far
    which colors went where on yours
    have you got round to your {space}
    is your {space} still blank
    do you still need a {number}
    what would finish yours
    how does the computer's page stand
    what's the machine still need
    opponent's remaining spaces
    how's the competition's picture
    she's curious about your drawing
    he's asking if you're almost finished
    tell her how many you have to go
    he wants to see what you colored
    she's worried you're nearly there
    we'd like to know how yours is going
    what you gotta do still
    you almost done
    how many you gots
    is yours pretty
    can I see your paper
    what ones you didn't do
    what did you maked
    do you got lots of white
    what number you want
    is yours all full up yet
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
    which of us is closer to finishing
    who has the upper hand
    who's got their nose in front
    who's out in front at the moment
    who's setting the pace
    who's lagging
    who's bringing up the rear
    are we level pegging
    is it all square
    is there much in it
    how big is the gap
    how wide is your lead
    have I pulled ahead
    have you caught me up
    did that put me in front
    am I still leading
    am I getting thrashed
    are you running away with it
    do I stand a chance
    is it looking good for me
    who's the favorite to win
    if we stopped now who'd win
    who would you bet on at this point
    how do I measure up against you
    where do I stand compared to you
    whose picture is fuller
    whose sheet has fewer gaps
    which of us has filled more
    I'd like to know who's leading
    dare I ask who's winning
    tell me honestly am I losing
    how's the race going
    she wants to know if she's winning
    he's asking who's beating who
    is my daughter in the lead
    which of the kids is ahead
    is he behind his sister
    are we beating the computer
    tell her who's first
    he's worried he's losing is he
    is I winning
    who's the winner so far
    I'm beating you right
    who gots the most
    did I do more than you
    am I the bestest so far
    are we the same amount
    who's more faster me or you
    is mommy winning or me
    you're losing aren't you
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
    strategically does one beat the other
    which is the smarter move
    is there any edge in either
    does it make a difference what I take
    is there a right answer here
    which pays off more
    which gives me better odds
    which keeps my options open
    which would serve me best
    which leaves me in better shape
    what's the percentage play
    what would a pro do
    what would you do in my shoes
    if you were me which one
    where would your money go
    what's your advice on these two
    talk me through the trade-off
    weigh them up for me
    which is the lesser evil
    is there a downside to {color}
    would I regret taking the {number}
    am I wasting it on the {space}
    is it wise to use the {number}
    should I save the {space} for later
    is {number} or {number} more useful
    does {color} beat {color}
    any reason to prefer the {space}
    which is harder to get later
    I'd like to know which is the sounder choice
    I wonder which would help more
    I'm torn which do you advise
    don't choose for me just say which is better
    tactically speaking which
    which is the quickest way to win
    she's asking which one's cleverer
    he wants the one that wins which is it
    what should I tell her to take
    which would be best for him
    can you steer her to the better one
    we can't tell which is more useful
    is he better off with the {number}
    which one's the winning one
    what's the bestest one to do
    which one makes me win faster
    is {color} gooder
    what one should I do to beat you
    which is the good one
    is the {space} a good pick or bad
    are they equally good
    which has more going for it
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
    sorry the dog barked what were the colors
    what did I roll again
    what number did I get on the dice
    how did the dice land
    how did they fall
    what turned up on my throw
    what was the outcome of that roll
    run that roll by me again
    could you read my throw once more
    I'd like to hear the dice again
    remind me what I'm working with
    the roll's slipped my mind
    I wasn't listening when the dice landed
    I zoned out what did I throw
    someone coughed over the number
    the phone rang what came up
    I caught the colors but not the number
    I got the number but what colors
    what was the second color
    which two colors were rolled
    did you say {number} or {number} on the die
    was one of them a star
    was there a {color} in that roll
    did I get a double
    it was {color} and {number} wasn't it
    am I right that I threw a {number}
    how many pips was that
    what's showing on the dice
    I can't see the dice what are they
    dice recap please
    she missed what she rolled
    he's asking what he got
    tell her the dice once more
    he was talking over the roll
    what were her colors again
    which number did he throw
    we didn't catch that throw
    she's forgotten her number already
    it was noisy what did we roll
    I looked away what did she get
    what I got
    what did my dice say
    what did I gots on the dotty one
    I don't member my dice
    how many spots I get
    did I get a sparkly star
    what the dice do
    say my colors again
    what did it stop on
    what number did I throwed

other:
  other: |
    high {number} buddy
    give me a high {number}
    can you get the {space} love
    I ordered {number} {color} socks and {number} came
    can you dice {number} {color} peppers for me
    I bought {number} {color} cups and {number} broke
    my snot is {color}
    {color} or {color} which do you want darling
    no the {color} blanket's for the cat
    the boxes are up in the {space}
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
    I saw a {color} bus today
    Karen is that my {color} mug over there
    my socks are {color}
    take the crayon out of your mouth
    which one do you want honey {color} or {color}
    Anna could you read those out for me
    can you grab {number} {color} peppers from the fridge
    count the dots for me darling
    I ate {number} cookies at Ava's house
    the appointment's at {number} tomorrow Susan
    have you done your teeth
    is the laundry done yet
    la la la meow meow meow
    my friend Lily got a real {space}
    not on the table just on the paper
    well done sweetheart that's lovely
    I can do a forward roll wanna see daddy
    oh that's just the radio next door
    can somebody shut the {space}
    the Christmas stuff is up in the {space}
    oh he's spilled the milk again
    daddy daddy come see
    good boy Rex lie down
    have you seen my {color} scarf anywhere Bill
    the {color} pills are for the evening
    it's the {color} bin this week isn't it
    her lips went {color} in the pool
    your {color} wellies are by the back step
    the neighbors bought a {color} van
    there's a {color} light blinking on the router
    I was in the {color} group at swimming
    Noah had a {color} cast on his arm
    my poo was {color} yesterday
    teacher wore {color} earrings
    we had {color} jelly at the party
    the bananas are still a bit {color}
    that came out of the {color}
    we're in the {color} again this month
    she's dyed her hair {shade}
    the {shade} trousers need ironing
    do we have any {shade} sugar
    I'll take my coffee {shade} thanks Maria
    a big {shade} dog licked me
    my {shade} unicorn lives in my bed
    those {shade} curtains were half price
    grandpa's beard is going {shade}
    set the timer for {number} minutes love
    your sister gets home at {number}
    I've told you {number} times already
    we're {number} short for Sunday lunch
    it's platform {number} for the train
    she takes a size {number} now
    I'm gonna be {number} on my birthday
    I did {number} jumps on the trampoline
    the baby was up at {number} again
    take {number} tablets with water
    {number} sleeps till Christmas
    it's {number} degrees outside
    the builder quoted a fortune for the {space}
    there's a draft from that {space}
    a pigeon got stuck in our {space}
    Uncle Joe fell off the {space} once
    we fed the {space} at the park
    I want a real {space} for my birthday
    the {space} needs cleaning before your mother comes
    mind your fingers in the {space}
    next door's {space} kept me awake
    we sang a song about a {space}
    who wants a sausage roll
    pass the kitchen roll Dave
    roll the car window up
    the baby learned to roll today
    the ball rolled into the road
    are the potatoes done
    I'm done arguing with you young lady
    have you finished with the newspaper Jean
    when we've finished it's bath time
    the builders still haven't finished
    tea's ready come and get it
    is your bag ready for the morning
    I'll be ready to leave in ten Paul
    what do you fancy poppet the {space} or the {space}
    use your words and tell it love
    shake them gently not at your brother
    keep the dice on the table Sam
    what color is that one sweetie do you know
    you're doing so nicely keep going angel
    press a bit lighter darling
    put the lids back on when you finish
    shall mommy hold the paper for you
    that's not your crayon give it back
    you've got marker on your chin
    move your elbow Leo
    grandma's going to love that picture
    go wash those hands
    yes speaking who's calling
    no I said Thursday
    sorry love I'm in the middle of a game
    who's ahead in the election Bob
    is your tummy better now
    there's some pizza left if you want
    where did I put the car keys
    the remote's broken again
    I took the wrong bus this morning
    the wheels on the bus go round and round
    {color} and {color} and {shade} and {color} I can sing a rainbow
    {number} little ducks went swimming one day
    mommy I have an itchy foot
    did you know sharks have lots of teeth
    somebody's phone is buzzing
