package cli

import (
	"fmt"
	"html"
	"net/url"
	"path/filepath"
	"strings"

	"lampless/game/link"
	"lampless/game/timeline"
)

// figureTag returns the <lampless-maze> that shows a state, with a picture of it as its still,
// and whatever of the state a tag cannot hold. web/share/snippets.ts writes the same for Share.
func figureTag(state timeline.State, theme, picture string) (tag string, lacks []string) {
	// A link has the attributes' spelling. Without the parts that can be large, it cannot fail.
	small := state
	small.File, small.Walk, small.Recordings = "", "", nil
	fragment, _ := link.Link{State: small}.Fragment()
	fields, _ := url.ParseQuery(fragment)
	if state.File != "" {
		fields.Del("maze")
	}
	if theme != "" {
		fields.Set("theme", theme)
	}
	tag = "<lampless-maze"
	for _, name := range []string{"maze", "mode", "solver", "robot", "clock", "step", "camera", "layers", "theme"} {
		if fields.Has(name) {
			tag += fmt.Sprintf(` %s="%s"`, name, html.EscapeString(fields.Get(name)))
		}
	}
	alt := fmt.Sprintf("The maze %s at step %d", printable(state.Maze), state.Step)
	tag += fmt.Sprintf(">\n<img src=\"%s\" alt=\"%s\">\n", html.EscapeString(url.PathEscape(filepath.Base(picture))), html.EscapeString(alt))
	if state.File != "" {
		// Markdown leaves a <pre> alone only if a blank line comes before it.
		tag += "\n<pre>\n" + strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(state.File) + "</pre>\n\n"
	}
	return tag + "</lampless-maze>\n", beyondATag(state)
}

func beyondATag(state timeline.State) (lacks []string) {
	lack := func(so bool, what string) {
		if so {
			lacks = append(lacks, "the tag cannot hold "+what+"; an exported .html can")
		}
	}
	for _, recording := range state.Recordings {
		lack(true, "the run of "+printable(recording.Name))
	}
	lack(state.Walk != "", "the walk")
	lack(state.Storey > 0, "the inspector's storey")
	lack(state.Stops != nil, "where the run was stopped")
	return lacks
}
