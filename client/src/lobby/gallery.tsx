import type { ComponentChildren } from "preact";
import { useBack } from "../browser/back";
import { Scenery } from "../ink/scenery";
import { words } from "../text/words";
import { Knob } from "./knob";
import "./gallery.css";

interface GalleryProps {
  title: string;
  aside?: ComponentChildren;
  onBack(): void;
  children: ComponentChildren;
}

/** A screen of doors, one step in from the lobby. */
export function Gallery({ title, aside, onBack, children }: GalleryProps) {
  useBack(onBack);
  return (
    <>
      <Scenery subject="night" />
      <div class="gallery dark">
        <header>
          <Knob icon="back" label={words().back} onPress={onBack} />
          <h1 class="brush gilded">{title}</h1>
          {aside}
        </header>
        {children}
      </div>
    </>
  );
}
