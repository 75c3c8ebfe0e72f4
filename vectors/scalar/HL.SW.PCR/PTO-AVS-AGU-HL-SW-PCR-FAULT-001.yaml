id: PTO-AVS-AGU-HL-SW-PCR-FAULT-001
summary: HL.SW.PCR leaves no effect when it faults
instruction: HL.SW.PCR
origin: avs fill, with the model's results
run: hl.sw.pcr a0, [0x100]
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1eb8257751861b10}
    run: hl.sw.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xfaee203c3d8c1b0c, ring: 2}
    run: hl.sw.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x1000000000000118, a0: 0x89c3a90b4a547349}
    expect: {fault: DataPage, address: 0x1000000000000518}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbfc, a0: 0x9ff952a1f1c4f7eb}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x828: 89a9a66e}}
    run: hl.sw.pcr t#4, [0x1ca]
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x7d4: e11ff99f}}
    run: hl.sw.pcr u#4, [0x1b5]
