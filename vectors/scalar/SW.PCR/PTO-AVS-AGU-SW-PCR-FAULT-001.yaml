id: PTO-AVS-AGU-SW-PCR-FAULT-001
summary: SW.PCR leaves no effect when it faults
instruction: SW.PCR
origin: avs fill, with the model's results
run: sw.pcr a0, [0x100]
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xd702d97ac1ea6116}
    run: sw.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x28db4bbdcbab90ea, ring: 3}
    run: sw.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x8000000000218, a0: 0xd5756e9a6703210d}
    expect: {fault: DataPage, address: 0x8000000000618}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbfc, a0: 0xe8254951d2941a0e}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x9b8: ef621c4c}}
    run: sw.pcr t#2, [0x22e]
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0xa6c: 0115203c}}
    run: sw.pcr u#4, [0x25b]
