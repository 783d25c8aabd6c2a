// Fullscreen, which both the game and the browser can start and end.

declare global {
  interface Navigator {
    /** Not in every browser. */
    keyboard?: { lock(): Promise<void> };
  }
}

export class Fullscreen {
  private wasWanted = false;

  /** `report` is told how things stand whenever the game may not know. */
  constructor(
    private readonly stage: HTMLElement,
    private readonly report: (isSo: boolean) => void,
  ) {
    document.addEventListener("fullscreenchange", () => report(this.isOn));
  }

  private get isOn(): boolean {
    return document.fullscreenElement === this.stage;
  }

  /** Call it every frame. */
  want(isWanted: boolean): void {
    const hasChanged = isWanted !== this.wasWanted;
    this.wasWanted = isWanted;
    if (hasChanged && isWanted !== this.isOn) {
      // The game is in the middle of a frame, and cannot be told of a refusal until that is over.
      queueMicrotask(() => void this.switch());
    }
  }

  async switch(): Promise<void> {
    try {
      if (this.isOn) {
        await document.exitFullscreen();
      } else if (navigator.userActivation.isActive) {
        await this.stage.requestFullscreen();
        // Escape and Ctrl+W then go to the game.
        await navigator.keyboard?.lock();
      }
    } catch {
      // The report below tells the game that it was refused.
    }
    this.report(this.isOn);
  }
}
