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


def test_a_body_in_an_unknown_charset_is_left_out_and_named(read):
    with pytest.warns(UserWarning, match="charset.*1.eml"):
        assert read(b"Subject: Hi\nContent-Type: text/plain; charset=martian\n\nbody") == "Hi"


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
