game-what-am-i = 我是什么
about-game-what-am-i = “我是什么”是个猜一猜的游戏。我们各自悄悄选一个角色，再问“是不是”，猜出对方选的是谁。
what-am-i-seats = “我是什么？”要有一到四个人玩，最多加一个电脑，所以请至少安排一个人。
what-am-i-rules =
    { $pairing ->
        [people] 我悄悄选一个角色，你来猜。你可以问它是不是、有没有、会不会，也可以直接猜。
        [computer] 你悄悄选一个角色，我来猜。我提问，你回答是或者不是。
        [pair] 你们各自悄悄选一个角色，然后轮流来。轮到你，你可以问对方一个问题，也可以猜一次。
       *[both] 我们各自悄悄选一个角色，然后轮流来。轮到你，你可以问它是不是、有没有、会不会，也可以猜一次。
    }每个角色都有一扇小窗户。每回答一次，对不上的角色就关上窗户。猜错了，只关一扇窗户。谁先猜对，谁就赢了这一局。

subject-it = 它
subject-mine = 我选的
subject-yours = 你选的
own-figure = { $name }
    .about =
        { $described ->
            [0] 关于{ $name }，我只知道这个名字。
           *[other] { $name }：{ $about }
        }
own-question = { $text }
    .verb =
        { OPENING($text, "它有", "它会", "它能", "它在") ->
            [1] have
            [2] will
            [3] able
            [4] at
           *[0] be
        }
letter-question = { $it }是字母{ $letter }开头的吗？
    .verb = be
either-question = { $one }或者，{ $other }
    .verb = either
both-question = { $one }还有，{ $other }
    .verb = both
what-am-i-options = 在这个游戏里，你可以问：“还剩谁？”“我问过什么？”也可以说“介绍一下{ $figure }”。想换角色，就说“换成动物”、“换成农场动物”、“换成人物”、“换成家里的东西”、“换成所有角色”或者“玩大挑战”。还可以说“角色少一点”、“只有我猜”或者“简单一点”。

## Setting up

which-kind-of-game = 玩普通版、迷你版，还是多几个人一起玩？
word-usual = 普通版
word-little = 迷你版
who-guesses = 谁来猜：你猜，我猜，还是一起猜？
word-guesser-people = 我来猜
word-guesser-computer = 你来猜
word-guesser-both = 一起猜
together-against-me = 你们可以互相比，也可以组成一队。要组队跟我比吗？
who-is-youngest = 年纪最小的先来。谁最小呀？

## Picking

what-am-i-welcome = 我们来玩“我是什么”！先听听有哪些角色。
here-they-are = 角色都在这里啦。
figure-group = { $figures }。
more-figures = 后面还有呢。想听的话，就说“还没有”。
pick-one =
    { $pairing ->
        [people] 我就是其中的一个！
        [pair] 每人悄悄选一个，别说出来。
       *[both] 悄悄选一个，别说出来。
    }
pick-together = 你们一起商量，选一个。小声点，别让我听见！
next-round = 再来一局！
    .first = 新的一局，角色不变！想换的话，就说“换成动物”。
    .v2 = 新的一局，还是这些角色！
got-one =
    { $pairing ->
        [people] 准备好了吗？
        [pair] 你们俩都选好了吗？
       *[both] 选好了吗？
    }
keep-it-secret =
    嘘，这是秘密！{ $pairing ->
        [pair] 换一个吧。
       *[both] 我就当没听见。
    }
off-we-go = 开始啦！
i-have-mine = 我也选好了。
    .v2 = 好。我这个可不好猜哦！
    .v3 = 我也有我的秘密啦。
help-pick =
    { $pairing ->
        [people] 说“准备好了”就开始。
       *[both] 在心里想一个角色，别说出来。然后说“选好了”。
    }想听有哪些角色，就说“还没有”。
hint-pick = 哪个都行。就选你最喜欢的吧！

## The person asks

your-question =
        { $who ->
            [you] 该你了。你想问什么？
           *[other] { $name }，你想问什么？
        }
    .first =
        { $who ->
            [you] 该你了。
           *[other] { $name }，该你了。
        }你可以这样问：“{ $example }”你想问什么？
    .v2 =
        { $who ->
            [you] 轮到你啦。你想知道什么？
           *[other] { $name }，你想知道什么？
        }
    .v3 =
        { $who ->
            [you] 你来吧。这次问什么？
           *[other] { $name }，这次问什么？
        }
    .short = { addressed }问什么？
time-to-guess =
    { addressed }可以猜啦。{ could-be }{ $pairing ->
        [pair] 是哪一个呢？
       *[both] 我是什么？
    }
turned-round = 我们反过来问吧。
would-close-nothing = “{ $question }”这个问题问不出新线索。还要问吗？
help-ask = 问问它是不是、有没有、会不会，或者直接猜名字。比如：“{ $question }”
# An answer repeats the question's verb.
echoed-yes =
    { FORM($question, "verb") ->
        [have] 有
        [will] 会
        [able] 能
        [at] 在
        [own] { FORM($question, "yes") }
        [either] 至少有一样说对了
        [both] 两样都说对了
       *[be] 是的
    }
echoed-no =
    { FORM($question, "verb") ->
        [have] 没有
        [will] 不会
        [able] 不能
        [at] 不在
        [own] { FORM($question, "no") }
        [either] 两样都不对
        [both] 不全对
       *[be] 不是
    }
short-answer =
    { $answer ->
        [sometimes] 不一定哦。
        [unsure] 这个说不清。
        [yes] { echoed-yes }！
       *[no] { echoed-no }哦。
    }
my-answer = { $question }{ short-answer }
nothing-closes = 剩下的还是那几个。
many-close = 排除了{ $closed }个，还剩{ how-many }个。
no-figure-fits = 真奇怪！一个都对不上。
windows-close = 那就不是{ LIST($figures, "、", "，也不是") }。还剩{ how-many }个。
    .short = 还剩{ how-many }个。
that-leaves =
    { $count ->
        [1] 只剩下{ $figures }啦！
       *[other] 还剩下{ $figures }。
    }
could-be =
    { $count ->
        [1] 只能是{ $figures }了。
       *[other] 可能是{ LIST($figures, "、", "或者") }。
    }
open-count = 还剩{ how-many }个角色。
confirm-guess = 你要猜{ $figure }吗？
    .v2 = 你猜是{ $figure }，对吗？
you-found-mine =
    { $figure }？对，就是我！{ $people ->
        [1] 你赢啦！
       *[other] 你们赢啦！
    }
not-mine = { $figure }？不是我哦。没关系！
    .v2 = { $figure }？这次没猜中。
guessed-already = { $figure }你已经猜过了，换一个吧。
window-closed = 不会是{ $figure }的。你问过：{ $question }{ short-answer }再试一次吧。
asked-already = 这个你已经知道啦。{ $question }{ short-answer }换一个问题吧。
cannot-tell = 问得好，可是我答不上来。这次不算。
    .v2 = 哎呀，这个我不知道。还是你来问。
    .v3 = 这个可把我难住了。再问一个吧。
offer-near-question = 这个我答不上来。要不要换成“{ CLAUSE($question) }”？
near-declined = 好的，还是你来问。
offer-question = 你可以问：“{ $question }”要问这个吗？
offer-guess = 说不定是{ $figure }。要猜它吗？

## Questions about the figures

figure-fact = 我们来说说{ $figure }。{ $question }{ short-answer }
which-figures =
    { $question }剩下的角色里，答案是“{ $answer ->
        [yes] { echoed-yes }
       *[no] { echoed-no }
    }”的{ $count ->
        [0] 一个也没有。
       *[other] 有{ how-many }个：{ $figures }。
    }
which-figures-sometimes = { $figures }可说不准。
still-in =
    { $state ->
        [open] 还有可能是{ $figure }。
       *[closed] 已经不可能是{ $figure }了。
    }

## The computer asks

my-question = 该我了。{ plain-question }
    .short = { plain-question }
    .v2 = 我来问。{ plain-question }
    .v3 = 让我想想。{ plain-question }
plain-question = { addressed }{ $question }
my-guess = 我来猜一猜！{ rivals-guess }
    .short = { rivals-guess }
    .v2 = 我好像知道了。{ rivals-guess }
help-answer = 想想你选的角色，然后说“是的”、“不是”或者“不知道”。要是忘了选的是谁，就说“我忘了”。
hint-answer = 你觉得是什么样，就怎么回答。不知道也没关系。
rivals-answer =
    { $answer ->
        [yes] 哦，{ echoed-yes }呀！
       *[no] 哦，{ echoed-no }。
    }
your-answer =
    { rivals-answer }{ $count ->
        [0] { "" }
        [1] 我只剩一个啦。
       *[other] 我还剩{ how-many }个。
    }
    .short = { rivals-answer }
you-dont-know = 不好说呀？没关系，我问别的。
    .v2 = 没事，我换一个问题。
if-you-forgot = 要是忘了选的是谁，就说“我忘了”。
i-found-yours =
    是{ $figure }！{ $pairing ->
        [computer] 我猜到啦！
       *[both] 这一局我赢了。你也很棒！
    }
found-in =
    { $turns ->
        [1] 一次就猜中了！
        [2] 两次就猜中了！
       *[other] 连问带猜，一共用了{ $turns }次。
    }
not-yours =
    不是{ $figure }呀？{ $count ->
        [0] 那我可糊涂了！一个都对不上。
        [1] 那我只剩一个了。
       *[other] 那我还剩{ how-many }个。
    }

## Two people

rivals-guess = { addressed }你选的是{ $figure }吗？
rival-found = 是{ $figure }！{ $name }赢啦！
rival-missed =
    不是{ $figure }。{ $count ->
        [0] { no-figure-fits }
       *[other] 没关系！
    }
ask-another = 这个不好回答。换一个问题吧。
use-own-question = 这个问题我不懂，不过你可以听完回答，自己来关窗户。要这样玩吗？
which-windows = { $name }，听完回答，就说出要关掉的角色。最后说“好了”。要关哪几个？
which-window-next = 还有要关的吗？
help-windows = 说一个名字，就关上它的窗户。先说“打开”再说名字，就能重新打开。问“还剩谁”可以听剩下的角色，说“好了”就换下一个人。
windows-moved =
    { $figures }的窗户{ $verb ->
        [open] 打开了
       *[close] 关上了
    }。
window-already =
    { $figure }的窗户已经{ $verb ->
        [open] 打开了
       *[close] 关上了
    }。
last-window = 总得留一扇窗户开着呀。

## When no figure fits

which-was-it = { addressed }你选的是哪一个？
help-reveal = 说出你选的角色。要是忘了，就说“我忘了”。
not-on-board = 这一局里没有{ $figure }。
offer-to-start-again = 要重新开始吗？
revealed = 啊，原来是{ $figure }！
answer-differed =
    我知道哪里弄错了。刚才问的是：“{ $question }”{ $heard ->
        [yes] 我听到的是“{ echoed-yes }”，可要是{ $figure }，我会说“{ echoed-no }”。
       *[no] 我听到的是“{ echoed-no }”，可要是{ $figure }，我会说“{ echoed-yes }”。
    }这很容易弄混，没关系。
guess-differed = 那扇窗户关错了。可能是我听错了。
more-differed = 还有别的地方，我们想的也不一样。
go-on-or-again = 我们是接着玩，还是重新开始？
mended = 那就接着玩。我就当没听过你的秘密。
forgot-is-fine = 忘了呀？我有时候也会忘。
nobody-loses = 这一局谁都不算输。
mine-was = 我选的是{ $figure }。
secret-is-out = 你已经知道我的秘密了，这一局不能再撤销了。

## Looking back

recap-question = { seat-subject }问过：“{ $question }”{ short-answer }
recap-guess =
    { seat-subject }猜了{ $figure }，{ $answer ->
        [yes] 猜对了。
       *[no] 没猜中。
    }
nothing-asked = 你还什么都没问呢。

## Words that the player can say

about-figure = { FORM($figure, "about") }
word-go-on = 接着玩
word-start-again = 重新开始

## More about the figures

no-such-figure = 游戏里没有这个角色。
    .v2 = 我们这里没有它哦。
    .v3 = 哎呀，它今天没来玩。
how-many-left =
    { $count ->
        [1] 只剩一个啦。
       *[other] 还剩{ how-many }个。
    }
figures-out =
    { $count ->
        [0] 还一个都没排除呢。
        [1] 只排除了{ $figures }。
       *[other] 已经排除了{ $figures }。
    }
rivals-board =
    { $who ->
        [me] 来看看我这边。
       *[other] 来看看{ $name }那边。
    }
no-rivals-board = 这一局只有一边在猜，所以窗户就只有这些。
difference = “{ $question }”{ $one }的答案是“{ echoed-yes }”，{ $other }的答案是“{ echoed-no }”。
no-difference = 我想不出什么问题能分清{ $one }和{ $other }。
more-descriptions = 还要听其他的吗？
offer-other-figure = 这一局重新开始，你就可以换一个。要重新开始吗？
pick-again = 当然可以！喜欢哪个就选哪个。
offer-give-up = 要我说出我的秘密，结束这一局吗？
meaning-unknown = 这个词我解释不了。要是问题太难，就说“不知道”。
meaning-secret = 秘密就是只有你自己知道的事。在心里想着你的角色，别说出来。
meaning-figure = 角色就是这个游戏里的人、动物和东西。
meaning-window = 每个角色都从一扇窗户往外看。知道不是它了，它的窗户就会关上。
meaning-guess = 猜，就是说出你觉得是哪个角色。
meaning-mammal = 哺乳动物就是小时候吃奶的动物，比如奶牛和小狗。
meaning-reptile = 爬行动物是身上有鳞片的动物，比如蛇和蜥蜴。
meaning-insect = 昆虫是有六条腿的小虫子，比如蚂蚁。
meaning-vehicle = 交通工具就是能坐着或者骑着出门的东西，比如汽车。
meaning-machine = 机器就是里面有零件会动、能帮我们干活的东西。
meaning-propeller = 螺旋桨像电风扇的叶片，它一转，就能让东西飞起来，或者往前跑。
meaning-scales = 鳞片就是皮肤上硬硬的小片片，鱼身上就有。
meaning-alive = 会长大，要吃东西或者喝水的，就是有生命的。
meaning-metal = 金属硬硬的，凉凉的，亮亮的，就像勺子那样。
meaning-pretend = 想象出来的东西只在故事里才有，平时是见不到的。
meaning-electricity = 电是从插座或者电池里来的，能让灯亮起来，让机器动起来。

## People

about-person = { $question }
    .verb = { FORM($question, "verb") }
    .yes = { FORM($question, "yes") }
    .no = { FORM($question, "no") }
subject-named = { $name }
person-fact =
    { $question }{ $answer ->
        [yes] { echoed-yes }！
        [no] { echoed-no }哦。
       *[sometimes] { $name }可说不准。
    }

## Large boards, whose long lists are not read out

large-board = 这一局有{ $count }个角色，太多了，就不全念啦。先说几个。
offer-names = 要我说几个吗？
offer-more-names = 要再说几个吗？
how-many-out = 已经排除了{ how-many }个角色。
how-many-fit =
    { $question }剩下的角色里，答案是“{ $answer ->
        [yes] { echoed-yes }
       *[no] { echoed-no }
    }”的有{ how-many }个。
how-many-sometimes = 有{ how-many }个说不准。

## The big game, where questions are counted. A guess counts as one.

big-game = 大挑战来啦！问得越少越厉害。
question-number = 第{ $count }个问题。
questions-so-far =
    { $count ->
        [0] 这一局还没问过问题。
       *[other] 这一局问了{ how-many }个问题。
    }
questions-taken =
    { $count ->
        [1] 一次就猜中了！
       *[other] 连问带猜，一共用了{ how-many }次。
    }
best-so-far = 你的最好成绩是{ how-many }次。
best-first = 这是你的第一个纪录。
best-beaten = 新纪录！以前最好是{ how-many }次。
best-equalled = 追平了你的最好成绩！
sharp-question = 问得真妙！
    .v2 = 这一问真管用！
    .v3 = 好问题！
    .short = { "" }
