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
  - name: turns 0 to 6
    given: {sp: 0x7b5a0ca2afa0d578, a0: 0x7816609a0604c9d7, a1: 0xc6ca4cf2cecdbe88, a2: 0x6c66152b42a8b629, a3: 0xbec31a2d6e9edb9, a4: 0xa18a6698f53613e1, a5: 0xd447238210359d8b, a7: 0xaa4, ra: 0x57c, s0: 0xac4, s1: 0x46f, s2: 0x6d9, s3: 0x8a6, s4: 0x64d, memory: {0x46f: 75, 0x57c: ed, 0x64d: 47, 0x6d9: a1, 0x8a6: 2f, 0xaa4: 59, 0xac4: 3d}}
    run: |
      hl.sbi.po sp, [a7, -8], ->s6
      hl.sbi.po a0, [ra, 0], ->s7
      hl.sbi.po a1, [s0, 1], ->s8
      hl.sbi.po a2, [s1, -1], ->x0
      hl.sbi.po a3, [s2, 0xffff], ->x1
      hl.sbi.po a4, [s3, -0x10000], ->x2
      hl.sbi.po a5, [s4, -10], ->x3
    expect: {s6: 0xa9c, s7: 0x57c, s8: 0xac5, x0: 0x46e, x1: 0x106d8, x2: 0xffffffffffff08a6, x3: 0x643, memory: {0x46f: 29, 0x57c: d7, 0x64d: 8b, 0x6d9: b9, 0x8a6: e1, 0xaa4: 78, 0xac4: 88}}
  - name: turns 7 to 13
    given: {a6: 0xef7cdc63fcf06898, a7: 0x4e138a9cf60e36df, ra: 0xddc98aacc0aa67ff, s0: 0x631cd49b3fba315c, s1: 0x139662151ae82cc5, s2: 0x7a98d264734c2bdf, s3: 0x7799c152be6233b0, s5: 0xaaa, s6: 0x498, s7: 0x450, s8: 0x5fb, x0: 0xaa4, x1: 0x596, x2: 0x722, memory: {0x450: 37, 0x498: 03, 0x596: 91, 0x5fb: e9, 0x722: 91, 0xaa4: f9000000000015}}
    run: |
      hl.sbi.po a6, [s5, -2], ->sp
      hl.sbi.po a7, [s6, 13], ->a0
      hl.sbi.po ra, [s7, 5], ->a1
      hl.sbi.po s0, [s8, 13], ->a2
      hl.sbi.po s1, [x0, 4], ->a3
      hl.sbi.po s2, [x1, -15], ->a4
      hl.sbi.po s3, [x2, 8], ->a5
    expect: {sp: 0xaa8, a0: 0x4a5, a1: 0x455, a2: 0x608, a3: 0xaa8, a4: 0x587, a5: 0x72a, memory: {0x450: ff, 0x498: df, 0x596: df, 0x5fb: 5c, 0x722: b0, 0xaa4: c5000000000098}}
  - name: turns 14 to 20
    given: {sp: 0x90b, a0: 0xa1d, a1: 0x71d, a2: 0x61b, a3: 0x4af, a4: 0x738, s4: 0xc81d778829c67737, s5: 0xe3eb1f97ec2b222c, s6: 0x185cd004da0b838a, s7: 0x95851cf65ce7199b, s8: 0xaf1d079bb61de4, x0: 0xfbdb256145707c1f, x1: 0xfe4e2086d98be0da, x3: 0x53b, memory: {0x4af: 7b, 0x53b: 19, 0x61b: 95, 0x71d: 33, 0x738: 21, 0x90b: df, 0xa1d: fb}}
    run: |
      hl.sbi.po s4, [x3, -15], ->a6
      hl.sbi.po s5, [sp, 12], ->a7
      hl.sbi.po s6, [a0, -6], ->ra
      hl.sbi.po s7, [a1, -12], ->s0
      hl.sbi.po s8, [a2, 12], ->s1
      hl.sbi.po x0, [a3, 11], ->s2
      hl.sbi.po x1, [a4, 14], ->s3
    expect: {a6: 0x52c, a7: 0x917, ra: 0xa17, s0: 0x711, s1: 0x627, s2: 0x4ba, s3: 0x746, memory: {0x4af: 1f, 0x53b: 37, 0x61b: e4, 0x71d: 9b, 0x738: da, 0x90b: 2c, 0xa1d: 8a}}
  - name: turns 21 to 24
    given: {sp: 0x893ee34f261556e6, a5: 0x8b6, a6: 0x842, a7: 0x8f3, x2: 0xc8e9deaf922c1d7f, x3: 0xa99802ed7410996e, t: [0x841b27217a16e5bd, 0x77d], memory: {0x77d: 9f, 0x842: 2f, 0x8b6: f3, 0x8f3: 73}}
    run: hl.sbi.po x2, [a5, 6], ->s4; hl.sbi.po x3, [a6, -4], ->s5; hl.sbi.po sp, [a7, -5], ->s6; hl.sbi.po t#1, [t#2, 10], ->s7
    expect: {s4: 0x8bc, s5: 0x83e, s6: 0x8ee, s7: 0x787, memory: {0x77d: bd, 0x842: 6e, 0x8b6: 7f, 0x8f3: e6}}
  - name: turns 25
    given: {t: [24, 0x5d3fdb24e8382518, 0x4a3], memory: {0x4a3: 15}}
    run: hl.sbi.po t#2, [t#3, 3], ->s8
    expect: {s8: 0x4a6, memory: {0x4a3: 18}}
  - name: turns 26
    given: {t: [24, 25, 0x352f3a9d86c42f60, 0x45d], memory: {0x45d: 67}}
    run: hl.sbi.po t#3, [t#4, -6], ->x0
    expect: {x0: 0x457, memory: {0x45d: 60}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xebf2d562f9ee7f12], u: [0x540], memory: {0x540: 3f}}
    run: hl.sbi.po t#4, [u#1, -1], ->x1
    expect: {x1: 0x53f, memory: {0x540: 12}}
  - name: turns 28
    given: {u: [0xc7ad44383c613f14, 0x54e], memory: {0x54e: c5}}
    run: hl.sbi.po u#1, [u#2, -9], ->x2
    expect: {x2: 0x545, memory: {0x54e: 14}}
  - name: turns 29
    given: {u: [28, 0xf4377d4ddf335de3, 0x852], memory: {0x852: 01}}
    run: hl.sbi.po u#2, [u#3, 14], ->x3
    expect: {x3: 0x860, memory: {0x852: e3}}
  - name: turns 30
    given: {u: [28, 29, 0x7e16475e468b2c46, 0x451], memory: {0x451: a1}}
    run: hl.sbi.po u#3, [u#4, -12], ->sp
    expect: {sp: 0x445, memory: {0x451: 46}}
  - name: turns 31
    given: {t: [0x4d6], u: [28, 29, 30, 0xff3902ccffe162c4], memory: {0x4d6: 1d}}
    run: hl.sbi.po u#4, [t#1, -15], ->a0
    expect: {a0: 0x4c7, memory: {0x4d6: c4}}
