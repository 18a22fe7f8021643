## Greeting and leaving

hello = 你好！有不明白的，随时说“帮帮我”。
which-game = 我们玩哪个游戏：{ LIST($games, "、", "，还是") }？
picked-for-you = 那我来选：{ $words }。
offer-resume = 上次的“{ $game }”还没玩完。要接着玩吗？
offer-resume-named = 上次和{ $names }玩的“{ $game }”还没玩完。要接着玩吗？
nothing-to-resume = 没有玩到一半的游戏。
nothing-to-resume-for = { $names }没有玩到一半的游戏。
standby = 想玩的时候，就说“我们来玩吧”。
word-wake = 我们来玩吧
other-game = 要换一个游戏吗？
goodbye = 再见！谢谢你陪我玩。
    .v2 = 下次见！今天真开心。
confirm-goodbye = 你要结束游戏吗？
confirm-new-game = 要先停下这一局，开始新游戏吗？
never-mind = 好的。
    .v2 = 好吧。

## Score

score = { LIST($scores, "，", "，") }。
score-of =
    { seat-subject }{ $wins ->
        [0] 还没赢过
        [1] 赢了一局
        [2] 赢了两局
       *[other] 赢了{ $wins }局
    }
score-none = 还没有人赢过呢。
play-again = 还要再玩一局吗？
    .v2 = 再来一局，好吗？
whose-turn =
    { $who ->
        [you] 我在等你呢。
       *[other] 轮到{ $name }了。
    }
nothing-happened = 还什么都没发生呢。

## Words that the player can say

word-yes = 是的
word-no = 不是
word-unsure = 不知道
word-continue = 继续
word-done = 好了
quoted = “{ $words }”
listed = { $items }

## Help

help-commands = 你随时可以说“再说一遍”、“提示”或者“再见”。想知道更多，就问“我可以说什么”。
help-letters = 也可以输入一个字母再按回车：Y是，N不是，R再说一遍，D扔骰子，B我的进度，I提示，W刚才怎么了，U撤销，S比分，P暂停，C继续，H帮助，Q再见。
help-choices = 你可以说{ $choices }。
more-commands = 你随时还可以说：“再说一遍”、“别说了”、“暂停”、“撤销”。“我的进度”、“提示”、“刚才怎么了”。“轮到谁了”、“比分”、“规则”、“显示画面”。“设置”、“新游戏”，或者“再见”。
no-game-yet = 我们还没开始玩呢。
not-now = 现在还不能这样做。
    .v2 = 这里还不能这样做。你可以问“我可以说什么”。
    .v3 = 对不起，现在还不行哦。

## Repair

did-you-say = 你说的是{ $words }吗？
yes-or-no = 你刚才说的是“是”，还是“不是”？
    .v2 = 说一个词就好：“是”，还是“不是”？
    .v3 = 是，还是不是？
misheard = 哎呀，是我弄错了。
    .v2 = 对不起，我听错了。
retry = 对不起，我没听懂。
    .v2 = 哎呀，我没听清。
    .v3 = 请再说一次。
retry-with-options = 我还是没听懂。你可以说{ $choices }。
retry-one-word = 说一个词就行。大声说{ $choices }。
    .v2 = 我们说简单一点。就说{ $choices }。
    .v3 = 只要说{ $choices }就行啦。
offer = 我帮你选{ $words }，可以吗？
    .first = 我来帮你。就选{ $words }，好吗？
    .v2 = 那{ $words }行吗？
hard-to-hear = 我总是听不清。你可以靠近一点，或者打字告诉我。
too-long = 这句话太长了，我最多能读{ $most }个字。

undone = 好，我们退回去。
nothing-to-undo = 没有可以撤销的了。
corrected = 对不起！我们改过来。

## Waiting

remind = 慢慢想，不着急。
    .v2 = 我还在这里哦。
resting = 我先歇一会儿。想玩了，就说“继续”。
paused = 暂停啦。准备好了，就说“继续”。
welcome-back = 欢迎回来！
    .v2 = 我们接着来。
welcome-back-named = { $names }，欢迎回来！

## Everyday talk

bored = 那我们换个花样吧。你可以说“新游戏”、“难一点”或者“再见”。
    .v2 = 不玩完也没关系。想玩别的，就说“新游戏”。不想玩了，就说“再见”。
offer-rest = 是不是累啦？今天就玩到这里，好吗？
offer-new-game = 没关系。我们玩点别的，好吗？
hello-back = 你好呀！
small-talk = 我喜欢跟你一起玩！
    .v2 = 哦，真的呀？
    .v3 = 这样呀，真好。
carry-on = 你准备好了就叫我。
    .v2 = 不着急。
    .v3 = 我等你。
level-at-limit =
    { $level ->
        [best] 我已经拿出全部本领啦。
       *[easy] 我已经在让着你啦。想要我帮忙，随时说“提示”。
    }
