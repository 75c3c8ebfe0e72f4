id: PTO-AVS-SCALAR-LR-H-PRECISE-001
summary: LR.H writes no result when it faults
instruction: LR.H
origin: avs fill, with the model's results
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x595, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x595: eba7}}
    run: lr.h.aqrl [a0], ->t, unused=13
    expect: {fault: DataAlignment, address: 0x595}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: lr.h.f [a0], ->a1, unused=26
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    run: lr.h [a0], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 5, memory: {0xc00: fea6}}
    run: lr.h.aqrlf [a0], ->a1, unused=4
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000450}
    run: lr.h.aqrl [a0], ->a1, unused=6
    expect: {fault: DataPage, address: 0x10000000450}
  - name: the top of the address space
    given: {a0: -2}
    run: lr.h [a0], ->a1, unused=2
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x937: 6d}}
    run: lr.h.aqrl [t#1], ->a0, unused=13
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x93e: a49a}}
    run: lr.h [u#3], ->a0, unused=3
