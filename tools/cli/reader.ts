import type { Result } from '$lib/core/result';

export interface FileToRead {
  name: string;
  bytes: Uint8Array;
}

/** One kind of file that `recess read` knows. */
export interface Reader {
  /** Whether a file is meant to be of this kind, however damaged, from its name and first 4 KB. */
  claims?(name: string, start: string): boolean;
  /** Larger files are refused unread, with `tooLarge` as the message. */
  maxBytes: number;
  tooLarge: string;
  /** What the app would import, or the message that the app would show, in English. */
  read(
    file: FileToRead,
    flags: { rule?: string },
  ): Promise<Result<unknown, { kind: string; message: string }>>;
}
