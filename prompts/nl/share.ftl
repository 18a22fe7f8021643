## Said

share-on = Delen staat aan. Scan met je tablet de code op de pagina van deze computer. Wat over het netwerk gaat, is niet versleuteld.
share-joined = Er doet een apparaat mee, dat het spel kan zien en kan tikken. Zeg “stop met delen” om de verbinding te verbreken.
share-stopped = Het delen is gestopt. Alleen deze computer laat het spel nog zien.
share-off = Ik deel het spel met geen enkel apparaat.
share-cannot-serve = Ik kan het spel niet delen, want deze computer kan geen pagina aanbieden op { $address }.

## On the command line

share-no-network = Voor --share is een thuisnetwerk nodig, en deze computer heeft daarin geen privéadres.
share-not-private = Ik deel alleen op een privéadres zoals 192.168.1.20, en dat is { $address } niet.
share-address-alone = --share-address werkt alleen samen met --share.
usage-share = Laat ook een tablet in het thuisnetwerk het plaatje openen. Het verkeer is niet versleuteld. Alleen voor deze keer.
usage-share-address = Het adres van deze computer voor --share, als hij in meerdere netwerken zit.

## Shown

share-title = Tablet
share-code = QR-code van het adres hieronder
share-how = Scan dit met een tablet in hetzelfde netwerk. Het adres werkt één keer.
share-unencrypted = Het verkeer is niet versleuteld. Anderen in dit netwerk kunnen meelezen, ook namen en foto's, en in jouw plaats tikken.
share-count = Apparaten die meedoen: { $devices }
share-stop = Stop met delen
