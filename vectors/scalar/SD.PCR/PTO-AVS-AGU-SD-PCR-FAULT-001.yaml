id: PTO-AVS-AGU-SD-PCR-FAULT-001
summary: SD.PCR leaves no effect when it faults
instruction: SD.PCR
origin: avs fill, with the model's results
run: sd.pcr a0, [0x100]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 4
    given: {a0: 0xee3e43a05057d390}
    run: sd.pcr a0, [0x1d9]
    expect: {fault: DataAlignment, address: 0x864}
  - name: misaligned and out of reach
    given: {tpc: 0xfffffffffffffbfc, a0: 0xf62a7252d103a41a}
    expect: {fault: DataAlignment, address: 0xfffffffffffffffc}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x89cc3e0ce8fb3ad0}
    run: sd.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xfb9423f933f0688f, ring: 15}
    run: sd.pcr a0, [0x2c0]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {tpc: 0x800000000000a0, a0: 0xdb9a9c2bbbb5b736}
    expect: {fault: DataPage, address: 0x800000000004a0}
  - name: the top of the address space
    given: {tpc: 0xfffffffffffffbf8, a0: 0x9229d58fb55a45c6}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x610: a9fa7f8b16a38acf}}
    run: sd.pcr t#3, [0x144]
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x958: a37220721522fa13}}
    run: sd.pcr u#1, [0x216]
