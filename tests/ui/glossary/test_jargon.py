"""No screen uses poker's jargon without the glossary explaining it.

jargon.txt is a wide vocabulary, kept apart from the glossary. Many of its words are not used yet.
"""

import ast
import re
import tomllib
from dataclasses import MISSING, fields
from pathlib import Path

from game.coach.course.glossary import mentions
from game.paths import ASSETS
from game.ui.lobby.scene import LobbyScene
from game.ui.routes import Route
from tests.ui.sessions import study

WORDS = re.split(r",\s+", (Path(__file__).parent / "jargon.txt").read_text("utf-8").strip())
JARGON = re.compile(
    r"(?<![\w-])(?:{})s?(?![\w-])".format(
        "|".join(re.escape(w) if w.isupper() else f"(?i:{re.escape(w)})" for w in WORDS)
    )
)
ROOT = ASSETS.parent
SPEAKING = ("game/ui", "game/coach", "game/career", "bots")


def unexplained(texts):
    """Jargon is explained if any part of it answers to the pointer."""
    missing = set()
    for text in texts:
        text = text.replace("Fifth Street", "")
        spans = [(each.start, each.end) for each in mentions(text)]
        for word in JARGON.finditer(text):
            if not any(start < word.end() and word.start() < end for start, end in spans):
                missing.add(f"{word[0]}: {text[:70]}")
    return sorted(missing)


def test_jargon_without_an_entry_is_noticed():
    assert unexplained(["Fold to a donk", "Fold to a raise"]) == ["donk: Fold to a donk"]


def test_every_screen_that_a_button_opens(drive):
    driver = study(drive, None)
    driver.app.push(LobbyScene(driver.app))
    seen = {}
    for route in Route.__subclasses__():
        if all(field.default is not MISSING for field in fields(route)):
            with driver.app.ui.faded(0):
                driver.tick()
                seen["lobby"] = " ".join(driver.texts)
                driver.app.go(route())
                driver.tick(times=3)
                seen[route] = " ".join(driver.texts)
            driver.app.home()
    assert len(set(seen.values())) > 10
    assert not unexplained(seen.values())


def test_every_sentence_that_could_reach_a_screen():
    """Most are shown only in some state of a game, so they are read from the source."""
    sentences = []
    for file in (file for folder in SPEAKING for file in (ROOT / folder).rglob("*.py")):
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
        docs = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docs)
        sentences += [t for t in texts if isinstance(t, str) and re.search(r"\w \w|^[A-Z][a-z]", t)]
    for file in ASSETS.glob("text/**/*.toml"):
        sentences += values(tomllib.loads(file.read_text("utf-8")))
    assert len(sentences) > 1000
    assert not unexplained(sentences)


def values(data):
    if isinstance(data, dict | list):
        parts = data.values() if isinstance(data, dict) else data
        return [text for part in parts for text in values(part)]
    return [data] if isinstance(data, str) and " " in data else []
