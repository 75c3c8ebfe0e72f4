id: PTO-AVS-AGU-HL-SHI-PO-FAULT-001
summary: HL.SHI.PO leaves no effect when it faults
instruction: HL.SHI.PO
origin: avs fill, with the model's results
run: hl.shi.po a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0xf5b9302da3276a02, a1: 0x6ff, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.shi.po a0, [a1, 6], ->t
    expect: {fault: DataAlignment, address: 0x6ff}
  - name: misaligned and out of reach
    given: {a0: 0x436b41e7d76646c8, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x990be02ebad6f331, a1: 0x1000}
    run: hl.shi.po a0, [a1, -1], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x11a6a6ea8cb307a5, a1: 0xc00, ring: 2}
    run: hl.shi.po a0, [a1, 15], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x9a4b7eb5c7ff3a62, a1: 0x10000006e8}
    run: hl.shi.po a0, [a1, -13], ->a2
    expect: {fault: DataPage, address: 0x10000006e8}
  - name: the top of the address space
    given: {a0: 0x4bf81c4c4fa5073e, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x484, 30, 31], memory: {0x484: ed6b}}
    run: hl.shi.po t#3, [u#2, -11], ->a0
  - name: SrcR finds no u#2
    given: {t: [0x5e1874823e88929a, 25, 26, 27], u: [28], memory: {0xa60: 7f04}}
    run: hl.shi.po t#1, [u#2, -13], ->a0
