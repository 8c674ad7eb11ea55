"""The styles that plutoprint is trusted with are those that it draws."""

import re
from io import BytesIO

import plutoprint
import pypdfium2 as pdfium
import pytest

from printer.core import bundled
from printer.render.engines.pluto.known_styles import dropped_styles
from printer.render.jobs import Job, PageSettings

PAGE = """<style>@page {{ size: 200px 120px; margin: 0 }} i, b {{ display: block; width: 20px;
height: 20px; background: blue }} p {{ display: flex; width: 150px; height: 60px;
background: lime; --half: 50%; --gap: 9px }} {}</style><p><b></b><i></i></p>"""
# Each would change that page in a browser.
STYLES = [
    *(
        f"p {{ {style} }}"
        for style in (
            *("background: rgb(255 0 0 / 40%)", "background: hsl(9deg, 90%, 50%)"),
            *("background: oklch(70% .2 30)", "background: color-mix(in srgb, red, white)"),
            *("background: light-dark(red, blue)", "background: linear-gradient(red, blue)"),
            *("width: calc(2 * (9px + 2em))", "width: calc(100% - 20mm)", "width: min(9mm, 90%)"),
            *("width: var(--half)", "padding: calc(var(--half) - 1px)", "width: var(--no, 30vw)"),
            *("width: calc(var(--gap) * 9)", "width: fit-content", "width: 100Q", "width: 30dvw"),
            *("justify-content: flex-end", "justify-content: end", "align-items: self-end"),
            *("gap: 9px", "gap: 9%", "flex-flow: wrap column", "display: grid", "opacity: 50%"),
            *("border: red solid 3px", "border-radius: 3mm / 9mm", "box-shadow: 3px 3px red"),
            *("transform: rotate(.1turn) scale(50%)", "transform: rotateZ(9deg)", "rotate: 9deg"),
            *("clip-path: circle(30%)", "margin-inline: -5mm 9mm"),
            *("& b { background: red }", "@media print { background: red }"),
        )
    ),
    *(
        f"{rule} {{ b {{ background: red }} }}"
        for rule in ("@layer a", "@supports (top: 0)", "@media print", "@media (min-width: 1px)")
    ),
    *(
        f"{selector} {{ background: red }}"
        for selector in ("p:has(> b)", "p :not(b, u)", "p :nth-child(1 of i)", "p:dir(ltr)")
    ),
]


def dropped(css, html=""):
    return dropped_styles(Job((html,), css, PageSettings(), "pluto"))


def drawn(css):
    book, file = plutoprint.Book(), BytesIO()
    book.load_html(PAGE.format(css))
    book.write_to_pdf_stream(file)
    return pdfium.PdfDocument(file.getvalue())[0].render().to_pil().tobytes()


@pytest.mark.parametrize("css", STYLES)
def test_a_style_is_known_only_if_it_changes_the_page(css):
    is_known = not dropped("p { --half: 50%; --gap: 9px }" + css)
    assert is_known == (drawn(css) != drawn(""))


def test_a_malformed_style_is_not_trusted_whatever_the_engine_makes_of_it():
    assert dropped("p { padding: 1px 2px 3px 4px 5px }")


def test_what_this_package_adds_is_known_only_in_the_stylesheet():
    css = "h1 { string-set: title content() }"
    assert not dropped(css)
    assert dropped("", f"<style>{css}</style>") == ["string-set: title content()"]
    assert dropped("@page :first { margin: 0 }") == ["@page :first"]


def test_every_bundled_style_is_known():
    """A user's template builds on them, and would otherwise be refused for ours."""
    unknown = []
    for path in bundled.templates().values():
        text = re.sub(r"(?s)\{#.*?#\}|\{%.*?%\}", "", path.read_text(encoding="utf-8"))
        text = re.sub(r"(?s)\{\{ *(mm|pt|length)\(.*?\}\}", "1pt", text)
        text = re.sub(r"(?s)\{\{.*?\}\}", "filled", text)
        found = dropped(text) if path.suffix == ".css" else dropped("", text)
        # What a template fills in or writes by a macro cannot be judged here.
        unknown += [
            (path.name, each) for each in found if not re.search("filled|reached before", each)
        ]
    assert unknown == []
