"""A response's body is decoded by the charset that its Content-Type declares."""

import base64

import pytest

from toolgym.sandbox.service.replies import reply_of


def reply(content, media_type):
    body = base64.b64encode(content).decode()
    return reply_of({"status": 200, "headers": {"content-type": media_type}, "body": body})


@pytest.mark.parametrize(
    ("encoding", "media_type"),
    [
        ("utf-8", ""),
        ("utf-8", "application/json; charset="),
        ("utf-8-sig", "application/json"),
        ("utf-16", "application/json; charset=UTF-16"),
        ("latin-1", 'application/json;Charset="ISO-8859-1"'),
    ],
)
def test_the_declared_charset_is_used(encoding, media_type):
    assert reply('["café"]'.encode(encoding), media_type)["body"] == ["café"]


@pytest.mark.parametrize("media_type", ["image/png", "a/b; charset=none", "a/b; charset=\0"])
def test_a_body_that_cannot_be_decoded_is_described(media_type):
    assert reply(b"\xff\0", media_type)["note"] == "The reply is 2 bytes that are not text."
