export { matches } from '../../markdown/matching.ts'
