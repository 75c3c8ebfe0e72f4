id: PTO-AVS-SCALAR-SW-UMIN-PRECISE-001
summary: SW.UMIN leaves no effect when it faults
instruction: SW.UMIN
origin: avs fill, with the model's results
run: sw.umin.rlf [a0], a1
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x799, a1: 0x512edb08, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x799: 4e5c9a7b}}
    expect: {fault: DataAlignment, address: 0x799}
  - name: off by 2
    given: {a0: 0x9f2, a1: 0x47e977c9, memory: {0x9f2: 77086760}}
    run: sw.umin.rl [a0], a1
    expect: {fault: DataAlignment, address: 0x9f2}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x79206307}
    run: sw.umin.f [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x576d427c}
    run: sw.umin.rl [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x5797cd59, ring: 10, memory: {0xc00: bae6dd76}}
    run: sw.umin [a0], a1
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x100000588, a1: 0x684ba7da}
    expect: {fault: DataPage, address: 0x100000588}
  - name: the top of the address space
    given: {a0: -4, a1: 0x414f5d21}
    run: sw.umin.f [a0], a1
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x6c2f266b, 30, 31], memory: {0x5c0: 07ae7770}}
    run: sw.umin.rlf [t#4], u#2
  - name: SrcR finds no u#3
    given: {t: [0x71c, 25, 26, 27], u: [28, 29], memory: {0x71c: 01c8187b}}
    run: sw.umin.f [t#1], u#3
