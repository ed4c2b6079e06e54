package protocol

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

const longestText = 300 // characters of a reason or a failure

// body is what a [referee.Walker] and a [referee.Mouse] have in common.
type body interface {
	Problem() *referee.Problem
	Planner() (*referee.Planner, []world.Pos)
	Trace() *trace.Trace
	Notes() solver.Notes
	Line(int)
	Source(string)
	End(error)
}

// common interprets the commands that both kinds of world have.
type common struct {
	canvas   canvas
	search   search
	explorer explorer
}

func newCommon(b body, w world.World) common {
	p := places{w.Shape()}
	return common{canvas{trace: b.Trace(), world: w}, search{places: p, body: b}, explorer{places: p, body: b}}
}

// do runs a line if it is one of them.
func (c *common) do(line string) (reply string, done bool, err error) {
	if drawing, err := c.canvas.draw(line); drawing {
		return "", true, err
	}
	body := c.search.body
	switch name, text, _ := strings.Cut(line, " "); name {
	case "worldKind":
		return string(c.canvas.world.Kind()), true, nil
	case "sourceLine":
		n, ok := integer(text)
		if !ok {
			return "", true, Slip{Meant: "sourceLine N"}
		}
		body.Line(n)
	case "sourceText":
		source, err := strconv.Unquote(text)
		if err != nil {
			return "", true, Slip{Meant: `sourceText "TEXT"`}
		}
		body.Source(source)
	case "setReason":
		if notes := body.Notes(); notes != nil {
			notes.Reason(plainText(text))
		}
	case "failWith":
		body.End(errors.New(plainText(text)))
	default:
		if reply, done, err := c.explorer.do(line); done {
			return reply, true, err
		}
		return c.search.do(line)
	}
	return "", true, nil
}

// plainText makes a program's text short, and safe to show on a terminal.
func plainText(text string) string {
	var plain []rune
	for _, r := range text {
		if len(plain) == longestText {
			return string(plain) + "…"
		} else if !unicode.IsPrint(r) {
			r = ' '
		}
		plain = append(plain, r)
	}
	return string(plain)
}
