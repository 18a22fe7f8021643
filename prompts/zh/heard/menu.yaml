rules:
  want: 我想 | 我要 | 我们 | 我们来 | 我想要 | 我 | 就
  play: 玩 | 涂 | 选 | 要
  one: 的 | 那个 | 那张 | 的那个 | 的那张
  people: 个人 | 人 | 个小朋友
  you_pick: 你来选 | 你[帮我]选 | 随便 | 都行 | 都可以 | [我]不知道
  with_family: 多几个人 | [<want>](跟|和)<relative>[和|还有][<relative>][一起][玩]
  relative: 妈妈 | 爸爸 | 哥哥 | 姐姐 | 弟弟 | 妹妹 | 爷爷 | 奶奶

answers:
  game: |
    [<want>][<play>]{game}[游戏]
  about-game: |
    {game}(是什么|怎么玩)
    (什么是|怎么玩){game}
  any: |
    <you_pick>
  hello: |
    (你好|您好|哈喽|早上好|晚上好)[呀|啊|电脑]
  wake: |
    我们来玩吧
    [我们][来|一起]玩游戏
    我们[来|一起]玩
  with-you: |
    [<want>](跟|和)(你|电脑)[一起]玩
    [<want>](跟|和)你[一起]
    [我们]一起玩
  alone: |
    [<want>]自己[一个人]玩
    [<want>](自己|就我自己)[玩]
    [<want>]一个人[玩]
  usual: |
    [<want>][<play>](普通|普通版)[的]
    [<want>][<play>]{deck}
    [<want>](换成|换|用){deck}
  little: |
    [<want>][<play>](迷你|迷你版|小的)[的]
  guesser: |
    [只有|只让|让]{guesser}猜
    {guesser}来猜
    {guesser}
  more-people: |
    [<want>]多几个人[一起][玩]
    [<want>](很多|更多|多)人[一起][玩]
    [<want>](跟|和)(朋友|家人|爸爸妈妈)[一起]玩
    <with_family>
  people: |
    [我们][有]{several:number}<people>[一起][玩]
  computers: |
    [加|跟|和]{number}个电脑[玩]
  count: |
    [我们][有|一共]{number}[<people>]
    [我们][有|一共]{number}个
  name: |
    [我][想|要][是|当|叫|做|选]{name}[最小]
  picture: |
    [<want>][<play>]{sheet}[<one>]
    [<want>][<play>]{variant}[<one>]
    [<want>][<play>]{variant}[的]{sheet}
    [<want>][<play>]{length}[的][{variant}][的]{sheet}

lists:
  deck:
    default: 原来的角色 | 普通角色
    animals: 动物 | 小动物
    home: 家里的东西 | 日用品
    mixed: 所有角色 | 全部角色
    farm: 农场动物 | 宠物
    people: 人物 | 人脸
    big: 大挑战 | 六十个角色
  company:
    with-you: 跟你 | 和你 | 跟电脑 | 和电脑
    alone: 自己玩 | 我自己 | 我一个人 | 只有我
  several:
    2: 两 | 二
    3: 三
    4: 四
    5: 五
    6: 六
  guesser:
    people: 我
    computer: 你 | 电脑
    both: 一起 | 我们一起 | 都 | 我们都 | 轮流
  game:
    what-am-i: 猜一猜 | 猜东西 | 我是谁 | 第一个
    color-it: 涂色 | 涂颜色 | 画画 | 第二个
  sheet:
    house: 小房子 | 房子
    balloons: 热气球 | 气球
    rainbow: 彩虹
    flowers: 花朵 | 花 | 小花
  variant:
    1: 简单 | 简单一点 | 容易
    2: 难一点 | 难 | 难点
  length:
    quick: 快速 | 半张
    full: 完整 | 整张
