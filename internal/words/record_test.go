package words

import (
	"strings"
	"testing"

	"hex/hexgame/record"
)

func TestEveryFaultAndNoteOfARecordHasASentence(t *testing.T) {
	for reason := range recordFaults {
		if got := English().RecordFault(&record.Error{Err: reason, Move: 3, Text: "x"}); !strings.HasSuffix(got, ".") {
			t.Errorf("%v: %q", reason, got)
		}
	}
	for note := record.SizeGuessed; note <= record.EndingGuessed; note++ {
		if got := English().RecordNotes([]record.Note{note}, 11)[0]; !strings.HasSuffix(got, ".") {
			t.Errorf("note %d: %q", note, got)
		}
	}
}
