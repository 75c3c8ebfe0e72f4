id: PTO-AVS-FSU-FLTS-EXEC-001
summary: FLTS on ordinary values of both widths
instruction: FLTS
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x3fe5ff9ad5d229fb, a1: 0x3fffe52098cf72cd, a2: 0x3fe5ff9ad5d209fb, a3: 0x3fe5ff9ad5d2a9fb, a4: 0x3fe57f9ad5d229fb, a5: 0x3fe5ff9ad5da29fb}
  run: |
    flts.fd a0, a1, ->t
    flts.fd a1, a0, ->t
    flts.fd a0, a0, ->t
    flts.fd a0, a2, ->t
    flts.fd a0, a3, ->u
    flts.fd a0, a4, ->u
    flts.fd a0, a5, ->u
  expect: {t: [0, 0, 0, 1], u: [1, 0, 1]}
- name: fs
  given: {a0: 0x41823140, a1: 0xbf47e4cb, a2: 0x41c23140, a3: 0x41803140, a4: 0x4182b140, a5: 0x41a23140}
  run: |
    flts.fs a0, a1, ->t
    flts.fs a1, a0, ->t
    flts.fs a0, a0, ->t
    flts.fs a0, a2, ->t
    flts.fs a0, a3, ->u
    flts.fs a0, a4, ->u
    flts.fs a0, a5, ->u
  expect: {t: [1, 0, 1, 0], u: [1, 1, 0]}
