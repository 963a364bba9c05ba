import { useEffect } from "preact/hooks";
import { Dialog } from "../ink/dialog";
import { Account, CodeOffer } from "./account";
import { Boards } from "./boards";
import { PeopleDot } from "./dot";
import { Friends } from "./friends";
import { Hands } from "./hands";
import { type Page, turnTo } from "./opened";
import { closeOverlay, over, question } from "./overlay";
import { Slip } from "./parts";
import { Profile } from "./profile";
import { words } from "./words";
import "./people.css";

export { AccountForm } from "./account-form";
export { ReplayScreen } from "./replay";
export { ReportDialog } from "./report";

const PAGES = {
  hands: Hands,
  profile: () => <Profile id="me" />,
  boards: Boards,
  friends: Friends,
  account: Account,
};

export function PeopleSheet({ shown, onClose }: { shown: Page; onClose(): void }) {
  const names = words().brush.pages;
  const Shown = PAGES[shown];
  useEffect(() => closeOverlay, []);
  return (
    <>
      <Dialog title={names[shown]} kind="people" onClose={onClose}>
        <nav class="people-slips people-tabs">
          {(Object.keys(PAGES) as Page[]).map((name) => (
            <Slip key={name} label={names[name]} pressed={name === shown} onPress={() => turnTo(name)}>
              {name === "friends" && <PeopleDot friendsOnly />}
            </Slip>
          ))}
        </nav>
        {shown !== "account" && <CodeOffer />}
        <Shown />
      </Dialog>
      {over.value}
      {question.value}
    </>
  );
}
