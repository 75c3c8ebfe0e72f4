id: PTO-AVS-AGU-HL-LBI-PR-FAULT-001
summary: HL.LBI.PR leaves no effect when it faults
instruction: HL.LBI.PR
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xff2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbi.pr [a0, 14], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbfb, ring: 2}
    run: hl.lbi.pr [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000004e2}
    run: hl.lbi.pr [a0, 14], ->a1, a2
    expect: {fault: DataPage, address: 0x100000004f0}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbi.pr [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x6b3: 05}}
    run: hl.lbi.pr [t#4, -10], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x783: 33}}
    run: hl.lbi.pr [u#1, -12], ->a0, a1
