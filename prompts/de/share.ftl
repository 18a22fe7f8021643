## Said

share-on = Die Freigabe läuft. Scanne den Code auf der Seite dieses Computers mit dem Tablet. Was über das Netzwerk geht, ist nicht verschlüsselt.
share-joined = Ein Gerät ist dazugekommen. Es sieht das Spiel und kann tippen. Um es zu trennen, sag „Freigabe beenden“.
share-stopped = Die Freigabe ist beendet. Nur dieser Computer zeigt jetzt das Spiel.
share-off = Ich teile das Spiel mit keinem Gerät.
share-cannot-serve = Ich kann das Spiel nicht freigeben, weil dieser Computer unter { $address } keine Seite bereitstellen kann.

## On the command line

share-no-network = --share braucht ein Heimnetz, und dieser Computer hat in keinem eine private Adresse.
share-not-private = Ich gebe das Spiel nur unter einer privaten Adresse wie 192.168.1.20 frei, und { $address } ist keine.
share-address-alone = --share-address geht nur zusammen mit --share.
usage-share = Lässt auch ein Tablet im Heimnetz das Bild öffnen. Die Daten sind nicht verschlüsselt. Gilt nur für diesen Start.
usage-share-address = Die Adresse dieses Computers für --share, falls er in mehreren Netzen ist.

## Shown

share-title = Tablet
share-code = QR-Code der Adresse darunter
share-how = Scanne das mit einem Tablet im selben Netz. Die Adresse gilt nur einmal.
share-unencrypted = Die Daten sind nicht verschlüsselt. Andere in diesem Netz können sie mitlesen, auch Namen und Fotos, und für dich tippen.
share-count = Dazugekommene Geräte: { $devices }
share-stop = Freigabe beenden
