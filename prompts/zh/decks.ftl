## voicegame deck check

usage-deck-group = 管理“我是什么”的自制卡组。
usage-deck-check = 检查一套卡组（xlsx、ods、xls或CSV），并列出它的角色、问题和跳过的内容。
usage-deck-new = 生成一个带示例卡组的xlsx工作簿，供你填写。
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

## What deck check notes about a deck that can be played

deck-skipped-sheet = 跳过了工作表“{ $name }”：一套卡组只用一张表，我读的是“{ $read }”。
deck-skipped-row =
    跳过了第{ $row }行（“{ $text }”）：{ $why ->
        [above] 它在标题行上面
        [header] 它重复了标题行
        [total] 它是其他行的合计
       *[alone] 它没有答案
    }。
deck-skipped-column =
    跳过了{ $column }列（“{ $text }”）：{ $why ->
        [empty] 它是空的
        [serial] 它是行号
        [numbers] 里面的数字不是较小的个数
        [different] 里面不同的词太多
        [same] 每个角色都一样
        [unclear] 里面填的不是“是”或“否”
        [unheaded] 它没有标题
       *[text] 里面是备注
    }。
deck-skipped-question = 跳过了一个问题：在{ $place }，{ $cause }
deck-language-note = 这套卡组好像是{ LANGUAGE($language) }的。想用这种语言玩，请加上--lang { $language }。
deck-twins = 没有哪个问题能分清“{ $text }”和“{ $twin }”，到时候只能猜。

## voicegame deck new

deck-written = 已经生成{ $file }。请把宠物换成你自己的角色和问题，再用“voicegame deck check”检查。
deck-new-ending = 我写不了{ $file }：工作簿的名字要以.xlsx结尾。
deck-new-exists = { $file }已经存在，请换一个名字。
deck-new-unwritable = 我写不了{ $file }（{ $why }）。

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = 我用不了卡组{ $file }：{ $problem }

csv-missing = 没有这个文件。
csv-folder = 这是一个文件夹，不是表格。
csv-unreadable = 文件读不出来。请在别的程序里关掉它，再看看你有没有权限打开它。
csv-too-big = 文件超过了{ $megabytes }MB。
csv-too-full = 填了内容的单元格超过{ $most }个，一套卡组装不下这么多角色和问题。
csv-not-text = 这不是工作簿，也不是我能读的文本，请另存为xlsx。
csv-open-quote = 第{ $row }行（“{ $text }”）有一个引号（"）没有配对；请删掉它，或者在单元格末尾补一个。
csv-endless-cell = 第{ $row }行有一个单元格没有结尾；请找一找没有配对的引号（"）。
workbook-unreadable = 文件损坏了、设了密码，或者不是表格；请重新另存为xlsx。
workbook-too-big = 解压后的文字超过了{ $megabytes }MB。
workbook-too-wide = 单元格分散在超过{ $most }个位置上；请把卡组复制到新的工作簿里。

deck-no-header = 我找不到标题行；请在角色上面加一行标题，比如“名字”和“它会飞吗？”。
deck-no-names = 没有哪一列每行都是不同的名字；请在名字上面写上“名字”。
deck-second-header = 第{ $row }行又是一个标题行，和第{ $first }行不一样；请把两张表合成一张。
deck-sideways = 问题是竖着排的；请每行写一个角色，每列写一个问题。
deck-other-language = 它好像是{ LANGUAGE($language) }的，请加上--lang { $language }。
deck-figure-count = 一套卡组要有{ $fewest }到{ $most }个角色，每行一个，这一套有{ $count }个。
deck-question-count = 一套卡组要有1到{ $most }个问题，第{ $row }行有{ $count }个。

deck-place = 第{ $row }行{ $column }列
deck-fault = 在{ $place }，{ $cause }
deck-no-heading = “{ $text }”所在的列没有标题。
deck-no-name = 没有填名字。
deck-no-answer = “{ $question }”没有填答案；请填“是”、“否”或“不一定”。
deck-bad-answer = “{ $text }”不能当作“{ $question }”的答案；请填“是”、“否”或“不一定”。
deck-too-long = “{ $text }”超过了{ $most }个字符。
deck-repeated = “{ $text }”和{ $other }重复了。
deck-reserved = “{ $text }”已经是游戏里的指令或回答了，请换个说法。
deck-alike = 我会把“{ $text }”当成{ $other }的“{ $twin }”，请给其中一个换个说法。
deck-not-understood = “{ $text }”说出来我会听不懂，请用平常的话来写。
