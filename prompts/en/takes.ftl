## voicegame players teach, and hear --player

usage-teach = Learn from recordings how NAME says PHRASE, which is anything that can be typed in play. This keeps features of their voice, never audio, on this computer. Running it is the consent.
usage-hear-player = Hear as in this player's turn, with what was learned of their voice.
not-a-player-name = A player's name needs 1 to { $most } printable characters with no comma, and cannot be “computer”.
takes-learned =
    { $count ->
        [one] I learned how { $name } says “{ $phrase }”, from one take.
       *[other] I learned how { $name } says “{ $phrase }”, from { $count } takes.
    }
takes-disagree = These takes do not sound alike, so please check that each holds the same word.
takes-too-alike = “{ $phrase }” and “{ $other }” sound too alike, so please teach one of them again with another sound.
takes-no-meaning = “{ $phrase }” means nothing in play, so give a phrase such as yes, red or 3.
takes-phrase-too-long = A phrase to teach has at most { $most } characters.
takes-silent = I hear no voice in the recording { $file }.
takes-too-long = The recording { $file } is too long: I need one word or phrase, of up to { $seconds } seconds.
takes-clipped = The recording { $file } is so loud that it is distorted.
takes-several-sounds = The recording { $file } holds several different sounds, and I need just one word or phrase.
takes-not-available = Learning a voice is not available with Vosk; it needs Parakeet or Whisper.
takes-not-stored = I can't write to { $file }, so I learned nothing.
takes-unreadable = I can't read the learned voices in { $file }.
takes-newer = The file { $file } is from a newer voicegame, so I can't use it until you update me.
takes-none = I have not learned the voice of { $name } in this language.
takes-other-model = I learned the voice of { $name } with another speech model, so I can't use it until you teach me again with this one.
