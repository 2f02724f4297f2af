/** Whether some words end as a file's name does. */
export const isFileName = (words: string): boolean =>
  /[^\s.]\.(?:[a-z][a-z\d]{1,5}|[A-Z]{3,4})$/.test(words.trim())

/** The name that the campaign gives a picture: a hash, which tells nothing. */
const KEPT_PICTURE = /[\da-f]{32}\.[a-z]+/g

export const keptPicturesIn = (text: string): string[] => text.match(KEPT_PICTURE) ?? []

export const isKeptPicture = (name: string): boolean => keptPicturesIn(name)[0] === name
