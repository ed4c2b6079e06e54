// Package scene turns a trace, a step and a way of looking into ordered,
// flat-coloured polygons and lines of text. It knows nothing of what they are painted on.
//
// A scene only composes its parts. Each is a package, keeps its own state, and reads one [view.View].
package scene

import (
	"lampless/game/internal/scene/closeup"
	"lampless/game/internal/scene/labels"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/memory"
	"lampless/game/internal/scene/overlay"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/ribbon"
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/scene/terrain"
	"lampless/game/internal/scene/view"
)

// Scene is the picture of one run.
type Scene struct {
	View    *view.View
	Terrain *terrain.Terrain
	Overlay *overlay.Overlay
	Labels  *labels.Labels
	Pick    terrain.Picker
	// Closeup is another picture of the same view. The parts above are the map.
	Closeup *closeup.Closeup
	// Memory is the bytes behind either picture. It has a viewport of its own.
	Memory *memory.Panel

	light    *lighting.Lighting
	framing  framing
	trimming paint.Pad // a viewport's caption and dividers
	guided   bool      // since the last Show
}

// New returns the scene of a run at step 0. Scenes may share a survey, which is the slow part.
func New(index *survey.Survey, look view.Look) *Scene {
	style := styles[index.Trace().World().Shape()]
	v := new(view.New(index, &style.view, look))
	light := lighting.New(v, style.lighting)
	way, ground := ribbon.New(light, style.rounding), terrain.New(light, style.terrain)
	s := &Scene{View: v, Terrain: ground, Pick: ground.Picker(), Closeup: closeup.New(v), Memory: memory.New(v), light: light}
	s.Overlay, s.Labels = overlay.New(light, way, style.overlay), labels.New(light, way, style.labels)
	light.Update()
	ground.Update()
	return s
}

// SetGuides gives the routes and the marks to be drawn from the next [Scene.Show] on.
func (s *Scene) SetGuides(guides view.Guides) { s.View.Guides, s.guided = &guides, true }

// Show brings the scene to a moment, and reports whether the picture has changed.
// The picture depends on the arguments alone, not on what was shown before.
func (s *Scene) Show(look view.Look, moment view.Moment) (changed bool) {
	s.View.Survey.Update()
	v, next := s.View, s.View.At(look, moment)
	if !s.guided && next.Look == v.Look && next.Moment == v.Moment && next.Progress == v.Progress {
		return false
	}
	*v, s.guided = next, false
	s.light.Update()
	s.Terrain.Update()
	return true
}
