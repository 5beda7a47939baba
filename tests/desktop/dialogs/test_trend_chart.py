import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QColor, QPalette

from golfcards.desktop.dialogs.trend_chart import TrendChart, axis_ticks
from golfcards.storage.statistics import Career, Outing
from tests.playing import rules


@settings(derandomize=True, deadline=None)
@given(st.floats(-2000, 2000), st.floats(0, 2000), st.integers(3, 12))
def test_the_axis_encloses_the_values(low, spread, most):
    ticks = axis_ticks(round(low, 3), round(low + spread, 3), most)
    assert 2 <= len(ticks) <= most
    assert ticks[0] <= round(low, 3) and round(low + spread, 3) <= ticks[-1]


@pytest.fixture
def drawing(qtbot):
    chart = TrendChart()
    qtbot.addWidget(chart)
    chart.resize(600, 240)
    palette = chart.palette()
    palette.setColor(QPalette.ColorRole.Highlight, QColor("red"))
    chart.setPalette(palette)

    def drawn(totals, assisted=False):
        outings = [Outing(86400 * day, total, 1, total, False, assisted) for day, total in enumerate(totals)]
        chart.show_career(Career("Ann", None, rules(), outings))
        return chart, chart.grab().toImage().scaled(chart.size())

    return drawn


@pytest.mark.parametrize("games", [8, 10_000])
def test_an_improving_player_has_a_falling_line(drawing, games):
    chart, image = drawing([30 - 35 * game // games for game in range(games)])

    def is_red(colour):  # a smoothed line need not cover any pixel wholly
        return colour.red() > 200 and colour.green() < 100

    left, right = (
        max(y for y in range(image.height()) if is_red(image.pixelColor(x, y))) for x in (100, 540)
    )
    assert right > left + 30
    assert "in the latest" in chart.accessibleDescription()


@pytest.mark.parametrize("totals", [[0], [-4, -4], [3, 9, 5]])
def test_games_with_help_have_another_mark(drawing, totals):
    assert drawing(totals)[1] == drawing(totals)[1] != drawing(totals, assisted=True)[1]
