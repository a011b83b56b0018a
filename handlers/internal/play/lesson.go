package play

import "hex/handlers/internal/web"

// lessonTip says what to try in a game that a lesson led to. It is empty in any other.
func (g *gameRequest) lessonTip() string { return g.say.LessonTip(g.r.Query.Get(web.LessonParameter)) }

// lessonPair keeps the lesson in the game's address.
func (g *gameRequest) lessonPair() string {
	if g.lessonTip() == "" {
		return ""
	}
	return "&" + web.LessonParameter + "=" + g.r.Query.Get(web.LessonParameter)
}
