"""Keeps a document's links to its own headings working once it is bound with others."""

import pikepdf
from pikepdf import Name


def relink(
    pdf: pikepdf.Pdf, source: pikepdf.Pdf, copies: list[tuple[pikepdf.Page, pikepdf.Page]]
) -> None:
    """Points each link straight at its page, since two documents may use one name for a place.

    `copies` has each page of the source, with its copy in `pdf`.
    """
    if Name.Names not in source.Root or Name.Dests not in source.Root.Names:
        return
    places = pikepdf.NameTree(source.Root.Names.Dests)
    copy_of = {original.obj.objgen: copy for original, copy in copies}
    for original, copy in copies:
        if Name.Annots not in original.obj:
            continue
        links = copy.obj.Annots.as_list()
        for n, link in enumerate(original.obj.Annots.as_list()):
            name = link.get(Name.Dest)
            if not isinstance(name, pikepdf.String) or str(name) not in places:
                continue
            place = places[str(name)]
            page, *view = (place.D if isinstance(place, pikepdf.Dictionary) else place).as_list()
            if page.objgen in copy_of:
                # A page that is bound a second time shares its links with its first copy.
                if isinstance(links[n].Dest, pikepdf.Array):
                    links[n] = pdf.make_indirect(pikepdf.Dictionary(dict(links[n].items())))
                links[n].Dest = pikepdf.Array([copy_of[page.objgen].obj, *view])
        copy.obj.Annots = links
