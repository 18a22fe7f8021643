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
