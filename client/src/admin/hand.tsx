/** A finished hand with every card face up: the deal and the result, then each action. */
import { sortByRank } from "../games/cards";
import { gameName } from "../games/specs";
import { Fan } from "../ink/card";
import type { Arena } from "../net/arena";
import { grouped, signed } from "../text/numbers";
import { words as hallWords } from "../text/words";
import { useScreen } from "./api";
import { Action, Loaded, Name } from "./parts";
import type { Review, ReviewedMove } from "./types.gen";
import { verbName } from "./verbs";
import { moment, words } from "./words";

export function HandPage({ id }: { id: string }) {
  return <Loaded answer={useScreen<Review>(`hands/${id}`)}>{(hand) => <Hand hand={hand} />}</Loaded>;
}

function Hand({ hand }: { hand: Review }) {
  const [t, hall] = [words().hand, hallWords()];
  const where = hand.match ? t.matches[hand.match] : hall.brush.arenas[hand.arena as Arena["id"]];
  return (
    <>
      <Action label={t.back} onPress={() => history.back()} />
      <h2>
        {gameName(hand.game)} · {where}
      </h2>
      <p class="note">
        {moment(hand.ended_ms)} · {hall.base} {grouped(hand.base)} {hand.void && `· ${t.void}`}
        {hand.level && `· ${t.level(t.ranks[hand.level] ?? hand.level)}`}
      </p>
      <ul class="sheet lines deal">
        {hand.seats.map(({ player_id, name, dealt, landlord, net }, seat) => (
          <li key={seat}>
            <div class="grow">
              <Seat seat={seat} />
              {player_id ? <Name id={player_id} name={name} /> : <span class="name">{name}</span>}
              {!player_id && <span class="tag">{hall.bot}</span>}
              {landlord && <span class="tag red">{t.landlord}</span>}
            </div>
            <b class={net > 0 ? "net gain" : "net"}>{signed(net)}</b>
            {dealt.length > 0 && <Cards game={hand.game} cards={dealt} />}
          </li>
        ))}
        {hand.kitty.length > 0 && (
          <li>
            <div class="grow">{t.kitty}</div>
            <Fan cards={sortByRank(hand.kitty)} />
          </li>
        )}
      </ul>
      <h2>{t.moves}</h2>
      <ol class="sheet lines moves">
        {hand.moves.map((move, at) => (
          <Move key={at} hand={hand} move={move} />
        ))}
      </ol>
    </>
  );
}

const Seat = ({ seat }: { seat: number }) => <span class={`seat-mark seat-${seat}`}>{seat + 1}</span>;

/** A game that is not played with cards names its pieces in its `console.ts`. */
function namesOf(game: string, cards: string[]): string[] | undefined {
  const names = cards.map((card) => verbName(game, card));
  return names[0] === cards[0] ? undefined : names;
}

function Cards({ game, cards }: { game: string; cards: string[] }) {
  const names = namesOf(game, cards);
  return names ? <span>{names.join(" ")}</span> : <Fan cards={sortByRank(cards)} />;
}

function Move({
  hand,
  move: { seat, told, cards, chooser, took_ms, held },
}: {
  hand: Review;
  move: ReviewedMove;
}) {
  const t = words().hand;
  const [verb = "", ...rest] = told.split(" ");
  const said = verbName(hand.game, verb);
  const object =
    verb === "compare"
      ? hand.seats[Number(rest[0])]?.name
      : rest.map((word) => verbName(hand.game, word)).join(" ");
  const ranks =
    namesOf(hand.game, held) ?? sortByRank(held).map((card) => t.ranks[card.charAt(0)] ?? card.charAt(0));
  return (
    <li>
      <span class="mover">
        <Seat seat={seat} />
        <bdi>{hand.seats[seat]?.name}</bdi>
      </span>
      <b class="move">
        {verb !== "play" && `${verb === "move" ? "" : said} ${cards.length > 0 ? "" : object}`}
        {cards.length > 0 && <Cards game={hand.game} cards={cards} />}
      </b>
      <span class="note held">{held.length > 0 && `${t.held} ${ranks.join(" ")}`}</span>
      <span class="note took">
        <span class={chooser === "person" ? "" : "tag"}>{t.choosers[chooser]}</span> {t.seconds(took_ms)}
      </span>
    </li>
  );
}
