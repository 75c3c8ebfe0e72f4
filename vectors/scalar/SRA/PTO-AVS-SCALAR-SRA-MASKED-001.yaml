id: PTO-AVS-SCALAR-SRA-MASKED-001
summary: SRA takes the low bits of a count from any source
instruction: SRA
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The count is taken modulo 64
  given: {a2: -91}
  run: sra a0, a1, ->a2
  cases:
  - name: negative, by 0
    given: {a0: 0x86117f607367f231}
    expect: {a2: 0x86117f607367f231}
  - name: positive, by 0
    given: {a0: 0x79ee809f8c980dce}
    expect: {a2: 0x79ee809f8c980dce}
  - name: negative, by the width
    given: {a0: 0xa5b74407070a66cd, a1: 64}
    expect: {a2: 0xa5b74407070a66cd}
  - name: positive, by the width
    given: {a0: 0x5a48bbf8f8f59932, a1: 64}
    expect: {a2: 0x5a48bbf8f8f59932}
  - name: negative, by the width and 1
    given: {a0: 0x926d559617906ebd, a1: 65}
    expect: {a2: 0xc936aacb0bc8375e}
  - name: positive, by the width and 1
    given: {a0: 0x6d92aa69e86f9142, a1: 65}
    expect: {a2: 0x36c95534f437c8a1}
  - name: negative, by -1
    given: {a0: 0xa5c2926c61e477c1, a1: -1}
    expect: {a2: -1}
  - name: positive, by -1
    given: {a0: 0x5a3d6d939e1b883e, a1: -1}
    expect: {a2: 0}
  - name: negative, by any word
    given: {a0: 0xbe5bae393296694d, a1: 0x2551e79db41a5c96}
    expect: {a2: 0xfffffef96eb8e4ca}
  - name: positive, by any word
    given: {a0: 0x41a451c6cd6996b2, a1: 0x2551e79db41a5c96}
    expect: {a2: 0x10691471b35}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x61ce5ed459d42c74], u: [28, 0x230b5f4e7ecc5506, 30, 31]}
    run: sra t#4, u#2, ->u
    expect: {u: [0x187397b516750b1, 28, 0x230b5f4e7ecc5506, 30]}
  - name: U to T
    given: {t: [24, 25, 0x92019eb6722b4a89, 27], u: [28, 0x3533957a338e4f70, 30, 31]}
    run: sra u#2, t#3, ->t
    expect: {t: [0x1a99cabd19c727, 24, 25, 0x92019eb6722b4a89]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x1c640d22586dd124, s0: 0x46c6aaf7549dfecf}
    run: sra s0, a0, ->s0
    expect: {s0: 0x46c6aaf}
  - name: RegDst is SrcR
    given: {a0: 0x1ebc728141d7d98a, s0: 0x23d26c2cc53c11d3}
    run: sra a0, s0, ->s0
    expect: {s0: 0x3d78e50283a}
  - name: one register in every source
    given: {a0: -91, s0: 0x4efca0e3d1595309}
    run: sra s0, s0, ->a0
    expect: {a0: 0x277e5071e8aca9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x53ab68474f70d844, a1: -91}
    run: sra zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x81650169734768d8, a1: -91}
    run: sra a0, zero, ->a1
    expect: {a1: 0x81650169734768d8}
  - name: RegDst is zero
    given: {a0: 0xb90a591839a29dd3, a1: 0xd6c2cc17d1c00cc1}
    run: sra a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xfa273582ebc8dd11, a1: 0x4d54cf7fb639fa7e}
    run: sra a0, a1, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x4c4a50740c846fa6, t: [0x9ee97f46c6ee302e]}
    run: sra t#1, a0, ->t; sra t#1, a0, ->t
    expect: {t: [-1, 0xfffffffffe7ba5fd, 0x9ee97f46c6ee302e]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xd47eedf465c23233, 30, 31]}
    run: sra t#1, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x538d7f156de93130, 25, 26, 27], u: [28, 29, 30]}
    run: sra t#1, u#4, ->a0
