"""Puts the box together in space from the panels that fell out, closes it, and packs it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity

from fabgen.check.cutting import TOLERANCE, CutOut, Geometry
from fabgen.check.findings import Code, Finding
from fabgen.check.games.board import locks
from fabgen.check.games.requirements import Need
from fabgen.check.printed import PAPERS
from fabgen.settings.model import Settings
from fabgen.store.manifest import MANIFEST, BoxEntry, PanelEntry, SpaceEntry

Block = NDArray[np.float64]  # Its low corner and its high one.

_INSIDE_A_FACE = 0.05
_LID_PLAY = (0.1, 1.0)
_LEAST_SKIRT = 15
_FINGER = 12
_FOLDED_RULES = 1.5  # The thickness of the folded rules, in mm.


@dataclass(frozen=True)
class _Panel:
    piece: CutOut
    entry: PanelEntry
    shape: Geometry  # In the two axes that lie along it.
    block: Block

    @classmethod
    def of(cls, piece: CutOut, entry: PanelEntry) -> "_Panel":
        shape = affinity.affine_transform(piece.shape, entry.to_panel)
        faces = (entry.level, entry.level + piece.material.thickness)
        return cls(piece, entry, shape, np.insert(np.reshape(shape.bounds, (2, 2)), entry.normal, faces, axis=1))

    @property
    def whole_name(self) -> str:
        """The name of the whole panel, where this is one piece of a divided one."""
        return self.piece.entry.name.partition(",")[0]

    def sliced(self, axis: int, level: float) -> Geometry:
        """Returns where a plane across this axis passes through it."""
        normal = self.entry.normal
        if not self.block[0, axis] < level < self.block[1, axis]:
            return shapely.Polygon()
        if axis == normal:
            return self.shape
        ends = self.block.copy()
        ends[:, axis] = level
        crossings = shapely.get_parts(self.shape.intersection(shapely.linestrings(np.delete(ends, normal, axis=1))))
        spans = (np.reshape(line.bounds, (2, 2)) for line in crossings if line.length)
        blocks = (np.insert(span, normal, self.block[:, normal], axis=1) for span in spans)
        return shapely.union_all([_rectangle(block, axis) for block in blocks])


def _rectangle(block: Block, axis: int) -> Geometry:
    return shapely.box(*np.delete(block, axis, axis=1).ravel())


def box_findings(
    pieces: Sequence[CutOut], box: BoxEntry, needs: Sequence[Need], settings: Settings
) -> Iterator[Finding]:
    boxes = defaultdict(list)
    for piece in pieces:
        if entry := piece.entry.in_box:
            matrix = np.reshape(entry.to_panel[:4], (2, 2))
            if not np.allclose(matrix @ matrix.T, np.eye(2), atol=1e-4):
                yield piece.finding(Code.BOX_GAP, "its place in the box needs it stretched")
                return
            boxes[piece.entry.board].append(_Panel.of(piece, entry))
    width, height = PAPERS[settings.print.for_reading.paper]
    rules = Need("rules", 1, (min(width, height) / 2, max(width, height) / 2, _FOLDED_RULES))
    for panels in boxes.values():
        tray, lid = ([panel for panel in panels if panel.entry.is_lid == is_lid] for is_lid in (False, True))
        if not (tray and lid):
            yield Finding(Code.LID, MANIFEST, "box", "it lacks its tray or its lid")
            continue
        yield from _joint_findings(panels, (settings.fit.box, settings.fit.joint))
        yield from _lid_findings(tray, lid)
        yield from _contents_findings(panels, _around(tray), box.spaces, [*needs, rules])


def _around(panels: Sequence[_Panel]) -> Block:
    blocks = np.array([panel.block for panel in panels])
    return np.array([blocks[:, 0].min(axis=0), blocks[:, 1].max(axis=0)])


def _joint_findings(panels: Sequence[_Panel], fits: tuple[float, float]) -> Iterator[Finding]:
    """Every joint lies in the plane of a panel. Just inside each face, all that is there must fill it exactly once."""
    loosest, tightest = TOLERANCE + max(0, *fits), TOLERANCE - min(0, *fits) / 2
    for panel in panels:
        axis = panel.entry.normal
        window = _rectangle(panel.block, axis)
        near = [other for other in panels if other is not panel and _overlap(other.block, panel.block).min() > 1e-3]
        core = panel.shape.buffer(-tightest, join_style="mitre")
        for level in panel.block[:, axis] + (_INSIDE_A_FACE, -_INSIDE_A_FACE):
            slices = [other.sliced(axis, level) for other in near]
            cores = shapely.buffer(np.array(slices, dtype=object), -tightest, join_style="mitre")
            if hit := [other for other, each in zip(near, cores, strict=True) if each.intersects(core)]:
                yield panel.piece.finding(Code.BOX_COLLISION, f"it collides with the {hit[0].piece.entry.name}")
                break
            filled = shapely.union_all(shapely.buffer([panel.shape, *slices], loosest, join_style="mitre"))
            if not (gap := window.difference(filled)).is_empty:
                place = "({:.0f}, {:.0f})".format(*gap.representative_point().coords[0])
                yield panel.piece.finding(Code.BOX_GAP, f"a joint has a gap, at {place} on its face")
                break
        if not near:
            yield panel.piece.finding(Code.BOX_GAP, "it is joined to nothing")
        in_plane = [other for other in near if other.whole_name == panel.whole_name != panel.piece.entry.name]
        if in_plane and not any(locks(core, other.shape.buffer(-tightest)) for other in in_plane):
            yield panel.piece.finding(Code.NO_LOCK, "it can be pulled sideways out of its panel")


def _overlap(one: Block, other: Block) -> NDArray[np.float64]:
    return np.asarray(np.minimum(one[1], other[1]) - np.maximum(one[0], other[0]))


def _lid_findings(tray: Sequence[_Panel], lid: Sequence[_Panel]) -> Iterator[Finding]:
    inner, outer, wall = _around(tray), _around(lid), lid[0].piece.material.thickness
    plays = np.concatenate((inner[0, :2] - outer[0, :2], outer[1, :2] - inner[1, :2])) - wall
    if abs(outer[1, 2] - wall - inner[1, 2]) > 2 * TOLERANCE:
        yield lid[0].piece.finding(Code.LID, "the lid does not come to rest on the walls")
    elif not (_LID_PLAY[0] <= plays.min() and plays.max() <= _LID_PLAY[1]):
        yield lid[0].piece.finding(Code.LID, f"the lid has {plays.min():.1f} to {plays.max():.1f} mm of play")
    elif not inner[0, 2] <= outer[0, 2] <= inner[1, 2] - _LEAST_SKIRT:
        yield lid[0].piece.finding(Code.LID, "the lid's sides are too short to keep it on, or too long to close")


def _contents_findings(
    panels: Sequence[_Panel], tray: Block, spaces: Sequence[SpaceEntry], needs: Sequence[Need]
) -> Iterator[Finding]:
    blocks = [np.array([space.low, space.high]) for space in spaces]
    for space, block in zip(spaces, blocks, strict=True):
        is_inside = (block[0] >= tray[0]).all() and (block[1] <= tray[1] + TOLERANCE).all()
        if not is_inside or any(_overlap(block, panel.block).min() > TOLERANCE for panel in panels):
            yield Finding(Code.CONTENTS, MANIFEST, space.holds, "their place in the box is not free")
    if any(_overlap(one, other).min() > TOLERANCE for one, other in combinations(blocks, 2)):
        yield Finding(Code.CONTENTS, MANIFEST, "box", "two things are given the same place")
    for need in needs:
        own = [block for space, block in zip(spaces, blocks, strict=True) if space.holds == need.name]
        if (held := sum(_capacity(block[1] - block[0], need) for block in own)) < need.count:
            yield Finding(Code.CONTENTS, MANIFEST, need.name, f"the box holds {held}, and there are {need.count}")


def _capacity(room: NDArray[np.float64], need: Need) -> int:
    """Counts how many of the things fit the room when they lie flat, turned either way."""
    free = room - (0, _FINGER * need.is_lifted_out, 0) + TOLERANCE
    return max(int(np.maximum(free // (*way, need.size[2]), 0).prod()) for way in permutations(need.size[:2]))
