"""Earlier releases, from the repository's history, to measure beside."""

import io
import subprocess
import sys
import tarfile

from tests.tools import ROOT

FIRST_RELEASE, LAST_RELEASE = "ffaee84", "0402f30"


def released_command(folder, commit):
    """Unpacks a release into the folder, and returns the command that runs it on today's libraries."""
    source = folder / f"release-{commit}"
    archive = subprocess.run(["git", "archive", commit, "fabgen"], cwd=ROOT, check=True, capture_output=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(source, filter="data")
    subprocess.run([sys.executable, "-m", "compileall", "-q", source], check=True)
    # The path goes in the environment, so that the studio's workers run the release too.
    return ["env", f"PYTHONPATH={source}", sys.executable, "-P", "-c", "from fabgen.cli import main; main()"]
