/** Names and values, in a grid. */
export function Figures({ figures }: { figures: [string, string][] }) {
  return (
    <dl class={`figures ${figures.length % 3 ? "even" : ""}`}>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
