## Names

confirm-name = 你是叫{ $name }吗？
name-not-free = “{ $name }”已经有人用了，换一个名字吧。
ask-name = 你可以用游戏里的名字：{ $names }。也可以用自己的名字。我该怎么叫你？
who-is-playing = 谁来玩：{ LIST($names, "、", "，还是") }？
word-someone-else = 别人
word-no-name = 不用名字
still-you = { $name }，很高兴又见到你。要是换人了，就说“换玩家”。
game-kept = 刚才那一局我先留着，以后可以接着玩。
confirm-switch = 要先把这一局留着，换别人来玩吗？
confirm-joining = { $name }，你要加入这一局吗？
confirm-own-game = { $name }不在这一局里。要先把这一局留着，和{ $name }玩吗？

## Ages

age-little = { $years ->
        [2] 两
       *[other] { $years }
    }岁啦，真棒！我会慢慢说，多讲一讲，陪你玩简单的小游戏。
age-grown = 已经{ $years }岁啦！那我就照平常那样说，下一局也玩普通版。
age-noted = { $years }岁，正是玩游戏的好年纪。
small-board-next = 等开了新游戏，再换成迷你版。

## How am I doing?

progress-beginning = 我们才刚开始呢，很高兴你来玩。
progress-games = { $games ->
        [2] 两
       *[other] { $games }
    }局
progress-questions = { $questions ->
        [2] 两
       *[other] { $questions }
    }个问题
progress = 你玩得不错！你已经和我玩了{ progress-games }。
progress-asked = 你玩得很好！你玩了{ progress-games }，问了{ progress-questions }。
progress-won = 你玩得真棒！你玩了{ progress-games }，赢了{ $won ->
        [2] 两
       *[other] { $won }
    }局。

## The command line

usage-players-command = 列出这台电脑上的玩家，查看他们的进步，或删除他们的资料。
usage-players-show = 按周和按词显示一位玩家的进步。
usage-players-csv = 写入可以用电子表格打开的文件。
usage-players-forget = 删除保存的关于一位玩家的全部资料。
usage-players-voice = 只删除学到的声音。
players-none = 还没有人说过名字。在游戏里说“我叫”，再说你的名字。
players-entry = { $name }：{ progress-games }
players-entry-taught = { players-entry }，教了{ $words }个词
players-unnamed = { $name }（没有说名字的人）
players-unknown = 没有叫“{ $name }”的玩家；voicegame players 可以列出所有玩家。
players-unavailable = 无法使用 { $file }：{ $why ->
        [busy] 别的程序锁住了它
        [newer] 它来自较新版本的 voicegame
        [damaged] 它已损坏
        [full] 磁盘已满
       *[other] 无法读写
    }。
players-game-running = 有游戏正在运行，会再次保存{ $name }，请先关闭它。
players-forgotten = 已经忘记{ $name }了。
players-voice-forgotten = { $name }的声音资料已经全部删除。
players-shared-games = 和别人一起玩的游戏仍为他们保留，那个位子改叫{ $name }。
players-damaged-copy = { $file } 是损坏的副本，我无法修改。里面可能还有这个名字，请删除它。
players-csv-written = 已写入 { $file }。
players-csv-failed = 无法写入 { $file }：请检查文件夹是否存在，以及文件是否被别的程序打开。

## The report on a player

report-figures = { progress-games }（玩完{ $finished }局，赢了{ $won }局），{ $minutes }分钟，问了{ $questions }个问题，提示{ $hints }次
report-understood = { $figures }；一次就听懂：{ $shares }
report-spoken = 语音{ $tries }次里有{ $understood }次（{ $percent }%）
report-typed = 打字{ $tries }次里有{ $understood }次（{ $percent }%）
report-line = { $what }：{ $figures }
report-by-week = 按周
report-by-word = 每个词一次就听懂的次数，最难的在前
report-week = { $monday } 这一周
report-earlier = 更早
column-player = 玩家
column-week = 周
column-word = 词
column-games = 局数
column-finished = 玩完
column-won = 获胜
column-minutes = 分钟
column-questions = 提问
column-hints = 提示
column-spoken = 说
column-spoken-at-once = 说一次就懂
column-typed = 打字
column-typed-at-once = 打字一次就懂
