id: PTO-AVS-AGU-SHI-U-FAULT-001
summary: SHI.U leaves no effect when it faults
instruction: SHI.U
origin: avs fill, with the model's results
run: shi.u a0, [a1, 0]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x28628247d807bc79, a1: 0x8d2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: shi.u a0, [a1, 13]
    expect: {fault: DataAlignment, address: 0x8df}
  - name: misaligned and out of reach
    given: {a0: 0x6b21aa5fed8e445b, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x3195db0894521d28, a1: 0x100e}
    run: shi.u a0, [a1, -14]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xce9afceb0946698c, a1: 0xc02, ring: 12}
    run: shi.u a0, [a1, -2]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xdb980ed3ef266d39, a1: 0x100000006d1}
    run: shi.u a0, [a1, -9]
    expect: {fault: DataPage, address: 0x100000006c8}
  - name: the top of the address space
    given: {a0: 0x3540d2a829b60ed0, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xb0d, 30, 31], memory: {0xafe: 1fc3}}
    run: shi.u t#1, [u#2, -15]
  - name: SrcR finds no u#2
    given: {t: [0x14cd3da9d46bcf34, 25, 26, 27], u: [28], memory: {0x8b8: d327}}
    run: shi.u t#1, [u#2, -4]
