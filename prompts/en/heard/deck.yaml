# The words of a home-made deck's spreadsheet, in any letter case. The English ones work in every language.

columns:
  name: name | names | figure
  description: description | descriptions
  picture: picture | pictures | emoji

facts:
  yes: yes | y | true | t | 1 | 1.0 | ✓ | ✔ | ✅
  no: no | n | false | f | 0 | 0.0 | ✗ | ✘ | ❌
  sometimes: sometimes | s | maybe | depends | it depends
