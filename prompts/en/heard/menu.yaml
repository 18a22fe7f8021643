rules:
  play: play | I want to play | let's play | can we play | I want [to do|to] | let's [do]
  you_pick: you pick | you (pick|choose|decide) [one|for me] | I don't (know|mind|care) | (any|either) [one]
    | surprise me
  with_family: more people | [<play>] (me and|with) <relative> [and <relative>] [and <relative>]
  relative: my mom | [my] (mom|mommy|mum|mummy|dad|daddy|brother|sister|grandma|grandpa|friend|friends|kids)

answers:
  game: |
    [<play>] [the] {game} [game|one]
  about-game: |
    (what is|what is the game|tell me about|explain|how do (you|I|we) play) {game}
  any: |
    <you_pick>
  hello: |
    (hello|hi|hiya|good morning|good afternoon|good evening) [there|computer]
  wake: |
    let's play [a game]
  with-you: |
    [<play>] (with|against) (you|me|the computer)
    (you and me|together|computer|you)
  alone: |
    [<play>] (alone|by myself|just me|on my own)
  usual: |
    [<play>] [the|a] ((usual|normal) [game|one]|big [one])
    [<play>] [with] [the|a] {deck}
  little: |
    [<play>] [the|a] (little|small) [game|one]
  guesser: |
    [only] {guesser} [guess|guesses|do]
  more-people: |
    [<play>] [one] [with] more people
    [<play>] [with] more [players]
    [<play>] [with] (people|friends|my friend|my family)
    <with_family>
  people: |
    [<play>] [with|we are|there are] {number} (people|players|children|of us)
  computers: |
    [<play>] [yes] [with|against] {number} (computers|computer)
  count: |
    [we are] {number} [people|players|children|of us]
  name: |
    [I am|I'll be|I want to be|I want|it's] [the|a] {name} [did|is|does]
  picture: |
    [<play>] [the|a] {sheet} [one|picture]
    [<play>] [the|a] {variant} [one|picture]
    [<play>] [the|a|an] {variant} {sheet}
    [<play>] [the|a] {length} [{variant}] {sheet}

lists:
  deck:
    default: usual figures | usual ones | normal figures
    animals: animals | animal
    home: things at home | household things
    mixed: everything | all the figures
    farm: farm animals | pets | pets and farm animals | farm
    people: faces | twelve people
    big: big game | sixty figures
  company:
    with-you: with you | against you | with the computer | against the computer
    alone: alone | by myself | on my own | just me
  guesser:
    people: me | I
    computer: you | the computer
    both: both | both of us | we both | we take turns | [let's|we] take it in turns | each other
  game:
    what-am-i: guessing | who am I | the first one
    color-it: color | coloring | colors | the second one
  sheet:
    house: house
    balloons: balloons | balloon | hot air balloons
    rainbow: rainbow
    flowers: flowers | flower
  variant:
    1: easy
    2: tricky | hard
  length:
    quick: quick | short
    full: whole | long
