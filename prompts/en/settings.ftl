settings-help =
    You can say: “slower” or “faster”. “Louder” or “quieter”. “Another voice”.
    “Say more” or “say less”. “Sounds off”. “Wait longer”. “Confirm every move”. “Speak English”, or another language.
    Or all at once: “child mode”, “expert mode” or “normal mode”.
    You can also tell me your name or your age, or say “switch player” or “how am I doing”.
setting-at-limit = That's as far as it goes.
set-slower = Slower it is.
set-faster = Faster it is.
set-much-faster = Much faster it is.
set-quieter = A bit quieter.
set-louder = A bit louder.
set-say-less = I'll say less.
set-say-more = I'll say more.
set-wait-less = I'll answer sooner.
set-wait-longer = I'll give you more time to finish.
set-sounds-on = Sounds are on.
set-sounds-off = Sounds are off.
set-confirm-on = I'll check every move with you. To end that, say “stop confirming”.
set-confirm-off = I'll only check when I'm not sure.
set-listen-always = You can talk over me now.
set-listen-turns = I'll listen only when I've finished. To change back, say “always listen”.
set-listen-push = Press Enter, then speak. To change back, say “always listen”.
confirm-push = You will need to press Enter each time that you speak. Is that what you want?
set-other-voice = Hello, this is my next voice.
set-child-settings = Child mode: I'll go slowly and explain things.
set-expert-settings = Expert mode: fast and brief.
set-usual-settings = Everything is back to normal.
confirm-move = I heard { $words }. Is that right?

own-words-unreadable = I can't read { $file }, so I'll play without your own words.
own-words-too-big = { $file } is over { $kilobytes } kB, so I'll play without your own words.
own-words-bad-line = Line { $line } of { $file } isn't like “wed = red”, so I'll play without your own words.
own-words-no-meaning = Line { $line } of { $file } does nothing, because I don't know “{ $text }”.
own-words-repeated = Line { $line } of { $file } does nothing, because line { $other } gives “{ $text }” another meaning.
own-words-newer = { $file } is for a newer voicegame, so I'll play without your own words.

confirm-language = Shall we go on in { LANGUAGE($language) }?
# Said in the new language.
language-changed = Now we're speaking English.
set-contrast-high = The picture page is in high contrast.
set-contrast-usual = The picture page has its usual colors.
