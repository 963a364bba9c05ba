import { gameName } from "../games/specs";
import { words } from "../text/words";
import { Emblem, GameDoor } from "./door";
import { Gallery } from "./gallery";
import { hasPlayed } from "./recent";
import "./games.css";

const DOORS = 4;
const GLIMPSES = 3;

interface GamesProps {
  games: string[];
  onChoose(game: string): void;
}

/** A door for each of the first few games, and one with a glimpse of the rest. */
export function FirstGames({ games, onChoose, onMore }: GamesProps & { onMore(): void }) {
  const rest = games.slice(DOORS);
  return (
    <div class="first-games">
      {games.slice(0, DOORS).map((game) => (
        <GameDoor key={game} game={game} last={hasPlayed(game)} onPress={() => onChoose(game)} />
      ))}
      {rest.length > 0 && (
        <button type="button" class="door more" aria-label={words().brush.more} onClick={onMore}>
          <span class="doorway">
            {rest.slice(0, GLIMPSES).map((game) => (
              <span key={game} class="glimpse">
                <Emblem game={game} />
                {gameName(game)}
              </span>
            ))}
            <span class="door-name brush gilded">{words().brush.more}</span>
          </span>
        </button>
      )}
    </div>
  );
}

export function AllGames({ games, onChoose, onBack }: GamesProps & { onBack(): void }) {
  return (
    <Gallery title={words().brush.allGames} onBack={onBack}>
      <div class="all-games">
        {games.map((game) => (
          <GameDoor key={game} game={game} onPress={() => onChoose(game)} />
        ))}
      </div>
    </Gallery>
  );
}
