id: PTO-AVS-AGU-HL-LBI-PO-FAULT-001
summary: HL.LBI.PO leaves no effect when it faults
instruction: HL.LBI.PO
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lbi.po [a0, -5], ->t, u
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2}
    run: hl.lbi.po [a0, -9], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000004d8}
    run: hl.lbi.po [a0, 5], ->a1, a2
    expect: {fault: DataPage, address: 0x1000000000004d8}
  - name: the top of the address space
    given: {a0: -1}
    run: hl.lbi.po [a0, 0], ->a1, a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0xa85: c3}}
    run: hl.lbi.po [t#2, -5], ->a0, a1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x447: 97}}
    run: hl.lbi.po [u#3, -15], ->a0, a1
