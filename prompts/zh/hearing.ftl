## Recognisers

recogniser-not-installed = 这台电脑没有安装语音识别引擎{ $engine }。
recogniser-bad-folder = 我没法从文件夹{ $folder }加载{ $engine }模型。
recogniser-lacks-language = 这个语音模型不懂{ LANGUAGE($language) }。

## voicegame hear

usage-hear = 说明游戏会怎样理解每段录音，每段输出一行JSON。
usage-hear-expect = 回合的类型。
usage-hear-typed = 从标准输入逐行读取文字，代替录音。
usage-hear-engine = 语音识别引擎。
usage-hear-model = 放着你自己的Parakeet、Whisper或Vosk模型的文件夹。
usage-hear-lang = 语言代码，比如zh。
hear-files-or-typed = 请指定至少一段录音，或者使用--typed，两者只能选一个。
hear-no-model = 还没有安装这种语言的{ $engine }模型；运行voicegame models可以列出能安装的模型。
