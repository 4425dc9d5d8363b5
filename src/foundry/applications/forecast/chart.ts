import { percent } from "../../../analysis/percent.ts";

/** The plot's corners, in the units of the template's `viewBox`. */
const PLOT = { left: 44, right: 416, top: 8, bottom: 108 } as const;
const MOST_BARS = 24;
const MOST_LABELS = 8;
/** A handful of very long fights would squeeze all the rest into a few bars. */
const TAIL = 0.005;

interface Bar {
  /** Such as "7", "7–8" or "7+". */
  span: string;
  share: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** On as many bars as there is room for. */
  label: { x: number; text: string } | null;
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** The counts, with those of the few longest fights gathered in the last. */
function withoutTail(counts: readonly number[]): readonly number[] {
  const cut = counts.findIndex((_, index) => sum(counts.slice(index)) < TAIL * sum(counts));
  return cut < 0 ? counts : [...counts.slice(0, cut), sum(counts.slice(cut))];
}

/** Bars for how many fights lasted 0, 1, 2... rounds, from the shortest fight to the longest. */
export function chartOf(counts: readonly number[]): { plot: typeof PLOT; highest: string; bars: Bar[] } {
  const rounds = withoutTail(counts);
  const first = rounds.findIndex((count) => count > 0);
  const step = Math.ceil((rounds.length - first) / MOST_BARS);
  const starts = Array.from({ length: Math.ceil((rounds.length - first) / step) }, (_, index) => first + index * step);
  const shares = starts.map((start) => sum(rounds.slice(start, start + step)) / sum(rounds));
  const [highest, pitch] = [Math.max(...shares), (PLOT.right - PLOT.left) / starts.length];
  const bars = starts.map((start, index) => {
    const share = shares[index] ?? 0;
    const end = Math.min(start + step, rounds.length) - 1;
    const [x, height] = [PLOT.left + index * pitch, ((PLOT.bottom - PLOT.top) * share) / highest];
    const open = end === rounds.length - 1 && rounds.length < counts.length;
    const span = open ? `${start}+` : end > start ? `${start}–${end}` : String(start);
    // Labels are counted from the right when the last bar is open, so that it has one.
    const place = rounds.length < counts.length ? starts.length - 1 - index : index;
    const label = place % Math.ceil(starts.length / MOST_LABELS) === 0 ? { x: x + pitch / 2, text: span } : null;
    return { span, share: percent(share), x: x + 1, y: PLOT.bottom - height, width: pitch - 2, height, label };
  });
  return { plot: PLOT, highest: percent(highest), bars };
}
