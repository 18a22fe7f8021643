# kind of turn -> meaning -> what a player may say. `nothing` must not be understood.
# In the yes-no turn the game has asked "Est-ce que le tien peut voler ?". Under `typed`, slips are forgiven too.
heard:
  yes-no:
    "yes": ["Oui.", ouais, si, "Mais si !", "euh, ben oui", oui oui oui, il vole, "Oui, il vole !", "si, il vole", ça vole, elle peut voler,
      il sait voler, "oui, il peut", "non, enfin oui", "d'accord", bien sûr, "c'est ça", je crois que oui, le mien il vole]
    "no": ["Non !", nan, "Nom.", bah non, il vole pas, il ne vole pas, "non, ça vole pas", elle ne sait pas voler, il peut pas, "non, il ne peut pas",
      "oui, attends, non", pas du tout, je crois pas, non merci]
    unsure: [je ne sais pas, je sais pas, "j'sais pas", chais pas, "j'en sais rien", ça dépend, peut-être, des fois]
    stop: [stop, arrête, tais-toi]
    goodbye: [au revoir, je veux plus jouer, "je veux arrêter de jouer"]
    repeat: [répète, "tu peux répéter, s'il te plaît ?", "t'as dit quoi ?"]
    describe figure=elephant: ["parle-moi de l'éléphant", "parle moi de l’elephant", "c'est quoi un éléphant ?"]
    describe figure=dragon: [parle-moi du dragon, décris le dragon]
    forgot: ["j'ai oublié", je me souviens plus du mien]
    nothing: [tu sais, "est-ce qu'il vole ?", "vole-t-il ?", il est grand, il nage, pingouin, "il n'y a plus de lait", deux, six,
      "oui et je lui ai dit hier", si tu veux venir]
  question:
    ask trait=hat: ["Est-ce qu'il a un chapeau ?", "A-t-il un chapeau ?", "Il a un chapeau ?", "elle porte un chapeau", "un chapeau ?",
      "t'as un chapeau ?", "As-tu un chapeau ?", "Ton personnage a-t-il un chapeau ?", "le tien, il a un chapeau ?", "il a un chapeau, le tien ?",
      "euh, est-ce que, est-ce que ton personnage porte un bonnet", "est-ce qu'il vole, non, est-ce qu'il a un chapeau",
      "Est-ce qu'il a un chapeau sur la tête ?", "je voudrais savoir s'il a un chapeau"]
    ask trait=fly: ["Ça vole ?", ca vole, "Vole-t-il ?", "Peut-elle voler ?", "est-ce que tu sais voler", "il vole, hein ?", "il vole ou pas ?",
      "c'est un truc qui vole ?", "il vole dans le ciel ?"]
    ask trait=food: ["ça se mange ?", "Peut-on le manger ?", "est-ce que je peux te manger", "c'est bon à manger ?", "c'est quelque chose qu'on mange ?"]
    ask trait=eats: ["est-ce qu'il mange ?"]
    ask trait=eat-with: ["ça sert à manger ?", "on mange avec ?"]
    ask trait=eats-fish: ["il mange du poisson ?"]
    ask trait=fish: ["c'est un poisson ?"]
    ask trait=animal: ["C'est un animal ?", "Est-ce un animal ?", "Es-tu un animal ?", "t'es un animal ?", "Suis-je un animal ?", "c'est une bête ?"]
    ask trait=person: ["c'est une personne ?", "c'est quelqu'un ?"]
    ask trait=legs: ["il a des pattes ?", "a-t-elle des jambes"]
    ask trait=!legs: ["est-ce qu'il n'a pas de jambes", "est-ce qu'il est sans pattes", "il a pas de jambes ?"]
    ask trait=green: ["il est vert ?", "Est-elle verte ?", "il est verre", "il est de couleur verte ?"]
    ask trait=glass: ["c'est en verre ?", "c'est fait en vers"]
    ask trait=metal: ["c'est en fer ?", "est-ce qu'il est fait de métal"]
    ask trait=water: ["il vit dans l'eau ?", "Habite-t-elle dans l'eau ?", "il vit sous l'eau"]
    ask trait=zoo: ["on le voit au zoo ?", "il y en a au zoo ?"]
    ask trait=kitchen: ["c'est dans la cuisine ?", "ça se trouve dans la cuisine ?"]
    ask trait=fly|swim: ["il vole ou il nage ?", "est-ce qu'il sait voler ou nager"]
    ask trait=two-legs|four-legs: ["il a deux ou quatre pattes ?"]
    ask trait=big&animal: ["c'est un gros animal ?"]
    ask trait=animal&wings: ["c'est un animal avec des ailes ?", "est-ce que c'est un animal qui a des ailes"]
    ask trait=bigger-than-car: ["c'est plus gros qu'une voiture ?", "Est-elle plus grande qu’une voiture ?"]
    ask trait=smaller-than-car: ["il est moins grand qu'une voiture ?", "est-ce qu'une voiture est plus grande que lui"]
    "ask trait=letter:b:snowman,banana": ["ça commence par un B ?", "est-ce que son nom commence par la lettre bé", "Son nom commence par B ?"]
    "ask trait=letter:e:elephant": ["il commence par un E ?"]
    "ask trait=letter:d:dragon": ["Commence-t-il par D ?"]
    guess figure=elephant: ["C'est l'éléphant ?", "l'éléphant", "Es-tu un éléphant ?", "je pense que c'est l'éléphant"]
    guess figure=snowman: [bonhomme de neige, "est-ce que c'est le bonhomme de neige"]
    guess figure=bicycle: ["c'est une bicyclette ?"]
    guess figure=helicopter: ["c'est l'hélico !"]
    unknown-question: ["il a une banane ?", "c'est un chapeau ?", "est-ce qu'il aime les trombones", "c'est un lion ?", "il a une seule jambe ?",
      "il a un chapeau rouge ?", "est-ce que les poissons le mangent", "il a peur du feu ?", "il mange des chapeaux ?", "il vole des bijoux ?"]
    nothing: [un grand café s'il vous plaît, le chat est sur le tapis, oui, "j'étais dehors", "c'est bon", ça marche, "c'est chouette", "c'est bête", on mange, à la maison,
      "il y a du vent", "qu'est-ce qu'il mange ?", il est parti hier, "où est-ce qu'il vit ?", "il vit où ?"]
  color-number:
    pick color=red number=3: [rouge trois, trois rouge, "Rouge, 3.", le trois en rouge, du rouge sur le trois, "rouge et un trois"]
    pick color=red number=1: [rouge un, le un en rouge]
    pick color=blue number=2: [bleu de, "rouge deux, non, bleu"]
    pick color=green number=6: [verre si, vers scie, vert six]
    pick color=red: [rouge, le rouge, un rouge, je veux du rouge, "bleu, non, rouge"]
    pick number=1: [un, le un, un un]
    pick number=3: [un trois, le numéro trois]
    pick color=green space=door: [la porte en vert, la porte verte, je veux colorier ma porte en vert, du vert sur la porte]
    pick color=blue space=roof: [colorie le toit en bleu, la toiture bleue]
    color-of space=door: [de quelle couleur est la porte]
    color-of player=1 space=door: [de quelle couleur est ta porte, "de quelle couleur est la porte de l'ordinateur"]
    describe space=windows: [parle-moi des fenêtres]
    touches space=roof: ["qu'est-ce qu'il y a à côté du toit", "qu'est-ce qui touche la toiture"]
    needs: ["il me faut quoi ?"]
    nothing: [pas le rouge, un verre d'eau, porte]
typed:
  yes-no:
    "yes": [o, O, "  OUI  ", ouii, daccord, cest ca]
    "no": ["n", nonn]
    help: [a, "?", aide moi, aidde]
    describe figure=elephant: [parle moi de lelephant, parle moi de l elephant]
  question:
    ask trait=hat: [est ce quil a un chapeau, est ce qu il a un chapeau, a til un chapeau, il a un chapau, eskil a un chapeau]
    ask trait=water: [il vit dans leau]
    ask trait=animal: [cest un animal, c un animal, tes un animal]
    ask trait=fly: [sa vole]
    guess figure=elephant: [lelephant, cest lelephant, c est l elephant]
    guess figure=helicopter: [lhelicoptere, helicoptaire]
    unknown-question: [il a un château, il a un chateau, il a une fete, il a 9 pattes]
