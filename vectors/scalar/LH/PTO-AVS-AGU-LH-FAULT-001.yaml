id: PTO-AVS-AGU-LH-FAULT-001
summary: LH leaves no effect when it faults
instruction: LH
origin: avs fill, with the model's results
run: lh [a0, a1], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x533, a1: -10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lh [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x529}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1009, a1: -9}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc08, a1: -8, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x200000000000907, a1: -7}
    expect: {fault: DataPage, address: 0x200000000000900}
  - name: the top of the address space
    given: {a0: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, -3, 30, 31], memory: {0x5b2: c5fe}}
    run: lh [t#1, u#2], ->a0
  - name: SrcR finds no u#4
    given: {t: [0x871, 25, 26, 27], u: [28, 29, 30], memory: {0x872: c970}}
    run: lh [t#1, u#4], ->a0
