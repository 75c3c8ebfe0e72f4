id: PTO-AVS-SCALAR-SRA-MASKED-001
summary: SRA takes the low bits of a count from any source
instruction: SRA
origin: avs fill, with the model's results
run: sra a0, a1, ->a2
cases:
- rule: The count is taken modulo 64
  given: {a2: -91}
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
  - name: negative, by twice the width
    given: {a0: 0xa7734b7604fe3ae9, a1: 0x80}
    expect: {a2: 0xa7734b7604fe3ae9}
  - name: positive, by twice the width
    given: {a0: 0x588cb489fb01c516, a1: 0x80}
    expect: {a2: 0x588cb489fb01c516}
  - name: negative, by bit 32 and 3
    given: {a0: 0x9e08abea99025ce5, a1: 0x100000003}
    expect: {a2: 0xf3c1157d53204b9c}
  - name: positive, by bit 32 and 3
    given: {a0: 0x61f7541566fda31a, a1: 0x100000003}
    expect: {a2: 0xc3eea82acdfb463}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x61ce5ed459d42c74], u: [28, 29, 30, 0x230b5f4e7ecc5506]}
    run: sra t#4, u#4, ->u
    expect: {u: [0x187397b516750b1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x722b4a893533957a], u: [28, 29, 30, 0x338e4f70be218a8d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: sra u#4, t#4, ->t
    expect: {t: [12, 24, 25, 26]}
  - name: U to U
    given: {u: [0x549dfecf92019eb6, 0x586dd12446c6aaf7]}
    run: sra u#1, u#2, ->u
    expect: {u: [0xa9, 0x549dfecf92019eb6, 0x586dd12446c6aaf7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xc53c11d31ebc7281, x3: 0x41d7d98a1c640d22}
    run: sra x3, a0, ->x3
    expect: {x3: 0x20ebecc50e320691}
  - name: RegDst is SrcR
    given: {a0: 0xc8031d3a23d26c2c, x3: 0xd159530973bc805a}
    run: sra a0, x3, ->x3
    expect: {x3: 0xfffffff200c74e88}
  - name: one register in every source
    given: {a0: -91, x3: 0xc2c4623b8bbeac8b}
    run: sra x3, x3, ->a0
    expect: {a0: 0xfff8588c477177d5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xf8500400d2eb4fa6, a1: -91}
    run: sra zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xc3ac0606b7e951d0, a1: -91}
    run: sra a0, zero, ->a1
    expect: {a1: 0xc3ac0606b7e951d0}
  - name: RegDst is zero
    given: {a0: 0xd6c2cc17d1c00cc1, a1: 0x6fe13fb5832fdf77}
    run: sra a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb7036e7212f42c13, a1: 0xc2e8f95c8e88f518, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      sra a0, a1, ->discard29
      sra a0, a1, ->discard26
      sra a0, a1, ->discard27
      sra a0, a1, ->discard24
      sra a0, a1, ->discard25
      sra a0, a1, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xd1e158d5538d7f15, t: [0x6de9313072e777e6]}
    run: sra t#1, a0, ->t; sra t#1, a0, ->t
    expect: {t: [0x1b7a4c, 0x36f49898397, 0x6de9313072e777e6]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0x554b80386348dd68, 30, 31]}
    run: sra t#4, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xee366d04296399dc, 25, 26, 27], u: [28, 29, 30]}
    run: sra t#1, u#4, ->a0
