id: PTO-AVS-AGU-HL-LWI-PR-FAULT-001
summary: HL.LWI.PR leaves no effect when it faults
instruction: HL.LWI.PR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi.pr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xac1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwi.pr [a0, -5], ->t, u
    expect: {fault: DataAlignment, address: 0xaad}
  - name: off by 2
    given: {a0: 0x6de}
    run: hl.lwi.pr [a0, -6], ->a1, a2
    expect: {fault: DataAlignment, address: 0x6c6}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfd4}
    run: hl.lwi.pr [a0, 11], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbd0, ring: 2}
    run: hl.lwi.pr [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000000000087c}
    run: hl.lwi.pr [a0, -1], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000000000878}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x834: a787cc91}}
    run: hl.lwi.pr [t#2, 6], ->a0, a1
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x898: 4f5b6d82}}
    run: hl.lwi.pr [u#4, -15], ->a0, a1
