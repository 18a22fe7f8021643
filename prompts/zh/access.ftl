## Screen readers

reader-on = 读屏模式：我自己的声音已经关掉了。
reader-headphones = 戴耳机的话，启动时加上--listen always，就可以随时说话。

## One switch

switch-keys = 我会把选项一个一个读出来。听到你想要的，就按任意键。
switch-keys-or-sound = 我会把选项一个一个读出来。听到你想要的，就按任意键，或者出个声。
switch-choice = { $words }
switch-repeat = 再说一遍
switch-undo = 撤销
switch-goodbye = 再见
switch-resting = 我先歇一会儿。想继续，就按一下你的开关。

## The command line

usage-screen-reader = 把文字交给读屏软件，并关掉游戏的声音。读屏软件在运行时默认如此。这个选择会被记住。
usage-switch = 依次读出选项，按任意键或发出任何声音就能选中。这个选择会被记住。
usage-find-screen-reader = 恢复默认：只在读屏软件运行时才使用它。
reader-kept = 想再听到我的声音，请用 --no-screen-reader 启动。
switch-kept = 单键模式还开着。要关掉它，请用 --no-switch 启动。
