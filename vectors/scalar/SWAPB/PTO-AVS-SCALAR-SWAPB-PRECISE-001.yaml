id: PTO-AVS-SCALAR-SWAPB-PRECISE-001
summary: SWAPB leaves no effect when it faults
instruction: SWAPB
origin: avs fill, with the model's results
run: swapb [a0], a1, ->a2
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x6cfc359c824773df, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: swapb.aqrlf [a0], a1, ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x4157c1507d928c20, ring: 9, memory: {0xc00: 5f}}
    run: swapb.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000000488, a1: 0xd63be0a61f69a0b4}
    expect: {fault: DataPage, address: 0x1000000000000488}
  - name: the top of the address space
    given: {a0: -1, a1: 0x58766ca40e72698f}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x26dd5aa7c9eab08c, 30, 31], memory: {0xa73: e5}}
    run: swapb.aqrlf [t#3], u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x727, 25, 26, 27], u: [28, 29, 30], memory: {0x727: 8d}}
    run: swapb.aqf [t#1], u#4, ->a0
