// Sound, mixed a little ahead and queued end to end. A worklet would need a secure page, which a plain server is not.

import { mixSound, WebGame } from "broodcall";

/** How far ahead it is mixed, in seconds. It is the least that slow frames allow, so that a shot is heard at once. */
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.25;
const LEAD_IN_FRAMES = 2.5;
/** The share of a longer lead that is kept from one frame to the next. */
const LEAD_KEPT = 0.995;

export class Speaker {
  private context?: AudioContext;
  /** When all that is queued will have been played, in frames of sound. */
  private queuedUntil = 0;
  private lead = LEAST_LEAD;

  get isAllowed(): boolean {
    return this.context?.state === "running";
  }

  /** Call it from a click or a key, since a browser allows no sound before one. */
  allow(): void {
    if (navigator.userActivation.isActive && !this.isAllowed) {
      this.context ??= new AudioContext({ sampleRate: WebGame.soundRate() });
      void this.context.resume();
    }
  }

  /** `seconds` is how long the last frame took. */
  feed(seconds: number): void {
    const context = this.context;
    if (context?.state !== "running") {
      return;
    }
    const rate = context.sampleRate;
    this.lead = Math.min(Math.max(LEAST_LEAD, this.lead * LEAD_KEPT, seconds * LEAD_IN_FRAMES), MOST_LEAD);
    const start = Math.max(this.queuedUntil, Math.ceil(context.currentTime * rate));
    const length = Math.round((context.currentTime + this.lead) * rate) - start;
    if (length <= 0) {
      return;
    }
    const buffer = context.createBuffer(2, length, rate);
    mixSound(buffer.getChannelData(0), buffer.getChannelData(1));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(start / rate);
    this.queuedUntil = start + length;
  }
}
