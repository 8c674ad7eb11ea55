"""Makes the pages of one part of an adventure, for its screen to show."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar

from printer.aids.adventures.plan import adventure_plan, token_file
from printer.aids.adventures.reader import try_adventure
from printer.aids.fights.encounter_sheet import encounter_file
from printer.pipeline.aid import Aid, Plan
from printer.pipeline.fields import About
from printer.pipeline.output_paths import OUTPUT
from printer.pipeline.request import CardRequest
from printer.pipeline.work import Work


class AdventurePartRequest(CardRequest):
    """Prints one part of an adventure, whatever is wrong with the others."""

    command: ClassVar = "app"

    target: Annotated[str, About("The adventure's file.")]
    part: Annotated[str, About("One of its lists, such as `npcs`.")]
    fight: Annotated[int, About("If the part is `encounters`, the place of one of them.")] = 0

    def plans(self, work: Work[Any]) -> Iterator[Plan]:
        whole = try_adventure(Path(self.target), work.games)[0]
        bare = replace(whole, party=[], encounters=[], npcs=[], maps=[], handouts=[], decks=[])
        plan: dict[Path, Aid] = {}
        if self.part == "encounters":
            fights = [each for each in whole.encounters if each.place.keys[1:] == (self.fight,)]
            figures = token_file(replace(bare, encounters=fights), whole.title, work)
            if figures:
                plan[OUTPUT / "fight.pdf"] = encounter_file(fights[0].title, fights, work)
                plan[OUTPUT / "figures.pdf"] = figures
        elif getattr(whole, self.part):
            plan = adventure_plan(
                replace(bare, **{self.part: getattr(whole, self.part)}), OUTPUT, work
            )
            # The packets are slow to make, and the GM's summary shows who is in the party.
            for name in ("players", "tokens", "standees"):
                plan.pop(OUTPUT / f"{name}.pdf", None)
        yield plan
