id: PTO-AVS-SCALAR-LD-UMAX-PRECISE-001
summary: LD.UMAX leaves no effect when it faults
instruction: LD.UMAX
origin: avs fill, with the model's results
run: ld.umax.aqf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x679, a1: 0x73c0806373732c0f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x679: 1e9b39911484855a}}
    run: ld.umax [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x679}
  - name: off by 2
    given: {a0: 0x8da, a1: 0x781c1ae429f9a30e, memory: {0x8da: 8f7af80f6306fc6a}}
    expect: {fault: DataAlignment, address: 0x8da}
  - name: off by 4
    given: {a0: 0x51c, a1: 0x612e7384c60910a8, memory: {0x51c: d0b4f2c6d2db404d}}
    expect: {fault: DataAlignment, address: 0x51c}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x6df01d374d85cc34}
    run: ld.umax.aqrl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x75483f4a44407e8e}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x645b4c0b3ee1e48f, ring: 2, memory: {0xc00: 362f21e48f3cbe4d}}
    run: ld.umax.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000000000930, a1: 0x686c00f8611e3d6a}
    run: ld.umax.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000000000930}
  - name: the top of the address space
    given: {a0: -8, a1: 0x78ade322cbaa0bd5}
    run: ld.umax.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x6255491710dbbbcf, 30, 31], memory: {0x7d8: de41ecc69e601f59}}
    run: ld.umax.rl [t#3], u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xa30, 25, 26, 27], u: [28], memory: {0xa30: 026a6ef7086d1d40}}
    run: ld.umax.f [t#1], u#2, ->a0
