id: PTO-AVS-AGU-HL-SDI-PR-FAULT-001
summary: HL.SDI.PR leaves no effect when it faults
instruction: HL.SDI.PR
origin: avs fill, with the model's results
run: hl.sdi.pr a0, [a1, 0], ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x93b1909bf551f61a, a1: 0x5a9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: hl.sdi.pr a0, [a1, 1], ->t
    expect: {fault: DataAlignment, address: 0x5b1}
  - name: off by 2
    given: {a0: 0x24ae6b7d42363319, a1: 0x6a2}
    run: hl.sdi.pr a0, [a1, 6], ->a2
    expect: {fault: DataAlignment, address: 0x6d2}
  - name: off by 4
    given: {a0: 0x7d77afcda710b264, a1: 0x65c}
    run: hl.sdi.pr a0, [a1, 5], ->a2
    expect: {fault: DataAlignment, address: 0x684}
  - name: misaligned and out of reach
    given: {a0: 0xc8cbbe409b63fef6, a1: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x3332d58aa7a1b48c, a1: 0xfe0}
    run: hl.sdi.pr a0, [a1, 4], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x1b898b0448d7c809, a1: 0xbf8, ring: 2}
    run: hl.sdi.pr a0, [a1, 1], ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x64812a852cbdb293, a1: 0x10000000000598}
    run: hl.sdi.pr a0, [a1, 13], ->a2
    expect: {fault: DataPage, address: 0x10000000000600}
  - name: the top of the address space
    given: {a0: 0x81be68f0104ba752, a1: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#2
    given: {t: [24], u: [28, 0xac0, 30, 31], memory: {0xa48: 998b95687d086a84}}
    run: hl.sdi.pr t#2, [u#2, -15], ->a0
  - name: SrcR finds no u#4
    given: {t: [0x5f57817569eea186, 25, 26, 27], u: [28, 29, 30], memory: {0x718: ddb6f70e13e59eb9}}
    run: hl.sdi.pr t#1, [u#4, 15], ->a0
