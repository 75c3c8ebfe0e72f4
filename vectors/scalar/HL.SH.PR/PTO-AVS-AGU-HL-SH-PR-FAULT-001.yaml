id: PTO-AVS-AGU-HL-SH-PR-FAULT-001
summary: HL.SH.PR leaves no effect when it faults
instruction: HL.SH.PR
origin: avs fill, with the model's results
run: hl.sh.pr a0, [a1, a2<<1], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xb4e0c6d541a3e1d8, a1: 0x537, a2: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sh.pr a0, [a1, a2<<1], ->t
    expect: {fault: DataAlignment, address: 0x525}
  - name: misaligned and out of reach
    given: {a0: 0x4d70815e37779e2b, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xe7c60bbb2a430402, a1: 0xfec, a2: 10}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x1230d582c50bea61, a1: 0xc1a, a2: -13, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xbe1d1aa22e2cdff7, a1: 0x80000000054c, a2: -14}
    expect: {fault: DataPage, address: 0x800000000530}
  - name: the top of the address space
    given: {a0: 0x5ad14a5f5bfca476, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x650, -2, 31], memory: {0x64c: db63}}
    run: hl.sh.pr t#4, [u#2, u#3<<1], ->a0
  - name: SrcL finds no u#4
    given: {t: [0x6f12c8b343b50b02, 25, 3, 27], u: [28, 29, 30], memory: {0x564: 5158}}
    run: hl.sh.pr t#1, [u#4, t#3<<1], ->a0
  - name: SrcR finds no t#4
    given: {t: [24, 25, 26], u: [0x5e6d2b6091bc52d1, 0x6f8, 30, 31], memory: {0x704: 2f49}}
    run: hl.sh.pr u#1, [u#2, t#4<<1], ->a0
