## Said

share-on = La condivisione è attiva. Inquadra con il tablet il codice sulla pagina di questo computer. Quello che passa in rete non è cifrato.
share-joined = Si è collegato un dispositivo, che può vedere il gioco e toccare i pulsanti. Per scollegarlo, di' «ferma la condivisione».
share-stopped = La condivisione è finita. Adesso il gioco si vede solo su questo computer.
share-off = Non sto condividendo il gioco con nessun dispositivo.
share-cannot-serve = Non posso condividere il gioco, perché questo computer non riesce a pubblicare una pagina su { $address }.

## On the command line

share-no-network = Per --share serve una rete di casa, e questo computer non ha un indirizzo privato in nessuna.
share-not-private = Condivido solo su un indirizzo privato come 192.168.1.20, e { $address } non lo è.
share-address-alone = --share-address funziona solo insieme a --share.
usage-share = Lascia aprire l'immagine anche a un tablet sulla rete di casa. Il traffico non è cifrato. Vale solo per questa volta.
usage-share-address = L'indirizzo di questo computer per --share, se è collegato a più reti.

## Shown

share-title = Tablet
share-code = Codice QR dell'indirizzo qui sotto
share-how = Inquadralo con un tablet collegato alla stessa rete. L'indirizzo funziona una volta sola.
share-unencrypted = Il traffico non è cifrato. Altri su questa rete potrebbero leggerlo, nomi e foto compresi, e toccare i pulsanti al posto tuo.
share-count = Dispositivi collegati: { $devices }
share-stop = Ferma la condivisione
