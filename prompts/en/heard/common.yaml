# One hassil template a line: (one|other), [optional], <rule>, {list}.
# The recogniser expects each line without its optional parts, and with the first wording of each rule.

rules:
  it: it | he | she | they | mine | I | you | that | we
  does: does | do | is | am | are | can | has | have | did | will | would
  could_you: can you | could you | will you | can we | can I | let's | I want to | I would like to
  talk: talk | speak | go
  sounds: sounds | sound effects | sound cues
  speak_in: speak | speak in | talk in | play in | switch to | change to | go on in | [in]
  mode: mode | settings
  look_at: open | see | look at | let me see
  the_page: the picture | (the|my|our) (picture|pictures|page|picture page|board) | picture
  yes_too: of course | yea | yah | ya | yeh | yeth | aye | right | true | exactly | definitely | absolutely | mm hmm
    | mhm | all right | alright | think so | I think so | you got it | that's it | that's correct | you're right
  no_too: not really | not at all | wrong | false | never | naw | nuh uh | nay | of course not | not yet
    | I don't think so | that's (wrong|not it|not right)
  unsure_too: it depends | I have no idea | I can't tell | I don't understand | unsure | kind of | sort of | a bit
    | a little [bit] | skip [it|that|that one] | pass | no clue | I don't know that [one] | [I] don't no
  missed_it: what did you say | what was (that|the question) | I (didn't|can't) hear [you|that|it]
  lost: where were we | where are we | I'm lost | what did you ask [me]
  back: I'm back | we're back | unpause
  hint_too: hint | I'm stuck | what should I (ask|pick|choose) | I don't know what to (ask|say|do|pick)
  undo_too: undo | I made a mistake | I changed my mind
  pause_too: pause | [<could_you>] save (the|my|our) game | I need (a break|the toilet|the bathroom|to pee)
  goodbye_too: goodbye | (I|we) (have|need) to go | (I|we) want to (stop|quit)
  the_same: the same one | [I want] [the] same [one|picture] [again] | one more [round|game]

# Understood only when the question asks for them.
answers:
  yes: |
    yes [it is|I have|I did|I do|please]
    (yeah|yep|yup|sure|okay|correct|uh huh)
    <yes_too>
    that's right
    <it> <does>
  no: |
    no [thanks|thank you|way]
    (nope|nah|know|uh uh)
    <no_too>
    <it> <does> not
    I don't (think|believe) <it> <does>
  again: |
    [<could_you>] play again
    [<could_you>] [play] (again|another round|one more time)
    <the_same>
  word-skip: |
    skip [it|that|this|this one|that one]
    next [one|word]
  word-again: |
    [try] again
    (redo|start) (that|this) word
  word-back: |
    [go] back
    [the] previous [one|word]
  new-player: |
    someone else
    (somebody else|[a] new player)
    [I am|it's] (someone|somebody) (else|new)
    [I am] (new|neither)
  no-name: |
    no name
    [play] (without a name|as a guest)
    (guest|nobody)
  unsure: |
    I don't know
    (don't know|not sure|no idea|maybe|sometimes)
    I'm not sure
    <unsure_too>

# Always understood.
commands:
  help: |
    help [me]
    I need [some] help
    <could_you> help [me]
    what (do|should) I do
  options: |
    what can I (say|do|ask)
    [what are] [my|the] (choices|options)
  repeat: |
    [<could_you>] repeat [that|it|the question]
    [<could_you>] say (that|it) again
    (say again|pardon|come again)
    <missed_it>
  stop: |
    stop [it|talking|that]
    [be] quiet
  pause: |
    [<could_you>] pause [the game]
    (hold on|hang on)
    wait [a (minute|moment|second)]
    [<could_you>] (take|have) a break
    <pause_too>
  continue: |
    [<could_you>] (continue|go on|play on|carry on|keep going|resume)
    <back>
  whose-turn: |
    (whose|who's) turn
    (whose|who's) turn is it
    is it my turn
  what-happened: |
    what [just] happened
    <lost>
  board: |
    [(read|tell me|what is|what is on)] my board
    (who|what) is left
  learn-voice: |
    [<could_you>] learn my (voice|words)
    [<could_you>] learn (how|the way) I (talk|speak)
    [<could_you>] teach you my (voice|words)
  forget-voice: |
    [<could_you>] (forget|delete|erase) my voice
    [<could_you>] forget (how|the way) I (talk|speak)
  better-model: |
    [<could_you>] (get|fetch|download|install|use) the better [speech] model
  download-progress: |
    how is the download [going]
    how's the download [going]
    is the download (done|finished|ready)
    download (progress|status)
  stop-sharing: |
    [<could_you>] (stop|end) [the] sharing
    turn (off sharing|sharing off)
    [<could_you>] disconnect [the|my] tablet
  show-page: |
    [<could_you>] show [me|us] <the_page>
    [<could_you>] <look_at> <the_page>
  hint: |
    [(give me|I need|I want|can I have|can I get)] [a] (hint|clue)
    <hint_too>
  score: |
    [(what is|tell me)] [the] score
  rules: |
    [(what are|tell me|explain)] [the] rules
    how (do you|do I|do we|to) play
  harder: |
    make it harder
  easier: |
    make it easier
  give-up: |
    I give up
  new-game: |
    [<could_you>] [start|play] [a] (new|another|different) game
    [<could_you>] start (again|over)
  undo: |
    [<could_you>] undo [that|it]
    [<could_you>] (go back|take that back|take it back)
    <undo_too>
  goodbye: |
    (goodbye|bye|bye bye|quit|exit) [[the] game]
    good (bye|night)
    [<could_you>] stop (playing|the game)
    I don't want to play [any more|anymore]
    <goodbye_too>
  settings: |
    [change] [the|my] settings
    what settings are there
  slower: |
    [<could_you>] [<talk>] [a bit|a little] (slower|more slowly)
    (slow down|too fast)
  faster: |
    [<could_you>] [<talk>] [a bit|a little] faster
    (speed up|too slow)
  much-faster: |
    [<could_you>] [<talk>] much faster
  louder: |
    [<could_you>] [<talk>] [a bit|a little] louder
    (speak up|volume up)
  quieter: |
    [<could_you>] [<talk>] [a bit|a little] (quieter|softer)
    (too loud|volume down)
  say-more: |
    [<could_you>] (say|explain) more
  say-less: |
    [<could_you>] (say|talk) less
  other-voice: |
    [use] [a] (another|different|next) voice
    change [the|your] voice
  sounds-on: |
    [turn] [the] <sounds> on
  sounds-off: |
    [turn] [the] <sounds> off
  wait-longer: |
    wait longer [for me]
    give me more time
  wait-less: |
    (wait less|answer sooner)
  confirm-on: |
    confirm every move
    always confirm
  confirm-off: |
    stop confirming
    don't confirm [every move]
  listen-always: |
    always listen
  listen-turns: |
    [let's] take turns [talking]
  listen-push: |
    push to talk
  switch-player: |
    [<could_you>] (switch|change) [the] (player|players)
    (another|different) player
    (someone|somebody) else is playing
  wrong-name: |
    wrong name
    that's not (my name|me)
  progress: |
    how am I doing
    [(what is|tell me|show me|how is)] my progress
  contrast-high: |
    [turn on|use] high contrast [on]
  contrast-usual: |
    normal contrast
    high contrast off
  child-settings: |
    [small] child <mode>
  expert-settings: |
    expert <mode>
  usual-settings: |
    (normal|reset) <mode>
  # The lists hold each language's name, and the request in its language.toml.
  language: |
    [<could_you>] <speak_in> {language}
    {language_request:language}

lists:
  language:
    zh: Mandarin
  number:
    1: one | won
    2: two | to | too
    3: three
    4: four | for
    5: five
    6: six
  level:
    easy: easy | easier
    normal: normal
    best: best | hard | harder
