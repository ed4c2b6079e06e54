package generate

import "math/bits"

// random is SplitMix64. It is spelt out here because IDs must outlive any
// change to the standard library's way of drawing a number in a range.
type random struct{ state uint64 }

func (r *random) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (r *random) below(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

func (r *random) between(low, high int) int { return low + r.below(high-low+1) }

func (r *random) percent(chance int) bool { return r.below(100) < chance }

func pick[T any](r *random, items []T) T { return items[r.below(len(items))] }

func shuffle[T any](r *random, items []T) []T {
	for i := len(items) - 1; i > 0; i-- {
		j := r.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
	return items
}
