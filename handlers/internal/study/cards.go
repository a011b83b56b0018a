package study

import (
	"cmp"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/hexgame"
	"hex/internal/command"
	"hex/internal/words"
	"hex/views"
)

// addCards adds what is under the board: saving, sharing, playing on, and another board.
func (v *reviewRequest) addCards(page *views.ReviewPage, o *table.Outcome) {
	r, say, tree := v.r, v.voice(), v.cursor.Tree
	page.Facts = v.facts()
	page.Study = v.studyCard(o)
	page.Exports, page.LineExports, page.Losses = v.exportLinks(), v.lineExportLinks(), v.losses()
	page.Look = r.LookMenu(v.look)
	if v.hasEngine() {
		page.Link = v.origin() + v.addressWith(v.sharedQuery())
		page.Difficulty = table.DifficultyMenu(r, v.level)
		page.PlayOn = table.ButtonIf(!v.cursor.Line().Over(), say, words.PlayOn, command.PlayOn)
		page.NewBoard = []views.Select{r.SizeMenu(max(web.MinSize, tree.Rules.Size)), r.SwapMenu(tree.Rules.Swap)}
		if v.look != web.Look.Default() {
			page.NewBoardLook = v.look.String()
		}
	}
}

// facts are what the record says of the game as a whole.
func (v *reviewRequest) facts() []string {
	var facts []string
	game := v.cursor.Game()
	if stones := game.Game.Handicap(); stones > 0 {
		facts = append(facts, v.r.Language.Handicap(stones))
	}
	for _, fact := range []string{game.Date, game.Comment} {
		if fact != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}

func (v *reviewRequest) studyCard(o *table.Outcome) views.StudyCard {
	say := v.voice()
	button := func(label words.Message, verb command.Verb) views.Button {
		return focusable(o, table.Button(say, label, verb))
	}
	switch {
	case v.saved == nil:
		return views.StudyCard{Hint: say.Text(words.UnsavedHint), Save: button(words.SaveStudy, command.Rename)}
	case !v.mayEdit():
		return views.StudyCard{Hint: say.Text(words.ReaderHint), Title: v.saved.Title}
	}
	return views.StudyCard{
		Hint: say.Text(words.OwnerHint), Title: v.saved.Title,
		Save: button(words.RenameStudy, command.Rename), Delete: button(words.DeleteForGood, deleteStudy),
	}
}

func (v *reviewRequest) origin() string {
	return cmp.Or(v.BaseURL, v.r.Origin())
}

// preview describes the page to a chat or a forum that shows its link.
func (v *reviewRequest) preview() views.Preview {
	say, shown := v.namingVoice(), v.cursor.Shown()
	say.You = hexgame.Nobody // others read it
	description := say.Next(shown)
	if shown.Ply() > 0 && shown.Winner() == hexgame.Nobody {
		description = say.Join(say.Played(shown), description)
	}
	return views.Preview{
		Description: say.Join(say.PreviewOf(shown.Rules().Size), description),
		Image:       v.origin() + v.exportAddress("png", wholeGame),
	}
}
