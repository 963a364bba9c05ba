import { copy } from "../browser/clipboard";
import { gameName, specOf } from "../games/specs";
import { Avatar } from "../ink/avatar";
import { toast } from "../ink/toast";
import { useAddress } from "../net/answer";
import { request } from "../net/hall";
import type { Match } from "../net/wire.gen";
import { Chip } from "./controls";
import { Marks } from "./members";
import { meIn } from "./terms";
import { words } from "./words";

interface SignProps {
  path: string;
  label: string;
  code: string;
  alt: string;
  invitation(link: string): string;
}

/** The ways into a room or a club: its number, its link and its picture. */
export function WaysIn({ path, label, code, alt, invitation }: SignProps) {
  const t = words();
  const link = (useAddress() || location.origin) + path;
  const share = async () => toast((await copy(invitation(link))) ? t.copied : t.notCopied);
  return (
    <div class="room-sign">
      <img src={`/api/qr.png?path=${encodeURIComponent(path)}`} alt={alt} />
      <div>
        <p>
          {label} <b class="room-code">{code}</b>
        </p>
        <p class="note room-link">{link}</p>
        <Chip onPress={share}>{t.copy}</Chip>
      </div>
    </div>
  );
}

export function RoomSign({ match: { code, game } }: { match: Match }) {
  const t = words();
  const invitation = (link: string) => t.invitation(gameName(game), code, link);
  return <WaysIn path={`/?room=${code}`} label={t.code} code={code} alt={t.qr} invitation={invitation} />;
}

export function Seats({ match }: { match: Match }) {
  const t = words();
  const watchers = match.contenders.filter(({ seat }) => seat === null).length;
  return (
    <>
      <ul class="match-list room-seats">
        {Array.from({ length: match.seats }, (_, seat) => (
          <Chair key={seat} match={match} seat={seat} />
        ))}
      </ul>
      <p class="note">
        {t.startsWhen}
        {watchers > 0 && ` · ${t.watchers(watchers)}`}
      </p>
    </>
  );
}

function Chair({ match, seat }: { match: Match; seat: number }) {
  const t = words();
  const who = match.contenders.find((one) => one.seat === seat);
  const mine = who?.number === match.me;
  const owning = match.owner === match.me;
  const maySwap = who && !mine && meIn(match)?.seat !== null && (owning || !who.ready);
  const facesMe = meIn(match)?.seat === (seat + match.seats / 2) % match.seats;
  const sit = () => request({ t: "sit", seat });
  return (
    <li class={mine ? "own" : ""}>
      <Avatar figure={who?.avatar} />
      <span class="match-who">
        {who ? <b>{who.name}</b> : <span class="note">{t.emptySeat}</span>}
        {who && <Marks match={match} who={who} />}
        {facesMe && !match.draws_seats && specOf(match.game)?.partners && (
          <span class="tag">{t.partner}</span>
        )}
      </span>
      {!who && owning && <Chip onPress={() => request({ t: "addbot", seat })}>{t.addBot}</Chip>}
      {!who && <Chip onPress={sit}>{t.sit}</Chip>}
      {who?.bot && owning && (
        <Chip about={who.name} onPress={() => request({ t: "remove", number: who.number })}>
          {t.remove}
        </Chip>
      )}
      {maySwap && (
        <Chip about={who.name} onPress={sit}>
          {t.swap}
        </Chip>
      )}
      {mine && match.watchable && <Chip onPress={() => request({ t: "sit", seat: null })}>{t.watch}</Chip>}
    </li>
  );
}
