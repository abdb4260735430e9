"""Writes the files that are generated from the code. Run it with `make docs`; a test fails while they are stale."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_origin

from gpufleet.catalog.tables import table
from gpufleet.cli.workflow import workflow_text
from gpufleet.plan.disruption import EFFECTS, Disruption, Effect
from gpufleet.planner.starter import Answers
from gpufleet.platforms import registry
from gpufleet.reports.diff import in_cluster
from gpufleet.reports.diff.helm_values import disruption_for
from gpufleet.reports.diff.hits import OF_THE_WHOLE
from gpufleet.reports.diff.workloads import WORKLOAD
from gpufleet.reports.rule_examples import as_yaml, example_of, fix_of, standing_of
from gpufleet.reports.stack_schema import SECTION_TYPES, stack_schema
from gpufleet.rules.index import rules_by_topic
from gpufleet.rules.rule import Rule
from gpufleet.spec.key_group import KeyGroup
from gpufleet.spec.stack import SECRETS
from gpufleet.spec.validation import models_in
from tools.component_pages import NOTICE, component_pages, meaning_of
from tools.package_schema import package_schema

DOCS = Path(__file__).parents[1] / "docs"


def generated() -> dict[Path, str]:
    return {
        **{DOCS / "components" / name: page for name, page in component_pages().items()},
        DOCS / "stack-keys.md": "\n".join(_keys_page()) + "\n",
        DOCS / "rules.md": "\n".join(_rules_page()) + "\n",
        DOCS / "edits.md": "\n".join(_edits_page()) + "\n",
        DOCS.parent / "examples" / "pipelines" / "github-actions.yaml": workflow_text(
            registry.starter("gke"), Answers()
        ),
        DOCS / "stack.schema.json": json.dumps(stack_schema(), indent=1) + "\n",
        DOCS.parent / "components/gpufleet/provider/schema.json": json.dumps(package_schema(), indent=1) + "\n",
    }


def _edits_page() -> Iterator[str]:
    yield f"# What an edit does\n\n{NOTICE}\n"
    yield "[`gpufleet diff`](commands.md#diff) tells you this for your own edit. A key may stand in several rows, and"
    yield "the worst that applies counts. `pool`, `queue` and `workload` stand for any of them. The keys under"
    yield '"Also through" have the effect only where their edit changes one of the other keys\' defaults or results.'
    platforms = (registry.get(name) for name in registry.NAMES)
    tables = {
        "On every platform": (*OF_THE_WHOLE, *in_cluster.SOFTWARE, *in_cluster.POOL, *WORKLOAD),
        **{f"On {each.name}": (*each.cluster_disruptions, *each.machine_disruptions) for each in platforms},
    }
    for title, disruptions in tables.items():
        yield f"\n## {title}\n\n| Effect | Keys | Also through | What happens |\n|---|---|---|---|"
        alike: dict[tuple[Effect, str], list[Disruption[Any]]] = {}
        for each in sorted(disruptions, key=lambda each: -EFFECTS.index(each.effect)):
            alike.setdefault((each.effect, each.message), []).append(each)
        for (effect, message), row in alike.items():
            keys, follows = _keys(each.keys for each in row), _keys(each.follows for each in row)
            yield f"| {effect} | {keys} | {follows} | {message} |"
    yield from _helm_values()


def _helm_values() -> Iterator[str]:
    yield "\n## Helm values\n"
    yield "A value under `software.values` has the effect of its own row, or of its nearest parent's."
    yield "A value that has no row is `unknown`.\n\n| Effect | Chart | Values | What happens |\n|---|---|---|---|"
    alike: dict[tuple[Effect, str, str], list[str]] = {}
    for row in table("helm-effects"):
        each = disruption_for(row)
        alike.setdefault((each.effect, row["chart"], each.message), []).append(row["key"])
    for (effect, chart, message), keys in sorted(alike.items(), key=lambda pair: -EFFECTS.index(pair[0][0])):
        yield f"| {effect} | {'any' if chart == '*' else chart} | {_keys(keys)} | {message} |"


def _keys(lists: Iterable[str]) -> str:
    return ", ".join(f"`{key}`" for key in dict.fromkeys(" ".join(lists).split()))


def _keys_page() -> Iterator[str]:
    yield f"# Stack keys\n\n{NOTICE}\n\nEach section is a config key, such as `gpufleet:pools`."
    yield "[Stack files](stack-files.md) says how to write them. One more key, `gpufleet:extends`, names"
    yield "[a file that the stack starts from](stack-files.md#stacks-that-share-a-base)."
    for section, kind in SECTION_TYPES.items():
        (model,) = models_in(kind)
        on = _platforms_by_key(section)
        yield f"\n## {section}{'.&lt;name&gt;' if get_origin(kind) is dict else ''}\n"
        yield f"| Key | Meaning |{' Platforms |' * bool(on)}\n|---|---|{'---|' * bool(on)}"
        for name in sorted(model.model_fields):
            for key, meaning in _rows(model, name):
                yield f"| `{key}` | {meaning} |" + (f" {on.get(name, 'all')} |" if on else "")
    yield "\n## Secrets\n\nSet each with `pulumi config set --secret gpufleet:<key>`.\n\n| Key | Meaning |\n|---|---|"
    yield from (f"| `{key}` | {meaning} |" for key, meaning in SECRETS.items())


def _rows(model: type[KeyGroup], name: str) -> Iterator[tuple[str, str]]:
    field = model.model_fields[name]
    yield str(field.alias), meaning_of(model, name)
    step = {list: "[]", dict: ".<name>"}.get(get_origin(field.annotation), "")  # type: ignore[arg-type]
    for inner in models_in(field.annotation):
        for part in inner.model_fields:
            yield from ((f"{field.alias}{step}.{key}", text) for key, text in _rows(inner, part))


def _platforms_by_key(section: str) -> dict[str, str]:
    """Only the keys that some platform does not take."""
    attribute = {"cluster": "cluster_keys", "pools": "pool_keys"}.get(section)
    taken = {name: getattr(registry.get(name), attribute) for name in registry.NAMES} if attribute else {}
    on = {key: [name for name in taken if key in taken[name]] for keys in taken.values() for key in keys}
    return {key: ", ".join(names) for key, names in on.items() if len(names) < len(taken)}


def _rules_page() -> Iterator[str]:
    yield f"# Rules\n\n{NOTICE}\n\n`gpufleet explain CODE` prints the same. The tests run each example, with and"
    yield "without its fix. In a fix, `null` removes a key."
    for topic, rules in rules_by_topic().items():
        yield f"\n## {topic}"
        yield from map(_rule, rules)


def _rule(rule: Rule) -> str:
    text = f"\n### {rule.name}\n\n{rule.why}\n\n{standing_of(rule)}\n\nSource: {rule.source}"
    example = f"\n\n```yaml\n{as_yaml(example_of(rule))}# The fix:\n{as_yaml(fix_of(rule))}```"
    return text + example if rule.example else text


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_text(content, encoding="utf-8")
