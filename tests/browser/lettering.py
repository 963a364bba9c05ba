"""Finds Han characters that are set in the brush face but are not in it, and so show in a second font."""

from playwright.sync_api import Page

# A character that the face lacks is drawn exactly as the system's font draws it.
_UNBRUSHED = r"""async () => {
  const pen = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
  const drawn = (character, family) => {
    pen.clearRect(0, 0, 24, 24);
    pen.font = `20px ${family}`;
    pen.fillText(character, 2, 20);
    return pen.getImageData(0, 0, 24, 24).data.join();
  };
  const [faults, walker] = [new Set(), document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
  const texts = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const faces = getComputedStyle(parentElement).fontFamily.match(/Brush\w*/g);
    if (faces && parentElement.checkVisibility()) texts.push([data, faces.join()]);
  }
  for (const [text, faces] of texts) {
    await document.fonts.load(`20px ${faces}`, text);
    for (const character of text.match(/\p{Script=Han}/gu) ?? [])
      if (drawn(character, `${faces}, serif`) === drawn(character, "serif"))
        faults.add(`${text.trim()} mixes fonts: the brush has no ${character}`);
  }
  return [...faults];
}"""


def unbrushed(page: Page) -> list[str]:
    return page.evaluate(_UNBRUSHED)
