package nn

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"hex/bot/internal/board"
	"hex/bot/internal/kernel"
)

func smallFile(t testing.TB, change func(*Model)) (*Model, []byte) {
	t.Helper()
	m := noisyModel(Shape{Blocks: 1, Channels: 16}, rand.New(rand.NewPCG(1, 1)))
	change(m)
	data, err := m.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return m, data
}

func TestAWeightsFileKeepsShapeAndWeights(t *testing.T) {
	want, data := smallFile(t, func(*Model) {})
	got, err := ParseModel(data)
	if err != nil || got.Shape != want.Shape || !slices.Equal(got.Params, want.Params) {
		t.Errorf("the model changed, or could not be read: %v", err)
	}
}

// The file and the losses were both made by the last program that wrote version 1.
func TestAVersion1FileGivesTheAnswersThatItAlwaysDid(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.bin")
	if err != nil {
		t.Fatal(err)
	}
	m, err := ParseModel(data)
	if err != nil {
		t.Fatal(err)
	}
	ex := &Example{Board: board.Board{Size: 4}.Play(6), Policy: []Share{{9, 1}}, Value: 1}
	got, want := loaded(m, kernel.Best()).Loss(ex, false), Loss{Policy: 2.898334, Value: 0.676881}
	if math.Abs(got.Policy-want.Policy) > 1e-5 || math.Abs(got.Value-want.Value) > 1e-5 {
		t.Errorf("the loss is %+v, want %+v", got, want)
	}
}

func TestBadWeightsFilesAreRefusedWithTheReason(t *testing.T) {
	_, good := smallFile(t, func(*Model) {})
	_, withNaN := smallFile(t, func(m *Model) { m.Params[5] = float32(math.NaN()) })
	with := func(at int, b byte) []byte {
		data := slices.Clone(good)
		data[at] = b
		return data
	}
	for _, tc := range []struct {
		data []byte
		want string
	}{
		{nil, "not a weights file"},
		{[]byte("some other file altogether"), "not a weights file"},
		{with(0, 3), "version 3"},
		{with(8, 0), "blocks"},
		{with(10, 17), "channels"},
		{with(100, good[100]^1), "damaged"},
		{good[:len(good)-1], "cut short"},
		{withNaN, "not a number"},
	} {
		if _, err := ParseModel(tc.data); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got %v, want %q", err, tc.want)
		}
	}
}

func FuzzParseModel(f *testing.F) {
	_, good := smallFile(f, func(*Model) {})
	f.Add(good)
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := ParseModel(data); err == nil && data[0] == fileVersion {
			if again, err := m.MarshalBinary(); err != nil || !bytes.Equal(again, data) {
				t.Errorf("the file changed on a round trip: %v", err)
			}
		}
	})
}
