"""Text as it was pasted or saved, as plain lines: without Markdown, HTML or a PDF's odd letters."""

import re
from html.parser import HTMLParser

from ftfy import fix_text
from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("code")
_IS_MARKED_UP = re.compile(
    r"\*\*|(?<!\S)[*_]{1,3}\w[^\n*_]{0,90}[*_]|^#+ |^> ?|</\w+>|^\|.*\||\A---\n|^```ad-",
    re.MULTILINE,
)
_OWN_LINE = {"p", "div", "br", "hr", "li", "tr", "dt", *(f"h{n}" for n in range(1, 7))}
_UNSEEN = {"script", "style", "title"}
_LONGEST_LINE = 20_000
# Homebrewery's frames and breaks, and Obsidian's properties, callouts, dice and links.
_DIALECTS = {
    r"^(\{\{[^\s}]*|\}\}|:+|\\(page|column)\w*|_{3,})[ \t]*$": "",
    r"\A---\n\w+:(?s:.{0,5000}?)\n---$": "",
    r"^```ad-[\w-]+\n(?:title:)?(?s:(.{0,50000}?))^```(?:\n\^\w+)?": r"\1",
    r"`dice:[^`\n]{0,80}text\(([^`\n]{1,20})\)`": r"\1",
    r"`dice: ?([^`|\n]{1,20})[^`\n]{0,80}`": r"\1",
    r" ?:: ?": " ",
    r"\[![\w-]{1,20}\][+-]?": "",
    r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]": r"\1",
}


def plain(text: str) -> str:
    if not text.isascii() or "&" in text or "\x1b" in text:
        text = fix_text(text.replace("Â\xad", "")).replace("\xad", "")
    text = re.sub(r"-?[‐‑]", "-", text.replace("\r\n", "\n"))
    if _IS_MARKED_UP.search(text):
        for pattern, instead in _DIALECTS.items():
            text = re.sub(pattern, instead, text, flags=re.MULTILINE)
        page = _Page()
        cut = "\n".join(line[:_LONGEST_LINE] for line in text.splitlines())
        page.feed(
            text if text.lstrip().lower().startswith(("<!d", "<html")) else _MARKDOWN.render(cut)
        )
        text = "".join(page.pieces)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_unseen = self._keeps_lines = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_unseen, self._keeps_lines = tag in _UNSEEN, self._keeps_lines or tag == "pre"
        self.pieces.append("\n" if tag in _OWN_LINE else " " if tag in ("td", "th", "dd") else "")

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen, self._keeps_lines = False, self._keeps_lines and tag != "pre"
        self.pieces.append("\n" if tag in _OWN_LINE - {"dt"} else "")

    def handle_data(self, data: str) -> None:
        if not self._is_unseen:
            self.pieces.append(data if self._keeps_lines else data.replace("\n", " "))
