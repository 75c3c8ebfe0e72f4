id: PTO-AVS-AGU-HL-SB-PCR-FAULT-001
summary: HL.SB.PCR leaves no effect when it faults
instruction: HL.SB.PCR
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x71e66fa51c8552fe, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sb.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x49dcb2100b0a68b4, ring: 10}
    run: hl.sb.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x2000000003e0, a0: 0xe2689b4694a04209}
    run: hl.sb.pcr a0, [0x100]
    expect: {fault: DataPage, address: 0x2000000007e0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x85c: 31}}
    run: hl.sb.pcr t#3, [0x1d7]
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x888: ab}}
    run: hl.sb.pcr u#2, [0x1e2]
