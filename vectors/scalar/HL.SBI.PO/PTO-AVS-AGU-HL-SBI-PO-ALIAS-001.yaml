id: PTO-AVS-AGU-HL-SBI-PO-ALIAS-001
summary: "HL.SBI.PO: routing, aliasing, nowhere, every code"
instruction: HL.SBI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5a1dc43cba9ce1a1], u: [28, 29, 30, 0x6e5], memory: {0x6e5: a1}}
    run: hl.sbi.po t#4, [u#4, -13], ->u
    expect: {u: [0x6d8, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x9bb], u: [28, 29, 30, 0x9794391b77ef56bc], memory: {0x9bb: 35}}
    run: hl.sbi.po u#4, [t#4, 5], ->t
    expect: {t: [0x9c0, 24, 25, 26], memory: {0x9bb: bc}}
  - name: U to U
    given: {u: [0xb1684b6034e4b9ab, 0x752], memory: {0x752: 35}}
    run: hl.sbi.po u#1, [u#2, -9], ->u
    expect: {u: [0x749, 0xb1684b6034e4b9ab, 0x752], memory: {0x752: ab}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x923, x3: 0xe045742d866f6abf, memory: {0x923: f5}}
    run: hl.sbi.po x3, [a0, 15], ->x3
    expect: {x3: 0x932, memory: {0x923: bf}}
  - name: RegDst is SrcR
    given: {a0: 0xc16e408e16e59f6e, x3: 0x9cc, memory: {0x9cc: 6f}}
    run: hl.sbi.po a0, [x3, -2], ->x3
    expect: {x3: 0x9ca, memory: {0x9cc: 6e}}
  - name: one register in every source
    given: {a0: -91, x3: 0x5aa, memory: {0x5aa: 19}}
    run: hl.sbi.po x3, [x3, -15], ->a0
    expect: {a0: 0x59b, memory: {0x5aa: aa}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7f2, a1: -91, memory: {0x7f2: 1b}}
    run: hl.sbi.po zero, [a0, 5], ->a1
    expect: {a1: 0x7f7, memory: {0x7f2: 00}}
  - name: RegDst is zero
    given: {a0: 0x2ecaab2007171c1, a1: 0x7bb, memory: {0x7bb: c1}}
    run: hl.sbi.po a0, [a1, 13], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x278ba68e952ba99b, a1: 0x543, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x543: 43}}
    run: |
      hl.sbi.po a0, [a1, 9], ->discard24
      hl.sbi.po a0, [a1, 9], ->discard28
      hl.sbi.po a0, [a1, 9], ->discard26
      hl.sbi.po a0, [a1, 9], ->discard25
      hl.sbi.po a0, [a1, 9], ->discard27
      hl.sbi.po a0, [a1, 9], ->discard29
    expect: {memory: {0x543: 9b}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x7816609a0604c9d7, a0: 0xc6ca4cf2cecdbe88, a1: 0x6c66152b42a8b629, a2: 0xbec31a2d6e9edb9, a3: 0xa18a6698f53613e1, a4: 0xd447238210359d8b, a5: 0xef7cdc63fcf06898, a6: 0xaa4, a7: 0x57c, ra: 0xac4, s0: 0x46f, s1: 0x6d9, s2: 0x8a6, s3: 0x64d, s4: 0xaaa, memory: {0x46f: 75, 0x57c: ed, 0x64d: 47, 0x6d9: a1, 0x8a6: 2f, 0xaa4: 59000000000015, 0xac4: 3d}}
    run: |
      hl.sbi.po zero, [a6, -8], ->s5
      hl.sbi.po sp, [a7, 0], ->s6
      hl.sbi.po a0, [ra, 1], ->s7
      hl.sbi.po a1, [s0, -1], ->s8
      hl.sbi.po a2, [s1, 0xffff], ->x0
      hl.sbi.po a3, [s2, -0x10000], ->x1
      hl.sbi.po a4, [s3, -10], ->x2
      hl.sbi.po a5, [s4, -2], ->x3
    expect: {s5: 0xa9c, s6: 0x57c, s7: 0xac5, s8: 0x46e, x0: 0x106d8, x1: 0xffffffffffff08a6, x2: 0x643, x3: 0xaa8, memory: {0x46f: 29, 0x57c: d7, 0x64d: 8b, 0x6d9: b9, 0x8a6: e1, 0xaa4: 00000000000098, 0xac4: 88}}
  - name: turns 8 to 15
    given: {a6: 0x4e138a9cf60e36df, a7: 0xddc98aacc0aa67ff, ra: 0x631cd49b3fba315c, s0: 0x139662151ae82cc5, s1: 0x7a98d264734c2bdf, s2: 0x7799c152be6233b0, s3: 0xc81d778829c67737, s4: 0xe3eb1f97ec2b222c, s5: 0x498, s6: 0x450, s7: 0x5fb, s8: 0xaa4, x0: 0x596, x1: 0x722, x2: 0x53b, x3: 0x90b, memory: {0x450: 37, 0x498: 03, 0x53b: 19, 0x596: 91, 0x5fb: e9, 0x722: 91, 0x90b: df, 0xaa4: f9}}
    run: |
      hl.sbi.po a6, [s5, 13], ->zero
      hl.sbi.po a7, [s6, 5], ->sp
      hl.sbi.po ra, [s7, 13], ->a0
      hl.sbi.po s0, [s8, 4], ->a1
      hl.sbi.po s1, [x0, -15], ->a2
      hl.sbi.po s2, [x1, 8], ->a3
      hl.sbi.po s3, [x2, -15], ->a4
      hl.sbi.po s4, [x3, 12], ->a5
    expect: {sp: 0x455, a0: 0x608, a1: 0xaa8, a2: 0x587, a3: 0x72a, a4: 0x52c, a5: 0x917, memory: {0x450: ff, 0x498: df, 0x53b: 37, 0x596: df, 0x5fb: 5c, 0x722: b0, 0x90b: 2c, 0xaa4: c5}}
  - name: turns 17 to 23
    given: {sp: 0x502, a0: 0x9d6, a1: 0x9d0, a2: 0x984, a3: 0x72d, a4: 0x842, a5: 0x8f3, s6: 0xb68b26415badb63e, s7: 0x4d0ddedde8f6532, s8: 0xe304c2de93891e14, x0: 0x5f134df31c7dfb15, x1: 0xc8e9deaf922c1d7f, x2: 0xa99802ed7410996e, x3: 0x893ee34f261556e6, memory: {0x502: 0d, 0x72d: f3, 0x842: 2f, 0x8f3: 73, 0x984: 6d, 0x9d0: 4d000000000083}}
    run: |
      hl.sbi.po s6, [sp, -3], ->a7
      hl.sbi.po s7, [a0, 10], ->ra
      hl.sbi.po s8, [a1, -3], ->s0
      hl.sbi.po x0, [a2, 8], ->s1
      hl.sbi.po x1, [a3, 6], ->s2
      hl.sbi.po x2, [a4, -4], ->s3
      hl.sbi.po x3, [a5, -5], ->s4
    expect: {a7: 0x4ff, ra: 0x9e0, s0: 0x9cd, s1: 0x98c, s2: 0x733, s3: 0x83e, s4: 0x8ee, memory: {0x502: 3e, 0x72d: 7f, 0x842: 6e, 0x8f3: e6, 0x984: 15, 0x9d0: 14000000000032}}
  - name: turns 24
    given: {t: [0x841b27217a16e5bd, 0x77d], memory: {0x77d: 9f}}
    run: hl.sbi.po t#1, [t#2, 10], ->s5
    expect: {s5: 0x787, memory: {0x77d: bd}}
  - name: turns 25
    given: {t: [24, 0x5d3fdb24e8382518, 0x4a3], memory: {0x4a3: 15}}
    run: hl.sbi.po t#2, [t#3, 3], ->s6
    expect: {s6: 0x4a6, memory: {0x4a3: 18}}
  - name: turns 26
    given: {t: [24, 25, 0x352f3a9d86c42f60, 0x45d], memory: {0x45d: 67}}
    run: hl.sbi.po t#3, [t#4, -6], ->s7
    expect: {s7: 0x457, memory: {0x45d: 60}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xebf2d562f9ee7f12], u: [0x540], memory: {0x540: 3f}}
    run: hl.sbi.po t#4, [u#1, -1], ->s8
    expect: {s8: 0x53f, memory: {0x540: 12}}
  - name: turns 28
    given: {u: [0xc7ad44383c613f14, 0x54e], memory: {0x54e: c5}}
    run: hl.sbi.po u#1, [u#2, -9], ->x0
    expect: {x0: 0x545, memory: {0x54e: 14}}
  - name: turns 29
    given: {u: [28, 0xf4377d4ddf335de3, 0x852], memory: {0x852: 01}}
    run: hl.sbi.po u#2, [u#3, 14], ->x1
    expect: {x1: 0x860, memory: {0x852: e3}}
  - name: turns 30
    given: {u: [28, 29, 0x7e16475e468b2c46, 0x451], memory: {0x451: a1}}
    run: hl.sbi.po u#3, [u#4, -12], ->x2
    expect: {x2: 0x445, memory: {0x451: 46}}
  - name: turns 31
    given: {t: [0x4d6], u: [28, 29, 30, 0xff3902ccffe162c4], memory: {0x4d6: 1d}}
    run: hl.sbi.po u#4, [t#1, -15], ->x3
    expect: {x3: 0x4c7, memory: {0x4d6: c4}}
