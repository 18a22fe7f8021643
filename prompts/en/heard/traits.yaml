# Ways to ask about each trait, besides the game's own in traits.ftl. The sentences are model-written.
# (a | b) is a choice, and [a] may be left out. questions.yaml covers grammar and synonyms.
# A key such as wings&colorful asks for both traits, and spots|stripes for either.

# The same question: it is asked at once.
same:
  person: is it (human | a real person) | is it somebody | is it someone | is it a human character
    | is it a human being | is it a (real | living) (human | person)
  cat: is it a (cat | feline)
  pet: is it a [house] pet | can you (keep | have) it as a pet | can you keep it for a pet
    | can you (keep | have | get) one as a pet | would it make a good pet
  wild: is it wild | does it live in (the wild | nature) | is it wildlife
  boy: is it (male | a male)
  girl: is it (female | a female)
  man: is it a (guy | fella | grown man)
  woman: is it a lady
  grown-up: is it (an adult | a grownup | grown up) | is it fully grown
  old: is it elderly | is it an old man
  young: is it a child | is it a kid
  mother: does it have (a family | a mom and a dad)
  caterpillar: (was it | is it from | does it come from | did it use to be | did it used to be | does it start as | does it start out as) a caterpillar
    | was it a caterpillar (before | once | first) | does it come (out of | from) a cocoon
  like-person: is it (shaped like a person | humanoid) | is it (human shaped | person shaped | human like)
    | does it have a human (body | shape) | does it have a human form
  half-fish: is it part fish | is it half (person | girl | woman) [and] half fish
    | is it half fish [and] half (person | girl | woman) | does it have a fish tail | is it (half | part) human
  job: does it (work | go to work) | is it (a job | a profession | an occupation)
    | is it a job (somebody | someone | people) (can | could) (have | do) | does it work for a living
  vegetable: is it a veggie
  machine: is it mechanical | is it machinery | is it a mechanical (thing | object | device)
  device: is it (a gadget | an appliance | technology | an electronic device | high tech | a piece of equipment)
  vehicle: is it transport | is it transportation | is it a means of transport | is it a mode of transportation
    | can you travel in it | can you go places in it | does it take you places
    | does it (take you somewhere | help you get around) | can you get around (on | with) it
    | is it a way to (travel | get around) | can you travel with it | is it a (mode | means) of travel
    | is it a way of (traveling | travelling | getting around | getting from one place to another)
    | is it used (to travel | for travel | for transport | for transportation | to get around | to go places)
    | can it take me (places | somewhere) | is it for (transport | transportation | travel | getting around)
    | can you use it to get from (one place to another | place to place | a to b)
  toy: can it be a toy
  tool: is it used as a tool
  instrument: is it an instrument
  object: is it (a thing | an item | an inanimate object | inanimate | a nonliving thing)
    | is it an (item | inanimate thing) | is it a physical object
  man-made: is it (man made | manmade | artificial | human made) | do people make it
    | is it (built by people | made by man) | did someone make it | did someone invent it | did people make it
    | did people invent it | did a person make it | did a person build it | did a person invent it | did humans make it
    | did humans invent it | was it (made | built | invented | created) by (people | humans | someone)
    | is it manufactured | was it (built | invented)
  natural: is it natural | is it part of nature | does it occur in nature
  alive: is it (living | a living thing | a living creature | a living being) | does it live
    | is it (a living organism | an organism | a life form | a live thing)
    | is it a living (thing | animal) that breathes | can it die
  creature: is it a creature of some kind
  real: does it exist [in real life | in the real world]
    | is it (real in real life | in real life | in the real world | a real thing | real life)
    | can you see it in real life | is it (for real | a real one) | can you (meet | find) it in real life
    | does it exist on earth | can you see it for real | is it a real (animal | creature) that exists
    | does it really exist | could I meet it
  pretend: is it (made up | make believe | imaginary | fictional | fantasy | a fantasy | a fiction | a fictional character | a made up character)
    | is it (a pretend thing | a fantasy character | in your imagination | a make believe character)
    | is it for pretend
    | is it (mythical | mythological | legendary | a myth | a mythical creature | a fantasy creature | an imaginary creature | a made up creature | a legendary creature | a pretend creature | a mythical being | fake | just pretend)
  story: is it a fairy (tale character | tale creature | tale) | can you read about it in a fairy tale
    | is it (in stories | from a story | a story character | a storybook character | in storybooks | from a storybook)
  movies: is it (in a movie | from a movie | a movie character) | is it (on tv | in cartoons | a cartoon character)
  magic: does it have (magic powers | magic) | can it (cast | do | make) [magic] spells
    | does it (use | know | make) magic | is it (magic | magical) | is there anything magical about it
    | does it have magical powers | can it do spells | can it (cast spells on people | do magic tricks)
  powers: does it have (powers | superpowers | super powers)
  eyes: does it have (two eyes | eyeballs)
  long-nose: is its nose long
  carrot: does it have a carrot for a nose | is its nose a carrot
  big-ears: does it have (long | floppy) ears
  sharp-teeth: does it have pointy teeth | are its teeth sharp | does it have fangs
  neck: is its neck long
  hair: is it hairy
  long-hair: is its hair long | is it long haired
  beard: is it bearded | does it have (facial hair | a goatee | a long beard | a white beard | a big beard)
  fur: is it furry | does it have a (fur coat | furry body) | is it (fluffy | fuzzy)
  feathers: is it feathery | is it feathered
  scales: is it scaly | does it have scaly skin | does it have a scaly body | is it covered in scales
  bones: does it have a skeleton | does it have a (backbone | spine) | is it a vertebrate
  heart: does it have a heartbeat
  blood: does it bleed
  warm-blood: does it have warm blood
  cold-blood: does it have cold blood
  beak: does it have a bill
  trunk: does it have a (long | big | big long) trunk | does it have a trunk for a nose
  tusks: does it have ivory tusks
  spikes: does it have prickles | is it prickly
  wings: does it have two wings | is it winged | does it use its wings to fly | does it have wings to fly [with]
    | can it flap [its wings] | does it have wings for flying
  fins: does it have (fins | flippers)
  arms: does it have two arms
  hands: does it have two hands
  claws: does it have sharp claws
  legs: does it have legs to walk [on]
  feet: does it have toes
  two-legs: does it have two feet | is it (two legged | bipedal | a biped)
    | does it (walk | stand) on two (legs | feet) | does it (stand | walk) upright
  four-legs: does it (walk | stand) on (four legs | four feet | all fours) | does it have four feet | is it four legged
    | is it a quadruped | does it walk on all four (legs | feet)
  wheels: does it (go | roll | move | run) on wheels | is it on wheels | does it roll on wheels
    | does it have wheels that (go round | go round and round | turn | spin)
  pedals: can you pedal it | does it pedal | can you pedal to make it go
  engine: is it (motorized | motorised | powered by an engine)
  propeller: does it have blades that spin | does it have a propeller that spins
    | does it have (a spinny thing | spinning blades | rotor blades)
  blades: does it have a blade
  bell: does it have a bell (that you can ring | to ring)
  buttons: does it have buttons (to press | you can press | you press) | can you press (its buttons | buttons on it)
  computer: is it computerized
  seat: does it have (somewhere | a place) to sit | does it have a place for you to sit
  electric: is it (electric | electrical) | does it (need | have | run on | take) electricity
    | is it (powered by | run by) electricity | does it (work on | work with | work by) electricity
    | does it (need | use) electricity to (work | run) | is it electronic
    | does it (need | use | run on) power [to work]
  plug: does it (plug in | have a plug | have a cord | have a power cord | need plugging in) | is it plugged in
    | can you plug it into the wall
  batteries: does it (need | use | take | run on) batteries | is it battery (powered | operated)
    | can you put batteries in it
  fuel: does it (use | run on) fuel | does it take fuel | can you put fuel in it
    | does it need fuel to (go | run | work | move)
  pilot: does it have a pilot | does a pilot (fly | drive) it | is it flown by a pilot | can you pilot it
  hat: does it wear a hat | does it have a hat on | does it wear headwear | does it have (a hat on its head | headgear)
  pointy-hat: is its hat pointy
  clothes: is it dressed | does it get dressed | does it put clothes on | does it get dressed in the morning
  shoes: does it wear shoes | does it wear (cowboy boots | something on its feet)
  glasses: does it (wear | have) (spectacles | specs | eyeglasses)
  wand: does it (have a magic | carry a | use a | hold a | wave a) wand
    | does it (carry | hold | use | wave) a magic wand | does it have a magic stick | does it cast spells with a wand
  lasso: does it (use | carry | have) a lasso | does it (throw | swing | twirl) a lasso
    | does it (have | carry | use) a rope
  weapon: does it (carry | use) a weapon | is it armed
  gun: does it (carry | use | shoot) a gun
  yellow: is it yellow like a banana
  white: is it white like snow
  silver: is it silvery
  black-and-white: is it white and black
  shiny: does it shine | does it (shimmer | gleam) | is it glossy | is it sparkly | does it (sparkle | glitter)
  colorful: is it (colourful | multicolored | lots of colors) | does it have (lots of | different) colors
    | is it many colors | is it lots of different colors | is it different colors | is it all different colors
    | does it have lots of different colors | is it rainbow colored
    | does it have (bright colors | many colors | more than one color) | is it multicoloured
  spots: is it (spotty | spotted) | does it have dots | does it have polka dots | is it (dotty | speckled)
  stripes: is it (stripy | stripey | striped)
  metal: is it metallic | does it have metal parts
  wood: is it wooden
  cloth: is it fabric | is it (material | textile)
  snow: is it snowballs
  soft: is it soft to touch | is it soft when you touch it | is it soft and (cuddly | squishy | fluffy)
  hard: is it hard to touch | is it (firm | hard when you touch it)
  round: is it (a circle | circular | round shaped | shaped like a circle)
    | is it (a round shape | round in shape | roundish) | is it ball shaped | is it shaped like a ball
  square: is it (boxy | a box shape) | is it (square | rectangular)
  long: is it a long shape
  curved: is it (bent | curvy | a curved shape)
  thin: is it (skinny | slim | narrow | slender)
  fat: is it (fat | plump | tubby | chunky)
  hot: is it hot (to touch | when you touch it)
  icy: is it cold [when you touch it] | is it cold if you (touch | touched) it
    | would it feel cold [if you (touch | touched) it] | is it (frozen | freezing | icy | ice cold)
  wet: is it wet
  smooth: is it smooth to touch
  rough: is it rough | does it have rough skin | is it (wrinkly | bumpy) | does it have (wrinkly | bumpy) skin
  smelly: does it (stink | smell bad) | is it stinky
  fragile: is it breakable | can you (break | smash) it | is it (fragile | delicate | easy to break)
  big: is it big in size
  little: is it small in size
  small: (does it fit | can you fit it) in (your | one | the palm of your) hand
    | can you (hold | carry) it in (one | your) hand | can you pick it up with one hand | does it fit in your palm
    | can you (hold | carry) it with one hand | is it (handheld | hand held) | can you hold it in the palm of your hand
    | can you hold it in my hands
  pocket: can you (fit | carry) it in your pocket | is it pocket sized | can you (put | pop | keep) it in your pocket
  shoebox: can you (fit | put) it in a (shoebox | shoe box) | does it fit in a shoe box
  backpack: does it fit in a (school bag | rucksack) | can you (fit | carry) it in a backpack
    | does it fit in a schoolbag | can you put it in a (backpack | school bag) | would it fit in (a bag | my bag)
  fits-car: can you fit it in a car | would it fit inside a car
  fits-indoors: does it fit (indoors | inside) | can you fit it in a room
    | would it fit (in a house | inside a house | in my bedroom | in my living room | in this room)
  carry: can you carry it with you | is it portable | can you carry it (by yourself | by myself | in your arms | home)
    | can you hold it in your arms | is it easy to carry | can you lift it off the ground
    | can you pick it up by yourself
  heavy: does it weigh lots | does it weigh a ton | is it hard to lift
  light: is it (light | lightweight | light weight)
  taller-than-person: does it tower over me
  water: is it aquatic | does it need to be in water | is it (a water animal | a water one)
    | does it live (underwater | under water) | is it a water creature
  sea: is it (marine | a marine animal) | is it a (sea | ocean) (creature | animal) | does it live under the sea
    | does it swim in the sea
  river: does it live in a (river | pond)
  land: does it live on (the ground | dry land) | is it a land (animal | creature)
    | does it (go | travel | move) on land
  cold: does it like (cold weather | cold places | being cold) | does it like it cold | does it like cold climates
    | does it like (snow | ice | being in the cold)
  icy-home: does it live (in the snow | on the ice | somewhere snowy | where it snows | somewhere icy | somewhere freezing)
    | does it come from a cold place | does it live (in antarctica | in the antarctic | at the south pole)
  warm-place: does it (come from | live in) a (hot | warm) (country | place)
    | does it live somewhere (warm | hot | tropical) | is it tropical
  west: is it (in the | in the old | from the | from the old) west | is it a western character | is it in westerns
  africa: is it african | is it an african animal
  jungle: is it a jungle animal
  forest: does it live in the woods
  trees: does it live in the treetops
  nest: does it (live in | build | make) a nest
  herd: does it live in a family group | does it live with (others | its family) | is it a social animal
  farm: is it a farm animal
  zoo: can you visit it at the zoo | is it a zoo animal
  cave: does it live in a cave
  space: is it from outer space
  sky: is it in the (air | sky)
  garden: is it a garden thing
  outside: does it live (outdoors | outside) | is it an (outdoor | outside) thing | is it (outside | outdoors)
    | do you (use | keep | find) it (outside | outdoors)
  home: does it live (indoors | inside) | is it a household (item | object) | is it household
    | is it an (indoor | inside) thing | is it a household thing | do (people | most people) have it at home
    | is it (indoors | inside) | do you (use | keep | find) it (indoors | inside) | is it inside a house
    | is it around the house | could I have one in my house
  kitchen: does it go in the kitchen
  bathroom: does it go in the bathroom
  living-room: is it in the lounge
  school: is it in a classroom
  garage: can you park it in a garage
  road: is it on the (road | street) | does it (go on the street | drive on the road)
    | can you (ride | drive) it on the (road | street) | does it (travel | drive | ride | run) on (roads | the street)
  winter: is it (winter | wintry | in winter) | does it come out in winter
    | does it (come | come around | exist) in winter | is it (for winter | a winter thing | wintery)
    | do you see it when it snows | is it associated with winter | is it connected to winter
  christmas: is it (christmas | christmassy | at christmas) | is it a christmas thing
    | does it have (something | anything) to do with christmas
  fly: does it go [up | high] in the (air | sky) | is it a flyer
    | does it (travel | move | go) (through | in) the (air | sky) | can it (take off | go flying) | is it airborne
    | does it go (way up | up high | way up high) in the sky | can it (leave | get off) the ground | can it fly high
    | does it get around by flying | can it fly in the air
  hover: can it (hover in the air | hover in one place) | can it (hover in one spot | stay in one place in the air)
  swim: can it go swimming | is it a swimmer | does it move through water | is it a good swimmer
    | does it (like swimming | like to swim | like being in the water | go in the water)
    | does it (move | get around) by swimming
  dive: can it dive underwater | can it dive under water | can it go underwater | can it go under water
    | can it swim underwater | can it swim under water
  walk: can it walk on (its feet | legs) | does it (get around | go | travel) on foot
  run: can it run around | can it run on its legs
  jump: can it leap | can it jump high | can it jump up and down
  hop: does it (hop | hop around)
  climb: can it climb up trees
  climbs: can it climb (things | walls) | is it a [good] climber
  crawl: does it creep
  move: can it move without help | does it move under its own power | can it get around
  spin: does it spin around
    | does it (rotate | twirl | whirl | go round and round | spin round | turn around and around)
    | does it have (parts that spin | spinning parts)
  rolls: does it roll
  fast: can it (go | move | run) fast | can it (travel fast | zoom | go at high speed) | does it go at high speeds
    | is it a fast runner
  faster-than-person: can it (go | move | run) faster than a person
  faster-than-car: can it (go | move | travel | run) faster than a car
  slow: does it (go | move | walk) slowly
  talk: does it (use words | speak a language)
    | can you (talk to | talk with | have a chat with | have a conversation with | chat with) it | can it speak english
    | can it talk like a person
  hear: can it hear (things | me | sounds)
  sing: can it sing songs | is it a singer | does it like (singing | to sing)
  read: can it read a book
  rescue: is it used (to | for) (rescue | rescue people) | can it rescue (somebody | someone | me)
  sound: does it make noises | can you hear it
  loud: is it noisy | does it make (a loud | lots of | a big) noise | does it make a loud sound | does it make a racket
    | does it make (loud noises | a lot of noise)
  roar: does it (say | go) roar | does it rawr
  beep: does it (go | say) beep [boop]
  bark: does it (woof | say woof | go woof)
  waddle: does it (wobble when it walks | waddle about | waddle around | walk with a waddle)
  slide: does it (slide | slide around) on its tummy on the ice | does it slide along on its tummy
  float: does it float
  fire: does it (blow fire | blow flames | spit fire | spit flames | shoot fire | shoot flames | breath fire | breath flames)
    | does it have fire breath | does it breathe (flames | out fire) | is it (fire breathing | a fire breather)
    | does fire come out of its mouth | can it make fire | does it breathe fire out of its (mouth | nose)
    | fire come out its mouth
  breathe: does it need (air | oxygen) | does it breathe air
  breathe-water: can it breathe under water | does it have gills
  drinks: does it drink water | does it get thirsty
  eats: does it (eat | need) food | does it eat things | does it get hungry | does it need to eat food
    | does it eat (to live | to survive)
  eats-meat: is it a (carnivore | meat eater) | does it eat (animals | other animals) | is it carnivorous
  hunts: is it a (predator | hunter) | does it hunt (animals | other animals | for food | prey)
  eats-plants: is it a plant eater | is it (a herbivore | a vegetarian | herbivorous)
    | does it eat (grass | leaves | leaves and grass | grass and leaves | vegetables)
  eats-fish: does it (catch | hunt) fish
  eats-fruit: does it eat fruit
  eats-bugs: does it (eat | catch) flies
  flowers: does it (land on | sit on | visit | pollinate) flowers | does it drink nectar
  sleeps: does it (go to sleep | need sleep) | does it (sleep | go to sleep) at night | does it take naps
    | does it get tired
  poop: does it do poos | does it go to the toilet
  night: is it (nocturnal | awake at night) | is it (active | out) at night | does it stay up at night
  eggs: does it have eggs | does it (hatch from | hatch out of | come out of) an egg
  web: does it (make | have | build) a web
  bite: can it bite things
  dangerous: is it dangerous to (people | me)
  poisonous: is it (venomous | toxic | poison) | does it have (poison | venom)
  scary: does it scare (me | people) | are (people | kids) (scared | afraid) of it
    | does it (scare kids | frighten you | frighten kids) | (are you | am i) (scared | afraid | frightened) of it
    | would I be scared of it | would it (scare | frighten) me
  friendly: is it (nice | kind) | is it (a nice guy | friendly to people | nice to people)
    | is it (gentle | a good guy | a goodie)
  mean: is it bad | is it (nasty | a meanie) | is it (evil | a bad guy | a baddie | a villain)
  feelings: does it have emotions | can it feel things | can it feel emotions | can it be sad | can it be happy
    | can it get sad | can it feel sad | can it feel happy | can it get angry | can it cry | can it feel pain
  think: does it have (thoughts | a mind) | is it (conscious | sentient)
  cute: is it adorable
  strong: is it powerful
  rides-horse: does it (ride horses | go on a horse | sit on a horse | ride on horseback | ride a horse around)
    | does it go horse riding | does it go horseback riding
  cows: does it (herd cows | herd cattle | look after cows | look after cattle | take care of cows | take care of cattle | round up cows | round up cattle)
    | does it work with cattle
  treasure: does it (keep | hoard | protect) treasure
  melt: does it melt away | does it turn (into | to) (water | a puddle) | can you melt it
    | would it melt in the (sun | heat | summer | spring | sunshine) | can the sun melt it
  rust: can it (go | get) rusty
  grow: does it (grow up | get bigger | grow bigger)
  babies: does it (reproduce | make babies)
  grows-on-trees: can you pick it (from | off) a tree | does it grow on a plant | does it come off a tree
  glow: does it (glow | have lights | give light | make light) | does it (give off | have a) light
  time: does it show the time | can you tell the time with it | does it tell you the time
  food: is it (food | a food | edible) | is it eatable | can you eat it all up | is it used for food
  monkey-food: is it (monkey food | eaten by monkeys)
  drink: is it a drink
  sweet: is it (sweet | sugary) | does it taste sugary
  tasty: is it (yummy | delicious) | does it taste (good | nice | yummy)
  meal: can you (eat | have) it (for breakfast | for lunch | for a snack | as a snack | for dessert)
    | is it a (snack | breakfast food)
  healthy: is it (healthy | good for you) | is it (nutritious | a healthy food | a healthy snack)
  peel: does it have a peel
    | can you (peel it first | peel it to eat it | peel it before you eat it | peel it before eating | peel its skin [off] | take its skin off | take the peel off it)
    | does it peel | can you take the skin off it | does it have a skin (that you | you) (peel | peel off | take off)
    | do you peel it before you eat it
  ride: can you go for a ride on it | can you ride on top of it | is it (rideable | for riding)
    | can it give (me a ride | rides) | is it used for riding | can you ride on its back
  exercise: is it for (exercise | sport) | is it used for (sport | sports | working out) | is it exercise
  passengers: does it take passengers | does it carry passengers | does it carry me | does it transport passengers
    | does it transport me | does it transport people
  drive: can you steer it
  helmet: does it need a helmet | do you (wear | need) a helmet (for | on | to ride) it
  fly-in: can you fly in the sky in it | can you fly it
  sit: can you sit on top of it | can you sit down on it | is it used for sitting [on]
  climb-on: can you climb onto it
  get-in: can you (go | get | climb) inside it | can you (sit | fit | stand) inside it | can you get inside of it
  sleep-on: can you (nap | take a nap) on it | is it used for sleeping [on] | can you (lie | lie down) on it
  cuddle: is it (cuddly | huggable)
  squeeze: can you (squish | squeeze | squash) it | is it (squashy | mushy | squidgy)
  stroke: can you stroke it | can you pat it | can you pet it
  play: is it for playing with | do kids play with it
  throw: can you toss it | can you throw it (far | across the room)
  build: can you (build | make) it yourself
    | can you (build | make) it (out of snow | in winter | in the snow | with snow)
  buy: can you buy it | is it in a shop | is it for sale | can you buy it (with money | from a shop)
    | can you (buy | get) it (in | at) a shop | is it sold in shops
  costs-money: do you pay for it
  groceries: is it in a supermarket | can you (buy | get) it from a supermarket
  expensive: does it cost lots of money | is it pricey | does it cost a lot
  daily: can you use it (daily | everyday) | is it an everyday (thing | object | item) | can you use it each day
    | do people use it every day
  switch: can you (turn it on | turn it off | switch it off | turn it on and off) | does it have a switch
    | can you (switch it on and off | power it on) | does it turn on and off
    | does it have an on [and] off (switch | button)
  open: does it open [and close] | can you (close it | open and close it | open it up)
  cut: does it (cut things | cut) | can you cut things with it
  eat-with: can you eat food with it
  brush: can you brush your teeth with it | can you clean your teeth with it | does it clean your teeth
  wash: can you wash with it | can you clean with it | can you wash yourself with it | can you get clean with it
  washable: is it washable | can you clean it | does it need washing
  container: can you (keep | store) things in it | is it a container | can you fill (it up | it)
  rain: can you use it when it rains | does it keep the rain off | can you use it when it is raining
  keeps-cold: does it keep things cold
  bed: does it go on (a | your) bed
  bath: can you (bathe | take a bath) in it
  spout: does it have a blowhole
  spray: does it (squirt | shoot) water | does it spray water (with | from | out of) its (nose | trunk)
  swing: does it swing (from | in) trees | does it swing from (branches | tree to tree)
  bald: does it have a (bald | shaved) head | is it (bald headed | balding)
  short-hair: is its hair short | is it short haired
  curly-hair: is its hair (curly | frizzy) | does it have (curls | frizzy hair) | is it curly [haired]
  straight-hair: is its hair straight | is it straight haired
  black-hair: is its hair black | is it black haired
  brown-hair: is its hair brown | is it brown haired | is it [a] brunette
  dark-hair: is its hair dark | is it dark haired
  blond-hair: is it [a] (blond | blonde) | is its hair (blond | blonde | yellow) | is it (blond | blonde | fair) haired
    | does it have (blonde | yellow | fair | golden) hair
  red-hair: is it (a redhead | a red head | [a] ginger | red haired | redheaded) | is its hair (red | ginger | orange)
    | does it have (ginger | orange) hair
  gray-hair: is its hair (gray | white) | does it have (white | silver) hair | is it (gray | white) haired
  moustache: does it have a (mustache | tash)
  earrings: does it have (an earring | ear rings | earrings on | earrings in)
  blue-eyes: are its eyes blue | is it blue eyed
  brown-eyes: are its eyes (brown | dark) | is it brown eyed | does it have dark eyes
  green-eyes: are its eyes green | is it green eyed
  smile: is it smiling | does it have a smile
  meow: does it (say | go) (meow | miaow) | does it (miaow | purr)
  moo: does it [go] moo
  oink: does it ([go] oink | grunt)
  quack: does it (say | go) quack
  bleat: does it (bleat | [go] baa)
  bray: does it (bray | [go] hee haw)
  wool: does it (have | give | make) wool | is it (woolly | wooly) | do (we | you) get wool from it
  milk: does it (give | make) milk | can you milk it | do (we | you) get milk from it
  mud: does it (like | play in | roll in) mud | is it muddy
  cage: do you keep it in a cage
  curly-tail: is its tail curly

# Another question, by the nearest that the game can answer. That one is offered, and costs a turn only if accepted.
near:
  insect: is it a flying bug
  cat: is it a big cat
  pet: is it (domesticated | domestic | tame | a domestic animal)
  princess: is it (a queen | royal | royalty)
  young: is it (a baby | young)
  mother: does it have a dad | does it have a daddy | does it have a father
  caterpillar: does it come out of a chrysalis | does it come from a chrysalis | does it make a cocoon
    | does it make a chrysalis | does it go through metamorphosis
  like-person: does it have a human face
  half-fish: does it have a tail like a fish | does it have a (mermaid tail | tail instead of legs)
    | does it have a tail like a mermaid
  plant: is it a (flower | tree) | is it part of a plant
  machine: is it a kind of technology
  tool: is it a utensil
  instrument: can you (play | make) music (on | with) it
  man-made: is it made in a factory
  real: does it exist today
  pretend: is it a legend | is it from mythology | is it from a myth | is it from legends
  story: is it from a book | is it in fantasy stories | is it in bedtime stories | can you read about it in a story
  movies: is it on television
  magic: is it a magic person | is it a magic animal | does it (make | brew) [magic] potions | does it say abracadabra
    | does it have a spell book | can it make things disappear | can it (do abracadabra | mix potions | mix up potions)
  mouth: does it have lips
  nose: does it have (a snout | nostrils) | can it smell things
  long-nose: does it have a big nose | is its nose big | does it have a long snout
  carrot: does it have (a carrot | an orange nose)
  big-ears: does it have big floppy ears | does it have big flappy ears
  sharp-teeth: does it have big teeth | does it have big sharp teeth
  beard: does it have a long white beard | does it have a (gray | long gray | big white) beard
  fur: does it have (soft fur | fluff)
  scales: does it have shiny scales
  trunk: does it (trumpet | make a trumpeting sound)
  tusks: does it have (big | long) tusks
  spikes: does it have thorns
  fingers: does it have thumbs
  claws: does it have talons
  legs: does it have knees
  many-legs: does it have lots of legs
  engine: does it vroom
  propeller: does it have (something | a thing) that spins
  blades: does it have sharp blades
  computer: is it (a computer | programmed) | can it be programmed | can you program it
    | does it have (a chip | circuits)
  seat: does it have a saddle
  electric: can you (plug in | charge) it | does it have wires | does it need charging | does it need to be charged
    | is it rechargeable | can you recharge it | does it have a cable | does it run out of battery
  hat: does it (have | wear) something on (top of its head | the head)
  pointy-hat: does it wear a (tall pointy | big pointy | wizard) hat
  shoes: does it wear spurs
  glasses: does it wear sunglasses
  crown: does it wear a tiara
  wand: does it have a staff | does it (carry | hold | use | wave) a staff | does it have a magic staff
  lasso: does it (throw | swing | twirl) a rope
  weapon: does it have a sword | does it carry a sword | does it use a sword
  shiny: is it glittery
  colorful: does it have pretty colors | is it bright colors | does it have rainbow colors
  spots: does it have patches
  metal: is it (steel | iron) | does it have metal | is it (tin | aluminum | aluminium)
  cloth: is it (cotton | wool)
  paper: is it cardboard
  snow: is it ice | is it snowy | is it frozen water | does it have coal (eyes | buttons)
    | is it three (balls | snowballs)
  hard: is it solid | is it (rigid | stiff)
  sharp: is it pointy
  round: is it (a ball | a sphere | spherical)
  square: is it a square | is it a rectangle | is it (box | a cube)
  curved: is it shaped like a (moon | smile | crescent) | is it (bendy | bendy shaped)
  hot: is it warm
  icy: is it cool to touch
  wet: does it get wet
  slimy: is it slippery
  rough: is it wrinkled | is it leathery | does it have wrinkled skin | does it have leathery skin
    | does it have wrinkles
  smelly: does it smell | does it have a (strong | bad) smell | does it smell funny
  small: can you hold it | does it fit in both hands | is it hand sized | can it sit on your hand
    | can you hold it in both hands
  backpack: can you (fit | carry) it in a bag | does it fit in a (handbag | purse | shopping bag)
    | can you put it in a bag
  fits-car: does it fit in (the trunk of a car | the boot of a car | a car trunk | the back of a car)
  fits-indoors: does it fit through a door
    | does it fit (in the kitchen | in a classroom | through a doorway | through the front door)
    | can you fit it in a house | does it go through (a door | the front door)
  heavy: is it too heavy to lift | is it too heavy to carry | does it weigh a tonne
    | is it too (heavy | big) [for me] to carry
    | can it (squash | crush | squish) me [if it (sat | stood | fell | stepped) on me]
  taller-than-person: is it over six feet tall
  heavier-than-person: is it heavier than a fridge
  sea: does it live in the deep sea | is it (an underwater animal | at the bottom of the sea)
  cold: does it live on an iceberg | does it need the cold
  pole: does it live in the arctic
  warm-place: does it like (hot weather | hot places | the heat) | does it live in a tropical place
    | does it live in a sunny place | does it like (it hot | hot climates | the sun)
  west: is it in texas | is it in western movies | is it in cowboy movies | is it from texas
    | is it from western movies | is it from cowboy movies | does it (yeehaw | say yee haw | say howdy | go to rodeos)
    | is it at a rodeo
  africa: does it live (on safari | in the savanna | in the savannah)
    | does it live (in the grasslands | in a safari park)
  trees: does it live on a branch
  herd: does it live with lots of others | is it social
  castle: does it live in a (palace | tower)
  cave: does it live in a hole | does it live in a burrow | does it live underground
  space: is it an alien | can it go (to | into) space | is it from (another planet | mars | the moon)
  garden: does it live in a park | is it at the playground
  outside: can you play with it outside
  kitchen: is it in a fruit bowl
  garage: is it in a shed
  road: can you ride it on the (sidewalk | pavement)
  christmas: is it (festive | on christmas cards)
  fly: can it go up high | is it an aircraft
  swim: does it swim in the pool
  hop: does it bounce
  move: can it go places
  spin: does it have parts that (spin | go) round and round
  talk: does it have a voice
  sing: does it have a beautiful voice | does it have a nice voice | is it a good singer
  read: can it (read and write | write)
  loud: can you hear it (coming | from far away)
  quiet: is it silent
  roar: does it growl | does it (grr | roar loudly)
  waddle: does it walk funny
  slide: does it slide [on the ice | on ice]
  fire: does it make flames | does it have fire | can it (burn things | set things on fire)
  breathe: does it have lungs
  breathe-water: can it survive (underwater | under water)
  drinks: does it need water
  eats: does it need (feeding | to be fed)
  eats-meat: does it like meat
  eats-plants: does it (eat (hay | carrots | veggies | lettuce) | like (grass | leaves | carrots) | graze)
  eats-fish: does it like fish | does it eat seafood
  eats-fruit: does it (eat bananas | like bananas | like fruit)
  eats-bugs: does it eat worms | does it catch worms | does it like flies | does it like worms
    | does it (catch | like) bugs
  flowers: does it eat nectar | does it like nectar | does it go to flowers | does it drink from flowers
    | does it fly around flowers | is it on flowers
  night: does it hunt at night | does it sleep (in | during) the day
  eggs: does it come from an egg | does it make an egg | is it from an egg | does it hatch
    | is it (hatched | born) from an egg
  web: is it in a web
  bite: can it bite (me | people)
  dangerous: can it (hurt | kill | eat) (me | people) | can it hurt | is it fierce
    | can it (attack | harm | chase) (me | people) | can it (kill | attack) | can it hurt (someone | somebody)
    | is it aggressive
  friendly: is it a friend
  mean: is it naughty | is it wicked
  strong: does it have [big] muscles | can it (lift | carry) heavy things
  rides-horse: does it have a horse
  cows: does it (chase cows | chase cattle | catch cows | catch cattle | have cows | have cattle | rope cows | rope cattle | like cows | like cattle)
  treasure: does it (have | like | collect) treasure | does it (guard | hoard | collect) gold
  melt: would it melt if it got hot
  rust: would it rust in the rain
  babies: does it give birth
  grows-on-trees: does it grow in (a bunch | bunches) | does it come in a bunch
  glow: does it (glow in the dark | have flashing lights | have lights that flash | flash)
  time: does it tick
  food: can you eat it for dinner | can you eat it raw | can you have it for dinner | can you have it raw
    | is it a dessert | can you put it (in a smoothie | in a lunchbox | in a lunch box | on cereal | in a fruit salad)
    | can you (taste | chew | bite) it | does it go in a smoothie
  monkey-food: do monkeys like it
  cook: can you bake it
  ride: can you ride in it | can you ride it (to school | to the park | outside)
  drive: does it (need | have) a driver
  sleep-on: can you lay on it | can you rest on it
  build: can you build it outside | can you build it in the garden
  buy: can you buy it online
  watch: can you watch (it | movies on it | shows on it) | can you watch (tv | things | videos) on it
  cut: does it cut paper | can you cut paper with it | can you cut hair with it
  eat-with: can you eat soup with it | can you eat cereal with it | is it cutlery | is it silverware
    | can you (stir | eat ice cream) with it
  brush: does it have bristles | can you put toothpaste on it
  pour: can you pour [from] it | does it (pour | have a spout) | can you (make | put) tea (in | with) it
    | does it hold tea
  container: does it hold water | is it hollow | does it hold (liquid | food) | can you put (water | food) in it
    | can you fill it with water
  rain: is it in the rain | does it keep you dry
  blow: can you (light | burn) it | does it (burn | have a flame) | does it have a wick | can you light it with a match
    | is it on a birthday cake
  keeps-cold: does it make things cold
  bed: can you put your head on it
  bath: can you wash in it | does it have (taps | a faucet) | do you wash in it
  snap: does it (snap | have big jaws)
  spray: does it spit water | does it blow water with its nose | does it blow water with its trunk
    | does it blow water from its nose | does it blow water from its trunk | does it blow water out of its nose
    | does it blow water out of its trunk | does it shoot water with its nose | does it shoot water with its trunk
    | does it shoot water from its nose | does it shoot water from its trunk | does it shoot water out of its nose
    | does it shoot water out of its trunk
  swing: does it swing | does it swing on vines
  wings&colorful: does it have colorful wings
  swim&fast: can it swim fast
  fly&fast: can it fly fast
  bigger-than-child&smaller-than-horse: is it the size of a person
