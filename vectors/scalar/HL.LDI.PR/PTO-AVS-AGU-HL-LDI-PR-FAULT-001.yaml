id: PTO-AVS-AGU-HL-LDI-PR-FAULT-001
summary: HL.LDI.PR leaves no effect when it faults
instruction: HL.LDI.PR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldi.pr [a0, -1], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4c1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldi.pr [a0, -5], ->t, u
    expect: {fault: DataAlignment, address: 0x499}
  - name: off by 2
    given: {a0: 0x8ba}
    run: hl.ldi.pr [a0, 15], ->a1, a2
    expect: {fault: DataAlignment, address: 0x932}
  - name: off by 4
    given: {a0: 0x574}
    expect: {fault: DataAlignment, address: 0x56c}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: hl.ldi.pr [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1050}
    run: hl.ldi.pr [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc08, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000004d8}
    run: hl.ldi.pr [a0, -15], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000460}
  - name: the top of the address space
    given: {a0: -8}
    run: hl.ldi.pr [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0xa68: 93d1ac812ba2f537}}
    run: hl.ldi.pr [t#1, -14], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0xa78: 631da14f8014357b}}
    run: hl.ldi.pr [u#3, -4], ->a0, a1
