id: PTO-AVS-AGU-HL-LHP-BOUND-001
summary: "HL.LHP: offsets, crossings, last places"
instruction: HL.LHP
origin: avs fill, with the model's results
run: hl.lhp [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x80239e3c4da296ec, a0: 0x7fdc61c3b25d6fb4, a3: 0x58cd2486b3a8cdb4, a4: 0xa732db794c573b52, a7: 0x498340c500000866, ra: 0xd40b4d416cf97e76, s2: 0x4221539569017522, s3: 0x52f77ab1aa5bfa49, s6: 0x700b8b39, s7: 0x772a03258ff47e85, memory: {0x6a0: 1b21d126, 0x762: a71189b1, 0x866: 1ba24f70, 0x906: 4bbe2b4a, 0x9be: bbde777f}}
    run: hl.lhp [sp, a0], ->a1, a2; hl.lhp [a3, a4], ->a5, a6; hl.lhp [a7, ra<<31], ->s0, s1; hl.lhp [s2, s3<<6], ->s4, s5; hl.lhp [s6, s7.sw], ->s8, x0
    expect: {a1: 0x211b, a2: 0x26d1, a5: 0xffffffffffffbe4b, a6: 0x4a2b, s0: 0xffffffffffffa21b, s1: 0x704f, s4: 0x11a7, s5: 0xffffffffffffb189, s8: 0xffffffffffffdebb, x0: 0x7f77}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffffbc92bf9d, a0: 0xd547f7e5436d461d, a3: 0xc7be412400000686, a4: 0x91d0bb7b70837db8, a7: 0x1104e69666, ra: 0x112afeddbbec65c9, s2: 0xffffffff6a22fa52, s3: 0x832d5d95dd0edc, s6: 0xffffffffa7f6aeb1, s7: 0xea05124758095843, memory: {0x5ba: 0d2a876e, 0x686: 21414db3, 0x6f4: 7f340f8b, 0x8a6: a729cd98, 0x92e: 8ba8fddd}}
    run: hl.lhp [sp, a0.sw], ->a1, a2; hl.lhp [a3, a4.sw<<31], ->a5, a6; hl.lhp [a7, ra.sw<<6], ->s0, s1; hl.lhp [s2, s3.uw], ->s4, s5; hl.lhp [s6, s7.uw], ->s8, x0
    expect: {a1: 0x2a0d, a2: 0x6e87, a5: 0x4121, a6: 0xffffffffffffb34d, s0: 0x29a7, s1: 0xffffffffffff98cd, s4: 0xffffffffffffa88b, s5: 0xffffffffffffddfd, s8: 0x347f, x0: 0xffffffffffff8b0f}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xcbdc5207000006f8, a0: 0x9dab7ab968475bf2, a3: 0xffffffdeb63943ce, a4: 0x3ab3e1db85271b1c, a7: 0x709d7e4b976f37be, ra: 0x709d7e4b976f3156, s2: 0xc37c1e1d6df8be59, s3: 0xc37c1e1d6df8b84f, s6: 0xafc73be2000008b2, s7: 0xbf43ec935f8e77c4, memory: {0x60a: 4d72832d, 0x668: 737569fa, 0x6f8: 47ae51c2, 0x8b2: 07c48133, 0xace: ffaccbb7}}
    run: |
      hl.lhp [sp, a0.uw<<31], ->a1, a2
      hl.lhp [a3, a4.uw<<6], ->a5, a6
      hl.lhp [a7, ra.neg], ->s0, s1
      hl.lhp [s2, s3.neg], ->s4, s5
      hl.lhp [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0xffffffffffffae47, a2: 0xffffffffffffc251, a5: 0xffffffffffffacff, a6: 0xffffffffffffb7cb, s0: 0x7573, s1: 0xfffffffffffffa69, s4: 0x724d, s5: 0x2d83, s8: 0xffffffffffffc407, x0: 0x3381}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x7170ef643badcdd8, a0: 0x35c5c3bd90eeb721, memory: {0x598: ffe0c368}}
    run: hl.lhp [sp, a0.neg<<6], ->a1, a2
    expect: {a1: 0xffffffffffffe0ff, a2: 0x68c3}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 2d31e580}}
    expect: {a2: 0x312d, a3: 0xffffffffffff80e5}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa7e: c7cf1964}}
    expect: {a2: 0xffffffffffffcfc7, a3: 0x6419}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 5d0ac77f}}
    expect: {a2: 0xa5d, a3: 0x7fc7}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xeffe: 4f5325ac}}
    expect: {a2: 0x534f, a3: 0xffffffffffffac25}
  - name: up past the top
    given: {a0: -2, a1: 4, memory: {0x2: 6d2ff3b3}}
    expect: {a2: 0x2f6d, a3: 0xffffffffffffb3f3}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1007, a1: -11, ring: 1, memory: {0xffc: efec8901}}
    expect: {a2: 0xffffffffffffecef, a3: 0x189}
  - name: the end of an application's memory
    given: {a0: 0xc09, a1: -13, ring: 2, memory: {0xbfc: 21cb6396}}
    expect: {a2: 0xffffffffffffcb21, a3: 0xffffffffffff9663}
