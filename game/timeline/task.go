package timeline

import (
	"iter"
	"slices"
	"time"
)

// task is long work done in slices, as a coroutine. A busy goroutine would
// freeze a page, since WebAssembly has one thread and no pre-emption.
type task struct {
	next      func() (struct{}, bool)
	yield     func(struct{}) bool
	deadline  time.Time
	calls     int
	cancelled bool
	waiting   bool    // it yielded for want of input
	fraction  float64 // how far its current stage has come
	done      bool
}

// cancellation unwinds work that has no other way to stop.
type cancellation struct{}

// newTask prepares work, which starts at the first resume.
func newTask(work func(*task)) *task {
	t := new(task)
	t.next, _ = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancellation{}) {
				panic(cause)
			}
		}()
		t.yield = yield
		work(t)
	})
	return t
}

func (t *task) resume(budget time.Duration) {
	t.deadline, t.waiting = time.Now().Add(budget), false
	_, more := t.next()
	t.done = !more
}

// cancel lets the work wind up, which it does at its next call of proceed or progress.
func (t *task) cancel() {
	for t != nil && !t.done {
		t.cancelled = true
		t.resume(0)
	}
}

// proceed is the referee's Continue. It reads the clock only now and then,
// because in a browser that costs as much as several moves.
func (t *task) proceed(waiting bool) bool {
	t.calls++
	if !t.cancelled && (waiting || t.calls%32 == 0 && !time.Now().Before(t.deadline)) {
		t.waiting = waiting
		t.yield(struct{}{})
	}
	return !t.cancelled
}

// progress is a [world.Progress].
func (t *task) progress(done, total int) {
	t.fraction = float64(done) / float64(max(total, 1))
	if !t.cancelled && !time.Now().Before(t.deadline) {
		t.yield(struct{}{})
	}
	if t.cancelled {
		panic(cancellation{})
	}
}

func unfinished(tasks []*task) []*task {
	return slices.DeleteFunc(tasks, func(t *task) bool { return t == nil || t.done })
}
