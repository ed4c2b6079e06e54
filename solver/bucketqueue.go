package solver

// bucketQueue is the priority queue of the map searches and of the prover's walks,
// which never push a priority below the last that they popped.
type bucketQueue struct {
	newestFirst bool // among equals
	buckets     [][]int32
	lowest      int // the priority last popped
	highest     int
}

func (q *bucketQueue) push(entry int32, priority int) {
	for priority >= len(q.buckets) {
		q.buckets = append(q.buckets, nil)
	}
	q.buckets[priority], q.highest = append(q.buckets[priority], entry), max(q.highest, priority)
}

func (q *bucketQueue) pop() (entry int32) {
	for len(q.buckets[q.lowest]) == 0 {
		q.lowest++
	}
	bucket := q.buckets[q.lowest]
	if last := len(bucket) - 1; q.newestFirst {
		entry, q.buckets[q.lowest] = bucket[last], bucket[:last]
	} else {
		entry, q.buckets[q.lowest] = bucket[0], bucket[1:]
	}
	return entry
}

func (q *bucketQueue) clear() {
	for i := q.lowest; i <= q.highest && i < len(q.buckets); i++ {
		q.buckets[i] = q.buckets[i][:0]
	}
	q.lowest, q.highest = 0, 0
}

// inOrder yields the entries as pop would, and leaves them in the queue.
func (q *bucketQueue) inOrder(yield func(entry int32, priority int) bool) {
	for above, bucket := range q.buckets[q.lowest:] {
		for i := range bucket {
			if q.newestFirst {
				i = len(bucket) - 1 - i
			}
			if !yield(bucket[i], q.lowest+above) {
				return
			}
		}
	}
}
