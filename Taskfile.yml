# Run these with Task (https://taskfile.dev). None is needed to build or test Hex.
version: "3"

tasks:
  run:
    desc: Serve the app; flags go after --
    cmds:
      - go run . {{.CLI_ARGS}}

  dev:
    desc: Serve with live reload at http://127.0.0.1:7331
    cmds:
      - >-
        go tool templ generate --watch --open-browser=false
        --watch-pattern '\.(go|templ|css|js|svg)$'
        --proxy http://127.0.0.1:8080 --cmd 'go run .'

  generate:
    desc: Turn the templates into Go
    cmds:
      - go tool templ generate

  format:
    desc: Format Go and templates
    cmds:
      - go tool templ fmt views
      - gofmt -w .

  test:
    desc: Run every test
    cmds:
      - go test ./...

  lint:
    desc: Check generated code, formatting, Go and the script (needs npm)
    cmds:
      - bash .ci/lint

  check:
    desc: Format, generate, lint and test
    cmds:
      - task: format
      - task: generate
      - task: lint
      - task: test

  bench:
    desc: Benchmark playouts, the net and the store
    cmds:
      - go test -p 1 -run '^$' -bench . -benchmem ./bot/... ./internal/store
      - go run . bench

  speed:
    desc: Measure a move's cost beside /healthz, start-up, and pages under a crowd (Linux)
    cmds:
      - go test -run '^$' -bench 'MoveCost|Start' -benchtime 20x ./internal/e2e
      - go test -run '^$' -bench 'Watchers|MoveBytes' -benchtime 40x ./internal/e2e
      - go test -run '^$' -bench Crowd -benchtime 1500x ./internal/e2e

  load:
    desc: Hold 10,000 online games at 1,000 moves a second for a minute (Linux)
    cmds:
      - go test -run '^$' -bench Load -benchtime 60000x -timeout 15m ./internal/e2e

  swiss:
    desc: Pair 128 players, and play their seven rounds on two servers (Linux, PostgreSQL)
    cmds:
      - go test -run '^$' -bench . ./internal/tournament
      - go test -run '^$' -bench SwissOf128 -benchtime 1x ./internal/e2e

  soak:
    desc: Ten minutes of mixed play, dropped streams and bad input (Linux)
    cmds:
      - go test -run '^$' -bench Soak -benchtime 6000x -timeout 15m ./internal/e2e

  faults:
    desc: Play clocked games on two servers through kills, database stops and dropped answers (Linux)
    cmds:
      - go test -run '^$' -bench Faults -benchtime 1x ./internal/e2e {{.CLI_ARGS}}

  build:
    desc: Build the static binary
    env:
      CGO_ENABLED: "0"
    cmds:
      - go build -trimpath -o hex{{exeExt}} .

  release:
    desc: Build archives for every platform, with checksums, in dist
    cmds:
      - rm -rf dist
      - go run ./internal/release dist
