## Said

share-on = 共享已经打开。请用平板扫描这台电脑页面上的二维码。网络上传输的内容没有加密。
share-joined = 有一台设备加入了，它能看到游戏，也能点按。要断开它，就说“停止共享”。
share-stopped = 共享已经停止。现在只有这台电脑显示游戏。
share-off = 我没有和任何设备共享游戏。
share-cannot-serve = 这台电脑没法在 { $address } 提供网页，所以我不能共享游戏。

## On the command line

share-no-network = --share 需要家庭网络，可是这台电脑没有家庭网络的私有地址。
share-not-private = 我只在 192.168.1.20 这样的私有地址上共享，{ $address } 不是私有地址。
share-address-alone = --share-address 只能和 --share 一起用。
usage-share = 让家庭网络里的平板也能打开画面。传输的内容不加密。只对这一次有效。
usage-share-address = 这台电脑连着几个网络时，--share 要用的地址。

## Shown

share-title = 平板
share-code = 下面网址的二维码
share-how = 用同一个网络里的平板扫一扫。这个网址只能用一次。
share-unencrypted = 传输的内容没有加密。这个网络里的其他人可能看到它，包括名字和照片，还可能替你点按。
share-count = 已加入的设备：{ $devices }
share-stop = 停止共享
