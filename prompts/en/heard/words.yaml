# A Snowball algorithm.
stemmer: english

# usual spelling: other single words that stand for it
spellings:
  am not: ain't
  are not: aren't
  can not: can't | cannot
  color: colour
  colors: colours
  colored: coloured
  did not: didn't
  do not: don't
  do not know: dunno
  does not: doesn't
  gray: grey
  has not: hasn't
  have not: haven't
  he is: he's
  i am: I'm
  i have: I've
  is not: isn't
  it is: it's
  let us: let's
  okay: ok
  she is: she's
  that is: that's
  they are: they're
  want to: wanna
  what is: what's
  who is: who's
  will not: won't
  you are: you're
  one: 1
  two: 2
  three: 3
  four: 4
  five: 5
  six: 6

# Dropped when the sentence makes no sense with them.
fillers: um | umm | ummm | uh | uhh | uhm | er | erm | ah | oh | ooh | hm | hmm | hmmm | well | please | so | okay
  | now | then | hey | just | thanks | thank you | let me think | let me see | let's see | I think

# A filler that is part of one of these stays.
idioms: well done | just about | I think so

# What follows replaces what came before: "red, no, blue".
corrections: no | I mean | I meant | wait | sorry | actually | oops | make that

# These begin a correction of the answer before: "no, I said red".
objections: no I said | no I meant | no I rolled | I meant
# And these may as well repeat an answer that was missed.
insisting: I said
# These correct only where they can be no answer.
protests: no it was | no

# These find the answer inside a longer sentence.
because: because | cause | cos | cuz | coz | since | like the
but: but
# What follows one of these is not wanted: "not yellow".
rejecting: not | never | anything but | except | instead of | rather than | other than | without | hate | enough | lots of
  | too much | skip | forget
# And what stands before one of these.
rejecting_after: is not | will not do | is no good
# These make it doubtful that what is named is wanted.
the_other: the other | other one
putting_off: later | save | leave | for now | last time | yesterday | next time | theres no | is no
negations: not | never | nothing | none | neither | nor | without | hardly
yes_words: yes | yeah | yep | yup | yea | uh huh | mm hmm | sure | of course | course | definitely | absolutely | certainly
  | correct | indeed | affirmative
no_words: no | nope | nah | naw | nuh uh | uh uh | negative
# Two dice show the same.
doubling: both | double | twice | pair of | again | too
# A name follows.
naming: name is | names | i am | call me | call him | call her | called | this is | he is | she is | it is
# These stand before "one" where it is no number, and after a number where it counts people or dice.
not_a_number: the one | this one | that one | other one | which one | last one | first one | second one | one of | one is
  | ones | one more | one with | no one | another one | new one | little one | big one | any one | either one
# Nor is it one in "the tiny red one", unless it is "the number one".
articles_of_one: the | a | an
numbering: number
# The speaker is not in the count.
besides_me: me and | and me | and I | plus me | me plus | me with | myself and
# What a sentence may call the figure.
subjects: it | he | she | mine | I

# After a pause, these carry on the question before it.
joining: with | without | and | or | that | which | than | like | for | from | of | in | on | at | to | when | enough | as

# A sentence that ends in one of these is not finished, and a run of them before a sentence is a false start.
dangling: a | an | the | is | are | am | does | do | can | could | would | will | has | have | got | it | he | she
  | they | you | your | yours | I | we | my | and | or | than | of | in | on | with | about | to | wear | wearing
  | made | live | tell | me | what | who | which | make | paint | color | want | any | very | bigger | smaller

# Typed only.
keys:
  y: yes
  n: no
  "?": help
  h: help
  r: repeat
  d: roll
  b: my board
  i: hint
  w: what happened
  u: undo
  s: score
  p: pause
  c: continue
  q: goodbye

# usual beginning of a question: others that a recogniser should be ready for
openings:
  does it: does he | does she | does yours | does your one | do you | does your person | doesn't it
  does it have: has it got | has he got | has she got | has yours got | have you got | has it | does it have any
  does it wear: is it wearing | is he wearing | is she wearing | are you wearing
  does it have a: is it wearing a | is he wearing a | is she wearing a | are you wearing a
  is it: is he | is she | is yours | is your one | are you | is your person | isn't it | is it really
  is it the: is it a | is it an | it's the | it's a | you're the | you're a | I think it's the | the | a | an
  can it: can he | can she | can yours | can your one | can you | can't it | does it
  can you: do you | can I | can people
