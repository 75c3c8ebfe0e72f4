id: PTO-AVS-AGU-HL-SWI-PO-FAULT-001
summary: HL.SWI.PO leaves no effect when it faults
instruction: HL.SWI.PO
origin: avs fill, with the model's results
run: hl.swi.po a0, [a1, -14], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4daa895323f5a59b, a1: 0x739, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swi.po a0, [a1, -6], ->t
    expect: {fault: DataAlignment, address: 0x739}
  - name: off by 2
    given: {a0: 0x753113e98c4f4149, a1: 0xada}
    expect: {fault: DataAlignment, address: 0xada}
  - name: misaligned and out of reach
    given: {a0: 0x739301286bcc06de, a1: -1}
    run: hl.swi.po a0, [a1, 0], ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x2f63c5cda0b2da82, a1: 0x1000}
    run: hl.swi.po a0, [a1, 11], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x6c1c42cd630c289e, a1: 0xc00, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xd6cb83fbc2ef70e, a1: 0x200000000ac8}
    run: hl.swi.po a0, [a1, -11], ->a2
    expect: {fault: DataPage, address: 0x200000000ac8}
  - name: the top of the address space
    given: {a0: 0xe9c15b024f909400, a1: -4}
    run: hl.swi.po a0, [a1, 0], ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0xa64, 30, 31], memory: {0xa64: 7bcd5bb6}}
    run: hl.swi.po t#2, [u#2, 11], ->a0
  - name: SrcR finds no u#4
    given: {t: [0x9c8249cdb186facd, 25, 26, 27], u: [28, 29, 30], memory: {0x744: 6b5510ef}}
    run: hl.swi.po t#1, [u#4, 15], ->a0
