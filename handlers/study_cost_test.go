package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"hex/hexgame/record"
	"hex/internal/study"
)

// bushyTree is a main line of 49 moves, with variations at each move until it has so many nodes.
func bushyTree(nodes int) string {
	const length = 49
	cell := func(i int) string { return fmt.Sprintf("%c%d", 'a'+i%11, 1+i/11) }
	move := func(ply, at int) string { return fmt.Sprintf(";%c[%s]", "BW"[ply%2], cell(at)) }
	var branches [length]string
	for n, left := 0, nodes-1-length; left > 0; n++ {
		ply, line := n%length, ""
		for i := 0; i < 20 && left > 0; i, left = i+1, left-1 {
			line += move(ply+i, 66+n/length*2+i) + "C[A remark.]"
		}
		branches[ply] += "(" + line + ")"
	}
	sgf := ""
	for ply := length - 1; ply >= 0; ply-- {
		sgf = "(" + move(ply, ply) + sgf + ")" + branches[ply]
	}
	return "(;GM[11]SZ[11]" + sgf + ")"
}

// BenchmarkStudyStep is the script's request for one step forward, with no network.
func BenchmarkStudyStep(b *testing.B) {
	for _, nodes := range []int{50, 5000} {
		b.Run(fmt.Sprint(nodes, "nodes"), func(b *testing.B) {
			app := newApp(b)
			read, err := record.ReadTree(strings.NewReader(bushyTree(nodes)), record.Options{})
			if err != nil {
				b.Fatal(err)
			}
			id, err := study.NewService(app.db, app.now).Create(b.Context(), study.Draft{Owner: "ann", Tree: read.Tree})
			if err != nil {
				b.Fatal(err)
			}
			for ply := 0; b.Loop(); ply++ {
				request := formRequest(fmt.Sprintf("/studies/%s?ply=%d", id, ply%49), strings.NewReader("go=forward"))
				request.Header.Set("HX-Request", "true")
				request.Header.Set("Accept-Encoding", "gzip")
				if answer := app.serve(request); answer.Code != http.StatusOK {
					b.Fatalf("answered %d", answer.Code)
				}
			}
		})
	}
}
