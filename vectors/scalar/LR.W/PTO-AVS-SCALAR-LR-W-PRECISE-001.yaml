id: PTO-AVS-SCALAR-LR-W-PRECISE-001
summary: LR.W writes no result when it faults
instruction: LR.W
origin: avs fill, with the model's results
run: lr.w.rl [a0], ->a1, unused=20
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x485, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x485: 521349b9}}
    run: lr.w.aq [a0], ->t, unused=3
    expect: {fault: DataAlignment, address: 0x485}
  - name: off by 2
    given: {a0: 0x636, memory: {0x637: 57b232}}
    run: lr.w.aqrlf [a0], ->a1, unused=9
    expect: {fault: DataAlignment, address: 0x636}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    run: lr.w.aq [a0], ->a1, unused=23
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 8, memory: {0xc00: 22486e03}}
    run: lr.w.aq [a0], ->a1, unused=1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000004b8}
    expect: {fault: DataPage, address: 0x1000000004b8}
  - name: the top of the address space
    given: {a0: -4}
    run: lr.w.f [a0], ->a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0xa5c: 6d4bd478}}
    run: lr.w.aqf [t#1], ->a0, unused=20
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x52c: 183a50b6}}
    run: lr.w.rl [u#4], ->a0, unused=24
