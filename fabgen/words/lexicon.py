"""The words that letter sets are derived from and rated with."""

import hashlib
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.settings.model import Settings
from fabgen.textfile import read_bytes
from fabgen.words.alphabet import language_for, require_script, with_alphabet_of
from fabgen.words.common import SOURCE, common_words
from fabgen.words.language import Language, Word, known_language
from fabgen.words.wordlist import read_words

KNOWN = 5000  # The yardstick's players know this many.
MOST_KNOWN = 20_000
LONG_LIST = 500  # From this many words, a list replaces the language's own.
_FEWEST = 100
_LAST: dict[object, "Lexicon"] = {}


@dataclass(frozen=True, eq=False)
class Lexicon:
    language: Language
    words: tuple[Word, ...]  # The commonest first.
    source: str
    is_users: bool = False
    favoured: tuple[Word, ...] = ()
    notes: tuple[str, ...] = ()

    def known(self, count: int = KNOWN) -> tuple[Word, ...]:
        return tuple(dict.fromkeys((*self.favoured, *self.words[:count])))

    @cached_property
    def practice(self) -> tuple[Word, ...]:
        """The words that a derivation plays with.

        In a language's own list these are rarer words, so that the yardstick's are new to the set:
        as many of each length and first letter as the yardstick has, as far as there are any.
        Only the few words of two letters are shared, since no rarer ones can stand in for them.
        A user's list is played as it is, since those very words are the point of it.
        """
        if self.is_users or len(self.words) < 2 * KNOWN:
            return self.known()
        wanted = Counter((len(word), word[0]) for word in self.words[:KNOWN])
        chosen = [*self.favoured, *(word for word in self.words[:KNOWN] if len(word) == 2)]
        for word in self.words[KNOWN:]:
            wanted[len(word), word[0]] -= 1
            chosen += [word] * (wanted[len(word), word[0]] >= 0)
        return tuple(dict.fromkeys(chosen))


def lexicon_for(settings: Settings) -> Lexicon:
    """The last one is remembered, since both games, and each edit in the studio, ask for it."""
    path = settings.words.file
    content = hashlib.sha256(read_bytes(path, limits.WORD_LIST_BYTES)).digest() if path else None
    options = settings.words.model_copy(update={"file": path and path.name})
    key = (settings.language, "language" in settings.model_fields_set, options, content)
    lexicon = _LAST.get(key)
    if lexicon is None:
        language = language_for(settings)
        lexicon = _with_list(settings, path, language) if path else _own_words(settings, language)
        _LAST.clear()
        _LAST[key] = lexicon
    return lexicon


def _own_words(settings: Settings, language: Language) -> Lexicon:
    folded = _common(language)
    if not language.letters:
        language = with_alphabet_of(folded[:MOST_KNOWN], language, settings)
    words = _spelt(folded, language)
    if len(words) < _FEWEST:
        raise settings.refusal(
            f"these letters spell only {len(words)} {language.name} words. Add letters, or give a list with --words.",
            "words.alphabet",
        )
    return Lexicon(language, words, SOURCE)


def _common(language: Language) -> list[str]:
    """Empty for a language that wordfreq lacks."""
    if not known_language(language.code):
        return []
    return list(dict.fromkeys(map(language.fold, common_words(language.code, language.capital_nouns))))


def _spelt(folded: Iterable[str], language: Language) -> tuple[Word, ...]:
    words = (word for word in map(language.spell, folded) if word and 2 <= len(word) <= limits.WORD_LENGTH)
    return tuple(islice(words, MOST_KNOWN))


def _with_list(settings: Settings, path: Path, language: Language) -> Lexicon:
    if known_language(language.code) and not language.letters:
        language = _own_words(settings, language).language
    counts: dict[str, float] = defaultdict(float)
    for word, count in read_words(settings, path, language):
        counts[language.fold(word[: 4 * limits.WORD_LENGTH])] += count
    if not counts:
        raise InputError("there are no words in this file. Write one on each line.", place=str(path))
    if _is_unnamed_language(counts, language, settings):
        language = Language("", "the list's own language")
    has_own = bool(known_language(language.code))
    own = _own_words(settings, language) if has_own and len(counts) < 2 * LONG_LIST else None
    if not language.letters:
        language = with_alphabet_of(counts, language, settings)
    kept, dropped = _sorted_out(counts, language)
    account = _account(len(kept), dropped)
    note = f"{path.name}: {account}"
    is_short = own is not None and len(kept) < LONG_LIST
    if len(kept) < max(1 if is_short else _FEWEST, len(counts) / 3):
        require_script("".join(islice(counts, 50)), settings, "words.file")
        way_out = "Name its language with --language." if has_own else f"A new language needs {_FEWEST} words or more."
        raise InputError(f"{account} {way_out}", place=str(path))
    if own and is_short:
        favoured = _spelt(sorted(kept), language)
        return replace(own, favoured=favoured, notes=(f"{note} They are favoured on top of {language.name}.",))
    words = _spelt(_commonest_first(kept, counts, language), language)
    note += f" They replace the vocabulary; the players know the {min(len(words), KNOWN):,} most common."
    return Lexicon(language, words, path.name, is_users=True, notes=(note,))


def _is_unnamed_language(folded: dict[str, float], language: Language, settings: Settings) -> bool:
    """A long list that is plainly not English brings its own alphabet, unless a language was named."""
    if "language" in settings.model_fields_set or settings.words.alphabet or len(folded) < LONG_LIST:
        return False
    return sum(word.isalpha() and not language.spell(word) for word in folded) > 0.05 * len(folded)


def _sorted_out(folded: Iterable[str], language: Language) -> tuple[list[str], dict[str, list[str]]]:
    """The words that can be played, and the others by the cause."""
    kept: list[str] = []
    dropped = defaultdict(list)
    for text in folded:
        word = language.spell(text)
        if word is None:
            dropped["with a letter outside the alphabet" if text.isalpha() else "with more than letters"].append(text)
        elif not 2 <= len(word) <= limits.WORD_LENGTH:
            dropped["of one letter" if len(word) < 2 else f"of over {limits.WORD_LENGTH} letters"].append(text)
        else:
            kept.append(text)
    return kept, dropped


def _account(kept: int, dropped: dict[str, list[str]]) -> str:
    """A teacher wants to see each word of a spelling list that is left out."""
    shown, total = 30 if kept < LONG_LIST else 3, sum(map(len, dropped.values()))
    causes = "; ".join(
        f"{len(words):,} {cause} ({', '.join(map(shortened, words[:shown]))}{', …' * (len(words) > shown)})"
        for cause, words in dropped.items()
    )
    return f"kept {kept:,} word{'s' * (kept != 1)} and dropped {total:,}{causes and ': '}{causes}."


def _commonest_first(words: Sequence[str], counts: dict[str, float], language: Language) -> Sequence[str]:
    """The start of an alphabetical list would be all A's, so such a list is ranked by other means."""
    if len(set(counts.values())) > 1:
        return sorted(words, key=lambda word: (-counts[word], zlib.crc32(word.encode())))
    rising = sum(before < after for before, after in pairwise(words)) / len(words)
    if 0.3 < rising < 0.7:
        return words
    ranks = {word: rank for rank, word in enumerate(_common(language))}
    # Where wordfreq cannot help: a fair sample that leans to short words, as common words do.
    return sorted(words, key=lambda word: ranks.get(word, len(ranks) + len(word) + zlib.crc32(word.encode()) / 2**29))
