"""A teacher's own question, from a table in which each row with no class is a query."""

import json
import re
import shlex
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import naivebayes as nb
from examples.exercise.questions import OWN_TABLE, Question, spelling
from examples.problems import Problem, question_about
from naivebayes.frequencies import kind_name

# What a class set keeps, so that marking needs only its folder.
MODEL_FILE = "key-model.json"
QUERIES_FILE = "key-queries.json"

OPTIONS = {"Gaussian": "--numbers", "Categorical": "--categories"}
STATED_KIND = re.compile(r"""(['"])(.*?)\1: nb\.(\w+)\(\)""")
# The library's advice is for Python. This is the same advice, for the command.
FOR_THE_COMMAND = {
    r"(?s)give fit weights=.*\nIf it does not": (
        "write each row that many times, and delete the column. If it does not"
    ),
    r"(?m)^To leave (\w+) out.*: ignore=.*$": r"To leave \1 out, delete \1 from the table.",
    r"give (it|the column) nb\.Categorical\(\) in kinds=": "name it with --categories",
    r"count its words with nb\.Multinomial\(\)": "make it the only feature",
    r"make it one text: .*": "make it one column of text.",
    r"(make it|change it to|give) None": r"\1 ?",
    r", or use na_values= in read_csv": "",
    r"add it to na_values=": "change it to ?",
    r"pass merge_case=False": "rename one",
    r"smoothing=1": "--smoothing 1",
}


def own_questions(
    path: Path, target: str | None, smoothing: float | None, kinds: dict[str, nb.Kind]
) -> list[Question]:
    """Return a question for each query of a table. A table that sets none is a ValueError."""
    try:
        table = nb.read_csv(path)
    except ValueError as error:  # its advice may be a setting that this command lacks
        raise ValueError(f"{error} Or save it as CSV UTF-8, with a name for each column.") from None
    columns = list(table[0])
    target = columns[-1] if target is None else target
    for column in [target, *kinds]:
        if column not in columns:
            raise ValueError(f"{path} has no column {column!r}. It has {', '.join(columns)}.")
    rows = [row for row in table if row[target] is not None]
    queries = [row for row in table if row[target] is None]
    if not queries:
        raise ValueError(f"{path} has no query. Add a row that has ? under {target!r}.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # `kinds_of` says which columns are left out
            model = nb.NaiveBayes(smoothing, kinds=kinds).fit(rows, target)
        check_model(model)
        shown = [{column: row[column] for column in [*model.likelihoods, target]} for row in rows]
        return [question_for(model, shown, query, n) for n, query in enumerate(queries, 1)]
    except (ValueError, TypeError) as error:
        raise ValueError(for_the_command(str(error))) from None


def check_model(model: nb.NaiveBayes) -> None:
    """Refuse a model that cannot be worked out on paper as the sheets ask."""
    texts = model.learnt.text_columns
    if texts and len(model.likelihoods) > 1:
        raise ValueError(
            f"{texts[0]!r} is a text, and a text must be the only feature. Delete the other "
            f"features, or count its cells whole: --categories {shlex.quote(texts[0])}"
        )
    for column, table in model.likelihoods.items():
        for label, own in getattr(table, "derivations", {}).items():
            if own.squared_deviations is None:
                raise ValueError(
                    f"The class {label!r} has under two different numbers in {column!r}, so it has "
                    f"no variance. Add a row, or use --categories {shlex.quote(column)}"
                )


def question_for(model: nb.NaiveBayes, rows: list[dict], row: dict, number: int) -> Question:
    """Return the question about one query."""
    query = {column: row[column] for column in model.likelihoods if row[column] is not None}
    target = list(rows[0])[-1]
    opening = f"Here are {len(rows)} rows."
    if any(None in each.values() for each in rows):
        opening += " A ? is a missing cell: leave it out, and count the rest of its row."
    asked = " ".join([question_about(query, target, ""), *conventions(model)])
    try:
        question = Question(Problem(opening, rows, asked, model, query), OWN_TABLE, number)
    except ValueError as error:
        raise ValueError(f"In query {number}: {error}") from None
    working = question.working
    if not working.lines:
        raise ValueError(f"Query {number} has no factor. Give it a value that the table has.")
    if not working.leaders:
        raise ValueError(f"In query {number}: {working.notes[-1]}")
    labels = Counter(spelling(slot.label) for slot in question.slots)
    if alike := [slot.label for slot in question.slots if labels[spelling(slot.label)] > 1]:
        raise ValueError(
            f"A sheet could not tell the line {alike[0]!r} from another, since letter case and "
            "spaces do not count. Rename a class or a column."
        )
    return question


def conventions(model: nb.NaiveBayes) -> Iterator[str]:
    """Yield a sentence for each convention that a student must use."""
    kinds = model.learnt.kinds.values()
    counted = [kind for kind in kinds if not kind.reads_numbers]
    if counted:
        added = model.settings.smoothing_for(counted[0])
        words = {0: "no smoothing", 1: "Laplace smoothing (add 1)"}
        yield f"Use {words.get(added, f'smoothing (add {float(added):g})')}."
    if model.learnt.text_columns:
        yield "Use the multinomial model, and ignore letter case and punctuation."
        yield "Leave out any word that is not in the table."
    elif counted:
        yield "Leave out any category that is not in the table."
    if len(counted) < len(kinds):
        yield "For a number, use a normal curve for each class, with the variance over n - 1."


def for_the_command(message: str) -> str:
    """Return a refusal of the library as one line, with this command's options as its fixes."""

    def as_options(setting: re.Match[str]) -> str:
        return " ".join(
            f"{OPTIONS[kind]} {shlex.quote(column)}"
            if kind in OPTIONS
            else f"rename {column} to text"
            for _, column, kind in STATED_KIND.findall(setting[0])
        )

    for advice, replacement in FOR_THE_COMMAND.items():
        message = re.sub(advice, replacement, message)
    message = re.sub(r"kinds=\{.*?\(\)\}", as_options, message)
    return "  ".join(message.splitlines())


def kinds_of(model: nb.NaiveBayes) -> list[str]:
    """Say how each column is read."""
    lines = [f"{column}: {kind_name(kind)}" for column, kind in model.learnt.kinds.items()]
    lines += [f"{column}: an ID, so it is left out" for column in model.learnt.training.left_out]
    return [*lines, f"{model.learnt.training.target}: the class"]


def as_handout(questions: list[Question]) -> list[Question]:
    """Return the questions for one handout, which prints the table only once."""
    first, *rest = questions
    again = (each.problem._replace(opening="Use the same table.", table=[]) for each in rest)
    return [first, *(Question(problem, OWN_TABLE, n) for n, problem in enumerate(again, 2))]


def files_to_keep(questions: list[Question]) -> dict[str, str]:
    """Return file name -> text, for what `kept_questions` reads."""
    with TemporaryDirectory() as folder:
        questions[0].model.save(Path(folder, MODEL_FILE))
        model = Path(folder, MODEL_FILE).read_text(encoding="utf-8")
    queries = [question.problem.query for question in questions]
    return {MODEL_FILE: model, QUERIES_FILE: json.dumps(queries, ensure_ascii=False, indent=1)}


def kept_questions(folder: Path) -> dict[int, Question]:
    """Return the number of each query -> its question, from the folder of a class set."""
    model = nb.load(folder / MODEL_FILE)
    try:
        queries: Any = json.loads((folder / QUERIES_FILE).read_text(encoding="utf-8-sig"))
        problems = [Problem("", [], "", model, query) for query in queries]
        return {n: Question(problem, OWN_TABLE, n) for n, problem in enumerate(problems, 1)}
    except (ValueError, TypeError):
        raise ValueError(f"{folder / QUERIES_FILE} is damaged. Set the papers again.") from None
