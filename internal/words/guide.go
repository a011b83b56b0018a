package words

import "strconv"

// The frame of the guide.
const (
	GuideHeading  Message = "guide.heading"
	GuideIntro    Message = "guide.intro"
	GuideContents Message = "guide.contents"
	GuideTry      Message = "guide.try"
)

// A RankedLevel is a level's name in lower case, and its place on the ladder.
type RankedLevel struct {
	Key  string
	Rank int
}

// Ladder says how many levels there are, and where those with names stand.
func (l *Language) Ladder(levels int, named []RankedLevel) string {
	return l.plural("guide.levels.ladder", levels, "named", l.allOf(each(named, func(level RankedLevel) string {
		return l.fill("guide.levels.place", "level", l.Level(level.Key), "rank", strconv.Itoa(level.Rank))
	})))
}
