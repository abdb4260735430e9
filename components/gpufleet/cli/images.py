"""List the charts and images that a site without internet access has to mirror."""

import argparse
from dataclasses import asdict

from gpufleet.cli.refusal import plan_or_report
from gpufleet.cli.stacks import add_stack_argument, check_stack
from gpufleet.cli.terminal import paragraph, print_json, styled
from gpufleet.reports.images import inventory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stack_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")


def run(options: argparse.Namespace) -> int:
    checked = check_stack(options.stack)
    if not (plan := plan_or_report(checked, json=options.json)):
        return checked.status or 1
    found = inventory(plan)
    if options.json:
        images = [{"source": source, "target": target} for source, target in found.images.items()]
        print_json({"charts": [asdict(chart) for chart in found.charts], "images": images, "unknown": found.unknown})
        return 0
    copy = f" -> {plan.software.chart_repository}" if plan.software.chart_repository else ""
    sections = {
        "Charts": [f"  {chart.name} {chart.version} from {chart.repository}{copy}" for chart in found.charts],
        "Images": [
            f"  {source}" + (f" -> {target}" if target != source else "") for source, target in found.images.items()
        ],
        "What this list cannot know": [paragraph(line, "  - ") for line in found.unknown],
    }
    print(
        "\n\n".join("\n".join([styled(title, "strong"), *lines]) for title, lines in sections.items() if lines)
        or "Nothing to mirror."
    )
    return 0
