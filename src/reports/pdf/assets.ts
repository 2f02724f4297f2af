import alegreya from '@expo-google-fonts/alegreya/400Regular/Alegreya_400Regular.ttf?inline'
import alegreyaItalic from '@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf?inline'
import alegreyaBold from '@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf?inline'
import alegreyaBoldItalic from '@expo-google-fonts/alegreya/700Bold_Italic/Alegreya_700Bold_Italic.ttf?inline'
import inter from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline'
import interSemiBold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline'

/** All that Typst is given. It is bundled, since native code cannot read inside an app's archive. */
export interface Assets {
  /** Source, by file name. */
  templates: Record<string, string>
  /** In base64. */
  fonts: string[]
}

const sources = import.meta.glob<string>('./*.typ', {
  base: '../../../resources/templates',
  query: '?raw',
  import: 'default',
  eager: true,
})

export const assets: Assets = {
  templates: sources,
  fonts: [alegreya, alegreyaItalic, alegreyaBold, alegreyaBoldItalic, inter, interSemiBold].map(
    (dataUrl) => dataUrl.slice(dataUrl.indexOf(',') + 1),
  ),
}
