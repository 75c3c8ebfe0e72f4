id: PTO-AVS-AGU-HL-LWI-UPR-FAULT-001
summary: HL.LWI.UPR leaves no effect when it faults
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi.upr [a0, 0], ->a1, a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6d3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.lwi.upr [a0, 10], ->t, u
    expect: {fault: DataAlignment, address: 0x6dd}
  - name: off by 2
    given: {a0: 0x6e9}
    run: hl.lwi.upr [a0, 9], ->a1, a2
    expect: {fault: DataAlignment, address: 0x6f2}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xff4}
    run: hl.lwi.upr [a0, 12], ->a1, a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc04, ring: 6}
    run: hl.lwi.upr [a0, -4], ->a1, a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000069d}
    run: hl.lwi.upr [a0, -5], ->a1, a2
    expect: {fault: DataPage, address: 0x800000000698}
  - name: the top of the address space
    given: {a0: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31], memory: {0x744: 193dd411}}
    run: hl.lwi.upr [t#4, 8], ->a0, a1
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28], memory: {0x7c8: d1a285c7}}
    run: hl.lwi.upr [u#2, -5], ->a0, a1
