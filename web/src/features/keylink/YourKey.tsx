/** Shows the private link, as text and as a QR code. Both are made here, so no server sees it. */
import { renderSVG } from "uqr";
import { ownKey, placeAt, prefs } from "../../base/storage";
import { CopyField, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { findPlace } from "../../net/places";
import { keptTables } from "../standings/tables";
import { keyLink, MAX_TABLES } from "./link";

/** Asking also gives the key any place that is older than it. */
async function tablesOfKey(): Promise<string[]> {
  const listed = new Set([prefs.lastTable.peek(), ...keptTables().map(({ code }) => code)]);
  const codes = [...listed].filter((code) => placeAt(code)).slice(0, MAX_TABLES);
  const found = await Promise.allSettled(codes.map((code) => findPlace(code, placeAt(code))));
  return codes.filter((_, i) => found[i]?.status === "rejected" || found[i]?.value.by_key);
}

const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });

export function YourKey({ address }: { address: string }) {
  const tables = useLoad(tablesOfKey).value;
  if (!tables) return null;
  const link = keyLink(address, { key: ownKey(), tables });
  return (
    <div class="stack your-key" ref={reveal}>
      <small>{t("key-help")}</small>
      <img
        class="qr"
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`}
        alt={t("key-qr")}
      />
      <CopyField label={t("key-link")} text={link} />
    </div>
  );
}
