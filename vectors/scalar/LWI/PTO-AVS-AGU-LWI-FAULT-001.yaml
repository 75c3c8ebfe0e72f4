id: PTO-AVS-AGU-LWI-FAULT-001
summary: LWI leaves no effect when it faults
instruction: LWI
origin: avs fill, with the model's results
run: lwi [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x551, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lwi [a0, 10], ->t
    expect: {fault: DataAlignment, address: 0x579}
  - name: off by 2
    given: {a0: 0x932}
    run: lwi [a0, -11], ->a1
    expect: {fault: DataAlignment, address: 0x906}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x100c}
    run: lwi [a0, -3], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc1c, ring: 3}
    run: lwi [a0, -7], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000a94}
    run: lwi [a0, 15], ->a1
    expect: {fault: DataPage, address: 0x800000ad0}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31], memory: {0x6f0: 1364f4bd}}
    run: lwi [t#1, 3], ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27], memory: {0x5bc: 4d070508}}
    run: lwi [u#1, 14], ->a0
