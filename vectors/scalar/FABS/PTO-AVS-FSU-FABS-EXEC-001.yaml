id: PTO-AVS-FSU-FABS-EXEC-001
summary: FABS on ordinary values of both widths
instruction: FABS
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x4008b5131414e39d, a1: 0xc01079cd66f78d70, a2: 0x3ffa17d7609d74d5}
  run: fabs.fd a0, ->t; fabs.fd a1, ->t; fabs.fd a2, ->t
  expect: {t: [0x3ffa17d7609d74d5, 0x401079cd66f78d70, 0x4008b5131414e39d]}
- name: fs
  given: {a0: 0xbf27255e, a1: 0x412074b0, a2: 0x40e4dbc7}
  run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t
  expect: {t: [0x40e4dbc7, 0x412074b0, 0x3f27255e]}
