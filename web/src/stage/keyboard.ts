// Keys. In play nearly all are the game's. In its menus, Tab and shortcuts are still the browser's.

import type { Tab } from "broodcall";
import type { PointerLock } from "./pointer-lock";

const MODIFIERS = ["Shift", "Control", "Alt"];

export function listenToKeys(canvas: HTMLCanvasElement, tab: Tab, lock: PointerLock): void {
  /** Outside play a modifier may begin a shortcut, so it counts only if it is let go with nothing after it. */
  let loneModifier: string | undefined;
  let isControlDown = false;

  canvas.addEventListener("keydown", (event) => {
    const isInPlay = lock.isWanted;
    const isShortcut = event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph");
    isControlDown = event.ctrlKey;
    loneModifier = !isInPlay && MODIFIERS.includes(event.key) ? event.code : undefined;
    const isTheBrowsers = event.metaKey || loneModifier || (!isInPlay && isShortcut);
    if (isTheBrowsers || (event.code === "Escape" && lock.wasJustLost)) {
      return;
    }
    const isKnown = tab.key(event.code, true);
    const isACharacter = [...event.key].length === 1;
    if (isACharacter) {
      tab.typed(event.key);
    }
    const leavesTheGame = event.code === "F12" || (event.code === "Tab" && !isInPlay);
    if ((isKnown || isACharacter) && !leavesTheGame) {
      event.preventDefault();
    }
  });

  canvas.addEventListener("keyup", (event) => {
    isControlDown = event.ctrlKey;
    if (event.code === loneModifier) {
      tab.key(event.code, true);
      loneModifier = undefined;
    }
    if (tab.key(event.code, false)) {
      event.preventDefault();
    }
  });

  // Ctrl fires and W walks, and no page can stop the two from closing its tab. It can have the browser ask first.
  addEventListener("beforeunload", (event) => {
    if (isControlDown && lock.isWanted) {
      event.preventDefault();
    }
  });
}
