id: PTO-AVS-AGU-HL-SHI-UPR-ALIAS-001
summary: HL.SHI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xfa970660573bdd28, 26, 27], u: [28, 29, 30, 0x5a9], memory: {0x59c: 35c3}}
    run: hl.shi.upr t#2, [u#4, -13], ->u
    expect: {u: [0x59c, 28, 29, 30], memory: {0x59c: 28dd}}
  - name: U to T
    given: {t: [0x8e0, 25, 26, 27], u: [28, 29, 0xca1612095a1e286a, 31], memory: {0x8d2: b576}}
    run: hl.shi.upr u#3, [t#1, -14], ->t
    expect: {t: [0x8d2, 0x8e0, 25, 26], memory: {0x8d2: 6a28}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x627, s0: 0x8ef5d9d0cd5adc06, memory: {0x61c: 2bf3}}
    run: hl.shi.upr s0, [a0, -11], ->s0
    expect: {s0: 0x61c, memory: {0x61c: 06dc}}
  - name: RegDst is SrcR
    given: {a0: 0x6678e7d26a867762, s0: 0xad8, memory: {0xae4: 1526}}
    run: hl.shi.upr a0, [s0, 12], ->s0
    expect: {s0: 0xae4, memory: {0xae4: 6277}}
  - name: one register in every source
    given: {a0: -91, s0: 0x4b1, memory: {0x4ba: 3f5a}}
    run: hl.shi.upr s0, [s0, 9], ->a0
    expect: {a0: 0x4ba, memory: {0x4ba: b104}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x90c, a1: -91, memory: {0x918: 2776}}
    run: hl.shi.upr zero, [a0, 12], ->a1
    expect: {a1: 0x918, memory: {0x918: 0000}}
  - name: SrcR is zero
    given: {a0: 0x1b73fc0a7a68b17e, a1: -91, memory: {0x59c: af1c}}
    run: hl.shi.upr a0, [zero, 0x59c], ->a1
    expect: {a1: 0x59c, memory: {0x59c: 7eb1}}
  - name: RegDst is zero
    given: {a0: 0x934284913b2195a9, a1: 0x7be, memory: {0x7ba: 1fd2}}
    run: hl.shi.upr a0, [a1, -4], ->zero
    expect: {memory: {0x7ba: a995}}
  - name: RegDst discards
    given: {a0: 0x1b0c35ad146cb803, a1: 0x47e, memory: {0x47c: bfc5}}
    run: hl.shi.upr a0, [a1, -2], ->discard26
    expect: {memory: {0x47c: 03b8}}
