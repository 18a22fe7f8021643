## Playing with yes and no

yes-no-offer =
    { $expect ->
        [game] On joue à { $words } ?
        [name] C'est { $words } ?
        [figure] C'est { $words } ?
       *[other] Je choisis { $words } ?
    }
yes-no-next = Plutôt { $words } ?
yes-no-undo = J'annule le dernier coup ?
yes-no-ready = Dis « oui » quand c'est bon pour toi.
yes-no-resting = Je me repose un peu. Dis « oui » quand tu veux jouer.

## The lesson

voice-offer = J'ai souvent du mal à te comprendre. Avec un petit jeu, je peux apprendre ta façon de parler.
voice-other-model = J'écoute maintenant avec un autre modèle, alors il faudrait que je réapprenne ta voix.
voice-whose = C'est pour { $name }.
voice-consent = Est-ce que je peux apprendre ta voix, maintenant et en jouant, et garder ce que j'apprends sur cet ordinateur ?
voice-consent-help = Je ne garde aucun enregistrement, et rien ne quitte cet ordinateur. « Oublie ma voix » efface tout.
voice-declined = D'accord. Si tu changes d'avis, dis « apprends ma voix ».
voice-yes-no-first = D'abord, fais-moi entendre ton oui et ton non. Pour l'instant, je ne garde rien.
voice-nothing-kept = On en reste là. Je n'ai rien gardé de nouveau.
voice-begin = Je dis un mot, et tu le dis à ta façon.
voice-any-sound = Tous les sons sont permis, si tu peux les refaire.
voice-stay-quiet = Pour sauter un mot, ne dis rien.
voice-help = Dis le mot à ta façon, ou ne dis rien pour le sauter. Tu peux aussi dire « on passe », « encore », « retour » ou « stop ».
voice-keys = Au clavier : « on passe », « encore », « retour », « stop », ou un mot à m'apprendre.
voice-say = Dis { $word }.
    .v2 = Maintenant, { $word }.
voice-say-plainly = Dis { $word }.
voice-say-again = Encore, { $word }.
voice-say-last = Une dernière fois, { $word }.
voice-learned = C'est noté !
    .v2 = Bien.
    .v3 = Merci.
voice-too-alike = Ça ressemble à ton { $other }, alors cherchons un autre son.
voice-differs = Ce n'était pas pareil, alors essaie de faire le même son à chaque fois.
voice-left-out = On laisse ce mot de côté.
    .v2 = On saute celui-là.
voice-flaw-silent = C'était trop faible pour moi, alors approche-toi un peu.
voice-flaw-too-long = C'était trop long, un son court suffit.
voice-flaw-clipped = C'était trop fort pour le micro, alors recule un peu.
voice-done =
    { $count ->
        [0] On s'arrête là. Je n'ai pas appris de nouveau mot.
        [one] Et voilà ! J'ai appris un de tes mots.
       *[other] Et voilà ! J'ai appris { $count } de tes mots.
    }
voice-learn-word = apprends { $word }
voice-word-again = encore
voice-word-back = retour
voice-word-stop = stop
voice-no-microphone = Sans micro, je ne peux pas apprendre ta voix.
voice-not-with-engine = Avec ce modèle, je ne peux pas apprendre de voix. Il me faut Whisper ou Parakeet.
voice-unusable = Ce modèle ne peut pas se servir de ce que j'ai appris de ta voix.
voice-not-stored = Je ne peux pas enregistrer ce que j'apprends pour l'instant.

## Forgetting

voice-confirm-forget = Tu veux que j'oublie tout ce que j'ai appris de ta voix ?
voice-confirm-forget-named = Pour { $name }, tu veux que j'oublie tout ce que j'ai appris de sa voix ?
voice-forgotten = J'ai oublié ta voix.
voice-not-forgotten = Je n'ai pas pu oublier ta voix, car le fichier ne peut pas être modifié pour l'instant.
voice-none-kept = Je n'ai rien gardé de ta voix.
