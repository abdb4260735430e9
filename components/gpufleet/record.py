"""The base of the frozen data that the layers hand to each other."""

from dataclasses import FrozenInstanceError, dataclass, field
from typing import Any, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Makes each subclass a frozen dataclass.

    `@dataclass(frozen=True)` compiles six methods for each class at import, which would be a fifth of a check's time.
    A record compiles only `__init__`, and shares the others.
    """

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        # Without a docstring, dataclass takes its time to make one from the signature.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(cls, kw_only=kw_only, eq=False, repr=False)

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dict__:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        self.__dict__[name] = value

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __eq__(self, other: object) -> bool:
        return _values(self) == _values(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(_values(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in _values(self).items())})"


def _values(record: Any) -> dict[str, object]:
    return {name: getattr(record, name) for name in record.__dataclass_fields__}
