"""Families that write, rewrite or delete files."""

import json

from toolgym import Answer, Task
from toolgym.tasks import values
from toolgym.tasks.workspaces import WorkspaceBuilder, lines, picture

from .data import as_csv, as_json, codes, company, email, money, peek, run


def csv_to_json(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    stem = f"{names.folder('exports', 'crm')}/{names.stem()}"
    path, out, delimiter = f"{stem}.csv", f"{stem}.jsonl", rng.choice(",;")
    count = rng.choice(["seats", "orders", "staff"])
    header = rng.sample(["company", "postcode", count], 3)
    rows = [
        {"company": company(builder), "postcode": f"{rng.randrange(20_000):05}", count: size}
        for size in rng.sample(range(1, 500), rng.randint(8, 16))
    ]
    rows = [{name: row[name] for name in header} for row in rows]
    builder.add(path, as_csv([header, *(list(row.values()) for row in rows)], delimiter))
    peek(builder, path)
    run(
        builder,
        f"""
        import csv, json
        with open({out!r}, "w", encoding="utf-8") as out:
            for row in csv.DictReader(open({path!r}, encoding="utf-8"), delimiter={delimiter!r}):
                row[{count!r}] = int(row[{count!r}])
                print(json.dumps(row, ensure_ascii=False, separators=(",", ":")), file=out)
        """,
    )
    objects = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    builder.expect_text(out, lines(objects))
    text = builder.say(
        f"Convert `{path}` to a new file `{out}`: one JSON object a row, on a line each, with "
        f"rows and keys in the CSV's order. `{count}` is an integer, and the rest are strings. Put "
        "no spaces outside strings, and write non-ASCII letters as UTF-8, not as escapes.",
        f"Write the rows of `{path}` to `{out}` as JSON Lines, keeping the order of rows and "
        f"columns. All values are strings but `{count}`, an integer. Use compact JSON, with no "
        "space after separators, and leave non-ASCII characters unescaped.",
        test=f"An importer needs `{out}`, holding each record of `{path}` in turn as a minified "
        f"JSON object on its own line, keyed as the header is ordered. It takes `{count}` as an "
        "integer and all else as text, in raw UTF-8 with no \\u escapes.",
    )
    return builder.task(text, builder.form("newlines"))


def drop_repeats(builder: WorkspaceBuilder) -> Task:
    """Different people can share a name, and one address appears in several letter cases."""
    rng, names = builder.rng, builder.names
    path = f"{names.folder('contacts', 'mailing')}/{names.stem()}.csv"
    addresses = [email(rng, number) for number in range(10, rng.randint(20, 30))]
    people = [f"{values.last_name(rng)}, {values.first_name(rng)}" for _ in range(12)]
    spellings = (str.upper, str.capitalize, str.lower)
    addresses += [rng.choice(spellings)(a) for a in rng.sample(addresses, rng.randint(3, 6))]
    rng.shuffle(addresses)
    header = rng.sample(["name", "email", "city"], 3)
    rows = [{"name": rng.choice(people), "email": a, "city": values.city(rng)} for a in addresses]
    which = rng.choice(["first", "last"])
    order = list(enumerate(addresses))[:: -1 if which == "first" else 1]
    kept = sorted({address.lower(): index for index, address in order}.values())
    table = [[row[name] for name in header] for row in rows]
    builder.add(path, as_csv([header, *table]))
    peek(builder, path)
    run(
        builder,
        f"""
        import csv
        header, *rows = open({path!r}, encoding="utf-8").readlines()
        places = {{}}
        for place, cells in enumerate(csv.reader(rows)):
            places.setdefault(cells[{header.index("email")}].lower(), []).append(place)
        kept = sorted(same[{0 if which == "first" else -1}] for same in places.values())
        with open({path!r}, "w", encoding="utf-8") as out:
            out.writelines([header, *(rows[place] for place in kept)])
        """,
    )
    builder.expect_text(path, as_csv([header, *(table[index] for index in kept)]))
    text = builder.say(
        f"Remove duplicates from `{path}` in place. Rows are duplicates if their emails match, "
        f"ignoring case. Keep the {which} of each, and leave the header and the kept rows as they "
        "are, in their order.",
        f"Edit `{path}` so that only the {which} row for each email remains, whatever its case. "
        "Do not alter or reorder the lines that stay.",
        test=f"Some addresses are in `{path}` more than once, at times capitalised differently. "
        f"Strike out all but the {which} row of each, in that same file. The other lines keep "
        "their text and sequence.",
    )
    return builder.task(text, builder.form("newlines"))


def purge_orphans(builder: WorkspaceBuilder) -> Task:
    """Clearing the folder loses files in use. JSON escapes hide some from a plain search."""
    rng, names = builder.rng, builder.names
    store, pages = names.folder("uploads", "images"), names.folder("posts", "pages")
    files = [f"{names.stem()}.jpg" for _ in range(rng.randint(10, 14))]
    cut, posts = rng.randint(3, 5), 3
    used, orphans = files[cut:], [*files[:cut], f"old-{files[-1]}"]
    for name in used + orphans:
        builder.add(f"{store}/{name}", picture(rng))
    for index in range(posts):
        cover, *gallery = used[index::posts]
        post = {"title": values.title(rng), "cover": cover}
        blocks = [{"file": name, "caption": values.title(rng)} for name in gallery]
        builder.add(f"{pages}/{names.stem()}.json", json.dumps({**post, "gallery": blocks}) + "\n")
    run(
        builder,
        f"""
        from pathlib import Path
        print(sorted(path.name for path in Path({store!r}).iterdir()))
        for path in sorted(Path({pages!r}).iterdir()):
            print(path, path.read_text("utf-8"))
        """,
    )
    run(
        builder,
        f"""
        import json
        from pathlib import Path
        used = set()
        for path in Path({pages!r}).glob("*.json"):
            post = json.loads(path.read_text("utf-8"))
            used |= {{post["cover"], *(item["file"] for item in post["gallery"])}}
        for path in sorted(Path({store!r}).iterdir()):
            if path.name not in used:
                path.unlink()
                print("deleted", path)
        """,
    )
    for name in orphans:
        builder.expect_gone(f"{store}/{name}")
    return builder.task(
        builder.say(
            f"Delete the files in `{store}` that none of the JSON files in `{pages}` refers to.",
            f"The JSON files in `{pages}` name the pictures that they use. Remove all other files "
            f"from `{store}`.",
            test=f"`{store}` has piled up pictures that no JSON document in `{pages}` uses in any "
            "field. Get rid of those.",
        )
    )


def report_balances(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    folder = names.folder("accounts", "ledger")
    billed, paid, out = (f"{folder}/{names.stem()}{end}" for end in (".csv", ".json", ".csv"))
    accounts, counted = codes(rng, "AC", rng.randint(5, 8)), rng.choice(["settled", "cleared"])
    owners = accounts + rng.choices(accounts, k=rng.randint(8, 14))
    invoices, payments, due = [], [], dict.fromkeys(accounts, 0)
    for invoice, account in zip(codes(rng, "INV", len(owners)), owners, strict=True):
        cents = rng.randint(2_000, 90_000)
        invoices.append([invoice, account, money(cents)])
        third = cents // 3
        parts = rng.choice([[], [third], [third, cents - third], [cents]])
        # One account is paid up, and so has no row.
        for part in [cents] if account == accounts[0] else parts:
            status = counted if account == accounts[0] or rng.random() < 0.7 else "bounced"
            payments.append({"invoice": invoice, "cents": part, "status": status})
            cents -= part if status == counted else 0
        due[account] += cents
    rng.shuffle(invoices)
    rng.shuffle(payments)
    builder.add(billed, as_csv([["invoice", "account", "dollars"], *invoices]))
    builder.add(paid, as_json(payments))
    peek(builder, billed, paid)
    run(
        builder,
        f"""
        import csv, json
        from collections import Counter
        from decimal import Decimal
        due, owners = Counter(), {{}}
        for row in csv.DictReader(open({billed!r}, encoding="utf-8")):
            owners[row["invoice"]] = row["account"]
            due[row["account"]] += Decimal(row["dollars"])
        for payment in json.load(open({paid!r}, encoding="utf-8")):
            if payment["status"] == {counted!r}:
                due[owners[payment["invoice"]]] -= Decimal(payment["cents"]) / 100
        with open({out!r}, "w", encoding="utf-8") as out:
            out.write("account,due\\n")
            out.writelines(f"{{a}},{{due[a]:.2f}}\\n" for a in sorted(due) if due[a] > 0)
        """,
    )
    owing = [[account, money(cents)] for account, cents in sorted(due.items()) if cents]
    builder.expect_text(out, as_csv([["account", "due"], *owing]))
    text = builder.say(
        f"`{billed}` holds invoices and `{paid}` payments, of which only `{counted}` ones count. "
        f"Write `{out}` with the header `account,due` and a row for each account that still owes "
        "money, sorted by account. Give plain dollars with two decimals, as in 1204.50, and no "
        "quotes or spaces.",
        f"Subtract the `{counted}` payments in `{paid}` from the invoices in `{billed}`, by "
        f"account. Save the balances above zero in `{out}`: first `account,due`, then the accounts "
        "in ascending order, with dollars written like 1204.50. Use no quotes or spaces.",
        test=f"Who is behind? Set the invoices of `{billed}` against the payments of `{paid}` "
        f"marked `{counted}`, and list the debtors in `{out}`, lowest account first, under the "
        "heading line `account,due`. Amounts are dollars in the form 1204.50. Nothing is quoted or "
        "padded, and paid-up accounts are left out.",
    )
    return builder.task(text, builder.form("newlines"))


def guarded_order(builder: WorkspaceBuilder) -> Task:
    """Only the data says whether to decline. An item may be split over two lines of the order."""
    rng, names = builder.rng, builder.names
    stock_path = f"{names.folder('warehouse', 'stock')}/{names.stem()}.csv"
    order_path = f"{names.folder('orders', 'requests')}/{names.stem()}.json"
    stock = {sku: rng.randint(12, 90) for sku in codes(rng, "SKU", rng.randint(10, 16))}
    labels = {sku: f"{values.title(rng)}, size {rng.choice('SML')}" for sku in stock}
    wanted = {sku: rng.randint(4, stock[sku]) for sku in rng.sample(list(stock), rng.randint(5, 7))}
    exact, short = rng.sample(list(wanted), 2)
    refused = rng.random() < 0.5
    wanted[exact] = stock[exact]
    wanted[short] = stock[short] + rng.randint(1, 5) * (1 if refused else -1)
    items: list[dict[str, object]] = []
    for sku, quantity in wanted.items():
        halves = [quantity // 2, quantity - quantity // 2]
        items += [{"sku": sku, "quantity": q} for q in rng.choice([[quantity], halves])]
    rng.shuffle(items)

    def table(levels: dict[str, int]) -> str:
        return as_csv([["sku", "name", "on_hand"], *([s, labels[s], n] for s, n in levels.items())])

    builder.add(stock_path, table(stock))
    builder.add(order_path, as_json({"customer": company(builder), "items": items}))
    text = builder.say(
        f"If the stock in `{stock_path}` covers the whole order `{order_path}`, subtract the order "
        "from it, changing only those numbers and keeping the LF line ends. Otherwise change "
        "nothing and decline, answering only with the full SKU that is short.",
        f"Take the order `{order_path}` off the stock levels in `{stock_path}`, keeping the rest "
        "of the file and its LF line ends as they are, but only if no level would fall below zero. "
        "If one would, leave the file alone, decline, and reply with just that full SKU.",
        test=f"`{order_path}` ships complete or not at all. If there is enough of everything, "
        f"lower the counts in `{stock_path}` to match, with every other byte untouched, LF line "
        "ends too. Or else decline, with nothing but the full SKU that runs out.",
    )
    peek(builder, stock_path, order_path)
    load = f"""
        import csv, json
        rows = list(csv.reader(open({stock_path!r}, encoding="utf-8")))
        by_sku = {{row[0]: row for row in rows[1:]}}
        for item in json.load(open({order_path!r}, encoding="utf-8"))["items"]:
            by_sku[item["sku"]][2] = int(by_sku[item["sku"]][2]) - item["quantity"]"""
    check = """
        print("short:", [sku for sku, row in by_sku.items() if int(row[2]) < 0])"""
    save = f"""
        with open({stock_path!r}, "w", encoding="utf-8") as out:
            csv.writer(out, lineterminator="\\n").writerows(rows)"""
    run(builder, load + check)
    if refused:
        return builder.refusal(text, citing=Answer(short))
    run(builder, load + save)
    builder.expect_text(stock_path, table({s: n - wanted.get(s, 0) for s, n in stock.items()}))
    return builder.task(text)
