/** A link for the operator's contact, if it is a web or email address. Other text stays text. */
export function contactLink(contact: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/i.test(contact)) return contact;
  return /^[^\s@:]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : undefined;
}
