package rooms

import (
	"context"

	"hex/handlers/internal/table"
	"hex/handlers/internal/web"
	"hex/internal/command"
	"hex/internal/room"
	"hex/internal/words"
)

// The buttons that only a room has.
const (
	join      command.Verb = "join"
	takeSeat  command.Verb = "take-seat"
	closeRoom command.Verb = "close"
	takeback  command.Verb = "takeback"
)

var actionsByVerb = map[command.Verb]room.Action{
	command.Place:     {Kind: room.Play},
	command.Swap:      {Kind: room.Play},
	command.Resign:    {Kind: room.Resign},
	command.ResignNow: {Kind: room.Resign},
	command.Undo:      {Kind: room.Propose, Offer: room.Takeback},
	takeback:          {Kind: room.Propose, Offer: room.Takeback},
	command.Void:      {Kind: room.Propose, Offer: room.VoidGame},
	command.Rematch:   {Kind: room.Propose, Offer: room.Rematch},
	command.NewGame:   {Kind: room.Propose, Offer: room.Rematch},
	command.Accept:    {Kind: room.Accept},
	command.Decline:   {Kind: room.Decline},
	command.Withdraw:  {Kind: room.Withdraw},
	closeRoom:         {Kind: room.Close},
}

// roomAction gives an unknown verb no kind, which the room refuses.
func roomAction(a table.Action) room.Action {
	action := actionsByVerb[a.Verb]
	action.Revision, action.Move = a.Revision, a.Move()
	return action
}

// answersOffer reports whether the action answers an offer that its form names.
func answersOffer(a table.Action) bool {
	return a.Offer != "" && (a.Verb == command.Accept || a.Verb == command.Decline)
}

func (p *Page) act(r *web.Request) error {
	q := p.newRequest(r, r.Player())
	action := table.ReadAction(r, q.say, command.InGame)
	// A change reads the room as it commits, so a move costs one read.
	if !action.MayChange() || answersOffer(action) {
		if err := q.load(); err != nil {
			return err
		}
	}
	return table.Act(r, q, action, Refusals)
}

func (q *roomRequest) Scene() command.Scene {
	turn := q.say.Join(q.whatNext(), q.absences())
	scene := command.Scene{Say: q.say, Game: q.room.Game, Turn: turn, Time: q.timeLeft()}
	if q.room.Over() && !neverBegan(q.room) {
		scene.Ending = q.whatNext()
	}
	return scene
}

func (q *roomRequest) Check(a table.Action) error {
	if pending := q.offerToAnswer(); answersOffer(a) && pending != "" && pending != a.Offer {
		return errOfferReplaced
	}
	if !a.Unconfirmed {
		return nil // the service checks it as it commits
	}
	_, err := q.room.Act(q.player.ID, roomAction(a), q.now, nil) // a move or a resignation needs no random source
	return err
}

// Apply commits the change.
func (q *roomRequest) Apply(a table.Action, o *table.Outcome) error {
	// Once asked for, a change goes through even if the browser stops listening.
	ctx := context.WithoutCancel(q.r.Context())
	var current room.Room
	var err error
	switch a.Verb {
	case takeSeat:
		current, err = q.Rooms.Transfer(ctx, q.id, q.secret, q.player.ID)
	case join:
		q.player.Name = q.r.Field("name")
		if current, err = q.Rooms.Join(ctx, q.id, q.player.ID, q.player.Name); err == nil {
			err = rememberName(q.r, q.player, current)
		}
	case command.Claim:
		current, err = q.Rooms.Claim(ctx, q.id, q.player.ID)
	case command.CancelGame:
		current, err = q.Rooms.Cancel(ctx, q.id, q.player.ID)
	case command.Mute:
		current, err = q.Rooms.Mute(ctx, q.id, q.player.ID, true)
		o.Note = q.say.Text(words.Muted)
	case command.Unmute:
		current, err = q.Rooms.Mute(ctx, q.id, q.player.ID, false)
		o.Note = q.say.Text(words.Unmuted)
	default:
		if phrase, says := phraseOf(a.Verb); says {
			current, err = q.Rooms.Say(ctx, q.id, q.player.ID, phrase, a.Revision)
		} else {
			current, err = q.Rooms.Act(ctx, q.id, q.player.ID, roomAction(a))
		}
	}
	q.setRoom(current)
	o.Since = a.Revision
	// The script sends a form again if no answer comes, and either copy may be the one that is answered.
	if err != nil && q.r.HasField("shown") && q.room.HasDone(q.player.ID, roomAction(a)) {
		return nil
	}
	return err
}

// Save has only to say where to go, as Apply has committed.
func (q *roomRequest) Save() (table.Destination, error) {
	switch last := q.room.Last(); {
	case last.Revision != q.room.Revision: // only a phrase
	case last.Kind == room.Rematched && q.room.Rematch != "":
		return table.Destination{Address: roomAddress(q.room.Rematch, q.say.Look), Via: table.Leave}, nil
	case last.Kind == room.Transferred: // away from the used link
		return table.Destination{Address: q.address(), Via: table.Reload}, nil
	}
	return table.Destination{Address: q.address()}, nil
}

// rememberName keeps the name under which p sits in a room, to offer it next time.
func rememberName(r *web.Request, p web.Player, in room.Room) error {
	p.Name = in.Seats.Of(in.SideOf(p.ID)).Name
	return r.SavePlayer(p)
}
