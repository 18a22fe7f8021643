usage-doctor = 检查设备、模型、声音和存档，并说明每个问题怎么解决。

doctor-microphones = 麦克风：{ $names }。
doctor-speakers = 扬声器：{ $names }。
doctor-devices-frozen = 声音系统没有反应。请把设备拔下来再插上，或者重启电脑。
doctor-no-portaudio = 声音需要PortAudio。在Linux上，请安装libportaudio2软件包。
doctor-no-microphone = 没有能用的麦克风。请插上一个，并在系统的隐私设置里允许本程序使用。
doctor-no-speaker = 没有能用的扬声器。请插上一个，并在系统的声音设置里选中它。
doctor-microphone-absent = 我找不到麦克风{ $name }。请把它插上，或者启动时加上--microphone default。
doctor-speaker-absent = 我找不到扬声器{ $name }。请把它插上，或者启动时加上--speaker default。

doctor-model-whole = 模型{ $name }完好。
doctor-model-unchecked = 我没有模型{ $name }的校验值，没法检查它的文件。
doctor-model-damaged = 模型{ $name }损坏了，出问题的是{ $files }。请先运行voicegame models remove { $name }，再运行voicegame models install { $name }。
doctor-own-model-damaged = 模型{ $name }损坏了，出问题的是{ $files }。请换一份新的。
doctor-no-model = 还没有安装语音模型。请联网后运行voicegame models install。
doctor-recogniser-works = 语音识别正常，用的是{ $name }。
doctor-better-model = 有一个更好的语音模型，大小是{ models-gigabytes }。要下载它，请运行voicegame models install。
doctor-recogniser-broken = { $why }请用voicegame models删除模型，再重新安装。

doctor-voice-works =
    { $kind ->
        [natural] 自然语音正常。
       *[system] 这台电脑自带的语音正常。
    }
doctor-voice-broken =
    { $kind ->
        [natural] 自然语音用不了。请用voicegame models删除它，再重新安装。
       *[system] 这台电脑自带的语音用不了。在Linux上，请安装espeak-ng软件包。在其他系统上，请在语音设置里添加一个声音。
    }

doctor-saves-work = 我可以把游戏存在{ $folder }。
doctor-saves-full = 磁盘满了，我没法存档。请腾出一些空间。
doctor-saves-busy = 另一个程序占着存档。请关掉其他游戏窗口。
doctor-saves-damaged = { $folder }里的存档损坏了。把saves.db移出那个文件夹，就能重新开始。
doctor-saves-newer = 存档来自较新版本的voicegame。请升级这一个。
doctor-saves-unwritable = 我没法把游戏存在{ $folder }。请把它改成可写，或者把VOICEGAME_HOME设成别的文件夹。

doctor-log = 我把错误记在 { $file } 里。里面不会有任何人说的话。

doctor-say-something = 现在试试麦克风。请说一句话。
doctor-heard = 麦克风正常。我听到的是：{ $words }
doctor-heard-speech = 麦克风正常。我听到有人说话了。
doctor-only-zeros = 麦克风一点声音也没有。请检查它的静音开关，还有系统的声音和隐私设置。
doctor-no-speech = 我听到了声音，但没听到人说话。请靠近一点，调高麦克风音量，或者用--microphone选项换一个。

doctor-verdict =
    { $faults ->
        [0] 一切正常。
        [1] 我发现了一个问题。
        [2] 我发现了两个问题。
       *[other] 我发现了{ $faults }个问题。
    }
