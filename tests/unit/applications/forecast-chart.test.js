import { describe, expect, it } from "vitest";
import { chartOf } from "../../../src/foundry/applications/forecast/chart.ts";

describe("the chart of a fight's length", () => {
  it("has a bar for each length from the shortest fight to the longest, in proportion", () => {
    const { bars, highest, plot } = chartOf([0, 0, 10, 0, 40, 30]);
    expect(bars.map(({ span, share }) => [span, share])).toEqual([
      ["2", "12.5%"],
      ["3", "0%"],
      ["4", "50.0%"],
      ["5", "37.5%"],
    ]);
    expect(highest).toBe("50.0%");
    expect(bars.map(({ height }) => height / (plot.bottom - plot.top))).toEqual([0.25, 0, 1, 0.75]);
  });

  it("joins neighbouring lengths when there are many, and loses no fight", () => {
    const { bars, plot } = chartOf([0, ...Array(200).fill(5)]);
    expect(bars).toHaveLength(23);
    expect([bars[0].span, bars.at(-1).span]).toEqual(["1–9", "199–200"]);
    expect(bars.reduce((sum, { share }) => sum + parseFloat(share), 0)).toBeCloseTo(100);
    expect(bars.filter(({ label }) => label)).toHaveLength(8);
    expect(bars.at(-1).x + bars.at(-1).width).toBeLessThanOrEqual(plot.right);
  });

  it("gathers a few very long fights in one last bar", () => {
    const { bars } = chartOf([0, 600, 397, 1, ...Array(40).fill(0), 2]);
    expect(bars.map(({ label, share }) => [label.text, share])).toEqual([
      ["1", "60.0%"],
      ["2", "39.7%"],
      ["3+", "0.3%"],
    ]);
  });

  it("draws a fight that is over before it begins", () => {
    expect(chartOf([7]).bars).toMatchObject([{ span: "0", share: "100%" }]);
  });
});
