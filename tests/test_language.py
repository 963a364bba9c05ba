"""Everything that the host is told has its Chinese."""

import ast
import os
from string import Formatter

from kinghall import language
from tests.processes import ROOT, kinghall

TEXT_AT = {"say": 0, "HostError": 0, "ConfigError": 1}


def texts():
    for file in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and (at := TEXT_AT.get(getattr(node.func, "id", ""))) is not None:
                assert isinstance(node.args[at], ast.Constant) or file.name == "world.py", (file, node.lineno)
                yield getattr(node.args[at], "value", "")


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_each_text_has_a_translation_with_the_same_blanks_and_none_is_left_over():
    assert language.chinese().keys() == set(texts()) - {""}
    assert all(blanks(english) == blanks(chinese) for english, chinese in language.chinese().items())


def test_errors_follow_the_systems_language_and_survive_any_encoding(tmp_path):
    (tmp_path / "hall.toml").write_text('starting_gold = "多"', encoding="utf-8")
    chinese = os.environ | {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "zh_CN.UTF-8"}
    said = kinghall("config", "--check", tmp_path / "hall.toml", env=chinese).stderr
    assert "starting_gold: 应为 整数，却是 文字" in said
    narrow = kinghall("audit", "--data", tmp_path / "{我的}", env=chinese | {"PYTHONIOENCODING": "cp1252"})
    assert (narrow.returncode, len(narrow.stderr.splitlines())) == (2, 1)
