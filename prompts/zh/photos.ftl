## The family's decks folder

which-figures-to-play = 用哪套角色：{ LIST($decks, "、", "，还是") }？
word-usual-figures = 原来的角色
family-deck = { $name }
family-deck-in-full = { $name }卡组
doctor-decks = “我是什么”的自制卡组请放在{ $folder }。

## Photos. Each reason ends the first sentence.

photo-unused = 没有使用{ $name }的照片“{ $file }”：{ $why }
photo-missing = 卡组的文件夹里没有这个文件。
photo-outside = 它不在卡组的文件夹里。
photo-forbidden = 我没有权限读取它。
photo-too-big = 它超过了{ $most } MB。
photo-too-many-pixels = 它超过了{ $most }00万像素。
photo-other-format = 它不是JPEG、HEIC或PNG图片。
photo-damaged = 文件已损坏。

## voicegame deck print

usage-deck-print = 生成可以剪下来的卡片。DECK可以是内置卡组、卡组文件夹里的卡组，或者一个文件。
usage-deck-print-out = 要写入的PDF文件。
usage-deck-print-lang = 名字所用的语言。
cards-bad-ending = 文件名必须以.pdf结尾，“{ $file }”不是。
