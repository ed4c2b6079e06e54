package desktop

import (
	"lampless/game/app"
	"lampless/game/control"
)

// remote is how each part of the window works the session. A control that needs nothing else is drawn by a method of its own.
type remote struct {
	session *app.Session
	status  app.Status // as it was last shown
	repaint func()
}

// refresh takes the session's status.
func (r *remote) refresh() {
	r.status = r.session.Status()
	r.repaint()
}

// do sends a command. Its error, if any, comes back as the status's message.
func (r *remote) do(c control.Command) { _ = r.session.Do(c) }

func (r *remote) sends(c control.Command) func() { return func() { r.do(c) } }

// tell adds to the message that shows, if any.
func (r *remote) tell(text string, problem bool) {
	if shown := r.session.Status().Message; shown.Text != "" {
		text, problem = text+" "+shown.Text, problem || shown.Problem
	}
	r.session.Say(text, problem)
}

// report tells of an error that stops nothing.
func (r *remote) report(what string, err error) {
	if err != nil {
		r.tell(what+": "+err.Error()+".", true)
	}
}
