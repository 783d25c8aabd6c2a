// What to call a level in a list, whether or not it loads.

const LONGEST = 60;

export function levelName(text: string): string {
  const [, , name] = /^[ \t]*name[ \t]*=[ \t]*(["'])(.*?)\1/im.exec(text) ?? [];
  return name?.trim().slice(0, LONGEST) || "Untitled";
}

export function levelFileName(text: string): string {
  const words = levelName(text)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["level"];
  return `${words.join("-")}.toml`;
}
