from email.message import EmailMessage

import pytest

import naivebayes as nb


def message(body, **options):
    mail = EmailMessage()
    mail["Subject"], mail["From"] = "Grüße", "sender@example.com"
    mail.set_content(body, **options)
    return mail


@pytest.fixture
def read(folders):
    return lambda mail: nb.read_mail(folders({"a/1.eml": bytes(mail)}))[0]["text"]


@pytest.mark.parametrize(
    ("body", "charset", "cte"),
    [
        ("café", "utf-8", "8bit"),
        ("café", "iso-8859-1", "quoted-printable"),
        ("привет", "koi8-r", "base64"),
        ("無料です", "iso-2022-jp", "7bit"),
    ],
)
def test_the_subject_and_body_are_decoded(read, body, charset, cte):
    assert read(message(body, charset=charset, cte=cte)) == f"Grüße\n{body}"


def test_a_body_in_two_forms_counts_once_and_attachments_not_at_all(read):
    mail = message("plain")
    mail.add_alternative("<p>fancy</p>", subtype="html")
    mail.add_attachment("attached", filename="a.txt")
    mail.add_attachment(b"\x89PNG", maintype="image", subtype="png")
    assert read(mail) == "Grüße\nplain"


def test_an_empty_plain_form_gives_way_to_the_html(read):
    mail = message("")
    mail.add_alternative("<p>fancy</p>", subtype="html")
    assert read(mail) == "Grüße\nfancy"


def test_html_is_reduced_to_what_its_reader_sees(read):
    page = '<style>p {}</style><p>fr<!-- x --><b>ee</b></p><a href="a>b">R&amp;D</a><br>1 < 2'
    assert read(message(page, subtype="html")) == "Grüße\nfree R&D 1 < 2"


def test_a_body_in_an_unknown_charset_is_read_as_utf_8(read):
    assert read("Content-Type: text/plain; charset=martian\n\ncafé".encode()) == "café"


def test_a_garbled_body_is_named(read):
    with pytest.warns(UserWarning, match="unreadable.*1.eml"):
        read(b"Subject: Hi\n\n" + "無料です".encode("cp932"))


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"Note: no headers\nhere", "Note: no headers\nhere"),
        (b"From a@example.com Mon Jan 1\r\nSubject: Hi\r\n\r\nbody\r\n", "Hi\nbody"),
        ("Subject: Grüße\n\nbody".encode(), "Grüße\nbody"),
        (b"", ""),
    ],
)
def test_untidy_messages(read, data, text):
    assert read(data) == text


@pytest.mark.parametrize("blank", [b"", b"\n", b"\r\n \r\n"])
def test_a_mailbox_gives_a_row_for_each_message(folders, blank):
    start = b"From sender@example.com Fri Mar  5 09:15:00 2021\n"
    box = start + b"Subject: One\n\nFrom here on, a body.\n\n" + start + b"Subject: Two\n\nmore\n"
    rows = nb.read_mail(folders({"ham/box": blank + box}))
    assert [row["text"] for row in rows] == ["One\nFrom here on, a body.", "Two\nmore"]


@pytest.mark.parametrize(
    "headers",
    [
        b"Content-Transfer-Encoding: BASE64 (as usual) ",
        b'Content-Type: text/plain;\n charset="UTF-8" (note)\nContent-Transfer-Encoding: base64',
    ],
)
def test_headers_with_comments_are_understood(read, headers):
    assert read(headers + b"\n\nY2Fmw6k\n") == "café"


@pytest.mark.parametrize(
    "data",
    [
        b"Content-Type: multipart/mixed; boundary=lost\n\nwords",
        b"Content-Transfer-Encoding: x-secret\n\nwords",
        b"Content-Transfer-Encoding: base64\n\nwords",
    ],
)
def test_a_body_that_was_not_decoded_is_kept_and_named(read, data):
    with pytest.warns(UserWarning, match="not have been decoded.*1.eml"):
        assert read(data) == "words"


def test_a_damaged_message_does_not_stop_the_rest(folders):
    endless = b"Content-Type: message/rfc822\n\n" * 5000
    with pytest.warns(UserWarning, match="too damaged.*1.eml"):
        rows = nb.read_mail(folders({"a/1.eml": endless, "a/2.eml": b"Subject: Sound\n\n"}))
    assert [row["text"] for row in rows] == ["", "Sound"]


def test_only_the_start_of_a_very_long_header_is_read(read):
    text = read(b"Subject: " + b"word " * 100_000 + b"\n\nbody")
    assert (text.count("word"), text[-4:]) == (2000, "body")


@pytest.mark.parametrize("line", [b"From \n", b"From \r\n", b"From -\n", b"From a@example.com\n"])
def test_a_mailbox_whose_separator_has_no_time(folders, line):
    box = line + b"Subject: one\n\nFrom here\nNote: on\n\n" + line + b"Subject: two\n\nwin\n"
    texts = [row["text"] for row in nb.read_mail(folders({"spam/box": box}))]
    assert texts == ["one\nFrom here\nNote: on", "two\nwin"]
