# The English file explains each list.
frames:
  name: |
    [io] (mi|ni) chiamo *
    il mio [vero] nome è *
    (chiamami|chiamatemi|puoi chiamarmi|mi puoi chiamare|mi chiamano) *
    di nome faccio *
  maybe_name: |
    ([io] sono|sono io|qui è|qui c'è) *
    (gioca|sta giocando) *
    passa a *
  others_name: |
    [lui|lei|mia figlia|mio figlio] si chiama *
    il suo nome è *
  wrong_name: |
    [io] non (sono|mi chiamo) *
    non chiamarmi *
  alone: |
    [è|ho detto|io] *
  age: |
    [io] [ci] ho [già|quasi|solo|compiuto|appena compiuto] * (anni|anno) [e mezzo]
  bare_age: |
    * anni [e mezzo]
  others_age: |
    [lui|lei|mia figlia|mio figlio] ha [solo] * (anni|anno) [e mezzo]

expected_names: mi chiamo * | sono *
expected_age: ho * anni
padding: ciao | buongiorno | buonasera | salve | e | però | veramente | comunque | sì | in realtà
denials: no | anzi | cioè | scusa | ops | volevo dire
no_names: non | come | così | segreto | domani | dopo | più | quando | cosa | anche | nessuno | uguale | sbagliato | io
  | tu | qui | pronto | pronta | stanco | stanca | diverso | lungo | se | prontissimo | prontissima | stanchissimo
  | stanchissima | bravissimo | bravissima | contentissimo | contentissima | sicurissimo | sicurissima | felicissimo
  | felicissima

# Common first names, model-written. The dictionary has many of them as words.
names: Achille | Adele | Agata | Alberto | Alessandra | Alessandro | Alessia | Alessio | Alice | Ambra | Amelia | Andrea
  | Angela | Angelo | Anita | Anna | Antonio | Arianna | Asia | Aurora | Azzurra | Barbara | Beatrice | Benedetta
  | Camilla | Carla | Carlo | Carlotta | Caterina | Cecilia | Chiara | Christian | Claudia | Claudio | Cristina | Daniele
  | Dario | Davide | Diana | Diego | Domenico | Edoardo | Elena | Eleonora | Elia | Elisa | Emanuele | Emma | Enea
  | Enrico | Ettore | Eva | Fabio | Fatima | Federica | Federico | Filippo | Francesca | Francesco | Franco | Gabriele
  | Gaia | Giacomo | Giada | Ginevra | Gioele | Gioia | Giorgia | Giorgio | Giovanna | Giovanni | Giulia | Giulio
  | Giuseppe | Greta | Ilaria | Irene | Isabella | Jacopo | Laura | Leo | Leonardo | Lorenzo | Luca | Lucia | Ludovica
  | Luigi | Luna | Marco | Margherita | Maria | Mario | Marta | Martina | Massimo | Matilde | Matteo | Mattia | Mia
  | Michele | Mohamed | Niccolò | Nicola | Nicole | Nicolò | Nina | Noemi | Olivia | Paola | Paolo | Pietro | Rebecca
  | Riccardo | Roberta | Roberto | Rosa | Salvatore | Samuele | Sara | Serena | Silvia | Simone | Sofia | Stefano
  | Teresa | Tommaso | Valentina | Vincenzo | Viola | Vittoria | Zoe | Mamma | Papà | Babbo | Nonna | Nonno
