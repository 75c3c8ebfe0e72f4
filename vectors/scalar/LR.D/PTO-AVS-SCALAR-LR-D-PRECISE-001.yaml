id: PTO-AVS-SCALAR-LR-D-PRECISE-001
summary: LR.D writes no result when it faults
instruction: LR.D
origin: avs fill, with the model's results
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a1: -91}
  cases:
  - name: off by 1
    given: {a0: 0xae9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xae9: e0f46b0a0f9444a8}}
    run: lr.d.rl [a0], ->t, unused=5
    expect: {fault: DataAlignment, address: 0xae9}
  - name: off by 2
    given: {a0: 0x56a, memory: {0x56a: 1a06a9ea558616f9}}
    run: lr.d.aqrl [a0], ->a1, unused=19
    expect: {fault: DataAlignment, address: 0x56a}
  - name: off by 4
    given: {a0: 0x714, memory: {0x714: 580f361ea42fe6f2}}
    run: lr.d.rl [a0], ->a1, unused=27
    expect: {fault: DataAlignment, address: 0x714}
  - name: misaligned and out of reach
    given: {a0: -1}
    run: lr.d.aqrl [a0], ->a1, unused=9
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000}
    run: lr.d.rlf [a0], ->a1, unused=29
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 14, memory: {0xc00: 05d5b4a0b2a1d858}}
    run: lr.d.aq [a0], ->a1, unused=23
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000007a8}
    run: lr.d.f [a0], ->a1, unused=24
    expect: {fault: DataPage, address: 0x800000007a8}
  - name: the top of the address space
    given: {a0: -8}
    run: lr.d [a0], ->a1, unused=1
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0xa80: 9ba11dd44a5b6958}}
    run: lr.d.rlf [t#2], ->a0, unused=3
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x758: 99eb7e0a137abb16}}
    run: lr.d.rl [u#4], ->a0, unused=9
