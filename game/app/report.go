package app

import (
	"cmp"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/internal/editor"
	"lampless/game/internal/inspect"
	"lampless/game/internal/playback"
	"lampless/game/internal/present"
	"lampless/game/internal/quiz"
	"lampless/game/internal/runs"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// Status returns the present status.
func (s *Session) Status() Status {
	a, p := s.app, &s.app.playback
	status := Status{
		Message: s.message, Mode: a.mode.name(), Activity: activity(a), Speed: p.Speed.Now, Speeds: slices.Clone(playback.Speeds),
		Camera: a.camera.Camera, Layers: a.layers, Light: a.light, Starts: a.runs.Starts,
	}
	if s.loading != nil {
		status.Busy = &Busy{"Opening " + s.loading.name, s.loading.task.Fraction(), true}
	} else if a.runs.Solving() && a.runs.Clock.Shown {
		status.Busy = &Busy{"Solving; the clock starts once every mouse has ended", -1, false}
	} else if a.runs.Solving() {
		status.Busy = &Busy{"Solving", -1, false}
	}
	if s.question != nil {
		status.Question, status.Answers = s.question.text, s.question.answers
	} else if s.previewing != nil {
		status.Import = s.previewing.Status()
	}
	if !a.ready() {
		return status
	}
	status.Maze, status.Edits, status.Inspected, status.Memory = mazeStatus(a), editStatus(a), inspection(a), memoryText(a)
	status.Clock, status.Storey = clockStatus(a), chosenStorey(a)
	status.Step, status.Steps, status.Playing, status.Ended = p.Step(), a.runs.Steps(), p.Playing(), p.Ended()
	if len(a.panes.Viewports) > 0 {
		status.Camera, status.Margins = a.camera.InEffect(a.panes.Viewports[0]), margins(a)
	}
	status.JustEnded = a.walkJustEnded()
	status.Weight, status.Estimate = weightStatus(a), estimateStatus(a)
	status.Quiz, status.Explorer = quizStatus(a), explorerStatus(a)
	status.Probes = probes(a)
	status.Findings, status.Logs = findings(a), logs(a)
	reportRuns(a, &status)
	return status
}

func mazeStatus(a *application) *MazeStatus {
	m := a.maze()
	status := &MazeStatus{
		Name: m.Name, IsID: m.ID != nil, Kind: m.World.Kind(), Shape: m.Shape, Level: words.For(m.World).Level,
		Size: m.World.Size(), Levels: m.Levels(), Moves: world.GridMoves(m.World), Formats: format.For(m.World),
	}
	for _, e := range a.roster.All() {
		status.Solvers = append(status.Solvers, Choice{e.Name, e.About})
	}
	for _, e := range a.roster.Elsewhere() {
		status.Elsewhere = append(status.Elsewhere, Choice{e.Name, e.Recording.Result.Maze})
	}
	return status
}

func reportRuns(a *application, status *Status) {
	var standings []present.Standing
	for _, r := range a.runs.All {
		s := standing(a, r)
		standings, status.Runs = append(standings, s), append(status.Runs, runStatus(a, r, s, status.Margins.Bottom > 0 && !a.look().Editing))
	}
	switch first := a.runs.All[0]; {
	case a.runs.Clock.Shown && len(standings) > 1:
		status.Scores, status.ScoresNote = present.ClockBoard(standings, runs.Seconds(status.Step, 1)), present.ClockNote(standings)
	case len(standings) > 1:
		status.Scores, status.ScoresNote = present.Scoreboard(a.maze(), standings, status.Ended), present.ScoresNote(a.maze(), standings)
	case first.Person && first.Finished():
		status.Scores = present.Rivalry(a.maze(), first.Result, a.person.Rivals)
	case first.Person:
		status.Walking, status.Aim = true, a.person.Aim
	case first.Builtin:
		s := standings[0]
		status.CanQuiz = quiz.Check(first.Name, a.maze().World.Kind()) == nil
		status.Code = present.Pseudocode(first.Name, first.Trace, s.Counts.Steps(), s.Over && !first.Stopped())
	default:
		status.Source = present.SourceCode(first.Trace, standings[0].Counts.Steps())
	}
	for i, r := range a.runs.All {
		if note := robotNote(r); note != "" && len(standings) > 1 {
			status.ScoresNote = strings.TrimSpace(status.ScoresNote + " " + note)
		} else if note != "" && standings[i].Over {
			status.Runs[i].Ending += " " + note
		}
	}
}

func probes(a *application) *present.Probes {
	r := a.runs.All[0]
	place := a.place(r)
	if !a.isWatching() || len(a.runs.All) > 1 || !a.maze().Shape.Gravity || r.Trace.Mapped() || !a.layers.Thinking || a.playback.Playing() || place.Over {
		return nil
	}
	return present.ProbesAt(r.Trace, place.Step)
}

func standing(a *application, r *runs.Run) present.Standing {
	place := a.place(r)
	s := present.Standing{Name: r.Name, Searches: r.Trace.Mapped() || r.Trace.Explores(), Arrival: r.Arrival}
	if s.FourWays = r.Builtin && !r.Mapped && !r.Explores; r.Trace.Explores() {
		s.Sense = r.Trace.Sense()
	}
	if _, s.Counts = r.Trace.Seek(place.Step); r.Finished() {
		s.Result, s.Over = &r.Result, place.Over
	}
	return s
}

// runStatus is told whether the picture has a caption of its own, which cannot know that a fall is fatal.
func runStatus(a *application, r *runs.Run, s present.Standing, captioned bool) RunStatus {
	w, step, notes := a.maze().World, s.Counts.Steps(), r.Trace.Notes()
	status := RunStatus{Solver: r.Name, About: r.About, Counts: s.Counts, Tallies: present.Tallies(a.maze(), s)}
	if step > 0 {
		status.Happened, status.Line = words.Event(w, r.Trace.EventAt(step)), notes.LineAt(step-1)
	}
	if step > 0 && step == r.Fatal() {
		status.Happened += ", fatally: there is no way out from here"
		captioned = false
	}
	if happened := cmp.Or(status.Happened, "at the start"); !captioned {
		status.Caption = strings.ToUpper(happened[:1]) + happened[1:] + "."
	}
	queue := notes.QueueAt(step)
	status.QueueLength = queue.Length
	for _, entry := range queue.Front {
		status.Queue = append(status.Queue, words.Place(w, entry.At)+": "+notes.Ranked().F(entry.Priority).String())
	}
	if a.look().Quiz {
		status.Queue = nil
	}
	if s.Over {
		status.Result, status.Ending = s.Result, ending(a, r)
		status.Trouble = r.Result.Outcome != referee.Solved || r.Result.Faulty() && !r.Person || hasWrongMap(r.Result)
	} else if reason := notes.ReasonAt(step); reason != "" && !a.look().Quiz {
		status.Next = "Next: " + reason
	}
	return status
}

// ending leaves the seconds out of a search with a map, which is no mouse, unless the viewer asks for the clock.
func ending(a *application, r *runs.Run) string {
	result := r.Result
	if r.Person || a.isWatching() { // a person needs no telling of each bump, and a watcher has the list
		result.Findings = nil
	}
	switch timing := words.Timing(r.Result); {
	case a.runs.Clock.Shown:
		return present.ClockEnding(r.Result)
	case r.Person || timing == "" || r.Trace.Mapped() || r.Trace.Explores():
		return words.Ending(result)
	default:
		return words.Ending(result) + " " + timing
	}
}

func editStatus(a *application) Edits {
	h, tools := a.history, editor.Tools(a.maze().World)
	edits := Edits{Tool: tools[a.tool].Name, Hint: tools[a.tool].Hint, CanUndo: h.CanGo(-1), CanRedo: h.CanGo(1), Unsaved: h.Unsaved()}
	edits.Paints = a.look().Editing && tools[a.tool].Paint != nil
	for _, tool := range tools {
		edits.Tools = append(edits.Tools, Choice{tool.Name, tool.Label})
	}
	if survey := a.survey(); survey != nil && survey.Faults {
		edits.Rules = present.ContestRules(survey)
		edits.Verdict, edits.Trouble = present.Verdict(survey)
	}
	return edits
}

func inspection(a *application) *Inspection {
	c := a.cursor
	if !c.Shown || a.look().Quiz { // which it would spoil, by telling when a cell becomes known
		return nil
	}
	r := a.runs.All[c.Run]
	step := a.place(r).Step
	in := &Inspection{Place: inspect.Place(a.maze(), c.At), Solver: r.Name, Note: inspect.Note(r.Trace, c.At, step), Pinned: c.Pinned}
	in.Knows, in.Since = inspect.Knowledge(a.maze(), r.Trace, c.At, step, a.look().Editing)
	if flipsAtCursor(a) { // which is then what control.Act does
		in.Since = -1
	}
	return in
}
