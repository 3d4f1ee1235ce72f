/** The words with which a board file gives its track. No kind of square may have one as its name. */
export const TRACK_WORDS = ["finish", "start", "width"] as const;

export type TrackWord = (typeof TRACK_WORDS)[number];

/** The track word that this is, in any letter case. */
export function trackWordOf(word: string): TrackWord | undefined {
  return TRACK_WORDS.find((each) => each === word.toLowerCase());
}
