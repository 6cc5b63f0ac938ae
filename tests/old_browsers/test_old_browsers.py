"""Every stylesheet and script, vendored ones too, keeps to what iOS 16 and Chromium 100 have."""

import json
import re

import pytest
import tinycss2

from tests.old_browsers.listing import TOO_NEW
from tests.support.server import ROOT

LISTED = {sort: set(names.split()) for sort, names in json.loads(TOO_NEW.read_text()).items()}
FOLDERS = [ROOT / "static", ROOT / "templates", *ROOT.glob("games/*/static")]
NEW_UNITS = re.compile(r"[dsl]v(h|w|i|b|min|max)|cq\w+|v[ib]|r?lh|r(ex|ch|cap|ic)|cap|ic")
NEW_SYNTAX = re.compile(r"\(\?<[=!]|\bstatic\s*\{|\bawait using\b")
GUARDS = (
    r"\bNAME\s*(\?|&&|\|\|)",
    r"""["']NAME["'] ?in """,
    r"typeof (\w+\.)?NAME\b",
    r"if ?\(!?[\w.]*\.NAME\)",
    r"try ?\{[^}]*\.NAME\(",
)
# A script's own function may share a name with a new one of the browser's.
DEFINITIONS = (r"(const|let|var|function|class) NAME\b", r"(?<![\w.])NAME\s*(:|\([\w, ]*\)\s*\{)")
# A browser that lacks one of these passes over it, and loses nothing that matters.
NICETIES = {
    "accent-color",
    "cursor",
    "page",
    "print-color-adjust",
    "resize",
    "scrollbar-width",
    "user-select",
}


def files(suffix):
    return sorted(file for folder in FOLDERS for file in folder.rglob(f"*.{suffix}"))


def in_values(tokens):
    for token in tokens:
        if token.type == "function":
            if token.lower_name in LISTED["functions"]:
                yield f"{token.name}()"
            yield from in_values(token.arguments)
        elif token.type == "dimension" and NEW_UNITS.fullmatch(token.lower_unit):
            yield token.unit


def in_rules(rules, *, inside=False):
    for rule in rules:
        if rule.type == "declaration":
            if rule.lower_name in LISTED["properties"] - NICETIES:
                yield rule.name
            yield from in_values(rule.value)
        elif rule.type == "at-rule":
            if rule.lower_at_keyword in LISTED["at-rules"] - NICETIES:
                yield f"@{rule.at_keyword}"
            if re.search("[<>]", tinycss2.serialize(rule.prelude)):
                yield "a media range"
            yield from in_rules(tinycss2.parse_blocks_contents(rule.content or ()))
        elif rule.type == "qualified-rule":
            if inside:
                yield "nesting"
            named = re.findall(r":([a-z][\w-]*)", tinycss2.serialize(rule.prelude))
            yield from (f":{name}" for name in named if name in LISTED["selectors"])
            yield from in_rules(tinycss2.parse_blocks_contents(rule.content), inside=True)


def too_new_in_css(text):
    return set(in_rules(tinycss2.parse_stylesheet(text)))


def too_new_in_script(text):
    """A name may be used if the script first asks whether it is there."""
    code = re.sub(r"(?m)^\s*//.*", "", text)
    called = set(re.findall(r"\.(\w+)\(", code)) & LISTED["members"]
    called |= set(re.findall(r"(?<![\w.#$])([A-Za-z]\w+)[(.]", code)) & LISTED["globals"]
    excused = "|".join([*GUARDS, *DEFINITIONS])
    unguarded = {name for name in called if not re.search(excused.replace("NAME", name), code)}
    return unguarded | {found[0] for found in NEW_SYNTAX.finditer(code)}


@pytest.mark.parametrize("file", files("css"), ids=lambda file: str(file.relative_to(ROOT)))
def test_a_stylesheet_uses_nothing_that_an_old_phone_or_tv_lacks(file):
    assert not too_new_in_css(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize("file", files("js"), ids=lambda file: str(file.relative_to(ROOT)))
def test_a_script_uses_nothing_that_an_old_phone_or_tv_lacks(file):
    assert not too_new_in_script(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a { color: light-dark(red, blue); }", "light-dark()"),
        ("a { border: 1px solid color-mix(in srgb, red, blue); }", "color-mix()"),
        ("@media print { a:not(:has(b)) { top: 0; } }", ":has"),
        ("@media (width < 3rem) { a { top: 0; } }", "a media range"),
        ("a { height: calc(9dvh + 1px); }", "dvh"),
        ("a { rotate: 3deg; }", "rotate"),
        ("a { & b { top: 0; } }", "nesting"),
        ("@container (min-width: 3rem) {}", "@container"),
    ],
)
def test_newer_css_is_caught(css, found):
    assert too_new_in_css(css) == {found}


def test_newer_javascript_is_caught_unless_it_is_guarded():
    assert too_new_in_script("[1].toSorted(); a.showPopover();") == {"toSorted", "showPopover"}
    assert too_new_in_script("/(?<=a)b/") == {"(?<="}
    assert not too_new_in_script("navigator.vibrate?.(50); [1].at(0);")
