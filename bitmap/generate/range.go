package generate

import (
	"fmt"
	"strconv"
	"strings"
)

// IsRange reports whether text is an ID whose seed is FIRST-LAST.
func IsRange(text string) bool {
	parts := strings.Split(text, ":")
	return len(parts) > 2 && strings.Index(parts[2], "-") > 0 && IsID(text)
}

// ParseRange returns the IDs of a text for which [IsRange] holds, if there are at most so many.
func ParseRange(text string, most uint64) ([]ID, error) {
	parts := strings.Split(text, ":")
	before, after, _ := strings.Cut(parts[2], "-")
	first, firstErr := strconv.ParseUint(before, 10, 64)
	last, lastErr := strconv.ParseUint(after, 10, 64)
	switch {
	case firstErr != nil || lastErr != nil || last < first:
		return nil, fmt.Errorf("%s: a range of seeds is two whole numbers, the lower first, as in 1-100", text)
	case last-first >= most:
		return nil, fmt.Errorf("%s: the range is past the limit of %d seeds", text, most)
	}
	parts[2] = before
	id, err := Parse(strings.Join(parts, ":"))
	if err != nil {
		return nil, err
	}
	ids := make([]ID, last-first+1)
	for i := range ids {
		ids[i], ids[i].Seed = id, first+uint64(i)
	}
	return ids, nil
}
