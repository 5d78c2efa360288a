"""Finds topics by everyday words, with SQLite's full-text search (FTS5) in memory."""

import re
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rules.core.names import words
from rules.core.record import read_figures


class Searchable(NamedTuple):
    """What is searched of one topic."""

    name: str
    summary: str
    text: str


@dataclass(frozen=True)
class Vocabulary:
    filler: str
    questions: dict[str, list[str]]
    synonyms: dict[str, str]


VOCABULARY = read_figures(__package__, "everyday.toml", Vocabulary)
FILLER = frozenset(VOCABULARY.filler.split())
SHORTEST_START = 3  # so that `gp` is not taken for the start of a word
WEIGHTS = {"name": 10, "synonyms": 6, "sayings": 12, "summary": 0.5, "text": 0.2}


class Index:
    def __init__(self, entries: Iterable[Searchable]) -> None:
        self._db, columns = sqlite3.connect(":memory:"), ", ".join(WEIGHTS)
        self._db.execute(f"CREATE VIRTUAL TABLE stems USING fts5({columns}, tokenize = porter)")
        # A half-typed word can be longer than its stem (`bailin`, `bail`), so spellings are kept.
        self._db.execute(f"CREATE VIRTUAL TABLE spellings USING fts5({columns})")
        self._db.executemany("INSERT INTO stems VALUES (?, '', '', ?, ?)", entries)
        self._answers = {
            tuple(_telling(question)): name
            for (name,) in self._db.execute("SELECT name FROM stems")
            for question in VOCABULARY.questions.get(name, ())
        }
        for ours, theirs in VOCABULARY.synonyms.items():
            each_one = [_telling(each) for each in theirs.split(",")]
            single = " ".join(each[0] for each in each_one if len(each) == 1)
            # A word that nobody types keeps one saying from running into the next.
            sayings = "".join(f" {' '.join(each)} 0" for each in each_one if len(each) > 1)
            self._db.execute(
                "UPDATE stems SET synonyms = synonyms || ' ' || ?, sayings = sayings || ? "
                "WHERE name MATCH ?",
                (single, sayings, _phrase(_words(ours))),
            )
        self._db.execute("INSERT INTO spellings SELECT * FROM stems")
        self._db.commit()

    def find(self, typed: str) -> list[str]:
        """Topics with any of the words, best first; then those with words that start so.

        The answer to a common question comes before all.
        """
        wanted = _telling(typed)
        # Each pair of words is asked for too, so that a topic which has them together wins.
        pairs = [_phrase(two) for two in pairwise(wanted)]
        whole = [_phrase([word]) for word in wanted] + pairs
        starts = [f"{_phrase([word])}*" for word in wanted if len(word) >= SHORTEST_START]
        answer = [name] if (name := self._answers.get(tuple(wanted))) else []
        found = answer + self._any("stems", whole, pairs) + self._any("spellings", starts, starts)
        return list(dict.fromkeys(found))

    def _any(self, table: str, phrases: list[str], sayings: list[str]) -> list[str]:
        """Topics that have any of the phrases, or among their sayings any of those."""
        if not phrases:
            return []
        asked = dict.fromkeys(WEIGHTS, phrases) | {"sayings": sayings}
        # Column by column, because `ship` says much in a name and almost nothing in the text.
        query = " OR ".join(
            f"{column}: ({' OR '.join(dict.fromkeys(e))})" for column, e in asked.items() if e
        )
        rank = f"bm25({table}, {', '.join(map(str, WEIGHTS.values()))})"
        rows = self._db.execute(f"SELECT name FROM {table}(?) ORDER BY {rank}, rowid", [query])
        return [name for (name,) in rows]


def _telling(text: str) -> list[str]:
    """The words that are worth searching for."""
    return [word for word in _words(text) if len(word) > 1 and word not in FILLER]


def _words(text: str) -> list[str]:
    """Splits text into words of letters and digits, so nothing typed can end a quoted phrase."""
    return re.findall(r"[^\W_]+", " ".join(words(text)))


def _phrase(run: Iterable[str]) -> str:
    """Quotes words for FTS5, which then takes even NOT and NEAR as plain."""
    return f'"{" ".join(run)}"'
