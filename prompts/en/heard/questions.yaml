# How a yes/no question is read. The sentences in traits.yaml and a deck's own questions are read in the same way, and
# a question matches the sentence that has its frame (has, is, lives in...) and the same words with meaning.
# Everything here is plain words, with | between phrases. Where phrases overlap, the longest counts.
# A language that leaves the subject out sets `drops_subject: yes`, and lists under `verbs` those that may open a
# question. A word may be under both `is` and `both`; its place then tells which it is.

# Dropped from the beginning.
leads: what's the word | now then | go on then | and | but | so | well | okay | alright | all right | right | yeah
  | yes | hey | oh | ooh | now | like | wait | also | then | if | whether | I know | I think | I guess | I bet
  | I reckon | I wonder | I'm wondering | I was wondering | I take it | I'm guessing | I suppose | I don't suppose
  | I assume | I believe | I'm thinking | I feel like | I'd say | I would guess | question | my question
  | my question is | next question | my next question is | my first question is | last question | another question
  | one more | I have a question | my guess is | I want to know | I'd like to know | I need to know | I want to ask
  | I'd like to ask | I want to guess | I'm going to guess | I'm gonna guess | let me ask | let me guess | let me think
  | let me see | let's see | can I ask | tell me | can you tell me | could you tell me | please | do you know
  | do you think | is it possible that | any chance | what about | how about | how about this | here's one | computer
  | my turn | hang on | hold on | guess what | listen | dear | surely | um | uh | er | erm | hmm | umm | maybe
  | perhaps
# Dropped from the end.
trails: on their head | of any description | something like that | anything like that | or somewhere like that
  | instead | in the morning | if you wanted | or not | or no | yes or no | or what | or something | or anything
  | or whatever | or so | or both | either one | at all | though | then | please | as well | too | like me | like I do
  | like us | a lot | much | looking | most of the time | and stuff | and things | and that | and everything
  | and all that | or anything like that | or something like that | of some kind | of any kind | of some sort
  | of any sort | in any way | in some way | for sure | I wonder | I think | I guess | do you think | would you say
  | mate | dear | love | in general | at least | anywhere | on the outside | to the touch | when you touch it
  | if you touch it | if I touched it | if I touch it | on its body | on its face | on its back | on its head
  | on his head | on her head | on your head | on his face | on top | round its neck | around its neck
  | around his neck | in his hand | in its mouth | on its own | by itself | by yourself | by myself | by himself
  | on your own | on my own | well | about it | these days
# At the end, these make a question of a statement.
tags: right | yeah | yes | correct | eh | huh | innit | is it | is he | is she | are you | isn't it | isn't he
  | isn't she | aren't you | does it | does he | does she | do you | doesn't it | doesn't he | doesn't she | don't you
  | can it | can he | can she | can you | can't it | can't he | can't she | can't you | has it | has he | has she
  | hasn't it | hasn't he | hasn't she | haven't you | would it | wouldn't it | won't it | am I right

# What follows one of these may be left out. After an aside, the rest is only offered.
reasons: because | cause | as opposed to | rather than | meaning | not just | and not just
asides: like | as in | when | if | while | so that | so it | that | which | to | for | with | at night | the way

roles:
  # The secret figure.
  it: such a thing | it | he | she | they | him | them | yours | mine | your one | my one | this one | your figure
    | my figure | the figure | your secret | your secret figure | your person | my person | the person | your character
    | my character | the character | your guy | your thing | the thing | this thing | your animal | the animal
    | this animal | your card | your creature | the creature | your object | the object | the item | your item
    | the answer | your mystery figure | the one you picked | what you picked | the thing you are thinking of
    | what you are thinking of | one of these | one of those
  # These stand for it only where nothing else does: "is that red", "is his hat pointy".
  its: this | that | his | her | your | their
  # The secret in "can you fly", and a person in "can you eat it".
  players: you | I | we
  # Never the secret.
  anyone: people | most people | someone | somebody | anyone | everyone | everybody | kids | children | humans | adults
  # Whom it does something to.
  me: me | us | myself
  is: is | are | am | was | were | be | being
  has: has | have | got | having | wear | wears | wearing | possess | contain | come with | covered | with
  can: can | could | able to | know how to | capable of | good at
  does: does | do | did | would | will | might | should | must
  # Verbs that only lead to a place, and the words before a place.
  lives: come from | comes from | live | lives | living in | find | found | see | seen | keep | kept | meet | belong
    | belongs | stay | located | native to | come across | encounter | appear | hang out | spend time | spend its time
    | spend most of its time | spend its life | expect to find | expect to see | like to live | associated with
    | related to | connected to | to do with
  at: in | on | at | from | into | somewhere | someplace | where | where it is | where there is | out in | up in
  # What one does with its help.
  using: used to | used for | use to | use for
  a: a | an | the | kind of | sort of | type of | form of | piece of | species of | one of the
  # "A big one" is "big".
  things: one | thing | ones
  # The first is void before the subject: "can't it fly?". Both are void with a tag: "it has no wings, has it?".
  not: not
  no: no | never | zero | non
  than: than
  either: or
  both: and | but
  # Marks a question wherever it stands. An introduction also drops all that came before it.
  asking: is it true that | would you say | am I right in thinking | am I right that | would it be fair to say
  introductions: says ask if | said to ask if | know if | know whether | ask if | ask whether | wondering if
    | wondering whether | wonder if | says ask | said to ask
  # A sentence with one of these is not for the game.
  chatter: can I get a | can I have a | can I have some | did you | what | why | how | I was | yesterday
  # Words that add nothing.
  small: legit | actually really | at room temperature | such a thing as | be likely to | you would say | much | of
    | to | my | our | own | any | some | something | anything | been | also | who | which | made of | made out of
    | made from | made with | have to | has to | need to | needs to | got to | really | very | super | actually
    | basically | usually | normally | typically | generally | mostly | mainly | primarily | commonly | often
    | possibly | probably | perhaps | maybe | ever | even | just | quite | kinda | sorta | considered | naturally
    | by any chance | easily | um | uh | er | erm | umm | hmm | you know | fairly | largely | predominantly | somewhat
    | duper | definitely | certainly | truly | technically | essentially | relatively | still | sometimes | currently
    | traditionally | regularly | literally | honestly | happen to | tend to | supposed to | nice and | lovely and
    | absolutely | exactly | properly | likely to | either | all | so | rather | mega | great | a pair of | a set of
    | color | colored | in color | the color | in size | in shape | ish | average | typical | normal | ordinary
    | regular | standard | known for | famous for | known to | classed as | classified as | in order | up | around
    | about | along | ever so | proper | physically | actual
  # Words of degree: with one of them, the question is only offered.
  hedges: a bit | a little bit | slightly | partly | completely | entirely | totally | always | extremely | incredibly
    | only | all over | all the time | way too | pale | pure | part of it | some of it | most of it
  # Words that are not to be taken for another with the same stem.
  whole: made up | get around | getting around | frightened | hunted | chased | rescued | sprayed | climbed | glasses
    | armed | woods | goatee

# plain wording: other wordings that are read as if they were that one
reworded:
  make milk: give milk | give us milk
  make wool: give wool | give us wool
  feline: kind of cat | sort of cat | type of cat  # no guess at the cat
  switch it on: turn it on | power it on
  weigh lots: weigh a lot
  is it: are we talking about | are we looking for | are we dealing with | are you thinking of | are you thinking about
    | did you pick | did you choose | would you call it | could you call it | would you consider it
    | would you describe it as | does it count as | is it known as | does it look | does it feel | does it seem
    | does he look | does she look | do you look | do you feel | would it feel | is it like | is he like | are you like
    | is it someone who | is it somebody who | is its body | is its skin | is its color | is she like | does he seem
    | would I feel it is
  is it like: does it look like | does he look like | does she look like | do you look like
  is it in: is there one in | is there one at | do you have one at | do you have one in | do I have one at
    | do we have one at | do people have one at | do people have one in | are they in | do you use it in
    | would you use it in | is it used in | they have them at
  does it: is it something that | is it a thing that | is it one that | is it the one that
    | is it one of those things that
  does it have: is there | are there | is it something with | is it the one with | is it one with
    | is it one of the ones with | is it something that has | is it one that has | is it someone with
    | does it like have
  does it have no: is it without
  does it have no legs: is it legless
  does it have no wings: is it wingless
  does it have no hair: is it hairless
  have no: without
  can it not: is it unable to
  can you it: is it for | is it something to | is it something for | is it a thing to | is it good to | is it made for
    | is it meant for | is it safe to | is it possible to | is it light enough to | is it small enough to
  can you eat it: can it be eaten | is it eaten
  can you ride it: can it be ridden
  can you: could a little kid | can a little kid | can a person | can a kid | can a child | could a person
    | could a child | can one | does one | would one
  people: a grown up can
  it used to: with it | with you | with one | use it to | use it for | use one to | use one for | use it when
  inside it: in it | into it | in you | in one | inside you | inside of it | it inside
  don it: wear it
  buy it: buy one
  ride it: ride one | ride on one
  build it: build one
  make it: make one
  hold it: hold one
  on it: on one
  bigger than: bigger then | more big than | more bigger than
  smaller than: smaller then | more small than
  is it heavier than: does it weigh more than | do you weigh more than | does he weigh more than
  is it lighter than: does it weigh less than | do you weigh less than
  taller than: higher than | more tall than
  a bit bigger than: as big as | as large as | a lot bigger than | much bigger than | way bigger than | longer than
  a bit smaller than: as small as | a lot smaller than | much smaller than
  a bit taller than: as tall as
  a bit heavier than: as heavy as
  a bit faster than: as fast as
  a bit fly: like to fly | like flying
  a bit eat: like to eat | like eating
  big: pretty big | real big | on the big side | on the large side | pretty large
  small: pretty small | real small | on the small side
  fast: pretty fast | real fast
  heavy: pretty heavy | real heavy
  loud: pretty loud | real loud
  old: pretty old
  tall: pretty tall
  green: bright green
  yellow: bright yellow
  red: bright red
  fire: fire out of its mouth
  eight: 8
  single leg: one leg
  single eye: one eye
  single wheel: one wheel
  is it a boy or a girl: boy or girl
  is it big or small: big or small
  is it real or pretend: real or pretend
  is it where: is it found where
  does it breathe fire: does fire come out | fire come out
  does it grow on a bit a plant: does it come from a tree | does it come from a plant
  is it used for cutting: is it for cutting
  you can: one might | one can | one could | one would | you'd
  can it fly: can it like fly
  can it swim: can it like swim
  live: live like
  have: have like
  does it have feathers: would I feel feathers
  is it no: is it anything other than | is it something other than
  can you pedal it: is it one of those things you have to pedal
  is it a person: is it a people

# After what it has, these add nothing.
after_has: inside

# These may be described: "a big animal", "an animal that flies".
kinds: animal | creature | bird | person | man | woman | machine | vehicle | food | fruit | toy | bug | insect | fish
  | mammal | reptile | monster | object | boy | girl | lady

# For "is a car smaller than it".
opposites:
  bigger: smaller
  taller: shorter
  heavier: lighter

# Alone, these words are talk at the table and no question.
everyday: quiet | time | night | nice | good | kind | mean | bad | play | open | watch | move | light | hard | home
  | head | hand | job | old | long | sweet | cute | man | guy | boy | girl | lady | sit | cut | buy | hold | sleep
  | drink | drive | work | school | outside | inside | story | fast | slow | quick | speak | talk | run | walk | sound
  | bed | eat | live | true | wild | pretty | loud | door | room | house | road | street | make | build | thing | water
  | see | hear | warm | power | land | child | kid | baby | short | smart | funny | body | smell | spin | turn | mother
  | father | mam | dad | daddy | parents | family | tummy | belly | stomach | movies | films | cartoons | supermarket
  | market | grocery | expensive | cost | break | fat | rough | slide | helmet | princess | queen | treasure | anything
  | somebody | someone | places | bag | backpack | balls | box | cable | cereal | dessert | smoothie | lunchbox | raw
  | chat | feed | attack | harm | kill | driver | everyday | firm | flash | horsey | horsie | pony | television
  | jacket | shirt | vest | wellies | sandals | loo | restroom | mall | playground | ely | ing | gorgeous | wicked
  | nasty | scared | snap | sunny | taps | tick | zoom | material | legend | moon | speech | blood | cows | carry
  | going | mommy | mom | mum | mummy | mama | movie | film | cartoon | cry | love | pay | snack | clean | nature
  | sport | go | breakfast | lunch | dinner | sad | happy | hungry | wash | money | throw | think | feet | like | look
  | hurt
# Nor are these sentences.
remarks: keep going | is it my turn | is it your turn | is it my go | is it your go | it's expensive
  | it's so expensive | it's at work

# A sentence that ends like this is understood, but is as likely to go on.
may_go_on: with a | letter a | does it eat | do you eat | does it make | do you make | does it grow | do you grow

# Questions about the figures. `the` may stand before a name, and `which` in place of one.
the: the | a | an | all | this | that
which: which | which one | which ones | which figure | which figures | which of them | which of these | which of those
  | who | who else | how many | how many of them | how many of these | how many figures | what figures | what else
  | any of them | any of these | all of them | some of them | they all | which of the figures | which characters
  | which things
# Whether a figure is still in, with its name left out.
still_in: is still in | is in | is out | is still there | is still here | is still open | is open | is closed | is left
  | is still left | is gone | is still up | is still possible | is eliminated | is ruled out | is still an option
  | is still in the running | is still playing | is already out | is out yet | is out already | is still in the game | is in the game
  | is still in play | is still on the board | is still on my board | are still in | are out | do I still have
  | do we still have | have I still got | have we still got | do I have left

# A question for the first letter has one of these, the letter, and nothing but words that may stand around it.
first_letter: start with | starts with | begin with | begins with | starting with | beginning with | first letter
around_letter: does | do | is | it | you | he | she | yours | his | her | your | their | the | a | an | name | word
  | letter | capital | sound | of | in | with | figure | one | my

# letter: how a recogniser may spell it
letters:
  a: ay | eh | aye
  b: be | bee | bea | buh
  c: see | sea | cee
  d: dee | duh
  e: ee
  f: ef | eff
  g: gee | jee
  h: aitch | haitch
  i: eye
  j: jay
  k: kay
  l: el | ell | elle
  m: em | mm
  n: en
  o: oh | owe
  p: pee | pea
  q: cue | queue
  r: are | ar
  s: es | ess
  t: tee | tea
  u: you
  v: vee
  w: double u | double you
  x: ex
  y: why
  z: zee | zed

# usual words: others that mean the same, without their small words. Names of figures are never replaced.
same:
  big: large
  small: little | wee
  bigger: larger
  smaller: littler | tinier
  person: people | human | human being | human person
  child: kid | children
  animal: beast | critter | aminal | animule
  bug: insect | creepy crawly | minibeast
  fly: flight | flew | flown | fly around | fly away | fly air | fly sky | fly up | fly up sky | fly up air
    | fly through air | fly over | fly places | fly itself
  swim: swam | swim water | swim around | swim about
  walk: walk around | walk about | walk land | walk ground
  move: move around | move about | move itself | move itself around
  talk: speak | say words | say things | talk me | talk people | talk words | talk back | chat | speech
  eat: eaten | ate | eat up | gobble | gobble up | munch
  ride: ridden | ride around | ride along | go for ride | take for ride
  drive: driven
  wear: worn
  hold: held
  buy: bought | purchase
  build: built
  carry: lift | pick up | lift up | carry around
  cuddle: hug | snuggle | snuggle with | cuddle with | give hug | give cuddle | cuddle up with
  foot: feet | feets | footsies
  tooth: teeth | toofs | teefs | teeths
  hoof: hooves
  antenna: antennae | feelers | aerial
  wheel: tire | tyre | round wheels
  shoe: footwear | boot
  trousers: pants
  cloak: robe | cape | long robe | long cloak
  clothes: clothing | outfit
  engine: motor
  propeller: rotor | rotor blades | spinning blades | propellor | spinny blades | rotating blades
  electricity: electrics
  sea: ocean | salt water | saltwater
  jungle: rainforest | rain forest
  forest: woodland
  house: home
  farm: ranch | farmyard
  garden: yard | backyard | back yard
  shop: store
  supermarket: grocery store | grocery | grocer | market | food store | food shop | greengrocer
  bread: loaf bread
  mouse: mice
  bus: school bus
  group: herd | flock | pack | colony | big group
  man: gentleman | bloke | chap | fellow | dude
  sound: noise
  rescue: save
  pointy: pointed
  cold: chilly | cold place | cold weather | cold climate | cold country
  fast: quick | quickly | speedy | rapid | swift | zoomy
  slow: slowly
  scary: frightening | spooky | creepy | frightful
  gold: golden
  gray: grayish
  yellow: yellowish
  beautiful: pretty | lovely | gorgeous | handsome | good looking
  smart: clever | intelligent | brainy
  lots: many | lot | loads | plenty
  things: stuff | objects | items
  fairy tale: fairytale | fairy story | fairy stories
  poop: poo | poo poo | go poo | go poop
  long: big long | long big
  bird: birdie | birdy
  fish: fishy | fishie
  horse: horsey | horsie
  cat: kitty | kitty cat | pussycat
  scarf: scarves
  mother: mom | mommy | mum | mummy | mama | mam | mammy | momma
  tummy: belly | stomach
  movie: film
  spray: squirt
  dangerous: harmful
  pretend: unreal
  christmas: xmas | christmas time | christmastime
  winter: wintertime | winter time | winter season | winter months
  night: nighttime | night time
  bathroom: restroom | washroom | loo
  fuel: gas | petrol | gasoline
  than person: than grown | than grownup | than adult | than grown person
  than bread: than breadbox | than bread box | than bread bin
  scared: afraid
  battery: batteries
  gun: pistol | revolver
  need: require | rely | depend
  like: love | enjoy | prefer
  hot: hot weather | hot climate
  wing: two wings
  ear: two ears
  cloth: fabric
  snow: snow and ice | ice and snow

# usual words: others that ask something else, but near enough to offer the usual one.
near:
  big: huge | giant | enormous | gigantic | massive | ginormous | humongous | biggish | jumbo
  small: tiny | teeny | teeny tiny | itty bitty | teensy | teeny weeny | teensy weensy | itsy bitsy | miniature | mini
    | titchy
  fly: fly high | flutter | flutter around | flutter about | soar | glide
  swim: swim sea | swim ocean | swim underwater | swim under water | swim well
  eat: like eat
  hat: cap
  shoe: sneakers | trainers | wellies | sandals
  trousers: jeans
  cloak: gown
  clothes: shirt | vest | waistcoat | jacket
  propeller: spinny thing | spinny things | spinning thing | spinny bit | whirly thing
  sea: seaside | deep sea
  river: pond | lake | swamp | stream
  house: building
  farm: barn
  shop: shopping center | mall
  mouse: hamster
  bus: truck | lorry
  pointy: spiky
  hot: warm
  cold: freezing | icy | freezing cold | ice cold | icy cold
  scary: terrifying
  smart: wise
  lots: several | multiple
  fairy tale: storybook | story book
  poop: go toilet | go potty | go bathroom
  horse: pony
  cat: kitten
  scarf: bandana | neckerchief
  mother: parents
  movie: cartoon | disney movie | disney film | tv show
  dangerous: deadly | ferocious | vicious
  kitchen: pantry
  than person: than me | than man | than woman | than dad | than daddy | than mother | than father | than teacher
    | than grandma | than grandpa | than piano | than six foot
  than child: than brother | than sister | than toddler | than bike | than bicycle | than boy | than girl
    | than little brother | than little sister
  than mouse: than egg | than golf ball | than strawberry | than finger | than thumb | than coin | than ant
  than hand: than apple | than orange | than banana | than cup | than mug | than phone | than fist | than tennis ball
    | than baseball | than pencil | than spoon
  than apple: than orange | than banana | than cup | than phone | than book | than pound | than kilo | than bread
    | than bag sugar
  than bread: than microwave | than shoebox | than shoe box | than toaster | than football | than basketball
    | than soccer ball | than ball | than backpack | than head | than shoe | than book | than laptop | than teddy
    | than teddy bear | than watermelon
  than cat: than rabbit | than bunny | than chicken | than duck | than baby | than puppy | than pillow
    | than watermelon | than brick
  than dog: than sheep | than goat | than pig | than suitcase | than fox | than wolf | than doggy
  than chair: than table | than desk | than washing machine | than dishwasher | than oven | than tv | than television
    | than trash can
  than table: than chair | than desk | than dog
  than door: than fridge | than refrigerator | than sofa | than couch | than bed | than wardrobe | than bathtub
    | than ceiling
  than horse: than cow | than zebra | than camel | than bear
  than car: than van | than ton
  than house: than tree | than school | than castle
