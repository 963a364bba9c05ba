"""Draws the app's icons and the TV banner with the brush font: .venv/bin/python -m tools.draw_icons

They are committed as art, so that building needs no browser.
"""

import base64

from playwright.sync_api import sync_playwright

from tools import browser
from tools.client import CLIENT
from tools.shell import ROOT

_FONT = (
    CLIENT / "node_modules/@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff2"
)
_ANDROID = ROOT / "src/kinghall/android/shell/res/drawable-xhdpi"

# The seal stays inside the circle that a launcher may crop an icon to.
_SEAL = """<svg viewBox="0 0 100 100"><path d="M0 0h100v100H0z" fill="#b5322a"/>
<rect x="21" y="21" width="58" height="58" rx="6" fill="none" stroke="#fffcf3" stroke-width="2"/>
<text x="50" y="67" font-size="50" fill="#fffcf3" text-anchor="middle">王</text></svg>"""
_BANNER = """<svg viewBox="0 0 320 180"><path d="M0 0h320v180H0z" fill="#f0e8d6"/>
<circle cx="262" cy="44" r="26" fill="#b5322a"/>
<path d="M0 150q30-50 60-12t60 4 70-8 60 0 70-14v60H0z" fill="#3a505c" opacity=".3"/>
<path d="M0 180v-22q40-30 80 6t110 4 130-22v34z" fill="#1d1b19" opacity=".8"/>
<text x="160" y="116" font-size="68" fill="#1d1b19" text-anchor="middle">国王棋牌</text></svg>"""

_PICTURES = {
    CLIENT / "public/icon-192.png": (_SEAL, 192, 192),
    CLIENT / "public/icon-512.png": (_SEAL, 512, 512),
    _ANDROID / "icon.png": (_SEAL, 192, 192),
    _ANDROID / "banner.png": (_BANNER, 320, 180),
}


def main() -> None:
    font = base64.b64encode(_FONT.read_bytes()).decode()
    style = f"@font-face{{font-family:B;src:url(data:font/woff2;base64,{font})}}*{{margin:0;font-family:B}}"
    program = browser.provide()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        for path, (picture, width, height) in _PICTURES.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f"<style>{style}svg{{display:block}}</style>{picture}")
            page.evaluate("document.fonts.ready")
            page.screenshot(path=path)


if __name__ == "__main__":
    main()
