# The English file explains each list.
frames:
  name: |
    ich (heiße|heiß) [aber|doch|eigentlich|in echt] *
    mein [richtiger] (Name|Vorname) ist *
    (nenn|nenne) mich *
    du kannst mich * nennen
    [du kannst] * zu mir sagen
    sag * zu mir
    * ist mein Name
    * (heiße|heiß) ich
  maybe_name: |
    (ich bin|ich bin es|hier ist|hier spricht) [doch] [die|der] *
    * hier
    (jetzt|heute) spielt [die|der] *
    (wechsel|wechsle) zu *
  others_name: |
    (sie|er|meine Tochter|mein Sohn) heißt *
    (ihr|sein) Name ist *
    nenn (sie|ihn) *
  wrong_name: |
    (ich bin|ich heiße) nicht *
    nicht *
  alone: |
    [die|der|ich sagte] *
  age: |
    ich bin [schon|erst|fast|jetzt] * [einhalb] [Jahre|Jahre alt|Jahr alt|geworden]
  bare_age: |
    [bin] [schon] * [Jahre|Jahre alt]
  others_age: |
    (sie|er|meine Tochter|mein Sohn) ist [schon|erst] * [einhalb] [Jahre|Jahre alt]

expected_names: ich bin * | ich heiße *
expected_age: ich bin *
padding: hallo | hi | guten Tag | guten Morgen | und | aber | sondern | übrigens | ja | wieder
denials: nein | nee | ne | falsch | ups | ich meine | ich meinte
no_names: nicht | anders | so | auch | geheim | falsch | egal | doch | aber | eigentlich | später | wie | dich
  | euch | gar | niemand | willkommen | dran | bitte
ages:
  ein: 1
  zweieinhalb: 2
  dreieinhalb: 3
  viereinhalb: 4
  fünfeinhalb: 5
  sechseinhalb: 6
  siebeneinhalb: 7

names: Alexander | Ali | Amelie | Ana | Andrea | Andreas | Anja | Anna | Anton | Ben | Bernd | Birgit | Charlotte
  | Christian | Clara | Claudia | Daniel | David | Elias | Ella | Emil | Emilia | Emily | Emma | Erik | Eva | Felix
  | Finn | Florian | Frank | Franz | Frieda | Fritz | Greta | Hanna | Hannah | Hans | Heike | Helga | Henri | Henry
  | Ida | Inge | Jakob | Jan | Jana | Johanna | Johannes | Jonas | Jonathan | Josef | Julia | Julian | Jürgen | Kai
  | Karin | Karl | Katharina | Klara | Klaus | Lara | Laura | Lea | Lena | Leni | Leo | Leon | Leonie | Levi | Liam
  | Lilly | Lina | Linus | Lisa | Lotta | Lotte | Louis | Luca | Luis | Luisa | Luise | Lukas | Maja | Mara | Maria
  | Marie | Mark | Markus | Martin | Mathilda | Matteo | Mats | Max | Maximilian | Mehmet | Mia | Michael | Mila
  | Monika | Moritz | Nele | Niklas | Nina | Noah | Nora | Ole | Oskar | Otto | Paul | Paula | Peter | Petra
  | Philipp | Pia | Rosa | Ruth | Sabine | Sara | Sarah | Simon | Sofia | Sophia | Sophie | Stefan | Susanne | Theo
  | Thomas | Tim | Tobias | Tom | Ursula | Uwe | Werner | Wolfgang | Zoe | Mama | Papa | Oma | Opa
