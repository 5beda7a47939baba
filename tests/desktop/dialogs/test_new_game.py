import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from golfcards.desktop.dialogs.new_game import NewGameDialog
from golfcards.desktop.dialogs.new_game.option_rows import FlagRow, ValuesRow
from golfcards.desktop.dialogs.new_game.presets_menu import SavePresetDialog
from golfcards.desktop.dialogs.questions import QuestionsDialog
from golfcards.desktop.widgets.name_field import NameField
from golfcards.records.game import Player
from golfcards.records.house_rules import read_house_rules
from golfcards.records.setup import Setup, new_game, solo_setup
from golfcards.rules.catalogue import OPTIONS
from golfcards.storage.store import Store
from tests.choosing import LEFT, answer_file_dialog, choose_game, click, open_page, pick, type_into
from tests.playing import rules

# Said by the offscreen platform whenever a menu opens.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support grabbing the keyboard", extend=True)


@pytest.fixture
def opened(qtbot):
    kept = []  # a window with no parent and no reference can be collected while it paints

    def open_with(setup=None, **options):
        dialog = NewGameDialog(setup or solo_setup(rules()), Store(), **options)
        qtbot.addWidget(dialog)
        kept.append(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return open_with


def press(qtbot, dialog, *keys):
    for key in keys:
        qtbot.keyClick(dialog.focusWidget(), key)


def tab_to(qtbot, dialog, widget):
    for _ in range(99):
        if widget.hasFocus():
            return
        press(qtbot, dialog, Qt.Key.Key_Tab)
    pytest.fail("Tab does not reach it")


def use_menu(qtbot, dialog, text):
    menu = dialog.presets
    menu.popup(dialog.pos())
    action = next(action for action in menu.actions() if action.text() == text)
    qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


def shown(dialog, kind):
    (window,) = (child for child in dialog.findChildren(kind) if child.isVisible())
    return window


def test_enter_starts_the_set_up_that_was_given(qtbot, opened):
    players = (
        Player("<b>Zoë", start=-7, memory_aid=True, portrait="owl"),
        Player("A&B", "yardstick"),
        Player("さくら", "expert"),
    )
    setup = Setup(rules("nine", block=-25, target=50, values={"K": -1}), players, 123456789, "Ours")
    dialog = opened(setup)
    press(qtbot, dialog, Qt.Key.Key_Return)
    assert dialog.result() == QDialog.DialogCode.Accepted
    zoe = replace(players[0], person=Store().people.called("<b>Zoë").key)
    assert dialog.setup() == setup._replace(players=(zoe, *players[1:]))


def test_a_family_takes_its_seats(qtbot, opened):
    dialog = opened()
    page = dialog.players
    type_into(qtbot, page.rows[0].name, "Mum ")
    pick(qtbot, page.rows[2].kind, 4)
    click(qtbot, page.add_person)
    qtbot.keyClicks(dialog.focusWidget(), "=1+1")
    click(qtbot, page.rows[3].up)
    click(qtbot, page.rows[1].remove)
    click(qtbot, page.add_computer)
    click(qtbot, page.numbered)
    qtbot.keyClicks(dialog.focusWidget(), "42")
    click(qtbot, dialog.start_button)
    players = (Player("Mum"), Player("=1+1"), Player("Hazel", "expert"), Player("Bogey", "expert"))
    setup = dialog.setup()
    assert tuple(replace(player, portrait=None, person=None) for player in setup.players) == players
    assert (setup.rules, setup.deal_number, setup.preset) == (rules(), 42, None)
    assert new_game(dialog.setup()).match.players == 4


def test_too_many_players_for_the_packs_cannot_start(qtbot, opened):
    dialog = opened(solo_setup(rules(packs=1), opponents=6))
    assert dialog.start_button.isEnabled()
    click(qtbot, dialog.players.add_computer)
    assert "too few cards for 8 players" in dialog.note.text()
    assert not dialog.start_button.isEnabled()
    click(qtbot, dialog.show_button)
    row = dialog.options.row_of("packs")
    assert row.menu.hasFocus()
    assert row.title.objectName() == "refusal"
    pick(qtbot, row.menu, 0)
    assert dialog.start_button.isEnabled()
    assert "For 8 players, shuffle 2 packs." in dialog.page.text.toPlainText()


def test_enter_in_a_name_goes_on_to_the_next_and_twins_are_refused(qtbot, opened):
    dialog = opened()
    type_into(qtbot, dialog.players.rows[0].name, "Sam")
    press(qtbot, dialog, Qt.Key.Key_Return)
    qtbot.keyClicks(dialog.focusWidget(), "sam")
    assert dialog.isVisible()
    assert dialog.note.text() == "Two players are called Sam: give one of them another name."
    assert not dialog.start_button.isEnabled()


def test_every_option_can_be_changed_and_is_then_marked(qtbot, opened):
    dialog = opened()
    open_page(qtbot, dialog, dialog.options)
    for more in dialog.options.more.values():
        if more.isVisible():
            click(qtbot, more)
    for key, option in OPTIONS.items():
        dialog.model.set_rules(rules(holes=dialog.setup().rules.holes))
        row, before = dialog.options.row_of(key), dialog.setup().rules
        if isinstance(row, FlagRow):
            click(qtbot, row.tick)
            title, wanted = row.tick.title, not before.get(key)
        elif isinstance(row, ValuesRow):
            title, wanted = row.titles[key], -7
            type_into(qtbot, row.numbers[key], "-7")
        elif row.number:
            title, wanted = row.title, option.span[0] + 3
            if row.menu:
                pick(qtbot, row.menu, len(option.words))
            type_into(qtbot, row.number, str(wanted))
        else:
            title, wanted = row.title, next(word for word in option.words if word != before.get(key))
            pick(qtbot, row.menu, list(option.words).index(wanted))
        assert dialog.setup().rules.get(key) == wanted != before.get(key), key
        assert title.text().startswith("◆") == (key != "holes"), key
    dialog.model.set_option("jokers", 2)
    click(qtbot, dialog.reset_button)
    assert dialog.setup().rules == rules(holes=4)
    assert dialog.options.row_of("jokers").title.text() == "Jokers"


def test_options_are_searched_and_say_when_they_are_idle(qtbot, opened):
    dialog = opened(solo_setup(rules(ending="all_out", pot=3)))
    open_page(qtbot, dialog, dialog.options)
    type_into(qtbot, dialog.options.search, "chips")
    (row,) = (row for row in dialog.options.rows if row.isVisible())
    assert row.keys == ["pot"]
    assert "nobody can win a pot" in row.note.text()


def test_a_new_house_rule_is_scrolled_into_view(qtbot, opened):
    dialog = opened()
    dialog.model.set_option("pot", 1)
    text = dialog.page.text
    place = text.cursorRect(text.document().find("The first player to go out closes"))
    assert text.viewport().rect().contains(place)
    assert text.verticalScrollBar().value() > 0


def test_a_built_in_preset_changes_the_game(qtbot, opened):
    dialog = opened()
    use_menu(qtbot, dialog, "Nine cards, three up, columns only")
    assert dialog.setup().rules == rules("nine", opening_cards=3, match="column")
    assert dialog.games.tiles["nine"].isChecked()


def test_own_presets_are_saved_offered_and_deleted(qtbot, opened):
    ours, name = rules(jokers=4), "<b>Zoë & Al"
    dialog = opened(solo_setup(ours))
    use_menu(qtbot, dialog, "Save These Rules as a Preset…")
    naming = shown(dialog, SavePresetDialog)
    type_into(qtbot, naming.field.box, name)
    qtbot.keyClick(naming.field.box, Qt.Key.Key_Return)
    assert dialog.page.title.text() == dialog.setup().preset == name

    later = opened()
    use_menu(qtbot, later, "<b>Zoë && Al")
    assert (later.setup().rules, later.setup().preset) == (ours, name)
    deleting = next(action for action in later.presets.actions() if action.text() == "Delete a Preset")
    deleting.menu().actions()[0].trigger()
    box = shown(later, QMessageBox)
    assert box.textFormat() == Qt.TextFormat.PlainText
    click(qtbot, next(button for button in box.buttons() if button.text() == "Delete"))
    assert Store().presets.names() == []
    assert later.setup().preset is None


def test_rules_go_out_to_a_file_and_come_back(qtbot, opened, tmp_path):
    ours = rules("four", paid_peek=2, values={"Q": 13})
    dialog = opened(solo_setup(ours))
    use_menu(qtbot, dialog, "Export These Rules to a File…")
    answer_file_dialog(qtbot, dialog, tmp_path / "ours")
    assert read_house_rules(tmp_path / "ours.json") == ours
    assert str(tmp_path / "ours.json") in dialog.note.text()
    use_menu(qtbot, dialog, "Ten-card Golf")
    use_menu(qtbot, dialog, "Import Rules from a File…")
    answer_file_dialog(qtbot, dialog, tmp_path / "ours.json")
    assert dialog.setup().rules == ours


def test_a_bad_file_is_explained_and_changes_nothing(qtbot, opened, tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps({"game": "four", "jokres": 2}))
    dialog = opened(solo_setup(rules(holes=3)))
    use_menu(qtbot, dialog, "Import Rules from a File…")
    answer_file_dialog(qtbot, dialog, tmp_path / "bad.json")
    assert 'did you mean "jokers"' in shown(dialog, QMessageBox).text()
    assert dialog.setup().rules == rules(holes=3)


def test_tab_reaches_everything_in_order_and_everything_has_a_name(qtbot, opened):
    dialog = opened()
    click(qtbot, dialog.players.add_person)
    click(qtbot, dialog.players.rows[0].helping)
    for page in (dialog.players, dialog.variants, dialog.options):
        open_page(qtbot, dialog, page)
        dialog.start_button.setFocus()
        press(qtbot, dialog, Qt.Key.Key_Tab)
        stops = []
        while not dialog.start_button.hasFocus():
            stop = dialog.focusWidget()
            assert stop not in stops
            assert not stop.visibleRegion().isEmpty()
            assert QAccessible.queryAccessibleInterface(stop).text(QAccessible.Text.Name)
            stops.append(stop)
            press(qtbot, dialog, Qt.Key.Key_Tab)
        paper = page.scroller.content
        inside = [stop for stop in stops if paper.isAncestorOf(stop)]
        assert set(inside) == {
            each
            for each in paper.findChildren(QWidget)
            if each.isVisible() and each.isEnabled() and not each.focusProxy()
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        }
        rows = [paper.layout().indexOf(row_holding(stop, paper)) for stop in inside]
        assert rows == sorted(rows)
        assert stops[stops.index(inside[0]) :][: len(inside)] == inside
        assert {dialog.games.tiles["six"], dialog.presets_button, dialog.page.text} <= set(stops)


def test_a_game_is_set_up_by_keyboard_alone(qtbot, opened):
    dialog = opened()
    key = Qt.Key
    tab_to(qtbot, dialog, dialog.games.tiles["six"])
    press(qtbot, dialog, key.Key_Left, *[key.Key_Tab] * 5)
    for name in ("Ann", "Bo", "Cy"):
        qtbot.keyClicks(dialog.focusWidget(), name)
        press(qtbot, dialog, key.Key_Return)
    press(qtbot, dialog, key.Key_Return)  # on Add a Person
    qtbot.keyClicks(dialog.focusWidget(), "Di")
    tab_to(qtbot, dialog, dialog.tabs.tabBar())
    press(qtbot, dialog, key.Key_Right, key.Key_Tab)
    qtbot.keyClicks(dialog.focusWidget(), "zebra")
    press(qtbot, dialog, key.Key_Escape)
    qtbot.keyClicks(dialog.focusWidget(), "dread")
    press(qtbot, dialog, key.Key_Return, key.Key_Return)
    tab_to(qtbot, dialog, dialog.start_button)
    with qtbot.waitSignal(dialog.accepted):
        press(qtbot, dialog, key.Key_Return)
    assert dialog.setup().rules == rules("four", queen_of_spades=40)
    assert [player.name for player in dialog.setup().players] == ["Ann", "Bo", "Cy", "Di"]


def row_holding(widget, paper):
    return widget if widget.parent() is paper else row_holding(widget.parent(), paper)


@pytest.mark.parametrize("carry_on", [False, True])
def test_a_large_font_fits_a_small_screen(qtbot, qapp, opened, carry_on):
    usual = qapp.font()
    large = QFont(usual)
    large.setPixelSize(20)
    qapp.setFont(large)
    try:
        dialog = opened(
            solo_setup(rules("nine", twos_pair=-20, queen_of_spades=40), opponents=11), carry_on=carry_on
        )
        dialog.resize(1008, 592)
        for page in (dialog.players, dialog.variants, dialog.options):
            open_page(qtbot, dialog, page)
            QApplication.processEvents()
            assert (dialog.width(), dialog.height()) == (1008, 592)
            assert page.scroller.horizontalScrollBar().maximum() == 0
    finally:
        qapp.setFont(usual)


def test_the_holes_survive_a_change_of_game_and_are_no_house_rule(qtbot, opened):
    dialog = opened()
    type_into(qtbot, dialog.players.holes, "5")
    choose_game(qtbot, dialog, "four")
    assert dialog.setup().rules == rules("four", holes=5)
    assert dialog.page.title.text() == "Four-card Golf"
    assert "◆" not in dialog.page.text.toPlainText()
    assert not dialog.reset_button.isEnabled()
    use_menu(qtbot, dialog, "Six cards with a last turn")
    assert dialog.setup().rules == rules(ending="last_round", holes=5)
    dialog.model.set_option("target", 50)
    assert not dialog.players.holes.isEnabled()
    assert "passes 50" in dialog.players.holes_caption.text()


def test_a_changed_preset_keeps_its_name_and_can_be_updated(qtbot, opened):
    for name in ("Aunt's", "Uncle's"):
        Store().presets.save(name, rules(jokers=2, holes=18))
    dialog = opened()
    use_menu(qtbot, dialog, "Uncle's")
    assert dialog.players.holes.value() == 18
    type_into(qtbot, dialog.players.holes, "3")
    assert dialog.setup().preset == "Uncle's"
    assert not dialog.update_button.isVisible()
    dialog.model.set_option("jokers", 3)
    assert dialog.setup().preset == "Uncle's"
    assert Store().presets.get("Uncle's").jokers == 2
    later = opened(dialog.setup())
    assert later.note.text() == "These rules now differ from your saved “Uncle's”."
    click(qtbot, later.update_button)
    assert Store().presets.get("Uncle's") == rules(jokers=3, holes=18)
    assert not later.update_button.isVisible()
    click(qtbot, later.reset_button)
    assert later.setup().preset is None


def test_ticking_a_rule_ticks_what_it_needs(qtbot, opened):
    dialog = opened()
    open_page(qtbot, dialog, dialog.options)
    type_into(qtbot, dialog.options.search, "knock")
    row = dialog.options.row_of("knock_after_turn")
    click(qtbot, row.tick)
    assert dialog.setup().rules == rules(knock=True, knock_after_turn=True)
    assert row.note.text() == "To suit this, “Knocking” is now “Yes”."
    click(qtbot, dialog.options.row_of("knock").tick)
    assert dialog.setup().rules == rules()


def test_known_people_are_seated_with_a_click_each(qtbot, opened):
    people = Store().people
    people.seat([Player("Ann"), Player("Bo", start=-5, portrait="owl"), Player("Cy")])
    ann, bo, cy = people.everyone()
    dialog = opened(Setup(rules(), (Player(""), Player("Chip", "casual"))))
    tiles = dialog.players.people.tiles
    for person in (cy, ann, bo, ann):
        click(qtbot, tiles[person])
    assert [each.name for each in dialog.setup().players] == ["Cy", "Chip", "Bo"]
    assert dialog.setup().players[2] == bo.player()
    assert [tile.isChecked() for tile in tiles.values()] == [False, True, True]
    assert dialog.players.rows[2].start.isVisible()


def test_a_big_club_waits_in_a_menu(opened):
    Store().people.seat([Player(f"N{n:02}") for n in range(20)])
    dialog = opened()
    dialog.players.people.more.actions()[-1].trigger()
    assert dialog.setup().players[-1].name == "N19"


def test_the_score_pad_seats_only_people(qtbot, opened):
    dialog = opened(
        Setup(rules(), (Player("Kit", memory_aid=True), Player("Chip", "casual")), 7), real_cards=True
    )
    page = dialog.players
    assert not any(each.isVisible() for each in (page.add_computer, page.numbered, page.rows[0].kind))
    click(qtbot, dialog.start_button)
    setup = dialog.setup()
    assert [(each.name, each.computer, each.memory_aid) for each in setup.players] == [
        ("Kit", None, False),
        ("Player 2", None, False),
    ]
    assert setup.deal_number is None and Store().people.called("Kit").memory_aid


def test_a_child_gets_a_head_start_and_the_memory_aid(qtbot, opened):
    dialog = opened(Setup(rules(), (Player("Mum"), Player("Kit"), Player("Chip", "casual"))))
    mum, kit, chip = dialog.players.rows
    assert not kit.start.isVisible()
    click(qtbot, kit.helping)
    assert not (mum.start.isVisible() or chip.helping.isVisible())
    type_into(qtbot, kit.start, "15")
    click(qtbot, kit.memory_aid)
    click(qtbot, kit.up)
    game = new_game(dialog.setup())
    assert tuple(game.match.totals) == (-15, 0, 0)
    assert [player.name for player in game.players if player.memory_aid] == ["Kit"]
    click(qtbot, dialog.players.rows[0].helping)
    assert not any(player.start or player.memory_aid for player in dialog.setup().players)


def test_a_person_chooses_a_portrait_by_mouse_or_by_keyboard(qtbot, opened):
    dialog = opened()
    button = dialog.players.rows[0].portrait
    click(qtbot, button)
    faces = QApplication.activePopupWidget().list
    assert all(faces.viewport().rect().contains(faces.visualItemRect(faces.item(n))) for n in range(24))
    qtbot.mouseClick(faces.viewport(), LEFT, pos=faces.visualItemRect(faces.item(10)).center())
    assert dialog.setup().players[0].portrait == "grandmother"
    click(qtbot, button)
    faces = QApplication.activePopupWidget().list
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(faces, key)
    assert dialog.setup().players[0].portrait == "grandfather"
    assert "Grandfather" in button.accessibleName()
    assert dialog.isVisible() and not QApplication.activePopupWidget()


def test_between_holes_totals_and_the_holes_left_carry_on(qtbot, opened):
    Store().presets.save("Long", rules("four", holes=18))
    players = (Player("Ann", start=30), Player("Bo", start=-4), Player("Chip", "casual", start=10))
    dialog = opened(Setup(rules(holes=4), players, 77), carry_on=True)
    assert not dialog.players.numbered.isVisible()
    assert [row.start.value() for row in dialog.players.rows] == [30, -4, 10]
    click(qtbot, dialog.players.add_person)
    pick(qtbot, dialog.players.rows[0].kind, 1)
    click(qtbot, dialog.players.rows[1].remove)
    use_menu(qtbot, dialog, "Long")
    setup = dialog.setup()
    assert [(each.name, each.start) for each in setup.players] == [
        ("Ann", 30),
        ("Chip", 10),
        ("Player 4", 12),
    ]
    assert (setup.rules, setup.deal_number) == (rules("four", holes=4), None)


def test_rare_options_wait_under_more_unless_searched_for_or_changed(qtbot, opened):
    dialog = opened(solo_setup(rules(magic_score=21)))
    page = dialog.options
    open_page(qtbot, dialog, page)
    assert {row.keys[0] for row in page.rows if row.isVisible() and row.is_rare} == {"magic_score"}
    kings = page.row_of("red_kings")
    for visible in (True, False):
        click(qtbot, page.more["cards"])
        assert kings.isVisible() == visible
    type_into(qtbot, page.search, "red king")
    assert kings.isVisible()


@pytest.mark.parametrize(
    ("words", "key"),
    [("last round", "ending"), ("Decks", "packs"), ("deuces wild", "wild_rank")],
)
def test_a_search_of_the_variants_leads_on_to_the_options(qtbot, opened, words, key):
    dialog = opened()
    open_page(qtbot, dialog, dialog.variants)
    type_into(qtbot, dialog.variants.search, words)
    click(qtbot, dialog.variants.to_options)
    assert dialog.options.row_of(key).isVisible()
    assert not dialog.options.row_of("pot").isVisible()


def test_the_questions_set_the_rules_and_leave_the_table(qtbot, opened):
    dialog = opened(solo_setup(rules(holes=3), opponents=4))
    click(qtbot, dialog.questions_button)
    questions = shown(dialog, QuestionsDialog)
    click(qtbot, questions.question_page.buttons[3])
    while questions.question_page:
        click(qtbot, questions.not_sure)
    click(qtbot, questions.next)
    click(qtbot, questions.save)
    setup = dialog.setup()
    assert (setup.rules, setup.preset, len(setup.players)) == (rules("nine", holes=3), "Our rules", 5)


@pytest.mark.parametrize(("name", "typed"), [("Player 1", "Sam"), ("You", "Sam"), ("Ann", "AnnSam")])
def test_typing_after_a_click_replaces_only_a_name_that_the_program_gave(qtbot, opened, name, typed):
    dialog = opened(Setup(rules(), (Player(name), Player("Bo"))))
    field = dialog.findChildren(NameField)[0]
    qtbot.mouseClick(field, LEFT)
    qtbot.keyClicks(field, "Sam")
    assert field.text() == typed
