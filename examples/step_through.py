"""Watch the library count, divide, multiply and normalise, a line at a time.

Run it with `python3 -m examples.step_through`. It starts Python's debugger on five made-up days,
and stops only in `naivebayes/core.py`.
"""

import pdb

import naivebayes as nb

DAYS = [
    {"Sky": "sun", "Wind": "calm", "Play": "yes"},
    {"Sky": "sun", "Wind": "strong", "Play": "yes"},
    {"Sky": "rain", "Wind": "calm", "Play": "yes"},
    {"Sky": "rain", "Wind": "strong", "Play": "no"},
    {"Sky": "sun", "Wind": "strong", "Play": "no"},
]
TODAY = {"Sky": "sun", "Wind": "strong"}
KEYS = """
Today there is sun and a strong wind. Will they play?

The arrow shows the line that is about to run. Type s and Enter to take a step; after that, Enter
alone takes another. `a` prints the function's arguments, `p counts` prints a variable, `ll` lists
the function, `c` runs to the end, and `q` quits.
"""


class CoreDebugger(pdb.Pdb):
    """A debugger that skips every file except the core."""

    def __init__(self) -> None:
        super().__init__(skip=["*"])  # pdb calls is_skipped_module only if skip is set

    def is_skipped_module(self, module_name: str) -> bool:
        return module_name != nb.core.__name__


def answer() -> object:
    """Return the posterior. `fit` counts and divides, and `scores` divides and multiplies."""
    model = nb.NaiveBayes().fit(DAYS, "Play")
    return nb.normalise(model.scores(TODAY))


def main() -> None:
    """Show the days, step through the answer, and print it."""
    for row in [DAYS[0], *(day.values() for day in DAYS)]:
        print("".join(f"{cell:8}" for cell in row).rstrip())
    print(KEYS)
    posterior = CoreDebugger().runcall(answer)
    if posterior is not None:  # it is None after `q`
        print(f"\n{posterior}")


if __name__ == "__main__":
    main()
