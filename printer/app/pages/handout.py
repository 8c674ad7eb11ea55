"""The handouts, and the screen on which one is written beside its two copies."""

from pathlib import Path
from typing import Any, get_args

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.aids.handouts.reader import read_handout
from printer.aids.handouts.request import HandoutRequest, PageSize, Style
from printer.app import folder, uploads
from printer.app.handout_file import HANDOUT_ENDINGS, HandoutFile, new_handout
from printer.app.orders import Part
from printer.app.pages.files import link_to
from printer.app.pages.live import add_live_routes, asked_file, editing, pages_of
from printer.app.state import app_state
from printer.app.wording import tell
from printer.core.problems import InputError, Place, refusal
from printer.core.run import Run
from printer.files.notes import read_note
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind

blueprint = Blueprint("handout", __name__)
_MOST_LISTED = 60
_LINES = {"title": "Title", "from": "From", "to": "To", "date": "Date"}
_MENUS = {"style": get_args(Style), "size": get_args(PageSize)}


def asked_handout() -> Path:
    """The note that the address names."""
    return asked_file(*HANDOUT_ENDINGS)


@blueprint.get("/handouts")
def listing() -> str:
    """Every note in the folder."""
    found = folder.latest_files(app_state().games(), _MOST_LISTED, (TargetKind.NOTE,))
    return render_template("handouts.html", found=list(map(link_to, found)))


@blueprint.post("/handouts/new")
def new() -> ResponseReturnValue:
    """Start a handout."""
    state = app_state()
    with state.writing:
        title = request.form.get("name", "").strip()
        path = new_handout(folder.TOP, title, None, state.games().run)
    return redirect(url_for(".page", file=path.as_posix()))


@blueprint.get("/handout")
def page() -> str:
    """The frame, which its script fills."""
    title = asked_handout().stem
    return render_template("live.html", section="Handouts", script="handout", title=title)


def _draw(path: Path, games: GameLoader) -> dict[str, Any]:
    run, file, keys = games.run, HandoutFile(path, games.run), {}
    with run.gathering():
        keys = read_note(path, run)[0].data
        read_handout(path, games)
    html = render_template(
        "parts/handout.html",
        path=path,
        text=file.text,
        keys={key: str(value) for key, value in keys.items() if value is not None},
        lines=_LINES,
        menus=_MENUS,
        secrets=_secrets(run, file.lines_above),
        problems=[tell(each, lines_above=file.lines_above) for each in run.problems],
        is_sound=not run.errors,
    )
    return {"html": html}


def _secrets(run: Run, lines_above: int) -> list[str]:
    """What the text keeps from the players, apart from the names of files."""
    by_line: dict[int, list[str]] = {}
    for secret in run.secrets:
        line = secret.place.line or 0
        if not secret.ending and line > lines_above:
            by_line.setdefault(line, []).extend(secret.text.split())
    return [" ".join(words) for _, words in sorted(by_line.items())]


add_live_routes(blueprint, HANDOUT_ENDINGS, _draw)


@blueprint.get("/handout/pages")
def pages() -> str:
    """One copy as it will print, or its first page in some other style."""
    style = request.args.get("style")
    given = {"files": folder.target_of(asked_handout()), "gm": "gm" in request.args, "copies": 1}
    if not style:
        return pages_of(Part(HandoutRequest, given))
    try:
        return pages_of(Part(HandoutRequest, given | {"style": style, "size": "full"}), most=1)
    except InputError:
        # The screen says what is wrong, and need not say so eight times more.
        return " "


@blueprint.post("/handout/set")
def set_value() -> ResponseReturnValue:
    """Change the text, or one of the keys above it."""
    path, key, value = asked_handout(), request.form["key"], request.form["value"]
    with editing(path) as games:
        file = HandoutFile(path, games.run)
        if key == "text":
            file.write(value)
        elif key in _LINES or value in _MENUS.get(key, ()):
            file.set(key, value.strip())
        else:
            abort(404)
    return {}


@blueprint.post("/handout/drop")
def drop() -> ResponseReturnValue:
    """Put pictures at the end of the text."""
    path, files = asked_handout(), uploads.contents_by_name(request.files.getlist("files"))
    for name, content in files.items():
        if not uploads.is_picture(name):
            remedy = "drop pictures here, and another note under Handouts"
            raise refusal(Place(name.name), "this is not a picture", remedy)
        uploads.check_picture(name, content)
    with editing(path) as games:
        file = HandoutFile(path, games.run)
        text = file.text.rstrip("\n")
        for name, content in files.items():
            kept = uploads.put_beside(path, name, content)
            text += f"\n\n![](<{folder.name_from(path.parent, kept)}>)"
        file.write(text + "\n")
    return {}
