import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

import fabgen
from tests.tools import FEW_PIECES, built, serving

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
def engraved_build(tmp_path_factory):
    return built(tmp_path_factory.mktemp("engraved"), {"lettering.style": "engraved"})


@pytest.fixture(scope="session")
def svg_build(tmp_path_factory):
    """Both games whole, in the files that are quickest to check."""
    options = {"lettering.style": "engraved", "cutting.formats": "svg", "print.enabled": False}
    return built(tmp_path_factory.mktemp("svg"), options)


@pytest.fixture(scope="session")
def printed_build(tmp_path_factory):
    options = {"games": "ravel", "lettering.style": "engraved", "cutting.formats": "svg"}
    return built(tmp_path_factory.mktemp("printed"), options)


@pytest.fixture(scope="session")
def small_build(tmp_path_factory):
    """A few filled pieces, in every format."""
    return built(tmp_path_factory.mktemp("small"), FEW_PIECES | {"machine": "ortur-lm3", "lettering.style": "filled"})


@pytest.fixture(scope="session")
def swept_build(tmp_path_factory):
    """The same, engraved, and cut in two passes."""
    options = {"machine": "ortur-lm3", "lettering.style": "engraved", "material.passes": 2}
    return built(tmp_path_factory.mktemp("swept"), FEW_PIECES | options)


@pytest.fixture(scope="session")
def listed_build(tmp_path_factory):
    """In small letters, for a short list."""
    words = tmp_path_factory.mktemp("list") / "week.txt"
    words.write_text("off\njazz\nzigzag\ncat")
    options = {"words": words, "lettering": {"case": "lower", "style": "engraved"}, "cutting.formats": "svg"}
    return built(tmp_path_factory.mktemp("listed"), options)


@pytest.fixture(scope="session")
def diode_coupon(tmp_path_factory):
    settings = fabgen.load_settings(overrides={"machine": "ortur-lm3", "material.thickness": 3.2})
    return fabgen.build_coupon(settings, tmp_path_factory.mktemp("coupon")).folder


@pytest.fixture(scope="session")
def studio(own_cache):
    with serving() as address:
        yield address


@pytest.fixture
def build_copy(engraved_build, tmp_path):
    return shutil.copytree(engraved_build, tmp_path / "copy")
