package referee

import "time"

// Thinking is the time that an outside program says is its own, and not its pipe's.
type Thinking struct {
	Time time.Duration
	// Doubt, unless empty, says why that time does not count.
	Doubt string
}

// NoThought is the [Thinking.Doubt] of a program that reports no time.
const NoThought = "it sends no thought command"

// Thought gives the result an outside program's [Thinking].
func (r *run) Thought(t Thinking) { r.thinking = &t }

// Piped reports whether the solver's [Result.Time] includes a pipe, and so cannot be compared with another's.
func (r Result) Piped() bool { return r.Thinking != nil && r.Thinking.Doubt != "" }

// Time returns the solver's own time, or else that of the whole run.
func (r Result) Time() time.Duration {
	if r.Thinking == nil || r.Piped() {
		return r.Elapsed
	}
	return r.Thinking.Time
}
