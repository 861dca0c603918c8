"""Filters, thins and balances a family's records. The questions on one pair of events stay together."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random
from typing import NamedTuple

from chronotune.config.sources import CandidateOptions, OrderOptions, SourceOptions
from chronotune.data.flipped_pairs import event_pair
from chronotune.data.heuristics import told_first
from chronotune.data.splits import seeded
from chronotune.records import CandidateAnswer, Conversation, EventChain, Family, OrderQuestion, Record

Group = list[Record]

_SLACK = 4
"""The lead over chance, in rows, that balancing allows a heuristic, so that tiny samples survive."""


class Selection(NamedTuple):
    family: Family
    heuristic_leads: Counter[str]
    """What `Selector.heuristic_leads` becomes if this family is used."""
    dropped_for_balance: int


class Selector:
    """Applies one source's options to its families in turn."""

    def __init__(self, options: SourceOptions, seed: int) -> None:
        self._options, self._seed = options, seed
        self._balanced = isinstance(options, OrderOptions | CandidateOptions) and options.balanced
        self.heuristic_leads: Counter[str] = Counter()

    def select(self, family: Family, most_rows: int | None = None) -> Selection:
        """Return the part of a family that the options keep, which `most_rows` may cut further."""
        most_rows = most_rows or self._options.rows_per_family
        leads = self.heuristic_leads.copy()
        if not (most_rows or self._balanced or isinstance(self._options, OrderOptions)):
            return Selection(family, leads, 0)
        random = seeded(self._seed, "select", family.id)
        kept: set[str] = set()
        dropped = 0
        for group in _in_thinning_order(self._groups(family, random), random):
            if most_rows and kept and len(kept) + len(group) > most_rows:
                break
            if self._balanced:
                gains = _heuristic_leads(group)
                if any(gain > 0 and leads[name] >= _SLACK for name, gain in gains.items()):
                    dropped += len(group)
                    continue
                leads.update(gains)
            kept.update(record.id for record in group)
        records = tuple(record for record in family.records if record.id in kept)
        return Selection(replace(family, records=records), leads, dropped)

    def _groups(self, family: Family, random: Random) -> list[Group]:
        """Return the wanted records, in groups that are kept or dropped as one."""
        groups: dict[object, Group] = defaultdict(list)
        for record in filter(self._is_wanted, family.records):
            if isinstance(record, OrderQuestion):
                groups[event_pair(record.claim)].append(record)
            elif isinstance(record, Conversation) and record.rejected:
                groups[None].append(record)  # one chat's rejected reply is the right reply of another
            else:
                groups[record.id].append(record)
        if isinstance(self._options, OrderOptions) and not self._options.paired:
            return [[random.choice(group)] for group in groups.values()]
        return list(groups.values())

    def _is_wanted(self, record: Record) -> bool:
        if not isinstance(self._options, OrderOptions):
            return True
        if isinstance(record, OrderQuestion):
            return "order" in self._options.kinds and record.relation in self._options.relations
        return not isinstance(record, EventChain) or "chain" in self._options.kinds


def _in_thinning_order(groups: list[Group], random: Random) -> list[Group]:
    """Order the pairs by a growing random set of events, so that thinning keeps transitive triples."""
    rank: dict[str, float] = defaultdict(random.random)

    def rank_of_last_event(group: Group) -> float:
        record = group[0]
        if isinstance(record, OrderQuestion):
            return max(rank[record.first], rank[record.second])
        return rank[record.id]

    return sorted(groups, key=rank_of_last_event)


def _heuristic_leads(group: Group) -> Counter[str]:
    """Return, for each heuristic, the records that it gets right less those that it gets wrong."""
    leads: Counter[str] = Counter()
    for record in group:
        if isinstance(record, CandidateAnswer):
            leads["always no"] += -1 if record.plausible else 1
        elif isinstance(record, OrderQuestion) and record.answer is not None:
            first_is_earlier = record.answer == (record.relation == "before")
            leads["yes to after"] += -1 if first_is_earlier else 1
            if (in_order := told_first(record)) is not None:
                leads["text order"] += 1 if in_order == first_is_earlier else -1
    return leads
