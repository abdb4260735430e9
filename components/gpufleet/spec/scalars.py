"""Unquoted YAML scalars, as the Pulumi CLI reads them. PyYAML differs on `yes`, `1:30`, `1e3`, `08` and dates."""

import datetime
import re

Scalar = str | int | float | bool | None

_WORDS: dict[str, Scalar] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_INTEGER = re.compile(r"[-+]?(0[xX][0-9a-fA-F]+|0[bB][01]+|0[oO][0-7]+|(?P<octal>0[0-7]*)|[1-9][0-9]*)")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_TIMESTAMP = re.compile(
    r"(\d{4})-(\d\d?)-(\d\d?)(?:([Tt ])(\d\d?):(\d\d?):(\d\d?)(\.\d{1,9})?(Z|[-+]\d\d:\d\d)?)?", re.ASCII
)
REWRITTEN_DATE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d+)? [-+]\d{4} (UTC|[-+]\d{4})")


def resolve(text: str) -> Scalar:
    """Raises ValueError for a number that Pulumi cannot hold."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "+-.0123456789" or len(text) > 400:
        return text
    if _NOT_FINITE.fullmatch(text):
        raise ValueError(text)
    digits = text.replace("_", "")
    if integer := _INTEGER.fullmatch(digits):
        number = int(digits, 8 if integer["octal"] else 0)
        if -(2**63) <= number < 2**63:
            return number
        if 0 < number < 2**64:
            raise ValueError(text)
    if _DECIMAL.fullmatch(digits) and abs(decimal := float(digits)) != float("inf"):
        # Config travels as JSON, where 1.0 is written 1.
        return int(decimal) if decimal.is_integer() and abs(decimal) < 1e21 else decimal
    return _timestamp(text) or text


def as_text(value: Scalar) -> str:
    """A scalar where only text can stand: as a map's key, or as a whole config value."""
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)


def _timestamp(text: str) -> str | None:
    """Pulumi turns a bare date into Go's spelling of that moment."""
    if not (match := _TIMESTAMP.fullmatch(text)):
        return None
    year, month, day, separator, hour, minute, second, fraction, zone = match.groups()
    if separator and (separator == " ") == bool(zone):
        return None
    try:
        moment = datetime.datetime(int(year), int(month), int(day), int(hour or 0), int(minute or 0), int(second or 0))
    except ValueError:
        return None
    offset = (zone or "Z").replace("Z", "+0000").replace(":", "")
    name = "UTC" if offset == "+0000" else offset
    return f"{moment.isoformat(' ')}{(fraction or '').rstrip('0').rstrip('.')} {offset} {name}"
