package format

import "strings"

// mostly reports whether over half of a text is made of an alphabet. A line
// with a slip in it is thus still known for what it is, and gets its own message.
func mostly(text, alphabet string) bool { return 2*count(text, alphabet) > len(text) }

func only(text, alphabet string) bool { return strings.Trim(text, alphabet) == "" }

// count returns how many bytes of a text are in an alphabet.
func count(text, alphabet string) (n int) {
	var has [256]uint8
	for i := range len(alphabet) {
		has[alphabet[i]] = 1
	}
	for i := range len(text) {
		n += int(has[text[i]])
	}
	return n
}

func isIn(char byte, alphabet string) bool { return strings.IndexByte(alphabet, char) >= 0 }

const decimalDigits = "0123456789"

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

func hasDigit(text string) bool { return strings.ContainsAny(text, decimalDigits) }

func isLetter(char byte) bool { return 'a' <= char|0x20 && char|0x20 <= 'z' }

func upper(char byte) byte {
	if isLetter(char) {
		return char &^ 0x20
	}
	return char
}
