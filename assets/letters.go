package assets

import _ "embed"

//go:generate go run lampless/game/internal/lettering/generate

// Letters is an atlas of outlines from Go Medium, a font by Bigelow & Holmes under the licence in LICENSE-letters.
//
// It lists glyphs in the order of their runes. Each is three unsigned varints (the step from the last rune, the advance,
// the outline's length) and then its outline: three bytes a point. The first is 0 for a move, 1 for a line, 2 for the control
// point of a quadratic curve and 3 for its end. The others are the signed step from the last point. Y grows downwards.
//
//go:embed letters.bin
var Letters []byte

// LetterUnits is how many of the atlas's units make the font's size.
const LetterUnits = 90
