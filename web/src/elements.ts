// Finding and making elements. Text is only ever set as text, since much of it is from a file or a link.

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) {
    throw new Error(`the page has no ${kind.name} called ${id}`);
  }
  return element;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export interface Action {
  label: string;
  run(): void;
}

export function button({ label, run }: Action): HTMLButtonElement {
  const element = make("button", "", label);
  element.addEventListener("click", run);
  return element;
}

export function onClick(id: string, run: () => void): void {
  byId(id, HTMLButtonElement).addEventListener("click", run);
}

export function download(name: string, contents: BlobPart): void {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
