import type { ComponentType } from "preact";
import type { Opened, ScreenName } from "../opened";
import { Bag } from "./bag";
import { Checkin } from "./checkin";
import { Chest } from "./chest";
import { Events } from "./events";
import { Gifts } from "./gifts";
import { Login } from "./login";
import { Mailbox } from "./mail";
import { PrizeMoment } from "./prize";
import { Quiz } from "./quiz";
import { Shop } from "./shop";
import { Statement } from "./statement";
import { Tasks } from "./tasks";
import { Tree } from "./tree";
import { Welfare } from "./welfare";

const SCREENS: Record<Exclude<ScreenName, "welfare">, ComponentType<Opened>> = {
  login: Login,
  checkin: Checkin,
  chest: Chest,
  tasks: Tasks,
  tree: Tree,
  quiz: Quiz,
  gifts: Gifts,
  shop: Shop,
  bag: Bag,
  events: Events,
  mail: Mailbox,
  statement: Statement,
};

export function Screen({ reward }: { reward: Opened }) {
  const Shown = reward.screen !== "welfare" && SCREENS[reward.screen];
  return (
    <>
      {(!Shown || reward.inWelfare) && <Welfare behind={reward.inWelfare ? reward.screen : null} />}
      {Shown && <Shown {...reward} />}
      <PrizeMoment />
    </>
  );
}
