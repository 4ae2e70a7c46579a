// What the server sends, as far as the checked scripts use it.

export interface Pack {
  name: string;
  templates: { name: string; slots: { name: string }[] }[];
}

export interface Result {
  id: string;
  date?: string;
  text?: string;
  events: { template: string; slots: Record<string, { text?: string; value?: string | number }[]> }[];
}

/** The wordings of one thing. */
export type Fill = string[];

export interface KeyEvent {
  template: string;
  slots: Record<string, Fill[]>;
  others?: string[];
}

export interface Proposal {
  id: string;
  date?: string;
  text?: string;
  events: KeyEvent[];
}

export interface Entry {
  record: string;
  stored: boolean;
  place: number;
  events: KeyEvent[];
  given?: boolean;
}

export type Change =
  | { action: "add"; template: string }
  | { action: "delete"; event: number }
  | { action: "fill"; event: number; slot: string; fills: Fill[] };

export interface Summary {
  path: string;
  name: string;
  note: string;
  count: number;
  stories: number[];
}
