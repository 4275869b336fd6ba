import json
import math
import os
import re

import pytest

from tests.support.helpers import ROOT, call, next_call, run_expert
from toolgym import ToolgymError, load_tools
from toolgym._io import documents
from toolgym.cli import main
from toolgym.tools.openapi import folders

QUESTION = {"instruction": "How many?", "expect": {"answer": {"equals": 17, "seen": True}}}


@pytest.fixture
def over(make, write):
    """An env on a folder of these files, with one task from a file."""

    def make_env(files, sandbox="local", **settings):
        for name, text in files.items():
            write(f"docs/{name}", text)
        tasks = write("tasks.json", json.dumps([QUESTION]))
        source = {"spec": "search", "documents": tasks.parent / "docs", **settings}
        env = make(source, tasks=tasks, sandbox=sandbox, max_steps=50)
        env.reset(seed=0)
        return env

    return make_env


def ids(env, query, **more):
    return [hit["id"] for hit in call(env, "search_documents", query=query, **more)[0]["results"]]


class TestTools:
    def test_the_ranking_is_bm25(self, over, backend):
        texts = {
            f"{n:02}.txt": " ".join(
                ["red"] * (n % 4) + ["fox"] * (n % 3 == 0) + ["mud"] * (n * 7 % 23)
            )
            + " end"
            for n in range(20)
        }
        words = {name: text.split() + [name[:2]] * 3 for name, text in texts.items()}
        mean = sum(map(len, words.values())) / 20

        def score(name):
            total = 0
            for term in ("red", "fox"):
                n, count = sum(term in terms for terms in words.values()), words[name].count(term)
                damping = 1.2 * (0.25 + 0.75 * len(words[name]) / mean)
                total += math.log(1 + (20 - n + 0.5) / (n + 0.5)) * count * 2.2 / (count + damping)
            return total

        expected = sorted(filter(score, texts), key=score, reverse=True)
        env = over(texts, backend)
        assert ids(env, "red fox", limit=20) == expected and len(expected) == 17
        assert ids(env, "fox RED") == expected[:8]

    def test_a_result_has_the_sentence_that_matches(self, over):
        env = over(
            {"a.md": "# Hens\n\nWe keep some. They lay 17 eggs a week. It rains.", "b.md": "x"}
        )
        hit = {"id": "a.md", "title": "Hens", "page": 1, "snippet": "They lay 17 eggs a week."}
        assert call(env, "search_documents", query="egg")[0] == {"results": [hit], "matches": 1}
        assert call(env, "finish", answer=17)[1]["success"]

    def test_words_in_any_script_match_without_case_or_accents(self, over, backend):
        texts = {"a.txt": "Crème in der Straße", "b.txt": "Жюль", "c.txt": "東京は大きい"}
        env = over(texts | {"d.txt": "two ferries"}, backend)
        hits = [ids(env, query) for query in ("CREME", "strasse", "ЖЮЛЬ", "東京", "ferry", "zzz")]
        assert hits == [["a.txt"], ["a.txt"], ["b.txt"], ["c.txt"], ["d.txt"], []]

    def test_a_long_document_is_paged_and_loses_nothing(self, over):
        text = "\n\n".join(f"Paragraph number p{n} says little." for n in range(100))
        env = over({"long.txt": text}, page_chars=500)
        count = call(env, "read_document", id="long.txt")[0]["pages"]
        pages = [
            call(env, "read_document", id="long.txt", page=n + 1)[0]["text"] for n in range(count)
        ]
        assert "\n\n".join(pages) == text and max(map(len, pages)) <= 500 and count == 8
        (hit,) = call(env, "search_documents", query="p77 paragraph")[0]["results"]
        assert (
            "p77" in pages[hit["page"] - 1]
            and hit["snippet"] == "Paragraph number p77 says little."
        )

    def test_mistakes_say_what_to_correct(self, over):
        env = over({"a.txt": "text"})
        for tool, arguments, message in [
            ("search_documents", {"query": "?!"}, "no words"),
            ("read_document", {"id": "../tasks.json"}, "No document has the id"),
            ("read_document", {"id": "a.txt", "page": 2}, "last page is 1"),
        ]:
            reply, info = call(env, tool, **arguments)
            assert info["status"] == "error" and message in reply["error"]

    def test_a_task_file_can_hold_its_own_documents(self, make, write):
        state = {"documents": [{"id": "hens", "title": "Hens", "text": "There are 17."}]}
        env = make("search", tasks=write("t.json", json.dumps([QUESTION | {"state": state}])))
        env.reset(seed=0)
        assert ids(env, "hen") == ["hens"] and call(env, "finish", answer=17)[1]["success"]


class TestFolder:
    def test_encodings_titles_and_links(self, over):
        env = over(
            {
                "a/b/wide.txt": "Zoë\r\nwrites\r\n".encode("utf-16"),
                "a/marked.md": "\ufeff# Marked\r\n[it](b/wide.txt), [that](../front%20page.md#top)",
                "front page.md": "---\ntitle: 'The Front'\n---\n# Other",
                "picture.png": b"\x89PNG writes",
                ".git/notes.txt": "writes",
            }
        )
        assert ids(env, "writes") == ["a/b/wide.txt"]
        assert call(env, "read_document", id="a/b/wide.txt")[0]["text"] == "Zoë\nwrites"
        marked = call(env, "read_document", id="a/marked.md")[0]
        assert (marked["title"], marked["links"]) == ("Marked", ["The Front", "wide"])

    def test_links_that_leave_the_folder_are_not_followed(self, over, write):
        secret, inside = write("outside/secret.txt", "canary"), write("docs/real.txt", "canary")
        for name, target in [
            ("leak.txt", secret),
            ("leaks", secret.parent),
            ("loop", inside.parent),
            ("self.txt", "self.txt"),
            ("alias.txt", inside),
        ]:
            (inside.parent / name).symlink_to(target)
        os.mkfifo(inside.parent / "pipe.txt")
        assert sorted(ids(over({}), "canary")) == ["alias.txt", "real.txt"]

    @pytest.mark.parametrize(
        ("files", "message"),
        [
            ({"a.pdf": "x", "blank.txt": " \n"}, "holds no text"),
            ({"a.txt": b"ok\ncaf\xe9"}, r"a\.txt:2: not UTF-8"),
            ({"a.txt": b"ab\0cd"}, r"a\.txt: holds binary data"),
            ({}, "documents: there is no folder"),
        ],
    )
    def test_what_is_refused(self, over, files, message):
        with pytest.raises(ToolgymError, match=message):
            over(files)

    @pytest.mark.parametrize(
        ("count", "size", "message"),
        [
            (1, 1 << 32, "limit of 2 MB"),
            (9, 2 << 20, "16 MB"),
            (folders.MAX_FILES + 1, 0, "10,000"),
        ],
    )
    def test_limits_are_checked_before_reading(self, tmp_path, monkeypatch, count, size, message):
        for n in range(count):
            with open(tmp_path / f"{n}.txt", "wb") as file:
                file.truncate(size)
        read, opened = documents.read_text, []
        monkeypatch.setattr(documents, "read_text", lambda path: opened.append(path) or read(path))
        with pytest.raises(ToolgymError, match=message):
            load_tools({"spec": "search", "documents": tmp_path})
        assert opened and not [path for path in opened if path.parent == tmp_path]

    @pytest.mark.parametrize("split", ["train", "test"])
    def test_generated_tasks_are_won_from_what_is_seen(self, make, split):
        env, families = make({"spec": "search", "documents": ROOT / "docs"}, split=split), set()
        for seed in range(60):
            task = env.reset(seed=seed)[0]["task"]
            episode = run_expert(env)
            assert episode.success and json.loads(episode.steps[0].arguments)["query"] in task
            families.add(episode.spec.family)
            env.reset(seed=seed)
            assert not call(env, "finish", **json.loads(episode.steps[-1].arguments))[1]["success"]
        assert families == {"source", "gap"}

    def test_a_passage_with_two_answers_is_never_asked(self, make, write):
        shared = "Every visitor must sign the ledger first. The gate is painted {} every spring."
        for name, colour in (("a", "yellow"), ("b", "purple")):
            unique = " ".join(
                f"Shelf {name}{n} holds {colour}{n} tins of paint." for n in range(15)
            )
            folder = write(f"docs/{name}.txt", f"{shared.format(colour)} {unique}").parent
        tasks = set()
        for split in ("train", "test"):
            env = make({"spec": "search", "documents": folder}, split=split)
            tasks |= {env.reset(seed=seed)[0]["task"] for seed in range(300)}
        assert any("painted yellow" in task for task in tasks)
        assert not any("visitor" in task or "painted ___" in task for task in tasks)

    def test_a_record_names_the_folder_and_replays(
        self, make, write, tmp_path, monkeypatch, capsys
    ):
        for n in range(12):
            write(
                f"docs/{n}.txt",
                f"Crate {n} holds mostly lemon{n} and some rope.\n" + "filler. " * 300,
            )
        monkeypatch.chdir(tmp_path)
        write("sub/mine.yaml", "spec: search\ndocuments: ../docs")
        for source in ({"spec": "search", "documents": "docs"}, "sub/mine.yaml"):
            env = make(source, record="record.jsonl", families=["source"])
            assert env.reset(seed=0) and run_expert(env).success
        assert (tmp_path / "record.jsonl").stat().st_size < 8000
        monkeypatch.chdir(ROOT)
        replay = ["replay", str(tmp_path / "record.jsonl"), "--sandbox", "local"]
        assert main(replay) == 0
        write("docs/new.txt", "Crate rope")
        assert main(replay) == 1 and "0 of 2" in capsys.readouterr().out


class TestQuestions:
    @pytest.mark.parametrize(("family", "hops"), [("fact", 1), ("two_hops", 2), ("three_hops", 3)])
    def test_each_hop_is_named_only_by_the_one_before(self, make, family, hops):
        env = make("search", families=[family])
        for seed in range(40):
            task = env.reset(seed=seed)[0]["task"]
            *steps, ending = run_expert(env).steps
            read = [json.loads(step.result) for step in steps[1::2]]
            wanted = [page["title"] for page in read[1:]] + [json.loads(ending.arguments)["answer"]]
            assert len(read) == hops and re.findall('"(.*?)"', task) == [read[0]["title"]]
            assert all(name in page["text"] for name, page in zip(wanted, read, strict=True))

    def test_a_fleets_tonnage_is_what_its_articles_say(self, make):
        env = make("search", families=["fleet"])
        for seed in range(20):
            env.reset(seed=seed)
            steps = run_expert(env, stop_before="finish").steps
            texts = " ".join(json.loads(step.result)["text"] for step in steps[3::2])
            tons = [int(a or b) for a, b in re.findall(r"(\d+) tons|tonnage was (\d+)", texts)]
            assert len(tons) > 1 and call(env, "finish", answer=sum(tons))[1]["success"]

    @pytest.mark.slow
    def test_the_right_answer_loses_without_its_article(self, make):
        env = make("search")
        for seed in range(100):
            env.reset(seed=seed)
            run_expert(env, stop_before="finish")
            ending = next_call(env)[1]
            env.reset(seed=seed)
            call(env, "search_documents", query="unheard")
            assert not call(env, "finish", **ending)[1]["success"]

    def test_a_refusal_has_a_twin_in_the_same_words(self, make):
        env, wordings = make("search", families=["guarded"]), {"done": set(), "declined": set()}
        for seed in range(60):
            task = env.reset(seed=seed)[0]["task"]
            *_, last, ending = run_expert(env).steps
            outcome = json.loads(ending.arguments).get("outcome", "done")
            assert bool(re.search("closed|wound|ceased", last.result)) == (outcome == "declined")
            wordings[outcome].add(re.sub('".*"', "", task))
        assert wordings["done"] == wordings["declined"]

    def test_tasks_can_be_written_to_a_file_and_won(self, make, tmp_path):
        path = tmp_path / "tasks.jsonl"
        assert main(["tasks", "--tools", "search", "--out", str(path), "--count", "30"]) == 0
        env = make("search", tasks=path)
        assert all(env.reset(seed=seed) and run_expert(env).success for seed in range(30))
