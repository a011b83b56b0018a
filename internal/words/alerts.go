package words

// The line that tells a player of their online games.
const (
	AlertsHeading Message = "alerts.heading"
	AlertsNone    Message = "alerts.none"
	AlertsMore    Message = "alerts.more"
	AlertWaiting  Message = "alerts.waiting"
	AlertExpired  Message = "alerts.expired"
	NotifyMe      Message = "alerts.notify"
	NotifyBlocked Message = "alerts.notifyBlocked"
	NotifyUnable  Message = "alerts.notifyUnable"
)

// AlertSpoken tells news of an online game apart from the status of the game on the page.
func (l *Language) AlertSpoken(news string) string { return l.fill("alerts.spoken", "news", news) }

func (v Voice) opponentName() string { return v.nameOf(v.You.Other()) }

// NewGameAgainst reports a game that began without the listener's doing.
func (v Voice) NewGameAgainst() string { return v.fill("alerts.newGame", "name", v.opponentName()) }

// OpponentMoved reports a move without its cell, which means nothing away from the board.
func (v Voice) OpponentMoved() string { return v.fill("alerts.moved", "name", v.opponentName()) }

// YourMoveAgainst says in which game it is the listener's turn.
func (v Voice) YourMoveAgainst() string { return v.fill("alerts.yourMove", "name", v.opponentName()) }

// NoResultAgainst reports a game that was cancelled or called off.
func (v Voice) NoResultAgainst() string { return v.fill("alerts.noResult", "name", v.opponentName()) }

// AsksAnyTakeback reports a request for a takeback without its moves.
func (v Voice) AsksAnyTakeback() string { return v.fill("alerts.takeback", "name", v.opponentName()) }
