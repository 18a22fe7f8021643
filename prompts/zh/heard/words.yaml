# usual character: others that stand for it. Traditional characters are simplified before this.
spellings:
  它: 他 | 她 | 牠 | 祂
  你: 妳 | 您
  着: 著
  什: 甚
  吗: 嘛
  一: 1
  二: 2
  三: 3
  四: 4
  五: 5
  六: 6
  八: 8

# A lone 嗯 is as often a hesitation as a yes, so it is no answer.
fillers: 嗯 | 呃 | 啊 | 哦 | 噢 | 喔 | 哎 | 唉 | 诶 | 咦 | 哈 | 呀 | 啦 | 吧 | 呢 | 哟 | 哇 | 喂 | 那个 | 那就 | 那么 | 那
  | 请 | 谢谢 | 然后 | 现在 | 让我想想 | 我想想 | 我想一想 | 我看看 | 我觉得

# Not a lone 不, which would cut 好不好 in two.
corrections: 不对 | 不是 | 不不 | 错了 | 说错了 | 我说错了 | 我是说 | 等等 | 等一下 | 改成 | 换成 | 还是改成

objections: 不对我说的是 | 不是我说的是 | 不对我是说 | 我说错了 | 你听错了 | 我是说
insisting: 我说的是 | 我刚才说的是
# These correct only where they can be no answer.
protests: 不对 | 不是 | 错了

# These find the answer inside a longer sentence.
because: 因为 | 由于 | 就像
but: 但是 | 不过 | 可是
# What follows one of these is not wanted: 不要黄色.
rejecting: 不要 | 不是 | 不想 | 不想要 | 不选 | 不涂 | 不用 | 不玩 | 不猜 | 不喜欢 | 别 | 别用 | 别涂 | 别选 | 除了 | 讨厌 | 太多
rejecting_after: 不要 | 不好 | 不行 | 不喜欢 | 不想 | 太多 | 不涂
the_other: 另一个 | 另外一个 | 另一种
putting_off: 以后 | 留着 | 待会 | 昨天 | 上次 | 下次
negations: 不 | 没 | 没有 | 从不 | 从来不 | 从来没 | 并非
yes_words: 是的 | 是啊 | 是呀 | 对 | 对的 | 对啊 | 对呀 | 嗯嗯 | 没错 | 没问题 | 当然 | 肯定 | 确实 | 正确 | 好的 | 好啊 | 好呀
no_words: 不是 | 不对 | 没有 | 不会 | 不能 | 不行 | 不要 | 才不 | 不不
# Two dice show the same.
doubling: 双
  | 都是 | 两个 | 俩 | 一对 | 也是 | 又是
# A name follows.
besides_me: 我和 | 和我 | 我跟 | 跟我 | 加上我
naming: 名字是 | 名字叫 | 我叫 | 我是 | 叫我 | 它叫 | 叫它 | 小名叫 | 这是 | 它是
# In these, a number is no number on a die.
not_a_number: 一局 | 一把 | 一盘 | 一轮
  | 一下 | 一个 | 一起 | 一点 | 一样 | 一些 | 一会 | 一直 | 一定 | 一共 | 一次 | 一遍 | 一半 | 一种 | 一张 | 一块 | 一支
  | 一对 | 一边 | 第一 | 第二 | 第三 | 另一 | 这一 | 那一 | 哪一 | 下一 | 上一 | 等一等 | 想一想 | 看一看
# What a sentence may call the figure.
subjects: 它 | 我

# After a pause, these carry on the question before it.
joining: 和 | 跟 | 或者 | 还是 | 而且 | 的 | 得

# Straight before an answer, these deny it: 不是红色 is "not red", and 不是，是红色 is "no, red".
denials: 不是 | 不要 | 不想 | 不想要 | 不涂 | 不选 | 不猜 | 不用 | 没有 | 不会 | 不能

dangling: 它 | 你 | 我 | 的 | 是 | 有 | 会 | 能 | 在 | 比 | 和 | 跟 | 或 | 者 | 把 | 涂 | 要 | 很 | 选

# Like the dangling ones, these stand beside any word, so they do not show which of two homophones was meant.
particles: 吗 吧 呢 不 没 了 个 吃

# A yes/no question is answered with its own verb or adjective: 很重吗？重！不重。
echoes:
  # Each finds such a word in the question, which has no punctuation. A noun after 有 or 是 is no answer.
  asked:
    - '(?:它|选的)(?:平时)?(喜欢|需要|住|在|吃|喝|穿|戴|用|像|爱|怕)'
    - '(?:会|能|要|可以)(?:让人|再|接着)?(.)(?<![在大发从用摇嘀汪蹦告自让开改结放组])'
    - '(?:会|能)(?:让人)?(..)吗$'
    - '(?:很|它)([^有是会能在住吃喝穿戴]{1,2})吗$'
    - '^[^是有]*([大小高矮重轻长短快慢多凉冷热软硬圆甜])吗$'
  # The first of each is what the recogniser expects.
  yes: "* | 很* | *的 | 很*的 | 挺*的 | 好* | 非常* | 特别* | 更* | 它* | 它很* | 对* | 对很* | 要* | 会* | 能*"
  no: "不* | 不*的 | 没* | 不太* | 不很* | 不是很* | 一点也不* | 一点都不* | 没那么* | 它不* | 不要* | 不会* | 不能* | 不*了"

keys:
  y: 是的
  n: 不是
  "?": 帮助
  ？: 帮助
  h: 帮助
  r: 再说一遍
  d: 扔骰子
  b: 我的进度
  i: 提示
  w: 刚才怎么了
  u: 撤销
  s: 比分
  p: 暂停
  c: 继续
  q: 再见
