"""What each step of reading costs, in units of about a microsecond.

Each stage adds these to its `work`. No clock is asked, so a log gives the same report on any machine.
`tools/benchmark.py shapes` shows whether they still hold.
"""

# Taking an export apart, and putting it in order.
JSON_TOKEN = 3.0
YAML_LINE = 3.0
YAML_SCALAR = 20.0
TABLE_CELL = 0.8
TAG = 1.5
XML_TOKEN = 2.5
ENTITY = 1.5
ROW = 5.0
ENTRY = 0.6
REJOINED = 6.0
SORTED = 8.0
TIME = 8.0

# Sieving and cleaning.
FIND = 0.8
SPAN = 10.0
LINE = 0.8
ENTRY_LINE = 1.2
ENVELOPE = 3.5
FIELD = 1.0
REPAIR = 2.5
REPAIRED_CHAR = 0.01
ESCAPE = 0.2
PROMPT = 2.0

# Parsing.
RECORD = 1.0
SPLIT = 1.5
PREFIX = 3.0
LEAD = 10.0
PROCESS = 12.0
SHAPE = 3.0
CHAR = 0.1
TEXT = 4.0
MEANING = 6.0
SEARCH = 50.0
OFFER = 14.0
FACT = 14.0
ENDING = 8.0
FAILURE = 12.0
WEIGHING = 60.0
