id: PTO-AVS-AGU-HL-SHI-FAULT-001
summary: HL.SHI leaves no effect when it faults
instruction: HL.SHI
origin: avs fill, with the model's results
run: hl.shi a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x284fb4a1ad946c0e, a1: 0x77f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.shi a0, [a1, 6]
    expect: {fault: DataAlignment, address: 0x78b}
  - name: misaligned and out of reach
    given: {a0: 0xc97c8841b8ce9b58, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x40b32d3a60b6ccb7, a1: 0x1004}
    run: hl.shi a0, [a1, -2]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x157c08d9864955be, a1: 0xbe6, ring: 2}
    run: hl.shi a0, [a1, 13]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xa79caf449ffd40d5, a1: 0x8000000000a62}
    run: hl.shi a0, [a1, -13]
    expect: {fault: DataPage, address: 0x8000000000a48}
  - name: the top of the address space
    given: {a0: 0x8763f427f24b511e, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x7f0, 30, 31], memory: {0x7d6: 6baf}}
    run: hl.shi t#4, [u#2, -13]
  - name: SrcR finds no u#1
    given: {t: [0xcb97857047fbe3bb, 25, 26, 27], memory: {0x4aa: 3ffa}}
    run: hl.shi t#1, [u#1, 8]
