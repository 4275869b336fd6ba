"""A code-hosting API in the usual style: owners, repositories by owner and name, and issues."""

from tests.support.apis import BOOLEAN
from tests.support.helpers import INTEGER, TEXT, array, document, obj, operation, parameter, ref

TIME = TEXT | {"format": "date-time"}


def _crud(name, at, schema, new, edit=None, *selectors):
    """The operations of a collection and of its items. `at` ends with the item's parameter."""
    *scope, _ = at
    collection = {
        "get": operation(f"list{name}s", *scope, *selectors, reply=array(ref(schema))),
        "post": operation(f"create{name}", *scope, body=new, reply=ref(schema), status="201"),
    }
    item = {
        "get": operation(f"get{name}", *at, reply=ref(schema)),
        "delete": operation(f"delete{name}", *at, status="204"),
    }
    if edit:
        item["patch"] = operation(f"edit{name}", *at, body=edit, reply=ref(schema))
    return collection, item


def _forge():
    user, org = parameter("username", "path"), parameter("org", "path", description="Its name.")
    repo = parameter("owner", "path"), parameter("repo", "path", description="The repo's name.")
    issue, number = (*repo, parameter("index", "path", INTEGER)), parameter("id", "path", INTEGER)
    new_repo = obj("name", name=TEXT, description=TEXT, default_branch=TEXT)
    fields = {
        "title": TEXT,
        "milestone": INTEGER,
        "labels": array(INTEGER),
        "assignees": array(TEXT),
    }
    states = parameter("state", schema={"type": "string", "enum": ["closed", "open", "all"]})
    base, paths = "/repos/{owner}/{repo}", {}
    for path, item, operations in (
        (
            "/users",
            "username",
            _crud("User", [user], "User", obj("username", username=TEXT, email=TEXT)),
        ),
        ("/orgs", "org", _crud("Org", [org], "Org", obj("username", username=TEXT))),
        (
            f"{base}/labels",
            "id",
            _crud("Label", (*repo, number), "Label", obj("name", name=TEXT), obj(name=TEXT)),
        ),
        (
            f"{base}/milestones",
            "id",
            _crud("Milestone", (*repo, number), "Milestone", obj(title=TEXT)),
        ),
        (
            f"{base}/branches",
            "branch",
            _crud(
                "Branch",
                (*repo, parameter("branch", "path")),
                "Branch",
                obj("new_branch_name", new_branch_name=TEXT),
            ),
        ),
        (
            f"{base}/releases",
            "id",
            _crud("Release", (*repo, number), "Release", obj("tag_name", tag_name=TEXT)),
        ),
        (
            f"{base}/issues",
            "index",
            _crud(
                "Issue",
                issue,
                "Issue",
                obj("title", **fields),
                obj(state=TEXT, **fields),
                states,
                parameter("labels"),
            ),
        ),
        (
            f"{base}/issues/{{index}}/comments",
            "id",
            _crud("Comment", (*issue, number), "Comment", obj("body", body=TEXT)),
        ),
    ):
        paths[path], paths[f"{path}/{{{item}}}"] = operations
    paths["/orgs/{org}/repos"], paths[base] = (
        _crud("Repo", (org, repo[1]), "Repo", new_repo)[0],
        _crud("Repo", repo, "Repo", new_repo, obj(name=TEXT, archived=BOOLEAN))[1],
    )
    labels, member = array(ref("Label")), (*repo, parameter("collaborator", "path"))
    paths |= {
        "/user": {"get": operation("whoami", reply=ref("User"))},
        "/user/repos": {"post": operation("createMyRepo", body=new_repo, reply=ref("Repo"))},
        "/users/{username}/repos": {
            "get": operation("listUserRepos", user, reply=array(ref("Repo"))),
            "post": operation("createUserRepo", user, body=new_repo, reply=ref("Repo")),
        },
        f"{base}/releases/tags/{{tag}}": {
            "get": operation(
                "getReleaseByTag",
                *repo,
                parameter("tag", "path", description="The tag name."),
                reply=ref("Release"),
            )
        },
        f"{base}/collaborators": {
            "get": operation("listCollaborators", *repo, reply=array(ref("User")))
        },
        f"{base}/collaborators/{{collaborator}}": {
            "put": operation("addCollaborator", *member, status="204"),
            "delete": operation("removeCollaborator", *member, status="204"),
        },
        f"{base}/issues/{{index}}/labels": {
            "get": operation("listIssueLabels", *issue, reply=labels),
            "post": operation("labelIssue", *issue, body=obj(labels=array(INTEGER)), reply=labels),
        },
        f"{base}/issues/{{index}}/labels/{{id}}": {
            "delete": operation("unlabelIssue", *issue, number, status="204")
        },
        f"{base}/issues/{{index}}/lock": {
            "put": operation("lockIssue", *issue, status="204"),
            "delete": operation("unlockIssue", *issue, status="204"),
        },
    }
    schemas = {
        "User": obj(id=INTEGER, login=TEXT, full_name=TEXT, email=TEXT),
        "Org": obj(id=INTEGER, name=TEXT),
        "Repo": obj(
            id=INTEGER,
            name=TEXT,
            full_name=TEXT,
            description=TEXT,
            owner=ref("User"),
            default_branch=TEXT,
            archived=BOOLEAN,
            open_issues_count=INTEGER,
        ),
        "Label": obj(id=INTEGER, name=TEXT),
        "Milestone": obj(id=INTEGER, title=TEXT, open_issues=INTEGER),
        "Branch": obj(name=TEXT),
        "Release": obj(id=INTEGER, tag_name=TEXT),
        "Comment": obj(id=INTEGER, body=TEXT, user=ref("User")),
        "Issue": obj(
            id=INTEGER,
            number=INTEGER,
            title=TEXT,
            state=TEXT,
            is_locked=BOOLEAN,
            comments=INTEGER,
            milestone=ref("Milestone"),
            labels=labels,
            assignees=array(ref("User")),
            created_at=TIME,
            updated_at=TIME,
            closed_at=TIME,
        ),
    }
    return document(paths, schemas)


FORGE = _forge()
