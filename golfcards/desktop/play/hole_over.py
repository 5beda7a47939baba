"""What the table and the bar are given once a hole is over."""

from golfcards.desktop.models.score_sheet import ScoreSheet
from golfcards.desktop.picture import Honours
from golfcards.desktop.play.prompts import Command, Prompt
from golfcards.desktop.wording.results import hole_headline, listed, tie_headline
from golfcards.desktop.wording.standings import match_headline
from golfcards.engine.view import View
from golfcards.rules.standings import Standings
from golfcards.text import tr


def a_person_won(sheet: ScoreSheet) -> bool:
    return any(sheet.players[seat].belongs_to_person for seat in sheet.winners)


def honours(sheet: ScoreSheet, view: View, bests: frozenset[int]) -> Honours:
    """A day's round is played for its medal, so nobody is placed in it."""
    standings = sheet.evening.standings
    if not sheet.over and sheet.in_extra_holes:
        return Honours(bests=bests, tied=standings.leaders, totals=sheet.totals)
    if not sheet.over:
        assert view.result
        return Honours(bests=bests, hole_winners=Standings(view.result.scores).leaders)
    places = () if sheet.daily else tuple(map(standings.place, range(len(sheet.players))))
    return Honours(standings.leaders, places, bests, totals=sheet.totals)


def headline(sheet: ScoreSheet) -> tuple[str, str]:
    """Of a finished match: who won, and the margin."""
    people = [seat for seat, player in enumerate(sheet.players) if player.belongs_to_person]
    return match_headline(sheet.names, sheet.totals, people[0] if len(people) == 1 else None)


def closing_prompt(sheet: ScoreSheet, view: View, guided: bool, from_review: bool = False) -> Prompt:
    """Winners are named on the table, so the bar shows only a match's margin."""
    commands = [] if sheet.practice else [(Command.REVIEW, tr("Review"))]  # not the review that it came from
    if not sheet.over:
        text, primary = hole_headline(view, sheet.names), (Command.NEXT_HOLE, tr("Next hole"))
        if sheet.in_extra_holes:
            leaders = [sheet.names[seat] for seat in sheet.evening.standings.leaders]
            text = tie_headline(leaders)
            primary = Command.NEXT_HOLE, tr("Extra hole")
        if not (sheet.daily or sheet.course or sheet.practice):
            commands += [(Command.CHANGE_MATCH, tr("Change or end the match…"))]
    else:
        text, primary = headline(sheet)[1], (Command.PLAY_AGAIN, tr("Play again"))
        commands += [(Command.HOME, tr("First screen"))]
        if guided:
            primary = Command.PLAY_AGAIN, tr("Play a match")
        elif sheet.daily:
            lowest = listed([sheet.names[seat] for seat in sheet.winners])
            text = tr("The round is over. {names} had the lowest total.").format(names=lowest)
            primary = (Command.DAILY_CARD, tr("Compare and share"))
        elif sheet.course:
            commands += [(Command.NEW_ATTEMPT, tr("Play it again"))]
            primary = Command.TOUR_MAP, tr("To the map")
        elif sheet.deal_number:
            commands += [(Command.SAME_DEAL, tr("Same deal again"))]
    if from_review:  # playing on is a detour, so the way back comes first
        is_next = primary[0] is Command.NEXT_HOLE
        commands += [(Command.NEXT_HOLE, tr("Practise another hole")) if is_next else primary]
        primary = Command.BACK_TO_REVIEW, tr("Back to the review")
    return Prompt(text, commands=(*commands, primary), primary=primary[0], is_on_table=not sheet.over)
