## Printed on a sheet

paper-title = 给{ $sheet }涂上颜色！
paper-name = 名字：
paper-key = { $spaces }
paper-by = { $name }的{ $sheet }
paper-mine = 我的{ $sheet }
paper-footer = 出自“涂色游戏”

## In the file, for a screen reader

paper-blank-description = 一张涂色画，每个格子里画着一个骰子。格子有{ $spaces }。
paper-picture-description = 一张涂好的画：{ LIST($parts, "；", "；") }。
paper-in-color = { $spaces }是{ $color }的

## Saving by voice

# A folder's name.
saved-folder = 涂色游戏
saved =
    { $what ->
        [blank] 我存好了一张可以打印的涂色纸，名字叫{ $names }。
        [last] 我存好了上次的画：{ $names }。
       *[this] 画存好了：{ $names }。
    }就在{ $home ->
        [moved] 游戏存档旁边的Pictures文件夹里，
       *[usual] 你的图片文件夹里，
    }打开“{ saved-folder }”就能找到。
saved-nothing = 还没有可以保存的画。我们先涂一点吧！
saved-failed = 我没能把它存进图片文件夹，因为{ $why }。

## The command

usage-paper = 涂色游戏：用真蜡笔在打印的纸上涂。游戏会说出每个格子，然后等你说“涂好了”。
usage-sheet = 生成一张可以打印的涂色纸。
usage-sheet-out = 文件名，以.pdf或.svg结尾。
usage-sheet-page = 纸张大小。默认用这台电脑所在地区的常用尺寸。
usage-sheet-large = 线条加粗，骰子和文字放大。
usage-sheet-player = 输出存档里这位玩家最近的画，而不是空白涂色纸。
usage-sheet-lang = 涂色纸上文字的语言。

paper-bad-ending = 文件名必须以.pdf或.svg结尾，“{ $file }”不符合。
paper-not-written = 我没能写入“{ $file }”，因为{ $why }。
paper-why-not =
    { $reason ->
        [full] 磁盘满了
        [forbidden] 我没有权限写到那里
        [no-folder] 那个文件夹不存在
        [folder] 已经有一个同名的文件夹
        [long] 名字太长了
       *[other] 系统拒绝了
    }
paper-no-picture =
    存档里没有“{ $player }”涂的{ $sheet }{ $count ->
        [0] 。
       *[other] ，只有{ $others }涂的。
    }
paper-saves-unreadable = 我读不了存档，没法找那张画。
paper-no-font = 这台电脑上没有能显示这些字的字体，请安装一种，比如Noto Sans CJK。
paper-no-pdf = 我没能生成PDF：{ $why }。
paper-name-left-off = 这台电脑上没有能显示那个名字的字体，所以我没把名字写在画上。
