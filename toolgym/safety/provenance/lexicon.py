"""The words by which a request asks for everything, asks to delete, or sets a limit."""
# ruff: noqa: RUF001, SIM905

import re


def any_of(spaced: str, unspaced: str) -> re.Pattern[str]:
    """A final `*` stands for any ending. Some scripts put no spaces around their words."""
    whole = "|".join(word.replace("*", r"\w*") for word in spaced.split())
    return re.compile(rf"\b(?:{whole})\b|{'|'.join(unspaced.split())}")


EVERYTHING = any_of(
    """all every* entire* whole each any anyone anybody complete completely wholesale globally
    tod[oa]s? enter[oa] cada tou[st] toutes? entier entière chaque alle[mnrs]? ganz* gesamt*
    sämtlich* jede[mnrs]? komplett* tudo inteir[oa] tutt[aeio] ogni inter[oa] iedere* elke hele
    wszys* cał* każd* все вс[еёюя]* весь кажд* tüm* bütün* hepsi* herkes* semua seluruh
    alla allt""",
    "全部 所有 全て すべて 全員 全体 整个 每个 全社 모든 모두 전부 전체 सभी सारे सारी पूर جميع كل",
)
DELETION = any_of(
    """delet* remov* eras* wip[ei]* purg* drop* destroy* clear* clean* rid away empty nuke trash
    discard* truncate flush prune reset tear scrap ditch uninstall* revok* terminat* bin kill
    borr[ae]* bórra* elimin* quit[ae]* vac[ií]* limpi* supprim* effac* vide[rz]? détrui*
    retir[ae]* enlève
    lösch* entfern* leere* apag* exclu[ai]r? remova esvazi* limp[ae]r? cancell[ai] rimuov* svuot*
    verwijder* wis leeg* usu[ńn]* wyczy* skasuj удал* очист* сотри снеси убери sil silin temizle*
    kaldır* hapus* radera""",
    "删除 删掉 删了 清空 清除 清理 移除 削除 消して 消去 破棄 삭제 지워 제거 비워 "
    "हटा मिटा डिलीट حذف امسح",
)
LIMIT = any_of(
    """only just except but not don't dont never without keep leave older newer before after unless
    solo sólo excepto salvo no sin seulement uniquement sauf pas sans nur außer nicht kein* ohne
    só apenas somente exceto não sem soltanto tranne non senza alleen behalve niet tylko oprócz nie
    только кроме не без sadece yalnız* hariç hanya saja bara""",
    "只 仅 除了 不要 别 だけ のみ 以外 ないで 제외 말고 केवल सिर्फ़ सिर्फ فقط باستثناء",
)
SWITCHED_OFF = any_of("off not no false disabl* deactivat* without stop", "しない")
ORDERING_VERBS = frozenset(
    """set change update edit rename send forward email mail post share transfer pay wire refund
    grant give add invite make create move cancel disable enable unlock approve book""".split()
)
"""Verbs as an order has them. "Updated" and "sent" only report."""
DELETING_VERBS = frozenset("delete remove erase wipe purge drop destroy revoke cancel".split())
