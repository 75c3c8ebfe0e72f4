id: PTO-AVS-AGU-HL-SH-UPR-FAULT-001
summary: HL.SH.UPR leaves no effect when it faults
instruction: HL.SH.UPR
origin: avs fill, with the model's results
run: hl.sh.upr a0, [a1, a2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0x1f5908aadb2625b6, a1: 0x957, a2: -2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sh.upr a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x955}
  - name: misaligned and out of reach
    given: {a0: 0x3dc105ceb0740b76, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0xbfccb58add47dada, a1: 0xffc, a2: 4}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x859b5991c4c3ee21, a1: 0xc01, a2: -1, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xb16126fb590f7c4c, a1: 0x40000000000741, a2: -1}
    expect: {fault: DataPage, address: 0x40000000000740}
  - name: the top of the address space
    given: {a0: 0xa9594b6cc1e6f824, a1: -2}
    expect: {fault: DataPage, address: 0xfffffffffffffffe}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0x7d0, 12, 31], memory: {0x7dc: 0f8d}}
    run: hl.sh.upr t#2, [u#2, u#3], ->a0
  - name: SrcL finds no u#3
    given: {t: [0xa07e52f5ce595746, 25, -15, 27], u: [28, 29], memory: {0x93a: 494d}}
    run: hl.sh.upr t#1, [u#3, t#3], ->a0
  - name: SrcR finds no t#1
    given: {u: [0xff74762d064763ad, 0x999, 30, 31], memory: {0x9a6: 1348}}
    run: hl.sh.upr u#1, [u#2, t#1], ->a0
