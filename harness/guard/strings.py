"""Visit every string in a body, keys included, each with its role."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any

from ...engine.model import REDACTED, Edit, Text, splice
from .bodies import over_limit
from .routes import table

type Visit = Callable[[str, str, str], str]


def texts_of(data: Any) -> list[Text]:
    texts: list[Text] = []

    def collect(value: str, role: str, label: str) -> str:
        texts.append(Text(value, role, label))
        return value

    _Walk(collect).over(data)
    return texts


def searcher(test: Callable[[str, str], Iterable[Any]]) -> Callable[[Any], bool]:
    """Tells whether the test finds anything in a body. It is given each string with its label."""
    found: list[str] = []

    def note(value: str, role: str, label: str) -> str:
        if any(test(value, label)):
            found.append(value)
        return value

    def search(data: Any) -> bool:
        found.clear()
        over(data)
        return bool(found)

    over = _Walk(note).over
    return search


def edited(data: Any, edits: Mapping[int, Sequence[Edit]]) -> Any:
    """A copy in which the strings are edited, by their index in `texts_of`."""
    index = -1

    def edit(value: str, role: str, label: str) -> str:
        nonlocal index
        index += 1
        if not edits.get(index):
            return value
        result = splice(value, edits[index])
        # A marker longer than what it replaces must not make a valid field too long.
        too_long = len(result) > table().data["max_length"].get(label, len(result)) >= len(value)
        return result.replace(REDACTED, "*") if too_long else result

    return _Walk(edit).over(data) if any(edits.values()) else data


class _Walk:
    """A class, because a closure that calls itself would keep each body until garbage is collected."""

    def __init__(self, visit: Visit) -> None:
        routes, self._visit = table(), visit
        self._roles, self._free_form, self._deepest = (
            routes.roles,
            routes.free_form,
            routes.limits["json_depth"],
        )

    def over(
        self, node: Any, role: str = "context", label: str = "", free: bool = False, depth: int = 0
    ) -> Any:
        visit = self._visit
        if type(node) is str:
            return visit(node, role, label if free or role == "context" else "")
        if type(node) is int and abs(node) > 999:  # a PIN or a card number need not be in quotes
            return node if (text := visit(str(node), role, label)) == str(node) else text
        if not isinstance(node, dict | list):
            return node
        if depth >= self._deepest:
            raise over_limit("levels of JSON nesting", "json_depth")
        if isinstance(node, list):
            return type(node)(self.over(item, role, label, free, depth + 1) for item in node)
        result = {} if type(node) is dict else copy(node)
        result.clear()
        for key, value in node.items():
            if not free and key in self._roles:
                result[key] = self.over(value, self._roles[key], key, key in self._free_form, depth + 1)
                continue
            name = visit(key, "metadata", "")
            if name != key and (name in result or name in node):
                name = f"{name}{len(result)}"
            result[name] = self.over(value, role if free else "context", key, free, depth + 1)
        return result
