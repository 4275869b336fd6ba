import itertools
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

from toolgym import Tool, ToolgymError, ToolgymWarning, ToolIndex
from toolgym.tools.retrieval.encoder import DEFAULT_MODEL, load_encoder
from toolgym.tools.retrieval.index import METHODS
from toolgym.tools.retrieval.neighbours import Neighbours


def tool(name, description, *arguments):
    return Tool(name, description, {"type": "object", "properties": {a: {} for a in arguments}})


def names(tools):
    return [tool.name for tool in tools]


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


TOOLS = [
    tool("getForecast", "Weather forecast for a city.", "city"),
    tool("sendEmail", "Send an email message.", "recipient"),
    tool("rent_car", "Reserve a car.", "vin"),
    tool("deleteUser", "Remove a user account."),
    tool("convertCurrency", "Convert money between currencies."),
]
FOREIGN = [
    tool("zh_weather", "查询城市的天气预报"),
    tool("zh_books", "删除一本书"),
    tool("ja", "ユーザーにメールを送信します"),
    tool("ko", "주문을 취소합니다"),
    tool("th", "จองห้องพักโรงแรม"),
    tool("fr", "Créer une réservation"),
    tool("de", "Größe ändern"),
    tool("pl", "Wyślij płatność"),
    tool("удалитьПользователя", ""),
    tool("el", "Ακύρωση πτήσης"),
    tool("hi", "किताब खोजें"),
    tool("ar", "كِتَاب"),
]


@pytest.fixture(scope="module", params=METHODS)
def index(request):
    return ToolIndex(TOOLS, method=request.param)


@pytest.fixture
def model_folder(tmp_path):
    load_encoder(DEFAULT_MODEL)
    for name in ("tokenizer.json", "onnx/model.onnx"):
        cached = hf_hub_download(DEFAULT_MODEL, name, local_files_only=True)
        (tmp_path / Path(name).name).symlink_to(cached)
    return tmp_path


@pytest.fixture
def empty_hub():
    """A hub on the loopback that has no models, and the paths that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(404)

        do_GET = do_HEAD

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("will it rain tomorrow", "getForecast"),
        ("hire some automobile", "rent_car"),
        ("dollars to euros", "convertCurrency"),
    ],
)
def test_the_default_finds_by_meaning_what_keywords_cannot(query, wanted):
    index = ToolIndex(TOOLS)
    assert index.method == "hybrid"
    assert names(index.search(query, 1)) == [wanted]
    assert names(ToolIndex(TOOLS, method="embeddings").search(query, 1)) == [wanted]
    assert ToolIndex(TOOLS, method="keywords").search(query) == []


@pytest.mark.parametrize("method", ["keywords", "hybrid"])
def test_an_argument_name_tells_twins_apart(method):
    twins = [tool("find", "Find a book.", "title"), tool("find", "Find a book.", "isbn")]
    index = ToolIndex(twins + TOOLS, method=method)
    assert index.method == method
    assert index.search("find a book by ISBN", 1)[0] is twins[1]


def test_vectors_match_the_models_published_similarities():
    texts = ["The weather is lovely today.", "It's so sunny outside!", "He drove to the stadium."]
    vectors = load_encoder(DEFAULT_MODEL).encode_all(texts)
    assert vectors @ vectors[0] == pytest.approx([1, 0.6660, 0.1046], abs=1e-3)


def test_unknown_characters_carry_no_meaning():
    encoder = load_encoder(DEFAULT_MODEL)
    assert np.array_equal(encoder.encode("rent a car 书"), encoder.encode("rent a car"))
    assert not encoder.encode("书").any()


def test_a_vector_ignores_its_batch():
    encoder = load_encoder(DEFAULT_MODEL)
    batch = encoder.encode_all(["a much longer text " * 30, "rent a car", ""])
    assert np.array_equal(batch[1], encoder.encode("rent a car"))


@pytest.mark.slow
def test_the_graph_agrees_with_an_exact_search_and_with_itself():
    verbs = ["create", "delete", "list", "rename", "export", "lock", "share", "print"]
    nouns = ["car", "invoice", "user", "song", "server", "recipe", "flight", "photo"]
    kinds = ["old", "private", "broken", "favourite"]
    texts = [" ".join(parts) for parts in itertools.product(verbs, kinds, nouns)]
    texts += texts[:1] * 300
    encoder = load_encoder(DEFAULT_MODEL)
    first, second = Neighbours(encoder, texts), Neighbours(encoder, texts)
    vectors = encoder.encode_all(texts[:256]).astype(float)
    for query in ("erase a picture", "download my bills", "secure the machine"):
        everything = first.search(query, len(texts), {})
        assert sorted(everything) == list(range(len(texts)))
        assert everything == second.search(query, len(texts), {})
        exact = np.argsort(-vectors @ encoder.encode(query))[:10].tolist()
        assert first.search(query, 10, {}) == everything[:10] == exact


@pytest.mark.parametrize(
    "query",
    [
        '"email',
        "email*",
        "NOT email",
        "name:email",
        "NEAR(email, 2)",
        "email\0",
        "\ud800 email",
        "ＥＭＡＩＬ",  # noqa: RUF001
        pytest.param("email " * 1_000_000, id="huge"),
    ],
)
def test_a_query_is_only_text(index, query):
    assert names(index.search(query, 1)) == ["sendEmail"]


@pytest.mark.parametrize("query", ["", " \n", '"*()', "\udfff", "\u0301"])
def test_a_query_without_words_finds_nothing(index, query):
    assert index.search(query) == []


def test_any_k(index):
    query = "weather email car user money"
    everything = index.search(query, 10**30)
    assert sorted(names(everything)) == sorted(names(TOOLS))
    for k in range(-1, 7):
        assert index.search(query, k) == everything[: max(k, 0)]


def test_threads_share_an_index(index):
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda tool: index.search(tool.description, 1)[0], TOOLS * 4)
        assert list(results) == TOOLS * 4


@pytest.mark.parametrize("method", METHODS)
def test_no_tools_odd_tools_and_duplicates(method):
    assert ToolIndex([], method=method).search("anything") == []
    copies = [tool("ping", "Ping a server.") for _ in range(3)]
    odd = [tool("", ""), tool("\ud800", "\udfff" + "long " * 100_000)]
    results = ToolIndex(iter(odd + copies), method=method).search("ping", 3)
    assert list(map(id, results)) == list(map(id, copies))


@pytest.fixture(scope="module", params=["keywords", "hybrid"])
def foreign(request):
    return ToolIndex(TOOLS + FOREIGN, method=request.param)


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("北京明天天气怎么样", "zh_weather"),
        ("书", "zh_books"),
        ("メールを送りたい", "ja"),
        ("ﾒｰﾙ", "ja"),
        ("주문 취소", "ko"),
        ("อยากจองโรงแรม", "th"),
        ("creer", "fr"),
        ("CRE\u0301ER", "fr"),
        ("grosse", "de"),
        ("platnosc", "pl"),
        ("пользователь", "удалитьПользователя"),
        ("ΠΤΗΣΗ", "el"),
        ("किताब", "hi"),
        ("كتاب", "ar"),
    ],
)
def test_other_scripts(foreign, query, wanted):
    assert names(foreign.search(query, 1)) == [wanted]


def test_an_accent_or_a_vowel_sign_does_not_split_a_word():
    index = ToolIndex(FOREIGN, method="keywords")
    assert index.search("thé") == index.search("कुतुब") == []


def test_a_model_from_a_folder_is_loaded_once(model_folder):
    index = ToolIndex(TOOLS, method="embeddings", model=str(model_folder))
    assert names(index.search("will it rain", 1)) == ["getForecast"]
    assert load_encoder(model_folder) is load_encoder(str(model_folder))
    assert load_encoder(model_folder) is not load_encoder(DEFAULT_MODEL)


def test_a_models_pooling_is_followed(model_folder):
    (model_folder / "1_Pooling").mkdir()
    (model_folder / "1_Pooling/config.json").write_text('{"pooling_mode_cls_token": true}')
    first, mean = (load_encoder(m).encode("rent a car") for m in (model_folder, DEFAULT_MODEL))
    assert 0.2 < first @ mean < 0.9


@pytest.mark.parametrize("name", ["tokenizer.json", "model.onnx"])
@pytest.mark.parametrize("corrupt", [False, True])
def test_a_broken_model_warns_once_or_raises(model_folder, name, corrupt):
    (model_folder / name).unlink()
    if corrupt:
        (model_folder / name).write_text("cut short")
    with pytest.warns(ToolgymWarning, match="keywords instead") as caught:
        index = ToolIndex(TOOLS, model=model_folder)
        assert names(index.search("email")) == ["sendEmail"]
    assert (index.method, len(caught), caught[0].filename) == ("keywords", 1, __file__)
    for method in ("embeddings", "hybrid"):
        with pytest.raises(ToolgymError, match=model_folder.name):
            ToolIndex(TOOLS, method=method, model=model_folder)


AUTOMATIC = """
import json, sys, warnings, toolgym
with warnings.catch_warnings(record=True) as caught:
    method = toolgym.ToolIndex([]).method
print(json.dumps([method, [w.category.__name__ for w in caught], "torch" in sys.modules]))
"""


def test_a_cached_model_needs_no_network(empty_hub):
    address, asked = empty_hub
    load_encoder(DEFAULT_MODEL)
    assert json.loads(python(AUTOMATIC, HF_ENDPOINT=address)) == ["hybrid", [], False]
    assert asked == []


def test_a_failed_download_falls_back(empty_hub, tmp_path):
    address, asked = empty_hub
    printed = python(AUTOMATIC, HF_ENDPOINT=address, HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="0")
    assert json.loads(printed) == ["keywords", ["ToolgymWarning"], False]
    assert any(DEFAULT_MODEL in path for path in asked)


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "usearch", None)
    assert ToolIndex(TOOLS).method == "keywords"
    with pytest.warns(ToolgymWarning, match="usearch"):
        assert ToolIndex(TOOLS, model=DEFAULT_MODEL).method == "keywords"
    with pytest.raises(ToolgymError, match=r"usearch.*\.\[retrieval\]"):
        ToolIndex(TOOLS, method="embeddings")


def test_wrong_arguments():
    with pytest.raises(ToolgymError, match="Did you mean 'keywords'"):
        ToolIndex(TOOLS, method="keyword")
    with pytest.raises(ToolgymError, match="uses no model"):
        ToolIndex(TOOLS, method="keywords", model=DEFAULT_MODEL)


@pytest.mark.slow
def test_the_env_searches_by_keywords_and_imports_nothing_heavy():
    code = """
import sys, gymnasium as gym, toolgym
with gym.make("ToolUse-v0", tools=["calculator"], sandbox="local") as env:
    env.reset(seed=0)
    for query in ("evaluate", "zebra"):
        result = env.step({"tool": "search_tools", "arguments": {"query": query}})[0]["result"]
        print("evaluate" in result)
print({"huggingface_hub", "onnxruntime", "tokenizers", "usearch"} & set(sys.modules))
"""
    assert python(code).split() == ["True", "False", "set()"]
