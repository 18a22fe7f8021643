seat-named = { $name }
seat-unnamed = 一号
seat-computer =
    { $computers ->
        [1] 电脑
       *[other]
            { $number ->
                [1] 罗比
                [2] 闪电
                [3] 小齿轮
               *[other] 小螺丝
            }
    }
seat-subject =
    { $who ->
        [you] 你
        [me] 我
       *[other] { $name }
    }

# Begins a question.
addressed =
    { $who ->
        [you] { "" }
       *[other] { $name }，
    }

# As a player says it.
word-player =
    { $who ->
        [you] 我
        [me] 你
       *[other] { $name }
    }
word-owner = { word-player }的

## Setting up by voice

name-tiger = 老虎
name-panda = 熊猫
name-dolphin = 海豚
name-kangaroo = 袋鼠
name-zebra = 斑马
name-squirrel = 松鼠
word-more-people = 多几个人
how-many-people = 一共几个人：两个、三个，还是四个？
pick-a-name =
    { $place ->
        [1] 每人说出自己的名字，或者选一个游戏里的名字。第一位，
        [2] 第二位，
        [3] 第三位，
       *[4] 第四位，
    }你想当{ LIST($names, "、", "，还是") }？
hello-name = { $name }，你好！

prefer-level-easy = 那我让着你一点。
prefer-level-normal = 那我就照平常那样玩。
prefer-level-best = 我要拿出真本事了。小心哦！

## Numbers. Two is 二 by itself, and 两 before a measure word.

how-many =
    { $count ->
        [1] 一
        [2] 两
       *[other] { $count }
    }
number-1 = 一
    .pips = 一点
number-2 = 二
    .pips = 两点
number-3 = 三
    .pips = 三点
number-4 = 四
    .pips = 四点
number-5 = 五
    .pips = 五点
number-6 = 六
    .pips = 六点
