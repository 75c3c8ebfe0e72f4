id: PTO-AVS-SCALAR-LW-XOR-PRECISE-001
summary: LW.XOR leaves no effect when it faults
instruction: LW.XOR
origin: avs fill, with the model's results
run: lw.xor.rl [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x585, a1: 0x5fbe8df6b4e523fe, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x585: e589fc8b}}
    run: lw.xor.aqf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x585}
  - name: off by 2
    given: {a0: 0x7b2, a1: 0x27af93964ca8064c, memory: {0x7b2: 38039686}}
    run: lw.xor.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x7b2}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0xb040d8521ee17d88}
    run: lw.xor [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x39e75d09bb6d986a}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x68f40726d6698713, ring: 2, memory: {0xc00: 36a6c374}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x20000000004a8, a1: 0x81b673163d24f78f}
    run: lw.xor.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x20000000004a8}
  - name: the top of the address space
    given: {a0: -4, a1: 0x141734e246cd9207}
    run: lw.xor.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x238c9b59c8a033a9, 30, 31], memory: {0x440: cee62024}}
    run: lw.xor.aqrl [t#2], u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x5e4, 25, 26, 27], u: [28, 29, 30], memory: {0x5e4: aabcac93}}
    run: lw.xor.rl [t#1], u#4, ->a0
