id: PTO-AVS-BLOCK-HL-QPUSH-ORDER-001
summary: HL.QPUSH adds at either end
instruction: HL.QPUSH
origin: avs fill, with the model's results
run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0
cases:
- rule: An entry goes to the tail, or with `h` to the head, and the result is the room that is left
  given: {a0: 0x400}
  cases:
  - name: plain, plain, plain
    given: {a1: 3, a2: 0x409d81a2c1c4ca07, a3: 0xbc4b9bb26dceb8db, a4: 91}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPUSH a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 0x409d81a2c1c4ca07, x1: 0xbc4b9bb26dceb8db, x2: 91}
  - name: plain, plain, h
    given: {a1: 3, a2: 0x51351879c3db399b, a3: 0xa763705dcbf99607, a4: 16}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPUSH.h a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 16, x1: 0x51351879c3db399b, x2: 0xa763705dcbf99607}
  - name: h, h, plain
    given: {a1: 3, a2: 0x40ad5cf5204a4e9d, a3: 0xb82c5f0e6072f6df, a4: 60}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH.h a0, a2, ->s0
      HL.QPUSH.h a0, a3, ->s1
      HL.QPUSH a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 0xb82c5f0e6072f6df, x1: 0x40ad5cf5204a4e9d, x2: 60}
  - name: e, he, r
    given: {a1: 3, a2: 0x4462c9f2d4f83aff, a3: 0xb544b65825db8d10, a4: 4}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH.e a0, a2, ->s0
      HL.QPUSH.he a0, a3, ->s1
      HL.QPUSH.r a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 0xb544b65825db8d10, x1: 0x4462c9f2d4f83aff, x2: 4}
  - name: er, hr, her
    given: {a1: 3, a2: 0x41a5fa14f14c6701, a3: 0xae784c70908e5e84, a4: 31}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH.er a0, a2, ->s0
      HL.QPUSH.hr a0, a3, ->s1
      HL.QPUSH.her a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 31, x1: 0xae784c70908e5e84, x2: 0x41a5fa14f14c6701}
  - name: round a queue of two
    given: {a1: 2, a2: 0x5e5f0496587b3cbe, a3: 0xb5729bc5beb4686a, a4: 19}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPOP a0, ->x0, s4
      HL.QPUSH a0, a4, ->s2
      HL.QPOP a0, ->x1, s5
      HL.QPUSH.h a0, a2, ->s0
      HL.QPOP a0, ->x2, s6
      HL.QPOP a0, ->x3, s7
    expect: {s4: 1, s5: 1, s6: 1, x0: 0x5e5f0496587b3cbe, x1: 0xb5729bc5beb4686a, x2: 0x5e5f0496587b3cbe, x3: 19}
  - name: into the largest queue
    given: {a1: 0x3ff, a2: 0x4bbb70e8b9ca5ebf, a3: 0xae150136429b19f9, a4: 5}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH.h a0, a2, ->s0; HL.QPOP a0, ->x0, s4
    expect: {s0: 0x3fe, x0: 0x4bbb70e8b9ca5ebf}
- rule: All 64 bits of the address name the queue
  given: {a1: 3, a2: 7}
  expect: {s0: 2}
  cases:
  - name: a random address
    given: {a0: 0x40d62b278fc4d335}
  - name: its complement
    given: {a0: 0xbf29d4d8703b2cca}
