"""Ways to damage a box."""

import shapely

from tests.damage import Svg, catches, edit_manifest, first_part
from tests.tools import manifest


def reshape_panel(folder, name, change):
    data = manifest(folder)
    panel = first_part(data, "box", name=name)
    sheet = next(sheet for sheet in data["sheets"] if panel in sheet["parts"])
    with Svg(folder / sheet["svg"]) as svg:
        svg.reshape(panel, change)


@catches("B01", "box_build")
def floor_without_its_fingers(folder):
    reshape_panel(folder, "box floor", lambda shape: shape.envelope.buffer(-3, join_style="mitre"))


@catches("B01", "box_build")
def wall_left_out(folder):
    edit_manifest(folder, lambda data: first_part(data, "box", name="box front").pop("in_box"))


@catches("B02", "box_build")
def floor_without_its_gaps(folder):
    reshape_panel(folder, "box floor", shapely.envelope)


@catches("B03", "box_build")
def lid_that_rests_above_the_walls(folder):
    def lift(data):
        first_part(data, "box", name="lid top")["in_box"]["level"] += 2

    edit_manifest(folder, lift)


@catches("B04", "box_build")
def well_too_few(folder):
    edit_manifest(folder, lambda data: data["box"]["spaces"].pop(0))


@catches("B04", "box_build")
def well_claimed_through_a_divider(folder):
    def widen(data):
        data["box"]["spaces"][0]["high"][0] += 2

    edit_manifest(folder, widen)
