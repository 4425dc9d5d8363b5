import { conversion } from "../../../words/arithmetic.ts";
import { eventSteps, type Step } from "../../../words/events.ts";
import { lastEvent, scopeFor, type Scope } from "./scope.ts";

/** A part's arithmetic, as far as this user may know it. */
export function stepsOf(scope: Scope): Step[] {
  return scope.part.events.flatMap((event) => eventSteps(event, scopeFor(scope, event)));
}

export function conversionOf(scope: Scope): string {
  const strike = lastEvent(scope.part, "strike") ?? lastEvent(scope.part, "strikeUnder");
  return strike ? conversion(strike, scope) : "";
}
