"""Naive Bayes in plain Python, with no help from the library. Lesson 4 builds it a step at a time.

Run it with `python3 -m examples.from_scratch`. The table is Quinlan's made-up weather table.
"""

from collections import Counter

TABLE = """
Rainy,Hot,High,False,No        Rainy,Hot,High,True,No         Overcast,Hot,High,False,Yes
Sunny,Mild,High,False,Yes      Sunny,Cool,Normal,False,Yes    Sunny,Cool,Normal,True,No
Overcast,Cool,Normal,True,Yes  Rainy,Mild,High,False,No       Rainy,Cool,Normal,False,Yes
Sunny,Mild,Normal,False,Yes    Rainy,Mild,Normal,True,Yes     Overcast,Mild,High,True,Yes
Overcast,Hot,Normal,False,Yes  Sunny,Mild,High,True,No
"""
Row = list[str]


def count(rows: list[Row]) -> tuple[Counter, Counter]:
    """Each class's rows, and how often each value came in each column with each class."""
    classes, counts = Counter(), Counter()
    for *cells, label in rows:
        classes[label] += 1
        for column, value in enumerate(cells):
            counts[label, column, value] += 1
    return classes, counts


def score(label: str, cells: Row, classes: Counter, counts: Counter) -> float:
    """The prior, multiplied by one likelihood for each cell."""
    product = classes[label] / classes.total()
    for column, value in enumerate(cells):
        product *= counts[label, column, value] / classes[label]
    return product


def normalise(scores: dict[str, float]) -> dict[str, float]:
    """Each score over their sum."""
    evidence = sum(scores.values())
    return {label: each / evidence for label, each in scores.items()}


def posterior(rows: list[Row], cells: Row) -> dict[str, float]:
    """Count, divide, multiply, normalise."""
    classes, counts = count(rows)
    return normalise({label: score(label, cells, classes, counts) for label in classes})


if __name__ == "__main__":
    days = [day.split(",") for day in TABLE.split()]
    answer = posterior(days, ["Rainy", "Cool", "High", "True"])
    for label, probability in answer.items():
        print(f"P({label}) = {probability:.4f}")
    print("Prediction:", max(answer, key=answer.get))
