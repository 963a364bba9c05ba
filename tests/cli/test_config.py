import re
import tomllib

from kinghall.config import defaults, settings
from tests.processes import kinghall


def test_the_printed_defaults_are_the_defaults_even_after_notepad(tmp_path):
    printed = kinghall("config", check=True).stdout
    assert "# 签到" in printed
    file = tmp_path / "hall.toml"
    file.write_text(printed, encoding="utf-16", newline="\r\n")
    assert settings.load(file) == settings.load(None)
    kinghall("config", "--check", file, check=True)


def test_the_written_file_sets_nothing_until_a_line_is_uncommented(tmp_path):
    kinghall("config", "--output", file := tmp_path / "hall.toml", check=True)
    text = file.read_text(encoding="utf-8")
    assert text == kinghall("config", check=True).stdout
    assert not re.search(r"^[^#\n]*=", text, re.MULTILINE)
    assert tomllib.loads(re.sub(r"^#(?=\S|  )", "", text, flags=re.MULTILINE)) == defaults.table()
    file.write_text(edited := text.replace("#xiangqi = 600", "xiangqi = 90"), encoding="utf-8")
    assert settings.load(file) == settings.settle({"turn_seconds": {"xiangqi": 90}}) != settings.load(None)

    again = kinghall("config", "--output", file)
    assert (again.returncode, "exists already" in again.stderr) == (2, True)
    assert file.read_text(encoding="utf-8") == edited


def test_check_names_the_key_and_the_cause(tmp_path):
    (tmp_path / "hall.toml").write_text("[offers.special]\nprice = 0")
    done = kinghall("config", "--check", "hall.toml", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (
        2,
        "hall.toml: offers.special.price: expected a whole number >= 1\n",
    )
