id: PTO-AVS-AGU-HL-SWI-U-FAULT-001
summary: HL.SWI.U leaves no effect when it faults
instruction: HL.SWI.U
origin: avs fill, with the model's results
run: hl.swi.u a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x4e40931d079a968c, a1: 0x713, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swi.u a0, [a1, 14]
    expect: {fault: DataAlignment, address: 0x721}
  - name: off by 2
    given: {a0: 0xeb8b77cc9d5e274b, a1: 0xa9d}
    run: hl.swi.u a0, [a1, 9]
    expect: {fault: DataAlignment, address: 0xaa6}
  - name: misaligned and out of reach
    given: {a0: 0x7a78476ca134d8d6, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1e6214970db8013, a1: 0x100a}
    run: hl.swi.u a0, [a1, -10]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xac566256a7b5d76e, a1: 0xbf9, ring: 2}
    run: hl.swi.u a0, [a1, 7]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x6f68cce07e3a4e84, a1: 0x10000000000475}
    run: hl.swi.u a0, [a1, -13]
    expect: {fault: DataPage, address: 0x10000000000468}
  - name: the top of the address space
    given: {a0: 0xfabbb658236aabf2, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0xaa5, 30, 31], memory: {0xaa4: e5160cc6}}
    run: hl.swi.u t#1, [u#2, -1]
  - name: SrcR finds no u#3
    given: {t: [0x1f7702d8140e7c71, 25, 26, 27], u: [28, 29], memory: {0x648: fddc7d6d}}
    run: hl.swi.u t#1, [u#3, 14]
