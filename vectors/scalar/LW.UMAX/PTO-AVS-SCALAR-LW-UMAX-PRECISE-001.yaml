id: PTO-AVS-SCALAR-LW-UMAX-PRECISE-001
summary: LW.UMAX leaves no effect when it faults
instruction: LW.UMAX
origin: avs fill, with the model's results
run: lw.umax.f [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x919, a1: 0x6831c615, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x919: e0dbcd5e}}
    run: lw.umax.aqrl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x919}
  - name: off by 2
    given: {a0: 0x4b2, a1: 0x699a67cb, memory: {0x4b2: 10317261}}
    run: lw.umax.rl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x4b2}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x642f2f6d}
    run: lw.umax.aqrl [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x6e9d38c4}
    run: lw.umax.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x73fe630d, ring: 2, memory: {0xc00: 4b9f6c42}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x4000000008d8, a1: 0x6ca95dc3}
    expect: {fault: DataPage, address: 0x4000000008d8}
  - name: the top of the address space
    given: {a0: -4, a1: 0x6f017782}
    run: lw.umax.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x7b29ee5d, 30, 31], memory: {0x724: 609b026d}}
    run: lw.umax [t#3], u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x83c, 25, 26, 27], u: [28], memory: {0x83c: 09fbde40}}
    run: lw.umax.aqrlf [t#1], u#2, ->a0
