id: PTO-AVS-AGU-HL-SHI-UPO-FAULT-001
summary: HL.SHI.UPO leaves no effect when it faults
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
run: hl.shi.upo a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x95abb77fb6d7c95f, a1: 0x721, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.shi.upo a0, [a1, -12], ->t
    expect: {fault: DataAlignment, address: 0x721}
  - name: misaligned and out of reach
    given: {a0: 0xcc8edc9a0967a31c, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1312aae70775ccbf, a1: 0x1000}
    run: hl.shi.upo a0, [a1, 13], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc1557838773be81e, a1: 0xc00, ring: 2}
    run: hl.shi.upo a0, [a1, -13], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4effa66a8345235, a1: 0x100000000a28}
    run: hl.shi.upo a0, [a1, -14], ->a2
    expect: {fault: DataPage, address: 0x100000000a28}
  - name: the top of the address space
    given: {a0: 0xc9bbb4e80194a7e0, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x8e6, 30, 31], memory: {0x8e6: 0f03}}
    run: hl.shi.upo t#1, [u#2, 3], ->a0
  - name: SrcR finds no u#3
    given: {t: [0x6f9c388d59715dc, 25, 26, 27], u: [28, 29], memory: {0x4de: 2dd0}}
    run: hl.shi.upo t#1, [u#3, 7], ->a0
