import { lazily } from "../lazily";

export const Lazy = lazily(() => import("./parts"));
