/** What site/plugin.ts says of this build. Paths are within the site. */
declare module "virtual:site" {
  const build: {
    runtime: string;
    stdlib: string;
    cabo: string;
    lock: string;
    downloads: { path: string; bytes: number; type: string }[];
    /** Where friends can play together. */
    server?: string;
    site: string;
  };
  export default build;
}
