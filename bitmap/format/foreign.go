package format

import (
	"bytes"
	"fmt"
	"strings"

	"lampless/bitmap/world"
)

// foreignFiles are what may be taken for a maze file and is not read, by its first bytes.
var foreignFiles = []struct{ magic, name string }{
	{"VOX ", "a MagicaVoxel model, which Lampless does not read; write a mine as text"},
	{"\xff\xd8\xff", "a JPEG, which blurs a maze's squares; save it as a PNG"},
	{"%PDF-", "a PDF, which Lampless does not read"},
	{"PK\x03\x04", "a ZIP archive or an office document; unpack it, or save it as text or CSV"},
}

// foreignName names a file that is recognised and not read, or returns "".
func (r *reader) foreignName() string {
	for _, f := range foreignFiles {
		if bytes.HasPrefix(r.data, []byte(f.magic)) && (r.mayBeBinary() || f.magic[0] == '%') {
			return f.name
		}
	}
	if strings.HasPrefix(r.text, "<!doctype html>") && strings.Contains(r.text, `id="contents"`) {
		return "a page that Lampless exported; open it in a browser"
	}
	if len(r.lines) > 0 {
		size, found := strings.CutPrefix(strings.ToLower(r.lines[0].trimmed()), "voxel ")
		if found && only(size, decimalDigits+" ") && len(strings.Fields(size)) == 3 {
			return "one of Moving AI's voxel maps, which Lampless does not read; it reads their flat maps"
		}
		if isScenarioHeader(r.lines[0].trimmed()) && len(r.lines) > 1 && isScenarioRow(r.lines[1].text) {
			return "a Moving AI scenario, and no maze; open its .map, or run its rows with lampless bench FILE.scen"
		}
	}
	return ""
}

func (r *reader) likeForeign() sureness {
	if r.foreignName() != "" {
		return declared
	}
	return 0
}

func (r *reader) foreign() (world.World, error) {
	return nil, fmt.Errorf("this is %s", r.foreignName())
}
