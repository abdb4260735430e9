"""The steps that tidy or check a value, before and after pydantic has read it as its type.

They do what pydantic's `BeforeValidator` and `AfterValidator` do, without reading the function's signature again for
every key that uses it. A step that accepts more than the key's type is still a `BeforeValidator`, whose
`json_schema_input_type` tells editors so.
"""

from collections.abc import Callable
from typing import Any

from pydantic import GetPydanticSchema
from pydantic_core.core_schema import no_info_after_validator_function, no_info_before_validator_function

Step = GetPydanticSchema


def before(function: Callable[[Any], Any]) -> Step:
    return Step(lambda kind, schema_of: no_info_before_validator_function(function, schema_of(kind)))


def after(function: Callable[[Any], Any]) -> Step:
    return Step(lambda kind, schema_of: no_info_after_validator_function(function, schema_of(kind)))
