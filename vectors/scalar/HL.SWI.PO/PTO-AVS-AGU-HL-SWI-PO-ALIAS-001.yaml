id: PTO-AVS-AGU-HL-SWI-PO-ALIAS-001
summary: "HL.SWI.PO: routing, aliasing, nowhere, every code"
instruction: HL.SWI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x89d6b5850581f9b4], u: [28, 29, 30, 0x6a0], memory: {0x6a0: cfda8df0}}
    run: hl.swi.po t#4, [u#4, -5], ->u
    expect: {u: [0x68c, 28, 29, 30], memory: {0x6a0: b4f98105}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x498], u: [28, 29, 30, 0xe699db73ae312e6b], memory: {0x498: 21f11195}}
    run: hl.swi.po u#4, [t#4, 3], ->t
    expect: {t: [0x4a4, 24, 25, 26], memory: {0x498: 6b2e31ae}}
  - name: U to U
    given: {u: [0x496f34311f75d677, 0x548], memory: {0x548: d5d60d37}}
    run: hl.swi.po u#1, [u#2, -12], ->u
    expect: {u: [0x518, 0x496f34311f75d677, 0x548], memory: {0x548: 77d6751f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x63c, x3: 0x71f6a92d2425b5ee, memory: {0x63c: 65ef322e}}
    run: hl.swi.po x3, [a0, -15], ->x3
    expect: {x3: 0x600, memory: {0x63c: eeb52524}}
  - name: RegDst is SrcR
    given: {a0: 0xec52ce140595015f, x3: 0xa5c, memory: {0xa5c: 85b15f77}}
    run: hl.swi.po a0, [x3, 2], ->x3
    expect: {x3: 0xa64, memory: {0xa5c: 5f019505}}
  - name: one register in every source
    given: {a0: -91, x3: 0x590, memory: {0x590: d9ce5dfd}}
    run: hl.swi.po x3, [x3, 12], ->a0
    expect: {a0: 0x5c0, memory: {0x590: 90050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x79c, a1: -91, memory: {0x79c: 7d954998}}
    run: hl.swi.po zero, [a0, 10], ->a1
    expect: {a1: 0x7c4, memory: {0x79c: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x7386d9ac27fd41df, a1: 0x46c, memory: {0x46c: 73e558d9}}
    run: hl.swi.po a0, [a1, -3], ->zero
    expect: {memory: {0x46c: df41fd27}}
  - name: discard codes
    given: {a0: 0xbe117f9748df9eff, a1: 0xaac, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaac: 7f1a9b1e}}
    run: |
      hl.swi.po a0, [a1, -1], ->discard28
      hl.swi.po a0, [a1, -1], ->discard27
      hl.swi.po a0, [a1, -1], ->discard29
      hl.swi.po a0, [a1, -1], ->discard24
      hl.swi.po a0, [a1, -1], ->discard25
      hl.swi.po a0, [a1, -1], ->discard26
    expect: {memory: {0xaac: ff9edf48}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x6c64498399aa4c3f, a0: 0x75aef14ec9c4dec6, a1: 0xaca517e7722309d2, a2: 0x5c5072f956e531ae, a3: 0xa08ef3dea6b9bad1, a4: 0x98f4b179a651def0, a5: 0x2a1f825e4daa290b, a6: 0x4a4, a7: 0x608, ra: 0xaf0, s0: 0x9d4, s1: 0x450, s2: 0x4f4, s3: 0x704, s4: 0x9d4, memory: {0x450: a5da685c, 0x4a4: 69e42a90, 0x4f4: 1dc9bba4, 0x608: 1b404761, 0x704: cd637c9d, 0x9d4: 33c9b24d, 0xaf0: 5d839a50}}
    run: |
      hl.swi.po zero, [a6, -1], ->s5
      hl.swi.po sp, [a7, 0], ->s6
      hl.swi.po a0, [ra, 1], ->s7
      hl.swi.po a1, [s0, -1], ->s8
      hl.swi.po a2, [s1, 0xffff], ->x0
      hl.swi.po a3, [s2, -0x10000], ->x1
      hl.swi.po a4, [s3, 12], ->x2
      hl.swi.po a5, [s4, 8], ->x3
    expect: {s5: 0x4a0, s6: 0x608, s7: 0xaf4, s8: 0x9d0, x0: 0x4044c, x1: 0xfffffffffffc04f4, x2: 0x734, x3: 0x9f4, memory: {0x450: ae31e556, 0x4a4: 00000000, 0x4f4: d1bab9a6, 0x608: 3f4caa99, 0x704: f0de51a6, 0x9d4: 0b29aa, 0xaf0: c6dec4c9}}
  - name: turns 8 to 15
    given: {a6: 0x66aabebbeac2342d, a7: 0x84327d871505000, ra: 0x14228b929d2b5b49, s0: 0x8f5e765f3a05affc, s1: 0x5d1c96fc06baa756, s2: 0x1d5e97b484f6752e, s3: 0x4392133e02bfc927, s4: 0x2353882b246c96ca, s5: 0x458, s6: 0x718, s7: 0xa04, s8: 0x53c, x0: 0x694, x1: 0x65c, x2: 0x930, x3: 0x534, memory: {0x458: bd0312e9, 0x534: dfdea17400000000 77ead146, 0x65c: 115264bb, 0x694: abb9e02c, 0x718: 9392a7d3, 0x930: c18ce761, 0xa04: 11ea1313}}
    run: |
      hl.swi.po a6, [s5, 4], ->zero
      hl.swi.po a7, [s6, 10], ->sp
      hl.swi.po ra, [s7, 13], ->a0
      hl.swi.po s0, [s8, -12], ->a1
      hl.swi.po s1, [x0, -13], ->a2
      hl.swi.po s2, [x1, 8], ->a3
      hl.swi.po s3, [x2, -9], ->a4
      hl.swi.po s4, [x3, 2], ->a5
    expect: {sp: 0x740, a0: 0xa38, a1: 0x50c, a2: 0x660, a3: 0x67c, a4: 0x90c, a5: 0x53c, memory: {0x458: 2d34c2ea, 0x534: ca966c2400000000 fcaf053a, 0x65c: 2e75f684, 0x694: 56a7ba06, 0x718: 00505071, 0x930: 27c9bf02, 0xa04: 495b2b9d}}
  - name: turns 17 to 23
    given: {sp: 0x9e4, a0: 0x770, a1: 0x480, a2: 0xa58, a3: 0xa00, a4: 0x83c, a5: 0x540, s6: 0xbfb8c8496d86e0a0, s7: 0x15f0f0e91f2e3f7, s8: 0xe3b7046f0556145e, x0: 0x9aeaef07a6e5158c, x1: 0xe7677edd53712c84, x2: 0x89df9b952dc7605, x3: 0x837486f30c941545, memory: {0x480: fd36e6f1, 0x540: 69fff867, 0x770: f9e0ca04, 0x83c: 51dc2a9a, 0x9e4: ef968dc6, 0xa00: d3d96eef, 0xa58: b1c6318c}}
    run: |
      hl.swi.po s6, [sp, 5], ->a7
      hl.swi.po s7, [a0, 9], ->ra
      hl.swi.po s8, [a1, 3], ->s0
      hl.swi.po x0, [a2, 3], ->s1
      hl.swi.po x1, [a3, -6], ->s2
      hl.swi.po x2, [a4, 11], ->s3
      hl.swi.po x3, [a5, -10], ->s4
    expect: {a7: 0x9f8, ra: 0x794, s0: 0x48c, s1: 0xa64, s2: 0x9e8, s3: 0x868, s4: 0x518, memory: {0x480: 5e145605, 0x540: 4515940c, 0x770: f7e3f291, 0x83c: 0576dc52, 0x9e4: a0e0866d, 0xa00: 842c7153, 0xa58: 8c15e5a6}}
  - name: turns 24
    given: {t: [0x40d2bf4da370983c, 0x55c], memory: {0x55c: bd0cc5}}
    run: hl.swi.po t#1, [t#2, -6], ->s5
    expect: {s5: 0x544, memory: {0x55c: 3c9870a3}}
  - name: turns 25
    given: {t: [24, 0x9a086c3057382dd5, 0x768], memory: {0x768: 156dd462}}
    run: hl.swi.po t#2, [t#3, -3], ->s6
    expect: {s6: 0x75c, memory: {0x768: d52d3857}}
  - name: turns 26
    given: {t: [24, 25, 0xe5a5de7544415248, 0x768], memory: {0x768: bb9a2ee1}}
    run: hl.swi.po t#3, [t#4, 13], ->s7
    expect: {s7: 0x79c, memory: {0x768: 48524144}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xe127a243f8b46a98], u: [0x520], memory: {0x520: cf33d704}}
    run: hl.swi.po t#4, [u#1, -1], ->s8
    expect: {s8: 0x51c, memory: {0x520: 986ab4f8}}
  - name: turns 28
    given: {u: [0x4dfd82423f153ad0, 0x7dc], memory: {0x7dc: 4fd9524e}}
    run: hl.swi.po u#1, [u#2, 3], ->x0
    expect: {x0: 0x7e8, memory: {0x7dc: d03a153f}}
  - name: turns 29
    given: {u: [28, 0xc9245ff4248ebe70, 0x52c], memory: {0x52c: f7cabedb}}
    run: hl.swi.po u#2, [u#3, -4], ->x1
    expect: {x1: 0x51c, memory: {0x52c: 70be8e24}}
  - name: turns 30
    given: {u: [28, 29, 0x39194a4b5606584c, 0x6b0], memory: {0x6b0: f9518d9f}}
    run: hl.swi.po u#3, [u#4, 6], ->x2
    expect: {x2: 0x6c8, memory: {0x6b0: 4c580656}}
  - name: turns 31
    given: {t: [0x8f4], u: [28, 29, 30, 0xd69bb3cb440ca366], memory: {0x8f4: a18350f7}}
    run: hl.swi.po u#4, [t#1, -8], ->x3
    expect: {x3: 0x8d4, memory: {0x8f4: 66a30c44}}
