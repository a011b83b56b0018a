package hextest

import "flag"

// SeedRapid makes property tests repeatable. Call it from TestMain; a seed
// given with -rapid.seed still wins, as flags are parsed later.
func SeedRapid() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}
