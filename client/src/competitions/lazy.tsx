import { lazily } from "../lazily";
import { closeCompetition } from "./opened";

export const LazyCompetition = lazily(() => import("./parts"));

export function OpenCompetition({ id, unfinished }: { id: string; unfinished: boolean }) {
  return (
    <LazyCompetition onClose={closeCompetition}>
      {({ CompetitionScreen }) => <CompetitionScreen key={id} id={id} unfinished={unfinished} />}
    </LazyCompetition>
  );
}
