id: PTO-AVS-AGU-C-LDI-FAULT-001
summary: C.LDI leaves no effect when it faults
instruction: C.LDI
origin: avs fill, with the model's results
run: c.ldi [a0, 10], ->t
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x409, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x459}
  - name: off by 2
    given: {a0: 0xaaa}
    run: c.ldi [a0, -11], ->t
    expect: {fault: DataAlignment, address: 0xa52}
  - name: off by 4
    given: {a0: 0x6ac}
    run: c.ldi [a0, -1], ->t
    expect: {fault: DataAlignment, address: 0x6a4}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: c.ldi [a0, 0], ->t
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0xfb0}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xb88, ring: 6}
    run: c.ldi [a0, 15], ->t
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000005d8}
    run: c.ldi [a0, -11], ->t
    expect: {fault: DataPage, address: 0x400000000580}
  - name: the top of the address space
    given: {a0: -8}
    run: c.ldi [a0, 0], ->t
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0xa60: 175b869386c1f6a7}}
    run: c.ldi [t#4, 1], ->t
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x490: 59c927c65e0e5f3d}}
    run: c.ldi [u#4, 15], ->t
