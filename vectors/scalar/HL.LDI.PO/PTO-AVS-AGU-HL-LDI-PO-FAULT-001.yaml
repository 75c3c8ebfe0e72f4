id: PTO-AVS-AGU-HL-LDI-PO-FAULT-001
summary: HL.LDI.PO leaves no effect when it faults
instruction: HL.LDI.PO
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldi.po [a0, -3], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6f1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldi.po [a0, 3], ->t, u
    expect: {fault: DataAlignment, address: 0x6f1}
  - name: off by 2
    given: {a0: 0x88a}
    expect: {fault: DataAlignment, address: 0x88a}
  - name: off by 4
    given: {a0: 0x724}
    run: hl.ldi.po [a0, 8], ->a1, a2
    expect: {fault: DataAlignment, address: 0x724}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: hl.ldi.po [a0, 0], ->a1, a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    run: hl.ldi.po [a0, -10], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000000008d0}
    run: hl.ldi.po [a0, 2], ->a1, a2
    expect: {fault: DataPage, address: 0x40000000008d0}
  - name: the top of the address space
    given: {a0: -8}
    run: hl.ldi.po [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x488: cbff1fa4a4114e54}}
    run: hl.ldi.po [t#3, -15], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x4a0: bf5d58294ef24f1d}}
    run: hl.ldi.po [u#3, -8], ->a0, a1
