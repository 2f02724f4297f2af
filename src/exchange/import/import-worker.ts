// The whole program of the thread that reads an import.
import { serveJobs } from '../../workers/serve.ts'
import { planImport } from './planning.ts'

serveJobs(planImport)
