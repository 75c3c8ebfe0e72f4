id: PTO-AVS-SCALAR-SW-SMAX-PRECISE-001
summary: SW.SMAX leaves no effect when it faults
instruction: SW.SMAX
origin: avs fill, with the model's results
run: sw.smax.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x8c9, a1: 0x7c8bdb1b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8c9: 2afecf4f}}
    run: sw.smax.f [a0], a1
    expect: {fault: DataAlignment, address: 0x8c9}
  - name: off by 2
    given: {a0: 0x9ba, a1: 0x60c762c8, memory: {0x9ba: 596e7b45}}
    run: sw.smax.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x9ba}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x69272d3c}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x541808d2}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x57420aa0, ring: 2, memory: {0xc00: 51075143}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x1000000000005d8, a1: 0x69720e87}
    run: sw.smax.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000000000005d8}
  - name: the top of the address space
    given: {a0: -4, a1: 0x7ec12d39}
    run: sw.smax [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x6e06fd97, 30, 31], memory: {0xa54: 32f48166}}
    run: sw.smax.f [t#3], u#2
  - name: SrcR finds no u#1
    given: {t: [0x628, 25, 26, 27], memory: {0x628: 9e6a1763}}
    run: sw.smax [t#1], u#1
