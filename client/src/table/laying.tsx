import { Component, type ComponentChildren } from "preact";
import { beforeLayout } from "../device/layout";
import { useGradually } from "../ink/gradually";
import type { TableState } from "../net/table";

/** At the deal a table's parts are laid one in each frame. A table that the page comes back to is laid at once. */
export function Laying({ table, children }: { table: TableState; children: ComponentChildren[] }) {
  const laid = useGradually(children.length, table.sawDeal ? 1 : children.length);
  return (
    <>
      {children.slice(0, laid).map((part, index) => (
        <Part key={index} table={table}>
          {part}
        </Part>
      ))}
    </>
  );
}

interface PartProps {
  table: TableState;
  children: ComponentChildren;
}

/** Renders the deal and each move in a task of its own. Any other change, such as a raised card, it renders at once. */
export class Part extends Component<PartProps> {
  private waiting = false;
  private laid = !this.props.table.sawDeal;

  override componentDidMount(): void {
    if (!this.laid) this.renderSoon();
  }

  override shouldComponentUpdate({ table, children }: PartProps): boolean {
    if (this.waiting || children === this.props.children) return false;
    const cameWhole = table.view !== this.props.table.view && !table.sawDeal;
    if (table === this.props.table || cameWhole) return true;
    this.renderSoon();
    return false;
  }

  private renderSoon(): void {
    this.waiting = true;
    beforeLayout(() => {
      this.waiting = false;
      this.laid = true;
      this.forceUpdate();
    });
  }

  render() {
    return this.laid && this.props.children;
  }
}
