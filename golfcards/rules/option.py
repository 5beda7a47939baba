"""What the catalogue says about one option."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from golfcards.rules.rules import Value


@dataclass(frozen=True)
class Option:
    """An option takes one of its `words`, or a whole number in its `span`. With neither it is yes or no."""

    key: str
    group: str
    label: str
    help: str
    words: Mapping[str | None, str] = field(default_factory=dict)
    span: tuple[int, int] | None = None
    usual: int = 0  # the number to offer when it is changed from a word to a number
    keywords: str = ""  # what else players call it, with commas between
    rare: bool = False  # it sits under "More"
    since: int = 1  # the first stored format that has it
    words_since: Mapping[Value, int] = field(default_factory=dict)  # the same, for words added later

    @property
    def is_flag(self) -> bool:
        return not self.words and self.span is None

    def allows(self, value: object) -> bool:
        if isinstance(value, bool):
            return self.is_flag
        if isinstance(value, int):
            return self.span is not None and self.span[0] <= value <= self.span[1]
        return (value is None or isinstance(value, str)) and value in self.words

    def format_for(self, value: Value) -> int:
        return self.words_since.get(value, self.since)
