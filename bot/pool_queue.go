package bot

import (
	"cmp"
	"slices"
)

// A ticket is one search's place in a queue.
type ticket struct {
	client string
	// answer gets one value: nil when the search may run, or else the reason why not.
	answer chan error
}

// A fairQueue serves its clients in turn, and each client's tickets in the order in which they came.
type fairQueue struct {
	// clients holds each waiting client's tickets, never none. The client whose turn is next comes first.
	clients [][]*ticket
	length  int
}

func (q *fairQueue) find(client string) int {
	return slices.IndexFunc(q.clients, func(tickets []*ticket) bool { return tickets[0].client == client })
}

func (q *fairQueue) push(t *ticket) {
	q.length++
	if i := q.find(t.client); i >= 0 {
		q.clients[i] = append(q.clients[i], t)
	} else {
		q.clients = append(q.clients, []*ticket{t})
	}
}

// pop takes the next ticket, and sends its client to the back. The queue must not be empty.
func (q *fairQueue) pop() *ticket {
	tickets := q.clients[0]
	q.clients = q.clients[1:]
	q.length--
	if len(tickets) > 1 {
		q.clients = append(q.clients, tickets[1:])
	}
	return tickets[0]
}

// remove reports whether t was in the queue.
func (q *fairQueue) remove(t *ticket) bool {
	i := q.find(t.client)
	if i < 0 || !slices.Contains(q.clients[i], t) {
		return false
	}
	q.length--
	q.clients[i] = slices.DeleteFunc(q.clients[i], func(other *ticket) bool { return other == t })
	if len(q.clients[i]) == 0 {
		q.clients = slices.Delete(q.clients, i, i+1)
	}
	return true
}

// evictFor takes the latest ticket of the client with the most, to make room for one of newcomer's.
// It returns nil if that client would be left with fewer than the newcomer.
func (q *fairQueue) evictFor(newcomer string) *ticket {
	if q.length == 0 {
		return nil
	}
	wanted := 1
	if i := q.find(newcomer); i >= 0 {
		wanted += len(q.clients[i])
	}
	most := slices.MaxFunc(q.clients, func(a, b []*ticket) int { return cmp.Compare(len(a), len(b)) })
	if len(most) <= wanted {
		return nil
	}
	latest := most[len(most)-1]
	q.remove(latest)
	return latest
}
