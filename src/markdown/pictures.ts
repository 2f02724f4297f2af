const MOST_MEGABYTES = 20

export const MOST_PICTURE_BYTES = MOST_MEGABYTES * 2 ** 20
export const PICTURE_TOO_BIG = `A picture holds at most ${MOST_MEGABYTES} MB. Save a smaller copy of this one.`
