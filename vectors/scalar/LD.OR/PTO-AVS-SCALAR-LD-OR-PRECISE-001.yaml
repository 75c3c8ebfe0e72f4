id: PTO-AVS-SCALAR-LD-OR-PRECISE-001
summary: LD.OR leaves no effect when it faults
instruction: LD.OR
origin: avs fill, with the model's results
run: ld.or.aqrl [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x941, a1: 0xb5d13c3aede5df7c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x941: 88abc87cd5033b13}}
    run: ld.or.rlf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x941}
  - name: off by 2
    given: {a0: 0x462, a1: 0xb5fc353e3a0edfbe, memory: {0x462: 7e2b161c40f41290}}
    run: ld.or.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x462}
  - name: off by 4
    given: {a0: 0x874, a1: 0xb873cdc1388f0329, memory: {0x874: 51b18383f4a22c9d}}
    expect: {fault: DataAlignment, address: 0x874}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x16c9ecd210cb716b}
    run: ld.or.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x48b3a61936803499}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xcdf7e544d7df6856, ring: 2, memory: {0xc00: acb5e585f3ea829d}}
    run: ld.or.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x2000000000000a88, a1: 0x3c6c7b71c1053a1f}
    run: ld.or.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x2000000000000a88}
  - name: the top of the address space
    given: {a0: -8, a1: 0xfc581cf698203d43}
    run: ld.or.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xab066895bfdb7054, 30, 31], memory: {0x560: fae556bf3387b25b}}
    run: ld.or.aqf [t#4], u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x520, 25, 26, 27], u: [28, 29], memory: {0x520: 8d82b3ef1bca2377}}
    run: ld.or.aqf [t#1], u#3, ->a0
