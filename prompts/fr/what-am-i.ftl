game-what-am-i = Que suis-je
about-game-what-am-i = Que suis-je est un jeu de devinettes. Chacun choisit un personnage secret, et cherche celui de l'autre en posant des questions. On répond par oui ou par non.
what-am-i-seats = Que suis-je ? se joue avec une à quatre personnes et un ordinateur au maximum : il faut donc au moins une personne.
what-am-i-rules =
    { $pairing ->
        [people] Je choisis un personnage secret, et tu le cherches. Pose une question, et je réponds par oui ou par non. Ou bien essaie de deviner.
        [computer] Tu choisis un personnage secret, et je le cherche. Je pose des questions, et tu réponds par oui ou par non.
        [pair] Vous choisissez chacun un personnage secret. À ton tour, tu poses une question, et l'autre répond par oui ou par non. Ou bien tu essaies de deviner.
       *[both] On choisit chacun un personnage secret. À ton tour, tu poses une question sur le mien, et je réponds par oui ou par non. Ou bien tu essaies de deviner.
    }
    Chaque personnage est à sa fenêtre, et chaque réponse ferme les fenêtres de ceux qui ne vont pas. Si on se trompe de personnage, une seule fenêtre se ferme.
    Le premier qui trouve gagne la manche.

# The secret is “le personnage”, so it is masculine. .kind comes before a noun, and .object begins a question in
# which the secret is the object.
subject-it = qu'il
    .kind = que c'est
    .object = Est-ce qu'on
    .name = son nom
subject-mine = que le mien
    .kind = que le mien est
    .object = Le mien, est-ce qu'on
    .name = le nom du mien
subject-yours = que le tien
    .kind = que le tien est
    .object = Le tien, est-ce qu'on
    .name = le nom du tien
own-figure = { $name }
    .a =
        { $article ->
            [le] un { LOWER($name) }
            [un] un { LOWER($name) }
            [la] une { LOWER($name) }
            [une] une { LOWER($name) }
           *[none] { $name }
        }
    .the =
        { $article ->
            [le] le { LOWER($name) }
            [la] la { LOWER($name) }
            [un] l'{ LOWER($name) }
            [une] l'{ LOWER($name) }
           *[none] { $name }
        }
    .of =
        { $article ->
            [le] du { LOWER($name) }
            [la] de la { LOWER($name) }
            [un] de l'{ LOWER($name) }
            [une] de l'{ LOWER($name) }
           *[none] { of-name }
        }
    .about =
        { $described ->
            [0] Je ne sais rien de plus sur { own-figure.the }.
           *[other] { $name } : { $about }
        }
own-question = { $text }
    .yes = c'est bien ça
    .no = pas du tout
letter-question = Est-ce que { FORM($it, "name") } commence par la lettre { $letter } ?
    .yes = c'est sa première lettre
    .no = il commence autrement
either-question = { CLAUSE($one) }, ou { CLAUSE($other) } ?
    .yes = l'un des deux
    .no = ni l'un ni l'autre
both-question = { CLAUSE($one) }, et { CLAUSE($other) } ?
    .yes = les deux
    .no = pas les deux à la fois
what-am-i-options =
    Dans ce jeu, essaie : « Qui reste ? » « Qu'est-ce que j'ai demandé ? » « Parle-moi { FORM($figure, "of") } ».
    « Joue avec les animaux », « joue avec la ferme », « joue avec les visages », « joue avec les objets de la maison », « joue avec tout » ou « le grand jeu ».
    « Petit plateau », « c'est moi qui devine » ou « niveau facile ».

## Setting up

which-kind-of-game = Une partie normale, une petite partie, ou une partie à plusieurs ?
word-usual = une partie normale
word-little = une petite partie
who-guesses = Qui devine : toi, moi, ou tous les deux ?
word-guesser-people = moi
word-guesser-computer = toi
word-guesser-both = tous les deux
together-against-me = Vous pouvez jouer l'un contre l'autre, ou faire équipe. Vous faites équipe contre moi ?
who-is-youngest = Honneur au plus jeune. Qui est-ce ?

## Picking

what-am-i-welcome = On joue à Que suis-je ! Voici les personnages.
here-they-are = Voici tous les personnages.
figure-group = { FORM($figures, "a") }.
more-figures = Il y en a d'autres. Pour les entendre, dis « non ».
pick-one =
    { $pairing ->
        [people] Je suis l'un d'eux !
        [pair] Choisissez-en un chacun, et gardez le secret.
       *[both] Choisis-en un, et garde le secret.
    }
pick-together = Choisissez-en un ensemble. Chuchotez, pour que je n'entende pas !
next-round = C'est reparti !
    .first = Nouvelle manche, mêmes personnages ! Pour en changer, dis « joue avec les animaux ».
    .v2 = Nouvelle manche, mêmes personnages !
got-one =
    { $pairing ->
        [people] On commence ?
        [pair] Vous avez choisi ?
       *[both] Tu as choisi ?
    }
keep-it-secret =
    Chut, c'est un secret ! { $pairing ->
        [pair] Choisis-en plutôt un autre.
       *[both] Je n'ai rien entendu.
    }
off-we-go = C'est parti !
i-have-mine = J'ai le mien, moi aussi.
    .v2 = Très bien. Le mien n'est pas facile !
    .v3 = Moi aussi, j'ai mon secret.
help-pick =
    { $pairing ->
        [people] Dis « oui » pour commencer.
       *[both] Pense à un personnage, sans le dire. Ensuite, dis « oui ».
    } Pour entendre les personnages, dis « non ».
hint-pick = Ils sont tous bien. Prends ton préféré !

## The person asks

your-question =
        { $who ->
            [you] À toi. Quelle est ta question ?
           *[other] { $name }, quelle est ta question ?
        }
    .first =
        { $who ->
            [you] À toi.
           *[other] { $name }, c'est à toi.
        } Demande par exemple : « { $example } » Quelle est ta question ?
    .v2 =
        { $who ->
            [you] À ton tour. Qu'est-ce que tu veux savoir ?
           *[other] { $name }, qu'est-ce que tu veux savoir ?
        }
    .v3 =
        { $who ->
            [you] C'est à toi. Qu'est-ce que tu demandes ?
           *[other] { $name }, qu'est-ce que tu demandes ?
        }
    .short = { addressed } ta question ?
time-to-guess =
    { addressed } c'est le moment de deviner. { could-be } { $pairing ->
        [pair] C'est lequel ?
       *[both] Que suis-je ?
    }
turned-round = Posons la question dans l'autre sens.
would-close-nothing = « { $question } » Ça ne t'apprendra rien de nouveau. Tu veux quand même le demander ?
help-ask = Devine le personnage secret, ou pose une question à laquelle on répond par oui ou par non. Par exemple : « { $question } »
short-answer =
    { $answer ->
        [sometimes] Ça dépend.
        [unsure] C'était trop dur à dire.
        [yes] Oui, { FORM($question, "yes") } !
       *[no] Non, { FORM($question, "no") }.
    }
my-answer = { $question } { short-answer }
nothing-closes = Ça n'enlève personne.
many-close = Ça en élimine { $closed }. Il en reste { $count }.
no-figure-fits = Bizarre ! Aucun personnage ne correspond.
windows-close = Donc ce n'est pas { FORM($figures, "the") }. Il en reste { $count }.
    .short = Il en reste { $count }.
that-leaves =
    { $count ->
        [one] Il ne reste { that-figures } !
       *[other] Il reste { FORM($figures, "the") }.
    }
that-figures =
    { INITIAL(FORM($figures, "the")) ->
        [vowel] qu'{ FORM($figures, "the") }
       *[other] que { FORM($figures, "the") }
    }
could-be =
    { $count ->
        [one] Ça ne peut être { that-figures }.
       *[other] Ça peut être { FORM($figures, "the") }.
    }
open-count = Il reste { $count } personnages.
confirm-guess = Tu penses que c'est { FORM($figure, "the") } ?
    .v2 = Ta réponse, c'est { FORM($figure, "the") } ?
you-found-mine =
    { FORM($figure, "the") } ? Oui, c'est moi ! { $people ->
        [one] Tu as gagné !
       *[other] Vous avez gagné !
    }
not-mine = { FORM($figure, "the") } ? Non, ce n'est pas moi. Bien essayé !
    .v2 = { FORM($figure, "the") } ? Non, pas cette fois.
guessed-already = Tu as déjà proposé { FORM($figure, "the") }. Essaie autre chose.
window-closed = Ça ne peut pas être { FORM($figure, "the") }. Tu as demandé : { $question } { short-answer } Essaie autre chose.
asked-already = Ça, tu le sais déjà. { $question } { short-answer } Essaie autre chose.
cannot-tell = Bonne question, mais je ne sais pas. C'est encore à toi.
    .v2 = Euh, ça, je ne sais pas. Tu gardes ton tour.
    .v3 = Celle-là est trop dure pour moi. Essaie autre chose.
offer-near-question = Ça, je ne sais pas. Je réponds plutôt à « { CLAUSE($question) } » ?
near-declined = D'accord, tu gardes ton tour.
offer-question = Tu pourrais demander : « { $question } » On demande ça ?
offer-guess = C'est peut-être { FORM($figure, "the") }. Tu veux essayer ?

## Questions about the figures

# The question says “il”, which “personnage” makes right for “la vache” too.
figure-fact = Prenons { FORM($figure, "the") } comme personnage. { $question } { short-answer }
which-figures =
    { $question } { $count ->
        [0] Parmi ceux qui restent, je ne peux dire { answer-word } pour aucun.
        [one] Parmi ceux qui restent, c'est { answer-word } seulement pour { FORM($figures, "the") }.
       *[other] Parmi ceux qui restent, c'est { answer-word } pour { $count } personnages : { FORM($figures, "the") }.
    }
answer-word =
    { $answer ->
        [yes] oui
       *[no] non
    }
which-figures-sometimes = Pour { FORM($figures, "the") }, ça dépend.
still-in =
    { $state ->
        [open] Ça peut encore être { FORM($figure, "the") }.
       *[closed] Ça ne peut plus être { FORM($figure, "the") }.
    }

## The computer asks

my-question = À moi. { plain-question }
    .short = { plain-question }
    .v2 = À mon tour. { plain-question }
    .v3 = Voyons voir. { plain-question }
plain-question = { addressed } { CLAUSE($question) } ?
my-guess = J'ai une idée ! { rivals-guess }
    .short = { rivals-guess }
    .v2 = Je crois que je sais. { rivals-guess }
help-answer = Pense à ton personnage secret, et dis « oui », « non » ou « je ne sais pas ». Si tu ne t'en souviens plus, dis « j'ai oublié ».
hint-answer = Réponds comme tu peux. Si tu ne sais pas, dis-le, ce n'est pas grave.
rivals-answer =
    { $answer ->
        [yes] Ah oui, { FORM($question, "yes") } !
       *[no] Ah non, { FORM($question, "no") }.
    }
your-answer =
    { rivals-answer } { $count ->
        [0] { "" }
        [one] Il ne m'en reste qu'un.
       *[other] Il m'en reste { $count }.
    }
    .short = { rivals-answer }
you-dont-know = Difficile à dire ? Ce n'est pas grave, je demande autre chose.
    .v2 = Pas de souci. J'essaie autre chose.
if-you-forgot = Si tu ne te souviens plus du tien, dis « j'ai oublié ».
i-found-yours =
    C'est { FORM($figure, "the") } ! { $pairing ->
        [computer] J'ai trouvé !
       *[both] Cette fois, c'est moi qui ai gagné. Belle partie !
    }
found-in =
    { $turns ->
        [one] Du premier coup !
       *[other] Il a fallu { $turns } tours.
    }
not-yours =
    Ah, ce n'est pas { FORM($figure, "the") }. { $count ->
        [0] Ça alors ! Aucun personnage ne correspond.
        [one] Alors il ne m'en reste qu'un.
       *[other] Alors il m'en reste { $count }.
    }

## Two people

rivals-guess = { addressed } est-ce que le tien, c'est { FORM($figure, "the") } ?
rival-found = C'est { FORM($figure, "the") } ! { $name } a gagné !
rival-missed =
    Ce n'est pas { FORM($figure, "the") }. { $count ->
        [0] { no-figure-fits }
       *[other] Bien essayé !
    }
ask-another = Pas facile, cette question. Demande autre chose.
use-own-question = Je ne connais pas cette question, mais tu peux écouter la réponse et fermer les fenêtres toi-même. On fait comme ça ?
which-windows = { $name }, écoute la réponse, puis nomme les personnages à enlever. À la fin, dis « fini ». Lesquels ?
which-window-next = Il y en a d'autres ?
help-windows = Dis un nom pour fermer sa fenêtre, ou « ouvre » et un nom. « Qui reste » lit ton plateau, et « fini » termine ton tour.
windows-moved =
    { $verb ->
        [open] Je remets
       *[close] J'enlève
    } { FORM($figures, "the") }.
window-already =
    La fenêtre { FORM($figure, "of") } est déjà { $verb ->
        [open] ouverte.
       *[close] fermée.
    }
last-window = Il faut laisser une fenêtre ouverte.

## When no figure fits

which-was-it = { addressed } c'est lequel, le tien ?
help-reveal = Dis le nom de ton personnage secret. Si tu ne t'en souviens plus, dis « j'ai oublié ».
not-on-board = Cette fois, il n'y a pas { FORM($figure, "the") } dans le jeu.
offer-to-start-again = On recommence ?
revealed = Ah, { FORM($figure, "the") } !
answer-differed =
    Voilà où on s'est emmêlés. La question était : « { $question } » J'ai entendu { $heard ->
        [yes] oui, mais pour { FORM($figure, "the") }, je dirais non.
       *[no] non, mais pour { FORM($figure, "the") }, je dirais oui.
    } Ça arrive à tout le monde.
guess-differed = Cette fenêtre a été fermée par erreur. J'ai peut-être mal entendu.
more-differed = Et sur autre chose aussi, on n'était pas d'accord.
go-on-or-again = On continue, ou on recommence ?
mended = On continue. Je fais comme si je n'avais pas entendu ton secret.
forgot-is-fine = Tu as oublié ? Ça m'arrive aussi.
nobody-loses = Cette fois, personne ne perd.
mine-was = Le mien, c'était { FORM($figure, "the") }.
secret-is-out = Maintenant tu connais mon secret, alors on ne peut plus revenir en arrière dans cette manche.

## Looking back

recap-question =
    { who-has } demandé : « { $question } » { $answer ->
        [yes] La réponse était oui.
        [no] La réponse était non.
        [sometimes] La réponse était : ça dépend.
       *[unsure] C'était trop dur à dire.
    }
recap-guess =
    { who-has } proposé { FORM($figure, "the") }, et { $answer ->
        [yes] c'était ça.
       *[no] ce n'était pas ça.
    }

nothing-asked = Tu n'as encore rien demandé.

## Words that the player can say

about-figure = { FORM($figure, "about") }
word-go-on = on continue
word-start-again = on recommence

## More about the figures

no-such-figure = Celui-là n'est pas dans ce jeu.
    .v2 = On n'a pas ce personnage ici.
    .v3 = Dommage, celui-là ne joue pas aujourd'hui.
how-many-left =
    { $count ->
        [1] Il n'en reste qu'un.
       *[other] Il en reste { $count }.
    }
figures-out =
    { $count ->
        [0] Personne n'est encore éliminé.
        [one] On a seulement enlevé { FORM($figures, "the") }.
       *[other] On a enlevé { FORM($figures, "the") }.
    }
rivals-board =
    { $who ->
        [me] Voici mon plateau.
       *[other] Voici le plateau { of-name }.
    }
no-rivals-board = Un seul de nous devine, alors il n'y a qu'un plateau.
difference = « { $question } » C'est oui pour { FORM($one, "the") }, et non pour { FORM($other, "the") }.
no-difference = Aucune de mes questions ne fait la différence entre { FORM($one, "the") } et { FORM($other, "the") }.
more-descriptions = Je continue avec les autres ?
offer-other-figure = Tu peux en choisir un autre si on recommence la manche. On recommence ?
pick-again = Bien sûr ! Choisis celui que tu veux.
offer-give-up = Je te dis mon secret, et on arrête cette manche ?
meaning-unknown = Je ne sais pas expliquer ce mot. Si une question est trop dure, dis « je ne sais pas ».
meaning-secret = Un secret, c'est quelque chose que personne ne sait, sauf toi. Pense à ton personnage, mais ne le dis pas.
meaning-figure = Les personnages, ce sont les gens, les animaux et les objets de ce jeu.
meaning-window = Chaque personnage regarde par une fenêtre. Quand ça ne peut plus être lui, sa fenêtre se ferme.
meaning-guess = Deviner, c'est dire quel personnage c'est, à ton avis.
meaning-mammal = Un mammifère, c'est un animal dont les bébés boivent du lait, comme la vache ou le chien.
meaning-reptile = Un reptile, c'est un animal avec des écailles sur la peau, comme le serpent ou le lézard.
meaning-insect = Un insecte, c'est une toute petite bête à six pattes, comme la fourmi.
meaning-vehicle = Un véhicule, on monte dedans ou dessus pour aller quelque part, comme une voiture.
meaning-machine = Une machine, c'est un objet avec des pièces qui bougent pour faire un travail.
meaning-propeller = Une hélice, c'est comme un moulin qui tourne très vite, pour faire voler ou avancer.
meaning-scales = Les écailles, ce sont de petites plaques dures sur la peau, comme chez les poissons.
meaning-alive = Ce qui est vivant grandit, et a besoin de manger ou de boire.
meaning-metal = Le métal, c'est dur, froid et brillant, comme une cuillère.
meaning-pretend = Ce qui est imaginaire n'existe que dans les histoires. Tu ne peux pas le rencontrer pour de vrai.
meaning-electricity = L'électricité, c'est l'énergie qui vient d'une prise ou d'une pile.

## People

about-person = { $question }
    .verb = { FORM($question, "verb") }
    .yes = { FORM($question, "yes") }
    .no = { FORM($question, "no") }
# With “ce personnage”, the questions' masculine adjectives suit everyone.
subject-named = que ce personnage
    .kind = que ce personnage est
    .object = Ce personnage, est-ce qu'on
    .name = le nom { FORM($name, "of") }
person-fact =
    Prenons { $name }. { $question } { $answer ->
        [yes] Oui, c'est ça.
        [no] Non, pas { $name }.
       *[sometimes] Peut-être.
    }

## Large boards, whose long lists are not read out

large-board = Ce plateau a { $count } personnages, trop pour tous les lire. En voici quelques-uns.
offer-names = Je t'en dis quelques-uns ?
offer-more-names = Je t'en dis d'autres ?
how-many-out = On a enlevé { $count } personnages.
how-many-fit = { $question } Parmi ceux qui restent, c'est { answer-word } pour { $count } personnages.
how-many-sometimes = Pour { $count }, ça dépend.

## The big game, where questions are counted. A guess counts as one.

big-game = Le grand jeu ! Pose le moins de questions possible.
question-number = Question { $count }.
questions-so-far =
    { $count ->
        [0] Pas encore de question dans cette manche.
        [1] Une question dans cette manche.
       *[other] { $count } questions dans cette manche.
    }
questions-taken =
    { $count ->
        [1] Du premier coup !
       *[other] Il a fallu { $count } questions, essais compris.
    }
best-so-far = Ton record est de { $count }.
best-first = C'est ton premier record.
best-beaten = Nouveau record ! L'ancien était de { $count }.
best-equalled = Tu égales ton record !
sharp-question = Question futée !
    .v2 = Ça, c'est bien trouvé !
    .v3 = Très bonne question !
    .short = { "" }
