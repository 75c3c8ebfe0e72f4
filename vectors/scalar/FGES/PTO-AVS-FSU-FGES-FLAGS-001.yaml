id: PTO-AVS-FSU-FGES-FLAGS-001
summary: "FGES: sticky flags"
instruction: FGES
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
run: fges.fd a0, a1, ->t
expect: {t: [1]}
cases:
- name: 00000 raised on 11111
  given: {a1: 0xbfffffffffffffff, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a1: 0xbfffffffffffffff}
- name: 00000 raised on 01010
  given: {a1: 0xbfffffffffffffff, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a1: 0xbfffffffffffffff, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {flags: invalid}
  expect: {t: [0]}
- name: 00001 raised into zero
  run: fges.fd a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  run: fges.fd a0, a1, ->discard24
  expect: {flags: invalid}
- name: one instruction after another
  given: {a2: 0x3ff0000000000000, a3: 0xbfffffffffffffff}
  run: fges.fd a0, a1, ->t; fges.fd a2, a3, ->t
  expect: {t: [1, 0], flags: invalid}
