id: PTO-AVS-AGU-LHUI-FAULT-001
summary: LHUI leaves no effect when it faults
instruction: LHUI
origin: avs fill, with the model's results
run: lhui [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x57d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lhui [a0, 9], ->t
    expect: {fault: DataAlignment, address: 0x58f}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1008}
    run: lhui [a0, -4], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbe4, ring: 5}
    run: lhui [a0, 14], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x400000602}
    run: lhui [a0, 7], ->a1
    expect: {fault: DataPage, address: 0x400000610}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x6ec: c3f3}}
    run: lhui [t#2, 9], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x622: 71bd}}
    run: lhui [u#1, 1], ->a0
