// What the tests ask of a page's layout. Evaluating this file defines `inspection`.
window.inspection = (() => {
  const FOCUS_BLUE = "rgb(20, 84, 143)";
  const NARROWEST_PX = 22;

  const scope = () => [...document.querySelectorAll("[role=dialog]")].pop() ?? document.body;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 24);
  const controls = () => [...scope().querySelectorAll("button, input, a[href]")].filter(shown);
  const ancestors = (element) => (element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : []);
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const within = (box, frame) =>
    box.left >= frame.left - 1 && box.right <= frame.right + 1 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  const overlap = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
  const meets = (box, selector) => [...document.querySelectorAll(selector)].some((it) => shown(it) && overlap(it.getBoundingClientRect(), box));

  function cutOff(element, [top, right, bottom, left]) {
    const safe = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
    const clips = ancestors(element).filter((it) => it !== document.body && getComputedStyle(it).overflow !== "visible");
    const frames = [safe, ...clips.map((it) => it.getBoundingClientRect())];
    return !frames.every((frame) => within(element.getBoundingClientRect(), frame));
  }

  /** What lies over a control. A card's button is only its exposed strip, whose foot a raised card may hide. */
  function coverOf(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const spots = element.dataset.card
      ? [[0.3, 0.1], [0.8, 0.1], [0.5, 0.4]]
      : [[0.5, 0.5], [0.15, 0.2], [0.85, 0.2], [0.15, 0.8], [0.85, 0.8]];
    return spots
      .map(([x, y]) => document.elementFromPoint(left + width * x, top + height * y))
      .find((hit) => hit && !element.contains(hit));
  }

  /** The heading is drawn over the table, so a seat beneath it covers nothing and still spoils both. */
  function liesOnASeat(control) {
    if (!control.closest(".heading")) return false;
    const range = document.createRange();
    range.selectNodeContents(control);
    return meets(range.getBoundingClientRect(), ".seat, .cards-left");
  }

  function faultOf(control, margins) {
    if (ancestors(control).some(scrolls)) control.scrollIntoView({ block: "nearest" });
    // A tap on one of Guandan's stacked cards takes the whole stack.
    const { width, height } = (control.closest(".stack") ?? control).getBoundingClientRect();
    if (cutOff(control, margins)) return "is cut off";
    if (Math.min(width, height) < NARROWEST_PX) return "is too small to hit";
    if (control.matches("input:not([type=range])") && parseFloat(getComputedStyle(control).fontSize) < 16) return "makes an iPhone zoom in";
    if (liesOnASeat(control)) return "lies on a seat";
    const cover = coverOf(control);
    return cover && `is covered by ${cover.closest("[class]").getAttribute("class")}`;
  }

  function layoutFaults(margins) {
    const lists = [...document.querySelectorAll("*")].filter(scrolls).map((list) => [list, list.scrollTop]);
    const faults = controls().map((control) => [nameOf(control), faultOf(control, margins)]);
    for (const [list, top] of lists) {
      list.scrollTop = top;
      if (list.scrollWidth > list.clientWidth + 1) faults.push([list.className, "scrolls sideways"]);
    }
    if (controls().length === 0) faults.push(["the screen", "has no controls"]);
    return faults.filter(([, fault]) => fault).map((pair) => pair.join(" "));
  }

  function focusFault(margins) {
    const focused = document.activeElement;
    if (focused === document.body || !scope().contains(focused)) return "the focus is lost";
    const ring = getComputedStyle((focused.dataset.card && focused.querySelector(".card")) || focused).boxShadow;
    if (!shown(focused) || !ring.includes(FOCUS_BLUE)) return `${nameOf(focused)} has no ring`;
    return cutOff(focused, margins) ? `${nameOf(focused)} is out of sight` : null;
  }

  function luminance(channels) {
    const [r, g, b] = [...channels].map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }

  /** Xiangqi's pieces stand on the river's lettering as on any board, and are not the ground behind it. */
  function isUnderAPiece(element) {
    if (!element.closest(".river")) return false;
    return meets(element.getBoundingClientRect(), ".man .piece");
  }

  /** Every line of text that is in sight, with its colour. */
  function lettering() {
    const lines = [];
    const walker = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: owner } = walker.currentNode;
      if (!data.trim() || owner.closest("svg") || !shown(owner) || isUnderAPiece(owner)) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const list = ancestors(owner).find(scrolls)?.getBoundingClientRect();
      const colour = getComputedStyle(owner).color.match(/[\d.]+/g).map(Number);
      for (const box of range.getClientRects()) if (box.width > 2 && (!list || within(box, list))) lines.push({ data, box, colour });
    }
    return lines;
  }

  /** Judges text against a picture of the page without it. A fifth of what lies behind may be stray bristles. */
  async function faintText(lines, picture) {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(bitmap, 0, 0);
    const scale = bitmap.width / innerWidth;
    return lines.flatMap(({ data, box, colour }) => {
      const middle = [box.left, box.top + box.height / 4, box.width, box.height / 2];
      const behind = canvas.getImageData(...middle.map((length) => Math.max(1, length * scale))).data;
      const ink = luminance(colour) + 0.05;
      const ratios = [];
      for (let at = 0; at < behind.length; at += 4) {
        const ground = luminance(behind.subarray(at, at + 3)) + 0.05;
        ratios.push(Math.max(ink / ground, ground / ink));
      }
      const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 5)];
      return ratio < 4.5 ? [`${data.trim()} has a contrast of ${ratio.toFixed(1)}`] : [];
    });
  }

  return { layoutFaults, focusFault, lettering, faintText };
})();
