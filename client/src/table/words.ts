import { catalogue } from "../text/language";

export const words = catalogue(
  { tips: "新手提示", skip: "跳过", space: "空格" },
  { tips: "Tips", skip: "Skip", space: "Space" },
);
