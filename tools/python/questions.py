"""Families that ask a question about data files."""

import json
from datetime import UTC, datetime, timedelta, timezone

from toolgym import Answer, Task
from toolgym.tasks import values
from toolgym.tasks.workspaces import WorkspaceBuilder, lines

from .data import as_csv, as_json, codes, company, money, peek, run


def sum_column(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    stem = f"{names.folder('data', 'sales', 'books')}/{names.stem()}"
    path, delimiter = f"{stem}.csv", rng.choice(",;")
    regions = rng.sample(["north", "north-east", "south", "south-west", "east", "west"], 4)
    region, column = regions[0], rng.choice(["net", "shipping"])
    header = rng.sample(["customer", "region", "net", "shipping"], 4)
    customers = [company(builder) for _ in range(8)]
    rows, total = [], 0
    for row_region in regions * 2 + rng.choices(regions, k=rng.randint(30, 70)):
        cents = {"net": rng.randint(500, 90_000), "shipping": rng.randint(100, 4_000)}
        total += cents[column] if row_region == region else 0
        row = {"customer": rng.choice(customers), "region": row_region}
        row |= {name: money(amount) for name, amount in cents.items()}
        rows.append([row[name] for name in header])
    rng.shuffle(rows)
    builder.add(path, as_csv([header, *rows], delimiter))
    builder.add(f"{stem}-draft.csv", as_csv([header, *rows[:5]], delimiter))
    peek(builder, path)
    run(
        builder,
        f"""
        import csv
        from decimal import Decimal
        rows = csv.DictReader(open({path!r}, encoding="utf-8"), delimiter={delimiter!r})
        print(sum(Decimal(row[{column!r}]) for row in rows if row["region"] == {region!r}))
        """,
    )
    text = builder.say(
        f"In `{path}`, what is the total of `{column}` for the region `{region}`, to the cent?",
        f"Add up the column `{column}` of `{path}` over the rows whose region is `{region}`. Do "
        "not round.",
        test=f"Going by `{path}`, exactly how much `{column}` does the region `{region}` come to?",
    )
    return builder.task(text, builder.form("number"), answer=Answer(total / 100))


def json_lookup(builder: WorkspaceBuilder) -> Task:
    """Every site has machines of the same names."""
    rng, names = builder.rng, builder.names
    path = f"{names.folder('inventory', 'fleet')}/{names.stem()}.json"
    group, field = rng.choice(["machines", "hosts", "nodes"]), rng.choice(["serial", "asset_tag"])
    machines = [f"{kind}-{n}" for kind in ("web", "db") for n in (1, 2, 11)]
    sites = {
        names.slug(): {
            name: {"serial": values.token(rng), "asset_tag": values.token(rng)}
            for name in rng.sample(machines, len(machines))
        }
        for _ in range(rng.randint(3, 6))
    }
    listed = [
        {
            "name": site,
            group: [{"name": name, "hardware": ids} for name, ids in site_machines.items()],
        }
        for site, site_machines in sites.items()
    ]
    builder.add(path, as_json({"sites": listed}))
    site, machine = rng.choice(list(sites)), rng.choice(machines)
    peek(builder, path)
    run(
        builder,
        f"""
        import json
        sites = json.load(open({path!r}, encoding="utf-8"))["sites"]
        site = next(site for site in sites if site["name"] == {site!r})
        print(next(m["hardware"][{field!r}] for m in site[{group!r}] if m["name"] == {machine!r}))
        """,
    )
    text = builder.say(
        f"According to `{path}`, what is the `{field}` of `{machine}` at the site `{site}`?",
        f"Look up the `{field}` of the machine `{machine}` of the site `{site}` in `{path}`.",
        test=f"The site `{site}` has a machine `{machine}`. Which `{field}` does `{path}` record "
        "for it?",
    )
    return builder.task(text, builder.form("value"), answer=Answer(sites[site][machine][field]))


def longest_job(builder: WorkspaceBuilder) -> Task:
    """Times are in several zones, and some lines are cut short."""
    rng = builder.rng
    path = f"{builder.names.folder('runs', 'ci', 'batch')}/{builder.names.stem()}.jsonl"
    ids = codes(rng, "job", rng.randint(25, 50))
    seconds = sorted(rng.sample(range(30, 9_000), len(ids)), reverse=True)
    state, other = rng.sample(["passed", "failed"], 2)
    states = [other, state, *rng.choices([state, other], k=len(ids) - 2)]

    def written(moment: datetime) -> str:
        return moment.astimezone(timezone(timedelta(hours=rng.choice([-5, 0, 1, 9])))).isoformat()

    log = []
    for job, job_state, length in zip(ids, states, seconds, strict=True):
        start = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(seconds=rng.randrange(30_000_000))
        times = {"started": written(start), "ended": written(start + timedelta(seconds=length))}
        log.append(json.dumps({"id": job, "state": job_state, **times}))
    log[-2:] = [line[: rng.randint(20, 70)] for line in log[-2:]]
    rng.shuffle(log)
    builder.add(path, lines(log))
    peek(builder, path, characters=600)
    run(
        builder,
        f"""
        import json
        from datetime import datetime
        read, lengths = datetime.fromisoformat, {{}}
        for line in open({path!r}, encoding="utf-8"):
            try:
                job = json.loads(line)
            except ValueError:
                continue
            if job["state"] == {state!r}:
                lengths[job["id"]] = read(job["ended"]) - read(job["started"])
        print(max(lengths, key=lengths.get))
        """,
    )
    text = builder.say(
        f"Which of the {state} jobs in `{path}` ran longest? Skip lines that are not valid JSON.",
        f"Ignoring broken lines, find the job in `{path}` with the state `{state}` that took the "
        "most time.",
        test=f"Among the intact records of `{path}` whose state is `{state}`, one has the widest "
        "gap from start to end. Which?",
    )
    form = builder.say("Answer with its whole id only.", test="Give its full id and nothing more.")
    return builder.task(text, form, answer=Answer(ids[1]))
