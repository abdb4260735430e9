"""Reading the tables in `data/`."""

import csv
import math
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")

Row = Mapping[str, str]


@cache
def table(name: str) -> tuple[Row, ...]:
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        columns, *lines = csv.reader(file)
    return tuple(dict(zip(columns, cells, strict=True)) for cells in lines)


@cache
def index(name: str, *columns: str) -> Mapping[tuple[str, ...], tuple[Row, ...]]:
    """The rows of a table, grouped by the values in some columns."""
    groups: dict[tuple[str, ...], list[Row]] = {}
    for row in table(name):
        groups.setdefault(tuple(row[column] for column in columns), []).append(row)
    return {key: tuple(group) for key, group in groups.items()}


def rows(name: str, /, **where: str) -> tuple[Row, ...]:
    return index(name, *where).get(tuple(where.values()), ())


def row(name: str, /, **where: str) -> Row | None:
    return next(iter(rows(name, **where)), None)


def date_of(topic: str) -> str:
    """When the facts on a topic were taken. Verdicts follow this date, never the clock."""
    return rows("dates", topic=topic)[0]["date"]


def floor(name: str) -> str:
    """The first version that has some feature."""
    return rows("floors", floor=name)[0]["version"]


def default(name: str) -> str:
    return rows("defaults", default=name)[0]["value"]


def price(cell: str) -> float | None:
    return float(cell) if cell else None


def nearest_first(regions_table: str, origin: str, regions: Iterable[str]) -> list[str]:
    """Regions in order of their distance from one of them."""

    def point(region: str) -> tuple[float, float, float]:
        place = row(regions_table, region=region) or {"latitude": "90", "longitude": "0"}
        latitude, longitude = (math.radians(float(place[axis])) for axis in ("latitude", "longitude"))
        return math.cos(latitude) * math.cos(longitude), math.cos(latitude) * math.sin(longitude), math.sin(latitude)

    here = point(origin)
    return sorted(set(regions), key=lambda region: (math.dist(here, point(region)), region))
