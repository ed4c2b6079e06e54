package trace

import "sort"

// history is values in the order of the steps at which they were given.
type history[T any] struct {
	steps  []int32
	values []T
}

func (h *history[T]) append(step int, value T) {
	h.steps, h.values = append(h.steps, int32(step)), append(h.values, value)
}

// set keeps only the last value of each step.
func (h *history[T]) set(step int, value T) {
	if last := len(h.steps) - 1; last >= 0 && int(h.steps[last]) == step {
		h.values[last] = value
		return
	}
	h.append(step, value)
}

func (h *history[T]) count(step int) int {
	return sort.Search(len(h.steps), func(i int) bool { return int(h.steps[i]) > step })
}

func (h *history[T]) at(step int) (value T) {
	if n := h.count(step); n > 0 {
		return h.values[n-1]
	}
	return value
}

// pool numbers values, so that a history need hold only the numbers. Most solvers say a few things over and over.
type pool[T comparable] struct {
	all   []T
	known map[T]int32 // the first of them, which are not kept twice
}

func (p *pool[T]) add(value T) int32 {
	const mostKnown = 4096
	n, found := p.known[value]
	if found {
		return n
	}
	if p.known == nil {
		p.known = map[T]int32{}
	}
	if n, p.all = int32(len(p.all)), append(p.all, value); n < mostKnown {
		p.known[value] = n
	}
	return n
}
