settings-help = 你可以说：“慢一点”或“快一点”。“大声一点”或“小声一点”。“换个声音”。“多说一点”或“少说一点”。“关掉音效”。“多等我一会儿”。“每一步都确认”。“说英语”，或者别的语言。也可以一次调好：“儿童模式”、“高手模式”或“普通模式”。你也可以告诉我你的名字和年龄，或者说“换玩家”、“我玩得怎么样”。
setting-at-limit = 已经调到头了。
set-slower = 好，我说慢一点。
set-faster = 好，我说快一点。
set-much-faster = 好，我说得快快的。
set-quieter = 好，小声一点。
set-louder = 好，大声一点。
set-say-less = 那我少说一点。
set-say-more = 那我多说一点。
set-wait-less = 我会早一点回答。
set-wait-longer = 我会多等一会儿，让你把话说完。
set-sounds-on = 音效打开了。
set-sounds-off = 音效关掉了。
set-confirm-on = 每一步我都会先问问你。不想这样了，就说“不用确认”。
set-confirm-off = 我只在没把握的时候才问你。
set-listen-always = 现在我说话的时候，你也可以插话。
set-listen-turns = 我说完了才会听。想换回来，就说“一直听着”。
set-listen-push = 先按回车键，再说话。想换回来，就说“一直听着”。
confirm-push = 这样每次说话前都得按回车键。你要这样吗？
set-other-voice = 你好，这是我的另一个声音。
set-child-settings = 儿童模式：我会慢慢说，多讲一讲。
set-expert-settings = 高手模式：说得快，说得少。
set-usual-settings = 全都恢复原样了。
confirm-move = 我听到的是{ $words }。对吗？

own-words-unreadable = 我读不了{ $file }，这次就不用你的自定义词语了。
own-words-too-big = { $file }超过了{ $kilobytes }kB，这次就不用你的自定义词语了。
own-words-bad-line = { $file }第{ $line }行不是“红红=红色”这样的格式，这次就不用你的自定义词语了。
own-words-no-meaning = { $file }第{ $line }行不起作用，因为我不认识“{ $text }”。
own-words-repeated = { $file }第{ $line }行不起作用，因为第{ $other }行给了“{ $text }”另一个意思。
own-words-newer = { $file }是给较新版本的voicegame用的，这次就不用你的自定义词语了。

confirm-language = 接下来要改说{ LANGUAGE($language) }吗？
language-changed = 现在我们说中文。
set-contrast-high = 图画页面换成高对比度了。
set-contrast-usual = 图画页面换回平常的颜色了。
