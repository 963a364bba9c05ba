"""Real programs for a bot's seat."""

import json
import re
import sys
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "developers" / "own-bots.md"
DOCUMENTED = re.search(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]

# It notes each question in a file of its own, and answers by the statement that it is started with.
SCRIPTED = """
import json, os, sys, time
def say(action):
    print(json.dumps({"action": action}), flush=True)
for line in sys.stdin:
    with open(os.path.join(os.path.dirname(__file__), f"{os.getpid()}.heard"), "a") as heard:
        heard.write(line)
    question = json.loads(line)
    longest = max(question["legal"], key=len)
    exec(sys.argv[1])
"""


def command(folder, statement="say(longest)"):
    (folder / "bot.py").write_text(SCRIPTED)
    return [sys.executable, "-S", str(folder / "bot.py"), statement]


def heard(folder):
    """Each process's questions, by its id."""
    return {
        int(file.stem): [json.loads(line) for line in file.read_text().split("\n")[:-1]]
        for file in folder.glob("*.heard")
    }


def is_running(pid):
    """A process that only waits to be reaped is not."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False
