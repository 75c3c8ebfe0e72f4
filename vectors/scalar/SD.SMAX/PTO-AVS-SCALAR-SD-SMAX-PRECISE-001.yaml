id: PTO-AVS-SCALAR-SD-SMAX-PRECISE-001
summary: SD.SMAX leaves no effect when it faults
instruction: SD.SMAX
origin: avs fill, with the model's results
run: sd.smax.f [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xa11, a1: 0x7c85a29b2cf76aa6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xa11: e71e7a917f966253}}
    run: sd.smax.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0xa11}
  - name: off by 2
    given: {a0: 0x612, a1: 0x63404a095deaa7ee, memory: {0x612: d359f7c1aa00a843}}
    expect: {fault: DataAlignment, address: 0x612}
  - name: off by 4
    given: {a0: 0x764, a1: 0x6c764c2f27cf7f25, memory: {0x764: 217fa941601ceb60}}
    run: sd.smax [a0], a1
    expect: {fault: DataAlignment, address: 0x764}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x72bfdbdfcefc812f}
    run: sd.smax [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x6ab4e7875c2346e7}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x7350e0ade72094f8, ring: 13, memory: {0xc00: c8fb5a878e3f164f}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000500, a1: 0x68cf05f8aff8c858}
    run: sd.smax.rl [a0], a1
    expect: {fault: DataPage, address: 0x20000000500}
  - name: the top of the address space
    given: {a0: -8, a1: 0x7cb973e6a396815d}
    run: sd.smax [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x7217734500e8fdac, 30, 31], memory: {0x998: 811ffd1642055456}}
    run: sd.smax.rl [t#1], u#2
  - name: SrcR finds no u#3
    given: {t: [0x870, 25, 26, 27], u: [28, 29], memory: {0x870: 8d9e48b09305d35d}}
    run: sd.smax.rl [t#1], u#3
