import { useState } from "preact/hooks";
import { Avatar } from "../ink/avatar";
import { Dialog } from "../ink/dialog";
import { useAnswer } from "../net/answer";
import { request } from "../net/hall";
import type { FriendsScreen } from "../net/routes.gen";
import type { Match } from "../net/wire.gen";
import { words as hallWords } from "../text/words";
import { Chip } from "./controls";
import { RoomSign } from "./room";
import { words } from "./words";

export function InviteSheet({ match, onClose }: { match: Match; onClose(): void }) {
  const t = words();
  const answer = useAnswer<FriendsScreen>("friends");
  const friends = answer?.body?.friends.filter(({ bond, online }) => bond === "friend" && online);
  const [asked, setAsked] = useState<string[]>([]);
  const invite = (friend: string) => {
    request({ t: "invite", friend });
    setAsked([...asked, friend]);
  };
  return (
    <Dialog title={t.brush.invite} kind="match-dialog" onClose={onClose}>
      <RoomSign match={match} />
      {answer?.denial && <p>{hallWords().offline}</p>}
      {friends?.length === 0 && <p class="note">{t.noFriends}</p>}
      <ul class="match-list">
        {friends?.map(({ id, name, avatar }) => (
          <li key={id}>
            <Avatar figure={avatar} />
            <b class="match-who">{name}</b>
            <Chip about={name} onPress={() => invite(id)}>
              {asked.includes(id) ? t.invited : t.invite}
            </Chip>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
