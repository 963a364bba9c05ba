/** For each game, the player's counts of hands, wins and whatever else the game counts. */
export type Tallies = Record<string, Record<string, number>>;

export async function fetchTallies(): Promise<Tallies> {
  const response = await fetch("/api/tallies");
  if (!response.ok) throw new Error(`tallies: ${response.status}`);
  return response.json();
}
