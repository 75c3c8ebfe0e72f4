id: PTO-AVS-AGU-HL-LD-PO-FAULT-001
summary: HL.LD.PO leaves no effect when it faults
instruction: HL.LD.PO
origin: avs fill, with the model's results
run: hl.ld.po [a0, a1], ->a2, a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91, a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x6d1, a1: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.ld.po [a0, a1], ->t, u
    expect: {fault: DataAlignment, address: 0x6d1}
  - name: off by 2
    given: {a0: 0x97a, a1: 6}
    expect: {fault: DataAlignment, address: 0x97a}
  - name: off by 4
    given: {a0: 0x824, a1: 12}
    expect: {fault: DataAlignment, address: 0x824}
  - name: misaligned and out of reach
    given: {a0: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91, a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: -15}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 12, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x200000000000820, a1: 14}
    expect: {fault: DataPage, address: 0x200000000000820}
  - name: the top of the address space
    given: {a0: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, -8, 30, 31], memory: {0x6f0: 73d8dab7dd09e5aa}}
    run: hl.ld.po [t#4, u#2], ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0x6b0, 25, 26, 27], u: [28], memory: {0x6b0: 2f9c333e424ce975}}
    run: hl.ld.po [t#1, u#2], ->a0, a1
