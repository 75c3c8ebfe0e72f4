id: PTO-AVS-AGU-HL-SH-UPO-FAULT-001
summary: HL.SH.UPO leaves no effect when it faults
instruction: HL.SH.UPO
origin: avs fill, with the model's results
run: hl.sh.upo a0, [a1, a2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xa68500731582a45f, a1: 0x9a3, a2: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sh.upo a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x9a3}
  - name: misaligned and out of reach
    given: {a0: 0x3304633d89785501, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xd3d8a3e637d5b542, a1: 0x1000, a2: -15}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x2a317ddffc7340a1, a1: 0xc00, a2: 10, ring: 14}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xa68ff35bcbcfc225, a1: 0x20000000000006f0, a2: -11}
    expect: {fault: DataPage, address: 0x20000000000006f0}
  - name: the top of the address space
    given: {a0: 0x2b7d0f97578743ae, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0xa52, -2, 31], memory: {0xa52: e73b}}
    run: hl.sh.upo t#3, [u#2, u#3], ->a0
  - name: SrcL finds no u#1
    given: {t: [0x5afc1c0559f09fa, 25, 7, 27], memory: {0x44e: bd2b}}
    run: hl.sh.upo t#1, [u#1, t#3], ->a0
  - name: SrcR finds no t#1
    given: {u: [0xf5c690bcfc6cbfd2, 0x840, 30, 31], memory: {0x840: d91c}}
    run: hl.sh.upo u#1, [u#2, t#1], ->a0
