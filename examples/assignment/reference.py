"""Right functions, which take the place of a student's wrong ones.

The library gives the expected values, but it checks its input, and so might refuse a call that a
student's code is free to make. These check nothing. Each step is a method of its own, so that a
mistake in `mistakes.py` can change just that step.
"""

import math
from collections import Counter


def by_class(cells: list, labels: list) -> dict:
    """Return class -> its cells."""
    groups: dict = {}
    for cell, label in zip(cells, labels, strict=True):
        groups.setdefault(label, []).append(cell)
    return groups


def ratio(numerator: float, denominator: float) -> float:
    """Return the ratio, or 0 if it is undefined."""
    return numerator / denominator if denominator else 0.0


class Reference:
    """The nine functions of `starter.py`, and then the steps that they are made of."""

    def fit_priors(self, labels: list) -> dict:
        return {label: count / len(labels) for label, count in Counter(labels).items()}

    def fit_categorical(self, values: list, labels: list, smoothing: float) -> dict:
        groups = by_class(values, labels)
        vocabulary = self.vocabulary(values)
        return {k: self.likelihoods(cells, vocabulary, smoothing) for k, cells in groups.items()}

    def fit_gaussian(self, numbers: list, labels: list) -> dict:
        return {k: self.mean_and_variance(cells) for k, cells in by_class(numbers, labels).items()}

    def gaussian_log_density(self, x: float, mean: float, variance: float) -> float:
        return -self.log(2 * math.pi * variance) / 2 - (x - mean) ** 2 / (2 * variance)

    def fit_multinomial(self, documents: list, labels: list, smoothing: float) -> dict:
        words = []
        word_labels = []
        for document, label in zip(documents, labels, strict=True):
            for word in self.words(document):
                words.append(word)
                word_labels.append(label)
        return self.fit_categorical(words, word_labels, smoothing)

    def log_scores(self, priors: dict, likelihoods: dict, document: list) -> dict:
        scores = {}
        for label, prior in priors.items():
            table = likelihoods[label]
            logs = [self.log(table[word]) for word in self.words(document) if word in table]
            scores[label] = self.log_score(prior, logs)
        return scores

    def posterior(self, log_scores: dict) -> dict:
        largest = max(log_scores.values())
        return self.normalise({k: self.exp(score - largest) for k, score in log_scores.items()})

    def evaluate(self, actual: list, predicted: list, positive: str) -> dict:
        right = [a for a, p in zip(actual, predicted, strict=True) if a == p]
        precision = ratio(right.count(positive), Counter(predicted)[positive])
        recall = ratio(right.count(positive), Counter(actual)[positive])
        return {
            "accuracy": len(right) / len(actual),
            "precision": precision,
            "recall": recall,
            "f1": ratio(2 * precision * recall, precision + recall),
        }

    def classify(self, train: list, target: str, test: list) -> list:
        return [max(scores, key=scores.get) for scores in self.row_scores(train, target, test)]

    # The steps.

    def row_scores(self, train: list, target: str, test: list) -> list:
        """Return class -> log score, for each test row."""
        labels = [row[target] for row in train]
        priors = self.fit_priors(labels)
        tables = {}
        gaussians = {}
        for feature in (column for column in train[0] if column != target):
            cells = [row[feature] for row in train]
            if any(isinstance(cell, str) for cell in cells):
                tables[feature] = self.fit_categorical(cells, labels, 1)
            else:
                gaussians[feature] = self.fit_gaussian(cells, labels)

        def score(row: dict, label: str) -> float:
            logs = []
            for feature, cell in row.items():
                if feature in tables and cell in tables[feature][label]:
                    logs.append(self.log(tables[feature][label][cell]))
                elif feature in gaussians and cell is not None:
                    logs.append(self.gaussian_log_density(cell, *gaussians[feature][label]))
            return self.log_score(priors[label], logs)

        return [{label: score(row, label) for label in sorted(priors)} for row in test]

    def present(self, cells: list) -> list:
        return [cell for cell in cells if cell is not None]

    def words(self, document: list) -> list:
        return document

    def vocabulary(self, cells: list) -> list:
        return list(dict.fromkeys(self.present(cells)))

    def likelihoods(self, cells: list, vocabulary: list, smoothing: float) -> dict:
        """Return value -> probability, from the cells of one class."""
        cells = self.present(cells)
        size = len(vocabulary)
        return {v: self.share(cells.count(v), len(cells), smoothing, size) for v in vocabulary}

    def share(self, count: int, total: int, smoothing: float, size: int) -> float:
        return (count + smoothing) / (total + smoothing * size)

    def mean_and_variance(self, cells: list) -> tuple:
        numbers = self.present(cells)
        n = self.sample_size(cells)
        mean = sum(numbers) / n
        return mean, self.variance(sum((x - mean) ** 2 for x in numbers), n)

    def sample_size(self, cells: list) -> int:
        return len(self.present(cells))

    def variance(self, sum_of_squares: float, n: int) -> float:
        return sum_of_squares / (n - 1)

    def log(self, p: float) -> float:
        return math.log(p) if p else -math.inf

    def exp(self, x: float) -> float:
        return math.exp(x)

    def log_score(self, prior: float, log_likelihoods: list) -> float:
        return self.log(prior) + sum(log_likelihoods)

    def normalise(self, scores: dict) -> dict:
        return {label: score / sum(scores.values()) for label, score in scores.items()}
