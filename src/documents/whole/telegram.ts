import type { Part } from '../document.ts';
import { isObject } from '../json-lines.ts';
import { hasLetters } from '../text.ts';

type Fragment = string | { text?: string };

export interface Message {
  id?: number | string;
  type?: string;
  date?: string;
  from?: string | null;
  /** Null if the source's account is deleted. */
  forwarded_from?: string | null;
  forwarded_from_id?: string;
  text?: Fragment | Fragment[];
  text_entities?: Fragment[];
}

export interface Chat {
  id?: number | string;
  name?: string | null;
  messages: Message[];
}

/** The chats in Telegram Desktop's export of one chat, or of a whole account. */
export function chatsIn(value: unknown): Chat[] | undefined {
  if (!isObject(value)) return undefined;
  if (isChat(value)) return [value];
  const lists = [value.chats, value.left_chats].filter(isObject).map(({ list }) => list);
  return lists.some(Array.isArray) ? lists.flat().filter(isChat) : undefined;
}

function isChat(value: unknown): value is Chat {
  if (!isObject(value) || !Array.isArray(value.messages)) return false;
  return 'type' in value || value.messages.some((item) => item?.type === 'message');
}

/** Service messages, and posts with only a picture or emoji, are no documents. */
export function postsOf(chats: readonly Chat[]): Array<Part<string>> {
  const seen = new Map<string, number>();
  return chats.flatMap((chat, order) =>
    chat.messages.filter(isObject).flatMap((message: Message, at) => {
      const fragments = [message.text || message.text_entities || []].flat();
      const text = fragments.map((part) => (typeof part === 'string' ? part : (part?.text ?? ''))).join('');
      if (message.type === 'service' || !hasLetters(text)) return [];
      const { id = at + 1, date = null, from } = message;
      const place = chats.length > 1 ? `${chat.id ?? order + 1}/${id}` : String(id);
      // A group that became a supergroup counts its messages anew.
      const count = (seen.get(place) ?? 0) + 1;
      seen.set(place, count);
      const forwardedFrom = sourceOf(message, chat);
      return {
        place: count > 1 ? `${place}~${count}` : place,
        text,
        metadata: { id, date, channel: chat.name ?? null, ...(from && from !== chat.name && { from }) },
        ...(forwardedFrom && { forwardedFrom }),
      };
    }),
  );
}

/** A channel that forwards its own post still speaks for itself. Names need not be unique, so the id decides. */
function sourceOf({ forwarded_from: name, forwarded_from_id: id }: Message, chat: Chat): string | undefined {
  if (name === undefined) return undefined;
  const isOwn = id && chat.id ? id === `channel${chat.id}` : name !== null && name === chat.name;
  return isOwn ? undefined : name || 'a deleted account';
}
