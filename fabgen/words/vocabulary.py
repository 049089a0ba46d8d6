"""Which words the options ask for: the language's own, a user's list in their place, or a short list on top."""

import hashlib
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from fabgen import limits
from fabgen.errors import InputError, OptionError
from fabgen.settings.model import WordChoice
from fabgen.support.text import read_bytes
from fabgen.support.user_file import UserFile
from fabgen.words.alphabet import language_for, require_script, with_alphabet_of
from fabgen.words.common import SOURCE, common_words
from fabgen.words.files.counts import Counted
from fabgen.words.files.reading_log import ReadingLog
from fabgen.words.files.wordlist import DICTIONARY, read_words
from fabgen.words.language import Language, Word
from fabgen.words.lexicon import KNOWN, MOST_KNOWN, SHORTEST_WORD, Lexicon, playable_words

LONG_LIST = 500  # From this many words, a list replaces the language's own.
_FEWEST_WORDS = 100  # With fewer, most turns offer nothing.
_LEAST_SHARE_KEPT = 1 / 3  # A list that loses more is in another language.
_FOREIGN_SHARE = 0.05  # English lists have fewer words than this with other letters.
_MOST_CHARACTERS = 4 * limits.WORD_LENGTH  # Enough to tell that a line is no word, without folding all of it.
# In a list that is not alphabetical, about half of the words follow one that sorts before them.
_UNSORTED_SHARES = (0.3, 0.7)
_GROUPED_SHARE = 0.6  # In a list that goes by first letters, more words than this begin as the one before.
_LOPSIDED, _ALL_ALIKE = 0.45, 0.8  # Shares of words with one first letter. In no language does it reach the first.
_FOREIGN = "with a letter outside the alphabet"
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
    if not language.has_words:
        return []
    folded = dict.fromkeys(map(language.fold, common_words(language.code, language.capital_nouns)))
    return list(filter(re.compile(language.spelling).fullmatch, folded) if language.spelling else folded)


def _with_list(choice: WordChoice, path: UserFile) -> Lexicon:
    language = language_for(choice)
    if language.has_words and not language.letters:
        language = _own_words(language).language
    log = ReadingLog()
    counts = _counted_words(choice, path, language, log)
    if _brings_its_own_language(counts, language, choice):
        language = Language("", "the list's own language")
    if not language.letters:
        language = with_alphabet_of(counts, language)

    kept = _kept(counts, language, log)
    totals = f"{path.name} was read as {log.layout}: {kept_and_dropped(len(kept), log)}"
    has_own_words = language.has_words
    is_short = has_own_words and len(kept) < LONG_LIST and len(counts) < 2 * LONG_LIST
    fewest = 1 if is_short else _FEWEST_WORDS
    if len(kept) < max(fewest, _LEAST_SHARE_KEPT * (len(kept) + log.counts[_FOREIGN])):
        require_script("".join(islice(counts, 50)), "words.file")
        way_out = "Name its language with --language." if log.counts[_FOREIGN] else "Write one word on each line."
        if not has_own_words:
            way_out = f"A new language needs {_FEWEST_WORDS} words or more."
        raise InputError(f"read as {log.layout}: {kept_and_dropped(len(kept), log)} {way_out}", place=str(path))

    if is_short:
        note = f"{totals} They are played on top of {language.name}."
        favoured = playable_words(sorted(kept), language)
        as_typed = tuple(word for word in short_list(choice, path, ReadingLog()) if language.fold(word) in kept)
        return replace(_own_words(language), favoured=favoured, notes=(note,), as_typed=as_typed)
    words = playable_words(_commonest_first(kept, counts, language, log.layout != DICTIONARY), language)
    known = min(len(words), KNOWN)
    note = f"{totals} They replace the vocabulary; the players know the {known:,} most common."
    return Lexicon(
        language, words, path.name, is_users=True, notes=(note,), warnings=_lopsidedness(words[:KNOWN], path)
    )


def short_list(choice: WordChoice, path: UserFile, log: ReadingLog) -> list[str]:
    """Each word once, as it is typed. Reading stops when the list is plainly too long to be a short one."""
    language, typed = language_for(choice), dict[str, str]()
    for word, _ in _words_in(choice, path, language, log):
        typed.setdefault(language.fold(word[:_MOST_CHARACTERS]), word[:_MOST_CHARACTERS])
        if len(typed) > 2 * LONG_LIST:
            break
    return list(typed.values())


def _words_in(choice: WordChoice, path: UserFile, language: Language, log: ReadingLog) -> Iterator[Counted]:
    # Unless its language is named, a list may be in any.
    code_pages = (*language.encodings.usual, *language.encodings.older) if choice.is_language_named else ()
    return read_words(path, choice.options, language, code_pages, log)


def _counted_words(choice: WordChoice, path: UserFile, language: Language, log: ReadingLog) -> dict[str, float]:
    """Each folded word, in the file's order, with how common the file says that it is."""
    counts: dict[str, float] = defaultdict(float)
    for word, count in _words_in(choice, path, language, log):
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


def _kept(folded: Iterable[str], language: Language, log: ReadingLog) -> list[str]:
    """The words that can be played."""
    kept: list[str] = []
    for text in folded:
        word = language.spell(text)
        if word is None:
            log.leave_out(_FOREIGN if text.isalpha() else "with more than letters", text)
        elif len(word) < SHORTEST_WORD:
            log.leave_out("of one letter", text)
        elif len(word) > limits.WORD_LENGTH:
            log.leave_out(f"of over {limits.WORD_LENGTH} letters", text)
        else:
            kept.append(text)
    return kept


def kept_and_dropped(kept: int, log: ReadingLog) -> str:
    totals = f"kept {kept:,} {'word' if kept == 1 else 'words'} and dropped {log.counts.total():,}"
    # A teacher wants to see each word of a spelling list that is left out.
    causes = log.left_out() if kept < LONG_LIST else log.left_out(3)
    return f"{totals}: {causes}." if causes else f"{totals}."


def _lopsidedness(known: Sequence[Word], path: UserFile) -> tuple[str, ...]:
    ((letter, count),) = Counter(word[0] for word in known).most_common(1)
    cause = f"{count / len(known):.0%} of its words begin with {letter}, as if it were only the start of a dictionary"
    if count > _ALL_ALIKE * len(known):
        raise InputError(f"{cause}. Give the whole list.", place=str(path))
    return (f"{path.name}: {cause}.",) if count > _LOPSIDED * len(known) else ()


def _commonest_first(
    words: Sequence[str], counts: Mapping[str, float], language: Language, may_be_ranked: bool
) -> Sequence[str]:
    """The start of an alphabetical list would be all A's, so such a list is ranked by other means."""
    has_counts = len(set(counts.values())) > 1
    if has_counts:
        return sorted(words, key=lambda word: (-counts[word], _lot(word)))
    rising = sum(before < after for before, after in pairwise(words)) / len(words)
    same_start = sum(before[0] == after[0] for before, after in pairwise(words)) / len(words)
    if may_be_ranked and _UNSORTED_SHARES[0] < rising < _UNSORTED_SHARES[1] and same_start < _GROUPED_SHARE:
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
