"""Real e-mail, reduced to the words that its reader would see."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.errors import InvalidBase64PaddingDefect
from email.headerregistry import HeaderRegistry
from functools import lru_cache
from html import unescape
from typing import Any

from ..display.words import listed
from ..inputs.messages import warn, warns_once
from ..inputs.paths import Path, read_bytes
from ..inputs.rows import Rows
from .folders import labelled_files

# Characters of one header. The standard library's time grows faster than the length.
MAX_SUBJECT_LENGTH = 10_000
MAX_HEADER_LENGTH = 1000
HEADERS = ("subject", "from", "to", "received", "content-type", "content-transfer-encoding")
TRANSFER_ENCODINGS = ("7bit", "8bit", "binary", "base64", "quoted-printable")
# In a mailbox file each message starts with "From ", any sender and time, and then a header.
NEXT_MESSAGE = re.compile(
    rb"(?m)^(?=From (?:.{0,300}\d:\d\d.{0,80}|\S{0,80}[@-]\S{0,200} ?\r?| ?\r?)\n[\w-]{1,80}:)"
)
LEADING_BLANK_LINES = re.compile(rb"\A\s*\n")
DAMAGED = "Left out the text of a message too damaged to read"
UNDECODED = "A body's parts or transfer encoding are broken, so it may not have been decoded"
GARBLED = "Over 5% of a body is unreadable, with a wrong charset or none"
INLINE = re.compile("a|b|big|em|font|i|mark|s|small|span|strong|sub|sup|u|wbr", re.IGNORECASE)
# A comment, an element that is not shown, or any other tag. Each may run to the end of the text,
# so that one left open cannot make the search start again at every "<".
TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|title)\b.*?(?:</\1\s*>|\Z)"
    r"""|<(?:/?([a-z]\w*)|[!?])(?:=\s*"[^"<]*"|=\s*'[^'<]*'|[^>])*>?""",
    re.DOTALL | re.IGNORECASE,
)


@warns_once
def read_mail(path: Path) -> Rows:
    """Read folders of e-mail messages with their headers, as `read_folders` reads texts.

    The text is the subject, up to 10,000 characters, and the readable body. HTML is reduced to its
    text, and attachments are left out. A mailbox file (mbox) gives a row for each of its messages,
    and a file with no headers is read as a body. A body whose charset is not given, or not known to
    Python, is read as UTF-8.

    No message stops the rest. A warning names each file whose body was left out, could not be
    decoded, or lost over 5% of its characters.

    >>> import pathlib, tempfile
    >>> message = "Subject: Hello\\nContent-Type: text/html\\n\\n<p>Win <b>cash</b></p>"
    >>> with tempfile.TemporaryDirectory() as mail:
    ...     pathlib.Path(mail, "spam").mkdir()
    ...     _ = pathlib.Path(mail, "spam", "1.eml").write_text(message)
    ...     list(read_mail(mail))
    [{'text': 'Hello\\nWin cash', 'label': 'spam'}]
    """
    rows = Rows()
    files: dict[str, dict[str, None]] = {}
    for label, file in labelled_files(path):
        data = read_bytes(file).removeprefix(b"\xef\xbb\xbf")
        data = LEADING_BLANK_LINES.sub(b"", data)
        is_mailbox = data.startswith(b"From ")
        messages = filter(None, NEXT_MESSAGE.split(data)) if is_mailbox else [data]
        for raw in messages:
            try:
                text, problems = _read(raw)
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                text = ""
                problems = [DAMAGED]
            rows.append({"text": text, "label": label})
            for problem in problems:
                files.setdefault(problem, {})[file] = None
    for problem, names in files.items():
        warn(f"{problem}: {listed(names, 20, str)}. Correct or remove each file.")
    return rows


@lru_cache(maxsize=256)  # the `email` package parses a header again each time that it is used
def _header(name: str, value: str) -> Any:
    max_length = MAX_SUBJECT_LENGTH if name.lower() == "subject" else MAX_HEADER_LENGTH
    return email.policy.default.header_factory(name, value[:max_length])


class BoundedHeaders(HeaderRegistry):
    """The standard parser of headers, given only the start of a very long one."""

    def __call__(self, name: str, value: Any) -> Any:
        return _header(name, value)


POLICY = email.policy.default.clone(header_factory=BoundedHeaders())


def _read(raw: bytes) -> tuple[str, list[str]]:
    message = email.message_from_bytes(raw, policy=POLICY)
    if not any(header in message for header in HEADERS):
        message = email.message_from_bytes(b"\n" + raw, policy=POLICY)  # as for "Note: ..."
    bodies = list(_bodies(message))
    texts = [str(message["subject"] or ""), *(text for text, _ in bodies)]
    text = "\n".join(filter(None, texts)).replace("\r\n", "\n").strip()
    return text, [problem for _, problem in bodies if problem]


def _bodies(part: Any) -> Iterator[tuple[str, str]]:
    """Yield each readable piece of a message, and what went wrong with it, if anything did."""
    if part.is_attachment():
        return
    if part.is_multipart():
        parts = part.get_payload()
        if part.get_content_subtype() != "alternative":
            yield from (body for each in parts for body in _bodies(each))
            return
        # The same body in several forms: take the plainest one that has anything to read.
        parts = sorted(parts, key=lambda each: each.get_content_type() != "text/plain")
        forms = [list(_bodies(each)) for each in parts]
        yield from max(forms, key=lambda form: any(text.strip() for text, _ in form), default=[])
    # A multipart that did not split has lost its boundary, and its text is all there is.
    elif part.get_content_maintype() in ("text", "multipart"):
        yield _decoded(part)


def _decoded(part: Any) -> tuple[str, str]:
    encoding = getattr(part["content-transfer-encoding"], "cte", "7bit")
    del part["content-transfer-encoding"]  # `get_payload` is misled by a space or a comment in it
    part["content-transfer-encoding"] = encoding
    part.defects = []
    data = part.get_payload(decode=True) or b""
    charset = getattr(part["content-type"], "params", {}).get("charset") or "utf-8"
    try:
        text = data.decode(charset, "replace")
    except (LookupError, ValueError):  # Python does not know the charset
        text = data.decode("utf-8", "replace")
    text = _shown_text(text) if part.get_content_subtype() in ("html", "enriched") else text
    # Padding is repaired with no loss, and the other defects of base64 are not.
    lossy = any(not isinstance(defect, InvalidBase64PaddingDefect) for defect in part.defects)
    if lossy or encoding not in TRANSFER_ENCODINGS or part.get_content_maintype() == "multipart":
        return text, UNDECODED
    unreadable = text.count("\ufffd") + text.count("\0")
    return text, GARBLED if 20 * unreadable > len(text) else ""


def _shown_text(page: str) -> str:
    def gap(tag: re.Match[str]) -> str:
        return "" if tag[0].startswith("<!--") or INLINE.fullmatch(tag[2] or "") else " "

    return " ".join(unescape(TAG.sub(gap, page)).split())
