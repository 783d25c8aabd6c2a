// Gamepads. All that are plugged in act as one.

import type { Tab } from "broodcall";
import { notify } from "../messages";

const BUTTONS = 16;
const AXES = 4;

export class Pads {
  /** Whether one is plugged in. */
  isAny = false;
  private wakeLock?: WakeLockSentinel;

  constructor(private readonly tab: Tab) {
    addEventListener("gamepadconnected", ({ gamepad }) => {
      if (gamepad.mapping !== "standard") {
        notify("This browser does not know that gamepad's layout, so it cannot be used here.");
      }
    });
    addEventListener("gamepaddisconnected", () => tab.loseFocus());
  }

  /** It says whether a button has gone down. */
  poll(): boolean {
    const pads = (navigator.getGamepads?.() ?? []).filter(
      (pad): pad is Gamepad => pad?.mapping === "standard",
    );
    this.isAny = pads.length > 0;
    const travels = Array.from({ length: BUTTONS }, (_, index) =>
      farthest(pads.map((pad) => pad.buttons[index]?.value ?? 0)),
    );
    const axes = Array.from({ length: AXES }, (_, index) =>
      farthest(pads.map((pad) => pad.axes[index] ?? 0)),
    );
    const isPressed = this.tab.pad(travels, axes);
    if (isPressed) {
      void this.keepTheScreenAwake();
    }
    return isPressed;
  }

  /** A system counts only the keyboard and mouse as being used. The browser lets go when the tab is hidden. */
  private async keepTheScreenAwake(): Promise<void> {
    if (this.wakeLock?.released ?? true) {
      this.wakeLock = await navigator.wakeLock?.request().catch(() => undefined);
    }
  }
}

function farthest(values: number[]): number {
  return values.reduce((most, value) => (Math.abs(value) > Math.abs(most) ? value : most), 0);
}
