"""What went wrong with the store, kept until the window can say it."""

from collections.abc import Callable, Hashable

Sentence = Callable[[], str]  # worded late, since the language is chosen after the settings are read


class Problems:
    def __init__(self) -> None:
        self._waiting: list[Sentence] = []
        self._noted: set[Hashable] = set()

    def note(self, subject: Hashable, sentence: Sentence) -> None:
        """A lasting trouble, such as a full disk, is told once and not at every attempt."""
        if subject not in self._noted:
            self._noted.add(subject)
            self._waiting.append(sentence)

    def solved(self, subject: Hashable) -> None:
        self._noted.discard(subject)

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, []
        return [words for sentence in waiting if (words := sentence())]  # one may have gone by now
