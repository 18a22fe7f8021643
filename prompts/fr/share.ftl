## Said

share-on = Le partage est activé. Scanne le code sur la page de cet ordinateur avec la tablette. Ce qui passe par le réseau n'est pas chiffré.
share-joined = Un appareil vient de se connecter. Il voit le jeu et peut jouer. Pour le déconnecter, dis « arrête le partage ».
share-stopped = Le partage est arrêté. Seul cet ordinateur montre le jeu.
share-off = Je ne partage le jeu avec aucun appareil.
share-cannot-serve = Je ne peux pas partager le jeu, car cet ordinateur ne peut pas publier de page à l'adresse { $address }.

## On the command line

share-no-network = --share a besoin d'un réseau domestique, et cet ordinateur n'y a aucune adresse privée.
share-not-private = Je ne partage que sur une adresse privée comme 192.168.1.20, et { $address } n'en est pas une.
share-address-alone = --share-address ne fonctionne qu'avec --share.
usage-share = Permet aussi à une tablette du réseau domestique d'ouvrir l'image. Les échanges ne sont pas chiffrés. Pour cette fois seulement.
usage-share-address = L'adresse de cet ordinateur pour --share, s'il est sur plusieurs réseaux.

## Shown

share-title = Tablette
share-code = Code QR de l'adresse ci-dessous
share-how = Scanne ce code avec une tablette du même réseau. L'adresse ne sert qu'une fois.
share-unencrypted = Les échanges ne sont pas chiffrés. D'autres personnes sur ce réseau peuvent les lire, noms et photos compris, et jouer à ta place.
share-count = Appareils qui se sont connectés : { $devices }
share-stop = Arrêter le partage
