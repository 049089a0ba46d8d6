"""Tells the cutting speeds that formats 1 and 2 guessed from those that a user gave.

Their manifests do not say which is which, and some of their guesses were unsafe: an unknown material got plywood's.
So a recut keeps a stored speed only if those releases would not have chosen it.
"""

from fabgen.settings.model import Machine, Material

# For each material and kind of laser: the speed times the thickness, and the power.
_OLD_CUTS: dict[str, dict[str, tuple[float, float]]] = {
    "plywood": {"co2": (18, 80), "diode": (10.5, 100)},
    "mdf": {"co2": (24, 90), "diode": (11.4, 60)},
    "acrylic": {"co2": (12, 80), "diode": (6, 100)},
    "clear-acrylic": {"co2": (12, 80), "diode": (12, 80)},
    "card": {"co2": (20, 30), "diode": (10, 40)},
}
_OLD_WATTS = {"co2": 40, "diode": 10}
_OLD_PACES = (0.85, 1, 1.3, 1.35)
_ROUNDING = 0.051


def was_guessed(material: Material, machine: Machine) -> bool:
    """Whether a stored cut is what an old preset gave. Any preset counts, since unknown names borrowed one."""
    strength = machine.watts / _OLD_WATTS[machine.laser] * material.passes / material.thickness
    for speed, power in (cuts[machine.laser] for cuts in _OLD_CUTS.values()):
        guesses = (min(speed * strength * pace, material.score_speed) for pace in _OLD_PACES)
        if material.cut_power == power and any(abs(material.cut_speed - guess) < _ROUNDING for guess in guesses):
            return True
    return False
