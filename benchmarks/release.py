"""The first release, from the repository's history, to measure beside."""

import io
import subprocess
import sys
import tarfile

from tests.tools import ROOT

FIRST_RELEASE = "ffaee84"


def released_command(folder):
    """It runs on today's libraries, which include all that it needs."""
    archive = subprocess.run(["git", "archive", FIRST_RELEASE, "fabgen"], cwd=ROOT, check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder / "release", filter="data")
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / "release"], check=True)
    program = f"import sys; sys.path.insert(0, {str(folder / 'release')!r}); from fabgen.cli import main; main()"
    return [sys.executable, "-c", program]
