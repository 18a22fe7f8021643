# How a yes/no question is boiled down to its gist. The examples in what-am-i.yaml and a deck's own questions go
# through the same steps: `tidying`, `rewrites`, dropping the `small` words, stemming, and `same`.
# Patterns are regular expressions over plain words (see words.yaml), applied in order.
# A pattern with further patterns under it is a gate: they are tried only where it is found, which saves time.
# A replacement that begins with @near changes the question. It is tried only if the sentence is not understood
# without it, and what it leads to is offered to the player, never played at once.

# Named pieces of the patterns.
parts:
  named: '(?:(?:the|an?|all|this|that) )?@figure'
  which: '(?:(?:<lead>|please) )*(?:which|how many|who|what(?= (?:ones|figures|can|has|else)))(?: (?:ones?|figures?|characters?|things|else|of (?:them|these|those|the \w+)|left))*'
  aux: is|are|am|was|does|do|did|can|could|has|have|would|will|might|should | were|must
  be: is|are|am|was
  subject: it|you
  anyone: you|i|we|people|one|someone|somebody|anyone|kids|children|a person|a kid|a child|humans
    | most people|everyone|everybody|grown ups|adults|a human|a grown up|a (?:little|small) (?:kid|child)|the (?:kids|children)
  lead: and|but|so|well|okay|alright|all right|right|yeah|hey|um|uh|er|hmm|oh|ooh|now|maybe|perhaps|like|wait|i know
    | i think|i guess|i bet|i reckon|i wonder|i am wondering|i was wondering|(?:my )?(?:next|first|last|another) question is|my question is|(?:my|next|first|last|another) question
    | my guess is|question|i have a question|i (?:want|would like|d like) to (?:know|ask|guess)
    | i am (?:gonna|going to) (?:ask|guess)|let me (?:ask|guess)|can i ask|(?:(?:can|could) you |please )?tell me|do you know|do you think|would you say|is it true that|is it true
    | if|whether|what about|how about|computer|my turn
    | i take it|i am guessing|i suppose|i assume|i believe|i am thinking|i feel like|i just want to know|i need to know|i would guess|i d say|i d like to ask
    | am i right (?:in thinking|to think|that)(?:[ ]that)?|would it be (?:fair|right) to say|is it possible that|any chance|let me (?:think|see)|let us see
    | how about this|here is (?:one|my question)|i have got one|one more(?:[ ]question)?|go on then|hang on|hold on|guess what|listen|also|then|erm|yes
    | dear|surely|what is the word|(?:mum|mom|mummy|mommy|dad|daddy) (?:says|said)(?:[ ]to)? ask
  trail: or not|or no|yes or no|or what|or something|or anything|at all|by any chance|maybe|perhaps|though|then|please
    | as well|like me|like i do|like us|sometimes|a lot|much|for real life|looking|most of the time
    | and stuff|and things|and that|and everything|or anything like that|or something like that|of (?:some|any) (?:kind|sort)|of some type|in any way|for sure
    | i wonder|i think|i guess|do you think|would you say|mate|eh|huh|usually|normally|mostly|really|generally|in general|typically|at least|anywhere|ever
    | or whatever|or so|on the outside|for itself
    | dear|love|either one|one of those|one of them|or both|(?:anything|something|(?:or )?somewhere) like that|of any description|in some way
  padding: really|very|super|actually|basically|usually|normally|typically|generally|mostly|mainly|primarily|commonly|often
    | possibly|probably|perhaps|maybe|ever|even|just|quite|kinda|sorta|considered|naturally
    | by any chance|easily|um|uh|er|erm
    | fairly|predominantly|largely|somewhat|duper|definitely|certainly|truly|technically|essentially|relatively|still|sometimes|currently
    | traditionally|widely|regularly|literally|honestly|happens? to|tends? to|supposed to|what is it called|you d say|lovely and|nice and|umm|hmm
    | absolutely|exactly|legit|properly|likely to|either
  degree: completely|entirely|totally|always|(?:a )?(?:little )?bit|partly|extremely|incredibly|slightly
  figure: figure|person|character|thing|one|guy|secret|card|animal|creature|object|picture | item|mystery|answer|fella
  something: something|someone|somebody|anything|(?:a|the) thing|the one|one
  who: that|which|who
  kind: animal|creature|bird|person|man|woman|machine|vehicle|food|fruit|toy|bug|insect|fish
    | mammal|reptile|character|monster|object|appliance|boy|girl|lady
  at: in|on|at|inside|near|by|around|under|from|up|out in
  find: find|see|keep|have|meet|spot|use|store|put|get|visit|come across|encounter|expect to (?:find|see)
  color: red|blue|green|yellow|orange|purple|pink|brown|black|white|gray | silver|gold
  more: bigger|larger|taller|heavier
  less: smaller|littler|tinier|shorter|lighter
  size: big|small|little|large|huge|tiny|tall|long|heavy
  adjective: <size>|<color>|fast|slow|cold|hot|loud|quiet|soft|hard|round|strong|scary|old|shiny|sharp|dangerous|cute|smart|fluffy|furry|thin|wet|sweet|friendly
  pair: wings|ears|eyes|arms|hands|horns|tusks|antennas|antennae|feelers|flippers|fins|pedals|handlebars|boots|shoes|glasses|gloves|trousers|pants
  part: <pair>|legs|feet|teeth|claws|nose|neck|tail|hair|beard|hat|trunk|beak|fur|feathers|scales|wheels|propeller|spots|stripes|spikes|buttons
  telltale: wheels|pedals|handlebars|bell|propeller|trunk|tusks|wings|scarf|wand|engine|motor|beak|chain|lasso|feathers|scales|antennas|antennae|flippers|fins|seat
  its: it is|his|her|your|their
  a: '(?:(?:an?|my|your|our|the) )?'
  # Things to compare with, by the nearest thing that a trait knows.
  like_mouse: hamster|egg|golf ball|strawberry|matchbox|finger|thumb|crayon
  like_hand: apple|orange|banana|cup|mug|phone|fist|tennis ball|baseball|palm|pencil|spoon|sandwich|potato|(?:tea|coffee) ?cup|coffee mug|(?:cell|mobile) phone
    | persons hand|human hand|adults hand|childs hand
  like_bread: microwave(?:[ ]oven)?|bread ?box|bread bin|shoe ?box|toaster|football|basketball|soccer ball|ball|backpack|head|shoe|book|lunch ?box|foot
    | kettle|laptop|plate|cereal box|teddy(?:[ ]bear)?|school ?bag|watermelon|bottle|water bottle|pumpkin|squirrel|guinea pig
  like_cat: rabbit|bunny|chicken|duck|baby|puppy|pillow|house cat|kitty(?:[ ]cat)?|small dog
  like_dog: sheep|goat|pig|suitcase|penguin|doggy|doggie|labrador|fox|wolf|(?:big|large) dog
  like_child: (?:(?:little|big) )?(?:brother|sister|boy|girl|kid)|toddler|\w+ year old(?:[ ](?:child|kid|boy|girl))?|bike|bicycle
  like_chair: table|desk|washing machine|dishwasher|oven|stove|armchair|tv|television|(?:kitchen|dining) (?:table|chair)|trash can|wheelie bin|dustbin|garbage can
  like_person: me|i|i am|us|you|you are|myself|grown ?up|(?:(?:grown|grown up|adult) )?(?:man|woman|person|human)|adult|dad|daddy|mom|mommy|mum|mummy|mama|papa|father|mother
    | teacher|grandma|grandpa|granny|grandad
  like_door: fridge|refrigerator|sofa|couch|bed|wardrobe|closet|piano|bath|bathtub|front door|doorway
  like_horse: cow|pony|zebra|camel|horsey|horsie|bear
  like_house: tree|building|school|castle
  letter: '(?:(?:a|an|the) )?(?:(?:capital letter|letter|sound) )?(?P<letter>double \w+|\w+)(?: sound)?(?: (?:as in|like|for) (?:(?:in|a|an) )?\w+)?(?: or (?:with )?(?:an? )?(?P<other>\w+))?'

# What may be left out of a question that is not understood with it.
asides:
  ' (?:like|because|cause|opposed|rather|meaning|not|the way|same) ':
    '(?<=\w) (?:because|cause|as opposed to|rather than|meaning|(?:and )?not just|the way|same as) .+': ''
    # "A tail like a lion" asks for more than a tail.
    '^(.+? \b(?!(?:tail|nose|neck|ears|teeth|legs|feet|hat|head|face|body|skin|hair|sound|noise|move|it|you|<lead>)\b)\w+)(?: (?:sort of|kind of|just|a bit|you know))? like (?!.*\b(?:than|or)\b).+': '@near \1'
  '\b<telltale> (?:(?:that|which|you|i|to|for|so|with) |(?:on|round|around) <its> )':
    '^(.*\b(?:have|has|got|wear) (?:\w+ ){0,2}<telltale>) (?!.*\b(?:not|no|or|and (?:<aux>|an?))\b).+': '\1'
  '^(<aux> <subject> .+) (?:at night|up and down|for a long time|on people|with (?:<its> family|the fish\w*|lots of others|others)|in the summer|and (?:all that|everything like that))$': '@near \1'

# From plain words to the plainest way of asking the same. Marks come later.
tidying:
  '^(<lead> )+(?=\w)': ''
  '(?<=\w)( <trail>)+$': ''
  '^(<aux>) (?:the <figure>|what) (?:on (?:your|my|the) card|(?:that )?you (?:are thinking (?:of|about)|picked|chose|have chosen))': '\1 it'
  '^((?:<aux> )?(?:not )?)(?:your|my|the|this|that) (?:secret |mystery )?<figure>\b(?= )(?! (?:with|<who>) )': '\1it'
  '\byour (secret |mystery )?<figure>$': it
  '\b(yours|mine|he|she|they|him|them)\b|\bher$': it
  '\b(<padding>|you know) ': ''
  '\b<degree> | (?:all the time|all over|at least partly)$': '@near'
  '\b(?:(?:pretty|real|dead|so|rather|proper|well|way|awful|mega|all|bright|great) )+(?=(?:<adjective>|<more>|<less>)\b(?! color))': ''
  '\b(?:dark|light|pale|pure|plain|(?:much|a lot|lots)(?= \w+ than)) (?=(?:<color>|<more>|<less>)\b)': '@near'
  '\bany (?=\w+ than)': ''
  '\b(?:on the (<size>) side|(<size>|<color>)(?:ish| ish))\b': '\1\2'
  '\bgreyish\b': gray
  '^(?:are we (?:talking(?: about)?|looking (?:for|at)|dealing with)|are you thinking (?:of|about)|did you (?:pick|choose)|(?:would|could|do|can) <anyone> (?:call|consider|describe|class|classify) it(?: as| to be)?) (?=\w)': 'is it '
  '^(?:does it count as|(?:is it|would it be) (?:classed|classified|known|described|regarded) as)\b': is it
  '^(?:would|could|might|will) it be\b(?! (?:eaten|ridden|driven|peeled|worn|carried|held|bought|opened|built|used|kept|seen))': is it
  '^(?=(?:real|pretend|big|small|alive|animal|boy|girl) or \w+$)': 'is it '
  '^(<aux>) (this|that)\b(?! [ai]t\b)': '\1 it'
  '^am i\b(?!.* it\b)': is it
  '^were you (?=an? )': 'was it '
  '^do i (?=have |live |wear )(?!.*\b(it|one|you|to)\b)': 'does it '
  '^can i (?=fly$|swim$)': 'can it '
  '^does my name\b': does it is name
  '^((?:an? )?<part>) (?:has it got|does it have)(?: one| any| some)?$': 'does it have \1'
  '^i do not suppose (it .+?)(?: <aux> it)?$': '\1 right'
  '^if (?:i|you) ((?:touched|touch|left|leave|put|stroked) it\b.*?) ((?:would|will|does|is) it .+)': '\2 if you \1'
  '(?<=\w) (?:if|when) (?:i|you) (?:touch|touched|feel|felt|stroke|stroked) it$| to the touch$': ''
  '^<be> <subject> (?:unable to|not able to)\b': can it not
  '^(<be> <subject>) (?:non|anything other than|something other than)\b': '\1 no'
  '^(<be> <subject>) one of those things\b': '\1 something'
  '^(?:would|could|can) (?:i|you) feel (<part>)(?: on it)?$': 'does it have \1'
  '\b(?:an? |the )?(?:ordinary|normal|typical|average|regular) (?=kitchen|house|home|garden|bathroom)': 'a '
  '\b(long|big|tiny|small|tall) \1\b': '\1'
  '\ball (?:by (?:it|him|her|your)self|on <its> own)\b|\b(?:on <its> own|under <its> own power)\b': by itself
  '^(starts|begins) with\b': 'does it \g<0>'
  '\b(start|begin) with the same (?:letter|sound) as (?:an? |the )?(?!my |your )(\w)\w+$': '\1 with \2'
  '\b8\b': eight
  '\b(an? \w+) creature$': '\1 one'
  '^(<be> <subject>) an? (<adjective>) (<adjective>) (?:thing|one)$': '\1 \2 and \3'
  '\b(?:possess|contain|come with|(?<=it )feature)\b': have
  '\b(?:require|rely on|depend on)\b': need
  '\b(electricity|fuel|gas|petrol|batteries|power|food|water|air|pilot) (?:in order )?to (?:operate|work|run|move|go|function|live|survive|fly)$': '\1'
  '^(<be> <subject>) one of the (\w+)$': '\1 a \2'
  ' enough ':
    '^<be> <subject> (?:small|little|light) enough (?:for (?:me|you) )?to (?=fit)': 'does it '
    '^<be> <subject> (?:small|little|light) enough (?:for (?:me|you) )?to (\w+)': 'can you \1 it'
  '^did (?:someone|somebody|people|a person|humans) (?:make|build|invent) it$': is it man made
  '^(?:can|could) (?:i|you|we|kids) make (?:it|one)$': can you build it
  '^<aux> <anyone> (buy|ride|eat|hold|build|drive|make|carry|fly) (?:one|some)(?: of (?:these|those|it))?\b(?! of)': 'can you \1 it'
  # Restarts: the last beginning counts.
  '^(?:<aux> <subject>|<subject> <aux>)\b.*? (?:(?:no|wait|sorry|i mean) )+(<aux> <subject> .+)': '\1'
  '^<aux> <subject>(?: (?:have|got|a|an|the|like))* (<aux> <subject> .+)': '\1'
  # "It can't fly, can it?" and "Can't it fly?" both ask whether it flies.
  '^<subject> ':
    '^(<subject>) (<aux>) not (.+) (?:<aux> <subject>|right)$': '\2 \1 \3'
    '^(<subject>) (<aux>) (.+) (?:<aux> not <subject>|<aux> <subject>(?: not)?|right|yeah|yes|correct|innit)$': '\2 \1 \2 \3'
    '^(<subject>) (.+) (?:<aux> not <subject>|<aux> <subject>|right|yeah|yes|correct)$': 'does \1 \2'
  '^(<aux>) not (<subject>)\b': '\1 \2'
  '^(is|are|can|does|do|could|would|will) (<subject>) \1\b': '\1 \2'
  '^(<aux> .+) (?:no|<aux> <subject>)$(?<!have it)': '\1'
  '^(<be> <subject>(?: a| an)?|can <subject>|does it have|do you have) like\b': '\1'
  '^(does it|do you) like (?=have |live |wear |go |fly\b|swim\b|eat )': '\1 '
  '^(does it|do you) like (?=to |eating |swimming|flying)': '@near \1 '
  '\b(?:able to|know how to|good at|capable of)\b': can
  '^<be> (<subject>) can\b': 'can \1'
  '\b(?:a|some|any|the) (?:kind|sort|type|piece|species|form) of (?:an? )?': 'a '
  '\b(?:kind|sort) of ': ''
  '^(?:does|do|would|will) (<subject>) (?:look|feel|seem)\b(?! like| after| at)': 'is \1'
  '\b(leg|wing|arm|hair|tooth|tail)less\b': 'without \1'
  '^(<be> <subject>) dead$': '\1 no living'
  '^<be> <subject> (?:a )?(?:clothes|clothing)$': can you wear it
  '\b(?:something|anything) on (?=(?:it is|his|her|your) head$)': 'a cap on ' # which is only near a hat
  '^(?:does|do|has|have) <subject> (?:have|got) (?:any |some )?(<color>) (?:on|in) (?:it|you)$': '@near is it \1'
  ' like ':
    '^(<aux> <subject> (?:(?:fly|swim|walk|talk|jump|hop|roar|run|waddle|breathe|lay|live|eat|climb|spin|melt|sing)\b.*|<color>|have (?:a )?(?!tail|nose|neck|ears|teeth|legs|feet|hat)<part>)) like (?:an? |the )?\w+(?: does| do)?$': '\1'
  # Parts: how many of a pair, what they are for, and "is its neck long?"
  '\b<part>\b':
    '\b(?:two|a pair of|a set of|a couple of) (?=<pair>$)': ''
    '\b(?:(?:lots of|a lot of|loads of|many) (?=(?!legs|feet|wheels)<part>$))': '@near'
    '(?<!use )(?<!is )(?<= )(<part>) (?:(?:to|so it can|to help it) (?:fly|swim|walk|see|hear|bite|move)(?: with| on)?|for (?:flying|swimming|walking))$': '\1'
    '^(?:does|do|has|have) <subject> (?:have|got) (an? |)(<color>|colorful|shiny|sparkly|pretty|beautiful|soft|rainbow) (wings|scales|fur|feathers|skin|tail)$': '@near does it have \1\3 and is it \2'
  '^(?:does|do|has|have) <subject> (?:have|got) an? (<adjective>|smooth|rough|metal|curved|square) (?:surface|texture|body|shape|exterior|outside|color)$': 'is it \1'
  '\b(?:something|anything) on <its> feet$': shoes
  '^<be> (?:<its>|it) (<part>) (big|long|sharp|pointy|large|huge|floppy)$': 'does it have \2 \1'
  '^<be> (?:<its>|it) (?:body|skin|fur|main color|color) (?=<adjective>$)': 'is it '
  '^(?:does|do|can) <subject> use (?:<its> |an? )?(wings|wheels|pedals|fins|flippers|legs|propeller|engine|motor) to (?:fly|swim|move|go|walk|get around)$': 'does it have \1'
  '^<be> (?:part|some|any|most|all|half) of it\b(?! an? )': '@near is it'
  '^(?:does|do) <subject> (?:spend (?:most of |a lot of |lots of |all |much of )?(?:<its> )?(?:time|life)|like to live|prefer to live|like living|need to live|hang out)\b': does it live
  '^(<aux> (?:<subject>|<anyone>)) only (?=(?:live|see|find|come|exist|in) )': '@near \1 '
  ' (?:known|famous) ':
    '^<be> <subject> (?:known|famous) for being\b': is it
    '^<be> <subject> (?:known|famous) for (?:<its>|having|wearing)\b': does it have
    '^<be> <subject> (?:known|famous) (?:to|for(?= \w+ing\b))\b': does it
  '^(?:<aux> <anyone> (?:find|see) it|<aux> it (?:be )?(?:found|occur)|is it something <anyone> (?:would |d |can )?(?:find|see)) in nature$|^<aux> it (?:come )?from nature$': is it part of nature
  '^<aux> <subject> (?:come|grow) (?:from|off) (?:a )?(?:tree|plant)s?$': does it grow on a plant
  '^<be> <subject> native to\b': does it live in
  '^(?:<be> <subject> (?:something |anything )?(?:to do with|(?:associated|connected|linked|related) (?:with|to)|part of(?= winter| christmas))|(?:does|do) <subject> have (?:something |anything )?to do with|(?:do|would) <anyone> associate it with)\b': is it in
  # When, where and how it does a thing, if that changes no answer.
  '^(<aux> <subject> melt) (?:when|if|in|on|at|into|inside|outside|near|by|with|from|after|under)\b(?!.*\b(?:cold|fridge|freezer|winter|snow|mouth)\b).*': '@near \1'
  '\b(noises?|sounds?|loud|noisy|roar|beep|break|waddle|spin|bite|scary|dangerous|flap <its> wings|hurt (?:me|you)) (?:(?:when|if|while) (?:it|you|i) (?!.*\b(?:not|sleeps?|asleep)\b).*|to (?:meet|look at|people|humans|be around))$': '@near \1'
  ' (?:fly|go|swim|move|get|travel) ':
    '^(<aux> <subject>) (?:fly|go(?= high| up))(?: (?:high|up|around|about|far|away|(?:in|into|through|across) the (?:sky|air|clouds)))+$': '@near \1 fly'
    '^(<aux> <subject>) (?:swim|go)(?: around| about| deep)? (?:in|into|under|through) (?:the |a )?(?:water|sea|ocean|pool)$': '@near \1 swim'
    '^(<aux> <subject> (?:swim|fly)) (fast|quickly|slowly)$': '@near \1 and is it \2'
    '^<aux> <subject> (?:move|get|travel|go)(?: around| about)? by (fly|swim|walk|hop|crawl)[mp]?ing$': 'does it \1'
  '^(<aux> <subject> (?:breathe|blow|shoot|spit) (?:fire|flames)) (?:out|from|at|with)\b.*': '\1'
  '^<be> <subject> (?:big|large|strong) enough (?:for (?:me|you) )?to (ride|sit|get)\b': '@near can you \1 it'
  '^(?:do|would|should|must) <anyone> (?:need to |have to )?(?:need|wear) a helmet\b.*': can you need a helmet for it
  '^(?:does|do) <subject> (?:love|prefer|enjoy)\b': does it like
  '^(?:does|do|can) <subject> (?:say|go|make(?: an?)?) (beep|roar|woof|vroom|tick|grr|rawr|yeehaw|growl|bark)(?:ing)?\b(?: \1| boop| bop| tock| sounds?| noises?)*$': 'does it \1'
  '^(?:do|would|will) <anyone> (?:have to|need to|got to) (?=\w+.* it\b)': '@near can you '
  '^(?:have|has) (?:i|we) (?:seen|got) (?:it|one) (?=<at> )': 'can you see it '
  '^(?:<be> there|(?:do|would) <anyone> have) one (?=<at> )': 'is it '
  '^do (?:monkeys|gorillas|apes|chimps) (?:like|love|eat)(?: to eat| eating)? (?:it|you)$': '@near do monkeys eat it'
  '^(?:does|do|can) (?:fire|flames) come (?:out|from)\b.*': does it breathe fire
  '^does (?:something|anything|part|a part) (?:on|of) it (?=spin|turn)': '@near does it '
  # "Is it something you eat?", "is it an animal that flies?"
  '\b(?:something|someone|somebody|anything|thing|one|for|to|that|which|who|with)\b|\ban? <kind> ':
    '^<be> <subject> <something> (?:<who> )?(?:people|humans|someone|somebody) (?:made|make|built|invented)$': is it man made
    '^<be> <subject> <something> (?:<who> )?<anyone> (?:(?:can|could|would|might|d) )?use (?=to |for )': 'is it used '
    '^<be> <subject> (?:<something> )?(?:<who> is )?used (?=to |for )': 'is it used '
    '^(?:is it used|(?:can|do|would) <anyone> use it|is it(?= for c| for wash)) (?:to|for) (cook|clean|wash|eat|cut)(?:t?ing)?(?: things| stuff)?$': 'can you \1 with it'
    '^<be> <subject> <something> (?:<who> )?(?:<anyone>) (?:(?:can|could|would|might|do|d) )?(\w+)': 'can you \1 it'
    '^<be> <subject> (?:<something> (?:to|for)|for|(?:good|used|made|meant|safe) (?:to|for)) (?!you$)(\w+)': 'can you \1 it'
    '^(?:can|do|would) <anyone> use it (?:to|for) (\w+)': 'can you \1 it'
    '^<be> <subject> <something> (?:<who> )?(is|can|has)\b': '\1 it \1'
    '^<be> <subject> <something> <who>\b': does it
    '^<be> <subject> <something> with\b': does it have
    '^<be> <subject> (?:something|someone|the one)\b(?= )': is it
    '^(<be> <subject> an? <kind>) (?:<who> )?<anyone> (?:can |would )?(\w+)': '\1 and can you \2 it'
    '^(<be> <subject> an? <kind>) <who> (is|can)\b': '\1 and \2 it'
    '^(<be> <subject> an? <kind>) <who>\b': '\1 and does it'
    '^(<be> <subject> an? <kind>) with\b': '\1 and does it have'
    '^(<be> <subject> an? <kind>) (?=<at> )': '\1 and is it '
  '^(?:can <subject> be|<be> <subject>) (eaten|ridden|driven|peeled|worn|carried|held|bought|opened|built|used|kept|seen)\b': 'can you \1 it'
  # Comparisons.
  '^<aux> <subject> fit (?:in|into|inside) <a>(?:shoe ?box|lunch ?box|bread ?box|bread bin|microwave|drawer)$': '@near is it smaller than a loaf of bread'
  ' (?:than|then|as|over|least|weigh) ':
    '^<be> (?!<subject>)(.+) (?:bigger|larger) than <subject>(?: is| are)?$': 'is it smaller than \1'
    '^<be> (?!<subject>)(.+) smaller than <subject>(?: is| are)?$': 'is it bigger than \1'
    '^<be> (?!<subject>)(.+) taller than <subject>(?: is| are)?$': 'is it shorter than \1'
    '^<be> (?!<subject>)(.+) heavier than <subject>(?: is| are)?$': 'is it lighter than \1'
    '^<aux> <subject> weigh more\b': is it heavier
    '^<aux> <subject> weigh less\b': is it lighter
    '^(?:does|do) <subject> weigh as much as\b': is it as heavy as
    '\b(<more>|<less>) then\b': '\1 than'
    '(?<= than )(?:an?|the|your) (?:average|typical|normal|regular|standard|ordinary|whole|real)(?: sized?)?\b': a
    '\bas (?:big|large|huge) as (?=an? (?:car|house|bus|truck|building)$)|\bas (?:big|large) as (?=<a><like_person>$)': '@near bigger than '
    '\bas (?:small|little|tiny) as (?=an? mouse$)': '@near smaller than '
    '\bas tall as (?=<a>(?:house|tree|building|<like_person>)$)': '@near taller than '
    '\bas (heavy|fast) as (?=<a>(?:car|<like_person>)$)': '@near more \1 than '
    '\b(?:more big|biggerer|more bigger|larger|huger)(?= than)': bigger
    '\b(?:more small|more little|more smaller|littler|tinier)(?= than)': smaller
    '\b(?:more tall|higher)(?= than)': taller
    '\bmore heavy(?= than)': heavier
    '\b(heavier|lighter) than <a>(?:piano|fridge|sofa|couch|washing machine|(?:one |a )?(?:hundred|100) (?:pounds|kilos))$': '@near \1 than a person'
    '\b(heavier|lighter) than <a>(?:ton|tonne|pickup truck|van)$': '@near \1 than a car'
    '\b(heavier|lighter) than <a>(?:bag of (?:sugar|flour)|book|pound|kilo|kilogram|loaf of bread|shoe)$': '@near \1 than an apple'
    '^(?:can|does|is) it (?:go |run |move |travel )?(?:faster|quicker|more fast)(?= than)': is it faster
    '\b(?:over|more than|taller than|at least) (?:six (?:feet|foot)|two met(?:er|re)s)(?: tall| high)?$': '@near taller than a person'
    '\b(?:over|more than|taller than|at least) (?:(?:a|one) met(?:er|re)|(?:three|four) (?:feet|foot))(?: tall| high)?$': '@near taller than a child'
    '(?<=er than )<a>(?:grown ?up|adult|human(?: being)?|(?:grown|grown up|adult) (?:person|human))$': a person
    '(?<=er than )<a><like_person>$': '@near a person'
    '(?<=er than )<a><like_child>$': '@near a child'
    '(?<=er than )<a><like_cat>$': '@near a cat'
    '(?<=er than )<a><like_dog>$': '@near a dog'
    '(?<=er than )<a><like_horse>$': '@near a horse'
    '(?<=er than )<a><like_house>$': '@near a house'
    '\b(bigger|smaller) than <a><like_mouse>$': '@near \1 than a mouse'
    '\b(bigger|smaller) than <a><like_hand>$': '@near \1 than your hand'
    '\b(bigger|smaller) than <a><like_bread>$': '@near \1 than a loaf of bread'
    '\b(bigger|smaller) than <a><like_chair>$': '@near \1 than a chair'
    '\b(bigger|smaller) than <a><like_door>$': '@near \1 than a door'
    '\b(taller|shorter) than <a>(?:<like_chair>|chair|dog)$': '@near \1 than a table'
    '\b(taller|shorter) than <a>(?:fridge|refrigerator|wardrobe|ceiling|front door|doorway)$': '@near \1 than a door'
    '\b(heavier|lighter) than <a>(?:orange|banana|cup|mug|phone|potato|baseball)$': '@near \1 than an apple'
    '\b(heavier|lighter) than <a>(?:watermelon|bowling ball|brick|pumpkin|backpack|chair)$': '@near \1 than a cat'
    '\b(heavier|lighter) than <a>(?:bus|truck|lorry)$': '@near \1 than an elephant'
    '\b(bigger|smaller) than <a>(?:van|minivan|jeep)$': '@near \1 than a car'
    '\blonger than (?=an? (?:car|bus)$)': '@near bigger than '

# These add the marks that the program reads:
#   frames: @where (lives in), @done (what one does with it), @has, @kind (is a), @is, @any; with none, what it does
#   forms: @question, @statement, @chatter (never understood); with none, a lone word
#   @tone, beside @statement, in a language where a statement can ask by its tone alone
#   and @not
rewrites:
  # Who does it to whom: "can it eat you" is not "can it eat", nor "is it hunted" "does it hunt".
  '^((?:<aux> it|it(?: <aux>)?) \w+(?: \w+)?) (?:you|us)\b': '\1 me'
  '^(<aux> <subject>) (?:be |get )?(?:hunted|chased|rescued|saved|sprayed|squirted|frightened|scared|climbed|killed|attacked|harmed)$': '\g<0> by others'
  # With another subject it is no lone word: "do fish eat" is not "eats fish?".
  '^(?:(?:does|do|can|could|would|will) (?:an? |the )|(?:is|are|has|have) the (?!name|word|first)|(?:does|do|can|are) (?=\w+s )|(?:does|do) )(?!(?:<subject>|<anyone>|his|her|your|name|word|first)\b)\w+ (?!.*\bit\b)\w': '@question @other \g<0>'
  '^(<aux>) (<subject>|there)\b': '@question \g<0>'
  '^<aux> (his|her|your|the name|the word|the first)\b': '@question \g<0>'
  '^<subject>\b': '@statement \g<0>'
  '^@statement you \w.* it\b(?! is)': '\g<0> @done'
  '^@question did you\b|^@statement you are\b(?! an? | the )': '@chatter'
  '^(?:@question )?<aux> <anyone> (?!(?:have|got) it$)(?=\w.* (?:it\b(?! is)|one\b)|(?<!you )\w.* you\b)': '@question @done '
  '^<aux> \w+( \w+){0,2} it\b': '@question \g<0> @other'
  '^(?!@).*\b(i|we|my|me|our|that|this|was|be|will|would|should|did|it|you|to|too|thing|something)\b': '@chatter \g<0>'
  '^(?:(?:a|an|the|some|any|at|in|on|is|are|do|can|go) )*(?:quiet|time|night|nice|good|kind|mean|bad|play|open|watch|move|light|hard|home|head|hand|job|old|long|sweet|cute|man|guy|boy|girl|lady|sit|cut|buy|hold|sleep|drink|drive|work|school|outside|inside|story|fast|slow|quick|speak|talk|run|walk|sound|bed|eat|live|true|wild|pretty|loud|door|room|house|road|street|make|build|thing|water|see|hear|warm|power|land|child|kid|baby|short|pretty|smart|funny|body|smell|spin|turn)$': '@chatter \g<0>'
  '^(?!@).*\b(?:mother|father|m[ou]m|m[oua]mmy|m[oa]m?ma|mam|dad|daddy|parents|family|tummy|belly|stomach|movies?|films?|cartoons?|tv|supermarket|market|grocery|expensive|cost|break|fat|rough|slide|helmet|princess|queen|treasure)\b': '@chatter \g<0>'
  '^(?:(?:a|an|the|some|any|at|in|on) )*(?:anything|somebody|someone|places?|bag|backpack|balls?|box|bunch(?:es)?|branch(?:es)?|cable|cereal|dessert|smoothie|lunchbox|raw|charg\w+|chat|feed|attack|harm|kill|driver|everyday|firm|flash|horsey|horsie|pony|television|jacket|shirt|vest|wellies|sandals|loo|restroom|mall|playground|lov(?:ely|es?|ed|ing)|gorgeous|wicked|nasty|scared?|snap|sunny|taps?|tick|zoom|material|legend|moon|speech|blood|cows?)$': '@chatter \g<0>'
  '^@statement it is (?:expensive|at work)$|^@question \w+ it (?:my|your|our) (?:turn|go)$': '@chatter'
  '@done <find> (?:it|you|one)(?: <at>\b|(?= (?:outside|outdoors|indoors)))|^@question <aux> <subject> (?:be )?(?:(?:live|living|lives|found|kept|seen|used|sold|stored|appear|belong|belongs|stay|come|comes|located|sleep(?= in a cave)) )?(?:<at>\b(?= )|somewhere|someplace|where(?: it is)?|(?=(?:outside|outdoors|indoors|inside|underwater|underground)$))': '@question @where '
  '^@statement <subject> (?:<aux> )?(not )?(?:lives? )<at>\b': '@statement \1 @where'
  '^(?:lives? )?(?:in|on|at) (?=the |a |water|space)': '@where '
  '(?<=@where)(.*) (?:places?|country|countries|climates?|weather|areas?|regions?|environments?|habitats?)$': '\1'
  '\b(?:in|inside|into)(?: of)? (?:it|you)$|(?<=@done )(\w+) it (?:in|inside)$': '\1 inside'
  '\b(?:not|no|never|zero)\b': '@not'
  '\bwithout\b': '@not @has'
  '(?<!@)\b(?:has|have|got|having|wear(?! it\b(?! is))|wears|wearing|there|covered|with(?= (?:a|an) ))\b(?! to\b)': '@has'
  '\b(?:need|needs|have|has|got) to\b': ''
  '\bmade (?:out of|of|from|with|out)\b': ''
  '\b(?:is|are|am|be)(?: <subject>)?(?: @not)? (?:a|an|the) (.+) (?:thing|one|item)$': '@any \1'
  '\b(?:is|are|am|be)(?: <subject>)?(?: @not)? (?:a|an|the)\b(?! color)': '\g<0> @kind'
  '\b(?:is|are|am|be|was)\b': '@is'
  '\b(?:in |the |a )?color(?:ed)?\b(?! ?ful)': ''
  '(?<=@has )(.+?) (?:(?:on|around|round) (?:top of )?(?:it @is|his|her|your|the) (?:body|face|back|feet|head|neck|front|sides?|top|chin|hands|skin)|on top|(?:in|inside) (?:it @is|his|her|your) (?:mouth|hand|body)|inside)$': '\1'
  '@other': another

# Questions about the figures, which are answered at no cost: intent -> whole sentence -> the same asked of the secret.
# @figure is a figure's name, singular or plural. The first pattern that fits counts.
about:
  still-in:
    '(?:<lead> )*(?:<be> <named>|<named> <be>|(?:do|have) (?:i|we) (?:still )?(?:have|got) <named>) (?:still |already )?(?:in|there|here|out|open|closed|left|gone|up|possible|eliminated|ruled out|an option|playing|in (?:the game|play|it)|on (?:the|my) board)(?: (?:yet|already|now|still|right|<trail>))*': ''
    '(?:<lead> )*(?:do|have) (?:i|we) still (?:have|got) <named>': ''
  figure-fact:
    '(?:<lead> )*(<aux>) (?:not )?<named> (?!.*\b(?:it|yours)$|(?:your|the) <figure>$)(.+)': '\1 it \2'
    '(?:<lead> )*<named> ((?:<aux> (?:he|she|it|they)) (?!the\b).+)': '\1'
    '(?:<lead> )*<named> (<aux>) (?!.*\b(?:yours|mine|guess|answer)$|it$|(?:your|the|my) <figure>$)(.+)': 'it \1 \2'
    '(?:<lead> )*(<aux> (?:he|she|it) (?:have|wear) an? \w+) the @figure': '\1'
    '(?:<lead> )*(?:can|could|do) <anyone> (?!guess|mean|have|pick|choose|think)(\w+(?: on| in| with)?) the @figure': 'can you \1 it'
  which-figures:
    '<which> (?:can|could|do) (?:you|i|we) (.+)': 'can you \1 it'
    '<which> (<aux>) not (.+)': '\1 it no \2'
    '<which> (<aux>) (.+)': '\1 it \2'
    '<which> (.+)': 'does it \1'
    '(?:<lead> )*(<aux>) (?:(?:any|all|some|one|both|none|most) of (?:them|these|those|the \w+)|they all|anyone|anybody|everyone) (?!.*\b(?:it|one|you)\b)(.+)': '\1 it \2'

# Words that carry no meaning of their own.
small: a an the it you i we is are am was be been does do did can could would will might should any some on in at of
  to his her their your my our that this something also too own

# Between two traits.
either: or
both: and but

# A sentence that is understood, but is as likely to go on.
may_go_on:
  - '\b(with|letter) a$'
  - '^(does it|do you) (eat|make|grow)$'

# Whole tidied sentences that ask for the first letter of the name.
first_letter:
  - '(?:does|do|is) (?:it|you|(?:it is|his|her|your|the|their) (?:name|word)) (?:start|begin|starts|begins|starting|beginning) (?:with|on|in) <letter>'
  - 'is (?:the|it is|his|her|your) first letter(?: (?:of|in) (?:it is|his|her|your|the) name)? <letter>'
  - 'is it an? (?P<letter>\w+) (?:word|name)'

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

# Words of the patterns above, for a recogniser that hears only the words it is given, and for mending typos.
also_heard: many ones still out left feed
  require known famous enough same fairly average taller heavier faster longer happen native spend associated talking thinking
  he she they him them yours mine figure person character thing one someone not no never without has have got
  wear wears wearing there or and but right really very usually mostly maybe like kind sort type able know how that which
  who with live lives find found see keep use used come from near under made out color than me weigh more less as start
  starts begin begins name first letter somewhere place look feel need microwave breadbox fridge wonder guess question

# usual words: others that mean the same in a question. Names of figures are never replaced.
same:
  big: large
  small: little | wee
  bigger: larger
  smaller: littler | tinier
  person: people | human | human being | human person
  child: kid | children
  animal: beast | critter | aminal | animule
  bug: insect | creepy crawly | minibeast
  fly: flight | flew | flown | fly around | fly away | fly air | fly sky | fly up | fly up sky | fly up air | fly through air | fly over | fly places | fly itself | fly by itself
  swim: swam | swim water | swim around | swim about
  walk: walk around | walk about | walk land | walk ground
  move: move around | move about | move by itself | move itself | move by yourself | move by himself
    | get around | get about | move itself around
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
  shoe: footwear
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
  cold: chilly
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
  fairy tale: fairytale | fairy story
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
  plant: vegetation
  pretend: unreal
  christmas: xmas | christmas time | christmastime
  winter: wintertime | winter time | winter season | winter months
  night: nighttime | night time
  bathroom: restroom | washroom | loo

# usual words: others that ask something else, but near enough to offer the usual one.
near:
  big: huge | giant | enormous | gigantic | massive | ginormous | humongous | biggish | jumbo
  small: tiny | teeny | teeny tiny | itty bitty | teensy | teeny weeny | teensy weensy | itsy bitsy | miniature | mini | titchy
  animal: creature
  fly: fly high | flutter | flutter around | flutter about | soar | glide
  swim: swim sea | swim ocean | swim underwater | swim under water | swim well
  eat: like eat
  hat: cap
  shoe: boot | sneakers | trainers | wellies | sandals
  trousers: jeans
  cloak: gown
  clothes: shirt | vest | waistcoat | jacket
  propeller: spinny thing | spinny things | spinning thing | spinny bit | whirly thing
  electricity: battery | mains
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
  fuel: gas | petrol | gasoline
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
  pet: good pet
