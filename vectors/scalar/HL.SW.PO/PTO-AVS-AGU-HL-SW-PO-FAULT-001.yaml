id: PTO-AVS-AGU-HL-SW-PO-FAULT-001
summary: HL.SW.PO leaves no effect when it faults
instruction: HL.SW.PO
origin: avs fill, with the model's results
run: hl.sw.po a0, [a1, a2<<2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xf7b9d2d586efd2e6, a1: 0x75d, a2: 13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sw.po a0, [a1, a2<<2], ->t
    expect: {fault: DataAlignment, address: 0x75d}
  - name: off by 2
    given: {a0: 0xc508e0824a73a92, a1: 0x642, a2: -2}
    expect: {fault: DataAlignment, address: 0x642}
  - name: misaligned and out of reach
    given: {a0: 0x7d0c77b0fc0533d5, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xce0bb7b9d84de3de, a1: 0x1000, a2: -4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xabad1dfb122d6ef, a1: 0xc00, a2: -9, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x6465e6a931c166b6, a1: 0x8000000000000478, a2: -11}
    expect: {fault: DataPage, address: 0x8000000000000478}
  - name: the top of the address space
    given: {a0: 0xc4403242d99725b2, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0xac4, 3, 31], memory: {0xac4: 279e2f94}}
    run: hl.sw.po t#1, [u#2, u#3<<2], ->a0
  - name: SrcL finds no u#4
    given: {t: [0x7509c992ecd4b579, 25, -6, 27], u: [28, 29, 30], memory: {0x8e8: e57be7e5}}
    run: hl.sw.po t#1, [u#4, t#3<<2], ->a0
  - name: SrcR finds no t#3
    given: {t: [24, 25], u: [0xd07ee32d1c542a31, 0x628, 30, 31], memory: {0x628: 03c1b0b0}}
    run: hl.sw.po u#1, [u#2, t#3<<2], ->a0
