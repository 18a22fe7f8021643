## voicegame deck check

usage-deck-group = 管理“我是什么”的自制卡组。
usage-deck-check = 检查一套存成CSV的卡组，并列出它的角色和答案。
usage-deck-lang = 卡组所用的语言。

deck-fine =
    这套卡组可以玩了，有{ $figures }个角色和{ $questions ->
        [2] 两
       *[other] { $questions }
    }个问题。
deck-text = { $text }
deck-figure = { $name }：{ $about }
deck-facts = { "  " }{ $fact ->
        [yes] 是
        [no] 否
       *[sometimes] 不一定
    }：{ $names }

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = 我用不了卡组{ $file }：{ $problem }

csv-missing = 没有这个文件。
csv-folder = 这是一个文件夹，不是CSV文件。
csv-unreadable = 文件读不出来（{ $why }）。
csv-too-big = 文件超过了1MB。
csv-too-full = 填了内容的单元格超过{ $most }个，一套卡组装不下这么多角色和问题。
csv-workbook = 这是一个工作簿，请先另存为CSV。
csv-not-text = 这不是我能读的文本，请另存为UTF-8编码的CSV。

deck-no-header = 哪一行都没有标题是“名字”的列。
deck-figure-count = 一套卡组要有{ $fewest }到{ $most }个角色，每行一个，这一套有{ $count }个。
deck-question-count = 一套卡组要有1到{ $most }列以问题作标题，第{ $row }行有{ $count }列。

deck-place = 第{ $row }行{ $column }列
deck-fault = 在{ $place }，{ $cause }
deck-no-heading = “{ $text }”所在的列没有标题。
deck-no-name = 没有填名字。
deck-no-answer = “{ $question }”没有填答案；请填“是”、“否”或“不一定”。
deck-bad-answer = “{ $text }”不能当作“{ $question }”的答案；请填“是”、“否”或“不一定”。
deck-too-long = “{ $text }”超过了{ $most }个字符。
deck-repeated = “{ $text }”和{ $other }重复了。
deck-twins = 没有哪个问题能分清“{ $text }”和{ $other }的“{ $twin }”；请加一个问题，一个填“是”，另一个填“否”。
deck-reserved = “{ $text }”已经是游戏里的指令或回答了，请换个说法。
deck-alike = 我会把“{ $text }”当成{ $other }的“{ $twin }”，请给其中一个换个说法。
deck-not-understood = “{ $text }”说出来我会听不懂，请用平常的话来写。
