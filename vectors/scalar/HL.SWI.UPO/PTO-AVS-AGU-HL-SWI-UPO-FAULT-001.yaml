id: PTO-AVS-AGU-HL-SWI-UPO-FAULT-001
summary: HL.SWI.UPO leaves no effect when it faults
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
run: hl.swi.upo a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x2703776891c5ce9c, a1: 0x9fd, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.swi.upo a0, [a1, -3], ->t
    expect: {fault: DataAlignment, address: 0x9fd}
  - name: off by 2
    given: {a0: 0x6e4d0fe69a81b4af, a1: 0x70a}
    run: hl.swi.upo a0, [a1, -14], ->a2
    expect: {fault: DataAlignment, address: 0x70a}
  - name: misaligned and out of reach
    given: {a0: 0x201764209e28ffa6, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0xf86b3e9c837f1fd5, a1: 0x1000}
    run: hl.swi.upo a0, [a1, 1], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x9440e16ee1077836, a1: 0xc00, ring: 2}
    run: hl.swi.upo a0, [a1, 12], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x85e903cf35efd284, a1: 0x1000000800}
    run: hl.swi.upo a0, [a1, 4], ->a2
    expect: {fault: DataPage, address: 0x1000000800}
  - name: the top of the address space
    given: {a0: 0x97bbc4bb26645f0c, a1: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#1
    given: {u: [28, 0x8a8, 30, 31], memory: {0x8a8: 9dbaee02}}
    run: hl.swi.upo t#1, [u#2, -5], ->a0
  - name: SrcR finds no u#2
    given: {t: [0x9f02985ad0120ef8, 25, 26, 27], u: [28], memory: {0x8f0: 438f73f4}}
    run: hl.swi.upo t#1, [u#2, 6], ->a0
