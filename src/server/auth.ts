import type { HttpBindings } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'
import { getCookie, setCookie } from 'hono/cookie'
import { timingSafeEqual } from 'node:crypto'

export const LOOPBACK = '127.0.0.1'

function matches(token: string, offered = ''): boolean {
  const [ours, theirs] = [Buffer.from(token), Buffer.from(offered)]
  return ours.length === theirs.length && timingSafeEqual(ours, theirs)
}

/** Lets in only Hoardbook's own page, or a script that holds this launch's token. */
export function authenticate(token: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (c, next) => {
    const port = c.env.incoming.socket.localPort
    const url = new URL(c.req.url)
    const ours = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host)
    // Stops DNS rebinding, in which another site's name is made to resolve to this machine.
    if (!ours.includes(c.req.header('Host') ?? '')) {
      return c.text(`Hoardbook answers only at ${ours[0]}.`, 403)
    }
    if ((c.req.header('Origin') ?? url.origin) !== url.origin) {
      return c.text('Hoardbook answers only its own page.', 403)
    }

    // Cookies ignore the port, so two Hoardbooks would otherwise overwrite each other's.
    const cookie = `hoardbook-${port}`
    if (url.pathname === '/' && matches(token, c.req.query('token'))) {
      setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Lax' })
      return c.redirect('/')
    }
    const bearer = c.req.header('Authorization')?.replace(/^Bearer /i, '')
    if (matches(token, bearer ?? getCookie(c, cookie))) return next()
    return c.text('Open the full address that Hoardbook printed when it last started.', 401)
  }
}
