"""A spam filter that explains its predictions.

Run it with `python3 -m examples.spam [FOLDER] [TEXT]`.

FOLDER holds one folder of emails for each class, such as ham/ and spam/. A file may be a real
message, with its headers, or plain text in UTF-8. TEXT is the new email to classify. Without it,
one email is held out of the training set and classified. With no FOLDER, made-up emails are used.
"""

import argparse
import sys
from collections import Counter

import naivebayes as nb

MADE_UP = {
    "ham": [
        "Shall we have lunch after the meeting?",
        "The meeting is moved to Friday. Please bring your notes.",
        "Thanks for the notes. Are you free for lunch on Friday?",
        "Your train leaves at noon, so we can meet now.",
        "明日の会議は十時からです。",
        "会議の資料を送ります。",
        "今日の昼ご飯は何にしますか。",
    ],
    "spam": [
        "Win a free prize! Click now to claim your prize.",
        "Free cash for you. Click here and win.",
        "Last chance: claim your free cash now!",
        "今すぐ無料で登録。賞金が当たります。",
        "無料の賞金を今すぐ受け取れます。",
    ],
}
NEW_MAILS = ["Claim your free lunch now", "無料の資料を今すぐ"]


def made_up_mail() -> list[dict[str, str]]:
    """Return the made-up emails as rows, like those of `nb.read_mail`."""
    return [{"text": text, "label": label} for label, texts in MADE_UP.items() for text in texts]


def report(mails: list[dict[str, str]], new_mails: list[str]) -> None:
    """Train on `mails`, and print the working for each of `new_mails`."""
    model = nb.NaiveBayes().fit(mails, "label")
    print("1. Count each class's words", model.frequencies["text"], sep="\n\n", end="\n\n")
    print("2. Estimate the priors from the emails", model.priors, sep="\n\n", end="\n\n")
    print("3. Find the words with the largest likelihood ratios", model.strongest(10), sep="\n\n")
    for step, text in enumerate(new_mails, 4):
        start = f"{text[:200]!r} ..." if len(text) > 200 else repr(text)
        print(f"\n{step}. Explain {start}", model.explain(text), sep="\n\n")


def hold_out_one(mails: list[dict[str, str]]) -> dict[str, str]:
    """Remove and return the last email of the largest class."""
    [(largest, size)] = Counter(mail["label"] for mail in mails).most_common(1)
    if size == 1:
        raise ValueError("Each class has only one email, so none can be held out. Give a TEXT too.")
    return mails.pop(max(n for n, mail in enumerate(mails) if mail["label"] == largest))


def main() -> None:
    """Read the arguments and print the report."""
    parser = argparse.ArgumentParser("python3 -m examples.spam", description=__doc__)
    parser.add_argument("folder", nargs="?", metavar="FOLDER")
    parser.add_argument("text", nargs="?", metavar="TEXT")
    given = parser.parse_args()
    if given.folder is None:
        print("These emails are made up. To use your own, give the folder that holds them.\n")
        report(made_up_mail(), NEW_MAILS)
    elif given.text is not None:
        report(nb.read_mail(given.folder), [given.text])
    else:
        mails = nb.read_mail(given.folder)
        new = hold_out_one(mails)
        report(mails, [new["text"]])
        print(f"\nThis email was held out of the training set. Its actual class is {new['label']}.")


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # on Windows, redirected output is not UTF-8
    try:
        main()
    except (ValueError, OSError) as error:
        sys.exit(str(error))
