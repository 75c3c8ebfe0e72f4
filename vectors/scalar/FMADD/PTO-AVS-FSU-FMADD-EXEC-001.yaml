id: PTO-AVS-FSU-FMADD-EXEC-001
summary: FMADD on ordinary values of both widths
instruction: FMADD
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0xc0453d8b1e3c84d7, a1: 0x40184deb0b1b5cfb, a2: 0xc045ae5dc4ca9f59, a3: 0xc027af3bc71281f5, a4: 0xc0104ec9422213bb, a5: 0x3ff22474b61ded0d, a6: 0x401eb648cb6bf2ed, a7: 0x3fe54ec3a2fba1c6, ra: 0x4036f85f4dfdc274}
  run: fmadd.fd a0, a1, a2, ->t; fmadd.fd a3, a4, a5, ->t; fmadd.fd a6, a7, ra, ->t
  expect: {t: [0x403c152d44876862, 0x4048b4ff9b722899, 0xc072d7ac295c70b0], flags: inexact}
- name: fs
  given: {a0: 0x410047f0, a1: 0x4110be03, a2: 0xc1829c71, a3: 0xc0637d74, a4: 0xc105fc07, a5: 0xc16dcbff, a6: 0x40f67f18, a7: 0xc1588324, ra: 0x4262441d}
  run: fmadd.fs a0, a1, a2, ->t; fmadd.fs a3, a4, a5, ->t; fmadd.fs a6, a7, ra, ->t
  expect: {t: [0xc23eaee7, 0x416e748d, 0x4260d07f], flags: inexact}
