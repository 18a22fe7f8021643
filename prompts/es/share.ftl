## Said

share-on = Estoy compartiendo el juego. Escanea con tu tableta el código de la página de este equipo. Lo que va por la red no está cifrado.
share-joined = Se conectó un dispositivo, que puede ver el juego y tocar. Para desconectarlo, di “deja de compartir”.
share-stopped = Dejé de compartir. Ahora el juego solo se ve en este equipo.
share-off = No estoy compartiendo el juego con ningún dispositivo.
share-cannot-serve = No puedo compartir el juego, porque este equipo no puede servir una página en { $address }.

## On the command line

share-no-network = --share necesita una red doméstica, y este equipo no tiene dirección privada en ninguna.
share-not-private = Solo comparto en una dirección privada, como 192.168.1.20, y { $address } no lo es.
share-address-alone = --share-address solo funciona junto con --share.
usage-share = Deja que una tableta de la red doméstica abra también la imagen. El tráfico no va cifrado. Solo por esta vez.
usage-share-address = La dirección de este equipo para --share, si está en varias redes.

## Shown

share-title = Tableta
share-code = Código QR de la dirección de abajo
share-how = Escanéalo con una tableta de la misma red. La dirección sirve una sola vez.
share-unencrypted = El tráfico no va cifrado. Otras personas de esta red podrían leerlo, con nombres y fotos, y tocar en tu lugar.
share-count = Dispositivos conectados: { $devices }
share-stop = Dejar de compartir
