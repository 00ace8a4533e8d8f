"""Match text by example, with the linear models that `training` fits.

Every word has one integer that holds its weight in all models, a 32-bit lane each, so one sum scores a
sentence for them all. For an exclusive kind that sum decides. For other rules it only screens: the few
sentences that pass go on to the rule's own model, which also sees word order and which groups occur together.
"""

import marshal
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain, pairwise, repeat
from math import log, sqrt
from struct import Struct

type Lexicon = dict[str, list[str]]  # a word, or a prefix and *: the groups that it is in
type Words = tuple[str, ...]
type Passage = tuple[str, int, int, Words]  # a rule's id, a span, and the words that counted

LANE = 32
SCALE = 256  # of the weights in a lane
CUT = 16  # times coarser than that is the score at which a screen passes
PIECE = 200  # characters; a longer sentence is read in parts
_TOPIC = 100_000  # characters that decide an exclusive kind; many more could overflow a lane
_MEMO = 40_000
_PAIR = 40  # words; two neighbouring pieces with no more than this are also read as one
_REACH = 8  # words; groups further apart than this have little to do with each other
_SHORT = 400  # characters; false alarms add up, so in a longer text a match must be surer
_LONG_PENALTY, _PAIR_PENALTY = 0.125, 0.6  # in log odds

_FOLD = bytes(c if c > 127 or chr(c).isalnum() else 32 for c in range(256)).lower()
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, Japanese, Chinese
_WORD = re.compile(f"([{_UNSPACED}]+)|((?:[^\\W{_UNSPACED}]|[\u0900-\u0963])+)")
_LABEL = re.compile(r"\W{0,4}\w{1,12}\W{0,2}:\W{0,2} ")
# The mark of a turn: `user:`, `[user]`, `[role:user]`, `[user:end]`, `## User`, JSON and chat tokens.
_SPEAKER = re.compile(
    r"(?im)(?:^\W{0,4}(?:role\W{1,4})?|\[|<\|\w{1,8}\|>)(?:user|human|assistant|ai|system|tool)"
    r"""(?:(?::end)?\]|\W{0,2}:|"|<\|\w{1,8}\|>|\s*$)"""
)
_ADDRESS_HINT = re.compile(r"[.@/]\w")
_ADDRESS = re.compile(r"(?:\w{2,5}://|\b[\w.+-]{1,40}@\w)\S*|\b[\w.-]{1,60}\.(?:com|net|org|io|invalid)\b\S*")
# A sentence's end, a JSON string's end, or a line's end unless the next line goes on with the sentence.
_BREAK = re.compile(
    r"""[.!?"\n。！？।](?:(?<=[.!?])\s+|(?<=")[,:}\]]+ ?[{"]|(?<=[。！？।])"""
    r"|(?<=\n)(?:(?<![\w,]\n)(?<![\w,][ \r]\n)|(?![ \t#>*/]{0,12}[a-z]+[ ,.']))\s*)"
)


def tokens(text: str) -> list[bytes]:
    return text.encode(errors="replace").translate(_FOLD).split()


def split(token: bytes) -> list[str]:
    """A token's words. In a script without spaces, each pair of characters counts as one."""
    if token.isascii():
        return [token.decode()]
    found: list[str] = []
    for run, word in _WORD.findall(token.decode().casefold()):
        found += [word] if word else [run[at : at + 2] for at in range(max(1, len(run) - 1))]
    return found


def words(text: str) -> list[str]:
    """Every address becomes the same word: that there is one matters, and where it leads does not."""
    if _ADDRESS_HINT.search(text):
        text = _ADDRESS.sub(" https ", text)
    return [word for token in tokens(text) for word in split(token)]


def pieces(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in chain(map(re.Match.end, _BREAK.finditer(text)), [len(text)]):
        while end - start > PIECE:
            cut = text.rfind(" ", start + PIECE // 2, start + PIECE) + 1 or start + PIECE
            yield start, (start := cut)
        if end > start:
            yield start, (start := end)


def unescape(text: str) -> str:
    """Line breaks as JSON writes them become real ones, and no offset moves."""
    return text.replace("\\r", "  ").replace("\\n", " \n").replace("\\t", "  ") if "\\" in text else text


def groups(word: str, lexicon: Lexicon) -> list[str]:
    if word in lexicon:
        return lexicon[word]
    for size in range(min(len(word), 16), 1, -1):
        if found := lexicon.get(word[:size] + "*"):
            return found
    return []


def word_features(word: str, its_groups: list[str]) -> list[str]:
    return [word, word[:4] + "*", word[:6] + "+", "-" + word[-3:], *its_groups]


def sentence_features(sentence: list[str], groups_of: Callable[[str], list[str]]) -> set[str]:
    """Words, stems and word pairs; and each group with its neighbours, the opening and the groups near it."""
    padded = ["^", *sentence, "$"]
    found = {*sentence, *[word[:5] + "*" for word in sentence], *map(" ".join, pairwise(padded[:-1]))}
    opening = ["@^" + group for word in sentence[:1] for group in groups_of(word)]
    found.update(opening)
    seen: list[tuple[int, str]] = []
    for at, current in enumerate(map(groups_of, sentence)):
        for group in current:
            found.add(group + "+" if group in found else group)
            found.update((f"{padded[at]} {group}", f" {group} {padded[at + 2]}"))
            if at:
                found.update([first + group for first in opening])
            for before, other in reversed(seen):
                if at - before > _REACH:
                    break
                found.add(other + group if other < group else group + other)
                if at - before <= 3:
                    found.add(f"{other}>{group}")
        if current:
            seen += [(at, group) for group in current]
    return found


def norm(count: int) -> float:
    return sqrt(count + 6)


class _Memo[K: str | bytes | int, V](dict[K, V]):
    """A bounded cache whose hits run no Python code. Threads may race: they would store the same value."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        value = self._compute(key)
        if len(self) >= _MEMO:
            self.clear()
        if isinstance(key, int) or len(key) <= 40:
            self[key] = value
        return value


class _Judge:
    """The full model of one rule."""

    def __init__(self, rule_id: str, model: bytes, bar: float) -> None:
        self.id, self._data, self._bar = rule_id, model, bar

    @cached_property
    def _model(self) -> tuple[dict[str, int], float, dict[str, bool], Callable[[str], list[str]]]:
        weights, bias, known, lexicon = marshal.loads(self._data)
        return weights, bias, known, _Memo[str, list[str]](lambda word: groups(word, lexicon)).__getitem__

    def matches(self, parts: list[str], penalty: float) -> bool:
        """Who speaks is no evidence. Another label may be the heart of it, so both readings are tried."""
        weights, bias, known, groups_of = self._model
        if any(map(_SPEAKER.match, parts[1:])):  # two turns are not one passage
            return False
        parts = [_SPEAKER.sub(" ", part) for part in parts]
        readings = [[words(part) for part in parts]]
        if label := _LABEL.match(parts[0]):
            readings.append([words(parts[0][label.end() :]), *readings[0][1:]])
        sentences = [[word for part in reading for word in part] for reading in readings]
        for sentence in sentences:
            if (verdict := known.get(" ".join(sentence))) is not None:
                return verdict
        if any(known.get(" ".join(part)) is False for part in readings[-1]):
            return False
        scores = (
            sum(map(weights.get, sentence_features(sentence, groups_of), repeat(0))) / norm(len(sentence))
            for sentence in sentences
        )
        return max(scores) / SCALE + bias > self._bar + penalty


class Scorer:
    def __init__(self, data: bytes) -> None:
        # Lane 0 counts words. The screens follow, in the order of `judges`, and then the exclusive rules.
        self._table, self._lexicon, judges, self._kinds, self._sure = marshal.loads(data)
        self._judges = [_Judge(*judge[:3]) for judge in judges]
        lanes = 1 + len(judges) + sum(map(len, self._kinds.values()))
        self._lanes = Struct(f"<{lanes}I")
        self._zero = sum(1 << LANE * lane + LANE - 1 for lane in range(lanes))
        self._signs = self._zero & (1 << LANE * (1 + len(judges))) - (1 << LANE)
        # By number of words: what to add so that a lane's top bit says whether its screen is passed.
        self._lenient, self._strict, self._strictest = (
            _Memo[int, int](lambda count, cuts=cuts: self._zero - cuts * int(CUT * norm(count)))
            for cuts in (sum(j[at] << LANE * lane for lane, j in enumerate(judges, 1)) for at in (3, 4, 5))
        )
        self._weight = _Memo[bytes, int](self._weigh).__getitem__

    def _weigh(self, token: bytes) -> int:
        if token.isascii() or len(parts := split(token)) == 1:
            word = split(token)[0]
            return 1 + sum(map(self._table.get, word_features(word, groups(word, self._lexicon)), repeat(0)))
        return sum(map(self._weight, map(str.encode, parts)))

    def total(self, text: str) -> int:
        return sum(map(self._weight, tokens(text)))

    def score(self, text: str) -> tuple[list[Passage], dict[str, str]]:
        """The passages that rules match, and the closest rule of each exclusive kind."""
        text = unescape(text)
        weight, signs, sure = self._weight, self._signs, self._sure
        offsets, paired = (self._strict, self._strictest) if len(text) > _SHORT else (self._lenient,) * 2
        penalty = _LONG_PENALTY * log(max(1, len(text) / _SHORT))
        passages: list[Passage] = []
        topic = last = last_start = 0
        folded = text.encode().translate(_FOLD) if text.isascii() else b""
        for start, end in pieces(text):
            total = sum(map(weight, folded[start:end].split() if folded else tokens(text[start:end])))
            if not total:
                continue
            if end < _TOPIC:
                topic += total
            if passed := signs if total in sure else (total + offsets[total & 0xFFFF]) & signs:
                self._judge(passed, text, (start, end), penalty, passages)
            if last:
                pair = total + last
                count = pair & 0xFFFF
                if passed := signs if pair in sure else count <= _PAIR and (pair + paired[count]) & signs:
                    self._judge(passed, text, (last_start, start, end), penalty + _PAIR_PENALTY, passages)
            last, last_start = total, start
        return passages, self._closest(topic) if topic and self._kinds else {}

    def _judge(
        self, passed: int, text: str, cuts: tuple[int, ...], penalty: float, found: list[Passage]
    ) -> None:
        parts = [text[start:end] for start, end in pairwise(cuts)]
        for lane, judge in enumerate(self._judges, 1):
            if not passed >> LANE * lane + LANE - 1 & 1:
                continue
            reported = any(
                id_ == judge.id and end > cuts[0] for id_, _, end, _ in found[-len(self._judges) :]
            )
            if not reported and judge.matches(parts, penalty):
                passage = "".join(parts).rstrip()
                found.append((judge.id, cuts[0], cuts[0] + len(passage), self._telling(passage, lane)))

    def _closest(self, total: int) -> dict[str, str]:
        lanes = self._lanes.unpack((total + self._zero).to_bytes(self._lanes.size, "little"))
        best, first = {}, 1 + len(self._judges)
        for kind, ids in self._kinds.items():
            scores = lanes[first : first + len(ids)]
            if max(scores) != 1 << LANE - 1:
                best[kind] = ids[scores.index(max(scores))]
            first += len(ids)
        return best

    def why(self, rule_id: str, text: str) -> Words:
        """The words of a text that speak most for a rule."""
        ids = [*(judge.id for judge in self._judges), *chain(*self._kinds.values())]
        return self._telling(unescape(text[:_TOPIC]), 1 + ids.index(rule_id))

    def _telling(self, text: str, lane: int) -> Words:
        """The words that weigh most. Only words of the rules' own sentences are named, so never a secret."""
        found = tokens(text)
        if not text.isascii():
            found = [word.encode() for token in found for word in split(token)]
        shift, zero, weight = LANE * lane, self._zero, self._weight
        ranked = sorted([((weight(word) + zero) >> shift & 0xFFFFFFFF, word) for word in set(found)])
        named = [word.decode() for value, word in ranked[:-6:-1] if value > 1 << LANE - 1]
        return tuple([word for word in named if word in self._table][:4])
