"""Every file of a build, by its path inside the build's folder."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import partial

from fabgen.design import CutSheet, Design, Kit
from fabgen.formats.dxf import cut_dxf
from fabgen.formats.lightburn import cut_lbrn2
from fabgen.formats.manifest import font_copy
from fabgen.formats.png import picture_png
from fabgen.formats.printed import print_tasks
from fabgen.formats.svg import cut_svg
from fabgen.formats.table import letters_csv
from fabgen.laser.estimate import Estimate, estimate
from fabgen.laser.preview import sheet_preview
from fabgen.laser.toolpaths import toolpaths_for
from fabgen.parallel import results_of
from fabgen.parts.font import load_font
from fabgen.settings.model import Settings
from fabgen.words.letterset import TABLE_NAME


@dataclass(frozen=True)
class Batch:
    """Files that are made together, and the estimate for any sheet among them, by its stem."""

    files: dict[str, bytes]
    estimates: dict[str, Estimate] = field(default_factory=dict)


def batches(design: Design) -> Generator[Batch, None, None]:
    """All files but the report and the manifest, which need the estimates."""
    settings = design.settings
    busiest_first = sorted(design.sheets, key=lambda sheet: -len(sheet.layout.placements))
    tasks: list[Callable[[], Batch]] = [partial(_sheet_files, sheet, settings) for sheet in busiest_first]
    tasks += [partial(_batch, task) for task in print_tasks(design)]
    tasks += [partial(_kit_files, kit, settings) for kit in design.kits]
    yield from results_of(tasks)
    if name := font_copy(settings):
        yield Batch({name: load_font(settings.lettering.font).data})


def _batch(task: Callable[[], dict[str, bytes]]) -> Batch:
    return Batch(task())


def _sheet_files(sheet: CutSheet, settings: Settings) -> Batch:
    toolpaths = toolpaths_for(sheet.layout, settings)
    files = {
        f"{sheet.stem}.svg": cut_svg(toolpaths, settings.machine),
        f"{sheet.stem}.dxf": cut_dxf(toolpaths, settings.machine),
        f"{sheet.stem}.lbrn2": cut_lbrn2(toolpaths, settings.material),
        f"{sheet.stem}.png": picture_png(sheet_preview(sheet.layout, toolpaths, settings.material), 1500),
    }
    return Batch(files, {sheet.stem: estimate(sheet.layout, toolpaths, settings)})


def _kit_files(kit: Kit, settings: Settings) -> Batch:
    return Batch(
        {
            f"{kit.game}/{TABLE_NAME[kit.game]}": letters_csv(kit.chosen.letters),
            f"pictures/{kit.game}.png": picture_png(kit.scene(settings), 1200),
        }
    )
