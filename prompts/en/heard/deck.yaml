# The words of a home-made deck's spreadsheet, in any letter case. English columns and facts work in every language.

columns:
  name: name | names | figure
  description: description | descriptions
  picture: picture | pictures | emoji
  # Over names that take an article.
  things: animal | animals | animal name | species | creature | thing | things | object | item | fruit | vehicle
  sex: gender | sex
  notes: note | notes | remark | remarks | comment | comments | source | link | url | status | author | added by
  # In place of a name.
  total: total | totals | sum | average

facts:
  yes: yes | y | true | t | 1 | ✓ | √ | ✔ | ✅ | ☑ | +
  no: no | n | false | f | 0 | ☐
  sometimes: sometimes | s | maybe | depends | it depends | unknown
  # Yes, but no in a column with another word for yes.
  mark: x | * | • | ●
  # No, but yes in a column with nothing else.
  cross: ✗ | ✘ | ❌ | ×
  none: "- | – | — | none | n/a | na"

numbers: no | one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve

# The tables below hold rules, `pattern => result`. The first whose regular expression fits the whole text counts.
# <name> stands for one of these words, and {words} in a result get an article from `indefinite`.
words:
  parts: hair | eyes | skin | fur | nose | mouth | lips | ears | eyebrows | cheeks | chin | face | head | beard | tail
    | neck | legs | wings | feathers | hat | shirt | dress | glasses | shoes | moustache | mustache
  aspects: colou?r | length | style | type | size | shape | texture | tone
  kinds: type | kind | class | category | group | family | species | job | occupation | profession | role
  verbs: live | eat | like | love | hate | play | make | lay | give | need | use | hunt | sleep | drink | work | drive
    | ride | go | come | grow | run | swim | jump | climb | bark | bite | sting | hibernate | speak | talk | sing | own
    | keep | breathe | walk | hop | look | say | purr | smile | smoke | start | end | belong | contain | fit | build
    | dig | hide | migrate | read | cook | know | hold | taste | smell | feel | float | roll | move | produce
  adjectives: big | small | tall | short | long | old | young | fast | slow | bald | wild | tame | rich | poor | sad
    | happy | angry | real | alive | extinct | human | royal | evil | rare | nocturnal | native | asleep | shy | sour
    | red | green | blue | yellow | black | white | brown | gr[ae]y | pink | purple | orange | blonde? | large | medium
    | tiny | huge | slim | thin | fat | round | wooden | cheap | warm | cold | sweet | funny | silly | curly | elderly
    | \w{2,}(?:ous|ful|less|ish|ible|ive|ese) | (?!table|cable|vegetable)\w+able | \w{3,}ic | \w{2,}[^e]ed | \w+ian
    | (?!pony|puppy|baby|body|belly|jewel|candy|money|lady|toy|boy|key|family)\w{2,}[^aeou]y | american | european | african
  beings: \w+vore | \w+(?:ist|man) | teacher | doctor | student | child | adult | baby | hero | superhero | villain
    | parent | grandparent | wizard | witch | king | queen | prey | rodent | primate | vertebrate | invertebrate
    | marsupial | \w+ (?:animal|pet|bird|person|character) | sibling | cousin | twin | pet | predator | singer | actor
  uncounted: hair | fur | skin | make-?up | lipstick | jewel+e?ry | wool | milk | teeth | feet | children | stubble
    | armou?r | headwear | eyewear | clothing | blood | magic | money | water | meat | food | \w*[^su']s

# Over the names, where no heading is just “name”.
names: |
  (?!(?:last|file|latin|scientific|family) ).+ name|character|person|who => yes

# Headings that show the language.
telltale: |
  (?:does|is|has|can|wears|lives) .+ => yes
  (?:.+ )?(?:hair|eyes?|glasses|beard|legs|gender|male|female|colou?r|fur|wings|tail|size|swims|flies|feathers) => yes

# With a question mark, these are spoken as they are written.
sentences: |
  (?:do|does|did|are|am|was|were|will|would|could|should|have) .+ => yes
  .*\b(?:it|its|he|she|they|you|your|his|her|their|this|there|the|one)\b.* => yes
  (?!(?:has|is|can|wears|<verbs>e?s) )\S+(?: \S+){3,} => yes

# Headings that ask for more than yes or no, and what they are about.
open: |
  how many (.+?)(?: (?:does|do|has|have) .+)? => number of \1
  (?:what|which) (<aspects>) (?:is|are) (?:its|his|her|their|the) (.+) => \2 \1
  (?:what|which) (?:is|are) (?:its|his|her|their|the) (.+) => \1
  what (?:does|do) \w+ eat => diet
  where (?:does|do) \w+ live => habitat
  how (?:big|large) .+ => size
  (?:what|which) (.+?) (?:is|are|does|do) .+ => \1

# The upper and the lower cell of a header in two rows.
grouped: |
  (<parts>|eye)=(<aspects>) => \1 \2
  (<parts>)=(<adjectives>|straight|wavy|dark|light) => \2 \1

other_sex: |
  (?:is )?male => female
  (?:is )?female => male

# The thing that a column of numbers counts. Other numbers are skipped.
counted: |
  (?:number of|no\.? of|num|nr|n|#) ?(?<=[ #])(.+) => \1
  (.+?)s? count => \1s
  (?!(?:years|points|kilos|pounds|meters|metres|inches|series|species)$)([a-z ]*[^su]s|feet|teeth|children) => \1

# The tables from here to `reworded` give a whole question, or words that are then read as a heading.
counts: |
  (.+)=no => has \1
  (.+?)s?=one => Does it have one \1?
  (.+)=(.+) => Does it have \2 \1?

# Values that are no to each question of their column.
denied: |
  (?:no|not|without) .+|nothing|nope|never => yes

# heading=value
values: |
  (.+)=\1 => \1
  (?:gender|sex)=m => male
  (?:gender|sex)=[fw] => female
  (?:gender|sex)=(.+) => is \1
  hair.*=(bald|ponytail|bun|bob|afro|mohawk|fringe|.+s) => \1
  hair.*=ginger => red hair
  eye(?: ?<aspects>)?=(.+?)(?: eyes)? => has \1 eyes
  (<parts>)(?: ?<aspects>)?=(.+?)(?: \1)? => has \2 \1
  <aspects> of (?:the )?(<parts>)=(.+) => has \2 \1
  facial hair=(.+) => has \1
  size=s => is small
  size=m(?:edium)? => Is it medium-sized?
  size=l => is large
  (?:main )?(?:colou?r|size|height|shape|speed|age|age group|mood|nationality|build|taste)=(\D+) => is \1
  (?:\w+ )?<kinds>=(.+) => Is it {\1}?
  (?:habitat|home|lives|lives in|environment|location|continent)=(land|farm) => lives on \1
  (?:habitat|home|lives|lives in|environment|location)=(?:the )?(water|sea|ocean|air|forest|jungle|desert|savannah?|arctic|mountains|house|garden|river|woods) => Does it live in the \1?
  (?:habitat|home|lives|lives in|environment|location|continent)=(.+) => Does it live in \1?
  (?:country|origin|from)=(.+) => Is it from \1?
  (?:diet|food|eats)=(\w+vore) => Is it {\1}?
  (?:diet|food|eats)=(.+) => Does it eat \1?
  (?:material|made of)=(.+) => Is it made of \1?
  (?:accessory|accessories|headwear|eyewear|clothes|clothing|wears|wearing)=(.+) => wears \1
  (?:has|features?|covering|body covering)=(.+) => has \1
  (?:sound|noise|says)=(.+) => Does it say \1?
  (<verbs>e?s(?: \w+)?)=(.+) => \1 \2
any_value: |
  (.*[^su]s)=(.+) => Are its \1 \2?
  (.+)=(.+) => Is its \1 \2?

# Headings that say less than they mean.
reworded: |
  airborne|flying => can fly
  aquatic => lives in the water
  toothed => has teeth
  found (.+) => Is it found \1?
  (.+)[ -]looking => Does it look \1?
  eggs => lays eggs
  milk => Does it give milk?
  domestic => Is it a domestic animal?
  cat ?size => Is it at least as big as a cat?
  (?:hair|eyes?) (?:colou?r )?(?:is )?bald => bald
  eyes? (?:colou?r )?(<adjectives>) => \1 eyes
  (<parts>) (?:<aspects> )?(<adjectives>|straight|wavy|dark|light) => \2 \1
  (\w+)-(<parts>) => \1 \2

# Built-in questions that ask less than a heading with their words.
vague: |
  can it be .+ => yes

# For a heading whose words are those of no built-in question.
headings: |
  (?:(?:it|he|she) )?(?:has got|has|have|with) (.+) => Does it have {\1}?
  (?:(?:it|he|she) )?(?:wears|wearing|is wearing) (.+) => Does it wear {\1}?
  (?:(?:it|he|she) )?(?:is )?(<beings>) => Is it {\1}?
  (?:(?:it|he|she) )?(is|can|was) (.+) => \1 it \2?
  (?:(?:it|he|she) )?(fl|carr|cr)ies\b(.*) => Does it \1y\2?
  (?:(?:it|he|she) )?(<verbs>)e?s\b(.*) => Does it \1\2?
  (<verbs>) => Does it \1?
  (?:not|very|an?|in|on|from|made|used|found|good|afraid|over|under) .+|.+ than .+|(?:\w+[ -])?<adjectives> => Is it \g<0>?
  (?!(?:ear|nose )?ring|string|wing|sting|clothing)\w+ing => Is it \g<0>?
  .+ => Does it have {\g<0>}?

indefinite: |
  (?:an?|the|no|some|many|lots|one|two|three|four|\d+) .+|(?:.+[ -])?<uncounted> => \g<0>
  (?!uni|eu|one)[aeiou].* => an \g<0>
  .+ => a \g<0>

# The article of a name that is not under `nouns`, where the deck shows that it is a thing.
any_noun: |
  (?:an?|the) .+ => none
  (?:.+ )?<uncounted> => some
  (?!uni|eu|ewe)[aeiou].* => an
  .+ => a

# Names that take an article, by the key that own-figure in what-am-i.ftl chooses by.
nouns:
  a: badger bat bear beaver bee beetle bird bison boar budgie buffalo bull bunny butterfly calf camel canary carp cat
    caterpillar cheetah chick chicken chimpanzee clam cobra cow crab crocodile crow deer dinosaur dog dolphin donkey
    dove dragon dragonfly duck falcon ferret fish flamingo flea fly fox frog gecko gerbil giraffe goat goldfish goose
    gorilla grasshopper guinea-pig gull hamster hare hawk hedgehog hen hippo hippopotamus horse hyena jellyfish kangaroo
    kitten koala ladybird ladybug lamb lemur leopard lion lizard llama lobster meerkat mole monkey moose mosquito moth
    mouse newt panda parrot peacock pelican penguin pig pigeon platypus polar-bear pony puppy rabbit raccoon rat
    reindeer rhino rhinoceros robin rooster salmon scorpion sea-horse seahorse sea-lion seagull seal shark sheep skunk
    sloth slug snail snake sparrow spider squid squirrel starfish swan tiger toad tortoise tuna turkey turtle unicorn
    vulture walrus wasp whale wolf woodpecker worm zebra
    banana carrot cherry cucumber grape lemon mango melon peach pear pineapple plum potato strawberry tomato watermelon
    cake cookie pizza sandwich bicycle bike boat bus car digger fire-engine fire-truck helicopter motorbike plane rocket
    scooter ship submarine taxi tractor train tram truck van ball balloon bed book bottle box candle chair clock
    computer cup doll door drum flower flute fork fridge guitar hammer hat house key kite knife lamp pen pencil phone
    piano pillow plate robot shoe sock sofa spoon table teapot teddy-bear television toothbrush tree trumpet violin
    window cowboy doctor fairy farmer firefighter ghost king knight mermaid monster nurse pilot pirate prince princess
    queen snowman teacher witch wizard
  an: aardvark alligator alpaca ant anteater antelope ape armadillo eagle eel elephant elk emu iguana octopus orangutan
    orca ostrich otter owl ox oyster apple apricot avocado egg onion orange aeroplane airplane ambulance umbrella oven
    alien astronaut elf
