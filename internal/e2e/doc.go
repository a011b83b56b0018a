// Package e2e tests the built program from outside: as real processes, in real
// Chromium, Firefox and WebKit, and through the Orca screen reader. A test that
// lacks a program skips, and says what to install.
package e2e
