"""All that a front end can ask of fabgen. The command line and the studio call this package, and nothing behind it.

Each file has one job, so that a command loads only what it needs:

    catalogues  lists the games, machines, programs, materials and languages
    options     describes the options, and turns a user's choices into settings
    projects    holds a project that is typed and uploaded; `opening` makes one from saved files
    letters     reads, derives and rates letter sets
    previews    draws what settings would make; `looks` compares the lettering styles and levels of detail
    building    writes and checks games, coupons and recuts; `hunts` writes word hunts
    play        plays a game on the screen, and draws its pieces
    archives    packs a build as a ZIP; `earlier` shows and uses the build in one

The types below appear in their signatures.
"""

from fabgen.check.findings import CheckFailed, Finding
from fabgen.settings.model import LetterStyle, Settings
from fabgen.settings.values import GameName
from fabgen.support.progress import Progress
from fabgen.support.user_file import UploadedFile

__all__ = ["CheckFailed", "Finding", "GameName", "LetterStyle", "Progress", "Settings", "UploadedFile"]
