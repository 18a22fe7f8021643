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
questions:
  guess:
    list: figure
    as: is it the * | *
  ask:
    list: trait
    as: "*"
    open: figure
  absent:
    list: absent
    as: is it the * | *

# Other words for what the game calls these.
lists:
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
    snowman: snow man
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
    insect: is it a flying bug
    cat: is it a (cat | big cat | feline)
    pet: is it a [house] pet | would it make a good pet | can you (keep | have) it as a pet | can you keep it for a pet
      | is it (domesticated | domestic | tame | a domestic animal) | can you (keep | have | get) one as a pet
    wild: is it wild | does it live in (the wild | nature) | is it wildlife
    princess: is it (a queen | royal | royalty)
    boy: is it (a man | male | a male | a guy)
    girl: is it (a woman | a lady | female | a female)
    grown-up: is it (an adult | a grownup | grown up) | is it a grown man
    old: is it an old man | is it elderly
    young: is it (a child | a baby | young)
    mother: does it have (a dad | a daddy | a father | a family | a mom and dad)
    caterpillar: (was it | is it from | does it come from | did it use to be | did it used to be | does it start as | does it start out as) a caterpillar | was it a caterpillar (before | once | first)
      | does it (come out of | come from | make) a (cocoon | chrysalis)
      | does it go through metamorphosis
    like-person: is it (shaped like a person | humanoid)
      | is it (human shaped | person shaped | human like) | does it have a human (face | body | shape) | does it have a human form
    half-fish: does it have (a fish tail | a tail like a fish) | is it part fish
      | is it half (person | girl | woman) [and] half fish | is it half fish [and] half (person | girl | woman) | is it (half | part) human | does it have a (mermaid tail | tail instead of legs)
      | does it have a tail like a mermaid
    job: does it (work | go to work) | is it (a job | a profession | an occupation)
      | is it a job (somebody | someone | people) (can | could) (have | do)
    vegetable: is it a veggie
    plant: is it a (flower | tree)
      | is it part of a plant
    machine: is it (mechanical | a device | a gadget | an appliance | technology) | is it (robotic | machinery | a kind of technology)
    vehicle: is it (transport | transportation | a transport | a transportation | a means of transport | a mode of transportation) | can you (travel [in] | transport | go places in) it | does it (carry people | take you places)
      | does it (take passengers | carry passengers | transport people | take you somewhere | help you get around) | can you get around (on | with) it
      | can you (get | go) it from (one place to another | place to place | a to b) | is it a way to (travel | get around) | can you (go it places | transportation it)
      | can you travel with it | is it a (mode | means) of travel
      | is it a way of (traveling | travelling | getting around | getting from one place to another)
    tool: is it a utensil
    furniture: is it a furniture
    object: is it (a thing | an item | an inanimate object | inanimate | a nonliving thing)
    man-made: is it (man made | manmade | artificial | made in a factory | human made) | do people make it
      | is it (manufactured | built by people | made by man | invented) 
    natural: is it natural
    alive: is it (living | a living thing | a living creature | a living being) | does it live
      | is it (a living organism | an organism | a life form | a live thing)
    real: does it exist [in real life | in the real world] | is it (real in real life | in real life | in the real world | a real thing | real life) | can you see it in real life
      | is it (for real | a real one) | can you (meet | find) it in real life | does it exist (today | on earth)
      | can you see it for real
    pretend: is it (made up | make believe | imaginary | fictional | fake | mythical | fantasy | a myth | a fantasy | a fiction | mythological | legendary | a fictional character | a made up character)
      | is it (mythic | a legend | a pretend thing | a fantasy character | from mythology | from a myth | from legends | in your imagination | a make believe character)
      | is it (for pretend | only pretend)
    story: is it (from a story | only in stories | from a book | a fairy tale [character | creature] | a story character)
      | is it (in fantasy stories | in bedtime stories | a storybook character | a character from a story) | can you read about it in a (story | fairy tale)
    movies: is it (in a movie | from a movie | on tv | on television | a movie character)
    magic: is it magic | does it have (magic [powers] | powers | special powers | superpowers) | can it (cast | do | make) [magic] spells | does it (use | know | make) magic | can it do magic tricks
      | is it a magic (person | animal | thing) | does it (make | brew) [magic] potions | does it (do tricks with magic | say abracadabra | have a spell book)
      | can it make things disappear
      | can it (do abracadabra | mix potions | mix up potions)
    eyes: can it see | does it have (two eyes | eyeballs)
    mouth: does it have lips
    nose: does it have (a snout | nostrils) | can it smell things
    long-nose: does it have a big nose | is its nose (long | big) | does it have a long snout
    carrot: does it have (a carrot | a carrot for a nose | an orange nose) | is its nose a carrot
    ears: can it hear
    big-ears: does it have (long | floppy | big floppy | big flappy) ears
    sharp-teeth: does it have (fangs | pointy teeth | big teeth | big sharp teeth) | are its teeth sharp
    neck: is its neck long
    hair: is it hairy
    long-hair: is its hair long
    beard: does it have (a long beard | a big beard | a white beard | a long white beard | facial hair)
      | does it have a (gray | long gray | big white) beard | is it bearded
    fur: is it (furry | fluffy | fuzzy) | does it have (soft fur | a fur coat | a furry body | fluff)
    feathers: is it feathery | is it feathered
    scales: is it scaly | does it have scaly skin | does it have (shiny scales | a scaly body)
    bones: does it have a (skeleton | backbone | spine) | is it a vertebrate
    brain: can it think
    heart: does it have (a heartbeat | blood)
    beak: does it have a bill
    trunk: does it have a (long | big | big long) trunk | does it have a trunk for a nose
      | does it (trumpet | make a trumpeting sound)
    tusks: does it have (big | long | ivory) tusks
    spikes: does it have (prickles | thorns) | is it prickly
    wings: does it have two wings | can it flap [its wings] | is it winged | does it flap
    fins: does it have (fins | flippers)
    arms: does it have two arms
    hands: does it have two hands
    fingers: does it have thumbs
    claws: does it have (sharp claws | talons)
    legs: does it have (feet | toes | knees)
    two-legs: does it (walk | stand) on two (legs | feet) | does it have two feet
      | is it (two legged | bipedal | a biped) | does it (stand | walk) upright | does it (stand | walk) up on two legs
    four-legs: does it (walk | stand) on (four legs | four feet | all fours) | does it have four feet | is it four legged
      | is it a quadruped | does it walk on all four (legs | feet)
    many-legs: does it have lots of legs
    wheels: does it (go | roll | move | run) on wheels | is it on wheels | does it roll | does it roll along
    pedals: can you pedal it | does it pedal | can you pedal to make it go
    engine: does it vroom | is it (motorized | motorised | powered by an engine)
    propeller: does it have blades that spin | does it have (a propeller that spins | something that spins | a thing that spins)
    blades: does it have a blade | does it have sharp blades
    buttons: does it have buttons (to press | you can press | you press) | can you press (its buttons | buttons on it)
    seat: does it have a saddle | does it have (somewhere | a place) to sit | does it have a place for you to sit
    electric: is it (electric | electrical | electronic | battery powered) | does it (need | have | run on | take) electricity | does it (need | use) power | can you (plug in | charge) it | does it (plug in | have a plug | have wires)
      | does it (need | run on) power | is it (powered by | run by) electricity | does it (work on | work with | work by) electricity | does it need (charging | to be charged | plugging in | to be plugged in)
      | is it (plugged in | battery operated | rechargeable) | can you (recharge it | put batteries in it) | does it have a (cord | cable | power cord)
      | does it run out of battery
    fuel: does it (use | run on) fuel | does it take fuel | can you put fuel in it
    pilot: does it have a pilot | does a pilot (fly | drive) it | is it flown by a pilot | can you pilot it | can you need a pilot to fly it
    hat: does it wear a hat | does it have a hat on | does it wear headwear
    pointy-hat: is its hat pointy | does it wear a (tall pointy | big pointy | wizard) hat
    clothes: is it dressed | does it get dressed | does it put clothes on | does it wear anything
    shoes: does it wear (shoes | cowboy boots) | does it wear spurs
    glasses: does it wear (spectacles | sunglasses)
    crown: does it wear a tiara
    wand: does it (have a magic | carry a | use a | hold a | wave a) wand | does it have a staff
      | does it (carry | hold | use | wave) a (magic wand | staff) | does it have a magic (stick | staff)
    lasso: does it (use | carry | have) a (lasso | rope) | does it (throw | swing | twirl) a (lasso | rope)
    weapon: does it (have | carry | use) a (gun | pistol | sword) | does it (carry | use) a weapon | does it shoot a gun | is it armed
    silver: is it silvery
    black-and-white: is it white and black
    shiny: is it (sparkly | glittery) | does it (shine | sparkle) | does it (glitter | shimmer | gleam) | is it glossy
    colorful: is it (colourful | multicolored | rainbow | brightly colored | lots of colors) | does it have (lots of | bright | pretty | different) colors
      | is it (many colors | lots of different colors | different colors | more than one color | all different colors | multi colored | bright colors | rainbow colored)
      | does it have (lots of different colors | more than one color | rainbow colors)
    spots: is it (spotty | spotted) | does it have (dots | patches) | does it have polka dots | is it (dotty | speckled)
    stripes: is it (stripy | stripey | striped)
    metal: is it (metallic | steel | iron) | does it have metal [parts] | can it rust | is it (tin | aluminum | aluminium)
      | can it (go | get) rusty
    wood: is it wooden
    cloth: is it (fabric | cotton | wool) | is it (material | textile)
    paper: is it cardboard
    snow: is it (ice | snowballs) | is it (snowy | snow and ice | frozen water) | does it have coal (eyes | buttons)
      | is it three (balls | snowballs)
    soft: is it (squishy | squashy | soft to touch)
      | can you (squish | squeeze | squash) it | is it (mushy | squidgy | soft and squishy | soft when you touch it)
    hard: is it (solid | hard to touch) | is it (firm | rigid | stiff | hard when you touch it)
    sharp: is it pointy
    round: is it (a circle | circular | round shaped | shaped like a ball | shaped like a circle)
      | is it (a ball | a sphere | spherical | a round shape | round in shape | roundish)
    square: is it (square | rectangular | a square | a rectangle) | is it (boxy | box | a box shape | a cube)
    long: is it a long shape
    curved: is it (bent | curvy | a curved shape | shaped like a (moon | smile | crescent))
      | is it (bendy | bendy shaped)
    thin: is it (skinny | slim | narrow | slender)
    fat: is it (fat | plump | tubby | chunky)
    hot: is it hot (to touch | when you touch it)
    icy: is it cold [when you touch it]
      | is it (frozen | cool to touch | cold if you (touch | touched) it) | would it feel cold [if you (touch | touched) it]
    wet: is it wet | does it get wet
    slimy: is it slippery
    smooth: is it smooth to touch
    rough: is it (rough | bumpy | wrinkly | wrinkled | leathery) | does it have (rough | bumpy | wrinkly | wrinkled | leathery) skin | does it have wrinkles
    smelly: does it (smell | stink | smell bad) | is it stinky | does it have a (strong | bad) smell | does it smell funny
    fragile: is it (fragile | breakable | delicate | easy to break) | can you (break | smash) it
    big: is it big in size
    little: is it small in size
    small: (does it fit | can you fit it) in (your | one | the palm of your) hand | can you (hold | carry) it in (one | your) hand | can you hold it | can you pick it up with one hand
      | does it fit in (your palm | both hands) | can you (hold | carry) it with one hand | is it (handheld | hand held | hand sized)
      | can it sit on your hand | can you hold it in (both | two) hands
      | can you hold it in the palm of your hand
    pocket: can you (fit | carry) it in your pocket | is it in your pocket | is it pocket sized
      | can you (put | pop | keep) it in your pocket
    backpack: does it fit in a (bag | school bag | rucksack) | can you (fit | carry) it in a (backpack | bag)
      | does it fit in a (handbag | purse | schoolbag | shopping bag) | can you put it in a (backpack | bag | school bag)
    fits-car: does it fit in (the trunk of a car | the boot of a car | a car trunk | the back of a car) | can you fit it in a car
    fits-indoors: does it fit (in a house | inside a house | in my bedroom | through a door | in the living room)
      | does it fit (in the kitchen | in a classroom | indoors | inside | through a doorway | through the front door) | can you fit it in a (room | house)
      | does it go through (a door | the front door)
    carry: can you (carry it with you | pick it up with your hands) | is it portable
      | is it easy to carry | can you carry it (by yourself | by myself | in your arms | home) | can you hold it in your arms
    heavy: does it weigh [lots | a ton] | is it (too heavy | hard) to (lift | carry)
      | does it weigh (tons | a tonne) | is it too (heavy | big) [for me] to carry
      | can it (squash | crush | squish) me [if it (sat | stood | fell | stepped) on me]
    light: is it (light | lightweight | light weight)
    water: does it live underwater | is it aquatic | does it (like | need to be in) water | is it (a water animal | a water one)
    sea: does it live in the deep sea | is it (marine | a marine animal | an underwater animal | at the bottom of the sea)
    river: does it live in a river
    land: does it live on (the ground | dry land) | does it (go | travel | move) on land
    cold: does it live (in the snow | somewhere cold | on the ice | somewhere snowy | in antarctica | in the antarctic | at the south pole) | does it like (snow | ice | cold weather | cold places | being cold)
      | does it live (in snow and ice | on an iceberg | where it snows | where there is snow | where there is ice) | does it (like it cold | need the cold | have to stay cold)
      | does it like cold climates
    pole: does it live in the arctic
    warm-place: does it like (hot weather | hot places | the heat)
      | does it live in (the tropics | a tropical place | a sunny place) | is it tropical | does it like (it hot | hot climates | the sun)
    west: is it (in | from) (westerns | a western | the west | the old west | texas | western movies | cowboy movies) | does it (yeehaw | say yee haw | say howdy | go to rodeos) | is it at a rodeo
    africa: does it live (on safari | in the savanna | in the savannah) | is it african
      | does it live (in the grasslands | in a safari park)
    forest: does it live in the woods
    trees: does it live (in the treetops | on a branch)
    nest: does it (live in | build | make) a nest
    farm: is it a farm animal
    zoo: can you visit it at the zoo
    castle: does it live in a (palace | tower)
    cave: does it live (in a cave | in a hole | in a burrow | underground)
    space: is it (from outer space | an alien) | can it go (to | into) space | is it from (another planet | mars | the moon)
    garden: does it live in a park | is it at the playground
    outside: does it live (outdoors | outside) | is it an (outdoor | outside) thing | can you play with it outside
    home: does it live (indoors | inside) | is it a household (item | object) | is it household
      | is it an (indoor | inside) thing | is it a household thing | do (people | most people) have it at home
    kitchen: does it go in the kitchen
      | is it in a fruit bowl
    bathroom: does it go in the bathroom
    living-room: is it in the lounge
    school: is it in a classroom
    garage: is it in a shed
      | can you park it in a garage
    road: is it on the (road | street) | does it (go on the street | drive on the road) | can you (ride | drive) it on the (road | street)
      | does it (travel | drive | ride | run) on (roads | the street) | can you ride it on the (sidewalk | pavement)
    winter: is it (winter | wintry | in winter) | can you winter it | does it come out in winter
      | does it (come | come around | exist) in winter | is it (for winter | a winter thing | wintery) | can you see it when it snows
    christmas: is it (christmas | christmassy | at christmas) | can you christmas it
      | is it (a christmas thing | festive | on christmas cards)
    fly: does it go [up | high] in the (air | sky) | can it go up high | is it in the (air | sky) | is it a flyer
      | does it (travel | move | go) (through | in) the (air | sky) | can it (take off | leave the ground | get off the ground | go flying) | is it (airborne | an aircraft)
      | does it go (way up | up high | way up high) in the sky
    hover: can it (hover in the air | hover in one place)
      | can it (hover in one spot | stay in one place in the air)
    swim: can it (go in the water | go underwater | go under water | dive | go swimming) | is it a [good] swimmer
      | does it (like swimming | like to swim | move through water | swim in the pool)
    walk: can it walk on (its feet | legs)
      | does it (get around | go | travel) on foot
    run: can it run around
    jump: can it (leap | jump high)
    hop: does it (hop | bounce | hop around)
    climb: can it climb | can it climb (up | up trees | things | walls)
    crawl: does it creep
    move: can it go places
    spin: does it (spin around | have parts that spin)
      | does it (rotate | twirl | whirl | go round and round | spin round | turn around and around | have spinning parts)
      | does it have parts that (spin | go) round and round
    fast: can it (go | move | run) fast | can it (travel fast | zoom | go at high speed)
    slow: does it (go | move | walk) slowly
    talk: can you talk (to | with) it | does it have a voice
      | can you have a conversation with it | does it (use words | speak a language)
    sing: can it sing songs | does it (like to sing | like singing | have a (beautiful | nice) voice) | is it a [good] singer
    sound: can you hear it
    loud: is it noisy | does it make (a loud | lots of | a big) noise
      | does it make (a loud sound | much noise) | can you hear it (coming | from far away)
      | does it make a racket
    quiet: is it silent
    roar: does it (growl | say roar | go roar) | does it (rawr | grr | roar loudly)
    beep: does it (go | say) beep [boop]
    bark: does it (woof | say woof | go woof)
    waddle: does it (wobble when it walks | waddle about | waddle around | walk funny | walk with a waddle)
    slide: does it slide [on the ice | on ice] | does it (slide | slide around) on its tummy on the ice
      | does it slide along on its tummy
    float: does it float
    fire: does it (blow | spit | make | shoot | breath) (fire | flames) | does it have fire [breath] | does it breathe (flames | out fire)
      | is it (fire breathing | a fire breather) | can it (burn things | set things on fire)
    breathe: does it breathe air | does it need (air | oxygen) | does it have lungs
    breathe-water: can it breathe under water | does it have gills | can it survive (underwater | under water)
    drinks: does it drink water | does it (need water | get thirsty)
    eats: does it (eat | need) food | does it (get hungry | eat things)
      | does it need (feeding | to be fed)
    eats-meat: is it a (carnivore | meat eater | predator) | does it (hunt | eat animals | eat other animals)
      | does it (hunt (animals | other animals | for food | prey) | like meat) | is it (carnivorous | a hunter)
    eats-plants: is it a (herbivore | vegetarian | plant eater) | does it eat (grass | leaves | vegetables)
      | does it (eat (hay | carrots | veggies | lettuce) | like (grass | leaves | carrots) | graze) | is it herbivorous
    eats-fish: does it (like | catch) fish | does it (hunt fish | eat seafood)
    eats-fruit: does it (eat | like) (bananas | fruit)
    eats-bugs: does it (eat | catch | like) (flies | worms) | does it (catch | like) bugs
    flowers: does it (drink | eat | like) nectar | does it (land on | sit on | visit | go to | drink from | pollinate | fly around) flowers | is it on flowers
    sleeps: does it (go to sleep | need sleep) | does it (take naps)
    poop: does it do poos
    night: is it (nocturnal | awake at night)
      | is it (active | out) at night | does it (stay up | hunt) at night | does it sleep (in | during) the day
    eggs: does it (come from | come out of | hatch from | hatch out of | make) an egg | is it from an egg | does it hatch
      | does it have eggs | is it (hatched | born) from an egg
    web: does it (make | have | build) a web | is it in a web
    bite: can it bite (me | people) | can it bite things
    dangerous: can it (hurt | kill | eat) (me | people) | can it hurt | is it fierce
      | can it (attack | harm | chase) (me | people) | can it (kill | attack) | can it hurt (someone | somebody) | is it aggressive
    poisonous: is it (venomous | toxic | poison) | does it have (poison | venom)
    scary: are you (scared | afraid) of it | does it scare (me | people)
      | am i (scared | afraid | frightened) of it | are (people | kids) (scared | afraid) of it | does it (scare | frighten) (you | kids)
    friendly: is it (nice | kind | gentle | a good guy | a goodie)
      | is it (a goody | a nice guy | a friend | friendly to people | nice to people)
    mean: is it (evil | bad | a bad guy | a baddie | a villain | naughty) | is it (a baddy | nasty | wicked | a meanie)
    cute: is it adorable
    strong: is it powerful | does it have [big] muscles | can it (lift | carry) heavy things
    rides-horse: does it have a horse | does it (ride horses | go on a horse | sit on a horse | ride on horseback | ride a horse around)
    cows: does it (herd | look after | take care of | round up | chase | catch | have | rope | like) (cows | cattle) | does it work with cattle
    treasure: does it (have | like | keep | hoard | collect | protect) treasure | does it (guard | hoard | collect) gold
    melt: does it melt away
      | does it turn (into | to) (water | a puddle) | can the sun melt it | can you melt it
    grow: does it (grow up | get bigger | grow bigger)
    babies: does it (give birth | reproduce | make babies)
    grows-on-trees: does it grow on a plant | does it grow in (a bunch | bunches) | can you pick it (from | off) a tree
      | does it come in a bunch
    glow: does it (glow | have lights | give light | make light)
      | does it (give off light | glow in the dark | have flashing lights | have lights that flash | have a light | flash)
    time: does it show the time | can you tell the time [with] it | does it tick | does it tell you (the time | what time it is)
    food: is it (food | a food | edible | yummy | tasty | delicious | a snack) | does it taste (good | nice | yummy) | can you eat it for (breakfast | lunch | a snack)
      | can you (eat | have) it (for dessert | for dinner | as a snack | raw) | can you have it for (breakfast | lunch | a snack) | is it (a breakfast food | a dessert | eatable)
      | can you put it (in a smoothie | in a lunchbox | in a lunch box | on cereal | in a fruit salad) | can you (taste | chew | bite) it
      | can you eat it all up | does it go in a smoothie
    monkey-food: is it (monkey food | eaten by monkeys)
    drink: is it a drink
    sweet: is it (sweet | sugary) | does it taste sugary
    healthy: is it (healthy | good for you) | is it (nutritious | a healthy food | a healthy snack)
    cook: can you bake it
    peel: does it have a peel
      | can you (peel it first | peel it to eat it | peel it before you eat it | peel it before eating | peel its skin [off] | take its skin off | take the peel off it) | does it peel
      | can you take the skin off it
      | does it have a skin (that you | you) (peel | peel off | take off)
    ride: can you (ride in it | ride on its back | go for a ride on it)
      | can you ride (on top of it | it to school | it to the park | it outside) | is it (rideable | for riding) | can it give (me a ride | rides)
    drive: can you steer it | does it (need | have) a driver
    helmet: can you (wear | need) a helmet it | does it need a helmet
    fly-in: can you fly it | can you (fly on it | go up in it | fly in the sky in it)
    sit: can you sit on top of it | can you sit down on it
    get-in: can you (go | sit | get | climb | fit) inside it | can you stand inside it
    sleep-on: can you (lie | lay | lie down) on it | can you (rest | nap | take a nap) on it
    cuddle: is it cuddly
    stroke: can you stroke it | can you pat it
    play: can you play it
    build: can you (make it out of snow | build it in winter | make it in winter | build it out of snow)
      | can you (build it (yourself | outside | in the snow | in the garden | with snow) | make it (yourself | in the snow | with snow))
    buy: can you buy it | is it in a shop | is it for sale | can you (buy it with money | buy it online | buy it from a shop)
    groceries: is it in a supermarket | can you (buy | get) it from a supermarket
    expensive: does it cost lots of money | does it cost | is it (pricey | costly)
    daily: can you use it (daily | everyday)
      | is it an everyday (thing | object | item) | can you use it (each day | all the time every day)
    switch: can you (turn it on | turn it off | switch it off | turn it on and off) | does it have a switch
      | can you (switch it on and off | power it on) | does it turn on and off | does it have an on [and] off (switch | button)
    open: does it open [and close] | can you (close it | open and close it | open it up)
    watch: can you watch (it | movies on it | shows on it) | can you watch (tv | things | videos) on it
    cut: does it cut [paper | things] | can you cut (paper | things | hair) [with] it
    eat-with: can you eat (soup | food | cereal) [with] it
      | is it (cutlery | a cutlery | silverware) | can you (stir | eat ice cream) with it
    brush: can you (brush | clean) your teeth [with] it | does it (clean your teeth | have bristles) | can you put toothpaste on it
    wash: can you (wash with | clean with | wash yourself with | wash yourself | get clean with) it
    pour: can you pour [from] it | does it (pour | have a spout) | can you (make | put) tea (in | with) it | does it hold tea
    container: does it hold water | can you (keep | store) things in it
      | is it (a container | hollow) | does it hold (liquid | food) | can you put (water | food) in it | can you fill it [up | with water]
    rain: is it in the rain | does it keep you dry | can you (rain it | use it when it rains)
      | does it keep the rain off | can you (use | need) it when it is raining
    blow: can you (light | burn) it | does it (burn | have a flame)
      | does it have a wick | can you light it with a match | is it on a birthday cake
    keeps-cold: does it (keep | make) things cold
    bed: does it go on (a | your) bed | can you put your head on it
    bath: can you (wash | bathe | take a bath) in it | does it have (taps | a faucet)
    snap: does it (snap | have big jaws)
    spout: does it have a blowhole
    spray: does it (squirt | spit | shoot) water | does it (spray | blow | shoot) water (with | from | out of) its (nose | trunk)
    swing: does it swing [from trees | in trees] | does it swing (on vines | from branches | from tree to tree)
    instrument: is it an instrument | can you (play | make) music (on | with) it
    computer: is it (a computer | computerized | programmed) | can it be programmed | can you program it | does it have (a chip | circuits)
    read: can it (read a book | read and write | write)
    rescue: is it used (to | for) (rescue | rescue people) | can it rescue (somebody | someone | me)
    herd: does it live (with others | with lots of others | in a family group) | is it (social | a social animal)
    taller-than-person: does it tower over me
