rules:
  play_with: play with | use | switch to

answers:
  ready: |
    [I'm|we're] ready
    [I] [have] (got|picked|chosen) (one|it)
    (I have one|done)
  window: |
    {verb} [the] {figure} [[and] [the] {figure:second} [[and] [the] {figure:third} [[and] [the] {figure:fourth}]]]
  names: |
    [the] {figure} [[and] [the] {figure:second} [[and] [the] {figure:third} [[and] [the] {figure:fourth}]]]

commands:
  board: |
    [(read|tell me|what is|what is on)] (my|our) board
    (who|what) is left
    [(read|tell me|what is|what is on)] {owner:player} board
    (who|what) is left for {player}
  asked: |
    what have (I|we) asked [so far|already]
    what did I ask [so far|already]
    what do (I|we) know [so far]
  level: |
    play [your|on] {level}
  change: |
    [<could_you>] <play_with> [the] {deck} [deck|figures]
    [<could_you>] [<play_with>] [a|the] {size} board
    only {guesser} (guess|guesses)
    [let's] [we] {everyone:guesser} guess
  describe: |
    [can you] tell me [more] about [the|a|an] {figure}
    (what is|who is|describe) [the|a|an] {figure} [like]
  figures: |
    [(tell me|what are|list)] [all] [the] figures [again]
    who is there
  forgot: |
    I forgot [mine|my figure|my secret|it|who I am|what I am]
    I (can't|don't) remember [mine|my figure|my secret|it]
  score: |
    [(what is|tell me)] [the] score
    who is (winning|ahead)

# Intents that are matched by their gist. In `as`, * stands for an entry of the list. The first has priority.
# An `open` one also takes synonyms, negation, two entries at once, and the first letter of the named list's entries.
# Its `near` list holds the questions that are only offered.
questions:
  guess:
    list: figure
    as: is it the * | *
  ask:
    list: trait
    as: "*"
    open: figure
    near: near_trait
  absent:
    list: absent
    as: is it the * | *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: dog | doggy | doggie | puppy | cat | kitty | kitten | cow | pig | piggy | sheep | goat | duck | ducky | mouse | bear
      | teddy | tiger | zebra | panda | wolf | fox | snake | turtle | dolphin | octopus | bee | unicorn | dinosaur | dino
      | t rex | monster | ghost | witch | fairy | princess | prince | king | queen | knight | pirate | ninja | superhero
      | spiderman | batman | superman | elsa | santa | alien | astronaut | clown | doctor | fireman | firefighter | policeman
      | car | truck | train | bus | tractor | boat | ship | plane | airplane | rocket | motorcycle | scooter | apple | pizza
      | cake | cookie | ice cream | strawberry | carrot | ball | doll | hippo | kangaroo | parrot | squirrel | vampire
  # Words that the game can explain.
  word:
    secret: secret
    figure: figure
    window: window
    guess: guess
    mammal: mammal
    reptile: reptile
    insect: insect
    vehicle: vehicle
    machine: machine
    propeller: propeller
    scales: scales
    alive: alive | living
    metal: metal
    pretend: pretend
    electricity: electricity
  verb:
    close: close | shut
    open: open
  deck:
    default: first figures | usual figures
    animals: animals
    home: things at home
    mixed: everything | all the figures
  size:
    small: small | little
    full: big | whole
  guesser:
    people: I | we
    computer: you
  everyone:
    both: both
  figure:
    cowboy: cowgirl
    wizard: magician | sorcerer
    snowman: snow man | snowmen
    butterfly: butter fly
    bicycle: bike
    helicopter: chopper | copter
    lion: lioness
    monkey: chimp | chimpanzee
    rabbit: bunny | bunny rabbit
    horse: horsey | pony
    frog: froggy | toad
    crocodile: croc | alligator
    chicken: hen | rooster
    whale: whale
    toothbrush: tooth brush
    pillow: cushion
    fridge: refrigerator
    television: tv | telly
    spoon: teaspoon
    umbrella: brolly
    sofa: couch | settee
    bathtub: bathtub | bath | bath tub
    scissors: pair of scissors
    teapot: tea pot | kettle
    clock: alarm clock
  # Other ways to ask what traits.ftl asks. questions.yaml already covers grammar and synonyms.
  trait:
    person: is it (human | a real person) | is it somebody | is it someone | is it a human character
    cat: is it a (cat | feline)
    pet: is it a [house] pet | can you (keep | have) it as a pet | can you keep it for a pet | can you (keep | have | get) one as a pet
    wild: is it wild | does it live in (the wild | nature) | is it wildlife
    boy: is it (male | a male)
    girl: is it (female | a female)
    grown-up: is it (an adult | a grownup | grown up)
    old: is it elderly
    young: is it a child
    caterpillar: (was it | is it from | does it come from | did it use to be | did it used to be | does it start as | does it start out as) a caterpillar
      | was it a caterpillar (before | once | first)
    like-person: is it (shaped like a person | humanoid) | is it (human shaped | person shaped | human like) | does it have a human (body | shape)
      | does it have a human form
    half-fish: is it part fish | is it half (person | girl | woman) [and] half fish | is it half fish [and] half (person | girl | woman)
    job: does it (work | go to work) | is it (a job | a profession | an occupation)
      | is it a job (somebody | someone | people) (can | could) (have | do)
    vegetable: is it a veggie
    machine: is it mechanical | is it machinery
    vehicle: is it (transport | transportation | a transport | a transportation | a means of transport | a mode of transportation)
      | can you (travel [in] | transport | go places in) it | does it take you places | does it (take you somewhere | help you get around)
      | can you get around (on | with) it | can you (get | go) it from (one place to another | place to place | a to b)
      | is it a way to (travel | get around) | can you (go it places | transportation it) | can you travel with it | is it a (mode | means) of travel
      | is it a way of (traveling | travelling | getting around | getting from one place to another)
    furniture: is it a furniture
    object: is it (a thing | an item | an inanimate object | inanimate | a nonliving thing)
    man-made: is it (man made | manmade | artificial | human made) | do people make it | is it (built by people | made by man)
    natural: is it natural
    alive: is it (living | a living thing | a living creature | a living being) | does it live
      | is it (a living organism | an organism | a life form | a live thing)
    real: does it exist [in real life | in the real world] | is it (real in real life | in real life | in the real world | a real thing | real life)
      | can you see it in real life | is it (for real | a real one) | can you (meet | find) it in real life | does it exist on earth
      | can you see it for real
    pretend: is it (made up | make believe | imaginary | fictional | fantasy | a fantasy | a fiction | a fictional character | a made up character)
      | is it (a pretend thing | a fantasy character | in your imagination | a make believe character) | is it (for pretend | only pretend)
    story: is it a fairy (tale character | tale creature | tale) | can you read about it in a fairy tale
    movies: is it (in a movie | from a movie | a movie character)
    magic: does it have (magic powers | magic) | can it (cast | do | make) [magic] spells | does it (use | know | make) magic
    eyes: does it have (two eyes | eyeballs)
    long-nose: is its nose long
    carrot: does it have a carrot for a nose | is its nose a carrot
    sharp-teeth: does it have pointy teeth | are its teeth sharp
    neck: is its neck long
    long-hair: is its hair long
    beard: is it bearded
    fur: is it furry | does it have a (fur coat | furry body)
    feathers: is it feathery | is it feathered
    scales: is it scaly | does it have scaly skin | does it have a scaly body
    bones: does it have a skeleton
    heart: does it have a heartbeat
    beak: does it have a bill
    trunk: does it have a (long | big | big long) trunk | does it have a trunk for a nose
    tusks: does it have ivory tusks
    spikes: does it have prickles | is it prickly
    wings: does it have two wings | is it winged
    fins: does it have (fins | flippers)
    arms: does it have two arms
    hands: does it have two hands
    two-legs: does it have two feet | is it (two legged | bipedal | a biped)
    four-legs: does it (walk | stand) on (four legs | four feet | all fours) | does it have four feet | is it four legged
      | is it a quadruped | does it walk on all four (legs | feet)
    wheels: does it (go | roll | move | run) on wheels | is it on wheels
    pedals: can you pedal it | does it pedal | can you pedal to make it go
    engine: is it (motorized | motorised | powered by an engine)
    propeller: does it have blades that spin | does it have a propeller that spins
    blades: does it have a blade
    buttons: does it have buttons (to press | you can press | you press) | can you press (its buttons | buttons on it)
    seat: does it have (somewhere | a place) to sit | does it have a place for you to sit
    electric: is it (electric | electrical) | does it (need | have | run on | take) electricity | is it (powered by | run by) electricity
      | does it (work on | work with | work by) electricity
    fuel: does it (use | run on) fuel | does it take fuel | can you put fuel in it
    pilot: does it have a pilot | does a pilot (fly | drive) it | is it flown by a pilot | can you pilot it | can you need a pilot to fly it
    hat: does it wear a hat | does it have a hat on | does it wear headwear
    pointy-hat: is its hat pointy
    clothes: is it dressed | does it get dressed | does it put clothes on
    shoes: does it wear shoes
    glasses: does it wear spectacles
    wand: does it (have a magic | carry a | use a | hold a | wave a) wand | does it (carry | hold | use | wave) a magic wand | does it have a magic stick
    lasso: does it (use | carry | have) a lasso | does it (throw | swing | twirl) a lasso
    weapon: does it (carry | use) a weapon | is it armed
    silver: is it silvery
    black-and-white: is it white and black
    shiny: does it shine | does it (shimmer | gleam) | is it glossy
    colorful: is it (colourful | multicolored | lots of colors) | does it have (lots of | different) colors
      | is it (many colors | lots of different colors | different colors | all different colors | multi colored) | does it have lots of different colors
    spots: is it (spotty | spotted) | does it have dots | does it have polka dots | is it (dotty | speckled)
    stripes: is it (stripy | stripey | striped)
    metal: is it metallic
    wood: is it wooden
    cloth: is it fabric | is it (material | textile)
    snow: is it snowballs
    soft: is it soft to touch | is it soft when you touch it
    hard: is it hard to touch | is it (firm | hard when you touch it)
    round: is it (a circle | circular | round shaped | shaped like a circle) | is it (a round shape | round in shape | roundish)
    square: is it (boxy | a box shape)
    long: is it a long shape
    curved: is it (bent | curvy | a curved shape)
    thin: is it (skinny | slim | narrow | slender)
    fat: is it (fat | plump | tubby | chunky)
    hot: is it hot (to touch | when you touch it)
    icy: is it cold [when you touch it] | is it cold if you (touch | touched) it | would it feel cold [if you (touch | touched) it]
    smooth: is it smooth to touch
    rough: is it rough | does it have rough skin
    smelly: does it (stink | smell bad) | is it stinky
    fragile: is it breakable | can you (break | smash) it
    big: is it big in size
    little: is it small in size
    small: (does it fit | can you fit it) in (your | one | the palm of your) hand | can you (hold | carry) it in (one | your) hand
      | can you pick it up with one hand | does it fit in your palm | can you (hold | carry) it with one hand | is it (handheld | hand held)
      | can you hold it in the palm of your hand
    pocket: can you (fit | carry) it in your pocket | is it pocket sized | can you (put | pop | keep) it in your pocket
    backpack: does it fit in a (school bag | rucksack) | can you (fit | carry) it in a backpack | does it fit in a schoolbag
      | can you put it in a (backpack | school bag)
    fits-car: can you fit it in a car
    fits-indoors: does it fit (indoors | inside) | can you fit it in a room
    carry: can you (carry it with you | pick it up with your hands) | is it portable | can you carry it (by yourself | by myself | in your arms | home)
      | can you hold it in your arms
    heavy: does it (weigh lots | weigh)
    light: is it (light | lightweight | light weight)
    water: is it aquatic | does it need to be in water | is it (a water animal | a water one)
    sea: is it (marine | a marine animal)
    land: does it live on (the ground | dry land)
    cold: does it like (cold weather | cold places | being cold) | does it like it cold | does it like cold climates
    west: is it (in the | in the old | from the | from the old) west
    africa: is it african
    forest: does it live in the woods
    trees: does it live in the treetops
    nest: does it (live in | build | make) a nest
    farm: is it a farm animal
    zoo: can you visit it at the zoo
    space: is it from outer space
    outside: does it live (outdoors | outside) | is it an (outdoor | outside) thing
    home: does it live (indoors | inside) | is it a household (item | object) | is it household
      | is it an (indoor | inside) thing | is it a household thing | do (people | most people) have it at home
    kitchen: does it go in the kitchen
    bathroom: does it go in the bathroom
    living-room: is it in the lounge
    school: is it in a classroom
    garage: can you park it in a garage
    road: is it on the (road | street) | does it (go on the street | drive on the road) | can you (ride | drive) it on the (road | street)
      | does it (travel | drive | ride | run) on (roads | the street)
    winter: is it (winter | wintry | in winter) | can you winter it | does it come out in winter | does it (come | come around | exist) in winter
      | is it (for winter | a winter thing | wintery)
    christmas: is it (christmas | christmassy | at christmas) | can you christmas it | is it a christmas thing
    fly: does it go [up | high] in the (air | sky) | is it a flyer | does it (travel | move | go) (through | in) the (air | sky)
      | can it (take off | go flying) | is it airborne | does it go (way up | up high | way up high) in the sky
    hover: can it (hover in the air | hover in one place)
      | can it (hover in one spot | stay in one place in the air)
    swim: can it go swimming | is it a swimmer | does it move through water
    walk: can it walk on (its feet | legs)
      | does it (get around | go | travel) on foot
    run: can it run around
    jump: can it leap
    hop: does it (hop | hop around)
    climb: can it climb up trees
    crawl: does it creep
    spin: does it spin around | does it (rotate | twirl | whirl | go round and round | spin round | turn around and around)
    fast: can it (go | move | run) fast | can it (travel fast | zoom | go at high speed)
    slow: does it (go | move | walk) slowly
    talk: does it (use words | speak a language)
    sing: can it sing songs | is it a singer
    loud: is it noisy | does it make (a loud | lots of | a big) noise | does it make (a loud sound | much noise) | does it make a racket
    roar: does it (say | go) roar | does it rawr
    beep: does it (go | say) beep [boop]
    bark: does it (woof | say woof | go woof)
    waddle: does it (wobble when it walks | waddle about | waddle around | walk with a waddle)
    slide: does it (slide | slide around) on its tummy on the ice | does it slide along on its tummy
    float: does it float
    fire: does it (blow fire | blow flames | spit fire | spit flames | shoot fire | shoot flames | breath fire | breath flames)
      | does it have fire breath | does it breathe (flames | out fire) | is it (fire breathing | a fire breather)
    breathe: does it need (air | oxygen)
    breathe-water: can it breathe under water
    eats: does it (eat | need) food | does it eat things
    eats-meat: is it a (carnivore | meat eater) | does it eat (animals | other animals) | is it carnivorous
    eats-plants: is it a plant eater
    eats-fruit: does it eat fruit
    sleeps: does it (go to sleep | need sleep)
    poop: does it do poos
    night: is it (nocturnal | awake at night) | is it (active | out) at night | does it stay up at night
    web: does it (make | have | build) a web
    bite: can it bite things
    poisonous: is it (venomous | toxic | poison) | does it have (poison | venom)
    scary: does it scare (me | people) | are (people | kids) (scared | afraid) of it | does it (scare kids | frighten you | frighten kids) | (are you | am i) (scared | afraid | frightened) of it
    friendly: is it (nice | kind) | is it (a nice guy | friendly to people | nice to people)
    mean: is it bad | is it (nasty | a meanie)
    cute: is it adorable
    strong: is it powerful
    rides-horse: does it (ride horses | go on a horse | sit on a horse | ride on horseback | ride a horse around)
    cows: does it (herd cows | herd cattle | look after cows | look after cattle | take care of cows | take care of cattle | round up cows | round up cattle)
      | does it work with cattle
    treasure: does it (keep | hoard | protect) treasure
    melt: does it melt away | does it turn (into | to) (water | a puddle) | can you melt it
    grow: does it (grow up | get bigger | grow bigger)
    babies: does it (reproduce | make babies)
    grows-on-trees: can you pick it (from | off) a tree
    glow: does it (glow | have lights | give light | make light) | does it (give off | have a) light
    time: does it show the time | can you tell the time [with] it | does it tell you (the time | what time it is)
    food: is it (food | a food | edible) | is it eatable | can you eat it all up
    monkey-food: is it (monkey food | eaten by monkeys)
    drink: is it a drink
    sweet: is it (sweet | sugary) | does it taste sugary
    healthy: is it (healthy | good for you) | is it (nutritious | a healthy food | a healthy snack)
    peel: does it have a peel
      | can you (peel it first | peel it to eat it | peel it before you eat it | peel it before eating | peel its skin [off] | take its skin off | take the peel off it) | does it peel
      | can you take the skin off it
      | does it have a skin (that you | you) (peel | peel off | take off)
    ride: can you go for a ride on it | can you ride on top of it | is it (rideable | for riding) | can it give (me a ride | rides)
    helmet: can you (wear | need) a helmet it | does it need a helmet
    fly-in: can you fly in the sky in it
    sit: can you sit on top of it | can you sit down on it
    get-in: can you (go | get | climb) inside it
    sleep-on: can you (nap | take a nap) on it
    stroke: can you stroke it | can you pat it
    build: can you (build | make) it yourself
    buy: can you buy it | is it in a shop | is it for sale | can you buy it (with money | from a shop)
    groceries: is it in a supermarket | can you (buy | get) it from a supermarket
    expensive: does it cost lots of money | is it (pricey | costly)
    daily: can you use it (daily | everyday)
      | is it an everyday (thing | object | item) | can you use it (each day | all the time every day)
    switch: can you (turn it on | turn it off | switch it off | turn it on and off) | does it have a switch
      | can you (switch it on and off | power it on) | does it turn on and off | does it have an on [and] off (switch | button)
    open: does it open [and close] | can you (close it | open and close it | open it up)
    cut: does it (cut things | cut) | can you cut things (with it | it)
    eat-with: can you eat food (with it | it)
    brush: can you (brush | clean) your teeth [with] it | does it clean your teeth
    wash: can you (wash with | clean with | wash yourself with | wash yourself | get clean with) it
    container: can you (keep | store) things in it | is it a container | can you fill (it up | it)
    rain: can you (rain it | use it when it rains) | does it keep the rain off | can you (use | need) it when it is raining
    keeps-cold: does it keep things cold
    bed: does it go on (a | your) bed
    bath: can you (bathe | take a bath) in it
    spout: does it have a blowhole
    spray: does it (squirt | shoot) water
    swing: does it swing (from | in) trees | does it swing from (branches | tree to tree)
    instrument: is it an instrument
    computer: is it computerized
    read: can it read a book
    rescue: is it used (to | for) (rescue | rescue people) | can it rescue (somebody | someone | me)
    herd: does it live in a family group
    taller-than-person: does it tower over me
    wet: is it wet
  # Other questions, by the nearest that the game can answer. That one is offered, and costs a turn only if accepted.
  near_trait:
    insect: is it a flying bug
    cat: is it a big cat
    pet: would it make a good pet | is it (domesticated | domestic | tame | a domestic animal)
    princess: is it (a queen | royal | royalty)
    boy: is it a (man | guy)
    girl: is it a (woman | lady)
    grown-up: is it a grown man
    old: is it an old man
    young: is it (a baby | young)
    mother: does it have (a dad | a daddy | a father | a family | a mom and dad)
    caterpillar: does it (come out of | come from | make) a (cocoon | chrysalis) | does it go through metamorphosis
    like-person: does it have a human face
    half-fish: does it have (a fish tail | a tail like a fish) | is it (half | part) human | does it have a (mermaid tail | tail instead of legs)
      | does it have a tail like a mermaid
    plant: is it a (flower | tree) | is it part of a plant
    machine: is it (a device | a gadget | an appliance | technology) | is it (robotic | a kind of technology)
    vehicle: does it carry people | does it (take passengers | carry passengers | transport people)
    tool: is it a utensil
    man-made: is it made in a factory | is it (manufactured | invented)
    real: does it exist today
    pretend: is it (fake | mythical | a myth | mythological | legendary) | is it (mythic | a legend | from mythology | from a myth | from legends)
    story: is it (from a story | only in stories | from a book | a story character)
      | is it (in fantasy stories | in bedtime stories | a storybook character | a character from a story) | can you read about it in a story
    movies: is it on (tv | television)
    magic: is it magic | does it have (powers | special powers | superpowers) | can it do magic tricks | is it a magic (person | animal | thing)
      | does it (make | brew) [magic] potions | does it (do tricks with magic | say abracadabra | have a spell book) | can it make things disappear
      | can it (do abracadabra | mix potions | mix up potions)
    eyes: can it see
    mouth: does it have lips
    nose: does it have (a snout | nostrils) | can it smell things
    long-nose: does it have a big nose | is its nose big | does it have a long snout
    carrot: does it have (a carrot | an orange nose)
    ears: can it hear
    big-ears: does it have (long | floppy | big floppy | big flappy) ears
    sharp-teeth: does it have (fangs | big teeth | big sharp teeth)
    hair: is it hairy
    beard: does it have (a long beard | a big beard | a white beard | a long white beard | facial hair)
      | does it have a (gray | long gray | big white) beard
    fur: is it (fluffy | fuzzy) | does it have (soft fur | fluff)
    scales: does it have shiny scales
    bones: does it have a (backbone | spine) | is it a vertebrate
    brain: can it think
    heart: does it have blood
    trunk: does it (trumpet | make a trumpeting sound)
    tusks: does it have (big | long) tusks
    spikes: does it have thorns
    wings: can it flap [its wings] | does it flap
    fingers: does it have thumbs
    claws: does it have (sharp claws | talons)
    legs: does it have (feet | toes | knees)
    two-legs: does it (walk | stand) on two (legs | feet) | does it (stand | walk) upright | does it (stand | walk) up on two legs
    many-legs: does it have lots of legs
    wheels: does it roll | does it roll along
    engine: does it vroom
    propeller: does it have (something | a thing) that spins
    blades: does it have sharp blades
    seat: does it have a saddle
    electric: is it (electronic | battery powered) | does it (need | use) power | can you (plug in | charge) it
      | does it (plug in | have a plug | have wires) | does it (need | run on) power
      | does it need (charging | to be charged | plugging in | to be plugged in) | is it (plugged in | battery operated | rechargeable)
      | can you (recharge it | put batteries in it) | does it have a (cord | cable | power cord) | does it run out of battery
    pointy-hat: does it wear a (tall pointy | big pointy | wizard) hat
    clothes: does it wear anything
    shoes: does it wear cowboy boots | does it wear spurs
    glasses: does it wear sunglasses
    crown: does it wear a tiara
    wand: does it have a staff | does it (carry | hold | use | wave) a staff | does it have a magic staff
    lasso: does it (use | carry | have) a rope | does it (throw | swing | twirl) a rope
    weapon: does it (have | carry | use) a (gun | pistol | sword) | does it shoot a gun
    shiny: is it (sparkly | glittery) | does it sparkle | does it glitter
    colorful: is it (rainbow | brightly colored) | does it have (bright | pretty) colors | is it (more than one color | bright colors | rainbow colored)
      | does it have (more than one color | rainbow colors)
    spots: does it have patches
    metal: is it (steel | iron) | does it have metal [parts] | can it rust | is it (tin | aluminum | aluminium) | can it (go | get) rusty
    cloth: is it (cotton | wool)
    paper: is it cardboard
    snow: is it ice | is it (snowy | snow and ice | frozen water) | does it have coal (eyes | buttons) | is it three (balls | snowballs)
    soft: is it (squishy | squashy) | can you (squish | squeeze | squash) it | is it (mushy | squidgy | soft and squishy)
    hard: is it solid | is it (rigid | stiff)
    sharp: is it pointy
    round: is it shaped like a ball | is it (a ball | a sphere | spherical)
    square: is it (square | rectangular | a square | a rectangle) | is it (box | a cube)
    curved: is it shaped like a (moon | smile | crescent) | is it (bendy | bendy shaped)
    icy: is it (frozen | cool to touch)
    wet: does it get wet
    slimy: is it slippery
    rough: is it (bumpy | wrinkly | wrinkled | leathery) | does it have (bumpy | wrinkly | wrinkled | leathery) skin | does it have wrinkles
    smelly: does it smell | does it have a (strong | bad) smell | does it smell funny
    fragile: is it (fragile | delicate | easy to break)
    small: can you hold it | does it fit in both hands | is it hand sized | can it sit on your hand | can you hold it in both hands
    backpack: does it fit in a bag | can you (fit | carry) it in a bag | does it fit in a (handbag | purse | shopping bag) | can you put it in a bag
    fits-car: does it fit in (the trunk of a car | the boot of a car | a car trunk | the back of a car)
    fits-indoors: does it fit (in a house | inside a house | in my bedroom | through a door | in the living room)
      | does it fit (in the kitchen | in a classroom | through a doorway | through the front door) | can you fit it in a house
      | does it go through (a door | the front door)
    carry: is it easy to carry
    heavy: does it weigh a ton | is it (too heavy | hard) to (lift | carry) | does it weigh (tons | a tonne) | is it too (heavy | big) [for me] to carry
      | can it (squash | crush | squish) me [if it (sat | stood | fell | stepped) on me]
    water: does it live underwater | does it like water
    sea: does it live in the deep sea | is it (an underwater animal | at the bottom of the sea)
    river: does it live in a river
    land: does it (go | travel | move) on land
    cold: does it live (in the snow | somewhere cold | on the ice | somewhere snowy | in antarctica | in the antarctic | at the south pole)
      | does it like (snow | ice) | does it live (in snow and ice | on an iceberg | where it snows | where there is snow | where there is ice)
      | does it (need the | have to stay) cold
    pole: does it live in the arctic
    warm-place: does it like (hot weather | hot places | the heat) | does it live in (the tropics | a tropical place | a sunny place) | is it tropical
      | does it like (it hot | hot climates | the sun)
    west: is it (in westerns | in a western | in texas | in western movies | in cowboy movies | from westerns | from a western | from texas | from western movies | from cowboy movies)
      | does it (yeehaw | say yee haw | say howdy | go to rodeos) | is it at a rodeo
    africa: does it live (on safari | in the savanna | in the savannah) | does it live (in the grasslands | in a safari park)
    trees: does it live on a branch
    castle: does it live in a (palace | tower)
    cave: does it live (in a cave | in a hole | in a burrow | underground)
    space: is it an alien | can it go (to | into) space | is it from (another planet | mars | the moon)
    garden: does it live in a park | is it at the playground
    outside: can you play with it outside
    kitchen: is it in a fruit bowl
    garage: is it in a shed
    road: can you ride it on the (sidewalk | pavement)
    winter: can you see it when it snows
    christmas: is it (festive | on christmas cards)
    fly: can it go up high | is it in the (air | sky) | can it (leave | get off) the ground | is it an aircraft
    swim: can it (go in the water | go underwater | go under water | dive) | is it a good swimmer
      | does it (like swimming | like to swim | swim in the pool)
    jump: can it jump high
    hop: does it bounce
    climb: can it climb | can it climb (up | things | walls)
    move: can it go places
    spin: does it have parts that spin | does it have spinning parts | does it have parts that (spin | go) round and round
    talk: can you talk (to | with) it | does it have a voice | can you have a conversation with it
    sing: does it (like to sing | like singing | have a (beautiful | nice) voice) | is it a good singer
    sound: can you hear it
    loud: can you hear it (coming | from far away)
    quiet: is it silent
    roar: does it growl | does it (grr | roar loudly)
    waddle: does it walk funny
    slide: does it slide [on the ice | on ice]
    fire: does it make (fire | flames) | does it have fire | can it (burn things | set things on fire)
    breathe: does it breathe air | does it have lungs
    breathe-water: does it have gills | can it survive (underwater | under water)
    drinks: does it drink water | does it (need water | get thirsty)
    eats: does it get hungry | does it need (feeding | to be fed)
    eats-meat: is it a predator | does it hunt | does it (hunt (animals | other animals | for food | prey) | like meat) | is it a hunter
    eats-plants: is it a (herbivore | vegetarian) | does it eat (grass | leaves | vegetables)
      | does it (eat (hay | carrots | veggies | lettuce) | like (grass | leaves | carrots) | graze) | is it herbivorous
    eats-fish: does it (like | catch) fish | does it (hunt fish | eat seafood)
    eats-fruit: does it (eat bananas | like bananas | like fruit)
    eats-bugs: does it (eat | catch | like) (flies | worms) | does it (catch | like) bugs
    flowers: does it (drink | eat | like) nectar | does it (land on | sit on | visit | go to | drink from | pollinate | fly around) flowers
      | is it on flowers
    sleeps: does it (take naps)
    night: does it hunt at night | does it sleep (in | during) the day
    eggs: does it (come from | come out of | hatch from | hatch out of | make) an egg | is it from an egg | does it hatch | does it have eggs
      | is it (hatched | born) from an egg
    web: is it in a web
    bite: can it bite (me | people)
    dangerous: can it (hurt | kill | eat) (me | people) | can it hurt | is it fierce | can it (attack | harm | chase) (me | people)
      | can it (kill | attack) | can it hurt (someone | somebody) | is it aggressive
    friendly: is it (gentle | a good guy | a goodie) | is it a (goody | friend)
    mean: is it (evil | a bad guy | a baddie | a villain | naughty) | is it (a baddy | wicked)
    strong: does it have [big] muscles | can it (lift | carry) heavy things
    rides-horse: does it have a horse
    cows: does it (chase cows | chase cattle | catch cows | catch cattle | have cows | have cattle | rope cows | rope cattle | like cows | like cattle)
    treasure: does it (have | like | collect) treasure | does it (guard | hoard | collect) gold
    melt: can the sun melt it
    babies: does it give birth
    grows-on-trees: does it grow on a plant | does it grow in (a bunch | bunches) | does it come in a bunch
    glow: does it (glow in the dark | have flashing lights | have lights that flash | flash)
    time: does it tick
    food: is it (yummy | tasty | delicious | a snack) | does it taste (good | nice | yummy) | can you eat it for (breakfast | lunch | a snack)
      | can you (eat | have) it (for dessert | for dinner | as a snack | raw) | can you have it for (breakfast | lunch | a snack)
      | is it a (breakfast food | dessert) | can you put it (in a smoothie | in a lunchbox | in a lunch box | on cereal | in a fruit salad)
      | can you (taste | chew | bite) it | does it go in a smoothie
    cook: can you bake it
    ride: can you ride (in it | on its back) | can you ride it (to school | to the park | outside)
    drive: can you steer it | does it (need | have) a driver
    fly-in: can you fly it | can you go up in it | can you fly on it
    get-in: can you (sit | fit) inside it | can you stand inside it
    sleep-on: can you (lie | lay | lie down) on it | can you rest on it
    cuddle: is it cuddly
    play: can you play it
    build: can you (make it out of snow | build it in winter | make it in winter | build it out of snow)
      | can you (build it outside | build it in the snow | build it in the garden | build it with snow | make it in the snow | make it with snow)
    buy: can you buy it online
    expensive: does it cost
    watch: can you watch (it | movies on it | shows on it) | can you watch (tv | things | videos) on it
    cut: does it cut paper | can you cut (paper with | paper | hair with | hair) it
    eat-with: can you eat (soup with | soup | cereal with | cereal) it | is it (cutlery | a cutlery | silverware)
      | can you (stir | eat ice cream) with it
    brush: does it have bristles | can you put toothpaste on it
    pour: can you pour [from] it | does it (pour | have a spout) | can you (make | put) tea (in | with) it | does it hold tea
    container: does it hold water | is it hollow | does it hold (liquid | food) | can you put (water | food) in it | can you fill it with water
    rain: is it in the rain | does it keep you dry
    blow: can you (light | burn) it | does it (burn | have a flame) | does it have a wick | can you light it with a match | is it on a birthday cake
    keeps-cold: does it make things cold
    bed: can you put your head on it
    bath: can you wash in it | does it have (taps | a faucet)
    snap: does it (snap | have big jaws)
    spray: does it spit water | does it (spray | blow | shoot) water (with | from | out of) its (nose | trunk)
    swing: does it swing | does it swing on vines
    instrument: can you (play | make) music (on | with) it
    computer: is it (a computer | programmed) | can it be programmed | can you program it | does it have (a chip | circuits)
    read: can it (read and write | write)
    herd: does it live with (others | lots of others) | is it (social | a social animal)
