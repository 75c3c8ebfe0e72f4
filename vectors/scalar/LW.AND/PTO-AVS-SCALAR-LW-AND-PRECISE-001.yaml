id: PTO-AVS-SCALAR-LW-AND-PRECISE-001
summary: LW.AND leaves no effect when it faults
instruction: LW.AND
origin: avs fill, with the model's results
run: lw.and [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x709, a1: 0x331ca624d514b2eb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x709: ccef0967}}
    run: lw.and.aqrlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x709}
  - name: off by 2
    given: {a0: 0x9fe, a1: 0xa899db4d24dea8c0, memory: {0x9fe: d215caf9}}
    expect: {fault: DataAlignment, address: 0x9fe}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xc1730ce3b749bf3e}
    run: lw.and.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xaebb30dbfeea1260}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x4423165a754ce3a3, ring: 2, memory: {0xc00: b6fe2e5c}}
    run: lw.and.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x10000000000828, a1: 0xe43daffa642d378a}
    run: lw.and.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x10000000000828}
  - name: the top of the address space
    given: {a0: -4, a1: 0xb462c17a7ba68e6c}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x1a034b31c6c333bd, 30, 31], memory: {0x87c: 41073ee4}}
    run: lw.and.aqrl [t#3], u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x7ec, 25, 26, 27], u: [28, 29, 30], memory: {0x7ec: 4bc6550f}}
    run: lw.and.aqrl [t#1], u#4, ->a0
