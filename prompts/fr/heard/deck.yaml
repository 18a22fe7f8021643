# The words of a home-made deck's spreadsheet, in any letter case.

columns:
  name: nom | noms | personnage | personnages
  description: description | descriptions
  picture: image | images | dessin | émoji | emoji

facts:
  yes: oui | o | vrai | v
  no: non | n | faux | f
  sometimes: parfois | p | des fois | quelquefois | peut-être | peut-etre | ça dépend | ca depend
