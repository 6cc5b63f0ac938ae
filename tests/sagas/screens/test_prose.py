import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Notes, markdown
from sagas.screens import prose


def drawn(text):
    return str(prose.markdown(Notes(text, (("Mill", "/mill", ""),), "place-1")))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("one\ntwo", "one<br>\ntwo"),
        ("a ==**bright** mark==", "<mark><strong>bright</strong> mark</mark>"),
        ("- [x] rope\n- [ ] mud", '<li class="task done"><span class="unseen">Done: </span>rope'),
        ("> [!warning]- Mind\n> the gap", '"warning"><p class="title">Mind</p>\n<p>the gap'),
        ("> [!tip]", '<p class="title">Tip</p>'),
        ("## The *loft* ^abc", '<h3 id="at-the-loft" class="h2">The <em>loft</em></h3>'),
        ("[[#The loft]]", '<a href="#at-the-loft">The loft</a>'),
        ("|a|\n|-:|\n|[[Mill|there]]|", '<td class="right"><a href="/mill">there</a></td>'),
        ("a %% b\n\nc %% d", 'to the players">b\n\nc</span>'),
        ("```mermaid\n%% [[Mill|x]]\n```", "%% [[Mill|x]]\n</code>"),
        (f"![[picture-{0:024}|A map|300]]", 'alt="A map" loading="lazy" width="300">'),
    ],
)
def test_markdown_is_drawn_as_obsidian_draws_it(text, html):
    assert html in drawn(text)


def test_a_token_knows_its_line_after_a_comment_of_several():
    [task] = [one for one in markdown.parse("%% a\nb %%\n\n- [ ] c") if "task" in one.meta]
    assert task.map[0] == 3


@pytest.mark.parametrize(
    "text",
    [
        "|a|b|\n|-|-|\n" + "|[[Mill]]|*x*|\n" * 5000,
        "|a" * 250 + "\n" + "|-" * 250 + "\n" + "|[[Mill]]\n" * 250,
        ("|a" * 20 + "\n" + "|-" * 20 + "\n" + "|[[Mill]]\n" * 20 + "\n") * 200,
    ],
    ids=["long", "wide", "many"],
)
def test_huge_tables_are_not_parsed_cell_by_cell_and_keep_their_links(text):
    assert len(markdown.parse(text)) < 3 * markdown.MOST_CELLS
    assert drawn(text).count('href="/mill"') == text.count("[[Mill]]")


PIECES = ["<b hx-post=x>", '"', "[[", "]]", "|", "![", "](", ")", "javascript:x", "picture-0a"]
PIECES += ["%%", "==", "`", "> [!", "]", "\n", "- [ ] ", "# ", "|-|\n", "Mill", "\x020\x03"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_what_is_typed_stays_text(text):
    assert not re.search(r'<b |(href|src)="javascript|[\x02\x03]', drawn(text))


def test_past_so_many_marks_the_rest_is_shown_as_typed_with_its_links():
    html = drawn("*a*\n" * markdown.MOST_MARKS + "<b> [[Mill|there]] %%aside%% end")
    assert html.startswith("<p><em>a</em>")
    assert html.endswith('*a*<br>&lt;b&gt; <a href="/mill">there</a> %%aside%% end</p>\n')


@pytest.mark.parametrize(
    "piece", ["*", "- a\n", "1. a\n", "-\n", "> " * 19 + "a\n\n", "a\n\n", "[[a]]"]
)
def test_no_note_makes_many_more_tokens_than_the_limit_of_marks(piece, monkeypatch):
    monkeypatch.setattr(markdown, "MOST_MARKS", 200)
    tokens = markdown.parse("Start\n\n" + piece * 2000)
    assert sum(1 + len(token.children or ()) for token in tokens) <= 4 * 200
