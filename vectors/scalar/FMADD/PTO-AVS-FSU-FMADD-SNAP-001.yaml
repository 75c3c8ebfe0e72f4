id: PTO-AVS-FSU-FMADD-SNAP-001
summary: "FMADD: aliasing"
instruction: FMADD
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
tags: [numeric-profile]
cases:
- name: RegDst is SrcL
  given: {a0: 0x3ff1c1f7ffc77110, a1: 0xbfe007ebc53ee624, x3: 0xc02f78a6e8d47a33}
  run: fmadd.fd x3, a0, a1, ->x3
  expect: {x3: 0xc031f71b9f5d0654, flags: inexact}
- name: RegDst is SrcR
  given: {a0: 0x3ffb28bfbcdf4288, a1: 0xc044ef02aa6f13de, x3: 0xc020b58dfa603c29}
  run: fmadd.fd a0, x3, a1, ->x3
  expect: {x3: 0xc04c063e17ef7ba5, flags: inexact}
- name: RegDst is SrcA
  given: {a0: 0xc02be9696ff29aec, a1: 0x3fe1612142f57262, x3: 0x4035f41b1fae8f42}
  run: fmadd.fd a0, a1, x3, ->x3
  expect: {x3: 0x402cbf7db12ca914, flags: inexact}
- name: one register in every source
  given: {a0: -91, x3: 0xc1515132}
  run: fmadd.fs x3, x3, x3, ->a0
  expect: {a0: 0x431e109a, flags: inexact}
