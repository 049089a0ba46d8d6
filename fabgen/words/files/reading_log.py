"""How a file was read, and what of it was left out."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from fabgen.errors import shortened

_MOST_KEPT = 30


@dataclass
class ReadingLog:
    layout: str = ""  # Ends the sentence "It was read as …".
    counts: Counter[str] = field(default_factory=Counter)  # By the reason.
    examples: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def leave_out(self, reason: str, text: str) -> None:
        """`reason` follows a number, as in "3 with more than letters"."""
        self.counts[reason] += 1
        if len(self.examples[reason]) < _MOST_KEPT:
            self.examples[reason].append(text)

    def left_out(self, most_shown: int = _MOST_KEPT) -> str:
        causes = []
        for reason, count in self.counts.items():
            shown = [*map(shortened, self.examples[reason][:most_shown]), *(["…"] if count > most_shown else [])]
            causes.append(f"{count:,} {reason} ({', '.join(shown)})")
        return "; ".join(causes)
