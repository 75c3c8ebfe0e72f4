id: PTO-AVS-AGU-HL-LHUP-FAULT-001
summary: HL.LHUP leaves no effect when it faults
instruction: HL.LHUP
origin: avs fill, with the model's results
run: hl.lhup [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x625, a1: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhup [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x631}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xff0, a1: 14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhup [a0, a1], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf6, a1: 8, ring: 11}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000078a, a1: 14}
    expect: {fault: DataPage, address: 0x100000000798}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 8, 30, 31], memory: {0x856: d50835ee}}
    run: hl.lhup [t#2, u#2], ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0x60e, 25, 26, 27], u: [28, 29], memory: {0x610: 837ec927}}
    run: hl.lhup [t#1, u#3], ->a0, a1
