// Shows that the rules for the oldest browsers refuse what they are there to refuse, and no more.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint({ overrideConfigFile: ".ci/eslint.config.js" });

async function complaints(code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: "public/js/sample.js" });
  return messages.map(({ message }) => message).join("\n");
}

for (const [code, complaint] of [
  ["AbortSignal.timeout(1)", /timeout is missing from safari 15/],
  ["new BroadcastChannel('hex')", /BroadcastChannel is missing/],
  ["new window.BroadcastChannel('hex')", /BroadcastChannel is missing/],
  ['"BroadcastChannel" in window ? null : new BroadcastChannel("hex")', /BroadcastChannel is missing/],
  ["[1].at(-1)", /at is missing/],
  ["Object.hasOwn({}, 'a')", /hasOwn is missing/],
  ["structuredClone(1)", /structuredClone is missing/],
  ["document.querySelector('form')?.requestSubmit()", /requestSubmit is missing/],
  ["document.body.checkVisibility()", /checkVisibility is missing/],
  ["export const { reason } = new AbortController().signal", /reason is missing/],
  ["navigator.userActivation.isActive", /userActivation is missing .*firefox 115/],
  ["new URLSearchParams().size", /size is missing .*chrome 109/],
  ["new FormData(document.forms[0], null)", /second argument/],
  ["addEventListener('submit', (event) => event.submitter)", /sets none/],
  ["addEventListener('submit', ({ submitter }) => submitter)", /sets none/],
  ["document.querySelector('a:has(b)')", /selector/],
  ["document.querySelector(`${name}:has(b)`)", /selector/],
  ["/(?<=a)b/.test('')", /lookbehind/],
  ["export class A { static {} }", /Parsing error/],
]) {
  test(`refuses ${code}`, async () => assert.match(await complaints(code), complaint));
}

for (const code of [
  '("BroadcastChannel" in window ? new BroadcastChannel("hex") : null)?.postMessage(1)',
  'if ("timeout" in AbortSignal) AbortSignal.timeout(1)',
  "navigator.userActivation?.isActive",
  "({ at: 1 }).at + new Set().size",
]) {
  test(`accepts ${code}`, async () => assert.equal(await complaints(code), ""));
}
