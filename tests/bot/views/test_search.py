"""The full-text search, on pages of its own."""

import random

import pytest

from bot.views.search import Index, Searchable


@pytest.fixture(scope="module")
def index():
    return Index(
        [
            Searchable("Tides", "", "An anchor drags in a tide. An anchor is not for 5 gp."),
            Searchable("Anchoring", "", "Drop it and wait."),
            Searchable("Gulls", "", "Dead calm brings them."),
            Searchable("Whales", "", "Calm dead ahead."),
            Searchable("Night attacks", "", "By lantern."),
        ]
    )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("anchors", ["Anchoring", "Tides"]),
        ("how do I ÁNCHOR?", ["Anchoring", "Tides"]),
        ("anchorin", ["Anchoring"]),
        ("lantern xyzzy", ["Night attacks"]),
        ("shooting", ["Night attacks"]),
        ("dead calm", ["Gulls", "Whales"]),
        ("calm dead", ["Whales", "Gulls"]),
        ("gp", ["Tides"]),
        ("gu", []),
        ("gul", ["Gulls"]),
        ("is it", []),
        ("a 5", []),
        ("", []),
    ],
)
def test_what_is_found_and_in_what_order(index, typed, expected):
    assert index.find(typed) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("lantern NOT night", {"Night attacks", "Tides"}),
        ("gulls AND whales", {"Gulls", "Whales"}),
        ("NEAR(gulls whales)", {"Gulls", "Whales"}),
        ("name:lantern", {"Night attacks"}),
        ('"gulls', {"Gulls"}),
        ("-gulls", {"Gulls"}),
        ("g*", set()),
    ],
)
def test_search_syntax_is_only_text(index, typed, expected):
    assert set(index.find(typed)) == expected


def test_no_stray_characters_spoil_a_search(index):
    chance, pieces = random.Random(1), [*"\"'*^:(){}+-_,;\\ \0\ud800²ǅ火🔥", " OR ", " NOT "]
    for _ in range(300):
        noise = "".join(chance.choices(pieces, k=chance.randint(1, 12)))
        assert "Gulls" in index.find(f"{noise} gulls {noise}"), ascii(noise)
