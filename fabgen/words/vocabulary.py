"""Which words the options ask for: the language's own, a user's list in their place, or a short list on top."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

from fabgen import limits
from fabgen.errors import InputError, OptionError, shortened
from fabgen.settings.model import WordChoice
from fabgen.support.text import read_bytes
from fabgen.words.alphabet import language_for, require_script, with_alphabet_of
from fabgen.words.common import SOURCE, common_words
from fabgen.words.counts import Counted
from fabgen.words.language import Language, known_language
from fabgen.words.lexicon import KNOWN, MOST_KNOWN, SHORTEST_WORD, Lexicon, playable_words
from fabgen.words.wordlist import read_words

LONG_LIST = 500  # From this many words, a list replaces the language's own.
_FEWEST_WORDS = 100  # With fewer, most turns offer nothing.
_LEAST_SHARE_KEPT = 1 / 3  # A list that loses more is in another language.
_FOREIGN_SHARE = 0.05  # English lists have fewer words than this with other letters.
_MOST_CHARACTERS = 4 * limits.WORD_LENGTH  # Enough to tell that a line is no word, without folding all of it.
# In a list that is not alphabetical, about half of the words follow one that sorts before them.
_UNSORTED_SHARES = (0.3, 0.7)
_SAMPLE_SPREAD = 8  # Unranked words go by length, give or take this many letters.

_last_lexicons: dict[object, Lexicon] = {}


def lexicon_for(choice: WordChoice) -> Lexicon:
    """The last two are remembered, since both games, and each edit in the studio, ask for them."""
    path, language = choice.options.file, language_for(choice)
    content = hashlib.sha256(read_bytes(path, limits.WORD_LIST_BYTES)).digest() if path else None
    # The studio puts the same list in a new folder each time.
    anywhere = choice.options.model_copy(update={"file": path.name if path else None})
    key = (choice.language, choice.is_language_named, language.letters, anywhere, content)
    lexicon = _last_lexicons.pop(key, None) or (_with_list(choice, path) if path else _own_words(language))
    _last_lexicons[key] = lexicon
    for older in list(_last_lexicons)[:-2]:
        del _last_lexicons[older]
    return lexicon


def _own_words(language: Language) -> Lexicon:
    folded = _common_words(language)
    if not language.letters:
        language = with_alphabet_of(folded[:MOST_KNOWN], language)
    words = playable_words(folded, language)
    if len(words) < _FEWEST_WORDS:
        raise OptionError(
            f"these letters spell only {len(words)} {language.name} words. Add letters, or give a list with --words.",
            "words.alphabet",
        )
    return Lexicon(language, words, SOURCE)


def _common_words(language: Language) -> list[str]:
    """Folded. Empty for a language that wordfreq lacks."""
    if not known_language(language.code):
        return []
    return list(dict.fromkeys(map(language.fold, common_words(language.code, language.capital_nouns))))


def _with_list(choice: WordChoice, path: Path) -> Lexicon:
    language = language_for(choice)
    if known_language(language.code) and not language.letters:
        language = _own_words(language).language
    counts = _counted_words(choice, path, language)
    if _brings_its_own_language(counts, language, choice):
        language = Language("", "the list's own language")
    if not language.letters:
        language = with_alphabet_of(counts, language)

    kept, dropped = _kept_and_dropped(counts, language)
    account = _account(len(kept), dropped)
    has_own_words = known_language(language.code) is not None
    is_short = has_own_words and len(kept) < LONG_LIST and len(counts) < 2 * LONG_LIST
    fewest = 1 if is_short else _FEWEST_WORDS
    if len(kept) < max(fewest, _LEAST_SHARE_KEPT * len(counts)):
        require_script("".join(islice(counts, 50)), "words.file")
        if has_own_words:
            raise InputError(f"{account} Name its language with --language.", place=str(path))
        raise InputError(f"{account} A new language needs {_FEWEST_WORDS} words or more.", place=str(path))

    if is_short:
        note = f"{path.name}: {account} They are played on top of {language.name}."
        favoured = playable_words(sorted(kept), language)
        as_typed = tuple(word for word in short_list(choice, path) if language.fold(word) in kept)
        return replace(_own_words(language), favoured=favoured, notes=(note,), as_typed=as_typed)
    words = playable_words(_commonest_first(kept, counts, language), language)
    known = min(len(words), KNOWN)
    note = f"{path.name}: {account} They replace the vocabulary; the players know the {known:,} most common."
    return Lexicon(language, words, path.name, is_users=True, notes=(note,))


def short_list(choice: WordChoice, path: Path) -> list[str]:
    """Each word once, as it is typed. Reading stops when the list is plainly too long to be a short one."""
    language, typed = language_for(choice), dict[str, str]()
    for word, _ in _words_in(choice, path, language):
        typed.setdefault(language.fold(word[:_MOST_CHARACTERS]), word[:_MOST_CHARACTERS])
        if len(typed) > 2 * LONG_LIST:
            break
    return list(typed.values())


def _words_in(choice: WordChoice, path: Path, language: Language) -> Iterator[Counted]:
    # Unless its language is named, a list may be in any.
    saved_in = language if choice.is_language_named else Language("", "")
    return read_words(path, choice.options, language, saved_in.code_pages("tables", "lists"))


def _counted_words(choice: WordChoice, path: Path, language: Language) -> dict[str, float]:
    """Each folded word, in the file's order, with how common the file says that it is."""
    counts: dict[str, float] = defaultdict(float)
    for word, count in _words_in(choice, path, language):
        counts[language.fold(word[:_MOST_CHARACTERS])] += count
    if not counts:
        raise InputError("there are no words in this file. Write one on each line.", place=str(path))
    return counts


def _brings_its_own_language(counts: Mapping[str, float], language: Language, choice: WordChoice) -> bool:
    """A long list that is plainly not English does, unless a language or an alphabet was named."""
    if choice.is_language_named or choice.options.alphabet or len(counts) < LONG_LIST:
        return False
    foreign = [word for word in counts if word.isalpha() and not language.spell(word)]
    return len(foreign) > _FOREIGN_SHARE * len(counts)


def _kept_and_dropped(folded: Iterable[str], language: Language) -> tuple[list[str], dict[str, list[str]]]:
    """The words that can be played, and the others by the cause."""
    kept: list[str] = []
    dropped = defaultdict(list)
    for text in folded:
        word = language.spell(text)
        if word is None:
            dropped["with a letter outside the alphabet" if text.isalpha() else "with more than letters"].append(text)
        elif len(word) < SHORTEST_WORD:
            dropped["of one letter"].append(text)
        elif len(word) > limits.WORD_LENGTH:
            dropped[f"of over {limits.WORD_LENGTH} letters"].append(text)
        else:
            kept.append(text)
    return kept, dropped


def _account(kept: int, dropped: Mapping[str, list[str]]) -> str:
    # A teacher wants to see each word of a spelling list that is left out.
    most_shown = 30 if kept < LONG_LIST else 3
    causes = []
    for cause, words in dropped.items():
        examples = [shortened(word) for word in words[:most_shown]]
        if len(words) > most_shown:
            examples.append("…")
        causes.append(f"{len(words):,} {cause} ({', '.join(examples)})")
    noun = "word" if kept == 1 else "words"
    totals = f"kept {kept:,} {noun} and dropped {sum(map(len, dropped.values())):,}"
    return f"{totals}: {'; '.join(causes)}." if causes else f"{totals}."


def _commonest_first(words: Sequence[str], counts: Mapping[str, float], language: Language) -> Sequence[str]:
    """The start of an alphabetical list would be all A's, so such a list is ranked by other means."""
    has_counts = len(set(counts.values())) > 1
    if has_counts:
        return sorted(words, key=lambda word: (-counts[word], _lot(word)))
    rising = sum(before < after for before, after in pairwise(words)) / len(words)
    if _UNSORTED_SHARES[0] < rising < _UNSORTED_SHARES[1]:
        return words
    ranks = {word: rank for rank, word in enumerate(_common_words(language))}

    def rank(word: str) -> float:
        if word in ranks:
            return ranks[word]
        # Where wordfreq cannot help: a fair sample that leans to short words, as common words do.
        return len(ranks) + len(word) + _SAMPLE_SPREAD * _lot(word)

    return sorted(words, key=rank)


def _lot(word: str) -> float:
    """From 0 to 1, as if by chance, but the same on every run."""
    return zlib.crc32(word.encode()) / 2**32
