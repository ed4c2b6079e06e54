package format

import (
	"strings"
	"testing"
)

// rows turns slashes into line ends.
func rows(text string) string { return strings.ReplaceAll(text, "/", "\n") + "\n" }

func TestGridDialects(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		// Leading spaces are squares, and short rows are open to their ends.
		{"###B#/##  #/   ##/A####", "grid [5 4] 6"},
		{"#A   #/# ##/  #B/####", "grid [6 4] 6"},
		{" #G/ #/S", "grid [3 3] 4"},
		{" S#/ ##/ G#", "grid [3 3] 4 | read the space before every row as open squares"},
		{"S #//  # G", "grid [5 3] 6 | line 2: read a blank line as a row of open squares"},
		{"XXXXX/XS  X/XXX X/XE  X/XXXXX", "grid [5 5] 6"},
		{"█████/█S  █/███ █/█G  █/█████", "grid [5 5] 6"},
		{"# # # #/# S . #/# # G #/# # # #", "grid [4 4] 2"},
		{"# # # #/# S   #/# # G #/# # # #", "grid [4 4] 2 | took the spaces between the characters for no cells"},
		{"#,#,#,#/#,S,.,#/#,#,G,#/#,#,#,#", "grid [4 4] 2"},
		{"S..G", "grid [4 1] 3"},
		{"1163/1381/2136", "grid [4 3] 5 | read the numbers as costs…" + noEnds},
		{"grid 1/start 0,0/goal 2,1/.#3/2..", "grid [3 2] 3"},
		// Ends that are not marked.
		{"# ###/#   #/### #", "grid [5 3] 4"},
		{"#####/#  G#/# ###", "grid [5 3] 3"},
		{"#####/#S  #/#####", "grid [5 3] 2 | no goal is marked, so it is the last open square, (3, 1)"},
		{"###/###", "error: the grid has no open square"},
		// Ghosts, capsules and more dots than one.
		{"%%%%%%%/%.oG P%/%%% %.%/%%%%%%%", "grid [7 4] 1 | 2 goals are marked"},
		{"%%%%%%/%.  P% /%%%%%%", "grid [6 3] 3"},
		{"101/101/101", "grid [3 3] 2" + oneSolid},
		{"01/00/00", "grid [2 3] 3" + oneSolid + noEnds},
		{"00/00/10", "grid [2 3] 3" + oneSolid + noEnds},
		{"1,0,1/1,0,1/1,0,1", "grid [3 3] 2" + oneSolid},
		{"a,b,c/1,0,1,,/1,0,1,,/1,0,1,,/,,,,", "grid [3 3] 2" + oneSolid + ` | did not use "a,b,c"`},
		{";1;0;1/;1;0;1/;1;0;1", "grid [3 3] 2" + oneSolid},
		{"1.0e+00 0.0e+00 1.0e+00/1.0e+00 0.0e+00 1.0e+00", "grid [3 2] 1" + oneSolid},
		{"[[1. 0. 1.]/ [1. 0. 1.]]", "grid [3 2] 1" + oneSolid},
		{`{"name": "lane", "maze": [/[/1,/0,/1/],/[/1,/0,/1/]/]}`, "grid [3 2] 1" + oneSolid},
		{"maze = [/  [1, 0, 1],  # the way in/  [1, 0, 1],/]", "grid [3 2] 1" + oneSolid},
		{"int maze[3][3] = {{1,0,1},{1,0,1},{1,0,1}};", "grid [3 3] 2" + oneSolid},
		{"S 0 1/1 0 G", "grid [3 2] 3" + oneSolid},
		{"1 0 1 1 1 1/1 0 0 0 0 1/1 1 1 1 0 1", "grid [6 3] 5" + oneSolid},
		{"0 0 0 1 1 1/0 1 1 0 0 1/1 0 0 1 1 1/1 1 1 1 0 0", "text [2 2] 0 | …as num; --format grid"},
		{"type octile/height 2/width 3/map/.GS/OW.", "grid [3 2] 3" + noEnds},

		{"####/#S?#/# G#/####", `error: line 2: cannot tell the meaning of "?"; --solid #`},
		{"*****/*S  */*** */*G  */*****", `error: line 1: cannot tell the meaning of "*"; --solid *`},
		{"####/#SA#/# G#/####", "error: line 2: a second start"},
		{"####/#SG#/####//####/#  #/####", "levels [4 3 2] 1 | read 2 blocks as the levels"},
		{"grid 2/S.G", "error: line 1: this is version 2 of the grid format"},
		{"grid 1/goal 7,0/S..", `error: line 2: "goal 7,0" is outside the grid`},
		{"S" + strings.Repeat(".", 2048) + "G", "error: a side of 2050 cells is past the limit"},
		{strings.Repeat(strings.Repeat(".", 2048)+"/", 2049), "error: a side of 2049 cells is past the limit"},
		{"1 0 1/1 0/1 0 1", "error: line 2: this row has 2 values, and the one on line 1 has 3"},
		{"1 0 1 1/1 0 2 1/1 0 1 1", `error: line 2: cannot tell the meaning of "2"; --goal 2`},
		{"inf,0,1,1/1,0,0,1/1,1,0,1", `error: line 1: cannot tell the meaning of "inf"`},
		{"1,0,1,1/1,0,0,1/1,1,#REF!,1", `error: line 3: cannot tell the meaning of "#REF!"`},
		{"Infinity,1,5,1,1/1,9,1,1,3/1,1,1,2,1", `error: line 1: cannot tell the meaning of "Infinity"; --solid`},
		{"[[null,0,1],/[1,0,1]]", `error: line 1: cannot tell the meaning of "null"`},
		{"[[1,0,1],/[1,0,1],/[1,0", "error: …the list is never closed"},
		{"type octile/height 3/width 2/map/../..", "error: line 6: the file looks cut off"},
		{"type octile/height 1/width 2/map/../..", "error: line 6: this row is past the header's height"},
		{"type octile/height 2/width 2/map/../...", "error: line 6: this row has 3 squares"},
		{"type octile/height 4096/width 4096/map/..", "error: a side of 4096 cells is past the limit"},
	} {
		expect(t, rows(c.text), Options{}, c.want)
	}
}
