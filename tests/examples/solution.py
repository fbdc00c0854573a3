"""A right solution to the programming assignment. The tests change it to make wrong ones."""

import math
import statistics
from collections import Counter


def ln(p):
    return -math.inf if p == 0 else math.log(p)


def fit_priors(labels):
    return {label: n / len(labels) for label, n in Counter(labels).items()}


def fit_categorical(values, labels, smoothing):
    counts = {label: Counter() for label in labels}
    for value, label in zip(values, labels, strict=True):
        if value is not None:
            counts[label][value] += 1
    seen = set().union(*counts.values())
    table = {}
    for label, own in counts.items():
        denominator = own.total() + smoothing * len(seen)
        table[label] = {value: (own[value] + smoothing) / denominator for value in seen}
    return table


def fit_gaussian(numbers, labels):
    samples = {label: [] for label in labels}
    for number, label in zip(numbers, labels, strict=True):
        if number is not None:
            samples[label].append(number)
    return {k: (statistics.fmean(xs), statistics.variance(xs)) for k, xs in samples.items()}


def gaussian_log_density(x, mean, variance):
    stdev = math.sqrt(variance)
    z = (x - mean) / stdev
    return -z * z / 2 - math.log(stdev * math.sqrt(math.tau))


def fit_multinomial(documents, labels, smoothing):
    bags = {label: Counter() for label in labels}
    for document, label in zip(documents, labels, strict=True):
        bags[label].update(document)
    vocabulary = set().union(*bags.values())
    table = {}
    for label, bag in bags.items():
        total = bag.total() + smoothing * len(vocabulary)
        table[label] = {word: (bag[word] + smoothing) / total for word in vocabulary}
    return table


def log_scores(priors, likelihoods, document):
    scores = {}
    for label, table in likelihoods.items():
        factors = [table[word] for word in document if word in table]
        scores[label] = ln(priors[label]) + sum(map(ln, factors))
    return scores


def posterior(log_scores):
    shift = max(log_scores.values())
    weights = {label: math.exp(score - shift) for label, score in log_scores.items()}
    return {label: weight / sum(weights.values()) for label, weight in weights.items()}


def evaluate(actual, predicted, positive):
    pairs = list(zip(actual, predicted, strict=True))
    tp = pairs.count((positive, positive))
    fp, fn = predicted.count(positive) - tp, actual.count(positive) - tp
    return {
        "accuracy": sum(a == p for a, p in pairs) / len(pairs),
        "precision": tp / (tp + fp) if tp else 0,
        "recall": tp / (tp + fn) if tp else 0,
        "f1": 2 * tp / (2 * tp + fp + fn),
    }


def classify(train, target, test):
    labels = [row[target] for row in train]
    totals = [{label: ln(p) for label, p in fit_priors(labels).items()} for _ in test]
    for feature in train[0].keys() - {target}:
        column = [row[feature] for row in train]
        is_categorical = str in map(type, column)
        fit = fit_categorical(column, labels, 1) if is_categorical else fit_gaussian(column, labels)
        for row, total in zip(test, totals, strict=True):
            cell = row[feature]
            for label in total:
                if is_categorical:
                    total[label] += ln(fit[label].get(cell, 1))
                elif cell is not None:
                    total[label] += gaussian_log_density(cell, *fit[label])
    return [max(total, key=total.get) for total in totals]
