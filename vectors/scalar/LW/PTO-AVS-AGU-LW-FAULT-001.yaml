id: PTO-AVS-AGU-LW-FAULT-001
summary: LW leaves no effect when it faults
instruction: LW
origin: avs fill, with the model's results
run: lw [a0, a1], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x668, a1: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: lw [a0, a1], ->t
    expect: {fault: DataAlignment, address: 0x661}
  - name: off by 2
    given: {a0: 0x6d7, a1: -13}
    expect: {fault: DataAlignment, address: 0x6ca}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xfff, a1: 1}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc06, a1: -6, ring: 3}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000007ad, a1: -5}
    expect: {fault: DataPage, address: 0x20000000007a8}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 11, 30, 31], memory: {0xaa8: 47c21415}}
    run: lw [t#1, u#2], ->a0
  - name: SrcR finds no u#4
    given: {t: [0x652, 25, 26, 27], u: [28, 29, 30], memory: {0x648: 696f7c39}}
    run: lw [t#1, u#4], ->a0
