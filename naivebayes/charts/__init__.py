"""Charts, as text for a terminal and as SVG. Each is drawn from plain numbers and names."""
