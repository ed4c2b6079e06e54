package timeline

import (
	"errors"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

// Snapshot is a [State] with what a state leaves out, so that another session can show the very same.
type Snapshot struct {
	State State `json:"state"`
	// Runs are the trace files of the runs that State cannot name.
	Runs    [][]byte `json:"runs"`
	Speed   int      `json:"speed"`
	Light   bool     `json:"light"`
	Editing bool     `json:"editing"`
}

// Snapshot returns what the session shows. The runs of programs and people must have ended.
func (s *Session) Snapshot() (Snapshot, error) {
	if s.maze == nil {
		return Snapshot{}, errors.New("there is no maze yet")
	}
	shot := Snapshot{State: s.State(), Speed: s.playback.speed, Light: s.light, Editing: s.mode == Editing}
	shot.State.Step = s.playback.step
	for _, r := range s.runs {
		if r.builtin {
			continue
		}
		if !r.finished() {
			return Snapshot{}, errors.New("the run has not ended yet; finish it or stop it first")
		}
		data, err := replay.Encode(r.trace, r.result)
		if err != nil {
			return Snapshot{}, err
		}
		shot.Runs = append(shot.Runs, data)
	}
	return shot, nil
}

// Resume replaces all that the session shows with a snapshot.
func (s *Session) Resume(shot Snapshot) error {
	commands, runs := []Command{{Do: Restore, State: &shot.State, Force: true}}, shot.Runs
	if len(shot.State.Solvers) == 0 && len(runs) > 0 {
		commands[0], runs = Command{Do: OpenFile, Data: runs[0], Force: true}, runs[1:]
	}
	for _, data := range runs {
		commands = append(commands, Command{Do: Join, Data: data})
	}
	if shot.Editing {
		commands = append(commands, Command{Do: SetMode, Text: string(Editing)})
	}
	s.light, s.playback.speed = shot.Light, min(max(shot.Speed, 0), fastest)
	for _, c := range append(commands, Command{Do: View, State: &shot.State}, Command{Do: Seek, N: shot.State.Step}) {
		if err := s.Do(c); err != nil {
			return err
		}
	}
	return nil
}

// LoadRun shows a finished run that is already in memory, with its maze.
func (s *Session) LoadRun(t *trace.Trace, result referee.Result) {
	l := loaded{maze: &maze{name: result.Maze, world: t.World()}, recording: &entrant{trace: t, result: result}}
	s.load(result.Maze, func(world.Progress) (loaded, error) { return l, nil }, nil)
}
