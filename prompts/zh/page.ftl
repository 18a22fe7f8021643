## Said

page-opening = 我这就打开画面。
page-no-browser = 我打不开浏览器。画面的网址写在终端里了。
page-cannot-serve = 这台电脑不让我提供网页，所以我没法显示画面。
page-read-out = 这个按钮是：{ $words }
usage-board = 在浏览器里打开游戏画面，带字幕和按钮。

## Entered for the player by a tap, so each must be a sentence in heard/.

page-say-repeat = 再说一遍
page-say-hint = 提示
page-say-undo = 撤销
page-say-help = 帮助
page-say-new-game = 新游戏
page-say-goodbye = 再见
page-say-save-picture = 保存我的画
page-say-switch-player = 换个玩家
page-say-quick = 快速的{ $sheet }
page-say-deck-default = 玩原来的角色
page-say-deck-animals = 玩动物
page-say-deck-home = 换成家里的东西
page-say-deck-farm = 玩农场动物
page-say-deck-people = 玩人物
page-say-deck-mixed = 玩所有角色
page-say-deck-big = 玩大挑战
page-say-describe = 介绍一下{ $thing }
page-say-close = 关上{ $thing }
page-say-open = 打开{ $thing }
page-say-space = 涂{ $thing }

## Shown

page-title = 一起玩吧！
page-skip = 跳到选项
page-contrast = 高对比度
page-offline = 连不上游戏，它可能已经关了。
page-activity =
    { $activity ->
        [starting] 正在准备
        [talking] 我在说话
        [listening] 我在听
        [hearing] 我听到了
        [resting] 休息中
        [gone] 下次见
       *[waiting] 没在听：请点按钮或打字
    }
page-captions = 说过的话
page-heard = “{ $words }”
page-choices = 选项
page-more = 更多选项
page-well-played = 玩得真棒！
page-stop = 不玩了
page-gallery = 我的画
page-back = 回到游戏
page-print = 打印
page-picture-by = { $name }的{ $sheet }
page-blank = 空白的{ $sheet }
page-commands = 随时可用
page-type = 也可以自己打字
page-send = 发送
page-seat =
    { $who ->
        [me] 电脑
       *[other] 你
    }
page-turn = 轮到你了
page-acting = 正在玩
page-skip-ahead = 快进
page-winner = 赢啦！
page-wins = 获胜局数：{ $wins }
page-left = 还剩{ $left }个
page-tap =
    { $tap ->
        [guess] 想猜哪个角色，就点一下。
        [mark] 点一下你的秘密角色，就不会忘了。
        [nothing] 别让对方知道你的角色。
        [reveal] 点一下你选的那个角色。
        [move] 点一扇窗户，把它关上或打开。
        [color] 点一个带虚线的格子，给它涂色。
        [space] 点一个格子，听听它的介绍。
       *[describe] 点一个角色，听听它的介绍。
    }
page-window =
    { $open ->
        [0] { $figure }，已关上
       *[1] { $figure }
    }
page-space =
    { $fits ->
        [1] { $space }，{ $number }点，现在可以涂
       *[0] { $space }，{ $number }点，{ $color }
    }
page-dice = 骰子：{ $dice }
page-say-contrast-high = 高对比度
page-say-contrast-usual = 普通对比度
