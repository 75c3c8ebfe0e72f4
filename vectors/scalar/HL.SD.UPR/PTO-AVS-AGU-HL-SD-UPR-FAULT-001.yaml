id: PTO-AVS-AGU-HL-SD-UPR-FAULT-001
summary: HL.SD.UPR leaves no effect when it faults
instruction: HL.SD.UPR
origin: avs fill, with the model's results
run: hl.sd.upr a0, [a1, a2], ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  cases:
  - name: off by 1
    given: {a0: 0xe8d4a3dd722b1854, a1: 0x775, a2: -4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sd.upr a0, [a1, a2], ->t
    expect: {fault: DataAlignment, address: 0x771}
  - name: off by 2
    given: {a0: 0x7d93c645f5b51fa1, a1: 0xa67, a2: -5}
    expect: {fault: DataAlignment, address: 0xa62}
  - name: off by 4
    given: {a0: 0x89294c054ebfc8e5, a1: 0x492, a2: -14}
    expect: {fault: DataAlignment, address: 0x484}
  - name: misaligned and out of reach
    given: {a0: 0x694d6278e4b4859e, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x716bec90d1a460ff, a1: 0xffd, a2: 3}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xac0095a0cb8772ec, a1: 0xbfb, a2: 5, ring: 2}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0xbb99e16f784412c6, a1: 0x8000000000a8c, a2: -4}
    expect: {fault: DataPage, address: 0x8000000000a88}
  - name: the top of the address space
    given: {a0: 0x410ec481624eae80, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0xa75, -5, 31], memory: {0xa70: 494e45daaf5e45c7}}
    run: hl.sd.upr t#2, [u#2, u#3], ->a0
  - name: SrcL finds no u#4
    given: {t: [0x78dd497407c7bae8, 25, 13, 27], u: [28, 29, 30], memory: {0x9d0: b1412f856a931e41}}
    run: hl.sd.upr t#1, [u#4, t#3], ->a0
  - name: SrcR finds no t#2
    given: {t: [24], u: [0xa2d7f18e7b5151e3, 0x92e, 30, 31], memory: {0x920: 0b27314e8bc120f9}}
    run: hl.sd.upr u#1, [u#2, t#2], ->a0
