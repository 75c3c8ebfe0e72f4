id: PTO-AVS-BLOCK-HL-QMT-INIT-001
summary: "HL.QMT: initialization, addresses"
instruction: HL.QMT
origin: avs fill, with the model's results
given: {a0: 0x400}
run: HL.QMT.i a0, a1, ->s0; HL.QMT a0, ->s8
expect: {s0: 0x4000000000000000, s1: 2, s8: 2}
cases:
- rule: With `i` it makes an empty queue and gives its bytes; without, the free entries or status 1
  expect: {}
  cases:
  - name: a capacity of 0
  - name: a capacity of 1
    given: {a1: 1}
    expect: {s0: 8, s8: 1}
  - name: a capacity of 341
    given: {a1: 0x155}
    expect: {s0: 0xaa8, s8: 0x155}
  - name: a capacity of 682
    given: {a1: 0x2aa}
    expect: {s0: 0x1550, s8: 0x2aa}
  - name: a capacity of 1023
    given: {a1: 0x3ff}
    expect: {s0: 0x1ff8, s8: 0x3ff}
  - name: a capacity of 1024
    given: {a1: 0x400}
  - name: a capacity of -2
    given: {a1: -2}
    expect: {s0: 0x1ff0, s8: 0x3fe}
  - name: no queue
    given: {a1: 3, a2: 0x4de00315982ccb3b, a3: 0x9dff4bdc8c81c292, a4: 35, x0: -1}
    run: HL.QMT a0, ->s8
    expect: {s8: 0x4000000000000000}
  - name: after a push
    given: {a1: 3, a2: 0x4de00315982ccb3b, a3: 0x9dff4bdc8c81c292, a4: 35, x0: -1}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8
    expect: {s0: 2, s8: 2}
  - name: SrcR is not read
    given: {a1: 3, a2: 0x4de00315982ccb3b, a3: 0x9dff4bdc8c81c292, a4: 35, x0: -1}
    run: HL.QMT.i a0, a1, ->zero; HL.QMT a0, t#1, ->s0
    expect: {s0: 3}
  - name: a used queue made again
    given: {a1: 3, a2: 0x4de00315982ccb3b, a3: 0x9dff4bdc8c81c292, a4: 35, x0: -1}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT.s a0, ->zero; HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a3, ->s1; HL.QPOP a0, ->x0, s4; HL.QPOP a0, ->x1, s5
    expect: {s0: 2, s1: 2, s5: 0x4000000000000000, x0: 0x9dff4bdc8c81c292}
  - name: a capacity that is not available
    breaks: queue-source-available
    given: {a1: 3, a2: 0x4942104b77840c50, a3: 0xb5e94067d0918224, a4: 85, x0: -1}
    run: HL.QMT.i a0, u#1, ->s0
    expect: {fault: IllegalInstruction}
  - name: a capacity from U
    given: {u: [5, 6]}
    run: HL.QMT.i a0, u#2, ->s0; HL.QMT a0, ->s8
    expect: {s0: 48, s8: 6}
- rule: All 64 bits of the address name the queue
  given: {a1: 3, a3: 5}
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a3, ->s1; HL.QMT a2, ->s0; HL.QMT.i a2, a3, ->zero; HL.QMT a0, ->s8
  cases:
  - name: a random address
    given: {a0: 0x15ab11be08e9fb78, a2: 0x7d16def612bb33f6, a3: 0x85f1de2c6df3a903, a4: 69, x0: -1}
    run: &run1 HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8; HL.QPOP a0, ->x0, s4
    expect: {s0: 2, s8: 2, x0: 0x7d16def612bb33f6}
  - name: its complement
    given: {a0: 0xea54ee41f7160487, a2: 0x46810e04f451ed8a, a3: 0xbf84059f51a5da6f, a4: 54, x0: -1}
    run: *run1
    expect: {s0: 2, s8: 2, x0: 0x46810e04f451ed8a}
  - name: one that differs in bit 0
    given: {a2: 0x401}
  - name: one that differs in bit 3
    given: {a2: 0x408}
  - name: one that differs in bit 12
    given: {a2: 0x1400}
  - name: one that differs in bit 31
    given: {a2: 0x80000400}
  - name: one that differs in bit 32
    given: {a2: 0x100000400}
  - name: one that differs in bit 48
    given: {a2: 0x1000000000400}
  - name: one that differs in bit 63
    given: {a2: 0x8000000000000400}
