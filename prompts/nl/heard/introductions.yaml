# The English file explains each list.
frames:
  name: |
    ik heet [eigenlijk|echt|gewoon] *
    mijn [echte] (naam|voornaam) is *
    noem (me|mij) [maar] *
    je mag (me|mij) * noemen
    ze noemen (me|mij) *
    zeg maar * tegen (me|mij)
    * is mijn naam
    * heet ik
    ikke heet *
  maybe_name: |
    (ik ben|ik ben het|ikke ben|dit is|hier is|ik noem) *
    * hier
    (nu|vandaag) speelt *
    * speelt [nu]
    wissel naar *
  others_name: |
    (zij|ze|hij|mijn dochter|mijn zoon|mijn dochtertje|mijn zoontje) heet *
    (haar|zijn) naam is *
    noem (haar|hem) [maar] *
  wrong_name: |
    (ik ben|ik heet|mijn naam is) (niet|geen) *
    ik (ben|heet) * niet
    niet *
  alone: |
    [ik zei|het is|dat is] *
  age: |
    ik ben [al|pas|bijna|nu|net] * [en een half] [jaar|jaar oud|jaartjes] [geworden]
  bare_age: |
    [al] * [en een half] [jaar|jaar oud]
  others_age: |
    (zij|ze|hij|mijn dochter|mijn zoon|mijn dochtertje|mijn zoontje) is [al|pas|bijna|net] * [en een half] [jaar|jaar oud]

expected_names: ik ben * | ik heet *
expected_age: ik ben *
padding: hallo | hoi | hey | dag | goedemorgen | goeiemorgen | goedemiddag | en | maar | trouwens | ja | weer
denials: nee | fout | oeps | sorry | ik bedoel | ik bedoelde
no_names: niet | anders | zo | ook | geheim | fout | toch | maar | eigenlijk | later | straks | hoe | je | jou | jullie | niemand
  | niets | welkom | klaar | terug | moe | aan | nog | wel | geen | hier | er | dat | dit
ages:
  tweeënhalf: 2
  drieënhalf: 3
  vierenhalf: 4
  viereneenhalf: 4
  vijfenhalf: 5
  vijfeneenhalf: 5
  zesenhalf: 6
  zeseneenhalf: 6
  zevenenhalf: 7

# Common first names in the Netherlands and Flanders, model-written.
names: Adam | Alexander | Ali | Amber | Amir | Ana | Anna | Anne | Anouk | Arthur | Bart | Bas | Ben | Benjamin | Bente | Bo | Boaz
  | Bram | Cas | Charlotte | Daan | Daniël | David | Dirk | Eline | Elise | Ella | Els | Emma | Eva | Evi | Fatima | Femke | Fenna
  | Fien | Finn | Fleur | Floor | Floris | Gijs | Guus | Hanna | Hanne | Hans | Henk | Hugo | Ilse | Iris | Isa | Jan | Janne | Jasmijn
  | Jasper | Jens | Jeroen | Jesse | Jip | Joep | Johan | Joris | Jules | Julia | Julie | Juul | Kato | Kees | Koen | Lars | Laura
  | Lena | Leo | Leon | Levi | Liam | Lieke | Lien | Lies | Lina | Linde | Lisa | Liv | Loes | Lotte | Louis | Louise | Luca | Lucas
  | Luuk | Maarten | Maria | Marie | Marieke | Mark | Mats | Maud | Max | Mees | Merel | Mia | Mila | Milan | Mohamed | Nina | Noah
  | Noor | Nora | Olivia | Peter | Pien | Piet | Pieter | Pim | Puck | Rik | Robin | Roos | Ruben | Saar | Sam | Sanne | Sara | Sem
  | Senne | Seppe | Siem | Sofie | Sophie | Stan | Stijn | Sven | Tess | Teun | Thijs | Thomas | Ties | Tijn | Tim | Tom | Tuur
  | Veerle | Victor | Willem | Wim | Wout | Wouter | Yara | Zoë | Mama | Papa | Oma | Opa | Bomma | Bompa
