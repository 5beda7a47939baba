"""OLD: goes when hints.py has this front itself."""

from types import SimpleNamespace
from typing import Any

from golfcards.desktop.play.help import hints
from golfcards.desktop.play.prompts import spots_of


class Hints(hints.Hints):
    waiting = False

    def ask(self, lifted: bool = False) -> None:
        super().ask()

    def follow(self, href: str) -> None:
        pass

    def shown(self, lights: Any, lifted: bool) -> Any:
        if not (advice := self.advice) or lifted:
            return None
        view = self._session.view
        best = [each.move for rank, each in enumerate(advice) if each.equal or not rank]
        spots = frozenset(spot for move in best for spot in spots_of(move, view.turn or 0))
        html = hints.advice_html(advice, view)
        return SimpleNamespace(html=html, spoken="", lights=lights._replace(marked=spots, mark="Best"))
