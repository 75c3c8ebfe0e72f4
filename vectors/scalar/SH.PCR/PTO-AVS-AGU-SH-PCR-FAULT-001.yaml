id: PTO-AVS-AGU-SH-PCR-FAULT-001
summary: SH.PCR leaves no effect when it faults
instruction: SH.PCR
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xa887d1a441178590}
    run: sh.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc6f84859c6217f07, ring: 10}
    run: sh.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x8000000678, a0: 0xfd8be14eb51dc528}
    run: sh.pcr a0, [0x100]
    expect: {fault: DataPage, address: 0x8000000a78}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x6dc: 9938}}
    run: sh.pcr t#2, [0x177]
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x95c: a947}}
    run: sh.pcr u#2, [0x217]
