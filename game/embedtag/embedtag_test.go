package embedtag

import (
	"slices"
	"testing"

	"lampless/game/control"
)

func TestWrite(t *testing.T) {
	for _, c := range []struct {
		state   control.State
		options Options
		want    Tag
	}{
		{
			control.State{Maze: "mouse:4x4:1", Solvers: []string{"flood", "astar:2"}, Step: 3}, Options{Theme: "light"},
			Tag{Text: `<lampless-maze maze="mouse:4x4:1" solver="flood,astar:2" step="3" theme="light"></lampless-maze>`},
		},
		{
			control.State{Maze: "mouse:4x4:1", Mode: control.Quizzing, Quiz: "0r_0_1_3_0"}, Options{Still: "a: b+c.png"},
			Tag{"<lampless-maze maze=\"mouse:4x4:1\" mode=\"quiz\">\n<img src=\"a%3A%20b%2Bc.png\" alt=\"The maze mouse:4x4:1 at step 0\">\n</lampless-maze>", []string{"your answers"}},
		},
		{
			control.State{Maze: `"<b>`, File: "S<&G\n", Walk: "p", Recordings: []control.Recording{{Name: "mine"}}}, Options{Still: "a.png"},
			Tag{
				"<lampless-maze>\n<img src=\"a.png\" alt=\"The maze &quot;&lt;b> at step 0\">\n\n<pre>\nS&lt;&amp;G\n</pre>\n\n</lampless-maze>",
				[]string{"the run of mine"},
			},
		},
		{
			control.State{Maze: "mouse:4x4:1", Mode: control.Playing, Walk: "p", Step: 1, Recordings: []control.Recording{{Name: "mine"}}}, Options{},
			Tag{`<lampless-maze maze="mouse:4x4:1" mode="play" step="1"></lampless-maze>`, []string{"your walk"}},
		},
	} {
		if got := Write(c.state, c.options); got.Text != c.want.Text || !slices.Equal(got.Lacks, c.want.Lacks) {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}
