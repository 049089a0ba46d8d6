"""What to do at the laser: the rules of safety, and then the steps of the machine's program."""

from fabgen.settings.model import Machine

_EYES = {
    "diode": (
        "A diode's blue beam can blind, even by reflection. Unless the laser is in a closed enclosure that is made "
        "for it, everyone in the room must wear laser glasses that are rated for its wavelength, about 445 to 455 nm. "
        "Keep an enclosure's lid shut and its interlocks on, and keep children and pets away."
    ),
    "co2": (
        "A CO2 laser's beam is invisible, and can blind, even by reflection. "
        "Keep the lid and every panel shut while it runs, and keep its interlocks on."
    ),
}
_FIRE = (
    "Stay with the laser while it runs, with an extinguisher or a fire blanket in reach. "
    "Stop the job if a flame lasts, or follows the head."
)
_FUMES = (
    "Run the extraction, to the outdoors or through a filter that is made for lasers, and let the smoke clear before "
    "you take the sheet out. Never burn PVC, vinyl, or a material that you cannot name."
)
_BEFORE_CUTTING_AGAIN = (
    "Leave the sheet pinned where it is. With a strip of tape, lift out every piece and scrap that is loose or has "
    "dropped, since one that has shifted would be cut across, or catch the head."
)
_AFTER_CUTTING_AGAIN = (
    "Stay and watch: where a piece is gone the beam meets the bed, and charred edges catch fire more easily. "
    "If the sheet or an unfinished piece has moved, do not run it again. Finish the cuts with a knife."
)
_RED, _BLUE = "#ff0000", "#0000ff"
_COLOUR_NAMES = {"#000000": "black", _RED: "red", _BLUE: "blue", "#00ff00": "green"}


def safety_rules(machine: Machine) -> dict[str, str]:
    """Returns the rule against each danger, by its name. There are none for someone who runs no laser."""
    if not machine.is_laser or machine.software.is_service:
        return {}
    return {"Eyes": _EYES[machine.laser], "Fire": _FIRE, "Fumes": _FUMES}


def colour_name(colour: str) -> str:
    """Names a pure colour. Any other keeps its code, which is how a program shows it."""
    return _COLOUR_NAMES.get(colour, colour)


def program_steps(machine: Machine) -> tuple[str, ...]:
    """Returns the steps of the machine's program, worded for this machine's colours and origin."""
    program = machine.software
    cut, score = colour_name(machine.cut_colour), colour_name(machine.score_colour)
    if program.fixed_colours and (machine.cut_colour, machine.score_colour) != (_RED, _BLUE):
        return (
            f"Do not run these files. {program.title} always cuts red and scores blue, but here cuts are {cut} and "
            f"scores are {score}. Leave out machine.cut_colour and machine.score_colour, and build again.",
        )
    return tuple(_worded_for(machine, step) for step in program.steps)


def steps_to_cut_again(machine: Machine) -> tuple[str, ...]:
    """Returns what to do with a sheet that was not cut through. There is nothing for someone who runs no laser."""
    step = machine.software.cutting_again if machine.is_laser else ""
    return (_BEFORE_CUTTING_AGAIN, _worded_for(machine, step), _AFTER_CUTTING_AGAIN) if step else ()


def _worded_for(machine: Machine, step: str) -> str:
    end, side = machine.origin.split("-")
    return step.format(
        cut=colour_name(machine.cut_colour),
        score=colour_name(machine.score_colour),
        origin=f"{end} {side}",
        along_x="to the right" if side == "left" else "to the left",
        along_y="to the rear" if end == "front" else "to the front",
        power_scale=machine.power_scale,
    )


def steps_for(machine: Machine) -> tuple[str, ...]:
    """Returns all that someone at this machine must do, with the rules of safety first."""
    safety = (f"{danger}. {rule}" for danger, rule in safety_rules(machine).items())
    return (*safety, *program_steps(machine))
