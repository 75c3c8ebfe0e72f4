id: PTO-AVS-AGU-HL-SW-UPO-FAULT-001
summary: HL.SW.UPO leaves no effect when it faults
instruction: HL.SW.UPO
origin: avs fill, with the model's results
run: hl.sw.upo a0, [a1, a2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x93fbd486e2cf967f, a1: 0x681, a2: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sw.upo a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x681}
  - name: off by 2
    given: {a0: 0x428070445c60df09, a1: 0x9a2, a2: -7}
    expect: {fault: DataAlignment, address: 0x9a2}
  - name: misaligned and out of reach
    given: {a0: 0x10a88820a4629937, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xe26467e824f77bc, a1: 0x1000, a2: -6}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x4d05744ada4857e1, a1: 0xc00, a2: -6, ring: 10}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x67aacc7be11588a3, a1: 0x80000000918, a2: 8}
    expect: {fault: DataPage, address: 0x80000000918}
  - name: the top of the address space
    given: {a0: 0x3e64a9bd94428714, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x858, 2, 31], memory: {0x858: f133c4aa}}
    run: hl.sw.upo t#1, [u#2, u#3], ->a0
  - name: SrcL finds no u#2
    given: {t: [0x686bc5addcf2dbd6, 25, -2, 27], u: [28], memory: {0x5b8: 21f172c6}}
    run: hl.sw.upo t#1, [u#2, t#3], ->a0
  - name: SrcR finds no t#4
    given: {t: [24, 25, 26], u: [0x95f85b522b30207c, 0x744, 30, 31], memory: {0x744: af3720d2}}
    run: hl.sw.upo u#1, [u#2, t#4], ->a0
