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
    [<could_you>] [play|let's play|start] [the|a] {big:deck}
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
    [what is] my (personal best|best|record)
    how many questions (have I asked|did I ask|was that) [so far]

# Intents that are matched by their gist. In `as`, * stands for an entry of the list. The first has priority.
# An `open` one also takes synonyms, negation, two entries at once, and the first letter of the named list's entries.
# `examples` names the file with its sentences.
questions:
  guess:
    list: figure
    as: is it the * | *
  ask:
    list: trait
    as: "*"
    open: figure
    examples: traits
  absent:
    list: absent
    as: is it the * | *

# Other words for what the game calls these.
lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: mouse | bear | teddy | tiger | zebra | panda | wolf | fox | snake | dolphin | octopus | bee | unicorn
      | dinosaur | dino | t rex | monster | ghost | witch | fairy | princess | prince | king | queen | knight | pirate
      | ninja | superhero | spiderman | batman | superman | elsa | santa | alien | astronaut | clown | doctor | fireman
      | firefighter | policeman | car | truck | train | bus | tractor | boat | ship | plane | airplane | rocket
      | motorcycle | scooter | apple | pizza | cake | cookie | ice cream | strawberry | carrot | ball | doll | hippo
      | kangaroo | squirrel | vampire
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
    farm: farm animals | pets | pets and farm animals | farm
    people: people | faces
    big: sixty figures
  big:
    big: big game
  size:
    small: small | little
    full: big | whole
  guesser:
    people: I | we
    computer: you
  everyone:
    both: both
  figure: &figures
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
    dog: doggy | doggie | puppy
    cat: kitty | kitten | kitty cat | pussycat
    hamster: hampster
    goldfish: gold fish
    tortoise: turtle
    cow: cow | calf | moo cow
    pig: piggy | piggie | piglet
    sheep: lamb
    goat: billy goat
    duck: ducky | duckie | duckling
    barbara: Barbra
    douglas: Douglass
    jonathan: Jonathon | Johnathan
    nicholas: Nicolas
    sebastian: Sebastien
  absent: *figures
