// Package words tells of runs in English. The page, the desktop and the command
// line all take their wording from here. It may improve, so do not parse it.
package words

import (
	"fmt"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// Number writes n, with commas from five digits up.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; n >= 10_000 && i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Cost is [Number] with up to four decimals, as in 10.8284.
func Cost(l world.Length) string {
	whole, part, _ := strings.Cut(l.String(), ".")
	n, _ := strconv.Atoi(whole)
	return strings.TrimSuffix(Number(n)+"."+part, ".")
}

// Count writes "1 move" or "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// List joins items as in "a, b and c".
func List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Seconds writes a time to the millisecond.
func Seconds(s float64) string { return strconv.FormatFloat(s, 'f', 3, 64) + " s" }

// Join writes numbers with a separator between them, as in 16x16.
func Join(numbers []int, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", separator)
}

// Sentence gives a text a capital and a full stop, unless it has them or begins with a name such as setWall.
func Sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); first != "" && strings.Trim(first, "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if strings.HasSuffix(text, "?") {
		return text
	}
	return strings.TrimSuffix(text, ".") + "."
}
