id: PTO-AVS-FSU-FMUL-SNAP-001
summary: "FMUL: aliasing"
instruction: FMUL
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0x4035275608c7d6c9, x3: 0xc015ee475b232234}
  run: fmul.fd x3, a0, ->x3
  expect: {x3: 0xc05cfea86254da10, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0x4026500b999c1a7a, x3: 0xc011887a0ce65b49}
  run: fmul.fd a0, x3, ->x3
  expect: {x3: 0xc048735eea2544f0, flags: inexact}
- name: one register in every source
  given: {a0: -91, x3: 0xc032845d72b498a1}
  run: fmul.fd x3, x3, ->a0
  expect: {a0: 0x40756e194a1cc3ea, flags: inexact}
