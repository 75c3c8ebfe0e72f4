id: PTO-AVS-AGU-SDI-U-FAULT-001
summary: SDI.U leaves no effect when it faults
instruction: SDI.U
origin: avs fill, with the model's results
run: sdi.u a0, [a1, -6]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x8cb9dc0475294c78, a1: 0x69f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x699}
  - name: off by 2
    given: {a0: 0x98eba4d4df385000, a1: 0x5b6}
    run: sdi.u a0, [a1, -4]
    expect: {fault: DataAlignment, address: 0x5b2}
  - name: off by 4
    given: {a0: 0x100daa0f2e5a6871, a1: 0xa4e}
    run: sdi.u a0, [a1, 14]
    expect: {fault: DataAlignment, address: 0xa5c}
  - name: misaligned and out of reach
    given: {a0: 0x7ec3f4c1d5868cfa, a1: -1}
    run: sdi.u a0, [a1, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xccf5d5fd836dc775, a1: 0x100b}
    run: sdi.u a0, [a1, -11]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xbbdefb0092c97436, a1: 0xc06, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20749164a8542afb, a1: 0x40000000849}
    run: sdi.u a0, [a1, 7]
    expect: {fault: DataPage, address: 0x40000000850}
  - name: the top of the address space
    given: {a0: 0x77c2c6b2e1d15dd5, a1: -8}
    run: sdi.u a0, [a1, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x517, 30, 31], memory: {0x518: 8d0a081bba4072fd}}
    run: sdi.u t#4, [u#2, 1]
  - name: SrcR finds no u#1
    given: {t: [0xd44fc4fd09a6897f, 25, 26, 27], memory: {0x8d8: d96155f028764642}}
    run: sdi.u t#1, [u#1, 10]
