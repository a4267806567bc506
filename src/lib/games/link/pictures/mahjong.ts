import type { Picture } from './sheet';

const RED = '#c62828';
const GREEN = '#17753f';
const BLUE = '#1d4e9e';
const INK = '#22252e';

/** Characters are strokes, not text, so they look alike whatever fonts a device has. */
function strokes(colour: string, width: number, path: string, transform = ''): string {
  const pen = `stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<path d="${path}" fill="none" ${pen} transform="${transform}"/>`;
}

type Pip = [x: number, y: number, colour: string];

function grid(columns: number[], rows: number[], colour: string): Pip[] {
  return rows.flatMap((y) => columns.map((x): Pip => [x, y, colour]));
}

function dots(radius: number, ...groups: Pip[][]): string {
  const dot = ([x, y, colour]: Pip): string =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>` +
    `<circle cx="${x}" cy="${y}" r="${radius / 2}" fill="none" stroke="#fff" stroke-width="${radius / 5}"/>`;
  return groups.flat().map(dot).join('');
}

function bamboo(length: number, ...groups: Pip[][]): string {
  const stick = ([x, y, colour]: Pip): string => {
    const top = y - length / 2;
    const joints = [top, y, top + length].map((at) => `M${x - 15} ${at}h30`).join('');
    return strokes(colour, 27, `M${x} ${top + 8}v${length - 16}`) + strokes(colour, 15, joints);
  };
  return groups.flat().map(stick).join('');
}

/** The numeral takes most of the face, because it is all that tells these tiles apart. */
function characters(numeral: string): string {
  const myriad = 'M92 214H232M148 216Q146 272 98 302M146 250H208Q206 290 194 302L172 296';
  return strokes(INK, 25, numeral) + strokes(RED, 19, myriad);
}

const ONE_DOT =
  `<circle cx="160" cy="160" r="128" fill="${GREEN}"/>` +
  '<circle cx="160" cy="160" r="98" fill="none" stroke="#fff" stroke-width="20" stroke-dasharray="26 25.3"/>' +
  `<circle cx="160" cy="160" r="58" fill="${RED}" stroke="#fff" stroke-width="16"/>`;

const SPARROW =
  strokes(GREEN, 20, 'M180 190L292 214M180 196L274 262M176 200L236 298') +
  strokes(RED, 14, 'M128 220V280H96M160 220V280') +
  `<path d="M66 96Q56 232 160 236Q226 226 222 178Q200 128 150 110Z" fill="${GREEN}"/>` +
  `<path d="M70 56L16 84L70 100ZM92 40L120 6L146 52Z" fill="${RED}"/>` +
  `<circle cx="108" cy="78" r="48" fill="${BLUE}"/><circle cx="98" cy="72" r="12" fill="#fff"/>` +
  strokes('#fff', 12, 'M112 156Q130 204 186 190');

// prettier-ignore
const FACES: [name: string, art: string][] = [
  ['red-dragon', strokes(RED, 32, 'M54 98L68 200M56 100H266L250 198M68 192H250M160 26V296')],
  ['one-dot', ONE_DOT],
  ['one-bamboo', SPARROW],
  ['east-wind', strokes(INK, 26, 'M48 78H274M152 26L84 176H254M168 122V290L132 278M102 222L50 276M224 222L274 274')],
  ['white-dragon', strokes(BLUE, 26, 'M62 34H258V286H62Z') + strokes(BLUE, 10, 'M122 74H198L220 96V224L198 246H122L100 224V96Z')],
  ['two-dots', dots(66, [[160, 84, GREEN], [160, 236, BLUE]])],
  ['three-bamboo', bamboo(112, [[160, 84, RED]], grid([84, 236], [236], GREEN))],
  ['one-character', characters('M56 104Q160 92 266 98')],
  ['green-dragon', strokes(GREEN, 26, 'M92 42L68 106H280M166 26Q142 190 40 268M134 166H238Q204 260 108 294M138 186Q190 266 282 292M218 38L248 64')],
  ['five-dots', dots(48, grid([68, 252], [68], BLUE), [[160, 160, RED]], grid([68, 252], [252], BLUE))],
  ['eight-bamboo', strokes(GREEN, 28, 'M52 30V128L160 48L268 128V30M52 290V192L160 272L268 192V290')],
  ['north-wind', strokes(INK, 26, 'M120 36V290M44 122H118M36 238L118 202M194 32V254Q194 282 224 282H258Q284 282 286 232M274 98L196 156')],
  ['three-dots', dots(54, [[66, 66, BLUE], [160, 160, RED], [254, 254, GREEN]])],
  ['two-bamboo', bamboo(112, grid([160], [84, 236], GREEN))],
  ['five-characters', characters('M80 28H242M152 30L128 162M86 92H214L208 162M52 164H270')],
  ['south-wind', strokes(INK, 21, 'M42 62H278M160 22V112M56 296V114H266V294L236 288M124 146L134 174M198 146L186 174M106 184H216M98 232H224M160 186V284')],
  ['four-dots', dots(60, [[88, 88, BLUE], [232, 88, GREEN], [88, 232, GREEN], [232, 232, BLUE]])],
  ['six-bamboo', bamboo(112, grid([64, 160, 256], [84, 236], GREEN))],
  ['eight-characters', characters('M132 44Q120 124 54 164M180 30Q196 122 268 164')],
  ['west-wind', strokes(INK, 24, 'M38 48H282M56 286V118H264V286M56 268H264M128 50V140Q126 190 94 212M192 50V180Q192 202 226 200')],
  ['nine-dots', dots(44, grid([62, 160, 258], [62], BLUE), grid([62, 160, 258], [160], RED), grid([62, 160, 258], [258], GREEN))],
  ['four-bamboo', bamboo(112, grid([100, 220], [84, 236], GREEN))],
  ['four-characters', characters('M62 40L70 162M62 42H260L250 162M70 154H250M134 44Q134 96 108 114M188 44V98Q190 112 216 110')],
  ['seven-dots', dots(37, [[62, 44, GREEN], [160, 74, GREEN], [258, 104, GREEN]], grid([112, 208], [192, 276], RED))],
  ['three-characters', characters('M84 32H238M104 94H218M52 160H270')],
  ['seven-characters', characters('M54 98L264 64M138 24V134Q138 162 170 162H226Q250 162 252 130')],
  ['six-dots', dots(44, grid([108, 212], [52], GREEN), grid([108, 212], [174, 268], RED))],
  ['seven-bamboo', bamboo(68, [[160, 52, RED]], grid([64, 160, 256], [160, 268], GREEN))],
  ['nine-characters', characters('M62 66H194V138Q194 162 220 162H246Q268 162 270 124M132 22Q132 126 58 164')],
  ['six-characters', characters('M150 20L168 42M54 74H268M124 112L76 164M196 112L246 164')],
  ['five-bamboo', bamboo(112, grid([52, 268], [84, 236], BLUE), [[160, 160, RED]])],
  ['two-characters', characters('M98 52H224M52 142H270')],
];

const pictures: Picture[] = FACES.map(([name, art]) => ({ name, art }));
export default pictures;
