id: PTO-AVS-AGU-HL-LHUIP-FAULT-001
summary: HL.LHUIP leaves no effect when it faults
instruction: HL.LHUIP
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhuip [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x719, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhuip [a0, 6], ->t, u
    expect: {fault: DataAlignment, address: 0x725}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1012, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhuip [a0, -10], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc18, ring: 8}
    run: hl.lhuip [a0, -13], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000000007bc}
    run: hl.lhuip [a0, -2], ->a1, a2
    expect: {fault: DataPage, address: 0x2000000007b8}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x9f2: a7cbff9e}}
    run: hl.lhuip [t#2, 1], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0xad0: 6595b93a}}
    run: hl.lhuip [u#3, 3], ->a0, a1
