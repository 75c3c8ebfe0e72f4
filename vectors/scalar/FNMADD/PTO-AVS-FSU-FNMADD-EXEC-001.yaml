id: PTO-AVS-FSU-FNMADD-EXEC-001
summary: FNMADD on ordinary values of both widths
instruction: FNMADD
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
tags: [numeric-profile]
cases:
- name: fd
  given: {a0: 0xc009a37b7e2d39fd, a1: 0x400a4d36c9d3d31a, a2: 0x4008b55a4c46577f, a3: 0xc04b9dfdfb10dce4, a4: 0xc02b78e8864d008d, a5: 0x404f94b610604e31, a6: 0xc03be93936d4088d, a7: 0x402f3c5e280bacec, ra: 0xc040195e009ee0d5}
  run: fnmadd.fd a0, a1, a2, ->t; fnmadd.fd a3, a4, a5, ->t; fnmadd.fd a6, a7, ra, ->t
  expect: {t: [0x407d41c2987dd986, 0xc089aef2d2a326ea, 0x401dcab6145f838f], flags: inexact}
- name: fs
  given: {a0: 0xc0540ff9, a1: 0x427f4e59, a2: 0xc2475b1c, a3: 0xbf9cf5e7, a4: 0xc004ba29, a5: 0xc00da2da, a6: 0x42233da6, a7: 0x4081028c, ra: 0xc08f8892}
  run: fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t; fnmadd.fs a6, a7, ra, ->t
  expect: {t: [0xc3200b1c, 0xbea8f81f, 0x4382a9cb], flags: inexact}
