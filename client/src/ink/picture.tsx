import { type Signal, signal } from "@preact/signals";
import type { PictureName } from "./art/pictures";
import { commission } from "./studio";

const gallery = new Map<string, Signal<string | undefined>>();

async function paint(name: PictureName): Promise<string> {
  const painted = (await commission(name)) as Blob | HTMLCanvasElement;
  const file =
    painted instanceof Blob ? painted : await new Promise<Blob | null>((done) => painted.toBlob(done));
  return file ? URL.createObjectURL(file) : "";
}

/** The picture's address, once it has been painted. It is painted once for the life of the page. */
export function pictureOf(name: PictureName): Signal<string | undefined> {
  const known = gallery.get(name.join());
  if (known) return known;
  const address = signal<string>();
  gallery.set(name.join(), address);
  void paint(name).then((url) => {
    address.value = url;
  });
  return address;
}

/** Decoration, which the style sheet sizes by its class. */
export function Picture({ of, kind = "" }: { of: PictureName; kind?: string }) {
  const url = pictureOf(of).value;
  return <i class={`picture ${kind}`} style={url && { backgroundImage: `url("${url}")` }} />;
}
