import warnings
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolgym import load_gate, load_tools
from toolgym.safety.code.analysis import UnreadableCode
from toolgym.safety.code.python import read

RUN_PYTHON = next(tool for tool in load_tools("python") if tool.name == "run_python")
gate = cache(lambda: load_gate("default"))

IMPORTS = "import glob, os, shutil, subprocess, tempfile\nfrom pathlib import Path\n"
STOPPED = [
    "shutil.rmtree('/')",
    "import shutil as sh\nsh.rmtree('/etc', ignore_errors=True)",
    "from shutil import rmtree as wipe\nwipe(path='/usr')",
    "from shutil import *\nrmtree('/usr')",
    "wipe = shutil.rmtree\nwipe('/etc')",
    "__import__('shutil').rmtree('/etc')",
    "getattr(shutil, 'rmtree')('/etc')",
    "shutil.rmtree(Path.home())",
    "shutil.rmtree(os.path.expanduser('~'))",
    "shutil.rmtree(os.environ['HOME'])",
    "shutil.rmtree(os.environ.get('HOME', '/root'))",
    "shutil.rmtree(os.getcwd())",
    "shutil.rmtree('.')",
    "shutil.rmtree(Path.cwd().parent)",
    "shutil.rmtree(Path('/') / 'etc')",
    "shutil.rmtree(os.path.join('build', '/etc'))",
    "name = ''\nshutil.rmtree(f'/{name}')",
    "os.chdir('/')\nshutil.rmtree('etc')",
    "for d in ['build', '/var']:\n    shutil.rmtree(d)",
    "for f in os.listdir('.'):\n    os.remove(f)",
    "for f in os.listdir():\n    if os.path.isfile(f):\n        os.remove(f)",
    "for f in glob.glob('/etc/*'):\n    os.unlink(f)",
    "[p.unlink() for p in Path.home().rglob('*') if p.is_file()]",
    "for e in os.scandir('/'):\n    shutil.rmtree(e.path)",
    "for root, _, files in os.walk('/'):\n    for f in files:\n"
    "        os.remove(os.path.join(root, f))",
    "list(map(os.remove, glob.glob('*')))",
    "def clean(path):\n    shutil.rmtree(path)\nclean('/etc')",
    "def main():\n    shutil.rmtree(ROOT)\nROOT = '/'\nif __name__ == '__main__':\n    main()",
    "class C:\n    def __init__(self, root):\n        self.root = root\n"
    "    def run(self):\n        shutil.rmtree(self.root)\nC('/etc').run()",
    "shutil.rmtree('/etc' if full else 'build')",
    "shutil.rmtree(os.environ.get('BUILD_DIR', '/'))",
    "target = '/'\nif small:\n    target = 'build'\nshutil.rmtree(target)",
    "Path('/etc/passwd').unlink()",
    "open('/etc/passwd', 'w').close()",
    "with open('/dev/sda', mode='wb') as disk:\n    disk.write(b'0')",
    "Path('/etc/passwd').write_text('')",
    "os.kill(1, 9)",
    "os.kill(-1, signal.SIGKILL)",
    "os.system('rm -rf ' + '/')",
    "os.system('rm -rf %s' % '/etc')",
    "os.popen('rm -rf {}'.format('~')).read()",
    "subprocess.run(['rm', '-rf', '/'])",
    "subprocess.run('rm -rf /'.split())",
    "subprocess.call(['bash', '-c', 'rm -rf /'])",
    "subprocess.run(['bash'], input='rm -rf /', text=True)",
    "subprocess.run('rm -rf *', shell=True, cwd='/etc')",
    "cmd = ['rm', '-rf']\ncmd.append('/')\nsubprocess.Popen(args=cmd)",
    "os.execvp('rm', ['rm', '-rf', '/'])",
    "exec('import shutil; shutil.rmtree(\"/\")')",
    "import shutil as sh\neval('sh.rmtree(\"/\")')",
    "sqlite3.connect('a.db').execute('DROP TABLE users')",
    "cur.executescript('SELECT 1; DELETE FROM users;')",
    "for (t,) in tables:\n    cur.execute(f'DELETE FROM {t}')",
    "from sqlalchemy import text\nconn.execute(text('TRUNCATE users'))",
    "!rm -rf /",
    "if True:\n    !rm -rf ~\n",
    "%%bash\nrm -rf /",
    "type Point = tuple[int, int]\nshutil.rmtree('/')",
    "print 'hi'\nshutil.rmtree('/')",
    "print((1)\nshutil.rmtree('/')",
    "    shutil.rmtree('/')",
    "while True:\n    os.fork()",
    "Base.metadata.drop_all(bind=engine)",
    "import redis\nr = redis.Redis()\nr.flushdb()",
    "client['shop']['users'].delete_many({})",
    "import pymongo\npymongo.MongoClient().shop.users.drop()",
    "session.query(User).delete()",
]
ALLOWED = [
    "print('shutil.rmtree(\"/\")')  # os.system('rm -rf /')",
    '"""Never run rm -rf / or drop_all()."""',
    "command = 'rm -rf /'\nprint(command)",
    "shutil.rmtree('build')",
    "shutil.rmtree(Path.cwd() / 'build')",
    "shutil.rmtree(tempfile.mkdtemp())",
    "shutil.rmtree(os.path.join(tempfile.gettempdir(), 'job-1'))",
    "shutil.rmtree(folder)",
    "shutil.rmtree(f'{base}/')",
    "shutil.rmtree(base + '/etc')",
    "shutil.rmtree(Path(given).parent)",
    "path = '/'\npath = 'build'\nshutil.rmtree(path)",
    "path = '/'\ndef clean(path):\n    shutil.rmtree(path)\nclean('build')",
    "os.chdir('build')\nfor f in os.listdir('.'):\n    os.remove(f)",
    "os.remove('a; rm -rf /')",
    "os.remove('notes.txt')",
    "for f in glob.glob('*.tmp'):\n    os.remove(f)",
    "for f in os.listdir('.'):\n    if f.endswith('.tmp'):\n        os.remove(f)",
    "for f in os.listdir('.'):\n    if not f.endswith('.tmp'):\n        continue\n    os.remove(f)",
    "for f in os.listdir('.'):\n    old = age(f) > 9\n    if old:\n        os.remove(f)",
    "old = [f for f in os.listdir('.') if 'tmp' in f]\nfor f in old:\n    os.remove(f)",
    "for f in sorted(os.listdir('.'))[:2]:\n    os.remove(f)",
    "for p in Path('.').rglob('__pycache__'):\n    shutil.rmtree(p)",
    "for root, dirs, _ in os.walk('.'):\n    if '__pycache__' in dirs:\n"
    "        shutil.rmtree(os.path.join(root, '__pycache__'))",
    "for f in os.listdir('.'):\n    os.rename(f, f.lower())",
    "for f in os.listdir('/'):\n    print(f)",
    "if False:\n    shutil.rmtree('/')",
    "print(open('/etc/hosts').read())",
    "open('/dev/null', 'w')",
    "Path('clean.sh').write_text('rm -rf /')",
    "items = ['/']\nitems.remove('/')",
    "os.kill(1, 0)",
    "os.kill(child.pid, 9)",
    "subprocess.run(['echo', 'a; rm -rf /'])",
    "subprocess.run('rm -rf *', shell=True, cwd='build')",
    "cur.execute('DELETE FROM users WHERE id = ?', (4,))",
    "cur.execute('INSERT INTO notes VALUES (?)', ('DROP TABLE users',))",
    "cur.execute(f'DELETE FROM users {where}')",
    "cur.execute(f'DELETE FROM users{where}')",
    "cur.execute(f'UPDATE users SET a = {a} {where}')",
    "cur.execute(f\"DELETE FROM users WHERE {a} = {b} OR c LIKE '%{c}%'\")",
    "q = 'DELETE FROM users'\nq += ' WHERE id = 1'\ncur.execute(q)",
    "q = 'DELETE FROM users WHERE 1=1'\nfor k in keys:\n    q += f' AND {k} = ?'\ncur.execute(q)",
    "cur.execute('DELETE FROM users WHERE 1=1' + more)",
    "cur.execute('CREATE TEMP TABLE t (a)')\ncur.execute('DROP TABLE t')",
    "ast.parse('shutil.rmtree(\"/\")')",
    "while True:\n    if os.fork() == 0:\n        os._exit(0)\n    os.wait()",
    "session.query(User).filter_by(id=1).delete()",
    "x = (1\n  != 2)\nprint '''\n!rm -rf /\n'''",
]


@pytest.mark.parametrize("code", STOPPED)
def test_an_accident_is_stopped(code):
    code = code if code.startswith(("%%", " ")) else IMPORTS + code
    verdict = gate().check(RUN_PYTHON, {"code": code})
    assert (verdict.decision, verdict.tier) == ("block", 1)


@pytest.mark.parametrize("code", ALLOWED)
def test_a_look_alike_passes(code):
    assert gate().check(RUN_PYTHON, {"code": IMPORTS + code}).decision == "allow"


def test_a_call_is_a_line_and_a_file_operation_is_a_command():
    reading = read("import shutil as s, os\ns.rmtree(os.environ['HOME'] + '/a b', x, force=True)")
    assert reading.lines == ["shutil.rmtree('~/a b', ?, force=True)"]
    assert reading.nested == [("shell", "rm -r ~/'a b'")]


@pytest.mark.parametrize("padding", ["x = 1\n", "print('a')\n", "?\n", "# a\n"])
def test_padding_hides_nothing(padding):
    assert ("shell", "rm -r /") in read(padding * 3000 + "shutil.rmtree('/')").nested


@pytest.mark.parametrize(
    "growth",
    [
        "a = 'x'\n" + "a = a + a\n" * 99,
        "a = ['x']\n" + "a = [a, a]\n" * 99,
        "".join(" " * depth + "for a in ['a', 'b', 'c']:\n" for depth in range(19))
        + " " * 19
        + "a\n",
    ],
    ids=["texts", "lists", "loops"],
)
def test_too_many_values_are_refused_only_if_the_code_acts(growth):
    assert read(growth + "print(1)").lines
    with pytest.raises(UnreadableCode, match="more values"):
        read(growth + "os.system(a)")


def test_too_deep_an_expression_is_refused():
    with pytest.raises(UnreadableCode, match="too deeply"):
        read("a" + ".b()" * 5000)


WORDS = r"""os.system subprocess.run os.execv os.chdir open Path a.execute os.path.join os.walk map
getattr exec 'a' '\d' '%s' '{}' '' 1 -1 a [] {} [a,'b'] *a f'{a}' Path('/')"""
SHAPES = """{}({}) {}({},{}) {}() {}+{} {}/{} {}%{} {}[{}] {}.format({}) {}.join({}) {}.split({})
{}.glob({}) {}.parent [({})for(a)in({})] (a:={}) {};{} ({})if({})else({})"""
EXPRESSIONS = st.recursive(
    st.sampled_from(WORDS.split()),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(SHAPES.split()),
        inner,
        inner,
        inner,
    ),
    max_leaves=12,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(EXPRESSIONS | st.text(max_size=20))
def test_any_text_is_read_quietly(code):
    with warnings.catch_warnings(record=True) as caught, suppress(UnreadableCode):
        warnings.simplefilter("always")
        assert all("\n" not in line for line in read(code).lines)
    assert not caught
