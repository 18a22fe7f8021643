## voicegame script

usage-script = 按脚本演一段对话，不需要声音设备。文件名写demo，可以看一局示范。
usage-script-record = 把整段对话存成一个WAV文件。
usage-script-json = 每行输出一个JSON对象，代替普通文字。

script-at-line = { $file }第{ $line }行：{ $what }

## The game did not do what the script says

script-mismatch = 检查“{ $check }”没有通过。游戏听到的：{ $heard }；游戏说的：{ $said }。
script-quoted = “{ $text }”
script-nothing = 无
script-round-never-ends = 过了{ $turns }个回合，这一局还没结束。
script-no-choices = 游戏在这里没有给出选项，也没有哪条规则对得上它的问题。
script-game-over = 游戏已经说过再见了。

## The script cannot be played

script-missing = 我找不到脚本{ $file }。
script-unreadable = 我没法把{ $file }当作文本来读。
script-too-large = 脚本{ $file }超过了{ $kilobytes }kB。
script-empty = 脚本{ $file }里没有任何步骤。
script-other-version = 我只认识第{ $version }版的脚本格式。
script-options-late = 选项只能写一次，而且要写在第一步之前。
script-open-quote = 选项里有一个引号没有配对。
script-unknown-step = 我不认识“{ $step }”这个步骤。
script-unknown-verb = 检查要用下面的词之一：{ $verbs }。
script-no-words = 这里少了要写的话。
script-line-too-long = 要说的一行话最多{ $characters }个字符。
script-bad-pause = 停顿要写成秒数，最多{ $seconds }秒。
script-bad-echo = 回声的延迟最多{ $seconds }秒。
script-bad-level = 音量要写成整数分贝，从{ $least }到{ $most }。
script-bad-turns = “play on”后面可以写1到999的回合数，也可以不写。
script-bad-rule = 规则要这样写：“when asked: 帽子 -> 有”。
script-unknown-voice-engine = 声音要以{ $engines }开头。
script-no-such-voice = 我找不到{ $engine }的声音{ $voice }。
script-no-program = 这个声音需要{ $program }程序，但它还没有安装。
script-no-model = 带语音的脚本需要语音模型，请先运行voicegame models install。
