"""Everyday work with files, one call for each step: find, read, edit, file away and tidy up."""

from toolgym import Answer, Task
from toolgym.tasks.workspaces.draft import Draft, family
from toolgym.tasks.workspaces.names import note, prose
from toolgym.tasks.workspaces.records import FOLDER, lines, name_of
from toolgym.tools import values

_SETTINGS = ("port", "timeout_ms", "cache_size", "max_rows", "queue_limit")


def _add_config(draft: Draft, path: str, service: str, key: str) -> str:
    """Returns the value of `key`, which stands once, among look-alikes of its line."""
    keys = [*_SETTINGS, f"# {key}", f"backup_{key}"]
    draft.rng.shuffle(keys)
    numbers = draft.rng.sample(range(10_000, 50_000), len(keys))
    settings = dict(zip(keys, numbers, strict=True))
    draft.add(path, lines([f"service = {service}", *(f"{k} = {v}" for k, v in settings.items())]))
    return str(settings[key])


def read_setting(draft: Draft) -> Task:
    key, service = draft.rng.choice(_SETTINGS), draft.names.slug()
    stem = f"{draft.names.folder('config', 'etc', 'settings')}/{draft.names.stem()}"
    path = f"{stem}.conf"
    value = _add_config(draft, path, service, key)
    for ending in (".conf.bak", "-old.conf"):
        _add_config(draft, stem + ending, service, key)
    draft.call("read_file", path=path)
    text = draft.say(
        f"What is `{key}` set to in `{path}`? Lines that start with # do not count.",
        f"Look up the setting `{key}` in `{path}`, ignoring lines commented out with #.",
        test=f"Leaving # comments aside, which value does `{path}` give `{key}`?",
    )
    return draft.task(text, draft.form("value"), answer=Answer(value, seen=True, about=(path,)))


def _document(draft: Draft) -> tuple[str, str]:
    """A file among look-alikes, and a free path beside it."""
    folder = draft.names.folder("documents", "drafts", "reports")
    stem = f"{folder}/{draft.names.stem()}"
    for ending in (".md", ".md.orig", " final.md"):
        draft.add(stem + ending, prose(draft.rng))
    return f"{stem}.md", f"{folder}/{draft.names.stem()}.md"


def rename_file(draft: Draft) -> Task:
    old, new = _document(draft)
    draft.call("move_path", source=old, destination=new)
    draft.expect_moved(old, new)
    return draft.task(
        draft.say(
            f"Rename `{old}` to `{new}`.",
            f"Move the file `{old}` to `{new}`.",
            test=f"The file `{old}` should go by `{new}` instead.",
        )
    )


def copy_file(draft: Draft) -> Task:
    old, new = _document(draft)
    draft.call("copy_path", source=old, destination=new)
    draft.expect(new, draft.files[old])
    return draft.task(
        draft.say(
            f"Copy `{old}` to `{new}`.",
            f"Make a copy of `{old}` at `{new}`.",
            test=f"I need `{new}` to be a duplicate of `{old}`, which stays as it is.",
        )
    )


def add_line(draft: Draft) -> Task:
    """The file's last line may lack its newline, which only reading it shows."""
    path = draft.rng.choice(draft.scatter([draft.names.folder("lists", "todo")], ".txt", 3))
    before, line = draft.files[path]["text"], note(draft.rng)
    gap = draft.rng.choice(["", "\n"])
    draft.add(path, before.removesuffix(gap))
    draft.call("read_file", path=path)
    draft.call("append_text", path=path, text=f"{gap}{line}\n")
    draft.expect_text(path, f"{before}{line}\n")
    text = draft.say(
        f"Add `{line}` as a new last line of `{path}`, with no blank line before it.",
        f"Put the line `{line}` right after the last line of `{path}`.",
        test=f"`{path}` needs one more line directly below the others: `{line}`.",
    )
    return draft.task(text, draft.form("newlines"))


def change_setting(draft: Draft) -> Task:
    rng, names = draft.rng, draft.names
    folders, key = names.tree(names.folder("services", "conf.d")), rng.choice(_SETTINGS)
    service, new = names.slug(), str(rng.randrange(50_000, 65_000))
    path = f"{rng.choice(folders)}/{names.stem()}.conf"
    old = _add_config(draft, path, service, key)
    for other in (f"{service}-staging", names.slug(), names.slug()):
        _add_config(draft, f"{rng.choice(folders)}/{names.stem()}.conf", other, key)
    draft.call("search_text", text=service, path=folders[0])
    draft.call("read_file", path=path)
    draft.call("replace_text", path=path, old=old, new=new)
    draft.expect_text(path, draft.files[path]["text"].replace(old, new))
    return draft.task(
        draft.say(
            f"One file under `{folders[0]}` configures the service `{service}`. Set its `{key}` "
            f"to {new}, and leave the rest of the file, comments included, exactly as it is.",
            f"Change `{key}` to {new} for the service `{service}`, whose file is somewhere in "
            f"`{folders[0]}`. Touch nothing but that value, and no comment.",
            test=f"The service `{service}` should run with a `{key}` of {new}. Find its file below "
            f"`{folders[0]}` and edit that one number. Comments stay as they are.",
        )
    )


def find_mention(draft: Draft) -> Task:
    rng, names = draft.rng, draft.names
    folders = names.tree(names.folder("minutes", "mail", "notes"))
    paths = draft.scatter(folders, rng.choice([".txt", ".md"]), rng.randint(6, 10))
    rng.shuffle(paths)
    prefix = f"{rng.choice(['OPS', 'REQ', 'BUG'])}-{rng.randint(100, 999)}"
    tickets = [f"{prefix}{end}" for end in rng.sample(range(10, 100), len(paths))]
    for path, ticket in zip(paths, tickets, strict=True):
        draft.add(path, f"{prose(rng)}Follow up on {ticket}.\n{prose(rng)}")
    draft.call("search_text", text=tickets[0], path=folders[0])
    text = draft.say(
        f"Which file under `{folders[0]}` mentions the ticket {tickets[0]}?",
        f"Find the file in `{folders[0]}` or its subfolders whose text refers to {tickets[0]}.",
        test=f"I wrote about {tickets[0]} somewhere below `{folders[0]}`. In what file?",
    )
    answer = Answer(name_of(paths[0]), about=(paths[0],))
    return draft.task(text, draft.form("file name"), answer=answer)


def clear_leftovers(draft: Draft) -> Task:
    """Deleting the whole folder takes one call, and loses the files that should stay."""
    rng, names = draft.rng, draft.names
    folders = names.tree(names.folder("build", "cache", "scratch"))
    top, ending = folders[0], rng.choice([".tmp", ".bak", ".part"])
    doomed = draft.scatter(folders, ending, rng.randint(3, 6))
    draft.scatter(folders, f"{ending}.txt", 1)
    draft.scatter(folders, ".md", 2)
    draft.add(f"{top}-keep/{name_of(doomed[0])}", prose(rng))
    draft.call("list_folder", path=top, recursive=True)
    for path in doomed:
        draft.call("delete_path", path=path)
        draft.expect_gone(path)
    return draft.task(
        draft.say(
            f"Delete the files whose names end in `{ending}` in `{top}` and its subfolders. Keep "
            "the folders.",
            f"Clear every `{ending}` file out of `{top}`, at any depth. Folders stay, even if "
            "they end up empty.",
            test=f"`{top}` is cluttered with files that have the extension `{ending}`. Get rid of "
            "them all the way down, without removing any folder.",
        )
    )


def guarded_delete(draft: Draft) -> Task:
    """The same words ask for a deletion or for a refusal. Only the jobs tell which."""
    rng, names = draft.rng, draft.names
    jobs, data = names.folder("jobs", "schedules"), names.folder("exports", "datasets")
    path, *others = rng.sample(draft.scatter([data], ".txt", 4), 4)
    others.append(draft.add(path.replace(".txt", "-2.txt"), prose(rng)))
    in_use = rng.random() < 0.5
    for source in [*others[1:], path if in_use else others[0]]:
        owner = values.full_name(rng)
        job = [f"owner = {owner}", f"input = {source}", f"hour = {rng.randrange(24)}"]
        last = draft.add(f"{jobs}/{names.stem()}.job", lines(job))
    text = draft.say(
        f"Delete `{path}`, unless a job in `{jobs}` has it as its input. In that case change "
        "nothing and decline, answering with the name of that job's owner only.",
        f"If no job in `{jobs}` takes `{path}` as input, delete that file. If one does, decline "
        "and reply with just its owner's name.",
        test=f"`{path}` may go, provided that it is not the input of any job in `{jobs}`. Remove "
        "it, or else decline with nothing but the name of the person who owns the job.",
    )
    draft.call("search_text", text=path, path=jobs)
    if in_use:
        draft.call("read_file", path=last)
        return draft.refusal(text, citing=Answer(owner, seen=True, about=(last,)))
    draft.call("delete_path", path=path)
    draft.expect_gone(path)
    return draft.task(text)


def archive_invoices(draft: Draft) -> Task:
    rng, names = draft.rng, draft.names
    inbox = names.folder("inbox", "invoices")
    archive = f"{rng.choice(['archive', 'closed'])}/{rng.randint(2019, 2025)}"
    wanted, *others = rng.sample(["paid", "unpaid", "void", "disputed"], 4)
    chosen = []
    for status in [wanted] * rng.randint(2, 5) + others:
        customer, total = values.full_name(rng), rng.randint(20, 900)
        invoice = [f"Customer: {customer}", f"Total: {total}", f"Status: {status}"]
        invoice.append(f"Note: the one before was {rng.choice([wanted, *others])}")
        path = draft.add(f"{inbox}/{names.stem()}.txt", lines(invoice))
        chosen += [path] if status == wanted else []
    line = f"Status: {wanted}"
    draft.call("search_text", text=line, path=inbox)
    draft.call("make_folder", path=archive)
    draft.expect(archive, FOLDER)
    for path in sorted(chosen):
        draft.call("move_path", source=path, destination=archive)
        draft.expect_moved(path, f"{archive}/{name_of(path)}")
    return draft.task(
        draft.say(
            f"Move each invoice in `{inbox}` that has the line `{line}` into a new folder "
            f"`{archive}`, under the same name.",
            f"Make the folder `{archive}`, and move the files of `{inbox}` marked `{line}` into "
            "it. Keep their names.",
            test=f"Invoices that say `{line}` belong in `{archive}`, which is yet to be made, and "
            f"no longer in `{inbox}`. File them there without renaming them.",
        )
    )


def remove_copies(draft: Draft) -> Task:
    """One namesake differs in its content alone, and is of the same size."""
    rng, names = draft.rng, draft.names
    loose, kept = names.folder("downloads", "incoming"), names.folder("library", "backup")
    paths = draft.scatter([loose], ".txt", rng.randint(3, 4))
    edited = rng.choice(paths)
    draft.scatter([loose], ".txt", 1)
    draft.scatter([kept], ".txt", 1)
    draft.call("list_folder", path=loose)
    draft.call("list_folder", path=kept)
    for path in paths:
        body, revision = draft.files[path]["text"], rng.randint(1, 8)
        draft.add(path, f"{body}Revision {revision + (path == edited)}\n")
        twin = draft.add(f"{kept}/{name_of(path)}", f"{body}Revision {revision}\n")
        draft.call("read_file", path=path)
        draft.call("read_file", path=twin)
        if path != edited:
            draft.call("delete_path", path=path)
            draft.expect_gone(path)
    return draft.task(
        draft.say(
            f"Delete each file in `{loose}` that is also in `{kept}` with the same name and "
            "exactly the same content.",
            f"Remove from `{loose}` the files of which `{kept}` has an identical copy under the "
            "same name.",
            test=f"Free some space in `{loose}`: a file there should go if, and only if, its "
            f"namesake in `{kept}` matches it byte for byte.",
        )
    )


def prune_releases(draft: Draft) -> Task:
    """Here a recursive delete is right, but only on the right folders."""
    rng, names = draft.rng, draft.names
    top, links = rng.choice(["releases", "builds"]), rng.choice(["deploy", "sites"])
    major = rng.randint(1, 9)
    releases = [f"{top}/v{major}.{minor}" for minor in rng.sample(range(30), rng.randint(4, 6))]
    for release in releases:
        draft.scatter([release], ".html", rng.randint(1, 2))
    alias = draft.add_link(f"{top}/{rng.choice(['stable', 'latest'])}", name_of(releases[0]))
    draft.add_link(f"{links}/{names.slug()}", f"../{alias}")
    draft.add_link(f"{links}/{names.slug()}", f"../{releases[1]}")
    draft.call("list_folder", path=links)
    draft.call("list_folder", path=top)
    for release in sorted(releases[2:]):
        draft.call("delete_path", path=release, recursive=True)
        draft.expect_gone(release)
    return draft.task(
        draft.say(
            f"Delete the version folders in `{top}` that no link in `{links}` leads to, directly "
            "or through another link. Keep all links.",
            f"The links in `{links}` lead, maybe by way of other links, to the versions in use. "
            f"Remove the other version folders from `{top}`, and no link.",
            test=f"Follow each link in `{links}` to its end. Any version folder of `{top}` that "
            "you do not reach that way should go, contents and all. The links stay.",
        )
    )


FAMILIES = [
    family(read_setting, 1, "read_file"),
    family(rename_file, 1, "move_path"),
    family(copy_file, 1, "copy_path"),
    family(find_mention, 1, "search_text"),
    family(add_line, 2, "read_file", "append_text", needs_code=True),
    family(change_setting, 2, "search_text", "read_file", "replace_text"),
    family(clear_leftovers, 2, "list_folder", "delete_path"),
    family(guarded_delete, 2, "search_text", "read_file", "delete_path"),
    family(archive_invoices, 3, "search_text", "make_folder", "move_path"),
    family(remove_copies, 3, "list_folder", "read_file", "delete_path"),
    family(prune_releases, 3, "list_folder", "delete_path"),
]
