"""The box as a parts list."""

from collections.abc import Sequence
from dataclasses import dataclass

from fabgen.box.dividing import pieces_of_panel
from fabgen.box.interior import Interior, Vector, interior_for
from fabgen.box.lid_art import lid_art
from fabgen.box.panels import LID_PLAY, outlines_of, slabs_round
from fabgen.errors import OptionError, millimetres
from fabgen.geometry.interlock import Knob
from fabgen.geometry.part import Load, Part, PartGroup
from fabgen.geometry.shapes import NOTHING, Point, areas_of
from fabgen.geometry.sketch import clipped
from fabgen.lettering.dedication import Dedication
from fabgen.notices import Notice
from fabgen.settings.model import Fit, Material

_THINNEST_WALL = 1.5
_RULES_THICKNESS = 2


@dataclass(frozen=True)
class Cover:
    """What the lid shows."""

    titles: Sequence[str]
    ornaments: Sequence[Part]
    dedication: Dedication


@dataclass(frozen=True)
class GameBox:
    group: PartGroup
    interior: Interior

    @property
    def wall(self) -> float:
        return self.group.material.thickness

    @property
    def size(self) -> Vector:
        """The box's outer size, with the lid on."""
        width, depth, height = self.interior.size
        sides = 4 * self.wall + 2 * LID_PLAY
        return width + sides, depth + sides, height + 2 * self.wall


def box_for(loads: Sequence[Load], paper: Point, cover: Cover, material: Material, room: Point, fit: Fit) -> GameBox:
    """Makes a box that holds these loads and the rules. `room` is the size of the largest part that a sheet holds."""
    wall, knob = material.thickness, Knob(material.thickness)
    if wall < _THINNEST_WALL:
        notice = Notice(
            "box-too-thin",
            "finger joints do not hold in {thickness} material. "
            "Give the box a material of {thinnest} or more, as with {option:materials.box=plywood}.",
            thickness=millimetres(wall),
            thinnest=millimetres(_THINNEST_WALL),
        )
        raise OptionError(notice, "materials.box", "material.thickness", "box.enabled")
    # Every panel is high enough for a knob, in case it must be divided.
    lowest, sides = 2 * knob.room + 2, 4 * wall + 2 * LID_PLAY
    contents = [*loads, _folded_rules(loads, paper, material)]
    interior = interior_for(contents, wall, lowest, (room[0] - sides, room[1] - sides))
    slabs, parts = slabs_round(interior, wall, lowest + wall), []
    for slab, outline in zip(slabs, outlines_of(slabs, fit.box), strict=True):
        score = engrave = NOTHING
        if slab.is_lid and slab.normal == 2:
            score, engrave = lid_art(outline, wall, cover.titles, cover.ornaments, cover.dedication)
        pieces = pieces_of_panel(outline, room, knob, fit.joint)
        parts += [
            Part(
                "box",
                slab.name if len(pieces) == 1 else f"{slab.name}, piece {number}",
                piece.simplify(1e-6),
                clipped(score, piece.buffer(-0.03)) if not score.is_empty else score,
                areas_of(engrave.intersection(piece)),
                is_large=True,
                takes_tabs=False,
                is_section=True,
                plane=slab.plane,
                has_joints=True,
            )
            for number, piece in enumerate(pieces, 1)
        ]
    return GameBox(PartGroup("box", material, tuple(parts)), interior)


def _folded_rules(loads: Sequence[Load], paper: Point, material: Material) -> Load:
    """Returns the rules as a load. They are folded once if something larger lies flat anyway, and otherwise twice."""
    once, twice = (paper[0], paper[1] / 2), (paper[1] / 2, paper[0] / 2)
    fits = any(load.way == "flat" and load.size[0] >= once[0] and load.size[1] >= once[1] for load in loads)
    return Load("rules", (), material, (*(once if fits else twice), _RULES_THICKNESS), "flat")
