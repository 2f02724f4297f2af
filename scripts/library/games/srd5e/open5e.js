/** The rows of one of Open5e's tables, each with its `id`. */
export function rowsOf(source, table) {
  return JSON.parse(source.text(`${table}.json`)).map(({ pk, fields }) => ({ id: pk, ...fields }))
}

/** In the largest coin that makes it whole: 0.05 is "5 cp". */
export function priceOf(cost) {
  const copper = Math.round(Number(cost) * 100)
  const [coin, worth] = Object.entries({ gp: 100, sp: 10, cp: 1 }).find(([, n]) => copper % n === 0)
  return `${(copper / worth).toLocaleString('en')} ${coin}`
}
