id: PTO-AVS-AGU-SH-U-FAULT-001
summary: SH.U leaves no effect when it faults
instruction: SH.U
origin: avs fill, with the model's results
run: sh.u a0, [a1, a2]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xb5eaba96af44bea1, a1: 0x6c0, a2: -15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x6b1}
  - name: misaligned and out of reach
    given: {a0: 0xe7303f2b742b5b2e, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x3bc4e964d18aea82, a1: 0xffe, a2: 2}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xd211e4dd30d48127, a1: 0xbfd, a2: 3, ring: 13}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xae60e07f602778e4, a1: 0x40000000678, a2: 8}
    expect: {fault: DataPage, address: 0x40000000680}
  - name: the top of the address space
    given: {a0: 0xb6d035ad78791263, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x46a, -10, 31], memory: {0x460: 332a}}
    run: sh.u t#1, [u#2, u#3]
  - name: SrcL finds no u#1
    given: {t: [0x7e2f7c7cb348b9b, 25, -8, 27], memory: {0x9a2: ad2a}}
    run: sh.u t#1, [u#1, t#3]
  - name: SrcR finds no t#4
    given: {t: [24, 25, 26], u: [0x2837f32288a855a3, 0x923, 30, 31], memory: {0x932: 65ce}}
    run: sh.u u#1, [u#2, t#4]
