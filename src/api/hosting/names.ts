export { whoAmong } from '../../campaign/names.ts'
export { lotText } from '../../wording/words.ts'
