// Telling the player things. Both kinds lie on the stage, so that they show in fullscreen too.

import { type Action, button, byId, make } from "./elements";

const NOTICE_SECONDS = 12;

const notices = byId("notices", HTMLElement);
const curtain = byId("curtain", HTMLElement);

/** A line over the game, which plays on. It goes by itself, since the mouse may be held. */
export function notify(text: string): void {
  if ([...notices.querySelectorAll("span")].some((shown) => shown.textContent === text)) {
    return;
  }
  const notice = make("p", "notice", make("span", "", text));
  notice.append(button({ label: "Close", run: () => notice.remove() }));
  notices.append(notice);
  setTimeout(() => notice.remove(), NOTICE_SECONDS * 1000);
}

export function clearNotices(): void {
  notices.replaceChildren();
}

/** In place of the game. */
export function dropCurtain(heading: string, body: string | Node, ...actions: Action[]): void {
  const buttons = make("p", "actions", ...actions.map(button));
  curtain.replaceChildren(make("h2", "", heading), make("p", "", body), buttons);
  curtain.hidden = false;
}

export function raiseCurtain(): void {
  curtain.hidden = true;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
