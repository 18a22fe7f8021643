# One template a line: (one|other), [optional], and * for the name or the age. A sentence may join several.
# After `name` any word is a name; after `maybe_name` only a listed one, or one that is no word of the language.
# `alone` counts where a name is asked for, and `bare_age` after a name.
frames:
  name: |
    my [first|real] (name|name is|name's) *
    my name is (actually|really) *
    the name's *
    (I am|I am really) (called|named) *
    [you can|you may|can you|could you|everyone|they] (call|calls) me *
    * is my name
    change my name to *
    me name *
  maybe_name: |
    (I am|it is me|this is) * [here|speaking]
    * (here|speaking)
    it is * playing
    * is playing
    (switch|change) [player] to *
  others_name: |
    (his|her|my son's|my daughter's) (name is|name's) *
    (he is|she is) called *
    call (him|her) *
  wrong_name: |
    (I am|my name is|it is) not *
    not *
    do not call me *
  alone: |
    [it is|I said|that is] *
  age: |
    I am [only|already|nearly|almost] * [and a half] [years old|year old|years] [now|today]
    I [just] turned *
    my age is *
  bare_age: |
    * [and a half] [years old]
  others_age: |
    (he is|she is|my (son|daughter|child) is) [only] * [and a half] [years old]

# What the recogniser is told to expect, for each known player and for a small child.
expected_names: I'm * | my name is *
expected_age: I'm *

# May stand around these sentences, besides the fillers.
padding: hi | hello | hiya | good morning | and | but | actually | silly | by the way | yes | yeah | again | today
  | it is me
# A name after one of these replaces the one before.
denials: no | nope | wrong | oops | sorry | I mean | I meant
# Never part of a name: "call me later".
no_names: back | later | tomorrow | tonight | when | if | that | this | there | here | again | secret | wrong | right
  | different | long | hard | nobody | nothing | something | anything | whatever | mine | too | also | not | by | as
  | for | up | please | names | stupid | crazy | maybe | still | sometime | soon | spelled

# Common first names, model-written. The dictionary has many of them as words.
names: Aaron | Abby | Abigail | Adam | Ada | Aiden | Alex | Alexander | Alfie | Ali | Alice | Amber | Amelia | Amy
  | Ana | Andrew | Andy | Angela | Ann | Anna | Anne | Annie | Anthony | April | Archie | Aria | Arthur | Ash
  | Ashley | Aurora | Ava | Barbara | Bella | Ben | Benjamin | Beth | Betty | Bill | Billy | Bob | Bobby | Bonnie
  | Brian | Brooke | Caleb | Carl | Carlos | Carol | Carter | Charles | Charlie | Charlotte | Chloe | Chris
  | Christopher | Claire | Clara | Cooper | Daisy | Dan | Daniel | Danny | Dave | David | Dawn | Dean | Diana | Diego
  | Dylan | Eddie | Edward | Eleanor | Elena | Eli | Elijah | Elizabeth | Ella | Ellen | Ellie | Emily | Emma | Eric
  | Erin | Ethan | Eva | Eve | Evelyn | Evie | Faith | Fatima | Felix | Finn | Fiona | Florence | Frank | Fred
  | Freddie | Freya | Gabriel | George | Georgia | Grace | Hannah | Harper | Harry | Hazel | Heather | Helen | Henry
  | Holly | Hope | Hugo | Hunter | Ian | Iris | Isaac | Isabel | Isabella | Isla | Ivy | Jack | Jackson | Jacob
  | Jade | Jake | James | Jamie | Jane | Jasmine | Jason | Jasper | Jay | Jean | Jennifer | Jenny | Jess | Jessica
  | Jill | Jim | Jimmy | Joan | Joe | Joey | John | Johnny | Jordan | Jose | Joseph | Josh | Joshua | Joy | Juan
  | Jude | Julia | Julie | June | Kai | Karen | Kate | Katie | Kelly | Ken | Kevin | Kim | Laura | Lauren | Layla
  | Leah | Lee | Leo | Levi | Lewis | Liam | Lily | Linda | Lisa | Logan | Lola | Louis | Lucas | Lucy | Luis | Luke
  | Luna | Maggie | Margaret | Maria | Mark | Martha | Martin | Mary | Mason | Matilda | Matt | Matthew | Max | Maya
  | Megan | Mia | Michael | Mike | Mila | Millie | Milo | Mohammed | Molly | Nancy | Natalie | Nathan | Nick | Nina
  | Noah | Nora | Olive | Oliver | Olivia | Ollie | Omar | Oscar | Owen | Pat | Patrick | Paul | Pearl | Penny | Pete
  | Peter | Phil | Phoebe | Piper | Poppy | Priya | Rachel | Ray | Rebecca | Richard | Riley | Rob | Robert | Robin
  | Roger | Rose | Rosie | Ruby | Ruth | Ryan | Sally | Sam | Samuel | Sara | Sarah | Scarlett | Scott | Sean
  | Sebastian | Simon | Sofia | Sophia | Sophie | Stella | Steve | Sue | Susan | Ted | Teddy | Theo | Thomas | Tim
  | Toby | Tom | Tommy | Tony | Victor | Victoria | Violet | Will | William | Willow | Zach | Zara | Zoe | Mom
  | Mommy | Mum | Mummy | Mama | Dad | Daddy | Papa | Grandma | Granny | Nana | Grandpa | Grandad
