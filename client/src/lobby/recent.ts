import { preference } from "../browser/preference";
import { place } from "../net/hall";
import type { Welcome } from "../net/wire.gen";

/** The games that this browser has sat down at, the latest first. */
const recent = preference<string[]>("recent-games", []);

export function followRecentGames(): void {
  place.subscribe((here) => {
    if (here?.t !== "table" || recent.peek()[0] === here.game) return;
    recent.value = [here.game, ...recent.peek().filter((game) => game !== here.game)];
  });
}

/** The hall knows the player's last game on any device, and this browser the ones before it. */
export function gamesInOrder(me: Welcome): string[] {
  const open = me.games.map(({ game }) => game);
  return [...new Set([me.last_game, ...recent.value, ...open])].filter((game) => open.includes(game));
}

export const hasPlayed = (game: string): boolean => recent.value[0] === game;
