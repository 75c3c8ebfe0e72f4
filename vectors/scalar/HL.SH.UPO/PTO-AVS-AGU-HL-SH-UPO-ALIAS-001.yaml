id: PTO-AVS-AGU-HL-SH-UPO-ALIAS-001
summary: HL.SH.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SH.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [14, 0x46df0c0ed7859c15, 26, 27], u: [28, 29, 0x4ec, 31], memory: {0x4ec: 979a}}
    run: hl.sh.upo t#2, [u#3, t#1], ->u
    expect: {u: [0x4fa, 28, 29, 0x4ec], memory: {0x4ec: 159c}}
  - name: U to T
    given: {t: [0x818, 25, 26, 27], u: [28, 4, 0xfa88c313ddc7059d, 31], memory: {0x818: 157a}}
    run: hl.sh.upo u#3, [t#1, u#2], ->t
    expect: {t: [0x81c, 0x818, 25, 26], memory: {0x818: 9d05}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa0e, a1: -4, s0: 0xd48675d07853a65c, memory: {0xa0e: 8930}}
    run: hl.sh.upo s0, [a0, a1], ->s0
    expect: {s0: 0xa0a, memory: {0xa0e: 5ca6}}
  - name: RegDst is SrcL
    given: {a0: 0x2593577048c71f94, a1: -11, s0: 0x858, memory: {0x858: b5f1}}
    run: hl.sh.upo a0, [s0, a1], ->s0
    expect: {s0: 0x84d, memory: {0x858: 941f}}
  - name: RegDst is SrcR
    given: {a0: 0x3b8c978df7eea67d, a1: 0x4c8, s0: 5, memory: {0x4c8: 55a3}}
    run: hl.sh.upo a0, [a1, s0], ->s0
    expect: {s0: 0x4cd, memory: {0x4c8: 7da6}}
  - name: one register in every source
    given: {a0: -91, s0: 0x8e8, memory: {0x8e8: 5386}}
    run: hl.sh.upo s0, [s0, s0], ->a0
    expect: {a0: 0x11d0, memory: {0x8e8: e808}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x5d0, a1: -11, a2: -91, memory: {0x5d0: 25b7}}
    run: hl.sh.upo zero, [a0, a1], ->a2
    expect: {a2: 0x5c5, memory: {0x5d0: 0000}}
  - name: SrcR is zero
    given: {a0: 0x48fe18dd449a119e, a1: 0x57a, a2: -91, memory: {0x57a: b91c}}
    run: hl.sh.upo a0, [a1, zero], ->a2
    expect: {a2: 0x57a, memory: {0x57a: 9e11}}
  - name: RegDst is zero
    given: {a0: 0xdeaa49966aea2918, a1: 0x55a, a2: -15, memory: {0x55a: 7d1e}}
    run: hl.sh.upo a0, [a1, a2], ->zero
    expect: {memory: {0x55a: 1829}}
  - name: RegDst discards
    given: {a0: 0x7f27b77523f22700, a1: 0x760, a2: 4, memory: {0x760: e92b}}
    run: hl.sh.upo a0, [a1, a2], ->discard27
    expect: {memory: {0x760: 0027}}
