/** What every board game's view has, and the events that they share. */
export interface Offer {
  seat: number;
  kind: "draw" | "undo";
}

interface Outcome {
  winner: number | null;
  reason: string;
}

export interface BoardView {
  options: { take_back?: boolean };
  offers: Offer[];
  offer: Offer | null;
  outcome: Outcome | null;
}

export type BoardEvent =
  { e: "offered"; offer: Offer } | { e: "declined"; seat: number } | { e: "concluded"; outcome: Outcome };

export function afterOffer<View extends BoardView>(view: View, event: BoardEvent): View {
  switch (event.e) {
    case "offered":
      return { ...view, offer: event.offer, offers: [...view.offers, event.offer] };
    case "declined":
      return { ...view, offer: null };
    case "concluded":
      return { ...view, outcome: event.outcome, offer: null };
  }
}
