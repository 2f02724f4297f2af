// The whole program of the thread that reads an import.
import { doErrand } from '../errand.ts'
import { planImport } from './planning.ts'

await doErrand(planImport)
