/** 举报: who, why, and a few words if the player has any. Only the last needs a keyboard. */
import { useRef, useState } from "preact/hooks";
import { Swash } from "../ink/button";
import { Dialog } from "../ink/dialog";
import { toast } from "../ink/toast";
import { useAnswer } from "../net/answer";
import type { Complaint, ReportForm } from "../net/routes.gen";
import { words as hallWords } from "../text/words";
import { Failure, Slip } from "./parts";
import { request, words } from "./words";

type Ground = Complaint["ground"];

interface ReportProps {
  hand: string;
  onClose(): void;
}

export function ReportDialog({ hand, onClose }: ReportProps) {
  const answer = useAnswer<ReportForm>(`hands/${hand}/report`);
  return (
    answer && (
      <Dialog title={hallWords().brush.report} kind={answer.body && "report"} onClose={onClose}>
        {answer.body ? (
          <Form hand={hand} form={answer.body} onClose={onClose} />
        ) : (
          <Failure answer={answer} />
        )}
      </Dialog>
    )
  );
}

function Form({ hand, form: { mates, longest }, onClose }: ReportProps & { form: ReportForm }) {
  const t = words().report;
  const [seats, setSeats] = useState(mates.length === 1 ? mates.map(({ seat }) => seat) : []);
  const [ground, setGround] = useState<Ground>();
  const [text, setText] = useState("");
  const asking = useRef(false);
  const toggle = (seat: number) =>
    setSeats(seats.includes(seat) ? seats.filter((one) => one !== seat) : [...seats, seat]);
  const missing = (seats.length === 0 && t.chooseWho) || (!ground && t.chooseWhy);
  const submit = async () => {
    if (missing) return toast(missing);
    if (asking.current) return;
    asking.current = true;
    const filed = await request(`hands/${hand}/report`, { seats, ground, text });
    asking.current = false;
    if (!filed) return;
    toast(t.thanks);
    onClose();
  };
  return (
    <>
      <fieldset>
        <legend>{t.who}</legend>
        {mates.map(({ seat, name }) => (
          <Slip key={seat} label={name} pressed={seats.includes(seat)} onPress={() => toggle(seat)} />
        ))}
      </fieldset>
      <fieldset>
        <legend>{t.why}</legend>
        {(Object.keys(t.grounds) as Ground[]).map((one) => (
          <Slip key={one} label={t.grounds[one]} pressed={one === ground} onPress={() => setGround(one)} />
        ))}
      </fieldset>
      <input
        aria-label={t.text}
        placeholder={t.text}
        value={text}
        maxLength={longest * 10} // the hall counts characters as people see them
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p class="note">{t.note}</p>
      <Swash tone="red" unlit={Boolean(missing)} label={words().brush.confirm} onPress={submit} />
    </>
  );
}
