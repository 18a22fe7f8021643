# The recogniser expects each line without its optional parts, and with the first wording of each rule.

rules:
  it: 它 | 我 | 我的 | 我选的 | 这个
  could_you: 请你 | 你 | 你能 | 能 | 你可以 | 可以 | 能不能 | 你能不能 | 可不可以 | 我想 | 我要 | 我们
  okay: 吗 | 好吗 | 好不好 | 行吗 | 可以吗
  a_bit: 一点 | 点 | 一点儿 | 点儿 | 一些 | 些 | 一点点
  talk: 说 | 说得 | 说话 | 讲 | 再
  again: 一遍 | 一次 | 一下
  sounds: 音效 | 提示音
  speak_in: 说 | 讲 | 用 | 换成 | 改成 | 改说 | 切换到
  the_page: 画面 | 图片 | 页面 | 网页 | 图
  verb: 是 | 有 | 会 | 能 | 可以 | 要 | 想
  sure: 当然 | 肯定 | 应该 | 好像 | 也 | 真的 | 就
  yes_too: 没错 | 当然 | 当然了 | 正确 | 没问题 | 嗯嗯 | 对了 | 对对 | 答对了 | 猜对了 | 你猜对了 | 说对了 | 你说对了 | 就是它
    | 就是 | 是这样 | 是这样的 | 确定 | 同意 | 愿意 | 行的 | 好滴 | 好嘞 | 好好 | ok | okay | yes
  no_too: 否 | 没 | 错 | 错了 | 猜错了 | 你猜错了 | 才不是 | 才没有 | 还没 | 还没好 | 没好 | 不好 | 不用 | 不用了 | 不了 | 不要了
    | 没有了 | 没了 | 算了 | 不是它 | 不是这个 | 不是这样 | 还没选好 | 没选好 | 还没想好 | 没想好 | 还没准备好 | 没准备好 | no
  unsure_too: 不清楚 | 不确定 | 不太清楚 | 不太确定 | 不晓得 | 说不清 | 说不准 | 不好说 | 不懂 | 听不懂 | 不明白 | 看情况 | 也许
    | 可能 | 有一点 | 有点 | 一点点 | 有时 | 有的时候 | 有时候会 | 有时候有 | 有时候是 | 想不出来 | 想不到 | 跳过
  repeat_too: 你说什么 | [我]没听(见|到)
  lost: 刚才怎么了 | 现在到哪[里|儿|一步]了 | 你[刚才]问[的是|了]什么
  back: 我回来了 | 我们回来了
  hint_too: 提示 | [我]不知道[该|要]问什么 | [我]该问什么
  undo_too: 撤销 | 我(弄|搞)错了 | 我改主意了
  pause_too: 暂停 | 保存游戏 | 我(要|想)[去](上厕所|尿尿)
  goodbye_too: 再见 | (我|我们)(要|得)走了
  play_more: 还要玩 | 再(玩|来)一(次|局|轮|盘) | 还想玩 | [还是]涂这一张

answers:
  yes: |
    (是的|是|对|有|会|能|可以|好|要|好的|对的|行)
    [<it>][<sure>]<verb>[的]
    <yes_too>
  no: |
    (不是|没有|不会|不对|不能|不要|不|不可以|不行|还没有)
    [<it>][<sure>]不<verb>[的]
    [<it>][<sure>]没有[的]
    <no_too>
  again: |
    [<could_you>](再玩一次|再来一局)
    [<could_you>]<play_more>
  word-skip: |
    跳过[这个]
    下一个[词]
  word-again: |
    重来
    再来[一次]
  word-back: |
    上一个[词]
    返回
  new-player: |
    [我是|是](别人|其他人)
    [我是](新玩家|新来的)
  no-name: |
    不用名字
    (不要名字|游客)
  unsure: |
    [我][也]不知道
    (我不知道|不一定|有时候)
    [我][也]<unsure_too>

commands:
  help: |
    [<could_you>](帮帮我|帮助|帮忙)[<okay>]
    [<could_you>]帮[帮]我[一下][<okay>]
    我需要帮助
    [我][该|要]怎么(办|做)
  options: |
    我(可以|能)(说|做|问)什么
    [有什么|有哪些]选项
  repeat: |
    [<could_you>]再说<again>[<okay>]
    [<could_you>]重复[<again>][<okay>]
    你[刚才]说什么
    [我]没听清[楚]
    <repeat_too>
  stop: |
    [你](别说了|不要说了)
    安静[一点]
    (停|停止|停下)[来]
  pause: |
    [<could_you>]暂停[一下|游戏]
    等一下
    等[一]等
    [<could_you>]休息(一下|一会)[儿]
    <pause_too>
  continue: |
    [<could_you>]继续[玩|游戏|说]
    [<could_you>]接着(玩|涂|来)
    <back>
  whose-turn: |
    (轮到|该)谁[了]
    (轮到|该)我了吗
  what-happened: |
    刚才怎么了
    [刚才]发生[了]什么[了|事]
    [我们]玩到哪[里|儿]了
    <lost>
  board: |
    [说说|读一下]我的进度
    还剩[下](谁|什么)
  learn-voice: |
    [<could_you>](学|学习|学学|学一下|记住)我的声音[<okay>]
    [<could_you>](学|学习)我[怎么]说话[<okay>]
  forget-voice: |
    [<could_you>](忘掉|忘记|删掉|删除)我的声音[<okay>]
    把我的声音(忘掉|删掉)
  better-model: |
    [<could_you>](下载|安装)更好的[语音]模型[<okay>]
  download-progress: |
    下载得怎么样[了]
    下载(好|完)了吗
    下载进度
  stop-sharing: |
    [<could_you>](停止|结束|关闭|关掉)(共享|分享)
    [<could_you>]断开平板
  show-page: |
    [<could_you>]显示<the_page>[<okay>]
    [<could_you>]打开<the_page>[<okay>]
    [我想|我要|给我|让我]看[看|一下]<the_page>
  hint: |
    [<could_you>][给我|给][一个|个|一点|点]提示[我][一下][<okay>]
    <hint_too>
  score: |
    [告诉我]比分[是多少|多少]
    几比几[了]
  rules: |
    [说说|讲讲|说一下|讲一下|告诉我][游戏]规则[是什么]
    [这个][游戏]怎么玩
  harder: |
    再难一点
  easier: |
    再简单一点
  give-up: |
    我(认输|放弃)[了]
  new-game: |
    [<could_you>][开始|玩][一个|个]新[的]游戏
    [<could_you>](重新开始|重来)
    [<could_you>]换[一]个游戏
    [<could_you>]玩别的[游戏]
  undo: |
    [<could_you>](撤销|撤回|反悔)[一下|上一步]
    [<could_you>](退回去|上一步)
    <undo_too>
  goodbye: |
    (再见|拜拜|晚安)[了]
    [<could_you>]退出[游戏]
    [<could_you>]结束游戏
    [我|我们]不[想|要]玩了
    <goodbye_too>
  settings: |
    [打开|修改|更改]设置
    有(什么|哪些)设置
  slower: |
    [<could_you>][<talk>]慢<a_bit>[说][<okay>]
    [你][说得]太快了
  faster: |
    [<could_you>][<talk>]快<a_bit>[说][<okay>]
    [你][说得]太慢了
  much-faster: |
    [<could_you>][<talk>]快很多
  louder: |
    [<could_you>][<talk>]大声<a_bit>[说][<okay>]
    [<could_you>]大点[儿]声[<okay>]
    (声音|音量)[调|再]大<a_bit>
    [我]听不见
  quieter: |
    [<could_you>][<talk>]小声<a_bit>[说][<okay>]
    [<could_you>]小点[儿]声[<okay>]
    (声音|音量)[调|再]小<a_bit>
    太吵了
  say-more: |
    [<could_you>]多说<a_bit>
  say-less: |
    [<could_you>]少说<a_bit>
  other-voice: |
    [<could_you>]换[一]个声音
  sounds-on: |
    打开<sounds>
    把<sounds>打开
  sounds-off: |
    (关掉|关闭)<sounds>
    把<sounds>关掉
  wait-longer: |
    多等我一会[儿]
    [多]给我[多]<a_bit>时间
  wait-less: |
    少等一会[儿]
    早<a_bit>回答
  confirm-on: |
    每[一]步都[要]确认
  confirm-off: |
    (不用|不要)[再]确认[了]
  listen-always: |
    一直听[着]
  listen-turns: |
    [我们]轮流说[话]
  listen-push: |
    按键说话
  switch-player: |
    [<could_you>]换[个|一个]玩家
    切换玩家
    换[个]人[玩]
  wrong-name: |
    名字错了
    (这|那)不是我的名字
  progress: |
    我玩得怎么样
    我表现[得]怎么样
    我有进步吗
  contrast-high: |
    [打开]高对比度
  contrast-usual: |
    普通对比度
    关掉高对比度
  child-settings: |
    儿童模式
  expert-settings: |
    (高手|专家)模式
  usual-settings: |
    普通模式
    恢复[默认]设置
  language: |
    [<could_you>]<speak_in>{language}[<okay>]
    {language_request:language}

lists:
  language:
    zh: 普通话 | 汉语
    en: 英文
    de: 德文
    fr: 法文
  number:
    1: 一
    2: 二 | 两
    3: 三
    4: 四
    5: 五
    6: 六
  level:
    easy: 简单 | 容易
    normal: 正常
    best: 厉害 | 难
