id: PTO-AVS-AGU-HL-SWI-PR-ALIAS-001
summary: "HL.SWI.PR: routing, aliasing, nowhere, every code"
instruction: HL.SWI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x3ac1190d8a1d79cf], u: [28, 29, 30, 0x834], memory: {0x868: d923b524}}
    run: hl.swi.pr t#4, [u#4, 13], ->u
    expect: {u: [0x868, 28, 29, 30], memory: {0x868: cf791d8a}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x988], u: [28, 29, 30, 0x83b0f379c3ab5f4c], memory: {0x9c4: 9925d74d}}
    run: hl.swi.pr u#4, [t#4, 15], ->t
    expect: {t: [0x9c4, 24, 25, 26], memory: {0x9c4: 4c5fabc3}}
  - name: U to U
    given: {u: [0x920c78f1dba8bc36, 0xa44], memory: {0xa70: c1c07948}}
    run: hl.swi.pr u#1, [u#2, 11], ->u
    expect: {u: [0xa70, 0x920c78f1dba8bc36, 0xa44], memory: {0xa70: 36bca8db}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x954, x3: 0xf05c7ca7ff5f4d9c, memory: {0x924: e37e6ea4}}
    run: hl.swi.pr x3, [a0, -12], ->x3
    expect: {x3: 0x924, memory: {0x924: 9c4d5fff}}
  - name: RegDst is SrcR
    given: {a0: 0x4b8680098bacc153, x3: 0x754, memory: {0x770: 172d7b9e}}
    run: hl.swi.pr a0, [x3, 7], ->x3
    expect: {x3: 0x770, memory: {0x770: 53c1ac8b}}
  - name: one register in every source
    given: {a0: -91, x3: 0xb00, memory: {0xac4: d14a2d57}}
    run: hl.swi.pr x3, [x3, -15], ->a0
    expect: {a0: 0xac4, memory: {0xac4: 000b0000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x6e8, memory: {0x70c: 7343c3a0}}
    run: hl.swi.pr zero, [a0, 9], ->a1
    expect: {a1: 0x70c, memory: {0x70c: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xc5ff4b0b7bb9648a, memory: {0x18: 5728f1b4}}
    run: hl.swi.pr a0, [zero, 6], ->a1
    expect: {a1: 24, memory: {0x18: 8a64b97b}}
  - name: RegDst is zero
    given: {a0: 0xe0894030ed4462fd, a1: 0x5e8, memory: {0x5e0: a37114f5}}
    run: hl.swi.pr a0, [a1, -2], ->zero
    expect: {memory: {0x5e0: fd6244ed}}
  - name: discard codes
    given: {a0: 0xe170a3da6d55d929, a1: 0xae0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xacc: 5bd8e66f}}
    run: |
      hl.swi.pr a0, [a1, -5], ->discard26
      hl.swi.pr a0, [a1, -5], ->discard29
      hl.swi.pr a0, [a1, -5], ->discard25
      hl.swi.pr a0, [a1, -5], ->discard28
      hl.swi.pr a0, [a1, -5], ->discard27
      hl.swi.pr a0, [a1, -5], ->discard24
    expect: {memory: {0xacc: 29d9556d}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x772f0724bd207035, a0: 0xa729e9d800691a51, a1: 0xaed2752e3d64a90f, a2: 0xbec0c737bd50c1df, a3: 0xdfb94bf12f75ae48, a4: 0xf73fc803ea96ce06, a5: 0x7a385c169e825669, a7: 0x99c, ra: 0x6c8, s0: 0xa08, s1: 0x9d8, s2: 0xfffffffffffc06e0, s3: 0x40528, s4: 0xa6c, memory: {0x528: e1a27aa2, 0x6c8: db2e237a, 0x6dc: fbe01c5e, 0x96c: c1f2221e, 0x9d4: f1ec68e5, 0xa0c: 299571ba, 0xaa0: 938cc7d9}}
    run: |
      hl.swi.pr sp, [a7, -12], ->s6
      hl.swi.pr a0, [ra, 0], ->s7
      hl.swi.pr a1, [s0, 1], ->s8
      hl.swi.pr a2, [s1, -1], ->x0
      hl.swi.pr a3, [s2, 0xffff], ->x1
      hl.swi.pr a4, [s3, -0x10000], ->x2
      hl.swi.pr a5, [s4, 13], ->x3
    expect: {s6: 0x96c, s7: 0x6c8, s8: 0xa0c, x0: 0x9d4, x1: 0x6dc, x2: 0x528, x3: 0xaa0, memory: {0x528: 06ce96ea, 0x6c8: 511a6900, 0x6dc: 48ae752f, 0x96c: 357020bd, 0x9d4: dfc150bd, 0xa0c: 0fa9643d, 0xaa0: 6956829e}}
  - name: turns 7 to 13
    given: {a6: 0xcb20903ed30731a9, a7: 0xc120fac0bbac3793, ra: 0x49bba71d720a9140, s0: 0x9fd8725e5052ecf9, s1: 0x70ca4421226e3329, s2: 0x29cf975cc201ee90, s3: 0x573240ad442c4d1d, s5: 0x6b0, s6: 0x8a4, s7: 0x970, s8: 0x760, x0: 0x610, x1: 0x7dc, x2: 0x5f4, memory: {0x614: f97c8910, 0x630: 57b422ab, 0x6c8: 958a9d5c, 0x770: 0d7adb77, 0x7f0: 05804ced, 0x878: dd64bf6d, 0x9a8: 39ef8b94}}
    run: |
      hl.swi.pr a6, [s5, 6], ->sp
      hl.swi.pr a7, [s6, -11], ->a0
      hl.swi.pr ra, [s7, 14], ->a1
      hl.swi.pr s0, [s8, 4], ->a2
      hl.swi.pr s1, [x0, 1], ->a3
      hl.swi.pr s2, [x1, 5], ->a4
      hl.swi.pr s3, [x2, 15], ->a5
    expect: {sp: 0x6c8, a0: 0x878, a1: 0x9a8, a2: 0x770, a3: 0x614, a4: 0x7f0, a5: 0x630, memory: {0x614: 29336e22, 0x630: 1d4d2c44, 0x6c8: a93107d3, 0x770: f9ec5250, 0x7f0: 90ee01c2, 0x878: 9337acbb, 0x9a8: 40910a72}}
  - name: turns 14 to 20
    given: {sp: 0x6b0, a0: 0x8b0, a1: 0x9b8, a2: 0x9c0, a3: 0x794, a4: 0x788, s4: 0x9a3454084831dda6, s5: 0x23912b5c01b0675b, s6: 0xaa9bbd27411b0e89, s7: 0xbd85c6385a3b21c7, s8: 0xd4dc0d96505b1e97, x0: 0x317520e0c503dce4, x1: 0xedb2ad13d37b64ca, x3: 0xa5c, memory: {0x6cc: 1f656858, 0x74c: 9d673dd2, 0x784: 5121ed95, 0x87c: 5b739af0, 0x97c: a73842f6, 0x990: ad63337f, 0xa84: eb2801bb}}
    run: |
      hl.swi.pr s4, [x3, 10], ->a6
      hl.swi.pr s5, [sp, 7], ->a7
      hl.swi.pr s6, [a0, -13], ->ra
      hl.swi.pr s7, [a1, -15], ->s0
      hl.swi.pr s8, [a2, -12], ->s1
      hl.swi.pr x0, [a3, -4], ->s2
      hl.swi.pr x1, [a4, -15], ->s3
    expect: {a6: 0xa84, a7: 0x6cc, ra: 0x87c, s0: 0x97c, s1: 0x990, s2: 0x784, s3: 0x74c, memory: {0x6cc: 5b67b001, 0x74c: ca647bd3, 0x784: e4dc03c5, 0x87c: 890e1b41, 0x97c: c7213b5a, 0x990: 971e5b50, 0xa84: a6dd3148}}
  - name: turns 21 to 24
    given: {sp: 0x81137f650ee72f4a, a5: 0x500, a6: 0xa50, a7: 0x908, x2: 0xa06fd937355745c0, x3: 0xc9ec3095a1b5ee1c, t: [0xeb848055805fa1c2, 0x854], memory: {0x4ec: 15fbe079, 0x888: 7dfc305d, 0x8f4: 09985f13, 0xa18: 676776e6}}
    run: hl.swi.pr x2, [a5, -5], ->s4; hl.swi.pr x3, [a6, -14], ->s5; hl.swi.pr sp, [a7, -5], ->s6; hl.swi.pr t#1, [t#2, 13], ->s7
    expect: {s4: 0x4ec, s5: 0xa18, s6: 0x8f4, s7: 0x888, memory: {0x4ec: c0455735, 0x888: c2a15f80, 0x8f4: 4a2fe70e, 0xa18: 1ceeb5a1}}
  - name: turns 25
    given: {t: [24, 0x2f3e0282ea6286ec, 0xaac], memory: {0xad4: 9fb0ddba}}
    run: hl.swi.pr t#2, [t#3, 10], ->s8
    expect: {s8: 0xad4, memory: {0xad4: ec8662ea}}
  - name: turns 26
    given: {t: [24, 25, 0x9d364521baba9020, 0xa88], memory: {0xa58: d389f635}}
    run: hl.swi.pr t#3, [t#4, -12], ->x0
    expect: {x0: 0xa58, memory: {0xa58: 2090baba}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xec06fcf8ff311c4f], u: [0x818], memory: {0x80c: bf9ce4a0}}
    run: hl.swi.pr t#4, [u#1, -3], ->x1
    expect: {x1: 0x80c, memory: {0x80c: 4f1c31ff}}
  - name: turns 28
    given: {u: [0x1d0c4baa16817f88, 0xab4], memory: {0xa90: 33db91e6}}
    run: hl.swi.pr u#1, [u#2, -9], ->x2
    expect: {x2: 0xa90, memory: {0xa90: 887f8116}}
  - name: turns 29
    given: {u: [28, 0x716647e9956e9480, 0x908], memory: {0x8ec: bb0400c7}}
    run: hl.swi.pr u#2, [u#3, -7], ->x3
    expect: {x3: 0x8ec, memory: {0x8ec: 80946e95}}
  - name: turns 30
    given: {u: [28, 29, 0x8e76589454a6b02, 0x950], memory: {0x948: d7f59198}}
    run: hl.swi.pr u#3, [u#4, -2], ->sp
    expect: {sp: 0x948, memory: {0x948: 026b4a45}}
  - name: turns 31
    given: {t: [0x428], u: [28, 29, 30, 0x3a7d32d96277e852], memory: {0x458: 05f241a7}}
    run: hl.swi.pr u#4, [t#1, 12], ->a0
    expect: {a0: 0x458, memory: {0x458: 52e87762}}
