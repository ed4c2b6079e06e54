package app

import (
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Log is the end of what a solver had printed by the step that shows.
type Log struct {
	Run    int    `json:"run"`
	Solver string `json:"solver"`
	// Lines are all those of that step, and enough before them to make logLines, oldest first.
	Lines []LogLine `json:"lines"`
	// Earlier and Later count the rest.
	Earlier int `json:"earlier"`
	Later   int `json:"later"`
	// Next is the step of the first of the Later lines.
	Next int `json:"next"`
}

// LogLine is a line of a [Log]. [control.SeekRun] goes to it.
type LogLine struct {
	Step   int    `json:"step"`
	Text   string `json:"text"`
	Now    bool   `json:"now,omitempty"`    // it was written at the step that shows
	Remark bool   `json:"remark,omitempty"` // the words are ours
}

const logLines = 40

func logs(a *application) (all []Log) {
	for i, r := range a.runs.All {
		if len(r.Trace.Log().Lines()) > 0 && a.isWatching() {
			log := logAt(r.Trace.Log(), a.place(r).Step)
			log.Run, log.Solver = i, r.Name
			all = append(all, log)
		}
	}
	return all
}

func logAt(whole *trace.Log, step int) Log {
	lines, end := whole.Lines(), whole.Count(step)
	log := Log{Earlier: max(min(whole.Count(step-1), end-logLines), 0), Later: len(lines) - end}
	if log.Later > 0 {
		log.Next = lines[end].Step
	}
	for _, line := range lines[log.Earlier:end] {
		if line.Dropped > 0 {
			line.Text, line.Remark = "… "+words.Count(line.Dropped, "line")+" dropped, since the log is too long", true
		}
		log.Lines = append(log.Lines, LogLine{line.Step, line.Text, line.Step == step, line.Remark})
	}
	return log
}
