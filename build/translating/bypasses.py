"""Finds text that would reach the window without going through the catalogue.

A string counts as text if it has two words, or one that starts with a capital. A lone word in
lower case looks like a key, so only the tour of the screens in tests/ui/legible can find that.
A colon, a per cent sign or a quotation mark beside a field counts too.
"""

import ast
import builtins
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from translating.messages import CALLS, ROOT, called, sources

EXEMPT = "# Not translated"
"""At the end of a line, or alone on the line above a statement. The reason may follow."""

_PROSE = re.compile(r"[A-Za-z’]{2,}[,.:;]? [A-Za-z{]|[}\d%] [a-z]{2,}|(?<![\w/])[A-Z][a-z]{2,}\b")
# Each language spaces these in its own way.
_PUNCTUATED = re.compile(r"(^|\})[:;] \{|\}[:;] $|(?<!:\{)\}%$|^[<>]?\d+%$|[“”]")
_SQL = re.compile(
    r"\b(SELECT|INTO|UPDATE|DELETE|TABLE|CREATE|WHERE|PRAGMA|BEGIN|JOIN|AND|FROM|BY|DESC|NULL)\b"
)
# Where a control's name or a key is, among the arguments of these.
_NAMES = dict.fromkeys(("Control", "ScrollList", "TextField", "NumberField", "PathField"), 0)
_NAMES |= dict.fromkeys(("focus", "TypeVar", "ParamSpec", "NewType", "Shelf", "compile"), 0)
_NAMES |= dict.fromkeys(("tile", "slider", "dropdown", "segmented", "stepper"), 2)
_NAMES |= {"Random": 0}  # A seed.
_KEYWORDS = ("name", "shortcut", "to")
_NEVER_SHOWN = (ast.Assert, ast.Compare, ast.MatchValue)


def _english_only() -> tuple[str, ...]:
    """The files and folders whose text never reaches the window."""
    lines = (Path(__file__).parent / "english_only.txt").read_text("utf-8").splitlines()
    return tuple(path for line in lines if (path := line.partition("#")[0].strip()))


def bypasses(within: tuple[str, ...] = ("",)) -> Iterator[str]:
    skipping = _english_only()
    for path, tree in sources().items():
        if path.startswith(within) and not path.startswith(skipping):
            lines = (ROOT / path).read_text("utf-8").splitlines()
            yield from (f"{path}:{line}: {fault}" for line, fault in faults(tree, lines))


def faults(node: ast.AST, lines: list[str], *, loading: bool = True) -> Iterator[tuple[int, str]]:
    """`loading` says that the node runs on import, before the language is known."""
    line = getattr(node, "lineno", 0)
    if _is_unseen(node) or (line and _is_exempt(node, line, lines)):
        return
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr():
            text = _text(node)
            if (_PROSE.search(text) or _PUNCTUATED.search(text)) and not _SQL.search(text):
                yield line, repr(text)
            children = [each for each in children if isinstance(each, ast.FormattedValue)]
        case ast.Call() if called(node) in CALLS:
            yield from ((line, fault) for fault in _misuses(node, loading))
            texts = [each for each in node.args if isinstance(each, ast.Constant)]
            children = [each for each in children if each not in texts]
        case ast.Call():
            names = [each for each in node.keywords if each.arg in _KEYWORDS]
            at = _NAMES.get(called(node), len(node.args))
            children = [each for each in children if each not in (*names, *node.args[at : at + 1])]
        case ast.arg() | ast.AnnAssign():
            children = [each for each in children if each is not node.annotation]
        case ast.Subscript():
            children = [node.value]
        case ast.FunctionDef() | ast.Lambda():
            children = [each for each in children if each is not getattr(node, "returns", None)]
            loading = False
    for child in children:
        yield from faults(child, lines, loading=loading)


def _misuses(call: ast.Call, loading: bool) -> Iterator[str]:
    name, given = called(call), call.args[: CALLS[called(call)]]
    if any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in given):
        yield f"{name} is given a message that is put together, which no catalogue can hold"
    if name.startswith("marked"):
        return
    if loading:
        yield f"{name} runs on import: use marked here, and tr where the text is shown"
    texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
    fields = {field for text in texts for _, field, _, _ in Formatter().parse(text) if field}
    passed = {each.arg for each in call.keywords} | ({"count"} if name == "tr_n" else set())
    if None not in passed and (unfilled := fields - passed):
        yield f"{name} is given no value for {', '.join(sorted(unfilled))}"


def _text(node: ast.expr) -> str:
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts)


def _is_unseen(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assign(targets=[ast.Name(id="__all__" | "KEY")]):
            return True
        case ast.Raise(exc=ast.Call() as error):  # Python's own errors are for programmers.
            return hasattr(builtins, called(error))
    return isinstance(node, _NEVER_SHOWN)


def _is_exempt(node: ast.AST, line: int, lines: list[str]) -> bool:
    if isinstance(node, ast.stmt):
        return lines[line - 2].lstrip().startswith(EXEMPT)
    return EXEMPT in lines[line - 1]
