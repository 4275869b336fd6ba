"""Answers an operation from the world's tables, by a plan that the host drew from the spec."""

from __future__ import annotations

import json
import zlib
from typing import Any
from urllib.parse import quote, unquote

from toolgym.runtime import listing
from toolgym.runtime.patching import apply_patch
from toolgym.runtime.records import (
    dig,
    fit,
    id_text,
    make_key,
    merged,
    placed,
    with_blanks,
    without,
)
from toolgym.runtime.world import SCRATCH, ToolError, World, key_order

CALL_LOG = "_calls"
"""The table that holds each call of a writing operation whose effect is not simulated."""
AUTHORED = "_authored"
"""In the scratch table, the key of the list of tables that a person wrote."""
PARTIAL_PAGE = "This page holds"

Plan = dict[str, Any]


class _Refusal(Exception):
    def __init__(self, kind: str, message: str) -> None:
        self.kind, self.message = kind, message


def simulate(plan: Plan, arguments: dict[str, Any], world: World) -> tuple[bool, dict[str, Any]]:
    """Whether the call succeeded, and its reply. The caller undoes the changes of a failed one."""
    call = _Call(plan, {**arguments, **plan["pinned"]}, world)
    try:
        call.check_parents()
        reply = getattr(call, plan["kind"])()
        if call.given.get(plan["dry_run"]) not in (None, False, "", "false", []):
            world.roll_back()
            reply["note"] = "This was a dry run, so nothing was changed."
        return True, reply
    except ToolError as error:
        kind, message = "invalid", str(error)
    except _Refusal as refusal:
        kind, message = refusal.kind, refusal.message
    form = plan["errors"][kind]
    reply = {"status_code": form["status"], "error": message}
    if form["body"] is not None:
        at = form["message_at"]
        reply["body"] = form["body"] if at is None else placed(form["body"], at, message)
    return False, reply


def _within(key: str, ids: list[Any]) -> bool:
    return all(own is None or make_key([own]) == part for own, part in zip(ids, key.split("/")))


class _Call:
    """One method a kind of operation, each named as the plan's `kind` names it."""

    def __init__(self, plan: Plan, given: dict[str, Any], world: World) -> None:
        self.plan, self.given, self.world = plan, given, world
        self.rows = world.view(plan["table"])
        # An ancestor that the path leaves open is None, and matches any.
        self.scope = [given.get(name) for name in plan["scope"]]
        self.unused = [name for name in plan["unused"] if name in given]

    def check_parents(self) -> None:
        """Each ancestor that the call names must exist. Finding it fills in those left open."""
        for depth, table, noun in reversed(self.plan["parents"]):
            ids = self.scope[:depth]
            if ids[-1] is None:
                continue
            rows = self.world.view(table)
            if None in ids:
                key = next((key for key in sorted(rows) if _within(key, ids)), None)
                found = [unquote(part) for part in (key or "").split("/")]
                self.scope[:depth] = (
                    [own if own is not None else part for own, part in zip(ids, found)]
                    if key
                    else ids
                )
            if None in self.scope[:depth] or make_key(self.scope[:depth]) not in rows:
                raise _Refusal("missing", f"There is no {noun} {id_text(ids[-1])!r}.")

    def read(self) -> dict[str, Any]:
        return self._reply(self._record(self._key()))

    def list(self) -> dict[str, Any]:
        plan = self.plan
        records = [self.rows[key] for key in self._keys()]
        if plan["ids_only"]:  # A record need not hold its own id, but its key does.
            ids = (unquote(key.rpartition("/")[2]) for key in self._keys())
            records = [{**record, "": own} for record, own in zip(records, ids)]
        records = listing.select(records, plan, self.given)
        ordered = listing.order(records, plan, self.given)
        if ordered is None:
            self.unused += [
                n for n in (plan["sort"]["argument"], plan["sort"]["direction"]) if n in self.given
            ]
        shown, facts = listing.page(ordered or records, plan, self.given)
        if plan["ids_only"]:
            shown = [record[""] for record in shown]
        return self._reply(shown, facts)

    def create(self) -> dict[str, Any]:
        return self._reply(self._insert(self._body(), self.given.get(self.plan["id"])))

    def create_many(self) -> dict[str, Any]:
        records = [self._insert(body, None) for body in dig(self.given, self.plan["body"]) or ()]
        if not records:
            raise ToolError("The list of records is empty.")
        return self._reply(records if self.plan["reply"]["many"] else records[-1])

    def update(self) -> dict[str, Any]:
        plan = self.plan
        try:
            key = self._key()
        except _Refusal:
            if plan["upsert"]:
                return self.create()
            raise
        record = self._record(key)
        if plan["json_patch"]:
            return self._store(key, apply_patch(record, dig(self.given, plan["body"]) or ()))
        for path in plan["replaces"]:
            record = without(record, path)
        return self._store(key, self._written(record, self._body()))

    def transition(self) -> dict[str, Any]:
        key = self._key()
        record = self.rows[key]
        for path, allowed in self.plan["when"]:
            if (held := dig(record, path)) not in allowed:
                what = f"{self.plan['noun']}'s {'.'.join(path)}"
                raise _Refusal("conflict", f"The {what} is {held!r}, and must be in {allowed!r}.")
        for path, value, argument in self.plan["set"]:
            if argument is None or argument in self.given:
                record = placed(record, path, self.given.get(argument, value))
        return self._store(key, record)

    def delete(self) -> dict[str, Any]:
        key = self._key()
        record = self.rows[key]
        self.world.write(self.plan["table"], key, None)
        return self._reply(record)

    def clear(self) -> dict[str, Any]:
        if self.unused:
            raise ToolError(f"Nothing was deleted: {', '.join(self.unused)} is not simulated.")
        for key in self._keys():
            if listing.select([self.rows[key]], self.plan, self.given):
                self.world.write(self.plan["table"], key, None)
        return self._reply({})

    def stateless(self) -> dict[str, Any]:
        plan = self.plan
        if plan["logged"]:
            entry = {"tool": plan["tool"], "arguments": self.given}
            self.world.write(CALL_LOG, str(len(self.world.view(CALL_LOG))), entry)
        # The same arguments draw the same sample.
        digest = zlib.crc32(json.dumps(self.given, sort_keys=True).encode())
        body = plan["samples"][digest % len(plan["samples"])]
        for name, argument in plan["echoes"].items():
            if argument in self.given:
                body = {**body, name: self.given[argument]}
        reply = self._reply(body)
        logged = " The call is logged as a change." if plan["logged"] else ""
        reply["note"] = f"This operation is stateless: its reply is an example.{logged}"
        return reply

    def _keys(self) -> Any:
        """The keys in scope whose ancestors still exist: a deletion takes its children along."""
        keys = sorted(self.rows, key=key_order)
        if not self.scope:
            return keys
        return [
            key
            for key, parts in ((key, key.split("/")) for key in keys if _within(key, self.scope))
            if all("/".join(parts[:n]) in self.world.view(t) for n, t, _ in self.plan["parents"])
        ]

    def _key(self) -> str:
        plan = self.plan
        own = [] if plan["id"] is None else [self.given.get(plan["id"])]
        if own == [None]:
            raise ToolError(f"Give {plan['id']}, to say which {plan['noun']} is meant.")
        key: str | None
        if plan["lookup"]:
            held = ((k, dig(self.rows[k], plan["lookup"])) for k in self._keys())
            key = next((k for k, value in held if id_text(value) == id_text(own[0])), None)
        elif None in self.scope:
            last = make_key(own)
            key = next((k for k in self._keys() if k.rpartition("/")[2] == last), None)
        else:
            key = make_key(self.scope + own)
        if key is None or self._record(key) is None:
            which = f" {id_text(own[0])!r}" if own else ""
            raise _Refusal("missing", f"There is no {plan['noun']}{which}.")
        return key

    def _record(self, key: str) -> Any:
        """A new parent's settings, and the like, exist before anything is written to them."""
        return self.rows.get(key, self.plan["unwritten"])

    def _body(self) -> dict[str, Any]:
        body = dig(self.given, self.plan["body"])
        return body if isinstance(body, dict) else {}

    def _written(self, record: Any, body: Any) -> Any:
        fields, skipped = self.plan["fields"], self.plan["skipped"]
        for name, value in body.items() if isinstance(body, dict) else ():
            if name not in skipped:
                record = merged(record, placed({}, fields.get(name, [name]), value))
        return record

    def _insert(self, body: Any, own: Any) -> Any:
        plan = self.plan
        record = self._written(plan["blank"], body)
        for path, depth in plan["stamps"]:
            record = placed(record, path, self.scope[depth])
        ids = list(self.scope)
        if not plan["singleton"]:
            if own is None and plan["id_path"]:
                own = dig(record, plan["id_path"])
            ids.append(self._fresh_id() if own is None else own)
            if plan["id_path"]:
                record = placed(record, plan["id_path"], ids[-1])
        self._claim(make_key(ids), ids[-1:])
        self.world.write(plan["table"], make_key(ids), record)
        self.given = {**self.given, "": ids[-1] if ids else ""}  # For the Location header.
        return record

    def _fresh_id(self) -> Any:
        """Depends on the table alone, so a detour that is undone leaves later ids as they were."""
        pool = self.plan["fresh_ids"]
        taken = {key.rpartition("/")[2] for key in self.rows}
        start = zlib.crc32(self.world.seed.encode())
        for n in range(len(pool) + len(taken) + 1):
            value = pool[(start + n) % len(pool)]
            if n >= len(pool):
                value = max(pool) + n if isinstance(value, int) else f"{value}{n}"
            if make_key([value]) not in taken:
                break
        return value

    def _claim(self, key: str, own: Any) -> None:
        if key in self.rows:
            which = f" {id_text(own[0])!r}" if own else ""
            raise _Refusal("conflict", f"The {self.plan['noun']}{which} already exists.")
        for table in self.plan["children"]:  # Left by a deleted record that had the same id.
            for orphan in [k for k in self.world.view(table) if f"{k}/".startswith(f"{key}/")]:
                self.world.write(table, orphan, None)

    def _store(self, key: str, record: Any) -> dict[str, Any]:
        plan = self.plan
        if plan["id_path"]:
            before, after = (dig(version, plan["id_path"]) for version in (self.rows[key], record))
            if after is None or id_text(after) == id_text(before):
                record = placed(record, plan["id_path"], before)
            else:
                self.world.write(plan["table"], key, None)
                key = "/".join([*key.split("/")[:-1], make_key([after])])
                self._claim(key, [after])
        self.world.write(plan["table"], key, record)
        return self._reply(record)

    def _reply(self, content: Any, facts: dict[str, Any] | None = None) -> dict[str, Any]:
        form = self.plan["reply"]
        reply: dict[str, Any] = {"status_code": form["status"]}
        if form["has_body"]:
            body = form["envelope"]
            if form["at"] is not None:
                body = placed(body, form["at"], content)
            for path, fact in form["facts"] if facts else ():
                body = placed(body, path, facts[fact] if facts else None)
            reply["body"] = fit(body, form["shape"])
            is_authored = self.plan["table"] in self.world.view(SCRATCH).get(AUTHORED, ())
            if is_authored and form["at"] is not None and self.plan["kind"] != "stateless":
                shown = with_blanks(dig(reply["body"], form["at"]), content)
                reply["body"] = placed(reply["body"], form["at"], shown)
        if form["headers"]:
            reply["headers"] = self._headers(form["headers"], facts or {})
        notes = []
        if self.unused:
            notes.append(f"Not simulated, so without effect here: {', '.join(self.unused)}.")
        if facts and facts["more"]:
            notes.append(f"{PARTIAL_PAGE} {len(content)} of {facts['total']} records.")
        if notes:
            reply["note"] = " ".join(notes)
        return reply

    def _headers(self, forms: Any, facts: dict[str, Any]) -> dict[str, Any]:
        headers = {}
        for name, role, value in forms:
            if role == "location" and "" in self.given:
                ids = [quote(id_text(i), safe="") for i in (*self.scope, self.given[""])]
                value = "".join(part if isinstance(part, str) else ids[part] for part in value)
            elif role:
                value = facts.get(role)
            if value is not None:
                headers[name] = value
        return headers
