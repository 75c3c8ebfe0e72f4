id: PTO-AVS-SCALAR-ALU-CONTROL-ALIAS-EXEC-004
summary: "PROGRAM: C.MOVR routing, LUI routing, C.SETC.TGT routing"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, and a push drops its oldest entry
cases:
- name: C.MOVR, full queues, T to U
  given: {t: [24, 25, 26, 0x3bf1d7232f0639f6], u: [28, 29, 30, 31]}
  run: c.movr t#4, ->u
  expect: {u: [0x3bf1d7232f0639f6, 28, 29, 30]}
- name: C.MOVR, full queues, U to T
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x3d63e2527169b390]}
  run: c.movr u#4, ->t
  expect: {t: [0x3d63e2527169b390, 24, 25, 26]}
- name: C.MOVR, U to U
  given: {u: [0xf2ef5e689e52709e]}
  run: c.movr u#1, ->u
  expect: {u: [0xf2ef5e689e52709e, 0xf2ef5e689e52709e]}
- name: LUI, full queues, T to U
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  run: lui 0x2f063, ->u
  expect: {u: [0x2f063000, 28, 29, 30]}
- name: LUI, full queues, U to T
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  run: lui 0x7169b, ->t
  expect: {t: [0x7169b000, 24, 25, 26]}
- name: C.SETC.TGT, full queues, T to U
  given: {tpc: 0xe0, x3: 0x77e3ae465e0c73eb}
  run: |
    BSTART DIRECT, 64
    addi x3, 1, ->t
    addi zero, 26, ->t
    addi zero, 25, ->t
    addi zero, 24, ->t
    addi zero, 31, ->u
    addi zero, 30, ->u
    addi zero, 29, ->u
    addi zero, 28, ->u
    c.setc.tgt t#4
    BSTOP
  expect: {tpc: 0x77e3ae465e0c73ec, t: [24, 25, 26, 0x77e3ae465e0c73ec], u: [28, 29, 30, 31]}
- name: C.SETC.TGT, full queues, U to T
  given: {tpc: 0xe0, x3: 0x7ac7c4a4e2d3671f}
  run: |
    BSTART DIRECT, 64
    addi zero, 27, ->t
    addi zero, 26, ->t
    addi zero, 25, ->t
    addi zero, 24, ->t
    addi x3, 1, ->u
    addi zero, 30, ->u
    addi zero, 29, ->u
    addi zero, 28, ->u
    c.setc.tgt u#4
    BSTOP
  expect: {tpc: 0x7ac7c4a4e2d36720, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7ac7c4a4e2d36720]}
