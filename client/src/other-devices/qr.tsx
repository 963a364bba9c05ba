import { deviceWords } from "./words";

export function Qr({ address, path }: { address: string; path: string }) {
  const picture = `/api/qr.png?path=${encodeURIComponent(path)}`;
  return <img class="hall-qr" src={picture} alt={deviceWords().qrOf(address + path)} />;
}
