/** Each evening's score sheets, and from them the replays. */
import { signal } from "@preact/signals";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gameName } from "../games/specs";
import { Chip } from "../matches/controls";
import { PictureSheet } from "../matches/picture";
import { Points } from "../matches/scores";
import { words as matchWords } from "../matches/words";
import { replaying } from "../people/opened";
import { language } from "../text/language";
import { signed } from "../text/numbers";
import { words as hallWords } from "../text/words";
import { type Club, dismiss, show } from "./orders";
import type { ClubSheet, ClubSheets, Column } from "./types.gen";
import { request, words } from "./words";

/** It outlasts a replay. */
const unrolled = signal<string | null>(null);

const totalOf = ({ nets }: Column) => nets.reduce<number>((sum, net) => sum + (net ?? 0), 0);
const nameOf = ({ name, bot }: Column) => (bot ? `${name} (${hallWords().bot})` : name);
const timeOf = (ms: number) =>
  new Date(ms).toLocaleTimeString(language.value, { hour: "2-digit", minute: "2-digit", hour12: false });

export function Sheets({ club }: { club: Club }) {
  const t = words();
  const [kept, setKept] = useState<ClubSheets | null>(null);
  const fetchMore = async () => {
    const earlier = kept?.sheets ?? [];
    const last = earlier[earlier.length - 1];
    const next = await request<ClubSheets>(`${club.path}/sheets${last ? `/before/${last.id}` : ""}`);
    if (next) setKept({ ...next, sheets: [...earlier, ...next.sheets] });
  };
  useEffect(() => void fetchMore(), []);
  return (
    <>
      {kept?.sheets.length === 0 && <p class="note">{t.noSheets}</p>}
      {kept?.sheets.map((sheet, at) => (
        <Fragment key={sheet.id}>
          {sheet.day !== kept.sheets[at - 1]?.day && <h3>{t.spans.day(sheet.day)}</h3>}
          <Sheet club={club} sheet={sheet} />
        </Fragment>
      ))}
      {kept?.more && <Chip onPress={fetchMore}>{t.more}</Chip>}
    </>
  );
}

function Sheet({ club, sheet }: { club: Club; sheet: ClubSheet }) {
  const [t, { hand, total }] = [words(), matchWords()];
  const { id, game, hands, columns } = sheet;
  const isOpen = unrolled.value === id;
  const heading = `${timeOf(sheet.started_ms)} · ${gameName(game)} · ${matchWords().handsInAll(hands.length)}`;
  const toggle = () => {
    unrolled.value = isOpen ? null : id;
  };
  const watch = (played: string) => () => {
    replaying.value = `club-hands/${played}`;
  };
  const card = {
    file: `${club.sign.number}-${sheet.day}`,
    title: club.sign.name,
    note: `${t.spans.day(sheet.day)} ${heading}`,
    heads: [hand, ...columns.map(nameOf)],
    rows: hands.map((_, at) => [`${at + 1}`, ...columns.map(({ nets }) => nets[at] ?? "")]),
    total: [total, ...columns.map(totalOf)],
  };
  return (
    <article class="club-sheet">
      <header>
        <b class="match-who">{heading}</b>
        <Chip about={heading} onPress={() => show(<PictureSheet card={card} onClose={dismiss} />)}>
          {t.picture}
        </Chip>
        <Chip about={heading} on={isOpen} onPress={toggle}>
          {t.eachHand}
        </Chip>
      </header>
      <table class="score-sheet">
        <thead>
          <tr>
            <th>{hand}</th>
            {columns.map((column, at) => (
              <th key={at}>{nameOf(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="totals">
            <th>{total}</th>
            {columns.map((column, at) => (
              <td key={at}>
                <Points points={totalOf(column)} />
              </td>
            ))}
          </tr>
          {(isOpen ? hands : []).map((played, number) => (
            <tr key={played}>
              <th>
                <Chip about={`${number + 1}`} onPress={watch(played)}>
                  {t.replay}
                </Chip>
              </th>
              {columns.map(({ nets }, at) => (
                <td key={at}>{typeof nets[number] === "number" ? signed(nets[number]) : ""}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
