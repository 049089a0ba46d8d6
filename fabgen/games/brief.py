"""What a derivation is asked for: the faces it may use, and the bounds on their counts."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from fabgen.errors import shortened
from fabgen.games.baselines import letter_shares
from fabgen.games.ravel import SHORTEST_WORD, SIDE
from fabgen.games.variety import Bounds, variety_bounds
from fabgen.settings.model import PIECES_KEY, Settings
from fabgen.settings.values import Game
from fabgen.words.language import Word
from fabgen.words.lexicon import Lexicon

_BIGRAMS_TRIED = 44
_HALVES_UP_TO = 22  # With more letters, two of each would leave too little room for the common ones.


@dataclass(frozen=True)
class Brief:
    game: Game
    lexicon: Lexicon
    faces: tuple[Word, ...]
    bounds: Bounds
    times: int  # 2 for a deck of two equal halves, when the bounds are those of one half.
    seed: int


def brief_for(settings: Settings, game: Game, lexicon: Lexicon) -> Brief:
    language, key, total = lexicon.language, PIECES_KEY[game], settings.pieces(game).total
    fixed = _fixed(settings, game, lexicon)
    banned = {face[0] for face, count in fixed.items() if not count and len(face) == 1}
    at_least: dict[Word, int] = {}
    faces: list[Word] = [(letter,) for letter in language.letters]
    if game == "bookworms":
        taught = [face for bigram in language.bigrams if (face := language.spell(bigram))]
        pairs = Counter(pair for word in lexicon.practice for pair in pairwise(word) if _is_bigram(pair, lexicon))
        bigrams = [*taught, *(pair for pair, _ in pairs.most_common(_BIGRAMS_TRIED))]
        faces += [face for face in bigrams if not banned & set(face)]
        at_least |= dict.fromkeys(taught, 1)
    faces = list(dict.fromkeys([*faces, *fixed]))
    shares = letter_shares(lexicon.known(), language)

    def bounds(wishes: Mapping[Word, int], times: int) -> Bounds:
        return variety_bounds(
            faces,
            shares,
            total // times,
            fixed={face: count // times for face, count in fixed.items()},
            at_least={face: -(-count // times) for face, count in wishes.items()},
            with_bigrams=game == "bookworms",
        )

    plain = bounds(at_least, 1)
    if not plain.low.sum() <= total <= plain.high.sum():
        raise settings.refusal(
            f"one of each letter and the pinned faces make {plain.low.sum():.0f} pieces, and the total is {total}. "
            f"Change {key}.total, or pin fewer.",
            *(f"{key}.{name}" for name in ("pin", "total", "ban")),
        )
    for word in lexicon.favoured:
        if game == "bookworms" or SHORTEST_WORD <= len(word) <= SIDE:
            needs = Counter(at_least) | Counter((letter,) for letter in word)
            if needs != at_least and bounds(needs, 1).low.sum() <= total:
                at_least = dict(needs)
    even = all(count % 2 == 0 for count in (total, *fixed.values()))
    if game == "ravel" and even and len(faces) <= _HALVES_UP_TO:
        half = bounds(at_least, 2)
        if half.low.sum() <= 0.75 * half.total and not half.excess(half.whole(half.nearest(half.low), 0 * half.low)):
            return Brief(game, lexicon, tuple(faces), half, 2, settings.seed)
    return Brief(game, lexicon, tuple(faces), bounds(at_least, 1), 1, settings.seed)


def _is_bigram(pair: Word, lexicon: Lexicon) -> bool:
    """Two characters, which are not read as one letter."""
    text = "".join(pair)
    return len(text) == 2 and text.isalpha() and text not in lexicon.language.letters


def _fixed(settings: Settings, game: Game, lexicon: Lexicon) -> dict[Word, int]:
    options, language = settings.pieces(game), lexicon.language
    fixed: dict[Word, int] = {}
    for name, wishes in (("pin", options.pin), ("ban", dict.fromkeys(options.ban, 0))):
        for text, count in wishes.items():
            face, key = language.spell(language.fold(text)), f"{PIECES_KEY[game]}.{name}"
            if face is None:
                raise settings.refusal(
                    f"{shortened(text)} is not made of this alphabet's letters ({' '.join(language.letters)}). "
                    "To cut any face you like, use a table.",
                    key,
                )
            if fixed.setdefault(face, count) != count:
                raise settings.refusal(
                    f"{shortened(text)} is already pinned to {fixed[face]}. Keep one of the two.", key
                )
    return fixed
