id: PTO-AVS-AGU-HL-SD-PCR-FAULT-001
summary: HL.SD.PCR leaves no effect when it faults
instruction: HL.SD.PCR
origin: avs fill, with the model's results
run: hl.sd.pcr a0, [0x100]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 4
    given: {a0: 0x7241247241cd7be2}
    run: hl.sd.pcr a0, [0x231]
    expect: {fault: DataAlignment, address: 0x9c4}
  - name: misaligned and out of reach
    given: {tpc: 0xfffffffffffffbfc, a0: 0xce3b5513963c088f}
    expect: {fault: DataAlignment, address: 0xfffffffffffffffc}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x89f57c05430bbf11}
    run: hl.sd.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x1aa376e12a43b962, ring: 12}
    run: hl.sd.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x80000000158, a0: 0xe7a3940883a8926}
    expect: {fault: DataPage, address: 0x80000000558}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbf8, a0: 0xae734305fa2e7a17}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x810: e5f1ada6c1b72509}}
    run: hl.sd.pcr t#1, [0x1c4]
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x558: 1be812bcc213ef41}}
    run: hl.sd.pcr u#3, [0x116]
