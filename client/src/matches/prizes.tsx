import { Gold } from "../ink/gold";
import type { Billing } from "../net/routes.gen";
import { catalogue } from "../text/language";
import { grouped } from "../text/numbers";
import { words } from "./words";

const prizeWords = catalogue(
  {
    withField: (people: number) => `${people} 人参赛时：`,
    whenFull: (people: number, first: string) => `人越多奖金越高，满 ${people} 人时第一名得 ${first}`,
  },
  {
    withField: (people) => (people === 1 ? "With you alone: " : `With ${people} people: `),
    whenFull: (people, first) => `Prizes grow with the field, to a first of ${first} with ${people} people`,
  },
);

/** What a tournament would pay to those who are waiting and this player, as the hall works it out. */
export function Prizes({ rules: { prizes, players }, waiting }: Pick<Billing, "rules" | "waiting">) {
  const t = prizeWords();
  const field = Math.min(players, waiting + 1);
  const [first] = prizes;
  if (first === undefined) return null;
  return (
    <>
      <p>
        {field < players && t.withField(field)}
        {prizes.map((prize, index) => (
          <span key={index} class="billed-prize">
            {words().place(index + 1)} <Gold>{grouped(Math.floor((prize * field) / players))}</Gold>
          </span>
        ))}
      </p>
      {field < players && <p class="note">{t.whenFull(players, grouped(first))}</p>}
    </>
  );
}
