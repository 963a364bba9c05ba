/** 12800 as "12,800". Both languages group by thousands. */
export const grouped = (amount: number | string | undefined): string =>
  String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

export const signed = (amount: number): string =>
  amount === 0 ? "0" : `${amount > 0 ? "+" : "−"}${grouped(Math.abs(amount))}`;

/** A round amount in the largest unit that writes it exactly to one decimal, such as 1.5万 or 15k. */
export function brief(amount: number, units: [size: number, name: string][]): string {
  const unit = units.find(([size]) => amount >= size && amount % (size / 10) === 0);
  return unit ? `${amount / unit[0]}${unit[1]}` : grouped(amount);
}
