import pytest

import naivebayes as nb


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I paid $5, a lot!", ["i", "paid", "5", "a", "lot"]),
        ("'Tis rock'n'roll, girls'", ["tis", "rock'n'roll", "girls"]),
        ("It’s", ["it's"]),
        ("ＦＲＥＥ ﬁsh cafe\u0301", ["free", "fish", "café"]),
        ("un\u00adbroken", ["unbroken"]),
        ("नमस्ते दुनिया", ["नमस्ते", "दुनिया"]),
        ("வணக்கம் உலகம்", ["வணக்கம்", "உலகம்"]),
        ("안녕 세상", ["안녕", "세상"]),
        ("我爱你", ["我爱", "爱你"]),
        ("猫、ｹｰｷ", ["猫", "ケー", "ーキ"]),
        ("新しいPCを2台", ["新し", "しい", "pc", "を", "2", "台"]),
        ("ไทย", ["ไท", "ทย"]),
        (" ... ", []),
    ],
)
def test_words(text, words):
    assert nb.tokenize(text) == words


def test_only_strings_are_cut():
    with pytest.raises(TypeError, match="needs a string"):
        nb.tokenize(b"bytes")


def test_a_heap_of_marks_is_cut_short():
    assert nb.tokenize("q" + "\u0316" * 500 + "b") == ["q" + "\u0316" * 100, "b"]
