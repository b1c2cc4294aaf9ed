"""Items and lists as text that no spreadsheet takes for a number or a date."""

import re
from collections.abc import Iterable

from categorylab_models.stimuli.sorting import FEATURES, Item


def encode_item(values: Iterable[int]) -> str:
    return "v" + "".join(map(str, values))


def decode_item(text: str) -> Item:
    if not re.fullmatch(rf"v[0-9]{{{FEATURES}}}", text):
        raise ValueError(f"an item is a v and {FEATURES} digits, such as v30074754, not '{text}'")
    return tuple(map(int, text[1:]))


def encode_items(items: Iterable[Iterable[int]]) -> str:
    return " ".join(map(encode_item, items))


def decode_items(text: str) -> tuple[Item, ...]:
    return tuple(map(decode_item, text.split(" ")))


def encode_numbers(numbers: Iterable[int]) -> str:
    return f"[{' '.join(map(str, numbers))}]"


def decode_numbers(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\[[0-9]+( [0-9]+)*\]", text):
        raise ValueError(f"a list is whole numbers in brackets, such as [1 2 2 1], not '{text}'")
    return tuple(map(int, text[1:-1].split()))
