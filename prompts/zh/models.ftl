## Fetching

models-fetching =
    { $kind ->
        [piper] 我正在下载一个更好听的声音。
       *[other] 我正在下载语音模型，有了它才能听懂你的话。
    }一共{ $megabytes }兆，只需要下载一次。
models-progress = 百分之{ $percent }。
models-ready =
    { $kind ->
        [piper] 声音准备好了。
       *[other] 语音模型准备好了。
    }
models-voice-failed = 我下载不了更好听的声音，所以先用这台电脑自带的声音。
models-waiting = 另一个游戏窗口正在下载同一个模型，我在等它。

## The better speech model

models-gigabytes =
    { $gigabytes }GB
models-better-offer = 有一个更好的语音模型，能让我更容易听懂你。它有{ models-gigabytes }，下载的时候我们可以接着玩。
models-better-question = 要我下载吗？
models-better-confirm = 这个文件很大。要我下载更好的语音模型吗？
models-better-declined = 好的。以后想要的话，就说“下载更好的模型”。
models-better-fetching = 我正在下载更好的语音模型，一共{ models-gigabytes }。你可以问“下载得怎么样了”。
models-better-progress = 已经下载了百分之{ $percent }。
models-better-preparing = 下载完了，我正在准备模型。
models-better-stalled = { $why }我会继续试。
models-better-ready = 更好的语音模型准备好了，我现在就用它来听。
models-better-failed = 我没法下载更好的语音模型。{ $why }我继续用小的。
models-better-broken = 更好的语音模型加载不了，所以我用小的。要修复它，请运行voicegame doctor。
models-better-in-use = 我已经在用更好的语音模型了。
models-better-not-fetching = 我现在没有在下载。你可以说“下载更好的模型”。
models-better-none = 这种语言没有更好的语音模型。
models-better-overruled = 启动时已经指定了引擎或模型，所以我继续用它。

## Problems

models-no-network = 我连不上{ $host }，没法下载模型，请检查网络。
models-cut-off = 下载总是中断，下次会从断开的地方继续。
models-refused = 我下载不了模型，因为{ $host }返回了错误{ $status }。
models-bad-timeout = 我没法下载模型，因为HF_HUB_DOWNLOAD_TIMEOUT或HF_HUB_ETAG_TIMEOUT不是整数。
models-bad-hash = 下载到的{ $file }不是我要的文件，我已经把它删了。
models-no-room = 磁盘还要再腾出{ $megabytes }兆，才放得下模型。
models-no-memory = 它需要至少有{ $megabytes }MB内存的电脑。
models-disk-full = 磁盘满了，我存不下模型。
models-cannot-write = 我没法把模型存进{ $folder }，请把VOICEGAME_MODELS设成一个可以写入的文件夹。
models-unusable = 模型{ $name }损坏了，或者不是我能用的类型。
models-unknown = 没有叫{ $name }的模型，可选的有{ $known }。
models-none-for-language = 我没有这种语言的{ $engine }模型。
models-not-a-recogniser = { $folder }里没有完整的Parakeet、Whisper或Vosk模型。
models-other-engine = { $folder }里的模型是给{ $found }用的，不是给{ $wanted }用的。
models-vosk-missing = 我没有{ LANGUAGE($language) }的Vosk模型，会听不懂你的话。要找一个，请运行voicegame models。
voices-none-for-language = 这台电脑没有{ LANGUAGE($language) }语音。请在系统的语音设置里添加，或者用voice选项指定一个Piper声音。
voices-not-a-voice = { $file }不是Piper声音：它应该是一个.onnx文件，旁边还有对应的.onnx.json文件。
voices-other-language = 声音{ $file }说的是{ LANGUAGE($speaks) }，不是{ LANGUAGE($language) }。
voices-no-system-voice = 我启动不了这台电脑自带的语音；在Linux上，它需要espeak-ng软件包。

## voicegame models

usage-models = 安装、列出或删除语音模型和声音。
usage-models-install = 下载指定的模型；不写名字就下载最佳效果所需的全部模型。
usage-models-small = 不写名字时，不下载更好的语音模型。
usage-models-list = 列出所有模型，并说明哪些已经安装。
usage-models-remove = 删除指定的模型。

models-kind =
    { $kind ->
        [parakeet] Parakeet语音模型
        [whisper] Whisper语音模型
        [vosk] Vosk语音模型
       *[piper] Piper声音
    }
models-entry =
    { $name }：{ $state ->
        [installed] 已安装
       *[absent] 未安装
    }。{ models-kind }，下载大小{ $megabytes }MB，许可证{ $licence }。
models-credit = 署名：{ $credit }。
models-own-entry = { $name }：你自己的{ models-kind }，在{ $folder }。
models-home = 下载的模型保存在{ $folder }。
models-already-installed = { $name }已经安装过了。
models-nothing-missing = 默认的模型都已经安装了。
models-needs-natural = 要用这个声音，请在安装voicegame时加上natural附加组件。
models-removed = 已删除{ $name }。
models-not-installed = { $folder }里没有{ $name }。
