"""The colors of the crayons and the pips of the dice, the same on the page and on paper."""

# Blue and green are light, purple and red are dark: lightness still tells them apart where hue does not.
CRAYONS = {"red": "#e0302a", "yellow": "#ffd930", "green": "#3fc070", "blue": "#6cc4ff", "purple": "#9040c4"}

_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
# From the middle of a die, in steps between pips.
PIPS = {
    1: ((0, 0),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
