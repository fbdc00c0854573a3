"""Classify the golf day with only `core.py`, the file of plain Python that lesson 4 builds.

Run it with `python3 -m examples.from_scratch`. The table is Quinlan's made-up weather table.
"""

from naivebayes import core, datasets

if __name__ == "__main__":
    priors, likelihoods = core.fit(datasets.golf(), "Play")
    today = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}
    answer = core.posterior(priors, likelihoods, today)
    for label, probability in answer.items():
        print(f"P({label} | today) = {probability:.4f}")
    print("Prediction:", max(answer, key=answer.get))
