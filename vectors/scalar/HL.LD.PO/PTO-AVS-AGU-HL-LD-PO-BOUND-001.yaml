id: PTO-AVS-AGU-HL-LD-PO-BOUND-001
summary: "HL.LD.PO: offsets, crossings, last places"
instruction: HL.LD.PO
origin: avs fill, with the model's results
run: hl.ld.po [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x510, a0: 0x16141c21839a37c3, a3: 0x508, a4: 0xe14631b17984c0f4, a7: 0x970, ra: 0xcbc6d9314b48197d, s2: 0x9c8, s3: 0x588c101587f26523, s6: 0x690, s7: 0x7e44e601a2294470, memory: {0x508: 6d19a2f3d0f4d26f 813090345abb5b42, 0x690: c9e97955edb4f45c, 0x970: f7ef015108441cf6, 0x9c8: 0bfa7f91641f08bd}}
    run: hl.ld.po [sp, a0], ->a1, a2; hl.ld.po [a3, a4], ->a5, a6; hl.ld.po [a7, ra<<31], ->s0, s1; hl.ld.po [s2, s3<<20], ->s4, s5; hl.ld.po [s6, s7.sw], ->s8, x0
    expect: {a1: 0x425bbb5a34903081, a2: 0x16141c21839a3cd3, a5: 0x6fd2f4d0f3a2196d, a6: 0xe14631b17984c5fc, s0: 0xf61c44085101eff7, s1: 0xa5a40cbe80000970, s4: 0xbd081f64917ffa0b, s5: 0x1587f26523009c8, s8: 0x5cf4b4ed5579e9c9, x0: 0xffffffffa2294b00}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0x920, a0: 0xda64ccbf46ed3c67, a3: 0x8c8, a4: 0x9348ed9549a977b0, a7: 0x750, ra: 0x42d3f0f985642c3a, s2: 0x590, s3: 0x73946d7bab000865, s6: 0xa80, s7: 0xd42b364d476b4345, memory: {0x590: c50c706b28646d73, 0x750: b7cbe29bda035026, 0x8c8: e148a014b82c8c79, 0x920: 490899c2030e1761, 0xa80: dbde0b2ea752202c}}
    run: |
      hl.ld.po [sp, a0.sw], ->a1, a2
      hl.ld.po [a3, a4.sw<<31], ->a5, a6
      hl.ld.po [a7, ra.sw<<20], ->s0, s1
      hl.ld.po [s2, s3.uw], ->s4, s5
      hl.ld.po [s6, s7.uw], ->s8, x0
    expect: {a1: 0x61170e03c2990849, a2: 0x46ed4587, a5: 0x798c2cb814a048e1, a6: 0x24d4bbd8000008c8, s0: 0x265003da9be2cbb7, s1: 0xfff85642c3a00750, s4: 0x736d64286b700cc5, s5: 0xab000df5, s8: 0x2c2052a72e0bdedb, x0: 0x476b4dc5}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0x450, a0: 0xa285eec95686d51f, a3: 0x460, a4: 0x471c3141afb0c7b8, a7: 0x6b8, ra: 0x7fc0164790c55630, s2: 0xa78, s3: 0x8ede295345227293, s6: 0x5b8, s7: 0xf8e3ea6943d3239e, memory: {0x450: 89e1d22638497de4, 0x460: 2fc3f4fdcfc37bac, 0x5b8: 1fb517826113a447, 0x6b8: 5b481e122b5cb618, 0xa78: 69d2047db675d8d8}}
    run: |
      hl.ld.po [sp, a0.uw<<31], ->a1, a2
      hl.ld.po [a3, a4.uw<<20], ->a5, a6
      hl.ld.po [a7, ra.neg], ->s0, s1
      hl.ld.po [s2, s3.neg], ->s4, s5
      hl.ld.po [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xe47d493826d2e189, a2: 0x2b436a8f80000450, a5: 0xac7bc3cffdf4c32f, a6: 0xafb0c7b800460, s0: 0x18b65c2b121e485b, s1: 0x803fe9b86f3ab088, s4: 0xd8d875b67d04d269, s5: 0x7121d6acbadd97e5, s8: 0x47a413618217b51f, x0: 0x5e166e31000005b8}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xa10, a0: 0x79196731a63f7525, memory: {0xa10: d3eae092cfea4808}}
    run: hl.ld.po [sp, a0.neg<<20], ->a1, a2
    expect: {a1: 0x848eacf92e0ead3, a2: 0x8ce59c08adb00a10}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 8, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x538: 25828d81e35b105f}}
    expect: {a2: 0x5f105be3818d8225, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -8, memory: {0xa80: b1fb8cb430899fa1}}
    expect: {a2: 0xa19f8930b48cfbb1, a3: 0xa78}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x4ff8: 8185e100341597ae}}
    expect: {a2: 0xae97153400e18581, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -8, memory_size: 65536, memory: {0xf000: 25ae03380c94fa91}}
    expect: {a2: 0x91fa940c3803ae25, a3: 0xeff8}
  - name: down past 0
    given: {a0: 8, a1: -16, memory: {0x8: 8197376c37c8706e}}
    expect: {a2: 0x6e70c8376c379781, a3: -8}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: -3, memory: {0xff8: 7f2d4de678604bc2}}
    expect: {a2: 0xc24b6078e64d2d7f, a3: 0xff5}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: -12, ring: 2, memory: {0xbf8: 2d51c8509944ada4}}
    expect: {a2: 0xa4ad449950c8512d, a3: 0xbec}
