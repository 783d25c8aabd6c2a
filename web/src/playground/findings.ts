// The list of what `check` finds.

import { byId, make } from "../elements";

/** As `check --json` prints it. */
export interface Finding {
  severity: "error" | "warning";
  code: string;
  line: number;
  column: number;
  message: string;
}

const verdict = byId("verdict", HTMLElement);
const list = byId("findings", HTMLElement);

export function listFindings(findings: Finding[], goTo: (finding: Finding) => void): void {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const counts = [count(errors, "error"), count(findings.length - errors, "warning")].filter(Boolean);
  verdict.textContent = counts.join(" and ") || "Nothing is wrong";
  verdict.className = errors > 0 ? "error" : counts.length > 0 ? "warning" : "sound";
  list.replaceChildren(...findings.map((finding) => row(finding, goTo)));
}

function count(number: number, noun: string): string {
  return number === 0 ? "" : `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function row(finding: Finding, goTo: (finding: Finding) => void): HTMLElement {
  // A message puts its names in backquotes.
  const words = finding.message
    .split("`")
    .map((part, index) => (index % 2 === 1 ? make("code", "", part) : part));
  const button = make(
    "button",
    finding.severity,
    make("b", "", `Line ${finding.line}`),
    make("span", "", ...words),
    make("small", "", finding.code),
  );
  button.addEventListener("click", () => goTo(finding));
  return make("li", "", button);
}
