package solver

// bucketQueue is the priority queue of the prover's walks,
// which never push a priority below the last that they popped. Among equals the newest comes first.
type bucketQueue struct {
	buckets [][]int32
	lowest  int // the priority last popped
	highest int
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
	entry, q.buckets[q.lowest] = bucket[len(bucket)-1], bucket[:len(bucket)-1]
	return entry
}

func (q *bucketQueue) clear() {
	for i := q.lowest; i <= q.highest && i < len(q.buckets); i++ {
		q.buckets[i] = q.buckets[i][:0]
	}
	q.lowest, q.highest = 0, 0
}
