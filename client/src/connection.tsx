import { Banner } from "./ink/banner";
import { Swash } from "./ink/button";
import { Dialog } from "./ink/dialog";
import { player } from "./net/hall";
import { dial, link, paused } from "./net/socket";
import { enterBy, fillingIn } from "./people/entering";
import { words } from "./text/words";

/** What the player is told when the page has no socket, or the hall has paused. */
export function Connection() {
  const t = words();
  switch (link.value) {
    case "open":
    case "dialling":
      return link.value === "open" && !paused.value ? null : (
        <Banner>{paused.value ? t.paused : t.connecting}</Banner>
      );
    case "displaced":
      return (
        <Dialog title={t.brush.displaced} urgent>
          <p>{t.displaced}</p>
          <div class="choices">
            <Swash tone="red" preferred onPress={dial} label={t.brush.playHere} />
          </div>
        </Dialog>
      );
    case "crowded":
      return <Outside title={t.brush.crowded} why={t.crowded} again={t.brush.retry} onAgain={dial} />;
    case "signedOut":
      return (
        <Outside
          title={t.brush.signedOut}
          why={t.signedOut(player.value?.name ?? "")}
          again={t.brush.enterAgain}
          onAgain={() => location.reload()}
        />
      );
    case "cookieless":
      return <Refresh why={t.cookieless} />;
    case "outdated":
      return <Refresh why={t.outdated} />;
  }
}

interface OutsideProps {
  title: string;
  why: string;
  again: string;
  onAgain(): void;
}

/** The page has no session, and offers the ways to one. It gives way to their forms. */
function Outside({ title, why, again, onAgain }: OutsideProps) {
  const { brush } = words();
  if (fillingIn.value) return null;
  return (
    <Dialog title={title} urgent>
      <p>{why}</p>
      <div class="choices">
        <Swash tone="grey" onPress={onAgain} label={again} />
        <Swash tone="red" preferred onPress={() => enterBy({ form: "signIn" })} label={brush.signIn} />
      </div>
    </Dialog>
  );
}

export function Refresh({ why, onClose }: { why: string; onClose?(): void }) {
  const { refresh } = words().brush;
  return (
    <Dialog title={refresh} onClose={onClose} urgent>
      <p>{why}</p>
      <div class="choices">
        <Swash tone="red" preferred onPress={() => location.reload()} label={refresh} />
      </div>
    </Dialog>
  );
}
