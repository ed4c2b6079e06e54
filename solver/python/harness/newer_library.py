"""Tells an error that a newer Python's library would not raise from a student's own."""

from __future__ import annotations

import re
import sys

from .failure import NeedsPython

# What each minor version added to the modules and types that a search might use.
ADDED = {
    9: "graphlib zoneinfo functools.cache math.lcm math.nextafter math.ulp random.randbytes typing.Annotated"
    " str.removeprefix str.removesuffix bytes.removeprefix bytes.removesuffix",
    10: "itertools.pairwise dataclasses.KW_ONLY int.bit_count Counter.total types.NoneType types.UnionType statistics.correlation"
    " statistics.covariance statistics.linear_regression typing.Concatenate typing.ParamSpec typing.TypeAlias typing.TypeGuard",
    11: "tomllib contextlib.chdir datetime.UTC enum.StrEnum enum.ReprEnum enum.member enum.nonmember enum.verify math.cbrt math.exp2"
    " operator.call typing.LiteralString typing.Never typing.NotRequired typing.Required typing.Self"
    " typing.TypeVarTuple typing.Unpack typing.assert_never typing.assert_type typing.dataclass_transform typing.reveal_type",
    12: "itertools.batched math.sumprod int.is_integer random.binomialvariate typing.TypeAliasType typing.override",
    13: "copy.replace math.fma queue.ShutDown typing.NoDefault typing.ReadOnly typing.TypeIs warnings.deprecated",
    14: "annotationlib functools.Placeholder operator.is_none operator.is_not_none heapq.heapify_max heapq.heappop_max"
    " heapq.heappush_max heapq.heappushpop_max heapq.heapreplace_max",
}
# Messages that name what is missing, by its owner and its own name.
MISSING = (
    r"module '(?P<owner>\w+)' has no attribute '(?P<name>\w+)'",
    r"'(?P<owner>\w+)' object has no attribute '(?P<name>\w+)'",
    r"type object '(?P<owner>\w+)' has no attribute '(?P<name>\w+)'",
    r"cannot import name '(?P<name>\w+)' from '(?P<owner>\w+)'",
    r"No module named '(?P<name>\w+)'(?P<owner>)",
)
GENERIC = r"\b(?:list|dict|set|frozenset|tuple|type|deque|defaultdict|OrderedDict|Counter|ChainMap|\w*Queue)\["
A_TYPE = r"'(?:type|\w*Meta|(?:types\.)?\w*GenericAlias|_SpecialForm|TypeVar)'"
# A minor version, what it brought, the TypeError of older ones, and what the failing line must hold.
CHANGED = (
    (9, "a type such as list[int]", r"'type' object is not subscriptable", GENERIC),
    (9, "a type such as Iterable[int]", r"'ABCMeta' object is not subscriptable", ""),
    (9, "| between dicts", r"for \|=?: '[\w.]*[dD]ict' and '[\w.]*[dD]ict'", ""),
    (9, "gcd of more than two numbers", r"gcd(?:\(\) takes exactly| expected) 2 arguments", ""),
    (10, "| between types", rf"for \|: (?:{A_TYPE} and (?:{A_TYPE}|'NoneType')|'NoneType' and {A_TYPE})", ""),
    (10, "zip(strict=)", r"zip\(\) takes no keyword arguments", ""),
    (10, "this option of dataclasses", r"(?:dataclass|field)\(\) got an unexpected keyword argument '(?:slots|kw_only|match_args)'", ""),
    (10, "bisect's key", r"'key' is an invalid keyword argument for (?:bisect|insort)", ""),
    (10, "calling a staticmethod in its class", r"'staticmethod' object is not callable", ""),
    (11, "a generic NamedTuple", r"Multiple inheritance with NamedTuple", ""),
    (14, "map(strict=)", r"map\(\) takes no keyword arguments", r"\bstrict\b"),
)


def library_need(error: BaseException, line: str) -> NeedsPython | None:
    """`line` is the text of the line that raised the error."""
    message, needs = str(error), []
    if isinstance(error, TypeError):
        needs = [(minor, feature) for minor, feature, words, holds in CHANGED if re.search(words, message) and re.search(holds, line)]
    elif isinstance(error, (AttributeError, ImportError)):
        names = [f"{match['owner']}.{match['name']}".lstrip(".") for match in (re.match(words, message) for words in MISSING) if match]
        needs = [(minor, name) for minor, added in ADDED.items() for name in names if name in added.split()]
    return next((NeedsPython(minor, feature) for minor, feature in needs if sys.version_info < (3, minor)), None)
