id: PTO-AVS-SCALAR-LW-ADD-PRECISE-001
summary: LW.ADD leaves no effect when it faults
instruction: LW.ADD
origin: avs fill, with the model's results
run: lw.add.aq [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x835, a1: 0x879cef2a20acee4a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x835: 617fca49}}
    run: lw.add.aqf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x835}
  - name: off by 2
    given: {a0: 0x812, a1: 0xd8ef6e0ec5d57210, memory: {0x812: 9fac689d}}
    expect: {fault: DataAlignment, address: 0x812}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xeaa781a85c48a6f0}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xe9a1736ab27bd0a9}
    run: lw.add.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xa5b5a0fc4245890e, ring: 11, memory: {0xc00: 1ff5d5b3}}
    run: lw.add.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x8000000910, a1: 0xf7957c96956bde0f}
    run: lw.add.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000910}
  - name: the top of the address space
    given: {a0: -4, a1: 0x3fbf620c36b7bb11}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x5db16f5e8125423c, 30, 31], memory: {0x588: 6e306f6e}}
    run: lw.add.aq [t#4], u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xac4, 25, 26, 27], u: [28, 29, 30], memory: {0xac4: e940bdf8}}
    run: lw.add.rl [t#1], u#4, ->a0
