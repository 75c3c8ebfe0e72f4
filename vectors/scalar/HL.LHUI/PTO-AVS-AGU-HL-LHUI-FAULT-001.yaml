id: PTO-AVS-AGU-HL-LHUI-FAULT-001
summary: HL.LHUI leaves no effect when it faults
instruction: HL.LHUI
origin: avs fill, with the model's results
run: hl.lhui [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x9a1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lhui [a0, -13], ->t
    expect: {fault: DataAlignment, address: 0x987}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xfe8}
    run: hl.lhui [a0, 12], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbf0, ring: 14}
    run: hl.lhui [a0, 8], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000000522}
    run: hl.lhui [a0, 7], ->a1
    expect: {fault: DataPage, address: 0x40000000530}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x4fe: cf86}}
    run: hl.lhui [t#4, 1], ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x51c: 4575}}
    run: hl.lhui [u#3, -8], ->a0
