"""The acceptance cases in cases/: model-labelled, from vendors' documentation and public bug reports."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.support.stacks import write_stack

FILES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))
CASES = [case for file in FILES for case in yaml.load(file.read_text(), yaml.CSafeLoader)]
COMPARISONS = {
    "$prefix": lambda got, want: str(got).startswith(want),
    "$min": lambda got, want: got >= want,
    "$not": lambda got, want: got != want,
}


def values_at(value, steps):
    if not steps:
        return [value]
    step, *rest = steps
    if isinstance(value, list):
        return [hit for n, item in enumerate(value) if step in ("*", str(n)) for hit in values_at(item, rest)]
    return values_at(value[step], rest) if isinstance(value, dict) and step in value else []


def look_up(inputs, path):
    return values_at(inputs, [step.strip("[]") for step in re.findall(r"\[[^\]]+\]|[^.\[\]]+", path)])


def matches(got, want):
    if isinstance(want, list):
        return len(got) == len(want) and all(any(matches(g, w) for g in got) for w in want)
    if isinstance(want, dict):
        return all(COMPARISONS[k](got, w) if k in COMPARISONS else matches(got.get(k), w) for k, w in want.items())
    return (type(got), got) == (type(want), want)


def satisfies(inputs, want):
    has = all(any(matches(got, w) for got in look_up(inputs, path)) for path, w in want.get("has", {}).items())
    return has and not any(look_up(inputs, path) for path in want.get("lacks", []))


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_case(case, tmp_path, gpufleet):
    expect = case["expect"]
    run = gpufleet("plan", write_stack(tmp_path, case["config"]), "--json")
    (stack,) = json.loads(run.out)["stacks"]

    assert run.status == int(expect["verdict"] == "refuse"), stack["findings"]
    assert bool(stack["resources"]) == (run.status == 0)
    if expect["verdict"] != "accept":
        severity = {"refuse": "error", "warn": "warning"}[expect["verdict"]]
        paths = tuple(expect["path"]) if isinstance(expect["path"], list) else expect["path"]
        hits = [f for f in stack["findings"] if f["severity"] == severity and f["path"].startswith(paths)]
        text = " ".join(f"{hit['message']} {hit['fix']}" for hit in hits).lower()
        assert hits, stack["findings"]
        assert [word for word in expect.get("mentions", []) if word.lower() not in text] == []
    for pool, offered in expect.get("capacity", {}).items():
        assert stack["pools"][pool]["allocatable"] == offered
    for want in expect.get("resources", []):
        assert any(satisfies(r["inputs"], want) for r in stack["resources"] if r["type"] == want["type"]), want
