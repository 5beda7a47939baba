import pytest

from golfcards.desktop.wording.story import Margin, story_headline, swing_story


def margins(*leads):
    steps = [lead - before for before, lead in zip((0, *leads), leads, strict=False)]
    return [Margin(hole, leads[hole], ("Chip",), {"Chip": 10 + step}, 10) for hole, step in enumerate(steps)]


@pytest.mark.parametrize(
    ("leads", "course"),
    [
        ((-3, -12, 4), "Ann came back from 12 points behind after hole 2."),
        ((1, 5, 4), "Ann led after every hole."),
        ((6, 1, -9), "Ann led by 1 point after hole 2."),
        ((-20, -8, -2), "Ann cut the gap, which was 20 points after hole 1."),
        ((0, -8, -9), "Ann never got in front."),
        ((0, 0, 3), "Ann never fell behind."),
    ],
)
def test_the_story_follows_the_lead(leads, course):
    assert swing_story("Ann", margins(*leads)).startswith(course)


def test_it_names_the_hole_that_made_the_most_difference_and_the_end():
    told = margins(-3, -12, 4)
    assert swing_story("Ann", told).endswith(
        "Hole 3 made the most difference. Ann scored 10, and Chip scored 26."
    )
    assert story_headline("Ann", told[2], True) == "Ann won by 4 points"
    assert story_headline("Ann", told[0], True) == "Ann finished 3 points behind Chip"
    assert story_headline("Ann", margins(0)[0], False) == "After hole 1: level with Chip"
