# The English file explains each list.
frames:
  name: |
    [moi] je m'appelle *
    ze m'appelle *
    je me (nomme|prénomme) *
    mon [vrai] (nom|prénom) (c'est|est) *
    (appelle-moi|appelez-moi|tu peux m'appeler|on m'appelle) *
  maybe_name: |
    ([moi] je suis|moi c'est|c'est moi|ici) *
    c'est * qui joue
    (salut|bonjour|coucou) c'est *
    passe à *
  others_name: |
    (il|elle|ma fille|mon fils) s'appelle *
    son (nom|prénom) (c'est|est) *
  wrong_name: |
    je [ne] (suis|m'appelle) pas *
    [c'est] pas *
  alone: |
    [c'est|j'ai dit|moi] *
  age: |
    [moi] j'ai [déjà|presque|bientôt] * (ans|an) [et demi]
  bare_age: |
    * ans [et demi]
  others_age: |
    (il|elle|ma fille|mon fils) a * (ans|an) [et demi]

expected_names: je m'appelle * | moi c'est *
expected_age: j'ai * ans
padding: bonjour | salut | coucou | et | en fait | au fait | oui | en vrai
denials: non | nan | pardon | oups | je veux dire
no_names: pas | comment | autrement | secret | demain | plus | quand | quoi | comme | aussi | personne | pareil
  | faux

names: Adam | Adèle | Agathe | Alain | Alexandre | Alice | Ambre | Ana | Anna | Anne | Antoine | Arthur | Aurore
  | Axel | Baptiste | Ben | Bernard | Camille | Capucine | Catherine | Charles | Charlie | Charlotte | Chloé
  | Claire | Clara | Clément | Clémence | Daniel | David | Élise | Éloïse | Emma | Enzo | Ethan | Eva | Fatima
  | Florence | François | Françoise | Gabin | Gabriel | Hugo | Inès | Iris | Isabelle | Jacques | Jade | Jean
  | Jeanne | Jules | Julia | Julie | Julien | Juliette | Laura | Léa | Léna | Léo | Léon | Léonie | Liam | Lila
  | Lina | Lola | Lou | Louis | Louise | Luc | Lucas | Lucie | Maël | Manon | Marc | Margaux | Marguerite | Marie
  | Marion | Martin | Mathieu | Mathilde | Mathis | Max | Maxime | Mia | Michel | Mila | Mohamed | Monique | Nathalie
  | Nathan | Nicolas | Nina | Noah | Noé | Olivia | Olivier | Paul | Pauline | Philippe | Pierre | Raphaël | Romain
  | Romane | Rose | Sacha | Sarah | Simon | Sophie | Sylvie | Théo | Thomas | Tom | Valentin | Victor | Victoire
  | Violette | Zoé | Maman | Papa | Mamie | Papi
