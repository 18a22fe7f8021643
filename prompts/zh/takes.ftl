## voicegame players teach, and hear --player

usage-teach = 从录音里学习NAME怎么说PHRASE，PHRASE可以是游戏里能输入的任何话。这台电脑只保存声音的特征，不保存录音。运行这个命令就表示同意。
usage-hear-player = 按这位玩家的回合来听，用上学到的声音。
not-a-player-name = 玩家的名字要有1到{ $most }个可打印的字符，不能有逗号，也不能是 computer。
takes-learned = 我从{ how-many }段录音里学会了{ $name }怎么说“{ $phrase }”。
takes-disagree = 这些录音听起来不一样，请检查每一段是不是同一个词。
takes-too-alike = “{ $phrase }”和“{ $other }”听起来太像了，请换一个声音重新教其中一个。
takes-no-meaning = “{ $phrase }”在游戏里没有意思，请用“是”、“红色”或“3”这样的话。
takes-phrase-too-long = 要教的话最多{ $most }个字符。
takes-silent = 我在录音{ $file }里没有听到人声。
takes-too-long = 录音{ $file }太长了：我只要一个词或一句话，最多{ $seconds }秒。
takes-clipped = 录音{ $file }太响了，声音已经失真。
takes-several-sounds = 录音{ $file }里有几种不同的声音，我只要一个词或一句话。
takes-not-available = 用Vosk没法学习声音，需要Parakeet或Whisper。
takes-not-stored = 我没法写入{ $file }，所以什么也没学到。
takes-unreadable = 我没法读取{ $file }里学到的声音。
takes-newer = 文件{ $file }来自较新版本的voicegame，升级以后我才能使用它。
takes-none = 我还没有学过{ $name }说这种语言的声音。
takes-other-model = { $name }的声音是用另一个语音模型学的，请用现在这个模型重新教我。
