import { template } from "../../template.ts";
import { fetched } from "../on-demand.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { localize } from "../words.ts";
import type { Finding } from "./checks.ts";

/** Runs the self-check on the GM's own Foundry, and gives a report to copy. */
export class FracasSelfCheck extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-self-check",
    classes: ["fracas", "fracas-editor"],
    window: { title: "FRACAS.SelfCheck.name", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, top: 60 },
    actions: {
      run(this: FracasSelfCheck): Promise<void> {
        return this.run();
      },
      copy(this: FracasSelfCheck): Promise<void> {
        const report = this.element.querySelector("textarea");
        report?.select();
        // Over plain HTTP there is no clipboard, and the selected text is left for the keyboard.
        return navigator.clipboard?.writeText(report?.value ?? "").catch(() => undefined) ?? Promise.resolve();
      },
    },
  };

  static override PARTS: Parts = { body: { template: template("self-check"), scrollable: [".fracas-findings"] } };

  private findings: Finding[] = [];
  private running = false;
  private refusal: string | null = null;

  private async run(): Promise<void> {
    const { obstacle, runSelfCheck } = await fetched(import("./checks.ts"));
    if (this.running) return;
    this.refusal = obstacle();
    this.running = this.refusal === null;
    this.findings = [];
    await this.render();
    if (!this.running) return;
    try {
      await runSelfCheck((finding) => {
        this.findings.push(finding);
        void this.render();
      });
    } finally {
      this.running = false;
      await this.render();
    }
  }

  protected override async _preparePartContext(): Promise<Context> {
    const { findings, running, refusal } = this;
    const failed = findings.filter(({ fault }) => fault !== null).length;
    const verdict = localize(failed > 0 ? "FRACAS.SelfCheck.failed" : "FRACAS.SelfCheck.passed", {
      failed,
      count: findings.length,
    });
    const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
    const report = [
      `Fracas ${game.system.version}, Foundry ${game.version}, ${navigator.userAgent}`,
      ...(modules.length > 0 ? [modules.join(", ")] : []),
      verdict,
      ...findings.map(({ name, fault }) => (fault === null ? `✓ ${name}` : `✗ ${name}: ${fault}`)),
    ].join("\n");
    return { findings, running, refusal, failed, verdict, report, finished: !running && findings.length > 0 };
  }
}
