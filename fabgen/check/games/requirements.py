"""What the check asks of a game. It is the game's own word, and not the manifest's."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from fabgen.check.cutting import CutOut
from fabgen.check.findings import Finding
from fabgen.check.lettering import Fault, LetterReader, Look, Mark
from fabgen.check.manifest import Manifest
from fabgen.settings.model import Settings

Size = tuple[float, float]


class Lettered(NamedTuple):
    """A piece, what it should show, and all marks that lie on it, its ornaments too."""

    size: Size
    face: str
    points: int
    marks: list[Mark]


class Requirements(ABC):
    lettered_kind: str
    other_printed: Mapping[str, int] = {}  # What is printed with a whole set, by kind.

    @abstractmethod
    def lettered_size(self, settings: Settings) -> Size: ...

    @abstractmethod
    def lettering_faults(
        self, reader: LetterReader, piece: Lettered, look: Look, settings: Settings
    ) -> Iterable[Fault]: ...

    def other_parts(self, settings: Settings) -> Mapping[str, int]:
        """How many of each kind one whole game needs, besides its lettered pieces."""
        return {}

    def printed_size(self, settings: Settings) -> Size:
        return self.lettered_size(settings)

    def printed_panel(self, size: Size) -> Size:
        """The part of a printed piece that is laid out like a cut one."""
        return size

    def findings(self, pieces: Sequence[CutOut], manifest: Manifest) -> Iterable[Finding]:
        """Whatever else it asks of the pieces that fell out of its sheets."""
        return ()
