// Package heap is a priority queue of indices. Unlike container/heap, it boxes nothing.
package heap

// Entry is an index with its place in the queue: by Priority, lowest first, and among equals by Tie.
type Entry struct {
	Priority int64
	Tie      int32
	Index    int32
}

// Before reports whether e comes out of a heap sooner than another.
func (e Entry) Before(other Entry) bool {
	return e.Priority < other.Priority || e.Priority == other.Priority && e.Tie < other.Tie
}

// Heap keeps each entry i before those at 2i+1 and 2i+2.
type Heap []Entry

// Push adds an entry.
func (h *Heap) Push(e Entry) {
	*h = append(*h, e)
	entries, i := *h, len(*h)-1
	for ; i > 0 && e.Before(entries[(i-1)/2]); i = (i - 1) / 2 {
		entries[i] = entries[(i-1)/2]
	}
	entries[i] = e
}

// Pop removes the first entry.
func (h *Heap) Pop() Entry {
	entries, last := *h, len(*h)-1
	first, sinking, i := entries[0], entries[last], 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && entries[child+1].Before(entries[child]) {
			child++
		}
		if !entries[child].Before(sinking) {
			break
		}
		entries[i], i = entries[child], child
	}
	entries[i], *h = sinking, entries[:last]
	return first
}
