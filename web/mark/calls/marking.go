package calls

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"time"

	"lampless/course/handin"
	"lampless/course/marks"
	"lampless/game/export"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// marking is a class that is being marked. Its calls name a student by their place in [Plan.Students].
type marking struct {
	class
	students []student
}

// student is the [marks.Runner] of one hand-in. A call from the page cannot wait, so their marking is a coroutine, which rests at each job.
type student struct {
	resume  func() (marks.Job, bool) // nil until they are begun
	stop    func()
	yield   func(marks.Job) bool
	job     *marks.Job // the one that awaits its attempt
	attempt Attempt
	name    string
	library []string // the modules that Python has

	marks []marks.Mark
}

func (s *student) Installed(module string) bool { return slices.Contains(s.library, module) }

func (s *student) Play(job marks.Job) (referee.Result, string, error) {
	if !s.yield(job) {
		return referee.Result{}, "", context.Canceled
	}
	a := s.attempt
	s.attempt = Attempt{}
	return job.Referee(a.solver(s.name, job)), a.Printed, nil
}

// mark leaves a hand-in unmarked if marking it goes wrong. The rest of the class goes on, and its marks are kept nowhere but here.
func (s *student) mark(scheme *marks.Scheme, h handin.Handin, labels []marks.Label) (rows []marks.Mark) {
	var err error
	defer func() {
		if fault := cmp.Or(recover(), any(err)); fault != nil {
			for _, l := range labels {
				rows = append(rows, marks.Mark{Label: l, Total: scheme.Total(l.As), Unmarked: fmt.Sprint("Lampless failed: ", fault)})
			}
		}
	}()
	rows, err = scheme.Mark(context.Background(), h, labels, s)
	return rows
}

func (s *student) advance() {
	s.job = nil
	if job, more := s.resume(); more {
		s.job = &job
	}
}

func (m *marking) begin(c class) {
	for _, s := range m.students {
		if s.stop != nil {
			s.stop()
		}
	}
	*m = marking{c, make([]student, len(c.handins))}
}

// next returns the trial that a student's marking waits for, or nil once it is done. library names the modules that Python has.
func (m *marking) next(i int, library []string) *Trial {
	s := &m.students[i]
	if s.resume == nil {
		s.name, s.library = m.labels[i][0].Name, library
		scheme, h, labels := m.scheme, m.handins[i], m.labels[i]
		s.resume, s.stop = iter.Pull(func(yield func(marks.Job) bool) {
			s.yield = yield
			s.marks = s.mark(scheme, h, labels)
		})
		s.advance()
	}
	job := s.job
	if job == nil {
		return nil
	}
	t := &Trial{
		Script: job.Handin.Script, OwnFirst: job.OwnFirst,
		Maze: job.Maze.Name, MazeFile: job.Maze.Text(), Moves: job.Maze.Moves(), Estimate: string(m.scheme.Estimate), Sense: m.scheme.Sense,
		Seconds: job.Limit.Seconds(), Patience: patience(*job).Seconds(),
	}
	if job.Entry == "search" {
		t.Search = job.As
	}
	for _, file := range job.Handin.Files {
		t.Files = append(t.Files, file.Name)
	}
	return t
}

// file returns one of the files of a student's next trial.
func (m *marking) file(i, file int) ([]byte, error) {
	return m.students[i].job.Handin.Files[file].Read()
}

// record judges the attempt at a student's next trial.
func (m *marking) record(i int, a Attempt) {
	m.students[i].attempt = a
	m.students[i].advance()
}

// marks returns a student's rows, once they have no next trial.
func (m *marking) marks(i int) (rows []Marked) {
	for _, mark := range m.students[i].marks {
		row, sheet := Marked{Mark: mark}, marks.NewSheet()
		sheet.Add(mark)
		for _, heading := range m.scheme.Counts() {
			row.Counts = append(row.Counts, sheet.Get(mark.Row, heading))
		}
		rows = append(rows, row)
	}
	return rows
}

// feedback returns the page of a student's mark for one search, and the trace of the run that it shows. Either may be empty.
func (m *marking) feedback(i, search int) (page string, trace []byte) {
	mark := m.students[i].marks[search]
	return string(mark.Page), mark.Trace
}

func (m *marking) all() (all []marks.Mark) {
	for _, s := range m.students {
		all = append(all, s.marks...)
	}
	return all
}

// Summary is what the marks so far say of the class.
type Summary struct {
	Mistakes []CommonMistake `json:"mistakes"`
	// Notes tell the marker of marks that may be this page's doing, or that need a second look.
	Notes []string `json:"notes"`
}

func (m *marking) summary() (s Summary) {
	for _, mistake := range marks.Commonest(m.all()) {
		s.Mistakes = append(s.Mistakes, CommonMistake(mistake))
	}
	needing := map[string]int{}
	for _, student := range m.students {
		if i := slices.IndexFunc(student.marks, func(m marks.Mark) bool { return m.Lacks != "" }); i >= 0 {
			needing[student.marks[i].Lacks]++
		}
	}
	for _, module := range slices.Sorted(maps.Keys(needing)) {
		s.Notes = append(s.Notes, fmt.Sprintf("%s could not run without the module %s. If it is your course's, add it under More settings. "+
			"This page has only Python's own library, so for a package use lampless grade.", words.Count(needing[module], "hand-in"), module))
	}
	for _, row := range m.all() {
		if row.Unjudged != "" {
			s.Notes = append(s.Notes, "Read the code of "+row.Name+": "+row.Unjudged+".")
		}
	}
	return s
}

// archive returns a zip of what lampless grade would have saved, for the students who are done.
// It has no league table without the files of an [export.Player].
func (m *marking) archive(leaguePage, wasm []byte) ([]byte, error) {
	var packed bytes.Buffer
	archive, files := zip.NewWriter(&packed), marks.Files(m.all())
	if len(leaguePage) > 0 {
		tables, err := m.scheme.LeaguePages(m.all(), export.Player{Page: leaguePage, PackedWASM: wasm})
		if err != nil {
			return nil, err
		}
		maps.Copy(files, tables)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
