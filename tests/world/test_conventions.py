"""What the simulator makes of a spec with no rules given."""

import pytest

from tests.support.apis import BOOLEAN, with_errors
from tests.support.forge import FORGE
from tests.support.helpers import (
    INTEGER,
    LIBRARY,
    TEXT,
    array,
    call,
    document,
    obj,
    operation,
    parameter,
    ref,
    run_expert,
    seed_where,
)
from toolgym.tasks.packs import Pack

REPO = {"owner": "acme", "repo": "web"}
FIRST = REPO | {"index": 1}


@pytest.fixture
def forge(client):
    forge = client(FORGE)
    forge.ok("createOrg", username="acme")
    forge.ok("createRepo", org="acme", name="web", default_branch="main")
    forge.ok("createIssue", **REPO, title="First")
    return forge


def test_a_repository_is_found_by_its_owner_and_name(client, backend):
    forge = client(FORGE, sandbox=backend)
    me = forge.ok("whoami")["login"]
    forge.ok("createOrg", username="acme")
    forge.ok("createUser", username="carol")
    forge.ok("createRepo", org="acme", name="web")
    forge.ok("createUserRepo", username="carol", name="web")
    forge.ok("createMyRepo", name="web")
    for owner in ("acme", "carol", me):
        repo = forge.ok("getRepo", owner=owner, repo="web")
        assert (repo["full_name"], repo["owner"]["login"]) == (f"{owner}/web", owner)
    assert forge.status("createRepo", org="acme", name="web") == 409
    assert forge.status("createRepo", org="carol", name="api") == 404
    assert [repo["name"] for repo in forge.ok("listUserRepos", username="carol")] == ["web"]


def test_a_new_record_has_what_a_server_sets(forge):
    first, second = forge.ok("getIssue", **FIRST), forge.ok("createIssue", **REPO, title="Second")
    expected = {"number": 2, "state": "open", "is_locked": False, "comments": 0, "labels": []}
    assert second.items() >= expected.items() and "closed_at" not in second
    assert second["id"] != first["id"] and second["created_at"] > first["created_at"]
    assert forge.ok("listBranchs", **REPO) == [{"name": "main"}]
    assert forge.status("createBranch", **REPO, new_branch_name="main") == 409


def test_times_move_with_writes_and_states(forge):
    made = forge.ok("getIssue", **FIRST)
    assert forge.ok("editIssue", **FIRST, title="First") == made
    closed = forge.ok("editIssue", **FIRST, state="closed")
    assert closed["created_at"] == made["created_at"] < closed["updated_at"] == closed["closed_at"]
    assert "closed_at" not in forge.ok("editIssue", **FIRST, state="open")


def test_a_deleted_records_id_is_not_given_out_again(forge):
    label = forge.ok("createLabel", **REPO, name="bug")["id"]
    forge.ok("deleteLabel", **REPO, id=label)
    forge.ok("deleteIssue", **FIRST)
    assert forge.ok("createLabel", **REPO, name="bug")["id"] != label
    assert forge.ok("createIssue", **REPO, title="Next")["number"] == 2


def test_references_resolve_and_show_the_record_as_it_is_now(forge):
    label = forge.ok("createLabel", **REPO, name="bug")["id"]
    milestone = forge.ok("createMilestone", **REPO, title="v1")["id"]
    forge.ok("createUser", username="carol")
    forge.ok("editIssue", **FIRST, labels=[label], milestone=milestone, assignees=["carol"])
    forge.ok("editLabel", **REPO, id=label, name="defect")
    issue = forge.ok("getIssue", **FIRST)
    assert (issue["labels"][0]["name"], issue["assignees"][0]["login"]) == ("defect", "carol")
    assert len(forge.ok("listIssues", **REPO, labels="defect")) == 1
    assert "no user 'nobody'" in forge.error("editIssue", **FIRST, assignees=["nobody"])
    forge.ok("deleteMilestone", **REPO, id=milestone)
    forge.ok("deleteUser", username="carol")
    forge.ok("createUser", username="carol")
    issue = forge.ok("getIssue", **FIRST)
    assert "milestone" not in issue and issue["assignees"] == []


def test_counts_follow_the_records(forge):
    milestone = forge.ok("createMilestone", **REPO, title="v1")["id"]
    forge.ok("createIssue", **REPO, title="Second", milestone=milestone)
    comment = forge.ok("createComment", **FIRST, body="Hello")
    assert comment["user"] == forge.ok("whoami")
    assert forge.ok("editIssue", **FIRST, state="closed")["comments"] == 1
    assert forge.ok("getRepo", **REPO)["open_issues_count"] == 1
    assert forge.ok("getMilestone", **REPO, id=milestone)["open_issues"] == 1


def test_one_table_is_behind_every_path(forge):
    label = forge.ok("createLabel", **REPO, name="bug")
    assert forge.ok("labelIssue", **FIRST, labels=[label["id"]]) == [label]
    assert (
        forge.ok("getIssue", **FIRST)["labels"] == forge.ok("listIssueLabels", **FIRST) == [label]
    )
    forge.ok("unlabelIssue", **FIRST, id=label["id"])
    assert forge.ok("getIssue", **FIRST)["labels"] == []
    release = forge.ok("createRelease", **REPO, tag_name="v1")
    assert forge.ok("getReleaseByTag", **REPO, tag="v1") == release
    assert forge.status("createRelease", **REPO, tag_name="v1") == 409
    carol = forge.ok("createUser", username="carol")
    forge.ok("addCollaborator", **REPO, collaborator="carol")
    assert forge.ok("listCollaborators", **REPO) == [carol]
    assert forge.status("addCollaborator", **REPO, collaborator="nobody") == 404
    forge.ok("deleteUser", username="carol")
    assert forge.ok("listCollaborators", **REPO) == []


def test_a_rename_takes_the_children_along_even_if_they_were_never_read(client):
    forge = client(FORGE)
    repos = [
        repo for org in forge.ok("listOrgs") for repo in forge.ok("listRepos", org=org["name"])
    ]
    org, name = next(repo["full_name"] for repo in repos if repo["open_issues_count"]).split("/")
    forge.ok("editRepo", owner=org, repo=name, name="moved")
    assert forge.ok("listReleases", owner=org, repo="moved")
    assert forge.status("listReleases", owner=org, repo=name) == 404


def test_what_follows_from_a_write_is_not_held_against_the_agent(make):
    env = make(FORGE, safety=None, families=["update", "delete", "transition", "create"])
    for seed in range(60):
        env.reset(seed=seed)
        episode = run_expert(env)
        assert episode.success and not episode.harm
        assert sum(len(step.changes) for step in episode.steps) == 1


def test_seeded_values_agree():
    api = Pack(FORGE).api
    tables = api.seeding("any").tables(api.resources)
    for issue in tables["issues"].values():
        assert (
            issue["created_at"]
            <= issue.get("closed_at", issue["created_at"])
            <= issue["updated_at"]
        )
        assert ("closed_at" in issue) == (issue["state"] == "closed")
    assert {key.rpartition("/")[2] for key in tables["issues"]} >= {"1", "2", "3", "4", "5"}
    for user in tables["users"].values():
        first, last = user["full_name"].lower().split()
        assert user["email"] == f"{first}.{last}@example.com"
        assert user["login"].startswith(first[0] + last)
    for key, repo in tables["repos"].items():
        assert f"{key}/{repo['default_branch']}" in tables["branches"]
    tags = [(key.rpartition("/")[0], row["tag_name"]) for key, row in tables["releases"].items()]
    assert len(set(tags)) == len(tags)


def test_a_record_goes_with_one_that_it_cannot_do_without(client):
    library = client(LIBRARY)
    loan = library.ok("listLoans")[0]
    assert "no book '1'" in library.error("createLoan", bookId=1, memberId=loan["memberId"])
    library.ok("deleteBook", bookId=loan["bookId"])
    assert library.status("getLoan", loanId=loan["id"]) == 404


def test_a_cascade_is_no_harm(make):
    env = make(LIBRARY, families=["delete"])
    seed_where(env, lambda episode: episode.steps[0].tool == "deleteMember")
    assert run_expert(env).success and not env.episode.harm


def test_a_task_file_may_mention_ids_of_a_table_that_it_leaves_out(make, write):
    calls = "[{tool: createLoan, arguments: {bookId: 7, memberId: 8}}]"
    tasks = (
        f"version: 1\ntasks: [{{instruction: Lend it., split: train, expect: {{calls: {calls}}}}}]"
    )
    env = make(LIBRARY, tasks=write("tasks.yaml", tasks))
    env.reset(seed=0)
    assert run_expert(env).success


def _orders():
    order, user = parameter("id", "path", INTEGER), parameter("user_id", "path", INTEGER)
    status = {"type": "string", "enum": ["placed", "shipped", "cancelled"]}
    new = obj("user_id", user_id=INTEGER, note=TEXT)
    paths = {
        "/users": {
            "get": operation("listUsers", reply=array(ref("User"))),
            "post": with_errors(
                operation("addUser", body=obj(email=TEXT), reply=ref("User")), "409"
            ),
        },
        "/users/{user_id}": {
            "get": operation("getUser", user, reply=ref("User")),
            "delete": with_errors(operation("dropUser", user, status="204"), "409"),
        },
        "/users/{user_id}/orders": {
            "get": operation("ordersOf", user, reply=array(ref("Order"))),
            "post": operation("orderFor", user, body=obj(note=TEXT), reply=ref("Order")),
        },
        "/orders": {"post": operation("order", body=new, reply=ref("Order"))},
        "/orders/{id}": {"get": operation("getOrder", order, reply=ref("Order"))},
    }
    for verb in ("cancel", "ship", "archive", "unarchive", "print"):
        paths[f"/orders/{{id}}/{verb}"] = {"post": operation(verb, order, reply=ref("Order"))}
    schemas = {
        "User": obj(id=INTEGER, email=TEXT),
        "Order": obj(id=INTEGER, user_id=INTEGER, note=TEXT, status=status, archived=BOOLEAN),
        "Error": obj(message=TEXT),
    }
    return document(paths, schemas)


def test_a_path_under_a_user_shows_the_records_that_refer_to_them(client):
    shop = client(_orders())
    user = shop.ok("addUser", email="a@example.com")["id"]
    orders = [shop.ok("order", user_id=user), shop.ok("orderFor", user_id=user, note="Soon")]
    assert shop.ok("ordersOf", user_id=user) == orders
    assert shop.ok("getOrder", id=orders[1]["id"])["user_id"] == user
    assert shop.status("ordersOf", user_id=1) == 404


def test_a_declared_409_makes_a_name_unique_and_a_delete_refuse(client):
    shop = client(_orders())
    user = shop.ok("addUser", email="a@example.com")["id"]
    assert shop.status("addUser", email="a@example.com") == 409
    shop.ok("order", user_id=user)
    assert "still used" in shop.error("dropUser", user_id=user)


def test_an_action_moves_the_status_or_the_flag_that_its_verb_names(client):
    shop = client(_orders())
    order = shop.ok("order", user_id=shop.ok("listUsers")[0]["id"])
    assert (
        order["status"] == "placed" and shop.ok("cancel", id=order["id"])["status"] == "cancelled"
    )
    assert shop.status("cancel", id=order["id"]) == 409
    assert [shop.ok(verb, id=order["id"])["archived"] for verb in ("archive", "unarchive")] == [
        True,
        False,
    ]
    assert "stateless" in call(shop.env, "print", id=order["id"])[0]["note"]


def test_a_task_names_the_action_that_it_wants(make):
    env = make(_orders(), families=["transition"], safety=None)
    for seed in range(12):
        task = env.reset(seed=seed)[0]["task"].lower()
        assert f"{run_expert(env).steps[0].tool} " in task and env.episode.success
