id: PTO-AVS-SCALAR-HL-CASD-PRECISE-001
summary: HL.CASD leaves no effect when it faults
instruction: HL.CASD
origin: avs fill, with the model's results
run: hl.casd [a0], a1, a2, ->a3
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a3: -91}
  run: hl.casd.aqrlf [a0], a1, a2, ->a3
  cases:
  - name: off by 1
    given: {a0: 0x7b1, a1: 0xc9bd23eb56739e65, a2: 0x34280d834806b529, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x7b1: 659e7356eb23bdc9}}
    run: hl.casd.aqrlf [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x7b1}
  - name: off by 2
    given: {a0: 0xa12, a1: 0xebbb4b2d8d263966, a2: 0x93370141c5d8c3cc, memory: {0xa12: 6639268d2d4bbbeb}}
    expect: {fault: DataAlignment, address: 0xa12}
  - name: off by 4
    given: {a0: 0x4b4, a1: 0x1bed07f77b24256c, a2: 0xd23effae73c5ac74, memory: {0x4b4: 6c25247bf707ed1b}}
    run: hl.casd.aqf [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x4b4}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xafd1824c5599c594, a2: 0x70f582cbd728af89}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a3: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x231b9cec917924e1, a2: 0x1cc96f294c72606e}
    run: hl.casd.aqf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x8cd155be60dc0147, a2: 0x42c313d8d1c531de, ring: 2, memory: {0xc00: 4701dc60be55d18c}}
    run: hl.casd.aq [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x800000000ad0, a1: 0xf31532d98fa85f6f, a2: 0x50ca4e545707be09}
    expect: {fault: DataPage, address: 0x800000000ad0}
  - name: the top of the address space
    given: {a0: -8, a1: 0x453e8424c8e19bb8, a2: 0x72697b32b7f73cbd}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x2241e31929c43650, 0x36f3bcd6f8b46d8a, 31], memory: {0x708: 5036c42919e34122}}
    run: hl.casd [t#4], u#2, u#3, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x4c0, 25, 0xce554367c1a14917, 27], u: [28, 29, 30], memory: {0x4c0: da3fc62b92a368ef}}
    run: hl.casd.rl [t#1], u#4, t#3, ->a0
  - name: SrcD finds no t#1
    given: {u: [0xa08, 0xad873513e6f649f8, 30, 31], memory: {0xa08: f849f6e6133587ad}}
    run: hl.casd.aqf [u#1], u#2, t#1, ->a0
- rule: The address is checked before the value
  breaks: access-aligned
  cases:
  - name: a mismatch
    given: {a0: 0x7a9, a1: 1, a2: 2, a3: -91, memory: {0x7a9: ffffffffffffffff}}
    expect: {fault: DataAlignment, address: 0x7a9}
