// Types for public/js. They are kept here because every byte of the script is sent.

/** A selector that starts with a tag's name finds that kind of element. */
type Find = <S extends string>(selector: S) =>
  | (S extends `input${string}` ? HTMLInputElement
    : S extends `button${string}` ? HTMLButtonElement
    : S extends `form${string}` | `${string} form` ? HTMLFormElement
    : HTMLElement)
  | null;

type Fields = Record<string, string>;
type Button = HTMLButtonElement | null;
type Emit = (name: keyof DocumentEventMap, detail?: unknown) => boolean;
type Say = (text: string, sound?: string) => void;
type Send = (form: HTMLFormElement, button: Button, extra?: Fields) => void;
type Exchange = (...sent: Parameters<Send>) => Promise<void>;

interface DocumentEventMap {
  /** A form is about to be sent, and its fields may still be changed. */
  "hex:sending": CustomEvent<URLSearchParams>;
  "hex:answered": CustomEvent<Response>;
  /** The stream is about to patch the page. */
  "hex:news": CustomEvent<undefined>;
  "hex:patched": CustomEvent<undefined>;
  /** A link in the line of alerts has news. Only one tab of a browser gets this. */
  "hex:alert": CustomEvent<HTMLAnchorElement>;
  "hex:sound": CustomEvent<string>;
}
