id: PTO-AVS-SCALAR-LW-OR-PRECISE-001
summary: LW.OR leaves no effect when it faults
instruction: LW.OR
origin: avs fill, with the model's results
run: lw.or.aqf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x701, a1: 0x9b6bebfcec3cfaaf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x701: 6d393e59}}
    run: lw.or.rlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x701}
  - name: off by 2
    given: {a0: 0xa1e, a1: 0x1230a5b470225ae1, memory: {0xa1e: f3499467}}
    expect: {fault: DataAlignment, address: 0xa1e}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x4d858bf915ff11a8}
    run: lw.or.aqrl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xd7979e98f2792467}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x9f55964f4d147bf, ring: 2, memory: {0xc00: 2425161a}}
    run: lw.or.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000718, a1: 0xdd3a363f06f13dfb}
    run: lw.or.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000718}
  - name: the top of the address space
    given: {a0: -4, a1: 0x9d21f51ad6071104}
    run: lw.or.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x8e92ea7c677bf260, 30, 31], memory: {0xa54: 1f165f97}}
    run: lw.or.aqrlf [t#1], u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x958, 25, 26, 27], memory: {0x958: eaab393b}}
    run: lw.or.aqf [t#1], u#1, ->a0
