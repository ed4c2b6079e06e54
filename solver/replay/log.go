package replay

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"errors"
	"math"

	"lampless/solver/trace"
)

// logMagic begins a log, which follows the run's stream. So it is added and left out with no change to the
// run or its version, and a Lampless that knows of no logs still opens the file.
//
// After it comes a second zlib stream: a count of lines, and for each the steps since the line before and
// 0 with a text, 1 with the text of a remark, or 2 with the number of lines that were dropped there.
const logMagic = "lampless log\n"

const (
	logText = iota
	logRemark
	logGap
)

// EncodeLog returns what is appended to a run's trace file to give it its log, or nil if nothing was logged.
func EncodeLog(t *trace.Trace) []byte {
	lines := t.Log().Lines()
	if len(lines) == 0 {
		return nil
	}
	file := bytes.NewBufferString(logMagic)
	e, step := encoder{packer: zlib.NewWriter(file)}, 0
	e.number(len(lines))
	for _, line := range lines {
		e.number(line.Step - step)
		switch step = line.Step; {
		case line.Dropped > 0:
			e.number(logGap)
			e.number(min(line.Dropped, math.MaxInt32))
		case line.Remark:
			e.number(logRemark)
			e.blob([]byte(line.Text))
		default:
			e.number(logText)
			e.blob([]byte(line.Text))
		}
	}
	e.pack(nil)
	e.packer.Close()
	return file.Bytes()
}

// decodeLog reads the log, if any, in what follows a run's stream. Anything else there is passed over.
func decodeLog(rest []byte, t *trace.Trace) error {
	packed, found := bytes.CutPrefix(rest, []byte(logMagic))
	if !found && len(rest) > 0 && bytes.HasPrefix([]byte(logMagic), rest) {
		return errCutShort
	} else if !found {
		return nil
	}
	r := new(reader)
	body, err := zlib.NewReader(bytes.NewReader(packed))
	if r.fail(err); r.err != nil {
		return r.err
	}
	r.in = bufio.NewReader(body)
	step, size := 0, 0
	for n := r.number("its length", trace.MaxLog/8); n > 0 && r.err == nil; n-- {
		step += r.number("a line's step", t.Steps()-step)
		line := trace.LogLine{Step: step}
		if kind := r.number("a line's kind", logGap); kind == logGap {
			line.Dropped = r.number("a gap", math.MaxInt32)
		} else {
			line.Text, line.Remark = string(r.blob("a line's length", trace.MaxLogLine)), kind == logRemark
		}
		if size += len(line.Text); size > trace.MaxLog {
			r.fail(errors.New("it is longer than a log can be"))
		}
		t.Log().Add(line)
	}
	r.end()
	return r.err
}
