/** What a player holds, their statement, and grants. */
import { useState } from "preact/hooks";
import { gameName } from "../games/specs";
import { language } from "../text/language";
import { grouped, signed } from "../text/numbers";
import { useScreen } from "./api";
import { Field, Form, MOST_GIVEN } from "./form";
import { Action, Export, Loaded } from "./parts";
import type { Movement, Person, PurseScreen } from "./types.gen";
import { moment, words } from "./words";

export function Purse({ person }: { person: Person }) {
  const t = words();
  const [turned, setTurned] = useState<number[]>([]);
  const [granting, setGranting] = useState(false);
  const path = `players/${person.id}`;
  return (
    <>
      <h2>{t.purse.title}</h2>
      {!person.deleted && <Action label={t.actions.grant} onPress={() => setGranting(true)} />}
      <Export path={`${path}/statement`} />
      {granting && <Granting person={person} onClose={() => setGranting(false)} />}
      <Loaded answer={useScreen<PurseScreen>([path, "purse", ...turned.slice(0, 1)].join("/"))}>
        {({ owned, at_table, statement: { movements, before } }) => (
          <>
            <div class="sheet">
              <dl>
                {Object.entries({ gold: 0, at_table, ...owned }).map(([asset, amount]) => (
                  <div key={asset}>
                    <dt class="note">{t.assets[asset] ?? t.purse.atTable}</dt>
                    <dd>{grouped(amount)}</dd>
                  </div>
                ))}
              </dl>
            </div>
            <ul class="sheet lines statement">
              {movements.map((movement) => (
                <Moved {...movement} />
              ))}
            </ul>
            {turned.length > 0 && <Action label={t.purse.newer} onPress={() => setTurned(turned.slice(1))} />}
            {before !== null && <Action label={t.older} onPress={() => setTurned([before, ...turned])} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function Moved({ at_ms, reason, amounts, hand, title, title_en }: Movement) {
  const t = words();
  const named = reason === "grant" ? "" : (language.value === "en" && title_en) || title;
  const result =
    hand?.ending === "played" && reason === "settle" && t.purse.settled(signed(hand.net), hand.fee);
  return (
    <li>
      <div class="grow">
        <b>{t.sources[reason] ?? reason}</b>
        {hand ? gameName(hand.game) : named}
        <p class="note">{[moment(at_ms), result].filter(Boolean).join(" · ")}</p>
      </div>
      <div class="took">
        {Object.entries(amounts).map(([asset, amount]) => (
          <p key={asset}>
            <b>{signed(amount)}</b> {t.assets[asset] ?? asset}
          </p>
        ))}
      </div>
    </li>
  );
}

function Granting({ person, onClose }: { person: Person; onClose(): void }) {
  const t = words();
  const [asset, setAsset] = useState("gold");
  return (
    <Form
      title={`${t.actions.grant} · ${person.name}`}
      note={t.effects.grant}
      route="grant"
      read={(field) => ({
        player_id: person.id,
        asset,
        amount: Number(field("amount")),
        reason: field("reason"),
      })}
      onClose={onClose}
    >
      <fieldset>
        {Object.entries(t.assets).map(([one, name]) => (
          <Action key={one} label={name} pressed={one === asset} onPress={() => setAsset(one)} />
        ))}
      </fieldset>
      <Field label={t.purse.amount} name="amount" type="number" min={1} max={MOST_GIVEN} required />
      <Field label={t.purse.reason} name="reason" maxLength={200} required />
    </Form>
  );
}
