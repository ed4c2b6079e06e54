package replay

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// Decode returns the run in a trace file, having checked every event against
// the rules and the limits. progress, which may be nil, is given bytes of the file.
func Decode(data []byte, progress world.Progress) (*trace.Trace, referee.Result, error) {
	if !Is(data) {
		return nil, referee.Result{}, errors.New("this is not a Lampless trace file")
	}
	if len(data) > maxFile {
		return nil, referee.Result{}, format.ErrTooLarge
	}
	written, packed, _ := bytes.Cut(data[len(magic):], []byte{'\n'})
	version, spoilt := strings.CutSuffix(string(written), "\r")
	if !slices.Contains([]string{firstVersion, secondVersion, thirdVersion, fourthVersion, fifthVersion, sixthVersion}, version) {
		return nil, referee.Result{}, fmt.Errorf("this is version %.10q of the trace format, and this Lampless reads up to version %s", written, sixthVersion)
	} else if spoilt {
		return nil, referee.Result{}, errors.New("the trace file is damaged: its line ends were changed, as if it were text")
	}
	source := bytes.NewReader(packed)
	t, result, err := decode(source, version, func() { progress.Report(len(data)-source.Len(), len(data)) })
	if err != nil {
		return nil, referee.Result{}, fmt.Errorf("the trace file is damaged: %w", err)
	}
	if err := decodeLog(packed[len(packed)-source.Len():], t); err != nil {
		return nil, referee.Result{}, fmt.Errorf("the trace file's log is damaged: %w", err)
	}
	return t, result, nil
}

func decode(packed *bytes.Reader, version string, report func()) (t *trace.Trace, result referee.Result, err error) {
	r := new(reader)
	body, err := zlib.NewReader(packed)
	if r.fail(err); r.err != nil {
		return nil, result, r.err
	}
	r.in = bufio.NewReader(&bounded{Reader: body})
	claimed, maze := r.blob("the result's length", maxResult), r.blob("the maze's length", maxFile)
	if r.err != nil {
		return nil, result, r.err
	}
	if err := json.Unmarshal(claimed, &result); err != nil {
		return nil, result, fmt.Errorf("its result: %w", err)
	}
	if result.Estimate, err = world.ParseEstimate(string(result.Estimate)); err != nil {
		return nil, result, fmt.Errorf("its result: %w", err)
	}
	w, _, err := format.Read(maze, format.Options{})
	if err != nil {
		return nil, result, fmt.Errorf("its maze: %w", err)
	}
	r.extent = w.Extent()

	p := player{reader: r, trace: trace.New(w), report: report, unit: priorityUnit(version), sense: result.Sense}
	p.trace.SetEstimate(result.Estimate)
	replayed := p.run()
	if r.end(); r.err != nil {
		return nil, result, r.err
	}
	if !agree(result, replayed) {
		return nil, result, errors.New("its result is not that of its moves")
	}
	// A run that was stopped by hand may not have got as far as working these out.
	result.Shortest, result.Route, result.FatalMove = replayed.Shortest, replayed.Route, replayed.FatalMove
	result.OneWay, result.Cost, result.Cheapest, result.ArrivalCost = replayed.OneWay, replayed.Cost, replayed.Cheapest, replayed.ArrivalCost
	if version == firstVersion || result.Kind != world.KindWalls {
		result.Runs, result.Times = nil, nil
	} else if result.Times == nil || len(result.Runs) != len(replayed.Runs) {
		result.Runs = replayed.Runs
	}
	// The replay of version 1 halts in every cell, so it arrives no later than the run did. A file need not say when that was.
	if result.Outcome != referee.Solved {
		result.Arrival = 0
	} else if result.Arrival < replayed.Arrival || result.Arrival > result.Moves {
		result.Arrival = replayed.Arrival
	}
	return p.trace, result, nil
}

// agree reports whether a stored result fits its replay. The moves do not say
// why a solver stopped, nor in version 1 whether a mouse halted in the goal or drove through it.
func agree(stored, replayed referee.Result) bool {
	switch stored.Outcome {
	case referee.Solved:
		if replayed.Outcome != referee.Solved {
			return false
		}
	case referee.NoWayOut, referee.GaveUp, referee.Limited, referee.Failed:
	default:
		return false
	}
	return stored.Kind == replayed.Kind && slices.Equal(stored.Size, replayed.Size) &&
		stored.Moves == replayed.Moves && stored.Bumps == replayed.Bumps &&
		stored.Falls == replayed.Falls && stored.Expanded == replayed.Expanded && stored.Sense == replayed.Sense
}
