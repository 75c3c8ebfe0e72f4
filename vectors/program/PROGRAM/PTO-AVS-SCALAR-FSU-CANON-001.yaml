id: PTO-AVS-SCALAR-FSU-CANON-001
summary: "PROGRAM: fsu forms"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
given: {a1: -91}
expect: {a2: 0}
cases:
- name: FADD
  tags: [numeric-profile]
  given: {a0: 0xbfeaa490e16320ed, a1: 0xc00da5f1e45b1486, a2: -91}
  run: fadd.fd a0, a1, ->a2
  expect: {a2: 0xc012278b0e59ee61, flags: inexact}
- name: FSUB
  tags: [numeric-profile]
  given: {a0: 0x41220cb3, a1: 0x420c56a9, a2: -91}
  run: fsub.fs a0, a1, ->a2
  expect: {a2: 0xc1c7a6f8, flags: inexact}
- name: FMUL
  tags: [numeric-profile]
  given: {a0: 0x3fc52ad9, a1: 0xc125470d, a2: -91}
  run: fmul.fs a0, a1, ->a2
  expect: {a2: 0xc17e96ae, flags: inexact}
- name: FDIV
  tags: [numeric-profile]
  given: {a0: 0xc22e74b4, a1: 0xc1aacc3a, a2: -91}
  run: fdiv.fs a0, a1, ->a2
  expect: {a2: 0x4002bdd1, flags: inexact}
- name: FMADD
  tags: [numeric-profile]
  given: {a0: 0x3ff01a20b98a9714, a1: 0x401706498a57bc25, a2: 0x402f423d34e8a6ae, a3: -91}
  run: fmadd.fd a0, a1, a2, ->a3
  expect: {a3: 0x40356c1750cf43ad, flags: inexact}
- name: FMSUB
  tags: [numeric-profile]
  given: {a0: 0xc0c3541e, a1: 0xbf61c471, a2: 0xc0e00a08, a3: -91}
  run: fmsub.fs a0, a1, a2, ->a3
  expect: {a3: 0x4146266c, flags: inexact}
- name: FNMADD
  tags: [numeric-profile]
  given: {a0: 0x3f4c63a1, a1: 0x3f781e81, a2: 0x4012cdc3, a3: -91}
  run: fnmadd.fs a0, a1, a2, ->a3
  expect: {a3: 0xc04453fb, flags: inexact}
- name: FNMSUB
  tags: [numeric-profile]
  given: {a0: 0x41db666d, a1: 0xbfadaa91, a2: 0xc132490e, a3: -91}
  run: fnmsub.fs a0, a1, a2, ->a3
  expect: {a3: 0x41d08845, flags: inexact}
- name: FEQ
  given: {a0: 0x403077d09732e96b, a1: 0x403077d09732e96b, a2: -91}
  run: feq.fd a0, a1, ->a2
  expect: {a2: 1}
- name: FNE
  given: {a0: 0xc0213a8c, a1: 0xc0213a8c, a2: -91}
  run: fne.fs a0, a1, ->a2
- name: FLT
  given: {a0: 0xbff07c9a657c8686, a1: 0xc0253eb927c94d0f, a2: -91}
  run: flt.fd a0, a1, ->a2
- name: FGE
  given: {a0: 0x41e08437, a1: 0x41e08437, a2: -91}
  run: fge.fs a0, a1, ->a2
  expect: {a2: 1}
- name: FEQS
  given: {a0: 0xc1af779d, a1: 0x423c9624, a2: -91}
  run: feqs.fs a0, a1, ->a2
- name: FNES
  given: {a0: 0xc0443cbbec53e166, a1: 0xc0443cbbec53e166, a2: -91}
  run: fnes.fd a0, a1, ->a2
- name: FLTS
  given: {a0: 0xc01c2571b3849c19, a1: 0xc03c78ba3b266518, a2: -91}
  run: flts.fd a0, a1, ->a2
- name: FGES
  given: {a0: 0x40fccc30, a1: 0x40fccc30, a2: -91}
  run: fges.fs a0, a1, ->a2
  expect: {a2: 1}
- name: FMAX
  given: {a0: 0xc0be0cb8, a1: 0xc0be0cb8, a2: -91}
  run: fmax.fs a0, a1, ->a2
  expect: {a2: 0xc0be0cb8}
- name: FMIN
  given: {a0: 0xc1719582, a1: 0x4194df2f, a2: -91}
  run: fmin.fs a0, a1, ->a2
  expect: {a2: 0xc1719582}
- name: FCVT
  tags: [numeric-profile]
  given: {a0: 0x41e61a01}
  run: fcvt.fs2fd a0, ->a1
  expect: {a1: 0x403cc34020000000}
- name: FCVTA
  tags: [numeric-profile]
  given: {a0: 0x40000000}
  run: fcvta.fs2s4 a0, ->a1
  expect: {a1: 2}
- name: FCVTM
  tags: [numeric-profile]
  given: {a0: 0x3ff1d100eed48372}
  run: fcvtm.fd2uw a0, ->a1
  expect: {a1: 1, flags: inexact}
- name: FCVTN
  tags: [numeric-profile]
  given: {a0: 0x3febc6bc1940a832}
  run: fcvtn.fd2sh a0, ->a1
  expect: {a1: 1, flags: inexact}
- name: FCVTP
  tags: [numeric-profile]
  given: {a0: 0x4012740b68b72e69}
  run: fcvtp.fd2ud a0, ->a1
  expect: {a1: 5, flags: inexact}
- name: FCVTZ
  tags: [numeric-profile]
  given: {a0: 0x403824e3154c344f}
  run: fcvtz.fd2sb a0, ->a1
  expect: {a1: 24, flags: inexact}
- name: SCVTF
  tags: [numeric-profile]
  given: {a0: 0xff402d73}
  run: scvtf.sw2fs a0, ->a1
  expect: {a1: 0xcb3fd28d}
- name: UCVTF
  tags: [numeric-profile]
  given: {a0: 0xad8223e9410fc391}
  run: ucvtf.ud2fd a0, ->a1
  expect: {a1: 0x43e5b0447d2821f8, flags: inexact}
- name: FABS
  given: {a0: 0xbffa5cbd8017690a}
  run: fabs.fd a0, ->a1
  expect: {a1: 0x3ffa5cbd8017690a}
- name: FSQRT
  tags: [numeric-profile]
  given: {a0: 0x40268b9c62ee3cd3}
  run: fsqrt.fd a0, ->a1
  expect: {a1: 0x400adc1ee8821719, flags: inexact}
- name: FRECIP
  tags: [numeric-profile]
  given: {a0: 0xc03e4d41f381e624}
  run: frecip.fd a0, ->a1
  expect: {a1: 0xbfa0e58daaf02add, flags: inexact}
- name: FEXP
  tags: [numeric-profile]
  given: {a0: 0x7fc00001}
  run: fexp.fs a0, ->a1
  expect: {a1: 0x7fc00000}
