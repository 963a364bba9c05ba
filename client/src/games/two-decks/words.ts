import { catalogue } from "../../text/language";

export const words = catalogue(
  {
    partner: "对家",
    playing: (rank: string) => `打 ${rank}`,
    levels: (ours: string, theirs: string) => `我方 ${ours} 对方 ${theirs}`,
  },
  {
    partner: "Partner",
    playing: (rank) => `Level ${rank}`,
    levels: (ours, theirs) => `Us ${ours} Them ${theirs}`,
  },
);
