# Each description works without sight. No name is a single syllable, which would be hard to hear.

figure-cowboy = 牛仔
    .about = 牛仔戴着一顶宽宽的帽子，靴子叮当响。他骑在马上，大声喊：驾！
figure-wizard = 魔法师
    .about = 魔法师戴着一顶尖帽子，长胡子蹭得人痒痒的。他一挥魔法棒，就能变魔法。
figure-snowman = 雪人
    .about = 雪人圆滚滚、白胖胖，摸起来冰冰凉。它戴着帽子，胳膊是两根树枝，鼻子是一根胡萝卜。
figure-mermaid = 美人鱼
    .about = 美人鱼有一头长长的头发，还有一条滑溜溜的鱼尾巴。她在海里一边游泳，一边唱歌。
figure-robot = 机器人
    .about = 机器人是金属做的，又硬又光滑。它会嘀嘀响，走起路来咚咚咚，胳膊一动就嗡嗡叫。
figure-dragon = 飞龙
    .about = 飞龙可大了，一身粗粗的绿鳞片，一对翅膀呼扇呼扇。它会大声吼，还会喷火。
figure-penguin = 企鹅
    .about = 企鹅是一种黑白两色的鸟，在冰上摇摇摆摆地走。它很会游泳，可是不会飞。
figure-elephant = 大象
    .about = 大象可大了，灰色的皮皱巴巴，耳朵像两把大扇子。它扬起长鼻子，叫起来像吹喇叭。
figure-butterfly = 蝴蝶
    .about = 蝴蝶又小又轻，能停在你的手指上。它扇着软软的彩色翅膀，飞来飞去。
figure-banana = 香蕉
    .about = 香蕉是一种黄色的水果，长长的，弯弯的。剥开皮，里面又软又甜。
figure-bicycle = 自行车
    .about = 自行车有金属的车架、两个轮子和一个铃铛。踩着脚踏板，就能往前骑。
figure-helicopter = 直升机
    .about = 直升机是一架金属做的大机器，声音特别响。螺旋桨突突突一转，它就飞上天了。

## Animals

figure-lion = 狮子
    .about = 狮子像一只金色的大猫，有蓬蓬的鬃毛和尖尖的牙齿。它吼起来可响了：嗷呜！
figure-giraffe = 长颈鹿
    .about = 长颈鹿跟一棵树一样高，身上有棕色的斑点，脖子好长好长。它最爱嚼树叶。
figure-monkey = 猴子
    .about = 猴子毛茸茸的，有一双灵巧的手和一条卷尾巴。它在树上荡来荡去，吱吱地叫。
figure-rabbit = 兔子
    .about = 兔子小小的，软软的，有两只长耳朵和一个绒球尾巴。它蹦蹦跳跳，爱啃胡萝卜。
figure-horse = 大马
    .about = 大马又高又壮，你可以骑在它的背上。它咴咴地叫，跑起来蹄子嗒嗒响。
figure-owl = 猫头鹰
    .about = 猫头鹰是一种鸟，有软软的羽毛和一双又大又圆的眼睛。它在夜里飞，咕咕地叫。
figure-frog = 青蛙
    .about = 青蛙小小的，绿绿的，滑溜溜的。它扑通一声跳进池塘，呱呱地叫。
figure-shark = 鲨鱼
    .about = 鲨鱼是一种灰色的大鱼，有尖尖的鳍，还有好几排尖牙。它在海里悄悄地游。
figure-crocodile = 鳄鱼
    .about = 鳄鱼长长的，绿绿的，身上疙疙瘩瘩。它趴在河里，大嘴巴咔嚓一咬！
figure-spider = 蜘蛛
    .about = 蜘蛛小小的，不出声，八条腿爬得人痒痒的。它会织一张黏黏的网。
figure-chicken = 母鸡
    .about = 母鸡住在农场里，有羽毛，还有一张爱啄米的尖嘴。它咯咯嗒地叫，还会下蛋。
figure-whale = 蓝鲸
    .about = 蓝鲸身上滑滑的，比一辆公交车还大。它在深海里唱歌，还会往天上喷水。

## Things at home

figure-toothbrush = 牙刷
    .about = 牙刷是一根塑料小棒，头上的小毛刷得人痒痒的。你用它把牙齿刷干净。
figure-pillow = 枕头
    .about = 枕头软软的，一按一个坑。它躺在你的床上，睡觉的时候，你把头放在上面。
figure-fridge = 冰箱
    .about = 冰箱是厨房里的一个高柜子，会嗡嗡响。打开门摸一摸，里面的食物都凉凉的。
figure-television = 电视机
    .about = 电视机有一块又大又平又光滑的屏幕。一打开，就有故事和歌声。
figure-spoon = 勺子
    .about = 勺子是金属做的，滑滑的，一只手就能拿住。它能舀汤，碰到碗就叮叮响。
figure-umbrella = 雨伞
    .about = 雨伞嘭的一声在你头顶撑开。雨点滴滴答答落在上面，你就淋不到了。
figure-sofa = 沙发
    .about = 沙发是一张又长又软的大椅子，垫子一弹一弹的。全家人都能挤在上面。
figure-bathtub = 浴缸
    .about = 浴缸又大又硬又光滑。洗澡的时候放满温水，你就可以爬进去，哗啦哗啦玩水。
figure-scissors = 剪刀
    .about = 剪刀有两片锋利的金属刀片，还有两个套手指的圈。咔嚓咔嚓，纸就剪开了。
figure-candle = 蜡烛
    .about = 蜡烛是一根滑滑的小棒，顶着一朵烫烫的小火苗。过生日的时候，你一口气把它吹灭。
figure-teapot = 茶壶
    .about = 茶壶圆圆的，暖暖的，有一个把手和一个壶嘴。把它一歪，热茶就流出来了。
figure-clock = 挂钟
    .about = 挂钟圆圆的，挂在墙上。它嘀嗒嘀嗒地走，告诉你现在几点了。

## Pets and farm animals

figure-dog = 小狗
    .about = 小狗毛茸茸的，鼻子湿湿的，尾巴摇个不停。它汪汪叫，还会把你的球叼回来。
figure-cat = 小猫
    .about = 小猫有软软的毛、长长的胡须和尖尖的爪子。它喵喵叫，你一摸它，它就打呼噜。
figure-hamster = 仓鼠
    .about = 仓鼠像一个暖暖的毛球，一只手就能捧住。它住在笼子里，一到夜里就跑来跑去。
figure-goldfish = 金鱼
    .about = 金鱼是一种橙色的小鱼，鳞片滑溜溜的。它在鱼缸里游来游去，一点声音也没有。
figure-parrot = 鹦鹉
    .about = 鹦鹉是一种彩色的宠物鸟，嘴巴弯弯的。它扑棱棱飞出笼子，还会学你说话。
figure-tortoise = 乌龟
    .about = 乌龟是一种安静的宠物，背上有一个硬硬的壳。它用四条短腿慢慢地爬，爱吃菜叶。
figure-cow = 奶牛
    .about = 奶牛个子大大的，身上暖暖的，尾巴甩来甩去。它在农场里吃草，给我们产奶，哞哞地叫。
figure-pig = 小猪
    .about = 小猪圆滚滚、粉嘟嘟，鼻子扁扁的，还有一条卷尾巴。它在泥里打滚，哼哼地叫。
figure-sheep = 绵羊
    .about = 绵羊有一身又厚又软的白羊毛。它在农场里吃草，咩咩地叫。
figure-goat = 山羊
    .about = 山羊有两只硬硬的犄角和一撮小胡子。它在农场里爬上爬下，会产奶，还咩咩地叫。
figure-duck = 鸭子
    .about = 鸭子住在农场里，嘴巴扁扁的。它摇摇摆摆走到池塘，会游泳，会飞，还嘎嘎地叫。
figure-donkey = 毛驴
    .about = 毛驴有一身灰色的毛和两只长耳朵。它驮着你在农场里走，昂昂地大叫。

## People. A description names all that tells them apart.

figure-barbara = 秀英
    .about = 秀英是一位老奶奶，有一头灰白的短卷发和一双蓝眼睛。她戴着一副眼镜和叮当响的耳环。
figure-dorothy = 玉兰
    .about = 玉兰是一位阿姨，有一头又长又卷的红头发和一双棕色的眼睛。她戴着帽子。
figure-jessica = 婷婷
    .about = 婷婷是一位阿姨，有一头又长又直的金发和一双蓝眼睛。她戴着叮当响的耳环。
figure-miranda = 晓燕
    .about = 晓燕是一位阿姨，有一头又长又直的黑发和一双棕色的眼睛。她戴着一副眼镜。
figure-penelope = 佩珊
    .about = 佩珊是一位阿姨，有一头又长又直的棕色头发和一双蓝眼睛。她戴着帽子和叮当响的耳环。
figure-victoria = 芳芳
    .about = 芳芳是一位阿姨，有一头黑色的短卷发和一双棕色的眼睛。她戴着叮当响的耳环。
figure-albert = 建国
    .about = 建国是一位老爷爷，光头滑溜溜的，有一双蓝眼睛。他留着八字胡，戴着一副眼镜。
figure-douglas = 志强
    .about = 志强是一位叔叔，光头滑溜溜的，有一双棕色的眼睛。他留着八字胡，下巴上还有一把大胡子。
figure-gregory = 德华
    .about = 德华是一位老爷爷，灰白的头发又短又直，眼睛是棕色的。他戴着帽子，留着八字胡，下巴上还有一把大胡子。
figure-jonathan = 俊杰
    .about = 俊杰是一位叔叔，有一头金色的短卷发和一双蓝眼睛。他戴着一副眼镜。
figure-nicholas = 文博
    .about = 文博是一位叔叔，棕色的头发又短又直，眼睛也是棕色的。他留着八字胡，戴着帽子和眼镜。
figure-sebastian = 浩然
    .about = 浩然是一位叔叔，有一头红色的短卷发和一双蓝眼睛。他下巴上有一把大胡子，可是没有八字胡。
