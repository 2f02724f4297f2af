import { build, install } from './checkout.js'

install()
build({ stdio: 'inherit' })
