"""The requirements for each name that a sheet's `game` can have."""

from fabgen.check.games.bookworms import BookWormsRequirements
from fabgen.check.games.ravel import RavelRequirements
from fabgen.check.games.requirements import Requirements

REQUIREMENTS: dict[str, Requirements] = {
    "bookworms": BookWormsRequirements(),
    "ravel": RavelRequirements(),
    # Its tile and its worm are those of BookWorms.
    "coupon": BookWormsRequirements(),
}
