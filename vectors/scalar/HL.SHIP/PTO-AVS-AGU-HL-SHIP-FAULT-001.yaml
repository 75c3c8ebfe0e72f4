id: PTO-AVS-AGU-HL-SHIP-FAULT-001
summary: HL.SHIP leaves no effect when it faults
instruction: HL.SHIP
origin: avs fill, with the model's results
run: hl.ship a0, a1, [a2, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x8fcaec1bc23ada4e, a1: 0x6f4135ae766a36b5, a2: 0x61d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ship a0, a1, [a2, 3]
    expect: {fault: DataAlignment, address: 0x623}
  - name: misaligned and out of reach
    given: {a0: 0x143c727ef82b1f6c, a1: 0xe56bf1cd26cfcba0, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x2f4b820135d9716e, a1: 0x33321d96ba9f02d0, a2: 0x1006, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ship a0, a1, [a2, -4]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x4aedde3736fa0c4f, a1: 0x5db03ffb67a2a805, a2: 0xc00, ring: 2}
    run: hl.ship a0, a1, [a2, -1]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x123015878d48628e, a1: 0x2b87967034f753d2, a2: 0x400000005be}
    run: hl.ship a0, a1, [a2, -11]
    expect: {fault: DataPage, address: 0x400000005a8}
  - name: the top of the address space
    given: {a0: 0x48bc2fffd32a544a, a1: 0x2e2105cf9f859344, a2: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x8d36df4f855810b8, 0x86c, 31], memory: {0x84e: 55c9f9b8}}
    run: hl.ship t#2, u#2, [u#3, -15]
  - name: SrcD1 finds no u#4
    given: {t: [0x523332794f59a4c5, 25, 0x832, 27], u: [28, 29, 30], memory: {0x81e: df085390}}
    run: hl.ship t#1, u#4, [t#3, -10]
  - name: SrcR finds no t#1
    given: {u: [0x85f890c8f041c74d, 0xf81e92992963ec49, 30, 31], memory: {0xad8: 2939131c}}
    run: hl.ship u#1, u#2, [t#1, 5]
