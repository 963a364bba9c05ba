import { useState } from "preact/hooks";
import { Avatar } from "../ink/avatar";
import { Dialog } from "../ink/dialog";
import { Chip, STOP } from "../matches/controls";
import { usePolled } from "../net/answer";
import { askFirst, type Club, dismiss, show } from "./orders";
import type { ClubMember, ClubMembers, ClubOrder } from "./types.gen";
import { explain, words } from "./words";

const REFRESH_MS = 10_000;
const PAGE_MEMBERS = 50;

const isApplying = ({ role }: ClubMember) => role === "applicant" || role === "reapplying";
const rank = (one: ClubMember) =>
  isApplying(one) ? 0 : one.role === "owner" ? 1 : one.role === "admin" ? 2 : one.online ? 3 : 4;

export function Members({ club }: { club: Club }) {
  const t = words();
  const [answer, refresh] = usePolled<ClubMembers>(`${club.path}/members`, REFRESH_MS);
  const [shown, setShown] = useState(PAGE_MEMBERS);
  const everyone = [0, 1, 2, 3, 4].flatMap(
    (level) => answer?.body?.members.filter((one) => rank(one) === level) ?? [],
  );
  const order = (posted: ClubOrder) => club.order(posted).then(refresh);
  const outranks = ({ role }: ClubMember) =>
    role !== "owner" && (club.sign.role === "owner" || (club.isAdmin && role === "member"));
  return (
    <>
      {answer?.denial && <p>{explain(answer.denial)}</p>}
      <ul class="match-list">
        {everyone.slice(0, shown).map((one) => (
          <li key={one.id} {...(isApplying(one) || outranks(one) ? {} : STOP)}>
            <Avatar figure={one.avatar} />
            <span class="match-who">
              <b>{one.name}</b>
              {one.role !== "member" && (
                <span class={isApplying(one) ? "tag red" : "tag"}>{t.roles[one.role]}</span>
              )}
              {one.online && <span class="note">{t.online}</span>}
            </span>
            {isApplying(one)
              ? [false, true].map((admits) => (
                  <Chip
                    key={admits}
                    isMain={admits}
                    about={one.name}
                    onPress={() => order({ t: "Answer", player_id: one.id, admits })}
                  >
                    {admits ? t.admit : t.refuse}
                  </Chip>
                ))
              : outranks(one) && (
                  <Chip
                    about={one.name}
                    onPress={() => show(<Managing club={club} member={one} order={order} />)}
                  >
                    {t.brush.manage}
                  </Chip>
                )}
          </li>
        ))}
      </ul>
      {everyone.length > shown && <Chip onPress={() => setShown(shown + 2 * PAGE_MEMBERS)}>{t.more}</Chip>}
    </>
  );
}

interface ManagingProps {
  club: Club;
  member: ClubMember;
  order(posted: ClubOrder): unknown;
}

function Managing({ club, member: { id: player_id, name, role }, order }: ManagingProps) {
  const t = words();
  const appoint = () => {
    dismiss();
    order({ t: "Appoint", player_id, is_admin: role !== "admin" });
  };
  return (
    <Dialog title={t.brush.manage} kind="match-dialog" onClose={dismiss}>
      <p>
        <b>{name}</b>
      </p>
      {club.sign.role === "owner" && (
        <>
          <Chip onPress={appoint}>{role === "admin" ? t.demote : t.promote}</Chip>
          <Chip onPress={() => askFirst(t.handingOn(name), () => order({ t: "HandOn", player_id }))}>
            {t.handOn}
          </Chip>
        </>
      )}
      <Chip onPress={() => askFirst(t.expelling(name), () => order({ t: "Expel", player_id }))}>
        {t.expel}
      </Chip>
    </Dialog>
  );
}
