id: PTO-AVS-AGU-HL-SW-UPR-FAULT-001
summary: HL.SW.UPR leaves no effect when it faults
instruction: HL.SW.UPR
origin: avs fill, with the model's results
run: hl.sw.upr a0, [a1, a2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x1f4cca7b2e2dbc1d, a1: 0x9e1, a2: 4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sw.upr a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x9e5}
  - name: off by 2
    given: {a0: 0xb93a8cbe221ea766, a1: 0x4cf, a2: -5}
    expect: {fault: DataAlignment, address: 0x4ca}
  - name: misaligned and out of reach
    given: {a0: 0x1362b0ec6009db66, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x2ded6970511417c1, a1: 0xff4, a2: 12}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xb119df2ab31bad5, a1: 0xbfd, a2: 3, ring: 11}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xffe5e2d8c82737d9, a1: 0x800000a0c, a2: -12}
    expect: {fault: DataPage, address: 0x800000a00}
  - name: the top of the address space
    given: {a0: 0x2268a6dcb8bab735, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x7e8, -8, 31], memory: {0x7e0: 49596df4}}
    run: hl.sw.upr t#3, [u#2, u#3], ->a0
  - name: SrcL finds no u#1
    given: {t: [0x783a361e933786f9, 25, 3, 27], memory: {0x8ac: 4f2107d5}}
    run: hl.sw.upr t#1, [u#1, t#3], ->a0
  - name: SrcR finds no t#4
    given: {t: [24, 25, 26], u: [0xc15c391ba8fd5ad, 0x842, 30, 31], memory: {0x83c: 6399b31d}}
    run: hl.sw.upr u#1, [u#2, t#4], ->a0
