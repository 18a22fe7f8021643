## Playing with yes and no

yes-no-offer =
    { $expect ->
        [game] Giochiamo a { $words }?
        [question] Proviamo con { $words }?
        [name] È { $words }?
        [figure] È { $words }?
       *[other] Scelgo { $words }?
    }
yes-no-next = Ti va bene { $words }?
yes-no-undo = Annullo l'ultima mossa?
yes-no-ready = Di' «sì» quando vuoi cominciare.
yes-no-resting = Adesso mi riposo. Di' «sì» quando vuoi giocare.

## The lesson

voice-offer = Spesso non capisco quello che dici. Con un piccolo gioco, posso imparare come parli.
voice-other-model = Adesso ascolto con un altro modello vocale, quindi dovrei imparare di nuovo la tua voce.
voice-whose = Questo è per { $name }.
voice-consent = Posso imparare la tua voce, adesso e mentre giochiamo, e tenere su questo computer quello che imparo?
voice-consent-help = Non tengo registrazioni, e niente esce da questo computer. Con «dimentica la mia voce» cancelli tutto.
voice-declined = Va bene. Se cambi idea, di' «impara la mia voce».
voice-yes-no-first = Prima fammi sentire il tuo sì e il tuo no. Per ora non tengo niente.
voice-nothing-kept = Per ora lasciamo stare. Non ho tenuto niente di nuovo.
voice-begin = Io dico una parola, e tu la dici a modo tuo.
voice-any-sound = Va bene qualsiasi suono, basta che tu lo sappia rifare.
voice-stay-quiet = Per saltare una parola, resta in silenzio.
voice-help = Di' la parola a modo tuo, o resta in silenzio per saltarla. Puoi anche dire «salta», «di nuovo», «indietro» o «stop».
voice-keys = Con la tastiera: «salta», «di nuovo», «indietro», «stop», o qualsiasi parola da insegnare.
voice-say = Prova a dire { $word }.
    .v2 = Adesso { $word }.
voice-say-plainly = Prova a dire { $word }.
voice-say-again = Di nuovo, { $word }.
voice-say-last = Ancora una volta, { $word }.
voice-learned = Ho capito!
    .v2 = Bene.
    .v3 = Grazie.
voice-too-alike = Somiglia a come dici { $other }, quindi cerchiamo un suono diverso.
voice-differs = Questo era diverso: prova a fare sempre lo stesso suono.
voice-left-out = Questa la lasciamo stare.
    .v2 = Questa la saltiamo.
voice-flaw-silent = Era troppo piano per me, quindi vieni un po' più vicino.
voice-flaw-too-long = Era troppo lungo: basta un suono corto.
voice-flaw-clipped = Era troppo forte per il microfono, quindi vai un po' più indietro.
voice-done =
    { $count ->
        [0] Fermiamoci qui. Non ho imparato parole nuove.
        [one] Ecco fatto! Ho imparato una delle tue parole.
       *[other] Ecco fatto! Ho imparato { $count } delle tue parole.
    }
voice-learn-word = impara { $word }
voice-word-again = di nuovo
voice-word-back = indietro
voice-word-stop = stop
voice-no-microphone = Senza microfono non posso imparare la tua voce.
voice-not-with-engine = Con questo modello vocale non posso imparare le voci. Serve Whisper o Parakeet.
voice-unusable = Questo modello vocale non può usare quello che ho imparato della tua voce.
voice-not-stored = In questo momento non posso salvare quello che imparo.

## Forgetting

voice-confirm-forget = Dimentico tutto quello che ho imparato della tua voce?
voice-confirm-forget-named = Dimentico tutto quello che ho imparato della voce di { $name }?
voice-forgotten = Ho dimenticato la tua voce.
voice-not-forgotten = Non ho potuto dimenticare la tua voce, perché in questo momento il file non si può modificare.
voice-none-kept = Non ho tenuto niente della tua voce.
