"""The lines of a new stack that the clouds share."""

from gpufleet.planner.starter import Answers, given_or_example

MAINTENANCE = 'maintenance: {days: [sat, sun], start: "02:00", hours: 6}   # When nodes may be upgraded, in UTC.'
SCALING = ("minNodes: 0   # The pool scales to zero when idle, and then costs nothing.", "maxNodes: 1")


def admin_cidrs(answers: Answers) -> str:
    return f"adminCidrs: {given_or_example(answers.admin_cidr, '203.0.113.7/32')}"


def admin_cidrs_or_hint(answers: Answers) -> str:
    hint = "# adminCidrs: [203.0.113.7/32]   # Who may reach the API server. Default: any address."
    return admin_cidrs(answers) if answers.admin_cidr else hint
