// Colours for a level's text. A map is one string to TOML, but here each kind of glyph has its own.

import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { Tag } from "@lezer/highlight";

interface State {
  /** The key that the text is the value of. */
  key?: string;
  /** What ends the string of several lines that the text is in. */
  closer?: string;
}

/** Each is tried in turn. */
const GLYPHS = {
  wall: /^[#/\\]+/,
  floor: /^[. ]+/,
  goal: /^[@X]/,
  alien: /^[ds]/,
  door: /^[-+RBY%=|!:~]/,
  glyph: /^./,
};
const VALUES = {
  comment: /^#.*/,
  text: /^("(\\.|[^"])*"?|'[^']*'?)/,
  value: /^(-?\d[\d._]*|true|false)/,
  plain: /^(\w+|.)/,
};
const TOKENS = [...Object.keys(GLYPHS), ...Object.keys(VALUES), "table", "key"];
const TAGS = Object.fromEntries(TOKENS.map((token) => [token, Tag.define()]));

function firstMatch(stream: StringStream, patterns: Record<string, RegExp>): string | null {
  const found = Object.entries(patterns).find(([, pattern]) => stream.match(pattern));
  if (!found) {
    stream.next();
  }
  return found?.[0] ?? null;
}

function inLongString(stream: StringStream, state: State, closer: string): string | null {
  if (stream.match(closer)) {
    state.closer = undefined;
    return "text";
  }
  return firstMatch(stream, state.key === "map" ? GLYPHS : { text: /^(\w+|.)/ });
}

function token(stream: StringStream, state: State): string | null {
  if (state.closer) {
    return inLongString(stream, state, state.closer);
  }
  if (stream.sol() && stream.match(/^\s*\[\[?[a-z][\w.]*\]\]?/i)) {
    return "table";
  }
  if (stream.match(/^('''|""")/)) {
    state.closer = stream.current();
    return "text";
  }
  if (stream.match(/^([\w-]+|"[^"]*"|'[^']*')(?=\s*=)/)) {
    state.key = stream.current().toLowerCase();
    return "key";
  }
  return firstMatch(stream, VALUES);
}

export const highlighting = [
  StreamLanguage.define<State>({
    startState: () => ({}),
    token,
    tokenTable: TAGS,
    languageData: { commentTokens: { line: "#" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define(Object.entries(TAGS).map(([name, tag]) => ({ tag, class: `is-${name}` }))),
  ),
];
