id: PTO-AVS-SCALAR-SW-OR-PRECISE-001
summary: SW.OR leaves no effect when it faults
instruction: SW.OR
origin: avs fill, with the model's results
run: sw.or.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x989, a1: 0x1d70974700c62838, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x989: b8696a72}}
    expect: {fault: DataAlignment, address: 0x989}
  - name: off by 2
    given: {a0: 0x7a2, a1: 0x179e572b2bd08724, memory: {0x7a2: 7ddf2204}}
    run: sw.or.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x7a2}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x604c1742110f1386}
    run: sw.or [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x5e49324a5afba226}
    run: sw.or.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x4cca0002652f761c, ring: 2, memory: {0xc00: 2838308e}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000000890, a1: 0x92b8bb801ea0e9aa}
    run: sw.or.rl [a0], a1
    expect: {fault: DataPage, address: 0x2000000890}
  - name: the top of the address space
    given: {a0: -4, a1: 0x1a692cc1ee4d0a8c}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xa5f7832d0e850469, 30, 31], memory: {0x73c: 6c3c3e02}}
    run: sw.or.rl [t#1], u#2
  - name: SrcR finds no u#2
    given: {t: [0x9cc, 25, 26, 27], u: [28], memory: {0x9cc: a292637a}}
    run: sw.or [t#1], u#2
