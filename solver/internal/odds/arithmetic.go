package odds

import "math/bits"

// log8 is 8·log₂(n), less up to 2. It is in whole numbers so that every machine makes the same moves.
func log8(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 8*whole + n<<3>>whole&7
}

// perDoubling gives so many points for each doubling, from a [log8].
func perDoubling(points, log int) int { return (points*log + 4) >> 3 }

// bit compiles to no branch, which matters where the answer is hard to predict.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
