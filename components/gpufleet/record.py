"""The base of the frozen data that the layers hand to each other."""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """Makes each subclass a frozen dataclass.

    `@dataclass(frozen=True)` compiles six methods for each class at import, which would be a quarter of a check's time.
    Records share these methods.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    __match_args__: ClassVar[tuple[str, ...]]
    _defaults: ClassVar[dict[str, object]]
    _factories: ClassVar[dict[str, Callable[[], object]]]

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        super().__init_subclass__()
        # Without a docstring, dataclass takes its time to make one from the signature.
        cls.__doc__ = cls.__doc__ or cls.__name__
        declared = fields(dataclass(cls, kw_only=kw_only, init=False, eq=False, repr=False))
        cls._defaults = {each.name: each.default for each in declared if each.default is not MISSING}
        cls._factories = {each.name: each.default_factory for each in declared if each.default_factory is not MISSING}

    def __init__(self, /, *by_position: object, **given: object) -> None:
        count = len(by_position) + len(given)
        if by_position:
            given.update(zip(self.__match_args__, by_position, strict=False))
        values = self._defaults | given
        if len(values) < len(self.__dataclass_fields__):
            values |= {name: factory() for name, factory in self._factories.items() if name not in given}
        if len(given) < count or values.keys() != self.__dataclass_fields__.keys():
            raise TypeError(f"{type(self).__name__} takes each of these once: {', '.join(self.__dataclass_fields__)}")
        object.__setattr__(self, "__dict__", values)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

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
