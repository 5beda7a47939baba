"""Every card that reaches the screen or a screen reader, against what the person at the machine may see."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from golfcards.desktop.keys import Topic
from golfcards.desktop.picture import BACK
from golfcards.desktop.play.card_values import CardValues
from golfcards.desktop.play.prompts import Command
from golfcards.desktop.spots import DISCARDS, STOCK, place_of
from golfcards.desktop.table.card_item import CardItem
from golfcards.desktop.widgets.announcements import Speaker
from golfcards.engine.hole import Phase
from golfcards.records.golf_file import read_game
from golfcards.rules.cards import PACK
from golfcards.rules.conflicts import conflicts
from tests.playing import random_rules, rules
from tests.seat import Seat, wait_for


class Watched(Seat):
    """It keeps its own account of who is alone at the machine, from the handovers that it has answered."""

    def __init__(self, window, monkeypatch):
        super().__init__(window)
        self.alone = self.last_match = None
        self.leaks, self.secrets_shown, self.spoken = [], 0, []
        draw = CardItem.draw

        def record(item, face, width=None):
            if face.card and face.card not in self.public():
                self.secrets_shown += 1
                if face.card not in self.private():
                    self.leaks.append((face.card, self.moves))
            draw(item, face, width)

        monkeypatch.setattr(CardItem, "draw", record)
        monkeypatch.setattr(QAccessible, "isActive", lambda: True)
        monkeypatch.setattr(QAccessible, "setActive", lambda _: None)
        monkeypatch.setattr(Speaker, "add", lambda _, __, words: self.spoken.append(words))
        window.began.connect(self.watch)

    def cover(self):
        if self.session.can_cover:
            self.alone = None
            self.key(Qt.Key.Key_C)

    def take_back(self):
        """Only a move that showed nothing: this watch has no memory of cards that were put back."""
        if self.session.can_undo and not self.session.undo_needs_consent:
            self.window.menus.undo.trigger()

    def watch(self):
        if self.game.match is not self.last_match:  # a screen that is only remade keeps its person
            self.alone = None
        self.session.shown.connect(self.run_animation)
        self.screen.rested.connect(self.check_words)

    def run_animation(self):
        animator = self.table.animator
        for time in range(0, animator.duration(), 100) if animator.busy else ():
            animator.updateCurrentTime(time)
        animator.finish()

    def public(self):
        """With one pack, a card's name is enough to tell it by."""
        hole = self.match.hole
        cards = {slot.card for layout in hole.layouts for slot in layout if slot.all_saw} | set(hole.discards)
        for event in hole.history:
            cards |= {getattr(event, field, None) for field in ("card", "old", "upcard")}
        if hole.rules.swap_face == "up" and hole.turn in self.game.people:
            cards.add(hole.held)
        return cards

    def private(self):
        hole = self.match.hole
        if self.alone is None:
            return set()
        held = {hole.held} if hole.turn == self.alone else set()
        return held | {slot.card for slot in hole.layouts[self.alone] if slot.owner_saw}

    def check_words(self):
        self.last_match = self.match
        if not self.session.looking and self.match.turn != self.alone:
            self.alone = None  # the machine is on its way round
        allowed = self.public() | self.private()
        self.leaks += [item.face for item in self.table.scene.items() if shows(item, allowed)]
        for topic in (*Topic, *[Topic.OTHERS_CARDS] * len(self.game.players)):
            self.screen.repeat(topic)
        words = " ".join(
            (everything_written(self.window, len(self.match.hole.history)), *self.spoken)
        ).lower()
        self.spoken.clear()
        words = words.replace(self.card_values(), "")
        self.leaks += [
            card for card in set(PACK) - allowed if card.name in words or card.short_name.lower() in words
        ]

    def card_values(self):
        """As the side column reads them out. They are the rules, which may name the queen of spades."""
        lines = self.screen.findChild(CardValues).accessibleName().splitlines()
        return ". ".join(lines[:-1]).lower()

    def take_the_machine(self):
        if self.screen.handover.isVisible() and self.match.in_play:
            name = self.screen.handover.title.text().removeprefix("Pass to ")
            self.alone = self.game.names.index(name)
        super().take_the_machine()


def shows(item, allowed):
    return isinstance(item, CardItem) and item.face.card and item.face.card not in allowed


def everything_written(window, log_rows):
    words = []
    for widget in window.play.findChildren(QWidget):
        if isinstance(widget, CardValues):  # the rules, which may name the queen of spades
            continue
        words += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        words += [widget.text()] if isinstance(widget, QLabel | QAbstractButton) else []
    log = window.docks.moves
    words += [log.index(row).data() for row in range(log.rowCount())][-log_rows:]
    return " ".join(words).lower()


SECRETIVE = [
    {"swap_face": "down", "knock": True, "opening": "peek_near"},
    {"opening": "hand"},
    {"opening": "peek_any", "paid_peek": 1, "opening_at_turn": True},
    {"swap_face": "same", "knock": True, "opening": "flip", "knock_after_turn": True},
    {"swap_face": "same", "knock": True, "opening": "peek_any", "opening_at_turn": True, "pass_turn": True},
    {"opening": "peek_near", "review_opening": True, "flip_after_discard": "optional"},
]


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(4, 12))]
)
def test_no_card_reaches_the_wrong_eyes(sit, monkeypatch, seed):
    """Under rules that keep secrets, with every other option drawn at random."""
    rng = random.Random(seed)
    seats = rng.choice(["pp", "ppc", "pcp", "ppp", "cpcp"])
    while True:
        chosen = random_rules(rng, len(seats))
        for key, value in (SECRETIVE[seed % len(SECRETIVE)] | {"packs": 1, "jokers": 0}).items():
            chosen = chosen.set(key, value)
        if chosen.opening_cards and not conflicts(chosen, len(seats)):
            break
    seat = Watched(sit(animation="normal", memory_aid=seed % 5 == 0).window, monkeypatch)
    seat.start(chosen, seats, seed + 1).play(12)
    path = seat.path
    seat.window.go_home()
    seat.window.files.open(path)
    wait_for(lambda: seat.screen)
    seat.wait()
    for step in range(8):
        seat.play(3, seed * 8 + step)
        if seat.match.in_play:
            rng.choice([seat.cover, seat.take_back, seat.window.current.remake_screen])()
            seat.wait()
    assert seat.leaks == []
    assert seat.handovers and (seat.secrets_shown or chosen.opening == "flip")


def test_the_watch_would_notice_a_missing_handover(sit, monkeypatch):
    seat = Watched(sit().window, monkeypatch)
    monkeypatch.setattr("golfcards.desktop.play.privacy.Privacy.awaited", lambda *_: None)
    seat.start(rules("four", opening_cards=0), "pp").click(STOCK)
    assert seat.leaks


def test_a_hint_waits_for_a_handover_and_is_gone_before_the_next(sit, monkeypatch):
    seat = Watched(sit().window, monkeypatch)
    seat.start(rules("six", opening="peek_any"), "pp").play(4)
    seat.window.menus.hint.trigger()
    assert seat.screen.handover.isVisible() and seat.game.hints == 0
    seat.take_the_machine()
    wait_for(lambda: seat.table.lights.labels)
    advice = seat.screen.help.body.text()
    assert "swap it for card" in advice
    seat.click(STOCK)
    seat.click(DISCARDS)
    assert "swap it for card" not in seat.screen.help.body.text() and seat.leaks == []


def test_play_flows_on_when_nothing_is_private(seat):
    seat.start(rules("six", holes=2), "ppcp")
    mats = seat.table.scene.seating.mats
    seat.play(20)
    assert seat.table.scene.seating.mats == mats and seat.match.turn is not None
    seat.play_match()
    assert seat.handovers == []


def test_a_crowded_shared_table_stays_still_and_favours_nobody(seat):
    seat.start(rules("ten"), "p" * 12)
    first = seat.table.scene.seating
    seat.play(2)
    second = seat.table.scene.seating
    assert seat.match.turn == 1 and second.boxes == first.boxes
    assert len({second.card_width(each) for each in range(12)}) == 1


def test_the_handover_names_the_person_and_tells_what_they_missed(seat):
    seat.start(rules("four"), "ppc").play(4)
    for _ in range(2):
        seat.take_the_machine()
        seat.click(STOCK)
        seat.click(DISCARDS)
    handover = seat.screen.handover
    news = handover.news
    assert handover.title.text() == "Pass to P1"
    assert [line[:2] for line in news] == ["P3", "P2"] and "P2 discarded" in news[1]
    before = seat.moves
    seat.table.choose(STOCK)  # as a key would, under the handover
    assert seat.moves == before


def test_each_person_is_reminded_once_of_just_what_they_had_seen(sit):
    seat = sit().start(rules("four"), "pp")
    seat.play(4)
    seat.click(STOCK)
    seat.click(place_of(0, 0))
    seat.window.close()
    seat = sit()
    seat.window.resume()
    wait_for(lambda: seat.screen)
    reminders = []
    for _ in range(4):
        assert {card.face for card in seat.table.scene.places.values()} == {BACK}
        seat.take_the_machine()
        reminders.append({spot for spot, card in seat.table.scene.places.items() if card.face != BACK})
        seat.get_ready()
        seat.click(STOCK)
        seat.click(DISCARDS)
    assert reminders == [
        {place_of(1, 2), place_of(1, 3)},
        {place_of(0, at) for at in (0, 2, 3)},
        set(),
        set(),
    ]


def test_the_computer_minds_a_seat_and_hands_it_back(seat):
    def give(seat_number, item):
        menu = seat.window.menus.seats
        menu.aboutToShow.emit()
        menu.actions()[seat_number].menu().actions()[item].trigger()
        seat.wait()

    seat.start(rules("four", opening="hand"), "pp")
    give(0, 1)
    assert seat.match.turn == 1 and seat.match.hole.turns[0] == 1
    assert seat.game.players[0].stand_in and seat.screen.handover.isVisible()
    seat.take_the_machine()
    assert {seat.table.scene.places[place_of(0, at)].face for at in range(4)} == {BACK}
    give(0, 0)
    seat.click(STOCK)
    seat.click(DISCARDS)
    assert seat.session.awaited == 0 and seat.match.hole.phase is Phase.CHOOSING


def test_a_paid_look_in_an_open_game_asks_the_others_to_look_away(seat):
    seat.start(rules("six", paid_peek=2), "pp").play(4)
    assert seat.handovers == []
    seat.press(Command.PEEK)
    assert seat.session.awaited == 0
    seat.take_the_machine()
    seat.click(place_of(0, 5))
    assert seat.moves[-1] == "peek 6" and seat.table.scene.places[place_of(0, 5)].face.card


def test_covering_hides_a_drawn_card_until_its_person_is_back(seat):
    seat.start(rules("four"), "pp").play(4)
    seat.click(STOCK)
    drawn = seat.match.hole.held
    seat.key(Qt.Key.Key_C)
    assert seat.table.scene.held.face == BACK and seat.screen.handover.title.text() == "Pass to P1"
    seat.take_the_machine()
    assert seat.table.scene.held.face.card == drawn


def test_covering_a_last_peek_keeps_it_and_holds_the_computer(seat):
    seat.start(rules("four"), "pcp").play(1)
    seat.click(place_of(0, 3))
    looking, moves = seat.session.looking, seat.moves
    seat.key(Qt.Key.Key_C)
    wait_for(lambda: not seat.window.worker.busy)
    assert {card.face for card in seat.table.scene.places.values()} == {BACK}
    seat.take_the_machine()
    assert seat.handovers == [0, 0] and seat.session.looking == looking and seat.moves == moves


def test_one_persons_memory_aid_shows_only_their_cards_and_only_to_them(sit, monkeypatch):
    seat = Watched(sit().window, monkeypatch)
    seat.start(rules("four", swap_face="up", knock=False), "pp").play(4)
    menu = seat.window.menus.memory_aids
    menu.aboutToShow.emit()
    menu.actions()[1].trigger()
    shown = []
    for _ in range(2):
        seat.take_the_machine()
        shown.append({spot for spot, card in seat.table.scene.places.items() if card.face != BACK})
        seat.click(STOCK)
        seat.click(DISCARDS)
    assert shown == [set(), {place_of(1, 2), place_of(1, 3)}] and seat.leaks == []
    assert [player.memory_aid for player in read_game(seat.path).players] == [False, True]
