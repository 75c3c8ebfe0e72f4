id: PTO-AVS-AGU-HL-SWI-UPO-ALIAS-001
summary: "HL.SWI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xade4611d28bf9f00], u: [28, 29, 30, 0x8a4], memory: {0x8a4: 8544232f}}
    run: hl.swi.upo t#4, [u#4, -12], ->u
    expect: {u: [0x898, 28, 29, 30], memory: {0x8a4: 009fbf28}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x850], u: [28, 29, 30, 0xda61089f5fd13fe1], memory: {0x850: 6b1fa1fd}}
    run: hl.swi.upo u#4, [t#4, -7], ->t
    expect: {t: [0x849, 24, 25, 26], memory: {0x850: e13fd15f}}
  - name: U to U
    given: {u: [0x33aa50f90a87a601, 0x998], memory: {0x998: 7fd494bc}}
    run: hl.swi.upo u#1, [u#2, -14], ->u
    expect: {u: [0x98a, 0x33aa50f90a87a601, 0x998], memory: {0x998: 01a6870a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x740, x3: 0x252094786953fd53, memory: {0x740: 7be0f11f}}
    run: hl.swi.upo x3, [a0, 9], ->x3
    expect: {x3: 0x749, memory: {0x740: 53fd5369}}
  - name: RegDst is SrcR
    given: {a0: 0x5fd17f520917a453, x3: 0x8c0, memory: {0x8c0: dfb2be0a}}
    run: hl.swi.upo a0, [x3, -6], ->x3
    expect: {x3: 0x8ba, memory: {0x8c0: 53a41709}}
  - name: one register in every source
    given: {a0: -91, x3: 0x67c, memory: {0x67c: bd920dd9}}
    run: hl.swi.upo x3, [x3, -5], ->a0
    expect: {a0: 0x677, memory: {0x67c: 7c060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x7b8, a1: -91, memory: {0x7b8: f1409a6b}}
    run: hl.swi.upo zero, [a0, 10], ->a1
    expect: {a1: 0x7c2, memory: {0x7b8: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x77c70d4fda1e6e3, a1: 0x8b4, memory: {0x8b4: 97c46ba7}}
    run: hl.swi.upo a0, [a1, 11], ->zero
    expect: {memory: {0x8b4: e3e6a1fd}}
  - name: discard codes
    given: {a0: 0x5ee099aefe4f3cd4, a1: 0x758, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x758: 0d0d5993}}
    run: |
      hl.swi.upo a0, [a1, 15], ->discard27
      hl.swi.upo a0, [a1, 15], ->discard25
      hl.swi.upo a0, [a1, 15], ->discard29
      hl.swi.upo a0, [a1, 15], ->discard28
      hl.swi.upo a0, [a1, 15], ->discard24
      hl.swi.upo a0, [a1, 15], ->discard26
    expect: {memory: {0x758: d43c4ffe}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x36a1555e9c326f3c, a0: 0x29362d9bbf8c30e3, a1: 0xc2daf62d42d5d063, a2: 0x310f98d02a493c14, a3: 0x4d28708b0c70e11b, a4: 0x834e5ca7d9a86fd3, a5: 0xd8a3cf9d088204b3, a7: 0x4ec, ra: 0x518, s0: 0x5dc, s1: 0x944, s2: 0x62c, s3: 0x6fc, s4: 0x510, memory: {0x4ec: 019255a2, 0x510: 61f2647c00000000 2d7eeb19, 0x5dc: 49e59130, 0x62c: 1b7c7ba7, 0x6fc: 21e33c63, 0x944: f96f55c0}}
    run: |
      hl.swi.upo sp, [a7, -14], ->s6
      hl.swi.upo a0, [ra, 0], ->s7
      hl.swi.upo a1, [s0, 1], ->s8
      hl.swi.upo a2, [s1, -1], ->x0
      hl.swi.upo a3, [s2, 0xffff], ->x1
      hl.swi.upo a4, [s3, -0x10000], ->x2
      hl.swi.upo a5, [s4, 8], ->x3
    expect: {s6: 0x4de, s7: 0x518, s8: 0x5dd, x0: 0x943, x1: 0x1062b, x2: 0xffffffffffff06fc, x3: 0x518, memory: {0x4ec: 3c6f329c, 0x510: b304820800000000 e3308cbf, 0x5dc: 63d0d542, 0x62d: e1700c, 0x6fc: d36fa8d9, 0x944: 143c492a}}
  - name: turns 7 to 13
    given: {a6: 0x7d774288c275f52f, a7: 0x74fbe95e50beacd3, ra: 0x7d24726129a22bd9, s0: 0xb0feb91988df2927, s1: 0x954086426ff2e703, s2: 0x792a63ca5c2d8586, s3: 0x2a2bdbf2fa2eceec, s5: 0x894, s6: 0xa24, s7: 0x704, s8: 0x630, x0: 0x92c, x1: 0xa40, x2: 0x730, memory: {0x630: 93cef7d8, 0x704: d1501ca7, 0x730: 2d1d6825, 0x894: 73b020b6, 0x92c: 8f7f0868, 0xa24: cf4b58a5, 0xa40: a92882b4}}
    run: |
      hl.swi.upo a6, [s5, 8], ->sp
      hl.swi.upo a7, [s6, 6], ->a0
      hl.swi.upo ra, [s7, 1], ->a1
      hl.swi.upo s0, [s8, 10], ->a2
      hl.swi.upo s1, [x0, 1], ->a3
      hl.swi.upo s2, [x1, 7], ->a4
      hl.swi.upo s3, [x2, 7], ->a5
    expect: {sp: 0x89c, a0: 0xa2a, a1: 0x705, a2: 0x63a, a3: 0x92d, a4: 0xa47, a5: 0x737, memory: {0x630: 2729df88, 0x704: d92ba229, 0x730: ecce2efa, 0x894: 2ff575c2, 0x92c: 03e7f26f, 0xa24: d3acbe50, 0xa40: 86852d5c}}
  - name: turns 14 to 20
    given: {sp: 0x898, a0: 0x7e8, a1: 0x914, a2: 0x5d8, a3: 0x96c, a4: 0x98c, s4: 0x381f80d0ce354b52, s5: 0x9920983c2e3479b7, s6: 0xa3db98d7bb3bfab6, s7: 0x7826ee38f7153b78, s8: 0x85316c004a3e61aa, x0: 0xec1674ad369e7813, x1: 0x3bc1cc057a513a9d, x3: 0x930, memory: {0x5d8: 5b67962a, 0x7e8: cdc7ecef, 0x898: 4fa1e382, 0x914: 0120b383, 0x930: 138cc543, 0x96c: 9d73a8b8, 0x98c: 556fbee1}}
    run: |
      hl.swi.upo s4, [x3, -14], ->a6
      hl.swi.upo s5, [sp, -13], ->a7
      hl.swi.upo s6, [a0, -4], ->ra
      hl.swi.upo s7, [a1, 13], ->s0
      hl.swi.upo s8, [a2, 8], ->s1
      hl.swi.upo x0, [a3, -1], ->s2
      hl.swi.upo x1, [a4, 15], ->s3
    expect: {a6: 0x922, a7: 0x88b, ra: 0x7e4, s0: 0x921, s1: 0x5e0, s2: 0x96b, s3: 0x99b, memory: {0x5d8: aa613e4a, 0x7e8: b6fa3bbb, 0x898: b779342e, 0x914: 783b15f7, 0x930: 524b35ce, 0x96c: 13789e36, 0x98c: 9d3a517a}}
  - name: turns 21 to 24
    given: {sp: 0x2e7f083e2ba47330, a5: 0x60c, a6: 0x7a4, a7: 0x8e0, x2: 0xa0b06096807f112c, x3: 0xd4c10b32cc11d990, t: [0xd09b81f8151654b0, 0xac4], memory: {0x60c: 4912feee, 0x7a4: 97519996, 0x8e0: 21373b52, 0xac4: 8d6d57fd}}
    run: hl.swi.upo x2, [a5, -11], ->s4; hl.swi.upo x3, [a6, 10], ->s5; hl.swi.upo sp, [a7, -7], ->s6; hl.swi.upo t#1, [t#2, 6], ->s7
    expect: {s4: 0x601, s5: 0x7ae, s6: 0x8d9, s7: 0xaca, memory: {0x60c: 2c117f80, 0x7a4: 90d911cc, 0x8e0: 3073a42b, 0xac4: b0541615}}
  - name: turns 25
    given: {t: [24, 0x797c255099dc17ad, 0xa68], memory: {0xa68: e9fc8f83}}
    run: hl.swi.upo t#2, [t#3, -14], ->s8
    expect: {s8: 0xa5a, memory: {0xa68: ad17dc99}}
  - name: turns 26
    given: {t: [24, 25, 0xc9ad02d96255cf03, 0x5bc], memory: {0x5bc: a5391d88}}
    run: hl.swi.upo t#3, [t#4, 2], ->x0
    expect: {x0: 0x5be, memory: {0x5bc: 03cf5562}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x43a3e131ce5519f6], u: [0x8a4], memory: {0x8a4: dd2ebc31}}
    run: hl.swi.upo t#4, [u#1, -1], ->x1
    expect: {x1: 0x8a3, memory: {0x8a4: f61955ce}}
  - name: turns 28
    given: {u: [0x169940ad0bb157a5, 0x6e8], memory: {0x6e8: 21e536b3}}
    run: hl.swi.upo u#1, [u#2, 1], ->x2
    expect: {x2: 0x6e9, memory: {0x6e8: a557b10b}}
  - name: turns 29
    given: {u: [28, 0xe5e8c54645b437ac, 0x7c0], memory: {0x7c0: 65a0b76d}}
    run: hl.swi.upo u#2, [u#3, -6], ->x3
    expect: {x3: 0x7ba, memory: {0x7c0: ac37b445}}
  - name: turns 30
    given: {u: [28, 29, 0xa967f0d7a04651c4, 0x674], memory: {0x674: 77b5f3ba}}
    run: hl.swi.upo u#3, [u#4, 3], ->sp
    expect: {sp: 0x677, memory: {0x674: c45146a0}}
  - name: turns 31
    given: {t: [0x9e4], u: [28, 29, 30, 0x43225dcbff91d088], memory: {0x9e4: 4b11e318}}
    run: hl.swi.upo u#4, [t#1, -7], ->a0
    expect: {a0: 0x9dd, memory: {0x9e4: 88d091ff}}
