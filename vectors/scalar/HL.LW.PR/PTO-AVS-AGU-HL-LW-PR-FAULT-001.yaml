id: PTO-AVS-AGU-HL-LW-PR-FAULT-001
summary: HL.LW.PR leaves no effect when it faults
instruction: HL.LW.PR
origin: avs fill, with the model's results
run: hl.lw.pr [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x60b, a1: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lw.pr [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x5fd}
  - name: off by 2
    given: {a0: 0xaa8, a1: 6}
    expect: {fault: DataAlignment, address: 0xaae}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xff4, a1: 12}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc09, a1: -9, ring: 13}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000000000a4b, a1: -3}
    expect: {fault: DataPage, address: 0x8000000000000a48}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 11, 30, 31], memory: {0xa98: 3715066f}}
    run: hl.lw.pr [t#2, u#2], ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x52d, 25, 26, 27], memory: {0x528: 0f09a789}}
    run: hl.lw.pr [t#1, u#1], ->a0, a1
