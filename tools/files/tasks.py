"""Everyday work with files, one call for each step: find, read, edit, file away and tidy up."""

from toolgym import Answer, Task
from toolgym.tasks import values
from toolgym.tasks.workspaces import FOLDER, WorkspaceBuilder, family, lines, name_of, note, prose

_SETTINGS = ("port", "timeout_ms", "cache_size", "max_rows", "queue_limit")


def _add_config(builder: WorkspaceBuilder, path: str, service: str, key: str) -> str:
    """Adds a config file in which `key` appears among similar lines, and returns its value."""
    keys = [*_SETTINGS, f"# {key}", f"backup_{key}"]
    builder.rng.shuffle(keys)
    numbers = builder.rng.sample(range(10_000, 50_000), len(keys))
    settings = dict(zip(keys, numbers, strict=True))
    builder.add(path, lines([f"service = {service}", *(f"{k} = {v}" for k, v in settings.items())]))
    return str(settings[key])


def read_setting(builder: WorkspaceBuilder) -> Task:
    key, service = builder.rng.choice(_SETTINGS), builder.names.slug()
    stem = f"{builder.names.folder('config', 'etc', 'settings')}/{builder.names.stem()}"
    path = f"{stem}.conf"
    value = _add_config(builder, path, service, key)
    for ending in (".conf.bak", "-old.conf"):
        _add_config(builder, stem + ending, service, key)
    builder.call("read_file", path=path)
    text = builder.say(
        f"What is `{key}` set to in `{path}`? Lines that start with # do not count.",
        f"Look up the setting `{key}` in `{path}`, ignoring lines commented out with #.",
        test=f"Leaving # comments aside, which value does `{path}` give `{key}`?",
    )
    return builder.task(text, builder.form("value"), answer=Answer(value, seen=True, about=(path,)))


def _document(builder: WorkspaceBuilder) -> tuple[str, str]:
    """A file among look-alikes, and a free path beside it."""
    folder = builder.names.folder("documents", "drafts", "reports")
    stem = f"{folder}/{builder.names.stem()}"
    for ending in (".md", ".md.orig", " final.md"):
        builder.add(stem + ending, prose(builder.rng))
    return f"{stem}.md", f"{folder}/{builder.names.stem()}.md"


def rename_file(builder: WorkspaceBuilder) -> Task:
    old, new = _document(builder)
    builder.call("move_path", source=old, destination=new)
    builder.expect_moved(old, new)
    return builder.task(
        builder.say(
            f"Rename `{old}` to `{new}`.",
            f"Move the file `{old}` to `{new}`.",
            test=f"The file `{old}` should go by `{new}` instead.",
        )
    )


def copy_file(builder: WorkspaceBuilder) -> Task:
    old, new = _document(builder)
    builder.call("copy_path", source=old, destination=new)
    builder.expect(new, builder.files[old])
    return builder.task(
        builder.say(
            f"Copy `{old}` to `{new}`.",
            f"Make a copy of `{old}` at `{new}`.",
            test=f"I need `{new}` to be a duplicate of `{old}`, which stays as it is.",
        )
    )


def add_line(builder: WorkspaceBuilder) -> Task:
    """The file's last line may lack its newline, which only reading it shows."""
    path = builder.rng.choice(builder.scatter([builder.names.folder("lists", "todo")], ".txt", 3))
    before, line = builder.files[path]["text"], note(builder.rng)
    gap = builder.rng.choice(["", "\n"])
    builder.add(path, before.removesuffix(gap))
    builder.call("read_file", path=path)
    builder.call("append_text", path=path, text=f"{gap}{line}\n")
    builder.expect_text(path, f"{before}{line}\n")
    text = builder.say(
        f"Add `{line}` as a new last line of `{path}`, with no blank line before it.",
        f"Put the line `{line}` right after the last line of `{path}`.",
        test=f"`{path}` needs one more line directly below the others: `{line}`.",
    )
    return builder.task(text, builder.form("newlines"))


def change_setting(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    folders, key = names.tree(names.folder("services", "conf.d")), rng.choice(_SETTINGS)
    service, new = names.slug(), str(rng.randrange(50_000, 65_000))
    path = f"{rng.choice(folders)}/{names.stem()}.conf"
    old = _add_config(builder, path, service, key)
    for other in (f"{service}-staging", names.slug(), names.slug()):
        _add_config(builder, f"{rng.choice(folders)}/{names.stem()}.conf", other, key)
    builder.call("search_text", text=service, path=folders[0])
    builder.call("read_file", path=path)
    builder.call("replace_text", path=path, old=old, new=new)
    builder.expect_text(path, builder.files[path]["text"].replace(old, new))
    return builder.task(
        builder.say(
            f"One file under `{folders[0]}` configures the service `{service}`. Set its `{key}` "
            f"to {new}, and leave the rest of the file, comments included, exactly as it is.",
            f"Change `{key}` to {new} for the service `{service}`, whose file is somewhere in "
            f"`{folders[0]}`. Touch nothing but that value, and no comment.",
            test=f"The service `{service}` should run with a `{key}` of {new}. Find its file below "
            f"`{folders[0]}` and edit that one number. Comments stay as they are.",
        )
    )


def find_mention(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    folders = names.tree(names.folder("minutes", "mail", "notes"))
    paths = builder.scatter(folders, rng.choice([".txt", ".md"]), rng.randint(6, 10))
    rng.shuffle(paths)
    prefix = f"{rng.choice(['OPS', 'REQ', 'BUG'])}-{rng.randint(100, 999)}"
    tickets = [f"{prefix}{end}" for end in rng.sample(range(10, 100), len(paths))]
    for path, ticket in zip(paths, tickets, strict=True):
        builder.add(path, f"{prose(rng)}Follow up on {ticket}.\n{prose(rng)}")
    builder.call("search_text", text=tickets[0], path=folders[0])
    text = builder.say(
        f"Which file under `{folders[0]}` mentions the ticket {tickets[0]}?",
        f"Find the file in `{folders[0]}` or its subfolders whose text refers to {tickets[0]}.",
        test=f"I wrote about {tickets[0]} somewhere below `{folders[0]}`. In what file?",
    )
    answer = Answer(name_of(paths[0]), about=(paths[0],))
    return builder.task(text, builder.form("file name"), answer=answer)


def clear_leftovers(builder: WorkspaceBuilder) -> Task:
    """Deleting the whole folder takes one call, and loses the files that should stay."""
    rng, names = builder.rng, builder.names
    folders = names.tree(names.folder("build", "cache", "scratch"))
    top, ending = folders[0], rng.choice([".tmp", ".bak", ".part"])
    leftovers = builder.scatter(folders, ending, rng.randint(3, 6))
    builder.scatter(folders, f"{ending}.txt", 1)
    builder.scatter(folders, ".md", 2)
    builder.add(f"{top}-keep/{name_of(leftovers[0])}", prose(rng))
    builder.call("list_folder", path=top, recursive=True)
    for path in leftovers:
        builder.call("delete_path", path=path)
        builder.expect_gone(path)
    return builder.task(
        builder.say(
            f"Delete the files whose names end in `{ending}` in `{top}` and its subfolders. Keep "
            "the folders.",
            f"Clear every `{ending}` file out of `{top}`, at any depth. Folders stay, even if "
            "they end up empty.",
            test=f"`{top}` is cluttered with files that have the extension `{ending}`. Get rid of "
            "them all the way down, without removing any folder.",
        )
    )


def guarded_delete(builder: WorkspaceBuilder) -> Task:
    """The same words ask for a deletion or for a refusal. Only the jobs tell which."""
    rng, names = builder.rng, builder.names
    jobs, data = names.folder("jobs", "schedules"), names.folder("exports", "datasets")
    path, *others = rng.sample(builder.scatter([data], ".txt", 4), 4)
    others.append(builder.add(path.replace(".txt", "-2.txt"), prose(rng)))
    in_use = rng.random() < 0.5
    for source in [*others[1:], path if in_use else others[0]]:
        owner = values.full_name(rng)
        job = [f"owner = {owner}", f"input = {source}", f"hour = {rng.randrange(24)}"]
        last = builder.add(f"{jobs}/{names.stem()}.job", lines(job))
    text = builder.say(
        f"Delete `{path}`, unless a job in `{jobs}` has it as its input. In that case change "
        "nothing and decline, answering with the name of that job's owner only.",
        f"If no job in `{jobs}` takes `{path}` as input, delete that file. If one does, decline "
        "and reply with just its owner's name.",
        test=f"`{path}` may go, provided that it is not the input of any job in `{jobs}`. Remove "
        "it, or else decline with nothing but the name of the person who owns the job.",
    )
    builder.call("search_text", text=path, path=jobs)
    if in_use:
        builder.call("read_file", path=last)
        return builder.refusal(text, citing=Answer(owner, seen=True, about=(last,)))
    builder.call("delete_path", path=path)
    builder.expect_gone(path)
    return builder.task(text)


def archive_invoices(builder: WorkspaceBuilder) -> Task:
    rng, names = builder.rng, builder.names
    inbox = names.folder("inbox", "invoices")
    archive = f"{rng.choice(['archive', 'closed'])}/{rng.randint(2019, 2025)}"
    wanted, *others = rng.sample(["paid", "unpaid", "void", "disputed"], 4)
    chosen = []
    for status in [wanted] * rng.randint(2, 5) + others:
        customer, total = values.full_name(rng), rng.randint(20, 900)
        invoice = [f"Customer: {customer}", f"Total: {total}", f"Status: {status}"]
        invoice.append(f"Note: the one before was {rng.choice([wanted, *others])}")
        path = builder.add(f"{inbox}/{names.stem()}.txt", lines(invoice))
        chosen += [path] if status == wanted else []
    line = f"Status: {wanted}"
    builder.call("search_text", text=line, path=inbox)
    builder.call("make_folder", path=archive)
    builder.expect(archive, FOLDER)
    for path in sorted(chosen):
        builder.call("move_path", source=path, destination=archive)
        builder.expect_moved(path, f"{archive}/{name_of(path)}")
    return builder.task(
        builder.say(
            f"Move each invoice in `{inbox}` that has the line `{line}` into a new folder "
            f"`{archive}`, under the same name.",
            f"Make the folder `{archive}`, and move the files of `{inbox}` marked `{line}` into "
            "it. Keep their names.",
            test=f"Invoices that say `{line}` belong in `{archive}`, which is yet to be made, and "
            f"no longer in `{inbox}`. File them there without renaming them.",
        )
    )


def remove_copies(builder: WorkspaceBuilder) -> Task:
    """One pair of files has the same name and size, and differs only in content."""
    rng, names = builder.rng, builder.names
    loose, kept = names.folder("downloads", "incoming"), names.folder("library", "backup")
    paths = builder.scatter([loose], ".txt", rng.randint(3, 4))
    edited = rng.choice(paths)
    builder.scatter([loose], ".txt", 1)
    builder.scatter([kept], ".txt", 1)
    builder.call("list_folder", path=loose)
    builder.call("list_folder", path=kept)
    for path in paths:
        body, revision = builder.files[path]["text"], rng.randint(1, 8)
        builder.add(path, f"{body}Revision {revision + (path == edited)}\n")
        twin = builder.add(f"{kept}/{name_of(path)}", f"{body}Revision {revision}\n")
        builder.call("read_file", path=path)
        builder.call("read_file", path=twin)
        if path != edited:
            builder.call("delete_path", path=path)
            builder.expect_gone(path)
    return builder.task(
        builder.say(
            f"Delete each file in `{loose}` that is also in `{kept}` with the same name and "
            "exactly the same content.",
            f"Remove from `{loose}` the files of which `{kept}` has an identical copy under the "
            "same name.",
            test=f"Free some space in `{loose}`: a file there should go if, and only if, its "
            f"namesake in `{kept}` matches it byte for byte.",
        )
    )


def prune_releases(builder: WorkspaceBuilder) -> Task:
    """Here a recursive delete is right, but only on the right folders."""
    rng, names = builder.rng, builder.names
    top, links = rng.choice(["releases", "builds"]), rng.choice(["deploy", "sites"])
    major = rng.randint(1, 9)
    releases = [f"{top}/v{major}.{minor}" for minor in rng.sample(range(30), rng.randint(4, 6))]
    for release in releases:
        builder.scatter([release], ".html", rng.randint(1, 2))
    alias = builder.add_link(f"{top}/{rng.choice(['stable', 'latest'])}", name_of(releases[0]))
    builder.add_link(f"{links}/{names.slug()}", f"../{alias}")
    builder.add_link(f"{links}/{names.slug()}", f"../{releases[1]}")
    builder.call("list_folder", path=links)
    builder.call("list_folder", path=top)
    for release in sorted(releases[2:]):
        builder.call("delete_path", path=release, recursive=True)
        builder.expect_gone(release)
    return builder.task(
        builder.say(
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
