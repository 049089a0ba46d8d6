"""From a sheet of parts to its job: kerf, arcs, and an order."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import shapely

from fabgen.geometry.part import Part
from fabgen.geometry.shapes import Geometry, Polyline, polylines
from fabgen.laser.arcs import Path, Plane, backwards, rounded, split_like, with_arcs
from fabgen.laser.job import CutJob, Trace, usual_layers
from fabgen.laser.marks import marks_of
from fabgen.laser.network import safe_cuts
from fabgen.laser.raster import quickest_scan
from fabgen.laser.sheet import Placement, Sheet
from fabgen.laser.tabs import tab_places, with_gaps
from fabgen.laser.tour import ends_of, short_tour, visits
from fabgen.settings.model import Cutting, Machine

# A cut keeps to the chords too, so that it fits a piece that was cut along them.
_CUT_FLATNESS = 0.008


def job_for(sheet: Sheet, cutting: Cutting, machine: Machine) -> CutJob:
    """The marks go piece by piece, which an editor can then keep together."""
    layers = usual_layers(sheet.material, _engrave_traces(sheet), _score_traces(sheet), cut_traces(sheet, cutting))
    return CutJob(sheet.size, sheet.material, machine, layers, quickest_scan(sheet, machine)[0])


def _engrave_traces(sheet: Sheet) -> tuple[Trace, ...]:
    marked = [(number, each) for number, each in enumerate(sheet.placements) if marks_of(each.part).areas]
    tour = short_tour(ends_of([each.moved_points(marks_of(each.part).areas[0][0][:1, :2]) for _, each in marked]))
    in_order = (marked[end // 2] for end in tour[::2])
    return tuple(
        Trace(_on_sheet(area, each), number) for number, each in in_order for area in marks_of(each.part).areas
    )


def _score_traces(sheet: Sheet) -> tuple[Trace, ...]:
    marked = [(number, each) for number, each in enumerate(sheet.placements) if marks_of(each.part).lines]
    traces = []
    for visited, tour in visits([_line_ends(placement) for _, placement in marked]):
        number, placement = marked[visited]
        lines = marks_of(placement.part).lines
        in_order = [backwards(lines[end // 2]) if end % 2 else lines[end // 2] for end in tour[::2]]
        traces += [Trace((line,), number) for line in _on_sheet(in_order, placement)]
    return tuple(traces)


def _line_ends(placement: Placement) -> Plane:
    ends = ends_of(marks_of(placement.part).lines)
    return np.asarray(placement.moved_points(np.column_stack((ends.real, ends.imag))) @ (1, 1j))


def _on_sheet(paths: Sequence[Path], placement: Placement) -> tuple[Path, ...]:
    if not paths:
        return ()
    rows = np.concatenate(paths)
    rows[:, :2] = placement.moved_points(rows[:, :2])
    return tuple(split_like(rounded(rows), paths))


def cut_traces(sheet: Sheet, cutting: Cutting) -> tuple[Trace, ...]:
    kerf = sheet.material.kerf

    @cache
    def beam_line(part: Part) -> Geometry:
        """Half the kerf outside the piece: outlines grow and holes shrink."""
        return part.outline.buffer(kerf / 2, join_style="mitre", mitre_limit=3)

    shapes = [placement.moved(beam_line(placement.part)) for placement in sheet.placements]
    cuts = safe_cuts(
        polylines([shape.exterior for shape in shapes]),
        polylines([hole for shape in shapes for hole in shape.interiors]),
    )
    if cutting.tabs:
        # In the part's own frame, so that a turned block of hexagons still has them on its flats.
        small = [placement for placement in sheet.placements if placement.part.takes_tabs]
        places = [each.moved(place) for each in small for place in tab_places(beam_line(each.part).exterior)]
        cuts = with_gaps(cuts, places, cutting.tab_width + kerf)
    owners = [None] * len(cuts) if cutting.share_edges else _nearest(shapes, cuts)
    paths = with_arcs(cuts, _CUT_FLATNESS, keep_junctions=True)
    return tuple(Trace((rounded(path),), owner) for path, owner in zip(paths, owners, strict=True))


def _nearest(shapes: list[Geometry], cuts: list[Polyline]) -> Sequence[int | None]:
    starts = shapely.points([cut[0] for cut in cuts])
    owners: list[int] = shapely.STRtree(shapes).nearest(starts).tolist()
    return owners
