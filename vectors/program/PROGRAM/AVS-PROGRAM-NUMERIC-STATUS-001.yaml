id: AVS-PROGRAM-NUMERIC-STATUS-001
summary: CORE_STATE around a division
instruction: PROGRAM
origin: avs fill, with the model's results
rule: The next instruction rounds as CORE_STATE was just set, and its flags can be read at once
tags: [numeric-profile]
given: {a0: 0x3f800000, a1: 0x40400000}
run: |
  BSTART.SYS FALL
  fdiv.fs a0, a1, ->t
  ssrset a2, CORE_STATE
  fdiv.fs a0, a1, ->t
  ssrget CORE_STATE, ->a3
cases:
- name: from mode 0 to 1
  given: {a2: 0x2000000000}
  expect: {a3: 0x3000000000, t: [0x3eaaaaaa, 0x3eaaaaab], rounding: RDN, flags: inexact}
- name: from mode 1 to 2
  given: {a2: 0x4000000000, rounding: RDN}
  expect: {a3: 0x5000000000, t: [0x3eaaaaab, 0x3eaaaaaa], rounding: RUP, flags: inexact}
- name: from mode 2 to 3
  given: {a2: 0x6000000000, rounding: RUP}
  expect: {a3: 0x7000000000, t: [0x3eaaaaaa, 0x3eaaaaab], rounding: RTZ, flags: inexact}
- name: from mode 3 to 0
  given: {rounding: RTZ}
  expect: {a3: 0x1000000000, t: [0x3eaaaaab, 0x3eaaaaaa], rounding: RNE, flags: inexact}
