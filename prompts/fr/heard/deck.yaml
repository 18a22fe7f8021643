# The words of a home-made deck's spreadsheet, in any letter case. The English file explains each table.

columns:
  name: nom | noms | personnage | personnages
  description: description | descriptions
  picture: image | images | dessin | émoji | emoji
  things: animal | animaux | espèce | objet | chose | fruit | véhicule
  sex: sexe | genre
  notes: remarque | remarques | commentaire | commentaires | lien
  total: somme | moyenne

facts:
  yes: oui | o | vrai | v
  no: non | n | faux | f
  sometimes: parfois | p | des fois | quelquefois | peut-être | peut-etre | ça dépend | ca depend | inconnu
  mark: x
  cross: ×
  none: aucun | aucune | rien | sans

numbers: aucun | un | deux | trois | quatre | cinq | six | sept | huit | neuf | dix | onze | douze

words:
  aspects: couleur | longueur | type | forme | taille
  adjectives: grand | petit | gros | jeune | vieux | âgé | rapide | lent | sauvage | domestique | nocturne | rouge | bleu
    | vert | jaune | noir | blanc | gris | marron | brun | blond | roux | long | court | rond | lourd | léger | triste
    | \w+(?:eux|ique|ible|able|ant|if|vore|é|u)(?<!eau)(?<!cheveux)(?<!yeux)
  verbs: vit | habite | mange | aime | joue | pond | donne | fait | va | boit | dort | travaille | vient | pousse | vole
    | nage | aboie | ronronne | grimpe | saute | sourit | chante | pique | mord | chasse | court | parle | roule
    | hiberne | conduit | peut | sait
  masculine: chapeau | bonnet | bec | collier | foulard | casque | nez | bouc | moteur | chignon | tatouage | bandeau
    | béret | chien | chat | frère | cou | pelage | n(?:œ|oe)ud papillon | grain de beauté
  feminine: barbe | moustache | casquette | queue | carapace | coquille | cravate | écharpe | bouche | frange | trompe
    | crinière | couronne | cicatrice | robe | barrette | fourrure | corne | s(?:œ|oe)ur | voiture

names: |
  prénom|personne|qui|nom (?:de|du) (?!famille).+ => yes

telltale: |
  (?:est|a-t|peut|porte|vit|il|elle|c'est)\b.+ => yes
  .*\b(?:cheveux|yeux|lunettes|barbe|chapeau|pattes|sexe|couleur|homme|femme|poils|plumes|ailes|taille|queue|vole|nage)\b.* => yes

sentences: |
  .*\b(?:il|elle|ils|elles|tu|on|ce|c'est|ça|son|sa|ses|ton|ta)\b.* => yes
  (?!(?:a|est|porte|<verbs>) )\S+(?: \S+){3,} => yes

open: |
  combien (?:de |d')(\w+).* => nombre de \1
  (?:de )?quel(?:le)? (\w+) est-(?:il|elle) => \1
  quel(?:le)? est (?:sa|son|la|le) (.+) => \1
  où (?:vit|habite).* => habitat
  que mange.* => nourriture

grouped: |
  (cheveux|yeux)=(<aspects>) => \2 des \1
  (cheveux|yeux)=(.+) => \1 \2

other_sex: |
  masculin|mâle|homme => femme
  féminin|femelle|femme => homme

counted: |
  (?:nombre|nb\.?) (?:de |d')?(.+) => \1
  (?!(?:poids|prix|ans|points|mois|pays)$)\w+[sx] => \g<0>

counts: |
  (.+)=aucun => a des \1
  (patte|jambe|roue|aile|corne|bosse|porte|nageoire|dent)s=un => Est-ce qu'il a une seule \1 ?
  (.+?)s?=un => Est-ce qu'il a un seul \1 ?
  (.+)=(.+) => Est-ce qu'il a \2 \1 ?

denied: |
  (?:pas|sans|aucune?) .+|jamais => yes

values: |
  (.+)=\1 => \1
  (?:sexe|genre)=(?:[mh]|masculin) => homme
  (?:sexe|genre)=(?:f|féminin) => femme
  (?:sexe|genre)=(.+) => \1
  .*cheveux=chauve => chauve
  (?:<aspects> (?:des? |d')?)?(cheveux|yeux)=(marron|orange|noisette|.+[sx]) => a les \1 \2
  (?:<aspects> (?:des? |d')?)?(cheveux|yeux)=(.+) => a les \1 \2s
  (?:couleur (?:de )?(?:la )?)?peau=(.+) => Est-ce qu'il a la peau \1 ?
  taille=(petit|grand)e? => est \1
  taille=moyen(?:ne)? => Est-ce qu'il est de taille moyenne ?
  (?:couleur|taille|forme|âge|métier|profession|nationalité)=(\D+) => est \1
  (?:type|classe|catégorie|famille|groupe)=(.+) => Est-ce que c'est un \1 ?
  (?:habitat|milieu|lieu)=(mer|forêt|jungle|savane|maison|rivière|montagne) => Est-ce qu'il vit dans la \1 ?
  (?:habitat|milieu|lieu)=(eau|océan|air) => Est-ce qu'il vit dans l'\1 ?
  (?:habitat|milieu|lieu)=(désert|jardin) => Est-ce qu'il vit dans le \1 ?
  (?:habitat|milieu|lieu)=ferme => Est-ce qu'il vit à la ferme ?
  (?:habitat|milieu|lieu)=terre => Est-ce qu'il vit sur terre ?
  continent=(.+) => Est-ce qu'il vit en \1 ?
  (?:régime|alimentation|nourriture).*=(\w+vore) => est \1
  (?:matière|matériau)=(.+) => Est-ce qu'il est en \1 ?
  (?:accessoires?|vêtements?|porte)=(.+) => porte \1
  (<verbs>(?: \w+)?)=(.+) => \1 \2
any_value: |
  (\w+[sx](?<!pays)(?: .+)?)=(.+) => Est-ce que ses \1 sont \2 ?
  ((?![aeéiouh])\w+(?:(?<!ag)e|ion|té|leur)(?: .+)?)=(.+) => Est-ce que sa \1 est \2 ?
  (.+)=(.+) => Est-ce que son \1 est \2 ?

reworded: |
  (?:œ|oe)ufs => pond des œufs
  moustache => Est-ce qu'il a une moustache ?

# Makes a question of a sentence from traits.yaml.
asked: |
  (?:il|elle|on) .+ => Est-ce qu'\g<0> ?
  (?:c'est|ça|ses|son|sa|tu) .+ => Est-ce que \g<0> ?

vague: |
  .*peut être .+ => yes

headings: |
  (?:(?:il|elle) )?(?:a|avec) (.+) => Est-ce qu'il a {\1} ?
  (?:(?:il|elle) )?porte (.+) => Est-ce qu'il porte {\1} ?
  (?:(?:il|elle) )?((?:est|se|<verbs>)\b.*) => Est-ce qu'il \1 ?
  (?:cheveux|yeux) .+ => Est-ce qu'il a les \g<0> ?
  une? .+ => Est-ce que c'est \g<0> ?
  (?:très|plus|en|dans) .+|<adjectives> => Est-ce qu'il est \g<0> ?
  .+ => Est-ce qu'il a {\g<0>} ?

indefinite: |
  (?:une?|des?|du|les?|la|deux|trois|quatre|beaucoup) .+|[ld]'.+ => \g<0>
  (?:\w+ )?<masculine>(?: .+)? => un \g<0>
  (?:\w+ )?<feminine>(?: .+)? => une \g<0>
  (?:grand|petit|gros|long)\w*s .+ => de \g<0>
  \w+[sx](?: .+)? => des \g<0>
  \w+e(?: .+)? => une \g<0>
  .+ => un \g<0>

# `un` and `une` are for nouns that take l'.
nouns:
  le: canard castor cerf chameau chat cheval chien cochon cochon-d'inde coq crabe crapaud crocodile cygne dauphin
    dinosaure dragon flamant gorille hamster hérisson hibou kangourou koala lama lapin lézard lion loup manchot mouton
    panda papillon perroquet phoque pigeon pingouin poisson poisson-rouge poney poussin rat renard requin rhinocéros
    sanglier serpent singe tigre ver zèbre citron gâteau kiwi melon raisin bateau bus camion tracteur train vélo ballon
    chapeau couteau crayon lit livre parapluie piano robot téléphone chevalier fantôme pirate pompier roi
  la: baleine chauve-souris chenille chèvre chouette coccinelle fourmi girafe grenouille guêpe licorne loutre méduse
    mouche perruche pieuvre poule souris taupe tortue vache banane carotte cerise fraise pêche poire pomme tomate fusée
    moto voiture bougie chaise cuillère fleur fourchette guitare lampe maison poupée table tasse fée princesse reine
    sirène sorcière
  un: agneau aigle âne écureuil éléphant escargot hippocampe hippopotame oiseau ours abricot ananas œuf avion
    hélicoptère arbre ordinateur
  une: abeille araignée autruche hirondelle oie otarie orange ambulance assiette horloge
