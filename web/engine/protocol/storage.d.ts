// What Python asks of the database. alaska_core/records/storage.py says what each part means.

export type StoreName = "games" | "records" | "dealt" | "aside" | "meta";
export type StorageFailure = "blocked" | "full" | "lost";

export interface Selection {
  store: StoreName;
  keys?: string[];
  index?: string;
  prefix?: string[];
  most?: number | null;
  start?: string;
  after?: string;
}

export type Writes = Record<StoreName, [key: string, value: unknown][]>;
export type Query = { number: number } & (
  | { read: Selection[] }
  | { revision: number; write: Writes }
);
export type Stored =
  { revision: number; found: unknown[][] } | { written: boolean } | { failure: StorageFailure };
