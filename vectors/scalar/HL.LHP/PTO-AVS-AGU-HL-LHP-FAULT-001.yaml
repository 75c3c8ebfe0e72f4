id: PTO-AVS-AGU-HL-LHP-FAULT-001
summary: HL.LHP leaves no effect when it faults
instruction: HL.LHP
origin: avs fill, with the model's results
run: hl.lhp [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x745, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhp [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x737}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x100d, a1: -15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhp [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbff, a1: -1, ring: 14}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000635, a1: -13}
    expect: {fault: DataPage, address: 0x100000628}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, -14, 30, 31], memory: {0x644: c7c81f6c}}
    run: hl.lhp [t#1, u#2], ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x61e, 25, 26, 27], memory: {0x626: 4734a17e}}
    run: hl.lhp [t#1, u#1], ->a0, a1
