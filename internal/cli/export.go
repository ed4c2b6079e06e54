package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/embedtag"
	"lampless/game/export"
	"lampless/internal/output"
	"lampless/internal/site"
	"lampless/solver/replay"
)

// exporter is the command export.
type exporter struct {
	cmd    *cobra.Command
	loader *loader
	shot   *shot
	guard  *output.Guard
	keep   *replay.Keep

	output        string
	width, height uint16
	scale         float64
	from          uint32
	tag           bool
}

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export MAZE -o FILE",
		Short: "Save a run as a picture, an animation or a page, with no display",
		Long: `Save a run as a picture, an animation or a page, with no display. The ending of FILE says which:
  .svg, .png  one step, by default the last
  .gif        the run, sped up if it would last more than 18 seconds
  .html       the player and the run in one file that needs no network
  .trace      the run alone, for the apps to open

` + mazeHelp + "\nA trace file brings its run, and more traces after it join a race.\n\n" + solverHelp() +
			"\n\nIf a program crashes or hangs, its run is still saved, and the exit status is 1.",
		Example: `  lampless export tower:8x8x3:1 --solver nearest --step 212 -o step212.svg
  lampless export mouse:16x16:3 --solver flood,left-wall --theme light -o race.gif
  lampless export caves:32x32x16:1 --camera turn:1,zoom:1 --layers truth -o caves.png
  lampless export run.trace -o run.html`,
		Args: mazeAndRuns,
	}
	e := &exporter{cmd: cmd, loader: newLoader(cmd), shot: newShot(cmd), guard: newGuard(cmd), keep: keepFlags(cmd, "a .html or a .trace")}
	flags := cmd.Flags()
	flags.StringVarP(&e.output, "output", "o", "", "the `FILE` to write")
	flags.Uint16Var(&e.width, "width", 960, "the picture's width in `PIXELS`")
	flags.Uint16Var(&e.height, "height", 640, "the picture's height in `PIXELS`")
	flags.Float64Var(&e.scale, "scale", 2, "a .png has `N` times the pixels each way")
	flags.Uint32Var(&e.from, "from", 0, "a .gif starts at step `N`")
	flags.BoolVar(&e.tag, "tag", false, "also print a <lampless-maze> that has the .png or .svg as its still")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return e.run(args[0], args[1:]) }
	return cmd
}

func (e *exporter) run(arg string, rivals []string) error {
	if min(e.width, e.height) < 64 || max(e.width, e.height) > export.MaxSide {
		return usageError(e.cmd, fmt.Errorf("--width and --height are from 64 to %d", export.MaxSide))
	}
	encode, still, err := e.encoder()
	if err != nil {
		return err
	}
	if e.tag && !still {
		return usageError(e.cmd, errors.New("--tag goes with a .png or a .svg"))
	}
	kind := output.ByEnding[ending(e.output)]
	protect(e.guard, slices.Concat([]string{arg}, rivals, e.shot.outside.files())...)
	if err := cmp.Or(refuseMany(arg), e.guard.Check(e.output, kind)); err != nil {
		return err
	}
	session := app.New()
	session.SetWording(asFlags)
	defer session.Close()
	session.Resize(float64(e.width), float64(e.height))
	e.loader.race = len(rivals) > 0
	if err := e.loader.show(session, arg, arg); err != nil {
		return err
	}
	meter := meterOf(e.cmd)
	meter.begin("Solving", unknownTotal)
	if err := e.loader.join(session, rivals); err != nil {
		return err
	}
	if err := e.shot.stage(session, arg, still); err != nil {
		return err
	}
	meter.begin("Drawing", unknownTotal)
	data, err := encode(session)
	meter.rest()
	if err != nil {
		return err
	}
	if err = e.guard.Write(e.output, kind, data); err == nil && e.tag {
		err = e.printTag(session.State())
	}
	if err == nil && e.shot.failed {
		return exitStatus(exitUnsolved)
	}
	return err
}

// printTag leaves the theme to the figure's reader, unless a flag chose one.
func (e *exporter) printTag(state control.State) error {
	options := embedtag.Options{Still: filepath.Base(e.output)}
	if e.cmd.Flags().Changed("theme") {
		options.Theme = e.shot.theme
	}
	state.Maze = printable(state.Maze)
	tag := embedtag.Write(state, options)
	for _, part := range tag.Lacks {
		warn(e.cmd.ErrOrStderr(), state.Maze, []string{"the tag cannot hold " + printable(part) + "; an exported .html can"})
	}
	_, err := fmt.Fprintln(e.cmd.OutOrStdout(), tag.Text)
	return err
}

// encoder chooses by the output's name, before any long work. still says that it takes a single step.
func (e *exporter) encoder() (encode func(*app.Session) ([]byte, error), still bool, err error) {
	kind := ending(e.output)
	playable := []string{".html", ".htm", replay.Extension}
	onlyFor := map[string][]string{"scale": {".png"}, "from": {".gif"}, "source": playable, "log": playable}
	for _, flag := range slices.Sorted(maps.Keys(onlyFor)) {
		if endings := onlyFor[flag]; e.cmd.Flags().Changed(flag) && !slices.Contains(endings, kind) {
			return nil, false, needless(e.cmd, "a "+strings.Join(endings, " or "), flag)
		}
	}
	switch kind {
	case replay.Extension:
		return e.trace, false, nil
	case ".svg":
		return export.SVG, true, nil
	case ".png":
		return func(s *app.Session) ([]byte, error) { return export.PNG(s, e.scale) }, true, nil
	case ".gif":
		film := export.Film{Width: int(e.width), Height: int(e.height), From: int(e.from), Progress: e.showFrame}
		if e.shot.step != 0 || e.cmd.Flags().Changed("step") {
			film.To = new(int(e.shot.step))
		}
		return func(s *app.Session) ([]byte, error) {
			state := s.State()
			s.Close()
			return export.GIF(state, film)
		}, false, nil
	case ".html", ".htm":
		player, err := sitePlayer("offline.html")
		return func(s *app.Session) ([]byte, error) { return export.HTML(s, player, *e.keep) }, false, err
	}
	return nil, false, usageError(e.cmd, errors.New("export needs -o FILE, with a name that ends in .svg, .png, .gif, .html or .trace"))
}

func ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

func (e *exporter) trace(s *app.Session) ([]byte, error) {
	if runs := len(s.Status().Runs); runs > 1 {
		return nil, fmt.Errorf("a .trace holds one run, and this is a race of %d; a .html holds them all", runs)
	}
	_, data, err := s.SaveRun(0, *e.keep)
	return data, err
}

// showFrame counts a GIF's frames, which start again if the file comes out too large.
func (e *exporter) showFrame(done, total int) error {
	meter := meterOf(e.cmd)
	if done == 1 {
		meter.begin("Drawing frames", total)
	}
	meter.advance()
	return nil
}

func sitePlayer(name string) (export.Player, error) {
	files, err := site.Files()
	if err != nil {
		return export.Player{}, err
	}
	page, pageErr := fs.ReadFile(files, name)
	wasm, wasmErr := fs.ReadFile(files, "lampless.bin")
	return export.Player{Page: page, PackedWASM: wasm}, errors.Join(pageErr, wasmErr)
}
