id: PTO-AVS-SCALAR-LD-SMIN-PRECISE-001
summary: LD.SMIN leaves no effect when it faults
instruction: LD.SMIN
origin: avs fill, with the model's results
run: ld.smin.aq [a0], a1, ->a2
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  given: {a2: -91}
  cases:
  - name: off by 1
    given: {a0: 0x8b1, a1: 0x512f5ad0c94ecd74, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x8b1: bf4c4e424e4cdd51}}
    run: ld.smin.aq [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x8b1}
  - name: off by 2
    given: {a0: 0x72a, a1: 0x60eec723ccdb95e7, memory: {0x72a: 80626060dbca1364}}
    expect: {fault: DataAlignment, address: 0x72a}
  - name: off by 4
    given: {a0: 0x864, a1: 0x5f468e821f1b6861, memory: {0x864: 88277eb4093d5e67}}
    run: ld.smin.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x864}
  - name: misaligned and out of reach
    given: {a0: -1, a1: 0x652498cc095abf40}
    run: ld.smin.f [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: -91}
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0x5cab44e0d031bd35}
    run: ld.smin.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0x62b3bdbca5df1e0c, ring: 14, memory: {0xc00: bfa5c4bb2e810c7d}}
    run: ld.smin.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x80000000a08, a1: 0x5e09830feaf9b06c}
    run: ld.smin.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x80000000a08}
  - name: the top of the address space
    given: {a0: -8, a1: 0x5003c9cddc3fd58d}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x67fdadfa300f2c2f, 30, 31], memory: {0x870: 40e27a19f9f72f7a}}
    run: ld.smin [t#2], u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x750, 25, 26, 27], u: [28, 29], memory: {0x750: ad6a54702453f17a}}
    run: ld.smin.aqf [t#1], u#3, ->a0
