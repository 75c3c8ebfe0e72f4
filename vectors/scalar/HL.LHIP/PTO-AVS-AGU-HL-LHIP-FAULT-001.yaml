id: PTO-AVS-AGU-HL-LHIP-FAULT-001
summary: HL.LHIP leaves no effect when it faults
instruction: HL.LHIP
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhip [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x843, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhip [a0, 3], ->t, u
    expect: {fault: DataAlignment, address: 0x849}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1006, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhip [a0, -4], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc08, ring: 2}
    run: hl.lhip [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000008ea}
    run: hl.lhip [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x2000008e0}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x546: 8fca912d}}
    run: hl.lhip [t#4, 8], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x836: 0b275d37}}
    run: hl.lhip [u#1, -13], ->a0, a1
