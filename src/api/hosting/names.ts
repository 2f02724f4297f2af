export { whoAmong } from '../../campaign/names.ts'
