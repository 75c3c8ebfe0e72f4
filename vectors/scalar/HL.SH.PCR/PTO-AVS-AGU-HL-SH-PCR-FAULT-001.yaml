id: PTO-AVS-AGU-HL-SH-PCR-FAULT-001
summary: HL.SH.PCR leaves no effect when it faults
instruction: HL.SH.PCR
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xb3b638193bd4fc7b}
    run: hl.sh.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x2c7a125d2e4193d8, ring: 2}
    run: hl.sh.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x4000000000000238, a0: 0x8097c944cbf6e6f6}
    run: hl.sh.pcr a0, [0x100]
    expect: {fault: DataPage, address: 0x4000000000000638}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x9d8: 6592}}
    run: hl.sh.pcr t#2, [0x236]
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x59c: 0776}}
    run: hl.sh.pcr u#4, [0x127]
