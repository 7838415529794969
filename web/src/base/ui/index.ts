/** Controls, page frames and hooks that know nothing of the game. */
export * from "./choices";
export * from "./controls";
export * from "./doors";
export * from "./Figures";
export * from "./files";
export * from "./hooks";
export * from "./Icon";
export * from "./LanguagePicker";
export * from "./lazy";
export * from "./Page";
