import re

from chronotune.data.events.stories import StoryOptions
from chronotune.data.sources.everyday import rows_of, story_families
from chronotune.data.sources.news_prose import prose_families
from chronotune.data.sources.timeml.articles import timeml_articles
from chronotune.data.words import normalised


def test_each_event_of_a_story_marks_one_verb():
    stories = rows_of("stories-*.txt")
    assert len(stories) > 700
    assert all(len(story) >= 4 and all(event.count("*") == 1 for event in story) for story in stories)


def test_a_chain_keeps_the_order_of_its_story_and_is_shown_in_any():
    families = story_families("train", 0, StoryOptions(chains=4))
    for family in families:
        for chain in family.records:
            in_order = ".*".join(re.escape(event.description) for event in chain.events)
            assert re.search(in_order, family.passages[0])
            assert all(event.verb in event.description for event in chain.events)
    pairs = [chain.shown for family in families for chain in family.records if len(chain.events) == 2]
    assert 0.4 < pairs.count((0, 1)) / len(pairs) < 0.6


def test_prose_continues_training_articles_and_none_that_perplexity_reads(real_data):
    families = prose_families("train")
    for family in families[::20]:
        (row,) = family.records
        opening = row.messages[0]["content"].removeprefix("Continue this text: ")
        assert normalised(f"{opening} {row.reply}") in normalised(family.passages[0])
    measured = {article.text for article in timeml_articles("validation")}
    assert families
    assert not measured & {family.passages[0] for family in families}
