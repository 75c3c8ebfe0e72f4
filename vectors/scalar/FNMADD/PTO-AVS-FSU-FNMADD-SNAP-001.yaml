id: PTO-AVS-FSU-FNMADD-SNAP-001
summary: "FNMADD: aliasing"
instruction: FNMADD
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0x404f0be6f114d4a3, a1: 0x402b9581ead9a4b2, x3: 0xbfe35a93b7920589}
  run: fnmadd.fd x3, a0, a1, ->x3
  expect: {x3: 0x4037c322dd753f02, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0x3ff1e927e2fbf57a, a1: 0xbfff38d20b8f2448, x3: 0xc03a08da5d605bb4}
  run: fnmadd.fd a0, x3, a1, ->x3
  expect: {x3: 0x403f1856f6ca693d, flags: inexact}
- name: RegDst is SrcA
  given: {a0: 0xc0245588c894d857, a1: 0x4012cdd0a502146b, x3: 0x40197efb3f31a21f}
  run: fnmadd.fd a0, a1, x3, ->x3
  expect: {x3: 0x4044b5eb8bf218f9, flags: inexact}
- name: one register in every source
  given: {a0: -91, x3: 0xc0364f81cafcb703}
  run: fnmadd.fd x3, x3, x3, ->a0
  expect: {a0: 0xc07db737e7588ea2, flags: inexact}
