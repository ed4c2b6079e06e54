package format

import (
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

const (
	hexDigits   = "0123456789abcdefABCDEF"
	hexAlphabet = hexDigits + "xX, \t"
)

// isHexLine wants more digits than a line of words has.
func isHexLine(l line) bool {
	strays := len(l.text) - count(l.text, hexAlphabet)
	return strays*16 < len(l.trimmed()) && strings.ContainsAny(l.text, hexDigits)
}

// likeHex wants a file that it cannot read to have letters that no grid uses.
func (r *reader) likeHex() sureness {
	sure := weigh(r.lines, hexAlphabet, isHexLine)
	hasDigits := func(l line) bool { return isHexLine(l) && hasDigit(l.text) }
	isPrefixed := func(l line) bool { return strings.HasPrefix(l.trimmed(), "0x") }
	if plainly := weigh(r.lines, "cdfCDF", hasDigits) > 0 || slices.ContainsFunc(r.lines, isPrefixed); plainly || sure > 0 && r.opens((*reader).hex) {
		return sure
	}
	if from, to := span(r.lines, isHexLine); countFunc(r.lines, isHexLine) < to-from {
		return 0
	}
	return min(weigh(r.lines, decimalDigits, isHexLine), byLength)
}

// hex reads pairs of digits, in groups of any length, each with or without 0x.
func (r *reader) hex() (world.World, error) {
	from, to := span(r.lines, isHexLine)
	if from == to {
		return nil, errors.New("found no line of hex digits")
	}
	lines := r.lines[from:to]
	digits, err := hexDigitsOf(lines)
	if want := 2 * r.wallBytes(); err != nil || len(digits) > want {
		// A title such as 2024 is told by being all that is too much.
		inner := trimHexTitles(lines)
		if fewer, failure := hexDigitsOf(inner); failure == nil && len(fewer) == want {
			r.warn("read the digits from line %d to line %d, and took those around them for a title or a caption", inner[0].number, inner[len(inner)-1].number)
			digits, err = fewer, nil
		}
	}
	if err != nil {
		return nil, err
	}
	data, err := hex.AppendDecode(nil, digits)
	if err != nil {
		return nil, lines[len(lines)-1].errorf("the %d hex digits end in half a byte", len(digits))
	}
	r.warnIfGrid("hex")
	return r.bits(data)
}

// trimHexTitles drops the short lines that no wrapping would leave: any before the first long one, and any set apart after the last.
func trimHexTitles(lines []line) []line {
	longest := 0
	for _, l := range lines {
		if isHexLine(l) {
			longest = max(longest, len(l.trimmed()))
		}
	}
	from, to := span(lines, func(l line) bool { return isHexLine(l) && 4*len(l.trimmed()) > 3*longest })
	for to < len(lines) && lines[to].blanks == 0 && isHexLine(lines[to]) {
		to++
	}
	return lines[from:to]
}

func hexDigitsOf(lines []line) (digits []byte, err error) {
	for _, l := range lines {
		for i := 0; i < len(l.text); i++ {
			switch char := l.text[i]; {
			case char == '0' && l.at(i+1)|0x20 == 'x':
				i++
				if isWordByte(l.at(i+1)) && !isWordByte(l.at(i+2)) {
					digits = append(digits, '0')
				}
			case isIn(char, hexDigits):
				digits = append(digits, char)
			case !isIn(char, " \t,"):
				return nil, l.unexpected(i, "a hex digit")
			}
		}
	}
	return digits, nil
}

func writeHex(m *world.WallMaze) []byte {
	if digits := hex.AppendEncode(nil, writeBits(m)); len(digits) > 0 {
		return append(digits, '\n')
	}
	return nil
}
