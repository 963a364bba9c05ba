"""The notice of what the client bundles."""

import json

from playwright.sync_api import expect

from tests.browser.guest import PHONE, enter
from tools.client import CLIENT

ONLY_BUILDS = {"subset-font"}


def test_the_settings_show_the_licence_of_every_bundled_package(open_hall, open_page):
    guest = enter(open_page, open_hall(), **PHONE)
    guest.press("设置")
    guest.press("开源许可")
    notice = guest.page.get_by_role("dialog", name="开源许可")
    packages = json.loads((CLIENT / "package.json").read_text())["dependencies"].keys() - ONLY_BUILDS
    for name in [*packages, "@preact/signals-core"]:
        (licence,) = (CLIENT / "node_modules" / name).glob("LICENSE*")
        expect(notice).to_contain_text(f"== {name} ")
        for paragraph in licence.read_text(encoding="utf-8").strip().split("\n\n")[:3]:
            expect(notice).to_contain_text(paragraph)
    expect(notice).to_contain_text("Kokoro-82M")
    expect(notice).to_contain_text("TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION")
    guest.press("关闭")
    expect(guest.page.get_by_role("dialog", name="设置")).to_be_visible()
