## Playing with yes and no

yes-no-offer =
    { $expect ->
        [game] Shall we play { $words }?
        [question] Shall we try { $words }?
        [name] Is it { $words }?
        [figure] Is it { $words }?
       *[other] Shall I pick { $words }?
    }
yes-no-next = How about { $words }?
yes-no-undo = Shall I take back the last move?
yes-no-ready = Say “yes” when you're ready.
yes-no-resting = I'll rest now. Say “yes” when you want to play.

## The lesson

voice-offer = I often miss what you say. With a short game, I can learn how you say things.
voice-other-model = I listen with a different speech model now, so I would have to learn your voice again.
voice-whose = This is for { $name }.
voice-consent = May I learn your voice, now and as we play, and keep what I learn on this computer?
voice-consent-help = I keep no recordings, and nothing leaves this computer. “Forget my voice” removes it all.
voice-declined = All right. If you change your mind, say “learn my voice”.
voice-yes-no-first = First, show me your yes and your no. I won't keep anything yet.
voice-nothing-kept = Let's leave it for now. I have kept nothing new.
voice-begin = I say a word, and you say it your way.
voice-any-sound = Any sound will do, if you can make it again.
voice-stay-quiet = To leave a word out, stay quiet.
voice-help = Say the word your way, or stay quiet to leave it out. You can also say “skip”, “again”, “back” or “stop”.
voice-keys = At the keyboard: “skip”, “again”, “back”, “stop”, or any word to teach.
voice-say = Say { $word }.
    .v2 = Now { $word }.
voice-say-plainly = Say { $word }.
voice-say-again = Again, { $word }.
voice-say-last = Once more, { $word }.
voice-learned = Got it!
    .v2 = Good.
    .v3 = Thank you.
voice-too-alike = That sounds like your { $other }, so let's find a different sound.
voice-differs = That sounded different, so try to make the same sound each time.
voice-left-out = We'll leave that one out.
    .v2 = Let's skip that one.
voice-flaw-silent = That was too faint for me, so come a little closer.
voice-flaw-too-long = That was too long, and one short sound is enough.
voice-flaw-clipped = That was too loud for the microphone, so move back a little.
voice-done =
    { $count ->
        [0] Let's stop there. I haven't learned any new words.
        [one] That's it! I have learned one of your words.
       *[other] That's it! I have learned { $count } of your words.
    }
voice-learn-word = learn { $word }
voice-word-again = again
voice-word-back = back
voice-word-stop = stop
voice-no-microphone = I can't learn your voice without a microphone.
voice-not-with-engine = I can't learn voices with this speech model. It takes Whisper or Parakeet.
voice-unusable = This speech model can't use what I learned about your voice.
voice-not-stored = I can't save what I learn just now.

## Forgetting

voice-confirm-forget = Shall I forget all that I have learned about your voice?
voice-confirm-forget-named = Shall I forget all that I have learned about { $name }'s voice?
voice-forgotten = I have forgotten your voice.
voice-not-forgotten = I couldn't forget your voice, because the file can't be changed just now.
voice-none-kept = I have kept nothing of your voice.
