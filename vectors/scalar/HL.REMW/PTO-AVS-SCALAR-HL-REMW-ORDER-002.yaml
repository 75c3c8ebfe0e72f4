id: PTO-AVS-SCALAR-HL-REMW-ORDER-002
summary: "HL.REMW: aliasing"
instruction: HL.REMW
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
given: {a1: -91}
cases:
- name: RegDst0 is SrcL
  given: {a0: 0x46b0, x3: 0x79e955190d409e1a}
  run: hl.remw x3, a0, ->x3, a1
  expect: {a1: 0x2ffe, x3: 0x2b7a}
- name: RegDst1 is SrcL
  given: {a0: 0x5f6d, x3: 0x7da664d9a00160b6}
  run: hl.remw x3, a0, ->a1, x3
  expect: {a1: 0xffffffffffffc0c4, x3: 0xfffffffffffefe7a}
- name: RegDst0 is SrcR
  given: {a0: 0x3f2509c8426c23c, x3: 0x6952}
  run: hl.remw a0, x3, ->x3, a1
  expect: {a1: 0xfffffffffffed2f7, x3: 0xffffffffffffe01e}
- name: RegDst1 is SrcR
  given: {a0: 0xeda6785a16a5261d, x3: 0x64d5}
  run: hl.remw a0, x3, ->a1, x3
  expect: {a1: 0x1847, x3: 0x397e}
- name: one register in every source
  given: {a0: -91, x3: 0x185bad4d6082e4e9}
  run: hl.remw x3, x3, ->a0, a1
  expect: {a0: 0, a1: 1}
- name: both results to one register
  given: {a0: 0x285712b8dda7fcd5, a1: 0x4353, x3: -91}
  run: hl.remw a0, a1, ->x3, x3
  expect: {x3: 0xffffffffffff7d69}
- name: both results to one queue
  given: {a0: 0xa50567c17479657c, a1: 0x6ad8}
  run: hl.remw a0, a1, ->t, t
  expect: {t: [0x11713, 0xf74]}
