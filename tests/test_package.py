import ast
import inspect
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

import naivebayes as nb

from .lessons import ROOT


def imports():
    """module -> the modules that it imports, less the names that an __init__.py gathers."""
    found = {}
    for path in (ROOT / "naivebayes").rglob("*.py"):
        *package, name = path.relative_to(ROOT).with_suffix("").parts
        found[module := ".".join([*package, name])] = set()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found[module].update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and name != "__init__":
                for each in [node.module] if node.module else [a.name for a in node.names]:
                    found[module].add(resolve_name("." * node.level + each, ".".join(package)))
    return found


def public_things():
    for module in (nb, nb.study, nb.datasets):
        for name in module.__all__:
            yield name, (thing := getattr(module, name))
            # A kind's methods are the protocol's, and are described there.
            if inspect.isclass(thing) and (thing is nb.Kind or not issubclass(thing, nb.Kind)):
                for key, member in vars(thing).items():
                    fields = getattr(thing, "_fields", ())
                    if not key.startswith("_") and key not in fields and hasattr(member, "__get__"):
                        yield f"{name}.{key}", getattr(thing, key)


def test_every_public_name_has_a_doctest():
    assert [name for name, thing in public_things() if ">>>" not in (thing.__doc__ or "")] == []


def test_the_released_names():
    released = """Bernoulli Categorical Factor FrequencyTable Gaussian Kind Multinomial NaiveBayes
        Working ZeroEvidenceError bayes_rule check core datasets frequency_table load normalise
        normalize read_csv read_folders read_mail step_through study tokenize"""
    assert dir(nb) == released.split()
    with pytest.raises(AttributeError):
        _ = nb.read_cvs


def test_only_the_standard_library_is_imported():
    outside = {name.split(".")[0] for names in imports().values() for name in names}
    assert outside - sys.stdlib_module_names == {"naivebayes"}


LAYERS = [
    *("core", "arithmetic", "display", "results", "inputs", "charts", "frequencies", "bayes"),
    *(
        "working",
        "likelihoods",
        "learning",
        "explaining",
        "model",
        "stepping",
        "files",
        "datasets",
        "marking",
    ),
    *("study", "old_pickles"),
]


def test_imports_run_one_way():
    graph = imports()
    TopologicalSorter(graph).prepare()  # raises if there is a cycle
    for module, names in graph.items():
        for name in (name for name in names if name.startswith("naivebayes.")):
            assert LAYERS.index(name.split(".")[1]) <= LAYERS.index(module.split(".")[1]), module


def test_the_top_of_the_package_is_the_algorithm_and_nothing_else():
    top = {path.stem for path in (ROOT / "naivebayes").glob("*.py")}
    algorithm = {"core", "frequencies", "bayes", "model", "working", "explaining", "stepping"}
    assert top == {"__init__", *algorithm, "old_pickles"}


def test_no_two_files_share_a_name():
    names = [path.name for path in (ROOT / "naivebayes").rglob("[a-z]*.py")]
    assert len(set(names)) == len(names)


def test_only_the_likelihoods_call_isinstance_on_a_built_in_kind():
    asking = re.compile(
        r"(isinstance|issubclass)\(.*\b(Categorical|Gaussian|Multinomial|Bernoulli)\b"
    )
    for path in (ROOT / "naivebayes").rglob("*.py"):
        assert path.parent.name == "likelihoods" or not asking.search(path.read_text("utf-8")), path


def test_fitting_and_predicting_load_no_reader_debugger_or_study():
    script = """
import sys, naivebayes as nb
nb.NaiveBayes().fit(nb.datasets.golf(), "Play").predict({})
print(*{"csv", "email", "json", "pdb", "naivebayes.study"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT).strip() == b""
