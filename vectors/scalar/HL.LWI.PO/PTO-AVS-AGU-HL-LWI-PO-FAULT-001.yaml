id: PTO-AVS-AGU-HL-LWI-PO-FAULT-001
summary: HL.LWI.PO leaves no effect when it faults
instruction: HL.LWI.PO
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi.po [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x9d1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwi.po [a0, -3], ->t, u
    expect: {fault: DataAlignment, address: 0x9d1}
  - name: off by 2
    given: {a0: 0x83e}
    run: hl.lwi.po [a0, -14], ->a1, a2
    expect: {fault: DataAlignment, address: 0x83e}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    run: hl.lwi.po [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2}
    run: hl.lwi.po [a0, -15], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000000a40}
    run: hl.lwi.po [a0, -3], ->a1, a2
    expect: {fault: DataPage, address: 0x4000000000a40}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x7c0: 8f19d111}}
    run: hl.lwi.po [t#1, 1], ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x99c: 57bcf40d}}
    run: hl.lwi.po [u#1, 12], ->a0, a1
