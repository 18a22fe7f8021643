## voicegame script

usage-script = Play a scripted conversation, with no sound device. The file name demo plays a round to show how.
usage-script-record = Save the whole conversation as one WAV file.
usage-script-json = Print one JSON object a line, in place of plain text.

script-at-line = { $file }, line { $line }: { $what }

## The game did not do what the script says

script-mismatch = The check "{ $check }" failed: the game heard { $heard } and said { $said }.
script-quoted = "{ $text }"
script-nothing = nothing
script-round-never-ends = The round was not over after { $turns } turns.
script-no-choices = The game offers no choice here, and no rule fits its question.
script-game-over = The game has already said goodbye.

## The script cannot be played

script-missing = I can't find the script { $file }.
script-unreadable = I can't read { $file } as text.
script-too-large = The script { $file } is larger than { $kilobytes } kilobytes.
script-empty = The script { $file } has no steps.
script-other-version = I only know version { $version } of the script format.
script-options-late = Options come once, before the first step.
script-open-quote = A quotation mark in the options is not closed.
script-unknown-step = I don't know the step "{ $step }".
script-unknown-verb = A check takes one of these words: { $verbs }.
script-no-words = Some words are missing here.
script-line-too-long = A spoken line can have { $characters } characters at most.
script-bad-pause = A pause is a number of seconds, { $seconds } at most.
script-bad-echo = An echo's delay is { $seconds } seconds at most.
script-bad-level = A level is a whole number of decibels, from { $least } to { $most }.
script-bad-turns = "play on" takes a number of turns from 1 to 999, or nothing.
script-bad-rule = A rule looks like this: "when asked: hat -> yes".
script-unknown-voice-engine = A voice begins with { $engines }.
script-no-such-voice = I can't find the { $engine } voice { $voice }.
script-no-program = This voice needs the program { $program }, which is not installed.
script-no-model = A script that speaks needs a speech model, so please run "voicegame models install" first.
