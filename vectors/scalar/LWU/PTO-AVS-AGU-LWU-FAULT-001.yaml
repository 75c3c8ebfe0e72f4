id: PTO-AVS-AGU-LWU-FAULT-001
summary: LWU leaves no effect when it faults
instruction: LWU
origin: avs fill, with the model's results
run: lwu [a0, a1], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x77c, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lwu [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x779}
  - name: off by 2
    given: {a0: 0x80a, a1: 8}
    expect: {fault: DataAlignment, address: 0x812}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xffd, a1: 3}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc08, a1: -8, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000000008e3, a1: -3}
    expect: {fault: DataPage, address: 0x400000000008e0}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 10, 30, 31], memory: {0x52c: 2d2f42d2}}
    run: lwu [t#4, u#2], ->a0
  - name: SrcR finds no u#1
    given: {t: [0x6b6, 25, 26, 27], memory: {0x6b0: 6962ea42}}
    run: lwu [t#1, u#1], ->a0
