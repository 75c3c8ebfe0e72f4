id: PTO-AVS-AGU-HL-LDI-UPO-FAULT-001
summary: HL.LDI.UPO leaves no effect when it faults
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldi.upo [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x709, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ldi.upo [a0, -10], ->t, u
    expect: {fault: DataAlignment, address: 0x709}
  - name: off by 2
    given: {a0: 0x96a}
    run: hl.ldi.upo [a0, -1], ->a1, a2
    expect: {fault: DataAlignment, address: 0x96a}
  - name: off by 4
    given: {a0: 0x92c}
    run: hl.ldi.upo [a0, -11], ->a1, a2
    expect: {fault: DataAlignment, address: 0x92c}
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
    run: hl.ldi.upo [a0, -13], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 14}
    run: hl.ldi.upo [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000000009e0}
    run: hl.ldi.upo [a0, 10], ->a1, a2
    expect: {fault: DataPage, address: 0x4000000000009e0}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0xa58: bf3d0a948663763e}}
    run: hl.ldi.upo [t#2, 13], ->a0, a1
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x7b8: ab76fec7a4958f11}}
    run: hl.ldi.upo [u#2, -6], ->a0, a1
