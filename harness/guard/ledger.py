"""What Guard remembers of its decisions: waiting items and audit entries."""

import hashlib
import time
from collections import deque
from collections.abc import Sequence
from typing import Any, Self

from sqlalchemy import true, update

from .. import settings
from ..errors import UsageError
from ..store import audit, database, records
from ..store.audit import Audit, Entry
from ..store.items import ID_PREFIX, ORIGIN, Item, Items
from ..store.tables import steps
from . import bodies
from .calls import Call, facts_of
from .decisions import Decision
from .holds import Precedent
from .routes import RefusalError, table

FLUSHED_SECONDS = 1.0

type Waiting = tuple[dict[str, Any], Sequence[str]]


def keys(call: Call) -> list[str]:
    """What a request must keep its order within: its documents, or else the setting that it replaces."""
    route = call.target.route
    if route.event == "delete":
        return [*call.ids, *call.aliases, *origins(call)]
    return [*call.ids, *call.aliases] or ([call.target.path] if route.style == "replace" else [])


def origins(call: Call) -> list[str]:
    """Keys for what was held out of these documents. Only a delete overtakes a passage."""
    return [ORIGIN + one for one in (*call.ids, *call.aliases)]


def call_of(item: Item) -> Call:
    return Call(
        table().resolve(item.method, item.path), bodies.parse(item.body, item.content_type, strict=False)
    )


class Ledger:
    def __init__(self, url: str | None = None) -> None:
        self.engine = database.connect(url)
        self.shared = database.is_shared(self.engine)  # so that even a small query is a wait
        self.items, self.audit = Items(self.engine), Audit(self.engine)
        self._room, self._measured = (0, 0), 0.0
        self._erased = False  # text that the write-ahead log may still hold
        self._again: deque[tuple[float, list[str] | None, Sequence[str]]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.audit.flush()
        self.engine.dispose()

    def precedents(self, call: Call) -> list[Precedent]:
        return [
            Precedent(item.id, item.review, item.text, [finding["rule"] for finding in item.findings])
            for item in self.items.reviewed(origins(call))
            if item.containers == call.containers or not (item.containers and call.containers)
        ]

    def held(self, decision: Decision, upstream: str) -> Waiting:
        assert decision.held
        call, text, marks = decision.held
        values, own = self._waiting(decision, call, text, upstream)
        own = [*own, *origins(decision.call)]
        identity = f"{upstream} {call.target.method} {call.target.path} {own!a} ".encode() + values["body"]
        values |= {"state": "held", "review": "held", "fingerprint": hashlib.sha256(identity).hexdigest()}
        return values | {"marks": [database.storable(mark[:1000]) for mark in dict.fromkeys(marks)]}, own

    def queued(
        self, decision: Decision, upstream: str, sent: float | None = None, document: str = ""
    ) -> Waiting:
        """`sent` is when a send began that may have arrived."""
        values, own = self._waiting(decision, decision.outgoing(conceal=True), decision.text[:2000], upstream)
        extra = {
            "state": "queued",
            "sent": sent,
            "document": document or None,
            "due": time.time() + bool(sent),
        }
        return values | extra, [*own, *filter(None, [document])]

    def _waiting(self, decision: Decision, call: Call, text: str, upstream: str) -> Waiting:
        target = call.target
        picked = str(call.fields.get(target.route.selector, ""))
        in_address = any(
            span.rule.detects == "secret" and decision.subject.texts[i].role == "identifier"
            for i, span in decision.subject.spans
        )
        if (picked and decision.subject.conceal(picked) != picked) or in_address:
            details = (
                "It would have to wait, and it picks its memory by text that holds a secret. Pick it by id."
            )
            raise RefusalError(403, "Blocked by smctl", details)
        body, content_type = call.body.encode()
        values = {
            "upstream": upstream,
            "route": target.route.name,
            "method": target.method,
            "path": target.path,
            "content_type": content_type,
            "body": body,
            "containers": call.containers,
            "caller": decision.call.caller.name or None,
            "text": database.storable(text),
            "findings": decision.report(),
        }
        return values, keys(call)

    def keep(self, waiting: Sequence[Waiting]) -> list[str]:
        """Commit items. Only once this returns may they be acknowledged."""
        limits, size = table().limits, sum(len(values["body"]) for values, _ in waiting)
        if time.monotonic() - self._measured > 1 or self._room[0] < len(waiting) or self._room[1] < size:
            count, held_bytes = self.items.load()  # a count for every write would grow with the inbox
            self._room = limits["waiting_items"] - count, limits["waiting_bytes"] - held_bytes
            self._measured = time.monotonic()
        if self._room[0] < len(waiting) or self._room[1] < size:
            details = "Clear some with `smctl guard inbox` and `smctl guard outbox`."
            raise RefusalError(413, "Too many writes are waiting", details)
        self._room = self._room[0] - len(waiting), self._room[1] - size
        return self.items.add(waiting)

    def drop(self, item: Item, reviewer: str, states: Sequence[str] = ("held", "refused")) -> bool:
        """The text of a rejected write is kept for a while, so that a transcript is not held for it again."""
        verdict = {"review": "rejected"} if item.review else {"text": ""}
        gone = {"state": "dropped", "reviewer": reviewer, "fingerprint": None, "body": b""}
        if dropped := self.items.move(item.id, states, self.items.unleased(), **gone, **verdict):
            self.log_item(item, "review", "reject", reviewer=reviewer)
        return dropped

    def standing_for(self, call: Call) -> dict[str, Item]:
        """The items behind those of a call's ids that Guard gave out."""
        return {one: item for one in call.ids if one.startswith(ID_PREFIX) and (item := self.items.get(one))}

    def resolved(self, call: Call) -> Call:
        """The call with the real ids of documents that Guard's ids stand for, and with their other names."""
        real = {one: item.document for one, item in self.standing_for(call).items() if item.document}
        call = call.renamed(real) if real else call
        if call.target.route.event != "read":
            call.aliases = [alias for alias in self.audit.caller_ids(call.ids) if alias not in call.ids]
        return call

    def log(self, decision: Decision, item: str = "", document: str = "", parent: str = "") -> Entry:
        """`parent` is the document that Local made to carry a directly stored memory."""
        subject, write = decision.subject, decision.facts.get("write") or facts_of(decision.call)
        findings, texts = decision.report(), decision.texts
        if write["source"]:
            write = write | {"source": subject.conceal(write["source"])}
        if subject.spans:
            kept = decision.outgoing(conceal=True).fields.get("metadata")
            write = write | {
                "container": subject.conceal(write["container"]),
                "containers": [subject.conceal(tag) for tag in write["containers"]],
                "id": subject.conceal(write["id"]),
                "metadata": kept if isinstance(kept, dict) else {},
            }
        content = (
            "\n".join(t.value for t in texts if t.role == "content") if subject.spans else subject.content
        )
        others = [(t.value[: audit.MAX_TEXT], t.role, t.label) for t in texts[:2000] if t.role != "content"]
        redacted = texts is not subject.texts and texts != subject.texts
        entry = Entry(
            event=decision.call.target.route.event,
            decision=decision.action,
            route=write["route"],
            container=write["container"],
            rules=[finding["rule"] for finding in findings],
            policy=subject.policy.hash,
            text=content[: audit.MAX_TEXT + 1],
            detail={
                "findings": findings,
                "write": write,
                "texts": others,
                "redacted": redacted,
            },
            caller=write["caller"],
            item=item,
            document=document,
            caller_id=write["id"] or parent,
        )
        self.audit.record(entry)
        return entry

    def log_item(self, item: Item, event: str, decision: str, **fields: Any) -> None:
        rules, container = [finding["rule"] for finding in item.findings], next(iter(item.containers), "")
        about: dict[str, Any] = {"item": item.id, "caller": item.caller or ""}
        self.audit.record(Entry(event, decision, item.route, container, rules, **about, **fields))

    def history(self, any_id: str) -> list[Item]:
        """The decision that an entry's, item's or document's id leads to, and what followed from it."""
        for column in ("id", "item", "document"):
            if any_id and (
                rows := list(self.audit.rows(0, 0, None, "", **{column: database.storable(any_id)}))
            ):
                if not rows[0].item:
                    return rows
                related = sorted(self.audit.rows(item=rows[0].item), key=lambda row: row.time)
                return related[related.index(rows[0]) :] if rows[0].policy else related
        raise UsageError(f"The log has nothing on '{any_id}'. See `smctl guard log`.")

    def forget(self, call: Call, reply: dict[str, Any]) -> None:
        """After a delete that Local carried out: erase smctl's own copies, and overtake what is held."""
        route = call.target.route
        if route.dry_run and not call.wipes:
            return
        wiped = route.erases if call.wipes and "moveTo" not in dict(call.target.query) else ""
        gone = [
            reply,
            *(
                row
                for key in ("forgotten", "matches")
                if isinstance(rows := reply.get(key), list)
                for row in rows
            ),
        ]
        failed = {str(error.get("id")) for error in reply.get("errors") or () if isinstance(error, dict)}
        named = {
            *call.ids,
            *(row["id"] for row in gone if isinstance(row, dict) and isinstance(row.get("id"), str)),
        }
        ids = [database.storable(one) for one in (named | {*call.aliases} if not failed else named - failed)]
        whole = wiped == "everything" or bool(wiped and call.containers)
        if not (ids or whole):
            return
        containers = [] if wiped == "everything" else [*map(database.storable, call.containers)]
        if whole:
            held = self.items.listed("held")
            self.items.overtake([i.id for i in held if not containers or {*containers} & {*i.containers}])
        with self.engine.begin() as connection:  # the copies that a repair saved in order to be undone
            copies = update(steps).where(
                steps.c.plan.startswith("repair "),
                true() if whole else steps.c.document.in_(ids),
                steps.c.container.in_(containers) if containers else true(),
            )
            connection.execute(copies.values(saved=None))
        self.erase(None if whole else ids, containers)

    def erase(self, ids: list[str] | None, containers: Sequence[str]) -> None:
        """Remove these documents, or all, from the log, the inbox's history, the index and its snapshots."""
        self.audit.erase(ids, containers)
        self.items.erase(ids and ids + [ORIGIN + one for one in ids], containers)
        records.erase(self.engine, ids, containers)
        self._again.append((time.time(), ids, containers))
        self._erased = not database.scrub(self.engine)

    def scrub(self) -> None:
        """Erase once more what other processes had not yet written to the log."""
        while self._again and (oldest := self._again[0])[0] < time.time() - FLUSHED_SECONDS:
            self.audit.erase(oldest[1], oldest[2], before=oldest[0])
            self._again.popleft()
            self._erased = True
        if self._erased:
            self._erased = False
            self._erased |= not database.scrub(self.engine)

    def prune(self) -> None:
        keep = settings.user()
        before = time.time() - keep["audit_days"] * 86400
        self.audit.prune(before, keep["audit_megabytes"] * 2**20)
        self.items.prune(before)
