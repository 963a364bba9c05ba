"""Running the real referee commands."""

import json
import subprocess
import sys

KINGHALL = (sys.executable, "-m", "kinghall")


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def kinghall(*arguments, stdin=b""):
    """The exit status and the lines printed. Nothing may go to standard error."""
    done = subprocess.run([*KINGHALL, *arguments], input=stdin, capture_output=True, check=False)
    assert done.stderr.decode() == ""
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def piped(*arguments):
    return subprocess.Popen([*KINGHALL, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(process, data):
    process.stdin.write(data)
    process.stdin.flush()
    return json.loads(process.stdout.readline())
