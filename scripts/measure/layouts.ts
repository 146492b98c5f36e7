/** Sets a plain text in LibreOffice's flat XML format. */

export interface Layout {
  columns?: number;
  /** Justified, with words broken at the ends of lines. */
  isHyphenated?: boolean;
  /** With a running header, and a footer that has the page number. */
  hasMargins?: boolean;
}

export const LAYOUTS: Record<string, Layout> = {
  ragged: {},
  hyphenated: { isHyphenated: true },
  'headers and footers': { hasMargins: true },
  'two columns': { columns: 2 },
  'all at once': { columns: 2, isHyphenated: true, hasMargins: true },
};

const NAMESPACES = Object.entries({ office: 'office', style: 'style', text: 'text', fo: 'xsl-fo-compatible' })
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');
const MARGINS = `
  <style:header><text:p text:style-name="Standard">Materials of the campaign</text:p></style:header>
  <style:footer><text:p text:style-name="Standard">Paid for by the fund, page <text:page-number/></text:p></style:footer>`;

/** After a vowel, or a vowel and a consonant, where a syllable follows. It needs no hyphenation dictionary. */
const VOWEL = '[aeiouyаеёиоуыэюя]';
const CONSONANT = '[b-df-hj-np-tv-xzбвгджзйклмнпрстфхцчшщ]';
const SYLLABLE_END = new RegExp(`(?<=\\p{L}${VOWEL}${CONSONANT}?)(?=${CONSONANT}${VOWEL}\\p{L})`, 'gu');

export function typeset(text: string, { columns = 1, isHyphenated, hasMargins }: Layout): string {
  const marked = isHyphenated ? text.replace(SYLLABLE_END, '\u00AD') : text;
  const paragraphs = marked
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .split('\n')
    .map((line) => `<text:p text:style-name="Standard">${line}</text:p>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${NAMESPACES} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">
  <office:styles><style:style style:name="Standard" style:family="paragraph">
    <style:paragraph-properties ${isHyphenated ? 'fo:text-align="justify" fo:text-indent="0.6cm"' : ''}/>
  </style:style></office:styles>
  <office:automatic-styles><style:page-layout style:name="page">
    <style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm" fo:margin="2cm">
      <style:columns fo:column-count="${columns}" fo:column-gap="0.5cm"/>
    </style:page-layout-properties>
    <style:header-style><style:header-footer-properties fo:margin-bottom="0.5cm"/></style:header-style>
    <style:footer-style><style:header-footer-properties fo:margin-top="0.5cm"/></style:footer-style>
  </style:page-layout></office:automatic-styles>
  <office:master-styles>
    <style:master-page style:name="Standard" style:page-layout-name="page">${hasMargins ? MARGINS : ''}</style:master-page>
  </office:master-styles>
  <office:body><office:text>${paragraphs.join('\n')}</office:text></office:body>
</office:document>`;
}
