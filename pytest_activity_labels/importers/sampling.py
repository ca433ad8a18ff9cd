"""Orders cases so that the first N cover the traffic, for any N."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple


class Kinds(NamedTuple):
    main: frozenset[str]
    finer: frozenset[str]


def covering_order(cases: Sequence[tuple[Kinds, int]]) -> Iterator[int]:
    """Yields the index of each case, given as its kinds and a hash of its content.

    First come the cases that add the most kinds, rare kinds before common ones. Then every
    combination of kinds takes turns. Ties go by the hash, so the order of the input doesn't matter.
    """
    groups: defaultdict[Kinds, list[int]] = defaultdict(list)
    for index in sorted(range(len(cases)), key=lambda index: cases[index][1]):
        groups[cases[index][0]].append(index)
    frequency = Counter(kind for kinds, _ in cases for kind in kinds.main)
    covered: set[str] = set()

    def gain(kinds: Kinds) -> tuple[int, Fraction, int]:
        new = kinds.main - covered
        rarity = sum((Fraction(1, frequency[kind]) for kind in new), Fraction())
        return len(new), rarity, len(kinds.finer - covered)

    taken, useful = set(), list(groups)
    while useful := [kinds for kinds in useful if not kinds.main | kinds.finer <= covered]:
        best = max(useful, key=gain)
        covered |= best.main | best.finer
        taken.add(groups[best][0])
        yield groups[best][0]
    turns = [(turn, cases[i][1], i) for group in groups.values() for turn, i in enumerate(group)]
    yield from (index for _, _, index in sorted(turns) if index not in taken)
