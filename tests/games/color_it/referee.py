"""A second reading of Color It!'s rulebook, which shares no code with the game's rules.

It follows the public move log and raises Foul at the first broken rule. Moves are plain text, as in `--json`.
"""

COLORS = ("red", "yellow", "green", "blue", "purple")
STAR = "star"
NUMBERS = ("1", "2", "3", "4", "5", "6")


class Foul(AssertionError):
    pass


def changes_nothing(move):
    return move in ("roll real", "roll auto") or move.startswith(("prefer ", "copied"))


class Referee:
    def __init__(self, sheet, variant, seats, people, head_start, starter=0):
        self.spaces, self.variant, self.people = sheet.spaces, variant, people
        self.pictures = [dict(head_start) for _ in range(seats)]
        self.playing = list(range(seats))
        self.roller = starter
        self.winners, self.goal = (), "race"
        self.taken = set()  # the colors of variant 2's first spaces
        self.faces, self.numbers = (), ()
        self.owing = list(self.playing) if variant == 2 else []  # who has yet to color
        self.due = "first space" if variant == 2 else "roll"

    def allowed(self, seat):
        """Every move that the seat may make now."""
        if self.due == "roll" and seat == self.roller:
            return {"roll"}
        if self.due == "offer" and seat in self.people:
            return {"play-on", "finish"}
        if self.due in ("first space", "color") and seat in self.owing:
            return {f"color {space} {color}" for space, color in self._fillings(seat)}
        return set()

    def follow(self, seat, move):
        move = "roll" if move == "roll auto" else move  # the game rolls for a person
        verb, *words = move.split()
        if verb == "prefer":
            self.due = "roll" if self.due == "real dice" else self.due
            self.goal = words[1] if words[0] == "goal" else self.goal
        elif verb == "copied" or (verb == "crayon" and " ".join(["color", *words]) in self.allowed(seat)):
            pass  # on paper, a space counts once it is colored
        elif move == "roll real" and "roll" in self.allowed(seat):
            self.due = "real dice"
        elif move == "roll" and seat is None and self.due == "real dice":  # the game rolls after all
            self.due = "dice"
        elif verb == "dice" and seat is None and self.due in ("dice", "real dice"):
            self._read_dice(words)
        elif move not in self.allowed(seat):
            raise Foul(f"Seat {seat} may not play '{move}' when this is due: {self.due}")
        elif verb == "roll":
            self.due = "dice"
        elif verb == "color":
            self._fill(seat, *words)
        elif verb == "play-on":
            self.playing = self._unfinished_people()
            self._pass_the_dice()
        else:
            self.due = "nothing"

    def confirm_end(self, winners):
        if self.due != "nothing":
            raise Foul(f"The game ended when this was due: {self.due}")
        if sorted(winners) != sorted(self.winners):
            raise Foul(f"The winners are {self.winners}, not {winners}")

    def _read_dice(self, words):
        self.faces, self.numbers = words[:2], words[2:]
        real_faces = set(self.faces) <= {*COLORS, STAR} and set(self.numbers) <= set(NUMBERS)
        if not real_faces or len(self.numbers) != self.variant:
            raise Foul(f"The dice cannot show {words}")
        self.due = "color"
        rolled_for = self.playing if self.variant == 2 else [self.roller]
        self.owing = [seat for seat in rolled_for if self._fillings(seat)]
        if not self.owing:
            self._close_roll()

    def _fillings(self, seat):
        picture = self.pictures[seat]
        white = [space for space in self.spaces.values() if space.id not in picture]
        if self.due == "first space":
            colors = set(COLORS) - self.taken
        else:
            colors = set(COLORS if STAR in self.faces else self.faces)
            white = [space for space in white if str(space.number) in self.numbers]
        return [
            (space.id, color)
            for space in white
            for color in colors
            if self.variant == 1 or self.is_tidy({**picture, space.id: color})
        ]

    def is_tidy(self, picture):
        """Whether a whole picture obeys variant 2."""
        rows = {(self.spaces[name].group, color) for name, color in picture.items() if self.spaces[name].group}
        if rows:
            return len(rows) == len({row for row, _ in rows}) == len({color for _, color in rows})
        return all(
            picture.get(other) != color for name, color in picture.items() for other in self.spaces[name].touches
        )

    def _fill(self, seat, space, color):
        self.pictures[seat][space] = color
        self.owing.remove(seat)
        if self.due == "first space":
            self.taken.add(color)
            self.owing = [other for other in self.owing if self._fillings(other)]
            if not self.owing:
                self.due = "roll"
        elif not self.owing:
            self._close_roll()

    def _close_roll(self):
        full = {seat for seat in range(len(self.pictures)) if self._is_full(seat)}
        if not self.winners and (winners := self._winners(full)):
            self.winners = tuple(winners)
            self.due = "offer" if self._unfinished_people() else "nothing"
            return
        self.playing = [seat for seat in self.playing if seat not in full]
        if self.playing:
            self._pass_the_dice()
        else:
            self.due = "nothing"

    def _winners(self, full):
        people = set(self.people)
        if self.goal == "all" or (self.goal == "team" and len(people) == len(self.pictures)):
            return people if people <= full else ()
        return full | people if self.goal == "team" and full & people else full

    def _pass_the_dice(self):
        self.roller = min((seat for seat in self.playing if seat > self.roller), default=self.playing[0])
        self.due = "roll"

    def _is_full(self, seat):
        return len(self.pictures[seat]) == len(self.spaces)

    def _unfinished_people(self):
        return [seat for seat in self.people if not self._is_full(seat)]
