import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.tools import built, serving

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """One cache for the whole run, which is not the user's."""
    root = tmp_path_factory.getbasetemp()
    os.environ["FABGEN_CACHE"] = str((root.parent if "PYTEST_XDIST_WORKER" in os.environ else root) / "cache")


@pytest.fixture(scope="session")
def default_build(tmp_path_factory):
    return built(tmp_path_factory.mktemp("default"))


@pytest.fixture(scope="session")
def studio(own_cache):
    with serving() as address:
        yield address


@pytest.fixture
def build_copy(default_build, tmp_path):
    return shutil.copytree(default_build, tmp_path / "copy")
