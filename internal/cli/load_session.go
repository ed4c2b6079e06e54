package cli

import (
	"cmp"
	"errors"
	"strings"

	"lampless/bitmap/generate"
	"lampless/game/link"
	"lampless/game/timeline"
)

// show loads a MAZE argument into a session, and returns once it is there. A file goes by the name given.
func (l *loader) show(session *timeline.Session, arg, name string) error {
	c, err := l.command(arg, name)
	if err != nil {
		return err
	}
	return cmp.Or(session.Do(c), session.Wait())
}

// command is [loader.open] for a session, which does the slow part itself, without freezing its window.
func (l *loader) command(arg, name string) (timeline.Command, error) {
	switch {
	case strings.TrimSpace(arg) == "":
		return timeline.Command{}, errors.New("give a file or an ID")
	case isLink(arg):
		parsed, err := link.Parse(arg)
		if parsed.Code != "" {
			parsed.Note = strings.TrimSpace(parsed.Note + " " + codeLeftOut)
		}
		return timeline.Command{Do: timeline.Restore, State: &parsed.State, Text: parsed.Note}, err
	case isID(arg):
		_, err := generate.Parse(arg)
		return timeline.Command{Do: timeline.Open, Text: arg}, err
	}
	data, err := l.read(arg)
	return timeline.Command{Do: timeline.OpenFile, Text: name, Data: data, N: l.size.Cols, To: l.size.Rows}, err
}
