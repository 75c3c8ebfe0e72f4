id: PTO-AVS-FSU-FLT-EXEC-001
summary: FLT on ordinary values of both widths
instruction: FLT
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x404e648fae6e91da, a1: 0x401aa63067b2600d}
  run: flt.fd a0, a1, ->t; flt.fd a1, a0, ->t; flt.fd a0, a0, ->t
  expect: {t: [0, 1, 0]}
- name: fs
  given: {a0: 0xc0cfd314, a1: 0xbf711417}
  run: flt.fs a0, a1, ->t; flt.fs a1, a0, ->t; flt.fs a0, a0, ->t
  expect: {t: [0, 0, 1]}
