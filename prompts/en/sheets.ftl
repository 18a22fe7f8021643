### The four Color It! pictures.
###
### A space's name must be easy to picture, and sound unlike its sheet's other names, numbers, colors and commands.
### Its .alive line follows "The door is red": seven words at most, of sound, touch or smell, with no color.
### In a picture's description, each variable is the color of the space with that id.

## House

sheet-house = house
    .the = the house
story-house = In Button Village, a giant sneeze blew all the colors away! Let's bring them back to the little house.
picture-house =
    A { $roof } roof sits snugly on the little house, and a { $kitten } kitten purrs on top.
    Puffs of { $smoke } smoke curl up to the sky.
    The { $door } door swings open, and the { $duckling } duckling waddles in for tea!

space-house-smoke = smoke
    .the = the smoke
    .is = is
    .alive = Mmm, someone is baking cookies!
space-house-chimney = chimney
    .the = the chimney
    .is = is
    .alive = Puff, puff! It's toasty warm.
space-house-kitten = kitten
    .the = the kitten
    .is = is
    .alive = Meow! What soft, warm fur.
space-house-wall = front wall
    .the = the front wall
    .is = is
    .alive = Pat, pat! Bumpy and strong.
space-house-roof = roof
    .the = the roof
    .is = is
    .alive = Pitter, patter, goes the rain.
space-house-attic = attic
    .the = the attic
    .is = is
    .alive = Squeak! A mouse lives up there.
space-house-windows = windows
    .the = the windows
    .is = are
    .alive = Ahh, in comes a cool breeze.
space-house-footpath = footpath
    .the = the footpath
    .is = is
    .alive = Crunch, crunch! Someone is coming.
space-house-door = door
    .the = the door
    .is = is
    .alive = Knock, knock! Who's there?
space-house-bush = bush
    .the = the bush
    .is = is
    .alive = Rustle, rustle! A hedgehog is hiding.
space-house-pond = pond
    .the = the pond
    .is = is
    .alive = Splish, splash! The water is chilly.
space-house-duckling = duckling
    .the = the duckling
    .is = is
    .alive = Quack, quack! Time for a swim.

## Balloons

sheet-balloons = balloons
    .the = the balloons
story-balloons = High over Whistle Valley, a cheeky wind whisked all the colors away! Let's bring them back, so the balloons can fly.
picture-balloons =
    Up go the balloons, over the { $mountain } mountain!
    The { $teddy } teddy waves from his { $basket } basket, and the { $flag } flag flaps in the wind.
    Beside him floats the { $piglet } piglet, giggling in her { $teacup } teacup.

space-balloons-flag = flag
    .the = the flag
    .is = is
    .alive = Flap, flap, goes the wind!
space-balloons-cloud = cloud
    .the = the cloud
    .is = is
    .alive = It's as soft as a pillow.
space-balloons-zigzag = zigzag
    .the = the zigzag
    .is = is
    .alive = Zip, zap, up and down!
space-balloons-face = smiley face
    .the = the smiley face
    .is = is
    .alive = Ha, ha! The wind tickles.
space-balloons-ribbon = ribbon
    .the = the ribbon
    .is = is
    .alive = Swish! It's silky and smooth.
space-balloons-teddy = teddy
    .the = the teddy
    .is = is
    .alive = He gives you a fuzzy hug.
space-balloons-basket = basket
    .the = the basket
    .is = is
    .alive = Creak, creak! Hold on tight.
space-balloons-diamonds = diamonds
    .the = the diamonds
    .is = are
    .alive = Clink, clink! They jingle together.
space-balloons-dots = polka dots
    .the = the polka dots
    .is = are
    .alive = Boing, boing! They bounce about.
space-balloons-piglet = piglet
    .the = the piglet
    .is = is
    .alive = Oink, oink! I'm flying!
space-balloons-mountain = mountain
    .the = the mountain
    .is = is
    .alive = Yoo-hoo! Can you hear the echo?
space-balloons-teacup = teacup
    .the = the teacup
    .is = is
    .alive = Slurp! It's full of warm cocoa.

## Rainbow

sheet-rainbow = rainbow
    .the = the rainbow
story-rainbow = In Puddle Land, it rained so hard that the rainbow's colors washed away! Let's bring them back, piece by piece.
picture-rainbow =
    The rainbow stretches from cloud to cloud!
    A { $kite } kite and a { $rocket } rocket race over the top.
    Below them bobs a { $sailboat } sailboat, and a { $fish } fish dives down to nibble the { $cupcake } cupcake.

group-rainbow-top = top row
    .the = the top row
group-rainbow-second = second row
    .the = the second row
group-rainbow-third = third row
    .the = the third row
group-rainbow-bottom = bottom row
    .the = the bottom row

space-rainbow-kite = kite
    .the = the kite
    .is = is
    .alive = Whoosh! It tugs on its string.
space-rainbow-umbrella = umbrella
    .the = the umbrella
    .is = is
    .alive = Drip, drop! We're cozy and dry.
space-rainbow-rocket = rocket
    .the = the rocket
    .is = is
    .alive = Rumble, rumble, blast off!
space-rainbow-banana = banana
    .the = the banana
    .is = is
    .alive = Mmm, squishy and sweet!
space-rainbow-sailboat = sailboat
    .the = the sailboat
    .is = is
    .alive = Ahoy! The waves rock it gently.
space-rainbow-lollipop = lollipop
    .the = the lollipop
    .is = is
    .alive = Lick, lick! What sticky fingers.
space-rainbow-glasses = glasses
    .the = the glasses
    .is = are
    .alive = Whoops! They slide down your nose.
space-rainbow-drum = drum
    .the = the drum
    .is = is
    .alive = Boom, boom! Let's march!
space-rainbow-fish = fish
    .the = the fish
    .is = is
    .alive = Splash! It's wet and wiggly.
space-rainbow-candle = candle
    .the = the candle
    .is = is
    .alive = Mmm, it smells like a birthday.
space-rainbow-snowman = snowman
    .the = the snowman
    .is = is
    .alive = Ooh, what a chilly hug!
space-rainbow-pizza = pizza
    .the = the pizza
    .is = is
    .alive = Careful, it's hot and cheesy!
space-rainbow-envelope = envelope
    .the = the envelope
    .is = is
    .alive = Crinkle, crinkle! A letter for you.
space-rainbow-cupcake = cupcake
    .the = the cupcake
    .is = is
    .alive = Yum! The sprinkles go crunch.

## Flowers

sheet-flowers = flowers
    .the = the flowers
story-flowers = In Tickle Meadow, the flowers slept so long that their colors tiptoed away! Let's bring them back, petal by petal.
picture-flowers =
    The meadow smells like honey!
    A { $ladybug } ladybug climbs the sunflower, and a { $butterfly } butterfly dances on the daisy.
    The { $snail } snail snoozes in the tulip, while the { $caterpillar } caterpillar tickles the poppy.

group-flowers-sunflower = sunflower
    .the = the sunflower
group-flowers-daisy = daisy
    .the = the daisy
group-flowers-tulip = tulip
    .the = the tulip
group-flowers-poppy = poppy
    .the = the poppy

space-flowers-ladybug = ladybug
    .the = the ladybug
    .is = is
    .alive = Her tiny feet tickle your hand.
space-flowers-acorn = acorn
    .the = the acorn
    .is = is
    .alive = Plonk! It lands on your hat.
space-flowers-carrot = carrot
    .the = the carrot
    .is = is
    .alive = Crunch! A bunny takes a bite.
space-flowers-butterfly = butterfly
    .the = the butterfly
    .is = is
    .alive = Flutter, flutter, past your ear!
space-flowers-raindrop = raindrop
    .the = the raindrop
    .is = is
    .alive = Plip! Right on your nose.
space-flowers-strawberry = strawberry
    .the = the strawberry
    .is = is
    .alive = Mmm, it smells like jam!
space-flowers-snail = snail
    .the = the snail
    .is = is
    .alive = Slip, slide, slowly does it.
space-flowers-feather = feather
    .the = the feather
    .is = is
    .alive = Tickle, tickle, under your chin!
space-flowers-cherries = cherries
    .the = the cherries
    .is = are
    .alive = Yum! So sweet and juicy.
space-flowers-spider = spider
    .the = the spider
    .is = is
    .alive = Boing! She bounces on her web.
space-flowers-mushroom = mushroom
    .the = the mushroom
    .is = is
    .alive = Pop! It's soft and spongy.
space-flowers-caterpillar = caterpillar
    .the = the caterpillar
    .is = is
    .alive = Munch, munch! What a hungry fellow.
