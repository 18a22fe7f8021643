# How a yes/no question is boiled down to its gist; prompts/en/heard/questions.yaml explains the steps.
# The patterns see plain words with elisions spelt out ("c'est" is "ce est"), so "a" is also "à", and "ou" also "où".

parts:
  asking: '(?:<lead> )*(?:est ce que )?'
  named: '(?:(?:le|la|l|les|un|une) )?@figure'
  which: '(?:<lead> )*(?:qui est ce qui|qui|lesquel(?:le)?s|lequel|laquelle|quel(?:le)?s?|combien)(?: (?:(?:de )?personnages?|de entre eux|parmi eux|sont ceux qui|en))*'
  lead: et|mais|alors|donc|bon|ben|bah|euh|heu|hum|hmm|eh|he|ah|oh|ok|de accord|dis moi|dis|du coup|au fait|en fait|maintenant|sinon
    | attends|voyons|peut etre que|peut etre(?! un)|moi(?= je )|a moi|a mon tour|ordinateur|je sais|si(?= (?:ils?|elle|ce|ca|on|tu|ton|le) )
    | je (?:pense|crois|dis|parie|suppose|dirais) que|a mon avis|je (?:veux|voudrais|aimerais) (?:savoir|demander)|je me demande|je demande
    | (?:esk )?tu (?:peux me dire|sais(?= si ))|ma question(?:\sce)? est|ma question|je ai une question|(?:(?:une|autre) )*question
  trail: ou pas|ou non|ou|oui ou non|ou quoi|par hasard|peut etre|si il (?:te|vous) plait|alors|aussi|du coup|des fois|parfois|dis moi|dis
    | comme (?:moi|nous|toi|les humains|un humain|une personne|les gens)|tout le temps|en general|de habitude|(?:toute? )?seule?|au toucher
    | quand on le touche|en vrai|pour de vrai
  tag: hein|non|ne est ce pas|pas vrai|ce est ca|ce est bien ca
  padding: vraiment|tres|super|hyper|plutot|assez|souvent|normalement|generalement|surtout|principalement
    | facilement|aussi(?! \w+ que)|bien|deja|euh|heu|hum|genre|par hasard|forcement|toute?(?= (?!(?:le|la|les) )\w)
  degree: un (?:petit )?peu|toujours|completement|entierement|en partie
  secret: (?:ton|ta|votre|mon|ma|le|la|l|ce|cet|cette) (?:personnage|perso|animal|objet|truc|chose|secret|carte|image|figure)(?:\ssecrete?| mystere)?
    | le tien|la tienne|le mien|la mienne|le votre|celui que tu as choisi|ce que tu as choisi
  pronoun: il|elle|ils|elles|ca|cela|ce|tu|t|vous|on|je
  inverted: est|es|suis|sont|etes|a|as|ai|ont|avez|peut|peux|puis|pouvez|sait|sais|savez|vit|vis|fait|fais|dort|dors|court|cours|mord|mords|pond|ponds
    | fond|fonds|boit|bois|rugit|sert|sers|tient|tiens|doit|vient|viens|sort|sors|sent|met|mets|grandit|voit|entend|bondit|serait|pourrait|aurait|faut
    | vas|\w{2,}es(?= tu)
  object: le|la|l|les|te|t|en|y|lui
  something: quelque chose|un truc|une chose|quelqu un|un personnage|un machin|celui|celle
  kind: animal|bete|creature|oiseau|personne|homme|monsieur|femme|fille|garcon|machine|vehicule|moyen de transport|objet|fruit|jouet|insecte|poisson|engin
  # Verbs whose "ça se ..." says what one does with it.
  passive: mange|boit|porte|conduit|pilote|epluche|pele|cuit|cuisine|achete|construit|fabrique|caresse|monte|met|range|utilise|voit|chevauche
    | branche|recharge|allume|eteint|ouvre|souleve|transporte|regarde|souffle
  find: trouve|trouver|trouves|voit|voir|vois|rencontre|rencontrer|croise|croiser|garde|garder|range|ranger|utilise|utiliser|a|avoir|met|mettre|sert|servir
  at: dans|sur|a|au|aux|en|pres|du|de|des
  color: rouge|bleu|vert|jaune|orange|violet|rose|marron|noire?|blanc|grise?
  size: grande?s?|grosse|gros|petite?s?|haute?s?|lourde?s?|legere?s?
  part: oreilles|dents|cheveux|nez|cou|queue|barbe|chapeau
  my: un|une|le|la|l|mon|ma|ton|ta|son|sa

# From plain words to the plainest way of asking the same. "esk" stands for "est-ce que", and for whatever else makes
# a sentence a question. The secret becomes "il", and whoever does something with it "on".
tidying:
  '\bse (ils?)\b': 'si \1'
  '\b(?:est|es|et) (?:ce|se) quelle\b': esk elle
  '\best ce qui (?:l )?(?=a |est |peut |sait )': 'esk il '
  '\b(?:est|es) (?:ce|se) que\b|^et ce que\b': esk
  '^(<lead> )+(?=\w)': ''
  # These only pass a remark.
  '^(?:ce est (?:bon|vrai|bete|chouette)|ca marche)$': de accord
  '\best (?:en|pour de) vrai$': est reel
  '\bvetements\b': habits
  '^esk (?:tu (?:crois|penses)|ce est vrai) que\b': esk
  '^(?:esk )?(.+?) <tag>$(?<!ou non)': 'esk \1'
  '\b(vi[st]|habites?|est|dort|va|trouve|pousse|mange) ou$': '\1 quoi'
  '(?<=\w)( <trail>)+$': ''
  '\b(<padding> )+': ''
  '\b<degree> ': '@near'
  ' bien$': ''
  '^(esk )?sa (?=\w+e\b|fait|peut|a |se )(?!queue|barbe|tete|premiere|couleur)': '\1ca '
  '^(esk )?ce (?=une? |le |la |l |en )': '\1ce est '
  '^(esk )?tes (?=une? |en |le |la |plus )': '\1tu es '
  # "Ton personnage, il vole ?", "il vole, le tien ?"
  '^(?:<secret>|toi|lui) (?=esk |<pronoun> |<inverted> (?:il|elle|ce|tu|on)\b|\w+ t (?:il|elle|on)\b|se \w+ (?:t )?(?:il|elle)\b)': ''
  '^esk (?:<secret>|toi|lui) (?=(?!t )<pronoun> )': 'esk '
  '^((?:esk )?on peut )(\w+(?:er|ir|re)) <secret>': '\1le \2'
  '^(esk )?<secret>(?= )': '\1il'
  '(?<=\w) (?:le tien|la tienne|le mien|la mienne|ton (?:personnage|animal|truc|objet))$|(?<!que)(?<!sur)(?<!avec) (?:toi|lui)$': ''
  '^((?:esk )?)(?:son|sa|ses|tes) (<part>) (?:est|sont)(?: ils?| elles?)? ': '\1il a \2 '
  '^(?:esk )?(?:sa|ta) couleur (?:ce )?est(?: elle)?(?: le)? ': 'esk il est '
  # "A-t-il", "peut-on le", "se mange-t-il"
  '^y a t il\b': esk il y a
  '(^|\bou |\bet )(?:ne )?((?:se |<object> )?)(?:(\w+) t (il|elle|on)|(<inverted>) (?!t\b|ca\b)(<pronoun>))\b': '\1esk \4\6 \2\3\5'
  '\bne (?=\w)': ''
  # Restarts: the last beginning counts.
  '^(?:esk|<pronoun>) .* (?:non|attends|pardon|enfin|je veux dire) (?=esk |il )': ''
  '^esk(?: <pronoun>)?(?: (?:a|est|peut|un|une|des))* (?=esk )': ''
  # Who does it to whom: "il peut te manger" is not "il peut manger", nor "il est chassé" "il chasse".
  '\b((?:ils?|elles?|ca) (?:peut |va |pourrait )?)(?:te|t|vous) (?=\w)': '\1me '
  '\b(?:ils?|elles?|ce) (?:est|peut etre) (?:chasse|arrose|sauve|griffe|eclaire)e?$|\b(?:ils?|elles?|ce) est (?:mange|coupe)e?$': '\g<0> par autrui'
  # Who is meant.
  '^(esk )?(?:tu|je|vous|les gens|les enfants|quelqu un) (?:peux|pouvez|peuvent|peut|pourrais) (?=<object> |.* (?:dessus|dedans|avec)$|.* (?:sur|avec) (?:toi|lui)$)': '\1on peut '
  '^(esk )(?:tu|je|les gens|les enfants) (?=(?:le|la|l|te) \w)': '\1on '
  '^(esk )je (?=suis |ai |vole$|nage$|vis |habite |porte |(?:peux|sais) (?:voler|nager)$)': '\1il '
  '^je (?=suis (?:un|une|le|la|l) )': 'il '
  '^(esk )?t (?=as |es |habites |aimes |existes)': '\1il '
  '(^|\besk |\bou |\bet )(?:elles?|ils|ca|cela|tu|vous|ce(?= est| sont| serait| etait))\b(?= )': '\1il'
  '^(esk )?(?:il )?y (en )?a\b': '\1il y \2a'
  '\bil (?:es|suis|sont|etes|serait)\b': il est
  '\bil (en )?(?:as|ai|ont|avez|aurait|possedes?)\b': 'il \1a'
  '\b(il|on) (?:peux|peuvent|pouvez|pourrait|sais|sait|savent|savez|est capable de|arrives? a)\b': '\1 peut'
  '\bil (?!vivent|\w*[tv]ient)(\w{2,}e)nt\b': 'il \1'
  '\b(il|on) (?:doit|a le droit de) (?=<object> )': '\1 peut '
  '\bil faut (?=<object> )': 'on peut '
  '\b(?:une|un) (?:sorte|espece|genre|type) de (?:un |une )?': 'un '
  '\bil est quelqu un$': il est une personne
  '\bdes (?:sortes|especes) de\b': des
  '\bil (?:fait partie des|est un des|est une des)\b': il est un
  '\bil a l air\b': il est
  '\bil peut etre (?=une? )': 'il est '
  '\bil (?:aime|adore) (?=(?:voler|nager|chanter|danser|courir|sauter|grimper)\b)': '@near il '
  '\bil se deplace en (vol|nage|march|saut|ramp|roul)ant$': 'il \1e'
  '\bil est une? (?:personnage|truc|chose|etre) (?!qui\b)(\w+)$': 'il est \1'
  '\b(il est (?:ronde?|<color>)) comme (?:un|une|le|la|du|de la) \w+$': '\1'
  '\b(il est (?:douce|doux|dure?|froide?)) comme (?:un|une|le|la|du|de la) \w+$': '@near \1'
  '^(esk )(?:je|on) en (?:ai|a) (?:une? )?(?=a |dans |chez )': '\1on en a '
  '\bil est bete$': '@near il est pas intelligent'
  '\bil est courte?$': '@near il est pas long'
  '\bil a ete (?=fabrique|construit|invente)': 'il est '
  '\bil lui faut\b': il a besoin de
  '^(esk )?(?:sa|ta) peau est(?: elle)? (?=<color>)': '\1il est '
  '\bil est morte?$': il est pas vivant
  '\b(?:en|fait en|fait de) (?:vert|vers|ver)$': en verre
  '\bil est (?:verre|vers|ver)$': il est vert
  '\bil a (?:du|de l|la peau|une couleur|la couleur) (<color>)(?: sur lui| dessus)?$': '@near il est \1'
  '\b(?:de |de la )?couleur (?=<color>|argent)': ''
  '\b(vol|nag|march|saut|parl|rugi)(\w*) comme (?:un|une|les) \w+$': '\1\2'
  '\b(ailes|pattes|jambes|nageoires|yeux|bouche|roues|pedales) pour (?:parler|manger|voler|marcher|nager|voir|rouler|avancer)$': '\1'
  # "C'est un truc qui vole ?", "c'est un animal qu'on voit au zoo ?"
  '\bil est <something> qui\b': il
  '\bil est <something> que (?:l )?(?:on|tu|je)\b(?: (peut|peux))?': on peut le
  '\bil est <something> (?:avec|a(?= \w+s$))\b': il a
  '\bil est <something> de (?=\w+$)': 'il est '
  '\bil est <something> (?=en |pour |a |de )': 'il est '
  '\b(il est une? <kind>) qui\b': '\1 et il'
  '\b(il est une? <kind>) que (?:l )?on\b(?: peut)?': '\1 et on peut le'
  '\b(il est une? <kind>) (?:avec|a)\b': '\1 et il a'
  '\b(il est une? <kind>) (?=en )': '\1 et il est '
  '\b(il est une? <kind>) (?=(?:de la|du|des|de l|de) (?:ferme|mer|jungle|savane|foret|zoo|banquise|afrique|maison|cuisine|salle|pole|eau|desert|ocean|pays|froid))': '\1 et il vit '
  # What one does with it.
  '\bil (?:est (?:bonne? |faite? )?(?:a|pour)) (manger|boire)$': 'on peut le \1'
  '\bil (?:sert (?:a|pour)|est (?:faite? |utilisee? )?pour|permet de) (.+)|\bon (?:peut )?(?:l utiliser?|se en (?:sert|servir)) pour (.+)': 'on peut \1\2 avec'
  '\bil (?:se|peut se) (<passive>)(r?)\b': 'on le \1\2'
  '\bil peut etre (mang|achet|port|epluch|pilot|caress|mont)ee?\b': 'on peut le \1er'
  '\bsur (?:lui|elle|toi)$': dessus
  '\bavec (?:lui|elle|toi|ca)$': avec
  '(?<=\w)(?<!trouve)(?<!vit)(?<!est) a l interieur$': ' dedans'
  '\bon (?:peut )?y (entrer|rentrer|monter)$': 'on peut \1 dedans'
  # Comparisons.
  '^(esk )?(?!il |esk )(<my> \w+) est(?: il| elle)? plus (<size>) que (?:lui|elle|toi|ca)$': '\1il est moins \3 que \2'
  '\bil pese (plus|moins)(?: lourd)? que\b': 'il est \1 lourd que'
  '\bmoins (?:grande?s?|grosse|gros)\b': plus petit
  '\bmoins petite?s?\b': plus grand
  '\bmoins lourde?s?\b': plus leger
  '\bmoins legere?s?\b': plus lourd
  '\bplus bas(?:se)?\b': moins haut
  '\b(?:aussi )?(grande?|grosse|gros|haute?) (?:comme|que)(?<!plus grand que)(?<!plus grande que)(?<!plus gros que)(?<!plus grosse que)(?<!s haut que)(?<!s haute que) (?=une? (?:voiture|maison|bus|camion|immeuble)$)': '@near plus \1 que '
  '(\b<size> que) <my> (?:grande personne|adulte)$': '\1 une personne'
  '(\b<size> que) (?:moi|toi|nous|(?:<my> )?(?:grande personne|adulte|homme|femme|monsieur|papa|maman|pere|mere))$': '@near \1 une personne'
  '(\b(?:grande?|grosse|gros|petite?) que) <my> (?:gros pain|micro ondes?|boite a chaussures|ballon(?: de foot)?|cartable|sac a dos|tete|chaussure|livre)$': '@near \1 un pain'
  '(\b(?:grande?|grosse|gros|petite?) que) <my> (?:pomme|orange|banane|tasse|telephone|poing|balle de tennis)$': '@near \1 la main'
  '(\b(?:grande?|grosse|gros|petite?) que) <my> (?:frigo|canape|lit)$': '@near \1 une porte'
  '(\b(?:grande?|grosse|gros|petite?) que) <my> (?:vache|poney)$': '@near \1 un cheval'
  '(\b(?:grande?|grosse|gros|petite?) que) <my> (?:table|bureau)$': '@near \1 une chaise'
  '(\b(?:grande?|grosse|gros|petite?|haute?) que) <my> arbre$': '@near \1 une maison'

# These add the marks that the program reads. A short statement may be a question by its tone alone, which @tone says.
rewrites:
  '^(?:esk )?(?:il est (?:quoi|qui|comment|ou)\b|.* quoi$|il (?:etait|avait|faut que|me semble)\b|il a (?:ete|dit|eu|fait|pris|vu|mis)\b)': '@chatter \g<0>'
  '^(?:esk )?on (?!.*\b(?:dessus|dedans|avec|pedaler?)\b)(?!(?:peut )?(?:pas )?(?:<object>|se en) |peut enlever )': '@chatter \g<0>'
  '^il y a (?!.*\b(?:dessus|dedans)$)|^(?:esk )?il y en a (?!<at> |chez )': '@chatter \g<0>'
  '^esk\b': '@question'
  '^(?:il|on)\b(?= \w+(?: \w+){0,11}$)(?!.*\b(?:je|hier|demain|parce|ce|cette|cet|vous)\b)': '@statement @tone \g<0>'
  '^(?:il|on|(?:son|ton|sa|ta|la) (?:nom|prenom|premiere lettre))\b': '@statement \g<0>'
  '^@statement (?=\w+ (?:nom|prenom|premiere lettre) )': '@statement @tone '
  '^(?!@).*\b(?:je|tu|il|elle|on|nous|vous|me|moi|toi|mon|ma|mes|ton|ce|ca|que|qui|esk|est|etait|pas|y|se)\b': '@chatter \g<0>'
  '^(?:(?:un|une|le|la|l|les|des|du|de|a|au|en|dans) )*(?:bon|bonne|bete|beau|belle|jolie?|gentil|sympa|vrai|fort|dur|long|vite|doux|chaud|froid|dehors|maison|chose|porte|marche|tourne|parle|mange|dort|bouge|vit|fond|cours?|coupe|pousse|passe|existe|voit|monsieur|madame|homme|femme|fille|garcon|personne|gens|enfants?|bebe|jeune|vieux|tete|main|travail|ecole|histoires?|lit|rue|route|eau|terre|nuit|or|argent|mer|mere|ferme|haut|cou|os|mou|lent|boit|bois|mord|mort|pue|pond|dent|chou|tour|prise|fils|pois|sort|avance|roule)$': '@chatter \g<0>'
  # Where it is.
  '\bon (?:peut )?(?:pas )?(?:<object> |se en )<find> (?!dans (?:<my> )?(?:poche|main|sac|cartable|vraie))((?:pas )?)(?=<at> (?!peur)|chez |sous |dehors)|\bil y en a ((?:pas )?)': '@where \1\2'
  '\bil (?:peut )?(?:vi[st]|vivent|vivre|habit\w+|se trouve\w*|te trouves|vien[st]|reste) ((?:pas )?)(?=<at> |chez |sous |dehors|la ou )': '@where \1'
  '\bil est ((?:pas )?)(?=dans |sur |sous |chez |au |dehors|a (?:la|l) |en (?:afrique|foret|mer|antarctique|arctique|hiver|classe)\b)': '@where \1'
  '^(?:vit |habite )?(?=dans |au |a la )': '@where '
  '(?<=@where)(.*) (?:pays|endroits?|regions?|climats?|milieu|lieu)\b': '\1'
  '(?<=@where)(.*) (?:la )?ou il (?:fait|y a)\b': '\1'
  '\bon (?:peut )?': '@done '
  '\b(?:pas du tout|pas|jamais|aucune?|zero)\b': '@not'
  '\b(?:il est )?sans\b': '@not @has'
  '\bil (?:y a|en a|a|portes?|mets?|peut (?:avoir|porter)|est (?:re)?couverte? de|est equipee? de)\b|^(?:a|avec|porte) (?=\w)': '@has '
  '\best ((?:@not )?)(?:faite?|fabriquee?|construite?|composee?) (?:en|de|avec)(?: de la| de l| du| des)?\b': 'est \1en'
  '\best(?: @not)? (?:un|une|le|la|l|les|des|de la)\b': '@kind \g<0>'
  '\best\b': '@is'
  '(?<=@has )(.+) (?:sur (?:le|la|son|sa|ton|ta) (?:corps|visage|dos)|aux pieds|autour du cou|dessus|dedans)$': '\1'
  '(?<=@has )(.*(?:helice|pales)) (?:sur le toit|au dessus)$': '\1'
  '\b(chapeau|bonnet|couronne|casquette|cornes|cheveux|antennes) sur (?:la|sa|ta) tete$': '\1'

# Questions about the figures; prompts/en/heard/questions.yaml explains them.
about:
  still-in:
    '<asking>(?:<named> (?:(?:il|elle) )?est(?: il| elle)?|(?:il|elle) est(?=.* @figure)) (?:(?:encore|toujours|deja) )*(?:la|en jeu|dans le jeu|dedans|ouverte?|fermee?|eliminee?|sortie?|possible|sur le plateau)(?: <named>)?(?: <trail>| <tag>)*': ''
    '<asking>(?:il reste|je ai (?:encore|toujours)) (?:encore )?<named>': ''
  figure-fact:
    '<asking>on peut (\w+(?:er|ir|re)) <named>': 'esk on peut le \1'
    '<asking>(?:il|elle) (a (?:un|une|des) \w+|est (?!comme|pas|bien|donc)\w+) (?:le|la|l) @figure': 'esk il \1'
    '<asking><named> (?:est ce que )?(?:(?:ils?|elles?|ca|ce) )?(?!.*\b(?:lui|tien|ton|ca|toi|je)\b|(?:et|ou|non|le|la) )(\w+)(?: t)?(?: ils?| elles?)?((?: .+)?)': 'esk il \1\2'
  which-figures:
    '<which> (?:est ce que )?(?:on peut|peut on) (.+)': 'esk on peut le \1'
    '<which> (.+)': 'esk il \1'

# Words that carry no meaning of their own.
small: il elle on le la l les un une des du de a au aux en dans sur que se te t lui y son sa ses ton ta tes mon ma mes notre peut

either: ou
both: et mais

# A sentence that is understood, but is as likely to go on.
may_go_on:
  - '\bou$'
  - '\b(par|lettre) (un|le|l|a|de)$'
  - '\b(il|elle|ca|tu) (manges?|vit|pousse)$'

first_letter:
  - '(?:esk )?(?:il|(?:son|ton|le) (?:nom|prenom|mot)(?: il| ca)?) commences?(?: t il)? (?:par|avec) (?:(?:un|une|le|la) )?(?:(?:lettre|son) )?(?P<letter>double \w+|i grec|\w+)(?: comme (?:dans )?\w+)?'
  - '(?:esk )?(?:sa|ta|la) premiere lettre(?: de (?:son|ton) nom)? (?:ce )?est(?: elle)? (?:(?:un|le) )?(?P<letter>double \w+|i grec|\w+)'

# letter: how a recogniser may spell it
letters:
  a: ah | ha
  b: bé | baie | beu
  c: c | ces | ses
  d: d | des
  e: euh | eux
  f: effe | ef
  g: gé | geai
  h: hache | ache
  j: j | ji
  k: ka | cas
  l: elle | aile
  m: m | aime | emme
  n: n | haine | enne
  o: eau | oh | haut
  p: pé | paix
  q: ku
  r: air | erre
  s: s | esse
  t: thé | té
  v: vé
  w: double v | double vé
  x: ixe
  y: i grec
  z: zède | zed

# Words of the patterns above, for a recogniser that hears only the words it is given, and for mending typos.
also_heard: lesquels lequel quels combien ont sont peuvent encore là jeu éliminé nourrit
  est-ce que qu'il qu'elle qu'on c'est ça tu es as peux sais suis ai tien tienne mien personnage truc chose quelque quelqu'un
  ne pas jamais sans porte ou et mais hein non vraiment très souvent sorte espèce qui avec vit habite trouve voit utilise sert pour
  fait couleur moi toi pèse plus moins comme commence par nom première lettre dessus dedans pays endroit capable

# usual words: others that mean the same in a question. Names of figures are never replaced.
same:
  grand: gros | grosse
  personne: gens | humain | être humain
  animal: bête
  jambe: patte
  deux jambes: deux jambes ou deux jambes
  pied: peton
  œil: yeux
  voler: voler ciel | voler air
  nager: nager eau
  marcher: fonctionner
  faire: fait | fais | font
  vivre: vit | vis
  aller: va | vas
  tenir: tient | tiens | tenu
  entrer: rentrer
  tenir main: rentrer main
  tenir poche: rentrer poche
  tenir sac: rentrer sac
  tenir maison: rentrer maison
  boire: boit
  dormir: dort | dors
  courir: court | cours
  voir: voit | vois
  mettre: met | mets
  prendre: prend
  sortir: sort | sors
  mordre: mord | mords
  pondre: pond | ponds
  fondre: fond | fonds
  conduire: conduit
  construire: construit
  cuire: cuit
  ouvrir: ouvre
  éteindre: éteint
  asseoir: assoit | assied | assoir
  aboyer: aboie
  soulever: soulève
  acheter: achète
  fabriquer: fabrique
  goûter: quatre heures
  chapeau: couvre-chef
  chaussure: soulier
  écharpe: foulard
  habit: vêtement
  coquille: carapace
  roue: pneu | roulette
  hélice: rotor
  fenêtre: vitre | hublot
  visage: figure
  mer: océan
  rivière: fleuve
  grotte: caverne
  ferme: ranch
  magasin: boutique
  bus: autobus
  marron: brun
  violet: mauve
  beau: belle | joli
  vieux: vieille
  doux: douce
  mou: molle
  long: longue
  mignon: mignonne
  gentil: gentille
  léger: légère
  beaucoup: plein
  chose: truc
  vite: rapidement
  bip: bip bip

# usual words: others that ask something else, but near enough to offer the usual one.
near:
  grand: énorme | géant | immense | gigantesque
  petit: minuscule | riquiqui
  animal: créature
  voler: voler haut
  nager: nager mer | nager sous eau
  chapeau: bonnet | casquette
  chaussure: botte | basket
  pantalon: jean
  gant: moufle
  carburant: essence
  rivière: mare | étang | lac | marais
  magasin: supermarché
  bus: camion
  souris: hamster
  maison: immeuble
