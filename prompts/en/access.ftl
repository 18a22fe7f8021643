## Screen readers

reader-on = Screen reader mode: my own voice is off.
reader-headphones = With headphones, start me with --listen always, and you can speak at any time.

## One switch. The three commands are also typed for the player, so each must be a sentence in heard/common.yaml.

switch-keys = I will read the choices. Press any key when you hear the one you want.
switch-keys-or-sound = I will read the choices. Press any key, or make a sound, when you hear the one you want.
switch-choice = { $words }
switch-repeat = repeat
switch-undo = undo
switch-goodbye = goodbye
switch-resting = I'll rest now. Use your switch when you want to go on.

## The command line

usage-screen-reader = Send the words to a screen reader, with the game's voice off. The default when one is running. It is kept for the next time.
usage-switch = Read the choices in turn. Any key or any sound picks one. It is kept for the next time.
usage-find-screen-reader = Use a screen reader only when one is running, as at first.
reader-kept = To hear my own voice again, start me with --no-screen-reader.
switch-kept = One switch is still on. To end that, start me with --no-switch.
