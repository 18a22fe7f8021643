settings-help =
    Du kannst sagen: „langsamer“ oder „schneller“. „Lauter“ oder „leiser“. „Andere Stimme“.
    „Sag mehr“ oder „sag weniger“. „Geräusche aus“. „Warte länger“. „Immer nachfragen“. „Sprich Englisch“, oder eine andere Sprache.
    Oder alles auf einmal: „Kindermodus“, „Profimodus“ oder „Normalmodus“.
    Du kannst mir auch deinen Namen oder dein Alter sagen, oder „Spieler wechseln“ oder „wie gut bin ich“.
setting-at-limit = Mehr geht nicht.
set-slower = Gut, langsamer.
set-faster = Gut, schneller.
set-much-faster = Gut, viel schneller.
set-quieter = Ein bisschen leiser.
set-louder = Ein bisschen lauter.
set-say-less = Ich sage weniger.
set-say-more = Ich sage mehr.
set-wait-less = Ich antworte früher.
set-wait-longer = Ich lasse dir mehr Zeit zum Ausreden.
set-sounds-on = Die Geräusche sind an.
set-sounds-off = Die Geräusche sind aus.
set-confirm-on = Ich frage bei jedem Zug nach. Wenn es dir reicht, sag „nicht mehr nachfragen“.
set-confirm-off = Ich frage nur nach, wenn ich unsicher bin.
set-listen-always = Du darfst mich jetzt unterbrechen.
set-listen-turns = Ich höre erst zu, wenn ich ausgeredet habe. Wenn du es wieder anders willst, sag „immer zuhören“.
set-listen-push = Drück Enter und sprich dann. Wenn du es wieder anders willst, sag „immer zuhören“.
confirm-push = Dann musst du jedes Mal Enter drücken, bevor du sprichst. Möchtest du das?
set-other-voice = Hallo, so klingt meine neue Stimme.
set-child-settings = Kindermodus: Ich mache langsam und erkläre alles.
set-expert-settings = Profimodus: schnell und knapp.
set-usual-settings = Alles ist wieder normal.
confirm-move = Ich habe { $words } gehört. Stimmt das?

own-words-unreadable = Ich kann { $file } nicht lesen, also spiele ich ohne eure eigenen Wörter.
own-words-too-big = { $file } ist größer als { $kilobytes } kB, also spiele ich ohne eure eigenen Wörter.
own-words-bad-line = Zeile { $line } in { $file } sieht nicht aus wie „bau = blau“, also spiele ich ohne eure eigenen Wörter.
own-words-no-meaning = Zeile { $line } in { $file } bewirkt nichts, weil ich „{ $text }“ nicht kenne.
own-words-repeated = Zeile { $line } in { $file } bewirkt nichts, weil „{ $text }“ in Zeile { $other } etwas anderes bedeutet.
own-words-newer = { $file } ist für ein neueres voicegame, also spiele ich ohne eure eigenen Wörter.

confirm-language = Sollen wir auf { LANGUAGE($language) } weitermachen?
language-changed = Jetzt sprechen wir Deutsch.
set-contrast-high = Die Bildseite hat jetzt hohen Kontrast.
set-contrast-usual = Die Bildseite hat ihre gewohnten Farben.
