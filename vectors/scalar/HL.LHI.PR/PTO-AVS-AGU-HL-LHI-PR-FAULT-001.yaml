id: PTO-AVS-AGU-HL-LHI-PR-FAULT-001
summary: HL.LHI.PR leaves no effect when it faults
instruction: HL.LHI.PR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhi.pr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6db, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhi.pr [a0, 2], ->t, u
    expect: {fault: DataAlignment, address: 0x6df}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1012}
    run: hl.lhi.pr [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf6, ring: 2}
    run: hl.lhi.pr [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000000004f0}
    run: hl.lhi.pr [a0, -8], ->a1, a2
    expect: {fault: DataPage, address: 0x40000000004e0}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x77c: b957}}
    run: hl.lhi.pr [t#3, 1], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x5e0: f9a1}}
    run: hl.lhi.pr [u#1, 14], ->a0, a1
