import pytest

from chronotune.config import load_recipe
from chronotune.data.catalog import SOURCES, left_out_entries, stages_to_build
from chronotune.errors import ChronotuneError

UNCLEAR = {
    *("caters_brat", "matres", "mctaco", "news_prose", "proscript", "rocstories", "tdg", "timeml"),
    *("narrative_chains", "tempevalqa_bi", "tram_hub"),  # only the repository that copies them has a licence
}


def data_of(names, licences):
    sources = ", ".join(f"{name}: {{}}" for name in names)
    return load_recipe([f"data.stages={{a: {{sources: {{{sources}}}}}}}", f"data.licences={licences}"]).data


def test_a_commercial_recipe_leaves_out_exactly_the_sources_without_a_clear_licence():
    data = data_of(SOURCES, "commercial")
    assert set(left_out_entries(data)) == UNCLEAR
    assert set(stages_to_build(data)["a"].sources) == SOURCES.keys() - UNCLEAR
    assert left_out_entries(data_of(SOURCES, "any")) == []


def test_a_source_for_commercial_use_names_a_licence_that_allows_it():
    licences = {source.licence for source in SOURCES.values() if source.commercial_use}
    assert licences <= {"Apache-2.0", "BSD-3-Clause", "MIT", "CC BY-SA 3.0", "CC BY-SA 4.0"}


def test_leaving_out_every_source_is_an_error():
    with pytest.raises(ChronotuneError, match="leaves out every source: mctaco, tdg"):
        data_of(["tdg", "mctaco"], "commercial")
