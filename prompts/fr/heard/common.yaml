# One hassil template a line: (one|other), [optional], <rule>, {list}.
# The recogniser expects each line without its optional parts, and with the first wording of each rule.

rules:
  le: le | la | l' | les
  un: un | une | des
  du: du | de la | de l' | des | de
  il: il | elle | ça | on | ils | elles | le mien | le mien il | je
  peut: peut | peux | sait | en a [un|une] | en ai [un|une] | en porte [un|une] | en fait | l'est
  peut_pas: peut | peux | en a | en ai | en porte | en fait | l'est
  je_veux: je veux | [est-ce que] (tu peux|on peut|je peux) | peux-tu | moi je veux | je voudrais | j'aimerais | on va
  dis_moi: dis-moi | lis | lis-moi | donne-moi | c'est quoi | quel est | quels sont | quelles sont | rappelle-moi
  quest_ce_qui: qu'est-ce qui | qu'est-ce qu'il
  parle: parle | parler | parlez | va | aller
  bruitages: bruitages | les bruitages | les sons | les bruits | sons | bruitage
  parle_en: parle | (parle|parler|parlez|on parle) [en] | (joue|jouer|on joue|passe|passer|continue|on continue) en | [en]
  mode: mode | [passe en|en|le] mode | réglages
  montre: montre | montre-moi | montre-nous | montrer | ouvre | ouvrir | affiche | afficher | voir | fais voir
  image: l'image | les images | la page | (le|mon|notre) (dessin|plateau) | les dessins
  oui_aussi: bien sûr | oui oui | ouïe | ouaip | ouep | mouais | oh oui | exact | exactement | tout à fait | absolument
    | évidemment | vrai | c'est vrai | c'est bien ça | c'est exact | c'est juste | voilà | volontiers | je veux bien | ça marche
    | bien sûr que (oui|si) | je (crois|pense) [que (oui|si)] | tu as (raison|trouvé|gagné) | t'as (raison|trouvé|gagné)
    | c'est (lui|elle|moi) | gagné | yes | carrément
  non_aussi: pas du tout | pas vraiment | pas encore | jamais | faux | c'est faux | raté | perdu | nom | no | nope | sûrement pas
    | bien sûr que non | je (crois|pense) que non | je [ne] (crois|pense|veux) pas | pas d'accord | pas question
    | (c'est|ce n'est) pas (ça|vrai|lui|elle|moi)
  pas_sur: aucune idée | j'en sais rien | je n'en sais rien | [je] [ne] sais (pas|plus) [trop] | je [ne] (comprends|vois) pas
    | [je] [ne] [suis] pas (sûr|sûre|certain|certaine) | un [petit] peu | quelquefois | à moitié | oui et non | plus ou moins
    | je passe | j'hésite
  repete: répète | répéter | répètes | répétez | redis | redire
  continue: continue | continuer | continuez | reprends | reprendre | on reprend
  annule: annule | annuler | annulez | on annule
  aide: aide-moi | m'aider | aidez-moi | à l'aide | de l'aide | j'ai besoin d'aide
  pas_entendu: tu as dit quoi | c'était quoi la question
  perdu: que s'est-il passé | où en (est-on|sommes-nous) | je suis (perdu|perdue)
    | (tu as|t'as) demandé quoi | qu'est-ce que tu as demandé
  de_retour: on continue | nous revoilà | on est (là|de retour)
  indice_aussi: un indice | je [ne] sais pas quoi (demander|dire|choisir) | je demande quoi
  annule_aussi: annule | je me suis (trompé|trompée) | j'ai changé d'avis
  pause_aussi: pause | (sauvegarde|enregistre) la partie | je (dois|veux|vais) (faire pipi|aller aux toilettes)
  au_revoir_aussi: au revoir | (je dois|on doit) (partir|y aller)

# Understood only when the question asks for them.
answers:
  yes: |
    oui [c'est ça|c'est bon|je veux bien]
    (ouais|si|d'accord|ok)
    c'est ça
    <oui_aussi>
    <il> <peut>
  no: |
    non [merci]
    nan
    <non_aussi>
    <il> [ne] <peut_pas> pas
  again: |
    on rejoue
    [<je_veux>] (rejouer|encore) [une partie|une manche]
    [<je_veux>] le même [dessin]
  word-skip: |
    on passe
    (passe|passer|suivant|mot suivant)
  word-again: |
    encore
    (refais|refaire) ce mot
  word-back: |
    retour
    [mot] précédent
  new-player: |
    [c'est|je suis] quelqu'un d'autre
    [un] nouveau joueur
    une nouvelle joueuse
  no-name: |
    [jouer] sans nom
    (pas de nom|invité)
  unsure: |
    je ne sais pas
    je sais pas
    (peut-être|ça dépend|parfois|des fois)
    <pas_sur>

# Always understood.
commands:
  help: |
    [<je_veux>] <aide>
    aide
    qu'est-ce que je (fais|dois faire)
    je [dois] (fais|faire) quoi
  options: |
    qu'est-ce que je peux (dire|faire|demander)
    je peux dire quoi
    [<dis_moi>] [les|mes] (choix|options)
  repeat: |
    [<je_veux>] <repete> [ça|le|la question]
    (pardon|comment)
    <pas_entendu>
    qu'est-ce que tu as dit
    t'as dit quoi
    (je n'ai|j'ai) pas (entendu|compris)
  stop: |
    stop
    (arrête|tais-toi|chut|silence)
    arrête de parler
  pause: |
    [<je_veux>] [faire|on fait|fais|mets] [une|en] pause
    attends [un peu|une minute|une seconde|un moment]
    <pause_aussi>
  continue: |
    [<je_veux>] <continue> [la partie|le jeu]
    on continue
    (me revoilà|je suis là)
    <de_retour>
  whose-turn: |
    c'est à qui [le tour|de jouer]
    à qui (le tour|de jouer)
    c'est (à moi|mon tour)
  what-happened: |
    <quest_ce_qui> s'est passé
    que s'est-il passé
    il s'est passé quoi
    on en (est|était) où
    <perdu>
  board: |
    [<dis_moi>] mon plateau
    <quest_ce_qui> reste
  learn-voice: |
    apprends (ma voix|mes mots)
    [<je_veux>] (apprendre|t'apprendre) ma voix
    apprends comment je parle
  forget-voice: |
    (oublie|efface|supprime) ma voix
    [<je_veux>] (oublier|effacer|supprimer) ma voix
  better-model: |
    (télécharge|installe|prends) le meilleur modèle
    [<je_veux>] (télécharger|installer) le meilleur modèle
  download-progress: |
    où en est le téléchargement
    [est-ce que] le téléchargement est fini
  stop-sharing: |
    (arrête|arrêter|stoppe|coupe) le partage
    (arrête|arrêter) de partager
    (déconnecte|déconnecter) la tablette
  show-page: |
    [<je_veux>] <montre> <image>
  hint: |
    [donne-moi|<je_veux> [avoir|me donner]|j'ai besoin d'] [un] indice
    un indice
    [donne-moi|<je_veux>] (un conseil|un coup de pouce)
    <indice_aussi>
  score: |
    [<dis_moi>] [le|les] score
    le score
  rules: |
    [<dis_moi>|explique|explique-moi] [les|la] (règles|règle) [du jeu]
    les règles
    comment on joue
  harder: |
    rends le jeu plus difficile
  easier: |
    rends le jeu plus facile
  give-up: |
    je donne ma langue au chat
    j'abandonne
  new-game: |
    [<je_veux>] [faire|on fait|commencer] [une] (nouvelle|autre) partie
    [<je_veux>] [jouer à|on joue à] [un] (nouveau|autre) jeu
    [<je_veux>] (recommence|recommencer)
    on recommence
  undo: |
    [<je_veux>] <annule> [ça|le coup|mon coup]
    [<je_veux>] (reviens|revenir|retour) en arrière
    <annule_aussi>
  goodbye: |
    au revoir
    (quitter|quitte) [le jeu]
    (à bientôt|bonne nuit)
    [<je_veux>] (arrête|arrêter) de jouer
    on arrête [de jouer|le jeu|la partie]
    je [ne] veux plus jouer
    je veux arrêter
    <au_revoir_aussi>
  settings: |
    [change|changer] [les|mes] (réglages|paramètres)
    (c'est quoi|quels sont) les (réglages|paramètres)
  slower: |
    [<je_veux>] [<parle>] [un peu] (moins vite|plus lentement)
    [tu parles|tu vas|c'est] trop vite
    ralentis
  faster: |
    [<je_veux>] [<parle>] [un peu] plus vite
    (accélère|trop lent)
  much-faster: |
    [<je_veux>] [<parle>] beaucoup plus vite
  louder: |
    [<je_veux>] [<parle>] [un peu] plus fort
    monte le (son|volume)
  quieter: |
    [<je_veux>] [<parle>] [un peu] (moins fort|plus doucement)
    [tu parles|c'est] trop fort
    baisse le (son|volume)
  say-more: |
    (explique|parle) (plus|davantage)
  say-less: |
    (parle|explique) moins
  other-voice: |
    [prends] une autre voix
    (autre|change de|change ta) voix
  sounds-on: |
    (avec|remets) <bruitages>
  sounds-off: |
    (sans|coupe) <bruitages>
  wait-longer: |
    attends plus longtemps
    (laisse-moi|donne-moi) plus de temps
  wait-less: |
    attends moins [longtemps]
    réponds plus (tôt|vite)
  confirm-on: |
    confirme (chaque coup|toujours)
  confirm-off: |
    arrête de confirmer
    [ne] confirme plus
  listen-always: |
    écoute toujours
  listen-turns: |
    on parle chacun son tour
  listen-push: |
    appuyer pour parler
  switch-player: |
    [on] (change|changer) de joueur
    [un] autre joueur
  wrong-name: |
    mauvais prénom
    (c'est|ce n'est) pas mon (nom|prénom)
  progress: |
    comment je me débrouille
    comment je m'en sors
    [quels sont] mes progrès
  contrast-high: |
    contraste (élevé|fort)
  contrast-usual: |
    contraste normal
  child-settings: |
    <mode> enfant
  expert-settings: |
    <mode> expert
  usual-settings: |
    <mode> normal
  language: |
    [<je_veux>] <parle_en> {language}
    {language_request:language}

lists:
  language:
    zh: mandarin
  number:
    1: un
    2: deux | de
    3: trois | Troie | Troyes
    4: quatre
    5: cinq
    6: six | si | scie
  level:
    easy: facile | plus facile
    normal: normal
    best: difficile | plus difficile | de ton mieux
