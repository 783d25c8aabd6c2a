// Holding the mouse. A browser grants it only just after a click or a key, and takes it back at Escape.

/** A browser refuses for a second or so after an Escape, so it is asked again. */
const RETRY_MILLISECONDS = 300;
/** Some browsers also pass on the Escape that freed the mouse. */
const ECHO_MILLISECONDS = 150;

export class PointerLock {
  isWanted = false;
  private askedAt = -Infinity;
  private lostAt = -Infinity;
  /** Motion with no acceleration, which not every system offers. */
  private unadjustedMovement = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onLoss: () => void,
  ) {
    document.addEventListener("pointerlockchange", () => {
      if (!this.isHeld && this.isWanted) {
        this.lostAt = performance.now();
        this.isWanted = false;
        onLoss();
      }
    });
  }

  get isHeld(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  get wasJustLost(): boolean {
    return performance.now() - this.lostAt < ECHO_MILLISECONDS;
  }

  /** Call it every frame. */
  want(isWanted: boolean): void {
    this.isWanted = isWanted;
    if (!isWanted && this.isHeld) {
      document.exitPointerLock();
    } else if (
      isWanted &&
      navigator.userActivation.isActive &&
      performance.now() - this.askedAt > RETRY_MILLISECONDS
    ) {
      void this.ask();
    }
  }

  async ask(): Promise<void> {
    if (this.isHeld || document.activeElement !== this.canvas) {
      return;
    }
    this.askedAt = performance.now();
    try {
      await this.canvas.requestPointerLock({ unadjustedMovement: this.unadjustedMovement });
    } catch (error) {
      if (this.unadjustedMovement && error instanceof DOMException && error.name === "NotSupportedError") {
        this.unadjustedMovement = false;
        await this.ask();
      }
    }
  }
}
