"""Write nbs/guide/keys.md from the schema, or with --check prove that it is current.

A key's type and default come from its annotation, and its meaning from the docstring's `Parameters:`, or else
from the comment beside it in the source.
"""

import ast
import dataclasses
import inspect
import io
import re
import sys
import tokenize
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from textwrap import dedent
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ByteSize
from pydantic_core import to_jsonable_python

from invlab.attacks.attack import BOUNDED, MINIMAL
from invlab.augment.conditions import declared_curves
from invlab.augment.scheme import SchemeLike
from invlab.base.options import Period, Selection
from invlab.base.registry import built_ins
from invlab.callbacks.invariance import WeightSchedule
from invlab.experiment.config import Config
from invlab.experiment.suite import SUPPLIED, Common
from invlab.models.network import Construction
from invlab.models.preprocess import Preprocessing

OPENING = """\
# Config keys

<!-- Written by `make export` from the annotations and comments in the notebooks. Edit those. -->

Every key of a [config](configuration.md), then the options of everything that a config or a suite can name.
A **period** is a number of steps, or epochs as in `2 epochs` or `0.5 epochs`. **Layers** are a regular expression for
whole names, or a list of names and positions. A **scheme** is a preset's name, a YAML file or the transforms
themselves. A default of `null` leaves the key unset.
"""
KINDS = {  # the heading, the parameters that are not its own options, and how such a factory is named
    "model": ("Models", ["name", "input_shape", "n_classes"], "`model: {name: NAME, ...}`; see [models](models.md)"),
    "transform": (
        "Transforms",
        ["draws"],
        "`NAME: {...}` in a [scheme](augmentation.md#writing-a-scheme), which also explains the option `draws`",
    ),
    "objective": ("Objectives", [], "`objectives: {NAME: {...}}`; see [objectives](configuration.md#objectives)"),
    "optimizer": ("Optimisers", ["parameters"], "`optimizer: {name: NAME, ...}`"),
    "schedule": ("Schedules", ["length"], "`schedule: {name: NAME, ...}`"),
    "monitor": ("Monitors", [], "`monitors: {NAME: {...}}`; see [monitors](monitors.md)"),
    "measure": ("Measures", SUPPLIED, "`NAME: {...}` in a [suite](evaluation.md#suites), beside [these keys](#suite)"),
}
NESTED: dict[type[BaseModel], str] = {
    Construction: "every model",
    Preprocessing: "preprocess",
    WeightSchedule: "weight schedule",
    Common: "suite",
}
WORDS = {bool: "boolean", int: "integer", float: "number", str: "text", ByteSize: "bytes"}
ALIASES = {"period": Period, "layers": Selection, "scheme": SchemeLike}
NOT_PROSE = re.compile(r" *# (noqa.*|type: \S+|)")
REQUIRED = inspect.Parameter.empty


class Key(NamedTuple):
    name: str
    annotation: Any
    default: Any
    meaning: str


@cache
def comments(definition: Any) -> dict[str, str]:
    "The comment beside each field of a class and its bases, or beside each parameter of a function."
    source = dedent(inspect.getsource(definition))
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    beside = {token.start[0]: NOT_PROSE.sub("", token.string) for token in tokens if token.type == tokenize.COMMENT}
    found: dict[str, str] = {}
    match ast.parse(source).body[0]:
        case ast.ClassDef(body=body):
            named: dict[str, Any] = {ast.unparse(n.target): n for n in body if isinstance(n, ast.AnnAssign)}
            for base in (base for base in definition.__bases__ if base.__module__.startswith("invlab.")):
                found |= comments(base)
        case ast.FunctionDef(args=arguments):
            named = {node.arg: node for node in arguments.args + arguments.kwonlyargs}
    for name, node in named.items():
        found[name] = " ".join(beside[line] for line in range(node.lineno, node.end_lineno + 1) if line in beside)
    return found


def choices(annotation: Any) -> list[Any]:
    return list(get_args(annotation)) if get_origin(annotation) in (Union, UnionType) else [annotation]


def in_words(annotation: Any) -> str:
    "A type as someone who writes YAML thinks of it."
    left, words = [choice for choice in choices(annotation) if choice is not NoneType], list[str]()
    for word, alias in ALIASES.items():
        if all(part in [*left, NoneType] for part in choices(alias)):
            left, words = [choice for choice in left if choice not in choices(alias)], [*words, word]
    return " or ".join(dict.fromkeys(words + [word for choice in left if (word := one_in_words(choice))]))


def interval(limits: Mapping[str, float]) -> str:
    low, high = limits.get("gt", limits.get("ge")), limits.get("lt", limits.get("le"))
    if high is None:
        return "" if low is None else f"{'>' if 'gt' in limits else '≥'} {low}"
    return f"in {'(' if 'gt' in limits else '['}{low}, {high}{')' if 'lt' in limits else ']'}"


def one_in_words(annotation: Any) -> str:
    "Empty for an object that only Python can give."
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        rules = [rule for note in parts[1:] for rule in getattr(note, "metadata", [note])]
        limits = {
            name: getattr(rule, name) for name in ("ge", "gt", "le", "lt") for rule in rules if hasattr(rule, name)
        }
        words = f"{in_words(parts[0])} {interval(limits)}".strip()
        return words + "".join(f" ({unit})" for unit in parts[1:] if isinstance(unit, str))
    if origin is Literal:
        return ", ".join(f"`{part}`" for part in parts)
    if origin in (tuple, list, Sequence) and (each := in_words(parts[0])):
        return f"list of {len(parts)} ({each})" if origin is tuple and ... not in parts else f"list ({each})"
    if annotation in NESTED:
        return f"[{NESTED[annotation]}](#{NESTED[annotation].replace(' ', '-')})"
    return "mapping" if origin in (dict, Mapping) else "any" if annotation is Any else WORDS.get(annotation, "")


def as_yaml(default: Any) -> str:
    if default is REQUIRED:
        return "required"
    if isinstance(default, ByteSize):
        return f"`{default.human_readable()}`"
    text = yaml.safe_dump([to_jsonable_python(default)], default_flow_style=True).strip()[1:-1]
    return "`" + re.sub(r"(\.\d{4})\d{8,}", r"\1…", text) + "`"


def table(keys: Iterable[Key]) -> str:
    rows = [[f"`{key.name}`", in_words(key.annotation), as_yaml(key.default), key.meaning] for key in keys]
    columns = ["Key", "Type", "Default", "Meaning"][: 4 if any(row[3] for row in rows) else 3]
    lines = [columns, ["---"] * len(columns), *(row[: len(columns)] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) if rows else ""


def fields(section: type[BaseModel]) -> Iterator[Key]:
    for name, field in section.model_fields.items():
        default = REQUIRED if field.is_required() else field.default
        yield Key(name, field.rebuild_annotation(), default, comments(section)[name])


def explained(section: type[BaseModel]) -> list[Key]:
    if bare := [key.name for key in fields(section) if not key.meaning]:
        sys.exit(f"{section.__name__} does not say what these keys mean: {', '.join(bare)}. Comment on each.")
    return list(fields(section))


def sections() -> Iterator[str]:
    keys = explained(Config)
    inner = {key.name: part for key in keys for part in choices(key.annotation) if hasattr(part, "model_fields")}
    yield "## Top level\n\n" + table(key for key in keys if key.name not in inner)
    for key in (key for key in keys if key.name in inner):
        rows = (row._replace(name=f"{key.name}.{row.name}") for row in explained(inner[key.name]))
        yield f"## `{key.name}`\n\n{key.meaning[0].upper()}{key.meaning[1:]}.\n\n{table(rows)}"


def documented(factory: Callable[..., Any]) -> dict[str, str]:
    "The meaning of each parameter that a docstring describes, as the fragment that a table has."
    section = (inspect.getdoc(factory) or "").partition("Parameters:\n")[2].partition("\n\n")[0]
    entries = re.findall(r"^    (\w+(?:, \w+)*): (.+(?:\n {8}.+)*)", section, re.MULTILINE)
    meanings = {name: " ".join(text.split()).removesuffix(".") for names, text in entries for name in names.split(", ")}
    return {name: re.sub("^[A-Z](?![A-Z])", lambda first: first[0].lower(), text) for name, text in meanings.items()}


def options(factory: Callable[..., Any], supplied: Collection[str]) -> Iterator[Key]:
    declared = factory.__init__ if inspect.isclass(factory) and not dataclasses.is_dataclass(factory) else factory
    meanings = comments(inspect.unwrap(declared)) | documented(factory)
    for name, parameter in inspect.signature(factory, eval_str=True).parameters.items():
        if name not in supplied:
            yield Key(name, parameter.annotation, parameter.default, meanings.get(name, ""))


def notebook_of(definition: Any) -> str:
    "Where in `nbs` a function or class is defined."
    module = inspect.getsource(sys.modules[definition.__module__])
    return str(re.findall(r"File to edit: \S*nbs/(\S+\.ipynb)", module)[0])


def factories(named: Mapping[str, Any], heading: str, supplied: Collection[str], usage: str) -> Iterator[str]:
    yield f"## {heading}\n\nWritten as {usage}.\n"
    for key, factory in named.items():
        name = f"{key}NAME" if key.endswith("/") else key
        summary = (inspect.getdoc(factory) or "").partition("\n")[0]
        yield f"### [`{name}`](../{notebook_of(factory)})\n\n{summary}\n\n{table(options(factory, supplied))}"


def curves() -> Iterator[str]:
    yield "## Curves\n\nWritten as `transformations: {NAME: [...]}` of the measure [`curves`](measures.md#curves).\n"
    rows = ["| Name | For | A strength is in | Default strengths, after 0 |", "| --- | --- | --- | --- |"]
    for name, curve in declared_curves().items():
        strengths = ", ".join(f"{strength:g}" for strength in curve.declared.values)
        link = f"[`{name}`](../{notebook_of(curve.factory)})"
        rows.append(f"| {link} | {', '.join(curve.suits)} | {curve.unit} | {strengths} |")
    yield "\n".join(rows) + "\n"


def page() -> str:
    parts = [OPENING, *sections()]
    parts += [part for kind, about in KINDS.items() for part in factories(built_ins(kind), *about)]
    parts += curves()
    parts += factories(BOUNDED | MINIMAL, "Attacks", ["problem"], "`NAME: {...}` among the [attacks](attacks.md)")
    parts += ["## Shared groups\n", *(f"### {name.capitalize()}\n\n{table(fields(s))}" for s, name in NESTED.items())]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(parts))


def refresh(path: Path, text: str) -> int:
    "Write a generated page, or with --check say whether it is current."
    if "--check" not in sys.argv:
        path.write_text(text, encoding="utf-8")
    elif not path.exists() or path.read_text(encoding="utf-8") != text:
        print(f"{path} is out of date; run `make export`")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(refresh(Path("nbs/guide/keys.md"), page()))
