id: PTO-AVS-AGU-SB-PCR-FAULT-001
summary: SB.PCR leaves no effect when it faults
instruction: SB.PCR
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x70c563762822d197, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: sb.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xe0efba115c472b16, ring: 7}
    run: sb.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x400000118, a0: 0x371b2a037bfc4001}
    run: sb.pcr a0, [0x100]
    expect: {fault: DataPage, address: 0x400000518}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0xaf4: f9}}
    run: sb.pcr t#1, [0x27d]
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0xa88: 23}}
    run: sb.pcr u#1, [0x262]
