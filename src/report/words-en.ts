import { FEW_DOCUMENTS, FEW_MENTIONS } from './thin.ts';

const n = (count: number): string => count.toLocaleString('en');

export type Words = typeof ENGLISH;

export const ENGLISH = {
  kicker: 'Hustings report',
  groupedBy: (columns: string) => `By ${columns}`,
  everything: 'All documents',
  without: (column: string) => `(no ${column})`,
  everyGroup: 'every group',
  andMore: (count: number) => `and ${n(count)} more`,
  of: (part: number, whole: number) => `${n(part)} of ${n(whole)}`,
  to: 'to',
  group: 'Group',
  total: 'Total',
  sentences: 'Sentences',
  documents: 'Documents',
  net: 'Net tone',
  howOften: 'How often',
  save: 'Save as SVG',
  close: 'Close',
  methods: 'Methods',
  points: 'pp',
  kinds: { aspect: 'Aspect', actor: 'Actor', side: 'Side' },
  labels: { positive: 'Positive', neutral: 'Neutral', negative: 'Negative' },
  frames: { assessment: 'Assessments', pledge: 'Pledges', demand: 'Demands', all: 'All frames' },
  relations: { own: 'Own side', ally: 'Allies', rival: 'Rivals', unknown: 'Side unknown' },
  marks: `* in fewer than ${FEW_DOCUMENTS} documents · ? mostly doubtful mentions`,
  fewMentions: `faded, in italics: fewer than ${FEW_MENTIONS} mentions`,
  shown: (what: string, part: number, whole: number) =>
    `${what}: ${n(part)} of ${n(whole)} are shown. With --format xlsx or csv, the tables hold them all.`,
  coverage: {
    title: 'Coverage',
    lead: 'What was read, and what was not. A sentence is counted, a copy, forwarded or failed. Only the counted ones make the figures below.',
    found: 'In all',
    unread: 'Unread',
    partlyRead: 'Partly read',
    counted: 'Counted',
    copies: 'Copies',
    forwarded: 'Forwarded',
    failed: 'Failed',
    absent: 'On no aspect',
    leftOut: 'Names left out',
    quoted: 'Quoted',
    ambiguous: 'Ambiguous',
    undated: 'Undated',
    resampled: 'Intervals by',
    units: { documents: 'document', passages: 'passage' },
    countedSentences: 'sentences counted',
    readDocuments: 'documents read',
    groups: 'Groups',
    faults: 'What was not read',
    wholeFile: 'file or pages',
    ignored: 'passed over',
    cause: 'Cause',
    document: 'Document',
  },
  aspects: {
    title: 'Who says what',
    lead: 'Net tone is the positive share less the negative, from −1 to +1. Select a cell for its intervals and sentences.',
    rate: 'Share of the sentences',
    none: 'No aspect was found.',
    caveat: 'Tone is not support for a policy. The intervals here leave out the classifier’s error.',
  },
  coded: {
    title: 'Corrected by coders',
    lead: 'The classifier’s figures, the coders’ from their sample, and the first corrected by the second. Publish the corrected ones. All frames count together.',
    sources: { raw: 'Raw', coders: 'Coders only', corrected: 'Corrected' },
    key: 'With 95% intervals. The raw ones leave out the classifier’s error.',
    rows: 'Coded rows',
    cells: 'Cells',
    allGroups: 'All groups',
    allAspects: 'all sampled aspects',
    differences: 'Differences between groups',
    uncorrected: 'Cells with no corrected figure',
    reasons: {
      too_few_rows: 'too few coded rows',
      part_not_coded: 'too few coded rows: none from a part of it',
      few_misses: 'too few coded rows among those where nothing was found',
    },
  },
  trends: {
    title: 'Trends',
    lead: 'Each point has its 95% interval. A copy counts once in each period. Point at a group’s name to see it alone.',
    hollow: `hollow: fewer than ${FEW_MENTIONS} mentions, or ${FEW_DOCUMENTS} documents`,
    undated: 'no date',
    towards: (name: string) => `Towards: ${name}`,
    periods: 'Periods',
    panels: 'Charts',
  },
  actors: {
    title: 'Who praises and blames whom',
    lead: 'Net tone towards people and parties, with the speaker’s own side apart from its rivals.',
    sides: 'Itself and its rivals',
    each: 'Each actor',
    own: 'framed: the group’s own side',
    plural: 'Actors',
  },
  details: {
    title: 'Figures and sentences',
    lead: 'Open a group, and then an aspect. Under each figure is its 95% interval. The sentences are drawn at random, mistakes included.',
    drawn: (part: number, whole: number) =>
      part < whole ? `${n(part)} of ${n(whole)}, at random` : `${n(part)} of ${n(whole)}`,
    page: (page: number) => `p. ${page}`,
    never: 'Never came up',
    plural: 'Aspects',
  },
  warnings: {
    otherRows: (rows: number, written: number) =>
      `The file has ${n(rows)} rows, and its manifest says ${n(written)}. If rows were filtered out, coverage and how often aspects come up are wrong.`,
    noManifest:
      'No manifest lies beside the results, so aspects that never came up are not listed, and actors are taken for aspects. Give --codebook.',
    assumedMentioned:
      'The results were scored with --assume-mentioned, so how often an aspect comes up means nothing.',
    passages: (groups: string) =>
      `A group of under ten documents resamples passages, so its intervals speak of these documents only, and not of others that it might write: ${groups}.`,
    noActor: (groups: string) =>
      `These groups match no actor’s id or alias in the codebook, so their own side cannot be told from their rivals: ${groups}.`,
    unreadDates: (dates: string) =>
      `These are no dates, or too inexact for the period, and count as undated: ${dates}.`,
    neverFound: (aspects: string) => `In the counted sentences, these were never found: ${aspects}.`,
  },
  notes: {
    title: 'How to read this',
    classifier:
      'The labels are a classifier’s, and the intervals leave out the classifier’s error. To measure it and correct the shares, code a sample (hustings sample) and give it to --coded.',
    corrected:
      'Only the coders’ and the corrected figures allow for the classifier’s error. All the other intervals leave it out.',
    tone: 'Tone is not support for a policy. It says whether a text presents things as good or bad in an area: “taxes are ruining us” is negative, whoever says it.',
    frames:
      'Assessments say how things are, and their tone tends to follow who is in office, so pooling years can hide it. Pledges are nearly always positive, and a demand’s tone turns on its wording, so the tone over all frames largely shows their mix. Compare assessments.',
    comparing:
      'Compare groups on one aspect, and not aspects with each other: some, such as crime or governance, come up mostly in complaints. In a cell marked “?” the classifier was unsure of most mentions, which are often about a neighbouring topic. Read a cell’s sentences before you quote it.',
    counting:
      'The three shares are of the sentences that speak of the aspect: absent and failed rows never count as neutral. A sentence that a group repeats counts once, in the first document that has it. Forwarded posts are not a channel’s own voice, and are left out.',
    actors:
      'A group’s own side is the actor of its name, and that actor’s members. Allies are the rest of its party, and rivals are all the other actors in the codebook. A name inside a quotation, or one that may be a namesake’s, is left out.',
    intervals:
      'The 95% intervals are bootstrapped by document, as the sentences of one document are alike. They are widened where a cell is small or unanimous. Among many cells, some will stand out by chance.',
  },
};
