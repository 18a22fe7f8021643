### A space's name must sound unlike its sheet's other names, numbers, colors and commands: 竹筐, since 篮子 is like 蓝色.

## House

sheet-house = 小房子
story-house = 纽扣村里，有人打了一个大喷嚏，把颜色全吹跑了！我们帮小房子把颜色找回来吧。
picture-house = 小房子戴着{ $roof }的屋顶，一只{ $kitten }的小猫在上面打呼噜。一缕{ $smoke }的炊烟慢慢飘上天。{ $door }的大门打开了，一只{ $duckling }的鸭子摇摇摆摆来做客！

space-house-smoke = 炊烟
    .alive = 真香，有人在烤饼干！
space-house-chimney = 烟囱
    .alive = 呼，呼！暖烘烘的。
space-house-kitten = 小猫
    .alive = 喵！它的毛又软又暖。
space-house-wall = 墙壁
    .alive = 拍一拍，真结实！
space-house-roof = 屋顶
    .alive = 滴答滴答，下雨啦。
space-house-attic = 阁楼
    .alive = 吱吱！上面住着一只老鼠。
space-house-windows = 窗户
    .alive = 啊，凉风吹进来了。
space-house-footpath = 石头路
    .alive = 咯吱咯吱，有人来啦！
space-house-door = 大门
    .alive = 咚咚咚！有客人来啦。
space-house-bush = 树丛
    .alive = 沙沙沙！藏着一只刺猬。
space-house-pond = 池塘
    .alive = 哗啦哗啦！水好凉。
space-house-duckling = 鸭子
    .alive = 嘎嘎嘎！去游泳啦。

## Balloons

sheet-balloons = 热气球
story-balloons = 口哨谷的天上，一阵淘气的风把颜色全卷走了！我们把颜色找回来，让热气球飞起来吧。
picture-balloons = 热气球飞起来了，飞过{ $mountain }的高山！{ $teddy }的小熊在{ $basket }的竹筐里招手，一面{ $flag }的旗子迎风飘。{ $piglet }的小猪坐着{ $teacup }的茶杯跟在旁边，咯咯直笑。

space-balloons-flag = 旗子
    .alive = 呼啦啦，风来了！
space-balloons-cloud = 云朵
    .alive = 软得像一个枕头。
space-balloons-zigzag = 锯齿纹
    .alive = 嗖，嗖！一上一下。
space-balloons-face = 笑脸
    .alive = 哈哈！风吹得好痒。
space-balloons-ribbon = 彩带
    .alive = 摸一摸，又软又滑。
space-balloons-teddy = 小熊
    .alive = 抱一抱，毛茸茸的。
space-balloons-basket = 竹筐
    .alive = 嘎吱嘎吱！抓紧啦。
space-balloons-diamonds = 菱形
    .alive = 叮叮当当，碰在一起。
space-balloons-dots = 小圆点
    .alive = 蹦呀蹦，到处跳！
space-balloons-piglet = 小猪
    .alive = 哼哼！我飞起来啦！
space-balloons-mountain = 高山
    .alive = 喂！山那边传来了回声。
space-balloons-teacup = 茶杯
    .alive = 咕嘟！一杯热可可。

## Rainbow

sheet-rainbow = 彩虹
story-rainbow = 水洼国下了一场好大的雨，把彩虹的颜色都冲走了！我们一块一块把它涂回来吧。
picture-rainbow = 一道彩虹，从这朵云跨到那朵云！一只{ $kite }的风筝和一枚{ $rocket }的火箭在上面比赛。下面漂着一艘{ $sailboat }的帆船，一条{ $fish }的小鱼游下去，咬了一口{ $cupcake }的蛋糕。

group-rainbow-top = 最上层
group-rainbow-second = 第二层
group-rainbow-third = 第三层
group-rainbow-bottom = 最下层

space-rainbow-kite = 风筝
    .alive = 呼！它把线拉得紧紧的。
space-rainbow-umbrella = 雨伞
    .alive = 滴滴答答，淋不到我们。
space-rainbow-rocket = 火箭
    .alive = 轰隆隆，发射！
space-rainbow-banana = 香蕉
    .alive = 啊呜，又软又甜！
space-rainbow-sailboat = 帆船
    .alive = 开船啦！浪花轻轻摇。
space-rainbow-lollipop = 棒棒糖
    .alive = 舔一舔，手指黏糊糊。
space-rainbow-glasses = 眼镜
    .alive = 哎呀！滑到鼻尖上了。
space-rainbow-drum = 大鼓
    .alive = 咚咚咚！齐步走！
space-rainbow-fish = 小鱼
    .alive = 扑通！滑溜溜，扭呀扭。
space-rainbow-candle = 蜡烛
    .alive = 闻一闻，是生日的味道。
space-rainbow-snowman = 雪人
    .alive = 抱一下，好凉呀！
space-rainbow-pizza = 披萨
    .alive = 小心烫，奶酪真香！
space-rainbow-envelope = 信封
    .alive = 沙沙沙！有你的一封信。
space-rainbow-cupcake = 蛋糕
    .alive = 真好吃！糖粒嘎嘣脆。

## Flowers

sheet-flowers = 花朵
story-flowers = 痒痒草地上，花儿睡得太久，颜色都悄悄溜走了！我们一瓣一瓣把它们涂回来吧。
picture-flowers = 草地上飘着甜甜的蜂蜜香！一只{ $ladybug }的瓢虫爬上向日葵，一只{ $butterfly }的蝴蝶在雏菊上跳舞。{ $snail }的蜗牛在郁金香里打盹，一条{ $caterpillar }的毛毛虫在给虞美人挠痒痒。

group-flowers-sunflower = 向日葵
group-flowers-daisy = 雏菊
group-flowers-tulip = 郁金香
group-flowers-poppy = 虞美人

space-flowers-ladybug = 瓢虫
    .alive = 小脚爬得你手心痒痒的。
space-flowers-acorn = 橡果
    .alive = 咚！掉在你的帽子上。
space-flowers-carrot = 胡萝卜
    .alive = 咔嚓！兔子咬了一口。
space-flowers-butterfly = 蝴蝶
    .alive = 扑扇扑扇，飞过你耳边！
space-flowers-raindrop = 雨滴
    .alive = 啪嗒！落在你的鼻子上。
space-flowers-strawberry = 草莓
    .alive = 真香，像果酱一样！
space-flowers-snail = 蜗牛
    .alive = 爬呀爬，不着急。
space-flowers-feather = 羽毛
    .alive = 挠挠下巴，好痒呀！
space-flowers-cherries = 樱桃
    .alive = 真好吃，甜甜的！
space-flowers-spider = 蜘蛛
    .alive = 它在网上弹呀弹。
space-flowers-mushroom = 蘑菇
    .alive = 噗！软得像海绵。
space-flowers-caterpillar = 毛毛虫
    .alive = 啊呜啊呜，它好饿呀！
