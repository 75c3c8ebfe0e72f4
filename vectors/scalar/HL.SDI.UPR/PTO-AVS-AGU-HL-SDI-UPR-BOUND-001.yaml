id: PTO-AVS-AGU-HL-SDI-UPR-BOUND-001
summary: "HL.SDI.UPR: offsets, crossings, last places"
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.sdi.upr a0, [a1, 8], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xe9787250c48b9265, a0: 0x998, a2: 0x20f8693e240df5, a3: 0x497, a5: 0x98fba029fd3dd983, a6: 0x6f9, ra: 0xd129b1197eb4d9ec, s0: 0xffffffffffff0919, s2: 0x54e2b5672b1d1c09, s3: 0x105b8, memory: {0x498: 4163edf15c5d0f10, 0x5b8: f336646079a00bc1, 0x6f8: 21cff4f448d3f87c, 0x918: df8187c9efb52627, 0x998: e3e5413d30dea489}}
    run: |
      hl.sdi.upr sp, [a0, 0], ->a1
      hl.sdi.upr a2, [a3, 1], ->a4
      hl.sdi.upr a5, [a6, -1], ->a7
      hl.sdi.upr ra, [s0, 0xffff], ->s1
      hl.sdi.upr s2, [s3, -0x10000], ->s4
    expect: {a1: 0x998, a4: 0x498, a7: 0x6f8, s1: 0x918, s4: 0x5b8, memory: {0x498: f50d243e69f82000, 0x5b8: 091c1d2b67b5e254, 0x6f8: 83d93dfd29a0fb98, 0x918: ecd9b47e19b129d1, 0x998: 65928bc4507278e9}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x886f0ba58e9633ad, a1: 0x538, memory: {0x540: 672e1b5e93f669b9}}
    expect: {a2: 0x540, memory: {0x540: ad33968ea50b6f88}}
  - name: down across a line
    given: {a0: 0xc962fef0019f8373, a1: 0xa80, memory: {0xa78: cbac1c3db5226189}}
    run: hl.sdi.upr a0, [a1, -8], ->a2
    expect: {a2: 0xa78, memory: {0xa78: 73839f01f0fe62c9}}
  - name: up across a page
    given: {a0: 0x7dd3f8335150d623, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 3d25ad3455be95d8}}
    expect: {a2: 0x5000, memory: {0x5000: 23d6505133f8d37d}}
  - name: down across a page
    given: {a0: 0xb0b5761a701a5615, a1: 0xf000, memory_size: 65536, memory: {0xeff8: 7db1b5cbedd7c812}}
    run: hl.sdi.upr a0, [a1, -8], ->a2
    expect: {a2: 0xeff8, memory: {0xeff8: 15561a701a76b5b0}}
  - name: up past the top
    given: {a0: 0x2480318061a14900, a1: -8, memory: {0x8: 8b629d4411df1adc}}
    run: hl.sdi.upr a0, [a1, 16], ->a2
    expect: {a2: 8, memory: {0x8: 0049a16180318024}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xf3ecc0e967296473, a1: 0xfed, memory: {0xff8: 81058d1c18b47744}}
    run: hl.sdi.upr a0, [a1, 11], ->a2
    expect: {a2: 0xff8, memory: {0xff8: 73642967e9c0ecf3}}
  - name: the end of an application's memory
    given: {a0: 0xb841c2513f5af5a2, a1: 0xbf1, ring: 8, memory: {0xbf8: 5507c44e91f54479}}
    run: hl.sdi.upr a0, [a1, 7], ->a2
    expect: {a2: 0xbf8, memory: {0xbf8: a2f55a3f51c241b8}}
