import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings
from isolation import Isolation

# Set before any library reads them: tests never leave the machine, and each worker keeps to one core.
os.environ.update(
    HF_HUB_OFFLINE="1", WANDB_MODE="disabled", WANDB_ERROR_REPORTING="false", OMP_NUM_THREADS="1"
)
os.environ.update(TOKENIZERS_PARALLELISM="false")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

ISOLATION = Isolation(Path(__file__).parents[1] / ".pytest_cache")
FAMILIES_READ = {}
SLOWEST_FILES = ("test_recipes_run", "test_distributed", "test_manual", "test_real_data", "test_stored_runs")

gc.set_threshold(100_000)


def pytest_configure(config):
    config.pluginmanager.register(ISOLATION)


def pytest_collection_modifyitems(items):
    """Start the slowest files first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.stem not in SLOWEST_FILES)


def pytest_runtest_call():
    """Each command collects garbage, and would otherwise walk through all the data that tests have cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """The folder of a two-layer LLaMA with a ChatML tokenizer."""
    from tiny import save_tiny_model

    return save_tiny_model(tmp_path_factory.mktemp("tiny-llama"))


@pytest.fixture(scope="session")
def wide_model(tmp_path_factory):
    """ZeRO-3 keeps a weight of under 100,000 numbers whole on every rank, and these are larger."""
    from tiny import save_tiny_model

    sizes = {"hidden_size": 256, "intermediate_size": 400, "num_hidden_layers": 1, "initializer_range": 0.05}
    return save_tiny_model(tmp_path_factory.mktemp("wide"), **sizes)


@pytest.fixture(scope="session")
def real_data():
    """Marks a test or a fixture as needing the published files, which tests read only from a mirror."""
    if not ISOLATION.mirror:
        pytest.skip("needs the real data files: set CHRONOTUNE_DATA_MIRROR")


@pytest.fixture
def real_data_from_now(real_data):
    """What `request.getfixturevalue` must ask for, in a test that needs the files only sometimes."""
    with ISOLATION.switched(online=True):
        yield


@pytest.fixture(autouse=True)
def real_data_if_marked(request):
    if "real_data" in request.fixturenames:
        request.getfixturevalue("real_data_from_now")


@pytest.fixture(scope="module")
def sources_read_once():
    """Shares what a built-in source reads between builds, where reading takes longer than all the rest."""
    from chronotune.config.sources import UserFileOptions
    from chronotune.data.source import Source

    read = Source.read

    def read_once(source, split, seed=0, options=None, teaching=None):
        if isinstance(options, UserFileOptions) or getattr(options, "teacher", None):
            return read(source, split, seed, options, teaching)
        mirror = os.environ.get("CHRONOTUNE_DATA_MIRROR")
        key = (mirror, source.name, split, seed, options and options.model_dump_json())
        if key not in FAMILIES_READ:
            FAMILIES_READ[key] = read(source, split, seed, options, teaching)
            gc.freeze()
        return list(FAMILIES_READ[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Source, "read", read_once)
        yield
