/** The arrow keys in and around a hand of cards, where the nearest button is seldom the one wanted. */
import { mostPreferred } from "./focus";

const isCard = (button: HTMLElement) => button.dataset.card !== undefined;
const isRaised = (card: HTMLElement) => card.getAttribute("aria-pressed") === "true";

/** Where the player left the hand. */
let bookmark: HTMLElement | undefined;

/** The ends of the hand join up, up leads to the turn's main button, and down leads back to the same card. */
export function steerByCards(
  key: string,
  from: HTMLElement,
  nearest: HTMLElement | undefined,
  buttons: HTMLElement[],
): HTMLElement | undefined {
  const cards = buttons.filter(isCard);
  if (!isCard(from)) {
    if (!nearest || !isCard(nearest)) return nearest;
    return cards.find((card) => card === bookmark) ?? cards.find(isRaised) ?? nearest;
  }
  const step = key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : 0;
  if (step) return cards[(cards.indexOf(from) + step + cards.length) % cards.length];
  if (key !== "ArrowUp" || (nearest && isCard(nearest))) return nearest;
  bookmark = from;
  const main = mostPreferred(buttons.filter((button) => !isCard(button)));
  // 取消托管 lies over the cards, and so is in no direction from them.
  return main?.dataset.preferred ? main : nearest;
}
