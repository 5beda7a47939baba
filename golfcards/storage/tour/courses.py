"""The courses, in order. A key is stored with games and marks, so never change or reuse one."""

from typing import NamedTuple

from golfcards.records.game import Player
from golfcards.records.rivals import RIVALS, Rival
from golfcards.rules.diagrams import BACK, END, KNOCK, ONE_MORE, PEEK, POT, THEN, Diagram
from golfcards.rules.rules import Rules
from golfcards.rules.variants import BY_CODE
from golfcards.text import QT_TR_NOOP, tr

SEAT = 0  # the person's


class Course(NamedTuple):
    key: str  # names its picture and its place on the map too
    english_name: str
    game: str
    variants: str  # the codes of those that make its idea; each is played in its first way
    holes: int
    rival_keys: str
    english_idea: str
    diagram: Diagram
    also: str = ""  # the codes of any that are played beside them

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def idea(self) -> str:
        return tr(self.english_idea)

    @property
    def number(self) -> int:
        return list(COURSES).index(self.key) + 1

    @property
    def rules(self) -> Rules:
        rules = Rules.standard(self.game).set("holes", self.holes)
        for code in (*self.also.split(), *self.variants.split()):
            rules = BY_CODE[code].apply(rules)
        return rules

    @property
    def rivals(self) -> tuple[Rival, ...]:
        return tuple(RIVALS[key] for key in self.rival_keys.split())

    @property
    def opponents(self) -> tuple[Player, ...]:
        return tuple(rival.player for rival in self.rivals)


def _drawn(*rows: str, outline: tuple[int, ...] = ()) -> Diagram:
    """In a row, `#` is a face-down card."""
    cells = tuple(BACK if cell == "#" else cell for row in rows for cell in row.split())
    return Diagram(cells, len(cells) // len(rows), (outline,) if outline else ())


# fmt: off
_ALL = (
    Course("first-tee", QT_TR_NOOP("First Tee"), "six", "", 1, "birdie",
           QT_TR_NOOP("Collect low cards and pairs. The hole ends when someone has every card face up."),
           _drawn("7H=0 # 3C", "7S=0 # #", outline=(0, 3))),
    Course("windmill", QT_TR_NOOP("Windmill Meadow"), "six", "S8", 3, "daisy",
           QT_TR_NOOP("When someone has every card face up, the others get one last turn."),
           _drawn(f"5H {THEN} {ONE_MORE} {END}")),
    Course("duck-pond", QT_TR_NOOP("Duck Pond"), "six", "S5 S6", 3, "divot",
           QT_TR_NOOP("You may turn a card up instead of drawing. Throwing a drawn card away turns one up."),
           _drawn(f"QS=× {THEN} 5H #"), also="S8"),
    Course("cottage", QT_TR_NOOP("Rose Cottage"), "four", "F5", 4, "mulligan",
           QT_TR_NOOP("Four cards in your hand, and pairs do nothing. Knock when you think you are lowest."),
           _drawn(f"AH {KNOCK} {THEN} {ONE_MORE}")),
    Course("misty-wood", QT_TR_NOOP("Misty Wood"), "four", "F1", 4, "birdie daisy",
           QT_TR_NOOP("Your cards stay face down. Look at any two, and remember each one that you lay."),
           _drawn(f"{PEEK} #", f"# {PEEK}"), also="F4"),
    Course("fair", QT_TR_NOOP("Jokers' Fair"), "six", "S12", 3, "chip",
           QT_TR_NOOP("Two jokers join the pack, and each takes 5 points off your score."),
           _drawn("JK=−5 JK=−5"), also="S8"),
    Course("orchard", QT_TR_NOOP("Pear Orchard"), "six", "S11", 3, "pip",
           QT_TR_NOOP("Two alike score 0 wherever they lie, and not only in a column."),
           _drawn("9H=0 # #", "# # 9S=0"), also="S8"),
    Course("lagoon", QT_TR_NOOP("Pirate Lagoon"), "four", "F10", 4, "woody",
           QT_TR_NOOP("The jacks of spades and hearts are wild: each makes a pair with any card."),
           _drawn("JS=0 QD=0", outline=(0, 1)), also="F9 F14"),
    Course("dunes", QT_TR_NOOP("The Dunes"), "four", "F15 F19", 4, "sandy",
           QT_TR_NOOP("A knock is a bet: 10 points off if you are lowest, and 10 more if you are not."),
           _drawn(f"{KNOCK} {THEN} AH=−10 9S=+10")),
    Course("gold-mine", QT_TR_NOOP("Gold Mine"), "four", "F21 F20", 4, "chip mulligan",
           QT_TR_NOOP("A good knock wins a pot of chips and −3 points. A failed one doubles your score."),
           _drawn(f"{KNOCK} {THEN} {POT}")),
    Course("long-bridge", QT_TR_NOOP("Long Bridge"), "eight", "", 3, "brook",
           QT_TR_NOOP("Eight cards make four columns, and more time to find their pairs."),
           _drawn("7H=0 # # 3C", "7S=0 # # #", outline=(0, 4)), also="S8"),
    Course("twin-falls", QT_TR_NOOP("Twin Falls"), "six", "S1 S9 S10", 3, "reed",
           QT_TR_NOOP("With two packs, try for four alike: two columns score −10, or −20 side by side."),
           _drawn("8H 8C #", "8S 8D=−20 #", outline=(0, 4)), also="S8"),
    Course("castle", QT_TR_NOOP("Queen's Castle"), "four", "F11 F12 F13", 4, "heather divot",
           QT_TR_NOOP("Beware of jacks and queens. Throw a jack away, and the next player misses a turn."),
           _drawn("QD=12 JC=20 QS=40")),
    Course("maze", QT_TR_NOOP("Hedge Maze"), "nine", "", 2, "fern",
           QT_TR_NOOP("Nine cards. It takes three alike to score 0, in a row, a column or a diagonal."),
           _drawn("7H=0 # #", "# 7S=0 #", "# # 7D=0")),
    Course("stones", QT_TR_NOOP("Standing Stones"), "nine", "N1 N2", 2, "caddie",
           QT_TR_NOOP("Twos count 2 here, so the way below 0 is a square of four alike: −25."),
           _drawn("6H 6C #", "6S 6D=−25 #", "# # 2H=2", outline=(0, 4))),
    Course("lighthouse", QT_TR_NOOP("Lighthouse Point"), "four", "F2 F3", 4, "bogey",
           QT_TR_NOOP("You see only one of your cards for free. Every other look costs a point."),
           _drawn(f"{BACK}=+1 {BACK}=+1", f"{PEEK} {BACK}=+1")),
    Course("glacier", QT_TR_NOOP("The Glacier"), "four", "F8", 4, "rowan",
           QT_TR_NOOP("A card that you lay stays there, face up. There are no second chances."),
           _drawn(f"4D {THEN} 4D", outline=(2,)), also="F9"),
    Course("summit", QT_TR_NOOP("The Summit"), "six", "S7 F15", 5, "hazel heather",
           QT_TR_NOOP("You may turn all your cards up at once. But go out without being lowest, and pay 10."),
           _drawn(f"# # {THEN} KS 9S=+10"), also="S8"),
)
# fmt: on
COURSES = {course.key: course for course in _ALL}
