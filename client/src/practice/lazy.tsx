import { lazily } from "../lazily";
import { practise } from "./opened";

const Lazy = lazily(() => import("./practising"));

export const Practice = () => (
  <Lazy onClose={() => practise(null)}>{({ Practising }) => <Practising />}</Lazy>
);
