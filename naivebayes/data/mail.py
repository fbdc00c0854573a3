"""Real e-mail, reduced to the words that its reader would see."""

import re
from collections.abc import Iterator
from typing import Any

from ..display.words import listed
from ..messages import warn, warns_once
from .files import Path, read_bytes
from .folders import labelled_files

LONGEST_SUBJECT = 10_000  # characters; the standard library's time grows faster than the length
HEADERS = ("subject", "from", "to", "received", "content-type", "content-transfer-encoding")
INLINE = re.compile("a|b|big|em|font|i|mark|s|small|span|strong|sub|sup|u|wbr", re.IGNORECASE)
# A comment, an element that is not shown, or any other tag. Each may run to the end of the text,
# so that one left open cannot make the search start again at every "<".
TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|title)\b.*?(?:</\1\s*>|\Z)"
    r"""|<(?:/?([a-z]\w*)|[!?])(?:=\s*"[^"<]*"|=\s*'[^'<]*'|[^>])*>?""",
    re.DOTALL | re.IGNORECASE,
)


@warns_once
def read_mail(path: Path) -> list[dict[str, str]]:
    """As `read_folders`, for files that are e-mail messages with their headers.

    The text is the subject and the readable body. HTML is reduced to its text, and attachments are
    left out. A body that names no charset is read as UTF-8, and bytes that do not fit the charset
    become U+FFFD, with a warning if they are over a quarter of the text. A body in a charset that
    Python does not know is left out, with a warning. A file with no headers is read as a body.
    Only the first 10,000 characters of a subject are read. A file that is too damaged for the
    `email` package is refused by name, with ValueError.

    >>> import pathlib, tempfile
    >>> message = "Subject: Hello\\nContent-Type: text/html\\n\\n<p>Win <b>cash</b></p>"
    >>> with tempfile.TemporaryDirectory() as mail:
    ...     pathlib.Path(mail, "spam").mkdir()
    ...     _ = pathlib.Path(mail, "spam", "1.eml").write_text(message)
    ...     read_mail(mail)
    [{'text': 'Hello\\nWin cash', 'label': 'spam'}]
    """
    import email  # slow to load, so not at the top

    rows, unread, garbled = [], [], []
    for label, file in labelled_files(path):
        data = read_bytes(file).removeprefix(b"\xef\xbb\xbf")
        try:
            message = email.message_from_bytes(data)
            if not any(header in message for header in HEADERS):
                message = email.message_from_bytes(b"\n" + data)  # a first line like "Note: ..."
            texts = [_subject(message), *_bodies(message)]
        except (RecursionError, ValueError, TypeError, LookupError) as error:
            raise ValueError(f"{file} cannot be read as mail ({error}). Move it out.") from None
        text = "\n".join(filter(None, texts)).replace("\r\n", "\n").strip()
        rows.append({"text": text, "label": label})
        if None in texts:
            unread.append(file)
        if 4 * (text.count("\ufffd") + text.count("\0")) > len(text):
            garbled.append(file)
    if unread:
        warn(f"Left out a body in a charset that Python does not know: {listed(unread, 20, str)}.")
    if garbled:
        warn(f"Largely unreadable, with a wrong charset or none: {listed(garbled, 20, str)}.")
    return rows


def _subject(message: Any) -> str:
    from email.policy import default

    raw = next((value for key, value in message.raw_items() if key.lower() == "subject"), "")
    return str(default.header_fetch_parse("subject", raw[:LONGEST_SUBJECT]))


def _bodies(part: Any) -> Iterator[str | None]:
    """Each readable piece of a message; None for one in an unknown charset."""
    disposition = part.get_content_disposition()
    if disposition == "attachment":
        return
    if part.is_multipart():
        parts = part.get_payload()
        if part.get_content_subtype() != "alternative":
            yield from (text for each in parts for text in _bodies(each))
            return
        # The same body in several forms: take the plainest one that has anything to read.
        parts = sorted(parts, key=lambda each: each.get_content_type() != "text/plain")
        forms = [list(_bodies(each)) for each in parts]
        yield from max(forms, key=lambda form: any(t and t.strip() for t in form), default=[])
    # A multipart that did not split has lost its boundary, and its text is all there is.
    elif part.get_content_type() in ("text/plain", "text/html") or (
        part.get_content_maintype() == "multipart"
    ):
        data = part.get_payload(decode=True) or b""
        try:
            text = data.decode(part.get_content_charset() or "utf-8", "replace")
        except (LookupError, ValueError):
            yield None
        else:
            yield _shown_text(text) if part.get_content_subtype() == "html" else text


def _shown_text(page: str) -> str:
    from html import unescape

    def gap(tag: re.Match[str]) -> str:
        return "" if tag[0].startswith("<!--") or INLINE.fullmatch(tag[2] or "") else " "

    return " ".join(unescape(TAG.sub(gap, page)).split())
