"""The outlines of the regions that a model gives to its classes, by marching squares."""

from collections import defaultdict
from collections.abc import Callable
from itertools import groupby, pairwise

Place = tuple[float, float]  # in squares of the grid, across and down
Classify = Callable[[list[Place]], list[int | None]]
BISECTIONS = 6  # of a square's side, to find where a boundary crosses it


def outlines(classify: Classify, columns: int, rows: int) -> dict[int | None, list[list[Place]]]:
    """Return series -> the polygons that make up its region, on a grid of this many squares."""
    corners: list[Place] = [(x, y) for y in range(rows + 1) for x in range(columns + 1)]
    series_at = dict(zip(corners, classify(corners), strict=True))
    crossings = _crossings(series_at, classify)

    def square(left: int, right: int, top: int) -> list[Place]:
        return [(left, top), (right, top), (right, top + 1), (left, top + 1)]

    shapes = defaultdict(list)
    for y in range(rows):
        inside = [{series_at[corner] for corner in square(x, x + 1, y)} for x in range(columns)]
        left = 0
        for found, run in groupby(inside):
            right = left + len(list(run))
            for series in found:
                if len(found) == 1:  # a run of squares of one class is one rectangle
                    shapes[series].append(square(left, right, y))
                else:
                    squares = (square(x, x + 1, y) for x in range(left, right))
                    shapes[series] += [
                        _part(each, series, series_at, crossings) for each in squares
                    ]
            left = right
    return shapes


def _crossings(
    series_at: dict[Place, int | None], classify: Classify
) -> dict[frozenset[Place], Place]:
    """Return each side whose two ends differ -> the place on it where the class changes."""
    neighbours = (((x, y), end) for x, y in series_at for end in ((x + 1, y), (x, y + 1)))
    sides = [(a, b) for a, b in neighbours if b in series_at and series_at[a] != series_at[b]]
    brackets = sides
    for _ in range(BISECTIONS):
        middles = [_centre([near, far]) for near, far in brackets]
        found = zip(sides, brackets, middles, classify(middles), strict=True)
        brackets = [
            (middle, far) if series == series_at[start] else (near, middle)
            for (start, _), (near, far), middle, series in found
        ]
    return {frozenset(side): _centre([*ends]) for side, ends in zip(sides, brackets, strict=True)}


def _part(
    corners: list[Place],
    series: int | None,
    series_at: dict[Place, int | None],
    crossings: dict[frozenset[Place], Place],
) -> list[Place]:
    """Return the part of a square that is in one region."""
    sides = list(pairwise([*corners, corners[0]]))
    crossed = [crossings[frozenset(side)] for side in sides if frozenset(side) in crossings]
    outline = []
    for start, end in sides:
        if series_at[start] == series:
            outline.append(start)
        if (series_at[start] == series) != (series_at[end] == series):
            outline.append(crossings[frozenset((start, end))])
            if series_at[start] == series and len(crossed) > 2:  # three boundaries meet inside
                outline.append(_centre(crossed))
    return outline


def _centre(places: list[Place]) -> Place:
    return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)
