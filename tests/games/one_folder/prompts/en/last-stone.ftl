game-last-stone = Last Stone
about-game-last-stone = We take turns, and whoever takes the last stone wins.
usage-stones = Last Stone: how many stones there are.
usage-best-take = Print the best move in Last Stone.
stones-two-seats = Last Stone is for two players.
stones-too-many = There aren't that many.
stones-how-many = Stones left: { $left }. Do you take one or two?
stones-count =
    { $count ->
        [1] one stone
       *[2] two stones
    }
stones-took =
    { $who ->
        [me] I take { $stones }.
        [you] You take { $stones }.
       *[other] { $name } takes { $stones }.
    }
stones-won =
    { $who ->
        [me] I win!
        [you] You win!
       *[other] { $name } wins!
    }
