## Recognisers

recogniser-not-installed = The speech recogniser { $engine } is not installed on this computer.
recogniser-bad-folder = I can't load a { $engine } model from the folder { $folder }.
recogniser-lacks-language = This speech model does not know { LANGUAGE($language) }.

## voicegame hear

usage-hear = Say what a turn would make of each recording, as one line of JSON for each.
usage-hear-expect = The kind of turn.
usage-hear-typed = Read lines of text from standard input, in place of recordings.
usage-hear-engine = The speech recogniser.
usage-hear-model = A folder with a Parakeet, Whisper or Vosk model of your own.
usage-hear-lang = The language, as a code such as en.
hear-files-or-typed = Name at least one recording, or use --typed, but not both.
hear-no-model = No { $engine } model is installed for this language; "voicegame models" lists the ones that you can install.
