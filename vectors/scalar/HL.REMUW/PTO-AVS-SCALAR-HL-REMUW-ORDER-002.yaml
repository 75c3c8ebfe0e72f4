id: PTO-AVS-SCALAR-HL-REMUW-ORDER-002
summary: "HL.REMUW: aliasing"
instruction: HL.REMUW
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
given: {a1: -91}
cases:
- name: RegDst0 is SrcL
  given: {a0: 0x4ded, x3: 0xbad7800ce29e949a}
  run: hl.remuw x3, a0, ->x3, a1
  expect: {a1: 0x2e87c, x3: 0xdce}
- name: RegDst1 is SrcL
  given: {a0: 0x7784, x3: 0x55194005d0ee4b83}
  run: hl.remuw x3, a0, ->a1, x3
  expect: {a1: 0x406b, x3: 0x1bf86}
- name: RegDst0 is SrcR
  given: {a0: 0x29036258bed30621, x3: 0x79cf}
  run: hl.remuw a0, x3, ->x3, a1
  expect: {a1: 0x1910c, x3: 0x116d}
- name: RegDst1 is SrcR
  given: {a0: 0x72732aa80451cc35, x3: 0x4c7a}
  run: hl.remuw a0, x3, ->a1, x3
  expect: {a1: 0x2c73, x3: 0xe75}
- name: one register in every source
  given: {a0: -91, x3: 0x4b36420d8ee0e6f4}
  run: hl.remuw x3, x3, ->a0, a1
  expect: {a0: 0, a1: 1}
- name: both results to one register
  given: {a0: 0x7f6c2d7b84459ba9, a1: 0x7e99, x3: -91}
  run: hl.remuw a0, a1, ->x3, x3
  expect: {x3: 0x10b79}
- name: both results to one queue
  given: {a0: 0xb8550530a39112c, a1: 0x6556}
  run: hl.remuw a0, a1, ->t, t
  expect: {t: [0x19d3, 0x254a]}
