import os
import re
import subprocess
import urllib.request
import zipfile

import pytest

from kinghall.android import tools
from kinghall.world import HostError
from tests.processes import kinghall


@pytest.fixture
def android_tools():
    try:
        tools.require()
    except HostError as missing:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"building the Android app. {missing}")


def output(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


@pytest.mark.further("Android's build tools")
def test_the_app_is_signed_has_both_launchers_and_is_offered_by_the_running_hall(
    android_tools, open_hall, tmp_path
):
    hall = open_hall()
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    assert fetch(f"{hall.url}/api/downloads").read() == b'{"apk":null}'
    apk, identities = hall.data / "android" / "kinghall.apk", set()
    for url in ("http://old.example", "http://192.0.2.1:8888/"):
        kinghall("apk", "--url", url, "--data", hall.data, check=True)
        signature = output("apksigner", "verify", "--verbose", "--print-certs", apk)
        badging = output("aapt", "dump", "badging", apk)
        identities.add(
            (re.search(r"SHA-256 digest: (\w+)", signature)[1], re.search(r"name='(.*?)'", badging)[1])
        )
    assert len(identities) == 1  # so the second build updates the first

    assert "(APK Signature Scheme v2): true" in signature
    output("zipalign", "-c", "4", apk)
    for fact in (
        "\nlaunchable-activity: name='kinghall.shell.Hall'",
        "leanback-launchable-activity: name='kinghall.shell.Hall'",
        "banner='res/drawable-xhdpi-v4/banner.png'",
        "uses-feature-not-required: name='android.hardware.touchscreen'",
        "application-label-zh:'国王棋牌'",
    ):
        assert fact in badging
    assert re.findall(r"uses-permission: name='(.*)'", badging) == ["android.permission.INTERNET"]
    assert re.search(
        r"usesCleartextTraffic.*0xffffffff", output("aapt", "dump", "xmltree", apk, "AndroidManifest.xml")
    )
    with zipfile.ZipFile(apk) as archive:
        code = archive.read("classes.dex")
        assert archive.getinfo("resources.arsc").compress_type == zipfile.ZIP_STORED  # Android 11 insists
    assert b"http://192.0.2.1:8888/tv" in code
    assert "连不上棋牌室".encode() in code
    for name in (b"onRenderProcessGone", b"kinghallApp", b"JavascriptInterface", b"CREATE_DOCUMENT"):
        assert name in code

    assert b'"/kinghall.apk"' in fetch(f"{hall.url}/api/downloads").read()
    assert fetch(f"{hall.url}/kinghall.apk").read() == apk.read_bytes()


@pytest.mark.further("Android's build tools")
@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="sudo, which only root can stage")
def test_under_sudo_the_app_and_its_key_belong_to_the_halls_user(android_tools, tmp_path):
    (data := tmp_path / "data").mkdir()
    os.chown(data, 4321, 4321)
    kinghall("apk", "--url", "http://hall.example", "--data", data, check=True)
    assert (data / "android" / "signing-key.p12").exists()
    assert {path.stat().st_uid for path in data.rglob("*")} == {4321}


def test_without_the_tools_it_says_what_to_install(tmp_path):
    done = kinghall("apk", "--url", "http://hall.example", "--data", tmp_path, env={**os.environ, "PATH": ""})
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "apt install aapt zipalign apksigner" in done.stderr


@pytest.mark.parametrize(
    "url", ["hall.example", 'http://a"b', "javascript:alert(1)", "http://hall.example/tv"]
)
def test_only_a_plain_address_goes_into_the_app(tmp_path, url):
    done = kinghall("apk", "--url", url, "--data", tmp_path)
    assert (done.returncode, done.stderr[:6]) == (2, "--url:")
