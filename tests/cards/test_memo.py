from cards.memo import Memo


def test_a_full_memo_starts_afresh():
    memo = Memo(2)
    memo["a"], memo["b"] = 1, 2
    assert memo == {"a": 1, "b": 2}
    memo["c"] = 3
    assert memo == {"c": 3}
