id: PTO-AVS-AGU-LWUI-FAULT-001
summary: LWUI leaves no effect when it faults
instruction: LWUI
origin: avs fill, with the model's results
run: lwui [a0, 0], ->a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4c9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lwui [a0, 3], ->t
    expect: {fault: DataAlignment, address: 0x4d5}
  - name: off by 2
    given: {a0: 0x5b6}
    run: lwui [a0, -13], ->a1
    expect: {fault: DataAlignment, address: 0x582}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0xfdc}
    run: lwui [a0, 9], ->a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc04, ring: 2}
    run: lwui [a0, -1], ->a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000000700}
    run: lwui [a0, 10], ->a1
    expect: {fault: DataPage, address: 0x10000000000728}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31], memory: {0x4fc: 21ba64}}
    run: lwui [t#3, -10], ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29], memory: {0x7a8: 45d4c412}}
    run: lwui [u#3, -5], ->a0
