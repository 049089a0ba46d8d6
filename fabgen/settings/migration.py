"""Brings the options of an earlier release up to date. No code after this step knows which release they came from."""

from collections.abc import Mapping

from fabgen.errors import InputError, require_format
from fabgen.notices import Notice
from fabgen.settings.model import FORMAT
from fabgen.settings.request import Given, Request

# What format 1 always made. Each is an ordinary option now, with another default.
FORMAT_1_OPTIONS = {
    "tiles.level": "long-words",
    "board.seams": "straight",
    "artwork.detail": "full",
    "lettering.style": "engraved",
}

_WITHDRAWN_SERVICE = "sendcutsend"
_NO_LONGER_OFFERED = "SendCutSend cuts no parts as small as the tiles, so it is no longer offered. "
_WITHDRAWAL_NOTICES = {
    "machine.name": Notice("machine-withdrawn", _NO_LONGER_OFFERED + "Choose another machine, or ponoko."),
    "machine.program": Notice(
        "program-withdrawn", _NO_LONGER_OFFERED + "Choose another machine, or ponoko, and set this option to auto."
    ),
}


def in_todays_format(given: Mapping[str, Given]) -> dict[str, Given]:
    """Replaces the option `format` with the ordinary options that it stood for, unless the user gave those too."""
    options = dict(given)
    version = options.pop("format", None)
    if version is None:
        return options
    require_format(version.value, FORMAT, version.place)
    implied = FORMAT_1_OPTIONS if int(version.value) == 1 else {}
    return {key: Given(key, value, version.place) for key, value in implied.items()} | options


def migrated(given: Mapping[str, Given]) -> Request:
    """Makes a request from options of any format. A withdrawn choice is set aside, so that the others still load."""
    options = in_todays_format(given)
    withdrawn = [item for item in options.values() if _is_withdrawn(item)]
    return Request({key: item for key, item in options.items() if item not in withdrawn}, tuple(withdrawn))


def _is_withdrawn(item: Given) -> bool:
    return item.key in _WITHDRAWAL_NOTICES and str(item.value).strip().lower() == _WITHDRAWN_SERVICE


def require_offered(request: Request) -> None:
    """Refuses to make cut files for a machine or a program that a stored config may name, but that is withdrawn."""
    if request.withdrawn:
        item = request.withdrawn[0]
        raise InputError(_WITHDRAWAL_NOTICES[item.key], place=item.place, key=item.key)
