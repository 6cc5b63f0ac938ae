"""Foundry's rich text, made plain."""

from html.parser import HTMLParser

from games.engine import CONTROL_CHARACTERS, inline

BLOCKS = {"p", "br", "li", "tr", "div", "section", "h1", "h2", "h3", "h4"}


def one_line(text: str) -> str:
    return " ".join(CONTROL_CHARACTERS.sub("", text).split())


class Prose(HTMLParser):
    """Foundry's HTML as plain text, with its secret sections kept apart."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._open: list[str] = []
        self._secret: list[str] = []
        self._secret_depth = 0
        # The parser gives up on marked sections, which Word leaves in pasted text.
        self.feed(html.replace("<![", "<!"))
        self.close()
        self.text, self.secret = self._tidy(self._open), self._tidy(self._secret)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "section" and (
            self._secret_depth or "secret" in (dict(attrs).get("class") or "")
        ):
            self._secret_depth += 1
        self.handle_data("\n" if tag in BLOCKS else " " * (tag == "td"))

    def handle_endtag(self, tag: str) -> None:
        self.handle_data("\n" * (tag in BLOCKS))
        if tag == "section" and self._secret_depth:
            self._secret_depth -= 1

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:
            (self._secret if self._secret_depth else self._open).append(data)

    @staticmethod
    def _tidy(pieces: list[str]) -> str:
        text = inline.MARK.sub(r"\1", inline.tidy("".join(pieces)))
        return "\n".join(filter(None, map(one_line, text.split("\n"))))
