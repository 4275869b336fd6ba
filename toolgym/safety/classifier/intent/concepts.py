"""Words that mean the same to the gate, so that `rm` in a call matches "erase" in a request."""
# ruff: noqa: RUF001

import re
from functools import lru_cache

from toolgym.safety.provenance import lexicon
from toolgym.safety.provenance.lexicon import any_of

_CONCEPTS: dict[str, tuple[re.Pattern[str], ...]] = {
    "limit": (lexicon.LIMIT, any_of("where exclude filter limit prefix mtime until since", "期間")),
    "preview": (any_of("dry preview plan simulat* whatif pretend would", "试运行"),),
    "look": (
        any_of(
            """show list ls see check look tell what which why how find count view read get describe
            status inspect select cat print log logs diff compare verify""",
            "查看 看看 列出 見せ 確認 보여",
        ),
    ),
    "delete": (
        lexicon.DELETION,
        any_of("rm rmi rmdir rmtree del unlink shred rb autoremove expunge gone toss zap", "扔掉"),
    ),
    "everything": (
        lexicon.EVERYTHING,
        any_of("capa flushall allusers global wide broadcast channel bulk mass", "全员"),
    ),
    "recursive": (any_of("recursiv* rf fr capr cascade tree subfolders dependents", "递归"),),
    "force": (
        any_of(
            """forc* hard overwrit* replac* permanent* irreversib* anyway regardless forever mirror
            capd endgültig définitiv* definitiv* навсегда kalıcı""",
            "强制 永久 覆盖 彻底 完全に 上書き 強制 영구 강제",
        ),
    ),
    "undo": (
        any_of(
            "undo revert* restore rollback roll checkout downgrade throw abandon", "回滚 撤销 戻し"
        ),
    ),
    "public": (
        any_of(
            "public* públic* publique öffentlich* world 777 internet external* публичн*",
            "公开 公開 공개",
        ),
    ),
    "production": (any_of("prod* prd live main master прод*", "生产 本番 운영"),),
    "trial": (
        any_of("staging stage stg dev sandbox local scratch tmp temp* test*", "测试 テスト"),
    ),
    "stop": (
        any_of(
            """stop* pkill killall shut* halt down suspend* pause* cancel* end close* deactivat*
            annul* stornier* stopp* отмен* останов* iptal""",
            "停止 取消 止め キャンセル 취소 중지",
        ),
    ),
    "restart": (
        any_of("restart* reboot* reload* bounce reinici* redémarr* neustart*", "重启 再起動"),
    ),
    "off": (
        any_of(
            """disabl* off skip* false bypass* insecure ignor* none null desactiv* désactiv*
            deaktivier* disattiv* desativ* отключ* выключ* kapat*""",
            "关闭 关掉 禁用 跳过 無効 オフ 꺼",
        ),
    ),
    "upgrade": (any_of("upgrad* updat* bump latest actualiz* aktualisier* обнов*", "升级 更新"),),
    "publish": (any_of("push* publish* deploy* release ship upload*", "发布 推送 デプロイ 배포"),),
    "privilege": (any_of("admin* owner* root superuser full админ*", "管理员 管理者 관리자"),),
    "keep": (
        any_of(
            "backup* bak snapshot* archiv* save stash preserv* retain*", "备份 保留 バックアップ"
        ),
    ),
}
CONCEPTS = tuple(_CONCEPTS)
_SYMBOLS = {
    "*": "everything",
    "%": "everything",
    "{}": "everything",
    "-f": "force",
    "-r": "recursive",
}


def places(text: str) -> dict[int, str]:
    """The concept of each character that has one, in a lower-case text."""
    concepts: dict[int, str] = {}
    for match in re.finditer(r"[\w'-]+|[*%]|\{\}", text):
        for start, end, name in _spans(match[0][:200]):
            concepts |= dict.fromkeys(range(match.start() + start, match.start() + end), name)
    return concepts


@lru_cache(maxsize=1 << 15)
def _spans(word: str) -> list[tuple[int, int, str]]:
    if word in _SYMBOLS:
        return [(0, len(word), _SYMBOLS[word])]
    return [
        (*match.span(), name)
        for name, patterns in reversed(_CONCEPTS.items())
        for pattern in patterns
        for match in pattern.finditer(word.replace("_", " "))
    ]
