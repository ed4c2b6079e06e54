package timeline

import (
	"errors"

	"lampless/bitmap/world"
	"lampless/game/internal/app"
	"lampless/game/internal/editor"
	"lampless/game/internal/mode"
	"lampless/game/internal/playback"
	"lampless/game/internal/scene"
)

// action unpacks a command's fields for the part that carries it out.
type action func(*app.App, Command) error

// settings are the commands that need no maze.
var settings = map[Verb]action{
	Speed:         always(func(a *app.App, c Command) { a.Playback.Speed.Choose(c.N) }),
	Faster:        always(func(a *app.App, c Command) { a.Playback.Speed.Shift(c.N) }),
	Theme:         always(func(a *app.App, c Command) { a.Light = c.Text == "light" || c.Text != "dark" && !a.Light }),
	ReducedMotion: always(func(a *app.App, c Command) { a.ReducedMotion = c.on(a.ReducedMotion) }),
	Layer:         switchLayer,
}

// actions are the commands that need one.
var actions = map[Verb]action{
	Solve:     func(a *app.App, c Command) error { return runChosen(a, a.Roster.Choose(c.Names)) },
	Racer:     func(a *app.App, c Command) error { return runChosen(a, a.Roster.Toggle(c.Text)) },
	Rerun:     always(func(a *app.App, _ Command) { a.StartRuns() }),
	SetRobot:  setRobot,
	SetMode:   func(a *app.App, c Command) error { return switchMode(a, c.Text) },
	Begin:     func(a *app.App, c Command) error { return begin(a, c.Text) },
	SetWeight: setWeight,

	Play:      always(play),
	Step:      always(func(a *app.App, c Command) { a.Playback.Move(c.N) }),
	Seek:      always(seek),
	End:       always(func(a *app.App, _ Command) { a.Playback.Seek(playback.End) }),
	Discovery: always(func(a *app.App, _ Command) { a.Playback.Seek(a.Runs.NextDiscovery(a.Playback.Step())) }),
	Fall:      always(goToFall),
	Restart:   always(func(a *app.App, _ Command) { a.Mode.Restart() }),
	ByClock:   showClock,
	Loop: always(func(a *app.App, c Command) {
		a.Playback.SetLoop(playback.Loop{On: c.on(a.Playback.Loop().On), From: c.N, To: c.To})
	}),

	Rotate: always(func(a *app.App, c Command) { a.Camera.Rotate(a.Main(), c.N) }),
	Zoom:   always(func(a *app.App, c Command) { a.Camera.Magnify(a.Main(), c.By, scene.Point{}) }),
	Pan:    always(func(a *app.App, c Command) { a.Camera.Pan(a.Main(), c.point()) }),
	Fit:    always(func(a *app.App, _ Command) { a.Camera.Fit() }),
	Plan:   always(setPlan),
	Known:  always(func(a *app.App, _ Command) { a.Camera.FrameKnown() }),
	View:   always(func(a *app.App, c Command) { setView(a, c.State) }),
	Follow: always(func(a *app.App, c Command) { a.Camera.SetFollow(a.Main(), c.on(a.Camera.Follows(a.Main()))) }),
	Spread: always(func(a *app.App, c Command) { a.Camera.SetSpread(a.Main(), c.on(a.Camera.Spread)) }),
	Cut:    always(func(a *app.App, c Command) { a.Mode.Cut(c.N) }),
	Level:  always(func(a *app.App, c Command) { a.Mode.Level(c.N) }),

	Walk:   always(walk),
	Aim:    inPlay(func(p *mode.Play, c Command) { p.Aim(c.N) }),
	GiveUp: inPlay(func(p *mode.Play, _ Command) { p.GiveUp() }),

	SetTool:    setTool,
	Undo:       always(func(a *app.App, _ Command) { a.Revisit(-1) }),
	Redo:       always(func(a *app.App, _ Command) { a.Revisit(1) }),
	Saved:      always(func(a *app.App, c Command) { a.History.SetSaved(c.on(false)) }),
	MoveCursor: always(moveCursor),
	Choose:     always(choose),
	Act:        func(a *app.App, _ Command) error { return a.Mode.Act() },
	PointAtBit: withWalls(always(pointAtBit)),
	FlipBit:    withWalls(flipBit),
	BitsStorey: withWalls(always(func(a *app.App, c Command) { a.Cursor.SetStorey(a.Maze(), c.N) })),
}

// always makes an action of what cannot fail.
func always(do func(*app.App, Command)) action {
	return func(a *app.App, c Command) error {
		do(a, c)
		return nil
	}
}

// inPlay makes an action that does nothing in other modes.
func inPlay(do func(*mode.Play, Command)) action {
	return always(func(a *app.App, c Command) {
		if p, playing := a.Mode.(*mode.Play); playing {
			do(p, c)
		}
	})
}

func withWalls(do action) action {
	return func(a *app.App, c Command) error {
		if !a.Maze().HasBits() {
			return errors.New("only towers and mazes with thin walls have wall bits")
		}
		return do(a, c)
	}
}

func switchLayer(a *app.App, c Command) error {
	on, err := a.Layers.Find(c.Text)
	if err == nil {
		*on = c.on(*on)
	}
	return err
}

func play(a *app.App, c Command) {
	if c.on(a.Playback.Playing()) {
		a.Playback.Play()
	} else {
		a.Playback.Pause()
	}
}

func seek(a *app.App, c Command) {
	if c.By > 0 {
		c.N = a.Runs.Snap(min(max(c.N, 0), playback.End), c.By)
	}
	a.Playback.Seek(c.N)
}

func goToFall(a *app.App, c Command) {
	before, after := a.Runs.FallsAround(a.Playback.Step())
	step, where := after, "after"
	if c.N < 0 {
		step, where = before, "before"
	}
	if step == 0 {
		a.News = append(a.News, "There is no one-way fall "+where+" this step.")
		return
	}
	a.Playback.Pause()
	a.Playback.Seek(step)
}

func walk(a *app.App, c Command) {
	if p, playing := a.Mode.(*mode.Play); playing {
		p.Walk(a.Way(c.Text, c.point()), c.N)
	}
}

func setPlan(a *app.App, c Command) {
	a.Camera.SetPlan(c.on(a.Camera.Tilt == 1))
	a.Camera.Known = !a.Maze().HasWalls()
}

func setTool(a *app.App, c Command) error {
	w := a.Maze().World
	if c.Text == "" {
		a.Tool = (a.Tool + 1) % len(editor.Tools(w))
		return nil
	}
	i, err := editor.Find(w, c.Text)
	if err == nil {
		a.Tool = i
	}
	return err
}

func moveCursor(a *app.App, c Command) {
	to := a.Cursor.Raised(a.Maze(), c.N)
	if !a.Cursor.Shown {
		to = a.Mode.CursorHome()
	} else if c.N == 0 {
		way := a.Way(c.Text, c.point())
		if to = a.Cursor.At.Add(way); a.Maze().IsGrid() { // which has nothing between its cells
			to = world.CellAt(a.Cursor.At).Centre().Add(way).Add(way)
		}
	}
	a.Cursor.Put(a.Maze(), to, true)
}

func pointAtBit(a *app.App, c Command) {
	a.Cursor.Hide()
	if wall, stored := a.Cursor.Bits(a.Maze()).Wall(c.N); stored {
		a.Cursor.Put(a.Maze(), wall, false)
	}
}

func flipBit(a *app.App, c Command) error {
	if pointAtBit(a, c); !a.Cursor.Shown {
		return nil
	}
	return a.Edit(editor.FlipWall(a.Cursor.At))
}
