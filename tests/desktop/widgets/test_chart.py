import pytest
from PySide6.QtCore import Qt

from golfcards.desktop.widgets.chart import LineChart, Point, axis_ticks


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [(0, 100, [0, 50, 100]), (-3, 7, [-5, 0, 5, 10]), (4, 4, [4, 5]), (0.2, 2.5, [0, 1, 2, 3])],
)
def test_the_axis_has_round_numbers_that_span_the_values(low, high, ticks):
    assert axis_ticks(low, high) == ticks


def test_clicks_and_arrow_keys_choose_points(qtbot):
    chart, chosen = LineChart("Scores"), []
    qtbot.addWidget(chart)
    chart.chosen.connect(chosen.append)
    chart.show_points([Point(value, "") for value in (3, -2, 9, 4)])
    chart.show()
    assert chart.dots()[2].y() < chart.dots()[0].y() < chart.dots()[1].y()
    qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.dots()[2].toPoint())
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_Left):
        qtbot.keyClick(chart, key)
    assert chosen == [2, 3, 3, 0, 0]
