package words

// The page that makes and lists tournaments.
const (
	TournamentsHeading Message = "tournament.heading"
)
