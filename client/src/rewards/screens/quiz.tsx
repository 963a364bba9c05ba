import { useState } from "preact/hooks";
import { Swash } from "../../ink/button";
import { Fan } from "../../ink/card";
import { join } from "../../net/hall";
import { Countdown } from "../countdown";
import { leaveRewards, type Opened } from "../opened";
import type { Asked, Outcome, QuizScreen, Wording } from "../types.gen";
import { claim } from "./claims";
import { Icon } from "./icons";
import { useScreen } from "./looking";
import { Sheet } from "./parts";
import { Goods } from "./prize";
import { worded, words } from "./words";
import "./quiz.css";

interface Answered {
  quiz: QuizScreen;
  choice: number;
  outcome: Outcome;
}

export function Quiz({ game }: Opened) {
  const t = words();
  const look = useScreen("quiz");
  // Once answered, the hall offers no question, but this one stays to be read.
  const [answered, setAnswered] = useState<Answered | null>(null);
  const answer = async (quiz: QuizScreen, { number }: Asked, choice: number) => {
    const outcome = await claim({ t: "AnswerQuiz", number, choice }, { quietly: true });
    if (outcome) setAnswered((first) => first ?? { quiz, choice, outcome });
  };
  const sitDown = () => {
    leaveRewards();
    join({ game });
  };
  return (
    <Sheet name="quiz" look={answered ? { body: answered.quiz, again: look.again } : look}>
      {(quiz) => {
        const { question } = quiz;
        if (!question) return <NoQuestion {...quiz} />;
        return (
          <>
            {!answered && <div class="note">{t.quiz.terms(quiz.right, quiz.wrong)}</div>}
            <h3 class="ask">
              <Said {...question.ask} />
            </h3>
            <div class="halves answers">
              {question.choices.map((wording, choice) => (
                <Choice
                  wording={wording}
                  mark={
                    choice === answered?.outcome.answer
                      ? "right"
                      : choice === answered?.choice
                        ? "wrong"
                        : null
                  }
                  onPress={answered ? undefined : () => answer(quiz, question, choice)}
                />
              ))}
            </div>
            {answered && (
              <div class="choices quiz-outcome">
                <p role="status">
                  <b>{answered.choice === answered.outcome.answer ? t.quiz.right : t.quiz.wrong}</b>{" "}
                  <Goods prize={answered.outcome.prize ?? {}} />
                </p>
                <Swash tone="red" preferred label={t.brush.sitDown} onPress={sitDown} />
              </div>
            )}
          </>
        );
      }}
    </Sheet>
  );
}

function NoQuestion({ offered, below, opens_ms, left_today }: QuizScreen) {
  const t = words().quiz;
  return (
    <div class="vacancy pictured">
      <Icon of="quiz" />
      <p>{offered ? (left_today ? t.wait : t.spent) : t.notOffered(below)}</p>
      {offered && (
        <p class="quiz-wait">
          <Countdown toMs={opens_ms} />
        </p>
      )}
    </div>
  );
}

interface ChoiceProps {
  wording: Wording;
  mark: "right" | "wrong" | null;
  onPress?(): void;
}

function Choice({ wording, mark, onPress }: ChoiceProps) {
  return (
    <button
      type="button"
      class={`panel answer ${mark ? `is-${mark}` : ""}`}
      disabled={!onPress}
      data-preferred={1}
      onClick={onPress}
    >
      <Said {...wording} />
      {mark && <span class="tag">{words().quiz.marks[mark]}</span>}
    </button>
  );
}

function Said({ zh, en, cards = [] }: Wording) {
  return (
    <>
      {worded(zh, en)} {cards.length > 0 && <Fan cards={cards} />}
    </>
  );
}
