package views

import (
	"net/url"

	"hex/internal/words"
)

const (
	playSection  = "/play"
	gamesSection = "/games"
)

type navLink struct {
	label   words.Message
	address string
	icon    string
	current bool
}

// mainLinks are the parts of the site.
func (f Frame) mainLinks(section string) []navLink {
	play := navLink{label: words.NavPlay, address: f.PlayAddress}
	if section == playSection {
		play.address, play.current = f.Address, true // the game on this page, which may not be the latest
	}
	if section == TournamentsSection {
		section = "/rooms" // the lobby leads to them
	}
	links := []navLink{
		play,
		{label: words.NavRooms, address: "/rooms"},
		{label: words.NavStudy, address: "/review"},
		{label: words.NavLearn, address: learnSection},
		{label: words.NavGames, address: gamesSection},
	}
	for i := 1; i < len(links); i++ {
		links[i].current = links[i].address == section
	}
	return links
}

// helpLinks shrink to their icons on a narrow screen.
func (f Frame) helpLinks(section string) []navLink {
	return []navLink{
		{label: words.NavGuide, address: "/rules", icon: "guide", current: section == "/rules"},
		{label: words.NavPrefs, address: f.preferencesAddress(), icon: "settings", current: section == "/preferences"},
	}
}

func (f Frame) preferencesAddress() string {
	if f.Address == "" {
		return "/preferences"
	}
	return "/preferences?back=" + url.QueryEscape(f.Address)
}
