id: PTO-AVS-FSU-FMUL-EXEC-001
summary: FMUL on ordinary values of both widths
instruction: FMUL
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0x401fa3286c4f593f, a1: 0x402eb04257a02366, a2: 0x403a2326ca7ca539, a3: 0x3feaae4bd35a0a6e, a4: 0xbfe581ea32cf60b2, a5: 0x4001664a9b82b4d3}
  run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t
  expect: {t: [0xbff7638954e5ab31, 0x4035caec967689be, 0x405e5738db036029], flags: inexact}
- name: fs
  given: {a0: 0x40f70c91, a1: 0xc1677314, a2: 0xc1713a47, a3: 0x41205c5a, a4: 0xc1d26ce0, a5: 0x427e7f96}
  run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t
  expect: {t: [0xc4d130e6, 0xc3171b72, 0xc2df5b65], flags: inexact}
