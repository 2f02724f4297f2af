export interface Progress {
  doing: string
  done: number
  /** 0 where the work cannot be counted. */
  of: number
}

/** Hears how far long work has come. */
export type Tell = (progress: Progress) => void

export const begun = (doing: string): Progress => ({ doing, done: 0, of: 0 })

/** `pieces.map(work)`, for anyone who is watching. */
export function oneByOne<Piece, Result>(
  tell: Tell | undefined,
  doing: string,
  pieces: Piece[],
  work: (piece: Piece) => Result,
): Result[] {
  return pieces.map((piece, done) => {
    tell?.({ doing, done, of: pieces.length })
    return work(piece)
  })
}
