id: PTO-AVS-AGU-HL-SD-PO-ALIAS-001
summary: HL.SD.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SD.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [-4, 0xd1787ee7c929b1ce, 26, 27], u: [28, 29, 30, 0x650], memory: {0x650: 739d91231949c95d}}
    run: hl.sd.po t#2, [u#4, t#1<<3], ->u
    expect: {u: [0x630, 28, 29, 30], memory: {0x650: ceb129c9e77e78d1}}
  - name: U to T
    given: {t: [24, 25, 26, 0x640], u: [-14, 29, 0xfa19781644b63a0d, 31], memory: {0x640: 396ebd125d051631}}
    run: hl.sd.po u#3, [t#4, u#1<<3], ->t
    expect: {t: [0x5d0, 24, 25, 26], memory: {0x640: 0d3ab644167819fa}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x6a8, a1: 8, s0: 0x4baa34bc5122eb13, memory: {0x6a8: 5b478f539c45b1c4}}
    run: hl.sd.po s0, [a0, a1<<3], ->s0
    expect: {s0: 0x6e8, memory: {0x6a8: 13eb2251bc34aa4b}}
  - name: RegDst is SrcL
    given: {a0: 0xa02a5f05052d5022, a1: 4, s0: 0x920, memory: {0x920: 9d4a7485cffbc3fd}}
    run: hl.sd.po a0, [s0, a1<<3], ->s0
    expect: {s0: 0x940, memory: {0x920: 22502d05055f2aa0}}
  - name: RegDst is SrcR
    given: {a0: 0x988a72c360aeaf03, a1: 0x698, s0: 3, memory: {0x698: 3f5d92ad0e0f27a5}}
    run: hl.sd.po a0, [a1, s0<<3], ->s0
    expect: {s0: 0x6b0, memory: {0x698: 03afae60c3728a98}}
  - name: one register in every source
    given: {a0: -91, s0: 0xa70, memory: {0xa70: 8c83c080884165b6}}
    run: hl.sd.po s0, [s0, s0<<3], ->a0
    expect: {a0: 0x5df0, memory: {0xa70: 700a000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x4d8, a1: -14, a2: -91, memory: {0x4d8: 15455297c5165da2}}
    run: hl.sd.po zero, [a0, a1<<3], ->a2
    expect: {a2: 0x468, memory: {0x4d8: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xd47b365c7090b431, a1: 0x6d0, a2: -91, memory: {0x6d0: 554e07cf4c0d5a8a}}
    run: hl.sd.po a0, [a1, zero<<3], ->a2
    expect: {a2: 0x6d0, memory: {0x6d0: 31b490705c367bd4}}
  - name: RegDst is zero
    given: {a0: 0x6d06c22c6bb69da0, a1: 0x480, a2: -3, memory: {0x480: 110582905ca8d387}}
    run: hl.sd.po a0, [a1, a2<<3], ->zero
    expect: {memory: {0x480: a09db66b2cc2066d}}
  - name: RegDst discards
    given: {a0: 0x2e28ca1699ae68e, a1: 0x450, a2: 7, memory: {0x450: bff099b295386884}}
    run: hl.sd.po a0, [a1, a2<<3], ->discard27
    expect: {memory: {0x450: 8ee69a69a18ce202}}
