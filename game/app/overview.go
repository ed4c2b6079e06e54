package app

// Overview is a whole run at a glance, for a scrubber's marks and a chart.
type Overview struct {
	Solver string `json:"solver"`
	Steps  int    `json:"steps"`
	// Falls are the steps of one-way falls, thinned out to one between two samples.
	Falls []int `json:"falls"`
	// Fatal is the step of the fall after which there was no way out, or 0.
	Fatal int `json:"fatal"`
	// Ground is the places discovered by each of the sampled steps, which run
	// evenly from 0 to [Status.Steps]. It ends with the first sample past the run's end.
	Ground []int `json:"ground"`
}

// Overviews describes each run, as far as it is recorded, in so many samples.
func (s *Session) Overviews(samples int) []Overview {
	samples = min(max(samples, 2), 2000)
	steps := s.app.runs.Steps()
	var overviews []Overview
	for _, r := range s.app.runs.All {
		o := Overview{Solver: r.Name, Steps: min(s.app.runs.StepOf(r, r.Trace.Steps()), steps), Fatal: r.Fatal()}
		for _, step := range r.Falls() {
			if step <= steps && (o.Falls == nil || step-o.Falls[len(o.Falls)-1] > steps/samples) {
				o.Falls = append(o.Falls, step)
			}
		}
		for i, step := 0, 0; i < samples && (i == 0 || step < o.Steps || o.Steps == steps); i++ {
			step = steps * i / (samples - 1)
			_, counts := r.Trace.Seek(s.app.runs.Place(r, step, 1).Step)
			o.Ground = append(o.Ground, counts.Ground)
		}
		overviews = append(overviews, o)
	}
	return overviews
}
