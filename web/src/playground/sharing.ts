// The dialog that gives a level's link.

import { byId, onClick } from "../elements";
import { fragmentOf } from "../link";
import { reasonOf } from "../messages";

/** Some chat programs allow no more in a message. */
const SAFE_CHARACTERS = 2000;

const dialog = byId("share-dialog", HTMLDialogElement);
const field = byId("link", HTMLInputElement);
const row = byId("link-row", HTMLElement);
const advice = byId("link-advice", HTMLElement);
const copied = byId("copied", HTMLElement);

onClick("copy", () => void copy());

export async function share(text: string, hasErrors: boolean): Promise<void> {
  copied.textContent = "";
  try {
    field.value = new URL(await fragmentOf(text), location.href).href;
    advice.textContent = adviceOn(field.value, hasErrors);
    row.hidden = false;
  } catch (error) {
    advice.textContent = reasonOf(error);
    row.hidden = true;
  }
  dialog.showModal();
  field.setSelectionRange(0, field.value.length, "backward");
  field.scrollLeft = 0;
}

function adviceOn(link: string, hasErrors: boolean): string {
  const sentences = ["The whole level is in the link, so nothing is uploaded."];
  if (hasErrors) {
    sentences.push("It has errors, so your friend can read it but may not be able to play it.");
  }
  if (link.length > SAFE_CHARACTERS) {
    sentences.push(
      `At ${link.length.toLocaleString("en")} characters it is too long for some chat programs.`,
    );
  }
  return sentences.join(" ");
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    copied.textContent = "Copied.";
  } catch {
    // Only a secure page has the clipboard.
    field.select();
    copied.textContent = "It is selected. Press Ctrl+C to copy it.";
  }
}
