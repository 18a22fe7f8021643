rules:
  change_to: 换成 | 玩 | 改成 | 用 | 换
  and: 和 | 跟 | 还有
  tell: 介绍一下 | 介绍 | 说说 | 讲讲 | 给我讲讲 | 说一说

answers:
  ready: |
    [我|我们][都|已经](选好了|准备好了|好了|想好了)
    [我|我们][都|已经](选好|想好|准备好)[啦]
    (好啦|开始|关好了|关完了)
  window: |
    {verb}{figure}[[<and>]{figure:second}[[<and>]{figure:third}[[<and>]{figure:fourth}]]][的窗户]
    把{figure}[[<and>]{figure:second}[[<and>]{figure:third}[[<and>]{figure:fourth}]]][的窗户]{verb}
  names: |
    {figure}[[<and>]{figure:second}[[<and>]{figure:third}[[<and>]{figure:fourth}]]]

commands:
  board: |
    [说说|读一下]我[们]的进度
    还剩[下](谁|什么|哪些)[角色]
    还剩[下]几个
    还有(谁|哪些)[角色]
    [说说|读一下]{owner:player}进度
    {player}还剩[下]谁
  asked: |
    我[们][都|已经|刚才]问(过|了)什么[问题][了]
    我[们][已经]知道什么[了]
  level: |
    [<could_you>][玩|玩得]{level}<a_bit>
  change: |
    [<could_you>]<change_to>{deck}[的][角色|卡组]
    角色{size}<a_bit>
    只[有|让]{guesser}[来]猜
    [我们]{everyone:guesser}[来]猜
  describe: |
    [<could_you>]<tell>{figure}[<okay>]
    {figure}是什么[样|样子][的]
    {figure}长什么样[子]
    什么是{figure}
  figures: |
    [都]有(哪些|什么)角色
    [再]说[一遍|一下|说]所有[的]角色
  forgot: |
    我忘[记]了[我][选的|选了][是][什么|谁][了]
    [我](不记得|想不起来)了
    忘[记]了
  score: |
    [告诉我]比分[是多少|多少]
    几比几[了]
    我的(纪录|记录|最好成绩)[是多少]
    我问了(几个|多少个)问题[了]
    谁(领先|赢得多)

questions:
  guess:
    list: figure
    as: 是*吗 | *
  ask:
    list: trait
    as: "*"
    open: figure
    examples: traits
  absent:
    list: absent
    as: 是*吗 | *

lists:
  # Figures that children ask for, but that are not in the game.
  stranger:
    any: 老鼠 | 小熊 | 狗熊 | 北极熊 | 老虎 | 斑马 | 熊猫 | 大灰狼 | 狼 | 狐狸 | 蛇 | 海豚 | 章鱼 | 蜜蜂
      | 独角兽 | 恐龙 | 霸王龙 | 怪兽 | 妖怪 | 幽灵 | 女巫 | 仙女 | 公主 | 王子 | 国王 | 女王 | 骑士 | 海盗
      | 忍者 | 超人 | 蜘蛛侠 | 蝙蝠侠 | 奥特曼 | 孙悟空 | 哪吒 | 佩奇 | 艾莎 | 圣诞老人 | 外星人 | 宇航员 | 小丑
      | 医生 | 消防员 | 警察 | 汽车 | 卡车 | 火车 | 公交车 | 拖拉机 | 挖掘机 | 轮船 | 飞机 | 火箭 | 摩托车
      | 滑板车 | 苹果 | 西瓜 | 披萨 | 蛋糕 | 饼干 | 冰淇淋 | 草莓 | 胡萝卜 | 皮球 | 洋娃娃 | 河马 | 袋鼠 | 松鼠
  # Words that the game can explain.
  word:
    secret: 秘密
    figure: 角色
    window: 窗户
    guess: 猜
    mammal: 哺乳动物
    reptile: 爬行动物
    insect: 昆虫
    vehicle: 交通工具
    machine: 机器
    propeller: 螺旋桨
    scales: 鳞片
    alive: 有生命 | 生命 | 活的
    metal: 金属
    pretend: 想象 | 想象出来 | 虚构
    electricity: 电 | 用电
  verb:
    close: 关上 | 关掉 | 去掉 | 排除
    open: 打开
  deck:
    default: 原来的角色 | 最开始的角色
    animals: 动物 | 小动物
    home: 家里的东西
    mixed: 所有角色 | 全部角色 | 所有的
    farm: 农场动物 | 宠物 | 农场
    people: 人物 | 人脸
    big: 大挑战 | 六十个角色
  size:
    small: 少
    full: 多
  guesser:
    people: 我 | 我们
    computer: 你
  everyone:
    both: 一起 | 轮流
  figure: &figures
    cowboy: 西部牛仔 | 小牛仔 | 牛仔叔叔
    wizard: 巫师 | 魔术师 | 法师 | 男巫 | 魔法师爷爷 | 老巫师 | 大魔法师
    snowman: 小雪人 | 大雪人 | 雪娃娃 | 雪宝宝
    mermaid: 人鱼 | 小美人鱼 | 人鱼公主 | 美人鱼公主
    robot: 小机器人 | 机械人 | 大机器人
    dragon: 龙 | 火龙 | 喷火龙 | 巨龙 | 大龙 | 小龙 | 大火龙
    penguin: 小企鹅 | 企鹅宝宝 | 大企鹅
    elephant: 小象 | 象 | 大象宝宝
    butterfly: 小蝴蝶 | 花蝴蝶
    banana: 大香蕉
    bicycle: 单车 | 脚踏车 | 小自行车
    helicopter: 直升飞机 | 小直升机
    lion: 大狮子 | 小狮子
    monkey: 小猴子 | 猴 | 猴儿
    rabbit: 小兔子 | 小白兔 | 兔兔 | 兔 | 大白兔 | 白兔
    horse: 马 | 小马 | 马儿
    frog: 小青蛙 | 蛙
    shark: 大鲨鱼
    crocodile: 大鳄鱼 | 小鳄鱼
    chicken: 鸡 | 小鸡 | 公鸡 | 老母鸡 | 大公鸡
    whale: 鲸鱼 | 鲸 | 大鲸鱼
    fridge: 电冰箱
    television: 电视
    spoon: 汤匙 | 调羹 | 小勺子 | 勺 | 汤勺 | 饭勺
    umbrella: 伞 | 小雨伞
    bathtub: 澡盆 | 浴盆 | 洗澡盆
    scissors: 剪子
    teapot: 水壶
    clock: 钟 | 时钟 | 钟表 | 闹钟
    giraffe: 小长颈鹿
    spider: 小蜘蛛 | 大蜘蛛
    dog: 狗 | 狗狗 | 小狗狗
    cat: 猫 | 猫咪 | 小猫咪
    hamster: 小仓鼠
    goldfish: 小金鱼
    tortoise: 小乌龟 | 龟
    cow: 牛 | 母牛 | 小牛
    pig: 猪 | 猪猪
    sheep: 小绵羊 | 小羊
    goat: 小山羊
    duck: 小鸭子 | 小鸭 | 鸭
    donkey: 驴 | 小毛驴 | 驴子
    miranda: 小燕
  absent: *figures
