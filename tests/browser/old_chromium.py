"""Plays one hand in Qt 5.12's Chromium 69, which Playwright cannot drive. Prints a JSON report.

Usage: python old_chromium.py URL GAME, with PyQt5 and PyQtWebEngine on the path.
"""

import json
import sys

from PyQt5.QtCore import QTimer, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

FLAGS = ["--no-sandbox", "--disable-gpu"]
GIVE_UP_MS = 120_000

# One press for each call. Once the hand is over it returns what it has seen instead.
STEP = """(() => {
  const all = selector => [...document.querySelectorAll(selector)];
  const seen = window.seen = window.seen || {agent: navigator.userAgent, pieces: 0};
  const onScreen = box => box.width > 20 && box.right <= innerWidth && box.bottom <= innerHeight;
  const pieces = all("[data-card], .south .card, .man, .laid")
    .filter(one => onScreen(one.getBoundingClientRect()));
  seen.pieces = Math.max(seen.pieces, pieces.length);
  seen.painted = all(".scenery canvas").length > 0 && all(".picture").every(one => one.style.backgroundImage);
  seen.warned = all("#too-old").some(notice => notice.offsetHeight > 0);
  // The focus settles in a task after the one that opened the sheet.
  const over = all(".outcomes").length && all("[role=dialog]")[0].contains(document.activeElement);
  if (over && seen.painted) return {...seen, focus: document.activeElement.textContent};
  const lit = all("button:not(.unlit)");
  const wanted = ["Look", "Go all in", "All in", "Call", "No grab", "Play", "Hint", "Pass"];
  const named = name => lit.find(one => one.firstChild && one.firstChild.textContent === name);
  const door = all(".door.game").find(one => one.textContent.includes(GAME)) || all(".more, .arena")[0];
  const onTheBoard = () => all(".moves span").length >= 4 ? named("Resign")
    : all(".point.open")[0] || named("Place")
    || all("[data-point]")[Math.floor(90 * Math.random())];
  // A sheet's grey button confirms a resignation, but the betting tray's cancels the bet.
  const answers = ".readings button, [role=dialog]:not(.asking) .swash.grey";
  const answer = !all(".outcomes").length && all(answers)[0];
  const button = door || answer || wanted.map(named).find(Boolean) || onTheBoard();
  if (button) button.click();
  return null;
})()"""


def main(url: str, game: str) -> None:
    app = QApplication(["old-chromium", *FLAGS])
    errors = []

    class Page(QWebEnginePage):
        def javaScriptConsoleMessage(self, level, message, *_):  # noqa: N802
            if level == QWebEnginePage.ErrorMessageLevel:
                errors.append(message)

    def finish(seen) -> None:
        if seen is not None:
            timer.stop()
            print(json.dumps({**seen, "errors": errors}), flush=True)
            app.quit()

    def give_up() -> None:
        page.toPlainText(lambda text: finish({"stuck_at": text}))

    view = QWebEngineView()
    page = Page(QWebEngineProfile(view), view)
    view.setPage(page)
    view.resize(800, 450)
    view.show()
    view.load(QUrl(url))
    step = STEP.replace("GAME", json.dumps(game))
    timer = QTimer(timeout=lambda: page.runJavaScript(step, finish))
    timer.start(100)
    QTimer.singleShot(GIVE_UP_MS, give_up)
    app.exec_()


if __name__ == "__main__":
    main(*sys.argv[1:])
