id: PTO-AVS-SCALAR-LW-SMIN-PRECISE-001
summary: LW.SMIN leaves no effect when it faults
instruction: LW.SMIN
origin: avs fill, with the model's results
run: lw.smin.rlf [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6ad, a1: 0x5976af02, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x6ad: d96c216d}}
    run: lw.smin.aq [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x6ad}
  - name: off by 2
    given: {a0: 0xaba, a1: 0x618ef2f4, memory: {0xaba: bc0d3772}}
    expect: {fault: DataAlignment, address: 0xaba}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x4b92ac35}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  run: lw.smin.f [a0], a1, ->a2
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x5cbe510d}
    run: lw.smin.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x46531733, ring: 2, memory: {0xc00: 2f4bb77c}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000007e0, a1: 0x509328fd}
    run: lw.smin.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x10000000007e0}
  - name: the top of the address space
    given: {a0: -4, a1: 0x506ad007}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x4497b5e5, 30, 31], memory: {0x724: 889c0350}}
    run: lw.smin.rl [t#2], u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x54c, 25, 26, 27], u: [28], memory: {0x54c: a2b20e7c}}
    run: lw.smin.aq [t#1], u#2, ->a0
