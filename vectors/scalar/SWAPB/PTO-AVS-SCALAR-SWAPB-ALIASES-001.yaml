id: PTO-AVS-SCALAR-SWAPB-ALIASES-001
summary: SWAPB takes its operands from any register or queue, with any hints
instruction: SWAPB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x7a6, 27], u: [28, 29, 30, 0xa609468d7ec9b54f], memory: {0x7a6: f2}}
    run: swapb.aqrl [t#3], u#4, ->u
    expect: {u: [0xf2, 28, 29, 30], memory: {0x7a6: 4f}}
  - name: U to T
    given: {t: [24, 0x480b903e3e0d7474, 26, 27], u: [28, 29, 30, 0x497], memory: {0x497: dd}}
    run: swapb.aqrl [u#4], t#2, ->t
    expect: {t: [0xdd, 24, 0x480b903e3e0d7474, 26], memory: {0x497: 74}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x43215a7d753f11e0, s0: 0x5b9, memory: {0x5b9: 47}}
    run: swapb.aq [s0], a0, ->s0
    expect: {s0: 71, memory: {0x5b9: e0}}
  - name: RegDst is SrcR
    given: {a0: 0x9ce, s0: 0x18f6c118c4147cec, memory: {0x9ce: e0}}
    run: swapb.aqrlf [a0], s0, ->s0
    expect: {s0: 0xe0, memory: {0x9ce: ec}}
  - name: one register in every source
    given: {a0: -91, s0: 0x567, memory: {0x567: 9a}}
    run: swapb.aq [s0], s0, ->a0
    expect: {a0: 0x9a, memory: {0x567: 67}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa17, a1: -91, memory: {0xa17: 2c}}
    run: swapb.aqf [a0], zero, ->a1
    expect: {a1: 44, memory: {0xa17: 00}}
  - name: RegDst is zero
    given: {a0: 0x89e, a1: 0x39026243647703b2, memory: {0x89e: 3f}}
    run: swapb.aqrlf [a0], a1, ->zero
    expect: {memory: {0x89e: b2}}
  - name: RegDst discards
    given: {a0: 0x5f6, a1: 0x41569ed0c3bacc11, memory: {0x5f6: 0f}}
    run: swapb.rl [a0], a1, ->discard24
    expect: {memory: {0x5f6: 11}}
