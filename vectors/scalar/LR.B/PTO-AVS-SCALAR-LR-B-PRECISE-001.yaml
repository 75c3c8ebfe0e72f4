id: PTO-AVS-SCALAR-LR-B-PRECISE-001
summary: LR.B writes no result when it faults
instruction: LR.B
origin: avs fill, with the model's results
cases:
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a1: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lr.b.rlf [a0], ->t, unused=17
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xc00: 0e}}
    run: lr.b.aqrl [a0], ->a1, unused=4
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000000848}
    run: lr.b.f [a0], ->a1, unused=24
    expect: {fault: DataPage, address: 0x80000000000848}
  - name: the top of the address space
    given: {a0: -1}
    run: lr.b [a0], ->a1, unused=26
    expect: {fault: DataPage, address: 0xffffffffffffffff}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31], memory: {0x9d5: 4a}}
    run: lr.b.rl [t#2], ->a0, unused=28
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30], memory: {0x9b3: e2}}
    run: lr.b.f [u#4], ->a0, unused=8
