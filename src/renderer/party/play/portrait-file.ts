/** Enough for print. A roster loads every portrait at once, so a camera's picture is too much. */
const LONGEST_SIDE = 1000

/** A picture at the size of a portrait. One that cannot be read is left for the core to refuse. */
export async function scaledDown(file: File): Promise<File> {
  const image = await createImageBitmap(file).catch(() => undefined)
  const scale = image ? LONGEST_SIDE / Math.max(image.width, image.height) : 1
  if (!image || scale >= 1) return file
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  )
  const context = canvas.getContext('2d')
  if (!context) return file
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, 0, 0, canvas.width, canvas.height)
  const type = file.type === 'image/jpeg' ? file.type : 'image/png'
  return new File([await canvas.convertToBlob({ type, quality: 0.9 })], file.name, { type })
}
