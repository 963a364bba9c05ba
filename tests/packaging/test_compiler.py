import os

from tools import kernels


def test_a_cc_that_compiles_nothing_gives_way_to_the_spare_compiler(tmp_path, monkeypatch):
    stub = tmp_path / "cc"
    stub.write_text("#!/bin/sh\necho 'No developer tools were found' >&2\nexit 1\n")
    stub.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert not kernels.has_cc()
    stub.write_text("#!/bin/sh\nexit 0\n")
    assert kernels.has_cc()
