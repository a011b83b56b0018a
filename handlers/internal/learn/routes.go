// Package learn is the list of lessons and puzzles, and the page on which one is played.
package learn

import (
	"strconv"
	"time"

	"hex/handlers/internal/device"
	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/learn"
)

const (
	learnPath = "/learn"
	// These stand in an address where a lesson's name would.
	puzzlesName  = "puzzles"
	mistakesName = "mistakes"
	mistakesPath = learnPath + "/" + mistakesName
)

// A Page is what its requests share.
type Page struct {
	Engine table.Engine
	Keeper *device.Keeper
	Now    func() time.Time
}

// Mount adds the page's routes.
func (p *Page) Mount(site *web.Site) {
	site.Get(learnPath, showList)
	site.Post(learnPath, forgetProgress)
	site.Get(learnPath+"/:name", p.show)
	site.Get(learnPath+"/:name/:which", p.show)
	site.Post(learnPath+"/:name/:which", p.act)
}

func stepPath(step *learn.Step) string {
	return learnPath + "/" + step.Lesson.Name + "/" + strconv.Itoa(step.Number)
}

// puzzlePath has the id, not the number, so that a link never leads to another puzzle.
func puzzlePath(p *learn.Puzzle) string { return learnPath + "/" + puzzlesName + "/" + p.ID.String() }
