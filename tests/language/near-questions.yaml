# language -> result -> trait -> what a player asks. The sentences are model-written.
# `same` is answered, `offered` is answered only after a yes, and `neither` is no move and no offer.
en:
  same:
    food: ["can you eat it", "can I eat you", "is it edible"]
    eats: ["does it eat"]
    hot: ["is it hot", "is it really hot"]
    big: ["is it large"]
    bigger-than-hand: ["is it bigger than my hand"]
    bigger-than-person: ["is it larger than a grown-up"]
    yellow: ["is it yellow like a banana"]
    monkey-food: ["do monkeys eat it"]
    rides-horse: ["does it ride a horse"]
    fly|see: ["can it fly or see"]
  offered:
    hot: ["is it warm", "is it a bit hot"]
    big: ["is it huge", "is it big like an elephant"]
    bigger-than-hand: ["is it bigger than a banana"]
    bigger-than-car: ["is it as big as a car", "is it much bigger than a car"]
    bigger-than-person: ["is it bigger than me"]
    heavier-than-person: ["is it heavier than a piano"]
    dangerous: ["can it eat you", "can it hurt me"]
    eats-fruit: ["does he like bananas"]
    eggs: ["does it come from an egg"]
    metal: ["is it made of steel"]
    hot|icy: ["is it warm or cold"]
  neither: ["do you feed it", "can it ride you", "can it drink you", "is it frightened", "is it hunted", "do fish eat"]
de:
  same:
    food: ["Kann man es essen?", "Kann ich dich essen?"]
    move: ["Kannst du dich bewegen?"]
    hot: ["Ist es heiß?"]
    bigger-than-person: ["Ist es größer als ein Erwachsener?"]
  offered:
    hot: ["Ist es warm?", "Ist es ein bisschen heiß?"]
    big: ["Ist es riesig?"]
    bigger-than-hand: ["Ist es größer als eine Banane?"]
    bigger-than-horse: ["Ist es größer als eine Kuh?"]
    dangerous: ["Kann es dich fressen?", "Kann es einen fressen?"]
    eats-fruit: ["Mag es Bananen?"]
  neither: ["Füttert man es?", "Kann es dich trinken?", "Wird es gejagt?"]
fr:
  same:
    food: ["On peut le manger ?", "Ça se mange ?"]
    hot: ["Est-ce qu'il est chaud ?"]
    bigger-than-person: ["Il est plus grand qu'un adulte ?"]
  offered:
    hot: ["Il est un peu chaud ?"]
    big: ["Est-ce qu'il est énorme ?"]
    bigger-than-hand: ["Il est plus grand qu'une banane ?"]
    bigger-than-bus: ["Il est plus grand qu'un camion ?"]
    dangerous: ["Est-ce qu'il peut te manger ?"]
    eats-fruit: ["Il aime les bananes ?"]
  neither: ["Est-ce qu'on le nourrit ?", "Il peut te boire ?", "Est-ce qu'il est mangé ?", "Il est chassé ?"]
zh:
  same:
    food: ["它能吃吗", "我能吃你吗"]
    hot: ["它很热吗"]
    bigger-than-person: ["它比大人大吗"]
  offered:
    hot: ["它是暖暖的吗", "它有点热吗"]
    big: ["它巨大吗"]
    bigger-than-hand: ["它比香蕉大吗"]
    bigger-than-horse: ["它比牛大吗"]
    dangerous: ["它会吃你吗", "它能吃你吗"]
    eats-fruit: ["它吃香蕉吗"]
  neither: ["你喂它吗", "它会骑你吗"]
nl:
  same:
    food: ["Kun je het eten?", "Kan ik jou opeten?"]
    move: ["Kun jij bewegen?"]
    hot: ["Is het heet?"]
    bigger-than-person: ["Is het groter dan een volwassene?"]
  offered:
    hot: ["Is het warm?", "Is het een beetje heet?"]
    big: ["Is het reusachtig?"]
    bigger-than-hand: ["Is het groter dan een banaan?"]
    bigger-than-horse: ["Is het groter dan een koe?"]
    dangerous: ["Kan het mij opeten?"]
    eats-fruit: ["Lust het bananen?"]
  neither: ["Kan het mij drinken?", "Wordt er op hem gejaagd?"]
it:
  same:
    food: ["Si può mangiare?", "Posso mangiarti?"]
    hot: ["È caldo?"]
    bigger-than-person: ["È più grande di un adulto?"]
  offered:
    hot: ["È un po' caldo?"]
    big: ["È enorme?"]
    bigger-than-hand: ["È più grande di una banana?"]
    bigger-than-bus: ["È più grande di un camion?"]
    dangerous: ["Può mangiarmi?"]
    eats-fruit: ["Gli piacciono le banane?"]
  neither: ["Mi può bere?", "È mangiato?", "È cacciato?"]
es:
  same:
    food: ["¿Se puede comer?", "¿Se come?"]
    hot: ["¿Está caliente?"]
    bigger-than-person: ["¿Es más grande que un adulto?"]
  offered:
    hot: ["¿Está un poco caliente?"]
    big: ["¿Es enorme?"]
    bigger-than-hand: ["¿Es más grande que un plátano?"]
    bigger-than-bus: ["¿Es más grande que un camión?"]
    dangerous: ["¿Te puede comer?"]
    eats-fruit: ["¿Le gustan los plátanos?"]
  neither: ["¿Se le da de comer?", "¿Te puede beber?", "¿Lo cazan?"]
