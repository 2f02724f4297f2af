// The whole program of the thread that reads an import.
import { serveJob } from '../worker-job.ts'
import { planImport } from './planning.ts'

await serveJob(planImport)
