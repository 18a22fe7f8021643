rules:
  make: make | color | paint | I want | I'd like | I like | I pick | I choose | I'll take | I take | let's do | can I have
  sheet: picture | sheet | board | drawing
  rolled: I rolled | I got | I have | it's | we rolled | we got
  my: the | my
  somebodys: "{owner:player}"
  numbers: numbers | number
  do: do | does
  what_color: what color is | what color are | which color is
  save: save | keep | print
  artwork: picture | drawing | painting | pictures | drawings
  crayons: crayons | paper | pencils | markers | pens
  touches: touches | is next to | is touching
  how_many_left: what do I have left | how many [spaces|more] (do I have|are) [left]
  what_fits: what fits | (which|what) spaces [fit|can I color] | where can it go
  describe_it: my sheet | (describe|read|tell me about) the <sheet> | what is {owner:player} <sheet> like
    | what does (the|{owner:player}) <sheet> look like
  am_i_ahead: who is ahead | am I (winning|ahead) | who won

answers:
  roll: |
    [<could_you>] (roll|role|rule|throw) [it|again|them|[the] dice]
    [I'm] (ready|go)
  pick: |
    [<make>] [it|the] {color}
    [<make>] the {color} one
    [<make>] [a|the] [number] {number}
    [<make>] [a] {color} [and|on|for] [a|the] [number] {number}
    [<make>] [a|the] [number] {number} [and|in] {color}
    [<make>] (the|my) {space}
    [<make>] <my> {space} [in] {color}
    [<make>] [the|my] {space} in {color}
    [<make>] [a|the] {color} [(on|for) <my>] {space}
  lone-space: |
    {space}
  any: |
    you (pick|choose) [for me]
    (any|either) [color|number|space] [one]
    I don't (know|mind|care)
  dice: |
    [<rolled>] [a] {face:first} [and] [a] {face:second} [and] [a] {number}
    <rolled> [a] {number} [and] [a] {face:first} [and] [a] {face:second}
    [<rolled>] (double|two) {face:first}[s] [and] [a] {number}
  dice-pair: |
    [<rolled>] [a] {face:first} [and] [a] {face:second} [and] [a] {number} [and] [a] {number:other}
  another: |
    [<could_you>] [start|color] [a] (another|new) picture
    another [one]
  picture: |
    [<make>] [the] {sheet} [one|picture]
  done: |
    [I am|I have|we are|we have|it is|that is] (done|finished|ready) [it|now|coloring]
    [I am|we are|it is] all (done|finished)
    I'm done
    [I|we] (did|colored) it
    (dun|finish|next)
  name: |
    [I am|I'll be|it's] [the|a] {name}
  skip-copying: |
    skip [it|that|this|them]
    (we|I) have (caught up|done them all)

commands:
  board: |
    [(read|tell me|tell me about|describe|what is|what is on|how is)] {owner:player} <sheet>
    [(read|tell me|tell me about|describe|what is|what is on|how is)] my <sheet>
    my (sheet|board)
    how (is|are) {player} doing
    <describe_it>
  left: |
    what is (left|still white) [to color]
    what is left (for|on) ({player}|{owner:player} <sheet>)
    what (do|does) {player} have left
    <how_many_left>
  needs: |
    (which|what) <numbers> do I [still] need
    what (do|does) {player} [still] need
    what do I [still] need
    which <numbers> <do> {player} [still] need
    what <numbers> <do> {player} [still] need
  can-color: |
    what can I (color|paint)
    <what_fits>
  color-of: |
    <what_color> <my> {space}
    <what_color> <somebodys> {space}
  touches: |
    what <touches> <my> {space}
  describe: |
    [can you] tell me about <my> {space}
  last-dice: |
    what (were|are) the dice
    what did (I|you|we) roll
    what was the roll
  ahead: |
    who is (ahead|winning)
    <am_i_ahead>
  auto-dice: |
    [<could_you>] roll for (me|us)
    you roll
  ask-dice: |
    let me roll [myself]
    I want to roll myself
    [use] your dice
  real-dice: |
    [we have|I have|use|let's use] (real|our own|my own) dice
  choose-spaces: |
    (let me|I want to) (choose|pick) [the] [space|spaces]
  auto-spaces: |
    you (choose|pick) the (space|spaces)
  paper-on: |
    (we|I) have [real|some|got] crayons
    [<could_you>] [turn on|use] paper mode [on]
    [<could_you>] (use|play with|play on|color with|color on) [real|my|our] <crayons>
    (we|I) have (paper|pencils|markers|pens)
  paper-off: |
    no more <crayons>
    no (crayons|paper)
    [turn] paper [mode] off
    (stop|leave|end) [using] [the] <crayons> [mode]
    (we|I) (have no|don't have|don't have any) <crayons>
  where: |
    where is it
    I can't find it
  save-picture: |
    [<could_you>] <save> my <artwork>
    [<could_you>] <save> (the|this|that|our|everyone's|all the|all our) <artwork>
    [<could_you>] <save> <somebodys> <artwork>
    [<could_you>] save [it|that|picture|mine]
    [<could_you>] (keep|print) (it|that|picture|mine)
    [<could_you>] <save> my (sheet|{sheet:drawn})
  save-sheet: |
    [<could_you>] [<save>|make|I need|we need] [a|the] blank (sheet|picture|page)
    [<could_you>] [<save>|make|I need|we need] [a|the] blank {sheet} [sheet]
    [<could_you>] print (a|the) sheet
  join: |
    (someone|somebody) [else] wants to (play|join) [too|in]
    can I (join|play too)
    add [a|another] player
  leave: |
    {person:player} (is leaving|has to go|has left|is not playing anymore)
    (someone|somebody) is leaving
    (count me out|play without me)
    play [on] without {person:player}
  back: |
    {person:player} is back
    (someone|somebody) is back
  skip-turn: |
    skip {person:player}
    skip {person:player}[s] (turn|go)
    skip (this|the|my) (turn|go)
    I pass
  goal: |
    [let's] play {goal}
    {goal}
  level: |
    play [your|on] {level}

lists:
  goal:
    team: as a team | all of us against you | teams
    all: until all are finished | finish all the pictures | without a winner | no race
    race: each for themselves | everyone for themselves | a race
  # Colors that children ask for, but that are not in the game.
  shade:
    any: pink | orange | black | white | brown | gray | gold | golden | silver | turquoise | teal | beige | magenta | peach
  color:
    red: read
    yellow: lellow
    blue: blew
    purple: violet
  face:
    red: read
    yellow: lellow
    blue: blew
  sheet:
    balloons: balloon | hot air balloons
    flowers: flower
  space:
    wall: wall
    windows: window
    duckling: duck
    kitten: cat | kitty
    footpath: path
    face: face | smiley
    dots: dots | spots
    piglet: pig | piggy
    teddy: teddy bear | bear
    teacup: cup
    sailboat: boat
    envelope: letter
    ladybug: ladybird
    cherries: cherry
