/** What a page tells the worker. Each message is answered with the worker's `Contents`. */
export type PageMessage =
  | { readonly type: 'ask' }
  /** A page of this edition is open, and has loaded these addresses. */
  | { readonly type: 'visit'; readonly id: string; readonly urls: string[] }
  /** The page has loaded these without going through the worker. */
  | { readonly type: 'keep'; readonly urls: string[] };
