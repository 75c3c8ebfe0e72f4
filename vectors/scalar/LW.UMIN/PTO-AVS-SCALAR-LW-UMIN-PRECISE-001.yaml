id: PTO-AVS-SCALAR-LW-UMIN-PRECISE-001
summary: LW.UMIN leaves no effect when it faults
instruction: LW.UMIN
origin: avs fill, with the model's results
run: lw.umin.rlf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x509, a1: 0x5dd7d8ae, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x509: 7ea1d87a}}
    run: lw.umin.f [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x509}
  - name: off by 2
    given: {a0: 0x84e, a1: 0x6777c2a0, memory: {0x84e: 2c19017e}}
    expect: {fault: DataAlignment, address: 0x84e}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x710da13f}
    run: lw.umin.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x7555371a}
    run: lw.umin.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x4aa82f1b, ring: 15, memory: {0xc00: 4ee0cc7d}}
    run: lw.umin.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x200000000000730, a1: 0x61b8d8f7}
    expect: {fault: DataPage, address: 0x200000000000730}
  - name: the top of the address space
    given: {a0: -4, a1: 0x55de3afa}
    run: lw.umin.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x6bb3e5a5, 30, 31], memory: {0x520: 62ef5f76}}
    run: lw.umin.rlf [t#2], u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x7c4, 25, 26, 27], u: [28, 29], memory: {0x7c4: 13ffe47a}}
    run: lw.umin.rl [t#1], u#3, ->a0
