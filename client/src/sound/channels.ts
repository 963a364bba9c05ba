/**
 * Chains of audio nodes that play one note at a time, and are used again. New nodes for every note
 * would be thousands in a few hands, which the browser destroys in one long task.
 */
const SWEEP_MS = 1000;

interface Channel<Nodes> {
  nodes: Nodes;
  volume: GainNode;
  /** The context's time at which its note ends. Undefined once it is unplugged. */
  busyUntil?: number;
}

/** Given a way to build a chain that sounds for ever into `volume`, gives a way to borrow one. */
export function channels<Nodes>(build: (volume: GainNode) => Nodes) {
  const racks = new WeakMap<BaseAudioContext, Channel<Nodes>[]>();
  return (out: AudioNode, until: number): Channel<Nodes> => {
    const { context } = out;
    const rack = racks.get(context) ?? [];
    racks.set(context, rack);
    if (rack.every(isUnplugged)) setTimeout(() => sweep(rack, context), SWEEP_MS);
    let channel = rack.find(({ busyUntil = 0 }) => busyUntil <= context.currentTime);
    if (!channel) {
      const volume = context.createGain();
      volume.gain.value = 0;
      channel = { nodes: build(volume), volume };
      rack.push(channel);
    }
    if (!isUnplugged(channel)) channel.volume.disconnect();
    channel.volume.connect(out);
    channel.busyUntil = until;
    return channel;
  };
}

const isUnplugged = ({ busyUntil }: Channel<unknown>) => busyUntil === undefined;

/** The audio thread does no work for a channel that is unplugged. */
function sweep(rack: Channel<unknown>[], context: BaseAudioContext): void {
  for (const channel of rack) {
    if ((channel.busyUntil ?? Infinity) > context.currentTime) continue;
    channel.volume.disconnect();
    channel.busyUntil = undefined;
  }
  if (!rack.every(isUnplugged)) setTimeout(() => sweep(rack, context), SWEEP_MS);
}
