rules:
  want: 我要 | 我想 | 我想要 | 我选 | 我要选 | 我 | 要 | 选 | 用 | 我用 | 就 | 就要 | 就选 | 是 | 我喜欢 | 还是 | 给我
  paint: 涂 | 涂成 | 涂上 | 画 | 画成 | 要 | 用 | 变成
  pips: 点 | 号
  dice: 骰子 | 色子
  throw: 扔 | 掷 | 摇 | 投 | 丢
  rolled: 我扔了 | 我扔出了 | 我扔到了 | 我扔到 | 我扔的是 | 我是 | 是 | 我有 | 我的是
  and: 和 | 跟 | 还有 | 加
  group: 最上层 | 第二层 | 第三层 | 最下层 | 向日葵 | 雏菊 | 郁金香 | 虞美人
  somebodys: "{owner:player}"
  artwork: 画 | 图画 | 图 | 图片 | 作品
  crayons: 蜡笔 | 彩笔 | 画笔 | 水彩笔 | 纸
  which: 几点 | 哪些点数 | 哪些数字 | 什么数字 | 什么 | 哪些 | 几
  how_many_left: 还剩什么 | [我]还(剩|有)[下](几|多少)(个|块)[没涂]
  what_fits: 能涂什么 | 哪些[地方](能|可以)涂
  describe_it: 我的画 | (说说|介绍一下)这(张|幅)画 | 我的画是什么样[子]的
  am_i_ahead: 谁领先 | 我(领先|快赢了)吗 | 谁赢了

answers:
  roll: |
    [我|我要|我想|我们][来|再]<throw><dice>
    [我|我要|我想|我们][来|再]<throw>[一下|一次]
    [我]准备好了
    (掷骰子|扔色子|开始)
  pick: |
    [<want>][<paint>]{color}[的][那个]
    [<want>][<paint>][数字]{number}
    [<want>][<paint>]{number}<pips>
    [<want>][<paint>]{color}[的|和|涂][数字]{number}
    [<want>][<paint>]{color}[的|和|涂]{number}<pips>
    [<want>][把][数字]{number}[<pips>][<paint>|的|和]{color}[的]
    [<want>]涂[在][我的|<group>的]{space}[上]
    [<want>]我的{space}
    [<want>][把|给][我的]{space}<paint>{color}[的]
    [<want>][把|给][我的]{space}{color}[的]
    [<want>][<paint>]{color}[的|涂|涂在]{space}[上]
  lone-space: |
    [<want>][<group>的]{space}
  any: |
    你[来|帮我]选
    (随便|都行|都可以)
    (哪个|什么颜色)都(行|可以)
    [我]不知道
  dice: |
    [<rolled>]{face:first}[<and>]{face:second}[<and>]{number}[<pips>]
    <rolled>{number}[<pips>][<and>]{face:first}[<and>]{face:second}
    [<rolled>]两个{face:first}[<and>]{number}[<pips>]
  dice-pair: |
    [<rolled>]{face:first}[<and>]{face:second}[<and>]{number}[<pips>][<and>]{number:other}[<pips>]
  another: |
    [<could_you>]换[一]张[画]
    [<could_you>]再(涂|来)一张
    [涂|换]新的画
  picture: |
    [<want>][涂|换|换成]{sheet}[那张]
  done: |
    [我|我们][都|已经](涂好了|涂完了|好了)
    [我|我们][都|已经](画好了|画完了|完成了|完了|涂好|涂完|完成)
    (好啦|下一个)
  name: |
    [我是|我当|我叫]{name}
  skip-copying: |
    跳过[这个|这些]
    不用补[了]

commands:
  board: |
    [说说|读一下|介绍一下]{owner:player}(画|进度)[怎么样][了]
    [说说|读一下|介绍一下]我的(画|进度)[怎么样][了]
    {player}涂得怎么样[了]
    <describe_it>
  left: |
    还剩[下](什么|哪些)[没涂]
    还有(什么|哪些)没涂
    {player}还剩[下]什么
    <how_many_left>
  needs: |
    我还差<which>
    {player}还差<which>
    {player}[还]需要<which>
  can-color: |
    [我](能|可以)涂(什么|哪里)
    <what_fits>
  color-of: |
    [我的]{space}是什么颜色[的]
    <somebodys>{space}是什么颜色[的]
  touches: |
    [我的]{space}旁边(是|有)什么
    [我的]{space}挨着什么
  describe: |
    [<could_you>]介绍[一下][我的]{space}
  last-dice: |
    [刚才]<dice>是(什么|多少)
    [我|你]刚才扔[出]了什么
  ahead: |
    [现在]谁(领先|快赢了)[了]
    <am_i_ahead>
  auto-dice: |
    [你][来]帮(我|我们)<throw>[<dice>]
    自动<throw>[<dice>]
    你来<throw>[<dice>]
  ask-dice: |
    [让]我[要|想]自己[来]<throw>[<dice>]
    用你的<dice>
  real-dice: |
    [我们|我](有|用)真[的]<dice>
    [我们|我](有|用)自己的<dice>
  choose-spaces: |
    [让]我[要|想]自己选格子
    (我来|让我)选格子
  auto-spaces: |
    你[来|帮我]选格子
  paper-on: |
    (我们|我)有<crayons>
    [<could_you>]用[真的]<crayons>[涂|画]
    [<could_you>]在纸上(涂|画)
  paper-off: |
    [我们|我]不用<crayons>[了]
    [我们|我]没有<crayons>[了]
  where: |
    [它]在哪[里|儿]
    [我]找不到[它]
  save-picture: |
    [<could_you>|帮我]保存我的<artwork>
    [<could_you>]保存[这张|这幅|我们的|大家的][<artwork>]
    [<could_you>]保存<somebodys><artwork>
    [<could_you>]打印[我的|这张]<artwork>
    [<could_you>]把[我的|这张]<artwork>[保]存(下来|起来)
    [<could_you>]保存我的{sheet:drawn}
  save-sheet: |
    [<could_you>][保存|打印|给我][一张]空白[的]涂色纸
    [<could_you>][保存|打印|给我][一张]空白[的]{sheet}[涂色纸]
    [<could_you>]打印[一张]涂色纸
  join: |
    [还]有人(要|想)(加入|一起玩)
    我(也要玩|可以加入吗)
    加一个人
  leave: |
    {person:player}(要走了|退出)
    有人(要走了|不玩了)
    你们玩吧
  back: |
    {person:player}回来了
    有人回来了
  skip-turn: |
    跳过{person:player}
    跳过这一轮
    这一轮我不玩
  goal: |
    [我们]{goal}[吧]
  level: |
    [<could_you>][玩|玩得]{level}<a_bit>

lists:
  goal:
    team: 组成一队 | 组队 | 一起对付你
    all: 不比赛 | 不分输赢 | 把每幅画都涂完
    race: 各玩各的 | 比赛
  # Colors that children ask for, but that are not in the game.
  shade:
    any: 粉色 | 粉红 | 粉红色 | 橙色 | 橘色 | 橘黄色 | 橙黄色 | 橘红色 | 黑色 | 白色 | 棕色 | 咖啡色 | 褐色 | 灰色 | 金色 | 银色
      | 青色 | 米色 | 玫红色 | 桃红色 | 肉色
  color:
    red: 红 | 红颜色
    yellow: 黄 | 黄颜色
    green: 绿 | 绿颜色
    blue: 蓝 | 蓝颜色
    purple: 紫 | 紫颜色
  face:
    red: 红
    yellow: 黄
    green: 绿
    blue: 蓝
    purple: 紫
    star: 星 | 五角星
  sheet:
    house: 房子
    balloons: 气球
    flowers: 花 | 小花
  space:
    smoke: 烟 | 烟雾
    kitten: 猫 | 猫咪 | 小猫咪
    wall: 墙
    roof: 房顶
    windows: 窗子 | 窗
    footpath: 小路 | 石子路
    door: 门
    bush: 灌木 | 草丛 | 小树
    pond: 水池
    duckling: 小鸭 | 小鸭子
    flag: 旗 | 小旗子
    cloud: 云
    zigzag: 锯齿
    ribbon: 丝带
    teddy: 熊 | 泰迪熊
    basket: 筐 | 吊篮 | 篮子
    dots: 圆点 | 点点
    piglet: 猪
    mountain: 大山
    teacup: 杯子
    umbrella: 伞
    sailboat: 船 | 小船
    drum: 鼓 | 小鼓
    fish: 鱼
    pizza: 比萨
    cupcake: 小蛋糕
    acorn: 橡子
    carrot: 萝卜
    raindrop: 雨点 | 水滴
