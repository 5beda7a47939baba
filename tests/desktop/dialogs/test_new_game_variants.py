import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from golfcards.desktop.dialogs.new_game import NewGameDialog
from golfcards.desktop.dialogs.new_game.rules_model import RulesModel
from golfcards.records.setup import solo_setup
from golfcards.rules.variants import BY_CODE, VARIANTS
from golfcards.storage.store import Store
from tests.choosing import choose_game, choose_variant, click, find_variant, open_page, type_into
from tests.playing import rules

# The options of each variant as the rules give them: one entry for each of its choices.
EXPECTED = {
    "F1": [{"opening": "peek_any"}],
    "F2": [{"opening_cards": 1}],
    "F3": [{"paid_peek": 1}],
    "F4": [{"review_opening": True}],
    "F5": [{"opening": "hand"}],
    "F6": [{"lock": "unseen_once"}],
    "F7": [{"swap_face": "up"}],
    "F8": [{"swap_face": "up", "lock": "face_up", "ending": "all_out"}],
    "F9": [{"match": "any"}, {"match": "adjacent"}],
    "F10": [{"wild_jacks": True, "match": "any"}],
    "F11": [{"values": {"Q": points}} for points in (12, 13, 20)],
    "F12": [{"queen_of_spades": 40}],
    "F13": [{"values": {"J": 20}, "jack_skips": True}],
    "F14": [{"jokers": 2}],
    "F15": [{"closer_penalty": "add"}],
    "F16": [{"closer_penalty": "double_plus_five"}],
    "F17": [{"closer_penalty": "highest"}],
    "F18": [{"closer_reward": "zero"}],
    "F19": [{"closer_reward": "add", "closer_reward_points": points} for points in (-10, 10)],
    "F20": [{"closer_reward": "minus_players", "closer_penalty": "double"}],
    "F21": [{"pot": 1}],
    "F22": [{"holes": 18}],
    "F23": [{"target": 100}],
    "S1": [{"packs": 2}],
    "S2": [{"jokers": 2, "values": {"2": 2}}],
    "S3": [{"rearrange": True}],
    "S4": [{"opening": "peek_near", "opening_cards": 3}],
    "S5": [{"flip_turn": True}],
    "S6": [{"flip_after_discard": "unless_last"}],
    "S7": [{"reveal_all": True}],
    "S8": [{"ending": "last_round"}],
    "S9": [{"double_column": -10}],
    "S10": [{"block": -20}],
    "S11": [{"match": "any"}],
    "S12": [{"jokers": 2, "values": {"joker": points}} for points in (-5, -3, -2, 0)],
    "S13": [{"twos_pair": "keep"}, {"twos_pair": -20}],
    "S14": [{"holes": 18}],
    "N1": [{"block": -25}],
    "N2": [{"values": {"2": 2}}],
}
GAMES = {"F": "four", "S": "six", "N": "nine"}


@pytest.fixture
def dialog(qtbot):
    dialog = NewGameDialog(solo_setup(rules("four")), Store())
    qtbot.addWidget(dialog)
    with qtbot.waitActive(dialog):
        dialog.show()
    return dialog


def choose(qtbot, dialog, *codes):
    return [choose_variant(qtbot, dialog, BY_CODE[code]) for code in codes][-1]


def listed(dialog):
    return {row.variant.code for row in dialog.variants.shown()}


def test_each_of_the_39_variants_is_found_by_name_and_sets_its_rules(qtbot, dialog):
    assert [variant.code for variant in VARIANTS] == list(EXPECTED)
    for variant in VARIANTS:
        for choice, options in enumerate(EXPECTED[variant.code]):
            row = choose_variant(qtbot, dialog, variant, choice)
            assert dialog.setup().rules == rules(GAMES[variant.code[0]], **options), variant.code
            assert dialog.start_button.isEnabled()
            assert ("◆" in dialog.page.text.toPlainText()) == ("holes" not in options), variant.code
            assert "No effect" not in row.note.text()
        click(qtbot, row.tick if "holes" in options else dialog.reset_button)
        assert dialog.setup().rules == rules(GAMES[variant.code[0]])
        assert not row.tick.isChecked()


def test_browsing_lists_the_variants_of_the_chosen_game(qtbot, dialog):
    open_page(qtbot, dialog, dialog.variants)
    assert listed(dialog) == {f"F{n}" for n in range(1, 24)}
    sixes = {f"S{n}" for n in range(1, 15)}
    nines = sixes - {"S9"} | {"N1", "N2"}
    for game, codes in (("six", sixes), ("eight", sixes), ("nine", nines), ("ten", sixes)):
        choose_game(qtbot, dialog, game)
        assert listed(dialog) == codes


def test_search_forgives_case_order_and_the_minus_sign(qtbot, dialog):
    open_page(qtbot, dialog, dialog.variants)
    type_into(qtbot, dialog.variants.search, " -10  KNOCK ")
    assert listed(dialog) == {"F19"}
    type_into(qtbot, dialog.variants.search, "zebra")
    assert listed(dialog) == set()
    assert dialog.variants.nothing.isVisible()


def test_a_variant_of_another_game_can_be_borrowed(qtbot, dialog):
    choose_game(qtbot, dialog, "six")
    open_page(qtbot, dialog, dialog.variants)
    click(qtbot, dialog.variants.more)
    assert "F12" in listed(dialog)
    assert not listed(dialog) & {"F7", "F22"}  # standard here, and listed here already
    click(qtbot, dialog.variants.rows[BY_CODE["F12"]].tick)
    assert dialog.setup().rules == rules("six", queen_of_spades=40)


def test_variants_combine_and_come_off_one_by_one(qtbot, dialog):
    choose(qtbot, dialog, "F13", "F20", "F3")
    click(qtbot, find_variant(qtbot, dialog, BY_CODE["F20"]).tick)
    assert dialog.setup().rules == rules("four", values={"J": 20}, jack_skips=True, paid_peek=1)


def test_a_variant_that_needs_an_option_sets_it_and_says_so(qtbot, dialog):
    row = choose(qtbot, dialog, "F10")
    assert row.note.text() == "To suit this, “Matching cards” is now “A pair, anywhere”."
    pairs = find_variant(qtbot, dialog, BY_CODE["F9"])
    click(qtbot, pairs.tick)
    assert dialog.setup().rules == rules("four")
    assert pairs.note.text() == "This switched off “One-eyed jacks are wild”."


@pytest.mark.parametrize(
    ("first", "second", "options"),
    [("F8", "F7", {"swap_face": "up"}), ("F23", "F22", {"holes": 18}), ("F22", "F23", {"target": 100})],
)
def test_a_rival_variant_goes_altogether_and_is_named(qtbot, dialog, first, second, options):
    row = choose(qtbot, dialog, first, second)
    assert dialog.setup().rules == rules("four", **options)
    assert BY_CODE[first].name in row.note.text()


@pytest.mark.parametrize("game", ["four", "six"])
def test_two_variants_that_make_the_same_change_do_not_tick_each_other(qtbot, dialog, game):
    choose_game(qtbot, dialog, game)
    for code in ("F9", "S11", "F9"):
        click(qtbot, find_variant(qtbot, dialog, BY_CODE[code]).tick)
        assert [each.code for each, row in dialog.variants.rows.items() if row.tick.isChecked()] == [code]
        assert dialog.setup().rules == rules(game, match="any")


def test_no_variant_ticks_another_but_one_that_it_needs(qapp):
    for variant in VARIANTS:
        for choice in range(len(variant.choices)):
            model = RulesModel(rules(variant.games[0]), 3, qapp)
            model.switch_on(variant, choice)
            assert [each.code for each in model.variants] == [variant.code, *["F9"] * (variant.code == "F10")]


def test_search_knows_players_words(qtbot, dialog):
    choose_game(qtbot, dialog, "six")
    open_page(qtbot, dialog, dialog.variants)
    for words, code in (("last round", "S8"), ("two decks", "S1"), ("four of a kind", "S9")):
        type_into(qtbot, dialog.variants.search, words)
        assert code in listed(dialog)


def test_jokers_can_be_revalued_while_twos_still_count_two(qtbot, dialog):
    choose(qtbot, dialog, "S2", "S12")
    assert dialog.setup().rules == rules("six", jokers=2, values={"2": 2, "joker": -5})


def test_the_later_of_an_impossible_pair_wins_and_says_so_once(qtbot, dialog):
    hand = choose(qtbot, dialog, "F3", "F5")
    assert hand.note.text() == "This switched off “Pay a point to look”."
    assert dialog.setup().rules == rules("four", opening="hand")
    assert not dialog.note.isVisible()


def test_impossible_rules_are_explained_once_and_cannot_start(qtbot, dialog):
    dialog.model.set_rules(rules("four", opening="hand", paid_peek=1))
    hand = dialog.variants.rows[BY_CODE["F5"]]
    assert dialog.note.is_problem and "no look to buy" in dialog.note.text()
    assert hand.tick.title.objectName() == "refusal" and not hand.note.text()
    dialog.accept()
    assert dialog.isVisible() and not dialog.start_button.isEnabled()


def test_a_variant_without_effect_says_so(qtbot, dialog):
    row = choose(qtbot, dialog, "F5", "F6")
    assert row.note.text() == "No effect: no card in a hand is unseen."
    assert dialog.start_button.isEnabled()


def test_each_game_keeps_its_own_choices(qtbot, dialog):
    choose(qtbot, dialog, "F12", "S8")
    assert dialog.setup().rules == rules("six", ending="last_round")
    choose_game(qtbot, dialog, "four")
    assert dialog.setup().rules == rules("four", queen_of_spades=40)


def test_arrow_keys_walk_the_list_and_change_nothing_on_the_way(qtbot, dialog):
    open_page(qtbot, dialog, dialog.variants)
    for _ in range(23):
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)
    assert not dialog.focusWidget().visibleRegion().isEmpty()
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Space)
    assert dialog.setup().rules == rules("four", target=100)


def test_a_screen_reader_can_read_and_tick_a_variant(qtbot, dialog):
    reader = QAccessible.queryAccessibleInterface(find_variant(qtbot, dialog, BY_CODE["F21"]).tick)
    assert reader.text(QAccessible.Text.Name) == "Play for a pot"
    assert "stakes a chip" in reader.text(QAccessible.Text.Description)
    reader.actionInterface().doAction(QAccessibleActionInterface.toggleAction())
    qtbot.waitUntil(lambda: dialog.setup().rules == rules("four", pot=1))
