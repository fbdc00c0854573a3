"""Homework: write Naive Bayes.

Replace each `raise NotImplementedError` with your own code. Keep the functions' names and
arguments. Save this file as homework.py at the top of the course's folder, and run these there:

    python3 -m doctest homework.py                      # try the examples in the docstrings
    python3 homework.py                                 # try classify on the penguins
    python3 -m examples.assignment grade homework.py    # grade it

On Windows, they are:

    py -m doctest homework.py
    py homework.py
    py -m examples.assignment grade homework.py

The lessons are in the folder `examples`. The data in the docstrings is made up.

What your functions take and give
- They take and give plain lists, dicts and numbers. Return the result: printing it is not enough.
- A dict that you return has just the keys that are asked for, in any order.
- Classes (also called labels), categories and words are strings. A label is never missing.
- None is a missing cell. Numbers are of ordinary size, and may be negative or 0. 0 is not missing.
- Logarithms are natural: ln is `math.log`.
- Do not round. A number is right within 1e-6 of its size, or within 1e-9.
- Each function is called many times, so keep nothing from one call for the next.

What you need not handle
- A tie or near tie between classes, a class with no cells or words, or a class with under two
  different numbers.
- An empty string, a row that lacks a feature's key, or values that differ only in letter case.
- A `positive` class that is in neither list.

What you may use
- The standard library, NumPy if the grader has it, prints, and helper functions in this file.
  A Fraction counts as a number, and a Counter as a dict if it lists its zeros.
- A file that imports naivebayes, sklearn, nltk or the course's `examples` gets 0, unless the
  import is under `if __name__ == "__main__":`, as at the end of this file.
- A file with a syntax error gets 0, and so does one of over 1 MB.

How it is graded
- Your teacher may grade with other cases than those that you see. `--seed 1` gives you others.
- A function gets all its MARKS (below) if it is right on every case. It gets the PARTIAL_CREDIT
  share of them if it is right on the plain cases, but wrong on missing cells, zeros or extremes.
  It gets the same share if its only fault is one common mistake that the report names, or if it is
  right wherever `smoothing` is 1. `evaluate` gets at least a quarter of its marks for each figure
  that is always right, up to three. Otherwise a function gets 0.
- A call is wrong if it raises an exception, calls input(), exits, or takes too long. The limit is
  10 seconds, unless your teacher sets another.
- One mistake costs once, so let these nine functions call each other. One that fails is tried
  again, with right ones in place of the others that failed. Those take and give only what is
  written here: they have no extra arguments, default values or results that you may have added.
  Your own helper functions are never replaced.
- A statement outside the functions that raises an exception is reported and skipped. Put your own
  trials under `if __name__ == "__main__":`, which the grader does not run.
"""

import math  # noqa: F401 (unused until you write the functions)

# The grader reads these from its own copy of this file.
MARKS = {
    "fit_priors": 5,
    "fit_categorical": 15,
    "fit_gaussian": 10,
    "gaussian_log_density": 10,
    "fit_multinomial": 15,
    "log_scores": 15,
    "posterior": 10,
    "evaluate": 10,
    "classify": 10,
}
PARTIAL_CREDIT = 0.6  # 60%


def fit_priors(labels: list) -> dict:
    """Return class -> P(class), its share of the labels. Read lesson 2.

        P(c) = count(c) / N

    N is the number of labels. There may be any number of classes, even one.
    Here 3 of the 4 labels are "yes":

    >>> priors = fit_priors(["yes", "no", "yes", "yes"])
    >>> float(priors["yes"]), float(priors["no"])
    (0.75, 0.25)
    """
    raise NotImplementedError


def fit_categorical(values: list, labels: list, smoothing: float) -> dict:
    """Return class -> value -> P(value | class), for one feature. Read lessons 2 and 3.

        P(v | c) = (count(v, c) + smoothing) / (count(c) + smoothing * K)

    values[i] is the cell of the row whose class is labels[i]. Leave out a row whose cell is None.
    count(c) is the number of the class's cells that remain, and K is the number of different
    values in all classes together. `smoothing` is 0 or more, and need not be whole.
    Every class lists every value, even one that it never has.

    Here K = 2, and "no" has one cell that is not missing. So P(sun | no) = (0 + 1) / (1 + 1 * 2):

    >>> table = fit_categorical(["sun", "sun", "rain", None], ["yes", "yes", "no", "no"], 1)
    >>> round(float(table["no"]["sun"]), 3), round(float(table["yes"]["sun"]), 3)
    (0.333, 0.75)
    """
    raise NotImplementedError


def fit_gaussian(numbers: list, labels: list) -> dict:
    """Return class -> (mean, variance), for one feature. Read lesson 5.

        mean = sum(x) / n
        variance = sum((x - mean)^2) / (n - 1)

    The sums are over the class's numbers, and n is how many it has. Leave out a cell that is None.
    The pair may be a tuple or a list.

    Here "a" has the mean (0 + 2 + 4) / 3 = 2, and the variance (4 + 0 + 4) / (3 - 1) = 4:

    >>> mean, variance = fit_gaussian([0, 2, 4, None, 7, 9], ["a", "a", "a", "a", "b", "b"])["a"]
    >>> round(float(mean), 3), round(float(variance), 3)
    (2.0, 4.0)
    """
    raise NotImplementedError


def gaussian_log_density(x: float, mean: float, variance: float) -> float:
    """Return the logarithm of the Gaussian (normal) density at x. Read lesson 5.

        ln p(x) = -ln(2 * pi * variance) / 2 - (x - mean)^2 / (2 * variance)

    x is never None, and the variance is above 0. The result must be right even 50 standard
    deviations from the mean, where the density itself is too small for a float.

    Here it is -ln(8 * pi) / 2 - 9 / 8 = -1.612 - 1.125:

    >>> round(float(gaussian_log_density(5, 2, 4)), 3)
    -2.737
    """
    raise NotImplementedError


def fit_multinomial(documents: list, labels: list, smoothing: float) -> dict:
    """Return class -> word -> P(word | class). Read lesson 6.

        P(w | c) = (count(w, c) + smoothing) / (words(c) + smoothing * |V|)

    A document is a list of words, and may be empty. count(w, c) is how often the word comes in the
    class's documents, and words(c) is how many words they have. Both count every repeat.
    The vocabulary V is the different words of all classes together, and |V| is its size.
    `smoothing` is 0 or more, and need not be whole. Every class lists every word of V.

    Here |V| = 3, and "spam" has 3 words. So P(win | spam) = (2 + 1) / (3 + 1 * 3):

    >>> table = fit_multinomial([["win", "win", "cash"], ["lunch"]], ["spam", "ham"], 1)
    >>> round(float(table["spam"]["win"]), 3), round(float(table["ham"]["win"]), 3)
    (0.5, 0.25)
    """
    raise NotImplementedError


def log_scores(priors: dict, likelihoods: dict, document: list) -> dict:
    """Return class -> the log score of a document. Read lesson 6.

        log score(c) = ln P(c) + ln P(w1 | c) + ln P(w2 | c) + ...

    `priors` is like a result of fit_priors, and `likelihoods` like one of fit_multinomial.
    A word counts each time that it comes. Leave out a word that `likelihoods` does not list.
    A prior or a likelihood may be 0, and the logarithm of 0 is -math.inf.
    The document may be empty, or have thousands of words.

    Here "hello" is unknown, so "spam" has ln 0.4 + ln 0.5 + ln 0.5 = ln 0.1:

    >>> likelihoods = {"spam": {"win": 0.5, "lunch": 0.5}, "ham": {"win": 0.0, "lunch": 1.0}}
    >>> scores = log_scores({"spam": 0.4, "ham": 0.6}, likelihoods, ["win", "hello", "win"])
    >>> round(float(scores["spam"]), 3), float(scores["ham"])
    (-2.303, -inf)
    """
    raise NotImplementedError


def posterior(log_scores: dict) -> dict:
    """Return class -> its probability, from class -> its log score. Read lesson 6.

        P(c | x) = exp(s(c) - m) / (the sum of exp(s(k) - m) over every class k)

    s(c) is the class's log score, and m is the largest one. Subtracting m is the log-sum-exp trick:
    it does not change the answer, and it keeps the sum from being too small for a float.
    Log scores may be near -10,000, or thousands apart. Some, but never all, may be -math.inf.

    Here m = -10000, so "a" has exp(0) / (exp(0) + exp(-1)) = 1 / 1.368:

    >>> probabilities = posterior({"a": -10000, "b": -10001})
    >>> round(float(probabilities["a"]), 3), round(float(probabilities["b"]), 3)
    (0.731, 0.269)
    """
    raise NotImplementedError


def evaluate(actual: list, predicted: list, positive: str) -> dict:
    """Return a dict with the keys "accuracy", "precision", "recall" and "f1". Read lesson 9.

        accuracy = right predictions / all predictions
        precision = TP / (TP + FP)
        recall = TP / (TP + FN)
        f1 = 2 * precision * recall / (precision + recall)

    True positives (TP) are of the class `positive`, and predicted as it. False positives (FP) are
    predicted as it, but are of another class. False negatives (FN) are of it, but predicted as
    another. There may be more than two classes, and a prediction is right only if it is the actual
    class. A figure whose denominator is 0 is undefined: give 0 for it.

    Here TP = 1, FP = 0 and FN = 1, and 3 of the 4 predictions are right:

    >>> result = evaluate(["ill", "ill", "well", "well"], ["ill", "well", "well", "well"], "ill")
    >>> [round(float(result[name]), 3) for name in ["accuracy", "precision", "recall", "f1"]]
    [0.75, 1.0, 0.5, 0.667]
    """
    raise NotImplementedError


def classify(train: list, target: str, test: list) -> list:
    """Return a list of the predicted class of each test row. Read lessons 3 and 5.

        prediction = the class c with the largest ln P(c) + ln p(x1 | c) + ln p(x2 | c) + ...

    Rows are dicts. Learn from the rows of `train`, in which row[target] is the class and every
    other column is a feature. A test row has the same features, and no class.
    - A column of strings is categorical, with smoothing 1.
    - Every column of numbers, int or float, is Gaussian.
    - Any cell may be None, even in the first row. Leave out that cell, and keep the rest of its
      row. Leave out a test row's category too, if no training row has it in that column.
    - A test row's number may be very far from every mean, so add logarithms.

    It is also tried on the course's 344 penguins. Their `year` is a number, so it is Gaussian too.

    Here both priors are 1/2, and both variances are 2. In the first test row, 5 is as far from the
    mean 2 as from the mean 8, so the sky decides: P(sun | yes) = 3/4, and P(sun | no) = 1/4.
    In the second, "fog" is left out, and 7 is nearer to 8.

    >>> train = [
    ...     {"sky": "sun", "wind": 1, "play": "yes"},
    ...     {"sky": "sun", "wind": 3, "play": "yes"},
    ...     {"sky": "rain", "wind": 7, "play": "no"},
    ...     {"sky": "rain", "wind": 9, "play": "no"},
    ... ]
    >>> print(*classify(train, "play", [{"sky": "sun", "wind": 5}, {"sky": "fog", "wind": 7}]))
    yes no
    """
    raise NotImplementedError


if __name__ == "__main__":
    # Your own trials go here. The grader does not run this part, so it may import the library.
    import random

    import naivebayes as nb

    # Train on 244 penguins chosen at random, and test on the other 100.
    penguins = list(nb.datasets.penguins())
    random.Random(0).shuffle(penguins)
    train, test = penguins[:244], penguins[244:]
    actual = [row.pop("species") for row in test]  # this also removes the class from each row
    predicted = classify(train, "species", test)
    print(evaluate(actual, predicted, "Adelie"))
