id: PTO-AVS-SCALAR-SW-AND-PRECISE-001
summary: SW.AND leaves no effect when it faults
instruction: SW.AND
origin: avs fill, with the model's results
run: sw.and.f [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x91d, a1: 0xd9f78bd2b37dd419, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x91d: 9aa9723a}}
    run: sw.and.rlf [a0], a1
    expect: {fault: DataAlignment, address: 0x91d}
  - name: off by 2
    given: {a0: 0x76a, a1: 0x81e270fbc1335145, memory: {0x76a: fac080d3}}
    expect: {fault: DataAlignment, address: 0x76a}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x8877c18ca02ddc9}
    run: sw.and.rl [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xd1f5d8bef963da4f}
    run: sw.and [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x2a5141b52fdbaccd, ring: 11, memory: {0xc00: 94959008}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000000740, a1: 0x5de257519aedf5a0}
    expect: {fault: DataPage, address: 0x20000000000740}
  - name: the top of the address space
    given: {a0: -4, a1: 0x367fcb108a90ab70}
    run: sw.and [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x8210b26199a9d49e, 30, 31], memory: {0x864: d5293465}}
    run: sw.and.rlf [t#4], u#2
  - name: SrcR finds no u#3
    given: {t: [0x8dc, 25, 26, 27], u: [28, 29], memory: {0x8dc: 5d4cac2b}}
    run: sw.and [t#1], u#3
