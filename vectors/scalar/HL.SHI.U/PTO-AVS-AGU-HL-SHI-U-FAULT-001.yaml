id: PTO-AVS-AGU-HL-SHI-U-FAULT-001
summary: HL.SHI.U leaves no effect when it faults
instruction: HL.SHI.U
origin: avs fill, with the model's results
run: hl.shi.u a0, [a1, 5]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0xc1c8550f0dea8e09, a1: 0x57e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x583}
  - name: misaligned and out of reach
    given: {a0: 0xf6c5eaad72bf89a6, a1: -1}
    run: hl.shi.u a0, [a1, 0]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x6069cf037b7f4eff, a1: 0xffb}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x13083f3a19cf7554, a1: 0xc02, ring: 2}
    run: hl.shi.u a0, [a1, -2]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xd2f08d861c4de3c5, a1: 0x8000000000008ac}
    run: hl.shi.u a0, [a1, -4]
    expect: {fault: DataPage, address: 0x8000000000008a8}
  - name: the top of the address space
    given: {a0: 0xf983e735e69f194, a1: -2}
    run: hl.shi.u a0, [a1, 0]
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x44e, 30, 31], memory: {0x442: 473d}}
    run: hl.shi.u t#3, [u#2, -12]
  - name: SrcR finds no u#3
    given: {t: [0x82f3f86c29d1de25, 25, 26, 27], u: [28, 29], memory: {0x6c6: 6db0}}
    run: hl.shi.u t#1, [u#3, -4]
