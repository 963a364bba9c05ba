import { useState } from "preact/hooks";
import { askHall, signedIn } from "./api";
import { Submit } from "./submit";
import { explain, words } from "./words";

export function SignIn() {
  const t = words();
  const [secret, setSecret] = useState("");
  const [problem, setProblem] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    const { denial } = await askHall("sign-in", { secret });
    if (denial) setProblem(explain(denial));
    else signedIn.value = true;
  };
  return (
    <form class="sheet sign-in" onSubmit={submit}>
      <label>
        {t.secret}
        <input
          type="password"
          autocomplete="current-password"
          required
          maxLength={200}
          value={secret}
          onInput={(event) => setSecret(event.currentTarget.value)}
        />
      </label>
      <p class="note">{t.secretNote}</p>
      <Submit problem={problem} label={t.signIn} />
    </form>
  );
}
