id: PTO-AVS-AGU-HL-SHI-UPR-FAULT-001
summary: HL.SHI.UPR leaves no effect when it faults
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
run: hl.shi.upr a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x4b40c0e35a4c789c, a1: 0x78d, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.shi.upr a0, [a1, -14], ->t
    expect: {fault: DataAlignment, address: 0x77f}
  - name: misaligned and out of reach
    given: {a0: 0x594cb5d80df7deb8, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x7d99d0a4b7e5c797, a1: 0xff3}
    run: hl.shi.upr a0, [a1, 13], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x31fe72728fe0d0cf, a1: 0xbf9, ring: 8}
    run: hl.shi.upr a0, [a1, 7], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x5123e45db39fa925, a1: 0x2000000000000abb}
    run: hl.shi.upr a0, [a1, -11], ->a2
    expect: {fault: DataPage, address: 0x2000000000000ab0}
  - name: the top of the address space
    given: {a0: 0xbd75cc000627780f, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x8cd, 30, 31], memory: {0x8c4: 6b4a}}
    run: hl.shi.upr t#1, [u#2, -9], ->a0
  - name: SrcR finds no u#4
    given: {t: [0xa98806808a0ba694, 25, 26, 27], u: [28, 29, 30], memory: {0x630: bff6}}
    run: hl.shi.upr t#1, [u#4, -11], ->a0
