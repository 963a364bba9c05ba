from kinghall.config import settings
from tests.processes import kinghall


def test_the_printed_defaults_are_the_defaults_even_after_notepad(tmp_path):
    printed = kinghall("config", check=True).stdout
    assert "# 签到" in printed
    file = tmp_path / "hall.toml"
    file.write_text(printed, encoding="utf-16", newline="\r\n")
    assert settings.load(file) == settings.load(None)
    kinghall("config", "--check", file, check=True)


def test_check_names_the_key_and_the_cause(tmp_path):
    (tmp_path / "hall.toml").write_text("[offers.special]\nprice = 0")
    done = kinghall("config", "--check", "hall.toml", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (
        2,
        "hall.toml: offers.special.price: expected a whole number >= 1\n",
    )
