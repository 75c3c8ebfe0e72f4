id: PTO-AVS-AGU-SWI-FAULT-001
summary: SWI leaves no effect when it faults
instruction: SWI
origin: avs fill, with the model's results
run: swi a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xc3578d93c1e16c13, a1: 0x695, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: swi a0, [a1, 1]
    expect: {fault: DataAlignment, address: 0x699}
  - name: off by 2
    given: {a0: 0xd335701f3f8824cc, a1: 0x83e}
    run: swi a0, [a1, 3]
    expect: {fault: DataAlignment, address: 0x84a}
  - name: misaligned and out of reach
    given: {a0: 0x25f0e8ada33e2878, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xb06ad713cf1f0044, a1: 0xfec}
    run: swi a0, [a1, 5]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x2bfeba1261021c55, a1: 0xc08, ring: 2}
    run: swi a0, [a1, -2]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x3ed525da3479a83, a1: 0x2000005a4}
    run: swi a0, [a1, 15]
    expect: {fault: DataPage, address: 0x2000005e0}
  - name: the top of the address space
    given: {a0: 0xdc2ffed486a8a690, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x5a0, 30, 31], memory: {0x590: d5b5e6cf}}
    run: swi t#4, [u#2, -4]
  - name: SrcR finds no u#4
    given: {t: [0x3bf0db12f76df897, 25, 26, 27], u: [28, 29, 30], memory: {0x844: 8522be8a}}
    run: swi t#1, [u#4, 11]
