## Sound files

recording-missing = 我找不到录音{ $file }。
recording-empty = 录音{ $file }里没有声音。
recording-unreadable = 我没法把{ $file }当作声音文件来读。
recording-cut-off = 录音{ $file }不完整，没到结尾就断了。
recording-too-long = 录音{ $file }太大了：普通的立体声录音，我最多能处理{ $minutes }分钟。
recording-cannot-write = 我没法写入录音{ $file }。

## Devices and engines

sound-no-device = 我找不到麦克风和扬声器，我们先用键盘玩。插上以后就能直接用。
sound-no-microphone = 我找不到麦克风，我们先用键盘玩。插上以后就能直接用。
sound-no-speaker = 我找不到扬声器，只能把话显示出来。插上以后就能直接用。
sound-no-portaudio = 声音需要PortAudio，在Linux上是libportaudio2软件包，所以我们先用键盘玩。
sound-no-runtime = Windows 无法加载游戏的一部分。请安装 x64 版的 Microsoft Visual C++ Redistributable，然后重新启动游戏。
sound-device-lost = 声音设备没反应了，我们先用键盘接着玩。请检查插头，插好以后就能接着用。
sound-microphone-lost = 麦克风没反应了，我们先用键盘接着玩。请检查插头，插好以后就能接着用。
sound-speaker-lost = 扬声器没反应了，我只能把话显示出来。请检查插头，插好以后就能接着用。
sound-back = 声音恢复了。
sound-hearing-back = 现在我能听见你了。
sound-microphone-silent = 麦克风里一点声音也没有。如果你在说话，请看看是不是静音了。你也可以打字。
sound-microphone-absent = 我找不到麦克风{ $name }，先用默认的那个。
sound-speaker-absent = 我找不到扬声器{ $name }，先用默认的那个。
sound-model-broken = { $why }它可能损坏了，我们先用键盘玩。要修复，请运行voicegame doctor。
sound-recogniser-failing = { $why }我会继续试，你也可以用键盘。如果一直这样，请运行voicegame doctor。
sound-other-voice = 我平时的声音用不了，先用这一个。要修复，请运行voicegame doctor。
sound-no-voice = 我发不出声音，只能把话显示出来。要修复，请运行voicegame doctor。
sound-offline = 我没有语音模型，也连不上网去下载，我们先用键盘玩。
sound-keyboard-instead = { $why }我们先用键盘玩。
sound-take-turns = 在这里，我没法一边说一边听。我们轮流说吧：等我说完，你再说。
sound-push-to-talk = 每次想说话，先按一下回车键。
sound-unknown-words =
    { $count ->
        [1] 这个语音模型听不出{ $words }，请打字输入。
       *[other] 有{ how-many }个词这个语音模型听不出来，比如{ $words }，请打字输入。
    }
sound-missed = 对不起，我没听到。请再说一次。
engine-failed = 语音引擎停止工作了。

## Options

usage-microphone = 麦克风名称的一部分，或者default。这个选择会被记住。
usage-speaker = 扬声器名称的一部分，或者default。这个选择会被记住。
