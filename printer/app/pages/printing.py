"""The page of printing: its order, its progress, and then the real sheets and their PDFs.

The order is all in the page's address, so the page can be reloaded, and its choices are a form.
"""

import os
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from printer.app import folder
from printer.app.choices import CHOICES
from printer.app.gallery import Showing, ShownFile
from printer.app.jobs import Job
from printer.app.orders import choices_in
from printer.app.pages.games import game_titles
from printer.app.pages.order_kinds import asked_order
from printer.app.party import name_in
from printer.app.state import app_state
from printer.app.wording import Told, tell
from printer.core.problems import Problem
from printer.files.paths import file_stem
from printer.game.targets.classify import TargetKind, classify
from printer.pipeline import profiles
from printer.pipeline.output_paths import free_path
from printer.pipeline.result import Output

blueprint = Blueprint("printing", __name__)

# How long a page's question about progress is held, in case the job ends meanwhile.
_HELD = 0.25


@dataclass(frozen=True)
class _Stack:
    """A file to print."""

    file: ShownFile
    copies: int
    content: Callable[[], bytes]

    @property
    def sheets(self) -> int:
        return self.file.about.sheets * self.copies


@blueprint.get("/print/<what>")
def page(what: str) -> ResponseReturnValue:
    """The page, whose script starts the job. A newcomer is first asked about their printer."""
    if not profiles.default_name():
        return redirect(url_for("settings.page", then=request.full_path))
    order = asked_order(what)
    return render_template("printing.html", order=order)


@blueprint.post("/print/<what>")
def start(what: str) -> ResponseReturnValue:
    """Begin to make the page's order."""
    order = asked_order(what)
    chosen = choices_in(request.args)
    if what == "file" and "game" in chosen:
        folder.game_named(chosen["game"])
    elif what != "file":
        # It has said which game's aids these are, and is no choice.
        chosen.pop("game", None)
    job = app_state().jobs.start(replace(order, chosen=chosen))
    return {"job": url_for(".progress", job_id=job.id)}


def _job(job_id: str) -> Job:
    return app_state().jobs.get(job_id) or abort(404)


@blueprint.get("/jobs/<job_id>")
def progress(job_id: str) -> ResponseReturnValue:
    """How far a job has got."""
    job = _job(job_id)
    return {"ended": job.ended.wait(_HELD), "progress": job.progress}


@blueprint.post("/jobs/<job_id>/cancel")
def cancel(job_id: str) -> ResponseReturnValue:
    """Stop a job."""
    _job(job_id).cancel.set()
    return {}


def _sorted_out(job: Job, showings: list[Showing]) -> tuple[list[_Stack], list[ShownFile]]:
    """The files to print, and those that only repeat what is in them."""
    stacks, spares = [], []
    for part, showing in zip(job.order.parts, showings, strict=True):
        for file in showing.files:
            if part.audience not in (None, file.audience):
                continue
            is_half = file.about.side and file.path.stem.startswith(part.main)
            if (part.main in ("", file.path.stem) or is_half) and not part.is_spare(file.path):
                stacks.append(_Stack(file, part.copies, showing.pdfs[file.digest]))
            else:
                spares.append(file)
    return stacks, spares


@blueprint.get("/jobs/<job_id>/result")
def result(job_id: str) -> str:
    """What came of a job: its sheets or its problems, and the choices that can change them."""
    job = _job(job_id)
    showings = job.showings()
    stacks, spares = _sorted_out(job, showings) if showings else ([], [])
    problems = list(dict.fromkeys(map(_told, job.problems)))
    names = [*job.order.choices, *job.order.chosen]
    for problem in problems:
        names += problem.choices
    offered = {name for part in job.order.parts for name in part.kind.offered()}
    choices = {
        name: replace(CHOICES[name], options=CHOICES[name].options | options)
        for name, options in job.order.menus.items()
    }
    choices |= {name: CHOICES[name] for name in names if name in offered}
    if "game" in choices:
        choices["game"] = replace(CHOICES["game"], options={"": "None"} | game_titles())
    return render_template(
        "parts/printed.html",
        job=job,
        stacks=stacks,
        spares=spares,
        paper=showings[0].request.paper if showings else None,
        problems=problems,
        take_out=[line for each in showings or () for line in each.result.take_out],
        exports=[export for each in showings or () for export in each.result.exports],
        is_made=showings is not None,
        is_for_gm=any(each.audience == "gm" for each in _outputs(showings or [])),
        choices=choices,
    )


def _outputs(showings: list[Showing]) -> list[Output]:
    return [output for showing in showings for output in showing.result.outputs]


@blueprint.post("/jobs/<job_id>/taken")
def taken(job_id: str) -> ResponseReturnValue:
    """Note that a job's files have been fetched, which is as near as the app comes to the paper."""
    job = _job(job_id)
    with app_state().writing:
        for showing in job.showings() or ():
            if job.order.remember:
                job.order.remember(showing.result)
    return {}


def _told(problem: Problem) -> Told:
    """A problem of one of the user's sheets leads to that sheet's screen."""
    games, path = app_state().games(), Path(problem.place.file or "")
    if any(part.startswith(".") for part in path.parts):
        # The record of what was printed is no file of the user's.
        return replace(tell(problem), where="")
    is_own = folder.is_plain_name(path.as_posix()) and path.is_file()
    if not is_own or path not in folder.sheet_files(path.parent, games):
        return tell(problem)
    address = url_for("sheet.form", file=path.as_posix())
    if classify(games, folder.target_of(path)).kind is not TargetKind.SHEET:
        return replace(tell(problem), address=address)
    return replace(tell(problem, in_form=True), where=name_in(path, games.run), address=address)


@blueprint.get("/jobs/<job_id>/all")
def everything(job_id: str) -> ResponseReturnValue:
    """All of a job's PDFs, as one download."""
    job = _job(job_id)
    showings = job.showings() or abort(404)
    contents = [(stack.file.path, stack.content) for stack in _sorted_out(job, showings)[0]]
    if job.order.is_saved:
        contents = [(each.path, partial(getattr, each, "content")) for each in _outputs(showings)]
    # Only an event has folders that mean something.
    homes = {path.parent for path, _ in contents} or abort(404)
    top = None if job.order.is_one_stack else os.path.commonpath(homes)
    names: list[Path] = []
    file = tempfile.TemporaryFile()  # noqa: SIM115
    with zipfile.ZipFile(file, "w") as archive:
        for path, content in contents:
            name = Path(path.name) if top is None else path.relative_to(top)
            names.append(free_path(name, names))
            archive.writestr(names[-1].as_posix(), content())
    file.seek(0)
    return send_file(file, "application/zip", True, f"{file_stem(job.order.title, set())}.zip")
