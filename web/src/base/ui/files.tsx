/** Saving and opening files. */

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  label: string;
  primary?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, primary, onFile }: Props) {
  return (
    <label class={`button chooser ${primary ? "primary" : ""}`}>
      {label}
      <input
        type="file"
        class="spoken"
        onChange={({ currentTarget: input }) => {
          const chosen = input.files?.[0];
          if (chosen) onFile(chosen);
          // So that the same file can be chosen again, once it has been mended.
          input.value = "";
        }}
      />
    </label>
  );
}
