id: PTO-AVS-AGU-SW-U-FAULT-001
summary: SW.U leaves no effect when it faults
instruction: SW.U
origin: avs fill, with the model's results
run: sw.u a0, [a1, a2]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x8b89fd016bad5d0a, a1: 0xa8a, a2: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0xa7d}
  - name: off by 2
    given: {a0: 0x69ff2fe9aca13985, a1: 0xa99, a2: -3}
    expect: {fault: DataAlignment, address: 0xa96}
  - name: misaligned and out of reach
    given: {a0: 0xec563b697260069b, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1154cb1f4133df22, a1: 0x1006, a2: -6}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x1849709b8f69e877, a1: 0xc06, a2: -6, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xa9e6c18192580e0e, a1: 0x10000000066e, a2: -14}
    expect: {fault: DataPage, address: 0x100000000660}
  - name: the top of the address space
    given: {a0: 0x6a1f713f12524d82, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x6f6, -10, 31], memory: {0x6ec: ed13e262}}
    run: sw.u t#1, [u#2, u#3]
  - name: SrcL finds no u#4
    given: {t: [0x25f68f33dedfdfa0, 25, -15, 27], u: [28, 29, 30], memory: {0x6ac: d3b1588f}}
    run: sw.u t#1, [u#4, t#3]
  - name: SrcR finds no t#4
    given: {t: [24, 25, 26], u: [0x4fdd6af35ac29c42, 0x9ab, 30, 31], memory: {0x9a8: bf35c048}}
    run: sw.u u#1, [u#2, t#4]
