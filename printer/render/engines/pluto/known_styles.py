"""Names the styles that the engine would pass over in silence."""

import re
from collections.abc import Iterator

from printer.render.engines.pluto.document import Document
from printer.render.jobs import LayoutFault
from printer.render.stylesheet import as_text, read_stylesheet

# What plutoprint 0.22 has, and what this package adds to it.
_PROPERTIES = re.compile(
    r"""--.*|-pluto-.*|align-(content|items|self)|bookmark-(label|level)|bottom|box-sizing|clear
    |background(-(attachment|clip|color|image|origin|position|repeat|size))?|border(?!-image).*
    |(page-)?break-(after|before|inside)|caption-side|clip(-path|-rule)?|color|columns?(-.*)?
    |content|counter-.*|direction|display|(dominant|alignment)-baseline|empty-cells|fill(-.*)?
    |flex(-.*)?|float|font(-.*)?|(row-)?gap|hyphens|inset(-.*)?|justify-content|left
    |(min-|max-)?(width|height|block-size|inline-size)|letter-spacing|line-height|list-style(-.*)?
    |margin(-.*)?|marker(-.*)?|mix-blend-mode|object-(fit|position)|opacity|order|orphans|widows
    |outline(-.*)?|overflow(-wrap)?|padding(-.*)?|page|paint-order|position|quotes|right|top
    |stop-.*|string-set|stroke(-.*)?|tab-size|table-layout|transform(-origin)?|unicode-bidi
    |text-(align|anchor|decoration(-.*)?|indent|orientation|overflow|transform)|vector-effect
    |vertical-align|visibility|white-space|word-(break|spacing)|writing-mode|z-index""",
    re.VERBOSE,
)
_UNKNOWN_VALUES = re.compile(r"gradient\(|^(inline-)?grid$|^contents$|^footnote$")


def ignored_styles(document: Document) -> Iterator[LayoutFault]:
    """The bundled styles are all known, so only a user's template is searched."""
    if not document.job.settings.own_template:
        return
    inline = {node.attrs.sget("style") for node in document.tree.css("[style]")}
    more = "".join(node.text() for node in document.tree.css("style"))
    more += "".join(f"p {{ {style} }}" for style in sorted(inline))
    found = {
        f"{name}: {as_text(value)}"[:80]: None
        for css in (document.job.css, more)
        for _, declarations in read_stylesheet(css).rules
        for name, value in declarations.items()
        if not _PROPERTIES.fullmatch(name) or _UNKNOWN_VALUES.search(as_text(value))
    }
    yield from (LayoutFault(None, "ignored", style) for style in found)
