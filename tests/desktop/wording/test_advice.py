import pytest

from golfcards.desktop.wording.advice import ScoreParts, lead_text


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ((10.3, -7.4, 2.1, 5), "Decisions cost 2.1 points. Luck and everything else saved 7.4 points."),
        ((10.3, 9.7, 0, 20), "Decisions cost nothing. Luck and everything else cost 9.7 points."),
        ((10.3, -0.3, 1, 11), "Decisions cost 1.0 points. Luck made little difference."),
    ],
)
def test_a_score_is_summed_up_in_words(parts, words):
    sentence = ScoreParts(*parts).sentence("{You}")
    assert sentence == f"{{You}} scored {parts[3]} where an expert would expect 10.3. {words}"


def test_a_lead_says_which_way_it_runs():
    assert lead_text(-30, 3) == "30.0 points behind the others' average"
    assert [lead_text(lead, 2) for lead in (2.04, -0.04, -3)] == [
        "2.0 points ahead",
        "Level with the others",
        "3.0 points behind",
    ]
