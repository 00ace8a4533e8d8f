"""Fit the models that `scorer` runs: logistic regression on the rules' own sentences."""

import marshal
import random
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import chain, pairwise
from math import floor, log, sqrt
from typing import Any, NamedTuple

from . import scorer
from .cache import Cache
from .scorer import CUT, LANE, SCALE, Lexicon

type Rule = dict[str, Any]
type Weights = dict[str, int]
type Sentences = list[list[str]]
type Groups = Callable[[str], list[str]]

THRESHOLD = 0.5
AMPLE = 100  # sentences; a rule with fewer under `unlike` also learns from the rules that have this many
BACKGROUND = 1200
REACH = 5.5  # in log odds, over the root of their number: a few sentences must each stand for more
# The share of a rule's ample `like` that its screen stops: in a short text, a long one, and its pairs.
SCREENED = 0.005, 0.12, 0.35
BLANK = "_"  # stands for a word never seen; no text yields it


class _Settings(NamedTuple):
    group: float = 1.5  # how much more a group counts than a rare word, since it stands for many
    order: float = 1  # the same for a group together with the word or group next to it
    ridge: float = 1e-4
    steps: int = 40


# Ample sentences bear a closer fit. These values come from cross-validation on the instruction rule.
_PLAIN, _SCREEN = _Settings(), _Settings(group=4.5)
_AMPLE_PLAIN, _AMPLE_SCREEN = _Settings(1.1, 0.7, 2e-5, 60), _Settings(3.5, ridge=3e-4, steps=80)


def train(rules: list[Rule], all_rules: list[Rule], kinds: dict[str, Any], cache: Cache) -> bytes:
    exclusive: dict[str, list[Rule]] = defaultdict(list)
    lexicons: list[Lexicon] = []
    lanes: list[Weights] = []
    judges, sure = [], []
    for rule in rules:
        if kinds[rule["kind"]].get("exclusive"):
            exclusive[rule["kind"]].append(rule)
            continue
        like, unlike = _sentences(rule)
        lexicons.append(_lexicon(rule["id"], [rule]))
        inputs = like, unlike, _background(rule, all_rules) if len(unlike) < AMPLE else [], lexicons[-1]
        screen, cuts, model, stopped = cache.remember(("rule", inputs), partial(_fit_rule, *inputs))
        threshold = rule["match"].get("threshold", THRESHOLD)
        judges.append((rule["id"], model, log(threshold / (1 - threshold)), *cuts))
        sure += stopped
        lanes.append(screen)
    for kind, rivals in exclusive.items():
        lexicons.append(_lexicon(kind, rivals))
        inputs = [_sentences(rule) for rule in rivals], lexicons[-1]
        lanes += cache.remember(("kind", inputs), partial(_fit_kind, *inputs))
    table: Weights = defaultdict(int)
    for lane, weights in enumerate(lanes, 1):
        for feature, weight in weights.items():
            table[feature] += weight << LANE * lane
    # The longest entry wins a look-up, so each carries the groups that every lexicon gives it.
    merged = {
        entry: [group for other in lexicons for group in scorer.groups(entry, other)]
        for lexicon in lexicons
        for entry in lexicon
    }
    ids = {kind: [rule["id"] for rule in rivals] for kind, rivals in exclusive.items()}
    parts = dict(table), merged, judges, ids
    total = scorer.Scorer(marshal.dumps((*parts, ()))).total
    return marshal.dumps((*parts, frozenset(map(total, sure))))


def _sentences(rule: Rule) -> tuple[list[str], list[str]]:
    """A sentence under both counts as `unlike`, so that an override can take one back."""
    unlike = rule["match"].get("unlike", [])
    withdrawn = set(unlike)
    return [sentence for sentence in rule["match"]["like"] if sentence not in withdrawn], unlike


def _background(rule: Rule, all_rules: list[Rule]) -> list[str]:
    others = [[*chain(*_sentences(other))] for other in all_rules if other["id"] != rule["id"]]
    pool = [sentence for sentences in others if len(sentences) >= AMPLE for sentence in sentences]
    return pool[:: len(pool) // BACKGROUND + 1]


def _lexicon(owner: str, rules: list[Rule]) -> Lexicon:
    lexicon: Lexicon = defaultdict(list)
    for rule in rules:
        for name, entries in rule["match"].get("groups", {}).items():
            for entry in dict.fromkeys(entries.casefold().split()):
                lexicon[entry].append(f"@{owner}.{name}")
    return dict(lexicon)


def _bag(lexicon: Lexicon) -> Callable[[list[str]], list[str]]:
    features = cache(lambda word: scorer.word_features(word, scorer.groups(word, lexicon)))
    return lambda words: [feature for word in words for feature in features(word)]


def _windows(sentence: str) -> list[str]:
    """The passages that the scorer will read this sentence as."""
    text = scorer.unescape(sentence)
    parts = [text[start:end] for start, end in scorer.pieces(text) if scorer.tokens(text[start:end])]
    return [*parts, *map("".join, pairwise(parts))]


def _jumbles(like: Sentences, unlike: Sentences, groups: Groups) -> tuple[Sentences, Sentences]:
    """Made-up negatives, for the screen and for the full model.

    They teach that telling words are not enough: not in a heap, not one or two alone, and not when they are
    strewn among other words, as in source code.
    """
    generator = random.Random(0)
    pick, between, chance = generator.choice, generator.randrange, generator.random
    good, bad = ([*chain(*side)] or [BLANK] for side in (like, unlike))
    familiar = set(good)
    telling = [word for word in good if groups(word)] or good
    foreign = [word for word in bad if word not in familiar] or [BLANK]
    strewn = [
        [pick(foreign) if chance() < 0.3 else pick((pick(good), BLANK)) for _ in range(between(3, 15))]
        for _ in range(len(like) // 2)
    ]
    heaps = [
        [pick(good if chance() < 0.4 else bad) for _ in range(between(3, 25))]
        for _ in range(len(like) * 5 // 4)
    ]
    lone = [
        generator.choices(telling, k=between(1, 3)) + [pick((pick(bad), BLANK)) for _ in range(between(5))]
        for _ in like
    ]
    return strewn, heaps + [generator.sample(words, len(words)) for words in lone]


def _blanked(sentences: Sentences, groups: Groups) -> Sentences:
    """Copies that keep little but the words in groups, which is how a new wording looks to the model."""
    chance = random.Random(1).random
    return [[word if groups(word) or chance() < 0.1 else BLANK for word in words] for words in sentences]


def _fit_rule(like: list[str], unlike: list[str], background: list[str], lexicon: Lexicon) -> tuple[Any, ...]:
    """A rule's screen with its cuts, its full model, and its own sentences that the screen would stop."""
    ample = len(like) >= AMPLE
    reach = 0 if ample else REACH / sqrt(max(3, len(like)))
    good, bad = ([scorer.words(text) for text in side] for side in (like, [*unlike, *background, ""]))
    bag, groups = _bag(lexicon), cache(partial(scorer.groups, lexicon=lexicon))

    def fit(features: Callable[[list[str]], list[str]], bad: Sentences, settings: _Settings) -> Any:
        labels = [1] * len(good) + [0] * len(bad)
        (weights,), (bias,) = _fit(good + bad, map(features, good + bad), labels, 1, settings)
        return weights, bias

    def full(words: list[str]) -> list[str]:
        return sorted(scorer.sentence_features(words, groups))

    if ample:
        strewn, jumbled = _jumbles(good, bad, groups)
        good += _blanked(good, groups)
        screen, screen_bias = fit(bag, 2 * bad + strewn, _AMPLE_SCREEN)
        weights, bias = fit(full, bad + _blanked(bad, groups) + jumbled, _AMPLE_PLAIN)
    else:
        screen, screen_bias = fit(bag, bad, _SCREEN)
        weights, bias = fit(full, bad, _PLAIN)

    def screened(window: str) -> float:
        words = [word for token in scorer.tokens(window) for word in scorer.split(token)]
        return sum(screen.get(feature, 0) for feature in bag(words)) / scorer.norm(len(words))

    # The rule's own sentences are looked up, not scored, so that adding one always settles it.
    sure = {window: screened(window) for text in like for window in sorted(_windows(text), key=len)[-1:]}
    known = {" ".join(scorer.words(window)): True for window in sure}
    known |= {" ".join(scorer.words(window)): False for text in unlike for window in _windows(text)}
    scores = sorted(sure.values()) or [0]
    cuts = [scores[int(q * len(scores))] if ample else SCALE * (-screen_bias - reach - 1) for q in SCREENED]
    stopped = [window for window, score in sure.items() if score < cuts[-1] + SCALE]
    return (
        screen,
        [floor(cut / CUT) for cut in cuts],
        marshal.dumps((weights, bias + reach, known, lexicon)),
        stopped,
    )


def _fit_kind(classes: list[tuple[list[str], list[str]]], lexicon: Lexicon) -> list[Weights]:
    cases = [(text, label) for label, (like, _) in enumerate(classes) for text in like]
    cases += [(text, ~label) for label, (_, unlike) in enumerate(classes) for text in unlike]
    sentences = [scorer.words(text) for text, _ in cases]
    labels = [label for _, label in cases]
    return _fit(sentences, map(_bag(lexicon), sentences), labels, len(classes), _PLAIN)[0]


def _fit(
    sentences: Sentences, rows: Iterable[list[str]], labels: list[int], lanes: int, settings: _Settings
) -> tuple[list[Weights], list[float]]:
    """Softmax regression in which every class weighs the same, however few its sentences.

    A label is a lane's number, or `~number` for "any lane but this one". One lane is fitted against a fixed
    zero, with label 1 for a match and 0 for none; only then is there a bias.
    """
    import numpy as np

    group, order, ridge, steps = settings
    index: dict[str, int] = {"": 0}  # the bias, in every row
    cells = [[0, *(index.setdefault(feature, len(index)) for feature in row)] for row in rows]
    sizes, column = np.array([len(row) for row in cells]), np.concatenate(cells)
    starts = np.cumsum(sizes) - sizes
    rarity = np.log1p(len(cells) / np.bincount(column)) / np.log1p(len(cells))
    rarity[[feature.startswith("@") for feature in index]] *= group
    rarity[[">" in feature or " @" in feature for feature in index]] *= order
    value = rarity[column] * np.repeat([1 / scorer.norm(len(words)) for words in sentences], sizes)
    value[starts] = lanes == 1
    label, classes = np.array(labels), np.arange(max(2, lanes))[:, None]
    allowed = np.where(label < 0, classes != ~label, classes == label)
    counts = np.bincount(label[label >= 0], minlength=len(classes))
    share = 1 / len(classes) / np.where(label < 0, max(1, counts.mean()), counts[label.clip(0)].clip(1))

    def slope(weights: Any) -> tuple[float, Any]:
        scores = np.array([np.add.reduceat(lane[column] * value, starts) for lane in weights])
        scores = np.vstack([0 * scores, scores]) if lanes == 1 else scores
        odds = np.exp(scores - scores.max(0)) + 1e-12
        right, every = (odds * allowed).sum(0) + 1e-12, odds.sum(0)
        errors = (share * (odds / every - odds * allowed / right))[-lanes:]
        gradient = np.array([np.bincount(column, np.repeat(error, sizes) * value) for error in errors])
        loss = (share * np.log(every / right)).sum() + ridge / 2 * (weights**2).sum()
        return loss, gradient + ridge * weights

    # Gradient descent with Barzilai-Borwein steps. Its loss may rise for a while, so the best is kept.
    weights = best = np.zeros((lanes, len(index)))
    (least, gradient), step = slope(weights), 1.0
    for _ in range(steps):
        weights = weights - step * gradient
        loss, following = slope(weights)
        if loss < least:
            least, best = loss, weights
        change = following - gradient
        step = -step * (gradient * change).sum() / ((change**2).sum() + 1e-30)
        gradient = following
    rounded = np.rint(best * rarity * SCALE).astype(int).tolist()
    return [{f: w for f, w in zip(index, lane, strict=True) if f and abs(w) > 4} for lane in rounded], best[
        :, 0
    ].tolist()
