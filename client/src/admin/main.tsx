import "../shims";
import "../ink/look.css";
import "./admin.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { followBack } from "../browser/back";
import { cutMasks } from "../ink/masks";
import { language } from "../text/language";
import { checkSession } from "./api";
import { Console } from "./console";
import { words } from "./words";

effect(() => {
  document.documentElement.lang = language.value;
  document.title = words().title;
});
cutMasks();
followBack();
void checkSession();
render(<Console />, document.getElementById("console") as HTMLElement);
