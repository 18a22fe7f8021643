game-color-it = 涂色游戏
about-game-color-it = 涂色游戏就是扔骰子，给图画涂颜色。谁先涂完谁就赢。
color-it-seats = 涂色游戏最多只能四个人玩。
color-it-rules =
    每人涂一张自己的画，每个格子都有点数。{ $variant ->
        [1] 轮到你就扔骰子。从两种颜色里选一种，涂一个点数一样的格子。
       *[2] 每扔一次骰子，大家都能涂。从两种颜色里选一种，从两个点数里选一个，涂上那个格子。
    }扔到星星，什么颜色都可以。谁先涂完，谁就赢。
rule-touching = 挨在一起的格子，颜色不能一样。
rule-groups =
    { $sheet ->
        [rainbow] 每一层只涂一种颜色，每层都不一样。
       *[other] 每一朵花只涂一种颜色，每朵都不一样。
    }
head-start = 有一半已经涂好了。
color-it-options = 在这个游戏里，你可以问：“还剩什么？”“我还差几点？”“我能涂什么？”“谁领先？”也可以说“帮我扔骰子”、“我们有真骰子”或者“我自己选格子”。还有“保存我的画”和“我们有蜡笔”。人多的时候，可以说“有人要加入”或者“我们组队”。

color-red = 红色
color-yellow = 黄色
color-green = 绿色
color-blue = 蓝色
color-purple = 紫色
color-white = 白色
color-star = 星星
any-color = 任何颜色
any-space = 还没涂的格子

coloring-sheet = 我们在涂{ $sheet }。

## Setting up

who-plays = 你想跟我玩，自己玩，还是多几个人一起玩？
word-with-you = 跟你玩
word-alone = 自己玩
may-i-join = 我也可以一起玩吗？
which-picture = 涂哪一张：{ LIST($sheets, "、", "，还是") }？
word-tricky = 难一点的
who-painted-last = 看看谁先来。谁最近画过画？
who-is-colorful = 看看谁先来。谁的衣服颜色最多？

## Rolling

ready-to-roll = { addressed }该你扔了。准备好了吗？
    .short = { addressed }现在扔吗？
    .first = { addressed }说“扔骰子”，骰子就会滚起来。准备好了吗？
    .v2 = { addressed }要扔骰子了吗？
    .v3 = { addressed }轮到你啦。现在扔吗？
word-roll = 扔骰子
no-hurry = 不着急。想歇一会儿，就说“暂停”。
help-roll = 说“扔骰子”就可以了。也可以说“帮我扔骰子”，以后每次都由我来扔。
roll-first = 这得看骰子扔出什么。
dice-colors = { $colors }，{ FORM($numbers, "pips") }
dice-star = 星星，什么颜色都行，还有{ FORM($numbers, "pips") }
dice-show = 骰子上是{ $dice }。
rolled =
    { $who ->
        [you] { $dice }。
       *[other] { seat-subject }扔出了{ $dice }。
    }
rolled-number = { seat-subject }扔出了{ FORM($numbers, "pips") }。
    .v2 = { seat-subject }扔到{ FORM($numbers, "pips") }。
rolled-nothing =
    { $who ->
        [you] { FORM($numbers, "pips") }，可是这样的格子都涂过了。
       *[other] { seat-subject }扔出了{ FORM($numbers, "pips") }，没有格子可以涂。
    }
    .v2 =
        { $who ->
            [you] { FORM($numbers, "pips") }。这次涂不了！
            [me] 我扔了{ FORM($numbers, "pips") }。真不巧！
           *[other] { $name }扔了{ FORM($numbers, "pips") }。这次涂不了！
        }
    .v3 =
        { $who ->
            [you] { FORM($numbers, "pips") }。你都涂过啦！
            [me] 我扔到{ FORM($numbers, "pips") }。哎呀，涂不了！
           *[other] { $name }扔到{ FORM($numbers, "pips") }。真不巧！
        }
rolled-for-nobody = { rolled }没有能涂的格子。
passed = { seat-subject }这次涂不了。

## Real dice

what-did-you-roll = { addressed }你扔出了什么？
    .first =
        { addressed }扔两个颜色骰子和{ $variant ->
            [1] 一个
           *[2] 两个
        }点数骰子，然后这样告诉我：“{ $example }”。你扔出了什么？
word-dice = { $first }，{ $second }，{ FORM($numbers, "pips") }
you-rolled = { $dice }。
    .first = { $dice }。要是我听错了，就说“不对”，接着再报一遍。
nothing-fits = 这次没有能涂的格子。
help-real-dice = 先说颜色，再说点数，比如：“{ $example }”。也可以说“扔骰子”，用我的骰子。

## Choosing

which-color = { addressed }选哪种颜色？
which-color-number = { addressed }选哪种颜色、哪个点数？
dice-again =
    { addressed }骰子上是{ $dice }。{ $expect ->
        [color] 选哪种颜色？
       *[color-number] 选哪种颜色、哪个点数？
    }
which-of-these-colors = { addressed }可以涂{ $colors }。选哪种颜色？
which-first-color = { addressed }先挑一种颜色，比如{ $colors }。选哪种颜色？
which-number = { addressed }{ $color }可以涂{ FORM($numbers, "pips") }。选哪个点数？
which-space = { addressed }{ $color }用在哪里：{ LIST($places, "、", "，还是") }？
place = 涂{ $space }
place-in-group = { $group }的{ $space }
word-space-color = { $space }涂{ $color }
word-color-number = { $color }{ FORM($number, "pips") }
help-color = 告诉我涂什么，比如“{ $example }”。想知道都能涂哪些，就问“我能涂什么”。

refuse-color-taken = 别人已经先用了{ $color }，你得换一种颜色。
refuse-color-not-rolled = 骰子上是{ $rolled }，没有{ $color }。
refuse-colored-already = { $space }已经涂成{ $color }了。
refuse-space-number = { $space }要{ FORM($number, "pips") }才能涂，骰子上是{ FORM($rolled, "pips") }。
refuse-number = 骰子上是{ FORM($rolled, "pips") }，没有{ FORM($number, "pips") }。
refuse-number-done = { FORM($number, "pips") }的格子都涂完了。
refuse-touching = { $space }挨着{ $color }的{ $other }，得换一种颜色。
refuse-group-color = { $group }是{ $color }的，所以只能涂{ $color }。
refuse-other-group = { $group }已经是{ $color }的了，其他的得用别的颜色。

## Coloring

whose-space = { seat-subject }的{ $space }
space-is = { whose-space }是{ $color }的。
colored = { whose-space }涂成了{ $color }。{ FORM($space, "alive") }
    .short = { whose-space }，{ $color }。
    .v2 = 给{ whose-space }涂上{ $color }。{ FORM($space, "alive") }
    .v3 = { whose-space }变成{ $color }啦。{ FORM($space, "alive") }
halfway = { seat-subject }已经涂好一半啦！
    .short = { "" }
last-space = { seat-subject }只差{ $space }了，要扔到{ FORM($number, "pips") }！
picture-finished = { seat-subject }的画涂完啦！
finished-first =
    { $who ->
        [me] 这次我赢了。你也很棒！
       *[other] { seat-subject }赢啦！太棒了！
    }
finished-alone = 你扔了{ $rolls }次骰子，就把颜色全找回来了。太棒了！
all-win = 打成平手，大家都赢啦！
shared-win = { $names }一起赢啦！
play-on-or-another =
    { $people ->
        [1] 是接着把你的画涂完，还是换一张？
       *[other] 是接着让大家都涂完，还是换一张？
    }
word-play-on = 接着涂
word-another-picture = 换一张
playing-on = 那就接着涂！
another-picture = 还要再涂一张吗？

prefer-dice-auto = 我来帮你扔。想换回来，就说“我自己扔”。
prefer-dice-ask = 等你说“扔骰子”，我再扔。
prefer-dice-real = 好，用真骰子！想换回来，就说“用你的骰子”。
prefer-spaces-choose = 以后格子由你来选。想换回来，就说“你来选格子”。
prefer-spaces-auto = 涂哪个格子都一样的时候，就由我来选。
prefer-paper-on = 好，用蜡笔涂！不想用了，就说“不用蜡笔了”。
prefer-paper-off = 那就由我来涂。想换回来，就说“我们有蜡笔”。

offer-to-save = { "" }
    .first = 想把它留下来，就说“保存我的画”。
    .short = { "" }

## On paper

paper-needs =
    { $people ->
        [1] 你需要
       *[other] 每人需要
    }一张印着{ $sheet }的涂色纸。
    .first =
        { $people ->
            [1] 你需要
           *[other] 每人需要
        }几支蜡笔，还有一张印着{ $sheet }的涂色纸。要是没有，就说“空白涂色纸”。
crayon-space =
    { $sheet ->
        [rainbow] 画着{ $space }的那一块
        [flowers] 画着{ $space }的那片花瓣
       *[other] { $space }
    }
crayon-dots =
    { $count ->
        [2] 两
       *[other] { $number }
    }个小点
crayon = { addressed }拿起{ $color }的蜡笔，涂{ crayon-space }。上面有{ crayon-dots }。
    .short = { addressed }{ $space }涂{ $color }，{ crayon-dots }。
    .v2 = { addressed }把{ crayon-space }涂成{ $color }。上面有{ crayon-dots }。
    .v3 = { addressed }找一找{ crayon-dots }，给{ crayon-space }涂上{ $color }。
say-done = 涂好了就告诉我。
    .short = 说“涂好了”。
    .v2 = 涂完就说“涂好了”。
    .first = 慢慢涂，不着急。涂完就说“涂好了”。
word-skip = 跳过
crayon-no-hurry = 我等着你。
help-crayon = 你慢慢涂，我等着。找不到格子，就问“在哪里”。不想在纸上涂了，就说“不用蜡笔了”。
crayon-praise = 真棒！
    .v2 = 真好看！
    .v3 = 涂好啦！
    .v4 = 涂得真好！
crayon-done = { FORM($space, "alive") }
    .short = { crayon-praise }
copy-first = 我们先把涂过的格子补到纸上。不想补，就说“跳过”。
copy =
    { $together ->
        [one] { addressed }
        [all] 大家
       *[some] { $names }，
    }拿起{ $color }的蜡笔，涂{ $sheet ->
        [rainbow] 画着{ $spaces }的那{ how-many }块
        [flowers] 画着{ $spaces }的那{ how-many }片花瓣
       *[other] { $spaces }
    }。
look-for-dots = { $space }上面有{ crayon-dots }。
caught-up = 都补好啦！

## Questions about the sheets

sheet-progress =
    { $done ->
        [0] { seat-subject }还一个格子都没涂呢。
        [2] 一共{ $all }个格子，{ seat-subject }涂好了两个。
       *[other] 一共{ $all }个格子，{ seat-subject }涂好了{ $done }个。
    }
spaces-in-color = { $color }的有{ $spaces }。
still-white = { seat-subject }还有{ how-many }个格子没涂。
space-group = { $spaces }。
needs = { seat-subject }还需要扔到{ FORM($numbers, "pips") }。
can-color = { $spaces }可以涂{ $colors }。
space-white = { whose-space }还没涂，要等{ FORM($number, "pips") }。
colored-space = { $color }的{ $space }
touches =
    { $count ->
        [0] { $space }旁边什么也没有。
       *[other] { $space }挨着{ $others }。
    }
belongs-to = { $space }在{ $group }里。
dice-were = 刚才扔出的是{ $dice }。
no-dice-yet = 还没有人扔过骰子呢。
ahead = 现在{ seat-subject }领先。
level = 现在不分上下。
to-go = { seat-subject }还差{ how-many }个
standings = { LIST($each, "，", "，") }。

## Everyday talk

no-such-color = 这个游戏里没有这种颜色。
    .v2 = 这个颜色真好看，可是骰子上没有。
    .v3 = 哎呀，我们的盒子里没有这种颜色。
space-number = { $space }是{ FORM($number, "pips") }。
spaces-with-number = { FORM($number, "pips") }的格子有{ $spaces }。
no-spaces-with-number = 没有{ FORM($number, "pips") }的格子。
offer-move = 我出个主意：{ $move }。就这样涂，好吗？
no-better-choice = 都一样好，选你喜欢的就行。
dice-so-far = 我已经听到了{ $dice }。
which-dice-missing =
    { $colors ->
        [0] { $numbers ->
            [1] 点数是几呢？
           *[other] 两个点数是几呢？
        }
        [1] 另一个是什么颜色呢？
       *[other] 是哪两种颜色呢？
    }
too-many-dice = 不用这么多骰子，我们重新说一遍吧。
offer-other-crayon = 没关系！那里也可以涂{ $color }。就用它，好吗？
any-crayon = 没关系！挑一支你喜欢的蜡笔，我们就当它是{ $color }。
wrong-space-is-fine = 没关系，这是你的画呀！不用改，把这一格也涂上就好啦。

## Joining, leaving and playing together

who-joins = 谁要加入？告诉我你叫什么，也可以选{ $names }。
joined = 欢迎你，{ $name }！这是你的画。
who-leaves = 谁要走了：{ LIST($names, "、", "，还是") }？
confirm-leave = { $name }不玩了，我们接着玩，好吗？
regrouped-leave = 再见，{ $name }！你的画我先留着，等你回来。
last-person = 那就没有人玩了。想结束，就说“再见”。
who-is-back = 谁回来了：{ LIST($names, "、", "，还是") }？
nobody-is-away = 太好了！你的画还在呢。
regrouped-return = { $name }，欢迎回来！你的画还是原来的样子。
confirm-skip =
    { $people ->
        [1] 这一轮先跳过你，好吗？
       *[other] 这一轮先跳过{ $name }，好吗？
    }
regrouped-skip =
    { $people ->
        [1] 这一轮你先休息。
       *[other] 这一轮{ $name }先休息。
    }
skip-later = 还没轮到呢。轮到的时候再告诉我吧。
prefer-goal-race = 谁先涂完，谁就赢。
prefer-goal-team = 你们是一队！只要有一个人比我先涂完，你们就都赢了。
prefer-goal-all = 我们不比赛，一直玩到每幅画都涂完。
team-wins = 你们队赢啦！太棒了！
all-finished = 扔了{ $rolls }次骰子，你们的画都涂完了。太棒了！
usage-goal = 涂色游戏：各自比赛、大家一队对电脑，或者一直玩到每幅画都涂完。
dice-decide = 好的。不过这个游戏主要看骰子，你几乎感觉不出区别。
