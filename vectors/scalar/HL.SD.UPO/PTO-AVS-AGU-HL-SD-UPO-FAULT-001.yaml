id: PTO-AVS-AGU-HL-SD-UPO-FAULT-001
summary: HL.SD.UPO leaves no effect when it faults
instruction: HL.SD.UPO
origin: avs fill, with the model's results
run: hl.sd.upo a0, [a1, a2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x3313ae85230e0a67, a1: 0x8b1, a2: 2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sd.upo a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x8b1}
  - name: off by 2
    given: {a0: 0xd419207e149f52df, a1: 0xa2a, a2: 13}
    expect: {fault: DataAlignment, address: 0xa2a}
  - name: off by 4
    given: {a0: 0x89640b03ac4ebd64, a1: 0x6a4, a2: -4}
    expect: {fault: DataAlignment, address: 0x6a4}
  - name: misaligned and out of reach
    given: {a0: 0x319c6dea10e6a8ad, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x656f6df2d5d4ea08, a1: 0x1000, a2: 8}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbb1324fc39cabd69, a1: 0xc00, a2: 5, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x268e8efc39f84023, a1: 0x100000a10, a2: 3}
    expect: {fault: DataPage, address: 0x100000a10}
  - name: the top of the address space
    given: {a0: 0x8d68120aec8f27d3, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x488, -13, 31], memory: {0x488: 63c81abd0c3604d6}}
    run: hl.sd.upo t#3, [u#2, u#3], ->a0
  - name: SrcL finds no u#3
    given: {t: [0x29b68fdb79d2a08a, 25, -6, 27], u: [28, 29], memory: {0x688: f708c7fb8bf0c37a}}
    run: hl.sd.upo t#1, [u#3, t#3], ->a0
  - name: SrcR finds no t#4
    given: {t: [24, 25, 26], u: [0x784fa48f97f48628, 0x9b8, 30, 31], memory: {0x9b8: d34d87a1977141d7}}
    run: hl.sd.upo u#1, [u#2, t#4], ->a0
