import languages from "virtual:languages";

/** Stands in for the whole page when its language couldn't be fetched, so it can't call `t`. */
export function Unreachable({ language }: { language: string }) {
  const words = languages[language];
  return (
    <div class="screen" lang={language}>
      <main class="lone box stack">
        <p role="alert">{words?.unreachable}</p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {words?.retry}
        </button>
      </main>
    </div>
  );
}
