id: PTO-AVS-SCALAR-HL-REM-ORDER-002
summary: "HL.REM: aliasing"
instruction: HL.REM
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
given: {a1: -91}
cases:
- name: RegDst0 is SrcL
  given: {a0: 0x777e, x3: 0x4135a96bf6cd1853}
  run: hl.rem x3, a0, ->x3, a1
  expect: {a1: 0x8bb47e08758a, x3: 0x1867}
- name: RegDst1 is SrcL
  given: {a0: 0x7a8e, x3: 0xe651e8984bc53c6b}
  run: hl.rem x3, a0, ->a1, x3
  expect: {a1: 0xffffffffffffde45, x3: 0xffffca5b9f0035d5}
- name: RegDst0 is SrcR
  given: {a0: 0x908f12db003d9826, x3: 0x4237}
  run: hl.rem a0, x3, ->x3, a1
  expect: {a1: 0xfffe51256428a8c0, x3: 0xffffffffffffd6e6}
- name: RegDst1 is SrcR
  given: {a0: 0x23845a7ad562cb9c, x3: 0x7719}
  run: hl.rem a0, x3, ->a1, x3
  expect: {a1: 0x3872, x3: 0x4c57fb74c3ba}
- name: one register in every source
  given: {a0: -91, x3: 0xf692acd524fe39ca}
  run: hl.rem x3, x3, ->a0, a1
  expect: {a0: 0, a1: 1}
- name: both results to one register
  given: {a0: 0x108b731a0390baf8, a1: 0x67de, x3: -91}
  run: hl.rem a0, a1, ->x3, x3
  expect: {x3: 0x28c70da20797}
- name: both results to one queue
  given: {a0: 0xc05b8a937e74ec01, a1: 0x6c69}
  run: hl.rem a0, a1, ->t, t
  expect: {t: [0xffff69b6f30dc1ee, 0xfffffffffffff963]}
