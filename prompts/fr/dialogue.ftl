## Greeting and leaving

hello = Bonjour ! Tu peux dire « aide-moi » quand tu veux.
which-game = À quoi on joue : { $games } ?
picked-for-you = Alors je choisis : { $words }.
offer-resume = On n'a pas fini notre partie de { $game }. On la continue ?
offer-resume-named = On n'a pas fini la partie de { $game } avec { $names }. On la continue ?
nothing-to-resume = Il n'y a pas de partie en cours.
nothing-to-resume-for = Il n'y a pas de partie en cours pour { $names }.
standby = Dis « on joue » quand tu as envie de jouer.
word-wake = on joue
other-game = Tu veux jouer à un autre jeu ?
goodbye = Au revoir ! Merci d'avoir joué.
    .v2 = À bientôt ! On s'est bien amusés.
confirm-goodbye = Tu veux arrêter de jouer ?
confirm-new-game = Tu veux laisser cette partie et en commencer une autre ?
never-mind = D'accord.
    .v2 = Très bien.

## Score

score = { $scores }.
score-of =
    { $wins ->
        [0]
            { $who ->
                [you] tu n'as
                [me] je n'ai
               *[other] { $name } n'a
            } pas encore gagné
        [one] { who-has } gagné une manche
       *[other] { who-has } gagné { $wins } manches
    }
score-none = Personne n'a encore gagné de manche.
play-again = On rejoue ?
    .v2 = Encore une manche ?
whose-turn =
    { $who ->
        [you] C'est à toi.
       *[other] C'est au tour { of-name }.
    }
nothing-happened = Il ne s'est encore rien passé.

## Words that the player can say

word-yes = oui
word-no = non
word-unsure = je ne sais pas
word-continue = continue
word-done = fini
quoted = « { $words } »
listed = { $items }

## Help

help-commands = Tu peux toujours dire « répète », « un indice » ou « au revoir ». Pour le reste, demande « qu'est-ce que je peux dire ».
help-letters = Ou tape une lettre, puis Entrée : O oui, N non, R répète, L lance les dés, M mon plateau, I indice, H historique, Z annule, S score, P pause, C continue, A aide, Q quitter.
help-choices = Tu peux dire { $choices }.
more-commands =
    À tout moment, tu peux aussi dire : « répète », « stop », « pause » ou « annule ».
    « Mon plateau », « un indice » ou « qu'est-ce qui s'est passé ».
    « C'est à qui », « le score », « les règles » ou « montre l'image ».
    « Réglages », « nouvelle partie » ou « au revoir ».
no-game-yet = On n'a pas encore commencé de partie.
not-now = On ne peut pas faire ça maintenant.
    .v2 = Ça ne marche pas ici. Pour savoir ce qui marche, demande « qu'est-ce que je peux dire ».
    .v3 = Pardon, pas pour le moment.

## Repair

did-you-say = Tu as dit { $words } ?
yes-or-no = C'était oui, ou non ?
    .v2 = Juste un mot, s'il te plaît : oui, ou non ?
    .v3 = Oui, ou non ?
misheard = Ah, j'avais mal compris.
    .v2 = Pardon, j'ai mal entendu.
retry = Pardon, je n'ai pas compris.
    .v2 = Ah, ça m'a échappé.
    .v3 = Encore une fois, s'il te plaît.
retry-with-options = Je n'ai toujours pas compris. Tu peux dire { $choices }.
retry-one-word = Un seul mot suffit. Dis { $choices }, bien fort.
    .v2 = On fait plus simple. Dis juste { $choices }.
    .v3 = Il suffit de dire { $choices }.
offer = Je choisis { $words }, d'accord ?
    .first = Je vais t'aider. Je choisis { $words } ?
    .v2 = Et si on prenait { $words } ?
hard-to-hear = J'ai du mal à comprendre. Essaie de t'approcher, ou d'écrire au clavier.
too-long = Cette ligne est trop longue : je lis { $most } lettres au maximum.

undone = D'accord, on revient en arrière.
nothing-to-undo = Il n'y a rien à annuler.
corrected = Pardon ! On corrige ça.

## Waiting

remind = Prends ton temps.
    .v2 = Je suis toujours là.
resting = Je me repose un peu. Dis « continue » quand tu veux jouer.
paused = On fait une pause. Dis « continue » quand tu veux.
welcome-back = Te revoilà !
    .v2 = C'est reparti.
welcome-back-named = Rebonjour, { $names } !

## Everyday talk

bored = Alors changeons un peu. Tu peux dire « nouvelle partie », « niveau difficile » ou « au revoir ».
    .v2 = On n'est pas obligés de finir. Dis « nouvelle partie » pour changer, ou « au revoir » pour arrêter.
offer-rest = Un peu de repos ferait du bien. On arrête pour aujourd'hui ?
offer-new-game = Ce n'est pas grave. On joue à autre chose ?
hello-back = Bonjour à toi !
small-talk = J'aime bien jouer avec toi !
    .v2 = Ah bon ?
    .v3 = Ça fait plaisir.
carry-on = Je suis là, c'est quand tu veux.
    .v2 = Rien ne presse.
    .v3 = Je t'attends.
level-at-limit =
    { $level ->
        [best] Je joue déjà de mon mieux.
       *[easy] Je joue déjà tout doux. Tu peux toujours demander « un indice ».
    }
