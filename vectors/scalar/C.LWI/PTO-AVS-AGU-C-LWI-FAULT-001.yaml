id: PTO-AVS-AGU-C-LWI-FAULT-001
summary: C.LWI leaves no effect when it faults
instruction: C.LWI
origin: avs fill, with the model's results
run: c.lwi [a0, 0], ->t
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x6b1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: c.lwi [a0, -9], ->t
    expect: {fault: DataAlignment, address: 0x68d}
  - name: off by 2
    given: {a0: 0x4d6}
    run: c.lwi [a0, 9], ->t
    expect: {fault: DataAlignment, address: 0x4fa}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1008}
    run: c.lwi [a0, -2], ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc28, ring: 2}
    run: c.lwi [a0, -10], ->t
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x40000000a18}
    run: c.lwi [a0, 14], ->t
    expect: {fault: DataPage, address: 0x40000000a50}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x938: 079e9483}}
    run: c.lwi [t#2, -1], ->t
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x7c8: 6f114395}}
    run: c.lwi [u#2, -12], ->t
