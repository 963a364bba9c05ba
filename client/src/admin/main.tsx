import "../shims";
import "../ink/look.css";
import "./admin.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followBack } from "../browser/back";
import { cutMasks } from "../ink/masks";
import { readSignFromPage } from "../net/sign";
import { language } from "../text/language";
import { hallName } from "../text/words";
import { checkSession, isForClub } from "./api";
import { Console } from "./console";
import { ClubDesk } from "./organiser/club-desk";
import { words } from "./words";

readSignFromPage();
effect(() => {
  document.documentElement.lang = language.value;
  document.title = `${hallName()} · ${words().seal}`;
});
cutMasks();
followBack();
if (!isForClub) void checkSession();
render(isForClub ? <ClubDesk /> : <Console />, document.getElementById("console") as HTMLElement);
