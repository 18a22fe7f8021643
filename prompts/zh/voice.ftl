## Playing with yes and no

yes-no-offer =
    { $expect ->
        [game] 我们玩{ $words }，好吗？
        [name] 是{ $words }吗？
        [figure] 是{ $words }吗？
       *[other] 就选{ $words }，好吗？
    }
yes-no-next = 那{ $words }行吗？
yes-no-undo = 要撤销上一步吗？
yes-no-ready = 准备好了，就说“是的”。
yes-no-resting = 我先歇一会儿。想玩了，就说“是的”。

## The lesson

voice-offer = 我常常听不懂你的话。玩个小游戏，我就能学会你的说法。
voice-other-model = 我现在换了一个语音模型，需要重新学你的声音。
voice-whose = 这次学{ $name }的声音。
voice-consent = 我想学一学你的声音，以后玩的时候也接着学，学到的都存在这台电脑上。可以吗？
voice-consent-help = 我不保存录音，也不会把任何东西传到别的地方。说“忘掉我的声音”就能全部删掉。
voice-declined = 好的。要是改主意了，就说“学我的声音”。
voice-yes-no-first = 先让我听听你怎么说是和不是。现在我什么都不保存。
voice-nothing-kept = 这次先到这里。我没有保存新的东西。
voice-begin = 我说一个词，你用自己的方式说一遍。
voice-any-sound = 什么声音都行，只要每次都一样。
voice-stay-quiet = 不想说的词，不出声就行。
voice-help = 用你自己的方式说这个词，不出声就是不学它。你也可以说“跳过”、“重来”、“上一个”或者“停止”。
voice-keys = 用键盘可以输入“跳过”、“重来”、“上一个”、“停止”，或者要教我的词。
voice-say = 请说{ $word }。
    .v2 = 现在说{ $word }。
voice-say-plainly = 请说{ $word }。
voice-say-again = 再说一次{ $word }。
voice-say-last = 最后一次，{ $word }。
voice-learned = 记住啦！
    .v2 = 很好。
    .v3 = 谢谢。
voice-too-alike = 这听起来很像你说的{ $other }，我们换一个声音吧。
voice-differs = 这次听起来不一样，请每次都发同样的声音。
voice-left-out = 这个词先不学。
    .v2 = 我们跳过这个。
voice-flaw-silent = 声音太小了，请靠近一点。
voice-flaw-too-long = 太长了，一个短短的声音就够了。
voice-flaw-clipped = 声音太大了，请离麦克风远一点。
voice-done =
    { $count ->
        [0] 先到这里。我没有学到新的词。
       *[other] 好啦！我学会了你说的{ how-many }个词。
    }
voice-learn-word = 学{ $word }
voice-word-again = 重来
voice-word-back = 上一个
voice-word-stop = 停止
voice-no-microphone = 没有麦克风，我学不了你的声音。
voice-not-with-engine = 用这个语音模型，我学不了声音。需要 Whisper 或者 Parakeet。
voice-unusable = 这个语音模型用不了我以前学到的声音。
voice-not-stored = 我现在没法保存学到的东西。

## Forgetting

voice-confirm-forget = 要我把你的声音全部忘掉吗？
voice-confirm-forget-named = 要我把{ $name }的声音全部忘掉吗？
voice-forgotten = 我已经忘掉你的声音了。
voice-not-forgotten = 文件现在改不了，所以我没能忘掉你的声音。
voice-none-kept = 我没有保存你的声音。
