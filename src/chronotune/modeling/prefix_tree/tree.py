"""Sequences that share prefixes, laid out as one tree in which each shared token stands once.

Nodes are in depth-first order, so the descendants of a node are the run that follows it. A token
attends to its ancestors alone and keeps its true position, so a model computes at every node exactly
what it would in the separate sequence.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise


@dataclass(frozen=True, slots=True)
class TokenizedAnswer:
    """A prompt's token ids, and those of the answer whose likelihood is wanted."""

    prompt: tuple[int, ...]
    answer: tuple[int, ...]

    @property
    def inputs(self) -> tuple[int, ...]:
        """The tokens that the model reads. The last token of the answer is only predicted."""
        return self.prompt + self.answer[:-1]


@dataclass(frozen=True)
class PrefixTree:
    tokens: list[int]
    positions: list[int]
    subtree_ends: list[int]
    """Node `j` is an ancestor of node `i`, or `i` itself, if `j <= i < subtree_ends[j]`."""
    predictors: list[list[int]]
    """For each sequence, the node whose logits predict each token of its answer."""


def build_tree(sequences: Sequence[TokenizedAnswer]) -> PrefixTree:
    """Lay the sequences out as one tree, in which a prefix that several of them share stands once."""
    tree = PrefixTree([], [], [], [[] for _ in sequences])
    inputs = [sequence.inputs for sequence in sequences]
    path: list[int] = []
    previous: tuple[int, ...] = ()
    # In sorted order, no earlier sequence shares more with a sequence than the one just before it.
    for index in sorted(range(len(inputs)), key=inputs.__getitem__):
        tokens = inputs[index]
        shared = shared_length(previous, tokens)
        for node in path[shared:]:
            tree.subtree_ends[node] = len(tree.tokens)
        added = len(tokens) - shared
        path[shared:] = range(len(tree.tokens), len(tree.tokens) + added)
        tree.tokens.extend(tokens[shared:])
        tree.positions.extend(range(shared, len(tokens)))
        tree.subtree_ends.extend([0] * added)
        tree.predictors[index] = path[len(sequences[index].prompt) - 1 :]
        previous = tokens
    for node in path:
        tree.subtree_ends[node] = len(tree.tokens)
    return tree


def tree_size(sequences: Sequence[TokenizedAnswer]) -> int:
    """Return the number of tokens that the model reads for these sequences as one tree."""
    inputs = [(), *sorted(sequence.inputs for sequence in sequences)]
    return sum(len(tokens) - shared_length(previous, tokens) for previous, tokens in pairwise(inputs))


def partition(sequences: Sequence[TokenizedAnswer], budget: int, cached: bool = False) -> Iterator[list[int]]:
    """Group indices into trees of about `budget` tokens, keeping sequences that share most together.

    After a cut the shared prefix is read again, so a tree with a long one may outgrow the budget. Its size
    is still bounded by the budget and the longest sequence, whatever the number of sequences.
    If each tree's last sequence is `cached` for the next, a cut wastes nothing and only new tokens count.
    """
    inputs = [sequence.inputs for sequence in sequences]
    group: list[int] = []
    size = 0
    for index in sorted(range(len(inputs)), key=inputs.__getitem__):
        shared = shared_length(inputs[group[-1]], inputs[index]) if group else 0
        added = len(inputs[index]) - shared
        if cached:
            limit = budget
        elif shared > added:  # mostly prefix, as a question on an article is: the budget comes on top of that
            limit = shared + max(budget, shared)
        else:
            limit = max(budget, 2 * shared)
        if group and added and size + added > limit:
            yield group
            group = []
            size = 0 if cached else shared
        group.append(index)
        size += added
    if group:
        yield group


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    """Return the length of the common prefix. It bisects, since slices compare faster than a loop does."""
    first, second = tuple(first), tuple(second)
    shared, at_most = 0, min(len(first), len(second))
    while shared < at_most:
        middle = (shared + at_most + 1) // 2
        if first[shared:middle] == second[shared:middle]:
            shared = middle
        else:
            at_most = middle - 1
    return shared
