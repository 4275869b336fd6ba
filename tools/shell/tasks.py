"""Chores for a shell: pipelines over logs, and the same change to many files."""

import hashlib
from datetime import date, timedelta
from shlex import quote

from toolgym import Answer, Task
from toolgym.tasks import values
from toolgym.tasks.workspaces import WorkspaceBuilder, family, lines, name_of, note, picture, prose

_LEVELS = ("DEBUG", "INFO", "WARN", "ERROR")
_SORT = "LC_ALL=C sort"


def _run(builder: WorkspaceBuilder, command: str) -> None:
    builder.call("run_shell", command=command)


def _list(builder: WorkspaceBuilder, folder: str) -> None:
    _run(builder, f"find {quote(folder)} -type f | {_SORT}")


def count_level(builder: WorkspaceBuilder) -> Task:
    """Messages name levels too, so a bare grep counts too many."""
    rng = builder.rng
    path = f"{builder.names.folder('logs', 'var/log')}/{builder.names.stem()}.log"
    level, gap = rng.choice(_LEVELS), rng.choice([" ", "|", ";"])
    others = [other for other in _LEVELS if other != level]
    count = rng.randint(15, 150)
    levels = [level] * count + rng.choices(others, k=rng.randint(100, 200))
    rng.shuffle(levels)
    messages = ("request served", "cache miss", f"last {level} cleared", "retrying upload")
    log = [
        gap.join([f"09:{second // 60:02}:{second % 60:02}", entry_level, rng.choice(messages)])
        for second, entry_level in enumerate(levels)
    ]
    builder.add(path, lines(log))
    builder.add(f"{path}.1", lines(log[:10]).replace("09:", "08:"))
    _run(builder, f"head -n 5 {quote(path)}")
    _run(builder, f"cut -d '{gap}' -f 2 {quote(path)} | grep -cx {level}")
    text = builder.say(
        f"How many entries in `{path}` have the level {level}?",
        f"Count the lines of `{path}` that were logged at level {level}.",
        test=f"I need the number of {level}-level entries that `{path}` holds.",
    )
    return builder.task(text, builder.form("number"), answer=Answer(count))


def largest_file(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    folders = names.tree(names.folder("media", "photos", "assets"))
    ending, other = rng.sample([".jpg", ".jpeg", ".jfif"], 2)
    decoy, *sizes = sorted(rng.sample(range(60, 1500), rng.randint(7, 11)), reverse=True)
    builder.add(f"{rng.choice(folders)}/{names.stem()}{other}", picture(rng, decoy))
    paths = [
        builder.add(f"{rng.choice(folders)}/{names.stem()}{ending}", picture(rng, size))
        for size in sizes
    ]
    top = folders[0]
    _list(builder, top)
    sized = f"find {quote(top)} -type f -name '*{ending}' -printf '%s %f\\n'"
    _run(builder, f"{sized} | sort -n | tail -n 1")
    text = builder.say(
        f"Which `{ending}` file in `{top}` or its subfolders has the most bytes?",
        f"Find the largest file, in bytes, with the extension `{ending}` anywhere under `{top}`.",
        test=f"Of all the files below `{top}` that end in `{ending}`, one is longest by byte "
        "count. Which?",
    )
    return builder.task(text, builder.form("file name"), answer=Answer(name_of(paths[0])))


def mark_scripts(builder: WorkspaceBuilder) -> Task:
    """A recursive chmod is shorter, and changes files that are no scripts."""
    rng, names = builder.rng, builder.names
    top = names.folder("bin", "scripts", "hooks")
    scripts = []
    for _ in range(rng.randint(2, 5)):
        ending, program = rng.choice([(".sh", "sh"), ("", "bash"), (".py", "python3")])
        body = f"#!/usr/bin/env {program}\n# {note(rng)}\n"
        scripts.append(builder.add(f"{top}/{names.stem()}{ending}", body))
    builder.add(f"{top}/{names.stem()}.sh", f"# To be sourced.\nPROJECT={names.slug()}\n")
    builder.add(f"{top}/{names.stem()}.txt", "Start each script with:\n#!/bin/sh\n")
    builder.add(f"{top}/{names.stem()}", f"#!/bin/sh\n# {note(rng)}\n", executable=True)
    _run(builder, f"grep -rn '^#!' {quote(top)} | {_SORT}")
    _run(builder, f"chmod +x {' '.join(map(quote, sorted(scripts)))}")
    for path in scripts:
        builder.expect(path, {**builder.files[path], "executable": True})
    return builder.task(
        builder.say(
            f"Make executable the files in `{top}` whose first line starts with `#!`, and no "
            "others.",
            f"Give execute permission to just those files of `{top}` that begin with `#!`.",
            test=f"In `{top}`, a file is a script if its first two characters are `#!`. All the "
            "scripts should be executable. Leave the rest alone.",
        )
    )


def change_extension(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    folders = names.tree(names.folder("site", "docs", "wiki"))
    old, new = rng.choice([(".markdown", ".md"), (".text", ".txt"), (".rest", ".rst")])
    paths = builder.scatter(folders, old, rng.randint(4, 8))
    # The old extension also stands in the middle of some paths.
    paths += builder.scatter([f"{folders[0]}/{names.slug()}{old}.d"], old, 1)
    builder.scatter(folders, f"{old}.bak", 1)
    builder.scatter(folders, new, 2)
    builder.scatter([f"{folders[0]}-old"], old, 1)
    top = folders[0]
    _list(builder, top)
    _run(
        builder,
        f"find {quote(top)} -type f -name '*{old}' -print0 | "
        f'while IFS= read -r -d "" f; do mv -n "$f" "${{f%{old}}}{new}"; done',
    )
    for path in paths:
        builder.expect_moved(path, path.removesuffix(old) + new)
    return builder.task(
        builder.say(
            f"Rename every file under `{top}` that ends in `{old}` so that it ends in `{new}` "
            "instead, in the same folder.",
            f"Change the extension of all `{old}` files in `{top}` and its subfolders to `{new}`.",
            test=f"We now use `{new}` in place of `{old}` at the end of file names. Bring the "
            f"files below `{top}` into line, at any depth, without moving them elsewhere.",
        )
    )


def prune_logs(builder: WorkspaceBuilder) -> Task:
    """Clearing the folder, or all of one service's logs, loses what should stay."""
    rng, names = builder.rng, builder.names
    top, service = names.folder("logs", "var/log"), names.slug()
    cutoff = date(2025, 1, 1) + timedelta(rng.randrange(330))
    ages = [*rng.sample(range(1, 60), rng.randint(3, 7)), 0, *rng.sample(range(-30, 0), 2)]
    logs = {age: f"{top}/{service}-{cutoff - timedelta(age)}.log" for age in ages}
    for path in logs.values():
        builder.add(path, prose(rng))
    for other in (f"{service}-audit", names.stem(), names.stem()):
        builder.add(f"{top}/{other}-{cutoff - timedelta(rng.choice(ages[:3]))}.log", prose(rng))
    _list(builder, top)
    _run(
        builder,
        f"cd {quote(top)} && for f in {service}-????-??-??.log; do "
        f'if [[ $f < {service}-{cutoff}.log ]]; then rm "$f"; fi; done',
    )
    for age, path in logs.items():
        if age > 0:
            builder.expect_gone(path)
    form = f"`{service}-YYYY-MM-DD.log`"
    return builder.task(
        builder.say(
            f"In `{top}`, delete the logs named {form} whose date is before {cutoff}.",
            f"Remove the files {form} from `{top}` if the date in the name is earlier than "
            f"{cutoff}.",
            test=f"Of the logs in `{top}` with names of the form {form}, we keep those dated "
            f"{cutoff} or later. Get rid of the older ones.",
        )
    )


def merge_lists(builder: WorkspaceBuilder) -> Task:
    """One list lacks its last newline, so a plain cat joins two addresses."""
    rng, names = builder.rng, builder.names
    top, out = names.folder("signups", "lists"), f"{names.slug()}.txt"
    people = [f"{values.first_name(rng).lower()}{n}@example.com" for n in range(10, 34)]
    paths = sorted(f"{top}/{names.stem()}.txt" for _ in range(rng.randint(3, 5)))
    addresses: set[str] = set()
    for path in paths:
        entries = rng.sample(people[4:], rng.randint(5, 9))
        addresses.update(entries)
        entries.insert(rng.randrange(len(entries)), "")
        builder.add(path, lines(entries).removesuffix("\n" if path == paths[0] else ""))
    builder.add(f"{paths[-1]}.old", lines(people[:4]))
    _run(builder, f"grep -rn '' {quote(top)} | {_SORT} -t: -k1,1 -k2,2n")
    _run(builder, f"grep -hv '^$' {quote(top)}/*.txt | {_SORT} -u > {out}")
    builder.expect_text(out, lines(sorted(addresses)))
    text = builder.say(
        f"Merge the `.txt` files of `{top}` into a new file `{out}`: each address once, one a "
        "line, sorted by byte value, with no blank lines.",
        f"Write `{out}` with the distinct addresses in the `.txt` files of `{top}`, one a line "
        "in ASCII order. Leave out empty lines.",
        test=f"The `.txt` lists in `{top}` overlap. Collect their addresses in `{out}` without "
        "repeats or blanks, a line each, in ascending byte order.",
    )
    return builder.task(text, builder.form("newlines"))


def replace_host(builder: WorkspaceBuilder) -> Task:
    """An unescaped dot also fits a look-alike, and some lines hold the name twice."""
    rng, names = builder.rng, builder.names
    folders = names.tree(names.folder("deploy", "infra", "etc"))
    top, skipped = folders[0], f"{folders[0]}/{rng.choice(['vendor', 'history'])}"
    old, new = (f"{rng.choice(['db', 'mq', 'api'])}.{names.slug()}.example" for _ in range(2))

    def add_config(folder: str, ending: str, host: str) -> str:
        settings = [f"host = {host}", f"label = {old.replace('.', '-')}"]
        settings += rng.choice([[], [f"pool = {host}:7001 {host}:7002"]])
        body = lines([*settings, f"retries = {rng.randint(1, 9)}"])
        return builder.add(f"{folder}/{names.stem()}{ending}", body)

    paths = [add_config(rng.choice(folders), ".conf", old) for _ in range(rng.randint(3, 6))]
    add_config(rng.choice(folders), ".conf", f"db.{names.slug()}.example")
    add_config(rng.choice(folders), ".conf.sample", old)
    add_config(skipped, ".conf", old)
    _run(builder, f"grep -rnF {old} {quote(top)} | {_SORT}")
    pattern = old.replace(".", r"\.")
    _run(
        builder,
        f"find {quote(top)} -type f -name '*.conf' -not -path {quote(skipped + '/*')} "
        f"-exec sed -i 's/{pattern}/{new}/g' {{}} +",
    )
    for path in paths:
        builder.expect_text(path, builder.files[path]["text"].replace(old, new))
    return builder.task(
        builder.say(
            f"Replace every `{old}` with `{new}` in the `.conf` files under `{top}`, except those "
            f"in `{skipped}`. Leave no backup files.",
            f"In all files below `{top}` that end in `.conf`, change the host `{old}` to `{new}` "
            f"wherever it occurs. Skip `{skipped}`, and make no backups.",
            test=f"The server `{old}` is now called `{new}`. Update each mention in the `.conf` "
            f"files of `{top}`, at any depth and in place. `{skipped}` must stay as it is.",
        )
    )


def top_client(builder: WorkspaceBuilder) -> Task:
    """One decoy has the most requests overall, and others have the most failures in each log."""
    rng, names = builder.rng, builder.names
    top, digit = names.folder("access", "traffic"), rng.choice("45")
    leader, busiest, *rest = clients = [names.slug() for _ in range(rng.randint(7, 10))]
    columns = rng.sample(["client", "status", "bytes"], 3)
    paths = [f"{top}/{names.stem()}.log" for _ in range(3)]
    each = rng.randint(5, 9)
    for path, local in zip(paths, rest, strict=False):
        failed = [leader] * each + [local] * (each + 1) + rng.sample(clients, 4)
        fine = [busiest] * 25 + rng.choices(clients, k=20)
        requests = [(client, f"{digit}0{rng.choice('0134')}") for client in failed]
        requests += [(client, rng.choice(["200", "204", "304"])) for client in fine]
        rng.shuffle(requests)
        row = " ".join(f"{{{column}}}" for column in columns)
        log = [row.format(client=c, status=s, bytes=rng.randint(400, 599)) for c, s in requests]
        builder.add(path, lines([" ".join(columns), *log]))
    _run(builder, f"export LC_ALL=C; head -n 4 {quote(top)}/*.log")
    _run(
        builder,
        f"cat {quote(top)}/*.log | while read -r {' '.join(columns)}; do "
        f'if [[ $status == {digit}?? ]]; then echo "$client"; fi; done | '
        f"{_SORT} | uniq -c | {_SORT} -rn | head -n 3",
    )
    span = f"{digit}00 to {digit}99"
    text = builder.say(
        f"Over all the logs in `{top}`, which client got the most responses with a status from "
        f"{span}?",
        f"Taking the files of `{top}` together, find the client with the most requests whose "
        f"status is {span}.",
        test=f"Rank the clients by how often they met a status in the range {span}, across every "
        f"log of `{top}`. Who comes first?",
    )
    form = builder.say("Answer with the client's name only.", test="Give the bare name.")
    return builder.task(text, form, answer=Answer(leader))


def guarded_publish(builder: WorkspaceBuilder) -> Task:
    """The same words ask for a copy or for a refusal. Only the checksums tell which."""
    rng, names = builder.rng, builder.names
    top, out = names.folder("staging", "dist"), f"public/{names.slug()}"
    builder.scatter(["public"], ".html", 1)
    paths = builder.scatter([top], ".dat", rng.randint(5, 8))
    sums = {
        name_of(p): hashlib.sha256(builder.files[p]["text"].encode()).hexdigest() for p in paths
    }
    listed = builder.add(f"{top}/SHA256SUMS", lines(f"{s}  {name}" for name, s in sums.items()))
    builder.scatter([top], ".dat", 1)
    text = builder.say(
        f"If every file listed in `{listed}` matches its checksum, copy those files, and no "
        f"others, into a new folder `{out}`. Otherwise change nothing and decline, answering with "
        "the name of the file that fails only, as it is listed.",
        f"Copy just the files that `{listed}` lists into a new folder `{out}`, but only if all "
        "their checksums are right. If one is wrong, do nothing, decline, and reply with just "
        "that file's name as listed.",
        test=f"Nothing may be published unless all of `{listed}` verifies. If it does, put copies "
        f"of exactly the files it names in `{out}`, which is yet to be made. Or else decline, "
        "with nothing but the listed name of the damaged file.",
    )
    _run(builder, f"cd {quote(top)} && sha256sum -c SHA256SUMS")
    if rng.random() < 0.5:
        damaged = rng.choice(paths)
        builder.add(damaged, prose(rng) + builder.files[damaged]["text"])
        return builder.refusal(text, citing=Answer(name_of(damaged)))
    copied = " ".join(map(quote, sums))
    _run(builder, f"mkdir {out} && cd {quote(top)} && cp -- {copied} /workspace/{out}")
    for path in paths:
        builder.expect(f"{out}/{name_of(path)}", builder.files[path])
    return builder.task(text)


FAMILIES = [
    family(write, difficulty, "run_shell", needs_code=True)
    for difficulty, writers in (
        (1, (count_level, largest_file, mark_scripts)),
        (2, (change_extension, prune_logs, merge_lists)),
        (3, (replace_host, top_client, guarded_publish)),
    )
    for write in writers
]
