import buildIfStale, { build, install } from './checkout.js'

install()
if (process.argv.includes('--if-stale')) buildIfStale()
else build({ stdio: 'inherit' })
