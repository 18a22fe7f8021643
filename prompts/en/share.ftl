## Said

share-on = Sharing is on. Scan the code on this computer's page with your tablet. What goes over the network is not encrypted.
share-joined = A device has joined, and can see the game and tap. To cut it off, say "stop sharing".
share-stopped = Sharing has stopped. Only this computer shows the game now.
share-off = I'm not sharing the game with any device.
share-cannot-serve = I can't share the game, because this computer can't serve a page at { $address }.

## On the command line

share-no-network = --share needs a home network, and this computer has no private address on one.
share-not-private = I only share on a private address such as 192.168.1.20, and { $address } is not one.
share-address-alone = --share-address only works together with --share.
usage-share = Also let a tablet on the home network open the picture. The traffic is not encrypted. For this run only.
usage-share-address = This computer's address for --share, if it is on several networks.

## Shown

share-title = Tablet
share-code = QR code of the address below
share-how = Scan this with a tablet on the same network. The address works once.
share-unencrypted = The traffic is not encrypted. Others on this network may read it, names and photos included, and may tap for you.
share-count = Devices that have joined: { $devices }
share-stop = Stop sharing
