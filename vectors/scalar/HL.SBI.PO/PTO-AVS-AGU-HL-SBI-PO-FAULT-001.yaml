id: PTO-AVS-AGU-HL-SBI-PO-FAULT-001
summary: HL.SBI.PO leaves no effect when it faults
instruction: HL.SBI.PO
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x977f7eb7666bb324, a1: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sbi.po a0, [a1, 15], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x4ac40494c64eb98b, a1: 0xc00, ring: 2}
    run: hl.sbi.po a0, [a1, 9], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1bbf1739ff18c691, a1: 0x10000006e0}
    run: hl.sbi.po a0, [a1, 4], ->a2
    expect: {fault: DataPage, address: 0x10000006e0}
  - name: the top of the address space
    given: {a0: 0xd7991d3ddee36b3, a1: -1}
    run: hl.sbi.po a0, [a1, 0], ->a2
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x5ba, 30, 31], memory: {0x5ba: a9}}
    run: hl.sbi.po t#3, [u#2, -10], ->a0
  - name: SrcR finds no u#4
    given: {t: [0xf0bfb1f68099e194, 25, 26, 27], u: [28, 29, 30], memory: {0x97f: 4d}}
    run: hl.sbi.po t#1, [u#4, -4], ->a0
