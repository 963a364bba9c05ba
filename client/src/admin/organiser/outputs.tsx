import { language } from "../../text/language";
import { ROOT } from "../api";
import { Action } from "../parts";
import { words as consoleWords } from "../words";
import type { OpenDesk } from "./orders";
import { words } from "./words";

/** The tab on paper, and as a file. */
export function Outputs({ desk, file }: { desk: OpenDesk; file?: "standings" | "pairings" }) {
  return (
    <p class="unprinted">
      <Action label={words().print} onPress={() => print()} />
      {file && (
        <a class="action" href={`/api/${ROOT}/${desk.path}/${file}.csv?language=${language.value}`} download>
          {consoleWords().exportCsv}
        </a>
      )}
    </p>
  );
}
