id: PTO-AVS-AGU-SWI-U-FAULT-001
summary: SWI.U leaves no effect when it faults
instruction: SWI.U
origin: avs fill, with the model's results
run: swi.u a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x4ddfdefa77b7aba4, a1: 0x5d7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: swi.u a0, [a1, -2]
    expect: {fault: DataAlignment, address: 0x5d5}
  - name: off by 2
    given: {a0: 0xe519f354f85df5f6, a1: 0xab0}
    run: swi.u a0, [a1, -14]
    expect: {fault: DataAlignment, address: 0xaa2}
  - name: misaligned and out of reach
    given: {a0: 0x2ecb695161e2c6e4, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x32d6d6f39541cc05, a1: 0xff6}
    run: swi.u a0, [a1, 10]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xcb21229ee8e3d8c3, a1: 0xc0b, ring: 7}
    run: swi.u a0, [a1, -11]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x3fe79c294ef39f31, a1: 0x4000000000006bf}
    run: swi.u a0, [a1, -7]
    expect: {fault: DataPage, address: 0x4000000000006b8}
  - name: the top of the address space
    given: {a0: 0x957d5f4ee91af58f, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x8f1, 30, 31], memory: {0x8fc: 4dbfdc0d}}
    run: swi.u t#3, [u#2, 11]
  - name: SrcR finds no u#4
    given: {t: [0x1788ea5806775eb2, 25, 26, 27], u: [28, 29, 30], memory: {0x830: f947a420}}
    run: swi.u t#1, [u#4, -9]
