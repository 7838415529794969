/** What this browser remembers. */
export * from "./invitations";
export * from "./key";
export * from "./muted";
export * from "./persistence";
export * from "./places";
export * from "./prefs";
export * from "./schemas";
export * from "./store";
