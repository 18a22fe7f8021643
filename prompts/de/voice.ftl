## Playing with yes and no

yes-no-offer =
    { $expect ->
        [game] Wollen wir { $words } spielen?
        [name] Ist es { $words }?
        [figure] Ist es { $words }?
       *[other] Soll ich { $words } nehmen?
    }
yes-no-next = Wie wäre es mit { $words }?
yes-no-undo = Soll ich den letzten Zug zurücknehmen?
yes-no-ready = Sag „ja“, wenn du so weit bist.
yes-no-resting = Ich ruhe mich jetzt aus. Sag „ja“, wenn du spielen willst.

## The lesson

voice-offer = Ich verstehe dich oft nicht. Mit einem kurzen Spiel kann ich lernen, wie du sprichst.
voice-other-model = Ich höre jetzt mit einem anderen Sprachmodell und müsste deine Stimme neu lernen.
voice-whose = Das ist für { $name }.
voice-consent = Darf ich deine Stimme lernen, jetzt und beim Spielen, und das Gelernte auf diesem Computer behalten?
voice-consent-help = Ich behalte keine Aufnahmen, und nichts verlässt diesen Computer. „Vergiss meine Stimme“ löscht alles.
voice-declined = In Ordnung. Wenn du es dir anders überlegst, sag „lern meine Stimme“.
voice-yes-no-first = Zeig mir zuerst dein Ja und dein Nein. Noch behalte ich nichts.
voice-nothing-kept = Lassen wir es für heute. Ich habe nichts Neues behalten.
voice-begin = Ich sage ein Wort, und du sagst es auf deine Art.
voice-any-sound = Jeder Laut geht, wenn du ihn wiederholen kannst.
voice-stay-quiet = Wenn du ein Wort auslassen willst, bleib einfach still.
voice-help = Sag das Wort auf deine Art, oder bleib still, um es auszulassen. Du kannst auch „überspringen“, „noch mal“, „zurück“ oder „stopp“ sagen.
voice-keys = An der Tastatur: „überspringen“, „noch mal“, „zurück“, „stopp“, oder ein Wort, das ich lernen soll.
voice-say = Sag { $word }.
    .v2 = Jetzt { $word }.
voice-say-plainly = Sag { $word }.
voice-say-again = Noch einmal { $word }.
voice-say-last = Und noch einmal { $word }.
voice-learned = Das merke ich mir!
    .v2 = Gut.
    .v3 = Danke.
voice-too-alike = Das klingt wie dein { $other }, also suchen wir einen anderen Laut.
voice-differs = Das klang anders, also versuch jedes Mal denselben Laut.
voice-left-out = Das lassen wir aus.
    .v2 = Das überspringen wir.
voice-flaw-silent = Das war mir zu leise, komm also ein bisschen näher.
voice-flaw-too-long = Das war zu lang, ein kurzer Laut reicht.
voice-flaw-clipped = Das war zu laut für das Mikrofon, geh also ein Stück zurück.
voice-done =
    { $count ->
        [0] Hören wir hier auf. Ich habe kein neues Wort gelernt.
        [one] Geschafft! Ich habe eins deiner Wörter gelernt.
       *[other] Geschafft! Ich habe { $count } deiner Wörter gelernt.
    }
voice-learn-word = lern { $word }
voice-word-again = noch mal
voice-word-back = zurück
voice-word-stop = stopp
voice-no-microphone = Ohne Mikrofon kann ich deine Stimme nicht lernen.
voice-not-with-engine = Mit diesem Sprachmodell kann ich keine Stimmen lernen. Dafür brauche ich Whisper oder Parakeet.
voice-unusable = Dieses Sprachmodell kann nicht nutzen, was ich über deine Stimme gelernt habe.
voice-not-stored = Ich kann gerade nicht speichern, was ich lerne.

## Forgetting

voice-confirm-forget = Soll ich alles vergessen, was ich über deine Stimme gelernt habe?
voice-confirm-forget-named = Soll ich alles vergessen, was ich über die Stimme von { $name } gelernt habe?
voice-forgotten = Ich habe deine Stimme vergessen.
voice-not-forgotten = Ich konnte deine Stimme nicht vergessen, weil sich die Datei gerade nicht ändern lässt.
voice-none-kept = Von deiner Stimme habe ich nichts behalten.
