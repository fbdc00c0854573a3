"""A made-up table, as rows and as a clean file."""

ROWS = [
    {"sky": "sun", "temp": 21.5, "wind": 3},
    {"sky": "rain", "temp": None, "wind": 12},
    {"sky": "fog", "temp": -4.25, "wind": 0},
]
CLEAN = "sky,temp,wind\nsun,21.5,3\nrain,NA,12\nfog,-4.25,0\n"
