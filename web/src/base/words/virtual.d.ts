/** Made by web/languages.ts from the catalogue's folders. */
declare module "virtual:languages" {
  interface Language {
    name: string;
    /** The two messages that are needed when the rest can't be fetched. */
    unreachable: string;
    retry: string;
    /** The address of each part's source, as a JSON string. */
    parts: Record<import("./areas").Part, string>;
  }
  const languages: Record<string, Language>;
  export default languages;
}
