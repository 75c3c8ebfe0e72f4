id: PTO-AVS-AGU-HL-SB-PO-FAULT-001
summary: HL.SB.PO leaves no effect when it faults
instruction: HL.SB.PO
origin: avs fill, with the model's results
run: hl.sb.po a0, [a1, a2], ->a3
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xd1ea8f2d0abe3153, a1: 0x1000, a2: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sb.po a0, [a1, a2], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x7bc184abdbab62c8, a1: 0xc00, a2: -6, ring: 9}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xa60f1ce6ae76d89a, a1: 0x40000000ab0, a2: 13}
    expect: {fault: DataPage, address: 0x40000000ab0}
  - name: the top of the address space
    given: {a0: 0x67c7c2b3b79a7a16, a1: -1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x674, 1, 31], memory: {0x674: 7b}}
    run: hl.sb.po t#2, [u#2, u#3], ->a0
  - name: SrcL finds no u#4
    given: {t: [0x4f1bcad26a2cf7b6, 25, -13, 27], u: [28, 29, 30], memory: {0xa25: 51}}
    run: hl.sb.po t#1, [u#4, t#3], ->a0
  - name: SrcR finds no t#1
    given: {u: [0x6a3bae64974edcd6, 0x855, 30, 31], memory: {0x855: 57}}
    run: hl.sb.po u#1, [u#2, t#1], ->a0
