# The words of a home-made deck's spreadsheet. Excel writes WAHR and FALSCH.

columns:
  name: Name | Namen | Figur | Figuren
  description: Beschreibung | Beschreibungen
  picture: Bild | Bilder | Emoji

facts:
  yes: ja | j | wahr | stimmt | 1,0
  no: nein | n | nee | falsch | 0,0
  sometimes: manchmal | m | vielleicht | jein | teils | kommt drauf an
