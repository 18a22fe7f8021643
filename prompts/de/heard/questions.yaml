# Tidying brings every sentence into one of these shapes, with its verb in the infinitive:
#   ist es ...   hat es ...   tut es VERB ...   kann es ... VERB   kann man ... VERB
# In a statement, the mark @statement stands in place of „es“.

parts:
  named: '(?:(?:der|die|das|ein|eine|alle) )?@figure'
  which: '(?:<lead> )*(?:welche[rs]?|wer|wie ?viele)(?: (?:figuren|figur|davon|von (?:denen|ihnen|den \w+)))*'
  it: es|@statement
  he: es|er|sie|du
  # These are articles too, so they count as the subject only straight after the verb.
  that: der|die|das|des|dat|dies|deine|deiner|dein|seine?|ihre?|meine|meiner
  be: ist|bist|bin|sind|war|wäre
  have: hat|hast|habe|haben|besitzt|trägt|trägst|trage
  can: kann|kannst|können|könnte|könntest|müsste|dürfte|darf|darfst|muss|musst|würde|würdest
  aux: ist|bist|bin|sind|hat|hast|kann|kannst
  verb: (?!(?:nicht|jetzt|vielleicht|gut|mit|zuerst|seit|erst|fast|sonst|selbst|oft)\b)[a-z]+t|kann|mag|muss|darf|will|bin|sind|wird|könnte|müsste|würde
  article: ein|eine|einer|eins|einen|ne|n|der|die|das|den
  lead: >-
    (?:sag|sage|rate|tippe?) ich(?: mal)?(?: auf)?|und|aber|also|okay|na|ja|gut|hey|äh|ähm|öh|hm|hmm|oh|ach|jetzt|dann|so|warte|vielleicht|bestimmt|computer|sag mal|sag mir|sag
    | ich (?:glaube|glaub|denke|wette|rate|tippe auf|tippe|sage|frage mich|frage)|ich habe eine frage|(?:meine )?(?:(?:nächste|erste|letzte) )?frage (?:ist|lautet)
    | (?:meine|nächste|noch eine) frage|frage|ich (?:will|möchte|würde gerne?|wollte) (?:(?:gerne?|mal) )?(?:wissen|fragen)|kannst du mir sagen|weisst du|stimmt es|kann es sein(?= dass)|mal sehen|(?:ich weiss|ich weiss es)(?= (?:du|es ist|das ist) )|ich bin dran
    | alles klar|na gut|na dann|nun|moment|hör mal|pass auf|mal überlegen|lass mich (?:(?:mal|kurz) )?(?:raten|überlegen|nachdenken)|(?:neue|andere|eine) frage
    | ich (?:vermute|nehme an|schätze|weiss es|habe es)(?: mal)?(?= (?:du|es|das|der|die|ein|eine) )|ich (?:(?:möchte|will) )?lösen?
    | ich (?:rate|sag|sage|tippe|frag|frage|glaube|denke) (?:(?:jetzt|einfach) )*mal(?: auf)?|mein tipp(?: ist)?|meine (?:antwort|lösung) ist|wahrscheinlich|eventuell|mein schatz|wie sagt man|(?:nein|nee)(?= (?:dann|okay|na gut) )
  trail: oder nicht|oder so|oder was|oder wie|ja oder nein|vielleicht|eigentlich|denn|bitte|auch|zufällig|manchmal|oft|gerne?|überhaupt|so wie ich|so wie wir
    | eventuell|etwa|oder sowas|oder so was|oder etwas ähnliches|oder eher nicht|irgendwie|irgendwo|normalerweise|meistens|jetzt|dann
    | oder so (?:et)?was ähnliches|oder ähnliches|und so|oder beides|(?:also )?eins von beiden|(?:oder )?(?:irgend)?was in der (?:art|richtung)|(?:also )?im weitesten sinne?
  tag: oder|ne|nicht wahr|gell|gelle|stimmt es|stimmt|richtig|oder etwa nicht|ja|gel|wa|woll|odr|korrekt|oder doch
  padding: denn|vielleicht|eigentlich|etwa|auch|mal|sehr|ganz|total|richtig|wirklich|echt|ziemlich|eher|besonders|super|doch|wohl|bestimmt
    | zufällig|überhaupt|manchmal|oft|meistens|normalerweise|gerne?|gut|schon|noch|hauptsächlich|irgendwie|irgendwo|äh|ähm|öh|hm
    | doll|gar|mega|voll|ur|arg|recht|relativ|genau|ungefähr|überwiegend|grösstenteils|vor allem|meist|häufig|sogar|erst|vorher
    | eventuell|möglicherweise|tatsächlich|typischerweise|üblicherweise|grundsätzlich|theoretisch|in der regel|im weitesten sinne?|zum beispiel|halt|einfach|also|jetzt|dann|sicher|aussen
  degree: komplett|ausschliesslich|immer|nur|(?:ein )?bisschen|extrem|(?:viel|deutlich|etwas)(?= \w+er als )
  thing: tier|ding|wesen|person|sache|teil|gegenstand|objekt
  kind: tier|lebewesen|wesen|vogel|mensch|mann|frau|maschine|fahrzeug|gegenstand|frucht|obst|spielzeug|insekt|fisch|säugetier|person|gerät|fabelwesen|mädchen|junge
  something: etwas|was|irgendwas|jemand|ein gegenstand|ein teil|eine figur|die figur|ein ding|eine sache|einer|eins
  at: in|im|ins|an|am|auf|bei|beim|unter|vom|aus|zum|zur
  somewhere: draussen|drinnen|zu hause|zuhause|daheim
  lives: leben|wohnen|kommen|vorkommen|stammen|stehen|liegen|hängen|gehören|geben|sein|hausen
  finds: finden|sehen|treffen|kennen|antreffen|begegnen|beobachten|entdecken|verwenden|angucken|anschauen|besuchen|benutzen|brauchen|haben
  color: rot|blau|grün|gelb|orange|lila|rosa|braun|schwarz|weiss|grau
  more: grösser|kleiner|höher|niedriger|schwerer|leichter
  a: ein|eine|einen|der|die|das|mein|meine|dein|deine|unser|unsere|ne|n|so ein|so eine
  letter: '(?:(?:einem|dem|ein|der) )?(?:(?:buchstaben|buchstabe) )?(?P<letter>\w+)(?: wie \w+)?(?: oder (?:mit )?(?:einem )?(?P<other>\w+))?'
  # Everyday things, by the step of the game's scale that is nearest to them.
  than: (?:<a> )?(?:(?:normal|ganz|erwachsen|ausgewachsen|durchschnittlich|echt|richtig)e[rs]? )?
  like_mouse: maus|hamster|ei|daumen|finger|streichholzschachtel|walnuss|spatz|legostein
  like_hand: hand|handfläche|apfel|banane|tasse|handy|smartphone|faust|tennisball|orange|stift|glas|becher|kartoffel
  like_bread: brot|laib brot|brotkasten|brotdose|mikrowelle|schuhkarton|schuhschachtel|toaster|fussball|basketball|ball|kopf|schuh|fuss|buch|teller|flasche|melone|wassermelone|teddy|teddybär|kuscheltier|puppe
  like_chair: stuhl|tisch|sessel|waschmaschine|mülltonne|fernseher
  like_person: mensch|person|ich|du|wir|erwachsener|erwachsene|mann|frau|mama|papa|mami|papi|mutter|vater|oma|opa
  like_door: tür|haustür|zimmertür|kühlschrank|schrank|kleiderschrank|sofa|couch|bett|badewanne|zwei meter
  kilos: kilo|kilogramm|kg

asides:
  '(?<=\w) (?:weil|im gegensatz|und nicht nur) .+': ''
  # „Ein Schwanz wie ein Löwe“ asks for more than a tail.
  '^(\w+ \w+ (?:.+? )?(?!(?:schwanz|nase|hals|ohren|zähne|beine|füsse|hut|kopf|gesicht|körper|haut|aus|so|genauso|gross|klein|hoch|schwer|lang|\w+er|<padding>)\b)\w+) (?:also|so wie|so mit|wie) (?!.*\b(?:als|oder|nicht)\b).+': '@near \1'
  '^(hat .* (?:räder|pedale|lenker|klingel|propeller|rüssel|flügel|schal|zauberstab|motor|schnabel|lasso|flossen|sattel)) (?:zum|zur|mit dem|mit denen) .+': '\1'

tidying:
  '^(<lead> )+(?=\w)': ''
  '(?<=\w)( <trail>)+$': ''
  '\b(?:äh|ähm|öh|hm) ': ''
  '\b8\b': acht
  '^(has|kanns|bis|lebs|wohns|fliegs)te\b': '\1t du'
  '\b(?:ganz|sehr|richtig) (?=(?:ganz|sehr|richtig) )': ''
  '^(lebt|wohnt|fliegt|schwimmt|fängt|frisst|braucht|macht|passt|kommt|legt)s ': '\1 es '
  # Whoever wants to know it, and however they say so.
  '^.*\b(?:wissen|interessieren|verraten|(?:frag|frage|fragen|fragt|sag|sagen|verrat)(?: (?:ich|mal|mir|uns|dich|jetzt|doch))*) (?=ob )': ''
  '^(?:was ist|wie ist es|wie steht es|wie (?:sieht es|siehts|schaut es|schauts)(?: aus)?) mit (?:einem |einer )?(\w+?)(?: aus)?$': '\1'
  '\birgend(?:so )?(?=ein)': ''
  '\b(?:das|der|die) gesuchte(?: <thing>| begriff| wort)?\b|\bdein geheimnis\b': es
  '^(kommt|steht|liegt|lebt|ist) (?:so etwas|sowas|so was) ': '\1 es '
  '^(?:das|den|die|es) gibt es ': 'gibt es das '
  '^gibt es \w+ (?:(?:also|doch|gar) )*nicht (?:wirklich|in echt)(?: oder| ne| gell)?$': ist es ausgedacht
  '(?<=\w )(?:irgend(?:et)?)?was\b(?! (?:man|es|er|sie) )': etwas
  '\bgibt es (?:das|es|ihn|sie|den|die|dich|mich|deine figur|deins|sowas|so etwas) (?:(?!nicht )\w+ ){0,2}?(?:wirklich|in echt|in wirklichkeit|echt|tatsächlich|im (?:echten|wirklichen|richtigen|realen) leben|in der (?:(?:echten|realen|wirklichen) welt|realität|wirklichkeit))(?: <tag>)?$|^gibt es (?:das|es|ihn|sie|dich|deine figur)$': ist es echt
  '\bgibt es (?:das|es|ihn|sie|den|die|dich|mich|deine figur|deins|sowas|so etwas)\b': ist es
  '\b(?:dein(?:e[mnr]?)?|mein(?:e[mnr]?)?|(?<!es )(?<!das )die|der|diese) (?:geheime[n]? |gesuchte[n]? )?(?:figur|karte)\b|\b(?:deins|meins|deines)\b': es
  '\b(?:dein(?:e[mnr]?)?) <thing>\b|(?<=[tn] )(?:das|die|dieses) <thing>\b(?= )': es
  '^((?:<aux> )?)(?:man )?isst (?=(?:es|er|sie) (?:ein|eine|der|die|das|aus|gross|klein|<color>)\b)': '\1ist '
  '^ist (?=man |(?:es|er|sie) (?:gerne? )?(?:fleisch|gras|pflanzen|blätter|bananen|fische)$)': 'isst '
  '^(<verb>) sich (?:da|daran|an ihm|an ihr|an es|an dir) etwas$': '\1 es sich'
  '^(<verb>) (?:sich|dich) es\b': '\1 es sich'
  '^war (?:<he>|<that>) (?:\w+ ){1,2}eine (?:kleine )?raupe$': kommt es aus einer raupe
  '^(?:handelt es sich(?: dabei| hier| bei es)?(?: vielleicht| denn| etwa)?|geht es) um |^suchen? (?:wir|ich) (?:nach )?(?=ein|etwas|jemand)': 'ist es '
  '^(?:mögen|essen|fressen|lieben) affen (?:es|das|ihn|sie|dich)(?: gerne?)?$': '@near ist es affenfutter'
  '^(?:ist|sind) (?:da|daran|an ihm|an dem) (.+) dran$|^gibt es (?:da|daran) (.+?)(?: dran)?$': 'hat es \1\2'
  '^wurde (?=.* (?:ge\w+t|hergestellt|erfunden|erschaffen)$)': 'wird '
  '(?<=\w) (?:wenn (?:man|ich) (?:es|ihn|sie|das) (?:anfass[te]|berühr[te])|beim anfassen)$|(?<!es)(?<!was)(?<!das) zum anfassen$': ''
  # Restarts: the last beginning counts.
  '^<verb> (?:<he>|man)\b.*? (?:(?:nein|nee|warte|quatsch|ich meine) )+(<verb> (?:<he>|man) .+)': '\1'
  '^<verb> (?:<he>|man)(?: <article>)* (<aux> (?:<he>|man) .+)': '\1'
  # „Ob es fliegen kann“, „es kann fliegen, oder?“
  '^(?:ob|dass) (<he>|<that>|man) (?:(.+) )?(\w+)$': '\3 \1 \2'
  # „Das ist doch kein Mensch, oder?“ asks whether it is one.
  '^(<he>|der|die|das) ist (?:doch |aber |wohl |also )*k(eine? .+?) <tag>$': 'ist \1 \2'
  '^(<he>|der|die|das|man) (<verb>)((?: .+?)?) <tag>$': '\2 \1\3'
  '^(<he>|das) (ist|hat|kann|lebt) (?:also|demnach) ': '\2 \1 '
  # „Räder hat es keine, oder?“, „fliegen kann es aber schon?“
  '^(?!(?:das|was|wer|wo|wie|da|nein|nee|warum) )((?:(?:<article>|<at>) )?\w+) (kann|hat|ist|lebt) (man (?:es|das|ihn|sie)|es|er|sie)(?: aber| auch| also)?( nicht| keine?n?)?(?: schon| <tag>)+$': '\2 \3\4 \1'
  '^(<verb> .+) (?:oder|ne|gell|ja|stimmt es|nicht wahr)$': '\1'
  # Statements. „Das ist schön“ and „du bist lieb“ are said to others too often.
  '^(?:das ist|du bist|ich bin) (?=(?:(?:nicht|bestimmt|sicher|doch|wohl|vielleicht|also) )?(?:<article>|keine?) )': 'ist @statement '
  '^(?!du bist)(?:es|er|sie|du) (<verb>)\b': '\1 @statement'
  '^(?:der|die|meine|meiner) (ist|hat|kann|lebt|trägt)\b': '\1 @statement'
  '^man (<verb>) ': '\1 man @statement '
  '^(?!(?:das|was|wer|wo|wie|da|nein|nee) )(\w+) (kann|hat|ist) (?:es|er|sie)( nicht| keine)?$': '\2 @statement\3 \1'
  '^(kann|hat) (?=(?:nicht |kein\w* |eine?n? )(?!.* es\b)|(?!(?:man|ich|<he>|<that>)$)\w+$)': '\1 @statement '
  '^ist (?=keine? \w+$)': 'ist @statement '
  # Comparisons.
  '\b(<more>) wie\b': '\1 als'
  '^<be> (?!<he> )(.+) grösser als (?:<he>|das)$': 'ist es kleiner als \1'
  '^<be> (?!<he> )(.+) kleiner als (?:<he>|das)$': 'ist es grösser als \1'
  '^<be> (?!<he> )(.+) schwerer als (?:<he>|das)$': 'ist es leichter als \1'
  '^wieg(?:s?t) (?:<he>|<that>) (?:mehr als|über)\b': ist es schwerer als
  '^wieg(?:s?t) (?:<he>|<that>) (?:weniger als|unter)\b': ist es leichter als
  '\b(?:über|mehr als) (\w+ meter)n? (?:gross|hoch|lang)$|\blänger als (\w+ meter)$': 'grösser als \1\2'
  '\b(?:unter|weniger als) (\w+ meter)n? (?:gross|hoch|lang)$': 'kleiner als \1'
  '\b(?:(?:genau ?)?so )?((?:gross|klein|hoch|schwer) wie|<more> als) <than>(?=\w)': '\1 '
  # „As big as“ is the range between the neighbouring steps.
  'gross wie (?:elefant|giraffe|auto)$': '@near grösser als auto'
  'gross wie (haus|baum|bus)$': '@near grösser als \1'
  'hoch wie (?:haus|baum)$': '@near höher als haus'
  'gross wie <like_person>$': '@near grösser als kind und ist es kleiner als pferd'
  'gross wie (?:hund|kind)$': '@near grösser als katze und ist es kleiner als mensch'
  'gross wie (?:pferd|kuh)$': '@near grösser als mensch und ist es kleiner als bus'
  '(?:gross|klein) wie (?:hand|apfel|maus|faust)$': '@near kleiner als brot'
  'klein wie (?:ameise|fliege|käfer|biene|marienkäfer)$': '@near kleiner als maus'
  'schwer wie (?:elefant|auto)$': '@near schwerer als pferd'
  '(?<=schwerer als |leichter als )(?:<like_hand>|buch|brot|(?:packung|tüte|paket) (?:zucker|mehl|milch)|eins <kilos>|<kilos>)$': '@near apfel'
  '(?<=schwerer als |leichter als )(?:drei|vier|fünf) <kilos>$': '@near katze'
  '(?<=schwerer als |leichter als )(?:zehn|zwanzig|10|20) <kilos>$': '@near hund'
  '(?<=schwerer als |leichter als )(?:kühlschrank|waschmaschine|(?:fünfzig|achtzig|(?:ein)?hundert|50|80|100) <kilos>)$': '@near mensch'
  '(?<=schwerer als |leichter als )(?:(?:eins )?tonne|(?:tausend|1000) <kilos>)$': '@near auto'
  '(?<=grösser als |kleiner als )<like_mouse>$': '@near maus'
  '(?<=grösser als |kleiner als )<like_hand>$': '@near hand'
  '(?<=grösser als |kleiner als )<like_bread>$': '@near brot'
  '(?<=grösser als |kleiner als )<like_chair>$': '@near stuhl'
  '(?<=grösser als |kleiner als )<like_door>$': '@near tür'
  '(?<= als )(?:person|erwachsener?)$': mensch
  '(?<= als )<like_person>$': '@near mensch'
  # „Ist es etwas, das man essen kann?“
  '^<be> (?:<he>|das) <something> (?:womit|mit dem|mit der) man (.+?)(?: kann)?$': 'kann man damit \1'
  '^<be> (?:<he>|das) <something> (?:worauf|auf dem|auf der|auf das) man (.+?)(?: kann)?$': 'kann man darauf \1'
  '^<be> (?:<he>|das) <something> (?:worin|in dem|in der|in das) man (.+?)(?: kann)?$': 'kann man darin \1'
  '^(kann man da(?:mit|rauf|rin) (?:.+ )?[a-z]+t)$': '\1~'
  '^<be> (?:<he>|das) <something> (?:das|was|etwas|der|die|den) man (.+) kann$': 'kann man es \1'
  '^<be> (?:<he>|das) <something> (?:das|was|der|die|den) man (?:(.+) )?(<verb>)$': '\2 man es \1'
  '^<be> (?:<he>|das) <something> (?:das|etwas|der|die) (?:(.+) )?(<verb>)$': '\2 es \1'
  # What one does with it: „kann ich dich essen“, „sitzt man da drauf“.
  '\b(?:mit (?:es|ihm|ihr|dir|mir)|mit (?:dem|der)(?= \w+e[lr]?n$)|da mit)\b': damit
  '\b(?:auf (?:es|ihm|ihr|ihn|dir|dich|mir)|auf (?:dem|der)(?= (?:sitzen|reiten|schlafen|liegen)$)|da darauf|da rauf|auf seinem rücken(?= \w+en$))\b': darauf
  '\b(?:in (?:es|ihm|ihr|ihn|dir|dich|mir)|da darin|da rein|da hinein|darinnen)\b(?! (?:kalt|warm|heiss))': darin
  '\b(?:aus (?:es|ihm|ihr|dir)|da raus|draus)\b': daraus
  '\bvor (?:es|ihm|ihr|dir|dem$|der$|dem(?= angst))\b': davor
  '^<can> (?:ich|du|wir|kinder|menschen|leute|ein kind|ein mensch) (?=(?:\w+ )?(?:es|ihn|damit|darauf|darin|daraus|davor) |(?:das|sie|den|die) (?:\w+|<at> .+|mit .+|(?:auch|gut|denn|einfach|selber|alleine?) \w+)$|da )': 'kann man '
  '^<can> (?:ich|wir|kinder|menschen|leute) (?=dich )': 'kann man '
  '^(?:haben wir|habe ich) (?:so etwas|sowas)$': ist es zu hause
  '^(?:haben wir|habe ich|hat man|hat jeder) (?:es|das|ihn|sie|so etwas|sowas|dich) ': 'kann man haben '
  '^(?:hast du|habe ich|hat man|haben (?:kinder|leute|menschen)|hätte ich|(?:muss|kann) (?:ich|man)) (?:angst davor|davor angst|angst haben davor)(?: haben)?$': kann man davor angst haben
  '^(esse|finde|benutze|brauche|sehe) ich (?=(?:es|das|ihn|sie|dich)\b)': 'kann man \1n '
  '^<can> man\b': kann man
  '^(?!kann )(<verb>) man\b': 'kann man \1~'
  # Who does it to whom: „kann es dich fressen“ is not „kann es fressen“.
  '^(<verb> (?:es|er|sie|<that>)(?: <padding>)*) (?:dich|uns|einen$)\b': '\1 mich'
  '^(<can> (?:es|er|sie|<that>)) einen (?=\w+$)': '\1 mich '
  # The subject.
  '^(<verb>) (?:er|sie|du|<that>)\b': '\1 es'
  '^(bin|habe|kann|trage|mag) ich\b': '\1 es'
  '^(leb|wohn|flieg|schwimm|ess|fress|leg|brauch|mach|pass|komm|schmeck|fang)e ich\b': '\1t es'
  '^(?!<aux> )(<verb>) (oder|und) (<verb>) (?:<he>|<that>)$': '\1 es \2 \3 es'
  '^<be> (<it>)(?!\S)': 'ist \1'
  '^<have> (<it>)(?!\S)': 'hat \1'
  '^<can> (<it>)(?!\S)': 'kann \1'
  '^(?:siehst|sieht) (<it>) (?:so )?(?:aus (wie .+)|(.+) aus)$': 'ist \1 \2\3'
  '^(?:fühlst|fühlt) (<it>) (?:sich|dich) (.+) an$': 'ist \1 \2'
  '^(?:bestehst|besteht) (<it>) ': 'ist \1 '
  '^verfügt (<it>) über ': 'hat \1 '
  '^(?:gehört|gehörst|zählt) (<it>) (?:vielleicht |auch |denn )?(?:zu den|zur (?:gruppe|familie|kategorie|gattung) der|in die kategorie|zum(?= obst| gemüse| besteck| spielzeug)) ': 'ist \1 ein '
  '^ist (<it>) (?:in der lage|fähig) (.*)\bzu ': 'kann \1 \2'
  '^hält (<it>) sich (.+) auf$|^befindet (<it>) sich (.+)': 'ist \1\3 \2\4'
  '^ernährt (<it>) sich (?:\w+ )?von ': 'frisst \1 '
  '^dient (<it>) (?:zum|zur|dem|der|dazu|als) ': 'ist \1 zum '
  '^wird (<it>) (.+) (?:benutzt|verwendet|gebraucht|genutzt)$': 'kann man benutzen \1 \2'
  '^(?:wird|wurde) (<it>) (aus .+)': 'ist \1 \2'
  '^wird (<it>) (gegessen|geschält|gebaut|gefahren)$': 'kann man \1 \2'
  '^kann (<it>) (.+) (sein|haben)$': '\3 \1 \2'
  '^sein (<it>) ': 'ist \1 '
  '^haben (<it>) ': 'hat \1 '
  '^(?!(?:ist|hat|kann|tut) )(<verb>) (<it>)(?!\S)': 'tut \2 \1~'
  # A verb that ends in ~ is put into the infinitive.
  '\b(?:isst|frisst)~': essen
  '\b(?:mag|magst|liebt|liebst)~': mögen
  '\b(?:spricht|sprichst)~': sprechen
  '\b(?:sieht|siehst)~': sehen
  '\b(?:gibt|gibst)~': geben
  '\b(?:hält|hältst)~': halten
  '\b(?:nimmt|nimmst)~': nehmen
  '\b(?:trifft|triffst)~': treffen
  '\bschmilzt~': schmelzen
  '\b(?:hilft|hilfst)~': helfen
  '\b(?:wird|wirst)~': werden
  '(er|el)s?t~': '\1n'
  '(ss|chs|z|eps|ops|eis|aus)t~': '\1en'
  '(?:e?st|e?t)?~': en
  '^kann man (?:es |ihn |sie |das |dich )?(\w+en) (?:es|ihn|sie|das|dich) (an|auf|aus|ein|hoch|mit)$': 'kann man es \2\1'
  '^(kann man .*)\b(an|auf|aus|ein|hoch|rein) (machen|schalten|heben|ziehen|pusten|steigen|setzen|gehen|spannen|klappen|zünden|laden)$': '\1\2\3'
  # Words that add nothing.
  '\b(?:nicht )(?=(?:vielleicht|zufällig|etwa|auch|doch) )|(?:(?<=^ist es )|(?<=^kann es )|(?<=^tut es )|(?<=^hat es )(?=nicht ein))nicht ': ''
  '(?<!\S)<degree> (?!oder |und |$)': '@near'
  '(?<!\S)(?:<padding> )+(?!oder |und |$)': ''
  '^(\w+ es) (?:aber |nun |so (?!eine? |ne? |wie ))': '\1 '
  ' (?:von )?(?:selbst|selber|alleine?)\b': ''
  '\b(?:so )?(?:eine art|ne art|eine sorte|etwas wie eine?|sowas wie eine?|ein stück|so eine?|so n|so ne) (?:von )?': 'ein '
  '(\baus .+) (?:gemacht|gebaut|hergestellt)$': '\1'
  '\b(bein|flügel|arm|haar|zahn|schwanz)los$': 'ohne \1'
  '(?<=^ist es )(?:harmlos|ungefährlich)$': nicht gefährlich
  '(?<=^ist es )nack(?:t|ig)$': ohne kleidung
  '^((?:kann|tut) es (?:fliegen|schwimmen|sprechen|reden|hüpfen|springen|klettern|laufen|brüllen|watscheln)|hat es (?:flügel|flossen|fell|federn|schuppen|hände|arme|räder|streifen)) (?:so )?wie (?:<a> )?\w+$': '\1'
  '^(ist es )(?:so )?(<color>|rund|bunt) wie (?:<a> )?\w+$': '\1\2'
  '^(ist es )(?:so )?(weich|hart|kalt|heiss|glatt|stark) wie (?:<a> )?\w+$': '@near \1\2'
  '^(hat es (?:zwei |vier )?(?:flügel|beine|füsse|flossen|räder|augen|ohren|hände)) zum (?:fliegen|laufen|gehen|schwimmen|fahren|sehen|hören|greifen)$': '\1'
  '^hat (<it>) (?:die farbe |eine )?(<color>)(?:e farbe)?$': 'ist \1 \2'
  '^ist (<it>) (?:farbe|hauptfarbe|haut|körper|oberfläche|form) (?=\w+$)': 'ist \1 '
  '^hat (<it>) (?:eine |einen )?(\w+?)en? (?:oberfläche|form|haut|körper)$': 'ist \1 \2'
  '^hat es (?:ein )?(<color>|bunt)es? (fell|federn|schuppen|flügel)$': '@near hat es \2 und ist es \1'
  '^ist es (fell|federn|schuppen|flügel) (<color>|bunt)$': '@near hat es \1 und ist es \2'
  '^(hat es (?!etwas )(?!.*\bund\b).+) (?:(?:am|auf dem) kopf|im (?:mund|maul|kopf)|(?<!haare )im gesicht|in der hand|um den hals|an den (?:händen|seiten|pfoten))$': '\1'
  # Two facts that together make one.
  '^(?:ist es|tut es (?:werden|kommen)) (?:in|aus) \w+ fabrik(?: gebaut| gemacht| hergestellt)?$': '@near ist es künstlich und ist es ein gegenstand'
  '^kann man (?:(?:darauf|es|ihn|sie|das|den|dich) reiten|reiten darauf)$|^ist es zum reiten$': ist es ein tier und kann man mitfahren
  '^(?:kann|tut) es flattern(?: mit den flügeln)?$': '@near hat es flügel und kann es fliegen'
  '^kann es (?:fahren schnell|schnell fahren)$|^tut es fahren schnell$|^kann man damit schnell fahren$': ist es ein fahrzeug und ist es schnell
  '^(?:kann|tut) es (?:fliegen schnell|schnell fliegen)$': '@near kann es fliegen und ist es schnell'
  '\b(?:da |dort )?wo es (?:ist )?(kalt|warm|heiss)(?: ist)?$': 'in einem \1en land'
  '^tut (<it>) mögen (?:es )?(?:wenn es )?kalt(?: ist)?$': 'tut \1 mögen kälte'
  # „Ist es etwas zum Essen?“, „ist es ein Tier, das fliegen kann?“
  '^kann man (?:brauchen|benutzen|nehmen|verwenden) (?:es|ihn|sie|das|den|die|dich) um (?:damit )?(.*)\bzu (\w+)$|^ist es (?:dafür |dazu )?da um (?:damit )?(.*)\bzu (\w+)$': 'kann man damit \1\2\3\4'
  '^kann man (?:brauchen|benutzen|nehmen|verwenden) \w+ (?:zum|beim|fürs) (sitzen|schlafen|liegen)$': 'ist es zum \1'
  '^ist es (?:<something> )?(?:zum|zu) (spielen|schneiden|fahren|kuscheln|waschen|zähneputzen|zähne putzen|fliegen|basteln|fernsehen|sauber ?machen|fortbewegung|transport|körperpflege)(?: da| gedacht)?$': 'kann man damit \1'
  '^ist es (?:<something> )?(?:zum|zu) (sitzen|schlafen|liegen)(?: da)?$': 'kann man darauf \1'
  '^ist es (?:<something> )?(?:zum|zu) (\w+[^h]e[lr]?n|anziehen)(?<!weihnachten)(?: da)?$': 'kann man es \1'
  '^kann man (?:brauchen|benutzen|nehmen|verwenden) \w+ (?:zum|beim|zur|fürs|für die) (\w+(?: \w+)?)$|^kann man \w+ zum (\w+) (?:benutzen|nehmen|verwenden)$': 'kann man damit \1\2'
  '^ist es (?:<something>|der|die|das) mit ': 'hat es '
  '^ist es (?:(?:etwas|was|jemand) (?=\w)|<something> (?=aus |für |vo[mn] |i[mn] ))': 'ist es '
  '^kann man (?:machen|bauen) (?:es|ihn|sie|das|den|die) (?=aus )': 'ist es '
  '^kann man brauchen (?:(?:dafür|dazu) (.+)|(.+) (?:dafür|dazu))$': 'tut es brauchen \1\2'
  '^kann man damit (?:(?:zu[mr]?|nach|in den) \w+|irgendwohin|(?:in|durch) die luft) (fahren|fliegen)$': 'kann man damit \1'
  '^(tut es passen .+) (?:rein|hinein|durch)$|^(hat es .+) (?:an)?statt \w+$': '\1\2'
  '^(ist es eine? <kind>) (?:das|was|der|die|den) man (?:(.+) )?(<verb>)$': '\1 und \3 man es \2'
  '^(ist es eine? <kind>) (?:das|etwas|der|die) (?:(.+) )?(<verb>)$': '\1 und \3 es \2'
  '^(ist es eine? <kind>) mit ': '\1 und hat es '
  '^(ist es eine? <kind>) zum ': '\1 und ist es zum '
  '^(ist es eine? <kind>) (?=<at> )': '\1 und ist es '
  '^(ist <it>) eine? (\w+) (?:ding|sache|figur|wesen)$': '\1 \2'

rewrites:
  '^(?:ist|hat|kann|tut) (?:es|man)\b(?!.*@statement)': '@question \g<0>'
  '^(?:\w+en|<aux>) \w+(?: \w+)? (?:es|ihn|dich|das$)\b(?!.*@)': '@question \g<0> andere'
  '^@question tut es (?:gehen|kommen|passen|stimmen|machen)$': '@chatter'
  '^(?!.*@).*\b(?:ich|wir|mein|meine|mir|mich|uns|du|dir|dich|es|ist|sind|war|zu|so|mal|was|etwas|kann|kannst|da)\b': '@chatter \g<0>'
  '^(?!.*@).* (?:auf|an|aus|ein)$': '@chatter \g<0>'
  # Alone, these are commands or everyday talk.
  '^(?!ein mensch$|im wasser$|an land$)(?:(?:<article>|<at>) )*(?:lauter|leiser|schneller|langsamer|laut|leise|still|schnell|langsam|schön|süss|lieb|nett|böse|gemein|lecker|echt|wirklich|schwer|schwerer|leicht|leichter|weiss|alt|lang|lange|länger|hoch|hart|kalt|warm|heiss|nass|stark|wild|spielen|essen|trinken|schlafen|gehen|laufen|sehen|gucken|hören|reden|sprechen|denken|fahren|arbeiten|arbeit|leben|kind|kinder|junge|mann|frau|mensch|baby|opa|hand|kopf|tür|haus|hause|bett|bad|schule|strasse|wasser|land|licht|hunger|draussen|drinnen|ding|sache|sachen|etwas|kuchen|all|mehr)$': '@chatter \g<0>'
  # The stemmer would take these for other words: Zauberer for zaubern, Schale for Schal, Räder for Rad.
  '\b(?:zauberer|schale|kleider|eisen|wachs|kuchen|flieger|fischer|bauer|bauern|schüler|laute|renner|fahrer|reiter|wilde(?=$))\b': '\g<0>x'
  '\brädern?\b|(?<=^@question hat es ein )rad\b': räderx
  '\bauf dem wasser\b': obenauf
  '\betwas an$': kleidung
  '\b(?:bei uns|bei mir|bei dir|bei euch|wild|frei|tief|oben|draussen|hoch oben) (?=(?:<at>|zu hause|zuhause|daheim)\b)': ''
  # Where it lives or is found.
  '(?<!\S)tut (?:es|(@statement)) <lives> (nicht )?(?:<at>|zu(?= weihnachten)|(?=<somewhere>))': '\1 \2 @where '
  '(?<!\S)kann (?:es|(@statement)) (nicht )?(?:<at> |(?=<somewhere>))(.+) <lives>$': '\1 \2 @where \3'
  '(?<!\S)ist (?:es|(@statement)) (nicht )?(?:(?:in|im|am|an|auf|beim|unter|vom|aus (?:dem|der|einem|einer)|bei|aus(?= afrika)) |(?=<somewhere>))': '\1 \2 @where '
  '\bkann man (@statement )?<finds> (?:(?:es|ihn|sie|das|den|die|dich|mich) )?(?:(?!bei regen)<at> |(?=<somewhere>))': '\1 @where '
  '\bkann man (@statement )?(?:sich )?(?:(?:es|ihn|sie|das|den|die|dich|mich) )?(?:<at> |(?=<somewhere>))(.+) <finds>$': '\1 @where \2'
  '^(?:im|in|auf|am|an(?= land)) (?=\w)': '@where '
  '(?<=@where)(.*) (?:vor|an|unterwegs|zu finden|zu sehen|anzutreffen|heimisch|herum|rum|darin)$': '\1'
  '(?<=@where)(.+) (?:zu hause|zuhause)$': '\1'
  '\bkann man\b(.*) (?:ihn|sie|dich|mich)\b': 'kann man \1'
  '\bkann man\b': '@done'
  '(?<!\S)ist (<it>) keine?\b': 'ist \1 nicht ein'
  '\b(?:nicht|nie|kein|keine|keinen)\b': '@not'
  '\bohne\b': '@not @has'
  '(?<!\S)hat (?=<it>)|^mit ': '@has '
  '(?<!\S)ist (?:<it>)(?: @not)? <article>(?= )': '\g<0> @kind'
  '(?<!\S)ist (?=<it>)': '@is '
  '(?<=@has)(.*) (?:oben|unten|vorne|hinten)\b': '\1'
  '(?<=@has)(.+) (?:am|im|auf dem|an den) (?:körper|rücken|bauch|füssen)$|(?<=@has)(.+) (?:dabei|dran|um|angezogen|darauf|bei sich|darin)$': '\1\2'

# Questions about the figures; prompts/en/heard/questions.yaml explains them.
about:
  still-in:
    '(?:<lead> )*(?:(?:ist|sind|habe ich|haben wir) <named>|<named> ist) (?:(?:denn|immer|noch|schon|auch) )*(?:dabei|da|drin|darin|im spiel|im rennen|übrig|offen|raus|weg|zu|möglich|ausgeschieden|auf dem brett|noch)(?: <trail>| <tag>)*': ''
  figure-fact:
    '(?:<lead> )*(?:kann|darf) man (?:(auf|mit|in) )?(?:de[mnr]|die|das|eine[mnr]?|ein)? ?@figure (\w+)': 'kann man \1 es \2'
    '(?:<lead> )*<named> ((?:<verb>) (?:er|sie|der|die) .+)': '\1'
    '(?:<lead> )*(<verb>|können|haben) (?:denn |auch )?<named>(?!.* (?:es|ihn|sie|dich|deine figur|deins)\b)((?: .+)?)': '\1 es\2'
    '(?:<lead> )*(\w{3,}e[lr]?n) (?:die )?@figure(?!.* (?:es|ihn|sie|dich|das)\b)((?: .+)?)': 'tut es \1\2'
    '(?:<lead> )*<named> (ist|hat|kann|sind|haben|können) (?!.*\b(?:es|deine|deins|tipp|antwort)\b)(.+)': '\1 es \2'
  which-figures:
    '<which> kann man (.+)': 'kann man es \1'
    '<which> (<verb>|können|haben)((?: .+)?)': '\1 es\2'
    '<which> (\w+e[lr]?n)((?: .+)?)': 'tut es \1\2'

small: es tut kann der die das den dem ein eine einen einem einer ne n in im ins an am auf aufs aus zu zum zur von vom sich dich da
  sein seine seinen seinem seiner ihr ihre ihren ihrem mein meine meinen meinem meiner dein deine deinen deinem deiner unser
  unsere unserem unseren unserer eigene eigenen eigenes richtige richtigen richtiges solche sone son irgendwelche

either: oder
both: und aber

may_go_on:
  - '^(frisst|isst|macht|wächst|lebt|spricht) (es|er|sie|du|deine figur)$'

first_letter:
  - 'tut es (?:fangen|beginnen) (?:name |wort )?mit <letter>(?: an)?'
  - 'ist es (?:erster?|erste) buchstabe <letter>'
  - 'ist es anfangsbuchstabe <letter>'
  - 'hat es <letter> (?:am anfang|vorne|als (?:ersten buchstaben|anfangsbuchstaben))'
  - 'tut es (?:gehen|starten) (?:name |wort )?mit <letter>(?: los)?'
  - 'tut es fangen (?:name |wort )?an mit <letter>'

letters:
  a: ah
  b: be | beh
  c: ce | zeh
  d: de | deh
  e: eh
  f: ef | eff
  g: ge | geh
  h: ha | hah
  i: ih
  j: jot | jott
  k: ka | kah
  l: el | ell
  m: em | emm
  n: en | enn
  o: oh
  p: pe | peh
  q: ku | kuh
  r: er | err
  s: es | ess
  t: te | tee
  u: uh
  v: vau | fau
  w: we | weh
  x: ix
  y: ypsilon
  z: zet | zett

also_heard: welche wer wie viele davon können haben noch dabei raus Spiel füttern
  er sie du ich man ihn ihm dich dir deins deiner Figur ist bist bin sind hat hast habe trägst kannst darf muss nicht kein keine
  keinen ohne oder und aber denn vielleicht eigentlich auch sehr ganz gut gern gerne mal etwas was jemand mit damit darauf drauf darin
  drin lebst wohnst fliegt fliegst schwimmt schwimmst läuft springt spricht singt isst magst findet sieht gibt als wie so fängt fängst
  beginnt Name Buchstabe Buchstaben erste Farbe gemacht besteht wiegt mehr weniger ob wissen glaube Frage stimmt
  handelt gehört dient um dafür dran Meter Kilo hundert Mama Papa Erwachsener Kuh Ball Fußball Schuhkarton Teddy Baby Bett Schrank
  Waschmaschine Daumen Ameise reiten flattern Fabrik

same:
  Mensch: Leute | Person | Personen
  gehen: laufen
  essen: fressen | gegessen | verzehren | auffressen | aufessen
  schälen: geschält
  fahren: gefahren
  sprechen: reden | quatschen
  benutzen: verwenden | nutzen
  brauchen: benötigen
  Gruppe: Herde | Rudel | Kolonie | Schwarm
  gucken: schauen | anschauen | angucken
  bekommen: kriegen
  Kleidung: Klamotten | Anziehsachen | Gewand
  Karotte: Möhre | Mohrrübe | Rübe | Rüebli
  Strom: Elektrizität
  Treibstoff: Sprit | Kraftstoff
  Meer: Ozean
  Hause: zuhause | daheim
  Ei: Eier
  Kacka: Kaka | Kacke | Häufchen
  Geräusch: Ton
  Tier: Viech | Vieh | Tierchen | Viecherl
  Beine: Haxen
  Schwanz: Schweif | Schwänzchen
  Tür: Haustür | Zimmertür | Wohnungstür
  Zimmer: Raum
  Hosentasche: Jackentasche
  Märchen: Märchenland
  Fantasie: Phantasie
  gebaut: hergestellt | produziert | zusammengebaut
  hochheben: anheben | aufheben | hochnehmen
  kuscheln: schmusen
  herum: rum
  Filme: Videos
  Zeit: Uhrzeit
  erfunden: frei erfunden
  Eis: ewigen Eis
  Mund: Maul
  Krallen: Klauen
  Pfoten: Tatzen
  Fell: Pelz
  Federn: Gefieder
  Knochen: Skelett
  Bildschirm: Display | Monitor
  Propeller: Rotor | Rotoren
  Griff: Henkel
  Umhang: Cape | Robe
  Flecken: Tupfen
  Dinosaurier: Dino | Saurier
  Monster: Ungeheuer
  Fahrzeug: Verkehrsmittel | Transportmittel | Fortbewegungsmittel
  Gegenstand: Objekt
  Maschine: Apparat
  Fabelwesen: Fabeltier | Fantasiewesen | Fantasiefigur | Fantasietier
  Märchenfigur: Märchenwesen | Märchengestalt
  Lebensmittel: Nahrungsmittel
  Behälter: Gefäß
  # Looks, feel and character.
  lila: violett
  rosa: pink
  grün: grünlich
  gelb: gelblich
  rot: knallrot
  weiß: schneeweiß
  bunt: farbig | mehrfarbig | kunterbunt
  Plastik: Kunststoff
  rund: kugelig | kugelrund | rundlich
  eckig: viereckig | rechteckig | quadratisch | kantig
  lang: länglich
  glitschig: schleimig
  flauschig: pelzig | wuschelig | plüschig
  weich: kuschelweich
  schnell: flink
  gruselig: unheimlich | furchterregend
  nett: freundlich | friedlich
  böse: gemein | fies | bösartig
  schön: hübsch | wunderschön
  schlau: klug | intelligent
  niedlich: putzig | knuffig | goldig | herzig
  stark: kräftig
  # Places.
  Dschungel: Urwald | Regenwald
  Zoo: Tierpark | Tiergarten
  Schloss: Burg | Palast
  Weltall: Weltraum | All
  Bauernhof: Farm | Ranch
  Teich: Tümpel
  # Sounds and doings.
  Krach: Lärm | Heidenlärm | Radau
  glitzern: funkeln | schimmern
  hüpfen: hoppeln | hopsen
  schmelzen: tauen | auftauen | wegschmelzen
  einschalten: anschalten | anmachen
  ausschalten: ausmachen | abschalten
  einsteigen: reinsteigen | hineinsteigen | reingehen | hineingehen | reinklettern
  reintun: hineintun | reinstellen
  törö: töröö | törööö | tröröö
  # Things to compare with.
  als Katze: als Hauskatze
  als Kind: als Schulkind
  als Auto: als PKW
  als Bus: als Schulbus

# usual words: others that ask something else, but near enough to offer the usual one.
near:
  groß: riesig | riesengroß | gigantisch
  klein: winzig | klitzeklein | mini
  Bart: Rauschebart | Vollbart
  Hut: Mütze | Kappe | Zylinder | Haube
  Strom: Batterie | Batterien | Akku
  Treibstoff: Benzin
  kalt: eiskalt | eisig | kühl | gefroren
  Bus: Laster | Lastwagen | LKW
  Maus: Hamster
  Kacka: Pipi
  Rucksack: Schultasche
  Filme: Serien
  schwimmen: tauchen
  grau: hellgrau | dunkelgrau
  grün: hellgrün | dunkelgrün
  blau: hellblau | dunkelblau
  braun: hellbraun | dunkelbraun
  Metall: Stahl | Blech
  Stoff: Wolle | Baumwolle
  Papier: Pappe
  glitschig: rutschig
  nass: feucht
  weich: gepolstert
  leise: lautlos
  nett: brav
  Savanne: Steppe
  Supermarkt: Aldi | Lidl | Edeka | Rewe | Obstabteilung
  als Katze: als Hase | als Kaninchen | als Huhn | als Ente | als Baby | als Rucksack | als Schulranzen | als Kissen
  als Hund: als Schäferhund | als Schaf | als Ziege | als Koffer
  als Kind: als Kleinkind | als Fahrrad | als Meter | als eins Meter
  als Pferd: als Kuh | als Pony | als Bär
  als Auto: als Traktor | als drei Meter
  als Bus: als Feuerwehrauto
  als Haus: als Baum
